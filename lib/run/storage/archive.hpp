// Values to bytes and back, the same on every machine. A structure lists its fields once, in a
// function that serves both directions.
//
// A whole number takes 7 bits a byte, lowest first; a signed one is first folded to 0, -1, 1, -2...
// A text, list or map follows its length, and an optional a 0 or a 1.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "ladders/error.hpp"

namespace ladders {

template <class T>
concept Whole = std::is_unsigned_v<T> || std::is_enum_v<T>;

class Encoder {
 public:
  template <class... Fields>
  void operator()(const Fields&... each) {
    (put(each), ...);
  }

  void append(std::string_view encoded) {
    bytes += encoded;
    spill_if_long();
  }

  std::string bytes;
  // If set, it is handed the bytes now and then, and they start again from empty.
  std::function<void(std::string_view)> spill;

 private:
  void spill_if_long() {
    if (bytes.size() < 1 << 17 || !spill) return;
    spill(bytes);
    bytes.clear();
  }

  template <Whole Number>
  void put(Number number) {
    auto rest = static_cast<std::uint64_t>(number);
    for (; rest >= 128; rest >>= 7) bytes += static_cast<char>(rest | 128);
    bytes += static_cast<char>(rest);
  }
  void put(std::int64_t number) {
    put(static_cast<std::uint64_t>(number) << 1 ^ static_cast<std::uint64_t>(number >> 63));
  }
  void put(double real) { put(std::bit_cast<std::uint64_t>(real)); }
  void put(const std::string& text) {
    put(text.size());
    append(text);
  }
  template <class T>
  void put(const std::optional<T>& item) {
    put(item.has_value());
    if (item) put(*item);
  }
  template <class T>
  void put(const std::vector<T>& items) {
    put(items.size());
    for (const T& item : items) {
      put(item);
      spill_if_long();
    }
  }
  template <class T>
  void put(const std::map<std::string, T>& items) {
    put(items.size());
    for (const auto& item : items) put(item);
  }
  template <class First, class Second>
  void put(const std::pair<First, Second>& pair) {
    (*this)(pair.first, pair.second);
  }
  template <class Structure>
  requires std::is_class_v<Structure>
  void put(const Structure& structure) { list_fields(*this, const_cast<Structure&>(structure)); }
};

// Throws InputError if the bytes run out.
class Decoder {
 public:
  explicit Decoder(std::string_view bytes) : rest_(bytes) {}
  // `more` gives the bytes a piece at a time, and then an empty one.
  explicit Decoder(std::function<std::string()> more) : more_(std::move(more)) {}

  template <class... Fields>
  void operator()(Fields&... each) {
    (get(each), ...);
  }
  template <class T>
  T next() {
    T item = {};
    get(item);
    return item;
  }

 private:
  void read_more() {
    const std::string piece = more_ ? more_() : "";
    if (piece.empty()) throw InputError("it ends too soon");
    buffer_.erase(0, buffer_.size() - rest_.size());
    rest_ = buffer_ += piece;
  }
  std::string_view take(std::size_t count) {
    while (count > rest_.size()) read_more();
    const std::string_view bytes = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return bytes;
  }

  template <Whole Number>
  void get(Number& number) {
    std::uint64_t sum = 0;
    std::uint64_t byte = 128;
    for (int shift = 0; byte >= 128 && shift < 64; shift += 7) {
      byte = static_cast<std::uint8_t>(take(1)[0]);
      sum |= byte % 128 << shift;
    }
    number = static_cast<Number>(sum);
  }
  void get(std::int64_t& number) {
    const auto folded = next<std::uint64_t>();
    number = static_cast<std::int64_t>(folded >> 1 ^ -(folded & 1));
  }
  void get(double& real) { real = std::bit_cast<double>(next<std::uint64_t>()); }
  void get(std::string& text) { text = take(next<std::size_t>()); }
  template <class T>
  void get(std::optional<T>& item) {
    if (next<bool>()) item = next<T>();
  }
  template <class T>
  void get(std::vector<T>& items) {
    auto left = next<std::size_t>();
    items.reserve(std::min<std::size_t>(left, 1 << 17));
    for (; left > 0; --left) items.push_back(next<T>());
  }
  template <class T>
  void get(std::map<std::string, T>& items) {
    for (auto left = next<std::size_t>(); left > 0; --left) get(items[next<std::string>()]);
  }
  template <class First, class Second>
  void get(std::pair<First, Second>& pair) {
    (*this)(pair.first, pair.second);
  }
  template <class Structure>
  requires std::is_class_v<Structure>
  void get(Structure& structure) { list_fields(*this, structure); }

  std::function<std::string()> more_;
  std::string buffer_;
  std::string_view rest_;
};

}  // namespace ladders
