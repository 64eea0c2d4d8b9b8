// The metrics that a user brings: functions, and the expressions of --define. All are of reals.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/metric.hpp"

namespace ladders {

class Column;
struct OwnMetric;

// Sets a number for each board. One that is not finite becomes an empty figure.
using FillFigures = std::function<void(std::span<const BoardView>, std::span<double>)>;

inline constexpr std::string_view described_as_function = "given by a function";

// Copies share the metrics, which last as long as any copy does.
class OwnMetrics {
 public:
  OwnMetrics() = default;
  explicit OwnMetrics(const std::vector<std::string>& definitions) { define(definitions); }

  // All of these throw InputError.
  void add_function(const std::string& name, FillFigures fill);
  // Each is "NAME=EXPR", or several with ';' between. It may read those that came before it.
  void define(const std::vector<std::string>& definitions);

  // One of these, or of the table.
  const Metric& find(std::string_view name) const { return find_among(name, {}); }
  // The same, or squares, ladders or snakes.
  const Metric& find_operand(std::string_view name) const;

  // Tells `note` of each of these that neither list reads, however indirectly.
  void note_unused(Metrics wanted, const Metrics& in_condition,
                   const std::function<void(const std::string&)>& note) const;

 private:
  const Metric& find_among(std::string_view name, std::span<const Metric> others) const;
  OwnMetric& add(std::string_view name, std::string description);

  std::vector<std::shared_ptr<OwnMetric>> metrics_;
};

bool is_own_metric(const Metric& metric);
// These metrics, and after them any others that their definitions read, however indirectly.
Metrics with_inputs(Metrics metrics);
// Fills the columns of own metrics. Those of all their inputs must be there, and the others filled.
void fill_own_columns(std::span<const BoardView> boards, std::span<Column* const> columns);

// Throws InputError unless the name could stand in an expression and head a column.
void check_plain_name(std::string_view what, std::string_view name);

// Stands for an own metric whose figures are read from a file, and cannot compute it. The same
// name and description give the same object, which lasts as long as the program.
const Metric& stored_metric(const std::string& name, const std::string& description);

}  // namespace ladders
