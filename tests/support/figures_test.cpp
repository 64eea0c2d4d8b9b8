#include "support/figures.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace ladders::test {
namespace {

TEST(Figures, AreRoundedInEitherNotation) {
  EXPECT_EQ(rounded_text(1234567.0, 3), "1.23e+06");
  EXPECT_EQ(rounded_text(1234567.0, 3, Notation::typeset), "1,234,567");
  EXPECT_EQ(rounded_text(-0.031249, 3, Notation::typeset), "-0.0312");
  EXPECT_EQ(rounded_text(9.9996e8, 3, Notation::typeset), "10⁹");
  EXPECT_EQ(power_text(400 + std::log10(2.5), 4), "2.5e+400");
  EXPECT_EQ(power_text(-400, 4, Notation::typeset), "10⁻⁴⁰⁰");
}

TEST(Figures, ChangeUnitWhereRoundingWouldGiveAThousand) {
  EXPECT_EQ(rounded_count_text(999'400), "999k");
  EXPECT_EQ(rounded_count_text(999'600), "1M");
  EXPECT_EQ(bytes_text(4.2e9), "4.2 GB");
  EXPECT_EQ(memory_text(512 << 20), "512 MiB");
  EXPECT_EQ(duration_text(31.24e-9), "31.2 ns");
  EXPECT_EQ(duration_text(0.9996), "1 s");
  EXPECT_EQ(duration_text(59.7), "1 min 00 s");
  EXPECT_EQ(duration_text(8 * 3600 + 300), "8 h 05 min");
}

TEST(Figures, SpellOutSmallShares) {
  EXPECT_EQ(percent_text(1e-7), "0.00001%");
  EXPECT_EQ(percent_text(1.234e-9, 3, Notation::typeset), "0.000000123%");
}

TEST(Figures, StepByOnesTwosAndFives) {
  EXPECT_EQ(round_step(2), 2);
  EXPECT_EQ(round_step(21), 50);
  EXPECT_EQ(round_step(501), 1000);
}

}  // namespace
}  // namespace ladders::test
