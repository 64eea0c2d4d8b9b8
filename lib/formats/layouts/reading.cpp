#include "formats/layouts/reading.hpp"

namespace ladders {

Head head_of(const Text& input, std::size_t bytes) {
  const std::string_view text = input.peek(0, bytes + 1);
  if (text.size() <= bytes) return {text, true};
  // Whole lines, or as much of the first as there is.
  const std::size_t last_end = text.rfind('\n');
  return {text.substr(0, last_end > bytes / 2 ? last_end : bytes), false};
}

bool settle(TextInput& input, const std::function<bool(const Head&)>& is_undecided) {
  for (std::size_t bytes = head_bytes;; bytes *= 4) {
    const Head head = head_of(input, bytes);
    if (!is_undecided(head) || head.is_whole) return true;
    if (bytes >= longest_head) return false;
  }
}

}  // namespace ladders
