// Which reading a file's first lines call for.
#include <fmt/core.h>

#include <algorithm>

#include "formats/code/program.hpp"
#include "formats/literals/literal_jumps.hpp"
#include "formats/literals/prose.hpp"
#include "formats/literals/yaml.hpp"
#include "formats/reading.hpp"
#include "formats/tables/counted_lists.hpp"
#include "formats/tables/edge_columns.hpp"
#include "formats/tables/written_jumps.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

using Type = TableLine::Type;

// A square grid printed a row a line, each in brackets, where no row is a board of its own.
bool holds_printed_rows(const Head& head, ReadContext context) {
  if (!head.is_whole || context.shape == Shape::flat || context.shape == Shape::edges) return false;
  std::size_t rows = 0;
  std::size_t width = 0;
  TableLine line;
  for (std::string_view rest = head.text; !rest.empty();) {
    line.split(take_line(rest));
    if (line.type() != Type::data) continue;
    if (!whole_number(line.cell(0))) return false;
    ++rows;
    width = line.filled();
  }
  if (rows != width || rows < 3) return false;
  for (const Shape shape : {Shape::flat, Shape::offsets}) {
    context.shape = shape;
    const auto open = [](TextInput&, const ReadContext& quiet) { return open_literals(quiet); };
    if (try_reading(head.text, context, open).succeeds) return false;
  }
  return true;
}

// What the lines of a table look like.
struct Survey {
  bool has_header = false;
  std::optional<std::int64_t> lone_first;  // A first line of one number.
  const char* first_place = nullptr;
  std::size_t rows = 0;  // After that line.
  std::size_t pairs = 0;
  std::size_t marked_pairs = 0;
  std::size_t markers = 0;  // Of the pairs' numbers, those that are 0 or negative.
  std::size_t empty_rows = 0;
  std::size_t width = 0;
  std::int64_t largest = 0;

  explicit Survey(std::string_view head) {
    const char separator = csv_separator(head);
    TableLine line(separator);
    WrittenJumps jumps;
    while (!head.empty() && !has_header) {
      const std::string_view whole_line = csv_record_at(Scanned(head), 0, separator);
      head.remove_prefix(whole_line.size());
      line.split(whole_line);
      const Type type = line.type();
      if (rows == 0 && (type == Type::text || type == Type::comment)) {
        has_header = EdgeColumns::of_header(whole_line, separator).has_value();
        has_header =
            has_header && (type == Type::text || whole_line.find(',') != std::string_view::npos);
      }
      empty_rows += type == Type::empty_row ? 1 : 0;
      if (type != Type::data) continue;
      width = std::max(width, line.cells().size());
      if (first_place == nullptr) {
        first_place = whole_line.data();
        lone_first = line.lone_number();
        if (lone_first) continue;
      }
      ++rows;
      if (jumps.read(line)) add_pair(line, jumps);
    }
  }

  void add_pair(const TableLine& line, const WrittenJumps& jumps) {
    // Two numbers with empty cells between them are a row of a sparse grid.
    const std::size_t span = line.end_of_filled() - line.first_filled();
    const bool has_gaps = span > line.filled() && span != line.cells().size();
    const bool has_stand_ins = std::any_of(line.cells().begin(), line.cells().end(), [](auto cell) {
      return !cell.empty() && stands_for_nothing(cell);
    });
    if (!jumps.is_marked && (has_gaps || (has_stand_ins && line.cells().size() > 3))) return;
    ++pairs;
    marked_pairs += jumps.is_marked ? 1 : 0;
    for (const std::string_view end : jumps.ends) {
      const std::int64_t square = whole_number(end).value_or(1);
      markers += square <= 0 ? 1 : 0;
      largest = std::max(largest, square);
    }
  }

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
    if (format.could_be != nullptr && format.could_be(head.text, head.is_whole)) {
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

ReadingPointer open_table(TextInput& input, const ReadContext& context) {
  const Head head = head_of(input);
  if (context.shape != Shape::any && context.shape != Shape::edges)
    return open_grids(input, context);
  const auto open_counted = [] {
    return open_whole([](std::string_view text) {
      return std::vector<FoundBoard>{{text, [text](const ReadContext& used, Draft& draft) {
                                        read_counted_lists(text, used, draft);
                                      }}};
    });
  };
  int lists = 0;
  try {
    Draft unused;
    lists = head.is_whole ? read_counted_lists(head.text, context, unused) : 0;
  } catch (const TextError&) {
    // The other readings meet the same fault, and know where it lies.
  }
  if (lists == 2 || (lists == 1 && context.shape == Shape::any)) return open_counted();
  if (context.shape == Shape::edges) return open_edges(context);
  const Survey survey(head.text);
  reject_counts(head, survey);
  return survey.shows_edges() ? open_edges(context) : open_grids(input, context);
}

// Whether the bracketed text is one jump of many, with no brackets around them all.
bool is_loose_jump(std::string_view text, Shape shape) {
  constexpr std::size_t longest = 1000;
  try {
    std::vector<Literal> store;
    parse_literal(text.substr(0, longest), store);
    const Literal& value = store.front();
    if (!is_pair(value)) return is_jump_object(value);
    const auto is_marker = [](const Literal& item) {
      return whole_number(item.text()).value_or(1) <= 0;
    };
    return (shape == Shape::any || shape == Shape::edges) &&
           std::none_of(&value + 1, value.next(), is_marker);
  } catch (const TextError&) {
    return false;
  }
}

// Whether the first line is a whole board, so that nothing further need be waited for.
bool starts_with_a_board(TextInput& input, Shape shape) {
  while (input.window().find('\n') == npos && input.window().size() < head_bytes &&
         input.at(input.window().size()) != TextInput::end) {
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
  const Scanned text(head.text);
  Landmark next = next_literal(text, 0);
  if (next.type != Landmark::Type::literal) return is_closer(text.at(next.begin));
  // A title such as "Input:" does not make a program of whole objects.
  const std::string_view start = head.text.substr(next.begin);
  const bool starts_line = next.begin == 0 || head.text[next.begin - 1] == '\n';
  if (starts_line && start.starts_with("{\"") &&
      meaning_of(start.substr(2, start.find('"', 2) - 2)).role == Role::squares)
    return true;
  if (next.is_named) return !head.is_whole && is_series_of_boards(head.text, context);
  if (is_loose_jump(head.text.substr(next.begin), context.shape)) return false;
  // The brace of a class or a function may start its line too.
  const int first = text.at(text.skip_blanks_and_comments(next.begin + 1));
  if (first == '"') return true;
  if (text.at(next.begin) == '{' && is_letter(first) &&
      next.begin > text.skip_blanks_and_comments(0))
    return false;
  while (next.type == Landmark::Type::literal && !next.is_named)
    next = next_literal(text, text.skip_literal(next.begin));
  return next.type != Landmark::Type::literal || !head.is_whole;
}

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

// What comes first in a text: brackets, a line of code, or the rows of a table.
struct Opening {
  bool has_brackets = false;
  bool has_code = false;
  bool has_rows_first = false;

  explicit Opening(std::string_view head) {
    const Scanned text(head);
    const Landmark first = next_literal(text, 0);
    // A closing bracket comes first in a file whose start is lost.
    has_brackets = first.type == Landmark::Type::literal ||
                   (is_closer(text.at(first.begin)) && first.begin < head.find('\n'));
    TableLine line;
    for (std::size_t offset = 0; (offset = text.skip_blanks_and_comments(offset)) < head.size();) {
      const std::size_t end = text.skip_line(offset);
      if (has_brackets && first.begin < end) return;
      const std::string_view whole_line = head.substr(offset, end - offset);
      has_code = is_line_of_code(whole_line);
      if (has_code) return;
      offset = end;
      if (has_rows_first) continue;
      line.split(whole_line);
      const Type type = line.type();
      has_rows_first = type == Type::data
                           ? !line.lone_number() && whole_line.find('=') == npos
                           : type == Type::text && EdgeColumns::of_header(whole_line, no_separator);
    }
  }
};

ReadingPointer open_code(TextInput& /*input*/, const ReadContext& context) {
  return open_whole(
      [context](std::string_view text) { return find_boards_in_code(text, context); });
}

ReadingPointer open_yaml(TextInput& /*input*/, const ReadContext& /*context*/) {
  return open_whole(find_boards_in_yaml);
}

bool holds_yaml(const Head& head, const ReadContext& context) {
  const YamlLook look = yaml_look(head.text);
  if (look == YamlLook::none) return false;
  const Trial trial = try_reading(head.text, context, open_yaml);
  if (trial.succeeds) return trial.boards > 0;
  // It has a fault, unless it was typed with no thought of YAML.
  return look == YamlLook::certain || head.text.find_first_of("[{") != npos ||
         try_reading(head.text, context, open_table).jumps == 0;
}

// Comments may be longer than the head. One that may be a header stays.
void skip_long_comments(TextInput& input) {
  if (head_of(input).is_whole) return;
  for (TableLine line; input.at(0) == '#' || input.at(0) == '\n' || input.at(0) == '\r';) {
    const std::string_view text = input.line_at(0);
    line.split(text);
    if (line.has_content() || line.is_delimited() || EdgeColumns::of_header(text, no_separator))
      break;
    input.take_line(text);
  }
}

}  // namespace

ReadingPointer open_bracketed(TextInput& input, const ReadContext& context) {
  if (starts_with_a_board(input, context.shape)) return open_literals(context);
  const Head head = head_of(input);
  const bool is_bare = holds_bare_literals(head, context) ||
                       next_literal(Scanned(head.text), 0).type != Landmark::Type::literal;
  return is_bare ? open_literals(context) : open_code(input, context);
}

ReadingPointer open_detected(TextInput& input, const ReadContext& context) {
  if (starts_with_a_board(input, context.shape)) return open_literals(context);
  skip_long_comments(input);
  const Head head = head_of(input);
  if (holds_yaml(head, context)) return open_yaml(input, context);
  const Opening opening(head.text);
  if (!opening.has_brackets && !opening.has_code) return open_table(input, context);
  if (!opening.has_code && !opening.has_rows_first) {
    if (holds_printed_rows(head, context)) return open_grids(input, context);
    return holds_bare_literals(head, context) ? open_literals(context) : open_code(input, context);
  }
  // A remark in a table may look like code, and the first lines of a program like a table.
  const bool is_table =
      try_reading(head.text, context, open_table).jumps > 0 ||
      (opening.has_rows_first && try_reading(head.text, context, open_code).jumps == 0);
  return is_table ? open_table(input, context) : open_code(input, context);
}

}  // namespace ladders
