#include "formats/layouts/canonical_line.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstring>
#include <span>
#include <utility>

#include "formats/meaning/literal_board.hpp"

namespace ladders {
namespace {

// It never takes the brace that ends the text, which so stops it in time.
class LineScanner {
 public:
  explicit LineScanner(std::string_view object) : next_(&object[1]), last_(&object.back()) {}

  const char* next() const { return next_; }
  bool has_doubts() const { return has_doubts_; }  // A jump to 0 or to itself.

  bool take(char byte) {
    if (*next_ != byte) return false;
    ++next_;
    return true;
  }
  bool take(std::string_view word) {
    if (last_ - next_ < std::ssize(word) || std::memcmp(next_, word.data(), word.size()) != 0)
      return false;
    next_ += word.size();
    return true;
  }
  bool take_mark(char mark) {
    if (!take(mark)) return false;
    take(' ');
    return true;
  }

  // Up to `most_digits`, so that it cannot overflow.
  template <class Whole>
  bool take_number(Whole& number, int most_digits) {
    const auto digit = [&](int i) { return static_cast<unsigned char>(next_[i]) - unsigned{'0'}; };
    if ((number = digit(0)) > 9) return false;
    int length = 1;
    while (length < most_digits && digit(length) <= 9) number = 10 * number + digit(length++);
    next_ += length;
    return true;
  }
  bool take_square(Square& square) { return take_number(square, 8); }

  bool take_key(std::string_view name) {
    const char* const start = next_;
    if (is_quote() && take(*start) && take(name) && take(*start) && take_mark(':')) return true;
    next_ = start;
    return false;
  }

  // Of plain ASCII with no escape.
  bool take_label(std::string& label) {
    if (!is_quote() || !label.empty()) return false;
    const char quote = *next_++;
    const char* const start = next_;
    while (*next_ >= ' ' && *next_ != quote && *next_ != '\\' && *next_ != '}') ++next_;
    label.assign(start, next_);
    return take(quote) && label != "null";
  }

  bool take_pairs(std::vector<Jump>& jumps) {
    if (!take('[')) return false;
    if (take(']')) return true;
    return *next_ == '(' ? take_items<'(', ')'>(jumps) : take_items<'[', ']'>(jumps);
  }
  // Pairs or a map, all of one kind.
  bool take_kind(JumpKind kind, std::vector<Jump>& jumps) {
    const std::size_t first = jumps.size();
    if (!(take('{') ? take_map(jumps) : take_pairs(jumps))) return false;
    return std::ranges::all_of(std::span(jumps).subspan(first), [&](const Jump& jump) {
      return jump.to != 0 && (kind == JumpKind::ladder ? jump.to > jump.from : jump.to < jump.from);
    });
  }

 private:
  // "[12,34],", which most pairs of a corpus look like, in one step.
  bool take_usual_pair(Jump& jump) {
    using Bytes = std::array<char, 8>;
    const auto word = [](Bytes bytes) { return std::bit_cast<std::uint64_t>(bytes); };
    if (last_ - next_ < 8) return false;
    std::uint64_t left = 0;
    std::memcpy(&left, next_, 8);
    // A digit leaves 0 to 9, which 6 more keeps within four bits. A mark leaves 0.
    left ^= word({'[', '0', '0', ',', '0', '0', ']', ','});
    left |= left + word({0, 6, 6, 0, 6, 6});
    if ((left & ~word({0, 15, 15, 0, 15, 15})) != 0) return false;
    const auto number = [](const char* two) {
      return static_cast<Square>(10 * two[0] + two[1] - 11 * '0');
    };
    jump = {number(next_ + 1), number(next_ + 4)};
    next_ += 8;
    return true;
  }

  template <char opener, char closer>
  bool take_items(std::vector<Jump>& jumps) {
    const auto add = [&](Jump jump) {
      if (jump.to == 0 || jump.to == jump.from) [[unlikely]]
        has_doubts_ = true;
      jumps.push_back(jump);
    };
    do {
      Jump jump{};
      while (take_usual_pair(jump)) add(jump);
      if (!take(opener) || !take_square(jump.from) || !take_mark(',') || !take_square(jump.to) ||
          !take(closer))
        return false;
      add(jump);
    } while (take_mark(','));
    return take(']');
  }

  bool take_map(std::vector<Jump>& jumps) {
    do {
      Jump& jump = jumps.emplace_back();
      const bool is_quoted = take('"');
      if (!take_square(jump.from) || (is_quoted && !take('"')) || !take_mark(':') ||
          !take_square(jump.to))
        return false;
    } while (take_mark(','));
    return next_ != last_ && take('}');
  }

  bool is_quote() const { return *next_ == '"' || *next_ == '\''; }

  const char* next_;
  const char* last_;
  bool has_doubts_ = false;
};

// A jump to 0 or to itself may mean an empty square, which the draft decides.
[[gnu::noinline]] void add_again(Draft& draft, const char* place) {
  for (const Jump& jump : std::exchange(draft.jumps, {}))
    draft.add_jump(jump.from, jump.to, JumpKind::any, place);
}

// `rest` starts with the comma before them.
[[gnu::noinline]] bool read_other_keys(std::string_view rest, Draft& draft) {
  thread_local LiteralBuilder keys;
  try {
    if (!parse_json_literal(rest, keys) || !read_details(keys.store.front(), draft)) return false;
    if (!draft.claims.empty()) {
      draft.claim_size(Role::squares, "squares", std::exchange(draft.squares, {}).value_or(0),
                       rest.data());
    }
    return true;
  } catch (const TextError&) {
    return false;
  }
}

}  // namespace

[[gnu::flatten]] bool read_canonical_line(std::string_view line, Draft& draft) {
  if (line.ends_with('\n')) line.remove_suffix(1);
  if (!line.starts_with('{') || !line.ends_with('}')) return false;
  LineScanner scanner(line);
  const char* end = line.data();  // Of the members so far.
  bool has_jumps = false;
  for (bool goes_on = true; goes_on; goes_on = scanner.take_mark(',')) {
    if (Square squares = 0; !draft.squares && scanner.take_key("squares")) {
      if (!scanner.take_square(squares)) return false;
      draft.squares = squares;
    } else if (scanner.take_key("jumps")) {
      has_jumps = true;
      if (!scanner.take_pairs(draft.jumps)) return false;
    } else if (scanner.take_key("index")) {
      if (!scanner.take_number(draft.label.index.emplace(), 19)) return false;
    } else if (const bool is_up = scanner.take_key("ladders");
               is_up || scanner.take_key("snakes")) {
      has_jumps = true;
      if (!scanner.take_kind(is_up ? JumpKind::ladder : JumpKind::snake, draft.jumps)) return false;
    } else if (const bool is_name = scanner.take_key("name"); is_name || scanner.take_key("tag")) {
      if (!scanner.take_label(is_name ? draft.label.name : draft.label.tag)) return false;
    } else {
      break;
    }
    end = scanner.next();
  }
  if (!has_jumps || !draft.squares) return false;
  if (scanner.has_doubts()) add_again(draft, line.data());
  line.remove_prefix(end - line.data());
  return line.size() == 1 || (line.starts_with(',') && read_other_keys(line, draft));
}

Square canonical_squares(std::string_view line) {
  constexpr std::string_view first_key = "{\"squares\":";
  Square squares = 0;
  if (line.size() <= first_key.size() ||
      !std::equal(first_key.begin(), first_key.end(), line.begin()))
    return 0;
  const char* const digits = &line[first_key.size()];
  std::from_chars(digits + (*digits == ' ' ? 1 : 0), line.data() + line.size(), squares);
  return squares;
}

}  // namespace ladders
