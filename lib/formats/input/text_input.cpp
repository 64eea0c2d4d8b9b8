#include "formats/input/text_input.hpp"

#include <fmt/core.h>

#include <cstring>
#include <new>
#include <tuple>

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
  // A piece is often one line, and memchr shows that fastest.
  text.remove_prefix(std::min(text.find('\n'), text.size()));
  std::size_t count = 0;
  for (; text.size() >= stride; text.remove_prefix(stride)) {
    std::uint8_t in_stride = 0;
    for (std::size_t i = 0; i < stride; ++i) in_stride += text[i] == '\n' ? 1 : 0;
    count += in_stride;
  }
  return count + std::ranges::count(text, '\n');
}

auto naming_the_file(const std::string& name, const auto& step) {
  try {
    return step();
  } catch (const InputError& error) {
    throw InputError(name + ": " + error.what());
  }
}

}  // namespace

TextInput::TextInput(const std::string& path, bool is_interactive)
    : name_(path == "-" ? "standard input" : path) {
  open(naming_the_file(name_, [&] { return open_file(path); }));
  if (!is_interactive) file_.is_quiet = {};
}

TextInput::TextInput(std::string name, std::string bytes) : name_(std::move(name)) {
  open({bytes_after(std::move(bytes))});
}

void TextInput::open(OpenFile file) {
  file_.is_quiet = std::move(file.is_quiet);
  file_.bytes = [this, stored = std::move(file.bytes)](std::span<char> room) {
    const std::size_t size = stored(room);
    bytes_read_ += size;
    return size;
  };
  is_plain_ = naming_the_file(name_, [&] { return decode(file_.bytes); });
}

// The room follows the window. Says how much text it got.
std::size_t TextInput::read_into(std::span<char> room) const {
  const std::size_t held = line_ends_ ? line_ends_->held_returns() : 0;
  std::fill_n(room.begin(), held, '\r');
  const std::size_t size =
      held + naming_the_file(name_, [&] { return file_.bytes(room.subspan(held)); });
  ended_ = size == held;
  if (!line_ends_ && std::memchr(room.data(), '\r', size) != nullptr)
    line_ends_.emplace(line_number_ + count_line_ends(window_));
  return line_ends_ ? line_ends_->rewrite(room.first(size), ended_) : size;
}

// Moves the window, if need be, so that a step fits after it. Returns its front.
char* TextInput::make_room() const {
  char* front = const_cast<char*>(window_.data());
  if (store_ && front - store_.get() + window_.size() + step_bytes <= capacity_) return front;
  if (!window_.empty()) std::memmove(store_.get(), front, window_.size());
  if (2 * window_.size() + step_bytes > capacity_) {
    const std::size_t wanted = 2 * (window_.size() + step_bytes);
    char* grown = static_cast<char*>(std::realloc(store_.get(), wanted));
    if (grown == nullptr) throw std::bad_alloc();
    std::ignore = store_.release();
    store_.reset(grown);
    capacity_ = wanted;
  }
  return store_.get();
}

std::size_t TextInput::length_with_returns(std::string_view piece, std::uint64_t line) const {
  if (!line_ends_) return piece.size();
  const bool was_just_taken = piece.data() + piece.size() == window_.data();
  const std::uint64_t last = was_just_taken ? line_number_ : line + count_line_ends(piece);
  return piece.size() + line_ends_->dropped_before(last) - line_ends_->dropped_before(line);
}

bool TextInput::shows_plain_file() const {
  return ended_ && line_number_ == 1 && is_plain_ &&
         !(line_ends_ && line_ends_->has_lone_returns());
}

bool TextInput::pauses_after(std::size_t offset) {
  while (file_.is_quiet && window_.size() < offset + step_bytes) {
    const std::size_t content = window_.find_first_not_of(" \t\r\n", offset);
    if (window_.find('\n', content) != npos) break;
    if (file_.is_quiet()) return true;
    if (!reach(window_.size())) break;
  }
  return false;
}

void TextInput::check_limits() const {
  const bool is_junk = std::min(window_.size(), bytes_without_number_) > max_bytes_without_number;
  if (!is_junk && window_.size() <= max_text_bytes) return;
  throw InputError(fmt::format("{}, line {}: the text here is past the limit of {} MiB {}", name(),
                               line_number_,
                               (is_junk ? max_bytes_without_number : max_text_bytes) >> 20,
                               is_junk ? "for one word, comment or gap; is this the right file?"
                                       : "for one line or one record"));
}

bool TextInput::reach(std::size_t offset) const {
  while (offset >= window_.size()) {
    check_limits();
    char* front = make_room();
    window_ = {front, window_.size()};
    const std::size_t more = read_into({front + window_.size(), step_bytes});
    if (more == 0 && ended_) return false;
    window_ = {front, window_.size() + more};
    const bool fruitful =
        ends_a_number(window_.substr(window_.size() - std::min(window_.size(), more + 1)));
    bytes_without_number_ = fruitful ? 0 : bytes_without_number_ + more;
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
