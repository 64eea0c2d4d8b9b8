// A vector holds neighbouring columns of one row, so a board needs no company:
//
//   | moves | over | hub 0 | hub 1 | ...            a strip, or a row of the HubSystem
#include "analysis/means/vector_elimination.hpp"

#include <algorithm>

#include "analysis/progress.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "analysis/means/vector_elimination.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ladders::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Hubs = HubSystem<double>;
constexpr hn::ScalableTag<double> d{};
constexpr std::size_t lanes = hn::MaxLanes(d);
constexpr std::size_t vectors = strip_width / lanes;
using Vector = hn::Vec<decltype(d)>;

// One square of a sweep, under any rules.
HWY_INLINE void sum_rolls(const Sweeps<double>& play, Square square, const Strip<double>& each_move,
                          const Strip<double>* strips, Vector* sums) {
  if (!play.chain().is_in_play(square)) {
    for (std::size_t v = 0; v < vectors; ++v) sums[v] = hn::Zero(d);
    return;
  }
  const Square* const slots = play.chain().slots_from(square);
  for (std::size_t v = 0; v < vectors; ++v) sums[v] = hn::Load(d, &each_move[v * lanes]);
  for (std::size_t i = play.rolls().size(); i-- > 0;) {
    const Vector chance = hn::Set(d, play.chances()[i]);
    const double* const next = strips[slots[play.rolls()[i]]].data();
    for (std::size_t v = 0; v < vectors; ++v) {
      sums[v] = hn::Add(sums[v], hn::Mul(chance, hn::Load(d, next + v * lanes)));
    }
  }
  if (const double* wait = play.wait_on(square)) {
    for (std::size_t v = 0; v < vectors; ++v) sums[v] = hn::Mul(sums[v], hn::Set(d, *wait));
  }
}

// Scales the row's first `count` entries by the reciprocal of its chance of leaving, and returns
// it.
HWY_INLINE double normalise(double* row, std::size_t count) {
  double leaving = 0;
  for (std::size_t column = Hubs::over_column; column < count; ++column) leaving += row[column];
  const double stays = 1 / leaving;
  for (std::size_t i = 0; i < count; i += lanes) {
    const Vector entries = hn::Load(d, row + i);
    const auto is_scaled = hn::FirstN(d, std::min(lanes, count - i));
    hn::Store(hn::IfThenElse(is_scaled, hn::Mul(entries, hn::Set(d, stays)), entries), d, row + i);
  }
  return stays;
}

// Takes one hub out of the rows first .. end - 1.
HWY_INLINE void remove_hub(Hubs& hubs, std::size_t gone, std::size_t first, std::size_t end) {
  const double* const terms = hubs.row(gone);
  const std::size_t count = Hubs::first_hub + gone;
  const std::size_t last = (count - 1) / lanes * lanes;
  const Vector last_terms =
      hn::IfThenElseZero(hn::FirstN(d, count - last), hn::Load(d, terms + last));
  const std::size_t stride = hubs.stride();
  // The highest row first, since the next step waits for it.
  for (double *row = hubs.row(end), *lowest = hubs.row(first); row != lowest;) {
    row -= stride;
    const Vector factor = hn::Set(d, row[count]);
    for (std::size_t i = 0; i < last; i += lanes) {
      hn::Store(hn::Add(hn::Load(d, row + i), hn::Mul(factor, hn::Load(d, terms + i))), d, row + i);
    }
    hn::Store(hn::Add(hn::Load(d, row + last), hn::Mul(factor, last_terms)), d, row + last);
  }
}

}  // namespace

void sweep_strips(const Sweeps<double>& play, const Strip<double>& each_move,
                  Strip<double>* strips) {
  for (Square square = play.chain().goal(); square-- > 0;) {
    Vector sums[vectors];
    sum_rolls(play, square, each_move, strips, sums);
    for (std::size_t v = 0; v < vectors; ++v) hn::Store(sums[v], d, &strips[square][v * lanes]);
  }
}

// A block of rows stays in the cache while all those above it pass through.
void factor_hubs(Hubs& hubs) {
  constexpr std::size_t block_rows = 16;
  for (std::size_t end = hubs.size(); end > 0;) {
    ThreadControls::report("eliminating snakes", hubs.size() - end, hubs.size());
    const std::size_t first = end - std::min(end, block_rows);
    for (std::size_t gone = hubs.size(); gone-- > end;) remove_hub(hubs, gone, first, end);
    while (end > first) {
      --end;
      const double stays = normalise(hubs.row(end), Hubs::first_hub + end);
      remove_hub(hubs, end, first, end);
      hubs.row(end)[Hubs::first_hub + end] = stays;
    }
  }
}

}  // namespace ladders::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladders {

HWY_EXPORT(sweep_strips);
HWY_EXPORT(factor_hubs);

void sweep_in_vectors(const Sweeps<double>& play, const Strip<double>& each_move,
                      std::span<Strip<double>> strips) {
  HWY_DYNAMIC_DISPATCH(sweep_strips)(play, each_move, strips.data());
}

void factor_in_vectors(HubSystem<double>& hubs) { HWY_DYNAMIC_DISPATCH(factor_hubs)(hubs); }

}  // namespace ladders
#endif
