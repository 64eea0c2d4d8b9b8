#include "formats/layouts/reading.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace ladders {
namespace {

class WholeReading : public Reading {
 public:
  WholeReading(FindBoards find, std::size_t most_bytes)
      : find_(std::move(find)), most_bytes_(most_bytes) {}

  BoardText cut(TextInput& input) override {
    if (first_line_ == 0) {
      line_ = first_line_ = input.line_number();
      // What finds the boards refuses a text past its limit.
      const std::size_t wanted =
          most_bytes_ < max_text_bytes ? most_bytes_ + 1 : 2 * max_text_bytes;
      text_ = input.take(input.peek(0, wanted).size());
      boards_ = find_(text_);
      counted_ = text_.data();
    }
    if (next_ == boards_.size()) return {};
    const std::string_view text = boards_[next_].text;
    if (counted_ < text.data())
      line_ += std::count(std::exchange(counted_, text.data()), text.data(), '\n');
    return {text, line_, next_++};
  }

  void parse(const BoardText& board, const ReadContext& context, Draft& draft) const override {
    boards_[board.part].fill(context, draft);
  }

  BoardText held() const override { return {text_, first_line_}; }

 private:
  FindBoards find_;
  std::size_t most_bytes_;
  std::string text_;
  std::uint64_t first_line_ = 0;
  std::vector<FoundBoard> boards_;
  std::size_t next_ = 0;
  const char* counted_ = nullptr;  // Up to here, the lines are counted in `line_`.
  std::uint64_t line_ = 0;
};

}  // namespace

ReadingPointer open_whole(FindBoards find, std::size_t most_bytes) {
  return std::make_unique<WholeReading>(std::move(find), most_bytes);
}

ReadingPointer open_one(void (*read)(std::string_view, const ReadContext&, Draft&)) {
  return open_whole([read](std::string_view text) {
    return std::vector<FoundBoard>{{text, std::bind_front(read, text)}};
  });
}

Head head_of(TextInput& input, std::size_t bytes) {
  const std::string_view text = input.peek(0, bytes + 1);
  if (text.size() <= bytes) return {text, true};
  // Whole lines, or as much of the first as there is.
  const std::size_t last_end = text.rfind('\n');
  return {text.substr(0, last_end > bytes / 2 ? last_end : bytes), false};
}

Head head_while(TextInput& input, const std::function<bool(std::string_view)>& is_undecided) {
  constexpr std::size_t longest = std::size_t{32} << 20;
  for (std::size_t bytes = head_bytes;; bytes = std::min(4 * bytes, longest)) {
    const Head head = head_of(input, bytes);
    if (head.is_whole || bytes == longest || !is_undecided(head.text)) return head;
  }
}

}  // namespace ladders
