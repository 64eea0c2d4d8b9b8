#include <fmt/core.h>

#include <map>
#include <set>
#include <utility>

#include "formats/layouts/layouts.hpp"
#include "formats/meaning/edge_columns.hpp"
#include "formats/meaning/typed_lines.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

using Type = TableLine::Type;

// "Ladders" or "Snakes:" alone on a line.
JumpKind section_kind(const TableLine& line) {
  const Meaning meaning = line.filled() == 1 ? meaning_of(line.text()) : Meaning{};
  return meaning.role == Role::jumps ? meaning.kind : JumpKind::any;
}

// Of "Ladders,,Snakes,", where a word stands over the columns up to the next; else nothing.
std::vector<JumpKind> kinds_by_column(const TableLine& line) {
  if (!line.is_delimited() || line.cells().size() <= 2) return {};
  std::vector<JumpKind> kinds;
  JumpKind kind = JumpKind::any;
  for (const std::string_view cell : line.cells()) {
    if (!cell.empty()) kind = kind_named(cell);
    if (!cell.empty() && kind == JumpKind::any) return {};
    kinds.push_back(kind);
  }
  return kinds;
}

// "(square),(square)" under a header.
bool is_units_row(const TableLine& line) {
  return std::ranges::all_of(line.cells(), [](std::string_view cell) {
    return cell.empty() || ((cell.front() == '(' || cell.front() == '[') && numbers_in(cell) == 0);
  });
}

bool has_arrow(const TableLine& line) {
  return !line.is_delimited() &&
         (line.text().find('>') != npos || line.text().find("\u2192") != npos);
}

// "1," in a table with a row for each square.
bool is_square_alone(const TableLine& line) {
  return line.cells().size() == 2 && whole_number(line.cell(0)) && stands_for_nothing(line.cell(1));
}

// Whether it has "4 to 14" or "4 -> 14" in it, or is "17 falls to 4". "1 to 100" is a range.
bool speaks_of_a_jump(std::string_view text) {
  const auto are_ends = [](const std::string& from, const std::string& to) {
    constexpr int earliest_year = 1900;
    return whole_number(from) > 1 && whole_number(from) < earliest_year &&
           whole_number(to).value_or(earliest_year) < earliest_year;
  };
  for (const std::string_view tie : {" to ", "->", "\u2192", "=>"}) {
    const std::size_t at = text.find(tie);
    if (at == npos) continue;
    const std::vector<std::string> before = words_of(text.substr(0, at)),
                                   after = words_of(text.substr(at + tie.size()));
    if (!before.empty() && !after.empty() && are_ends(before.back(), after.front())) return true;
  }
  const std::vector<std::string> words = words_of(text);
  return numbers_in(text) == 2 && are_ends(words.front(), words.back()) &&
         !has_word_among(text, "x by of");
}

// Whether the sheet's line, which has words, may be passed over. A note tells of any doubt.
bool read_title(Sheet sheet, Draft& draft) {
  const TableLine line = sheet.line;
  const bool is_above_its_like = line.is_delimited() && sheet.next() && sheet.line.is_data() &&
                                 sheet.line.filled() == line.filled();
  const std::string letters = squashed(line.text());
  const auto has = [&](std::string_view word) { return letters.find(word) != npos; };
  const std::size_t numbers = numbers_in(line.text());
  // "four,25" and "a ladder joins 4 and 14" are bad jumps.
  if (numbers > 0 && is_above_its_like) return false;
  if (numbers >= 2 &&
      (has("ladder") != (has("snake") || has("chute")) || speaks_of_a_jump(line.text())))
    return false;
  if (is_above_its_like) {
    reject_other_units(line);
    draft.note(line.place(),
               fmt::format("the header {} is unknown, so its columns were read as from,to",
                           quoted_text(line.text())));
  } else {
    account_for_title(line.text(), draft);
  }
  return true;
}

void read_typed_line(const TableLine& line, JumpKind kind, WrittenJumps& jumps, Draft& draft) {
  const std::string_view text = line.text();
  if (jumps.read(line)) return jumps.add_to(draft, kind, line.place());
  if (is_square_alone(line))
    return draft.doubts.push_back({number_in(line.cell(0)), std::nullopt, line.place()});
  if (read_setting_line(text, draft)) return;
  if (numbers_in(text) < 2 && text.find_first_of(":=") != npos && sounds_like_a_rule(text))
    return account_for_title(text, draft);
  throw UnknownLayout(line.place(),
                      line.lone_number()
                          ? "a jump needs two squares; if this line is cut short, complete "
                            "it, and if it is a count, see that each list is all ladders or "
                            "all snakes, and as long as its count says"
                          : "this is not a jump; write it as 4,14 or 4 -> 14, or name the "
                            "columns in a header such as board,from,to");
}

// What the lines so far say about those to come.
struct Headings {
  std::shared_ptr<const EdgeColumns> columns = {};
  JumpKind kind = JumpKind::any;
  JumpKind likely_kind = JumpKind::any;  // From a Markdown heading, which may be a comment.
  std::vector<JumpKind> kinds_above = {};

  std::size_t width() const { return columns ? columns->width : 0; }
  bool has_boards() const { return columns && columns->board; }

  // False unless the line is a header or a section's title.
  bool read(const TableLine& line, Draft& draft) {
    kind = either(section_kind(line), kind);
    if (section_kind(line) != JumpKind::any) return true;
    std::optional<EdgeColumns> header = EdgeColumns::of_header(line);
    const std::vector<JumpKind> above =
        std::exchange(kinds_above, header ? std::vector<JumpKind>() : kinds_by_column(line));
    if (!header) return false;
    for (EndPair& pair : header->pairs) {
      const std::size_t column = std::max(pair.first.position, pair.second.position);
      if (!above.empty())
        pair.first.meaning.kind = either(pair.kind(), above[std::min(column, above.size() - 1)]);
    }
    for (const Field& column : header->unknown()) {
      draft.note(line.place(),
                 fmt::format("the column {} is unknown and was ignored", quoted_text(column.name)));
    }
    columns = std::make_shared<EdgeColumns>(std::move(*header));
    return true;
  }

  void read_comment(const TableLine& line, Draft& draft) {
    const std::string_view comment = trimmed(line.record());
    if (!comment.starts_with('#')) return;
    if (comment.starts_with("##")) likely_kind = meaning_of(comment).kind;
    const TableLine row = line.uncommented();
    const auto is_filled = [&](const EndPair& pair) {
      return whole_number(row.cell(pair.first.position)) &&
             whole_number(row.cell(pair.second.position));
    };
    if (columns ? std::ranges::none_of(columns->pairs, is_filled) : !WrittenJumps().read(row))
      return;
    draft.note(
        comment.data(),
        quoted_text(comment) +
            " is a comment, so its jump was left out; if it is a row, quote its first field");
  }
};

// The names of the boards so far. Consecutive numbers, the usual names, take no room.
class SeenNames {
 public:
  // False if it was there already.
  bool add(const std::string& name) {
    const std::optional<std::int64_t> number = whole_number(name);
    if (!number || std::to_string(*number) != name) return others_.insert(name).second;
    auto& [first, last] = *std::prev(runs_.upper_bound(*number));
    if (*number <= last) return false;
    runs_[*number == last + 1 ? first : *number] = *number;
    return true;
  }

 private:
  std::map<std::int64_t, std::int64_t> runs_ = {{INT64_MIN, INT64_MIN}};  // From first to last.
  std::set<std::string> others_;
};

class EdgesReading : public Reading {
 public:
  explicit EdgesReading(ReadContext context) : context_(std::move(context)) {}

  BoardText cut(TextInput& input) override {
    if (head_line_ == 0 && read_preamble(input)) return {"\n", input.line_number()};
    std::string name;
    std::size_t end = 0;
    for (std::string_view text; !(text = csv_record_at(input, end, separator_)).empty();) {
      const std::string board = headings_.has_boards() ? board_of(text) : "";
      if (!board.empty() && board != name) {
        if (!name.empty()) break;
        name = board;
        if (!seen_.add(name)) reject_scattered(input, end, name);
      }
      end += text.size();
      if (!name.empty() && headings_.columns->board.position == 0)
        end = skip_rows(input.window(), end, name);
    }
    return take(input, end);
  }

  void parse(const BoardText& board, const ReadContext& /*context*/, Draft& draft) const override {
    draft.claims = preamble_.claims;
    Headings above = headings_;
    WrittenJumps jumps;
    for (Sheet sheet(board.text, separator_);;) {
      if (above.columns) above.columns->take_plain_rows(sheet.rest, separator_, above.kind, draft);
      sheet.line.expect_cells(above.width());
      if (!sheet.next()) return draft.inherit(preamble_);
      const TableLine& line = sheet.line;
      if (!line.has_content()) {
        above.read_comment(line, draft);
      } else if (line.has_open_quote()) {
        throw TextError(line.place(), "a quote is never closed; close it or remove it");
      } else if (line.type() == Type::text && above.read(line, draft)) {
        if (!above.has_boards() || headings_.has_boards()) continue;
        throw TextError(line.place(),
                        "a header that names boards must come before all the jumps; move it up");
      } else if (!above.columns || has_arrow(line)) {
        read_typed_line(line, above.kind, jumps, draft);
      } else if (!is_units_row(line)) {
        above.columns->read_row(line, above.kind, above.likely_kind, draft);
      }
    }
  }

  BoardText held() const override { return {head_, head_line_}; }

 private:
  // Rows that start with the board's name need not be split. It is too short to pay for memcmp.
  std::size_t skip_rows(std::string_view text, std::size_t offset, std::string_view name) const {
    const std::size_t begin = offset;
    while (text.size() > offset + name.size() && text[offset + name.size()] == separator_ &&
           std::mismatch(name.begin(), name.end(), text.begin() + offset).first == name.end()) {
      const std::size_t end = text.find('\n', offset);
      if (end == npos) break;
      offset = end + 1;
    }
    // A quoted field may span lines.
    const std::size_t quote = text.substr(0, offset).find('"', begin);
    return quote == npos ? offset : text.rfind('\n', quote) + 1;
  }

  // Takes the titles, the size and the header. True if they are a whole board, with no jumps.
  bool read_preamble(TextInput& input) {
    head_ = head_of(input).text;
    head_line_ = input.line_number();
    separator_ = csv_separator(head_);
    headings_.kind = context_.kind;
    bool has_content = false, has_header = false;
    Sheet sheet(head_, separator_);
    std::string_view body = head_;
    for (const TableLine& line = sheet.line; sheet.next(); body = sheet.rest) {
      if (Draft unheard;
          line.type() == Type::comment && (has_header || !headings_.read(line, unheard)))
        headings_.read_comment(line, preamble_);
      if (!line.has_content()) continue;
      if (!line.is_data() && headings_.read(line, preamble_)) {
        has_content = true;
        has_header = headings_.columns != nullptr;
      } else if (!has_header && read_size_or_setting(line)) {
        has_content = true;
      } else if (has_header || line.is_data() || !read_title(sheet, preamble_)) {
        break;
      }
    }
    for (const auto& [place, text] : std::exchange(preamble_.notes, {}))
      context_.note(text, head_line_ + std::count(std::as_const(head_).data(), place, '\n'));
    input.take(head_.size() - body.size());
    line_ = TableLine(separator_);
    line_.expect_cells(headings_.width());
    const auto is_firm = [](const SizeClaim& claim) {
      return claim.role != Role::none && claim.role != Role::goal;
    };
    return (context_.squares || std::ranges::any_of(preamble_.claims, is_firm)) && has_content &&
           !headings_.has_boards() && input.at(0) == Text::end;
  }

  bool read_size_or_setting(const TableLine& line) {
    const std::optional<std::int64_t> number = line.lone_number();
    // "6 6" may be the sides, and is no jump.
    if (line.filled() == 2 && line.cell(0) == line.cell(1) && whole_number(line.cell(0)) > 1)
      preamble_.set(Role::goal, line.text(), line.cell(0));
    if (!number) return read_setting_line(line.text(), preamble_);
    if (std::exchange(has_bare_size_, true) || (*number <= 1 && is_square_alone(line)))
      return false;
    return preamble_.set(Role::size, "the first number", line.cell(line.first_filled()));
  }

  // Empty for a line that names no board, and so stays with the one above.
  std::string board_of(std::string_view text) {
    const std::size_t column = headings_.columns->board.position;
    const std::size_t digits = std::ranges::find_if_not(text, is_digit) - text.begin();
    if (column == 0 && digits > 0 && digits < std::min<std::size_t>(text.size(), 10) &&
        text[0] != '0' && text[digits] == separator_)
      return std::string(text.substr(0, digits));
    line_.split(text);
    const std::string_view name = line_.cell(column);
    if (name == "-" || name == "." ||
        (line_.type() == Type::text && (section_kind(line_) != JumpKind::any ||
                                        EdgeColumns::of_header(line_) || is_units_row(line_))))
      return {};
    const std::optional<std::int64_t> number = whole_number(name);
    constexpr std::int64_t exact_below = 1'000'000'000'000'000;
    return number && std::abs(*number) < exact_below ? std::to_string(*number) : std::string(name);
  }

  [[noreturn]] static void reject_scattered(TextInput& input, std::size_t offset,
                                            const std::string& name) {
    input.take(offset);
    throw InputError(fmt::format(
        "{}, line {}: board {} has rows further up too; sort the rows by their board column",
        input.name(), input.line_number(), quoted_text(name)));
  }

  // The first cut() settles these.
  std::string head_;
  std::uint64_t head_line_ = 0;
  char separator_ = no_separator;
  Headings headings_;
  Draft preamble_;
  // For cut() alone.
  ReadContext context_;
  bool has_bare_size_ = false;
  TableLine line_;
  SeenNames seen_;
};

}  // namespace

ReadingPointer open_edges(const ReadContext& context) {
  return std::make_unique<EdgesReading>(context);
}

}  // namespace ladders
