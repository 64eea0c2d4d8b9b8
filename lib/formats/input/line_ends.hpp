// Makes every line end an LF: CRLF, CR alone, and the CRCRLF of Python's csv module on Windows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace ladders {

class LineEnds {
 public:
  explicit LineEnds(std::uint64_t line) : line_(line) {}

  // Rewrites the next bytes in place, and says how many are left. It holds back the last CRs,
  // which must be given again in front of the bytes that follow.
  std::size_t rewrite(std::span<char> bytes, bool is_last);
  std::size_t held_returns() const { return held_; }

  std::uint64_t dropped_before(std::uint64_t line) const;  // How many CRs.
  bool has_lone_returns() const { return has_lone_returns_; }

 private:
  struct Run {  // Of lines that end alike.
    std::uint64_t line;
    std::size_t returns;
    std::uint64_t dropped_before;
  };

  std::uint64_t line_;
  std::size_t held_ = 0;
  bool has_lone_returns_ = false;
  std::vector<Run> runs_ = {{0, 0, 0}};
};

}  // namespace ladders
