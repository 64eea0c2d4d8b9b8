#include "formats/input/line_ends.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <string_view>

namespace ladders {
namespace {

// Moves the bytes before the next line end down to `out`, and steps both past them.
void move_line(const char*& next, const char* end, char*& out) {
  // A word at a time, once enough CRs are gone that it covers no unread byte.
  constexpr std::uint64_t ones = 0x0101010101010101;
  while (std::endian::native == std::endian::little && next - out >= 8 && end - next >= 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, next, 8);
    std::memcpy(out, &word, 8);
    const std::uint64_t controls = (word - ones * ('\r' + 1)) & ~word & (ones << 7);
    if (controls != 0) {
      next += std::countr_zero(controls) / 8;
      out += std::countr_zero(controls) / 8;
      break;
    }
    next += 8;
    out += 8;
  }
  while (next != end && *next != '\r' && *next != '\n') *out++ = *next++;
}

}  // namespace

std::size_t LineEnds::rewrite(std::span<char> bytes, bool is_last) {
  std::string_view rest(bytes.data(), bytes.size());
  for (held_ = 0; !is_last && held_ < 2 && rest.ends_with('\r'); ++held_) rest.remove_suffix(1);
  std::size_t size = 0;
  const char* const end = rest.data() + rest.size();
  for (const char* next = rest.data();; next = rest.data() + 1) {
    char* out = bytes.data() + size;
    move_line(next, end, out);
    size = out - bytes.data();
    if (next == end) return size;
    rest = {next, end};
    const std::size_t returns = rest.starts_with("\r\n") ? 1 : rest.starts_with("\r\r\n") ? 2 : 0;
    if (returns != runs_.back().returns) runs_.push_back({line_, returns, dropped_before(line_)});
    rest.remove_prefix(returns);
    has_lone_returns_ = has_lone_returns_ || rest.front() == '\r';
    bytes[size++] = '\n';
    ++line_;
  }
}

std::uint64_t LineEnds::dropped_before(std::uint64_t line) const {
  const Run& run = std::ranges::upper_bound(runs_, line, {}, &Run::line)[-1];
  return run.dropped_before + (line - run.line) * run.returns;
}

}  // namespace ladders
