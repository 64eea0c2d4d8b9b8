#include "formats/input/text_input.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>
#include <tuple>

#include "formats/input/byte_stream.hpp"
#include "formats/input/line_ends.hpp"
#include "ladders/error.hpp"

namespace ladders {
namespace {

constexpr std::size_t step_bytes = 1 << 16;  // Small enough to stay in the cache until it is cut.

bool ends_a_number(std::string_view text) {
  const auto is_figure = [](char byte) { return byte >= '0' && byte <= '9'; };
  // A sheet with nothing in its empty squares has commas alone.
  const auto is_end = [&](char byte, char next) {
    return byte == ',' || (is_figure(byte) && !is_figure(next));
  };
  return std::adjacent_find(text.begin(), text.end(), is_end) != text.end();
}

// Several times as fast as std::count, which widens every byte to the size of its sum.
std::size_t count_line_ends(std::string_view text) {
  constexpr std::size_t stride = 32;
  // A board is often one line, and memchr shows that fastest.
  text.remove_prefix(std::min(text.find('\n'), text.size()));
  std::size_t count = 0;
  for (; text.size() >= stride; text.remove_prefix(stride)) {
    std::uint8_t in_stride = 0;
    for (std::size_t i = 0; i < stride; ++i) in_stride += text[i] == '\n' ? 1 : 0;
    count += in_stride;
  }
  return count + std::ranges::count(text, '\n');
}

}  // namespace

struct TextInput::State {
  std::string name;
  std::uint64_t bytes_read = 0;
  Decoded file;
  bool ended = false;
  std::optional<LineEnds> line_ends;  // From the first CR on.
  std::function<bool()> is_quiet;
  // From realloc, which grows a large buffer without a second copy of it.
  std::unique_ptr<char, decltype(&std::free)> store{nullptr, std::free};
  std::size_t capacity = 0;
  std::size_t bytes_without_number = 0;

  template <class Step>
  auto naming_the_file(const Step& step) const {
    try {
      return step();
    } catch (const InputError& error) {
      throw InputError(name + ": " + error.what());
    }
  }

  void open(ByteStream stored) {
    file = decoded([this, stored = std::move(stored)](std::span<char> room) {
      const std::size_t size = stored(room);
      bytes_read += size;
      return size;
    });
  }

  // Reads on after the window, which starts on `line`, and says how much it added.
  std::size_t read_after(std::span<char> window, std::uint64_t line) {
    const std::span<char> room(window.data() + window.size(), step_bytes);
    const std::size_t held = line_ends ? line_ends->held_returns() : 0;
    std::fill_n(room.begin(), held, '\r');
    const std::size_t size = held + naming_the_file([&] { return file.text(room.subspan(held)); });
    ended = size == held;
    if (!line_ends && std::memchr(room.data(), '\r', size) != nullptr)
      line_ends.emplace(line + std::ranges::count(window, '\n'));
    return line_ends ? line_ends->rewrite(room.first(size), ended) : size;
  }

  // Moves the window, if need be, so that a step fits after it. Returns its front.
  char* make_room(std::string_view window) {
    char* front = const_cast<char*>(window.data());
    if (store && front - store.get() + window.size() + step_bytes <= capacity) return front;
    if (!window.empty()) std::memmove(store.get(), front, window.size());
    if (2 * window.size() + step_bytes > capacity) {
      const std::size_t wanted = 2 * (window.size() + step_bytes);
      char* grown = static_cast<char*>(std::realloc(store.get(), wanted));
      if (grown == nullptr) throw std::bad_alloc();
      std::ignore = store.release();
      store.reset(grown);
      capacity = wanted;
    }
    return store.get();
  }
};

TextInput::TextInput(const std::string& path, bool is_interactive)
    : state_(std::make_unique<State>()) {
  state_->name = path == "-" ? "standard input" : path;
  state_->naming_the_file([&] {
    OpenFile file = open_file(path);
    if (is_interactive) state_->is_quiet = std::move(file.is_quiet);
    state_->open(std::move(file.bytes));
  });
}

TextInput::TextInput(std::string name, std::string bytes) : state_(std::make_unique<State>()) {
  state_->name = std::move(name);
  state_->naming_the_file([&] { state_->open(bytes_after(std::move(bytes))); });
}

TextInput::~TextInput() = default;

const std::string& TextInput::name() const { return state_->name; }
std::uint64_t TextInput::bytes_read() const { return state_->bytes_read; }

std::size_t TextInput::length_with_returns(std::string_view piece, std::uint64_t line) const {
  const std::optional<LineEnds>& ends = state_->line_ends;
  if (!ends) return piece.size();
  const std::uint64_t last = line + count_line_ends(piece);
  return piece.size() + ends->dropped_before(last) - ends->dropped_before(line);
}

bool TextInput::shows_plain_file() const {
  const std::optional<LineEnds>& ends = state_->line_ends;
  return state_->ended && line_number_ == 1 && state_->file.is_plain &&
         !(ends && ends->has_lone_returns());
}

bool TextInput::is_interactive() const { return static_cast<bool>(state_->is_quiet); }

bool TextInput::pauses_after(std::size_t offset) {
  while (state_->is_quiet && window_.size() < offset + step_bytes) {
    const std::size_t content = window_.find_first_not_of(" \t\r\n", offset);
    if (window_.find('\n', content) != npos) break;
    if (state_->is_quiet()) return true;
    if (!reach(window_.size())) break;
  }
  return false;
}

void TextInput::check_limits() const {
  const bool is_junk =
      std::min(window_.size(), state_->bytes_without_number) > max_bytes_without_number;
  if (!is_junk && window_.size() <= max_text_bytes) return;
  throw InputError(fmt::format("{}, line {}: the text here is past the limit of {} MiB {}", name(),
                               line_number_,
                               (is_junk ? max_bytes_without_number : max_text_bytes) >> 20,
                               is_junk ? "for one word, comment or gap; is this a file of boards?"
                                       : "for one line or one board"));
}

bool TextInput::reach(std::size_t offset) const {
  while (offset >= window_.size()) {
    check_limits();
    char* front = state_->make_room(window_);
    window_ = {front, window_.size()};
    const std::size_t more = state_->read_after({front, window_.size()}, line_number_);
    if (more == 0 && state_->ended) return false;
    window_ = {front, window_.size() + more};
    const bool fruitful =
        ends_a_number(window_.substr(window_.size() - std::min(window_.size(), more + 1)));
    state_->bytes_without_number = fruitful ? 0 : state_->bytes_without_number + more;
  }
  return true;
}

std::string_view TextInput::take(std::size_t length) {
  const std::string_view piece = window_.substr(0, length);
  line_number_ += count_line_ends(piece);
  window_.remove_prefix(piece.size());
  return piece;
}

std::string_view TextInput::take_line(std::string_view line) {
  const std::string_view piece = window_.substr(0, line.size());
  ++line_number_;
  window_.remove_prefix(piece.size());
  return piece;
}

std::optional<std::string_view> TextInput::read_line() {
  std::string_view line = line_at(0);
  if (line.empty()) return std::nullopt;
  take_line(line);
  if (line.ends_with('\n')) line.remove_suffix(1);
  return line;
}

std::string read_text(const std::string& path) {
  TextInput input(path);
  std::string text;
  while (!input.peek(0, step_bytes).empty()) text += input.take(step_bytes);
  return text;
}

}  // namespace ladders
