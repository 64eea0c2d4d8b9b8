// Boards and rules to and from arrays and text.
#include <gmock/gmock.h>

#include "ladders/batch.hpp"
#include "ladders/io.hpp"

namespace ladders::test {
namespace {

Boards one_small_board() { return Boards(std::vector{Board(6, {{2, 5}, {4, 1}}, {}, 3)}); }

TEST(BoardArrays, HoldEachLayoutAndComeBack) {
  const std::pair<const char*, std::vector<std::int64_t>> layouts[] = {
      {"flat", {-1, 4, -1, 0, -1, -1}},
      {"matrix", {-1, -1, 1, -1, 5, -1}},
      {"offsets", {0, 0, -3, 0, 3, 0}}};
  for (const auto& [name, numbers] : layouts) {
    const BoardArray array = to_array(one_small_board(), array_layout(name));
    EXPECT_THAT(std::vector(array.numbers.begin(), array.numbers.end()),
                testing::ElementsAreArray(numbers));
    Boards boards;
    add_array(boards, array.numbers, array.shape);
    add_array(boards, numbers, array.shape);
    EXPECT_EQ(boards[0].jumps(), one_small_board()[0].jumps());
    EXPECT_EQ(boards[1], boards[0]);
  }
}

TEST(BoardArrays, MustFitTheirShape) {
  const std::vector<std::int32_t> numbers(6, -1);
  Boards boards;
  EXPECT_THROW(add_array(boards, numbers, {ArrayLayout::flat, 4}), InputError);
  EXPECT_THROW(add_array(boards, numbers, {ArrayLayout::flat, 0}), InputError);
  EXPECT_THROW(add_array(boards, numbers, {ArrayLayout::matrix, 6, 0}), InputError);
  EXPECT_THROW(add_array(boards, numbers, {ArrayLayout::matrix, 6, 4}), InputError);
}

TEST(BoardLabels, OutlastAChangeOfRules) {
  Boards boards = generate({.squares = 36}, 0, 3);
  boards.set_labels({{1, 7, "caf\xe9", "tag"}});
  const Boards changed = with_rules(boards, {{"die", "4"}});
  EXPECT_EQ(changed[2], Board(36, boards[2].jumps(), {.die = Die::fair(4)}));
  EXPECT_THAT(changed.labels(), testing::ElementsAre(testing::FieldsAre(1, 7, "café", "tag")));
  EXPECT_THROW(boards.set_labels({{2}, {1}}), InputError);
  EXPECT_THROW(boards.set_labels({{3}, {4}}), InputError);
}

TEST(RuleTexts, GiveTheRulesBack) {
  const Rules rules = {.die = Die::weighted("1,2"), .start = 0, .enter = {2}};
  std::map<std::string, std::string> texts;
  for (const auto& [name, text] : rule_texts(rules)) texts.emplace(name, text);
  EXPECT_EQ(texts.at("overshoot"), "stay");
  EXPECT_EQ(with_rules(Rules(), texts), rules);
}

TEST(ExpandRecipes, LeavesOutAnImpossibleCellWithANote) {
  std::vector<std::string> notes;
  const std::vector<RecipeRange> ranges =
      expand_recipes({{"size", "2,5"}, {"ladders", "3"}, {"skip", "4"}, {"count", "1k"}},
                     {.note = [&](const std::string& note) { notes.push_back(note); }});
  ASSERT_EQ(ranges.size(), 1);
  EXPECT_THAT(ranges[0], testing::FieldsAre(testing::Field(&Recipe::squares, 25), 4, 1000));
  EXPECT_THAT(notes, testing::ElementsAre(testing::StartsWith("skipping cell 0")));
}

TEST(ToSvg, DrawsABoardOfAFitSize) {
  EXPECT_THAT(to_svg(Board(30, {{27, 5}}), "mine"), testing::HasSubstr("id=\"mine"));
  EXPECT_THROW(to_svg(Board(10'001, {})), InputError);
}

}  // namespace
}  // namespace ladders::test
