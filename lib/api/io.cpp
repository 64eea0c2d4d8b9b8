#include "ladders/io.hpp"
#include "board/rule_settings.hpp"
#include "engine/pipeline.hpp"
#include "formats/drawing/picture.hpp"
#include "formats/reader.hpp"
#include "formats/writing/writer.hpp"

namespace ladders {

std::vector<Board> read_boards(const std::string& path, const std::string& format) {
  std::vector<Board> boards;
  for_each_board(
      path, [&](const BoardView& board) { boards.emplace_back(board); }, format);
  return boards;
}

void for_each_board(const std::string& path, const std::function<void(const BoardView&)>& visit,
                    const std::string& format) {
  for_each_board(*open_boards({path}, {.format = format}), visit);
}

std::string to_jsonl(const BoardView& board) {
  std::string line;
  append_jsonl(line, board);
  return line;
}

std::string to_svg(const BoardView& board, const std::string& id_prefix) {
  return board_svg(board, {.id_prefix = id_prefix});
}

RuleTexts rule_texts(const Rules& rules) {
  RuleTexts texts;
  texts.reserve(all_rules().size());
  for (const Rule& rule : all_rules()) {
    if (std::string text = rule.text(rules); !text.empty())
      texts.emplace_back(rule.name, std::move(text));
  }
  return texts;
}

Rules with_rules(const Rules& rules, const std::map<std::string, std::string>& changes) {
  if (changes.empty()) return rules;
  RuleSettings settings;
  for (const auto& [name, text] : changes) settings.set(name, text);
  return settings.applied_to(rules);
}

}  // namespace ladders
