#include "formats/meaning/edge_columns.hpp"

#include <fmt/core.h>

#include <array>

#include "support/words.hpp"

namespace ladders {
namespace {

// "start" is the rule where every end of a jump has another start.
bool start_is_a_rule(const std::vector<std::string_view>& names) {
  int unmatched_ends = 0;
  bool has_from = false;
  for (const std::string_view name : names) {
    const Role role = meaning_of(name).role;
    unmatched_ends += is_second_end(role) ? 1 : is_first_end(role) && role != Role::start ? -1 : 0;
    has_from = has_from || squashed(name) == "from";
  }
  return unmatched_ends <= 0 && has_from;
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

std::optional<EdgeColumns> EdgeColumns::of_header(const TableLine& line) {
  constexpr std::size_t longest = 1 << 16;
  if (line.record().size() > longest) return std::nullopt;
  const bool is_comment = line.record().starts_with('#');
  const TableLine header = is_comment ? line.uncommented() : line;
  const bool has_start_rule = start_is_a_rule(header.cells());
  EdgeColumns columns;
  for (const std::string_view name : header.cells()) {
    if (whole_number(name) || name.starts_with('{')) return std::nullopt;
    // "from -> to" has two columns.
    if (header.is_delimited() || !squashed(name).empty()) columns.add_column(name, has_start_rule);
  }
  columns.pair_up();
  std::vector<Field>& lone = columns.ends;
  // Of two columns, a known name that is out of the usual order tells what the other is.
  if (header.is_delimited() && columns.names.size() == 2 && header.filled() == 2 &&
      lone.size() == 1 && is_end(lone[0].meaning.role)) {
    const bool is_first = is_first_end(lone[0].meaning.role);
    if (lone[0].position != (is_first ? 1 : 0)) return std::nullopt;
    lone.push_back({1 - lone[0].position, {is_first ? Role::to : Role::from}});
    columns.unknown.clear();
    columns.pair_up();
  }
  columns.unknown.insert(columns.unknown.end(), lone.begin(), lone.end());
  const std::size_t known = 2 * columns.pairs.size() + columns.settings_.size() +
                            (columns.board ? 1 : 0) + (columns.kind ? 1 : 0);
  // "Moves from one square to another" is a title.
  const bool is_sentence =
      !header.is_delimited() && columns.names.size() > known + (is_comment ? 0 : 1);
  return columns.pairs.empty() || is_sentence ? std::nullopt : std::optional(std::move(columns));
}

void EdgeColumns::add_column(std::string_view name, bool has_start_rule) {
  Field field{names.size(), meaning_of(name)};
  names.emplace_back(name);
  Role& role = field.meaning.role;
  if (role == Role::start && has_start_rule) role = Role::rule;
  if (role == Role::board) field.meaning.names_board = true;
  if (add(field)) return;
  if (role == Role::name) {
    name_ = field;
  } else if ((is_size(role) && role != Role::goal) || role == Role::rule) {
    settings_.push_back(field);
  } else if (squashed(name).empty()) {
    nameless_.push_back(field);
  } else if (!is_among(squashed(name), "note notes comment unnamed0")) {
    unknown.push_back(field);
  }
}

void EdgeColumns::read_other_cells(const TableLine& row, Draft& draft) const {
  for (std::size_t column = names.size(); column < row.cells().size(); ++column) {
    if (!whole_number(row.cell(column)) && numbers_in(row.cell(column)) < 2) continue;
    throw TextError(row.place(),
                    fmt::format("this row has {} and the header has {}; make them agree",
                                counted(row.end_of_filled(), "cell"), names.size()));
  }
  const auto has_number = [&](Field field) { return is_whole_number(row.cell(field.position)); };
  if (std::ranges::count_if(nameless_, has_number) >= 2)
    draft.note(row.place(), "numbers in columns with no name were ignored");
  for (const auto& [column, meaning] : settings_) {
    if (stands_for_nothing(row.cell(column))) {
      draft.note_blank(meaning.role, names[column], row.place());
    } else {
      draft.set(meaning.role, names[column], row.cell(column));
    }
  }
}

void EdgeColumns::read_row(const TableLine& row, JumpKind section, JumpKind likely_kind,
                           Draft& draft) const {
  read_other_cells(row, draft);
  const std::string_view word = row.cell(kind.position);
  const bool has_word = !stands_for_nothing(word);
  const JumpKind named = has_word ? kind_named(word) : meaning_of(row.cell(name_.position)).kind;
  for (const EndPair& pair : pairs) {
    const Literal from(row.cell(pair.first.position)), to(row.cell(pair.second.position));
    // A board with no jumps has a row with none, but that row has all its separators.
    if (from.is_nothing() && to.is_nothing()) {
      if (pairs.size() > 1 ||
          row.cells().size() > std::max(pair.first.position, pair.second.position))
        continue;
      throw TextError(row.place(), "this row is cut short; complete it or remove it");
    }
    if (to.is_nothing() && pair.first.position == square.position && pairs.size() > 1) {
      draft.doubts.push_back({from.square(), std::nullopt, row.place(), true});
      continue;
    }
    // The row of an empty square may call it "normal".
    const bool is_jump = to.number() > 0 && to.number() != from.number();
    if (is_jump && has_word && pair.kind(named) == JumpKind::any) {
      throw TextError(row.place(),
                      quoted_text(word) + " is no kind of jump; write ladder, snake, L or S");
    }
    const Role role = pair.first.meaning.role;
    JumpKind own = pair.kind(is_jump ? either(named, section) : section);
    if (role != Role::from && role != Role::start) own = either(own, likely_kind);
    pair.read(from, to, own, row.place(), draft);
    for (const Literal& end : {from, to}) draft.check_point(end.text());
  }
}

void EdgeColumns::take_plain_rows(std::string_view& text, char separator, JumpKind section,
                                  Draft& draft) const {
  std::array<std::int32_t, 8> cells{};
  const std::size_t width = names.size();
  const EndPair& pair = pairs.front();
  const Role role = pair.first.meaning.role;
  const auto is_a_rule = [](const Field& setting) { return setting.meaning.role == Role::rule; };
  if (pairs.size() != 1 || kind || width > cells.size() || nameless_.size() > 1 ||
      (role != Role::from && role != Role::start) || std::ranges::any_of(settings_, is_a_rule))
    return;
  const JumpKind own = pair.kind(section);
  // The cells before the jump are most often those of the row above: its board and its size.
  const std::size_t first_end = std::min(pair.first.position, pair.second.position);
  std::string_view front;
  std::array<char, 8> marks{};  // After each cell.
  marks.fill(separator);
  marks[width - 1] = '\n';
  // The last line end stops every loop below in time.
  for (const char* const end = text.data() + (text.rfind('\n') + 1); text.data() != end;) {
    const std::size_t repeated = !front.empty() && text.starts_with(front) ? first_end : 0;
    const char* next = text.data() + (repeated > 0 ? front.size() : 0);
    for (std::size_t column = repeated; column < width; ++column) {
      if (column == first_end) front = {text.data(), next};
      const char* const start = next;
      std::uint32_t value = static_cast<unsigned char>(*next) - '0', digit = 0;
      if (value > 9) return;
      while ((digit = static_cast<unsigned char>(*++next) - '0') <= 9) value = 10 * value + digit;
      cells[column] = static_cast<std::int32_t>(value);
      if (next - start > 7 || *next++ != marks[column]) return;
    }
    for (const auto& [column, meaning] : settings_) {
      if (column >= repeated)
        draft.claim_size(meaning.role, names[column], cells[column], text.data());
    }
    draft.add_jump(cells[pair.first.position], cells[pair.second.position], own, text.data());
    text.remove_prefix(next - text.data());
  }
}

}  // namespace ladders
