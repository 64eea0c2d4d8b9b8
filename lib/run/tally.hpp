// All that a run keeps of a cell's boards, apart from their rows. Tallies merge in any order.
#pragma once

#include <array>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "engine/statistics/statistics.hpp"
#include "run/ranking.hpp"

namespace ladders {

struct MetricTally {
  explicit MetricTally(const Metric& metric, std::size_t extremes = 1)
      : statistics(metric.type),
        least(Ranking::End::least, extremes),
        greatest(Ranking::End::greatest, extremes) {}

  // Null while every value has been excluded.
  const Record* least_board() const;
  const Record* greatest_board() const;
  // A value whose board is known only by its number, as in a CSV file.
  void add(const Value& value, std::uint64_t number);
  void add(const Column& column, std::span<const std::uint64_t> numbers);

  Statistics statistics;
  Ranking least;
  Ranking greatest;
  std::map<std::string, std::uint64_t> notes;  // Why figures were left empty, and how often.
};

struct BoardCounts {
  std::uint64_t boards = 0;  // Drawn or read, whether or not --where kept them.
  std::uint64_t audited = 0;
  std::uint64_t unreadable = 0;
  // These are counted only under --where. Without it, the statistics tell.
  std::uint64_t rejected = 0;
  std::uint64_t unsolvable = 0;
  std::uint64_t endless = 0;

  std::uint64_t kept() const { return boards - rejected; }
  void add_counts(const BoardCounts& more);
};

struct Tally : BoardCounts {
  // For each metric, Ranking::bar() of its least and of its greatest.
  using Bars = std::vector<std::array<Value, 2>>;

  explicit Tally(const Metrics& wanted, std::size_t extremes = 1);

  Bars bars() const;
  // Adds to the metrics, and not to the counts. Batches must come in the order of their boards.
  // `earlier` is empty, or comes from a tally of earlier boards that this one will join.
  void add(const BoardBatch& batch, const Answers& answers, const Bars& earlier = {});
  void merge(const Tally& other);

  std::vector<MetricTally> metrics;
};

}  // namespace ladders
