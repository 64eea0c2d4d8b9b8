#include "formats/input/line_ends.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <string_view>

namespace ladders {
namespace {

constexpr std::ptrdiff_t short_line = 32;

// Copies so many bytes or fewer, a word at a time, and says how many come before a CR, an LF or
// another control character. For the rows of a table, calls to memchr would cost twice as much.
std::size_t copy_short_line(const char* line, char* out) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  for (std::size_t at = 0; std::endian::native == std::endian::little && at < short_line; at += 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, line + at, 8);
    std::memcpy(out + at, &word, 8);
    const std::uint64_t controls = (word - ones * ('\r' + 1)) & ~word & (ones << 7);
    if (controls != 0) return at + std::countr_zero(controls) / 8;
  }
  return 0;
}

}  // namespace

std::size_t LineEnds::rewrite(std::span<char> bytes, bool is_last) {
  std::string_view rest(bytes.data(), bytes.size());
  for (held_ = 0; !is_last && held_ < 2 && rest.ends_with('\r'); ++held_) rest.remove_suffix(1);
  char* out = bytes.data();
  for (std::size_t next = 0, newline = rest.find('\n');; ++line_) {
    // Once enough CRs are gone, a copy covers no unread byte.
    if (runs_.back().returns == 1 && rest.data() + next - out >= short_line &&
        rest.size() > next + short_line) {
      const std::size_t length = copy_short_line(&rest[next], out);
      if (rest[next + length] == '\r' && rest[next + length + 1] == '\n') {
        out[length] = '\n';
        out += length + 1;
        next += length + 2;
        continue;
      }
    }
    if (newline < next) newline = rest.find('\n', next);
    const std::size_t end =
        std::min({rest.substr(0, newline).find('\r', next), newline, rest.size()});
    out = std::copy(rest.begin() + next, rest.begin() + end, out);
    if (end == rest.size()) return out - bytes.data();
    const std::size_t gap = newline - end;
    const std::size_t returns = gap == 1 || (gap == 2 && rest[end + 1] == '\r') ? gap : 0;
    if (returns != runs_.back().returns) runs_.push_back({line_, returns, dropped_before(line_)});
    has_lone_returns_ = has_lone_returns_ || returns != gap;
    *out++ = '\n';
    next = end + returns + 1;
  }
}

std::uint64_t LineEnds::dropped_before(std::uint64_t line) const {
  const Run& run = std::ranges::upper_bound(runs_, line, {}, &Run::line)[-1];
  return run.dropped_before + (line - run.line) * run.returns;
}

}  // namespace ladders
