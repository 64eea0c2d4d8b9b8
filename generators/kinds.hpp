// The rows of the table of generators, each from the file of its name.
#pragma once

#include "generators/generator.hpp"

namespace ladders {

GeneratorKind leetcode_kind();
GeneratorKind classic_kind();
GeneratorKind exhaustive_kind();
GeneratorKind adversarial_kind();
GeneratorKind judge_kind();

// The boards of `judge` that make a whole test set.
inline constexpr std::uint64_t judge_set_size = 50;

// For GeneratorKind::make.
template <class Kind>
std::unique_ptr<Generator> construct(const Recipe& recipe) {
  return std::make_unique<Kind>(recipe);
}

// For RandomStream. `uniform` has 0.
namespace purposes {
inline constexpr std::uint32_t leetcode = 1;
inline constexpr std::uint32_t classic = 2;
inline constexpr std::uint32_t adversarial = 3;
inline constexpr std::uint32_t judge = 4;
}  // namespace purposes

}  // namespace ladders
