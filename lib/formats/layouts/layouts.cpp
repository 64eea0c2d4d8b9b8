#include "formats/layouts/layouts.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "formats/code/program.hpp"
#include "formats/code/values.hpp"
#include "formats/layouts/brackets.hpp"
#include "formats/layouts/counted_lists.hpp"
#include "formats/layouts/pairs.hpp"
#include "formats/syntax/yaml.hpp"

namespace ladders {
namespace {

// It may put other text in the place of the file's.
using FindBoards = std::vector<FoundBoard> (*)(std::string& text, const ReadContext&);

// For a text that is understood only as a whole.
class WholeReading : public Reading {
 public:
  WholeReading(FindBoards find, ReadContext context, std::size_t most_bytes = 2 * max_text_bytes)
      : find_(find), context_(std::move(context)), most_bytes_(most_bytes) {}

  BoardText cut(TextInput& input) override {
    if (first_line_ == 0) {
      line_ = first_line_ = input.line_number();
      // What finds the boards refuses a text past its limit.
      text_ = input.take(input.peek(0, most_bytes_ + 1).size());
      boards_ = find_(text_, context_);
      if (boards_.size() == 1) boards_ = split_by_owner(boards_.front(), context_);
      counted_ = text_.data();
    }
    if (next_ == boards_.size()) return {};
    const std::string_view text = boards_[next_].text;
    if (counted_ < text.data())
      line_ += std::count(std::exchange(counted_, text.data()), text.data(), '\n');
    return {text, line_, next_++};
  }

  void parse(const BoardText& board, const ReadContext& context, Draft& draft) const override {
    boards_[board.part].fill(context, draft);
  }

  BoardText held() const override { return {text_, first_line_}; }

 private:
  FindBoards find_;
  ReadContext context_;
  std::size_t most_bytes_;
  std::string text_;
  std::uint64_t first_line_ = 0;
  std::vector<FoundBoard> boards_;
  std::size_t next_ = 0;
  const char* counted_ = nullptr;  // Up to here, the lines are counted in `line_`.
  std::uint64_t line_ = 0;
};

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
  check_length(text, longest_head, "JSON that has more than boards in it");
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

std::vector<FoundBoard> find_in_yaml(std::string& whole, const ReadContext& /*context*/) {
  const std::string_view text = whole;
  const auto yaml = std::make_shared<YamlText>();
  parse_yaml(text, *yaml);
  if (const auto& error = yaml->fault ? yaml->fault : yaml->misfit) throw TextError(*error);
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

std::vector<FoundBoard> find_in_code(std::string& text, const ReadContext& context) {
  return find_boards_in_code(text, context);
}

std::vector<FoundBoard> find_counted_lists(std::string& text, const ReadContext& /*context*/) {
  return {{text, [&text](const ReadContext& context, Draft& draft) {
             CountedLists lists;
             for (const TableLine& line : Sheet(text, csv_separator(text))) lists.add(line);
             lists.close(context);
             draft = std::move(lists.board);
           }}};
}

std::vector<FoundBoard> find_pairs(std::string& text, const ReadContext& /*context*/) {
  return {{text, [&text](const ReadContext& context, Draft& draft) {
             read_all_pairs(text, context.kind, draft);
           }}};
}

}  // namespace

ReadingPointer open_reading(const Layout& layout, TextInput& input, const ReadContext& context) {
  switch (layout.kind) {
    case Layout::literals:
      return open_literals(context.shape);
    case Layout::documents:
      return std::make_unique<WholeReading>(find_in_documents, context, longest_head);
    case Layout::yaml:
      return std::make_unique<WholeReading>(find_in_yaml, context, max_yaml_bytes);
    case Layout::code:
      return std::make_unique<WholeReading>(find_in_code, context, code::max_code_bytes);
    case Layout::grids:
      return open_grids(layout.style, context);
    case Layout::edges:
      return open_edges(context);
    case Layout::counted_lists:
      return std::make_unique<WholeReading>(find_counted_lists, context);
    case Layout::pairs:
      return std::make_unique<WholeReading>(find_pairs, context);
    case Layout::judges:
      break;
  }
  return open_judge(*layout.judge, input);
}

}  // namespace ladders
