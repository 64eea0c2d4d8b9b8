#include "engine/expressions/expression.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <utility>

#include "board/exact.hpp"
#include "engine/own_metrics.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders {

class Expression::Parser {
 public:
  Parser(ExpressionScanner& scanner, const OwnMetrics& own) : scanner_(scanner), own_(own) {}

  void sum(int depth) {
    product(depth);
    while (scanner_.token() == "+" || scanner_.token() == "-") {
      const std::string_view sign = scanner_.take();
      product(depth);
      add_operation(sign);
    }
  }

  Expression made;

 private:
  void product(int depth) {
    signed_power(depth);
    while (scanner_.token() == "*" || scanner_.token() == "/") {
      const std::string_view sign = scanner_.take();
      signed_power(depth);
      add_operation(sign);
    }
  }

  // -2^2 is -4, and 2^3^2 is 2^9.
  void signed_power(int depth) {
    if (scanner_.accept("+")) return signed_power(scanner_.deeper(depth));
    if (scanner_.accept("-")) {
      signed_power(scanner_.deeper(depth));
      return negate();
    }
    atom(depth);
    if (!scanner_.accept("^")) return;
    signed_power(scanner_.deeper(depth));
    add_operation("^");
  }

  void atom(int depth) {
    if (scanner_.accept("(")) {
      sum(scanner_.deeper(depth));
      return close_bracket();
    }
    if (!scanner_.is_at_word()) scanner_.expected("a metric or a number");
    if (scanner_.accept("inf")) return add_number(Value::real(INFINITY));
    const std::string_view word = scanner_.take();
    if (const auto decimal = parse_decimal(word)) return add_number(exact_value(*decimal));
    if (std::isalpha(static_cast<unsigned char>(word[0])) == 0) return add_number(count_in(word));
    if (scanner_.accept("(")) return call(lower_case(word), scanner_.deeper(depth));
    add_metric(own_.find_operand(word));
  }

  // min and max take two numbers or more.
  void call(const std::string& name, int depth) {
    const Operation* function = find_operation(name);
    if (function == nullptr) reject_unknown("function", name, {"abs", "log10", "max", "min"});
    sum(depth);
    if (!function->takes_two) add_operation(name);
    if (function->takes_two && scanner_.token() != ",") scanner_.expected("','");
    while (function->takes_two && scanner_.accept(",")) {
      sum(depth);
      add_operation(name);
    }
    close_bracket();
  }

  void close_bracket() {
    if (!scanner_.accept(")")) scanner_.expected("')'");
  }

  // "2M", say.
  Value count_in(std::string_view word) const {
    try {
      return to_value(static_cast<unsigned long>(parse_count(word, scanner_.option())));
    } catch (const InputError&) {
      scanner_.fail(
          fmt::format("'{}' is not a number; write it like 7, 0.5, 1e6 or 2M", excerpt(word)));
    }
  }

  // A negative number is still a bare one.
  void negate() {
    const Value last = made.steps_.back().exact;
    if (last.kind() == Value::Kind::empty) return add_operation("~");
    made.steps_.pop_back();
    add_number(last.kind() == Value::Kind::real ? Value::real(-last.mantissa(), last.exponent())
                                                : exact_value(-to_fraction(last)));
  }

  void add_operation(std::string_view name) { made.steps_.push_back({find_operation(name)}); }

  void add_number(const Value& value) {
    const bool is_integer = value.kind() == Value::Kind::integer;  // Here -1 is a number.
    made.steps_.push_back(
        {.exact = value, .number = is_integer ? Wide(value.approximate()) : number_in(value)});
  }

  void add_metric(const Metric& metric) {
    Metrics& read = made.metrics_;
    const std::size_t column = std::find(read.begin(), read.end(), &metric) - read.begin();
    if (column == read.size()) read.push_back(&metric);
    made.steps_.push_back({.metric = &metric, .column = column});
  }

  ExpressionScanner& scanner_;
  const OwnMetrics& own_;
};

Value exact_value(const mpq_class& number) {
  if (number.get_den() != 1) return to_real(number);
  if (number.get_num().fits_slong_p()) return Value::integer(number.get_num().get_si());
  return number > 0 ? to_value(number.get_num()) : to_real(number);
}

Expression Expression::parse(ExpressionScanner& scanner, const OwnMetrics& own, int depth) {
  Parser parser(scanner, own);
  parser.sum(depth);
  return std::move(parser.made);
}

const Value* Expression::bare_number() const {
  return steps_.size() == 1 && steps_[0].metric == nullptr ? &steps_[0].exact : nullptr;
}

Value Expression::of(std::span<const Column* const> columns, std::size_t row) const {
  thread_local std::vector<Wide> stack;
  stack.clear();
  for (const Step& step : steps_) {
    std::optional<Wide> next = step.number;
    if (step.metric != nullptr) next = number_in((*columns[step.column])[row]);
    if (step.operation != nullptr) {
      const std::size_t first = stack.size() - (step.operation->takes_two ? 2 : 1);
      next = step.operation->apply(stack[first], stack.back());
      stack.resize(first);
    }
    if (!next) return {};
    stack.push_back(*next);
  }
  return result_of(stack.back());
}

}  // namespace ladders
