// Where a search might next put a jump.
#pragma once

#include <cstdint>
#include <random>

#include "ladders/board.hpp"

namespace ladders {

// The standard fixes this engine's output, unlike that of its distributions.
using SearchRandom = std::mt19937;

inline constexpr Square first_end = 2;

SearchRandom seeded_random(std::uint64_t seed, std::uint32_t number);

inline std::uint32_t below(SearchRandom& random, std::uint64_t bound) {
  return static_cast<std::uint32_t>((std::uint64_t{random()} * bound) >> 32);
}

// Up or down, and as likely to be within 2 as between 8 and 16.
std::int64_t small_step(SearchRandom& random);

// One end goes to `place`, and perhaps the other to `other_place`.
struct Relocation {
  Square end;
  Square other_end;
  Square place;
  Square other_place = 0;  // 0 if it stays.
};

// Nearby or anywhere in 2..last_end, whatever stands there.
Relocation draw_relocation(Jump jump, Square last_end, SearchRandom& random);

// The jump between two squares that goes the same way as `model`.
inline Jump jump_like(Jump model, Square a, Square b) {
  return (a < b) == model.is_ladder() ? Jump{a, b} : Jump{b, a};
}

}  // namespace ladders
