// Boards as arrays with a number for each square.
#include <nanobind/stl/map.h>
#include <nanobind/stl/string.h>

#include <algorithm>

#include "ladders/io.hpp"
#include "python/bindings/values.hpp"

namespace ladders::python {
namespace {

// A board to a row. `columns` is 0 for "flat".
template <class Number>
void add_rows(const SharedBoards& to,
              const nb::ndarray<const Number, nb::ndim<2>, nb::c_contig, nb::device::cpu>& rows,
              const std::string& layout, Square columns, const OptionTexts& rules) {
  const ArrayShape shape = {array_layout(layout), static_cast<Square>(rows.shape(1)), columns};
  const std::shared_ptr<void> at_work = mark_at_work();
  const ReleasedGil others_may_run;
  add_array(*to.boards, {rows.data(), rows.size()}, shape, with_rules(Rules(), rules));
}

nb::object array_of(const SharedBoards& of, const std::string& layout_name) {
  const ArrayLayout layout = array_layout(layout_name);
  const BoardArray array = interruptibly(
      [=](Call& call) { return ladders::to_array(*of.boards, layout, call.options(1)); });
  const std::size_t count = of.boards->size();
  const Square squares = array.shape.squares;
  const Square columns = array.shape.columns;
  if (layout == ArrayLayout::flat)
    return to_array(array.numbers.data(), {count, squares}, array.owner);
  return to_array(array.numbers.data(), {count, squares / std::max(columns, 1U), columns},
                  array.owner);
}

}  // namespace

void bind_arrays(nb::module_& module) {
  module.def("is_grid",
             [](const std::string& layout) { return array_layout(layout) != ArrayLayout::flat; });
  module.def("add_rows", add_rows<std::int32_t>);
  module.def("add_rows", add_rows<std::int64_t>);
  module.def("array_of", array_of);
}

}  // namespace ladders::python
