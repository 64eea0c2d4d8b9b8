#include "generators/uniform_shuffle.hpp"

#include <bit>
#include <numeric>
#include <utility>

namespace ladders {
namespace {

// All the places, in an array.
template <class Place>
class DensePool {
 public:
  explicit DensePool(std::uint32_t size) {
    thread_local std::vector<Place> storage;
    storage.resize(size);
    std::iota(storage.begin(), storage.end(), Place{0});
    places_ = storage.data();
  }

  // Returns what place `step` holds after the swap. That place is never read again.
  std::uint32_t swap(std::uint32_t step, std::uint32_t partner) {
    return std::exchange(places_[partner], Place{places_[step]});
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
    const std::uint32_t taken = other.place == vacant ? partner : other.held;
    other = {partner, moved};
    return taken;
  }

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

template <class Pool>
void shuffle(UniformPlan plan, Pool pool, const std::uint32_t* partners, Jump* jumps) {
  for (std::uint32_t step = 0; step < plan.draws; step += 2) {
    const std::uint32_t first = pool.swap(step, partners[step]);
    const std::uint32_t second = pool.swap(step + 1, partners[step + 1]);
    jumps[step / 2] = plan.jump(step / 2, first, second);
  }
}

}  // namespace

void shuffle_into_jumps(const UniformPlan& plan, const std::uint32_t* partners, Jump* jumps) {
  if (plan.pool / 64 > plan.draws) {
    shuffle(plan, SparsePool(plan.draws), partners, jumps);
  } else if (plan.pool <= 1 << 16) {
    shuffle(plan, DensePool<std::uint16_t>(plan.pool), partners, jumps);
  } else {
    shuffle(plan, DensePool<std::uint32_t>(plan.pool), partners, jumps);
  }
}

}  // namespace ladders
