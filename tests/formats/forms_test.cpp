// One board, written in the many ways that people write it.
#include <gmock/gmock.h>

#include "support/compression.hpp"
#include "tests/formats/read_text.hpp"
#include "tests/helpers/properties.hpp"

namespace ladders::test {
namespace {

using testing::HasSubstr;
using Boards = std::vector<Board>;

const Board small(9, {{2, 6}, {8, 3}});
const Board hundred(100, {{4, 14}, {17, 7}});

std::string replaced(std::string text, std::string_view old, std::string_view with) {
  for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += with.size()) {
    text.replace(at, old.size(), with);
  }
  return text;
}

std::string in_utf16(const std::string& ascii, bool little_endian) {
  std::string wide = little_endian ? "\xFF\xFE" : "\xFE\xFF";
  for (const char byte : ascii) wide += little_endian ? std::string{byte, 0} : std::string{0, byte};
  return wide;
}

std::vector<std::string> ways_to_save(const std::string& text) {
  std::string gzip;
  compressor_for(".gz", 1)->compress(text, true, gzip);
  std::vector<std::string> ways = {text,
                                   text + "\n",
                                   text + "\n\n\n",
                                   "\xEF\xBB\xBF" + text,
                                   replaced(text + "\n", "\n", "\r\n"),
                                   replaced(text + "\n", "\n", "\r"),
                                   "# a comment [1, 2], isn't it?\n\n" + text + "\n# the end\n",
                                   "Our game, second try\n\n" + text,
                                   "```\n" + text + "\n```\n",
                                   gzip,
                                   zstd_frame(text.substr(0, 5)) + zstd_frame(text.substr(5))};
  if (std::all_of(text.begin(), text.end(), [](char byte) { return (byte & 0x80) == 0; })) {
    ways.push_back(in_utf16(text, true));
    ways.push_back(zstd_frame(in_utf16(text, false)));
  }
  return ways;
}

void expect_all_give(const Boards& boards, const std::vector<std::string>& texts,
                     const ReadOptions& options = {}) {
  for (const std::string& text : texts) {
    for (const std::string& saved : ways_to_save(text)) {
      const std::string refusal = refusal_of(saved, options);
      if (refusal.empty() && read_boards(saved, options).boards == boards) continue;
      ADD_FAILURE() << testing::PrintToString(saved) << '\n'
                    << (refusal.empty() ? testing::PrintToString(read_boards(saved, options).boards)
                                        : refusal);
      break;
    }
  }
}

TEST(Forms, GridsInBrackets) {
  expect_all_give(
      {small},
      {"[[-1,3,-1],[-1,-1,-1],[-1,6,-1]]",
       "[[0,-5,0],[0,0,0],[0,+4,0]]",
       "[0,4,0,0,0,0,0,-5,0]",
       "board = [\n  [-1, 3, -1],  # top\n  [-1, -1, -1],\n  [-1, 6, -1],\n]",
       "int[][] board = new int[][]{new int[]{-1,3,-1}, {-1,-1,-1}, {-1,6,-1}};",
       "int board[3][3] = {{-1,3,-1}, /* ] */ {-1,-1,-1}, {-1,6,-1}};  // done",
       "std::vector<std::vector<int>> board{{-1,3,-1},{-1,-1,-1},{-1,6,-1}};",
       "board := [][]int{{-1,3,-1},{-1,-1,-1},{-1,6,-1}}",
       "let b = vec![vec![-1,3,-1], vec![-1,-1,-1], vec![-1,6,-1]];",
       "board: List[List[int]] = [[-1,3,-1],[-1,-1,-1],[-1,6,-1]]",
       "np.array([[-1,3,-1],[-1,-1,-1],[-1,6,-1]], dtype=int)",
       "[[-1.  3. -1.]\n [-1. -1. -1.]\n [-1.  6. -1.]]",
       "[-1, 3, -1]\n[-1, -1, -1]\n[-1, 6, -1]",
       "[0, -5, 0],\n[0, 0, 0],\n[0, 4, 0],",
       "((-1,3,-1),(-1,-1,-1),(-1,6,-1))",
       "[[\u22121,\u00A03,\u00A0\u22121],[-1,-1,-1\u00A0],[\"-1\",\"6.0\",null]]",
       std::string("Example 1:\nInput: n = 3, board = [[-1,3,-1],[-1,-1,-1],[-1,6,-1]]\nOutput: 2\n"
                   "Explanation: you start on 1 (at row 2, column 0), and board[2][1] is 6.\n"
                   "n == board.length == board[i].length\nboard[i][j] is either -1 or in the range "
                   "[1, n2]."),
       R"({"name":"x","board":[[-1,3,-1],[-1,-1,-1],[-1,6,-1]],"expected":{"a":[1]}})",
       R"({"board":{"squares":9,"jumps":[[2,6],[8,3]]}})",
       R"({"flat":[-1,5,-1,-1,-1,-1,-1,2,-1]})"});
}

TEST(Forms, GridsAsText) {
  expect_all_give({small}, {"-1 3 -1\n-1 -1 -1\n-1 6 -1",
                            "  -1   3  -1\n  -1  -1  -1  # no jumps\n  -1   6  -1",
                            "\t-1 3 -1\n\t-1 -1 -1\n\t-1 6 -1",
                            "-1\t3\t-1\t\n-1\t-1\t-1\t\n-1\t6\t-1\t",
                            "-1, 3, -1,\n-1, -1, -1,\n-1, 6, -1",
                            "-1,3,-1;\n-1,-1,-1;\n-1,6,-1;",
                            "-1,0;3,0;-1,0\n-1,0;-1,0;-1,0\n-1,0;6,0;-1,0",
                            "\"0\",\"-5\",\"0\"\n\"0\",\"0\",\"0\"\n\"0\",\"+4\",\"0\"",
                            "Title,,,,\n,,,,\n,-1,3,-1,\n,-1,-1,-1,\n,-1,6,-1,\n,,,,",
                            ",1,2,3\n1,-1,3,-1\n2,-1,-1,-1\n3,-1,6,-1",
                            "0,1,2\n-1,3,-1\n-1,-1,-1\n-1,6,-1",
                            "3,0,-5,0\n2,0,0,0\n1,0,4,0",
                            "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,-5,0\n\"2\",0,0,0\n\"3\",0,4,0",
                            "   0  1  2\n0 -1  3 -1\n1 -1 -1 -1\n2 -1  6 -1",
                            "A,B,C\n-1,3,-1\n-1,-1,-1\n-1,6,-1",
                            ",0,1,2\n0,-1,3,-1\n1,-1,-1,-1\n2,-1,6,-1",
                            "| -1 | 3 | -1 |\n|---|---|---|\n| -1 | -1 | -1 |\n| -1 | 6 | -1 |",
                            "3\n-1 3 -1\n-1 -1 -1\n-1 6 -1",
                            "3 3\n-1 3 -1\n-1 -1 -1\n-1 6 -1",
                            "-1 3 -1\n\n-1 -1 -1\n\n-1 6 -1",
                            "0,-5,0\n,,\n0,0,0\n0,4,0",
                            ",-5,\n,,\n,4,",
                            "\t-5\t\n\t\t\n\t4\t",
                            ". -5 .\n. . .\n. 4 .",
                            "0 4 0 0 0 0 0 -5 0",
                            "0\n4\n0\n0\n0\n0\n0\n-5\n0"});
  expect_all_give({small}, {",3,\n,,\n,6,", "-1,6,-1,-1,-1,-1,-1,3,-1"}, {.format = "matrix"});
  expect_all_give({small}, {"[-1,5,-1,-1,-1,-1,-1,2,-1]", "-1 5 -1 -1 -1\n-1 -1 2 -1"},
                  {.format = "flat"});
}

TEST(Forms, RectanglesKeepTheirWidth) {
  expect_all_give({Board(8, {{2, 7}}, {}, 4)}, {"[[-1,-1,-1,-1],[-1,7,-1,-1]]", "0 0 0 0\n0 5 0 0",
                                                R"({"rows":2,"columns":4,"jumps":[[2,7]]})"});
  expect_all_give({Board(6, {{2, 5}}, {}, 2)}, {"-1 -1\n-1 -1\n-1 5", "0,0\n0,0\n0,3"});
}

TEST(Forms, Edges) {
  expect_all_give({hundred}, {"4,14\n17,7",
                              "4 14\n\n17\t7",
                              "4 -> 14  # up\n17->7",
                              "4 \u2192 14\n17 => 7",
                              "4-14\n17: 7",
                              "4->14, 17->7",
                              "Ladders: 4\u201314\nSnakes: 17\u20147",
                              "1. 4 -> 14\nSnake 1: 17 to 7",
                              "Ladder at 4 goes to 14\n17 7",
                              "Ladders,,Snakes,\nFrom,To,From,To\n4,14,17,7\n4,14,,",
                              "Ladders,,,Snakes,\nTop,Bottom,,Top,Bottom\n14,4,,17,7",
                              "from,to,from.1,to.1\n4,14,17,7",
                              "Start,End,Start,End\n4,14,17,7",
                              "lands on,square\n14,4\n7,17",
                              "(4, 14)\n(17, 7)",
                              "\uFF14,\uFF11\uFF14\n17,7",
                              "\"4,14\"\n\"17,7\"",
                              "4,14,,\n,,,\n17,7,,",
                              "from,to\n-,-\n4,14\n17,7",
                              "L 4 14\nS 17 7",
                              "4;14;ladder\n17;7;Chute",
                              "4,14,the short one\n17,7,Kaa",
                              "Ladder from 4 to 14\nSnake: 17 -> 7",
                              "Ladders:\n4 14\nSnakes:\n17 7",
                              "Ladders:\n 4: 14\nSnakes:\n17: 7",
                              "ladders:\n\t4: 14\nsnakes:\n\t17: 7",
                              "100\n4 14\n17 7",
                              "10\n4 14\n17 7\n99 99",
                              "Squares: 100\nfrom,to\n4,14\n17,7",
                              "Version,2\n\nTO,FROM\n14,4\n7,17",
                              "# jumps: from to\n4 14\n17 7",
                              "# to,from\n14,4\n7,17",
                              "#,Start square,End square,Note\n1,4,14,\"up, up\"\n2,17,7,",
                              ",source,destination\n0,4.0,14.0\n1,17.0,7.0",
                              "from -> to\n4 -> 14\n17 -> 7",
                              "tail head\n14 4\n7 17",
                              "top,bottom\n14,4\n7,17",
                              "type,top,bottom\nladder,14,4\nsnake,17,7",
                              "type,head,tail\nladder,14,4\nsnake,17,7",
                              "Ladders\nbottom,top\n4,14\nSnakes\ntail,head\n7,17",
                              "Ladders\nbottom,top\n4,14\nSnakes\ntop,bottom\n17,7",
                              "ladder_start,ladder_end,SnakeHead,SnakeTail\n4,14,,\n,,17,7",
                              "sep=;\nfrom;to\n4;14\nfrom;to\n17;7",
                              "from,to\n(square),(square)\n4,14\n17,7",
                              "| From | To |\n|:--|--:|\n| 4 | 14 |\n| 17 | 7 |",
                              "Jumps [draft] (from one square to another)\nx,y\n4,14\n17,7"});
}

TEST(Forms, JsonAsPeopleWriteIt) {
  expect_all_give(
      {hundred},
      {R"({"ladders":{"4":14},"snakes":{"17":7}})",
       R"({"Ladders":[[4,14]],"chutes":[["17","7"]],"size":100})",
       R"({"ladders":[{"top":14,"bottom":4}],"snakes":[{"top":17,"bottom":7}]})",
       R"({"ladders":[{"head":14,"tail":4}],"snakes":[{"tail":7,"head":17}]})",
       R"({"jumps":[{"type":"ladder","start":4,"end":14},{"to":7,"from":17}],"ladders":1})",
       R"({"jumps":{"ladders":[[4,14]],"snakes":[[17,7]]}})",
       "{\"ladders\":[\n{\"from\":4,\"to\":14}\n],\"snakes\":[\n{\"from\":17,\"to\":7}\n]}",
       R"([{"from":4,"to":14},{"from":17,"to":7}])",
       R"([["ladder",4,14],["snake",17,7]])",
       R"({"4":14,"17":"7"})",
       "{4: 14, 17: 7,}",
       "{np.int64(4): np.int64(14), np.int64(17): np.int64(7)}",
       "{'squares': 100, 'jumps': [(4, 14), (17, 7)], 'fair': True}",
       "const game = {ladders: {4: 14}, snakes: {17: 7}};",
       "{\u201Cladders\u201D: {\u201C4\u201D: 14}, \u201Csnakes\u201D: {\u201C17\u201D: 7}}",
       "[[4,14],[17,7]]",
       "[(4, 14), (17, 7)]",
       "std::map<int, int> jumps = {{4, 14}, {17, 7}};",
       "ladders = {4: 14}\nsnakes = {17: 7}",
       "ladders: dict[int, int] =\n  {4: 14}\nSnakes:\n[[17, 7]]",
       std::string("\"\"\"As {9: 31}.\"\"\"\nself.pos = [0] * 2\nself.easy_ladders = {4: "
                   "14}\nself.easy_snakes "
                   "= {17: 7}\ndice = [1, 2]\nJUMPS = {**a, **b}"),
       "SNAKES = [(17, 7)]\n\nLADDER_MAP = {4: 14}\nBOARD_SIZE = 100"});
}

TEST(Forms, SeveralBoardsInOneFile) {
  const std::string one = R"({"squares":9,"jumps":[[2,6],[8,3]]})";
  const std::string two = R"({"jumps":[[4,14],[17,7]],"squares":100,"answers":{"paths":"1"}})";
  expect_all_give(
      {small, hundred},
      {one + "\n" + two, one + two, one + ",\n\n# next\n" + two, one + "\n\xEF\xBB\xBF" + two,
       "[" + one + "," + two + "]", "[\n  " + one + ",\n  " + two + ",\n]",
       "{\"boards\": [" + one + "," + two + "]}",

       one + "\n" + replaced(two, ",\"", ",\n  \""),
       "[[[-1,3,-1],[-1,-1,-1],[-1,6,-1]],[[4,14],[17,7]]]",
       "n = 9\nladders = {2: 6}\nsnakes = {8: 3}\n\nladders2 = {4: 14}\nsnakes2 = {17: 7}",
       "board,squares,from,to\n0,9,2,6\n0,9,8,3\n1,100,4,14\n1,100,17,7",
       "from,to,Board ID,tiles\n2,6,2,9\n8,3,,\n2,2,b,100\n4,14,b,100\n17,7,b,100"});
  expect_all_give({small, small},
                  {"-1 3 -1\n-1 -1 -1\n-1 6 -1\n\n\n0,-5,0\n0,0,0\n0,4,0",
                   "Board 1\n-1,3,-1\n-1,-1,-1\n-1,6,-1\nBoard 2\n0,-5,0\n0,0,0\n0,4,0",
                   "-1,3,-1\n-1,-1,-1\n-1,6,-1\n,,\n-1,3,-1\n-1,-1,-1\n-1,6,-1",
                   "[0,4,0,0,0,0,0,-5,0]\n[0,4,0,0,0,0,0,-5,0]"});
}

TEST(Forms, Judges) {
  expect_all_give({hundred, Board(100, {})},
                  {"2\n1\n4 14\n1\n17 7\n0\n0", "2\n1,1\n4,14\n17,7\n0,0\n\n"},
                  {.format = "hackerrank"});
  expect_all_give({hundred}, {"Input: n = 2, arr[] = [4, 14, 17, 7]"}, {.format = "edges"});
  expect_all_give({hundred}, {"1 1\n4 14\n17 7"}, {.format = "baekjoon"});
  expect_all_give({Board(30, {{4, 14}, {17, 7}})}, {"1\n2\n17 7 4 14"}, {.format = "gfg"});
  expect_all_give({Board(100, hundred.jumps(), {Die::weighted("0.5,0.1,0.1,0.1,0.1,0.1")})},
                  {"1\n0.5,0.1,0.1,0.1,0.1,0.1\n1,1\n4,14\n17,7"}, {.format = "hackerrank-markov"});
}

TEST(Forms, OptionsWinOverTheRulesOfAFile) {
  const Rules own{Die::parse("2d6"), 0, Overshoot::bounce, Chains::stop};
  const std::vector<std::string> texts = {
      R"({"squares":9,"jumps":[[2,6],[6,0]],"die":"2d6","start":0,"overshoot":"Bounce"})",
      R"({"squares":9,"jumps":[[2,6],[6,0]],"rules":{"die":"2d6","start":"0","overshoot":"bounce"}})",
      "squares,from,to,die,start,overshoot\n9,2,6,2d6,0,bounce\n9,6,0,2d6,0,bounce"};
  expect_all_give({Board(9, {{2, 6}, {6, 0}}, own)}, texts);
  ReadOptions options;
  options.rules.set("die", "4");
  options.rules.set("chains", "follow");
  expect_all_give(
      {Board(9, {{2, 0}, {6, 0}}, {Die::fair(4), 0, Overshoot::bounce, Chains::follow})}, texts,
      options);
}

TEST(Forms, WhatIsAssumedIsNoted) {
  for (const auto& [text, note] : std::vector<std::pair<std::string, std::string>>{
           {"here,there\n4,14\n", "header 'here,there' is unknown"},
           {"level,from,to\n1,4,14\n", "column 'level'"},
           {"Between 9 and 31\n4,14\n17,7\n", "taken for a title"},
           {"1,0,0,0\n2,0,0,0\n3,0,4,0\n", "labels"},
           {"snakes = {17: 7}\nold = {4: 9, 20: 11}\nladders = {}", "line 2: 'old' was ignored"},
           {"A = [[4,14]]\nB = [[17,7]]\n", "the ladders and the snakes of one board"},
           {"SIZE = 600\nsnakes = {17: 7}\n", "600 squares"},
           {"{\"squares\":9,\"jumps\":[],\"dice\":4}\n", "'die'?"}}) {
    EXPECT_THAT(read_boards(text).notes, HasSubstr(note));
  }
  EXPECT_THAT(read_boards("4,14\n17,7\n").notes, HasSubstr("in: no size is given, so 100 squares"));
  EXPECT_EQ(read_boards("4,14\n17,7\n", {.squares = 30}).notes, "");
  EXPECT_THAT(read_boards(R"({"size":10,"jumps":[[4,94]]})").notes, HasSubstr("side of 100"));
  EXPECT_THAT(read_boards(R"({"size":10,"jumps":[[4,9]]})").notes, HasSubstr("--size 10"));
  EXPECT_THAT(read_boards(R"({"ladders":[],"snkaes":[[9,4]]})").notes, HasSubstr("'snakes'?"));
  EXPECT_THAT(read_boards(",,\n,-5,\n,,\n,4,\n").notes, HasSubstr("4 rows of 3"));
}

}  // namespace
}  // namespace ladders::test
