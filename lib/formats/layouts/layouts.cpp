#include "formats/layouts/layouts.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "formats/code/program.hpp"
#include "formats/code/values.hpp"
#include "formats/layouts/brackets.hpp"
#include "formats/layouts/counted_lists.hpp"
#include "formats/layouts/pairs.hpp"
#include "formats/meaning/literal_board.hpp"
#include "formats/meaning/literal_jumps.hpp"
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
  check_length(text, longest_head, "JSON that is not just a series of boards");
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
  if (std::ranges::all_of(documents, [](const Literal* value) { return is_jump_object(*value); })) {
    LiteralBuilder& list = trees->emplace_back();
    const std::size_t opened = list.open(Literal::Kind::list, documents.front()->place());
    for (const Literal* jump : documents) list.store.insert(list.store.end(), jump, jump->next());
    list.close(opened);
    documents = {list.store.data()};
  }
  return boards_of(documents, [trees, whole](const Literal& board) {
    const std::string_view rest = whole.substr(board.place() - whole.data());
    return rest.substr(0, board.is_scalar() ? 1 : lexing::skip_brackets(Text(rest), 0));
  });
}

// The lengths of the boards' texts decide the blocks of stored runs, so these rules may not change.
class YamlCutter {
 public:
  YamlCutter(std::string_view text, const YamlText& yaml)
      : text_(text), is_bare_list_(yaml.documents.front()->is(Literal::Kind::list)) {
    YamlText head;
    if (text.size() > head_bytes) parse_yaml(head_of(Text(text)).text, head);
    const auto holds_more = [](const Literal* document) {
      return document->is(Literal::Kind::map) && !holds_a_board(*document) &&
             (document->size() != 2 || document->member("boards") == nullptr);
    };
    cuts_at_brackets_ = head.fault || std::ranges::any_of(head.documents, holds_more);
  }

  std::string_view operator()(const Literal& board) {
    std::size_t end = last_end_;
    for (const Literal& value : board.all()) {
      const std::size_t begin = offset_of(value);
      if (!value.is_scalar() && begin >= end && is_opener(text_[begin]))
        end = lexing::skip_brackets(Text(text_), begin);
    }
    const std::size_t before = std::exchange(last_end_, end), begin = offset_of(board);
    if (cuts_at_brackets_ && end > before)
      return text_.substr(0, end).substr(text_.find_first_not_of(" \t\n,;", before));
    if (end == before)
      return Text(text_).line_at(begin).substr(0, is_opener(text_[begin]) ? 1 : npos);
    if (is_bare_list_ && text_[begin] == '[' && text_.substr(0, begin).ends_with("- "))
      return text_.substr(begin - 2, end - begin + 2);
    const bool shares_its_line = is_opener(text_[begin]) && text_.substr(end).starts_with(',');
    return shares_its_line ? text_.substr(begin, end - begin) : Text(text_).line_at(begin);
  }

 private:
  // A scalar may have been rewritten, and lie elsewhere.
  std::size_t offset_of(const Literal& value) const {
    return value.is_scalar() ? 0 : value.place() - text_.data();
  }

  std::string_view text_;
  bool is_bare_list_;
  bool cuts_at_brackets_;
  std::size_t last_end_ = 0;
};

std::vector<FoundBoard> find_in_yaml(std::string& text, const ReadContext& /*context*/) {
  const auto yaml = std::make_shared<YamlText>();
  parse_yaml(text, *yaml);
  if (const auto& error = yaml->fault ? yaml->fault : yaml->misfit) throw TextError(*error);
  return boards_of(yaml->documents, [yaml, cut = YamlCutter(text, *yaml)](
                                        const Literal& board) mutable { return cut(board); });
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
