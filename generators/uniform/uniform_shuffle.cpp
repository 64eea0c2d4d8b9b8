#include "generators/uniform/uniform_shuffle.hpp"

#include <bit>
#include <utility>

#include "board/read_ahead.hpp"

namespace ladders {
namespace {

// All the places, in an array.
template <class Place>
class DensePool {
 public:
  explicit DensePool(std::uint32_t size) {
    thread_local std::vector<Place> storage;
    storage.resize(size);
    places_ = storage.data();
    Place next = 0;
#pragma GCC unroll 4
    for (Place& place : storage) place = next++;
  }

  // Returns what place `step` holds after the swap. That place is never read again.
  std::uint32_t swap(std::size_t step, std::size_t partner) {
    return std::exchange(places_[partner], Place{places_[step]});
  }

  // A pool of 32-bit places outgrows the nearer caches.
  void expect(std::span<const std::uint32_t> partners) const {
    if constexpr (sizeof(Place) > 2) {
      for (const std::uint32_t partner : partners) __builtin_prefetch(places_ + partner, 1);
    }
  }

 private:
  Place* places_;
};

// Only the places that a swap has changed, in an open-addressed table. Partners are random, so
// their low bits serve as the hash.
class SparsePool {
 public:
  explicit SparsePool(std::uint32_t swaps) : mask_(std::bit_ceil(8 * swaps) - 1) {
    thread_local std::vector<Slot> storage;
    storage.assign(mask_ + 1, {vacant, 0});
    slots_ = storage.data();
  }

  std::uint32_t swap(std::uint32_t step, std::uint32_t partner) {
    const Slot& own = find(step);
    const std::uint32_t moved = own.place == vacant ? step : own.held;
    Slot& other = find(partner);
    const std::uint32_t drawn = other.place == vacant ? partner : other.held;
    other = {partner, moved};
    return drawn;
  }

  void expect(std::span<const std::uint32_t> /*partners*/) const {}

 private:
  struct Slot {
    std::uint32_t place;
    std::uint32_t held;
  };
  static constexpr std::uint32_t vacant = ~0U;

  Slot& find(std::uint32_t place) {
    std::uint32_t at = place & mask_;
    while (slots_[at].place != vacant && slots_[at].place != place) at = (at + 1) & mask_;
    return slots_[at];
  }

  std::uint32_t mask_;
  Slot* slots_;
};

template <std::size_t Steps, class Pool>
void take_steps(Pool& pool, std::size_t step, std::uint32_t* partners) {
  // Read before any is used, for the reason in read_ahead.hpp.
  std::array<std::size_t, Steps> read;
  for (std::size_t k = 0; k < Steps; ++k) read[k] = in_register<std::size_t>(partners[step + k]);
  for (std::size_t k = 0; k < Steps; ++k)
    partners[step + k] = in_register(pool.swap(step + k, read[k]));
}

template <class Pool>
void shuffle(std::uint32_t draws, Pool pool, std::uint32_t* partners) {
  std::uint32_t step = 0;
  for (; step + 8 <= draws; step += 8) {
    if (step + 72 <= draws) pool.expect(std::span(partners + step + 64, 8));
    take_steps<8>(pool, step, partners);
  }
  for (; step < draws; step += 2) take_steps<2>(pool, step, partners);
}

}  // namespace

void shuffle_places(const UniformPlan& plan, std::uint32_t* partners) {
  if (plan.pool / 64 > plan.draws) {
    shuffle(plan.draws, SparsePool(plan.draws), partners);
  } else if (plan.pool <= 1 << 16) {
    shuffle(plan.draws, DensePool<std::uint16_t>(plan.pool), partners);
  } else {
    shuffle(plan.draws, DensePool<std::uint32_t>(plan.pool), partners);
  }
}

}  // namespace ladders
