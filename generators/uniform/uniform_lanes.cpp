// While a square fits in a byte, a vector holds one step of the shuffle for as many boards as it
// has bytes: rows[i] is step i, and byte b of it is board b. No memory is indexed. What step i
// picks is found by undoing the earlier swaps, with a compare and a blend for each.
//
// A larger board is shuffled by the scalar code, and only its draws come from vectors.
// uniform_plan.cpp is the scalar twin of both.
#include "generators/uniform/uniform_lanes.hpp"

#include <cstring>

#include "generators/uniform/uniform_shuffle.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "generators/uniform/uniform_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "generators/philox_lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ladders::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

void make_boards(const UniformPlan& plan, std::uint64_t first, std::size_t count, Jump* jumps) {
  for (std::size_t i = 0; i < count; ++i) {
    make_uniform_board(plan, first + i, jumps + i * plan.draws / 2);
  }
}

#else

class ByteShuffle {
 public:
  static constexpr hn::ScalableTag<std::uint8_t> bytes{};
  static constexpr std::size_t boards = hn::MaxLanes(bytes);
  static constexpr std::uint32_t most_places = 256;

  explicit ByteShuffle(const UniformPlan& plan) : philox_(plan.seed), plan_(plan) {
    for (std::uint32_t step = 0; step < plan.draws; step += plan.draws_per_word) {
      std::uint32_t outcomes = 1;
      for (std::uint32_t i = step; i < std::min(step + plan.draws_per_word, plan.draws); ++i) {
        outcomes *= plan.pool - i;
      }
      reject_below_[words_++] = -outcomes % outcomes;
    }
    // Steps are taken in eights and tiles, which run past the last.
    for (std::size_t step = plan.draws; step % tile != 0; ++step) {
      partners_[step] = rows_[step] = hn::Zero(bytes);
    }
  }

  // `count` is at most `boards`.
  void make(std::uint64_t first, std::size_t count, Jump* jumps) {
    draw(first);
    trace_swaps();
    write(count, jumps);
    // A rejected word shifts all that follow it. That is rare, so the scalar code redoes the board.
    if (hn::AllTrue(bytes, hn::Eq(rejected_, hn::Zero(bytes)))) return;
    HWY_ALIGN std::uint8_t rejected[boards];
    hn::Store(rejected_, bytes, rejected);
    for (std::size_t i = 0; i < count; ++i) {
      if (rejected[i] != 0) make_uniform_board(plan_, first + i, jumps + i * plan_.draws / 2);
    }
  }

 private:
  using Bytes = hn::Vec<decltype(bytes)>;
  static constexpr std::size_t tile = 16;

  // Vector j of eight holds the words of the boards 8·lane + j, whose draws go to byte j of the
  // lane.
  void draw(std::uint64_t first) {
    const UniformPlan plan = plan_;
    rejected_ = hn::Zero(bytes);
    for (std::size_t block = 0; 4 * block < words_; ++block) {
      Words words[4][8];
      constexpr std::size_t sets = 4;
      for (std::size_t j = 0; j < 8; j += sets) {
        Words x[sets][4];
        for (std::size_t k = 0; k < sets; ++k) {
          const Words index =
              hn::Add(hn::ShiftLeft<3>(hn::Iota(d64, 0)), hn::Set(d64, first + j + k));
          x[k][0] = hn::Set(d64, block);
          x[k][1] = hn::Set(d64, UniformPlan::purpose);
          x[k][2] = index;
          x[k][3] = hn::ShiftRight<32>(index);
        }
        philox_.make_blocks(x);
        for (std::size_t w = 0; w < 4; ++w) {
          for (std::size_t k = 0; k < sets; ++k) words[w][j + k] = x[k][w];
        }
      }
      for (std::size_t word = 4 * block; word < std::min(4 * block + 4, words_); ++word) {
        draw_from(plan, word, words[word % 4]);
      }
    }
  }

  HWY_INLINE void draw_from(const UniformPlan& plan, std::size_t word, const Words (&words)[8]) {
    Words rests[8];
    for (std::size_t j = 0; j < 8; ++j) rests[j] = words[j];
    const std::uint32_t first_step = word * plan.draws_per_word;
    const std::uint32_t end = std::min(first_step + plan.draws_per_word, plan.draws);
    for (std::uint32_t step = first_step; step < end; ++step) {
      auto draws = hn::Zero(d32);
      for (std::size_t j = 4; j-- > 0;) {
        rests[j] = multiply(rests[j], plan.pool - step);
        rests[j + 4] = multiply(rests[j + 4], plan.pool - step);
        draws = hn::Or(hn::ShiftLeft<8>(draws), halves(hn::ShiftRight<32>(rests[j]), rests[j + 4]));
      }
      partners_[step] = hn::Add(hn::BitCast(bytes, draws), hn::Set(bytes, step));
    }
    for (std::size_t j = 0; j < 4; ++j) {
      const auto rejects = hn::Lt(halves(rests[j], hn::ShiftLeft<32>(rests[j + 4])),
                                  hn::Set(d32, reject_below_[word]));
      rejected_ = hn::Or(
          rejected_, hn::BitCast(bytes, hn::IfThenElseZero(rejects, hn::Set(d32, 1U << 8 * j))));
    }
  }

  void trace_swaps() {
    constexpr std::uint32_t together = 8;  // Chains of blends in flight.
    const UniformPlan plan = plan_;
    for (std::uint32_t first = 0; first < plan.draws; first += together) {
      Bytes places[together];
      for (std::uint32_t k = 0; k < together; ++k) places[k] = partners_[first + k];
      for (std::uint32_t k = together; k-- > 0;) {
        const Bytes step = hn::Set(bytes, first + k);
        for (std::uint32_t later = k + 1; later < together; ++later) {
          places[later] = undone(places[later], partners_[first + k], step);
        }
      }
      Bytes step = hn::Set(bytes, first);
      for (std::uint32_t earlier = first; earlier-- > 0;) {
        step = hn::Sub(step, hn::Set(bytes, 1));
        for (Bytes& place : places) place = undone(place, partners_[earlier], step);
      }
      for (std::uint32_t k = 0; k < together; k += 2) {
        const std::uint32_t is_snake = first + k >= 2 * plan.ladders ? 1 : 0;
        rows_[first + k + is_snake] = hn::Min(places[k], places[k + 1]);
        rows_[first + k + 1 - is_snake] = hn::Max(places[k], places[k + 1]);
      }
    }
  }

  // Where what is at `place` was before this step's swap. It is past the step's own place.
  static HWY_INLINE Bytes undone(Bytes place, Bytes partner, Bytes step) {
    return hn::IfThenElse(hn::Eq(place, partner), step, place);
  }

  // Afterwards block b of row r holds the 16 steps of board 16·b + r.
  static HWY_INLINE void transpose_tile(Bytes* rows) {
    for (int stage = 0; stage < 4; ++stage) {
      Bytes mixed[tile];
      for (std::size_t i = 0; i < tile / 2; ++i) {
        mixed[2 * i] = hn::InterleaveLower(bytes, rows[i], rows[i + tile / 2]);
        mixed[2 * i + 1] = hn::InterleaveUpper(bytes, rows[i], rows[i + tile / 2]);
      }
      for (std::size_t i = 0; i < tile; ++i) rows[i] = mixed[i];
    }
  }

  void write(std::size_t count, Jump* jumps) {
    constexpr std::size_t lanes = hn::MaxLanes(d32);
    const hn::Rebind<std::uint8_t, decltype(d32)> narrow;
    const std::size_t draws = plan_.draws;
    for (std::size_t first = 0; first < draws; first += tile) transpose_tile(rows_ + first);
    const auto* const places = reinterpret_cast<const std::uint8_t*>(rows_);
    const auto write_board = [&](std::size_t board, std::uint32_t* out) HWY_ATTR {
      const std::uint8_t* column = places + board % tile * boards + board / tile * tile;
      for (const std::uint32_t* end = out + draws; out < end;
           out += tile, column += tile * boards) {
        for (std::size_t step = 0; step < tile; step += lanes) {
          const auto some = hn::PromoteTo(d32, hn::LoadU(narrow, column + step));
          hn::StoreU(hn::Add(some, hn::Set(d32, UniformPlan::lowest_end)), d32, out + step);
        }
      }
    };
    // A board's last tile spills into the next board, or near the end into a spare.
    auto* const ends = reinterpret_cast<std::uint32_t*>(jumps);
    std::size_t board = 0;
    for (; (board + 1) * draws + tile <= count * draws; ++board) {
      write_board(board, ends + board * draws);
    }
    for (std::uint32_t spare[most_places]; board < count; ++board) {
      write_board(board, spare);
      std::memcpy(ends + board * draws, spare, draws * sizeof *ends);
    }
  }

  Bytes partners_[most_places];
  Bytes rows_[most_places];
  Bytes rejected_;
  PhiloxLanes philox_;
  UniformPlan plan_;
  std::uint32_t reject_below_[most_places];
  std::size_t words_ = 0;
};

// A vector of draws from `words`, unless one of those words might have to be rejected.
template <std::uint32_t DrawsPerWord>
HWY_INLINE bool draw_vector(std::uint32_t pool, std::uint32_t step, const std::uint32_t* words,
                            std::uint32_t* partners) {
  const auto steps = hn::Add(hn::Iota(d32, 0), hn::Set(d32, step));
  const auto bounds = hn::Sub(hn::Set(d32, pool), steps);
  const auto odd = [](auto pairs) HWY_ATTR {
    return hn::BitCast(d32, hn::ShiftRight<32>(hn::BitCast(d64, pairs)));
  };
  Words first;
  Words second;
  auto rests = hn::Zero(d32);
  if constexpr (DrawsPerWord == 1) {
    first = hn::MulEven(hn::LoadU(d32, words), bounds);
    second = hn::MulEven(odd(hn::LoadU(d32, words)), odd(bounds));
    rests = halves(first, hn::ShiftLeft<32>(second));
  } else {
    const Words spread = hn::PromoteTo(d64, hn::LoadU(hn::Half<decltype(d32)>(), words));
    first = hn::MulEven(hn::BitCast(d32, spread), bounds);
    second = hn::MulEven(hn::BitCast(d32, first), odd(bounds));
    rests = halves(second, hn::ShiftLeft<32>(second));
  }
  hn::StoreU(hn::Add(halves(hn::ShiftRight<32>(first), second), steps), d32, partners + step);
  return hn::AllFalse(d32, hn::Lt(rests, hn::Set(d32, DrawsPerWord == 1 ? pool : pool * pool)));
}

// As UniformPlan::jump().
HWY_INLINE void write_jumps(const UniformPlan& plan, const std::uint32_t* places, Jump* jumps) {
  const auto write_until = [&](std::size_t& step, std::size_t end, bool are_ladders) HWY_ATTR {
    for (; step + hn::Lanes(d32) <= end; step += hn::Lanes(d32)) {
      const auto ends =
          hn::Add(hn::LoadU(d32, places + step), hn::Set(d32, UniformPlan::lowest_end));
      const auto low = hn::Min(ends, hn::Shuffle2301(ends));
      const auto high = hn::Max(ends, hn::Shuffle2301(ends));
      hn::StoreU(are_ladders ? hn::OddEven(high, low) : hn::OddEven(low, high), d32,
                 reinterpret_cast<std::uint32_t*>(jumps) + step);
    }
    for (; step < end; step += 2)
      jumps[step / 2] = plan.jump(step / 2, places[step], places[step + 1]);
  };
  std::size_t step = 0;
  write_until(step, std::size_t{2} * plan.ladders, true);
  write_until(step, plan.draws, false);
}

template <std::uint32_t DrawsPerWord>
void make_large_boards(const UniformPlan plan, std::uint64_t first, std::size_t count,
                       Jump* jumps) {
  constexpr std::uint32_t lanes = hn::MaxLanes(d32);
  const PhiloxLanes philox(plan.seed);
  thread_local std::vector<std::uint32_t> words_storage;
  thread_local std::vector<std::uint32_t> partners_storage;
  std::vector<std::uint32_t>& words = words_storage;
  partners_storage.resize(plan.draws + lanes);
  std::uint32_t* const partners = partners_storage.data();
  for (std::size_t i = 0; i < count; ++i) {
    std::size_t made = 0;
    std::size_t used = 0;
    for (std::uint32_t step = 0; step < plan.draws;) {
      if (used + lanes / DrawsPerWord > made) {
        const std::size_t wanted = std::min<std::size_t>(plan.draws - step, 2048) + lanes;
        extend_stream(philox, UniformPlan::purpose, first + i, made, used + wanted / DrawsPerWord,
                      words);
      }
      if (draw_vector<DrawsPerWord>(plan.pool, step, &words[used], partners)) {
        step += lanes;
        used += lanes / DrawsPerWord;
      } else {
        step = draw_partners(plan, step, words[used++], partners);
      }
    }
    shuffle_places(plan, partners);
    write_jumps(plan, partners, jumps + i * plan.draws / 2);
  }
}

void make_boards(const UniformPlan& plan, std::uint64_t first, std::size_t count, Jump* jumps) {
  const std::size_t jumps_each = plan.draws / 2;
  if (plan.pool > ByteShuffle::most_places) {
    // From so many places, a word gives two draws at most.
    (plan.draws_per_word == 1 ? make_large_boards<1> : make_large_boards<2>)(plan, first, count,
                                                                             jumps);
    return;
  }
  ByteShuffle shuffle(plan);
  for (std::size_t done = 0; done < count; done += ByteShuffle::boards) {
    shuffle.make(first + done, std::min(ByteShuffle::boards, count - done),
                 jumps + done * jumps_each);
  }
}

#endif

}  // namespace ladders::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladders {

HWY_EXPORT(make_boards);

void make_uniform_boards(const UniformPlan& plan, std::uint64_t first, std::size_t count,
                         Jump* jumps) {
  if (plan.draws > 0) HWY_DYNAMIC_DISPATCH(make_boards)(plan, first, count, jumps);
}

}  // namespace ladders
#endif
