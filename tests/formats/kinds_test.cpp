// The layouts that other projects keep a board in, each in several dresses.
#include <gmock/gmock.h>

#include <fmt/core.h>

#include "tests/formats/read_text.hpp"
#include "tests/helpers/properties.hpp"

namespace ladders::test {
namespace {

using testing::HasSubstr;
using Texts = std::vector<std::string>;

const std::vector<Jump> four_jumps = {{3, 22}, {5, 8}, {17, 4}, {27, 1}};

void expect_boards(const std::vector<Board>& boards, const Texts& texts,
                   const ReadOptions& options = {}) {
  for (const std::string& text : texts) {
    const std::string refusal = refusal_of(text, options);
    EXPECT_EQ(refusal, "") << text;
    if (refusal.empty()) {
      EXPECT_EQ(read_boards(text, options).boards, boards) << text;
    }
  }
}

void expect_thirty(const Texts& texts) {
  expect_boards({Board(30, four_jumps)}, texts, {.squares = 30});
}
void expect_own_thirty(const Texts& texts) { expect_boards({Board(30, four_jumps)}, texts); }

void expect_refusals(const std::vector<std::pair<std::string, std::string>>& refusals) {
  for (const auto& [text, cause] : refusals)
    EXPECT_THAT(refusal_of(text), HasSubstr(cause)) << text;
}

void expect_notes(const std::vector<std::pair<std::string, std::string>>& notes) {
  for (const auto& [text, note] : notes) {
    ASSERT_EQ(refusal_of(text), "") << text;
    EXPECT_THAT(read_boards(text).notes, HasSubstr(note)) << text;
  }
}

// `jump` and `plain` are patterns of the square, its destination and the distance.
std::string every_square(std::string_view jump, std::string_view plain, int first = 1,
                         int last = 30) {
  std::string text;
  for (int square = first, step = first < last ? 1 : -1; square != last + step; square += step) {
    int to = square;
    for (const Jump& one : four_jumps)
      to = static_cast<int>(one.from) == square ? static_cast<int>(one.to) : to;
    text += fmt::format(fmt::runtime(to == square ? plain : jump), square, to, to - square);
  }
  return text;
}

TEST(Kinds, SeveralJumpsOnALine) {
  expect_thirty(
      {"from 3 to 22, from 5 to 8\nfrom 17 to 4; from 27 to 1",
       "Ladders: from 3 to 22 and from 5 to 8.\nSnakes: from 17 to 4, and from 27 to 1.",
       "ladder from 3 to 22, snake from 17 to 4, ladder from 5 up to 8, snake 27 to 1",
       "Ladders (2): from 3 to 22, from 5 to 8\nThere are snakes from 17 to 4, from 27 to 1",
       "* 3 -> 22 (19)\n* 5 -> 8 (+3)\n* 17 -> 4 (-13)\n* 27 -> 1 (26)",
       "Jumps: 3 to 22, 5 to 8, 17 to 4, 27 to 1",
       "3->22 (ladder), 17->4 (snake)\n5->8 (ladder), 27->1 (snake)",
       "Ladders: (3, 22), (5, 8)\nSnakes: (17, 4) (27, 1)", "ladders=3:22,5:8\nsnakes=17:4,27:1",
       "## Ladders\n* **3** \u2192 **22**\n+ 5 to 8\n## Snakes\n\u2022 17 -> 4\n- 27 -> 1",
       "Ladders:\n- 3 -> 22\n- 5 -> 8\nSnakes:\n- from 17 to 4\n- Snake 2: 27 to 1"});
  expect_refusals({{"3 to 22, unless 5 to 8\n17 to 4\n", "line 1"},
                   {"* 2 to 4 players\n* 17 to 4\n", "line 1"},
                   {"We go 3 to 22 or so\n17,4\n", "line 1"}});
}

TEST(Kinds, PairsWithNoOuterBrackets) {
  expect_thirty(
      {"[3,22],[5,8],[17,4],[27,1]", "[3, 22],\n[5, 8],\n[17, 4],\n[27, 1],",
       "[3,22]\n[5,8]\n[17,4]\n[27,1]", "{3, 22}, {5, 8},\n{17, 4}, {27, 1}",
       "(3,22),(5,8),(17,4),(27,1)", "[3,22][5,8] [17,4] [27,1]",
       "Ladders:\n[3,22],[5,8]\nSnakes:\n[17,4]\n[27,1]",
       "Ladders: [3,22], [5,8]\nSnakes: [17,4], [27,1]",
       ("{\"from\":3,\"to\":22}\n{\"from\":5,\"to\":8}\n{\"from\":17,\"to\":4}\n{\"from\":"
        "27,\"to\":1}\n")});
}

TEST(Kinds, ARowForEachSquare) {
  expect_own_thirty(
      {"square,to\n" + every_square("{0},{1}\n", "{0},\n"),
       "Cell;Destination\n" + every_square("{0};{1}\n", "{0};{0}\n", 30, 1),
       "position,moves_to\n" + every_square("{0},{1}\n", "{0},0\n", 0),
       "tile,type,target\n" + every_square("{0},,{1}\n", "{0},normal,-1\n"),
       "square,jump\n" + every_square("{0},{2}\n", "{0},\n", 30, 1),
       "square,offset\n" + every_square("{0},{2}\n", "{0},0\n", 0),
       "Feld,Ziel\n" + every_square("{0},{1}\n", "{0},-1\n"),
       every_square("{0} {1}\n", "{0} {0}\n"), "{" + every_square("{0}: {1},", "{0}: {0},") + "}",
       "[" + every_square("[{0},{1}],", "[{0},0],") + "]",
       "[" + every_square(R"({{"square":{0},"to":{1}}},)", R"({{"square":{0},"to":null}},)") +
           "]"});
  // These destinations would be valid distances too.
  for (const std::string& text : {every_square("{0},{1}\n", "{0},\n"),
                                  "square,jump\n" + every_square("{0},{1}\n", "{0},0\n", 30, 1)}) {
    expect_refusals({{text, "destinations or distances"}});
    expect_boards({Board(30, four_jumps)}, {text}, {.format = "matrix"});
  }
  expect_thirty({"square,ladder,snake\n3,22,\n5,8,\n17,,4\n27,,1\n"});
  expect_refusals({{"square,to\n" + every_square("{0},{1}\n", "{0},\n", 0, 29), "count from 1"},
                   {"square,to\n" + every_square("{0},{2}\n", "{0},0\n"), "distances"},
                   {"tile,next\n1,2\n2,3\n3,22\n4,5\n5,6\n6,7\n7,8\n8,9\n9,10\n10,11\n11,12\n12,"
                    "13\n13,14\n14,15\n15,16\n16,17\n",
                    "as a plain move does"},
                   {"square,to\n3,22\n4,\n", "line 3: a number is missing"}});
}

TEST(Kinds, ASnakeToSquareZeroFromEverySquare) {
  const Board board(6, {{1, 3}, {2, 0}, {3, 0}, {4, 0}, {5, 2}, {6, 0}}, {.die = {}, .start = 0});
  expect_boards({board},
                {R"({"squares":6,"jumps":[[1,3],[2,0],[3,0],[4,0],[5,2],[6,0]],"start":0})",
                 "squares: 6\nstart: 0\njumps: {1: 3, 2: 0, 3: 0, 4: 0, 5: 2, 6: 0}\n"});
}

TEST(Kinds, ListsThatStartAtSquareZero) {
  const std::string offsets = every_square("{2},", "0,", 0);
  const std::string destinations = every_square("{1},", "-1,", 0);
  expect_thirty({"[" + offsets + "]", "[" + destinations + "]", "board = [" + offsets + "]",
                 every_square("{2}\n", "0\n", 0)});
  expect_boards({Board(30, four_jumps)}, {"[" + destinations + "]"},
                {.format = "flat", .squares = 30});
  expect_own_thirty({R"({"squares":30,"offsets":[)" + offsets + "]}",
                     "[" + every_square("{1},", "{0},", 0) + "]", every_square("{1}\n", "{0}\n"),
                     "int next[31] = {" + every_square("{1},", "{0},", 0) + "};"});
  expect_own_thirty({every_square("{0},{2}\n", "{0},0\n", 0)});
  const std::string zeros = "[" + every_square("{1},", "0,", 0) + "]";
  EXPECT_THAT(refusal_of(zeros, {.squares = 30}), HasSubstr("destinations or distances"));
  expect_boards({Board(30, four_jumps)}, {zeros}, {.format = "matrix", .squares = 30});
  expect_boards({Board(4, {{2, 3}})}, {"[0,2,2,3]"}, {.squares = 4});
  expect_notes({{"[" + offsets + "]", "add --squares 30"}});
  expect_refusals({{"[" + destinations + "]", "add --squares 30"},
                   {"[" + every_square("{1},", "{0},", 0, 29) + "]", "add --squares 30"}});
}

TEST(Kinds, ABoardARow) {
  const std::string rows = "-1,3,-1,-1,-1\n-1,-1,-1,1,-1\n";
  const std::vector<Board> boards = {Board(5, {{2, 4}}), Board(5, {{4, 2}})};
  expect_boards(boards, {rows, "a,b,c,d,e\n" + rows}, {.format = "flat", .squares = 5});
  expect_boards(boards, {"0 2 0 0 0\n0 0 0 -2 0\n"}, {.squares = 5});
  const Read one = read_boards(rows, {.format = "flat"});
  EXPECT_EQ(one.boards, std::vector{Board(10, {{2, 4}, {9, 2}})});
  EXPECT_THAT(one.notes, HasSubstr("if each is a board, add --squares 5"));
  EXPECT_EQ(read_boards("-1,8,-1,-1,-1\n-1,-1,-1,1,-1\n", {.format = "flat"}).notes, "");
}

TEST(Kinds, CountedLists) {
  const std::string ladders = "2\n3 22\n5 8\n", snakes = "2\n17 4\n27 1\n";
  expect_thirty({snakes + ladders, ladders + "\n" + snakes + "2\nAda\nP2\n",
                 snakes + ladders + "Ada 0\nBo 0\n", "2\n17,4\n27,1\n2\n3 22 5 8\n",
                 "Snakes\n" + snakes + "Ladders\n" + ladders,
                 "Snakes: 2\n17 4\n27 1\n2 ladders\n3 22\n5 8\nPlayers: 1\nAda\n",
                 "4\n3 22\n17 4\n5 8\n27 1\n"});
  expect_own_thirty({"30\n" + snakes + ladders + "1\nAda\n"});
  expect_refusals({{"3\n17 4\n27 1\n" + ladders, "as long as its count says"},
                   {snakes + "2\n3 22\n", "line 4"},
                   {snakes + "2\n", "line 4"}});
}

TEST(Kinds, SizesUnderOtherNames) {
  const std::string code = "jumps = {3: 22, 5: 8, 17: 4, 27: 1}\n";
  const std::string json = R"("jumps": [[3,22],[5,8],[17,4],[27,1]]})";
  const std::string table = "3,22\n5,8\n17,4\n27,1\n";
  expect_own_thirty(
      {"WIN_SQUARE = 30\n" + code,
       code + "finalSquare = 30",
       "ROWS, COLS = 5, 6\n" + code,
       "#define NUM_CELLS 30\n" + code,
       "MAX_POSITION = 30\n" + code,
       "N = 5 * 6\n" + code,
       "WINPOINT = 30\n" + code,
       "board_size = (5, 6)\n" + code,
       "constexpr int kSquares{30};\n" + code,
       code + "board = Board(30)",
       "The board has 30 squares.\n```\n" + code + "```",
       "WIDTH = 800\nHEIGHT = 600\nBOARD_SIZE = 600\nCELL_SIZE = 60\ngoal = 30\n" + code,
       R"({"num_of_rows": 5, "num_of_columns": 6, )" + json,
       R"({"winning_position": 30, )" + json,
       R"({"size": "5x6", )" + json,
       R"({"settings": {"boardSize": 30}, )" + json,
       R"({"game": {"cell_count": 30, )" + json + "}",
       R"({"s\u0071uares": 30, )" + json,
       "rows: 5\ncolumns: 6\n" + table,
       "A board of 5 x 6\n" + table,
       "Goal: 30\n" + table});
  expect_boards({Board(36, four_jumps)}, {"6 6\nL 3 22\nL 5 8\nS 17 4\nS 27 1\n"});
  expect_refusals({{"WIN_SQUARE = 30\nNUM_SQUARES = 40\n" + code, "two sizes"},
                   {R"({"width": 600, "height": 600, )" + json, "may be pixels"}});
  expect_notes({{"CASILLAS = 30\n" + code, "line 1: 'CASILLAS' may be a size"},
                {R"({"felder": 30, )" + json, "'felder' is unknown"}});
}

TEST(Kinds, WhatMayBeARuleOrAJumpIsNoted) {
  expect_notes({{"{\"jumps\":[],\n\"dice_faces\":4}", "line 2: the key 'dice_faces'"},
                {R"({"squares":9,"jumps":[],"overshot":"win"})"
                 "\n",
                 "Did you mean 'overshoot'?"},
                {R"({"jumps":[],"rules":{"three_in_a_row":"back"}})", "'three_in_a_row'"},
                {R"({"ladders":[[3,22]],"serpents":[[17,4]]})", "'serpents'"},
                {"jumps:\n  3: 22\nexact_finish: no\n", "line 3: the key 'exact_finish'"},
                {"dice_faces: 4\n3,22\n", "line 1: 'dice_faces: 4' may be a rule"},
                {"faces: 4\n0 0\n0 1\n", "line 1: 'faces: 4' may be a rule"},
                {"jumps = {3: 22}\nDICE_SIDES = 4\n", "line 2: 'DICE_SIDES' may be a rule"},
                {"jumps = {3: 22, 9: 2}\ndraw_snake(17, 4)\n",
                 "line 2: 'draw_snake(17, 4)' may hold a jump"},
                {"id,from,to\n#1,3,22\n2,5,8\n", "line 2: '#1,3,22' is a comment"},
                {"ladders = {3: 22}\nswitch (p) {\ncase 17: return 4;\n}", "line 3: 'case 17"},
                {"3,22\n#5,8\n", "line 2: '#5,8' is a comment"},
                {"3,22,was 5 to 8\n", "line 1: 'was 5 to 8' was taken for a remark"}});
  EXPECT_EQ(
      read_boards(R"({"squares":9,"jumps":[],"answers":{"paths":"1"},"players":2,"source":"x"})")
          .notes,
      "");
}

TEST(Kinds, EveryRuleIsAKey) {
  const Board board(30, four_jumps,
                    rules_from(RuleTexts{{"enter", "1,6"}, {"again", "6"}, {"overshoot", "win"}}));
  expect_boards(
      {board},
      {R"({"jumps":[[3,22],[5,8],[17,4],[27,1]],"enter":[1,6],"again":6,"overshoot":"w\u0069n"})",
       ("jumps: [[3, 22], [5, 8], [17, 4], [27, 1]]\nrules:\n  enter: 1,6\n  again: [6]\n  "
        "overshoot: win\n"),
       "enter: 1,6\nagain: 6\novershoot: win\n3,22\n5,8\n17,4\n27,1\n",
       "from,to,enter,again,overshoot\n3,22,\"1,6\",6,win\n5,8\n17,4\n27,1\n",
       "enter = [1, 6]\nagain = 6\novershoot = 'win'\njumps = {3: 22, 5: 8, 17: 4, 27: 1}"},
      {.squares = 30});
}

TEST(Kinds, Csv) {
  expect_thirty(
      {"note,from,to\n\"a\n# b,\n\n\"\"9,12\"\"\",3,22\n\"#2\",5,8\nx # y,17,4\n5\" tall,27,1\n",
       "from,to,note\r3,22,\"a\r\n9,12\"\r5,8,\r17,4,\r27,1,\r",
       "from;to;note\n3;22;a, b, c, d\n5;8;\"e;\n9;12\"\n17;4;\n27;1;x|y|z\n",
       "3,22,a; b; c\n5,8,d; e\n17,4,\"f\n9,12\"\n27,1,g\th\n"});
  EXPECT_EQ(read_boards("game,from,to\nNA,3,22\nnone,5,8\nnull,,\n\"a\nb\",9,2\n\"a\nb\",8,2\n")
                .boards.size(),
            4);
  expect_refusals({{"from,to,note\n3,22,\"was\n5,8,old\n", "line 2: a quote is never closed"}});
}

TEST(Kinds, Yaml) {
  expect_own_thirty(
      {"```yaml\nsize:\u00A030\njumps:\n- from: 3\n  to: 22\n- [5, 8]\n- [17, 4]\n- [27, 1]\n```\n",
       "---\nsize: 30  # cells\nladders: {3: 22, 5: 8}\nsnakes:\n- [17, 4]\n- {head: 27, tail: "
       "1}\n",
       "game:\n  board:\n    rows: 5\n    cols: 6\n  jumps:\n    - type: ladder\n      start: 3\n  "
       "    end: 22\n    - 5: 8\n    - - 17\n      - 4\n    - '27 -> 1'\n",
       "about: |\n  9: 12\n  - from: 2\nsquares: &last 30\ngoal: *last\nladders:\n  from: [3, 5]\n "
       " to: [22, 8]\nsnakes:\n  \"17\": 4\n  27: 1\n"});
  expect_thirty(
      {"- from: 3\n  to: 22\n- from: 5\n  to: 8\n- from: 17\n  to: 4\n- from: 27\n  to: 1\n"});
  expect_boards(
      {Board(9, {{2, 6}}), Board(4, {{2, 4}})},
      {"squares: 9\njumps:\n  2: 6\n---\nboard:\n- [-1, -1]\n- [-1, 4]\n",
       "boards:\n  - squares: 9\n    jumps: [[2, 6]]\n  - {squares: 4, jumps: {2: 4}}\n"});
  expect_refusals({{"snakes:\n  - from: 17\n    to: 40\n", "line 2: a snake that goes up"},
                   {"snakes:\n  - from: 17\n   to: 4\n", "line 3: this is not valid YAML"},
                   {"easy:\n  jumps:\n    - from: 3\n      to: 22\nhard:\n  jumps: {17: 4}\n",
                    "'easy' and 'hard' could each be the board"}});
}

TEST(Code, ConstantsOfManyLanguages) {
  // NOLINTBEGIN(bugprone-suspicious-missing-comma): most of these programs take two lines.
  expect_thirty({
      "Map<Integer, Integer> ladders = Map.of(3, 22, 5, 8);\nvar snakes = new "
      "HashMap<>(Map.ofEntries(entry(17, 4), Map.entry(27, 1)));",
      "class B {\n  Map<Integer, Integer> snakes = new HashMap<>() {{ put(17, 4); put(27, 1); "
      "}};\n  int[][] ladders = new int[][] {{3, 22}, {5, 8}};\n}",
      "snakes = ImmutableMap.<Integer, Integer>builder().put(17, 4).put(27, "
      "1).build();\nladders.add(new Ladder(3, 22));\nladders.add(new Ladder(5, 8));",
      "void setUp() {\n  board.addSnake(17, 4);\n  board.addSnake(27, 1);\n  board.addLadder(3, "
      "22);\n  board.addLadder(5, 8);\n}",
      "Snake s1 = new Snake(17, 4);\nSnake s2 = new Snake(27, 1);\nLadder first(3, 22);\nLadder "
      "second{5, 8};",
      "pieces = [Snake(head=17, tail=4), Snake(27, 1, color='red'), Ladder(top=22, bottom=3), "
      "Ladder(5, 8)]",
      "m.put(3, 22);\nm.put(5, 8);\nm.put(17, 4);\nm.put(27, 1);",
      "int main() {\n  map<int, int> snake, ladder;\n  snake[17] = 4; snake[27] = 1;\n  "
      "ladder.insert({3, 22});\n  ladder.insert(make_pair(5, 8));\n}",
      "namespace G\n{\n  class B\n  {\n    var Snakes = new Dictionary<int, int>\n    {\n      { "
      "17, 4 }, { 27, 1 }\n    };\n    Dictionary<int, int> Ladders = new() { [3] = 22, [5] = 8 "
      "};\n  }\n}",
      "func main() {\n\tsnakes := map[int]int{17: 4, 27: 1}\n\tladders := []Ladder{{Start: 3, End: "
      "22}, {5, 8}}\n}",
      "const SNAKES: [(u8, u8); 2] = [(17, 4), (27u8, 1)];\nlet ladders: HashMap<_, _> = [(3, 22), "
      "(5, 8)].into_iter().collect();",
      "val snakes = mapOf(17 to 4, 27 to 1)\nval ladders = Map(3 -> 22, 5 -> 8)",
      "const snakes = new Map([[17, 4], [27, 1]]);\nexport default { ladders: Object.freeze({ '3': "
      "22, 5: 8 } as const), roll() { return 6; } };",
      "<html><script>\nlet snakes = [{start: 17, end: 4}, {start: 27, end: 1}], ladders = {3: 22, "
      "5: 8};\n</script></html>",
      "$snakes = array(17 => 4, 27 => 1);\n@ladders = { 3 => 22, 5 => 8 }.freeze",
      "-- old = {[9] = 2, [11] = 3}\nlocal jumps = {[3] = 22, [5] = 8, [17] = 4, [27] = 1}",
      "ladder_from <- c(3L, 5L); ladder_to <- c(22, 8)\nsnakes <- matrix(c(17, 4, 27, 1), ncol = "
      "2, byrow = TRUE)",
      "ladders <- cbind(c(3, 5), c(22, 8))\nsnakes <- c(`17` = 4, \"27\" = 1)",
      "starts = [3, 5, 17, 27]\nends = np.array([22, 8, 4, 1], dtype=int)",
      "int snakeHeads[] = {17, 27}, snakeTails[] = {4, 1};\nint ladderTop[2] = {22, 8}, "
      "ladderBottom[2] = {3, 5};",
      "% [9 2; 11 3]\nladders = [3, 22   % the long one\n 5 8];\nsnakes = [17 4; ...\n 27 1];",
      "jumps = [3 5 17 27; 22 8 4 1];",
      "from = [3 5 17 27];\nto = [22 8 4 1]';",
      "(def ladders {3 22, 5 8})\n(def snakes {17 4 27 1})",
      "b.addSnake(new Snake(17, 4))\nb.addSnake(27, 1)\n' b.addSnake(29, 2)\nb.addLadder(3, 22); "
      "b.addLadder(5, 8)",
      "ladders = {3: 22, 5: 8}\nsnakes = {17: 4, 27: 1}\nsnake_pos = [(25, 20)]\nstart = 10\ndef "
      "test():\n  s = Snake(9, 2)",
      "const snakes = [[17, 4], [27, 1]].map(([a, b]) => new Snake(a, b));\nladders = {\n  3: 22\n "
      " 5: 8\n}",
      "int[][] ladders = {{3, 5, 5}, {22, 8, 8}};\nsnake.df <- data.frame(start = c(17, 27), end = "
      "c(4, 1))",
      "board = {3: 22, 5: 8, 17: 4, 27: 1}\ngrid = [[1, 2, 3], [6, 5, 4]]\nstart = (0, 0)\ndie = "
      "[1, 2, 3]",
      "jumps = dict(zip([3, 5], [22, 8]))\njumps[17] = 4\njumps.update({27: 1})",
      "def get_snakes():\n    return {17: 4, 27: 1}\n\ndef get_ladders():\n    return {3: 22, 5: "
      "8}\n",
      "game = Game(2, {17: 4, 27: 1}, {3: 22, 5: 8})",
      "play(players=2, snakes=[(17, 4), (27, 1)], ladders=[(3, 22), (5, 8)])",
      "snakes, ladders = {17: 4, 27: 1}, {3: 22, 5: 8}",
  });
  // NOLINTEND(bugprone-suspicious-missing-comma)
}

TEST(Code, TheRestOfAProgramIsIgnored) {
  expect_own_thirty({R"py(#!/usr/bin/env python3
"""Goes from start to end.

snakes = {9: 2}
"""
from random import randint

class Jump:
    def __init__(self, start, end, size=100):
        self.start, self.end = start, end

LAST_SQUARE = 30
SNAKE_COLORS = [(255, 0, 0), (0, 128, 0)]
STEPS = [(0, 1), (1, 0), (-1, 0)]
SPECIAL = {3: 22, 5: 8, 17: 4, 27: 1}  # not {2: 9}

def play(n=2):
    tokens = [0, 0]
    snakes_met = {1: 0, 2: 0}
    snakes_met[1] += 1
    transitions[0][1] = 1
    seen = [[0, 0, 0], [0, 0, 0]]
    start = 0
    while max(tokens) < 30:
        die = randint(1, 6)
        row, text = (tokens[0] // 6), "it's {4: 14}"
        start = 1
        tokens[0] = SPECIAL.get(tokens[0] + die, 0)
)py",
                     R"java(/* Copyright 2019, 2020 */
package game;
import java.util.*;

public class Board {
    private static final int ROWS = 5, COLUMNS = 6;
    private final Map<Integer, Integer> snakes = new HashMap<>();
    private final Map<Integer, Integer> ladders = new HashMap<>();
    int[] position = {0, 0};

    Board() {
        snakes.put(17, 4);
        snakes.put(27, 1);
        // snakes.put(29, 2);
        ladders.put(3, 22);
        ladders.put(5, 8);
    }

    int move(int player) {
        int size = 12;
        for (int n = 0; n < 2; n++) position[n] = position[n] % 30;
        if (snakes.containsKey(position[0])) System.out.println("Snake! [" + 1);
        return snakes.size() > 0 ? snakes.get(17) : 0;
    }
}
)java"});
}

TEST(Code, TheSizeOfSomethingElseIsNotTheBoards) {
  const std::string code = "jumps = {3: 22, 5: 8, 17: 4, 27: 1}\n";
  expect_boards(
      {Board(100, four_jumps)},
      {code + "function die() { const size = 40; draw(size); }", code + "font = {'size': 32}",
       code + "make(rows=20, cols=5)", code + "n <- 1000\nreplicate(n, play())"});
  expect_thirty({code + "size = 72\nfont(size)"});
}

TEST(Code, TwoThingsThatCouldEachBeTheBoardAreNamed) {
  expect_refusals(
      {{"EASY = {3: 22, 17: 4}\nHARD = {5: 8, 27: 1}\n",
        "lines 1 and 2: 'EASY' and 'HARD' could each be"},
       {"jumps = {3: 22, 17: 4}\nold_jumps = {5: 8, 27: 1}\n", "'jumps' and 'old_jumps'"},
       {"snakes = {17: 4}\nladders = {3: 22}\nmore_snakes = {27: 1}\n",
        "'snakes' and 'more_snakes'"},
       {"ladders = {3: 22}\nserpents = {17: 4, 27: 1}\n", "'ladders' and 'serpents'"},
       {"snakes = {17: 4}\nladders = {3: 22}\nif hard:\n    snakes[27] = 1\n",
        "added in two places"},
       {"void a() { snakes.put(17, 4); }\nvoid b() { snakes.put(27, 1); }\n",
        "added in two places"}});
  expect_boards({Board(100, {{3, 22}, {17, 4}}), Board(100, {{5, 8}, {27, 1}})},
                {"easy_ladders = {3: 22}\nhard_ladders = {5: 8}\neasy_snakes = {17: "
                 "4}\nhard_snakes = {27: 1}\n",
                 "board1 = {3: 22, 17: 4}\nboard2 = {5: 8, 27: 1}\n"});
}

TEST(Code, ASeriesOfBoardsStaysOne) {
  expect_boards({Board(100, {}), Board(100, {{17, 4}})},
                {"Input:\n{\"squares\":100,\"jumps\":[]}\n{\"squares\":100,\"jumps\":[[17,4]]}\n",
                 "snakes = {}\nsnakes = {17: 4}\n"});
}

TEST(Code, NothingIsRun) {
  expect_refusals({{"snakes = {17: 4, 27: LOW}\n", "'LOW' is not a whole number"},
                   {"snakes = {17: 17 - 5}\n", "is not a whole number"},
                   {"snakes = {17: 4} | {27: 1}\n", "code"},
                   {"snakes = {17: 4}\ndel snakes[17]\n", "line 2: code"},
                   {"snakes = shifted({17: 4, 27: 1})\n", "line 1: code"},
                   {"ladders = {3: 22}\nsnakes = random_snakes(5, 100)\n", "line 2: code"},
                   {"jump = [-1] * 30\njump[2] = 21\n", "code"},
                   {"board = [[-1, -1], [-1, 3]][::-1]\n", "code"},
                   {"n <- c(\nfrom = (19 a", "no board"},
                   {"T = 1:100; T(4) = 14; T(17) = 7;\n", "no board"},
                   {"board <- c(1:100)\nboard[c(4, 17)] <- c(14, 7)\n", "is not run"},
                   {"snake_lengths = {17: 10, 38: 18}\n", "may hold distances"},
                   {"scores = [0, 0, 0, 0]\nplay(scores)\n", "holds no board"},
                   {"snakes = {17: 4,\n27: 1\n", "line 1: the board is cut short"},
                   {"ladders = {3: 22}\nSnakes:\n17 -> 4\n", "line 3: this is no part"}});
}

}  // namespace
}  // namespace ladders::test
