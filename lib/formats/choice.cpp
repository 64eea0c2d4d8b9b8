// Which layout a file has.
#include <fmt/core.h>

#include "formats/code/program.hpp"
#include "formats/formats.hpp"
#include "formats/layouts/brackets.hpp"
#include "formats/layouts/layouts.hpp"
#include "formats/meaning/edge_columns.hpp"
#include "formats/meaning/literal_board.hpp"
#include "formats/meaning/literal_jumps.hpp"
#include "formats/meaning/typed_lines.hpp"
#include "formats/syntax/yaml.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

using Type = TableLine::Type;
using lexing::skip_asides;
using lexing::skip_brackets;

// Whether the line has a call, a tag or an assignment that no table would have.
bool is_line_of_code(std::string_view line) {
  line = trimmed(line);
  if (line.size() > 1 && line[0] == '<' && (is_letter(line[1]) || line[1] == '?' || line[1] == '!'))
    return true;
  if (line.find("] =") != npos || line.find("]=") != npos || line.find(" <- ") != npos) return true;
  const std::size_t open = line.find('(');
  if (open == npos || open == 0 ||
      !(is_letter(line[open - 1]) || is_digit(line[open - 1]) || line[open - 1] == '>'))
    return false;
  return line.substr(0, open).find_first_of("=.") != npos ||
         std::string_view(";:{,(").find(line.back()) != npos ||
         (open + 1 < line.size() && is_digit(line[open + 1]));
}

// What the lines of a table look like.
struct Survey {
  bool has_header = false;
  std::optional<std::int64_t> lone_first;  // A first line of one number.
  const char* first_place = nullptr;
  std::size_t rows = 0;         // After that line.
  std::size_t worded_rows = 0;  // Those that are no jumps, and start with a word.
  std::size_t pairs = 0;
  std::size_t marked_pairs = 0;
  std::size_t markers = 0;  // Of the pairs' numbers, those that are 0 or negative.
  std::size_t empty_rows = 0;
  std::size_t width = 0;
  std::int64_t largest = 0;
  bool has_code = false;  // In a line that is neither a row nor a title.

  explicit Survey(std::string_view head) {
    WrittenJumps jumps;
    for (const TableLine& line : Sheet(head, csv_separator(head))) {
      if (has_header) break;
      const Type type = line.type();
      const bool may_name_columns =
          type == Type::text || (type == Type::comment && line.record().find(',') != npos);
      has_header = rows == 0 && may_name_columns && EdgeColumns::of_header(line);
      empty_rows += type == Type::empty_row ? 1 : 0;
      const bool is_jump = type == Type::data && jumps.read(line);
      has_code = has_code || (!is_jump && line.has_content() && is_foreign(line));
      if (type != Type::data) continue;
      width = std::max(width, line.cells().size());
      if (first_place == nullptr) {
        first_place = line.place();
        lone_first = line.lone_number();
        if (lone_first) continue;
      }
      ++rows;
      worded_rows +=
          !is_jump && is_letter(line.cell(line.first_filled()).front()) && !line.is_delimited() ? 1
                                                                                                : 0;
      if (is_jump) add_pair(line, jumps);
    }
  }

  // A title above the rows may have brackets or a call in it, but no two numbers.
  bool is_foreign(const TableLine& line) const {
    const std::string_view text = line.text();
    const std::size_t bracket = text.find_first_of("[{");
    const bool is_assigned =
        bracket != npos && (text.find_first_of("=:") < bracket || trimmed(text).starts_with("[["));
    const bool stays_open = !trimmed(text).empty() && is_opener(trimmed(text).back());
    return stays_open ||
           ((is_assigned || is_line_of_code(text)) && (pairs > 0 || numbers_in(text) >= 2));
  }

  void add_pair(const TableLine& line, const WrittenJumps& jumps) {
    // Two numbers with empty cells between them are a row of a sparse grid.
    const std::size_t span = line.end_of_filled() - line.first_filled();
    const bool has_gaps = span > line.filled() && span != line.cells().size();
    const bool has_stand_ins = std::ranges::any_of(
        line.cells(), [](auto cell) { return !cell.empty() && stands_for_nothing(cell); });
    if (!jumps.is_marked && (has_gaps || (has_stand_ins && line.cells().size() > 3))) return;
    ++pairs;
    marked_pairs += jumps.is_marked ? 1 : 0;
    for (const std::string_view end : jumps.ends) {
      const std::int64_t square = whole_number(end).value_or(1);
      markers += square <= 0 ? 1 : 0;
      largest = std::max(largest, square);
    }
  }

  bool shows_table() const { return !has_code && (has_header || rows > worded_rows); }

  bool shows_edges() const {
    if (has_header || marked_pairs > 0) return true;
    // A square sheet with little in it is a grid whose empty squares are empty cells.
    if (width > 2 && empty_rows > 0 && width == rows + empty_rows + (lone_first ? 1 : 0))
      return false;
    if (rows == 0) return lone_first > 0 && empty_rows == 0;
    const bool is_narrow_grid =
        markers > rows || (markers > 0 && largest <= static_cast<std::int64_t>(2 * rows));
    return 2 * pairs >= rows && pairs > 0 && !is_narrow_grid;
  }
};

void reject_counts(const Head& head, const Survey& survey) {
  if (survey.has_header || survey.marked_pairs > 0 ||
      (!survey.lone_first && !survey.shows_edges())) {
    return;
  }
  std::vector<std::string> options;
  for (const InputFormat& format : input_formats()) {
    if (format.judge != nullptr && counts_add_up(*format.judge, head)) {
      options.push_back(fmt::format("--from {}", format.name));
    }
  }
  const bool all_pairs = survey.pairs == survey.rows;
  if (!options.empty() && !survey.lone_first) {
    throw TextError(survey.first_place,
                    fmt::format("this may be a jump, or the counts of the {} below; say --from "
                                "edges or {}",
                                counted(survey.rows - 1, "line"), join(options, " or ")));
  }
  if (!options.empty() && (all_pairs || survey.markers == 0 || survey.pairs * 2 > survey.rows)) {
    if (all_pairs) options.emplace_back("--from edges");
    throw TextError(survey.first_place,
                    "this looks like a judge's input, with counts before the "
                    "jumps; say " +
                        join(options, " or "));
  }
  if (all_pairs && head.is_whole && survey.shows_edges() &&
      survey.lone_first == static_cast<std::int64_t>(survey.rows)) {
    throw TextError(survey.first_place,
                    "this may be the board's size, or the count of the lines below; say --from "
                    "edges if it is the size, and otherwise remove it");
  }
}

Layout* choose_table(const Head& head, const Survey& survey, const ReadContext& context) {
  if (context.shape != Shape::any && context.shape != Shape::edges) return open_grids;
  const auto [lists, stray, may_go_on] =
      head.is_whole ? count_lists(head.text, context) : CountedLists{};
  if (stray == nullptr && (lists == 2 || (lists == 1 && context.shape == Shape::any)))
    return open_counted_lists;
  if (context.shape == Shape::edges) return open_edges;
  reject_counts(head, survey);
  if (lists == 2 && survey.lone_first && survey.shows_edges()) {
    throw TextError(stray,
                    "this follows two counted lists, and is no list of players; remove all below "
                    "the lists, or correct their counts");
  }
  return survey.shows_edges() ? open_edges : open_grids;
}

// Whether the bracketed text is one jump of many, with no brackets around them all.
bool is_loose_jump(std::string_view text, Shape shape) {
  constexpr std::size_t longest = 1000;
  const Literal* const value = literal_at(Text(text.substr(0, longest)), 0);
  if (value == nullptr || !is_pair(*value)) return value != nullptr && is_jump_object(*value);
  const auto is_marker = [](const Literal& item) { return item.number().value_or(1) <= 0; };
  return (shape == Shape::any || shape == Shape::edges) &&
         std::ranges::none_of(value->all(), is_marker);
}

// Whether the first line is a whole board, so that nothing further need be waited for.
bool starts_with_a_board(TextInput& input, Shape shape) {
  while (input.window().find('\n') == npos && input.window().size() < head_bytes &&
         input.at(input.window().size()) != Text::end) {
  }
  const std::string_view line = trimmed(input.window().substr(0, input.window().find('\n')));
  const bool is_object = line.starts_with("{\"") && line.ends_with('}');
  const bool is_list = line.starts_with("[[")
                           ? line.ends_with("]]")
                           : line.starts_with('[') && line.ends_with(']') && shape == Shape::flat;
  return (is_object || (is_list && input.is_interactive())) && !is_loose_jump(line, shape);
}

// Whether the text is bracketed boards one after another, which can be cut without understanding.
bool holds_bare_literals(const Head& head, const ReadContext& context) {
  const Text text(head.text);
  Landmark next = next_literal(text, 0);
  if (!next.is_literal()) return is_closer(text.at(next.begin));
  // A title such as "Input:" does not make a program of whole objects.
  const std::string_view start = head.text.substr(next.begin);
  const bool starts_line = next.begin == 0 || head.text[next.begin - 1] == '\n';
  if (starts_line && start.starts_with("{\"") &&
      meaning_of(start.substr(2, start.find('"', 2) - 2)).role == Role::squares)
    return true;
  if (next.is_named) return !head.is_whole && is_series_of_boards(head.text, context);
  if (is_loose_jump(head.text.substr(next.begin), context.shape)) return false;
  // The brace of a class or a function may start its line too.
  const int first = text.at(skip_asides(text, next.begin + 1));
  if (first == '"') return true;
  if (text.at(next.begin) == '{' && is_letter(first) && next.begin > skip_asides(text, 0))
    return false;
  while (next.is_literal() && !next.is_named)
    next = next_literal(text, skip_brackets(text, next.begin));
  return !next.is_literal() || !head.is_whole;
}

// What comes first in a text: brackets, a line of code, or the rows of a table.
struct Opening {
  bool has_brackets = false;
  bool has_code = false;
  bool has_rows_first = false;

  explicit Opening(std::string_view head) {
    const Text text(head);
    const Landmark first = next_literal(text, 0);
    // A closing bracket comes first in a file whose start is lost.
    has_brackets =
        first.is_literal() || (is_closer(text.at(first.begin)) && first.begin < head.find('\n'));
    TableLine line;
    for (std::size_t offset = 0; (offset = skip_asides(text, offset)) < head.size();) {
      const std::size_t end = text.skip_line(offset);
      if (has_brackets && first.begin < end) return;
      const std::string_view whole_line = head.substr(offset, end - offset);
      has_code = is_line_of_code(whole_line);
      if (has_code) return;
      offset = end;
      if (has_rows_first) continue;
      line.split(whole_line);
      const Type type = line.type();
      has_rows_first = type == Type::data ? !line.lone_number() && whole_line.find('=') == npos
                                          : type == Type::text && EdgeColumns::of_header(line);
    }
  }
};

// Lists of boards stream. The first value shows whether anything else is around them.
Layout* choose_bracketed(TextInput& input, Shape shape) {
  const Landmark first = next_literal(input, 0);
  if (!first.is_literal() || first.is_named) return open_literals;
  const std::size_t list = list_under_boards(input, first.begin);
  const std::size_t inner = skip_asides(input, first.begin + 1);
  // Whether the brackets that open there close within the longest head.
  const auto ends_soon = [&](std::size_t opener) {
    const auto is_open = [&](std::string_view head) {
      return skip_asides(Text(head), skip_brackets(Text(head), opener)) + 1 >= head.size();
    };
    const Head head = head_while(input, is_open);
    return head.is_whole || !is_open(head.text);
  };
  if (list != npos) {
    if (!ends_soon(list)) return open_literals;
    std::size_t next = skip_asides(input, skip_brackets(input, list));
    if (input.at(next) == ',') next = skip_asides(input, next + 1);
    return input.at(next) == '}' || input.at(next) == Text::end ? open_literals : open_documents;
  }
  const bool may_hold_objects = input.at(first.begin) == '{' || input.at(inner) == '{';
  if (!may_hold_objects || starts_board(input, inner, shape)) return open_literals;
  // Of a pipe, no more than the first line is waited for.
  const std::string_view line = trimmed(input.line_at(first.begin));
  if (line.ends_with('}') && line.find('{', 1) == npos && line.find("[[[") == npos)
    return open_literals;
  const Literal* value = literal_at(Text(line), 0);
  if (value == nullptr && ends_soon(first.begin)) value = literal_at(input, first.begin);
  const bool is_deep =
      value != nullptr && (cells_of_notebook(*value) != nullptr ||
                           list_of_boards(*value) != nullptr || names_several_boards(*value));
  return is_deep ? open_documents : open_literals;
}

// An object whose first key is a known word, and no "Snake 1:".
bool has_known_field(const Literal& value) {
  if (!value.is(Literal::Kind::map) || value.size() == 0) return false;
  const Meaning meaning = meaning_of(value.front().text());
  return meaning.role != Role::none && meaning.kind == JumpKind::any;
}

// A typed list may be valid YAML too: "Ladders: 4-14", or a title over "- 4 -> 14".
bool is_more_than_typed_lines(const Literal* document) {
  const std::span<const Literal> inside(document + 1, document->next());
  if (document->is(Literal::Kind::list) &&
      (looks_like_jumps(*document) || Census(*document).shows_a_grid()))
    return true;
  if (std::ranges::all_of(inside, &Literal::is_scalar)) return false;
  const auto is_record = [](const Literal& value) {
    return value.size() > 2 && has_known_field(value);
  };
  return holds_a_board(*document) || list_of_boards(*document) != nullptr ||
         std::ranges::any_of(inside, is_record);
}

bool holds_yaml(const Head& head, std::string_view file) {
  if (!has_yaml_lines(head.text)) return false;
  YamlText yaml;
  parse_yaml(head.text, yaml);
  const std::vector<const Literal*>& documents = yaml.documents;
  const auto repeats_a_key = [](const Literal* document) {
    return repeated_key(*document) != nullptr;
  };
  if (yaml.code != nullptr || documents.empty() || std::ranges::any_of(documents, repeats_a_key))
    return false;
  // The head of a long file may end anywhere, so only in a whole one is a fault the file's own.
  if (yaml.fault && head.is_whole) {
    const auto lists_records = [](const Literal& value) {
      return value.is(Literal::Kind::list) && value.size() > 0 && has_known_field(value.front());
    };
    return file.ends_with(".yaml") || file.ends_with(".yml") ||
           std::ranges::any_of(yaml.values.store, lists_records);
  }
  const bool documents_start_alike = documents.size() > 1 && documents[0]->size() > 0 &&
                                     documents[1]->member(documents[0]->front().text()) != nullptr;
  return documents_start_alike || std::ranges::any_of(documents, is_more_than_typed_lines);
}

// Comments may be longer than the head. One that may be a header stays.
void skip_long_comments(TextInput& input) {
  if (head_of(input).is_whole) return;
  for (TableLine line; input.at(0) == '#' || input.at(0) == '\n';) {
    const std::string_view text = input.line_at(0);
    line.split(text);
    if (line.has_content() || line.is_delimited() || EdgeColumns::of_header(line)) break;
    input.take_line(text);
  }
}

Layout* choose_layout(TextInput& input, std::string_view format, const ReadContext& context) {
  if (format == "pairs") return open_pairs;
  if (starts_with_a_board(input, context.shape)) return choose_bracketed(input, context.shape);
  if (format != "jsonl") {
    skip_long_comments(input);
    if (holds_yaml(head_of(input), context.file)) return open_yaml;
    const Opening opening(head_of(input).text);
    const bool is_plain = !opening.has_brackets && !opening.has_code;
    if (is_plain || opening.has_code || opening.has_rows_first) {
      // A remark in a table may look like code, and the first lines of a program like a table.
      const Head head = head_while(
          input, [&](std::string_view text) { return count_lists(text, context).may_go_on; });
      const Survey survey(head.text);
      return is_plain || survey.shows_table() ? choose_table(head, survey, context) : open_code;
    }
    if (holds_printed_rows(input, context)) return open_grids;
  }
  const Head head = head_of(input);
  const bool is_bare = holds_bare_literals(head, context) ||
                       (format == "jsonl" && !next_literal(Text(head.text), 0).is_literal());
  return is_bare ? choose_bracketed(input, context.shape) : open_code;
}

}  // namespace

ReadingPointer open_reading(TextInput& input, const InputFormat* format,
                            const ReadContext& context) {
  if (format != nullptr && format->judge != nullptr) return open_judge(*format->judge, input);
  return choose_layout(input, format != nullptr ? format->name : "", context)(input, context);
}

}  // namespace ladders
