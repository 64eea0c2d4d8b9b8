// --define, and what else a data set or a study asks of the commands.
#include <set>

#include "tests/commands/run/runs.hpp"

namespace ladders::test {
namespace {

const std::string defined_run =
    "ladders run --size 5,6 --define 'gain=ladder_length-snake_length' --define "
    "'share=gain/min_moves/7' --metrics share,gain --where 'abs(gain)<15' --extremes 2 ";

TEST_F(Runs, WithDefinitionsExtendShardAndMergeToTheSameBytes) {
  output_of(defined_run + "--count 600 -o whole");
  EXPECT_EQ(manifest("whole", "format"), "3");
  output_of(defined_run +
            "--count 70 --threads 1 -o grown; ladders run --resume grown --count 600");
  expect_same_results("whole", "grown");
  output_of("for i in 0 1; do " + defined_run + "--count 600 --shard $i/2 -o parts; done");
  output_of("ladders merge parts -o parts");
  expect_same_results("whole", "parts");
  EXPECT_THAT(failure_of("ladders run --resume grown --define 'gain=1;share=2'"),
              HasSubstr("define: "));
  output_of("rm grown/checkpoint; ladders report grown -o tables");
  EXPECT_EQ(read("tables/summary.csv"), read("whole/summary.csv"));
  output_of("ladders report whole/boards.csv -o rows");
  EXPECT_EQ(output_of("cut -d, -f13- rows/histogram.csv"),
            output_of("cut -d, -f13- whole/histogram.csv"));
}

TEST_F(Runs, FlagEveryMeanOfAHeavyTailAndLeadWithTheMedian) {
  const std::string shown = output_of(
      "ladders run --size 30 --ladders 2% --snakes 10% --seed 1..8 --count 200 --metrics "
      "shortest_paths --no-rows -o out");
  for (const auto& row : csv_rows(read("out/summary.csv"))) EXPECT_EQ(row.at("mean_is_rough"), "1");
  EXPECT_THAT(shown, HasSubstr("median shortest_paths"));
  EXPECT_THAT(read("out/report.html"), HasSubstr("The median of shortest_paths is"));
  EXPECT_THAT(read("out/report.html"), Not(HasSubstr("± ")));
}

TEST_F(Runs, AreHeadlinedByAMetricOnWhichTheyDiffer) {
  output_of(
      "for rule in stay win; do ladders run --size 6 --count 200 --overshoot $rule --metrics "
      "min_moves,expected_moves -o $rule; done; ladders report stay win -o both");
  EXPECT_THAT(read("both/report.html"), HasSubstr("<title>A game lasts"));
}

TEST_F(Runs, OfSeveralSizesShowNoPooledHistogramAndNoEmptyMap) {
  output_of(
      "ladders run --size 5..7 --ladders 0..2 --snakes 0,6 --die 2 --count 40 --metrics min_moves "
      "-o out");
  EXPECT_THAT(read("out/report.html"), HasSubstr("In 4 of the 18 cells"));
  EXPECT_THAT(output_of("ls out/plots | grep '^unsolvable.*-and-'"),
              testing::MatchesRegex("[^\n]*snakes-6.svg\n"));
}

TEST_F(Runs, ReportTakesAnyColumnOfNumbers) {
  write("a.csv", "who,score,mixed\nx,-1,1\ny,4,none\nz,,2\n");
  output_of("ladders report a.csv -o out");
  EXPECT_EQ(output_of("cut -d, -f13-18 out/summary.csv | tail -n +2"), "score,2,1,-1,4,1.5\n");
  EXPECT_THAT(read("out/report.html"), HasSubstr("left out: who, mixed (a.csv: line 3"));
}

TEST_F(Runs, SearchAimsAtADefinition) {
  EXPECT_THAT(output_of("ladders search --size 6 --define gain=ladder_length-snake_length "
                        "--target gain=-9 --steps 5000"),
              HasSubstr(R"("answers":{"gain":"-9"})"));
}

TEST_F(Runs, SolveAndConvertKeepTheBoardsThatMatch) {
  write("in.jsonl", "{\"squares\":5,\"jumps\":[]}\n{\"squares\":16,\"jumps\":[]}\n");
  EXPECT_EQ(output_of("ladders solve in.jsonl --metrics min_moves --where 'min_moves>1' --rolls"),
            "board,squares,ladders,snakes,min_moves,rolls\n1,16,0,0,3,3 6 6\n");
  EXPECT_EQ(output_of("ladders convert in.jsonl --where 'squares/5=1'"),
            "{\"squares\":5,\"jumps\":[]}\n");
  EXPECT_THAT(output_of("ladders generate --size 4 --ladders 0 --snakes 0 --count 1 --rolls"),
              HasSubstr(R"("answers":{"rolls":"3 6 6"})"));
}

TEST_F(Runs, GenerateWritesNoBoardTwiceIfAsked) {
  const std::string recipe = "ladders generate --size 3 --ladders 1 --snakes 0 ";
  const std::vector<std::string> drawn = lines_of(output_of(recipe + "--count 2000"));
  const std::set<std::string> all(drawn.begin(), drawn.end());
  const Outcome unique = run(recipe + "--count 99 --unique --max-tries 2000 --to flat");
  EXPECT_EQ(unique.status, 2);
  EXPECT_THAT(unique.err, HasSubstr("--unique kept " + std::to_string(all.size())));
  const std::vector<std::string> lines = lines_of(unique.out);
  EXPECT_EQ(std::set(lines.begin(), lines.end()).size(), all.size());
}

}  // namespace
}  // namespace ladders::test
