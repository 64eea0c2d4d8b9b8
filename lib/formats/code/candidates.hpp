// Which of the things that a program holds are its boards, and what the rest of it says of them.
#pragma once

#include <string>
#include <vector>

#include "formats/code/findings.hpp"
#include "formats/meaning/draft.hpp"

namespace ladders::code {

// A variable with all that is added to it, or two lists of ends.
struct Candidate {
  // The highest that a program has is its board.
  enum class Rank : std::uint8_t { none, numbers, shaped, named_board, named_jumps };

  std::vector<const Part*> parts;
  Rank rank = Rank::none;
  bool is_whole = false;          // A grid or an object, which nothing else completes.
  JumpKind kind = JumpKind::any;  // By its name, or else by its jumps.
  std::vector<Jump> jumps = {};   // Empty if it is whole, or has a fault.

  const Part& first() const { return *parts.front(); }
  std::string label() const;  // For a message.
  // Throws TextError.
  void read(const ReadContext& context, Draft& draft) const;
};

// Throws TextError.
std::vector<Candidate> candidates_of(const Findings& found, const Tokens& tokens,
                                     const ReadContext& context);

using Choice = std::vector<const Candidate*>;  // One board.
// None if nothing could be a board. Throws TextError if two things could each be it.
std::vector<Choice> choose_boards(const std::vector<Candidate>& candidates, const Findings& found,
                                  const ReadContext& context);

// Throws TextError at a statement that may change the parts, or may decide which of them count.
void check_uses(const std::vector<const Part*>& chosen, const Tokens& tokens);

// Where a board stands in its program.
struct Site {
  Span tokens;  // The settings among these are its own. Earlier ones may still hint at its size.
  const Part* first;
  Square highest;  // That its jumps reach; 0 for a grid.
  Span boards;     // From the first to the end of their list, if they have one. The rest is shared.
};
// Takes the sizes and rules that are the board's, and notes those that may be. Throws TextError.
void read_settings(const Findings& found, const Tokens& tokens, const Site& site,
                   const ReadContext& context, Draft& draft);

[[noreturn]] void reject_code(const char* place);

}  // namespace ladders::code
