#include "engine/filter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <numeric>
#include <optional>
#include <string>

#include "analysis/features.hpp"
#include "board/exact.hpp"
#include "engine/metrics.hpp"
#include "engine/solving.hpp"
#include "support/numbers.hpp"
#include "support/words.hpp"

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
  const Metric* metric = nullptr;  // Null for a number.
  Value number = {};
  double approximate = number.approximate();
};

namespace {

constexpr Relation relations[] = {{"<", true, false, false}, {"<=", true, true, false},
                                  {"=", false, true, false}, {"==", false, true, false},
                                  {"!=", true, false, true}, {">=", false, true, true},
                                  {">", false, false, true}};

const Metric& metric_named(std::string_view name) {
  std::vector<std::string> names;
  for (const std::span<const Metric> table : {all_metrics(), shape_metrics()}) {
    for (const Metric& metric : table) {
      if (metric.name == name) return metric;
      names.emplace_back(metric.name);
    }
  }
  reject_unknown("metric", name, names);
}

Value exact_value(const mpq_class& number) {
  if (number.get_den() != 1) return to_real(number);
  if (number.get_num().fits_slong_p()) return Value::integer(number.get_num().get_si());
  return number > 0 ? to_value(number.get_num()) : to_real(number);
}

// "2M", say.
Value count_in(std::string_view word) {
  try {
    return to_value(static_cast<unsigned long>(parse_count(word, "--where")));
  } catch (const InputError&) {
    throw InputError(
        fmt::format("--where: '{}' is not a number; write it like 7, 0.5, 1e6 or 2M", word));
  }
}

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
    const auto decimal = operand.metric != nullptr ? parse_decimal(value.text()) : std::nullopt;
    return decimal ? exact_value(*decimal) : value;
  };
  return printed(left, a) <=> printed(right, b);
}

// Null if `answers` lacks the operand's metric. The result may point to `storage`.
const Value* figure_of(const Operand& operand, const Answers& answers, std::size_t row,
                       Value& storage) {
  if (operand.metric == nullptr) return &operand.number;
  for (const Column& column : answers) {
    if (&column.metric() == operand.metric) return &(storage = column[row]);
  }
  return nullptr;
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

bool is_sign(char letter) { return std::string_view("<>=!&|").find(letter) != std::string::npos; }
bool is_bracket(char letter) { return letter == '(' || letter == ')'; }
bool is_space(char letter) { return std::isspace(static_cast<unsigned char>(letter)) != 0; }

// A bracket, a run of signs, or a run of anything else but spaces.
std::string_view first_token(std::string_view text) {
  if (text.empty() || is_bracket(text[0])) return text.substr(0, 1);
  const auto ends_token = [&](char letter) {
    return is_space(letter) || is_bracket(letter) || is_sign(letter) != is_sign(text[0]);
  };
  return text.substr(0, std::find_if(text.begin(), text.end(), ends_token) - text.begin());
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
      if (&column.metric() != left.metric || right.metric != nullptr) continue;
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
  explicit Parser(std::string_view text) : text_(text), rest_(text) { advance(); }

  Filter parse() {
    Filter filter;
    filter.root_ = std::make_shared<const Node>(joined(Node::Kind::any_of, 0));
    if (!token_.empty()) expected("'and' or 'or'");
    filter.metrics_ = metrics_;
    return filter;
  }

 private:
  static constexpr int deepest = 100;

  void advance() {
    while (!rest_.empty() && is_space(rest_.front())) rest_.remove_prefix(1);
    token_ = first_token(rest_);
    rest_.remove_prefix(token_.size());
  }

  bool accept(std::string_view word) {
    if (lower_case(token_) != word) return false;
    advance();
    return true;
  }

  [[noreturn]] void expected(std::string_view what) const {
    throw InputError(fmt::format(
        "--where '{}': expected {} {}. A condition reads like 'min_moves>=7 and paths>0'", text_,
        what, token_.empty() ? "at the end" : fmt::format("but found '{}'", token_)));
  }

  Node joined(Node::Kind kind, int depth) {
    const bool is_any = kind == Node::Kind::any_of;
    Node node;
    node.kind = kind;
    do {
      node.parts.push_back(is_any ? joined(Node::Kind::all_of, depth) : term(depth));
    } while (accept(is_any ? "or" : "and"));
    if (node.parts.size() == 1) return std::move(node.parts.front());
    return node;
  }

  Node term(int depth) {
    if (!accept("(")) return comparison();
    if (depth == deepest) {
      throw InputError(fmt::format("--where: parentheses are past the limit of {} deep", deepest));
    }
    Node node = joined(Node::Kind::any_of, depth + 1);
    if (!accept(")")) expected("'and', 'or' or ')'");
    return node;
  }

  Node comparison() {
    Node node;
    node.left = operand();
    for (const Relation& relation : relations) {
      if (relation.sign == token_) node.relation = &relation;
    }
    if (node.relation == nullptr) expected("one of < <= = != >= >");
    advance();
    node.right = operand();
    if (node.left.metric == nullptr && node.right.metric == nullptr) {
      throw InputError(fmt::format("--where '{}': a comparison needs a metric on one side", text_));
    }
    return node;
  }

  Operand operand() {
    if (token_.empty() || is_sign(token_[0]) || is_bracket(token_[0])) {
      expected("a metric or a number");
    }
    if (accept("inf")) return {.number = Value::real(INFINITY)};
    if (accept("-inf")) return {.number = Value::real(-INFINITY)};
    const std::string_view word = token_;
    advance();
    if (const auto decimal = parse_decimal(word)) return {.number = exact_value(*decimal)};
    if (std::isalpha(static_cast<unsigned char>(word[0])) == 0) return {.number = count_in(word)};
    const Metric* metric = &metric_named(word);
    if (std::count(metrics_.begin(), metrics_.end(), metric) == 0) metrics_.push_back(metric);
    return {.metric = metric};
  }

  std::string_view text_;
  std::string_view rest_;
  std::string_view token_;
  Metrics metrics_;
};

Filter Filter::parse(std::string_view text) { return Parser(text).parse(); }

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
      solve_batch({.metrics = {metric}, .required = metrics_}, batch, answers);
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
