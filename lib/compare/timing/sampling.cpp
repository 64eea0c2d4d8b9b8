#include "compare/timing/sampling.hpp"

#include <algorithm>
#include <map>
#include <random>
#include <string_view>
#include <utility>

namespace ladders::comparing {

std::vector<std::size_t> sampling_order(const Corpus& corpus, const std::vector<std::size_t>& rows,
                                        std::uint64_t seed) {
  std::map<std::string_view, std::vector<std::size_t>> groups;
  for (const std::size_t row : rows) groups[corpus.group_of(row)].push_back(row);
  std::mt19937_64 random(seed);
  std::vector<std::pair<double, std::size_t>> turns;
  for (auto& [name, group] : groups) {
    std::shuffle(group.begin(), group.end(), random);
    const double phase = std::uniform_real_distribution<>()(random);
    for (std::size_t i = 0; i < group.size(); ++i) {
      const double share = (static_cast<double>(i) + phase) / static_cast<double>(group.size());
      turns.emplace_back(i == 0 ? share - 1 : share, group[i]);
    }
  }
  std::sort(turns.begin(), turns.end());
  std::vector<std::size_t> order;
  order.reserve(turns.size());
  for (const auto& [turn, row] : turns) order.push_back(row);
  return order;
}

std::size_t sample_size(const Corpus& corpus, const std::vector<std::size_t>& order) {
  constexpr std::size_t most_boards = 4096;
  constexpr std::size_t most_squares = 400'000;
  std::size_t squares = 1;
  for (const std::size_t row : order) squares += corpus.batch.boards()[row].squares;
  const std::size_t affordable = (most_squares + 1) * order.size() / squares;
  return std::min(order.size(), std::clamp(affordable, fewest_sampled_boards, most_boards));
}

}  // namespace ladders::comparing
