// A CSV file with a header, a row at a time, as we write it or as a spreadsheet saves it again.
#pragma once

#include <charconv>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/input/text_input.hpp"
#include "formats/syntax/csv.hpp"
#include "reports/number.hpp"

namespace ladders::reports {

// Every fault is an InputError that names the file and the line.
class CsvReader {
 public:
  // Titles may stand above the header, which is the first row with one of the `expected` columns,
  // or else with several fields. If there is none, there are no columns.
  explicit CsvReader(TextInput& input, const std::vector<std::string>& expected = {});

  const std::vector<std::string>& columns() const { return columns_; }
  bool has(std::string_view column) const { return places_.contains(column); }

  // A column by its name. One from find() is not looked up again in every row.
  struct Field {
    Field(const char* column) : name(column) {}
    Field(std::string_view column) : name(column) {}
    std::string_view name;
    std::optional<std::size_t> place;
  };
  Field find(std::string_view column) const;  // It has no place if there is no such column.

  bool next();
  const std::string& text(const Field& column) const;
  // The text of a number, with a point for its decimal mark and no thousands marks.
  std::string numeral(const Field& column, bool is_whole) const;
  std::uint64_t whole(const Field& column) const;
  Number number(const Field& column) const;  // It may be empty.
  // Nothing unless the field is a Plain as we write it, which no mark could make ambiguous.
  template <class Plain>
  std::optional<Plain> plain(const Field& column) const {
    const std::string& field = text(column);
    Plain value = 0;
    const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), value);
    const bool has_point = std::is_integral_v<Plain> || records_.separator() == ',';
    if (error != std::errc() || end != field.data() + field.size() || !has_point)
      return std::nullopt;
    return value;
  }

  [[noreturn]] void fail(std::string_view cause) const;

 private:
  std::string name_;
  CsvRecords records_;
  std::size_t width_ = 0;  // Of the header, with any empty fields at its end.
  std::vector<std::string> columns_;
  std::map<std::string, std::size_t, std::less<>> places_;
};

}  // namespace ladders::reports
