// The random words of one board. spec/generators.md specifies them, and they never change.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace ladders {

using PhiloxBlock = std::array<std::uint32_t, 4>;

// Philox4x32-10, from Salmon, Moraes, Dror and Shaw, "Parallel Random Numbers: As Easy as 1, 2, 3".
struct Philox {
  static constexpr int rounds = 10;
  static constexpr std::uint32_t multipliers[2] = {0xD2511F53, 0xCD9E8D57};
  static constexpr std::uint32_t key_steps[2] = {0x9E3779B9, 0xBB67AE85};

  static constexpr PhiloxBlock block(PhiloxBlock counter, std::uint64_t key) {
    auto key_low = static_cast<std::uint32_t>(key);
    auto key_high = static_cast<std::uint32_t>(key >> 32);
    for (int round = 0; round < rounds; ++round) {
      const std::uint64_t first = std::uint64_t{multipliers[0]} * counter[0];
      const std::uint64_t second = std::uint64_t{multipliers[1]} * counter[2];
      counter = {static_cast<std::uint32_t>(second >> 32) ^ counter[1] ^ key_low,
                 static_cast<std::uint32_t>(second),
                 static_cast<std::uint32_t>(first >> 32) ^ counter[3] ^ key_high,
                 static_cast<std::uint32_t>(first)};
      key_low += key_steps[0];
      key_high += key_steps[1];
    }
    return counter;
  }
};

// Bounded numbers from Stream::word().
template <class Stream>
class Draws {
 public:
  // Exactly uniform in 0 .. bound - 1, by Lemire's multiply and reject.
  std::uint32_t below(std::uint32_t bound) {
    while (true) {
      const std::uint64_t product = std::uint64_t{static_cast<Stream&>(*this).word()} * bound;
      const auto rest = static_cast<std::uint32_t>(product);
      if (rest >= bound || rest >= -bound % bound) return static_cast<std::uint32_t>(product >> 32);
    }
  }

  // Both ends included.
  std::uint32_t between(std::uint32_t low, std::uint32_t high) {
    return low + below(high - low + 1);
  }
};

class RandomStream : public Draws<RandomStream> {
 public:
  // Each generator has its own `purpose`, so that their boards are independent.
  RandomStream(std::uint64_t seed, std::uint32_t purpose, std::uint64_t index)
      : seed_(seed),
        counter_{0, purpose, static_cast<std::uint32_t>(index),
                 static_cast<std::uint32_t>(index >> 32)} {}

  std::uint32_t word() {
    if (used_ == words_.size()) {
      words_ = Philox::block(counter_, seed_);
      ++counter_[0];
      used_ = 0;
    }
    return words_[used_++];
  }

 private:
  std::uint64_t seed_;
  PhiloxBlock counter_;
  PhiloxBlock words_{};
  std::size_t used_ = words_.size();
};

}  // namespace ladders
