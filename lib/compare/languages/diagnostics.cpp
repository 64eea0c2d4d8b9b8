#include "compare/languages/diagnostics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <initializer_list>
#include <sstream>
#include <string_view>

namespace ladders::comparing {
namespace {

bool holds_any(std::string_view text, std::initializer_list<std::string_view> phrases) {
  return std::any_of(phrases.begin(), phrases.end(), [&](std::string_view phrase) {
    return text.find(phrase) != std::string::npos;
  });
}

std::size_t line_after(const std::string& text, std::size_t colon) {
  return std::strtoul(text.c_str() + colon + 1, nullptr, 10);
}

}  // namespace

std::vector<CompilerError> errors_in(const std::string& diagnostics) {
  std::vector<CompilerError> errors;
  std::istringstream lines(diagnostics);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("./")) line.erase(0, 2);
    if (line.starts_with(' ') || !holds_any(line, {"error: "})) continue;
    const std::size_t colon = line.find(':');
    errors.push_back({line.substr(0, colon), line_after(line, colon), line});
  }
  return errors;
}

bool misses_something(const std::string& diagnostics) {
  return holds_any(diagnostics,
                   {"No such file", "file not found", "does not exist", "cannot find symbol"});
}

std::optional<std::string> first_error(const std::string& diagnostics, const std::string& file) {
  for (const std::string_view linker : {"undefined reference to", "multiple definition of"}) {
    const std::size_t at = diagnostics.find(linker);
    if (at == std::string::npos) continue;
    return file + ": " + diagnostics.substr(at, diagnostics.find_first_of(";\n", at) - at);
  }
  const std::vector<CompilerError> errors = errors_in(diagnostics);
  if (errors.empty()) return std::nullopt;
  const CompilerError& first = errors.front();
  const std::size_t symbol = diagnostics.find("symbol:", diagnostics.find(first.text));
  if (first.text.ends_with("cannot find symbol") && symbol != std::string::npos) {
    const std::size_t name =
        std::min(diagnostics.find_first_not_of(' ', symbol + 7), diagnostics.size());
    return first.text + ": " + diagnostics.substr(name, diagnostics.find('\n', name) - name);
  }
  if (!first.file.starts_with('/') && !first.file.starts_with(".harness")) return first.text;
  const std::size_t cause = diagnostics.rfind('\n' + file + ':', diagnostics.find(first.text));
  const std::string what = first.text.substr(first.text.find("error: "));
  const std::size_t line =
      cause != std::string::npos ? line_after(diagnostics, cause + 1 + file.size()) : 0;
  return line != 0 ? fmt::format("{}:{}: {}", file, line, what) : first.text;
}

std::string without_harness(const std::string& diagnostics) {
  std::string kept;
  std::istringstream lines(diagnostics);
  for (std::string line; std::getline(lines, line);) {
    const std::size_t linker = line.find("undefined reference to");
    if (linker != std::string::npos) line.erase(0, linker);
    if (!holds_any(line, {".harness", "ladders_harness", "ladders_entry", "<command-line>"})) {
      kept += line + '\n';
    }
  }
  return kept;
}

std::optional<std::string> memory_error(const std::string& report, const std::string& file) {
  const std::string summary = "SUMMARY: AddressSanitizer: ";
  const std::size_t at = report.rfind(summary);
  if (at == std::string::npos) return std::nullopt;
  const std::size_t start = at + summary.size();
  const std::string kind = report.substr(start, report.find_first_of(" \n", start) - start);
  if (!holds_any(kind, {"buffer-", "use-after", "-free", "SEGV", "unknown-crash", "negative"})) {
    return std::nullopt;
  }
  std::string text = "AddressSanitizer found a " + kind;
  if (holds_any(kind, {"buffer-"})) {
    text = fmt::format("{} out of bounds (AddressSanitizer: {})",
                       holds_any(report, {"WRITE of size"}) ? "wrote" : "read", kind);
  }
  const std::size_t frame = report.find(file + ':', report.rfind("ERROR: AddressSanitizer"));
  if (frame == std::string::npos) return text;
  return fmt::format("{} in {} (line {})", text, file, line_after(report, frame + file.size()));
}

}  // namespace ladders::comparing
