#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "ladders/board.hpp"

namespace ladders {

// Stops the compiler from moving a load down to where its value is used.
template <class Whole>
[[gnu::always_inline]] inline Whole in_register(Whole value) {
  asm volatile("" : "+r"(value));
  return value;
}

// Calls visit(from, to) for each jump, having read several before it visits any.
//
// Where a cloud host turns off speculative store bypass, a load waits until every earlier store
// has its address. A loop that stores at an address it has just loaded then runs at the latency
// of a load, three times as slowly as this one.
template <class Visit>
[[gnu::always_inline]] inline void for_each_jump(std::span<const Jump> jumps, const Visit& visit) {
  static_assert(std::endian::native == std::endian::little);
  const Jump* next = jumps.data();
  const auto visit_some = [&]<std::size_t Count>(std::array<std::uint64_t, Count> read) {
    for (std::uint64_t& jump : read) jump = in_register(std::bit_cast<std::uint64_t>(*next++));
    for (const std::uint64_t jump : read) {
      visit(static_cast<Square>(jump), static_cast<Square>(jump >> 32));
    }
  };
  for (std::size_t eights = jumps.size() / 8; eights > 0; --eights) {
    visit_some(std::array<std::uint64_t, 8>());
  }
  if ((jumps.size() & 4) != 0) visit_some(std::array<std::uint64_t, 4>());
  if ((jumps.size() & 2) != 0) visit_some(std::array<std::uint64_t, 2>());
  if ((jumps.size() & 1) != 0) visit_some(std::array<std::uint64_t, 1>());
}

}  // namespace ladders
