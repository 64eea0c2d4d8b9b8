#include "formats/layouts/judges.hpp"

#include <fmt/core.h>

#include <utility>

#include "formats/meaning/sheet.hpp"
#include "formats/syntax/lexer.hpp"

namespace ladders {
namespace {

// The words of a judge's input. Line ends mean no more than spaces and commas do.
struct Words {
  const Text& text;
  std::size_t next = 0;

  static bool is_mark(int byte) { return byte == ',' || byte == ';' || byte == '"'; }

  bool at_end() {
    while (is_mark(text.at(next = lexing::skip_asides(text, next)))) ++next;
    return text.at(next) == Text::end;
  }

  // Valid until the next call. `wanted` says what is missing if the text ends.
  std::string_view take(std::string_view wanted) {
    if (at_end()) {
      throw TextError(nullptr, fmt::format("the file is cut short: {} is missing; complete it or "
                                           "correct its counts",
                                           wanted));
    }
    const std::size_t start = next++;
    while (text.at(next) > ' ' && text.at(next) != '#' && !is_mark(text.at(next)) &&
           blank_length(text.peek(next, 3)) == 0)
      ++next;
    return text.peek(start, next - start);
  }

  std::int64_t take_count(std::string_view wanted) {
    const std::string_view word = take(wanted);
    if (const std::int64_t count = whole_number(word).value_or(-1); count >= 0) return count;
    throw TextError(word.data(), fmt::format("expected {}, not {}; correct it or the counts above",
                                             wanted, quoted_text(word)));
  }

  // Without a draft it only steps over them.
  void take_pairs(std::int64_t count, JumpKind kind, Draft* draft) {
    while (count-- > 0) {
      const std::string_view from = take("a jump"), to = take("the end of a jump");
      if (draft == nullptr) continue;
      const std::int64_t start = number_in(from);
      draft->add_jump(start, number_in(to), kind, from.data());
    }
  }

  // Skips titles and blank lines, and says how many words the next line has.
  std::size_t count_on_next_line() {
    TableLine line;
    do {
      next += line.record().size();
      line.split(text.line_at(next));
    } while (!line.is_data() && !line.record().empty());
    const Text record(line.record());
    std::size_t count = 0;
    for (Words words{record}; !words.at_end(); ++count) words.take("");
    return count;
  }
};

class JudgeReading : public Reading {
 public:
  // Takes the words that come before the first case.
  JudgeReading(const JudgeLayout& judge, Words& words) : judge_(judge) {
    const std::size_t first_words = words.count_on_next_line();
    starts_with_counts = first_words == (judge.counts_cases ? 1 : 2);
    if (first_words > 0)
      cases_left = judge.counts_cases ? words.take_count("the number of cases") : 1;
    together_ =
        judge.counts == JudgeLayout::Counts::together ||
        (judge.counts == JudgeLayout::Counts::as_first_case && words.count_on_next_line() == 2);
  }

  bool starts_with_counts;  // On a line of their own.
  std::int64_t cases_left = 0;

  BoardText cut(TextInput& input) override {
    Words words{input};
    const bool ended = words.at_end();
    input.take(std::exchange(words.next, 0));
    if (cases_left-- > 0) {
      take_case(words, nullptr);
    } else if (!ended) {
      throw TextError(input.window().data(),
                      "the file goes on after all that its counts call for; correct the counts");
    }
    return take(input, words.next);
  }

  void parse(const BoardText& board, const ReadContext& context, Draft& draft) const override {
    const Text text(board.text);
    Words words{text};
    draft.squares = context.squares.value_or(judge_.squares);
    take_case(words, &draft);
  }

  void take_case(Words& words, Draft* draft) const {
    std::string weights;
    std::string_view word;
    for (int face = 0; face < judge_.probabilities; ++face)
      weights.append(face == 0 ? "" : ",").append(word = words.take("a probability"));
    if (draft != nullptr && !weights.empty()) draft->set_rule("weights", weights, word.data());
    if (judge_.counts == JudgeLayout::Counts::mixed)
      return words.take_pairs(words.take_count("the number of jumps"), JumpKind::any, draft);
    const std::int64_t ladders = words.take_count("the number of ladders");
    if (!together_) words.take_pairs(ladders, JumpKind::ladder, draft);
    const std::int64_t snakes = words.take_count("the number of snakes");
    if (together_) words.take_pairs(ladders, JumpKind::ladder, draft);
    words.take_pairs(snakes, JumpKind::snake, draft);
  }

 private:
  JudgeLayout judge_;
  bool together_;
};

}  // namespace

ReadingPointer open_judge(const JudgeLayout& judge, TextInput& input) {
  Words words{input};
  ReadingPointer reading = std::make_unique<JudgeReading>(judge, words);
  input.take(words.next);
  return reading;
}

bool counts_add_up(const JudgeLayout& judge, const Head& head) {
  const Text text(head.text);
  Words words{text};
  std::int64_t cases = 0;
  try {
    const JudgeReading reading(judge, words);
    if (!reading.starts_with_counts) return false;
    for (; cases < reading.cases_left; ++cases) reading.take_case(words, nullptr);
    return cases > 0 && words.at_end();
  } catch (const TextError& error) {
    // The head of a long file ends in the middle of a case.
    constexpr std::int64_t enough = 1000;
    return !head.is_whole && error.place == nullptr && cases >= enough;
  }
}

}  // namespace ladders
