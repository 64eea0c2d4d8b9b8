// One JSON object a line.
#include <algorithm>
#include <array>
#include <cstring>

#include "board/rule_table.hpp"
#include "formats/writing/pieces.hpp"
#include "support/escaping.hpp"

namespace ladders {
namespace {

struct ShortNumber {
  char digits[3];
  std::uint8_t length;
};

constexpr auto short_numbers = [] {
  std::array<ShortNumber, 1000> numbers{};
  for (int value = 0; value < 1000; ++value) {
    ShortNumber& number = numbers[value];
    for (int place = 100; place > 0; place /= 10) {
      if (value < place && place > 1) continue;
      number.digits[number.length++] = static_cast<char>('0' + value / place % 10);
    }
  }
  return numbers;
}();

// No branch depends on how many digits a small square has. It may write past the end it returns.
char* write_square(char* out, Square square) {
  if (square >= short_numbers.size()) return std::to_chars(out, out + 8, square).ptr;
  std::memcpy(out, &short_numbers[square], sizeof(ShortNumber));
  return out + short_numbers[square].length;
}

void append_pairs(std::string& text, std::span<const Jump> jumps) {
  constexpr std::size_t pairs_a_step = 64;
  char step[pairs_a_step * sizeof("[16777216,16777216],")];
  for (std::size_t first = 0; first < jumps.size(); first += pairs_a_step) {
    char* out = step;
    for (const Jump& jump : jumps.subspan(first, std::min(pairs_a_step, jumps.size() - first))) {
      *out++ = '[';
      out = write_square(out, jump.from);
      *out++ = ',';
      out = write_square(out, jump.to);
      *out++ = ']';
      *out++ = ',';
    }
    text.append(step, out - step);
  }
  if (!jumps.empty()) text.pop_back();
}

std::string& append_key(std::string& text, std::string_view name) {
  return text.append(",\"").append(name).append("\":");
}

void append_rules(std::string& text, const Rules& rules) {
  for (const auto& [name, value] : changed_rules(rules)) {
    const bool is_whole = value.find_first_not_of("0123456789") == std::string::npos;
    append_key(text, name) += is_whole && !find_rule(name).is_list ? value : json_string(value);
  }
}

void write_jsonl(std::string& text, const BoardView& board, const BoardLabel& label,
                 std::uint64_t /*number*/) {
  append_jsonl(text, board, label);
}

void write_with_answers(std::string& text, const BoardView& board, const BoardLabel& label,
                        const Answers& answers, std::size_t row) {
  const ExtraKey key = answers_key(answers, row);
  append_jsonl(text, board, label, {&key, 1});
}

}  // namespace

void append_jsonl(std::string& text, const BoardView& board, const BoardLabel& label,
                  std::span<const ExtraKey> extras) {
  append_number(text += "{\"squares\":", board.squares);
  append_pairs(text += ",\"jumps\":[", sorted_jumps(board));
  text += ']';
  if (label.index) append_number(append_key(text, "index"), *label.index);
  if (!has_default_width(board)) append_number(append_key(text, "columns"), board.columns);
  append_rules(text, *board.rules);
  if (!label.name.empty()) append_key(text, "name") += json_string(label.name);
  if (!label.tag.empty()) append_key(text, "tag") += json_string(label.tag);
  for (const ExtraKey& extra : extras) append_key(text, extra.name) += extra.json;
  text += "}\n";
}

ExtraKey answers_key(const Answers& answers, std::size_t row) {
  std::string json = "{";
  for (const Column& column : answers) {
    json.append(json.size() > 1 ? ",\"" : "\"").append(column.metric().name).append("\":\"");
    json.append(column[row].text()) += '"';
  }
  return {"answers", std::move(json += '}')};
}

constexpr BoardWriter jsonl_writer{.name = "jsonl",
                                   .description = "one JSON object a line, with its rules",
                                   .extension = ".jsonl",
                                   .holds_rules = true,
                                   .holds_width = [](const BoardView&) { return true; },
                                   .append = write_jsonl,
                                   .append_with_answers = write_with_answers};

}  // namespace ladders
