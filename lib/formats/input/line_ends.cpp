#include "formats/input/line_ends.hpp"

#include <algorithm>
#include <string_view>

namespace ladders {

std::size_t LineEnds::rewrite(std::span<char> bytes, bool is_last) {
  std::string_view rest(bytes.data(), bytes.size());
  for (held_ = 0; !is_last && held_ < 2 && rest.ends_with('\r'); ++held_) rest.remove_suffix(1);
  char* out = bytes.data();
  for (std::size_t next = 0, newline = rest.find('\n');; ++line_) {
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
