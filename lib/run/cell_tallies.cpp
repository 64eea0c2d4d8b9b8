#include "run/cell_tallies.hpp"

#include "run/storage/tally_bytes.hpp"

namespace ladders {
namespace {

constexpr std::size_t most_open_cells = 1000;
// Past this, packing after every block would slow the run.
constexpr std::uint64_t most_packed_boards = 4096;

}  // namespace

CellTallies::CellTallies(const Job& job)
    : metrics_(job.metrics),
      extremes_(job.request.extremes),
      format_(job.format()),
      cells_(job.cells.size()) {}

std::shared_ptr<Tally> CellTallies::unpacked(const Entry& entry) const {
  std::shared_ptr<Tally> tally = blank();
  if (entry.packed) {
    Decoder in(*entry.packed);
    decode_tally(in, *tally, format_);
  }
  return tally;
}

std::shared_ptr<const Tally> CellTallies::operator[](std::size_t cell) const {
  return cells_[cell].open ? cells_[cell].open : unpacked(cells_[cell]);
}

void CellTallies::count(const Tally& more) {
  totals_.add_counts(more);
  for (std::size_t i = 0; i < more.metrics.size(); ++i) {
    for (const auto& [note, times] : more.metrics[i].notes) notes_[{i, note}] += times;
  }
}

void CellTallies::store(Entry& entry, std::shared_ptr<Tally> tally) const {
  const std::uint64_t boards = tally->boards;
  if (cells_.size() <= most_open_cells || boards > most_packed_boards) {
    entry = {std::move(tally), nullptr, boards};
    return;
  }
  Encoder out;
  encode_tally(out, *tally, format_);
  entry = {nullptr, std::make_shared<const std::string>(out.bytes), boards};
}

void CellTallies::add(std::size_t cell, const Tally& more) {
  Entry& entry = cells_[cell];
  std::shared_ptr<Tally> tally = entry.open ? std::move(entry.open) : unpacked(entry);
  if (tally.use_count() > 1) tally = std::make_shared<Tally>(*tally);
  tally->merge(more);
  count(more);
  store(entry, std::move(tally));
}

void CellTallies::merge(const CellTallies& other) {
  for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
    if (other.cells_[cell].open || other.cells_[cell].packed) add(cell, *other[cell]);
  }
}

void CellTallies::encode(Encoder& out) const {
  for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
    if (cells_[cell].packed) {
      out.append(*cells_[cell].packed);
    } else {
      encode_tally(out, *(*this)[cell], format_);
    }
  }
}

void CellTallies::decode(Decoder& in) {
  for (Entry& entry : cells_) {
    std::shared_ptr<Tally> tally = blank();
    decode_tally(in, *tally, format_);
    count(*tally);
    if (tally->boards + tally->unreadable > 0) store(entry, std::move(tally));
  }
}

}  // namespace ladders
