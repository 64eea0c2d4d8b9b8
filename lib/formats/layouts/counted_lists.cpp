// Two lists, in either order. The size may come first, and the players' names last.
#include "formats/layouts/layouts.hpp"
#include "formats/meaning/typed_lines.hpp"

namespace ladders {
namespace {

// A line of one number, and the lines up to the next such.
struct Counted {
  std::int64_t count;
  const char* place;
  Draft list = {};
  std::int64_t names = 0;
  bool has_long_lines = false;

  bool adds_up() const { return count == std::ssize(list.jumps); }
};

// "3", "3 snakes" or "Snakes: 3".
std::optional<std::int64_t> count_in(const TableLine& line) {
  if (numbers_in(line.text()) != 1 || !has_word_among(line.text(), "ladders snakes chutes players"))
    return line.lone_number();
  const std::vector<std::string> words = words_of(line.text());
  return whole_number(is_digit(words.front().front()) ? words.front() : words.back());
}

bool add_pairs(const TableLine& line, Counted& counted) {
  std::vector<std::int64_t> ends;
  WrittenJumps jumps;
  for (const std::string_view cell : jumps.read(line) ? jumps.ends : line.cells()) {
    if (!cell.empty()) ends.push_back(whole_number(cell).value_or(0));
  }
  const auto is_square = [](std::int64_t end) { return end >= 1 && end <= max_squares; };
  if (ends.size() % 2 != 0 || counted.names > 0 || !std::ranges::all_of(ends, is_square))
    return false;
  counted.has_long_lines = counted.has_long_lines || ends.size() > 2;
  for (std::size_t i = 0; i < ends.size(); i += 2) {
    if (ends[i] == ends[i + 1]) return false;
    counted.list.add_jump(ends[i], ends[i + 1], JumpKind::any, line.place());
  }
  return true;
}

// Returns the first line that has no place in this form, or null.
const char* gather(std::string_view text, std::vector<Counted>& parts, Draft& draft) {
  constexpr std::size_t most_parts = 5;  // The size, two lists, the players and the dice.
  for (const TableLine& line : Sheet(text)) {
    if (!line.has_content()) continue;
    const std::string_view first = line.cell(line.first_filled());
    const bool is_words =
        numbers_in(line.text()) < 2 && (is_letter(first.front()) || (first.front() & 0x80) != 0);
    if (const std::optional<std::int64_t> count = count_in(line)) {
      if (*count < 0 || *count > max_squares || parts.size() == most_parts) return line.place();
      parts.push_back({*count, line.place()});
    } else if (!is_words) {
      if (parts.empty() || !add_pairs(line, parts.back())) return line.place();
    } else if (parts.empty()) {
      if (!read_setting_line(line.text(), draft)) account_for_title(line.text(), draft);
    } else if (meaning_of(line.text()).role != Role::jumps &&
               !read_setting_line(line.text(), draft)) {
      ++parts.back().names;
      if (whole_number(line.cell(line.end_of_filled() - 1)) > 1) {
        draft.note(line.place(),
                   quoted_text(line.text()) + " was taken for a player, whose square was ignored");
      }
    }
  }
  return nullptr;
}

CountedLists read_counted_lists(std::string_view text, const ReadContext& context, Draft& draft) {
  std::vector<Counted> parts;
  const char* stray = gather(text, parts, draft);
  if (parts.empty()) return {};
  const CountedLists none{.may_go_on = stray == nullptr &&
                                       parts.back().count >= std::ssize(parts.back().list.jumps)};
  auto part = parts.begin();
  const Counted* size =
      part->count > 0 && part->list.jumps.empty() && part->names == 0 ? &*part++ : nullptr;
  const auto first = part;
  for (; part != parts.end() && part - first < 2 && part->adds_up(); ++part)
    draft.absorb(part->list);
  const int lists = static_cast<int>(part - first);
  const std::int64_t highest = draft.highest_square();
  const auto could_be_size = [&](std::int64_t number) {
    return number >= highest || is_side(number, highest);
  };
  if (draft.jumps.empty() || (size != nullptr && !could_be_size(size->count))) return none;
  if (lists == 2) {
    const Draft& one = first[0].list;
    const Draft& other = first[1].list;
    const auto is_mixed = [](const Draft& list) {
      return !list.jumps.empty() && list.direction() == JumpKind::any;
    };
    if (is_mixed(one) || is_mixed(other) || one.direction() == other.direction()) return none;
  } else if (first->has_long_lines || (size == nullptr && could_be_size(first->count) &&
                                       (!context.squares || context.squares == first->count ||
                                        context.squares == first->count * first->count))) {
    return none;
  }
  if (size != nullptr) draft.claim_size(Role::size, "the first number", size->count, size->place);
  for (; part != parts.end(); ++part) {
    // After one list, a count with nothing below it is a file that was cut short.
    if (!part->list.jumps.empty() || (part->names == 0 ? lists < 2 : part->names != part->count))
      stray = part->place;
    if (part->names > 0) continue;
    draft.note(part->place,
               "the number after the lists was passed over; options set the size and the rules");
  }
  return {lists, stray, none.may_go_on};
}

}  // namespace

CountedLists count_lists(std::string_view text, const ReadContext& context) {
  try {
    Draft unused;
    return read_counted_lists(text, context, unused);
  } catch (const TextError&) {
    return {};
  }
}

ReadingPointer open_counted_lists(TextInput& /*input*/, const ReadContext& /*context*/) {
  return open_one([](std::string_view text, const ReadContext& context, Draft& draft) {
    read_counted_lists(text, context, draft);
  });
}

}  // namespace ladders
