// A CSV file with a header, a row at a time, as we write it or as a spreadsheet saves it again.
#pragma once

#include <cstdint>
#include <map>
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

  bool next();
  const std::string& text(std::string_view column) const;
  // The text of a number, with a point for its decimal mark and no thousands marks.
  std::string numeral(std::string_view column, bool is_whole) const;
  std::uint64_t whole(std::string_view column) const;
  Number number(std::string_view column) const;  // It may be empty.

  [[noreturn]] void fail(std::string_view cause) const;

 private:
  std::string name_;
  CsvRecords records_;
  std::size_t width_ = 0;  // Of the header, with any empty fields at its end.
  std::vector<std::string> columns_;
  std::map<std::string, std::size_t, std::less<>> places_;
};

}  // namespace ladders::reports
