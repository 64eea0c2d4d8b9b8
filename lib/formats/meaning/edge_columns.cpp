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

void reject_other_units(const TableLine& header) {
  for (const std::string_view cell : header.cells()) {
    const bool is_distance = names_a_distance(cell) || squashed(cell).starts_with("move") ||
                             has_word_among(cell, "height climb rise drop bonus");
    if (!is_distance && !names_a_coordinate(cell)) continue;
    throw TextError(cell.data(),
                    fmt::format("{} may count {}; give a row for each jump, with its two squares "
                                "under the header from,to",
                                quoted_text(cell),
                                is_distance ? "squares moved, as a distance" : "rows or columns"));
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
    if (!header.is_delimited() && squashed(name).empty()) continue;
    Meaning meaning = meaning_of(name);
    if (meaning.role == Role::start && has_start_rule) meaning.role = Role::rule;
    if (meaning.role == Role::board) meaning.names_board = true;
    columns.add({columns.width++, meaning, name});
  }
  columns.pair_up();
  std::vector<Field>& lone = columns.ends;
  // Of two columns, a known name that is out of the usual order tells what the other is.
  if (header.is_delimited() && columns.width == 2 && header.filled() == 2 && lone.size() == 1 &&
      is_end(lone[0].meaning.role)) {
    const bool is_first = is_first_end(lone[0].meaning.role);
    if (lone[0].position != (is_first ? 1 : 0)) return std::nullopt;
    lone.push_back({1 - lone[0].position, {is_first ? Role::to : Role::from}});
    columns.others.clear();
    columns.pair_up();
  }
  const std::size_t known = 2 * columns.pairs.size() + columns.settings.size() +
                            (columns.board ? 1 : 0) + (columns.kind ? 1 : 0);
  // "Moves from one square to another" is a title.
  const bool is_sentence = !header.is_delimited() && columns.width > known + (is_comment ? 0 : 1);
  return columns.pairs.empty() || is_sentence ? std::nullopt : std::optional(std::move(columns));
}

std::vector<Field> EdgeColumns::unknown() const {
  std::vector<Field> fields = ends;
  std::ranges::copy_if(others, std::back_inserter(fields), [](const Field& field) {
    const std::string name = squashed(field.name);
    return !name.empty() && !is_among(name, "name note notes comment unnamed0");
  });
  return fields;
}

void EdgeColumns::read_row(const TableLine& row, JumpKind section, JumpKind likely_kind,
                           Draft& draft) const {
  thread_local std::vector<Literal> record;
  record.clear();
  for (std::size_t column = 0; column < std::max(width, row.cells().size()); ++column) {
    const std::string_view cell = record.emplace_back(row.cell(column)).text();
    if (column < width || (!whole_number(cell) && numbers_in(cell) < 2)) continue;
    throw TextError(row.place(),
                    fmt::format("this row has {} and the header has {}; make them agree",
                                counted(row.end_of_filled(), "cell"), width));
  }
  const auto has_nameless_number = [](const Field& field) {
    return field.name.empty() && record[field.position].is_number();
  };
  if (std::ranges::count_if(others, has_nameless_number) >= 2)
    draft.note(row.place(), "numbers in columns with no name were ignored");
  // A board with no jumps has a row with none, but that row has all its separators.
  const auto& [first, second] = pairs.front();
  if (pairs.size() == 1 && row.cells().size() <= std::max(first.position, second.position) &&
      record[first.position].is_nothing())
    throw TextError(row.place(), "this row is cut short; complete it or remove it");
  const std::size_t before = draft.jumps.size();
  read(record, pairs.front().names_places() ? either(section, likely_kind) : section, draft);
  // The row of an empty square may call it "normal".
  const std::string_view word = row.cell(kind.position);
  if (draft.jumps.size() > before && !stands_for_nothing(word) &&
      either(pairs.front().kind(), kind_named(word)) == JumpKind::any) {
    throw TextError(row.place(),
                    quoted_text(word) + " is no kind of jump; write ladder, snake, L or S");
  }
  for (const EndPair& pair : pairs) {
    for (const Field& end : {pair.first, pair.second}) draft.check_point(row.cell(end.position));
  }
}

void EdgeColumns::take_plain_rows(std::string_view& text, char separator, JumpKind section,
                                  Draft& draft) const {
  std::array<std::int32_t, 8> cells{};
  const EndPair& pair = pairs.front();
  const auto is_a_rule = [](const Field& setting) { return setting.meaning.role == Role::rule; };
  if (pairs.size() != 1 || pair.names_places() || kind || width > cells.size() ||
      others.size() > 1 || std::ranges::any_of(settings, is_a_rule))
    return;
  const JumpKind own = either(pair.kind(), section);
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
    for (const auto& [column, meaning, name] : settings) {
      if (column >= repeated) draft.claim_size(meaning.role, name, cells[column], text.data());
    }
    draft.add_jump(cells[pair.first.position], cells[pair.second.position], own, text.data());
    text.remove_prefix(next - text.data());
  }
}

}  // namespace ladders
