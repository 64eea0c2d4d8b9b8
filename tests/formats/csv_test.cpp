#include "formats/syntax/csv.hpp"

#include <gmock/gmock.h>

#include <random>

#include "ladders/error.hpp"

namespace ladders::test {
namespace {

using Table = std::vector<std::vector<std::string>>;

Table table_of(const std::string& text) {
  TextInput input("in", text);
  Table table;
  for (CsvRecords records(input); records.next();) table.push_back(records.fields());
  return table;
}

TEST(Csv, AnyQuotedTextComesBack) {
  std::mt19937 random(1);
  constexpr std::string_view bytes = "a7 ,;\t|\"#\n";
  for (int trial = 0; trial < 2000; ++trial) {
    const char separator = ",;\t"[trial % 3];
    Table table;
    std::string text = std::string("sep=") + separator + "\n";
    for (int row = 0; row < 3; ++row) {
      for (std::string& field : table.emplace_back(3)) {
        text += '"';
        for (unsigned length = random() % 6; length > 0; --length) {
          field += bytes[random() % bytes.size()];
          text.append(field.back() == '"' ? 2 : 1, field.back());
        }
        (text += '"') += separator;
      }
      text.replace(text.size() - 1, 1, trial % 2 == 0 ? "\n" : "\r\n");
    }
    ASSERT_EQ(table_of(text), table) << text;
  }
}

TEST(Csv, TheSeparatorIsSettledByTheWholeFile) {
  EXPECT_EQ(csv_separator("4,14,a; b; c; d\n17,7,e; f\n"), ',');
  EXPECT_EQ(csv_separator("Boards, mine\na;b\n4,0;14,5\n"), ';');
  EXPECT_EQ(csv_separator("4,\t14;\n17,\t7;\n"), ',');
  EXPECT_EQ(csv_separator("a\tb\tc\n4\t14\tx, y\n"), '\t');
  EXPECT_EQ(csv_separator("4 14\n"), no_separator);
}

TEST(Csv, AQuoteCountsOnlyAtTheStartOfAField) {
  EXPECT_EQ(table_of("1,5\" tall\n,\n2, 6\" wide \n"),
            (Table{{"1", "5\" tall"}, {"2", "6\" wide"}}));
  EXPECT_THROW(table_of("1,\"big\n2,x\n"), InputError);
  EXPECT_THROW(table_of("1,\"big\n2,x\n3,\"small\n"), InputError);
}

}  // namespace
}  // namespace ladders::test
