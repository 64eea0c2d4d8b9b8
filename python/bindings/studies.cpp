// paths, analyze, search and rare.
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <variant>
#include <vector>

#include "ladders/analysis.hpp"
#include "ladders/path_table.hpp"
#include "ladders/paths.hpp"
#include "ladders/rare.hpp"
#include "ladders/search.hpp"
#include "python/bindings/values.hpp"

namespace ladders::python {
namespace {

// How many moves the next path shares with the last, and its other moves; or None.
nb::object next_path(PathCursor& paths) {
  if (!paths.next()) return nb::none();
  return nb::make_tuple(paths.shared_moves(),
                        to_python(paths.path().subspan(paths.shared_moves())));
}

PathCursor paths_of(const Board& board, bool shortest) {
  return interruptibly([=](const Call&) {
    return PathCursor(board, {shortest ? PathKind::shortest : PathKind::snake_free});
  });
}

PathTable path_table_of(const Board& board, bool shortest) {
  return interruptibly([=](const Call&) {
    return PathTable(board, shortest ? PathKind::shortest : PathKind::snake_free);
  });
}

// None past the last. The number comes as its 64-bit words, the lowest first.
nb::object numbered_path(const PathTable& table, const std::vector<std::uint64_t>& words) {
  const Value number = Value::count(words);
  if (number >= table.count()) return nb::none();
  return to_python(table.path(number));
}

nb::list drawn_path(const PathTable& table, std::uint64_t seed, std::uint64_t index) {
  return to_python(table.draw(seed, index));
}

nb::dict paths_by_length(const PathTable& table) {
  const auto lengths = interruptibly([=](Call& call) { return table.by_length(call.options(1)); });
  Call call;
  nb::dict counts;
  for (const auto& [moves, count] : lengths) counts[nb::int_(moves)] = to_python(count, call);
  return counts;
}

nb::dict by_percent(const std::vector<Percentile>& percentiles, Call& call) {
  nb::dict figures;
  for (const auto& [percent, moves] : percentiles) {
    figures[nb::float_(percent)] = to_double(moves, call);
  }
  return figures;
}

nb::dict analysis_of(const Board& board, std::optional<std::uint64_t> players, bool exact,
                     const std::vector<Square>& starts) {
  const Analysis analysis = interruptibly([=](Call& call) {
    return analyze(board, {players, exact, {}, starts}, call.options(1));
  });
  Call call;
  nb::dict facts;
  facts["exact_expected_moves"] = analysis.exact_expected_moves;
  facts["trap_probability"] = to_double(analysis.trap_probability, call);
  facts["starts"] = starts.empty() ? std::vector(players.value_or(0), board.rules().start) : starts;
  facts["trap_squares"] = analysis.trap_squares;
  facts["percentiles"] = by_percent(analysis.percentiles, call);
  if (analysis.shortest_game) {
    facts["shortest_game"] = to_python(*analysis.shortest_game);
    facts["mode"] = to_double(analysis.mode, call);
  }
  if (analysis.race) {
    facts["race"] = nb::make_tuple(analysis.race->win_chances, analysis.race->no_winner_chance,
                                   to_double(analysis.race->expected_rounds, call));
    facts["expected_total"] = to_double(analysis.race->expected_total, call);
    facts["total_percentiles"] = by_percent(analysis.race->total_percentiles, call);
  }
  call.warn();
  return facts;
}

nb::dict table_of(const Board& board, const std::string& name, std::optional<std::uint64_t> limit,
                  const std::vector<Square>& starts) {
  struct TableColumn {  // Only one of these fills.
    std::vector<std::string> words;
    std::vector<std::int64_t> integers;
    std::vector<double> reals;
  };
  const AnalysisTable table = analysis_table(name);
  std::vector<TableColumn> columns = interruptibly([board, limit, table, starts](Call& call) {
    std::vector<TableColumn> made(table.columns.size());
    const auto add_row = [&](std::span<const TableEntry> row) {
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
    };
    tabulate(board, table.name, add_row, {.last_move = limit, .starts = starts}, call.options(1));
    return made;
  });
  nb::dict arrays;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    TableColumn& column = columns[i];
    arrays[to_str(table.columns[i])] = !column.words.empty() ? nb::cast(column.words)
                                       : !column.integers.empty()
                                           ? to_array(std::move(column.integers))
                                           : to_array(std::move(column.reals));
  }
  return arrays;
}

// The boards, the names of the metrics that chose them, the steps, and each board's changes.
nb::tuple search_for(const std::optional<Board>& origin, const OptionTexts& options,
                     unsigned threads) {
  const SearchResult result = interruptibly([=](Call& call) {
    std::function<Board()> given;
    if (origin) given = [&board = *origin] { return board; };
    return search(parse_search(options, given), call.options(threads));
  });
  Boards boards;
  nb::list changes;
  for (const Design& design : result.designs) {
    boards.push_back(design.board);
    nb::list moved;
    for (const auto& [was, now] : design.changes) {
      moved.append(nb::make_tuple(std::pair(was.from, was.to), std::pair(now.from, now.to)));
    }
    changes.append(moved);
  }
  return nb::make_tuple(SharedBoards(std::move(boards)), result.metrics, result.steps, changes);
}

// The tail's columns, the boards, the steps, and whether it is precise.
nb::tuple rarity_of(const OptionTexts& options, unsigned threads) {
  const RareResult result =
      interruptibly([=](Call& call) { return rare(parse_rare(options), call.options(threads)); });
  nb::dict tail;
  for (const auto& [name, field] :
       {std::pair("value", &RareShare::value), std::pair("share", &RareShare::share),
        std::pair("ci95_low", &RareShare::ci95_low),
        std::pair("ci95_high", &RareShare::ci95_high)}) {
    std::vector<double> column;
    column.reserve(result.tail.size());
    for (const RareShare& share : result.tail) column.push_back((share.*field).approximate());
    tail[name] = to_array(std::move(column));
  }
  Boards boards;
  for (const Design& design : result.designs) boards.push_back(design.board);
  return nb::make_tuple(tail, SharedBoards(std::move(boards)), result.steps, result.is_precise);
}

}  // namespace

void bind_studies(nb::module_& module) {
  nb::class_<PathCursor>(module, "Paths").def("next", next_path);
  module.def("paths_of", paths_of);
  nb::class_<PathTable>(module, "PathTable")
      .def("path", numbered_path)
      .def("draw", drawn_path)
      .def("by_length", paths_by_length);
  module.def("path_table_of", path_table_of);
  module.def("rare", rarity_of);
  module.def("analysis_of", analysis_of, nb::arg(), nb::arg().none(), nb::arg(), nb::arg());
  module.def("table_of", table_of, nb::arg(), nb::arg(), nb::arg().none(), nb::arg());
  module.def("search", search_for, nb::arg().none(), nb::arg(), nb::arg());
}

}  // namespace ladders::python
