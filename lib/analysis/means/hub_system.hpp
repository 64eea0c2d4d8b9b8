// The small dense system between a chain's hubs, solved with no subtraction.
//
// Ordinary elimination divides by 1 - P(back to this hub), which has no digits left when a game
// lasts 10^15 moves. Grassmann, Taksar and Heyman ("Regenerative Analysis and Steady State
// Distributions for Markov Chains") add up the chances of going anywhere else instead.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include <boost/align/aligned_allocator.hpp>

#include "analysis/progress.hpp"

namespace ladders {

// The columns that one sweep carries. They fit in registers, and 14 snakes need one sweep.
inline constexpr std::size_t strip_width = 16;
template <class Number>
struct alignas(64) Strip : std::array<Number, strip_width> {};

template <class Number>
class HubSystem {
 public:
  // A row describes the play from one square until it next stops at a hub, or is over.
  static constexpr std::size_t moves_column = 0;  // The moves that this takes.
  static constexpr std::size_t over_column = 1;   // The chance that play is over,
  static constexpr std::size_t first_hub = 2;     // and the chance of each hub.

  // The caller fills a row for each hub, and one for the start, in whole strips.
  void resize(std::size_t hubs) {
    hubs_ = hubs;
    stride_ = (columns() + strip_width - 1) / strip_width * strip_width;
    entries_.resize((hubs + 1) * stride_);
  }
  std::size_t size() const { return hubs_; }
  std::size_t columns() const { return first_hub + hubs_; }
  std::size_t stride() const { return stride_; }
  Number* row(std::size_t hub) { return entries_.data() + hub * stride_; }
  Number* start_row() { return row(hubs_); }
  const Number* start_row() const { return at(hubs_); }

  // Highest hub first. Each row is left with the multipliers to the right of its diagonal, the
  // reciprocal of its chance of leaving on it, and its reduced self to the left.
  void factor() {
    for (std::size_t hub = hubs_; hub-- > 0;) {
      ThreadControls::report("eliminating snakes", hubs_ - 1 - hub, hubs_);
      Number* const own = row(hub);
      for (std::size_t higher = hubs_ - 1; higher > hub; --higher) {
        add_multiple(own, own[first_hub + higher], row(higher), first_hub + higher);
      }
      Number leaving = 0;
      for (std::size_t column = over_column; column < first_hub + hub; ++column) {
        leaving += own[column];
      }
      const Number stays = 1 / leaving;
      for (std::size_t column = 0; column < first_hub + hub; ++column) own[column] *= stays;
      own[first_hub + hub] = stays;
    }
  }

  // The expected moves from each hub until play is over.
  void find_moves(std::span<Number> moves) const {
    for (std::size_t hub = 0; hub < hubs_; ++hub) moves[hub] = at(hub)[moves_column];
    add_lower_hubs(moves);
  }

  // From what is earned on the way from each hub to the next, to what is earned in all.
  void accumulate(std::span<Number> earned) const {
    for (std::size_t hub = hubs_; hub-- > 0;) {
      const Number* const chances = at(hub) + first_hub;
      Number sum = earned[hub];
      for (std::size_t higher = hubs_ - 1; higher > hub; --higher) {
        sum += chances[higher] * earned[higher];
      }
      earned[hub] = sum * chances[hub];
    }
    add_lower_hubs(earned);
  }

  // The transpose: from the chance that each hub is the first stop, to its expected stops in all.
  void circulate(std::span<Number> stops) const {
    for (std::size_t hub = hubs_; hub-- > 0;) {
      add_multiple(stops.data(), stops[hub], at(hub) + first_hub, hub);
    }
    for (std::size_t hub = 0; hub < hubs_; ++hub) {
      const Number* const chances = at(hub) + first_hub;
      stops[hub] *= chances[hub];
      add_multiple(stops.data() + hub + 1, stops[hub], chances + hub + 1, hubs_ - hub - 1);
    }
  }

 private:
  const Number* at(std::size_t hub) const { return entries_.data() + hub * stride_; }

  static void add_multiple(Number* __restrict sum, const Number& factor,
                           const Number* __restrict terms, std::size_t count) {
    if (factor == 0) return;
    for (std::size_t i = 0; i < count; ++i) sum[i] += factor * terms[i];
  }

  void add_lower_hubs(std::span<Number> values) const {
    for (std::size_t hub = 0; hub < hubs_; ++hub) {
      const Number* const chances = at(hub) + first_hub;
      Number sum = values[hub];
      for (std::size_t lower = 0; lower < hub; ++lower) sum += chances[lower] * values[lower];
      values[hub] = sum;
    }
  }

  std::size_t hubs_ = 0;
  std::size_t stride_ = 0;
  std::vector<Number, boost::alignment::aligned_allocator<Number, 64>> entries_;
};

}  // namespace ladders
