#include "engine/filter.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <string>
#include <utility>

#include "board/exact.hpp"
#include "engine/expressions/expression.hpp"
#include "engine/solving.hpp"

namespace ladders {

struct Relation {
  std::string_view sign;
  bool if_less;
  bool if_equal;
  bool if_greater;

  bool holds(std::partial_ordering order) const {
    return (if_less && std::is_lt(order)) || (if_equal && std::is_eq(order)) ||
           (if_greater && std::is_gt(order));
  }
};

struct Operand {
  Operand() = default;
  explicit Operand(Expression parsed)
      : expression(std::move(parsed)), metric(expression.bare_metric()) {
    if (const Value* bare = expression.bare_number()) number = *bare;
    approximate = number.approximate();
  }

  bool is_number() const { return number.kind() != Value::Kind::empty; }

  Expression expression;
  const Metric* metric = nullptr;  // If it is a bare one.
  Value number;                    // Likewise.
  double approximate = 0;
};

namespace {

constexpr Relation relations[] = {{"<", true, false, false}, {"<=", true, true, false},
                                  {"=", false, true, false}, {"==", false, true, false},
                                  {"!=", true, false, true}, {">=", false, true, true},
                                  {">", false, false, true}};

// The order of two figures as they are printed. Rounding is slow, and matters only near a tie.
std::partial_ordering printed_order(const Operand& left, const Value& a, const Operand& right,
                                    const Value& b) {
  if (a.kind() == Value::Kind::empty || b.kind() == Value::Kind::empty) {
    return std::partial_ordering::unordered;
  }
  if (a.kind() != Value::Kind::real && b.kind() != Value::Kind::real) return a <=> b;
  const double gap = a.approximate() - b.approximate();
  if (std::abs(gap) > 1e-10 * std::abs(a.approximate())) return gap <=> 0.0;
  const auto printed = [](const Operand& operand, const Value& value) {
    const auto decimal = operand.is_number() ? std::nullopt : parse_decimal(value.text());
    return decimal ? exact_value(*decimal) : value;
  };
  return printed(left, a) <=> printed(right, b);
}

// Null if `answers` lacks one of the operand's metrics. The result may point to `storage`.
const Value* figure_of(const Operand& operand, const Answers& answers, std::size_t row,
                       Value& storage) {
  if (operand.is_number()) return &operand.number;
  thread_local std::vector<const Column*> columns;
  columns.clear();
  for (const Metric* metric : operand.expression.metrics()) {
    const auto found = std::find_if(answers.begin(), answers.end(), [&](const Column& column) {
      return &column.metric() == metric;
    });
    if (found == answers.end()) return nullptr;
    columns.push_back(&*found);
  }
  storage = operand.metric != nullptr ? (*columns[0])[row] : operand.expression.of(columns, row);
  return &storage;
}

// The order of a metric and a number, where a look at the column settles it, as it nearly always
// does. A run asks this of every board that it draws.
std::optional<std::partial_ordering> plain_order(const Column& column, std::size_t row,
                                                 const Operand& number) {
  auto figure = static_cast<double>(column.integers()[row]);
  if (!column.holds_integers()) {
    figure = column.reals()[row];
  } else if (figure < -1) {
    return std::nullopt;
  } else if (number.number.kind() == Value::Kind::integer) {
    return column.integers()[row] <=> number.number.as_integer();
  }
  const double gap = figure - number.approximate;
  return std::abs(gap) > 1e-10 * std::abs(figure) ? std::optional(gap <=> 0.0) : std::nullopt;
}

// From 0 to 1.
double relative_gap(const Value& a, const Value& b) {
  const double x = a.approximate();
  const double y = b.approximate();
  const double scale = std::abs(x) + std::abs(y) + 1;
  return a.is_measured() && b.is_measured() && std::isfinite(scale) ? std::abs(x - y) / scale : 1;
}

}  // namespace

struct Filter::Node {
  enum class Kind : std::uint8_t { comparison, all_of, any_of };

  Kind kind = Kind::comparison;
  std::vector<Node> parts;
  Operand left;
  const Relation* relation = nullptr;
  Operand right;

  bool holds(const Answers& answers, std::size_t row) const {
    const auto part_holds = [&](const Node& part) { return part.holds(answers, row); };
    if (kind == Kind::all_of) return std::all_of(parts.begin(), parts.end(), part_holds);
    if (kind == Kind::any_of) return std::any_of(parts.begin(), parts.end(), part_holds);
    for (const Column& column : answers) {
      if (&column.metric() != left.metric || !right.is_number()) continue;
      if (const auto order = plain_order(column, row, right)) return relation->holds(*order);
    }
    Value storage[2];
    const Value* a = figure_of(left, answers, row, storage[0]);
    const Value* b = figure_of(right, answers, row, storage[1]);
    return a == nullptr || b == nullptr || relation->holds(printed_order(left, *a, right, *b));
  }

  double shortfall(const Answers& answers, std::size_t row) const {
    if (kind == Kind::comparison) {
      if (holds(answers, row)) return 0;
      Value storage[2];
      return 1 + relative_gap(*figure_of(left, answers, row, storage[0]),
                              *figure_of(right, answers, row, storage[1]));
    }
    double total = kind == Kind::all_of ? 0 : INFINITY;
    for (const Node& part : parts) {
      const double own = part.shortfall(answers, row);
      total = kind == Kind::all_of ? total + own : std::min(total, own);
    }
    return total;
  }
};

class Filter::Parser {
 public:
  Parser(std::string_view text, const OwnMetrics& own)
      : scanner_("--where", text, "A condition reads like 'min_moves>=7 and paths>0'") {
    filter_.own_ = own;
  }

  Filter parse() {
    filter_.root_ = std::make_shared<const Node>(joined(Node::Kind::any_of, 0));
    if (!scanner_.token().empty()) scanner_.expected("'and' or 'or'");
    return filter_;
  }

 private:
  Node joined(Node::Kind kind, int depth) {
    const bool is_any = kind == Node::Kind::any_of;
    Node node;
    node.kind = kind;
    do {
      node.parts.push_back(is_any ? joined(Node::Kind::all_of, depth) : term(depth));
    } while (scanner_.accept(is_any ? "or" : "and"));
    if (node.parts.size() == 1) return std::move(node.parts.front());
    return node;
  }

  Node term(int depth) {
    if (!scanner_.opens_condition()) return comparison(depth);
    scanner_.take();
    Node node = joined(Node::Kind::any_of, scanner_.deeper(depth));
    if (!scanner_.accept(")")) scanner_.expected("'and', 'or' or ')'");
    return node;
  }

  Node comparison(int depth) {
    Node node;
    node.left = operand(depth);
    for (const Relation& relation : relations) {
      if (relation.sign == scanner_.token()) node.relation = &relation;
    }
    if (node.relation == nullptr) scanner_.expected("one of < <= = != >= >");
    scanner_.take();
    node.right = operand(depth);
    if (node.left.expression.metrics().empty() && node.right.expression.metrics().empty()) {
      scanner_.fail("a comparison needs a metric on one side");
    }
    return node;
  }

  Operand operand(int depth) {
    Operand side(Expression::parse(scanner_, filter_.own_, depth));
    if (side.metric == nullptr && !side.is_number()) filter_.has_arithmetic_ = true;
    Metrics& read = filter_.metrics_;
    for (const Metric* metric : side.expression.metrics()) {
      if (std::count(read.begin(), read.end(), metric) == 0) read.push_back(metric);
    }
    return side;
  }

  ExpressionScanner scanner_;
  Filter filter_;
};

Filter Filter::parse(std::string_view text, const OwnMetrics& own) {
  return Parser(text, own).parse();
}

bool Filter::passes(const Answers& answers, std::size_t row) const {
  return passes_everything() || root_->holds(answers, row);
}

double Filter::shortfall(const Answers& answers, std::size_t row) const {
  return passes_everything() ? 0 : root_->shortfall(answers, row);
}

std::vector<std::size_t> Filter::passing_rows(const BoardBatch& batch) const {
  std::vector<std::size_t> rows(batch.size());
  std::iota(rows.begin(), rows.end(), std::size_t{0});
  if (rows.empty()) return rows;
  const BoardView& sample = batch.boards().front();
  const auto cost = [&](const Metric* metric) {
    return metric->cost(sample.squares, static_cast<double>(sample.jumps.size()));
  };
  Metrics by_cost = metrics_;
  std::sort(by_cost.begin(), by_cost.end(),
            [&](const Metric* a, const Metric* b) { return cost(a) < cost(b); });

  // Each stage adds a metric, and computes the cheaper ones again for the boards still in.
  Answers answers;
  std::vector<BoardView> still_in;
  for (const Metric* metric : by_cost) {
    answers.emplace_back(*metric);
    if (answers.size() == 1) {
      solve_batch({.metrics = {metric}, .required = with_inputs(metrics_)}, batch, answers);
    } else {
      still_in.clear();
      for (const std::size_t row : rows) still_in.push_back(batch.boards()[row]);
      solve_boards(still_in, answers);
    }
    std::size_t kept = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (passes(answers, i)) rows[kept++] = rows[i];
    }
    rows.resize(kept);
    if (rows.empty()) break;
  }
  return rows;
}

}  // namespace ladders
