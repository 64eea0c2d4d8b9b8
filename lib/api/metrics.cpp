#include "ladders/metrics.hpp"

#include <algorithm>
#include <iterator>

#include "analysis/progress.hpp"
#include "engine/metrics.hpp"
#include "engine/solving.hpp"

namespace ladders {
namespace {

MetricInfo info_of(const Metric& metric) {
  using Kind = MetricInfo::Kind;
  const Kind whole = metric.is_unbounded ? Kind::big_integer : Kind::integer;
  return {std::string(metric.name), std::string(metric.description), std::string(metric.unit),
          metric.type == Metric::Type::integer ? whole : Kind::real};
}

}  // namespace

std::vector<MetricInfo> builtin_metrics() {
  std::vector<MetricInfo> infos;
  for (const Metric& metric : all_metrics()) infos.push_back(info_of(metric));
  return infos;
}

std::vector<MetricInfo> list_metrics(std::string_view list) {
  std::vector<MetricInfo> infos;
  for (const Metric* metric : parse_metrics(list)) infos.push_back(info_of(*metric));
  return infos;
}

std::vector<MetricValue> solve_metrics(const BoardView& board, std::string_view list,
                                       const Controls& controls) {
  const ThreadControls steering(controls);
  const Metrics wanted = parse_metrics(list);
  std::vector<MetricValue> figures(wanted.size());
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    if (!figures[i].metric.empty()) continue;
    if (controls.should_stop && controls.should_stop()) throw Stopped();
    Metrics sharing;
    std::ranges::copy_if(wanted, std::back_inserter(sharing),
                         [&](const Metric* other) { return other->compute == wanted[i]->compute; });
    Answers answers = make_answers(sharing);
    solve_boards({&board, 1}, answers);
    for (const Column& column : answers) {
      const auto place = std::ranges::find(wanted, &column.metric()) - wanted.begin();
      figures[place] = {std::string(column.metric().name), column[0]};
    }
  }
  return figures;
}

}  // namespace ladders
