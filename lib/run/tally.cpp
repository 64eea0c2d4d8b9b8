#include "run/tally.hpp"

#include <memory>

namespace ladders {
namespace {

const Record* first_board(const Ranking& ranking) {
  return ranking.places().empty() ? nullptr : ranking.places().front().board.get();
}

void offer(Ranking& ranking, const Ranking::Place& place) { ranking.merge({&place, 1}); }

void offer_number(MetricTally& tally, const Value& value, std::uint64_t number) {
  const auto record = std::make_shared<Record>();
  record->number = number;
  offer(tally.least, {value, record});
  offer(tally.greatest, {value, record});
}

}  // namespace

const Record* MetricTally::least_board() const { return first_board(least); }
const Record* MetricTally::greatest_board() const { return first_board(greatest); }

void MetricTally::add(const Value& value, std::uint64_t number) {
  statistics.add(value);
  if (!value.is_measured() || (value >= least.bar() && value <= greatest.bar())) return;
  offer_number(*this, value, number);
}

void MetricTally::add(const Column& column, std::span<const std::uint64_t> numbers) {
  const auto [lowest, highest] = statistics.add(column);
  for (const std::optional<std::size_t> row : {lowest, highest}) {
    if (row) offer_number(*this, column[*row], numbers[*row]);
  }
}

void BoardCounts::add_counts(const BoardCounts& more) {
  boards += more.boards;
  audited += more.audited;
  unreadable += more.unreadable;
  rejected += more.rejected;
  unsolvable += more.unsolvable;
  endless += more.endless;
}

Tally::Tally(const Metrics& wanted, std::size_t extremes) {
  metrics.reserve(wanted.size());
  for (const Metric* metric : wanted) metrics.emplace_back(*metric, extremes);
}

Tally::Bars Tally::bars() const {
  Bars all;
  for (const MetricTally& tally : metrics) all.push_back({tally.least.bar(), tally.greatest.bar()});
  return all;
}

void Tally::add(const BoardBatch& batch, const Answers& answers, const Bars& earlier) {
  // A lone board holds every record of its block, and may be megabytes long: it is copied once.
  std::map<std::size_t, std::shared_ptr<const Record>> copies;
  const Ranking::CopyBoard copy_of = [&](std::size_t row) {
    std::shared_ptr<const Record>& copy = copies[row];
    if (copy) return copy;
    const BoardView& board = batch.boards()[row];
    copy = std::make_shared<Record>(Record{batch.number(row), board.squares, board.columns,
                                           std::vector(board.jumps.begin(), board.jumps.end()),
                                           *board.rules, batch.label(row)});
    return copy;
  };
  for (std::size_t i = 0; i < metrics.size(); ++i) {
    MetricTally& tally = metrics[i];
    const Column& column = answers[i];
    const Statistics::NewExtremes rows = tally.statistics.add(column);
    if (tally.least.room() > 1) {
      tally.least.add(column, earlier.empty() ? Value() : earlier[i][0], copy_of);
      tally.greatest.add(column, earlier.empty() ? Value() : earlier[i][1], copy_of);
    } else {  // The statistics have found them already.
      if (rows.least) offer(tally.least, {column[*rows.least], copy_of(*rows.least)});
      if (rows.greatest) offer(tally.greatest, {column[*rows.greatest], copy_of(*rows.greatest)});
    }
    for (const Value& value : column.set_aside()) {
      if (value.note() != nullptr) ++tally.notes[value.note()];
    }
  }
}

void Tally::merge(const Tally& other) {
  add_counts(other);
  for (std::size_t i = 0; i < metrics.size(); ++i) {
    MetricTally& tally = metrics[i];
    const MetricTally& more = other.metrics[i];
    tally.statistics.merge(more.statistics);
    tally.least.merge(more.least.places());
    tally.greatest.merge(more.greatest.places());
    for (const auto& [note, count] : more.notes) tally.notes[note] += count;
  }
}

}  // namespace ladders
