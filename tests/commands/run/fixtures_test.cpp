// Run directories that released programs wrote.
#include <fmt/core.h>

#include <array>
#include <map>

#include "tests/commands/run/runs.hpp"
#include "tests/helpers/locations.hpp"

namespace ladders::test {
namespace {

class Fixtures : public Runs {
 protected:
  void copy(const std::string& fixture) const { copy(fixture, "out"); }
  void copy(const std::string& fixture, const std::string& name, int format = 1) const {
    output_of(fmt::format("rm -rf {3}; cp -r '{0}/tests/commands/run/format-{1}/{2}' {3}",
                          source_root().string(), format, fixture, name));
  }

  // A stored summary lacks the last three columns, has 1.96 where Student's t now stands, and may
  // have a quantile below its min.
  void expect_as_stored(const std::string& stored, const std::string& actual) const {
    expect_same_but_for_summary(stored, actual);
    const auto old_rows = csv_rows(read(stored + "/summary.csv"));
    const auto rows = csv_rows(read(actual + "/summary.csv"));
    ASSERT_EQ(rows.size(), old_rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
      EXPECT_THAT(rows[i].at("mean_is_rough"), testing::AnyOf("0", "1"));
      const auto number = [&](const std::string& column) { return std::stod(rows[i].at(column)); };
      for (const auto& [column, text] : old_rows[i]) {
        if (text == rows[i].at(column)) continue;
        if (column.starts_with("ci95")) {
          const double widening =
              (number(column) - number("mean")) / (std::stod(text) - number("mean"));
          EXPECT_NEAR(widening, 1 + 1.21 / (number("count") - 1), 0.01) << column;  // t / 1.96
        } else {
          EXPECT_THAT(column, testing::AnyOf("median", "p05", "p95", "p99"));
          EXPECT_LT(std::stod(text), number("min"));
          EXPECT_EQ(rows[i].at(column), rows[i].at("min"));
        }
      }
    }
  }
};

TEST_F(Fixtures, AFinishedRunOfFormatOneOpensAndExtends) {
  copy("finished");
  EXPECT_THAT(output_of("ladders status out"), HasSubstr("finished"));
  output_of("cp -r out kept; rm out/summary.csv out/histogram.csv; ladders run --resume out");
  expect_as_stored("kept", "out");
  EXPECT_EQ(csv_rows(read("out/shares.csv")).at(1).at("of"), "150");
  EXPECT_EQ(manifest("out", "format"), "1");
  output_of("ladders run --resume out --count 500");
  EXPECT_EQ(manifest("out", "boards_done"), "1000");
}

TEST_F(Fixtures, AnInterruptedRunOfFormatOneEndsAsTheFinishedOneDid) {
  copy("finished", "finished");
  copy("interrupted");
  EXPECT_THAT(run("ladders run --resume out").err, HasSubstr("going on after"));
  expect_as_stored("finished", "out");
}

TEST_F(Fixtures, ShardsOfFormatOneMergeWithOneMadeElsewhereToday) {
  copy("finished", "finished");
  copy("shards");
  output_of(
      "ladders run --size 5,10 --count 150 --metrics min_moves,paths,log10_paths --shard 1/3 -o new"
      " && ladders merge out new -o whole");
  expect_as_stored("finished", "whole");
}

TEST_F(Fixtures, ARunOverFilesOfFormatOneResumesAndMerges) {
  copy("boards.jsonl", "in.jsonl");
  copy("files-finished", "finished");
  copy("files-interrupted");
  EXPECT_THAT(run("ladders run --resume out in.jsonl").err, HasSubstr("going on after 189"));
  expect_as_stored("finished", "out");
  copy("files-shards");
  output_of("ladders run --resume out in.jsonl --shard 1/3 && ladders merge out -o out");
  expect_as_stored("finished", "out");
}

constexpr const char* run_of_format_two =
    "ladders run --size 5,10 --metrics min_moves,paths,expected_moves --where 'min_moves>=3' "
    "--extremes 3";

TEST_F(Fixtures, AFinishedRunOfFormatTwoOpensAndExtends) {
  copy("finished", "out", 2);
  EXPECT_THAT(output_of("ladders status out"), HasSubstr("finished"));
  output_of("cp -r out kept; rm out/summary.csv out/extremes.jsonl; ladders run --resume out");
  expect_as_stored("kept", "out");
  EXPECT_EQ(manifest("out", "format"), "2");
  output_of("ladders report out && ladders run --resume out --count 300");
  output_of(fmt::format("{} --count 300 -o fresh", run_of_format_two));
  expect_same_results("fresh", "out");
}

TEST_F(Fixtures, AnInterruptedRunOfFormatTwoEndsAsTheFinishedOneDid) {
  copy("finished", "finished", 2);
  copy("interrupted", "out", 2);
  EXPECT_THAT(run("ladders run --resume out").err, HasSubstr("going on after 64"));
  expect_as_stored("finished", "out");
}

TEST_F(Fixtures, ShardsOfFormatTwoMergeWithOneMadeElsewhereToday) {
  copy("finished", "finished", 2);
  copy("shards", "out", 2);
  output_of(fmt::format("{} --count 120 --shard 1/3 -o new", run_of_format_two));
  output_of("ladders merge out new -o whole");
  expect_as_stored("finished", "whole");
}

TEST_F(Fixtures, AReportGivesAnOldRunTheNewColumnsEvenWithoutItsCheckpoint) {
  copy("finished", "stored");
  copy("finished");
  output_of(
      "ladders report out && cp -r stored bare && rm bare/checkpoint && ladders report bare -o "
      "page");
  expect_as_stored("stored", "out");
  EXPECT_EQ(output_of("cut -d, -f22- page/summary.csv"),
            output_of("cut -d, -f22- out/summary.csv"));
}

// The figures in these two are those of ladders 1.0.0.

TEST_F(Fixtures, EachFormatIsCutIntoTheBlocksOfFormatOne) {
  for (const auto& [format, boards] : std::map<std::string, std::string>{{"jsonl", "590"},
                                                                         {"matrix", "538"},
                                                                         {"offsets", "466"},
                                                                         {"edges", "510"},
                                                                         {"flat", "532"}}) {
    output_of(
        fmt::format("ladders generate --size 30 --count 900 --to {0} -o in.{0} && ladders run "
                    "in.{0} --from {0} --metrics min_moves --shard 0/2 -o {0}",
                    format));
    EXPECT_EQ(manifest(format + "/shard-0", "boards_done"), boards) << format;
  }
}

TEST_F(Fixtures, EachMetricGivesTheBlocksOfFormatOne) {
  const std::array<std::string, 3> cases[] = {
      {"shortest_paths,log10_paths", "973", "32768 8192 1024 64\n"},
      {"paths", "710", "32768 8192 512 4\n"},
      {"finish_probability", "1000", "32768 16384 2048 256\n"},
      {"expected_moves", "541", "32768 4096 32 1\n"},
      {"stddev_moves", "563", "16384 2048 32 1\n"},
      {"median_moves", "518", "8192 512 16 1\n"}};
  output_of("ladders generate --size 20,33 --ladders 1 --snakes 1 --count 500 -o in.jsonl");
  for (const auto& [metrics, boards, lengths] : cases) {
    output_of(
        fmt::format("rm -rf a b; ladders run in.jsonl --metrics {0} --shard 0/2 -o a && "
                    "ladders run --size 4,10,30,100 --count 1 --metrics {0} --shard 4/5 -o b",
                    metrics));
    EXPECT_EQ(manifest("a/shard-0", "boards_done"), boards) << metrics;
    EXPECT_EQ(output_of("grep -oP 'block_length\":\\K[0-9]+' b/shard-4/run.json | xargs"), lengths);
  }
}

TEST_F(Fixtures, DamageIsDetected) {
  for (const std::string name : {"checkpoint", "boards.csv", "boards.index"}) {
    for (const std::string harm : {"", "truncate -s 70 out/", "rm out/"}) {
      copy("interrupted");
      if (harm.empty()) flip_a_bit("out/" + name, 90);
      if (!harm.empty()) output_of(harm + name);
      EXPECT_THAT(failure_of("ladders run --resume out"), HasSubstr("is damaged")) << harm << name;
    }
  }
}

TEST_F(Fixtures, ANewerFormatIsRefused) {
  for (const std::string edit :
       {"'s/\"format\": 1/\"format\": 4/' out/run.json", "1s/1/4/ out/checkpoint"}) {
    copy("finished");
    output_of("sed -i " + edit);
    for (const std::string command : {"run --resume out", "status out", "merge out -o merged"}) {
      EXPECT_THAT(failure_of("ladders " + command), HasSubstr("format version 4")) << command;
    }
  }
}

}  // namespace
}  // namespace ladders::test
