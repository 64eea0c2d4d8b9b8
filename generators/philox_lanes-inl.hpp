// Philox4x32-10 on a vector of counters. Highway includes this once for each target.
#if defined(LADDERS_PHILOX_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LADDERS_PHILOX_LANES_INL
#undef LADDERS_PHILOX_LANES_INL
#else
#define LADDERS_PHILOX_LANES_INL
#endif

#include <hwy/highway.h>

#include "generators/random_stream.hpp"

#if HWY_TARGET != HWY_SCALAR
HWY_BEFORE_NAMESPACE();
namespace ladders::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
inline constexpr hn::ScalableTag<std::uint64_t> d64;
inline constexpr hn::ScalableTag<std::uint32_t> d32;
inline constexpr std::size_t word_lanes = hn::MaxLanes(d64);

// A 32-bit word in the low half of each 64-bit lane. The high half holds anything.
using Words = hn::Vec<decltype(d64)>;

HWY_INLINE Words multiply(Words words, std::uint32_t factor) {
  return hn::MulEven(hn::BitCast(d32, words), hn::Set(d32, factor));
}

// Turns counters into their blocks, in place. Several sets at once hide the multiplier's latency.
template <std::size_t Sets>
HWY_INLINE void philox_blocks(Words (&sets)[Sets][4], std::uint64_t key) {
  auto key_low = hn::Set(d32, static_cast<std::uint32_t>(key));
  auto key_high = hn::Set(d32, static_cast<std::uint32_t>(key >> 32));
  for (int round = 0; round < Philox::rounds; ++round) {
    for (auto& x : sets) {
      const Words first = multiply(x[0], Philox::multipliers[0]);
      const Words second = multiply(x[2], Philox::multipliers[1]);
      x[0] = hn::Xor(hn::ShiftRight<32>(second), hn::Xor(x[1], hn::BitCast(d64, key_low)));
      x[1] = second;
      x[2] = hn::Xor(hn::ShiftRight<32>(first), hn::Xor(x[3], hn::BitCast(d64, key_high)));
      x[3] = first;
    }
    key_low = hn::Add(key_low, hn::Set(d32, Philox::key_steps[0]));
    key_high = hn::Add(key_high, hn::Set(d32, Philox::key_steps[1]));
  }
}

// RandomStream's words, made a few vectors of blocks at a time.
class VectorStream {
 public:
  VectorStream(std::uint64_t seed, std::uint32_t purpose, std::uint64_t index)
      : seed_(seed), index_(index), purpose_(purpose) {}

  std::uint32_t word() {
    if (used_ == size) {
      refill();
      used_ = 0;
    }
    return words_[used_++];
  }

 private:
  static constexpr std::size_t sets = 2;
  static constexpr std::size_t size = sets * word_lanes * 4;

  HWY_NOINLINE void refill() {
    Words x[sets][4];
    for (auto& counters : x) {
      counters[0] = hn::Iota(d64, next_block_);
      counters[1] = hn::Set(d64, purpose_);
      counters[2] = hn::Set(d64, index_);
      counters[3] = hn::Set(d64, index_ >> 32);
      next_block_ += word_lanes;
    }
    philox_blocks(x, seed_);
    HWY_ALIGN std::uint64_t pairs[size / 2];
    for (std::size_t set = 0; set < sets; ++set) {
      hn::StoreInterleaved2(paired(x[set][0], x[set][1]), paired(x[set][2], x[set][3]), d64,
                            pairs + set * word_lanes * 2);
    }
    hwy::CopyBytes<sizeof pairs>(pairs, words_);
  }

  static HWY_INLINE Words paired(Words low, Words high) {
    return hn::BitCast(
        d64, hn::OddEven(hn::BitCast(d32, hn::ShiftLeft<32>(high)), hn::BitCast(d32, low)));
  }

  HWY_ALIGN std::uint32_t words_[size];
  std::uint64_t seed_;
  std::uint64_t index_;
  std::uint64_t purpose_;
  std::uint64_t next_block_ = 0;
  std::size_t used_ = size;
};

}  // namespace ladders::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
