// Files that are understood only as a whole: documents of JSON, YAML, source code and notebooks.
#include <algorithm>
#include <deque>
#include <utility>

#include "formats/code/program.hpp"
#include "formats/code/values.hpp"
#include "formats/layouts/brackets.hpp"
#include "formats/layouts/layouts.hpp"
#include "formats/syntax/yaml.hpp"

namespace ladders {
namespace {

// Each line of code stays on the line of the file that holds it, as far as it can.
std::string code_of_cells(const Literal& cells, std::string_view file) {
  std::string code;
  const char* counted = file.data();
  std::ptrdiff_t lines_behind = 0;
  const auto add = [&](const Literal& source) {
    lines_behind += std::count(std::exchange(counted, source.place()), source.place(), '\n');
    for (; lines_behind > 0; --lines_behind) code += '\n';
    const std::string lines = source.unescaped();
    code += lines;
    lines_behind -= std::ranges::count(lines, '\n');
  };
  for (const Literal& cell : cells) {
    const Literal* const type = cell.member("cell_type");
    const Literal* const source = cell.member("source");
    if (type == nullptr || type->text() != "code" || source == nullptr) continue;
    if (source->is_scalar()) add(*source);
    for (const Literal& line : *source) add(line);
    code += '\n';
    --lines_behind;
  }
  return code;
}

std::vector<FoundBoard> find_in_documents(std::string& text, const ReadContext& context) {
  const auto trees = std::make_shared<std::deque<LiteralBuilder>>();
  std::vector<const Literal*> documents;
  const std::string_view whole = text;
  const Text scanned(whole);
  for (Landmark next = next_literal(scanned, 0); next.type != Landmark::Type::end;) {
    if (next.type == Landmark::Type::stray)
      throw TextError(&text[next.begin], "this is no part of a board; correct it or remove it");
    const std::size_t end = lexing::skip_brackets(scanned, next.begin);
    code::parse_bracketed(whole.substr(next.begin, end - next.begin), trees->emplace_back());
    documents.push_back(trees->back().store.data());
    next = next_literal(scanned, end);
  }
  if (const Literal* cells = cells_of_notebook(*documents.front())) {
    ReadContext of_cells = context;
    of_cells.file = whole.find(R"("python)") != npos ? ".py" : "";
    text = code_of_cells(*cells, whole);
    return find_boards_in_code(text, of_cells);
  }
  return boards_of(documents, [trees, whole](const Literal& board) {
    const std::string_view rest = whole.substr(board.place() - whole.data());
    return rest.substr(0, board.is_scalar() ? 1 : lexing::skip_brackets(Text(rest), 0));
  });
}

std::vector<FoundBoard> find_in_yaml(std::string_view text, const ReadContext& /*context*/) {
  const auto yaml = std::make_shared<YamlText>();
  parse_yaml(text, *yaml);
  if (yaml->fault) throw TextError(*yaml->fault);
  if (yaml->code != nullptr) {
    throw TextError(yaml->code, "YAML takes this for one word; write a jump as [4, 14] or {4: 14}");
  }
  for (const Literal* document : yaml->documents) {
    if (const Literal* key = repeated_key(*document)) {
      throw TextError(key->place(),
                      quoted_text(key->text()) +
                          " comes twice, which YAML forbids; part boards with a line ---");
    }
  }
  return boards_of(yaml->documents, [yaml, text](const Literal& board) {
    const bool is_in_text = std::less_equal<>()(text.data(), board.place()) &&
                            std::less<>()(board.place(), text.data() + text.size());
    std::string_view start = is_in_text ? text.substr(board.place() - text.data()) : text;
    // Its first line, unless other boards share that.
    const std::size_t end = is_opener(start.front()) ? lexing::skip_brackets(Text(start), 0) : 0;
    // Stored runs count the dash of a bare list of grids, and not its line end.
    const bool is_bare_grid =
        start.starts_with('[') && yaml->documents.front()->is(Literal::Kind::list);
    if (is_bare_grid && std::string_view(text.data(), start.data()).ends_with("- "))
      return std::string_view(start.data() - 2, end + 2);
    return end > 0 && start.substr(end).starts_with(',') ? start.substr(0, end) : take_line(start);
  });
}

// What seems to be one board may be the jumps of several.
ReadingPointer open_split(auto find, const ReadContext& context, std::size_t most_bytes) {
  const auto find_all = [=](std::string& text) {
    std::vector<FoundBoard> boards = find(text, context);
    return boards.size() == 1 ? split_by_owner(boards.front(), context) : std::move(boards);
  };
  return open_whole(find_all, most_bytes);
}

}  // namespace

ReadingPointer open_documents(TextInput& /*input*/, const ReadContext& context) {
  return open_split(find_in_documents, context, max_text_bytes);
}

ReadingPointer open_yaml(TextInput& /*input*/, const ReadContext& context) {
  return open_split(find_in_yaml, context, max_yaml_bytes);
}

ReadingPointer open_code(TextInput& /*input*/, const ReadContext& context) {
  return open_split(find_boards_in_code, context, code::max_code_bytes);
}

}  // namespace ladders
