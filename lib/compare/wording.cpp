#include "compare/wording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "board/words.hpp"
#include "compare/source_text.hpp"

namespace ladders::comparing {

std::string printable(std::string_view text, std::size_t longest) {
  const auto continues_character = [](char byte) { return (byte & 0xC0) == 0x80; };
  std::size_t length = std::min(text.size(), longest);
  while (length > 0 && length < text.size() && continues_character(text[length])) --length;
  std::string line(text.substr(0, length));
  const bool keeps_high_bytes = is_utf8(line);
  for (char& character : line) {
    const auto byte = static_cast<unsigned char>(character);
    if (byte == '\t' || byte == '\n' || byte == '\r') {
      character = ' ';
    } else if (byte < ' ' || byte == 0x7F || (byte > 0x7F && !keeps_high_bytes)) {
      character = '?';
    }
  }
  return length < text.size() ? line + "..." : line;
}

bool is_integer(std::string_view text) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::string bytes_text(std::uint64_t bytes) {
  const double mebibytes = static_cast<double>(bytes) / (1 << 20);
  return mebibytes < 1024 ? fmt::format("{:.4g} MiB", std::round(10 * mebibytes) / 10)
                          : fmt::format("{:.3g} GiB", mebibytes / 1024);
}

std::string rounded_text(double number) {
  if (number <= 0) return "0";
  const int decimals = 2 - static_cast<int>(std::floor(std::log10(number)));
  if (decimals >= 0) return fmt::format("{:.{}f}", number, decimals);
  const double unit = std::pow(10, -decimals);
  return with_commas(std::llround(std::round(number / unit) * unit));
}

std::string nanoseconds_text(double nanoseconds) {
  for (const char* unit : {" ns", " µs", " ms"}) {
    if (nanoseconds < 999.5) return rounded_text(nanoseconds) + unit;
    nanoseconds /= 1000;
  }
  return rounded_text(nanoseconds) + " s";
}

}  // namespace ladders::comparing
