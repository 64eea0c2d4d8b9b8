// The one tree that JSON, YAML and the constants of source code are read into.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/syntax/lexer.hpp"
#include "formats/syntax/numerals.hpp"

namespace ladders {

using lexing::max_nesting;

// A value, followed in memory by everything inside it.
class Literal {
 public:
  enum class Kind : std::uint8_t { scalar, list, map };

  class Iterator {
   public:
    explicit Iterator(const Literal* item) : item_(item) {}
    const Literal& operator*() const { return *item_; }
    void operator++() { item_ = item_->next(); }
    bool operator==(const Iterator&) const = default;

   private:
    const Literal* item_;
  };

  Literal(Kind kind, const char* place, std::size_t size)
      : place_(place), size_(size), kind_(static_cast<std::uint32_t>(kind)) {}
  explicit Literal(std::string_view scalar) : Literal(Kind::scalar, scalar.data(), scalar.size()) {}

  bool is(Kind kind) const { return kind_ == static_cast<std::uint32_t>(kind); }
  bool is_scalar() const { return is(Kind::scalar); }
  const char* place() const { return place_; }
  // Of a scalar: as written, without its quotes. Of anything else: its first byte.
  std::string_view text() const { return {place_, is_scalar() ? size_ : std::size_t{1}}; }
  // A scalar's text, with JSON's escapes undone.
  std::string unescaped() const;
  std::optional<std::int64_t> number() const {  // If it is a whole one.
    if (!is_scalar()) return std::nullopt;
    const std::optional<std::int64_t> plain = whole_number(text());
    return plain || text().find('\\') == npos ? plain : whole_number(unescaped());
  }
  bool is_number() const { return number().has_value(); }
  bool is_nothing() const { return is_scalar() && stands_for_nothing(text()); }
  std::int64_t square() const;  // Throws TextError unless it is a number that could count squares.

  // The items of a list; the keys and values of a map, in turn.
  std::size_t size() const { return is_scalar() ? 0 : size_; }
  const Literal& front() const { return this[1]; }
  const Literal* next() const { return this + extent_; }
  Iterator begin() const { return Iterator(this + 1); }
  Iterator end() const { return Iterator(next()); }

  // Itself and all that is in it, at any depth.
  std::span<const Literal> all() const { return {this, extent_}; }

  // Calls visit(key, value) for each member of a map.
  template <class Visit>
  void for_each_member(const Visit& visit) const {
    for (const Literal* key = this + 1; key != next(); key = key->next()->next())
      visit(*key, *key->next());
  }

  // The value under that key of a map, or null.
  const Literal* member(std::string_view key) const;

 private:
  friend class LiteralBuilder;

  const char* place_;
  std::uint32_t size_ : 30;
  std::uint32_t kind_ : 2;
  std::uint32_t extent_ = 1;
};

// The first value in the store holds the rest.
class LiteralBuilder {
 public:
  std::vector<Literal> store;

  void add(std::string_view scalar) { store.emplace_back(scalar); }
  // Its items are what is added until close() is given the result.
  std::size_t open(Literal::Kind kind, const char* place) {
    store.emplace_back(kind, place, 0);
    return store.size() - 1;
  }
  void close(std::size_t opened);
};

// Fills the store, by simdjson. False if the text is not one JSON object or list. A comma may stand
// for the first brace, to parse the rest of an object. Throws TextError if it nests too deep.
bool parse_json_literal(std::string_view text, LiteralBuilder& out);

[[noreturn]] void reject_nesting(const char* place);

// Throws TextError, with no parsing, for a literal with more cells than a board can have.
void check_literal_size(std::string_view text);

}  // namespace ladders
