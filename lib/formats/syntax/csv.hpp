// CSV as RFC 4180 has it, with a comma, a semicolon, a tab or a bar between fields. A quote counts
// only at the start of a field, and a quoted field may hold separators and line breaks.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/input/text_input.hpp"

namespace ladders {

inline constexpr char no_separator = ' ';

// The separator of a file that starts so: that of Excel's `sep=;` line, or else the one that sets
// the most numbers apart.
char csv_separator(std::string_view head);

// The record that starts at `offset`, with its line end; empty at the end of the text. It is one
// line if that is a # comment, or if it opens a quote that nothing closes.
std::string_view csv_record_at(const Text& text, std::size_t offset, char separator);

// Fills `fields` with views of a record that has no line end, quotes and all. False if a quote is
// never closed.
bool split_csv(std::string_view record, char separator, std::vector<std::string_view>& fields);

// A file's records as plain text. Blank ones and a `sep=` line are passed over.
class CsvRecords {
 public:
  explicit CsvRecords(TextInput& input);

  // False at the end. Throws InputError, with the file and the line.
  bool next();
  // Without their quotes, or the blanks outside those.
  const std::vector<std::string>& fields() const { return fields_; }
  std::uint64_t line() const { return line_; }  // On which the record starts.
  char separator() const { return separator_; }

 private:
  TextInput& input_;
  char separator_;
  std::uint64_t line_ = 1;
  std::vector<std::string_view> written_;
  std::vector<std::string> fields_;
};

}  // namespace ladders
