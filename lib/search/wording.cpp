#include "search/wording.hpp"

#include <fmt/core.h>

#include "board/figure_text.hpp"
#include "engine/metrics.hpp"
#include "formats/writing/writer.hpp"
#include "search/shortlist.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

constexpr std::size_t most_boards_told = 10;
constexpr std::size_t most_changes_told = 20;

std::string miss_text(const SearchAim& aim, const Value& figure) {
  if (aim.kind != SearchAim::Kind::target) return "";
  const Value miss = distance_between(figure, aim.target);
  if (miss == Value::real(0)) return ", on target";
  return ", which misses the target by " + figure_text(miss, 3);
}

std::string changes_text(const std::vector<JumpChange>& changes) {
  if (changes.empty()) return "nothing is changed";
  std::vector<std::string> pieces;
  for (const auto& [was, now] : changes) {
    if (pieces.size() == most_changes_told) {
      pieces.push_back(fmt::format("and {} more", with_commas(changes.size() - pieces.size())));
      break;
    }
    pieces.push_back(fmt::format("{} {}->{} is now {}->{}", was.is_ladder() ? "ladder" : "snake",
                                 was.from, was.to, now.from, now.to));
  }
  return join(pieces, "; ");
}

std::string changes_json(const std::vector<JumpChange>& changes) {
  std::vector<std::string> pieces;
  pieces.reserve(changes.size());
  for (const auto& [was, now] : changes) {
    pieces.push_back(
        fmt::format(R"({{"was":[{},{}],"now":[{},{}]}})", was.from, was.to, now.from, now.to));
  }
  return '[' + join(pieces, ",") + ']';
}

}  // namespace

std::string effort_text(const SearchResult& result) {
  return (result.was_stopped ? "stopped after " : "after ") + counted(result.steps, "step");
}

std::string too_few_text(std::size_t found, std::size_t asked) {
  return fmt::format("found only {} of the {} asked for{}", with_commas(found),
                     counted(asked, "board"),
                     asked > most_unlike_designs ? "" : "; any others were much like one of these");
}

std::vector<std::string> search_summary(const SearchRequest& request, const SearchResult& result) {
  const std::vector<Design>& designs = result.designs;
  const Value& best = designs.front().answers.front();
  std::vector<std::string> lines = {fmt::format("{}, the best {} is {}{}", effort_text(result),
                                                request.aim.metric, best.text(),
                                                miss_text(request.aim, best))};
  if (request.aim.kind == SearchAim::Kind::target && designs.size() > 1) {
    const Value& worst = designs.back().answers.front();
    lines.push_back(fmt::format("the worst of the {} is {}{}", counted(designs.size(), "board"),
                                worst.text(), miss_text(request.aim, worst)));
  }
  if (!request.origin) return lines;
  for (std::size_t i = 0; i < designs.size() && i < most_boards_told; ++i) {
    lines.push_back((request.count > 1 ? fmt::format("board {}: ", i) : "") +
                    changes_text(designs[i].changes));
  }
  return lines;
}

std::string design_line(const Design& design, const std::vector<std::string>& metrics,
                        bool with_changes) {
  Answers answers;
  for (std::size_t i = 0; i < metrics.size(); ++i) {
    const Metric* known = metric_in_table(metrics[i]);
    Column& column =
        answers.emplace_back(known != nullptr ? *known : stored_metric(metrics[i], ""));
    column.reset(1);
    column.set(0, design.answers[i]);
  }
  std::vector<ExtraKey> keys = {answers_key(answers, 0)};
  if (with_changes) keys.push_back({"changes", changes_json(design.changes)});
  std::string line;
  append_jsonl(line, design.board, {}, keys);
  return line;
}

}  // namespace ladders
