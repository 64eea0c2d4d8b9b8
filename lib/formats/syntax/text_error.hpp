// A fault in a board's text. The reader adds the file, the lines and the text itself.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "ladders/error.hpp"

namespace ladders {

class TextError : public InputError {
 public:
  TextError(const char* where, const std::string& cause, const char* earlier = nullptr)
      : InputError(cause), place(where), earlier_place(earlier) {}

  const char* place;          // Null for a fault of the whole board or file.
  const char* earlier_place;  // Of what it clashes with.
};

// The text may be sound, in a layout that is not read. Then `--from pairs` may help.
class UnknownLayout : public TextError {
 public:
  using TextError::TextError;
};

// A short piece of a user's text in quotes, fit for a message.
std::string quoted_text(std::string_view text);
// Throws TextError unless the text is a whole number that could count squares.
std::int64_t number_in(std::string_view text);
// For the end of a jump that is two numbers: `Cell(1, 3)`.
[[noreturn]] void reject_places(const char* place);
// Throws TextError for more cells than a board can have.
void check_cell_count(std::size_t cells, const char* place);
// Throws TextError for a text that is longer than its notation, such as "YAML", allows.
void check_length(std::string_view text, std::size_t limit, std::string_view notation);

}  // namespace ladders
