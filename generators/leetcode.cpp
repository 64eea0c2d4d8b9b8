// Any board that LeetCode 909 allows: each inner square may jump to any other.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "board/exact.hpp"
#include "generators/bulk_stream.hpp"
#include "generators/generator.hpp"
#include "generators/patterns.hpp"

namespace ladders {
namespace {

constexpr std::uint32_t leetcode_purpose = 1;

mpq_class density_of(const Recipe& recipe) {
  const auto given = recipe.parameters.find("density");
  const std::string text = given == recipe.parameters.end() ? "0.2" : given->second;
  const bool is_share = text.ends_with('%');
  std::optional<mpq_class> density = parse_decimal(text.substr(0, text.size() - is_share));
  if (density && is_share) *density /= 100;
  if (!density || *density < 0 || *density > 1) {
    throw InputError(
        fmt::format("--density: '{}' is not a probability; write it like 0.2 or 20%", text));
  }
  return *density;
}

// Bit i says whether words[i] is below the threshold, for 64 words.
std::uint64_t words_below(const std::uint32_t* words, std::uint64_t threshold) {
  if (threshold > UINT32_MAX) return UINT64_MAX;
  std::array<std::uint8_t, 64> flags;
  for (std::size_t i = 0; i < 64; ++i) {
    flags[i] = words[i] < static_cast<std::uint32_t>(threshold) ? 1 : 0;
  }
  std::uint64_t bits = 0;
  const auto eights = std::bit_cast<std::array<std::uint64_t, 8>>(flags);
  // The product gathers the low bit of each byte in its top byte.
  for (std::size_t i = 0; i < 8; ++i) bits |= eights[i] * 0x0102'0408'1020'4080 >> 56 << 8 * i;
  return bits;
}

// As scatter(), which it must match, but it visits only the words that start a jump. Each of those
// is followed by the word that ends the jump. Returns the end of the jumps.
Jump* scatter_in_bulk(BulkStream random, Square squares, std::uint64_t threshold, Jump* jumps) {
  const auto add = [&](Square from, Square other) {
    *jumps++ = {from, other < from ? other : other + 1};
  };
  for (Square first = 2; first < squares;) {  // The square of word 0, less one for each jump.
    const std::uint32_t* const words = random.peek(64);
    std::uint64_t starts = words_below(words, threshold) & UINT64_MAX >> 1;
    std::uint32_t used = 63;
    bool in_doubt = false;
    for (; starts != 0; starts &= ~(3 * (starts & -starts))) {
      const std::uint32_t i = std::countr_zero(starts);
      if (first + i >= squares) return jumps;
      const std::uint64_t product = std::uint64_t{words[i + 1]} * (squares - 1);
      if (static_cast<std::uint32_t>(product) < squares) [[unlikely]] {
        in_doubt = true;  // below() may reject this word.
        used = i + 1;
        break;
      }
      add(first-- + i, 1 + static_cast<Square>(product >> 32));
      used = std::max(used, i + 2);
    }
    random.skip(used);
    first += used;
    if (in_doubt) add(first - 1, random.between(1, squares - 1));
  }
  return jumps;
}

class Leetcode : public Generator {
 public:
  explicit Leetcode(const Recipe& recipe)
      : recipe_(recipe),
        density_(density_of(recipe)),
        threshold_(mpz_class(density_ << 32).get_ui()) {}

  Facts facts() const override {
    return {{{"density", decimal_text(density_)}},
            recipe_.squares,
            static_cast<std::size_t>(threshold_ * recipe_.squares >> 32)};
  }

  void add_board(std::uint64_t index, BoardBatch& batch) const override {
    RandomStream random(recipe_.seed, leetcode_purpose, index);
    Sketch sketch(recipe_.squares, random);
    scatter(sketch, threshold_);
    batch.add({recipe_.squares, 0, sketch.jumps, &recipe_.rules});
  }

  void add_boards(std::uint64_t first, std::size_t count, BoardBatch& batch) const override {
    thread_local std::vector<Jump> storage;
    BulkStream::Buffer buffer;
    if (storage.size() < recipe_.squares) storage.resize(recipe_.squares);
    Jump* const jumps = storage.data();
    for (std::size_t i = 0; i < count; ++i) {
      const Jump* const end = scatter_in_bulk({recipe_.seed, leetcode_purpose, first + i, buffer},
                                              recipe_.squares, threshold_, jumps);
      batch.add({recipe_.squares, 0, {jumps, end}, &recipe_.rules});
    }
  }

 private:
  Recipe recipe_;
  mpq_class density_;
  std::uint64_t threshold_;
};

}  // namespace

GeneratorKind leetcode_kind() {
  return {.name = "leetcode",
          .description =
              "each square of 2..N-1 may jump to any other square; chains, loops, shared ends and "
              "ladders to N occur, as LeetCode 909 allows",
          .parameters = {{"density", "P",
                          "leetcode: the chance that a square holds a jump (default 0.2)"}},
          .can_make_loops = true,
          .purpose = leetcode_purpose,
          .fingerprint = 0xE7C8DB34EDC4E5EA,
          .make = construct<Leetcode>};
}

}  // namespace ladders
