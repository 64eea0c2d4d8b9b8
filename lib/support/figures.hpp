// Numbers rounded for the eye.
#pragma once

#include <cstdint>
#include <string>

namespace ladders {

enum class Notation : std::uint8_t {
  plain,    // As printf's %g: "1.23e+06".
  typeset,  // "1,234,567", and from ten million "1.23×10⁷".
};

// To this many significant digits.
std::string rounded_text(double number, int digits, Notation notation = Notation::plain);
// The same for 10^exponent, which may be far past a double's range.
std::string power_text(double exponent, int digits, Notation notation = Notation::plain);

// A share from 0 to 1, as "12.3%". Empty for NaN.
std::string percent_text(double share, int digits = 3, Notation notation = Notation::plain);
// "12.3%", rounded down, so that only finished work shows 100%.
std::string share_done_text(double share);

// "12.3M".
std::string rounded_count_text(double count);
// "4.2 GB", as disks are measured.
std::string bytes_text(double bytes);
// "512 MiB", as memory is.
std::string memory_text(std::uint64_t bytes);
// "31.2 ns", "850 ms", "42 s", "3 min 20 s", "8 h 05 min".
std::string duration_text(double seconds);

// The least of ... 0.5, 1, 2, 5, 10 ... that is `least` or more.
double round_step(double least);

}  // namespace ladders
