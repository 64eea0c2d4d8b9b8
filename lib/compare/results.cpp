#include "compare/results.hpp"

namespace ladders::comparing {

std::string_view Placing::difference() const {
  if (!speed || !speed->ratio) return "";
  if (is_baseline) return "baseline";
  if (!speed->ratio->is_clear()) return "no clear difference";
  return speed->ratio->median < 1 ? "faster" : "slower";
}

Verdict Results::verdict_of(std::size_t solver) const {
  Verdict overall = Verdict::skipped;
  for (const CellResults& cell : cells) {
    const Verdict verdict = cell.placings[solver].verdict;
    if (is_failure(verdict)) return verdict;
    overall = std::min(overall, verdict);
  }
  return overall;
}

}  // namespace ladders::comparing
