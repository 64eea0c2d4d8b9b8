// One replica's boards are related, so the intervals come from the spread of independent replicas.
// A fixed number of them advance together, stage by stage, so threads decide only how soon it ends.
#include "ladders/rare.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdlib>
#include <set>

#include "engine/metrics.hpp"
#include "engine/pipeline.hpp"
#include "engine/solving.hpp"
#include "engine/statistics/intervals.hpp"
#include "search/objective.hpp"
#include "search/rare/checks.hpp"
#include "search/rare/replica.hpp"
#include "support/decimals.hpp"
#include "support/figures.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

constexpr std::uint64_t replicas_a_round = 16;
// Far out the estimates are skewed, and the spread of fewer than this is not to be trusted.
constexpr std::ptrdiff_t fewest_finders = 12;
constexpr int most_whole_rows = 200;

SplittingPlan plan_for(const RareRequest& request, const Generator& generator,
                       const Metric& metric) {
  const double sign = request.side == RareRequest::Side::at_least ? 1 : -1;
  SplittingPlan plan = {request.recipe, generator, {}, {&metric}, sign, 0};
  if (request.recipe.generator == "leetcode") {
    const mpq_class density = parse_decimal(generator.facts().parameters.at("density")).value_or(0);
    plan.jump_chance = mpz_class(density << 32).get_ui();
  }
  if (metric.name == "min_moves") plan.metrics.push_back(&find_metric("shortest_paths"));
  BoardBatch first;
  generator.add_board(0, first);
  check_metric_limits(with_inputs(plan.metrics), first.boards().front());
  // Fewer boards make a noisier replica, but leave a small budget enough for thirty stages.
  const std::uint64_t affordable =
      request.steps.value_or(UINT64_MAX) / (replicas_a_round * steps_a_stage * 30);
  const std::uint64_t most = request.recipe.squares <= 1024 ? 1024 : 256;
  plan.boards = std::clamp<std::uint64_t>(affordable, 32, most) / 2 * 2;
  return plan;
}

// Those in low..high: every whole one, or some twenty at even steps, or 1, 2, 5, 10 and so on.
std::vector<double> round_numbers(double low, double high, bool is_whole) {
  std::vector<double> numbers;
  const auto add = [&](double number) {
    number = std::strtod(fmt::format("{:.12g}", number).c_str(), nullptr);
    if (number >= low && number <= high && (numbers.empty() || number > numbers.back())) {
      numbers.push_back(number);
    }
  };
  const bool lists_all = is_whole && high - low <= most_whole_rows;
  if (is_whole && !lists_all && low == 0) {
    add(0);
    low = 1;
  }
  if (!lists_all && low > 0 && high > 30 * low) {
    for (double number = round_step(low); number <= high && number < 1e307;) {
      add(number);
      number = round_step(1.5 * number);
    }
    return numbers;
  }
  const double step = lists_all ? 1 : round_step(high / 20 - low / 20);
  for (int i = 0; i <= most_whole_rows + 1; ++i) add((std::floor(low / step) + i) * step);
  return numbers;
}

// From the common boards' height up to the last.
std::vector<double> heights_up_to(double last, const Replica& replica, const SplittingPlan& plan) {
  const bool is_whole = plan.metrics[0]->type != Metric::Type::real;
  std::vector<double> seen;
  for (const Replica::Standing& standing : replica.standings()) {
    if (std::isfinite(standing.height)) seen.push_back(standing.height);
  }
  std::sort(seen.begin(), seen.end());
  if (seen.empty()) return {last};
  const bool lists_all = is_whole && last - seen.front() <= most_whole_rows;
  const double first = seen[lists_all ? 0 : seen.size() / 10];
  std::vector<double> heights;
  if (first < last) {
    const auto [low, high] = std::minmax({plan.sign * first, plan.sign * last});
    for (const double value : round_numbers(low, high, is_whole)) {
      if (plan.sign * value < last) heights.push_back(plan.sign * value);
    }
  }
  std::sort(heights.begin(), heights.end());
  heights.push_back(last);
  return heights;
}

// Student's interval, taken on the logarithm, which suits a positive and skewed estimate.
RareShare share_at(double value, const std::vector<double>& estimates, std::size_t boards) {
  const bool is_whole = value == std::floor(value) && std::abs(value) < 0x1p53;
  RareShare row = {is_whole ? Value::integer(static_cast<std::int64_t>(value))
                            : Value::real(value)};
  const auto count = static_cast<double>(estimates.size());
  double mean = 0;
  for (const double estimate : estimates) mean += estimate;
  if (mean == 0) return row;
  mean /= count;
  double spread = 0;
  for (const double estimate : estimates) spread += (estimate / mean - 1) * (estimate / mean - 1);
  // Replicas that all agree may yet have missed three boards in as many as they drew.
  const double margin = std::max(
      standard_errors_in_margin(estimates.size()) * std::sqrt(spread / (count - 1) / count),
      3 / (count * static_cast<double>(boards)));
  row.share = Value::real(mean);
  row.ci95_low = Value::real(mean * std::exp(-margin));
  row.ci95_high = Value::real(std::min(1.0, mean * std::exp(margin)));
  return row;
}

bool has_enough_finders(const std::vector<double>& estimates) {
  return std::ranges::count_if(estimates, [](double share) { return share > 0; }) >= fewest_finders;
}

// By Kish's effective size: the number of equal estimates that would be as steady as these.
bool rests_on_few(const std::vector<double>& estimates) {
  constexpr double fewest = 6;
  const double greatest = std::ranges::max(estimates);
  double sum = 0;
  double squares = 0;
  for (const double estimate : estimates) {
    sum += estimate / greatest;
    squares += (estimate / greatest) * (estimate / greatest);
  }
  return sum * sum < fewest * squares;
}

class Splitting {
 public:
  Splitting(const RareRequest& request, const SplittingPlan& plan, const Controls& controls)
      : request_(request), plan_(plan), controls_(controls), end_(controls, request.time_limit) {}

  RareResult run() {
    const bool has_limit = request_.steps || request_.time_limit;
    for (std::size_t collected = 0; run_round(); collected = result_.designs.size()) {
      const bool may_find_more =
          result_.designs.size() > collected && result_.designs.size() < request_.count;
      if (result_.is_precise && !may_find_more) break;
      if (!has_limit && result_.tail.back().share.kind() == Value::Kind::empty) break;
    }
    result_.was_stopped = end_.is_requested();
    return std::move(result_);
  }

 private:
  // False if a limit cut it short.
  bool run_round() {
    std::vector<Replica> replicas;
    replicas.reserve(replicas_a_round);
    while (replicas.size() < replicas_a_round) replicas.emplace_back(plan_, replicas_made_++);
    std::size_t passed = 0;  // Heights, by every replica.
    for (std::uint64_t steps_each = plan_.boards; heights_.empty() || passed < heights_.size();
         steps_each = steps_a_stage * plan_.boards) {
      const std::uint64_t steps_left = request_.steps.value_or(UINT64_MAX) - result_.steps;
      if (replicas_a_round * steps_each > steps_left) break;
      passed = advance(replicas);
      report(passed);
      if (end_.has_come()) break;
    }
    add_estimates(replicas, passed);
    make_tail();
    result_.is_precise = has_enough_finders(estimates_.back()) && margin() <= request_.precision;
    collect_boards(replicas);
    return passed == heights_.size() && !end_.has_come();
  }

  // A height takes all the replicas or none: those that pass it soonest would overstate its share.
  // Before all have passed it their estimates are rough, and serve only if there are no others.
  void add_estimates(const std::vector<Replica>& replicas, std::size_t passed) {
    estimates_.resize(heights_.size());
    const auto has_no_boards = [](const Replica& replica) { return replica.standings().empty(); };
    if (std::ranges::any_of(replicas, has_no_boards)) return;
    for (std::size_t i = 0; i < heights_.size() && (i < passed || estimates_[i].empty()); ++i) {
      for (const Replica& replica : replicas) {
        estimates_[i].push_back(i < replica.shares().size() ? replica.shares()[i]
                                                            : replica.share_now(heights_[i]));
      }
    }
  }

  // A few replicas may all have come upon a value late, after many halvings, and then understate
  // it by any factor. All that is sure is that it is no commoner than the value before.
  void make_tail() {
    result_.tail.clear();
    for (std::size_t i = 0; i < heights_.size(); ++i) {
      RareShare row = share_at(plan_.sign * heights_[i], estimates_[i], plan_.boards);
      if (row.share.is_measured() && rests_on_few(estimates_[i])) {
        const Value ceiling = i == 0 ? Value::real(1) : result_.tail.back().ci95_high;
        if (ceiling > row.ci95_high) row.ci95_high = ceiling;
      }
      result_.tail.push_back(std::move(row));
    }
  }

  std::size_t advance(std::vector<Replica>& replicas) {
    std::atomic<std::uint64_t> steps = 0;
    for_each_index(replicas.size(), controls_.threads, [&](std::size_t i) {
      const bool is_done = !heights_.empty() && replicas[i].shares().size() == heights_.size();
      if (!is_done) steps += replicas[i].advance(end_);
    });
    result_.steps += steps;
    if (heights_.empty()) heights_ = heights_up_to(plan_.sign * request_.value, replicas[0], plan_);
    std::size_t passed = heights_.size();
    for (Replica& replica : replicas) {
      replica.estimate(heights_);
      passed = std::min(passed, replica.shares().size());
    }
    return passed;
  }

  // Of the last interval, as a part of its share. NaN if there is none.
  double margin() const {
    if (result_.tail.empty()) return std::nan("");
    return result_.tail.back().share.approximate() / result_.tail.back().ci95_low.approximate() - 1;
  }

  void report(std::size_t passed) const {
    const double height = heights_[std::min(passed, heights_.size() - 1)];
    std::string work = fmt::format("at {} {:.12g}", request_.metric, plan_.sign * height + 0);
    if (margin() > 0)
      work += fmt::format(", within {} so far", percent_text(margin(), margin() < 1 ? 2 : 3));
    controls_.progress({.work = work, .done = result_.steps});
  }

  // From each replica in turn, since one replica's boards are much alike.
  void collect_boards(const std::vector<Replica>& replicas) {
    Answers answers = make_answers({plan_.metrics[0]});
    for (std::size_t i = 0; i < plan_.boards; ++i) {
      for (const Replica& replica : replicas) {
        if (result_.designs.size() == request_.count) return;
        const std::vector<Replica::Standing>& standings = replica.standings();
        if (standings.empty() || standings[i].height < heights_.back()) continue;
        const BoardView view = replica.board(i);
        Board board(view);
        if (!collected_.insert(board.jumps()).second) continue;
        solve_boards({&view, 1}, answers);
        result_.designs.push_back({std::move(board), {answers[0][0]}});
      }
    }
  }

  const RareRequest& request_;
  const SplittingPlan& plan_;
  const Controls& controls_;
  EarlyEnd end_;
  std::uint64_t replicas_made_ = 0;
  std::vector<double> heights_;
  std::vector<std::vector<double>> estimates_;  // By height, then by replica.
  std::set<std::vector<Jump>> collected_;
  RareResult result_;
};

}  // namespace

RareResult rare(const RareRequest& request, const Controls& controls) {
  check_rare_request(request);
  const Controls steering = with_defaults(controls);
  const OwnMetrics own(request.define);
  const std::unique_ptr<Generator> generator = make_generator(request.recipe);
  const SplittingPlan plan = plan_for(request, *generator, own.find(request.metric));
  RareResult result = Splitting(request, plan, steering).run();

  const std::string effort = counted(result.steps, "step");
  const auto missed = std::find_if(result.tail.begin(), result.tail.end(),
                                   [](const RareShare& row) { return !row.share.is_measured(); });
  if (result.steps < replicas_a_round * plan.boards) {
    steering.note(fmt::format("it ended after {}, too soon to measure any share", effort));
    return result;
  }
  if (missed != result.tail.end()) {
    steering.note(fmt::format(
        "{} did not reach {} {}, so its share is left empty: such boards may not exist, or may "
        "need more work",
        effort, request.metric, missed->value.text()));
    return result;
  }
  if (!result.is_precise) {
    steering.note(fmt::format("after {}, the last share is not yet known to within {}", effort,
                              percent_text(request.precision)));
  }
  if (result.designs.size() < request.count) {
    steering.note(fmt::format("found only {} of the {} asked for",
                              with_commas(result.designs.size()), counted(request.count, "board")));
  }
  return result;
}

}  // namespace ladders
