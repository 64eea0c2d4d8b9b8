// Board and Boards: making, choosing among and pickling them.
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <array>
#include <tuple>
#include <vector>

#include "ladders/io.hpp"
#include "python/bindings/values.hpp"

namespace ladders::python {
namespace {

template <class Number>
using Numbers = nb::ndarray<const Number, nb::ndim<1>, nb::c_contig, nb::device::cpu>;
using Label = std::tuple<std::size_t, std::optional<std::uint64_t>, std::string, std::string>;

constexpr std::size_t shape_fields = 4;  // Squares, columns, jumps, and which rules.
constexpr std::size_t most_repeated_jumps = 1'000'000;

// Text has no squares in it, a dict would give only its keys, and a set has no order.
bool may_be_pair(nb::handle pair) {
  if (PyTuple_Check(pair.ptr()) || PyList_Check(pair.ptr())) return true;
  if (PyUnicode_Check(pair.ptr()) || PyBytes_Check(pair.ptr())) return false;
  // A Mapping, though not a row of pandas, which gives its values.
  if (PyType_HasFeature(Py_TYPE(pair.ptr()), Py_TPFLAGS_MAPPING) != 0) return false;
  return !PyAnySet_Check(pair.ptr());
}

Jump to_jump(nb::handle pair) {
  std::array<nb::object, 3> ends;  // No more are read, since they may never end.
  if (may_be_pair(pair)) {
    const nb::object iterator = nb::steal(guarded(PyObject_GetIter, pair.ptr()));
    PyErr_Clear();
    for (nb::object& end : ends) {
      if (!iterator.is_valid() || !(end = next_item(iterator)).is_valid()) break;
    }
  }
  if (!ends[1].is_valid() || ends[2].is_valid()) {
    throw InputError("a jump is a pair of squares, not " + short_repr(pair));
  }
  return {static_cast<Square>(to_whole(ends[0], "a jump's start", max_squares)),
          static_cast<Square>(to_whole(ends[1], "a jump's end", max_squares))};
}

Board make_board(nb::handle squares, const nb::iterator& pairs, nb::handle columns,
                 const OptionTexts& rules) {
  const auto size = static_cast<Square>(to_whole(squares, "squares", max_squares));
  std::vector<Jump> jumps;
  jumps.reserve(32);
  while (const nb::object pair = next_item(pairs)) {
    if (jumps.size() % 4096 == 4095) check_signals();
    jumps.push_back(to_jump(pair));
    if (jumps.size() > size + most_repeated_jumps) {
      throw InputError("there are far more jumps than squares; do they ever end?");
    }
  }
  return {size, std::move(jumps), with_rules(Rules(), rules),
          static_cast<Square>(to_whole(columns, "columns", size))};
}

nb::dict rules_dict(const Rules& rules, bool only_changed) {
  static const auto defaults = rule_texts({});
  nb::dict texts;
  for (const auto& rule : rule_texts(rules)) {
    if (only_changed && std::count(defaults.begin(), defaults.end(), rule) > 0) continue;
    texts[to_str(rule.first)] = to_str(rule.second);
  }
  return texts;
}

std::optional<std::string> svg_of(const Board& board, const std::string& id_prefix) {
  try {
    return to_svg(board, id_prefix);
  } catch (const InputError&) {
    return std::nullopt;  // It is too large to draw.
  }
}

// Calls visit(board) for each board, until the call is stopped.
template <class Visit>
void visit_all(const Boards& boards, const Call& call, const Visit& visit) {
  boards.for_each([&](const BoardView& board) {
    call.throw_if_stopped();
    visit(board);
  });
}

SharedBoards boards_at(const SharedBoards& from, const Numbers<std::int64_t>& chosen) {
  std::vector<std::size_t> copy(chosen.data(), chosen.data() + chosen.size());
  return interruptibly([from, places = std::move(copy)](const Call& call) {
    Boards selection;
    for (std::size_t first = 0, end = 0; first < places.size(); first = end) {
      call.throw_if_stopped();
      for (++end; end < places.size() && places[end] == places[end - 1] + 1;) ++end;
      selection.append(*from.boards, places[first], end - first);
    }
    return SharedBoards(std::move(selection));
  });
}

SharedBoards boards_with_rules(const SharedBoards& from, const OptionTexts& changes) {
  return interruptibly([from, changes](Call& call) {
    return SharedBoards(with_rules(*from.boards, changes, call.options(1)));
  });
}

// Squares, ladders and snakes of each board in turn.
nb::object sizes(const SharedBoards& of) {
  return to_array(interruptibly([of](const Call& call) {
    std::vector<std::int64_t> numbers;
    numbers.reserve(3 * of.boards->size());
    visit_all(*of.boards, call, [&](const BoardView& board) {
      for (const std::size_t number :
           {std::size_t{board.squares}, board.ladders(), board.snakes()}) {
        numbers.push_back(static_cast<std::int64_t>(number));
      }
    });
    return numbers;
  }));
}

nb::tuple state_of(const SharedBoards& of) {
  struct State {
    std::vector<Square> shapes;
    std::vector<Square> ends;
    std::vector<Rules> rules;
    std::vector<Label> labels;
  };
  State state = interruptibly([of](const Call& call) {
    State made;
    visit_all(*of.boards, call, [&](const BoardView& board) {
      if (made.rules.empty() || made.rules.back() != *board.rules)
        made.rules.push_back(*board.rules);
      made.shapes.insert(made.shapes.end(),
                         {board.squares, board.columns, static_cast<Square>(board.jumps.size()),
                          static_cast<Square>(made.rules.size() - 1)});
      for (const Jump& jump : board.jumps) {
        made.ends.push_back(jump.from);
        made.ends.push_back(jump.to);
      }
    });
    for (auto& [place, index, name, tag] : of.boards->labels()) {
      made.labels.emplace_back(place, index, std::move(name), std::move(tag));
    }
    return made;
  });
  nb::list rules;
  for (const Rules& each : state.rules) rules.append(rules_dict(each, true));
  return nb::make_tuple(to_array(std::move(state.shapes)), to_array(std::move(state.ends)), rules,
                        state.labels);
}

SharedBoards from_state(const Numbers<Square>& shapes, const Numbers<Square>& ends,
                        const std::vector<OptionTexts>& texts, const std::vector<Label>& labels) {
  std::vector<Rules> rules;
  rules.reserve(texts.size());
  for (const OptionTexts& each : texts) rules.push_back(with_rules(Rules(), each));
  Boards boards;
  std::span<const Jump> left(reinterpret_cast<const Jump*>(ends.data()), ends.size() / 2);
  for (std::size_t place = 0; place < shapes.size() / shape_fields; ++place) {
    check_signals();
    const Square* shape = shapes.data() + shape_fields * place;
    if (shape[2] > left.size() || shape[3] >= rules.size()) throw InputError("a damaged pickle");
    boards.add(shape[0], left.first(shape[2]), rules[shape[3]], shape[1]);
    left = left.subspan(shape[2]);
  }
  std::vector<Boards::Label> restored;
  restored.reserve(labels.size());
  for (const auto& [place, index, name, tag] : labels)
    restored.push_back({place, index, name, tag});
  boards.set_labels(std::move(restored));
  return SharedBoards(std::move(boards));
}

}  // namespace

void bind_boards(nb::module_& module) {
  module.def("make_board", make_board, nb::arg().none(), nb::arg(), nb::arg().none(), nb::arg());
  nb::class_<Board>(module, "Board")
      .def("squares", &Board::squares)
      .def("columns", [](const Board& board) { return board.view().columns; })
      .def("width", [](const Board& board) { return board.view().width(); })
      .def("ladders", [](const Board& board) { return board.view().ladders(); })
      .def("snakes", [](const Board& board) { return board.view().snakes(); })
      .def("jumps",
           [](const Board& board) {
             nb::dict jumps;
             for (const Jump& jump : board.jumps()) jumps[nb::int_(jump.from)] = jump.to;
             return jumps;
           })
      .def("rules", [](const Board& board,
                       bool only_changed) { return rules_dict(board.rules(), only_changed); })
      .def("with_rules",
           [](const Board& board, const OptionTexts& changes) {
             return Board(board.squares(), board.jumps(), with_rules(board.rules(), changes),
                          board.view().columns);
           })
      .def("equals", [](const Board& board, const Board& other) { return board == other; })
      .def("svg", svg_of);

  using Shared = const SharedBoards&;
  nb::class_<SharedBoards>(module, "Boards")
      .def(nb::init<>())
      .def("size", [](Shared self) { return self.boards->size(); })
      .def("at", [](Shared self, std::size_t place) { return (*self.boards)[place]; })
      .def("name", [](Shared self, std::size_t place) { return to_str(self.boards->name(place)); })
      .def("tag", [](Shared self, std::size_t place) { return to_str(self.boards->tag(place)); })
      .def("push_back", [](Shared self, const Board& board) { self.boards->push_back(board); })
      .def("append", [](Shared self, Shared other) { self.boards->append(*other.boards); })
      .def("select", boards_at)
      .def("with_rules", boards_with_rules)
      .def("sizes", sizes)
      .def("state", state_of)
      .def_static("from_state", from_state);
}

}  // namespace ladders::python
