#include "support/figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "support/words.hpp"

namespace ladders {
namespace {

std::string superscript(long long exponent) {
  static constexpr const char* raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string text;
  for (const char c : std::to_string(exponent)) text += c == '-' ? "⁻" : raised[c - '0'];
  return text;
}

std::string decimals(double value, int places) {
  std::string text = fmt::format("{:.{}f}", value, std::max(places, 0));
  if (places <= 0) return text;
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

std::string scientific(double exponent, int digits, Notation notation) {
  auto power = static_cast<long long>(std::floor(exponent));
  std::string mantissa = decimals(std::pow(10.0, exponent - power), digits - 1);
  if (mantissa == "10") {
    mantissa = "1";
    ++power;
  }
  if (notation == Notation::plain) return fmt::format("{}e{:+03}", mantissa, power);
  return (mantissa == "1" ? "" : mantissa + "×") + "10" + superscript(power);
}

// In the first of the units, each `ratio` times the one before, that keeps it under 1000.
std::string in_units(double amount, double ratio, std::initializer_list<const char*> units) {
  const auto* unit = units.begin();
  for (; amount >= 999.5 && unit + 1 != units.end(); ++unit) amount /= ratio;
  return rounded_text(amount, 3) + *unit;
}

}  // namespace

std::string rounded_text(double number, int digits, Notation notation) {
  if (notation == Notation::plain || number == 0 || !std::isfinite(number)) {
    return fmt::format("{:.{}g}", number, digits);
  }
  if (number < 0) return "-" + rounded_text(-number, digits, notation);
  const double exponent = std::log10(number);
  if (exponent < -4 || exponent >= std::max(7, digits)) {
    return scientific(exponent, digits, notation);
  }
  const std::string text = decimals(number, digits - 1 - static_cast<int>(std::floor(exponent)));
  const std::size_t point = std::min(text.find('.'), text.size());
  return with_commas(std::stoull(text.substr(0, point))) + text.substr(point);
}

std::string power_text(double exponent, int digits, Notation notation) {
  if (std::isfinite(exponent) && std::abs(exponent) > 300) {
    return scientific(exponent, digits, notation);
  }
  return rounded_text(std::pow(10.0, exponent), digits, notation);
}

std::string percent_text(double share, int digits, Notation notation) {
  if (std::isnan(share)) return "";
  const double percent = 100 * share;
  // Down to one board in 10^15, zeros are easier to read than an exponent before a % sign.
  if (percent >= 1e-13 && percent < 1e-3) {
    return decimals(percent, digits - 1 - static_cast<int>(std::floor(std::log10(percent)))) + '%';
  }
  return rounded_text(percent, digits, notation) + '%';
}

std::string share_done_text(double share) {
  return fmt::format("{:.1f}%", std::floor(1000 * share) / 10);
}

std::string rounded_count_text(double count) {
  return in_units(count, 1000, {"", "k", "M", "G", "T"});
}

std::string bytes_text(double bytes) {
  return in_units(std::round(bytes), 1000, {" B", " kB", " MB", " GB", " TB", " PB"});
}

std::string memory_text(std::uint64_t bytes) {
  return in_units(static_cast<double>(bytes) / (1 << 20), 1024, {" MiB", " GiB"});
}

std::string duration_text(double seconds) {
  constexpr double year = 365.25 * 86400;
  if (seconds == 0) return "0 s";
  if (seconds < 59.5) return in_units(1e9 * seconds, 1000, {" ns", " µs", " ms", " s"});
  if (seconds >= year) return rounded_text(seconds / year, 3) + " years";
  const long whole = std::lround(seconds);
  if (whole < 3600) return fmt::format("{} min {:02} s", whole / 60, whole % 60);
  if (whole < 2 * 86400) return fmt::format("{} h {:02} min", whole / 3600, whole / 60 % 60);
  return fmt::format("{} days {} h", whole / 86400, whole / 3600 % 24);
}

double round_step(double least) {
  const double power = std::pow(10.0, std::floor(std::log10(least)));
  for (const double multiple : {1, 2, 5}) {
    if (multiple * power >= least) return multiple * power;
  }
  return 10 * power;
}

}  // namespace ladders
