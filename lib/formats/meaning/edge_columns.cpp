#include "formats/meaning/edge_columns.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "formats/meaning/sizes.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

// "start" is the rule where every end of a jump has another start.
bool start_is_a_rule(const std::vector<std::string_view>& names) {
  int unmatched_ends = 0;
  for (const std::string_view name : names) {
    const Role role = meaning_of(name).role;
    unmatched_ends += is_second_end(role) ? 1 : is_first_end(role) && role != Role::start ? -1 : 0;
  }
  return unmatched_ends <= 0 && std::any_of(names.begin(), names.end(), [](std::string_view name) {
           return squashed(name) == "from";
         });
}

}  // namespace

void reject_distances(const TableLine& header) {
  for (const std::string_view cell : header.cells()) {
    if (!names_a_distance(cell) && !squashed(cell).starts_with("move")) continue;
    throw TextError(cell.data(), quoted_text(cell) +
                                     " may count squares moved, as a distance; give a row for "
                                     "each jump, with its two squares under the header from,to");
  }
}

std::optional<EdgeColumns> EdgeColumns::of_header(std::string_view line, char separator) {
  constexpr std::size_t longest = 1 << 16;
  if (line.size() > longest) return std::nullopt;
  const bool is_comment = line.starts_with('#');
  if (is_comment) line.remove_prefix(1);
  TableLine header(separator);
  header.split(line);
  const bool has_start_rule = start_is_a_rule(header.cells());
  EdgeColumns columns;
  for (const std::string_view name : header.cells()) {
    if (whole_number(name)) return std::nullopt;
    // "from -> to" has two columns.
    if (!header.is_delimited() && squashed(name).empty()) continue;
    Meaning meaning = meaning_of(name);
    if (meaning.role == Role::start && has_start_rule) meaning.role = Role::rule;
    if (names_its_board(name) && !columns.board_) meaning.role = Role::board;
    columns.add(columns.width_++, name, meaning);
  }
  if (!columns.complete(header, is_comment)) return std::nullopt;
  return columns;
}

void EdgeColumns::add(std::size_t column, std::string_view name, Meaning meaning) {
  const Role role = meaning.role;
  if (is_first_end(role) || is_second_end(role)) {
    add_end(column, meaning);
  } else if (role == Role::board) {
    board_ = column;
  } else if (role == Role::kind) {
    kind_ = column;
  } else if (role == Role::name) {
    name_ = column;
  } else if ((is_size(role) && role != Role::goal) || role == Role::rule) {
    settings_.push_back({column, role, std::string(name)});
  } else if (role == Role::square || names_a_serial(name)) {
    if (!square_ || role == Role::square) square_ = column;
  } else if (role == Role::jumps && meaning.kind != JumpKind::any) {
    by_kind_.push_back({meaning.kind, {}, {column, Role::to}});
  } else if (squashed(name).empty()) {
    nameless_.push_back(column);
  } else if (!is_among(squashed(name), "note notes comment unnamed0")) {
    unknown_names_.emplace_back(name);
  }
}

// "square,to" and "square,ladder,snake".
void EdgeColumns::pair_with_square() {
  const auto is_whole = [](const Pair& pair) { return pair.is_whole(); };
  if (!square_ || std::any_of(pairs_.begin(), pairs_.end(), is_whole)) return;
  if (pairs_.empty()) pairs_.swap(by_kind_);
  for (Pair& pair : pairs_) {
    if (pair.first.column == nowhere) pair.first = {*square_, Role::from};
  }
}

void EdgeColumns::add_end(std::size_t column, Meaning meaning) {
  End Pair::*const end = is_first_end(meaning.role) ? &Pair::first : &Pair::second;
  const auto last = std::find_if(pairs_.rbegin(), pairs_.rend(),
                                 [&](const Pair& pair) { return pair.kind == meaning.kind; });
  const bool has_room = last != pairs_.rend() && ((*last).*end).column == nowhere;
  Pair& pair = has_room ? *last : pairs_.emplace_back(Pair{meaning.kind});
  pair.*end = {column, meaning.role};
}

bool EdgeColumns::complete(const TableLine& header, bool is_comment) {
  pair_with_square();
  // Of two columns, a known name that is out of the usual order tells what the other is.
  if (header.is_delimited() && width_ == 2 && header.filled() == 2 && pairs_.size() == 1) {
    Pair& pair = pairs_.front();
    if (pair.first.column == 1 && pair.second.column == nowhere) pair.second = {0, Role::to};
    if (pair.second.column == 0 && pair.first.column == nowhere) pair.first = {1, Role::from};
    unknown_names_.clear();
  }
  pairs_.insert(pairs_.end(), by_kind_.begin(), by_kind_.end());
  for (const Pair& pair : pairs_) {
    if (!pair.is_whole())
      unknown_names_.emplace_back(header.cell(std::min(pair.first.column, pair.second.column)));
  }
  std::erase_if(pairs_, [](const Pair& pair) { return !pair.is_whole(); });
  const std::size_t known =
      2 * pairs_.size() + settings_.size() + (board_ ? 1 : 0) + (kind_ ? 1 : 0);
  // "Moves from one square to another" is a title.
  const bool is_sentence = !header.is_delimited() && width_ > known + (is_comment ? 0 : 1);
  return !pairs_.empty() && !is_sentence;
}

void EdgeColumns::set_kinds(const std::vector<JumpKind>& kinds) {
  for (Pair& pair : pairs_) {
    const std::size_t column = std::max(pair.first.column, pair.second.column);
    if (pair.kind == JumpKind::any && !kinds.empty())
      pair.kind = kinds[std::min(column, kinds.size() - 1)];
  }
}

std::string EdgeColumns::board_of(const TableLine& row) const {
  const std::string_view name = board_ ? row.cell(*board_) : "";
  if (name.empty() || name == "-" || name == ".") return {};
  const std::optional<std::int64_t> number = whole_number(name);
  constexpr std::int64_t exact_below = 1'000'000'000'000'000;
  return number && std::abs(*number) < exact_below ? std::to_string(*number) : std::string(name);
}

void EdgeColumns::read_settings(const TableLine& row, Draft& draft) const {
  for (const Setting& setting : settings_) {
    const std::string_view text = row.cell(setting.column);
    if (stands_for_nothing(text)) {
      note_blank_setting(setting.role, setting.name, row.text().data(), draft);
    } else {
      draft.set(setting.role, setting.name, text);
    }
  }
}

JumpKind EdgeColumns::kind_of(const TableLine& row, JumpKind otherwise) const {
  if (kind_ && !stands_for_nothing(row.cell(*kind_))) {
    const JumpKind kind = kind_named(row.cell(*kind_));
    if (kind != JumpKind::any) return kind;
    throw TextError(row.text().data(), quoted_text(row.cell(*kind_)) +
                                           " is no kind of jump; write ladder, snake, L or S");
  }
  const JumpKind named = name_ ? meaning_of(row.cell(*name_)).kind : JumpKind::any;
  return named == JumpKind::any ? otherwise : named;
}

void EdgeColumns::check_spare_cells(const TableLine& row, Draft& draft) const {
  const auto has_number = [&](std::size_t column) {
    return whole_number(row.cell(column)).has_value();
  };
  for (std::size_t column = width_; column < row.cells().size(); ++column) {
    if (!has_number(column) && numbers_in(row.cell(column)) < 2) continue;
    throw TextError(row.text().data(),
                    fmt::format("this row has {} and the header has {}; make them agree",
                                counted(row.end_of_filled(), "cell"), width_));
  }
  if (std::count_if(nameless_.begin(), nameless_.end(), has_number) >= 2) {
    draft.note(row.text().data(), "numbers in columns with no name were ignored");
  }
}

void EdgeColumns::read_row(const TableLine& row, JumpKind kind, JumpKind likely_kind,
                           Draft& draft) const {
  const char* place = row.text().data();
  check_spare_cells(row, draft);
  read_settings(row, draft);
  for (const Pair& pair : pairs_) {
    const std::string_view from = row.cell(pair.first.column);
    const std::string_view to = row.cell(pair.second.column);
    if (stands_for_nothing(to) && !stands_for_nothing(from)) {
      draft.doubts.push_back({number_in(from), std::nullopt, place,
                              pair.first.column == square_ && pairs_.size() > 1});
    } else if (!stands_for_nothing(to)) {
      const JumpEnd first{pair.first.role, draft.square_in(from)},
          second{pair.second.role, draft.square_in(to)};
      // The row of an empty square may call it "normal".
      const bool is_empty = second.square <= 0 || second.square == first.square;
      JumpKind own = pair.kind != JumpKind::any ? pair.kind : is_empty ? kind : kind_of(row, kind);
      if (own == JumpKind::any && first.role != Role::from && first.role != Role::start)
        own = likely_kind;
      draft.add_jump(first, second, own, place);
    } else if (pairs_.size() == 1 &&
               row.cells().size() <= std::max(pair.first.column, pair.second.column)) {
      // A board with no jumps has a row with none, but that row has all its separators.
      throw TextError(place, "this row is cut short; complete it or remove it");
    }
  }
}

void EdgeColumns::take_plain_rows(std::string_view& text, char separator, JumpKind kind,
                                  Draft& draft) const {
  std::array<std::int32_t, 8> cells{};
  const auto is_a_rule = [](const Setting& setting) { return setting.role == Role::rule; };
  if (pairs_.size() != 1 || kind_ || width_ > cells.size() || nameless_.size() > 1 ||
      std::any_of(settings_.begin(), settings_.end(), is_a_rule))
    return;
  const Pair& pair = pairs_.front();
  // The last line end stops every loop below in time.
  for (const char* const end = text.data() + (text.rfind('\n') + 1); text.data() != end;) {
    const char* next = text.data();
    for (std::size_t column = 0; column < width_; ++column, ++next) {
      const char* const start = next;
      std::int32_t value = 0;
      for (; is_digit(*next) && next - start < 7; ++next) value = 10 * value + (*next - '0');
      cells[column] = value;
      if (next == start) return;
      if (*next != (column + 1 == width_ ? '\n' : separator)) return;
    }
    for (const Setting& setting : settings_) {
      draft.claim_size(setting.role, setting.name, cells[setting.column], text.data());
    }
    draft.add_jump({pair.first.role, cells[pair.first.column]},
                   {pair.second.role, cells[pair.second.column]},
                   pair.kind == JumpKind::any ? kind : pair.kind, text.data());
    text.remove_prefix(next - text.data());
  }
}

bool EdgeColumns::holds_a_jump(const TableLine& row) const {
  return std::any_of(pairs_.begin(), pairs_.end(), [&](const Pair& pair) {
    return whole_number(row.cell(pair.first.column)) && whole_number(row.cell(pair.second.column));
  });
}

}  // namespace ladders
