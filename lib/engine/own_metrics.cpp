#include "engine/own_metrics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <utility>

#include "analysis/features.hpp"
#include "engine/expressions/expression.hpp"
#include "engine/metrics.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

// Marks a metric as an OwnMetric. fill_own_columns() does the work, once the others are filled.
void compute_later(const Task& /*task*/) {}

}  // namespace

struct OwnMetric : Metric {
  OwnMetric(std::string_view called, std::string meaning)
      : Metric(), name_text(called), description_text(std::move(meaning)) {
    name = unit = name_text;
    description = description_text;
    type = Type::real;
    compute = compute_later;
    cost = [](double squares, double /*jumps*/) { return squares; };
    group = "";
  }
  OwnMetric(const OwnMetric&) = delete;
  OwnMetric& operator=(const OwnMetric&) = delete;

  std::string name_text;
  std::string description_text;
  std::size_t place = 0;  // Higher than that of any own metric that it reads.
  FillFigures fill;       // If this is empty, it is the expression.
  Expression expression;
};

namespace {

constexpr std::size_t most_own_metrics = 1000;

const OwnMetric& as_own(const Metric& metric) { return static_cast<const OwnMetric&>(metric); }

bool is_reserved(std::string_view name) {
  const std::string word = lower_case(name);
  for (const std::span<const Metric> table : {all_metrics(), shape_metrics()}) {
    for (const Metric& metric : table) {
      if (metric.name == word) return true;
    }
  }
  for (const std::string_view reserved : {"and", "or", "inf", "board", "cell", "rolls"}) {
    if (word == reserved) return true;
  }
  return is_metric_group(word) || find_operation(word) != nullptr;
}

// A cost is a plain function, so a definition takes that of its costliest input.
void take_cost_of_inputs(OwnMetric& metric) {
  const auto typical = [](const Metric& of) { return of.cost(900, 170); };
  for (const Metric* input : metric.expression.metrics()) {
    if (typical(*input) > typical(metric)) metric.cost = input->cost;
  }
}

void fill_from_function(std::span<const BoardView> boards, Column& column) {
  as_own(column.metric()).fill(boards, column.reals());
  // Adding 0 turns -0 into 0.
  for (double& figure : column.reals()) figure = std::isfinite(figure) ? figure + 0.0 : NAN;
}

void fill_from_expression(std::span<Column* const> columns, Column& column) {
  const Expression& expression = as_own(column.metric()).expression;
  std::vector<const Column*> inputs;
  for (const Metric* input : expression.metrics()) {
    inputs.push_back(*std::find_if(columns.begin(), columns.end(),
                                   [&](const Column* each) { return &each->metric() == input; }));
  }
  for (std::size_t row = 0; row < column.size(); ++row) {
    Value figure = expression.of(inputs, row);
    if (figure.kind() != Value::Kind::empty) column.set(row, std::move(figure));
  }
}

}  // namespace

void check_plain_name(std::string_view what, std::string_view name) {
  constexpr std::size_t longest = 64;
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
  const std::string word = lower_case(name);
  if (word.find_first_of(letters) == 0 && word.size() <= longest &&
      word.find_first_not_of(std::string(letters) + "0123456789_") == npos) {
    return;
  }
  throw InputError(fmt::format(
      "'{}' cannot name a {}: a name is a letter, and then up to {} letters, digits or _",
      excerpt(name), what, longest - 1));
}

OwnMetric& OwnMetrics::add(std::string_view name, std::string description) {
  check_plain_name("metric", name);
  const auto has_name = [&](const auto& other) {
    return lower_case(other->name) == lower_case(name);
  };
  if (is_reserved(name) || std::any_of(metrics_.begin(), metrics_.end(), has_name)) {
    throw InputError(fmt::format("'{}' cannot name a new metric: the name is taken", name));
  }
  if (metrics_.size() == most_own_metrics) {
    throw InputError("the limit is " + counted(most_own_metrics, "metric") + " of one's own");
  }
  OwnMetric& added =
      *metrics_.emplace_back(std::make_shared<OwnMetric>(name, std::move(description)));
  added.place = metrics_.size();
  return added;
}

void OwnMetrics::add_function(const std::string& name, FillFigures fill) {
  add(name, std::string(described_as_function)).fill = std::move(fill);
}

void OwnMetrics::define(const std::vector<std::string>& definitions) {
  if (definitions.empty()) return;
  for (const std::string& text : split(join(definitions, ";"), ';')) {
    const std::size_t equals = text.find('=');
    const std::string_view body = equals == npos ? "" : trimmed(text.c_str() + equals + 1);
    constexpr std::string_view hint = "A definition reads like 'luck=expected_moves/min_moves'";
    if (body.empty()) throw InputError(fmt::format("--define '{}': {}", excerpt(text), hint));
    ExpressionScanner scanner("--define", body, hint);
    Expression expression = Expression::parse(scanner, *this);
    if (!scanner.token().empty()) scanner.expected("one of + - * / ^");
    OwnMetric& added = add(trimmed(std::string_view(text).substr(0, equals)), printable(body));
    added.expression = std::move(expression);
    take_cost_of_inputs(added);
  }
}

const Metric& OwnMetrics::find_among(std::string_view name, std::span<const Metric> others) const {
  Metrics known;
  for (const std::span<const Metric> table : {all_metrics(), others}) {
    for (const Metric& metric : table) known.push_back(&metric);
  }
  for (const auto& metric : metrics_) known.push_back(metric.get());
  std::vector<std::string> names;
  for (const Metric* metric : known) {
    if (metric->name == name) return *metric;
    names.emplace_back(metric->name);
  }
  reject_unknown("metric", name, names);
}

const Metric& OwnMetrics::find_operand(std::string_view name) const {
  return find_among(name, shape_metrics());
}

void OwnMetrics::note_unused(Metrics wanted, const Metrics& in_condition,
                             const std::function<void(const std::string&)>& note) const {
  wanted.insert(wanted.end(), in_condition.begin(), in_condition.end());
  const Metrics used = with_inputs(std::move(wanted));
  for (const auto& metric : metrics_) {
    if (std::count(used.begin(), used.end(), metric.get()) > 0) continue;
    note(fmt::format("{} is defined but not used; name it in --metrics or --where", metric->name));
  }
}

bool is_own_metric(const Metric& metric) { return metric.compute == compute_later; }

Metrics with_inputs(Metrics metrics) {
  for (std::size_t i = 0; i < metrics.size(); ++i) {
    if (!is_own_metric(*metrics[i])) continue;
    for (const Metric* input : as_own(*metrics[i]).expression.metrics()) {
      if (std::count(metrics.begin(), metrics.end(), input) == 0) metrics.push_back(input);
    }
  }
  return metrics;
}

void fill_own_columns(std::span<const BoardView> boards, std::span<Column* const> columns) {
  if (boards.empty()) return;
  std::map<std::size_t, Column*> by_place;
  for (Column* column : columns) {
    if (is_own_metric(column->metric())) by_place[as_own(column->metric()).place] = column;
  }
  for (const auto& [place, column] : by_place) {
    if (as_own(column->metric()).fill) {
      fill_from_function(boards, *column);
    } else {
      fill_from_expression(columns, *column);
    }
  }
}

const Metric& stored_metric(const std::string& name, const std::string& description) {
  static std::mutex mutex;
  static std::map<std::pair<std::string, std::string>, OwnMetric> known;
  const std::lock_guard lock(mutex);
  return known.try_emplace({name, description}, name, description).first->second;
}

}  // namespace ladders
