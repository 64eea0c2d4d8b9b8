// A board as a file gives it, before it is checked. Places are pointers into the file's text.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/batch.hpp"
#include "board/rule_settings.hpp"
#include "formats/meaning/vocabulary.hpp"
#include "formats/syntax/text_error.hpp"

namespace ladders {

// What the numbers of a list or a grid stand for.
enum class Shape : std::uint8_t { any, matrix, offsets, flat, edges };

// What a reading needs besides the text. Any thread may use it.
struct ReadContext {
  Shape shape = Shape::any;
  std::optional<Square> squares = {};
  RuleSettings rules = {};
  JumpKind kind = JumpKind::any;  // Of all the file's jumps, if its name tells.
  std::string file = {};
  // For what concerns no one board; the line is 0 for the whole file. Other notes go in a Draft.
  std::function<void(const std::string& text, std::uint64_t line)> note = [](const std::string&,
                                                                             std::uint64_t) {};
};

// A number that gives the board's size, or may: is_size(role), or Role::none for a mere chance.
struct SizeClaim {
  Role role;
  std::int64_t value;
  const char* place;
  std::string name;
};

// Past this many, notes would only hide each other.
inline constexpr std::size_t most_notes = 100;

// Every number that a reading meets ends here: as a jump, a claim or a rule, or in a note.
struct Draft {
  struct Note {
    const char* place;  // Null if it concerns the whole board.
    std::string text;
  };
  // A square with no destination, or with itself, 0 or -1. These are empty squares in a table that
  // lists every square, and faults or jumps anywhere else.
  struct Doubt {
    std::int64_t from;
    std::optional<std::int64_t> to;
    const char* place;
    bool may_be_empty = false;  // In any table: its jump may be in another column.
  };

  std::optional<std::int64_t> squares;         // Where the format leaves no doubt, as a grid does.
  std::optional<std::int64_t> listed_squares;  // Of a table that lists every square.
  std::vector<SizeClaim> claims;
  Square columns = 0;
  std::vector<Jump> jumps;
  std::vector<const char*> places;  // Of each jump, or else empty.
  std::vector<Doubt> doubts;
  std::optional<TextError> contradiction;  // It waits, since a later fault may explain it.
  std::optional<RuleSettings> rules;       // Most boards of a corpus set none.
  RuleTexts rule_texts;                    // The same, as they were written.
  BoardLabel label;
  std::vector<Note> notes;
  // Where jumps name their boards, they go to these, which come in the order of their first jumps.
  std::vector<Draft> boards;
  std::map<std::string, std::size_t> board_numbers;
  std::vector<std::string_view> dropped_keys;  // They hold nothing that a board has.
  std::vector<std::string_view> dotted;        // Squares such as "1.000": one, or a thousand.

  void clear();
  void note(const char* place, std::string text);
  Draft& board_named(const std::string& name);
  // These throw TextError.
  void add_jump(std::int64_t from, std::int64_t to, JumpKind kind, const char* place);
  void add_jump(std::string_view from, std::string_view to, JumpKind kind, const char* place);
  void check_point(std::string_view square);  // Remembers it if it is dotted.
  void claim_size(Role role, std::string_view name, std::int64_t value, const char* place);
  void set_rule(std::string_view name, std::string_view text, const char* place);
  // A size, which may be "6x8", or a rule; or nothing, if it is blank. False if the role is
  // neither.
  bool set(Role role, std::string_view name, std::string_view text);
  // After the last jump: settles the doubts, and throws the contradiction. A snake may end on
  // `lowest`.
  void close(Square lowest = 1);
  void absorb(const Draft& other);  // Both are closed.
  // Takes the size and the rules that stand above several boards, unless it has its own.
  void inherit(const Draft& above);
  void add_to(BoardBatch& batch, const ReadContext& context);

  bool has_size() const;
  Square highest_square() const;
  JumpKind direction() const;  // Of all the jumps; `any` if they differ, or there are none.
  Rules rules_under(const ReadContext& context) const;
};

// The file's own size, else `option`, else a likely one. Sets the draft's columns, and notes what
// was assumed or passed over. Throws TextError.
Square settle_size(Draft& draft, std::optional<Square> option);

// Whether jumps that reach `highest` show that `size` is the board's side.
bool is_side(std::int64_t size, std::int64_t highest);
// Whether a board whose jumps reach `highest` is likely to have this many squares.
bool is_likely_size(std::int64_t squares, std::int64_t highest);

}  // namespace ladders
