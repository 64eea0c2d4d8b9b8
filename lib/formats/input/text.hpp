// Text to step through: all in memory, or a window that reads on when it is looked past.
#pragma once

#include <algorithm>
#include <string_view>

#include "support/text.hpp"

namespace ladders {

class Text {
 public:
  static constexpr int end = -1;

  explicit Text(std::string_view text = {}) : window_(text) {}
  virtual ~Text() = default;

  // The byte there, or `end`.
  int at(std::size_t offset) const {
    return offset < window_.size() || reach(offset) ? static_cast<unsigned char>(window_[offset])
                                                    : end;
  }
  // `length` bytes from `offset`, or as many as there are.
  std::string_view peek(std::size_t offset, std::size_t length) const {
    if (length > 0) at(offset + length - 1);
    return window_.substr(std::min(offset, window_.size()), length);
  }
  bool has(std::size_t offset, std::string_view piece) const {
    return std::ranges::all_of(piece, [&](unsigned char byte) { return at(offset++) == byte; });
  }
  // From `offset` through the next LF, or to the end of the text.
  std::string_view line_at(std::size_t offset) const {
    for (std::size_t searched = offset; at(searched) != end; searched = window_.size()) {
      const std::size_t newline = window_.find('\n', searched);
      if (newline != npos) return window_.substr(offset, newline + 1 - offset);
    }
    return window_.substr(std::min(offset, window_.size()));
  }
  std::size_t skip_line(std::size_t offset) const { return offset + line_at(offset).size(); }

  std::string_view window() const { return window_; }  // All that has been read.

 protected:
  virtual bool reach(std::size_t /*offset*/) const { return false; }

  mutable std::string_view window_;
};

// Takes the first line, with its end, from `text`.
inline std::string_view take_line(std::string_view& text) {
  const std::string_view line = Text(text).line_at(0);
  text.remove_prefix(line.size());
  return line;
}

}  // namespace ladders
