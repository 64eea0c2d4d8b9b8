// What lies between literals: comments, titles, `int[][] board =`, `squares = 30`, `Output: 4`.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/text_input.hpp"
#include "formats/vocabulary.hpp"

namespace ladders {

// The text to scan: a window that can read on, or a board's text that is all there.
class Scanned {
 public:
  static constexpr int end = TextInput::end;

  explicit Scanned(TextInput& input) : input_(&input) {}
  explicit Scanned(std::string_view text) : text_(text) {}

  int at(std::size_t offset) const {
    if (input_ != nullptr) return input_->at(offset);
    return offset < text_.size() ? static_cast<unsigned char>(text_[offset]) : end;
  }
  std::string_view peek(std::size_t offset, std::size_t length) const {
    if (input_ != nullptr) return input_->peek(offset, length);
    return text_.substr(std::min(offset, text_.size()), length);
  }

  // Each returns the offset after what it skips.
  std::size_t skip_line(std::size_t offset) const;
  std::size_t skip_comment(std::size_t offset) const;  // If one starts there.
  std::size_t skip_blanks_and_comments(std::size_t offset) const;

 private:
  TextInput* input_ = nullptr;
  std::string_view text_;
};

struct Statement {
  enum class Type : std::uint8_t {
    end,
    literal,  // Starts at `begin`.
    setting,  // `name = text`, the text from `begin` to `end`.
    stray,    // At `begin`, something that may be part of a board, and must not be skipped.
  };

  Type type = Type::end;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t name_begin = 0;
  std::size_t name_end = 0;
  // Of a literal: whether the words before it call it jumps, and of which kind.
  Meaning meaning = {};
};

Statement next_statement(const Scanned& text, std::size_t offset);

}  // namespace ladders
