#include "formats/input/line_ends.hpp"

#include <algorithm>
#include <string_view>

namespace ladders {

std::size_t LineEnds::rewrite(std::span<char> bytes, bool is_last) {
  std::string_view rest(bytes.data(), bytes.size());
  for (held_ = 0; !is_last && held_ < 2 && rest.ends_with('\r'); ++held_) rest.remove_suffix(1);
  std::size_t size = 0;
  const char* const end = rest.data() + rest.size();
  for (const char* next = rest.data();; next = rest.data() + 1) {
    char* out = bytes.data() + size;
    while (next != end && *next != '\r' && *next != '\n') *out++ = *next++;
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
