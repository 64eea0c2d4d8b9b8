#include "formats/layouts/judges.hpp"

#include <fmt/core.h>

#include "formats/meaning/table_line.hpp"
#include "formats/syntax/scanned.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

// The words of a judge's input. Line ends mean no more than spaces and commas do.
class Words {
 public:
  explicit Words(const Scanned& text) : text_(text) {}

  std::size_t offset() const { return next_; }

  bool at_end() {
    while (true) {
      next_ = text_.skip_blanks_and_comments(next_);
      if (!is_mark(text_.at(next_))) return text_.at(next_) == Scanned::end;
      ++next_;
    }
  }

  // Valid until the next call. `wanted` says what is missing if the text ends.
  std::string_view take(std::string_view wanted) {
    if (at_end()) {
      throw TextError(nullptr, fmt::format("the file is cut short: {} is missing; complete it or "
                                           "correct its counts",
                                           wanted));
    }
    const std::size_t start = next_;
    do {
      ++next_;
    } while (text_.at(next_) > ' ' && text_.at(next_) != '#' && !is_mark(text_.at(next_)) &&
             blank_length(text_.peek(next_, 3)) == 0);
    return text_.peek(start, next_ - start);
  }

  std::int64_t take_count(std::string_view wanted) {
    const std::string_view word = take(wanted);
    const std::int64_t count = whole_number(word).value_or(-1);
    if (count >= 0) return count;
    throw TextError(word.data(), fmt::format("expected {}, not {}; correct it or the counts above",
                                             wanted, quoted_text(word)));
  }

 private:
  static bool is_mark(int byte) { return byte == ',' || byte == ';' || byte == '"'; }

  Scanned text_;
  std::size_t next_ = 0;
};

std::size_t words_in(std::string_view line) {
  Words words{Scanned(line)};
  std::size_t count = 0;
  for (; !words.at_end(); ++count) words.take("");
  return count;
}

// Skips titles and blank lines, and says how many words the next line has.
std::size_t words_on_next_line(TextInput& input) {
  TableLine line;
  for (std::string_view text; !(text = input.line_at(0)).empty(); input.take_line(text)) {
    line.split(text);
    if (line.type() == TableLine::Type::data) return words_in(text);
  }
  return 0;
}

class JudgeReading : public Reading {
 public:
  JudgeReading(const JudgeLayout& judge, TextInput& input) : judge_(judge) {
    first_line_words_ = words_on_next_line(input);
    cases_left_ = first_line_words_ == 0 ? 0 : 1;
    if (judge.counts_cases && cases_left_ > 0) {
      Words words{Scanned(input)};
      cases_left_ = words.take_count("the number of cases");
      input.take(words.offset());
    }
    together_ =
        judge.counts == JudgeLayout::Counts::together ||
        (judge.counts == JudgeLayout::Counts::as_first_case && words_on_next_line(input) == 2);
  }

  bool has_counts_alone() const { return first_line_words_ == (judge_.counts_cases ? 1 : 2); }

  BoardText cut(TextInput& input) override {
    Words blanks{Scanned(input)};
    const bool ended = blanks.at_end();
    input.take(blanks.offset());
    if (cases_left_ == 0) {
      if (ended) return {};
      throw TextError(input.peek(0, 1).data(),
                      "the file goes on after all that its counts call for; correct the counts");
    }
    --cases_left_;
    Words words{Scanned(input)};
    read_case(words, nullptr);
    return take(input, words.offset());
  }

  void parse(const BoardText& board, const ReadContext& context, Draft& draft) const override {
    Words words{Scanned(board.text)};
    draft.squares = context.squares.value_or(judge_.squares);
    read_case(words, &draft);
  }

 private:
  // Without a draft it only steps over the case.
  void read_case(Words& words, Draft* draft) const {
    std::string weights;
    const char* place = nullptr;
    for (int face = 0; face < judge_.probabilities; ++face) {
      const std::string_view word = words.take("a probability");
      weights.append(face == 0 ? "" : ",").append(word);
      place = word.data();
    }
    if (draft != nullptr && place != nullptr) draft->set_rule("weights", weights, place);
    if (judge_.counts == JudgeLayout::Counts::mixed) {
      return read_pairs(words, words.take_count("the number of jumps"), JumpKind::any, draft);
    }
    const std::int64_t ladders = words.take_count("the number of ladders");
    if (!together_) read_pairs(words, ladders, JumpKind::ladder, draft);
    const std::int64_t snakes = words.take_count("the number of snakes");
    if (together_) read_pairs(words, ladders, JumpKind::ladder, draft);
    read_pairs(words, snakes, JumpKind::snake, draft);
  }

  static void read_pairs(Words& words, std::int64_t count, JumpKind kind, Draft* draft) {
    for (std::int64_t pair = 0; pair < count; ++pair) {
      const std::string_view from = words.take("a jump");
      const std::string_view to = words.take("the end of a jump");
      if (draft == nullptr) continue;
      const std::int64_t start = number_in(from);
      draft->add_jump(start, number_in(to), kind, from.data());
    }
  }

  JudgeLayout judge_;
  bool together_ = false;
  std::size_t first_line_words_ = 0;
  std::int64_t cases_left_ = 0;
};

}  // namespace

ReadingPointer open_judge(const JudgeLayout& judge, TextInput& input) {
  return std::make_unique<JudgeReading>(judge, input);
}

bool counts_add_up(const JudgeLayout& judge, std::string_view head, bool is_whole) {
  std::size_t cases = 0;
  try {
    TextInput input("", std::string(head));
    JudgeReading reading(judge, input);
    if (!reading.has_counts_alone()) return false;
    while (!reading.cut(input).text.empty()) ++cases;
    return cases > 0;
  } catch (const TextError& error) {
    // The head of a long file ends in the middle of a case.
    constexpr std::size_t enough = 1000;
    return !is_whole && error.place == nullptr && cases >= enough;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace ladders
