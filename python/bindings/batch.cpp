// Making, solving, reading and writing boards.
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <vector>

#include "ladders/metrics.hpp"
#include "python/bindings/values.hpp"

namespace ladders::python {
namespace {

// A thread costs more than any metric of a board as small as this.
constexpr Square most_quick_squares = 150;

std::vector<RecipeRange> possible_cells(const OptionTexts& options) {
  return interruptibly([options](Call& call) { return expand_recipes(options, call.options(1)); });
}

SharedBoards generate_part(const RecipeRange& cell, std::uint64_t offset, std::size_t count,
                           unsigned threads) {
  return interruptibly([=, recipe = cell.recipe, first = cell.first + offset](Call& call) {
    return SharedBoards(generate(recipe, first, count, call.options(threads)));
  });
}

// With the offset of the board after the last.
nb::tuple sift_part(const RecipeRange& cell, std::uint64_t offset, std::size_t count,
                    const std::string& where, const std::vector<std::string>& define,
                    std::optional<std::uint64_t> max_tries, unsigned threads) {
  const SharedBoards kept = interruptibly([=](Call& call) {
    return SharedBoards(generate_where(cell.recipe, cell.first + offset, count,
                                       {where, define, max_tries}, call.options(threads)));
  });
  if (kept.boards->empty()) return nb::make_tuple(kept, offset);
  return nb::make_tuple(kept, kept.boards->labels().back().index.value_or(0) + 1 - cell.first);
}

std::vector<std::vector<Roll>> shortest_games_of(const SharedBoards& given) {
  return interruptibly([=](Call& call) { return shortest_games(*given.boards, call.options(1)); });
}

nb::object play_all(const SharedBoards& given, const nb::list& sequences) {
  const auto games = std::make_shared<std::vector<std::vector<Roll>>>();
  for (const nb::handle sequence : sequences) {
    const std::string what = "board " + std::to_string(games->size()) + ": a roll";
    std::vector<Roll>& rolls = games->emplace_back();
    const nb::object iterator = guarded_object(PyObject_GetIter, sequence.ptr());
    while (const nb::object roll = next_item(iterator)) {
      check_signals();
      rolls.push_back(static_cast<Roll>(to_whole(roll, what, max_roll)));
    }
  }
  return to_array(
      interruptibly([=](Call& call) { return play(*given.boards, *games, call.options(1)); }));
}

nb::dict solve_one(const Board& board, const std::string& names) {
  const std::vector<MetricValue> answers =
      interruptibly([board, names](const Call&) { return solve_metrics(board, names); },
                    board.squares() <= most_quick_squares);
  Call call;
  nb::dict figures;
  for (const auto& [metric, value] : answers) figures[to_str(metric)] = to_python(value, call);
  call.warn();
  return figures;
}

nb::dict solve_many(const SharedBoards& given, const std::string& names,
                    const std::vector<std::string>& define, unsigned threads) {
  const std::vector<MetricColumn> columns = interruptibly(
      [=](Call& call) { return solve(*given.boards, {names}, call.options(threads), define); });
  Call call;
  nb::dict table;
  for (const MetricColumn& column : columns)
    table[to_str(column.metric())] = to_python(column, call);
  call.warn();
  return table;
}

class Reader {
 public:
  Reader(const nb::list& names, const std::string& format, nb::handle squares,
         const OptionTexts& rules, bool join, unsigned threads) {
    std::vector<std::string> paths;
    for (const nb::handle name : names) paths.push_back(to_path(nb::cast<nb::bytes>(name)));
    const FileOptions file = {
        format, static_cast<Square>(to_whole(squares, "squares", max_squares)), rules, join};
    reader_ = std::make_shared<BoardReader>(paths, file, call_->options(threads));
  }

  // For one thread at a time, and not again after it has thrown.
  SharedBoards read(std::size_t most) const {
    return interruptibly(
        [most, reader = reader_](const Call&) { return SharedBoards(reader->read(most)); }, false,
        call_);
  }

 private:
  std::shared_ptr<Call> call_ = std::make_shared<Call>();
  std::shared_ptr<BoardReader> reader_;
};

void write_all(const SharedBoards& given, const nb::bytes& name, const std::string& format,
               unsigned threads) {
  interruptibly([=, path = to_path(name)](Call& call) {
    write_boards(path, *given.boards, format, call.options(threads));
    return true;
  });
}

}  // namespace

void bind_batch(nb::module_& module) {
  nb::class_<RecipeRange>(module, "Cell")
      .def_ro("count", &RecipeRange::count)
      .def("generate", generate_part)
      .def("sift", sift_part, nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg().none(),
           nb::arg());
  module.def("possible_cells", possible_cells);
  module.def("solve_one", solve_one);
  module.def("solve_many", solve_many);
  module.def("shortest_games", shortest_games_of);
  module.def("play", play_all);
  nb::class_<Reader>(module, "Reader")
      .def(nb::init<const nb::list&, const std::string&, nb::handle, const OptionTexts&, bool,
                    unsigned>())
      .def("read", &Reader::read);
  module.def("write", write_all);
}

}  // namespace ladders::python
