#include "formats/syntax/text_error.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "formats/syntax/numerals.hpp"
#include "ladders/board.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders {

std::string quoted_text(std::string_view text) { return fmt::format("'{}'", excerpt(text, 60)); }

std::int64_t number_in(std::string_view text) {
  const std::optional<std::int64_t> number = whole_number(text);
  if (!number && text.find("//") != npos && is_digit(text.front())) {
    throw TextError(text.data(),
                    quoted_text(text) +
                        " is not a whole number if // divides; if it starts a comment, remove "
                        "that, or name the file as its language does, such as game.c");
  }
  if (!number && unwrapped(text).empty())
    throw TextError(text.data(), "a number is missing; fill it in");
  if (!number) {
    const bool may_be_code = is_letter(text.front()) || text.find_first_of("(*+ ") != npos;
    throw TextError(text.data(), quoted_text(text) + " is not a whole number" +
                                     (may_be_code ? ", and no name or sum is worked out" : "") +
                                     "; correct it");
  }
  if (std::abs(*number) > max_squares) {
    throw TextError(text.data(), fmt::format("{} is past the limit of {} squares",
                                             quoted_text(text), with_commas(max_squares)));
  }
  return *number;
}

void reject_places(const char* place) {
  throw TextError(place,
                  "the ends of this jump may be rows and columns, and code is not run to number "
                  "them; give the two squares, as in snakes = {17: 7}");
}

void check_cell_count(std::size_t cells, const char* place) {
  if (cells <= max_squares) return;
  throw TextError(
      place, fmt::format("this board is past the limit of {} squares", with_commas(max_squares)));
}

void check_length(std::string_view text, std::size_t limit, std::string_view notation) {
  if (text.size() <= limit) return;
  throw TextError(text.data(), fmt::format("this is past the limit of {} MiB for {}; write it as "
                                           "CSV, or as JSON with a board a line",
                                           limit >> 20, notation));
}

}  // namespace ladders
