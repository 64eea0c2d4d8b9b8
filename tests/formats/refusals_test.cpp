#include <gmock/gmock.h>

#include "formats/syntax/literal.hpp"
#include "support/compression.hpp"
#include "tests/formats/read_text.hpp"
#include "tests/helpers/properties.hpp"

namespace ladders::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Refusal {
  std::string text;
  std::string message;
  std::string format = {};
};

void expect_messages(const std::vector<Refusal>& refusals) {
  for (const Refusal& refusal : refusals) {
    EXPECT_THAT(refusal_of(refusal.text, {.format = refusal.format}), HasSubstr(refusal.message))
        << refusal.text.substr(0, 200);
  }
}

const std::string line = "{\"squares\":9,\"jumps\":[[2,6]]}\n";

TEST(Refusals, NameTheFileTheLineTheCauseTheCureAndTheText) {
  EXPECT_EQ(refusal_of("from,to\n4,25\n\n4,30\n"),
            "in, lines 2 and 4: two jumps start on square 4 (to 25 and to 30); keep one\n"
            "  in '4,30'");
}

TEST(Refusals, BadBoards) {
  expect_messages({
      {"[[-1,-1],\n[-1,-1,-1],\n[-1,9,-1]]", "line 1: row 1 has 2 cells and the others have 3"},
      {"# c\n-1 -1 -1\n-1 -1\n-1 9 -1\n", "line 3: row 2 has 2 cells"},
      {"[[-1,-1],\n[-1,12]]", "line 2: square 2 jumps to 12 on a board of 4"},
      {"[[-1,-1,-1],[-1,0,-1],[-1,7,-1]]", "squares count from 1"},
      {"0 0 0\n0 0 0\n0 -4 0\n", "line 3: square 2 jumps to -2"},
      {"-1 -1 -1\n-1 x -1\n-1 9 -1\n", "line 2: 'x' is not a whole number"},
      {"#REF!,,\n,,\n,-1,\n", "line 1: '#REF!' is not a whole number"},
      {"[[-1,-1],[-1,3.5]]", "'3.5' is not a whole number"},
      {"[[-1,-1],[-1,,3]]", "',' is not a whole number"},
      {"[[-1,-1],[-1,3}]", "closes none that is open"},
      {"4,14\n17,0\n", "line 2: square 17 jumps to 0"},
      {"4,14\n17,-7\n", "line 2: a jump from 17 to -7"},
      {"4,14\n117,7\n", "line 2: square 117 is past 100"},
      {"30\n4,14\n17,48\n", "line 3: square 17 jumps to 48 on a board of 30"},
      {"S,4,14\n", "line 1: a snake that goes up"},
      {"Ladders\n4 14\n17 7\n", "line 3: a ladder that goes down"},
      {"kind,head,tail\nsnake,7,17\n", "a snake that goes up"},
      {R"({"snakes":{"7":17}})", "a snake that goes up"},
      {"kind,from,to\nrope,4,14\n", "'rope' is no kind of jump"},
      {"from,to\n4,14,9\n", "line 2: this row has 3 cells"},
      {"board,from,to\na,4,14\nb,5,15\na,17,7\n", "line 4: board 'a' has rows further up"},
      {"board,from,to\n1,4,14\n2,5,15\n1,17,7\n", "line 4: board '1' has rows further up"},
      {"squares,from,to\n30,4,14\n40,5,15\n", "lines 2 and 3: one board has two sizes"},
      {line + R"({"squares":9})", "line 2: this object has no known key for its jumps"},
      {"{}", "no known key"},
      {R"({"squares":0,"jumps":[]})", "1 square or more"},
      {R"({"squares":9,"jumps":[[2,6,7]]})", "a jump is a pair"},
      {R"({"squares":9,"jumps":[[2,4294967302]]})", "past the limit"},
      {R"({"squares":9,"jumps":[],"overshoot":"bonce"})", "Did you mean 'bounce'?"},
      {R"({"squares":5,"board":[[-1,-1],[-1,3]]})", "the grid has 4 cells"},
      {R"({"squares":9,"jumps":[[2,6],[6,2]],"chains":"follow"})", "loop"},
  });
}

TEST(Refusals, NoLineIsSkippedAsATitleIfItMayBeABoardsOwn) {
  expect_messages({{"four,14\n17,7\n9,31\n", "line 1"},
                   {"4,l4\n17,7\n9,31\n", "line 1"},
                   {"lader,4,14\nsnake,17,7\n", "line 1"},
                   {"L,about 4,14\nS,17,7\n", "line 1"},
                   {"a ladder joins 4 and 14\n17 7\n", "line 1"},
                   {"start,length\n4,10\n", "line 1: 'length' may count squares moved"},
                   {"name,from,to\nSnake 1,7,17\n", "goes up"},
                   {"4,14\nBoard 2\n17,7\n", "line 2"},
                   {line + "not json\n" + line, "line 2: this is no board"},
                   {line + line + "junk", "line 3"},
                   {"res\":9,\"jumps\":[[2,6]]}\n" + line, "line 1: this is no part of a board"},
                   {"[[-1,-1],[-1,3]]\n-1 -1\n-1 3\n", "line 2: this is no part of a board"},
                   {"[[-1,-1],[-1,3]]]", "line 1: this is no part of a board"}});
}

TEST(Refusals, CodeIsNotRunAndNotPassedOver) {
  expect_messages(
      {{"board = [0] * 30\n", "line 1: code that builds"},
       {"moves = [-1] * 30\nmoves[2] = 21\n", "is not run", "flat"},
       {"board = [[-1,-1],[-1,-1]]\nboard[1][1] = 3\n", "line 2: code that builds"},
       {"ladders = {4: 14}\nsnakes = {17: 7}\nsnakes[20 + 5] = 3\n", "line 3: code"},
       {"ladders = {4: 14}\nladders.pop(4)\n", "line 2: code"},
       {"snakes = {17: 7}\nladders = load('l.csv')\n", "line 2: code"},
       {"snakes = [54, 17]\nladders = [4, 9]\n", "as a pair"},
       {"snakes.put(17, 17 - n);\n", "line 1: code"},
       {"int board[30] = {0, 0, 3, 0, 0, 0, -2};\n", "declared with 30 cells, but has 7"},
       {"snake_heads = [54, 17]\nladders = {4: 14}\n", "give each jump as a pair"}});
}

TEST(Refusals, TwoReadingsNameTheOptions) {
  expect_messages({{"[-1,3,-1,-1]", "--from flat"},
                   {"[-1,-1,-1,0]", "--from flat"},
                   {",,\n,,\n,4,\n", "--from matrix (destinations) or --from offsets"},
                   {"1 1\n4 14\n17 7\n", "--from edges or --from baekjoon"},
                   {"1\n1\n4 14\n1\n17 7\n", "--from hackerrank"},
                   {"1\n1,1\n4,14\n17,7\n", "--from hackerrank"},
                   {"1\n1,0\n4,14\n", "--from hackerrank"},
                   {"1\n0.5,0.5,0,0,0,0\n1,1\n4,14\n17,7\n", "--from hackerrank-markov"},
                   {"1\n2\n17 7 4 14\n", "--from gfg"},
                   {"2\n1\n4 14\n3\n17 7 5 15 6 16\n", "--from gfg"},
                   {"2\n2 4\n3 1\n", "the count of the lines below"}});
  EXPECT_EQ(read_boards("1 1\n4 14\n17 7\n", {.format = "edges"}).boards.front().jumps().size(), 2);
}

TEST(Refusals, JudgesCountsMustAddUp) {
  expect_messages({{"2\n1\n4 14\n1\n17 7\n", "line 5: the file is cut short", "hackerrank"},
                   {"1 1\n4 14\n17 7\n9 31\n", "line 4: the file goes on", "baekjoon"},
                   {"1 1\n17 7\n4 14\n", "line 2: a ladder that goes down", "baekjoon"},
                   {"1\n1\n4 31\n", "line 3: square 4 jumps to 31 on a board of 30", "gfg"},
                   {"1\n999999999999\n4 14\n", "cut short", "gfg"}});
}

TEST(Refusals, FilesWithNoBoards) {
  expect_messages({{"", "the file is empty"},
                   {"\n\n# nothing\n", "holds no boards"},
                   {"from,to\n", "holds no boards"},
                   {"just words\n", "holds no boards"},
                   {"PK\3\4....", "save the sheet as CSV"},
                   {std::string("\x7F"
                                "ELF\0\0\0",
                                7),
                    "binary data"}});
}

TEST(Refusals, EveryCutOfABracketedOrCompressedFileIsAnError) {
  std::string gzip;
  compressor_for(".gz", 1)->compress(line + line, true, gzip);
  const std::vector<std::string> files = {
      gzip, zstd_frame(line + line), "[" + line + "," + line + "]", "{\"boards\":[" + line + "]}"};
  for (const std::string& whole : files) {
    ASSERT_EQ(refusal_of(whole), "");
    for (std::size_t size = 0; size < whole.size(); ++size) {
      EXPECT_NE(refusal_of(whole.substr(0, size)), "") << size << " bytes of " << whole;
    }
  }
  for (std::size_t size = 1; size < line.size() - 1; ++size) {
    EXPECT_THAT(refusal_of(line + line.substr(0, size)), HasSubstr("line 2: the "))
        << line.substr(0, size);
  }
  expect_messages({{"board,squares,from,to\n0,9,2,6\n1,9", "line 3: this row is cut short"},
                   {"board,squares,from,to\n0,9,2,6\n1", "line 3: this row is cut short"},
                   {"from,to\n4,14\n17,", "line 3: a number is missing"},
                   {"from,to\n4,14\n17", "line 3"},
                   {"4 14\n17", "line 2"}});
}

TEST(Refusals, ADamagedFrameFailsItsChecksum) {
  std::string frame = zstd_frame(line);
  frame[frame.find("[2,6]") + 1] = '3';
  EXPECT_THAT(refusal_of(frame), HasSubstr("damaged"));
}

TEST(Refusals, Limits) {
  const auto nested = [](int depth) {
    return R"({"jumps":[],"x":)" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
  };
  EXPECT_EQ(refusal_of(nested(max_nesting)), "");
  EXPECT_EQ(refusal_of(R"({"squares":16777216,"jumps":[[2,16777216]]})"), "");
  expect_messages({{nested(max_nesting + 1), "limit of 64 deep"},
                   {nested(100'000), "limit of 64 deep"},
                   // Which of its two faults is met first depends on simdjson's version.
                   {std::string(100'000, '['), "line 1: th"},
                   {"{\"squares\":16777217,\"jumps\":[]}\n", "limit of 16,777,216"},
                   {std::string(max_bytes_without_number + (1 << 18), '7'), "limit of 4 MiB"}});
}

TEST(Refusals, AFilesTextCannotSteerTheTerminal) {
  EXPECT_THAT(refusal_of("4,14\n\033[2J,\xFF\n"), testing::Not(HasSubstr("\033")));
}

TEST(KeepGoing, ABadLineKeepsItsNumberAndCostsNoOther) {
  std::vector<std::string> bad_lines = {"junk", R"({"squares":9,"jumps":[[2,60]]})", "{}"};
  for (std::size_t size = 1; size < line.size() - 1; ++size) {
    bad_lines.push_back(line.substr(0, size));
    bad_lines.push_back(line.substr(size, line.size() - 1 - size));
  }
  for (const std::string& bad : bad_lines) {
    std::string text = line;
    text.append(bad).append("\n").append(line).append(line);
    const Read read = read_boards(text, {.keep_going = true});
    EXPECT_THAT(read.numbers, ElementsAre(0, 2, 3)) << bad;
    ASSERT_EQ(read.problems.size(), 1) << bad;
    EXPECT_THAT(read.problems.front().message, HasSubstr("in, line 2: "));
  }
}

TEST(KeepGoing, WorksInEveryFormatOfSeveralBoards) {
  const std::string list = "[" + line + ",{\"squares\":9}," + line + "]";
  for (const auto& [text, format] : std::vector<std::pair<std::string, std::string>>{
           {"-1 -1\n-1 3\n\n-1 -1\n-1 30\n\n-1 -1\n-1 4\n", ""},
           {"[[-1,-1],[-1,3]]\n[[-1,-1],[-1\n[[-1,-1],[-1,3]]\n", ""},
           {list, ""},
           {"board,from,to\n0,4,14\n1,4,x\n1,5,15\n2,4,14\n", ""},
           {"3\n1\n4 14\n1\n4 41\n1\n4 14\n", "gfg"}}) {
    EXPECT_THAT(read_boards(text, {.format = format, .keep_going = true}).numbers,
                ElementsAre(0, 2))
        << text;
  }
}

}  // namespace
}  // namespace ladders::test
