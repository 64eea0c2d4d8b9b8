#include "formats/layouts/counted_lists.hpp"

#include "formats/meaning/typed_lines.hpp"

namespace ladders {
namespace {

// "3", "3 snakes" or "Snakes: 3".
std::optional<std::int64_t> count_in(const TableLine& line) {
  if (numbers_in(line.text()) != 1 || !has_word_among(line.text(), "ladders snakes chutes players"))
    return line.lone_number();
  const std::vector<std::string> words = words_of(line.text());
  return whole_number(is_digit(words.front().front()) ? words.front() : words.back());
}

}  // namespace

bool CountedLists::Part::add_pairs(const TableLine& line) {
  std::vector<std::int64_t> ends;
  WrittenJumps jumps;
  for (const std::string_view cell : jumps.read(line) ? jumps.ends : line.cells()) {
    if (!cell.empty()) ends.push_back(whole_number(cell).value_or(0));
  }
  const auto is_square = [](std::int64_t end) { return end >= 1 && end <= max_squares; };
  if (ends.size() % 2 != 0 || names > 0 || !std::ranges::all_of(ends, is_square)) return false;
  has_long_lines = has_long_lines || ends.size() > 2;
  for (std::size_t i = 0; i < ends.size(); i += 2)
    list.add_jump(ends[i], ends[i + 1], JumpKind::any, line.place());
  return list.doubts.empty();
}

bool CountedLists::take(const TableLine& line) {
  constexpr std::size_t most_parts = 5;  // The size, two lists, the players and the dice.
  if (const std::optional<std::int64_t> count = count_in(line)) {
    if (*count < 0 || *count > max_squares || parts_.size() == most_parts) return false;
    parts_.push_back({*count, line.place()});
    return true;
  }
  const char first = line.cell(line.first_filled()).front();
  if (numbers_in(line.text()) >= 2 || !(is_letter(first) || (first & 0x80) != 0))
    return !parts_.empty() && parts_.back().add_pairs(line);
  if (read_setting_line(line.text(), board)) return true;
  if (parts_.empty()) {
    account_for_title(line.text(), board);
  } else if (meaning_of(line.text()).role != Role::jumps) {
    ++parts_.back().names;
    if (whole_number(line.cell(line.end_of_filled() - 1)) > 1) {
      board.note(line.place(),
                 quoted_text(line.text()) + " was taken for a player, whose square was ignored");
    }
  }
  return true;
}

void CountedLists::add(const TableLine& line) {
  try {
    if (stray == nullptr && line.has_content() && !take(line)) stray = line.place();
  } catch (const TextError&) {
    stray = line.place();  // A bad setting, which any other reading tells of.
  }
}

bool CountedLists::may_go_on() const {
  return stray == nullptr && !parts_.empty() &&
         parts_.back().count >= std::ssize(parts_.back().list.jumps);
}

int CountedLists::close(const ReadContext& context) {
  if (parts_.empty()) return 0;
  auto part = parts_.begin();
  const Part* size =
      part->count > 0 && part->list.jumps.empty() && part->names == 0 ? &*part++ : nullptr;
  const auto first = part;
  for (; part != parts_.end() && part - first < 2 && part->count == std::ssize(part->list.jumps);
       ++part)
    board.absorb(part->list);
  const int lists = static_cast<int>(part - first);
  const auto could_be_size = [highest = board.highest_square()](std::int64_t number) {
    return number >= highest || is_side(number, highest);
  };
  const auto is_mixed = [](const Part& one) {
    return one.count > 0 && one.list.direction() == JumpKind::any;
  };
  if (board.jumps.empty() || (size != nullptr && !could_be_size(size->count))) return 0;
  if (lists == 2 && (std::any_of(first, part, is_mixed) ||
                     first[0].list.direction() == first[1].list.direction()))
    return 0;
  // One count may be the size, unless an option gives another.
  const bool is_size = size == nullptr && could_be_size(first->count) &&
                       (context.squares.value_or(first->count) == first->count ||
                        context.squares == first->count * first->count);
  if (lists == 1 && (first->has_long_lines || is_size)) return 0;
  if (size != nullptr) board.claim_size(Role::size, "the first number", size->count, size->place);
  for (; part != parts_.end(); ++part) {
    // After one list, a count with nothing below it is a file that was cut short.
    if (!part->list.jumps.empty() || (part->names == 0 ? lists < 2 : part->names != part->count))
      stray = part->place;
    if (part->names > 0) continue;
    board.note(part->place,
               "the number after the lists was passed over; options set the size and the rules");
  }
  return lists;
}

}  // namespace ladders
