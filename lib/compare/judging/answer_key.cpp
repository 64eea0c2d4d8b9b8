#include "compare/judging/answer_key.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <vector>

#include "engine/metrics.hpp"
#include "ladders/paths.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders::comparing {
namespace {

// "+007" is 7.
bool is_same_integer(std::string_view line, std::string_view expected) {
  if (expected.starts_with('-')) return line == expected;
  if (line.starts_with('+')) line.remove_prefix(1);
  while (line.size() > 1 && line[0] == '0') line.remove_prefix(1);
  return line == expected;
}

// The int64_t that equals this count modulo 2^64.
std::string wrapped(const std::string& count) {
  if (count.starts_with('-')) return count;
  std::uint64_t low_bits = 0;
  for (const char digit : count) low_bits = 10 * low_bits + (digit - '0');
  return std::to_string(static_cast<std::int64_t>(low_bits));
}

std::optional<long double> real_in(const std::string& text) {
  char* end = nullptr;
  const long double real = std::strtold(text.c_str(), &end);
  return end == text.c_str() + text.size() ? std::optional(real) : std::nullopt;
}

bool is_close(long double real, long double expected, double tolerance) {
  constexpr double rounding = 5e-12;  // The expected figure has 12 digits.
  if (std::isinf(expected)) return real == expected;
  // Nothing but 0 is relatively near to 0.
  return std::abs(real - expected) <=
         (tolerance + rounding) * (expected == 0 ? 1 : std::abs(expected));
}

std::string with_single_spaces(std::string line) {
  std::replace(line.begin(), line.end(), '\t', ' ');
  const auto are_spaces = [](char a, char b) { return a == ' ' && b == ' '; };
  line.erase(std::unique(line.begin(), line.end(), are_spaces), line.end());
  return line;
}

// The number in "12 paths" or "Total: 12"; empty for a path, or for any other line.
std::string count_in(const std::string& line) {
  const std::size_t first = line.find_first_of("0123456789");
  if (first == std::string::npos || line.find("->") != std::string::npos) return "";
  std::string count = line.substr(first, line.find_last_of("0123456789") + 1 - first);
  std::erase(count, ',');
  return is_integer(count) ? count : "";
}

std::optional<std::string> mistake_in_listing(const std::string& answer,
                                              const std::string& expected, const BoardView& board) {
  std::string listing;
  list_paths(board, {.limit = most_listed_paths}, [&](std::string_view text) { listing += text; });
  std::map<std::string, bool> is_listed;
  for (std::string& path : split(listing, '\n')) is_listed.emplace(std::move(path), false);
  is_listed.erase("");

  std::vector<std::string> lines = split(answer, '\n');
  std::erase(lines, "");
  const std::string count = lines.empty() ? "" : count_in(lines.back());
  if (!count.empty()) lines.pop_back();
  for (const std::string& line : lines) {
    const auto path = is_listed.find(with_single_spaces(line));
    if (path == is_listed.end()) return "listed an extra path: " + excerpt(line);
    if (path->second) return "repeated a path: " + excerpt(line);
    path->second = true;
  }
  for (const auto& [path, is_there] : is_listed) {
    if (is_there) continue;
    return fmt::format("is missing a path: {} (it listed {} of {})", path, lines.size(), expected);
  }
  if (count.empty() || is_same_integer(count, expected)) return std::nullopt;
  return fmt::format("listed all {} paths, but counted {}", expected, excerpt(count));
}

}  // namespace

std::string expected_answer(const BoardView& board, const Options& options) {
  const Metric& metric = find_metric(options.metric);
  if (metric.past_limit != nullptr && metric.past_limit(board) != nullptr) return "";
  const Value answer = metric.reference(board);
  // A game that starts on the goal has one path, which is a blank line.
  if (options.is_listing &&
      (answer > Value::integer(most_listed_paths) || board.rules->start == board.squares)) {
    return "";
  }
  return answer.text();
}

std::optional<std::string> mistake_in(const std::string& answer, const std::string& expected,
                                      const BoardView& board, const Options& options, bool wraps) {
  if (options.is_listing) return mistake_in_listing(answer, expected, board);
  if (answer == expected) return std::nullopt;
  if (wraps && wrapped(expected) != expected) {
    if (answer == wrapped(expected)) return std::nullopt;
    return fmt::format("expected {}, which is {} modulo 2^64, got {}", excerpt(expected),
                       wrapped(expected), excerpt(answer));
  }
  const char* remark = "";
  if (find_metric(options.metric).type == Metric::Type::integer) {
    if (is_same_integer(answer, expected)) return std::nullopt;
    if (!is_integer(answer)) remark = " (not an integer)";
  } else if (const auto real = real_in(answer)) {
    if (is_close(*real, real_in(expected).value_or(NAN), options.tolerance)) return std::nullopt;
  } else {
    remark = " (not a number)";
  }
  return fmt::format("expected {}, got {}{}", excerpt(expected), excerpt(answer), remark);
}

}  // namespace ladders::comparing
