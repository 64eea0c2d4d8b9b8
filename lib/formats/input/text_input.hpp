// The text of a file, however it was saved: plain, gzip or zstd; UTF-8, UTF-16 or UTF-32.
#pragma once

#include <cstdlib>
#include <memory>
#include <optional>
#include <string>

#include "formats/input/byte_stream.hpp"
#include "formats/input/line_ends.hpp"
#include "formats/input/text.hpp"

namespace ladders {

// The most text that must be held at once: one line, or one record.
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
  TextInput(TextInput&&) = delete;

  const std::string& name() const { return name_; }           // For messages.
  std::uint64_t line_number() const { return line_number_; }  // Of the front, from 1.
  std::uint64_t bytes_read() const { return bytes_read_; }    // Of the file as stored.

  // The length that a piece of the text, which starts on that line, had with its CRs.
  std::size_t length_with_returns(std::string_view piece, std::uint64_t line) const;
  // Whether the window holds the whole file, in the lines that a tool such as sed would see.
  bool shows_plain_file() const;

  // The next line without its LF, valid until the next call; nothing at the end.
  std::optional<std::string_view> read_line();

  bool is_interactive() const { return static_cast<bool>(file_.is_quiet); }
  // Whether the next line after `offset`, blank ones apart, would have to be waited for.
  bool pauses_after(std::size_t offset);

  // These move the front past text that has been looked at, and return it.
  std::string_view take(std::size_t length);
  std::string_view take_line(std::string_view line);  // What line_at(0) gave.

 private:
  void open(OpenFile file);
  bool reach(std::size_t offset) const override;
  void check_limits() const;
  char* make_room() const;
  std::size_t read_into(std::span<char> room) const;

  std::string name_;
  OpenFile file_;
  bool is_plain_ = true;
  std::uint64_t bytes_read_ = 0;
  std::uint64_t line_number_ = 1;
  // Looking further changes these. The store is realloc's, which grows it with no second copy.
  mutable std::unique_ptr<char, decltype(&std::free)> store_{nullptr, std::free};
  mutable std::size_t capacity_ = 0;
  mutable std::optional<LineEnds> line_ends_;  // From the first CR on.
  mutable std::size_t bytes_without_number_ = 0;
  mutable bool ended_ = false;
};

// All of a file's text.
std::string read_text(const std::string& path);

}  // namespace ladders
