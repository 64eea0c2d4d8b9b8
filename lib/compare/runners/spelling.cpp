#include "compare/runners/spelling.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "compare/boards/problems.hpp"
#include "generators/random_stream.hpp"
#include "support/words.hpp"

namespace ladders::comparing {
namespace {

constexpr std::uint32_t spelling_purpose = 1001;

std::vector<Jump> of_kind(std::vector<Jump> jumps, bool ladders) {
  std::erase_if(jumps, [&](const Jump& jump) { return jump.is_ladder() != ladders; });
  return jumps;
}

// `pair` has a place for each end of a jump.
std::string pairs_text(const std::vector<Jump>& jumps, std::string_view pair,
                       std::string_view separator = ",") {
  std::vector<std::string> pairs;
  pairs.reserve(jumps.size());
  for (const Jump& jump : jumps)
    pairs.push_back(fmt::format(fmt::runtime(pair), jump.from, jump.to));
  return join(pairs, separator);
}

}  // namespace

Spelling::Spelling(const BoardView& board, std::optional<std::uint64_t> seed)
    : board_(board), jumps_(board.jumps.begin(), board.jumps.end()) {
  std::sort(jumps_.begin(), jumps_.end());
  if (!seed) return;
  constexpr std::uint64_t prime = 0x100000001B3;
  hash_ = board.squares;
  for (const Jump& jump : jumps_) hash_ = (hash_ * prime + jump.from) * prime + jump.to;
  RandomStream random(*seed, spelling_purpose, hash_);
  hash_ = random.word();
  const std::uint32_t order = random.below(8);
  if (order == 1) std::reverse(jumps_.begin(), jumps_.end());
  if (order > 1) std::shuffle(jumps_.begin(), jumps_.end(), std::minstd_rand(random.word()));
  // Few boards get these, so that this one slip does not cost a student every group.
  if (random.below(8) == 0 && is_leetcode_board(board)) own_numbers_in_four_ = random.between(1, 4);
}

std::string Spelling::matrix() const {
  std::string plain;
  matrix_writer.append(plain, board_, {}, 0);
  if (own_numbers_in_four_ == 0) return plain;
  RandomStream random(hash_, spelling_purpose, 0);
  const Square side = board_.width();
  std::vector<std::string> entries = split(plain, ',');
  for (Square at = 0; at < board_.squares; ++at) {
    const Square row = side - 1 - at / side;
    const Square square = row * side + (row % 2 == 0 ? at % side + 1 : side - at % side);
    const std::size_t empty = entries[at].find("-1");
    if (empty == std::string::npos || square == 1 || square == board_.squares) continue;
    if (random.below(4) < own_numbers_in_four_)
      entries[at].replace(empty, 2, std::to_string(square));
  }
  return join(entries, ",") + '\n';
}

std::string Spelling::in_format(const BoardWriter& writer) const {
  const std::vector<Jump> ladders = of_kind(jumps_, true);
  const std::vector<Jump> snakes = of_kind(jumps_, false);
  const auto lines = [](const std::vector<Jump>& jumps) {
    return pairs_text(jumps, "{} {}\n", "");
  };
  if (writer.name == "matrix") return matrix();
  if (writer.name == "gfg")
    return fmt::format("{}\n{}\n", jumps_.size(), pairs_text(jumps_, "{} {}", " "));
  if (writer.name == "baekjoon") {
    return fmt::format("{} {}\n{}{}", ladders.size(), snakes.size(), lines(ladders), lines(snakes));
  }
  if (writer.name == "hackerrank") {
    return fmt::format("{}\n{}{}\n{}", ladders.size(), lines(ladders), snakes.size(),
                       lines(snakes));
  }
  std::string text;
  writer.append(text, board_, {}, 0);
  if (writer.name != "jsonl") return text;
  const std::string_view key = R"("jumps":[)";
  const std::string pairs = pairs_text(jumps_, "[{},{}]");
  return text.replace(text.find(key) + key.size(), pairs.size(), pairs);
}

std::string Spelling::as_arguments(const Signature& signature) const {
  std::vector<std::string> arguments;
  for (const auto& [shape, holds] : signature.parameters) {
    const std::vector<Jump> jumps = holds == Holds::ladders || holds == Holds::snakes
                                        ? of_kind(jumps_, holds == Holds::ladders)
                                        : jumps_;
    if (holds == Holds::squares) {
      arguments.emplace_back(shape == Nesting::rows ? std::string(trimmed(matrix()))
                                                    : std::to_string(board_.width()));
    } else if (shape == Nesting::number) {
      arguments.push_back(std::to_string(jumps.size()));
    } else {
      arguments.push_back('[' + pairs_text(jumps, shape == Nesting::rows ? "[{},{}]" : "{},{}") +
                          ']');
    }
  }
  return join(arguments, " ") + '\n';
}

}  // namespace ladders::comparing
