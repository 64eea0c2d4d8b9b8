#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "formats/layouts/layouts.hpp"
#include "support/escaping.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

// Takes the next number from `text`; empty at the end. The digits of a name, as in `int32`, are
// none.
std::string_view take_numeral(std::string_view& text) {
  const auto at = [&](std::size_t i) { return i < text.size() ? text[i] : ' '; };
  for (std::size_t begin = 0, end = 1; begin < text.size(); begin = end++) {
    if (!is_in_word(text[begin])) continue;
    const bool is_numeral = is_digit(text[begin]);
    while (is_in_word(at(end)) || (is_numeral && at(end) == '.' && is_digit(at(end + 1)))) ++end;
    if (!is_numeral) continue;
    // The dash of "59-20" is no sign.
    if (begin > 1 && at(begin - 1) == '-' &&
        std::string_view(" \t\n,;:=([{").find(at(begin - 2)) != npos)
      --begin;
    const std::string_view numeral = text.substr(begin, end - begin);
    text.remove_prefix(end);
    return without_type_suffix(numeral);
  }
  return text = {};
}

void read_all_pairs(std::string_view text, const ReadContext& context, Draft& draft) {
  if (std::string_view rest = text; take_numeral(rest).empty())
    throw TextError(nullptr, "the file holds no numbers, and so no boards");
  for (std::string_view from; !(from = take_numeral(text)).empty();) {
    const std::string_view to = take_numeral(text);
    if (to.empty()) {
      throw TextError(
          from.data(),
          fmt::format("the count of numbers is odd, so {} has no partner; pass only the lines "
                      "that hold jumps",
                      quoted_text(from)));
    }
    check_cell_count(draft.jumps.size() + draft.doubts.size(), from.data());
    draft.add_jump(from, to, context.kind, from.data());
  }
}

// Gathers the lines that look like jumps and nothing else.
class JumpLines {
 public:
  // False if the line casts doubt on all the others.
  bool add(std::string_view line, std::size_t number) {
    if (has_doubtful_words(line)) return false;
    std::vector<std::string_view> numerals;
    for (std::string_view rest = line, next; !(next = take_numeral(rest)).empty();)
      numerals.push_back(next);
    note_kind(line);
    if (numerals.empty() || lexing::skip_comment(Text(trimmed(line)), 0) > 0) {
      is_in_run_ = is_in_run_ && numerals.empty();
      return true;
    }
    if (numerals.size() % 2 != 0 || is_about_something_else(line)) {
      is_in_run_ = false;
      // A bare number may be a count, and a lone end may have its partner on another line.
      const bool has_words = std::ranges::any_of(line, is_letter);
      const bool returns_a_square = has_word_among(line, "return") && whole_number(numerals[0]) > 1;
      return has_words && (is_about_something_else(line) ||
                           (numerals.size() == 1 && !names_jumps(line) && !returns_a_square));
    }
    for (std::size_t i = 0; i < numerals.size(); i += 2) {
      if (!add_jump(numerals, i, line)) return false;
    }
    if (!std::exchange(is_in_run_, true)) runs_.emplace_back(number, number);
    runs_.back().second = number;
    return true;
  }

  // Empty if there are too few, or all could be rows and columns.
  std::string script() const {
    constexpr std::int64_t longest_side = 12;
    if (starts_.size() < 2 || highest_ <= longest_side) return "";
    std::vector<std::string> ranges;
    ranges.reserve(runs_.size());
    for (const auto& [first, last] : runs_)
      ranges.push_back(first == last ? fmt::format("{}p", first)
                                     : fmt::format("{},{}p", first, last));
    return ranges.size() == 1 ? ranges.front() : "'" + join(ranges, ";") + "'";
  }

 private:
  static bool has_doubtful_words(std::string_view line) {
    const std::vector<std::string> words = words_of(line);
    const auto to = std::ranges::find_if(
        words, [](const std::string& word) { return is_second_end(meaning_of(word).role); });
    const auto is_start = [](const std::string& word) {
      return is_first_end(meaning_of(word).role);
    };
    const bool is_reversed =
        std::none_of(words.begin(), to, is_start) && std::any_of(to, words.end(), is_start);
    return is_reversed || names_a_distance(line) ||
           has_word_among(line,
                          "row column col top bottom upper lower by back forward clear pop remove "
                          "erase del delete ifdef ifndef endif");
  }

  static bool names_jumps(std::string_view line) {
    return std::ranges::any_of(words_of(line), [](const std::string& word) {
      return meaning_of(word).role == Role::jumps || is_end(meaning_of(word).role);
    });
  }

  static bool is_about_something_else(std::string_view line) {
    return names_decoration(line) ||
           has_word_among(line,
                          "size squares rows columns cols width height random rand randint range "
                          "dice die version copyright players count");
  }

  void note_kind(std::string_view line) {
    const bool ladders = has_word_among(line, "ladder ladders");
    const bool snakes = has_word_among(line, "snake snakes chute chutes");
    if (ladders || snakes)
      kind_ = ladders == snakes ? JumpKind::any : ladders ? JumpKind::ladder : JumpKind::snake;
  }

  bool add_jump(const std::vector<std::string_view>& numerals, std::size_t i,
                std::string_view line) {
    const auto gap_after = [&](std::size_t k) {
      return std::string_view(numerals[k].end(), numerals[k + 1].begin());
    };
    const std::int64_t from = whole_number(numerals[i]).value_or(0);
    const std::int64_t to = whole_number(numerals[i + 1]).value_or(0);
    const std::string_view before(line.begin(), numerals[i].begin());
    const std::string_view after = trimmed({numerals[i + 1].end(), line.end()});
    const std::string_view gap = gap_after(i);
    const bool is_index = gap.starts_with(']') || has_word_among(before, "set insert fill");
    const bool is_computed = gap.find_first_of("+*/%<") != npos || gap.find("-=") != npos ||
                             after.find_first_of("+-*%") == 0 ||
                             (before.ends_with("- ") && trimmed(before) != "-");
    // In a flat list, nothing shows which numbers belong together.
    const bool is_flat = i > 0 ? trimmed(gap) == trimmed(gap_after(i - 1))
                               : numerals.size() == 2 && before.find('=') != npos &&
                                     trimmed(gap) == "," && before.find('(') == npos;
    const bool is_wrong_way = kind_ == (to > from ? JumpKind::snake : JumpKind::ladder);
    highest_ = std::max({highest_, from, to});
    return !is_index && !is_computed && !is_flat && !is_wrong_way && from > 0 && to > 0 &&
           from != to && starts_.insert(from).second;
  }

  std::vector<std::pair<std::size_t, std::size_t>> runs_;
  bool is_in_run_ = false;
  JumpKind kind_ = JumpKind::any;  // That the last line to name one named.
  std::set<std::int64_t> starts_;
  std::int64_t highest_ = 0;
};

}  // namespace

ReadingPointer open_pairs(TextInput& /*input*/, const ReadContext& /*context*/) {
  return open_one(read_all_pairs);
}

std::string pairs_command(std::string_view text, const std::string& file) {
  JumpLines lines;
  for (std::size_t number = 1; !text.empty(); ++number) {
    if (!lines.add(take_line(text), number)) return "";
  }
  const std::string script = lines.script();
  if (script.empty()) return "";
  const std::string path = file == "standard input"
                               ? "FILE"
                               : printable(shell_word(file.starts_with('-') ? "./" + file : file));
  return fmt::format("sed -n {} {} | ladders convert - --from pairs", script, path);
}

}  // namespace ladders
