#include "python/bindings/values.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "ladders/metrics.hpp"

namespace ladders::python {
namespace {

// Through hexadecimal, on which Python sets no limit of length.
nb::object to_int(std::span<const std::uint64_t> limbs) {
  std::string digits(16 * limbs.size(), '0');
  auto digit = digits.rbegin();
  for (const std::uint64_t limb : limbs) {
    for (int shift = 0; shift < 64; shift += 4) *digit++ = "0123456789abcdef"[limb >> shift & 15];
  }
  PyObject* number = PyLong_FromString(digits.c_str(), nullptr, 16);
  if (number == nullptr) throw nb::python_error();
  return nb::steal(number);
}

}  // namespace

std::uint64_t to_whole(nb::handle number, std::string_view what, std::uint64_t most) {
  if (PyBool_Check(number.ptr()) == 0) {
    // A double is exact for all that is in range.
    const double value = PyLong_CheckExact(number.ptr()) ? PyLong_AsDouble(number.ptr())
                                                         : guarded(PyFloat_AsDouble, number.ptr());
    if (value >= 0 && value <= static_cast<double>(most) && value == std::floor(value)) {
      return static_cast<std::uint64_t>(value);
    }
    PyErr_Clear();
  }
  const nb::str message = nb::str("{} must be a whole number from 0 to {:,}, not {}")
                              .format(to_str(what), most, to_str(short_repr(number)));
  throw InputError(message.c_str());
}

std::string short_repr(nb::handle object) {
  constexpr Py_ssize_t most_characters = 40;
  const nb::object whole = guarded_object(PyObject_Repr, object.ptr());
  const nb::object cut = guarded_object(PyUnicode_Substring, whole.ptr(), 0, most_characters);
  // UTF-8 has no form for a lone surrogate.
  const nb::object bytes =
      guarded_object(PyUnicode_AsEncodedString, cut.ptr(), "utf-8", "backslashreplace");
  std::string start(PyBytes_AS_STRING(bytes.ptr()), PyBytes_GET_SIZE(bytes.ptr()));
  std::replace_if(
      start.begin(), start.end(), [](unsigned char byte) { return byte < ' '; }, ' ');
  return PyUnicode_GET_LENGTH(whole.ptr()) > most_characters ? start + "..." : start;
}

double to_double(const Value& value, Call& call) {
  if (value.kind() == Value::Kind::empty) {
    call.note(std::string("a value is NaN: ") +
              (value.note() != nullptr ? value.note() : "it is not defined"));
  } else if (value.kind() == Value::Kind::real && value.exponent() > 0) {
    call.note("a value is NaN: it is finite, but too large for a float; the program prints it");
    return std::numeric_limits<double>::quiet_NaN();
  }
  return value.approximate();
}

nb::object to_python(const Value& value, Call& call) {
  if (value.kind() == Value::Kind::integer) return nb::int_(value.as_integer());
  if (value.kind() == Value::Kind::big_integer) return to_int(value.limbs());
  return nb::float_(to_double(value, call));
}

nb::object to_python(const MetricColumn& column, Call& call) {
  if (column.holds_reals()) {
    // The column is ours alone, and is not read again.
    auto* reals = const_cast<double*>(column.reals().data());
    for (std::size_t i = 0, size = column.size(); i < size; ++i) {
      if (std::isnan(reals[i])) reals[i] = to_double(column[i], call);
    }
    return to_array(reals, {column.size()}, column);
  }
  const MetricInfo::Kind kind = list_metrics(column.metric()).front().kind;
  if (kind == MetricInfo::Kind::integer && column.fits_integers()) {
    return to_array(column.integers().data(), {column.size()}, column);
  }
  nb::list counts;
  for (std::size_t i = 0, size = column.size(); i < size; ++i) {
    check_signals();
    counts.append(to_python(column[i], call));
  }
  return counts;
}

nb::list to_python(std::span<const Move> moves) {
  nb::list tuples;
  for (const Move& move : moves) {
    tuples.append(nb::make_tuple(move.from, move.roll, move.landing, move.to));
  }
  return tuples;
}

}  // namespace ladders::python
