// Text to step through: a window that can read on, or a board's text that is all there.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "formats/input/text_input.hpp"

namespace ladders {

// Takes the first line, with its end, from `text`.
std::string_view take_line(std::string_view& text);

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
  std::size_t skip_spaces(std::size_t offset) const;   // Within the line.
  std::size_t skip_comment(std::size_t offset) const;  // If one starts there.
  std::size_t skip_blanks_and_comments(std::size_t offset) const;
  // A literal that breaks off ends with the text, or at a line that starts with `restart`, as the
  // next board would.
  std::size_t skip_literal(std::size_t offset, std::string_view restart = {}) const;

 private:
  std::size_t skip_string(std::size_t offset) const;
  std::size_t skip_block(std::size_t offset, std::string_view opener,
                         std::string_view closer) const;

  TextInput* input_ = nullptr;
  std::string_view text_;
};

}  // namespace ladders
