// Files that a looser reading would take for another board: each is read rightly or refused.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "formats/syntax/tokens.hpp"
#include "formats/syntax/yaml.hpp"
#include "tests/formats/read_text.hpp"

namespace ladders::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const Board climbing(40, {{6, 31}});
const Board falling(40, {{28, 9}});
const Board both(40, {{6, 31}, {28, 9}});

Board with_die_of_4(const Board& board) {
  return Board(board.squares(), board.jumps(), {Die::fair(4)});
}

void expect_read(const std::vector<Board>& boards, const std::vector<std::string>& texts,
                 const ReadOptions& options = {}) {
  for (const std::string& text : texts) {
    const std::string refusal = refusal_of(text, options);
    EXPECT_EQ(refusal, "") << text;
    if (!refusal.empty()) continue;
    EXPECT_EQ(read_boards(text, options).boards, boards) << text;
  }
}

void expect_refused(const std::string& cause, const std::vector<std::string>& texts) {
  for (const std::string& text : texts)
    EXPECT_THAT(refusal_of(text), HasSubstr(cause)) << text.substr(0, 200);
}

TEST(Documents, SeveralBoardsStaySeveral) {
  const std::string list = R"([{"jumps":[[6,31]]},{"jumps":[[28,9]]}])";
  expect_read(
      {climbing, falling},
      {R"({"format":2,"boards":)" + list + "}\n", R"({ "boards" :)" + list + R"(,"format":2})",
       R"({"data":{"stages":)" + list + "}}", "format: 2\nboards: " + list,
       "boards:\n  easy:\n    ladders: {6: 31}\n  hard:\n    snakes: {28: 9}\n",
       "--- # up\nladders:\n  6: 31\n--- # down\nsnakes:\n  28: 9\n",
       R"([{"board_id":7,"from":6,"to":31},{"board_id":3,"from":28,"to":9}])",
       "{\"board\":\"a\",\"from\":6,\"to\":31}\n{\"board\":\"b\",\"from\":28,\"to\":9}\n",
       "Jump(board_id=1,start=6,end=31)\nJump(board_id=2,start=28,end=9)",
       "jumps:\n- {game: 1, from: 6, to: 31}\n- {game: 2, from: 28, to: 9}\n",
       "const rows = [{boardId: 1, from: 6, to: 31}, {boardId: 2, from: 28, to: 9}];\nrun(rows);"},
      {.squares = 40});
  expect_refused("beside a list of boards", {R"({"snakes":[[20,2]],"boards":)" + list + "}"});
  expect_refused("among single boards", {"{\"jumps\":[]}\n{\"v\":1,\"boards\":" + list + "}\n"});
}

TEST(Documents, WhatStandsAboveReachesEveryBoard) {
  const std::string list = R"([{"jumps":[[6,31]]},{"jumps":[[28,9]]}])";
  expect_read({with_die_of_4(climbing), with_die_of_4(falling)},
              {R"({"die":4,"squares":40,"boards":)" + list + "}",
               R"({"boards":)" + list + R"(,"squares":40,"rules":{"die":4}})",
               "die: 4\nsquares: 40\n---\nladders: {6: 31}\n---\nsnakes: {28: 9}\n",
               ("config = {die: 4, boards: [{squares: 40, jumps: [[6, 31]]}, {squares: 40, jumps: "
                "[[28, 9]]}]}"),
               "die = 4\nsquares = 40\nboard1 = {6: 31}\nboard2 = {28: 9}\n",
               "boards = " + list + "\ndie = 4\nsquares = 40\n",
               "module.exports = {die: 4, squares: 40, boards: " + list + "};",
               "defaults: {die: 4, squares: 40}\nboards: " + list});
  expect_read({with_die_of_4(climbing), Board(50, {{28, 9}})},
              {"die: 4\nsquares: 40\nboards:\n- jumps: {6: 31}\n- {jumps: {28: 9}, die: 6, "
               "squares: 50}\n",
               "die = 4\nsquares = 40\nboards = [{jumps: {6: 31}}, {jumps: {28: 9}, die: 6, "
               "squares: 50}]"});
  expect_read({with_die_of_4(Board(4, {{2, 3}})), with_die_of_4(Board(4, {{2, 4}}))},
              {"die: 4\n-1 -1\n-1 3\n\n-1 -1\n-1 4\n"});
}

TEST(Documents, YamlMergesAsItsSpecificationSays) {
  const std::string parts =
      "a: &a {squares: 40, snakes: {28: 9}}\nb: &b {squares: 50, ladders: {2: 12}}\nboards:\n";
  expect_read({both}, {parts + "- <<: [*a, *b]\n  ladders: {6: 31}\n",
                       parts + "- ladders: {6: 31}\n  <<: *a\n"});
  expect_read({both}, {"base: &base\n  squares: 40\n  snakes: {28: 9}\nlevels:\n- <<: *base\n  "
                       "ladders: {6: 31}\n"});
}

TEST(Documents, WellNamedJumpsAreReadUnderAnyKey) {
  expect_read({both},
              {R"({"things":[{"start":6,"end":31},{"start":28,"end":9}]})",
               "up:\n- {from: 6, to: 31}\ndown:\n- {from: 28, to: 9}\n",
               R"({"ladders":[[6,31]],"serpents":[{"head":28,"tail":9}]})",
               R"({"ladders":[{"lower":6,"upper":31}],"snakes":[{"upperTile":28,"lowerTile":9}]})",
               "kind,lower,upper\nladder,6,31\nsnake,9,28\n"},
              {.squares = 40});
  expect_refused("which way a jump goes", {"lower,upper\n9,28\n", "Lower End,Upper End\n9,28\n"});
  expect_read({climbing},
              {R"({"squares":40,"ladders":[[6,31]],"snakes":[],"trips":[{"from":9,"to":2}]})",
               R"({"squares":40,"ladders":[[6,31]],"so_far":[{"roll":4,"from":9,"to":2}]})"});
}

TEST(Documents, ANotebookIsTheCodeOfItsCells) {
  const std::string notebook = R"({"nbformat": 4, "cells": [
    {"cell_type": "markdown", "source": ["snakes = {20: 2}"]},
    {"cell_type": "code", "source": ["squares = 40\n",
      "ladders = {6: 31}"], "outputs": []},
    {"cell_type": "code", "source": "snakes = {28: NINE}"}]})";
  expect_refused("line 5: 'NINE'", {notebook});
  expect_read({both}, {std::string(notebook).replace(notebook.find("NINE"), 4, "9")});
}

TEST(Misreads, CodeThatIsNotUnderstoodIsRefused) {
  const std::string board = "ladders = {6: 31}\nsnakes = {28: 9}\n";
  expect_refused(
      "line 3: code",
      {board + "snakes.clear()", board + "del snakes", board + "delete(snakes, 28)",
       board + "unset($snakes[28]);", board + "snakes[28] -= 1", board + "snakes.length = 0",
       board + "snakes.retain(keep)", board + "snakes[a] = b", board + "snakes = {}\nplay()",
       board + "snakes = None", board + "snakes = shuffled(snakes)",
       board + "ladders, snakes = load()", board + "jumps = {**ladders, **snakes, 30: 2}",
       "boards = [{'jumps': [[6, 31]]},\n{'jumps': [[28, 9]]}]\nboards.pop()"});
  expect_refused("is not run",
                 {"snakes.put(new Tile(3, 4), new Tile(1, 2));", "addLadder((1, 2), (3, 4));",
                  "addSnake(28, 9);\naddSnake(HEAD, TAIL);", "squares = 80 // 2\n" + board,
                  "squares = side * side\n" + board, "squares = int(input())\n" + board,
                  "snakes = {{28, 9},\n#ifdef HARD\n{30, 2},\n#endif\n};"});
  expect_refused("not a whole number",
                 {"{6: pick(31), 28: at[9]}", "snakes = {28: 18 // 2,\n30: 2}"});
  expect_refused("line 1", {"ladders = {(1, 3): (4, 6)}", "ladders.push_back({{1, 3}, {4, 6}});"});
  expect_refused("line 4: code", {board + "if easy:\n  snakes = {}\n",
                                  board + "function reset() {\n  snakes = {}\n}\n"});
  expect_refused("holds no board", {"def after(at):\n  if at == 6:\n    return 31\n"});
  expect_refused("line 1: code", {"snakes.put(HEAD, TAIL);\nsnakes.put(28, 9);"});
  expect_refused("do not pair up", {R"({"squares":40,"jumps :[[6,31]]})"});
  expect_refused("line 2: this is no part", {"data = [6,31]\n[28,9]\n[30,2]\n"});
  expect_read(
      {both},
      {"int jumps[][2] = {{6, 31},\n#if 0\n{20, 2},\n#else\n{28, 9},\n#endif\n};",
       board + "for n in all:\n  if n in snakes:\n    out.append({'from': n, 'to': snakes[n]})\n"
               "  else:\n    out.append({'from': n, 'to': ladders[n]})\n"},
      {.squares = 40});
}

TEST(Misreads, ABoardThatIsHandedOnIsFollowed) {
  const std::string board = "ladders = {6: 31}\nsnakes = {28: 9}\n";
  const std::string adder = "def add_snake(head, tail):\n  snakes[head] = tail\n";
  expect_refused(
      "line 3: code",
      {board + "mutate(snakes)", board + "random.shuffle(snakes)", board + "grow(3, &snakes);",
       board + "Object.assign(snakes, more);", board + "Collections.addAll(snakes, more);",
       board + "array_push($snakes, $more);"});
  expect_refused("line 4: code", {board + "mine = snakes\nmine[30] = 2",
                                  board + "def grow(n, m):\n  m[n] = 2\ngrow(30, snakes)",
                                  board + "void grow(Map m) {\n  m.clear();\n}\ngrow(snakes);",
                                  board + adder + "add_snake(*ask())"});
  expect_read(
      {both},
      {board + "print(snakes)\ndraw_board(snakes, ladders)", board + "game = Game(snakes, ladders)",
       board + "game.setSnakes(snakes);", board + "game.init(snakes, ladders);",
       board + "mine = snakes\nprint(mine[28])", board + "log.debug(snakes)",
       board + "snakes = np.array(snakes)", board + "<Board snakes={snakes} ladders={ladders} />",
       board + "assert not set(snakes) & set(ladders)", board + "snakes.update(ladders)",
       board + "def f(snakes=None):\n  if not snakes:\n    snakes = {}\n",
       board + "def count():\n  snakes = 0\n  snakes += 1\n", board + adder,
       board + "def mark(m):\n  for k in m: seen[k] = 1\nmark(snakes)",
       board + "def fewest(m):\n  m.pop()\nprint(fewest(snakes))"},
      {.squares = 40});
}

TEST(Misreads, TwoSlashesAfterANumberAreACommentOnlyWhereTheLanguageShows) {
  expect_refused("if // divides", {"jumps = {6: 31,\n28: 9 // 1\n}"});
  expect_read({both},
              {"jumps = {6: 31,\n28: 9 // 1\n};\n", "// mine\njumps = {6: 31,\n28: 9 // 1\n}"},
              {.squares = 40});
}

TEST(Misreads, ARefusalNamesTheTrueCause) {
  expect_refused("rows and columns", {"snakes.put(new Cell(3, 4), new Cell(1, 2));",
                                      "ladders = {(1, 3): (4, 6)}", "addLadder((1, 2), (3, 4));"});
  expect_refused("line 6: this follows two counted lists", {"1\n6 31\n2\n28 9\n30 2\n1 14 25\n"});
  expect_refused("whose brackets have closed", {"data = [6,31]\n[28,9]\n"});
  expect_refused("no line is a jump", {"ladders.count=1\nladders.0=6,31\n"});
  EXPECT_THAT(refusal_of("L,6,31\n", {.format = "jsonl"}), HasSubstr("as --from jsonl wants"));
}

TEST(Documents, ColumnsKeysAndVariablesPairTheirNamesAlike) {
  for (const auto& [first, second] : {std::pair{"head", "tail"},
                                      {"snake_top", "snake_bottom"},
                                      {"chuteStart", "chuteEnd"},
                                      {"source", "target"}}) {
    for (const char* form : {"{1},{0}\n9,28\n", R"([{{"{1}":9,"{0}":28}}])",
                             R"({{"{1}":[9],"{0}":[28]}})", "{1} = [9]\n{0} = [28]\n"}) {
      expect_read({falling}, {fmt::format(fmt::runtime(form), first, second)}, {.squares = 40});
    }
  }
}

TEST(Documents, ARecordIsReadAlikeAsARowAnObjectOrAnIndexOfLists) {
  expect_read({with_die_of_4(climbing), Board(50, {{28, 9}})},
              {"board_id,squares,die,from,to\n1,40,4,6,31\n2,50,6,28,9\n",
               R"([{"board_id":1,"squares":40,"die":4,"from":6,"to":31},
                   {"board_id":2,"squares":50,"die":6,"from":28,"to":9}])",
               R"({"board_id":[1,2],"squares":[40,50],"die":[4,6],"from":[6,28],"to":[31,9]})",
               "- {game: a, squares: 40, die: 4, from: 6, to: 31}\n"
               "- {game: b, squares: 50, from: 28, to: 9}\n"});
  expect_read(
      {both},
      {"bottom,top,is_snake\n6,31,False\n9,28,True\n",
       "lower_end,upper_end,name\n6,31,Ladder 1\n9,28,Snake 1\n",
       R"([{"bottom":6,"top":31,"direction":"up"},{"bottom":9,"top":28,"direction":"down"}])",
       R"({"type":["ladder","snake"],"bottom":[6,9],"top":[31,28]})"},
      {.squares = 40});
  expect_refused("read as one board", {"board_id = [1, 2]\nstart = [6, 28]\nend = [31, 9]\n"});
  EXPECT_THAT(read_boards(R"([{"level":1,"from":6,"to":31},{"level":2,"from":28,"to":9}])").notes,
              HasSubstr("'level' was ignored"));
  expect_refused("names no board", {R"([{"game":1,"from":6,"to":31},{"game":2,"from":28,"to":9},
                                        {"from":30,"to":2}])"});
}

TEST(Misreads, ABoardHasOneValueOfARule) {
  expect_refused("two values of die",
                 {"from,to,die\n6,31,4\n28,9,6\n", R"({"jumps":[],"die":4,"rules":{"die":8}})",
                  "board1 = {6: 31}\ndie = 4\nboard2 = {28: 9}\ndie = 8\n"});
}

TEST(Misreads, BoardsOfAProgramAreNeitherMergedNorSplit) {
  expect_read({climbing, falling},
              {"all = [{'squares': 40, 'ladders': {6: 31}}, {'squares': 40, 'snakes': {28: 9}}]",
               "boards = [{ladders: {6: 31}}, {snakes: {28: 9}}]",
               "board1 = {ladders: {6: 31}}\nboard2 = {snakes: {28: 9}}",
               "boards:\n\t- ladders: {6: 31}\n\t- snakes: {28: 9}\n"},
              {.squares = 40});
  expect_refused("may be two boards",
                 {"squares = 40\nladders = {6: 31}\nsquares = 40\nsnakes = {28: 9}"});
  expect_refused("whose brackets have closed", {"board = [0,1,0]\n[0,0,0]\n[0,4,0]\n"});
  expect_refused("added in two places", {"easy.addSnake(28, 9);\nhard.addSnake(30, 2);\n"});
  expect_read({Board(40, {{6, 31}, {7, 12}, {28, 9}, {30, 2}})},
              {"@snakes = {snake1: [28, 9], snake2: [30, 2]}\n"
               "@ladders = {ladder1: [6, 31], ladder2: [7, 12]}\n"},
              {.squares = 40});
  expect_read({Board(120, {{6, 31}}), Board(120, {{28, 9}})},
              {"BOARD_SIZE = 120\nboard1 = {6: 31}\nboard2 = {28: 9}\n"});
}

TEST(Misreads, AProgramIsNoTableThoughALinePassesForAHeader) {
  const std::string board = "b.add_ladder(6, 31)\nb.add_snake(28, 9)\n";
  expect_read({both},
              {"class Jump:\n  def __init__(self, start, end):\n    self.start = start\n" + board,
               "from jumps import start, end\nprint(start);\n" + board},
              {.squares = 40});
}

TEST(Misreads, ABlankSizeGetsANoteWithItsLine) {
  for (const char* text :
       {"from,to,squares\n6,31,\n", "from,to,squares\n6,31,NaN\n",
        "{\"jumps\":[[6,31]],\n\"squares\":NaN}", "jumps: [[6, 31]]\nsquares:\n"}) {
    EXPECT_THAT(read_boards(text).notes, HasSubstr("line 2: 'squares' has no number")) << text;
  }
  EXPECT_EQ(read_boards("from,to,squares\n6,31,40\n28,9,\n").notes, "");
}

TEST(Misreads, JsonThatLacksAValueIsRefused) {
  const std::string line = R"({"squares":40,"jumps":[[6,31]],"rules":{"again":[6]},"index":1})";
  for (std::size_t size = 1; size < line.size(); ++size) {
    LiteralBuilder value;
    const std::string start = line.substr(0, size);
    EXPECT_FALSE(parse_json_literal(start, value)) << start;
    EXPECT_NE(refusal_of(start), "") << start;
    if (start.ends_with(':')) {
      EXPECT_FALSE(parse_json_literal(start + "\n}", value)) << start;
    }
  }
}

TEST(Misreads, ATableThatMayMeanTwoThingsIsRefused) {
  expect_refused("distance",
                 {"6 climbs 25\n", "Snake at 28 goes down 19\n", "Ladder at 6: 25 squares\n",
                  "6 up 25\n28 down 19\n", "start,height\n6,25\n28,19\n"});
  expect_refused("line 1: this is not a jump", {"28 falls to 9\n6 31\n", "6 forward 25\n28 9\n"});
  expect_refused("rows or columns", {"from_row,from_col,to_row,to_col\n1,3,4,2\n4,2,1,1\n",
                                     "x1,y1,x2,y2\n1,3,4,2\n4,2,1,1\n"});
  expect_refused("may be 1 or 1000", {"from;to\n6;1.000\n28;9\n", "squares: 2000\n6;1.000\n"});
  expect_refused("the grid has 4 cells",
                 {"squares: 40\n-1 -1\n-1 3\n", "rows: 2\ncolumns: 3\n0 0\n0 1\n"});
  expect_read(
      {both},
      {"6 climbs to 31\n28 goes back to 9", "6.000,31.000\n28.000,9.000", "6,31\r\n# c\r28,9\n"},
      {.squares = 40});
}

TEST(Misreads, AJudgesLayoutTakesAnotherSize) {
  expect_read({both}, {"1\n2\n6 31\n28 9\n"}, {.format = "gfg", .squares = 40});
}

TEST(Pairs, TakesEveryWholeNumber) {
  const ReadOptions options{.format = "pairs", .squares = 40};
  expect_read(
      {both},
      {"case 6: return 31;\ncase 28: return 9;", "6-31 28\n9", "s1(6L, int32(31)); s2(28, 9.0)"},
      options);
  EXPECT_THAT(refusal_of("6 31\n28", options), HasSubstr("line 2: the count of numbers is odd"));
  EXPECT_THAT(refusal_of("6 31 28 9.5", options), HasSubstr("'9.5' is not a whole number"));
  EXPECT_THAT(refusal_of("6 31 28 -19", options), HasSubstr("distances"));
}

TEST(Pairs, IsSuggestedOnlyWhereItWouldBeRight) {
  expect_refused("sed -n 2,3p in | ladders convert - --from pairs",
                 {"switch (at) {\ncase 6: return 31;\ncase 28: return 9;\n}\n",
                  "<game>\n<jump from='6' to='31'/>\n<jump from='28' to='9'/>\n</game>\n"});
  expect_refused(
      "sed -n 1,6p in |",
      {"if at == 6:\n  say('Up!')\n  at = 31\nif at == 28:\n  say('Oh no')\n  at = 9\n"});
  expect_refused("sed -n 3,7p in |",
                 {"squares = 40\n[[jumps]]\nfrom = 6\nto = 31\n[[jumps]]\nfrom = 28\nto = 9\n"});
  expect_refused("sed -n 2,5p in |",
                 {"def after(at):\n  if at == 6:\n    return 31\n  if at == 28:\n    return 9\n",
                  "switch (at) {\ncase 6:\n  return 31;\ncase 28:\n  return 9;\ndefault:\n  return "
                  "0;\n}\n"});
  for (const char* text :
       {"switch (at) {\ncase 6: return 31;\ncase 27:\ncase 28: return 9;\ncase 30: return 2;\n}\n",
        "// indexed from 0\nswitch (at) {\ncase 5: return 30;\ncase 27: return 8;\n}\n",
        "next(5) = 30\nnext(27) = 8\n",
        "Board 1\nLadders: 6-31\nSnakes: 28-9\nBoard 2\nLadders: 7-12\nSnakes: 30-2\n",
        "switch (at - 1) {\ncase 5: return 30;\ncase 27: return 8;\n}\n",
        "6 advance 25\n7 advance 19\n", "ladders = {6: 31, 7: 12}\nsnakes = load()\n",
        "ladders: {6: 31}\n---\nladders: {7: 12}\n---\ndie: 4\n",
        "next = [-1] * 40\nnext[5] = 30\nnext[27] = 8\n",
        "snakes.put(new Cell(3, 4), new Cell(1, 2));", "next.set(5, 30);\nnext.set(27, 8);\n",
        "<game>\n<jump to='31' from='6'/>\n<jump to='9' from='28'/>\n</game>\n",
        "switch (at) {\ncase 6: return at + 25;\ncase 28: return at - 19;\n}\n",
        "1\n6 31\n2\n28 9\n30 2\n2\n1 14 25\n3 40\n"}) {
    EXPECT_THAT(refusal_of(text), testing::AllOf(Not(""), Not(HasSubstr("--from pairs")))) << text;
  }
}

TEST(Limits, OfCodeAndYamlAreRefusedBeforeTheyAreParsed) {
  const auto repeated = [](std::string line, std::size_t bytes) {
    while (line.size() <= bytes) line += line;
    return line;
  };
  expect_refused("limit of 4 MiB for source",
                 {"snakes = {17: 4}\n" +
                  repeated("# " + std::string(9000, '1') + '\n', code::max_code_bytes)});
  expect_refused("limit of 16 MiB for JSON",
                 {R"({"version":1,"boards":[)" + repeated(R"({"jumps":[[6,31]]},)", longest_head)});
  YamlText yaml;
  EXPECT_THROW(parse_yaml(std::string(max_yaml_bytes + 1, '1'), yaml), TextError);
  EXPECT_THROW(
      parse_yaml(
          "a: &a [1, 1, 1, 1, 1, 1, 1, 1, 1]\nb: &b [*a, *a, *a, *a, *a, *a, *a, *a, *a]\n"
          "c: &c [*b, *b, *b, *b, *b, *b, *b, *b, *b]\nd: &d [*c, *c, *c, *c, *c, *c, *c, *c, *c]\n"
          "e: [*d, *d, *d, *d, *d, *d, *d, *d, *d]\n",
          yaml),
      TextError);
}

}  // namespace
}  // namespace ladders::test
