// Runs through the public header, held to the batch calls and to the program.
#include "ladders/run.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "ladders/batch.hpp"
#include "tests/helpers/workspace.hpp"

namespace ladders::test {
namespace {

class PublicRun : public ::testing::Test, protected Workspace {
 protected:
  RunRequest sweep_into(const std::string& name, std::uint64_t count = 300) const {
    return {.sweep = {{"size", "4,5"}, {"ladders", "2"}, {"snakes", "1,3"}, {"die", "3"}},
            .count = count,
            .metrics = {"min_moves"},
            .output = name.empty() ? "" : path() / name};
  }

  void expect_same_tables(const std::string& one, const std::string& other) const {
    for (const char* table : {"/boards.csv", "/summary.csv", "/histogram.csv", "/extremes.jsonl"}) {
      EXPECT_EQ(read(one + table), read(other + table)) << table;
    }
  }
};

TEST_F(PublicRun, GivesEachCellTheStatisticsOfItsBoards) {
  const RunResult result = ladders::run(sweep_into(""), {.threads = 2});
  EXPECT_TRUE(result.finished());
  EXPECT_EQ(result.directory(), "");
  ASSERT_EQ(result.cell_count(), 4U);
  for (std::size_t number = 0; number < 4; ++number) {
    const Square side = number < 2 ? 4 : 5;
    const std::string snakes = number % 2 == 0 ? "1" : "3";
    const Recipe recipe = {.squares = side * side,
                           .parameters = {{"ladders", "2"}, {"snakes", snakes}},
                           .rules = {.die = Die::parse("3")}};
    const MetricColumn column = solve(generate(recipe, 0, 300), {"min_moves"}).front();
    std::vector<std::int64_t> moves(column.integers().begin(), column.integers().end());
    const std::size_t unsolvable = std::erase(moves, -1);
    double sum = 0;
    for (const std::int64_t each : moves) sum += static_cast<double>(each);

    const CellSummary cell = result.cell(number);
    EXPECT_EQ(cell.swept,
              (decltype(cell.swept){{"size", std::to_string(side)}, {"snakes", snakes}}));
    EXPECT_EQ(cell.boards, 300U);
    const Summary& summary = cell.metrics.at("min_moves");
    EXPECT_EQ(summary.count, moves.size());
    EXPECT_EQ(summary.max.as_integer(), *std::max_element(moves.begin(), moves.end()));
    EXPECT_NEAR(summary.mean.approximate(), sum / static_cast<double>(moves.size()), 1e-12);
    EXPECT_EQ(cell.shares.at(0).event, "unsolvable");
    EXPECT_EQ(cell.shares.at(0).count, unsolvable);
  }
  EXPECT_THROW(result.cell(4), InputError);
}

// Past 128 cells, each generator is made again when it is needed.
TEST_F(PublicRun, GivesALargeSweepsCellsTheirOwnBoards) {
  const RunResult result = ladders::run(
      {.sweep = {{"size", "6"}, {"seed", "1..130"}}, .count = 1, .metrics = {"paths"}});
  ASSERT_EQ(result.cell_count(), 130U);
  for (std::uint64_t seed = 1; seed <= 130; ++seed) {
    EXPECT_EQ(result.cell(seed - 1).metrics.at("paths").max,
              solve(generate({.squares = 36, .seed = seed}, 0, 1), {"paths"}).front()[0]);
  }
}

TEST_F(PublicRun, MarksAnImpossibleCellAndSaysSo) {
  std::vector<std::string> notes;
  const RunResult result =
      ladders::run({.sweep = {{"size", "3"}, {"snakes", "1,50"}}, .count = 5},
                   {.note = [&](const std::string& note) { notes.push_back(note); }});
  EXPECT_EQ(result.cell(0).impossible, "");
  EXPECT_NE(result.cell(1).impossible, "");
  EXPECT_EQ(result.cell(1).boards, 0U);
  EXPECT_THAT(notes, ::testing::ElementsAre(::testing::StartsWith("skipping cell 1")));
}

TEST_F(PublicRun, WritesWhatTheProgramWritesAndCanBeExtended) {
  output_of(
      "ladders run --size 4,5 --ladders 2 --snakes 1,3 --die 3 --count 300 --metrics min_moves "
      "-o theirs");
  ladders::run(sweep_into("ours", 70));
  RunRequest request = request_to_resume(path() / "ours");
  EXPECT_EQ(request.count, 70U);
  request.count = 300;
  EXPECT_EQ(ladders::run(request).directory(), path() / "ours");
  expect_same_tables("ours", "theirs");
}

TEST_F(PublicRun, StopsWhenAskedAndGoesOnFromThere) {
  RunRequest request = sweep_into("night", 1'000'000'000'000);
  request.rows = RunRequest::Rows::none;
  std::uint64_t told = 0;
  const Controls controls = {.should_stop = [&] { return told > 0; },
                             .progress = [&](const Progress& now) { told = now.done; }};
  EXPECT_FALSE(ladders::run(request, controls).finished());
  const std::uint64_t saved = told;
  request = request_to_resume(path() / "night");
  request.time_limit = 0;
  std::vector<std::uint64_t> counts;
  const Controls watch = {.progress = [&](const Progress& now) { counts.push_back(now.done); }};
  EXPECT_FALSE(ladders::run(request, watch).finished());
  EXPECT_GT(saved, 0U);
  EXPECT_EQ(counts.at(0), saved);
}

TEST_F(PublicRun, MergesShardsIntoTheWholeRun) {
  const RunResult whole = ladders::run(sweep_into("whole"));
  RunRequest request = sweep_into("parts");
  request.shard = {0, 2};
  EXPECT_EQ(ladders::run(request).directory(), path() / "parts/shard-0");
  EXPECT_THROW(merge_shards({path() / "parts"}, path() / "merged"), InputError);
  EXPECT_THROW(merge_shards({}, path() / "merged"), InputError);
  ladders::run(request_to_resume(path() / "parts", Shard{1, 2}));
  const RunResult merged = merge_shards({path() / "parts"}, path() / "merged");
  EXPECT_EQ(merged.cell(3).metrics.at("min_moves").stddev,
            whole.cell(3).metrics.at("min_moves").stddev);
  expect_same_tables("merged", "whole");
}

TEST_F(PublicRun, ReadsFilesAndItsOwnCompressedRows) {
  write("a.jsonl",
        "{\"squares\":30,\"jumps\":[[2,29]]}\n{\"squares\":30,\"jumps\":[[2,99]]}\n"
        "{\"squares\":30,\"jumps\":[]}\n");
  const RunResult result = ladders::run(parse_run_request({{"keep-going", ""},
                                                           {"metrics", "min_moves"},
                                                           {"where", "min_moves > 2"},
                                                           {"compress", ""},
                                                           {"output", path() / "out"}},
                                                          {path() / "a.jsonl"}));
  EXPECT_EQ(result.unreadable(), 1U);
  EXPECT_EQ(result.cell(0).boards, 2U);
  EXPECT_EQ(result.cell(0).kept, 1U);
  TableReader rows(path() / "out/boards.csv.zst");
  EXPECT_EQ(rows.next()->back(), "min_moves");
  EXPECT_THAT(*rows.next(), ::testing::ElementsAre("2", "30", "0", "0", "5"));
  EXPECT_EQ(rows.next(), nullptr);
}

TEST_F(PublicRun, KeepsNoRowsWhetherOrNotTheyAreToBeCompressed) {
  EXPECT_EQ(parse_run_request({{"no-rows", ""}, {"compress", ""}}).rows, RunRequest::Rows::none);
  output_of("ladders run --size 5 --count 9 --no-rows --compress -o out");
  EXPECT_TRUE(has("out/summary.csv"));
  EXPECT_FALSE(has("out/boards.csv") || has("out/boards.csv.zst"));
}

TEST(RunOptions, ReadAFlagAsTrueOrFalseAndNameTheOptionThatWasMeant) {
  EXPECT_EQ(parse_run_request({{"no-rows", "false"}}).rows, RunRequest::Rows::plain);
  EXPECT_EQ(parse_run_request({{"no-rows", "true"}}).rows, RunRequest::Rows::none);
  EXPECT_FALSE(parse_run_request({{"keep-going", "0"}}).keep_going);
  EXPECT_THROW(parse_run_request({{"join", "perhaps"}}), InputError);
  const auto mistyped = [] { parse_run_request({{"metrcs", "paths"}}); };
  EXPECT_THAT(mistyped,
              testing::ThrowsMessage<InputError>(testing::HasSubstr("Did you mean 'metrics'")));
}

TEST_F(PublicRun, HasFormatThreeOnlyIfItsConditionNeedsIt) {
  for (const auto& [where, format] : {std::pair{"min_moves>-1", "2"}, {"min_moves*2>3", "3"}}) {
    RunRequest request = sweep_into(format, 5);
    request.where = where;
    ladders::run(request);
    EXPECT_THAT(read(format + std::string("/checkpoint")),
                testing::StartsWith(std::string("ladders checkpoint ") + format));
    EXPECT_TRUE(ladders::run(request_to_resume(request.output)).finished());
  }
}

TEST_F(PublicRun, NotesADefinitionThatNothingUses) {
  RunRequest request = sweep_into("", 5);
  request.define = {"a=min_moves", "b=a*2", "idle=b"};
  request.where = "b>0";
  std::vector<std::string> notes;
  ladders::run(request, {.note = [&](const std::string& text) { notes.push_back(text); }});
  EXPECT_THAT(notes, testing::ElementsAre(testing::StartsWith("idle is defined but not used")));
}

TEST_F(PublicRun, RefusesABadRequestBeforeItWrites) {
  const std::function<void(RunRequest&)> faults[] = {
      [](RunRequest& request) { request.count = 0; },
      [](RunRequest& request) { request.sweep["sise"] = "4"; },
      [](RunRequest& request) { request.metrics = {"moves"}; },
      [](RunRequest& request) { request.extremes = 0; },
      [](RunRequest& request) { request.sweep["count"] = "4"; },
      [](RunRequest& request) { request.sweep["skip"] = "4"; },
      [](RunRequest& request) { request.sweep["generator"] = "uniform"; },
      [](RunRequest& request) { request.time_limit = -1; },
      [](RunRequest& request) { request.checkpoint_every = NAN; },
      [](RunRequest& request) {
        request.shard = {2, 2};
      }};
  for (const auto& fault : faults) {
    RunRequest request = sweep_into("out");
    fault(request);
    EXPECT_THROW(ladders::run(request), InputError);
    EXPECT_FALSE(has("out"));
  }
  EXPECT_THROW(parse_run_request({{"shard", "3"}}), InputError);
}

}  // namespace
}  // namespace ladders::test
