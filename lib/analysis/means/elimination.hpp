// Expected totals over a chain's play, in any kind of number, by sweeps and a HubSystem.
// Nothing is ever subtracted, so each result keeps its relative precision.
#pragma once

#include <algorithm>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "analysis/means/hub_system.hpp"
#include "analysis/means/sweeps.hpp"
#include "analysis/means/vector_elimination.hpp"
#include "analysis/progress.hpp"

namespace ladders {

template <class Number>
class Elimination : public Sweeps<Number> {
 public:
  using Sweeps<Number>::chain;

  // For the chain's present board.
  void factor() {
    hubs_.resize(chain().hubs().size());
    for (std::size_t first = 0; first < hubs_.columns(); first += strip_width) {
      ThreadControls::report("following play from snake to snake", first, hubs_.columns());
      fill_columns(first);
    }
    if constexpr (std::is_same_v<Number, double>) {
      factor_in_vectors(hubs_);
    } else {
      hubs_.factor();
    }
    hub_moves_.resize(chain().hubs().size());
    hubs_.find_moves(hub_moves_);
  }

  // Expected moves until play is over: from the start, each hub, and each square.
  Number moves() const { return from_start(hubs_.start_row()[Hubs::moves_column], hub_moves_); }
  std::span<const Number> hub_moves() const { return hub_moves_; }
  std::span<const Number> moves_left() {
    clear_values();
    std::copy(hub_moves_.begin(), hub_moves_.end(), hub_values().begin());
    sweep_down([](Square) { return Number(1); });
    return square_values();
  }

  // The expected sum of reward(s) over the squares s from which moves are made: from the start,
  // and from each square. Here and below, a result lasts until the next call.
  template <class Reward>
  Number total(const Reward& reward) {
    find_hub_totals(reward);
    return from_start(square_values()[chain().start()], hub_values());
  }
  template <class Reward>
  std::span<const Number> totals(const Reward& reward) {
    find_hub_totals(reward);
    sweep_down(reward);
    return square_values();
  }

  // The expected moves made from each square by a piece that is on s with chance origins[s].
  std::span<const Number> visits(std::span<const double> origins) {
    clear_values();
    const std::span<Number> values = square_values();
    std::copy_n(origins.begin(), chain().goal(), values.begin());
    this->sweep_up();
    hubs_.circulate(hub_values());
    std::copy_n(origins.begin(), chain().goal(), values.begin());
    for (std::size_t hub = 0; hub < chain().hubs().size(); ++hub) {
      values[chain().hubs()[hub]] += hub_values()[hub];
    }
    this->sweep_up();
    return values;
  }

 private:
  using Hubs = HubSystem<Number>;
  using Sweeps<Number>::clear_values;
  using Sweeps<Number>::hub_values;
  using Sweeps<Number>::square_values;
  using Sweeps<Number>::sweep_down;

  Number from_start(Number sum, std::span<const Number> at_hubs) const {
    for (std::size_t hub = 0; hub < at_hubs.size(); ++hub) {
      sum += hubs_.start_row()[Hubs::first_hub + hub] * at_hubs[hub];
    }
    return sum;
  }

  void fill_columns(std::size_t first) {
    const std::size_t end = std::min(first + strip_width, hubs_.columns());
    strips_.resize(chain().slot_count());
    std::fill(strips_.begin() + chain().over_slot(), strips_.end(), Strip<Number>{});
    Strip<Number> each_move{};
    for (std::size_t column = first; column < end; ++column) {
      Strip<Number>& strip = column == Hubs::moves_column ? each_move
                             : column == Hubs::over_column
                                 ? strips_[chain().over_slot()]
                                 : strips_[chain().hub_slot(column - Hubs::first_hub)];
      strip[column - first] = 1;
    }
    if constexpr (std::is_same_v<Number, double>) {
      sweep_in_vectors(*this, each_move, strips_);
    } else {
      sweep_strips(each_move, end - first);
    }
    for (std::size_t hub = 0; hub < chain().hubs().size(); ++hub) {
      std::copy_n(strips_[chain().hubs()[hub]].begin(), strip_width, hubs_.row(hub) + first);
    }
    std::copy_n(strips_[chain().start()].begin(), strip_width, hubs_.start_row() + first);
  }

  // As sweep_down(), for several columns at once.
  void sweep_strips(const Strip<Number>& each_move, std::size_t columns) {
    const std::span<const Roll> rolls = this->rolls();
    for (Square square = chain().goal(); square-- > 0;) {
      Strip<Number>& sum = strips_[square] =
          chain().is_in_play(square) ? each_move : Strip<Number>{};
      if (!chain().is_in_play(square)) continue;
      const Square* const slots = chain().slots_from(square);
      for (std::size_t i = rolls.size(); i-- > 0;) {
        const Strip<Number>& next = strips_[slots[rolls[i]]];
        for (std::size_t k = 0; k < columns; ++k) sum[k] += this->chances()[i] * next[k];
      }
      if (const Number* wait = this->wait_on(square)) {
        for (Number& term : sum) term *= *wait;
      }
    }
  }

  template <class Reward>
  void find_hub_totals(const Reward& reward) {
    clear_values();
    sweep_down(reward);
    for (std::size_t hub = 0; hub < chain().hubs().size(); ++hub) {
      hub_values()[hub] = square_values()[chain().hubs()[hub]];
    }
    hubs_.accumulate(hub_values());
  }

  Hubs hubs_;
  std::vector<Number> hub_moves_;
  std::vector<Strip<Number>> strips_;  // By slot.
};

}  // namespace ladders
