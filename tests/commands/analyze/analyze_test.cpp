// `analyze` as a user runs it, and the figures that others have published for real boards.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <simdjson.h>

#include <cmath>

#include "tests/helpers/locations.hpp"
#include "tests/helpers/workspace.hpp"

namespace ladders::test {
namespace {

using testing::HasSubstr;

// What follows this name on its line of a story.
std::string figure(const std::string& story, std::string_view name) {
  const std::string start = fmt::format("  {:20}", name);
  for (const std::string& line : lines_of(story)) {
    if (line.starts_with(start)) return line.substr(start.size());
  }
  return "missing";
}

class Analyze : public testing::Test, protected Workspace {
 protected:
  Analyze() { std::filesystem::create_directory_symlink(source_root() / "data", path() / "data"); }

  std::string milton_bradley(const std::string& options) const {
    return output_of("ladders analyze data/milton-bradley.json " + options);
  }
};

// The fraction is Althoen, King and Schilling's, and the rest are from Jake VanderPlas's notebook.
TEST_F(Analyze, GivesThePublishedFiguresOfTheMiltonBradleyBoard) {
  const std::string story = milton_bradley("--exact");
  const std::pair<const char*, const char*> published[] = {
      {"  exactly",
       "225837582538403273407117496273279920181931269186581786048583/"
       "5757472998140039232950575874628786131130999406013041613400"},
      {"min_moves", "7"},
      {"median_moves", "32"},
      {"mode", "22"},
      {"2.5% end within", "11"},
      {"25% end within", "22"},
      {"75% end within", "50"},
      {"90% end within", "72"},
      {"97.5% end within", "106"}};
  for (const auto& [name, text] : published) EXPECT_EQ(figure(story, name), text) << name;
  EXPECT_THAT(story, HasSubstr("A shortest game\n  0+1^37->38 "));
  EXPECT_EQ(csv_rows(milton_bradley("--table lengths")).at(6).at("probability"),
            "0.00151105967078");
}

// From Montana State University's table, which is for a win by overshooting.
TEST_F(Analyze, GivesThePublishedTableOfLengths) {
  const auto rows =
      csv_rows(output_of("ladders analyze data/real_boards.jsonl --board 1 --overshoot win --table "
                         "lengths --limit 50"));
  ASSERT_EQ(rows.size(), 50);
  const std::pair<std::size_t, double> published[] = {{7, 0.002},   {8, 0.0081},  {10, 0.0318},
                                                      {20, 0.2722}, {29, 0.4975}, {30, 0.5185},
                                                      {50, 0.7964}};
  for (const auto& [moves, ended] : published) {
    EXPECT_NEAR(std::stod(rows[moves - 1].at("cumulative")), ended, 0.00005);
  }
}

TEST_F(Analyze, TheTableOfRealBoardsIsCurrent) {
  EXPECT_EQ(output_of("ladders solve data/real_boards.jsonl --metrics all"),
            read_file(source_root() / "results/real-boards.csv"));
}

// To the digits given, and 12 at most.
void expect_figure(const std::string& ours, simdjson::dom::element theirs) {
  if (!theirs.is_double()) {
    EXPECT_EQ(ours, theirs.is_string() ? std::string(theirs.get_string().value())
                                       : simdjson::minify(theirs));
    return;
  }
  const double given = theirs.get_double().value();
  int digits = 1;
  while (digits < 12 && std::stod(fmt::format("{:.{}g}", given, digits)) != given) ++digits;
  EXPECT_EQ(fmt::format("{:.{}g}", std::stod(ours), digits), fmt::format("{:.{}g}", given, digits));
}

// `expected` is from an independent solver in exact arithmetic, and `published` from the source.
TEST_F(Analyze, GivesEveryKnownAnswer) {
  const auto cases =
      lines_of(read_file(source_root() / "tests/commands/analyze/known_answers.jsonl"));
  ASSERT_FALSE(cases.empty());
  simdjson::dom::parser parser;
  for (const std::string& line : cases) {
    SCOPED_TRACE(line);
    write("board.jsonl", line);
    const std::string story = output_of("ladders analyze board.jsonl --exact");
    const auto lengths = csv_rows(output_of("ladders analyze board.jsonl --table lengths"));
    const auto ours = [&](std::string_view name, const std::string& key) {
      if (name == "quantiles")
        return figure(story, fmt::format("{:g}% end within", 100 * std::stod(key)));
      if (name == "mode_moves") return figure(story, "mode");
      if (name == "expected_moves_fraction") return figure(story, "  exactly");
      if (key.empty()) return figure(story, name);
      return lengths.at(std::stoi(key) - 1)
          .at(name == "p_finish_at" ? "probability" : "cumulative");
    };
    const simdjson::dom::element board = parser.parse(line).value();
    for (const char* group : {"expected", "published"}) {
      const simdjson::dom::object figures = board[group].get_object().value();
      for (const auto& [name, value] : figures) {
        simdjson::dom::object parts;
        if (value.get(parts) != simdjson::SUCCESS) {
          expect_figure(ours(name, ""), value);
          continue;
        }
        for (const auto& [key, part] : parts) expect_figure(ours(name, std::string(key)), part);
      }
    }
  }
}

TEST_F(Analyze, PlaysByTheHouseRules) {
  EXPECT_EQ(figure(milton_bradley("--enter 6"), "expected_moves"), "45.0872870054");
  const std::string story = milton_bradley("--again 6 --players 1");
  EXPECT_THAT(story, HasSubstr("chains stop, again 6\n"));
  EXPECT_EQ(figure(story, "expected_moves"), "39.2251223082");
  EXPECT_EQ(figure(story, "expected_turns"), "32.799361786");
  EXPECT_EQ(figure(story, "expected rounds"), "32.7993618");
  const auto squares = csv_rows(milton_bradley("--start 50 --table squares"));
  EXPECT_EQ(squares.front().at("square"), "1");
  EXPECT_EQ(squares.at(49).at("expected_moves_left"),
            csv_rows(milton_bradley("--table squares")).at(50).at("expected_moves_left"));
}

TEST_F(Analyze, TablesAddUp) {
  const double mean = std::stod(figure(milton_bradley(""), "expected_moves"));
  const auto squares = csv_rows(milton_bradley("--table squares"));
  double visits = 0;
  for (const auto& row : squares) visits += std::stod(row.at("expected_visits"));
  EXPECT_NEAR(visits, mean + 1, 1e-9);
  EXPECT_EQ(std::stod(squares.front().at("expected_moves_left")), mean);
  EXPECT_NEAR(std::stod(csv_rows(milton_bradley("--table lengths")).back().at("cumulative")), 1,
              2e-9);
  const auto jumps = csv_rows(milton_bradley("--table jumps"));
  ASSERT_EQ(jumps.size(), 19);
  EXPECT_EQ(jumps[0].at("use_probability"), "0.166666666667");
  for (const auto& row : jumps) {
    EXPECT_NEAR(std::stod(row.at("expected_moves_without")) - mean,
                std::stod(row.at("change_if_removed")), 1e-9);
  }
}

TEST_F(Analyze, TellsOfPlayersAndPlotsTheLengths) {
  write("coin.jsonl", R"({"squares":2,"jumps":[],"die":2})");
  const std::string story = output_of("ladders analyze coin.jsonl --players 2");
  EXPECT_EQ(figure(story, "seat 1 wins"), "66.6667%");
  EXPECT_EQ(figure(story, "expected rounds"), "1.33333333");
  EXPECT_THAT(story, HasSubstr("2  25.00% |" + std::string(25, '#') + "\n"));
}

// The mean is from possiblywrong.wordpress.com, 11 March 2015, and the percentiles are Karl
// Broman's.
TEST_F(Analyze, GivesThePublishedTotalMoves) {
  output_of(R"(sed 's/\[47,26]/[48,26]/' data/milton-bradley.json > chute.json)");
  const auto total = [&](int players, std::string_view name) {
    const std::string story =
        output_of(fmt::format("ladders analyze chute.json --players {}", players));
    return std::stod(figure(story.substr(story.find("Total moves")), name));
  };
  EXPECT_NEAR(total(2, "mean"), 52.5188, 5e-5);
  EXPECT_EQ(total(2, "90% end within"), 88);
  EXPECT_EQ(total(3, "90% end within"), 103);
  EXPECT_EQ(total(4, "90% end within"), 117);
}

TEST_F(Analyze, RacesFromGivenSquares) {
  const auto wins = [&](const std::string& options, std::size_t seat) {
    return std::stod(
        csv_rows(milton_bradley("--table race " + options)).at(seat).at("win_probability"));
  };
  const double known[] = {0.288040259, 0.337223962, 0.374735779};
  for (std::size_t i = 0; i < 3; ++i) EXPECT_NEAR(wins("--starts 10,15,27", i), known[i], 1e-9);
  // Each beats the next, as arXiv 2201.07004 shows.
  for (const auto& [better, worse] : {std::pair(69, 79), std::pair(79, 73), std::pair(73, 69)}) {
    EXPECT_GT(wins(fmt::format("--overshoot bounce --starts {},{}", better, worse), 0) +
                  wins(fmt::format("--overshoot bounce --starts {},{}", worse, better), 1),
              1);
  }
  // No game ends from the board's own start.
  write("wall.jsonl", R"({"squares":6,"jumps":[[3,2]],"die":1})");
  const std::string story = output_of("ladders analyze wall.jsonl --starts 1,4");
  EXPECT_EQ(figure(story, "seat 2 wins"), "100%, from square 4");
  EXPECT_EQ(figure(story, "mean"), "4");
}

// Worked by hand. Each lap from 1 reaches 2 with chance 1/2, and finishes without it with 1/4.
TEST_F(Analyze, GivesTheChanceOfEverVisiting) {
  write("back.jsonl", R"({"squares":5,"jumps":[[4,1]],"die":2})");
  const auto squares = csv_rows(output_of("ladders analyze back.jsonl --table squares"));
  const double chances[] = {1, 2.0 / 3, 1, 0, 1};
  const char* fewest[] = {"2", "2", "1", "1", "0"};
  for (std::size_t i = 0; i < 5; ++i) {
    EXPECT_NEAR(std::stod(squares.at(i).at("visit_probability")), chances[i], 1e-11);
    EXPECT_EQ(squares.at(i).at("min_moves_left"), fewest[i]);
  }
}

// The empty boards are from OEIS A331944.
TEST_F(Analyze, GivesThePublishedFractionsOfSmallBoards) {
  const auto exactly = [&](int squares, std::string_view jumps) {
    write("small.jsonl", fmt::format(R"({{"squares":{},"jumps":[{}],"start":0}})", squares, jumps));
    return figure(output_of("ladders analyze small.jsonl --exact"), "  exactly");
  };
  EXPECT_EQ(exactly(8, ""), "43/6");
  EXPECT_EQ(exactly(13, ""), "397585/46656");
  EXPECT_EQ(exactly(9, "[4,7],[8,2]"), "43/5");
}

TEST_F(Analyze, ABoardThatCannotBeFinishedIsAnAnswer) {
  write("wall.jsonl", R"({"squares":5,"jumps":[[3,2]],"die":1})");
  const std::string story = output_of("ladders analyze wall.jsonl --players 2 --exact");
  EXPECT_EQ(figure(story, "  exactly"), "inf");
  EXPECT_THAT(story, HasSubstr("nobody ever wins"));
  EXPECT_EQ(lines_of(output_of("ladders analyze wall.jsonl --table jumps")).at(1),
            "3,2,snake,1,inf,4,-inf");
  EXPECT_EQ(output_of("ladders analyze wall.jsonl --table lengths"),
            "moves,probability,cumulative\n");
}

TEST_F(Analyze, SaysWhereATrapIsAndHowLikely) {
  const std::string story = milton_bradley("--die 2d6");
  EXPECT_EQ(figure(story, "stuck on square"), "99");
  EXPECT_THAT(figure(story, "75% end within"), HasSubstr("never"));
  write("remote.jsonl", R"({"squares":4,"jumps":[],"weights":[0,1e-30,1]})");
  EXPECT_EQ(figure(output_of("ladders analyze remote.jsonl"), "chance"), "1e-30");
}

TEST_F(Analyze, RefusesWithTheReason) {
  write("huge.jsonl", R"({"squares":2000000,"jumps":[]})");
  write("large.jsonl", R"({"squares":100000,"jumps":[]})");
  const std::pair<const char*, const char*> refusals[] = {
      {"huge.jsonl", "1,048,576 squares; this board has 2,000,000"},
      {"large.jsonl --exact", "exact fraction"},
      {"data/real_boards.jsonl", "--board"},
      {"large.jsonl --table jump", "jumps"},
      {"large.jsonl --players 0", "--players"},
      {"large.jsonl --table squares --players 2", "--table"},
      {"large.jsonl --limit 5", "--table lengths"}};
  for (const auto& [options, reason] : refusals) {
    const Outcome outcome = run(std::string("ladders analyze ") + options);
    EXPECT_EQ(outcome.status, 2) << options;
    EXPECT_THAT(outcome.err, HasSubstr(reason)) << options;
  }
}

}  // namespace
}  // namespace ladders::test
