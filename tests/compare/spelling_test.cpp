#include "compare/runners/spelling.hpp"

#include <gtest/gtest.h>

#include <set>
#include <string>

#include "formats/writing/writer.hpp"

namespace ladders::comparing {
namespace {

std::set<std::string> spellings_of(const Board& board, const BoardWriter& writer) {
  std::set<std::string> texts;
  for (std::uint64_t seed = 0; seed < 400; ++seed)
    texts.insert(Spelling(board, seed).in_format(writer));
  return texts;
}

TEST(Spellings, AreEveryLegalOneAndNoOther) {
  using Texts = std::set<std::string>;
  EXPECT_EQ(spellings_of(Board(4, {}), matrix_writer),
            Texts({"[[-1,-1],[-1,-1]]\n", "[[-1,3],[-1,-1]]\n", "[[-1,-1],[-1,2]]\n",
                   "[[-1,3],[-1,2]]\n"}));
  const Board board(100, {{2, 50}, {10, 60}, {70, 3}});
  EXPECT_EQ(spellings_of(board, baekjoon_writer),
            Texts({"2 1\n2 50\n10 60\n70 3\n", "2 1\n10 60\n2 50\n70 3\n"}));
  EXPECT_EQ(spellings_of(board, jsonl_writer).size(), 6);
}

TEST(Spellings, AreWhatGenerateWritesWithoutASeed) {
  for (const BoardWriter* writer :
       {&baekjoon_writer, &hackerrank_writer, &gfg_writer, &jsonl_writer}) {
    const Board board(writer == &gfg_writer ? 30 : 100, {{2, 20}, {10, 25}, {17, 3}});
    std::string written;
    writer->append(written, board, {}, 0);
    EXPECT_EQ(Spelling(board, std::nullopt).in_format(*writer), written);
  }
}

}  // namespace
}  // namespace ladders::comparing
