#include "formats/edge_columns.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "board/words.hpp"

namespace ladders {

std::optional<EdgeColumns> EdgeColumns::of_header(std::string_view line) {
  constexpr std::size_t longest = 1 << 16;
  if (line.size() > longest) return std::nullopt;
  if (line.starts_with('#')) line.remove_prefix(1);
  TableLine header;
  header.split(line);
  EdgeColumns columns;
  std::size_t column = 0;
  for (const std::string_view name : header.cells()) {
    if (whole_number(name)) return std::nullopt;
    // "from -> to" has two columns.
    if (!header.is_delimited() && squashed(name).empty()) continue;
    columns.add(column++, name);
  }
  columns.width_ = column;
  if (!columns.complete(header)) return std::nullopt;
  return columns;
}

void EdgeColumns::add(std::size_t column, std::string_view name) {
  const Meaning meaning = meaning_of(name);
  const Role role = meaning.role;
  Ends& ends = ends_[static_cast<std::size_t>(meaning.kind)];
  if (is_first_end(role)) {
    // Beside "from", "start" is the rule.
    const End end{column, role};
    const std::optional<End> other = std::exchange(ends.first, end);
    if (other && other->role == Role::start && role == Role::from) {
      settings_.push_back({other->column, Role::rule, "start"});
    } else if (other) {
      ends.first = other;
      if (role == Role::start) settings_.push_back({column, Role::rule, "start"});
    }
  } else if (is_second_end(role)) {
    if (!ends.second) ends.second = {column, role};
  } else if (role == Role::board) {
    board_ = column;
  } else if (role == Role::kind) {
    kind_ = column;
  } else if (role == Role::squares || role == Role::size || role == Role::rule ||
             role == Role::columns) {
    settings_.push_back({column, role, squashed(name)});
  }
}

bool EdgeColumns::complete(const TableLine& header) {
  Ends& plain = ends_[static_cast<std::size_t>(JumpKind::any)];
  // Of two columns, one with a known name tells what the other is.
  if (header.is_delimited() && width_ == 2 && header.filled() == 2 && !kind_) {
    if (plain.first && !plain.second) plain.second = {1 - plain.first->column, Role::to};
    if (plain.second && !plain.first) plain.first = {1 - plain.second->column, Role::from};
  }
  std::size_t known = settings_.size() + (board_ ? 1 : 0) + (kind_ ? 1 : 0);
  bool has_pair = false;
  for (const Ends& ends : ends_) {
    if (!ends.first || !ends.second) continue;
    has_pair = true;
    known += 2;
  }
  // "Moves from one square to another" is a title.
  const bool is_sentence =
      (!header.is_delimited() || header.cells().size() == 1) && width_ > known + 1;
  return has_pair && !is_sentence;
}

std::string EdgeColumns::board_of(const TableLine& row) const {
  if (!board_ || stands_for_nothing(row.cell(*board_))) return {};
  const std::string_view name = row.cell(*board_);
  const std::optional<std::int64_t> number = whole_number(name);
  constexpr std::int64_t exact_below = 1'000'000'000'000'000;
  return number && std::abs(*number) < exact_below ? std::to_string(*number) : std::string(name);
}

void EdgeColumns::read_row(const TableLine& row, JumpKind kind, Draft& draft) const {
  const char* place = row.text().data();
  if (row.end_of_filled() > width_ && whole_number(row.cell(row.end_of_filled() - 1))) {
    throw TextError(place, fmt::format("this row has {} and the header has {}; make them agree",
                                       counted(row.end_of_filled(), "cell"), width_));
  }
  for (const Setting& setting : settings_) {
    const std::string_view text = row.cell(setting.column);
    if (stands_for_nothing(text)) continue;
    if (setting.role == Role::rule) {
      draft.set_rule(setting.name, text, text.data());
    } else if (setting.role == Role::columns) {
      draft.columns = static_cast<Square>(std::max<std::int64_t>(number_in(text), 0));
    } else {
      draft.set_size(setting.role, text);
    }
  }
  if (kind_ && !stands_for_nothing(row.cell(*kind_))) {
    kind = kind_named(row.cell(*kind_));
    if (kind == JumpKind::any) {
      throw TextError(place, quoted_text(row.cell(*kind_)) +
                                 " is no kind of jump; write ladder, snake, L or S");
    }
  }
  for (const JumpKind own : {JumpKind::any, JumpKind::ladder, JumpKind::snake}) {
    const auto& [first, second] = ends_[static_cast<std::size_t>(own)];
    if (!first || !second) continue;
    const std::string_view from = row.cell(first->column);
    const std::string_view to = row.cell(second->column);
    // A board with no jumps has a row with none, but that row has all its separators.
    const bool is_cut = own == JumpKind::any && has_boards() &&
                        row.cells().size() <= std::max(first->column, second->column);
    if (is_cut) throw TextError(place, "this row is cut short; complete it or remove it");
    if (stands_for_nothing(from) && stands_for_nothing(to) &&
        (own != JumpKind::any || row.cells().size() > 1 || !row.lone_number())) {
      continue;
    }
    draft.add_jump({first->role, number_in(from)}, {second->role, number_in(to)},
                   own == JumpKind::any ? kind : own, place);
  }
}

}  // namespace ladders
