// Files with a jump a line, under a header or not.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "formats/layouts/reading.hpp"
#include "formats/meaning/edge_columns.hpp"
#include "formats/meaning/setting_line.hpp"
#include "formats/meaning/written_jumps.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

using Type = TableLine::Type;

// "Ladders" or "Snakes:" alone on a line.
JumpKind section_kind(const TableLine& line) {
  if (line.filled() != 1 || line.text().size() > 40) return JumpKind::any;
  const Meaning meaning = meaning_of(line.text());
  return meaning.role == Role::jumps ? meaning.kind : JumpKind::any;
}

// Of "Ladders,,Snakes,", where a word stands over the columns up to the next; else nothing.
std::vector<JumpKind> kinds_by_column(const TableLine& line) {
  std::vector<JumpKind> kinds;
  JumpKind kind = JumpKind::any;
  for (const std::string_view cell : line.cells()) {
    if (!cell.empty()) kind = kind_named(cell);
    if (!cell.empty() && kind == JumpKind::any) return {};
    kinds.push_back(kind);
  }
  return line.is_delimited() && kinds.size() > 2 ? kinds : std::vector<JumpKind>();
}

// "(square),(square)" under a header.
bool is_units_row(const TableLine& line) {
  return std::all_of(line.cells().begin(), line.cells().end(), [](std::string_view cell) {
    return cell.empty() || ((cell.front() == '(' || cell.front() == '[') &&
                            std::none_of(cell.begin(), cell.end(), is_digit));
  });
}

// What the lines so far say about those to come.
struct TableState {
  char separator = no_separator;
  std::shared_ptr<const EdgeColumns> columns = {};
  JumpKind kind = JumpKind::any;
  JumpKind likely_kind = JumpKind::any;  // From a Markdown heading, which may be a comment.
  std::vector<JumpKind> kinds_above = {};

  // False unless the line is a header or a section's title.
  bool update(std::string_view record, const TableLine& line) {
    if (const JumpKind named = section_kind(line); named != JumpKind::any) {
      kind = named;
      return true;
    }
    std::optional<EdgeColumns> header = EdgeColumns::of_header(record, separator);
    if (!header) {
      kinds_above = kinds_by_column(line);
      return false;
    }
    header->set_kinds(std::exchange(kinds_above, {}));
    columns = std::make_shared<EdgeColumns>(std::move(*header));
    return true;
  }

  void note_unknown_columns(std::string_view header, Draft& draft) const {
    for (const std::string& name : columns->unknown_names()) {
      draft.note(header.data(),
                 fmt::format("the column {} is unknown and was ignored", quoted_text(name)));
    }
  }

  void read_comment(std::string_view record, Draft& draft) {
    record = trimmed(record);
    if (!record.starts_with('#')) return;
    if (record.starts_with("##")) likely_kind = meaning_of(record).kind;
    TableLine row(separator);
    row.split(record.substr(1));
    if (WrittenJumps jumps; columns ? !columns->holds_a_jump(row) : !jumps.read(row)) return;
    draft.note(
        record.data(),
        quoted_text(record) +
            " is a comment, so its jump was left out; if it is a row, quote its first field");
  }
};

// "1," in a table with a row for each square.
bool is_square_alone(const TableLine& line) {
  return line.cells().size() == 2 && whole_number(line.cell(0)) && stands_for_nothing(line.cell(1));
}

// Whether it has "4 to 14" or "4 -> 14" in it. "1 to 100" is a range.
bool speaks_of_a_jump(std::string_view text) {
  for (const std::string_view tie : {" to ", "->", "\u2192", "=>"}) {
    const std::size_t at = text.find(tie);
    if (at == std::string_view::npos) continue;
    const std::vector<std::string> before = words_of(text.substr(0, at)),
                                   after = words_of(text.substr(at + tie.size()));
    if (!before.empty() && !after.empty() && whole_number(before.back()) > 1 &&
        whole_number(before.back()) < 1900 && whole_number(after.front()))
      return true;
  }
  return false;
}

// The names of the boards so far. Consecutive numbers, the usual names, take no room.
class SeenNames {
 public:
  // False if it was there already.
  bool add(const std::string& name) {
    const std::optional<std::int64_t> number = whole_number(name);
    if (!number || std::to_string(*number) != name) return others_.insert(name).second;
    const auto after = runs_.upper_bound(*number);
    if (after != runs_.begin()) {
      std::int64_t& last = std::prev(after)->second;
      if (*number <= last) return false;
      if (*number == last + 1) {
        last = *number;
        return true;
      }
    }
    runs_.emplace(*number, *number);
    return true;
  }

 private:
  std::map<std::int64_t, std::int64_t> runs_;  // From first to last.
  std::set<std::string> others_;
};

class EdgesReading : public Reading {
 public:
  explicit EdgesReading(ReadContext context) : context_(std::move(context)) {}

  BoardText cut(TextInput& input) override {
    if (head_line_ == 0 && read_preamble(input)) return {"\n", input.line_number()};
    std::string name;
    std::size_t end = 0;
    for (std::string_view text;
         !(text = csv_record_at(Scanned(input), end, state_.separator)).empty();) {
      const std::string board = has_boards() ? board_of(text) : "";
      if (!board.empty() && board != name) {
        if (!name.empty()) break;
        name = board;
        if (!seen_.add(name)) reject_scattered(input, end, name);
      }
      end += text.size();
      if (!name.empty() && state_.columns->starts_with_board())
        end = skip_rows(input.window(), end, name);
    }
    return take(input, end);
  }

  void parse(const BoardText& board, const ReadContext& /*context*/, Draft& draft) const override {
    draft.claims = preamble_.claims;
    draft.rules = preamble_.rules;
    TableState state = state_;
    TableLine line(state.separator);
    WrittenJumps jumps;
    for (std::string_view text = board.text;;) {
      if (state.columns && state.likely_kind == JumpKind::any)
        state.columns->take_plain_rows(text, state.separator, state.kind, draft);
      if (text.empty()) return;
      const std::string_view record = take_record(text);
      line.expect_cells(state.columns ? state.columns->width() : 0);
      line.split(record);
      if (!line.has_content()) {
        state.read_comment(record, draft);
      } else if (line.has_open_quote()) {
        throw TextError(record.data(), "a quote is never closed; close it or remove it");
      } else if (line.type() == Type::text && is_heading(record, line, state, draft)) {
        continue;
      } else if (!state.columns || has_arrow(line)) {
        read_plain_line(line, state.kind, jumps, draft);
      } else if (!is_units_row(line)) {
        state.columns->read_row(line, state.kind, state.likely_kind, draft);
      }
    }
  }

  BoardText held() const override { return {head_, head_line_}; }

 private:
  static bool has_arrow(const TableLine& line) {
    return !line.is_delimited() && (line.text().find('>') != std::string_view::npos ||
                                    line.text().find("\u2192") != std::string_view::npos);
  }

  bool has_boards() const { return state_.columns && state_.columns->has_boards(); }

  std::string_view take_record(std::string_view& text) const {
    const std::string_view record = csv_record_at(Scanned(text), 0, state_.separator);
    text.remove_prefix(record.size());
    return record;
  }

  bool is_heading(std::string_view record, const TableLine& line, TableState& state,
                  Draft& draft) const {
    const std::shared_ptr<const EdgeColumns> before = state.columns;
    if (!state.update(record, line)) return false;
    if (state.columns == before) return true;
    if (state.columns->has_boards() && !has_boards()) {
      throw TextError(record.data(),
                      "a header that names boards must come before all the jumps; move it up");
    }
    state.note_unknown_columns(record, draft);
    return true;
  }

  // Rows that start with the board's name need not be split. It is too short to pay for memcmp.
  std::size_t skip_rows(std::string_view text, std::size_t offset, std::string_view name) const {
    while (text.size() > offset + name.size() && text[offset + name.size()] == state_.separator &&
           std::mismatch(name.begin(), name.end(), text.begin() + offset).first == name.end()) {
      std::size_t end = offset + name.size();
      while (end < text.size() && text[end] != '\n' && text[end] != '"') ++end;
      if (end == text.size() || text[end] == '"') break;
      offset = end + 1;
    }
    return offset;
  }

  // Takes the titles, the size and the header. True if they are a whole board, with no jumps.
  bool read_preamble(TextInput& input) {
    head_ = head_of(input).text;
    head_line_ = input.line_number();
    state_.separator = csv_separator(head_);
    state_.kind = context_.kind;
    line_ = TableLine(state_.separator);
    bool has_content = false;
    bool has_header = false;
    std::string_view rest = head_;
    for (std::string_view below = rest; !rest.empty(); rest = below) {
      const std::string_view record = take_record(below);
      line_.split(record);
      const Type type = line_.type();
      const std::shared_ptr<const EdgeColumns> before = state_.columns;
      if (type == Type::comment && (has_header || !state_.update(record, line_)))
        state_.read_comment(record, preamble_);
      if (!line_.has_content()) continue;
      if (type == Type::text && state_.update(record, line_)) {
        has_content = true;
        has_header = state_.columns != nullptr;
        if (state_.columns != before) state_.note_unknown_columns(record, preamble_);
      } else if (!has_header && read_size_or_setting()) {
        has_content = true;
      } else if (has_header || type == Type::data || !is_title(below)) {
        break;
      }
    }
    for (const Draft::Note& note : preamble_.notes) {
      context_.note(note.text,
                    head_line_ + std::count(std::as_const(head_).data(), note.place, '\n'));
    }
    input.take(head_.size() - rest.size());
    line_.expect_cells(state_.columns ? state_.columns->width() : 0);
    const bool has_size =
        context_.squares ||
        std::any_of(preamble_.claims.begin(), preamble_.claims.end(), [](const SizeClaim& claim) {
          return claim.role != Role::none && claim.role != Role::goal;
        });
    return has_size && has_content && !has_boards() && input.at(0) == TextInput::end;
  }

  bool read_size_or_setting() {
    const std::optional<std::int64_t> number = line_.lone_number();
    if (!number) return read_setting_line(line_.text(), preamble_);
    if (std::exchange(has_bare_size_, true) || (*number <= 1 && is_square_alone(line_)))
      return false;
    return preamble_.set(Role::size, "the first number", line_.cell(line_.first_filled()));
  }

  // Whether the line, which has words, may be passed over. A note tells of any doubt.
  bool is_title(std::string_view below) {
    TableLine next(state_.separator);
    next.split(take_record(below));
    const std::string_view text = line_.text();
    const bool is_above_its_like =
        line_.is_delimited() && next.type() == Type::data && next.filled() == line_.filled();
    const std::string letters = squashed(text);
    const auto has = [&](std::string_view word) { return letters.find(word) != std::string::npos; };
    const std::size_t numbers = numbers_in(text);
    // "four,25" and "a ladder joins 4 and 14" are bad jumps.
    if (numbers >= 2 && (has("ladder") != (has("snake") || has("chute")) || speaks_of_a_jump(text)))
      return false;
    if (numbers > 0 && is_above_its_like) return false;
    if (is_above_its_like) {
      reject_distances(line_);
      preamble_.note(text.data(),
                     fmt::format("the header {} is unknown, so its columns were read as from,to",
                                 quoted_text(text)));
    } else {
      account_for_title(text, preamble_);
    }
    return true;
  }

  // Empty for a line that names no board, and so stays with the one above.
  std::string board_of(std::string_view text) {
    const std::size_t digits = std::find_if_not(text.begin(), text.end(), is_digit) - text.begin();
    if (state_.columns->starts_with_board() && digits > 0 &&
        digits < std::min<std::size_t>(text.size(), 10) && text[0] != '0' &&
        text[digits] == state_.separator) {
      return std::string(text.substr(0, digits));
    }
    line_.split(text);
    if (line_.type() == Type::text &&
        (TableState{state_.separator}.update(text, line_) || is_units_row(line_)))
      return {};
    return state_.columns->board_of(line_);
  }

  [[noreturn]] static void reject_scattered(TextInput& input, std::size_t offset,
                                            const std::string& name) {
    input.take(offset);
    throw InputError(fmt::format(
        "{}, line {}: board {} has rows further up too; sort the rows by their board column",
        input.name(), input.line_number(), quoted_text(name)));
  }

  static void read_plain_line(const TableLine& line, JumpKind kind, WrittenJumps& jumps,
                              Draft& draft) {
    const char* place = line.text().data();
    if (jumps.read(line)) return jumps.add_to(draft, kind, place);
    if (is_square_alone(line))
      return draft.doubts.push_back({number_in(line.cell(0)), std::nullopt, place});
    if (read_setting_line(line.text(), draft)) return;
    if (numbers_in(line.text()) < 2 && line.text().find_first_of(":=") != std::string_view::npos &&
        sounds_like_a_rule(line.text())) {
      return account_for_title(line.text(), draft);
    }
    throw UnknownLayout(place,
                        line.lone_number()
                            ? "a jump needs two squares; if this line is cut short, complete "
                              "it, and if it is a count, see that each list is all ladders or "
                              "all snakes, and as long as its count says"
                            : "this is not a jump; write it as 4,14 or 4 -> 14, or name the "
                              "columns in a header such as board,from,to");
  }

  // The first cut() settles these.
  std::string head_;
  std::uint64_t head_line_ = 0;
  TableState state_;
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
