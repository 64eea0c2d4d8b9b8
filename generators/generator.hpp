// What a generator is, and the table of them.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/batch.hpp"
#include "ladders/recipe.hpp"

namespace ladders {

// A recipe that has been checked, ready to make boards on any thread.
class Generator {
 public:
  struct Facts {
    std::map<std::string, std::string> parameters;  // Every one, with shares and defaults resolved.
    Square largest_squares = 0;
    std::size_t typical_jumps = 0;
    std::optional<std::uint64_t> family_size = {};  // Set if it lists a family, each board once.
  };

  virtual ~Generator() = default;
  virtual Facts facts() const = 0;
  // Adds one board, by plain scalar code.
  virtual void add_board(std::uint64_t index, BoardBatch& batch) const = 0;
  // The same boards, by the fastest means.
  virtual void add_boards(std::uint64_t first, std::size_t count, BoardBatch& batch) const {
    for (std::size_t i = 0; i < count; ++i) add_board(first + i, batch);
  }
};

// Well-formed parameters that no board can meet. A sweep skips such a cell.
class ImpossibleRecipe : public InputError {
 public:
  using InputError::InputError;
};

struct GeneratorParameter {
  std::string_view name;  // Also its option. Generators that share a name share its meaning.
  std::string_view value_name;
  std::string_view help;  // With its default.
};

struct GeneratorKind {
  std::string_view name;
  std::string_view description;
  std::vector<GeneratorParameter> parameters;
  bool needs_size = true;
  Square least_squares = 1;  // Of any board, if it chooses its own sizes.
  bool can_make_loops = false;
  // Its own number for RandomStream, if it draws from one, so that its boards are independent.
  std::optional<std::uint32_t> purpose = {};
  // How many boards `generate` writes when it is not told, if they make a set.
  std::optional<std::uint64_t> default_count = {};
  // A hash of its first boards, which never changes. The tests print the one that they find.
  std::uint64_t fingerprint = 0;
  std::unique_ptr<Generator> (*make)(const Recipe&) = nullptr;
};

// For GeneratorKind::make.
template <class Kind>
std::unique_ptr<Generator> construct(const Recipe& recipe) {
  return std::make_unique<Kind>(recipe);
}

GeneratorKind uniform_kind();
GeneratorKind leetcode_kind();
GeneratorKind classic_kind();
GeneratorKind exhaustive_kind();
GeneratorKind adversarial_kind();
GeneratorKind judge_kind();

std::span<const GeneratorKind> generator_kinds();
const GeneratorKind& find_generator(std::string_view name);  // Throws InputError.
// Throws ImpossibleRecipe, or InputError for a malformed recipe.
std::unique_ptr<Generator> make_generator(const Recipe& recipe);

}  // namespace ladders
