#include "reports/csv_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "formats/meaning/vocabulary.hpp"
#include "ladders/error.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders::reports {
namespace {

constexpr int most_title_rows = 20;

// "Min Moves" is min_moves.
std::vector<std::string> as_names(std::vector<std::string> fields) {
  for (std::string& field : fields) {
    field = lower_case(trimmed(field));
    std::replace(field.begin(), field.end(), ' ', '_');
  }
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
  return fields;
}

// "1,234" or "12,345,678", with this mark between the groups.
bool has_thousands(std::string_view text, char mark) {
  const std::vector<std::string> groups = split(text, mark);
  const auto is_group = [](const std::string& group) {
    return group.size() == 3 && is_integer(group);
  };
  return groups.size() > 1 && is_integer(groups[0]) && groups[0].size() <= 3 &&
         groups[0][0] != '0' && std::all_of(groups.begin() + 1, groups.end(), is_group);
}

}  // namespace

CsvReader::CsvReader(TextInput& input, const std::vector<std::string>& expected)
    : name_(input.name()), records_(input) {
  const auto is_header = [&] {
    return expected.empty() ? columns_.size() > 1
                            : std::find_first_of(columns_.begin(), columns_.end(), expected.begin(),
                                                 expected.end()) != columns_.end();
  };
  if (!records_.next()) throw InputError(name_ + ": the file is empty");
  for (int row = 0; columns_ = as_names(records_.fields()), !is_header(); ++row) {
    if (row == most_title_rows || !records_.next()) {
      columns_.clear();
      return;
    }
  }
  width_ = records_.fields().size();
  for (std::size_t i = 0; i < columns_.size(); ++i) places_.emplace(columns_[i], i);
}

bool CsvReader::next() {
  while (records_.next()) {
    const std::vector<std::string>& fields = records_.fields();
    const bool fits =
        fields.size() >= columns_.size() &&
        std::all_of(fields.begin() + std::ptrdiff_t(std::min(width_, fields.size())), fields.end(),
                    [](const std::string& field) { return field.empty(); });
    if (!fits && fields[0].starts_with('#')) continue;
    if (!fits) {
      fail(fmt::format("the row has {}, but the header has {}", counted(fields.size(), "field"),
                       columns_.size()));
    }
    // Files that were joined end to end repeat their header.
    const std::string& last = fields[std::max<std::size_t>(columns_.size(), 1) - 1];
    if (last.empty() || is_digit(last[0]) || as_names(fields) != columns_) return true;
  }
  return false;
}

CsvReader::Field CsvReader::find(std::string_view column) const {
  Field field(column);
  if (const auto place = places_.find(column); place != places_.end()) field.place = place->second;
  return field;
}

const std::string& CsvReader::text(const Field& column) const {
  const std::optional<std::size_t> place = column.place ? column.place : find(column.name).place;
  if (!place) fail(fmt::format("there is no column '{}'", column.name));
  return records_.fields()[*place];
}

std::string CsvReader::numeral(const Field& column, bool is_whole) const {
  std::string field(trimmed(text(column)));
  if (field.find_first_of(",.") == std::string::npos) return field;
  // Where fields are set apart by semicolons, the comma is the decimal point.
  const bool has_decimal_comma = records_.separator() == ';';
  const std::size_t point = has_decimal_comma ? field.find(',') : field.find('.');
  const char mark = has_decimal_comma ? '.' : ',';
  const bool is_grouped = has_thousands(std::string_view(field).substr(0, point), mark);
  if (is_grouped && (point != std::string::npos || records_.separator() == ',' ||
                     std::count(field.begin(), field.end(), mark) > 1)) {
    std::erase(field, mark);
  } else if (is_whole ? has_thousands(field, ',') || (is_grouped && has_decimal_comma)
                      : is_grouped && !has_decimal_comma) {
    fail(
        fmt::format("'{}' in {} could have a decimal mark or a thousands mark; save it with no "
                    "thousands marks",
                    field, column.name));
  }
  std::replace(field.begin(), field.end(), ',', '.');
  return field;
}

std::uint64_t CsvReader::whole(const Field& column) const {
  if (const auto value = plain<std::uint64_t>(column)) return *value;
  const std::string field = numeral(column, true);
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), value);
  if (error == std::errc() && end == field.data() + field.size()) return value;
  const std::int64_t unusual = whole_number(field).value_or(-1);
  if (unusual < 0 || unusual >= 1'000'000'000'000'000'000) {
    fail(fmt::format("{} must be a whole number, not '{}'", column.name, shortened(field, 40)));
  }
  return unusual;
}

Number CsvReader::number(const Field& column) const {
  Number parsed = parse_number(numeral(column, false));
  if (!parsed.exists() && !parsed.text.empty()) {
    fail(fmt::format("{} must be a number, not '{}'", column.name, shortened(parsed.text, 40)));
  }
  return parsed;
}

void CsvReader::fail(std::string_view cause) const {
  throw InputError(fmt::format("{}: line {}: {}", name_, records_.line(), cause));
}

}  // namespace ladders::reports
