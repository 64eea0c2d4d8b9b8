// What a run writes and prints.
#include "tests/commands/run/runs.hpp"
#include "tests/helpers/locations.hpp"

namespace ladders::test {
namespace {

TEST_F(Runs, WithoutADirectoryPrintsASummaryAndWritesNothing) {
  const Outcome outcome = run("ladders run --size 10 --count 10k && ls");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
  EXPECT_THAT(outcome.out, ::testing::StartsWith("10,000 boards"));
  EXPECT_THAT(outcome.out, HasSubstr("log10_paths"));
  EXPECT_THAT(outcome.out, HasSubstr("%  " + std::string(40, '#') + "\n"));
  EXPECT_TRUE(std::filesystem::is_empty(path()));
}

TEST_F(Runs, TheTextHistogramAccountsForEveryBoardOfAnyMetric) {
  for (const std::string options :
       {"--size 10 --metrics shortest_paths", "--size 40 --metrics paths", "--size 1",
        "--size 6 --metrics expected_moves", "--size 6 --metrics finish_probability"}) {
    int boards = 0;
    for (const std::string& count :
         lines_of(output_of("ladders run --count 300 " + options +
                            " | sed -nE 's/.* ([0-9]+) +[0-9.]+%.*/\\1/p'"))) {
      boards += std::stoi(count);
    }
    EXPECT_EQ(boards, 300) << options;
  }
}

TEST_F(Runs, RowsAreThoseOfSolveOnTheSameBoards) {
  const std::string recipe = " --size 7 --count 3000 --seed 5 --start 0 ";
  const std::string metrics = " --metrics min_moves,paths,log10_paths ";
  output_of("ladders run" + recipe + metrics + "-o made; ladders generate" + recipe +
            "-o in.jsonl");
  output_of("ladders run in.jsonl" + metrics + "--compress -o read");
  const std::string solved = output_of("ladders solve in.jsonl" + metrics);
  EXPECT_TRUE(read("made/boards.csv") == solved);
  EXPECT_TRUE(output_of("zstd -dc read/boards.csv.zst") == solved);
  EXPECT_EQ(output_of("cut -d, -f13- made/summary.csv"),
            output_of("cut -d, -f13- read/summary.csv"));
}

TEST_F(Runs, StatisticsAreThoseThatPythonFindsInTheRows) {
  output_of(
      "ladders run --size 5,10 --ladders 3 --snakes 8 --weights 1,2,0.5 --count 700 --skip 9 "
      "--metrics all -o out");
  const std::string checker = source_root() / "tests/commands/run/check_run.py";
  EXPECT_EQ(output_of("python3 '" + checker + "' out"), "16 summaries agree\n");
}

TEST_F(Runs, RecordBoardsSolveToTheirValues) {
  output_of("ladders run --size 8 --die 4 --count 2000 -o out");
  const auto solved = csv_rows(output_of("ladders solve out/extremes.jsonl"));
  auto summary = csv_rows(read("out/summary.csv"));
  ASSERT_EQ(solved.size(), 6U);
  EXPECT_EQ(solved[0].at("min_moves"), summary[0]["min"]);
  EXPECT_EQ(solved[1].at("min_moves"), summary[0]["max"]);
  EXPECT_EQ(solved[3].at("shortest_paths"), summary[1]["max"]);
  EXPECT_TRUE(has("out/report.html"));
}

TEST_F(Runs, ThreadsAndSolverChangeNoByte) {
  const std::string command = "ladders run --size 4,10,30 --count 5000 ";
  output_of(command + "--threads 1 -o one && " + command +
            "--threads 7 --solver textbook -o seven");
  expect_same_results("one", "seven");
}

TEST_F(Runs, ACellOfASweepEqualsItsRecipeRunAlone) {
  const Outcome sweep = run("ladders run --size 2,6,8 --ladders 3 --count 900 -o sweep");
  EXPECT_THAT(sweep.err, HasSubstr("skipping cell 0"));
  EXPECT_THAT(read("sweep/run.json"), HasSubstr("\"skipped_cells\": [\n    {\"cell\":0,"));
  output_of("ladders run --size 8 --ladders 3 --count 900 -o alone");
  EXPECT_EQ(output_of("sed -n 's/^2,//p' sweep/boards.csv"), output_of("sed 1d alone/boards.csv"));
  EXPECT_EQ(output_of("sed -n 's/^2,//p' sweep/summary.csv"),
            output_of("sed -n 's/^0,//p' alone/summary.csv"));
  EXPECT_THAT(failure_of("ladders run --size 2,3 --ladders 9 --count 1 -o none"),
              HasSubstr("no cell"));
  EXPECT_FALSE(has("none"));
}

TEST_F(Runs, AWholeFamilyHasNoConfidenceInterval) {
  const std::string family = "ladders run --generator exhaustive --size 3 --ladders 1 --snakes 1 ";
  EXPECT_EQ(run(family + "-o all").err, "");
  EXPECT_THAT(run(family + "--count 20 -o some").err, HasSubstr("not a fair sample"));
  auto all = csv_rows(read("all/summary.csv"))[0];
  EXPECT_EQ(all["count"], "210");  // Seven inner squares: 21 ladders, and then 10 snakes.
  EXPECT_EQ(all["ci95_low"], "");
  EXPECT_NE(csv_rows(read("some/summary.csv"))[0]["ci95_low"], "");
}

TEST_F(Runs, TheRecordedCommandAndAConfigFileMakeTheSameRun) {
  write("night.conf", "size = 6,7\ncount = 1k\nsnakes = 5%\ncompress\noutput = ~/first\n");
  output_of("HOME=$PWD ladders run --config night.conf && rm night.conf");
  output_of("eval " + manifest("first", "command") + " -o second");
  expect_same_results("first", "second");
}

TEST_F(Runs, ADryRunEstimatesTheDiskAndWritesNothing) {
  const std::string command = "ladders run --size 2,10 --ladders 9 --count 50k -o out";
  const std::string plan = output_of(command + " --dry-run");
  EXPECT_THAT(plan, HasSubstr("impossible"));
  EXPECT_FALSE(has("out"));
  const double megabytes = std::stod(plan.substr(plan.rfind("  ", plan.find(" MB"))));
  output_of(command);
  EXPECT_NEAR(megabytes * 1e6 / static_cast<double>(read("out/boards.csv").size()), 1, 0.1);
}

TEST_F(Runs, RowsThatCannotFitAreRefusedAtTheStart) {
  const std::string command = "ladders run --size 10 --count 1e17 -o out";
  const std::string message = failure_of(command);
  EXPECT_THAT(message, HasSubstr("--no-rows"));
  EXPECT_THAT(message, HasSubstr("--compress"));
  EXPECT_FALSE(has("out"));
  EXPECT_THAT(failure_of(command + " --time-limit 1ms", 4), HasSubstr("will not fit"));
}

TEST_F(Runs, ABadBoardIsNamedAndLeavesTheDirectoryFree) {
  const std::string good = "{\"squares\":9,\"jumps\":[[2,8]]}\n";
  write("in.jsonl", good + "{\"squares\":9,\"jumps\":[[2,80]]}\n" + good);
  EXPECT_THAT(failure_of("ladders run in.jsonl -o out"), HasSubstr("line 2"));
  output_of("(ladders generate --size 5 --count 20k; cat in.jsonl) >late.jsonl");
  EXPECT_THAT(failure_of("ladders run late.jsonl -o out"), HasSubstr("line 20002"));
  EXPECT_THAT(failure_of("ladders run in.jsonl --keep-going -o out"), HasSubstr("line 2"));
  EXPECT_EQ(manifest("out", "unreadable"), "1");
  EXPECT_EQ(output_of("cut -d, -f1 out/boards.csv"), "board\n0\n2\n");
}

TEST_F(Runs, BadUsageIsExplained) {
  const std::pair<std::string, std::string> cases[] = {
      {"", "--size 10 --count 1M"},
      {"--size 5 --count 9 --where 'min_move>3' -o out", "min_moves"},
      {"--size 5 --count 9 --where ' ' -o out", "needs a condition"},
      {"--size 5 --count 9 --extremes 0 -o out", "--extremes"},
      {"--size 5 --count 9 --shard 4/4 -o out", "count from 0"},
      {"--size 5 --count 9 --shard 1 -o out", "I/K"},
      {"--size 5 --count 9 --shard 0/2", "-o DIR"},
      {"--size 5 --count 9 --time-limit soon -o out", "length of time"},
      {"--size 5,6 --count 1e18", "10^18"},
      {"--size 5 --count 9 --slurm 2 --sbatch-arg=--array=0-1%1 -o out --dry-run", "K%N"},
      {"--size 5 --count 9 --slurm 2 --sbatch-arg=--test-only -o out --dry-run", "use --dry-run"},
      {"- --shard 0/2 -o out", "pipe"},
      {"absent.jsonl -o out", "absent.jsonl"},
      {"--resume out", "no such directory"}};
  for (const auto& [options, cause] : cases) {
    EXPECT_THAT(failure_of("ladders run " + options), HasSubstr(cause)) << options;
  }
  EXPECT_FALSE(has("out"));
}

TEST_F(Runs, AHundredMillionBoardsStayUnder64Megabytes) {
#ifdef LADDERS_SANITIZED
  GTEST_SKIP() << "the sanitizers' own memory hides the program's";
#endif
  output_of(
      "/usr/bin/time -f %M -o kilobytes ladders run --size 4 --count 100M --metrics min_moves "
      "--no-rows --threads 4 -o out");
  EXPECT_EQ(manifest("out", "boards_done"), "100000000");
  EXPECT_LT(std::stoi(read("kilobytes")), 64'000);
}

}  // namespace
}  // namespace ladders::test
