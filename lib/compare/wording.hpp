// Figures, and what solvers print, made fit for a message.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ladders::comparing {

// One line of valid UTF-8 with no control characters, cut short if it is long.
std::string printable(std::string_view text, std::size_t longest = 200);
bool is_integer(std::string_view text);
// "512 MiB".
std::string bytes_text(std::uint64_t bytes);
// Three significant digits, and no exponent: "0.0312", "1,550".
std::string rounded_text(double number);
// "31.2 ns", "1.55 µs".
std::string nanoseconds_text(double nanoseconds);

}  // namespace ladders::comparing
