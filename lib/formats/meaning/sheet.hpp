// A CSV file, a spreadsheet's export or a typed list, as lines that are split into cells.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/meaning/vocabulary.hpp"
#include "formats/syntax/csv.hpp"

namespace ladders {

class TableLine {
 public:
  enum class Type : std::uint8_t {
    comment,    // Or a ruled line.
    blank,      // No cells.
    empty_row,  // Separators only.
    text,       // A title or a header.
    data,
  };

  // A line that lacks the file's separator was typed, and may have another.
  explicit TableLine(char separator = no_separator) : separator_(separator) {}

  // Under a header, a # or a // is text where it stands before the last of so many cells.
  void expect_cells(std::size_t cells) { expected_cells_ = cells; }

  // The storage is reused. The cells are views of `line`, without blanks or quotes around them.
  void split(std::string_view line);
  TableLine uncommented() const;  // As it would be without the # that it starts with.

  Type type() const { return type_; }
  bool is_data() const { return type_ == Type::data; }
  std::string_view record() const { return record_; }  // With its comment and its line end.
  const char* place() const { return text_.data(); }
  bool has_content() const { return filled_ > 0; }
  std::string_view text() const { return text_; }
  const std::vector<std::string_view>& cells() const { return cells_; }
  std::string_view cell(std::size_t column) const;  // Empty past the last.
  std::size_t filled() const { return filled_; }    // How many cells are not empty.
  std::size_t first_filled() const;
  std::size_t end_of_filled() const;
  bool is_delimited() const { return delimited_; }  // By more than spaces.
  std::optional<std::int64_t> lone_number() const;
  bool has_open_quote() const { return has_open_quote_; }

 private:
  void split_cells(std::string_view text);
  void split_at_blanks(std::string_view text);
  bool is_text() const;

  char separator_;
  std::size_t expected_cells_ = 0;
  std::string_view record_;
  std::string_view text_;
  std::vector<std::string_view> cells_;
  std::size_t filled_ = 0;
  Type type_ = Type::blank;
  bool delimited_ = false;
  bool has_open_quote_ = false;
};

// A range of the lines of a text. They are split as they come, since there may be millions.
class Sheet {
 public:
  explicit Sheet(std::string_view text, char separator = no_separator)
      : rest(text), line(separator), separator_(separator) {}

  std::string_view rest;  // Below the line.
  TableLine line;

  bool next();  // False at the end.

  struct Iterator {
    Sheet* sheet;
    const TableLine& operator*() const { return sheet->line; }
    void operator++() {}
    bool operator!=(std::nullptr_t) const { return sheet->next(); }
  };
  Iterator begin() { return {this}; }
  static std::nullptr_t end() { return nullptr; }

 private:
  char separator_;
};

}  // namespace ladders
