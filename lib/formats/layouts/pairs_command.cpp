// Jumps are written alike, so the text that most often stands between two numbers shows the pairs.
#include <fmt/core.h>

#include <map>
#include <set>
#include <utility>

#include "formats/layouts/pairs.hpp"
#include "formats/syntax/lexer.hpp"
#include "support/escaping.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

constexpr std::int64_t last_square = 100;  // Most often; and code asks whether it is reached.

struct Numeral {
  std::int64_t value;
  std::size_t line;  // From 0.
  std::string lead;  // Since the number before, without blanks or the lines between theirs.
  std::string head;  // The same of its own line, if it is the first there.
  bool is_aside;     // In a comment, or on a line about something else.
  JumpKind kind;     // That the last line to name one named.
  bool is_chosen = false;
};

std::string without_blanks(std::string text) {
  std::erase_if(text, [](unsigned char byte) { return byte <= ' '; });
  return text;
}

std::vector<Numeral> numerals_of(const std::vector<std::string_view>& lines) {
  std::vector<Numeral> numerals;
  JumpKind kind = JumpKind::any;
  std::string tail;  // Of the last line that had a number.
  for (const std::string_view& line : lines) {
    const bool ladders = has_word_among(line, "ladder ladders");
    const bool snakes = has_word_among(line, "snake snakes chute chutes");
    if (ladders || snakes)
      kind = ladders == snakes ? JumpKind::any : snakes ? JumpKind::snake : JumpKind::ladder;
    const bool is_aside =
        lexing::skip_comment(Text(trimmed(line)), 0) > 0 || names_decoration(line) ||
        has_word_among(line,
                       "size squares rows columns cols width height random rand randint range "
                       "dice die version copyright players count");
    std::string_view rest = line;
    for (const char* begin = line.data();; begin = rest.data()) {
      const std::string_view text = take_numeral(rest);
      if (text.empty() && begin != line.data()) tail = without_blanks({begin, line.end()});
      if (text.empty()) break;
      const std::string lead = without_blanks({begin, text.data()});
      numerals.push_back(
          {whole_number(text).value_or(0), static_cast<std::size_t>(&line - lines.data()),
           std::exchange(tail, "") + lead, begin == line.data() ? '^' + lead : "", is_aside, kind});
    }
  }
  return numerals;
}

// What stands between the two ends of a jump. In a flat list, nothing shows that.
std::optional<std::string> tie_of(const std::vector<Numeral>& numerals) {
  std::map<std::string, int> counts;
  std::optional<std::string> tie;
  for (std::size_t i = 1; i + 2 < numerals.size(); ++i) {
    const std::string& lead = numerals[i].lead;
    if (numerals[i - 1].is_aside || lead != numerals[i + 2].lead || lead == numerals[i + 1].lead)
      continue;
    if (++counts[lead] > (tie ? counts[*tie] : 0)) tie = lead;
  }
  return tie;
}

// An index, a sum, the ends in the other order, or words alone such as "climbs".
bool is_doubtful_tie(const std::string& tie) {
  const auto names_a_start = [](const std::string& word) {
    return is_first_end(meaning_of(word).role);
  };
  return tie.starts_with(']') || tie.starts_with(")=") || tie.find_first_of("+*/%<") != npos ||
         tie.find("-=") != npos || std::ranges::any_of(words_of(tie), names_a_start) ||
         (!tie.empty() && std::ranges::all_of(tie, is_letter) && !tie.ends_with("to"));
}

bool casts_doubt(std::string_view line) {
  return line.starts_with("---") || line.find("- 1)") != npos || line.find("-1)") != npos ||
         names_a_distance(line) ||
         has_word_among(line,
                        "row column col top bottom upper lower by back forward clear pop remove "
                        "erase del delete set insert fill ifdef ifndef endif zero index indexed "
                        "based places spaces");
}

// False if they are not all sound jumps.
bool choose_pairs(std::vector<Numeral>& numerals, const std::string& tie, Draft& board) {
  std::set<std::int64_t> starts;
  for (auto to = numerals.begin() + 1; to != numerals.end(); ++to) {
    Numeral& from = to[-1];
    if (to->lead != tie || from.is_aside || to->is_aside ||
        (from.value == last_square && to->value == last_square))
      continue;
    const bool is_computed =
        to + 1 != numerals.end() && to[1].line == to->line && to[1].lead.find_first_of("+-*%") == 0;
    if (from.is_chosen || is_computed || std::min(from.value, to->value) <= 0 ||
        !starts.insert(from.value).second)
      return false;
    from.is_chosen = to->is_chosen = true;
    board.add_jump(from.value, to->value, to->kind, nullptr);
  }
  return board.jumps.size() >= 2 && board.doubts.empty() && !board.contradiction;
}

// Of the lines with the jumps, as sed takes them; or none.
std::vector<std::string> ranges_in(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::string_view rest = text; !rest.empty();) lines.push_back(take_line(rest));
  std::vector<Numeral> numerals = numerals_of(lines);
  const std::optional<std::string> tie = tie_of(numerals);
  Draft board;
  if (!tie || is_doubtful_tie(*tie) || !choose_pairs(numerals, *tie, board)) return {};
  constexpr Square longest_side = 12;  // Lower numbers may all be rows and columns.
  const bool lacks_a_kind = board.direction() != JumpKind::any &&
                            has_word_among(text, "ladder ladders") &&
                            has_word_among(text, "snake snakes chute chutes");
  if (board.highest_square() <= longest_side || lacks_a_kind) return {};
  std::vector<std::pair<std::size_t, std::size_t>> runs;
  std::set<std::string> heads;
  for (const Numeral& numeral : numerals) {
    const Numeral* const last = &numeral == numerals.data() ? nullptr : &numeral - 1;
    if (last != nullptr && last->line == numeral.line && last->is_chosen != numeral.is_chosen)
      return {};
    if (!numeral.is_chosen) continue;
    if (last == nullptr || !last->is_chosen) runs.emplace_back(numeral.line, 0);
    runs.back().second = numeral.line;
    heads.insert(numeral.head);
  }
  // A number that is left out may be a count, a `case` that falls through, or a jump of its own.
  const auto may_matter = [&](const Numeral& numeral) {
    return !numeral.is_chosen && !numeral.is_aside && numeral.value > 1 &&
           numeral.value != last_square &&
           (numeral.head.empty() ? mentions_jumps(lines[numeral.line])
                                 : heads.contains(numeral.head));
  };
  if (std::ranges::any_of(numerals, may_matter)) return {};
  constexpr std::size_t lines_above = 4;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const bool is_near = i + lines_above >= runs.front().first && i <= runs.back().second;
    if ((is_near || mentions_jumps(lines[i])) && casts_doubt(lines[i])) return {};
    // A heading between the jumps may start another board.
    const bool is_between = i > runs.front().first && i < runs.back().second;
    const bool is_heading = numbers_in(lines[i]) < 2 && !mentions_jumps(lines[i]);
    if (is_between && is_heading &&
        has_word_among(lines[i], "board level map game easy medium hard"))
      return {};
  }
  std::vector<std::string> ranges;
  ranges.reserve(runs.size());
  for (const auto& [first, last] : runs) {
    ranges.push_back(first == last ? fmt::format("{}p", first + 1)
                                   : fmt::format("{},{}p", first + 1, last + 1));
  }
  return ranges;
}

}  // namespace

std::string pairs_command(std::string_view text, const std::string& file) {
  const std::vector<std::string> ranges =
      text.empty() ? std::vector<std::string>() : ranges_in(text);
  if (ranges.empty()) return "";
  const std::string path = file == "standard input"
                               ? "FILE"
                               : printable(shell_word(file.starts_with('-') ? "./" + file : file));
  return fmt::format("sed -n {} {} | ladders convert - --from pairs",
                     ranges.size() == 1 ? ranges.front() : "'" + join(ranges, ";") + "'", path);
}

}  // namespace ladders
