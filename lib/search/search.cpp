// A fixed number of teams work in rounds. Within a round they share nothing that changes, and
// between rounds their finds are merged in order, so threads decide only how soon it is done.
#include "ladders/search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "analysis/features.hpp"
#include "engine/pipeline.hpp"
#include "engine/solving.hpp"
#include "search/climber.hpp"
#include "search/ending.hpp"
#include "search/shortlist.hpp"
#include "search/wording.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

constexpr std::uint32_t team_count = 16;
constexpr std::uint64_t most_jumps_listed = 50'000'000;

// Climbers whose boards are solved as one batch.
class Team {
 public:
  Team(const SearchSpace& space, std::uint64_t seed, Sprints sprints, const Scorer& scorer,
       const Metrics& kept, const BoardView& model, std::uint32_t number)
      : is_first_(number == 0),
        scorer_(&scorer),
        kept_(&kept),
        model_(model),
        answers_(make_answers(scorer.metrics())) {
    const std::uint32_t size = model.squares <= 256 ? 4 : 1;
    for (std::uint32_t i = 0; i < size; ++i) {
      climbers_.emplace_back(space, seed, sprints, number * size + i, team_count * size);
    }
  }

  // Of each `stretch` of a climber's steps, only the best board is put forward.
  void work(std::uint64_t steps, std::uint64_t stretch, const Shortlist& shortlist,
            const std::function<bool()>& should_stop) {
    const std::uint64_t last_step = steps_ + steps;
    // Asking takes a lock, and a cheap step takes a microsecond.
    const std::uint64_t turns_between_asking = 1 + steps / 64;
    for (std::uint64_t turn = 0; steps_ < last_step; ++turn) {
      // However soon it is stopped, a search has tried a board.
      const bool may_stop = turn % turns_between_asking == 0 && !(is_first_ && steps_ == 0);
      if (may_stop && should_stop()) return;
      if (turn % stretch == 0) best_of_stretch_.assign(climbers_.size(), std::nullopt);
      step(std::min<std::uint64_t>(climbers_.size(), last_step - steps_), shortlist);
    }
  }

  std::uint64_t steps() const { return steps_; }
  std::vector<Find> take_finds() {
    std::sort(finds_.begin(), finds_.end(),
              [](const Find& a, const Find& b) { return a.step < b.step; });
    return std::exchange(finds_, {});
  }

 private:
  void step(std::size_t climbers, const Shortlist& shortlist) {
    boards_.assign(climbers, model_);
    for (std::size_t i = 0; i < climbers; ++i) boards_[i].jumps = climbers_[i].propose();
    solve_boards(boards_, answers_);
    for (std::size_t i = 0; i < climbers; ++i) {
      const Score score = scorer_->score(answers_, i);
      const Rank rank = {score.merit, climbers_[i].changes()};
      if (score.can_win() && shortlist.has_room_for(rank)) put_forward(i, rank);
      climbers_[i].consider(score, *scorer_);
    }
    steps_ += climbers;
  }

  void put_forward(std::size_t climber, const Rank& rank) {
    std::optional<std::size_t>& best = best_of_stretch_[climber];
    if (best && !outranks(rank, finds_[*best].rank, *scorer_)) return;
    Find find = {rank, Board(boards_[climber]).jumps(), {}, steps_ + climber};
    for (const Metric* metric : *kept_) {
      const auto is_it = [&](const Column& column) { return &column.metric() == metric; };
      find.answers.push_back((*std::find_if(answers_.begin(), answers_.end(), is_it))[climber]);
    }
    if (!best) best = finds_.size();
    finds_.resize(std::max(finds_.size(), *best + 1));
    finds_[*best] = std::move(find);
  }

  bool is_first_;
  const Scorer* scorer_;
  const Metrics* kept_;
  BoardView model_;
  std::vector<Climber> climbers_;
  std::vector<BoardView> boards_;
  Answers answers_;
  std::vector<Find> finds_;
  std::vector<std::optional<std::size_t>> best_of_stretch_;  // By climber: its place in finds_.
  std::uint64_t steps_ = 0;
};

void check_limits(const SearchRequest& request, const Metrics& metrics, const BoardView& model) {
  check_metric_limits(metrics, model);
  if (request.count == 0 || request.count > most_designs) {
    throw InputError(fmt::format("a search gives from 1 to {}", counted(most_designs, "board")));
  }
  if (request.count * model.jumps.size() > most_jumps_listed) {
    throw InputError(fmt::format("a search keeps boards with {} in all; ask for fewer",
                                 counted(most_jumps_listed, "jump")));
  }
}

// How many steps take about this long on one core.
std::uint64_t steps_in(double nanoseconds, const Metrics& metrics, const BoardView& model) {
  double cost = 300;
  for (const Metric* metric : metrics) {
    cost += metric->cost(model.squares, static_cast<double>(model.jumps.size()));
  }
  return std::max<std::uint64_t>(team_count, static_cast<std::uint64_t>(nanoseconds / cost));
}

Metrics metrics_to_report(const Scorer& scorer, const Filter& where) {
  Metrics metrics = {scorer.metrics().front()};
  for (const Metric* metric : where.metrics()) {
    if (metric != metrics.front() && !is_shape_metric(*metric)) metrics.push_back(metric);
  }
  return metrics;
}

std::uint64_t budget_of(const SearchRequest& request, std::uint64_t by_default) {
  if (request.origin && movable_jumps(*request.origin).empty()) return 1;
  return request.steps.value_or(request.time_limit ? UINT64_MAX : by_default);
}

Sprints sprints_for(std::size_t count, std::uint64_t steps) {
  if (count <= team_count || count > most_unlike_designs) return {};
  return {2 * count, 1 + steps / (2 * count)};
}

// Each board put forward is compared with the whole shortlist, which must take little of a round.
std::uint64_t stretch_for(std::uint64_t steps, std::size_t count) {
  if (count > most_unlike_designs) return 1;
  return 1 + steps / std::max<std::size_t>(2 * count, 20'000 / count);
}

}  // namespace

SearchResult search(const SearchRequest& request, const Controls& controls) {
  EarlyEnd end(controls, request.time_limit);
  const std::function<bool()> should_stop = [&] { return end.has_come(); };
  SearchResult result;
  const OwnMetrics own(request.define);
  const Filter where = request.where.empty() ? Filter() : Filter::parse(request.where, own);
  const Scorer scorer(request.aim, where, own);
  const SearchSpace space = request.origin ? space_of(*request.origin) : space_of(request.recipe);
  BoardBatch first_start;
  space.fill_starts(0, 1, first_start);
  const BoardView model = first_start.boards().front();
  check_limits(request, with_inputs(scorer.metrics()), model);
  const std::uint64_t budget = budget_of(request, steps_in(5e9, scorer.metrics(), model));
  const std::uint64_t round_length = steps_in(5e7, scorer.metrics(), model);

  const Sprints sprints =
      sprints_for(request.count,
                  std::min(budget, steps_in(1e9 * std::min(request.time_limit.value_or(1e6), 1e6),
                                            scorer.metrics(), model)));

  const Metrics reported = metrics_to_report(scorer, where);
  for (const Metric* metric : reported) result.metrics.emplace_back(metric->name);
  std::vector<Team> teams;
  teams.reserve(team_count);
  for (std::uint32_t i = 0; i < team_count; ++i)
    teams.emplace_back(space, request.recipe.seed, sprints, scorer, reported, model, i);
  Shortlist shortlist(scorer, request.count, model.squares);
  const unsigned threads = controls.threads == 0 ? usable_cores() : controls.threads;
  do {
    const std::uint64_t steps = std::min(round_length, budget - result.steps);
    for_each_index(team_count, threads, [&](std::size_t i) {
      teams[i].work((steps + team_count - 1 - i) / team_count, stretch_for(steps, request.count),
                    shortlist, should_stop);
    });
    result.steps = 0;
    for (Team& team : teams) {
      result.steps += team.steps();
      for (Find& find : team.take_finds()) shortlist.add(std::move(find));
    }
    const double share = static_cast<double>(result.steps) / static_cast<double>(budget);
    if (controls.progress) {
      controls.progress({.done = result.steps, .share = std::max(share, end.share_of_time())});
    }
  } while (result.steps < budget && !shortlist.is_perfect() && !should_stop());
  result.was_stopped = end.is_requested();

  for (Find& find : shortlist.best()) {
    Design& design = result.designs.emplace_back(Design{
        Board(model.squares, find.jumps, *model.rules, model.columns), std::move(find.answers)});
    if (request.origin) design.changes = changes_between(request.origin->board.jumps(), find.jumps);
  }
  if (result.designs.empty()) {
    if (result.was_stopped) throw Stopped();
    throw InputError(fmt::format(
        "{}, no board {}has a {} that is finite and not -1. Loosen the request or search longer",
        effort_text(result), where.passes_everything() ? "" : "both meets --where and ",
        request.aim.metric));
  }
  if (result.designs.size() < request.count && controls.note) {
    controls.note(too_few_text(result.designs.size(), request.count));
  }
  return result;
}

}  // namespace ladders
