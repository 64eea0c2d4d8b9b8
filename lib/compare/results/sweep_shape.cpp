#include "compare/results/sweep_shape.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "support/figures.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders::comparing {
namespace {

// A title, each solver's time, and the fastest solver.
std::vector<std::string> times_in(const CellResults& cell, const std::string& title) {
  std::vector<std::string> line = {title};
  std::string fastest;
  std::pair<bool, double> least(true, INFINITY);
  for (const SolverResult& result : cell.solvers) {
    std::string& text =
        line.emplace_back(result.verdict == Verdict::ok ? "" : verdict_name(result.verdict));
    if (!result.speed) continue;
    const std::optional<Ratio>& ratio = result.speed->ratio;
    text = duration_text(1e-9 * result.speed->nanoseconds);
    if (ratio && !result.is_baseline)
      text += fmt::format(" ({}×)", rounded_text(ratio->median, 3, Notation::typeset));
    const std::pair standing(!ratio, ratio ? ratio->median : result.speed->nanoseconds);
    if (standing >= least) continue;
    least = standing;
    fastest = excerpt(result.solver);
  }
  line.push_back(fastest);
  return line;
}

}  // namespace

SweepShape::SweepShape(const Results& results) : cells_(results.cells) {
  std::vector<std::string> candidates = {"squares"};
  for (const CellResults& cell : results.cells) {
    for (const std::string& word : split(cell.corpus, ' ')) {
      if (!word.starts_with("--") || word == "--count" || word == "--size") continue;
      if (std::count(candidates.begin(), candidates.end(), word.substr(2)) == 0)
        candidates.push_back(word.substr(2));
    }
  }
  std::size_t told_apart = 1;
  for (const std::string& option : candidates) {
    options_.push_back(option);
    std::set<std::string> labels;
    for (const CellResults& cell : results.cells) labels.insert(label_of(cell));
    if (labels.size() <= told_apart) options_.pop_back();
    told_apart = std::max(told_apart, labels.size());
  }
}

std::string SweepShape::value_of(const CellResults& cell, const std::string& option) {
  if (option == "squares") return cell.squares ? std::to_string(*cell.squares) : "";
  const std::vector<std::string> words = split(cell.corpus, ' ');
  const auto found = std::find(words.begin(), words.end(), "--" + option);
  return words.end() - found > 1 ? found[1] : "";
}

std::string SweepShape::label_of(const CellResults& cell, std::string_view but_for) const {
  std::vector<std::string> parts;
  for (const std::string& option : options_) {
    const std::string value = value_of(cell, option);
    if (option != but_for) parts.push_back(option + ' ' + (value.empty() ? "default" : value));
  }
  return join(parts, ", ");
}

std::vector<std::pair<std::string, std::vector<const CellResults*>>> SweepShape::cells_along(
    std::string_view option) const {
  std::vector<std::pair<std::string, std::vector<const CellResults*>>> combinations;
  std::map<std::string, std::size_t> places;
  for (const CellResults& cell : cells_) {
    const auto [place, is_new] = places.emplace(label_of(cell, option), places.size());
    if (is_new) combinations.push_back({place->first, {}});
    combinations[place->second].second.push_back(&cell);
  }
  return combinations;
}

std::vector<std::vector<std::string>> sweep_table(const Results& results) {
  constexpr std::size_t most_cells_across = 8;
  const SweepShape shape(results);
  std::vector<std::vector<std::string>> lines = {{"time a board (ratio)"}};
  for (const SolverResult& result : results.cells.front().solvers)
    lines[0].push_back(excerpt(result.solver));
  lines[0].emplace_back("fastest");
  for (const CellResults& cell : results.cells) {
    lines.push_back(times_in(cell, shape.options().empty() ? fmt::format("cell {}", cell.number)
                                                           : shape.label_of(cell)));
    if (lines.back().back().empty()) lines.pop_back();
  }
  if (lines.size() < 3) return {};
  if (results.cells.size() > most_cells_across) return lines;
  std::vector<std::vector<std::string>> turned(lines[0].size());
  for (const std::vector<std::string>& line : lines) {
    for (std::size_t i = 0; i < line.size(); ++i) turned[i].push_back(line[i]);
  }
  return turned;
}

}  // namespace ladders::comparing
