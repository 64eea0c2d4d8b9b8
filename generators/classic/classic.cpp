// Boards like a shop's. Jumps are thrown at the board one by one. If it is too crowded for that,
// a packed layout is stirred instead, so every board takes bounded time.
#include <fmt/core.h>

#include "generators/bulk_stream.hpp"
#include "generators/classic/classic_layout.hpp"
#include "generators/classic/classic_packing.hpp"
#include "generators/generator.hpp"
#include "generators/random_stream.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

constexpr std::uint32_t classic_purpose = 2;

Jump oriented(Square a, Square b, bool is_ladder) {
  return (a < b) == is_ladder ? Jump{a, b} : Jump{b, a};
}

// A jump of an allowed length that changes row. It may hang off the board.
template <class Stream>
[[gnu::always_inline]] inline Jump throw_jump(const ClassicShape& shape, bool is_ladder,
                                              Stream& random) {
  const Square length =
      random.between(shape.min_length, std::min(shape.max_length, shape.squares - 2));
  Square low = 0;
  if (length >= shape.columns) {
    low = random.between(2, shape.squares - length);
  } else {
    const Square row_end = shape.columns * random.between(1, (shape.squares - 1) / shape.columns);
    low = row_end - random.below(length);
  }
  return oriented(low, low + length, is_ladder);
}

template <class Stream>
[[gnu::always_inline]] inline bool throw_jumps(const ClassicShape shape, JumpCounts counts,
                                               Stream& random, ClassicLayout& layout) {
  constexpr int most_throws = 100;
  for (std::size_t k = 0; k < counts.total(); ++k) {
    for (int throws = 1;
         !layout.add_of_allowed_length(throw_jump(shape, k >= counts.snakes, random)); ++throws) {
      if (throws == most_throws) return false;
    }
  }
  return true;
}

// Two jumps trade their kinds or their upper ends. Where lengths are tight, only neighbours can.
void trade(std::uint32_t i, RandomStream& random, ClassicLayout& layout) {
  const auto count = static_cast<std::uint32_t>(layout.jumps().size());
  const std::uint32_t reach = random.below(2) == 0 ? count - 1 : std::min(count - 1, 8U);
  const std::uint32_t j = (i + random.between(1, reach)) % count;
  const Jump a = layout.jumps()[i];
  const Jump b = layout.jumps()[j];
  if (random.below(2) == 0) {
    layout.replace(i, oriented(a.from, a.to, b.is_ladder()), j,
                   oriented(b.from, b.to, a.is_ladder()));
  } else {
    layout.replace(i, oriented(std::min(a.from, a.to), std::max(b.from, b.to), a.is_ladder()), j,
                   oriented(std::min(b.from, b.to), std::max(a.from, a.to), b.is_ladder()));
  }
}

void stir(const ClassicShape& shape, RandomStream& random, ClassicLayout& layout) {
  const auto count = static_cast<std::uint32_t>(layout.jumps().size());
  const std::uint32_t rounds = std::clamp((1U << 22) / count, 1U, 32U);
  for (std::uint32_t round = 0; round < rounds; ++round) {
    for (std::uint32_t i = 0; i < count; ++i) {
      layout.replace(i, throw_jump(shape, layout.jumps()[i].is_ladder(), random));
      if (count > 1) trade(i, random, layout);
    }
  }
}

class Classic : public Generator {
 public:
  explicit Classic(const Recipe& recipe)
      : recipe_(recipe), shape_(recipe), counts_(jump_counts(recipe, /*last_square_free=*/true)) {
    packed_ = pack_classic(shape_, counts_);
    if (packed_.size() < counts_.total()) refuse();
  }

  Facts facts() const override {
    Facts facts = {counts_.parameters(), shape_.squares, counts_.total()};
    facts.parameters["min-length"] = std::to_string(shape_.min_length);
    facts.parameters["max-length"] = std::to_string(shape_.max_length);
    return facts;
  }

  void add_board(std::uint64_t index, BoardBatch& batch) const override {
    RandomStream random(recipe_.seed, classic_purpose, index);
    ClassicLayout layout(shape_);
    if (!throw_jumps(shape_, counts_, random, layout)) {
      layout.clear();
      for (const Jump& jump : packed_) layout.add(jump);
      stir(shape_, random, layout);
    }
    batch.add({shape_.squares, 0, layout.jumps(), &recipe_.rules});
  }

  void add_boards(std::uint64_t first, std::size_t count, BoardBatch& batch) const override {
    BulkStream::Buffer buffer;
    for (std::size_t i = 0; i < count; ++i) {
      BulkStream random(recipe_.seed, classic_purpose, first + i, buffer);
      if (ClassicLayout layout(shape_); throw_jumps(shape_, counts_, random, layout)) {
        batch.add({shape_.squares, 0, layout.jumps(), &recipe_.rules});
        continue;
      }
      add_board(first + i, batch);
    }
  }

 private:
  [[noreturn]] void refuse() const {
    const std::string lengths = fmt::format(
        "a length of {}{} on a board of {}", shape_.min_length,
        shape_.max_length > shape_.min_length ? fmt::format(" to {}", shape_.max_length) : "",
        counted(shape_.squares, "square"));
    if (packed_.empty()) {
      throw ImpossibleRecipe(fmt::format(
          "no {} can have {}: it must change row, and keep off square 1{}; change --min-length and "
          "--max-length",
          counts_.ladders > 0 ? "jump" : "snake", lengths,
          counts_.ladders > 0 ? "" : " and the last square"));
    }
    throw ImpossibleRecipe(fmt::format(
        "{} and {} do not fit: with {}, a change of row and no wall of six snakes, classic finds "
        "room for {}",
        counted(counts_.ladders, "ladder"), counted(counts_.snakes, "snake"), lengths,
        counted(packed_.size(), "jump")));
  }

  Recipe recipe_;
  ClassicShape shape_;
  JumpCounts counts_;
  std::vector<Jump> packed_;
};

}  // namespace

GeneratorKind classic_kind() {
  std::vector<GeneratorParameter> parameters = jump_count_parameters();
  parameters.push_back(
      {"min-length", "A",
       "classic: the shortest jump, in squares or as a share (default half a row)"});
  parameters.push_back({"max-length", "B", "classic: the longest jump, likewise (default 60%)"});
  return {
      .name = "classic",
      .description =
          "like a shop's board: every jump changes row, no two share a square, a ladder may end on "
          "N, and the game always ends",
      .parameters = parameters,
      .purpose = classic_purpose,
      .fingerprint = 0xFCD7FFBD9BB6E696,
      .make = construct<Classic>};
}

}  // namespace ladders
