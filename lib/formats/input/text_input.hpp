// The text of a file, however it was saved: plain, gzip or zstd; UTF-8, UTF-16 or UTF-32.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "formats/input/text.hpp"

namespace ladders {

// The most text that must be held at once: one line, or one board.
inline constexpr std::size_t max_text_bytes = std::size_t{256} << 20;

// The longest stretch of it in which no number ends, so that junk is refused early.
inline constexpr std::size_t max_bytes_without_number = std::size_t{4} << 20;

// A window on the text, in UTF-8 with LF line ends, that moves forward. Offsets count from its
// front. Whatever looks further may read, which ends the life of earlier views, and may throw
// InputError (naming the file) for a truncated or damaged file, or for text past those limits.
class TextInput final : public Text {
 public:
  // "-" is standard input. Throws InputError if the file cannot be opened.
  // Only an interactive one heeds the pauses of a pipe or a terminal.
  explicit TextInput(const std::string& path, bool is_interactive = false);
  // A file's bytes that are already in memory.
  TextInput(std::string name, std::string bytes);
  TextInput(std::string name, const char* bytes) = delete;  // It would be taken for the flag.
  ~TextInput() override;

  const std::string& name() const;                            // For messages.
  std::uint64_t line_number() const { return line_number_; }  // Of the front, from 1.
  std::uint64_t bytes_read() const;                           // Of the file as stored.

  // The length that a piece of the text, which starts on that line, had with its CRs.
  std::size_t length_with_returns(std::string_view piece, std::uint64_t line) const;
  // Whether the window holds the whole file, in the lines that a tool such as sed would see.
  bool shows_plain_file() const;

  // The next line without its LF, valid until the next call; nothing at the end.
  std::optional<std::string_view> read_line();

  bool is_interactive() const;
  // Whether the next line after `offset`, blank ones apart, would have to be waited for.
  bool pauses_after(std::size_t offset);

  // These move the front past text that has been looked at, and return it.
  std::string_view take(std::size_t length);
  std::string_view take_line(std::string_view line);  // What line_at(0) gave.

 private:
  bool reach(std::size_t offset) const override;
  void check_limits() const;

  struct State;
  std::unique_ptr<State> state_;
  std::uint64_t line_number_ = 1;
};

// All of a file's text.
std::string read_text(const std::string& path);

}  // namespace ladders
