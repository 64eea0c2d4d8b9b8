#include "reports/plots/plots.hpp"

#include <gmock/gmock.h>

#include <random>

#include "reports/page.hpp"
#include "support/escaping.hpp"
#include "support/text.hpp"
#include "tests/helpers/workspace.hpp"

namespace ladders::reports {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::vector<std::string> labels_of(const Axis& axis) {
  std::vector<std::string> labels;
  labels.reserve(axis.ticks.size());
  for (const Tick& tick : axis.ticks) labels.push_back(tick.label);
  return labels;
}

PlotBin bin(const char* low, const char* high, double count) {
  return {parse_number(low), parse_number(high), count};
}

TEST(Number, IsRoundedForTheEyeAtAnySize) {
  const std::pair<std::string, std::string> cases[] = {
      {"0", "0"},
      {"6.02149", "6.021"},
      {"9.99996", "10"},
      {"-0.25", "-0.25"},
      {"0.999996", "0.999996"},
      {"1234567.8", "1,234,568"},
      {"0.00001234", "1.234×10⁻⁵"},
      {"9.99999e20", "10²¹"},
      {"1.5e+2970", "1.5×10²⁹⁷⁰"},
      {"2.5e-400", "2.5×10⁻⁴⁰⁰"},
      {"31415" + std::string(400, '9'), "3.142×10⁴⁰⁴"},
      {"", "–"},
      {"inf", "–"},
      {"12abc", "–"}};
  for (const auto& [text, expected] : cases)
    EXPECT_EQ(rounded(parse_number(text)), expected) << text;
}

TEST(Number, IsOrderedPastADoublesRangeAndDigits) {
  const std::string digits(30, '7');
  EXPECT_TRUE(parse_number("9e400") < parse_number("1e401"));
  EXPECT_TRUE(parse_number("1e308") < parse_number("1e309"));
  EXPECT_TRUE(parse_number(digits + "1") < parse_number(digits + "2"));
  EXPECT_FALSE(parse_number("5") < parse_number("5"));
}

TEST(Number, AShareIsAllOrNothingOnlyIfItIs) {
  EXPECT_EQ(percent(1, 1e9), "0.0000001%");
  EXPECT_EQ(percent(999'999, 1e6), "over 99.9%");
  EXPECT_EQ(percent(4, 4), "100%");
}

TEST(Axis, TicksAreRoundNumbers) {
  EXPECT_THAT(labels_of(linear_axis("", 0, 23)), ElementsAre("0", "5", "10", "15", "20"));
  EXPECT_THAT(labels_of(linear_axis("", 0.5, 3.5, 1)), ElementsAre("1", "2", "3"));
  EXPECT_THAT(labels_of(linear_axis("", 0.9985, 1.0025)),
              ElementsAre("0.999", "1", "1.001", "1.002"));
  EXPECT_THAT(labels_of(logarithmic_axis("", 0, 1.4)), ElementsAre("1", "2", "5", "10", "20"));
  EXPECT_THAT(labels_of(logarithmic_axis("", 9, 2900)),
              ElementsAre("10⁵⁰⁰", "10¹⁰⁰⁰", "10¹⁵⁰⁰", "10²⁰⁰⁰", "10²⁵⁰⁰"));
}

TEST(Axis, AnyRangeGetsAFewDistinctTicksWithinIt) {
  std::mt19937 random(1);
  const auto power = [&](int least, int most) {
    return std::pow(10.0, least + (most - least) * (random() / 4294967296.0));
  };
  for (int trial = 0; trial < 2000; ++trial) {
    const double low = power(-12, 30);
    const Axis axis = axis_for("", {to_number(low), to_number(low * (1 + power(-14, 6)))});
    std::vector<std::string> labels = labels_of(axis);
    SCOPED_TRACE(testing::PrintToString(labels));
    ASSERT_GE(labels.size(), 2U);
    ASSERT_LE(labels.size(), 9U);
    ASSERT_EQ(std::adjacent_find(labels.begin(), labels.end()), labels.end());
    for (const Tick& tick : axis.ticks) ASSERT_NEAR(axis.share(tick.at), 0.5, 0.501);
  }
}

TEST(HistogramPlot, ALongTailGetsOctavesAndTellsOfItsZeros) {
  const HistogramPlot plot = histogram_plot(
      "m", "paths", true,
      {{"", {bin("0", "1", 2), bin("4", "5", 10), bin("7", "8", 7), bin("4096", "4104", 1)}}});
  EXPECT_EQ(plot.left_out, "Off the scale: 2 boards below. ");
  EXPECT_THAT(plot.svg, HasSubstr("paths, log scale"));
  EXPECT_THAT(plot.svg, HasSubstr("m: 4 to 7\n17 boards (85%)"));
  EXPECT_THAT(plot.svg, HasSubstr("m: 4,096 to 8,191\n1 board (5%)"));
}

TEST(HistogramPlot, FarOutliersAreCountedOffTheScale) {
  const HistogramPlot plot = histogram_plot("m", "", true,
                                            {{"",
                                              {bin("1", "2", 1), bin("500", "501", 600),
                                               bin("501", "502", 397), bin("999", "1000", 2)}}});
  EXPECT_EQ(plot.left_out, "Off the scale: 1 board below, 2 boards above. ");
  EXPECT_THAT(plot.svg, HasSubstr("m: 500\n600 boards (60%)"));
}

TEST(HistogramPlot, NoBarOrTickPassesTheCeiling) {
  const std::string svg =
      histogram_plot("m", "", false, {{"", {bin("0", "2.2e-308", 5), bin("1", "1.001953125", 95)}}},
                     1)
          .svg;
  EXPECT_THAT(svg, HasSubstr(" to 1\n95 boards"));
  EXPECT_THAT(svg, Not(testing::ContainsRegex(">1\\.")));
}

TEST(HistogramPlot, DegenerateBinsStillHaveAPlace) {
  for (const PlotBin& only : {bin("0", "2.22507385851e-308", 5), bin("1", "1.001953125", 5),
                              bin("1e+5000", "1.001e+5000", 5), bin("1e-400", "1.001e-400", 5)}) {
    const std::string svg = histogram_plot("m", "", false, {{"", {only}}}).svg;
    EXPECT_THAT(svg, HasSubstr("5 boards (100%)"));
    EXPECT_THAT(svg, Not(testing::ContainsRegex("nan|inf")));
  }
}

TEST(Page, LosesDetailUntilItFits) {
  const Page page = page_that_fits([](double detail) {
    Page built("", "", "");
    built.table({{"a"}, {allowance(200'000, detail), {"some text"}}});
    return built;
  });
  EXPECT_LT(page.html().size(), 2'000'000U);
  EXPECT_GT(page.html().size(), 900'000U);
}

TEST(Page, RemovesItsOwnOldPlotsAndNoOthers) {
  const test::Workspace workspace;
  const auto save_with = [&](const std::string& name) {
    Page page("", "", "");
    page.figures({{name, histogram_plot("m", "", true, {{"", {bin("1", "2", 1)}}}).svg}});
    page.save(workspace.path());
  };
  save_with("../old");
  workspace.write("plots/mine.svg", "<svg/>");
  EXPECT_EQ(workspace.output_of("LC_ALL=C ls plots"), "mine.svg\nold.svg\n");
  save_with("new");
  EXPECT_EQ(workspace.output_of("ls plots"), "mine.svg\nnew.svg\n");
}

}  // namespace
}  // namespace ladders::reports
