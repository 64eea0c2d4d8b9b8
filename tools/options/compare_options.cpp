#include "tools/options/compare_options.hpp"

#include <fmt/core.h>

#include <cctype>
#include <cmath>
#include <cstdlib>
#include <initializer_list>

#include "compare/comparison.hpp"
#include "compare/timing/statistics.hpp"
#include "engine/metrics.hpp"
#include "support/escaping.hpp"
#include "support/words.hpp"

namespace ladders::cli {
namespace {

// "256M", "256MB" or "0.25GiB", all in powers of 1024; a bare number is bytes.
std::uint64_t parse_memory(const std::string& text) {
  char* end = nullptr;
  double bytes = std::strtod(text.c_str(), &end);
  std::string unit = end;
  for (char& c : unit) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  const std::size_t power = unit.empty() ? std::string::npos : std::string("KMGT").find(unit[0]);
  if (power != std::string::npos) {
    bytes = std::ldexp(bytes, 10 * static_cast<int>(power + 1));
    unit.erase(0, 1);
  }
  if ((unit.empty() || unit == "B" || unit == "IB") && bytes >= 0x1p20 && bytes <= 0x1p42) {
    return static_cast<std::uint64_t>(bytes);
  }
  throw InputError(fmt::format("--memory-limit takes 1M to 4T, such as 256M, not '{}'", text));
}

// It is finite and not negative, and `unit` follows it.
double number_in(const std::string& text, std::string_view advice, std::string_view unit) {
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  if (end != text.c_str() && end == unit && std::isfinite(number) && number >= 0) return number;
  throw InputError(fmt::format("{}, not '{}'", advice, text));
}

void refuse_with(const Arguments& arguments, const char* option,
                 std::initializer_list<const char*> others) {
  for (const char* other : others) {
    if (!arguments.has(option) || !arguments.has(other)) continue;
    throw InputError(fmt::format("--{} has no use with --{}", other, option));
  }
}

}  // namespace

OptionGroup compare_options() {
  return {
      "Judging and timing",
      {{"metrics", "M", "the one metric that solvers compute (default min_moves)"},
       {"tolerance", "T", "the relative error allowed in a real-valued metric (default 1e-6)"},
       {"listing", "", "--exec reads one board and lists its paths, as 'ladders paths' does"},
       {"timeout", "TIME", "the longest wait for one board's answer (default 2s)"},
       {"budget", "TIME", "for all of one solver's runs (default none; 30s with --class)"},
       {"memory-limit", "SIZE", "resident memory, of all a solver's processes (default 1G)"},
       {"no-timing", "", "only judge"},
       {"rounds", "R", "rounds of timing, 6 to 1000 (default 15); more narrow the intervals"},
       {"slowest", "K",
        "also time the boards one by one, and name each solver's K worst against the baseline"},
       {"fail-if-slower", "P%",
        "end with status 1 if a solver's whole interval is more than that above the baseline"},
       {"threads", "T", "outside solvers to judge at once (default: every usable core)"},
       {"where", "EXPR", "is refused here: filter with 'ladders generate', and name the file"},
       {"output", "DIR", "write compare.csv, raw times, counterexamples, marks and report.html"}}};
}

comparing::Options compare_options_from(const Arguments& arguments) {
  comparing::Options options;
  options.is_listing = arguments.has("listing");
  options.is_marking = arguments.has("class");
  refuse_with(arguments, "listing", {"metrics"});
  refuse_with(arguments, "no-timing", {"rounds", "baseline", "fail-if-slower", "slowest"});
  refuse_with(arguments, "class",
              {"rounds", "baseline", "fail-if-slower", "slowest", "solver", "solution", "solutions",
               "exec"});
  const Metrics metrics = parse_metrics(
      arguments.text("metrics").value_or(options.is_listing ? "paths" : options.metric));
  if (metrics.size() != 1) throw InputError("compare takes one metric at a time");
  options.metric = metrics.front()->name;
  if (const auto text = arguments.text("tolerance")) {
    if (metrics.front()->type == Metric::Type::integer) {
      throw InputError(
          fmt::format("--tolerance is for real-valued metrics, and {} is whole", options.metric));
    }
    options.tolerance = number_in(*text, "--tolerance takes a number, such as 1e-9", "");
  }
  options.timing = !arguments.has("no-timing") && !options.is_marking;
  options.budget = arguments.seconds("budget").value_or(options.is_marking ? 30 : options.budget);
  options.rounds = arguments.count("rounds", comparing::fewest_rounds, comparing::most_rounds)
                       .value_or(options.rounds);
  options.timeout = arguments.seconds("timeout").value_or(options.timeout);
  if (const auto text = arguments.text("memory-limit")) options.memory_limit = parse_memory(*text);
  if (const auto text = arguments.text("fail-if-slower")) {
    options.allowed_slowdown =
        number_in(*text, "--fail-if-slower takes a percentage, such as 5%", "%") / 100;
  }
  options.slowest = arguments.count("slowest", 1, 10'000).value_or(0);
  // A recipe may sweep its seed, and its cells then differ anyway.
  const bool is_recipe =
      arguments.operands.empty() &&
      (arguments.has("size") || arguments.has("squares") || arguments.has("generator"));
  if (!is_recipe || is_integer(arguments.text("seed").value_or("")))
    options.seed = arguments.count("seed").value_or(0);
  comparing::check_options(options);
  return options;
}

std::string command_text(std::string_view subcommand, const Arguments& arguments) {
  std::string text = fmt::format("ladders {}", subcommand);
  for (const std::string& operand : arguments.operands) {
    text += " " + shell_word(operand != "-" && operand.starts_with('-') ? "./" + operand : operand);
  }
  for (const auto& [name, values] : arguments.options) {
    for (const std::string& value : values) {
      text += " --" + name;
      if (!value.empty() || name == "cxxflags")
        text += (value.starts_with('-') ? "=" : " ") + shell_word(value);
    }
  }
  return text;
}

}  // namespace ladders::cli
