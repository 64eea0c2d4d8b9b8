// One way to read a file: cut it into boards in order, and parse each on any thread.
#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "formats/input/text_input.hpp"
#include "formats/meaning/draft.hpp"

namespace ladders {

struct BoardText {
  std::string_view text;  // Empty after the last board.
  std::uint64_t line = 0;
  std::size_t part = 0;  // For the reading's own use.
};

class Reading {
 public:
  virtual ~Reading() = default;
  // Takes one board's text from the input. The lengths of these texts decide where blocks end,
  // which stored runs depend on.
  virtual BoardText cut(TextInput& input) = 0;
  // Fills an empty draft, or throws TextError. It uses nothing that a later cut() changes.
  virtual void parse(const BoardText& board, const ReadContext& context, Draft& draft) const = 0;
  // Text that it keeps. Places lie there, in the board's text or in the input's window.
  virtual BoardText held() const { return {}; }

 protected:
  static BoardText take(TextInput& input, std::size_t length) {
    const std::uint64_t line = input.line_number();
    return {input.take(length), line};
  }
};

using ReadingPointer = std::unique_ptr<Reading>;

// The lines that detection goes by. They stay valid until the input reads further.
struct Head {
  std::string_view text;
  bool is_whole;  // Nothing follows.
};
inline constexpr std::size_t head_bytes = 1 << 18;
inline constexpr std::size_t longest_head = std::size_t{16} << 20;
Head head_of(const Text& input, std::size_t bytes = head_bytes);
// Shows ever longer heads, for as long as what follows could change their meaning. False if that is
// still so at the longest.
bool settle(TextInput& input, const std::function<bool(const Head&)>& is_undecided);

}  // namespace ladders
