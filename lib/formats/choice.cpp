// Which layout a file has.
#include <fmt/core.h>

#include "formats/code/program.hpp"
#include "formats/formats.hpp"
#include "formats/layouts/brackets.hpp"
#include "formats/layouts/survey.hpp"
#include "formats/meaning/edge_columns.hpp"
#include "formats/meaning/literal_board.hpp"
#include "formats/meaning/literal_jumps.hpp"
#include "formats/syntax/yaml.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

using lexing::skip_asides;
using lexing::skip_brackets;

void reject_counts(const Head& head, const JumpRows& table) {
  if (table.has_header || table.marked_pairs > 0 || (!table.lone_first && !table.shows_edges()))
    return;
  std::vector<std::string> options;
  for (const InputFormat& format : input_formats()) {
    if (format.judge != nullptr && counts_add_up(*format.judge, head))
      options.push_back(fmt::format("--from {}", format.name));
  }
  const bool all_pairs = table.pairs == table.rows;
  if (!options.empty() && (table.shows_edges() || table.markers == 0)) {
    if (all_pairs || !table.lone_first) options.insert(options.begin(), "--from edges");
    throw TextError(
        table.first_place,
        "this may be a judge's input, with counts before the jumps; say " + join(options, " or "));
  }
  if (all_pairs && head.is_whole && table.shows_edges() &&
      table.lone_first == static_cast<std::int64_t>(table.rows)) {
    throw TextError(table.first_place,
                    "this may be the board's size, or the count of the lines below; say --from "
                    "edges if it is the size, and otherwise remove it");
  }
}

// How many boards the text has in that style; nothing if one is not valid. It is asked only where
// the look of the lines leaves two styles.
std::optional<std::size_t> boards_in(std::string_view text, GridStyle style, ReadContext context) {
  context.note = ReadContext().note;
  try {
    TextInput input("", std::string(text));
    const ReadingPointer reading = open_grids(style, context);
    std::size_t boards = 0;
    for (BoardText board; !(board = reading->cut(input)).text.empty(); ++boards) {
      Draft draft;
      reading->parse(board, context, draft);
      draft.close();
    }
    return boards;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Layout choose_grids(const Survey& survey, const ReadContext& context) {
  const Extent& extent = survey.extent;
  const std::size_t width = extent.width();
  GridStyle plain = survey.grids, by_rows = plain, joined = plain;
  by_rows.has_a_board_a_row = joined.is_joined = true;
  const auto boards = [&](GridStyle style) { return boards_in(survey.head.text, style, context); };
  // Rows as long as a board, or with a slot for square 0 too, are boards.
  const bool is_flat = context.shape == Shape::flat;
  if (extent.rows > 1 && width > 2 && (is_flat || extent.rows != width)) {
    if (context.squares == width || (context.squares == width - 1 && extent.rows + 1 != width))
      return {Layout::grids, by_rows};
    if (is_flat && !context.squares && boards(by_rows) > boards(plain)) {
      context.note(
          fmt::format("the rows were read as one list; if each is a board, add --squares {}",
                      width),
          0);
    }
  }
  // Blank lines may only space out the rows of one board.
  if (!survey.head.is_whole || !extent.is_parted || !extent.is_short() || boards(joined) != 1U)
    return {Layout::grids, plain};
  const std::optional<std::size_t> parts = boards(plain);
  if (!parts) {
    context.note("the parts between blank lines are no boards, so they were read as one", 0);
  } else if (parts > 1U && extent.rows == width) {
    context.note(
        fmt::format("blank lines part this grid into {} boards; for one, remove them", *parts), 0);
  }
  return {Layout::grids, parts ? plain : joined};
}

Layout choose_table(Survey& survey, const ReadContext& context) {
  const Shape shape = context.shape;
  if (shape != Shape::any && shape != Shape::edges) return choose_grids(survey, context);
  const int lists = survey.head.is_whole ? survey.counted.close(context) : 0;
  if (survey.counted.stray == nullptr && (lists == 2 || (lists == 1 && shape == Shape::any)))
    return {Layout::counted_lists};
  if (shape == Shape::edges) return {Layout::edges};
  reject_counts(survey.head, survey.table);
  if (!survey.table.shows_edges()) return choose_grids(survey, context);
  if (lists < 2 || !survey.table.lone_first) return {Layout::edges};
  throw TextError(survey.counted.stray,
                  "this follows two counted lists, and is no list of players; remove all below "
                  "the lists, or correct their counts");
}

// A square grid printed a row a line, each in brackets, where no row is a board.
bool holds_printed_rows(const Survey& survey, const ReadContext& context) {
  const auto are_boards = [&](Shape shape) {
    return boards_in(survey.head.text, {.has_a_board_a_row = true},
                     {shape, context.squares, context.rules});
  };
  return context.shape != Shape::flat && context.shape != Shape::edges && survey.head.is_whole &&
         survey.may_be_printed_rows && survey.extent.rows == survey.extent.width() &&
         survey.extent.rows >= 3 && !are_boards(Shape::flat) && !are_boards(Shape::offsets);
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

// JSONL with a jump a line, each of which starts with the same key.
bool holds_a_jump_a_line(std::string_view head, Shape shape) {
  head = trimmed(head);
  const std::string_view start = head.substr(0, head.find(':'));
  if (!start.starts_with("{\"") || !is_loose_jump(head, shape)) return false;
  while (!head.empty()) {
    const std::string_view line = trimmed(take_line(head));
    if (!line.starts_with(start) || !line.ends_with('}')) return false;
  }
  return true;
}

// Lists of boards stream. The first value shows whether anything else is around them.
bool holds_documents(TextInput& input, Shape shape) {
  const Landmark first = next_literal(input, 0);
  if (!first.is_literal() || first.is_named) return false;
  // Whether the brackets that open there close within the longest head.
  const auto ends_soon = [&](std::size_t opener) {
    const auto is_open = [&](const Head& head) {
      return skip_asides(Text(head.text), skip_brackets(Text(head.text), opener)) + 1 >=
             head.text.size();
    };
    return settle(input, is_open);
  };
  if (const std::size_t list = list_under_boards(input, first.begin); list != npos) {
    if (!ends_soon(list)) return false;
    std::size_t next = skip_asides(input, skip_brackets(input, list));
    if (input.at(next) == ',') next = skip_asides(input, next + 1);
    return input.at(next) != '}' && input.at(next) != Text::end;
  }
  const std::size_t inner = skip_asides(input, first.begin + 1);
  if ((input.at(first.begin) != '{' && input.at(inner) != '{') || starts_board(input, inner, shape))
    return false;
  // Of a pipe, no more than the first line is waited for.
  const std::string_view line = trimmed(input.line_at(first.begin));
  const Literal* value = line.size() < head_bytes ? literal_at(Text(line), 0) : nullptr;
  // One that is too long to be held gets the refusal that names its limit.
  if (value == nullptr && !ends_soon(first.begin))
    return head_of(input).text.find(R"("boards")") != npos;
  if (value == nullptr) value = literal_at(input, first.begin);
  return value != nullptr && (cells_of_notebook(*value) != nullptr ||
                              list_of_boards(*value) != nullptr || names_its_boards(*value));
}

// "- from: 17", and not "- Snake 1: 17 to 7".
bool lists_records(const Literal& list) {
  if (!list.is(Literal::Kind::list) || list.size() == 0) return false;
  const Literal& item = list.front();
  return item.is(Literal::Kind::map) && item.size() > 0 &&
         (item.size() > 2 || !item.front().next()->is_scalar() ||
          meaning_of(item.front()).role == Role::from);
}

// A typed list may be valid YAML too: "Ladders: 4-14", or a title over "- 4 -> 14".
bool is_more_than_typed_lines(const Literal* document) {
  if (document->is(Literal::Kind::list) &&
      (looks_like_jumps(*document) || Census(*document).shows_a_grid()))
    return true;
  if (std::ranges::all_of(document->all().subspan(1), &Literal::is_scalar)) return false;
  return holds_a_board(*document) || list_of_boards(*document) != nullptr ||
         std::ranges::any_of(document->all(), lists_records);
}

bool holds_yaml(TextInput& input, std::string_view file) {
  bool is_yaml = false;
  settle(input, [&](const Head& head) {
    YamlText yaml;
    is_yaml = false;
    if (!has_yaml_lines(head.text)) return false;
    parse_yaml(head.text, yaml);
    const std::vector<const Literal*>& documents = yaml.documents;
    if (yaml.misfit || documents.empty()) return false;
    // The head of a long file may end anywhere, so only in a whole one is a fault the file's own.
    if (yaml.fault && head.is_whole) {
      is_yaml = file.ends_with(".yaml") || file.ends_with(".yml") ||
                std::ranges::any_of(yaml.values.store, lists_records);
    } else {
      is_yaml = std::ranges::any_of(documents, is_more_than_typed_lines) ||
                (documents.size() > 1 && documents[0]->size() > 0 &&
                 documents[1]->member(documents[0]->front().text()) != nullptr);
    }
    // A few keys that fill a head have some long value, and the board may come after it.
    constexpr std::size_t few = 100;
    return !is_yaml && documents.back()->is(Literal::Kind::map) && documents.back()->size() < few;
  });
  return is_yaml;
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

Survey survey_of(TextInput& input, Shape shape) {
  std::optional<Survey> survey;
  settle(input, [&](const Head& head) { return survey.emplace(head, shape).is_undecided(); });
  return std::move(survey).value();
}

}  // namespace

Layout choose_layout(TextInput& input, const InputFormat* format, const ReadContext& context) {
  const std::string_view named = format != nullptr ? format->name : "";
  if (format != nullptr && format->judge != nullptr) return {Layout::judges, {}, format->judge};
  if (named == "pairs") return {Layout::pairs};
  if (!starts_with_a_board(input, context.shape)) {
    if (named != "jsonl") {
      skip_long_comments(input);
      if (holds_yaml(input, context.file)) return {Layout::yaml};
      Survey survey = survey_of(input, context.shape);
      // A remark in a table may look like code, and the first lines of a program like a table.
      const bool is_plain = !survey.has_brackets && !survey.opens_with_code;
      if (!survey.opens_with_brackets())
        return is_plain || survey.table.shows_table() ? choose_table(survey, context)
                                                      : Layout{Layout::code};
      if (holds_printed_rows(survey, context)) return choose_grids(survey, context);
    }
    const Head head = head_of(input);
    if (holds_a_jump_a_line(head.text, context.shape)) return {Layout::documents};
    const bool has_no_brackets = named == "jsonl" && !next_literal(Text(head.text), 0).is_literal();
    if (!has_no_brackets && !holds_bare_literals(head, context)) return {Layout::code};
  }
  return {holds_documents(input, context.shape) ? Layout::documents : Layout::literals};
}

}  // namespace ladders
