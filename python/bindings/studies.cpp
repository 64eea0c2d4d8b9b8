// paths, analyze and search.
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <variant>
#include <vector>

#include "analysis/story.hpp"
#include "analysis/tables.hpp"
#include "engine/metrics.hpp"
#include "engine/sweep.hpp"
#include "engine/threads.hpp"
#include "python/bindings/values.hpp"
#include "search/search.hpp"
#include "solvers/paths/path_walker.hpp"
#include "support/numbers.hpp"
#include "support/words.hpp"

namespace ladders::python {
namespace {

unsigned or_all_cores(unsigned threads) { return threads == 0 ? usable_cores() : threads; }

// Removes an option, and gives its text.
std::optional<std::string> taken(OptionTexts& options, const std::string& name) {
  auto entry = options.extract(name);
  return entry ? std::optional(std::move(entry.mapped())) : std::nullopt;
}

class Paths {
 public:
  Paths(const Board& board, PathKind kind)
      : board_(std::make_unique<Board>(board)), walker_(*board_, kind) {}

  // How many moves the next path shares with the last, and its other moves; or None.
  nb::object next() {
    if (!walker_.next()) return nb::none();
    return nb::make_tuple(walker_.shared_moves(),
                          to_python(walker_.path().subspan(walker_.shared_moves())));
  }

 private:
  std::shared_ptr<const Board> board_;
  PathWalker walker_;
};

Paths paths_of(const Board& board, bool shortest) {
  return interruptibly([=](const Call&) {
    return Paths(board, shortest ? PathKind::shortest : PathKind::snake_free);
  });
}

nb::dict story_of(const Board& board, std::optional<std::uint64_t> players, bool exact) {
  const Story story = interruptibly([=](const Call&) {
    return find_story(board, {players, exact});
  });
  Call call;
  nb::dict facts;
  facts["exact_expected_moves"] = story.exact_expected_moves;
  facts["trap_probability"] = to_double(story.trap_probability, call);
  facts["trap_squares"] = story.trap_squares;
  nb::dict percentiles;
  for (const auto& [percent, moves] : story.percentiles) {
    percentiles[nb::float_(percent)] = to_double(moves, call);
  }
  facts["percentiles"] = percentiles;
  if (story.shortest_game) {
    facts["shortest_game"] = to_python(*story.shortest_game);
    facts["mode"] = to_double(story.mode, call);
    if (players && !story.race) call.note(std::string("no race: ") + unsettled_lengths);
  }
  if (story.race) {
    facts["race"] = nb::make_tuple(story.race->win_chances, story.race->no_winner_chance,
                                   to_double(story.race->expected_rounds, call));
  }
  call.warn();
  return facts;
}

nb::dict table_of(const Board& board, const std::string& name, std::optional<std::uint64_t> limit) {
  struct Cells {  // Only one of these fills.
    std::vector<std::string> words;
    std::vector<std::int64_t> integers;
    std::vector<double> reals;
  };
  const AnalysisTable& table = find_by_name(analysis_tables(), "table", name);
  std::vector<Cells> columns = interruptibly([board, limit, &table](Call& call) {
    std::vector<Cells> made(table.columns.size());
    const std::string note = table.make(board, limit, [&](std::span<const TableCell> row) {
      call.throw_if_stopped();
      for (std::size_t i = 0; i < row.size(); ++i) {
        const Value* value = std::get_if<Value>(&row[i]);
        if (value == nullptr) {
          made[i].words.emplace_back(std::get<std::string_view>(row[i]));
        } else if (value->kind() == Value::Kind::integer) {
          made[i].integers.push_back(value->as_integer());
        } else {
          made[i].reals.push_back(to_double(*value, call));
        }
      }
    });
    if (!note.empty()) call.note(note);
    return made;
  });
  nb::dict arrays;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    Cells& cells = columns[i];
    arrays[to_str(table.columns[i])] = !cells.words.empty() ? nb::cast(cells.words)
                                       : !cells.integers.empty()
                                           ? to_array(std::move(cells.integers))
                                           : to_array(std::move(cells.reals));
  }
  return arrays;
}

SearchPlan search_plan(const std::optional<Board>& origin, OptionTexts options) {
  using Aim = Objective::Aim;
  SearchPlan plan = {{}, {&find_metric(taken(options, "metric").value_or(""))}};
  if (const auto target = taken(options, "target")) {
    plan.objective = {plan.objective.metric, Aim::target, parse_target(*target)};
  }
  if (taken(options, "minimize")) plan.objective.aim = Aim::minimize;
  if (const auto text = taken(options, "where")) plan.where = Filter::parse(*text);
  if (const auto text = taken(options, "count"))
    plan.count = parse_count(*text, "count", 1, most_designs);
  if (const auto text = taken(options, "steps")) plan.steps = parse_count(*text, "steps", 1);
  if (const auto text = taken(options, "time-limit"))
    plan.seconds = parse_duration(*text, "time_limit");
  if (!origin) {
    Sweep sweep;
    for (const auto& [name, text] : options) sweep.set(name, text);
    const std::vector<Cell> cells = make_cells(sweep, 1);
    if (cells.size() > 1) throw InputError("search takes one recipe, not a list or a range");
    plan.recipe = cells.front().recipe;
    return plan;
  }
  plan.recipe.seed = parse_count(taken(options, "seed").value_or("0"), "seed");
  plan.origin = Origin{*origin};
  if (const auto text = taken(options, "max-changes")) {
    plan.origin->max_changes = parse_count(*text, "max_changes");
  }
  if (const auto text = taken(options, "keep"); text && !text->empty()) {
    for (const std::string& square : split(*text, ',')) {
      plan.origin->keep.push_back(static_cast<Square>(parse_count(square, "keep", 0, max_squares)));
    }
  }
  const Rules rules = changed(origin->rules(), options);
  plan.origin->board = Board(origin->squares(), origin->jumps(), rules, origin->view().columns);
  return plan;
}

// The boards, the names of the metrics that chose them, the steps, and each board's changes.
nb::tuple search_for(const std::optional<Board>& origin, const OptionTexts& options,
                     unsigned threads) {
  const SearchResult result = interruptibly([=](Call& call) {
    const SearchPlan plan = search_plan(origin, options);
    SearchResult found = search(plan, {or_all_cores(threads), [&] { return call.is_stopped(); }});
    if (found.designs.size() < plan.count) call.note(search_notes(plan, found).back());
    return found;
  });
  Boards boards;
  nb::list changes;
  for (const Design& design : result.designs) {
    boards.push_back(design.board);
    nb::list moved;
    for (const auto& [was, now] : design.changes.value_or(std::vector<Change>())) {
      moved.append(nb::make_tuple(std::pair(was.from, was.to), std::pair(now.from, now.to)));
    }
    changes.append(moved);
  }
  nb::list names;
  for (const Metric* metric : result.metrics) names.append(to_str(metric->name));
  return nb::make_tuple(SharedBoards(std::move(boards)), names, result.steps, changes);
}

}  // namespace

void bind_studies(nb::module_& module) {
  nb::class_<Paths>(module, "Paths").def("next", &Paths::next);
  module.def("paths_of", paths_of);
  module.def("story_of", story_of, nb::arg(), nb::arg().none(), nb::arg());
  module.def("table_of", table_of, nb::arg(), nb::arg(), nb::arg().none());
  module.def("search", search_for, nb::arg().none(), nb::arg(), nb::arg());
}

}  // namespace ladders::python
