// The library's values as Python's, and back.
#pragma once

#include <nanobind/ndarray.h>

#include <cstdint>
#include <initializer_list>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ladders/batch.hpp"
#include "python/bindings/calls.hpp"

namespace ladders::python {

// By the names of the command line's options, and written as there.
using OptionTexts = std::map<std::string, std::string>;

// Shared, so that work which outlives its call can keep the boards. Python fills one before it
// shows it to anybody, and never changes it afterwards.
struct SharedBoards {
  explicit SharedBoards(Boards own = {}) : boards(std::make_shared<Boards>(std::move(own))) {}
  std::shared_ptr<Boards> boards;
};

// An int, or a float that is whole, from 0 to `most`. Throws InputError, naming `what`.
std::uint64_t to_whole(nb::handle number, std::string_view what, std::uint64_t most = UINT32_MAX);
// The start of its repr, on one line, for a message.
std::string short_repr(nb::handle object);

// NaN, with a note, for a figure that is empty or too large.
double to_double(const Value& value, Call& call);
// An exact int, or else to_double().
nb::object to_python(const Value& value, Call& call);
// An array of float64 or int64, or a list of exact counts.
nb::object to_python(const MetricColumn& column, Call& call);
// A tuple for each move.
nb::list to_python(std::span<const Move> moves);

// A NumPy array of memory that `owner` keeps.
template <class Number, class Owner>
nb::object to_array(const Number* numbers, std::initializer_list<std::size_t> shape, Owner owner) {
  static Number none;
  const nb::capsule keeper(new Owner(std::move(owner)),
                           [](void* kept) noexcept { delete static_cast<Owner*>(kept); });
  Number* first = numbers != nullptr ? const_cast<Number*>(numbers) : &none;
  return nb::cast(nb::ndarray<nb::numpy, Number>(first, shape, keeper));
}

template <class Number>
nb::object to_array(std::vector<Number> numbers) {
  const Number* first = numbers.data();
  const std::size_t size = numbers.size();
  return to_array(first, {size}, std::move(numbers));
}

// Each adds its part of the module.
void bind_boards(nb::module_& module);
void bind_arrays(nb::module_& module);
void bind_batch(nb::module_& module);
void bind_studies(nb::module_& module);
void bind_runs(nb::module_& module);

}  // namespace ladders::python
