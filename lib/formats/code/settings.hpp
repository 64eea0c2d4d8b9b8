// A program's other constants, which may be a board's size and rules.
#pragma once

#include "formats/code/statements.hpp"
#include "formats/meaning/draft.hpp"

namespace ladders::code {

struct Setting {
  enum class Standing : std::uint8_t {
    firm,       // A constant, a field, or an argument of the board's own constructor.
    statement,  // Firm if it is indented no further than the board.
    member,     // Firm if it is in the board's own brackets.
    weak,
  };

  std::string_view name;
  Role role;
  std::string_view text;
  std::size_t token;
  Standing standing = Standing::weak;
  std::size_t brackets = 0;
};

// These add what they find.
struct Settings : std::vector<Setting> {
  // `name = constant`, with `mark` between them.
  void add_assigned(const Tokens& tokens, const Name& name, std::size_t variable, std::size_t mark,
                    Span value, const Around& around);
  // `new Board(30)`, `Board(6, 8)`.
  void add_arguments(const Tokens& tokens, std::size_t opener);
  // "It has 30 squares", or one number before all the jumps.
  void add_spoken(const Tokens& tokens, Span statement, bool is_before_jumps);
};

}  // namespace ladders::code
