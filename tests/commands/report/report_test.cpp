#include <gmock/gmock.h>

#include "tests/helpers/workspace.hpp"

namespace ladders::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Report : public testing::Test, public Workspace {
 protected:
  std::string page_of(const std::string& command) const {
    output_of(command + " -o out");
    return read("out/report.html");
  }
  std::string refusal_of(const std::string& command) const {
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, 2) << command;
    return outcome.err;
  }
};

TEST_F(Report, IsMadeAgainByteForByte) {
  output_of("ladders run --size 6,8 --count 50 -o a && cp -r a kept");
  output_of("rm -r a/report.html a/plots a/shares.csv && ladders report a/ && diff -r a kept");
  output_of(
      "ladders report a -o b && for f in report.html summary.csv histogram.csv shares.csv plots; "
      "do "
      "diff -r a/$f b/$f || exit; done");
}

TEST_F(Report, IsMadeFromTheTablesOfARunThatHasLostItsCheckpoint) {
  output_of("ladders run --size 3,8 --snakes 2,6 --die 3 --count 50 --metrics all -o a");
  output_of("cp -r a kept && rm -r a/checkpoint a/report.html a/plots && ladders report a");
  output_of("rm kept/checkpoint && diff -r a kept && ladders report a -o b");
  EXPECT_EQ(read("b/summary.csv"), read("a/summary.csv"));
}

TEST_F(Report, OfMergedShardsEqualsThatOfTheWholeRun) {
  output_of("for i in 0 1; do ladders run --size 6 --count 300 --shard $i/2 -o shards; done");
  EXPECT_THAT(page_of("ladders report shards/shard-1"), HasSubstr("it is shard 1 of 2"));
  output_of("ladders merge shards -o merged && ladders run --size 6 --count 300 -o whole");
  EXPECT_EQ(read("merged/report.html"), read("whole/report.html"));
  EXPECT_EQ(page_of("ladders report shards"), read("whole/report.html"));
  EXPECT_THAT(page_of("rm -r shards/shard-0 && ladders report shards"),
              HasSubstr("partial, with 1 of its 2 shards finished"));
}

TEST_F(Report, ShowsACommandThatMakesTheRunAgain) {
  const std::string page =
      page_of("ladders run --size 5,7 --snakes 4% --die 2d3 --seed 9 --count 30");
  const std::size_t start = page.find("<pre>") + 5;
  output_of(page.substr(start, page.find("</pre>") - start));
  EXPECT_EQ(read("again/boards.csv"), read("out/boards.csv"));
}

TEST_F(Report, DrawsTheRecordWithItsShortestGame) {
  write("two.jsonl", R"({"squares":16,"jumps":[]})"
                     "\n"
                     R"({"squares":16,"jumps":[[3,15]]})"
                     "\n");
  EXPECT_THAT(page_of("ladders run two.jsonl"),
              AllOf(HasSubstr("takes 2 moves on the median board"), HasSubstr("Least min_moves: 2"),
                    HasSubstr("Board 1. A shortest game has 2 moves."),
                    HasSubstr("1+2^12-&gt;15</span> <span>15+1-&gt;16")));
  EXPECT_TRUE(has("out/plots/min_moves-least.svg"));
}

TEST_F(Report, OfAStoppedRunSaysThatItIsPartial) {
  ASSERT_EQ(run("ladders run --size 10 --count 1T --no-rows --time-limit 200ms -o a").status, 4);
  EXPECT_THAT(read("a/report.html"),
              AllOf(ContainsRegex("<h1>[^<]*partial"), HasSubstr("stopped early")));
  EXPECT_THAT(read("a/plots/min_moves-histogram.svg"), HasSubstr("(partial)"));
  // What kill -9 leaves.
  const std::string summary = read("a/summary.csv");
  output_of(
      "sed -i s/partial/running/ a/run.json && echo stale >a/summary.csv && ladders report a");
  EXPECT_THAT(read("a/report.html"), HasSubstr("is still running or was killed"));
  EXPECT_EQ(read("a/summary.csv"), summary);
}

TEST_F(Report, SaysHowManyBoardsEachMeanLeavesOut) {
  std::string rows = "cell,snakes,min_moves\n1,9,-1\n1,9,-1\n1,9,8\n0,2,-1\n";
  for (int board = 0; board < 996; ++board) rows += "0,2,5\n";
  write("rows.csv", rows);
  EXPECT_THAT(page_of("ladders report rows.csv"),
              AllOf(HasSubstr("leaving out 3 boards (0.3%) that cannot be finished</h1>"),
                    HasSubstr("snakes 9 (2 left out)"), HasSubstr("996 boards, and 1 left out")));
  EXPECT_THAT(read("out/plots/min_moves-by-snakes.svg"),
              AllOf(HasSubstr("no finite value: 3 boards"), HasSubstr("* leaves out over 5%")));
  EXPECT_THAT(page_of("cp rows.csv more.csv && ladders report rows.csv more.csv"),
              HasSubstr("<td>5 to 8 (3 left out)</td>"));
}

TEST_F(Report, PlotsEachShareThatIsNotZero) {
  page_of("ladders run --size 8 --ladders 0 --snakes 0,30 --die 2 --count 40 --metrics min_moves");
  const auto row = csv_rows(read("out/shares.csv")).at(1);
  EXPECT_THAT(read("out/plots/unsolvable-by-snakes.svg"),
              AllOf(HasSubstr("snakes 0\nunsolvable: 0 boards (0%) of 40"),
                    HasSubstr("snakes 30\nunsolvable: " + row.at("count") + " boards")));

  EXPECT_THAT(page_of("rm -r out && ladders run --generator exhaustive --size 3 --ladders 1 "
                      "--snakes 0 --metrics min_moves --where 'longest_ladder=6'"),
              HasSubstr("The numbers are for the 1 board where longest_ladder=6"));
  EXPECT_EQ(output_of("cd out/plots && ls *share*"), "where-share.svg\n");
  EXPECT_THAT(read("out/plots/where-share.svg"), HasSubstr("1 board (4.76%) of 21"));
}

TEST_F(Report, DoesNotTakeAMissingFigureForAnEndlessGame) {
  write("rows.csv", "board,expected_moves\n0,inf\n1,\n2,NA\n3,30\n");
  EXPECT_THAT(page_of("ladders report rows.csv"), HasSubstr("3 boards (75%) with no finite value"));
  EXPECT_EQ(csv_rows(read("out/shares.csv")).at(0).at("count"), "1");
}

TEST_F(Report, PlotsTheMedianBesideAHeavyTailedOrRoughMeanOnly) {
  write("rows.csv",
        "cell,snakes,min_moves,expected_moves\n0,1,4,10\n0,1,5,12\n0,1,6,14\n"
        "1,2,4,10\n1,2,5,20\n1,2,6,3000\n");
  page_of("ladders report rows.csv");
  EXPECT_THAT(read("out/plots/expected_moves-by-snakes.svg"),
              AllOf(HasSubstr(">median</text>"), HasSubstr("\nmedian 20\n")));
  EXPECT_THAT(read("out/plots/min_moves-by-snakes.svg"), HasSubstr(">median</text>"));
  page_of("for _ in $(seq 10); do cat rows.csv; done | ladders report -");
  EXPECT_THAT(read("out/plots/min_moves-by-snakes.svg"), Not(HasSubstr(">median</text>")));
  EXPECT_THAT(read("out/plots/min_moves-by-snakes.svg"), HasSubstr("mean 5 ± 0.31"));
  page_of("grep -v ^0 rows.csv | cut -d, -f4 | ladders report -");
  EXPECT_THAT(read("out/plots/expected_moves-histogram.svg"),
              AllOf(HasSubstr(">mean 1,010<"), HasSubstr(">median 20<")));
}

TEST_F(Report, ExplainsTheGreyCellsOfAMap) {
  page_of("ladders run --size 4,8 --ladders 0 --snakes 0,20 --die 1 --count 5 --metrics min_moves");
  EXPECT_THAT(
      read("out/plots/min_moves-by-size-and-snakes.svg"),
      AllOf(HasSubstr(">there are no such boards<"), HasSubstr(">no board has a finite value<")));
}

TEST_F(Report, NamesTheConditionThatEmptiesACell) {
  page_of("ladders run --size 5,6 --snakes 0,2 --count 5 --metrics min_moves --where 'snakes>0'");
  EXPECT_THAT(read("out/plots/min_moves-by-size-and-snakes.svg"), HasSubstr(">no board was kept<"));
  EXPECT_THAT(read("out/plots/where-by-size.svg"),
              HasSubstr(">boards where snakes&gt;0, by size<"));
}

TEST_F(Report, DrawsInFullOnlyTheJumpsThatMatterOnACrowdedBoard) {
  const auto drawn_for = [&](int first_snake, const std::string& more) {
    std::string jumps = more;
    for (int square = first_snake; square < first_snake + 12; ++square) {
      jumps += ",[" + std::to_string(square) + ',' + std::to_string(square - 70) + ']';
    }
    write("b.json", R"({"squares":100,"jumps":[)" + jumps + "]}");
    page_of("rm -rf out && ladders run b.json --metrics shortest_paths");
    return output_of(R"(grep -o '\(ladder\|snake\) from [0-9]*' out/plots/*greatest.svg | sort)");
  };
  EXPECT_EQ(drawn_for(80, "[2,98],[10,60]"), "ladder from 2\n");
  EXPECT_EQ(lines_of(drawn_for(80, "[10,60]")).size(), 6);
  EXPECT_THAT(read("out/report.html"), HasSubstr("No move ends above square 79."));
}

TEST_F(Report, DrawsRecordsUnderHouseRules) {
  EXPECT_THAT(page_of("ladders run --size 6,30 --enter 6 --again 6 --count 20"),
              AllOf(HasSubstr("again 6, enter 6"), HasSubstr("<span>0+6")));
  EXPECT_THAT(page_of("rm -r out && ladders run --size 6,30 --start 36 --count 20"),
              AllOf(HasSubstr("A shortest game has 0 moves"), HasSubstr("<span>36+")));
}

TEST_F(Report, SideBySideNamesTheDifferencesAndPlotsOnlyWhatEachRunHas) {
  output_of("ladders run --size 6 --count 20 --metrics paths -o a");
  output_of("ladders run --size 6 --die 4 --seed 1,2 --count 20 --metrics min_moves -o b");
  EXPECT_THAT(page_of("ladders report a b"),
              AllOf(HasSubstr(">die 6, seed 0<"), HasSubstr(">die 4, seed swept<")));
  EXPECT_EQ(output_of("cd out/plots && ls *-by-*"), "min_moves-by-seed.svg\n");
}

TEST_F(Report, OfOneWrongSolverNamesItAndShowsNoRace) {
  ASSERT_EQ(run("ladders compare --size 4 --count 20 --exec 'sed s/.*/99/' -o a").status, 1);
  EXPECT_THAT(read("a/report.html"),
              ContainsRegex("<h1>sed[^<]* is wrong on 20 of 20 boards</h1>"));
  EXPECT_THAT(output_of("ls a/plots"), Not(HasSubstr("ratios")));
}

TEST_F(Report, OfAWholeFamilyIsExact) {
  EXPECT_THAT(
      page_of("ladders run --generator exhaustive --size 3 --ladders 1 --snakes 0"),
      AllOf(HasSubstr("All 21 boards of 3×3"), HasSubstr("exact mean"), Not(HasSubstr("± "))));
}

TEST_F(Report, CopesWhenNoBoardCanBeFinished) {
  write("stuck.jsonl", R"({"squares":9,"jumps":[[9,2]]})"
                       "\n");
  EXPECT_THAT(page_of("ladders run stuck.jsonl --metrics min_moves"),
              AllOf(HasSubstr("cannot be finished"), HasSubstr("1 board (100%)")));
}

TEST_F(Report, StaysUnderTwoMegabytesAndSaysWhatItLeftOut) {
  const std::string page = page_of(
      "ladders run --size 10 --ladders 0..19 --snakes 0..19 --seed 1..12 --count 2 --no-rows");
  EXPECT_LT(page.size(), 2'000'000U);
  EXPECT_THAT(page,
              AllOf(HasSubstr("is shown; the CSV files have all"), HasSubstr("of 4,800 rows")));
}

TEST_F(Report, HoldsHugeBoardsAndCountsPastADouble) {
  const std::string page =
      page_of("ladders run --size 6,100,150 --count 3 --metrics min_moves,paths");
  EXPECT_LT(page.size(), 500'000U);
  EXPECT_THAT(page, AllOf(HasSubstr("22,500 squares and 4,275 jumps"), HasSubstr("10⁵⁰⁰⁰"),
                          Not(ContainsRegex("[\" ML-](nan|inf)[\" ]"))));
}

TEST_F(Report, DescribesABoardThatIsTooLargeToDraw) {
  EXPECT_THAT(
      page_of("ladders run --size 1001 --ladders 1 --snakes 1 --count 1 --metrics min_moves"),
      HasSubstr("1,002,001 squares are too many to draw"));
}

TEST_F(Report, OfRowsHasTheStatisticsOfTheRun) {
  output_of("ladders generate --size 12 --count 200 -o boards.jsonl");
  output_of("ladders run boards.jsonl --metrics min_moves,paths -o a");
  output_of("ladders solve boards.jsonl --metrics min_moves,paths | gzip | ladders report -");
  for (const std::string file : {"summary.csv", "histogram.csv"}) {
    EXPECT_EQ(output_of("cut -d, -f13- report/" + file), output_of("cut -d, -f13- a/" + file));
  }
}

TEST_F(Report, OfASweepsRowsFindsWhatWasSwept) {
  output_of("ladders run --size 6,8,10 --count 20 -o a && ladders report a/boards.csv");
  EXPECT_TRUE(has("report/plots/min_moves-by-squares.svg"));
  EXPECT_EQ(csv_rows(read("report/summary.csv")).at(3).at("mean"),
            csv_rows(read("a/summary.csv")).at(3).at("mean"));
}

TEST_F(Report, ReadsRowsHoweverTheyWereSaved) {
  write("clean.csv", "board,min_moves,log10_paths\n0,4,1.5\n1,-1,-inf\n2,7,\n");
  output_of("ladders report clean.csv -o clean");
  const auto first = csv_rows(read("clean/summary.csv")).at(0);
  EXPECT_EQ(first.at("mean"), "5.5");
  EXPECT_EQ(first.at("excluded"), "1");
  for (const char* saved :
       {"\xEF\xBB\xBF"
        "Board;Min_Moves;log10_paths\r\n0;4;1,5\r\n1;-1;-inf\r\n2;7;\r\n;;\r\n",
        "sep=,\nShortest games, 2024,\n\nboard,Min Moves,log10_paths\n0.0,4,1.5\n# a note\n"
        "1.0,-1,-inf\n2.0,7,,\n",
        ",board,min_moves,log10_paths\n0,0,4.0,1.5\n1,1,-1.0,-inf\n2,2,7.0,\n\n",
        "\"board\"\t\"min_moves\"\t\"log10_paths\"\n0\t4\t1.5\n1\t-1\t-Inf\n2\t7\tNA",
        "min_moves, log10_paths, note\n4, "
        "1.5,\"a,\n\"\"b\"\nmin_moves,log10_paths,note\n-1,-inf,\n7,,\n"}) {
    write("saved.csv", saved);
    output_of("ladders report saved.csv -o saved");
    EXPECT_EQ(read("saved/summary.csv"), read("clean/summary.csv")) << saved;
  }
}

TEST_F(Report, RefusesBadRowsByLineAndWritesNothing) {
  const std::pair<const char*, const char*> cases[] = {
      {"board,min_moves\n0,4\n1,four\n", "rows.csv: line 3: 'four' is no value of min_moves"},
      {"board,min_moves\n0,4.5\n", "line 2: '4.5' is no value"},
      {"board,min_moves\n0,-2\n", "line 2: '-2' is no value"},
      {"board,min_moves\n0,4\n1", "line 3: the row has 1 field, but the header has 2"},
      {"board,min_moves\n0,\"4\n", "line 2: a quote is never closed"},
      {"board;min_moves\n0;1.000\n", "line 2: '1.000' in min_moves could have"},
      {"from,to\n2,5\n", "no column is a metric"},
      {"board,min_moves\n", "no rows"},
      {"", "empty"}};
  for (const auto& [content, message] : cases) {
    write("rows.csv", content);
    EXPECT_THAT(refusal_of("ladders report rows.csv"), HasSubstr(message));
    EXPECT_FALSE(has("report"));
  }
}

TEST_F(Report, NeverOverwritesResults) {
  output_of("ladders run --size 5 --count 5 -o a && ladders run --size 6 --count 5 -o b");
  output_of("cp -r a kept && cp a/boards.csv summary.csv");
  EXPECT_THAT(refusal_of("ladders report b -o a"), HasSubstr("results of its own"));
  EXPECT_THAT(refusal_of("ladders report a b -o a"), HasSubstr("results of its own"));
  EXPECT_THAT(refusal_of("ladders report summary.csv -o ."), HasSubstr("would overwrite"));
  EXPECT_THAT(refusal_of("ladders report a -o summary.csv"), HasSubstr("needs a directory"));
  EXPECT_THAT(refusal_of("ladders report a -o ."), HasSubstr("would overwrite"));
  EXPECT_THAT(refusal_of("ladders report a -o page.html"), HasSubstr("needs a directory"));
  output_of("diff -r a kept && cmp summary.csv a/boards.csv");
}

TEST_F(Report, ReplacesItsOwnPageAndNoOther) {
  output_of(
      "ladders run --size 5 --count 5 -o a && ladders report a -o b && ladders report a -o b");
  const std::string mine = "<!DOCTYPE html>\n<title>My results</title>\n";
  for (const std::string folder : {"b", "a"}) {
    write(folder + "/report.html", mine);
    EXPECT_THAT(refusal_of("ladders report a -o " + folder), HasSubstr("would overwrite"));
    EXPECT_EQ(read(folder + "/report.html"), mine);
  }
}

TEST_F(Report, RefusesWhatIsNoRunOrIsTooNew) {
  output_of("mkdir empty && ladders run --size 5 --count 5 -o a");
  EXPECT_THAT(refusal_of("ladders report"), HasSubstr("name a run directory"));
  EXPECT_THAT(refusal_of("ladders report absent"), HasSubstr("absent"));
  EXPECT_THAT(refusal_of("ladders report empty"), HasSubstr("no run.json"));
  output_of(R"(sed -i 's/"format": 1/"format": 9/' a/run.json)");
  EXPECT_THAT(refusal_of("ladders report a"), HasSubstr("format 9"));
  write("a/run.json", "{\"format\": 1, ");
  EXPECT_THAT(refusal_of("ladders report a"), HasSubstr("a/run.json: damaged"));
}

TEST_F(Report, OfAComparisonIsMadeAgainByteForByte) {
  output_of(
      "ladders compare --size 4 --count 20 --solver queue --solver textbook --no-timing -o a");
  EXPECT_THAT(page_of("ladders report a"), HasSubstr("Both solvers passed"));
  EXPECT_EQ(read("out/report.html"), read("a/report.html"));
}

}  // namespace
}  // namespace ladders::test
