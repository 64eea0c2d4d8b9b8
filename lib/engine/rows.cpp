// A row must cost far less than solving its board, so digits come three at a time from a table.
#include "engine/rows.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "engine/game_rolls.hpp"
#include "support/numbers.hpp"

namespace ladders {
namespace {

// Any figure that is not set aside, its comma, and the few characters that a copy may spill.
constexpr std::size_t field_room = 48;

// The digits of a number below 1000, and in the last place how many they are.
using Digits = std::array<char, 4>;

template <bool Padded>
constexpr auto digits_of = [] {
  std::array<Digits, 1000> table{};
  for (int number = 0; number < 1000; ++number) {
    const int length = Padded || number >= 100 ? 3 : number >= 10 ? 2 : 1;
    for (int i = length, rest = number; i-- > 0; rest /= 10) {
      table[number][i] = static_cast<char>('0' + rest % 10);
    }
    table[number][3] = static_cast<char>(length);
  }
  return table;
}();

[[gnu::always_inline]] inline char* write_padded(char* out, std::uint32_t below_thousand) {
  std::memcpy(out, &digits_of<true>[below_thousand], sizeof(Digits));
  return out + 3;
}

[[gnu::always_inline]] inline char* write_six(char* out, std::uint32_t below_million) {
  return write_padded(write_padded(out, below_million / 1000), below_million % 1000);
}

[[gnu::always_inline]] inline char* write_small(char* out, std::uint32_t below_thousand) {
  const Digits digits = digits_of<false>[below_thousand];
  std::memcpy(out, &digits, sizeof digits);
  return out + digits[3];
}

char* write_large(char* out, std::uint64_t number);

[[gnu::always_inline]] inline char* write_whole(char* out, std::uint64_t number) {
  return number < 1000 ? write_small(out, number) : write_large(out, number);
}

char* write_large(char* out, std::uint64_t number) {
  if (number < 1'000'000) return write_padded(write_small(out, number / 1000), number % 1000);
  return write_six(write_whole(out, number / 1'000'000), number % 1'000'000);
}

char* write_wide(char* out, WideCount number) {
  constexpr std::uint64_t million = 1'000'000;
  if (number >> 64 == 0) return write_whole(out, static_cast<std::uint64_t>(number));
  const WideCount high = number / (million * million * million);
  const auto low = static_cast<std::uint64_t>(number - high * (million * million * million));
  out = write_six(write_wide(out, high), low / (million * million));
  return write_six(write_six(out, low / million % million), low % million);
}

// As write_real(), which is left the values that are unusual or too near a tie to round in doubles.
[[gnu::always_inline]] inline char* write_usual_real(char* out, double value) {
  if (!(value >= 1 && value < 1000)) return write_real(out, value);
  static constexpr double scales[] = {0, 1e11, 1e10, 1e9};  // By the digits before the point.
  static constexpr std::int64_t to_twelve_places[] = {0, 10, 100, 1000};
  const auto whole = static_cast<std::int32_t>(value);
  char* const point = write_small(out, whole);
  const std::ptrdiff_t length = point - out;
  const double scaled = (value - whole) * scales[length] + 0.5;  // Within 10^-4.
  const auto rounded = static_cast<std::int64_t>(scaled);
  const std::uint64_t places = rounded * to_twelve_places[length];
  if (std::abs(scaled - static_cast<double>(rounded) - 0.5) > 0.499 || places == 0 ||
      places >= 1'000'000'000'000) {
    return write_real(out, value);
  }
  *point = '.';
  write_six(write_six(point + 1, places / 1'000'000), places % 1'000'000);
  char* end = out + 13;
  end -= end[-1] == '0' ? 1 : 0;  // Too common for a branch.
  while (end[-1] == '0') --end;
  return end;
}

struct FlatColumn {
  const Column* column;
  const std::int64_t* integers;
  const double* reals;  // Null in a column of integers.
};

}  // namespace

std::string rows_header(const Metrics& metrics, std::string_view prefix, bool with_rolls) {
  std::string header = std::string(prefix) + "board,squares,ladders,snakes";
  for (const Metric* metric : metrics) (header += ',') += metric->name;
  return header + (with_rolls ? ",rolls\n" : "\n");
}

void append_rows(std::string& text, const BoardBatch& batch, std::span<const Column> answers,
                 std::string_view prefix, bool with_rolls) {
  constexpr std::ptrdiff_t flush_at = 4096;
  std::vector<FlatColumn> columns;
  for (const Column& column : answers) {
    columns.push_back({&column, column.integers().data(),
                       column.holds_integers() ? nullptr : column.reals().data()});
  }
  std::vector<char> page(flush_at + prefix.size() + (4 + answers.size()) * field_room);
  char* const first = page.data();
  char* out = first;
  const auto flush = [&] { text.append(first, std::exchange(out, first) - first); };
  const auto end_field = [&](char* end) {
    *end = ',';
    out = end + 1;
  };
  const std::span<const BoardView> boards = batch.boards();
  for (std::size_t row = 0; row < boards.size(); ++row) {
    if (out - first >= flush_at) flush();
    const BoardView board = boards[row];
    Square ladders = 0;
    for (const Jump jump : board.jumps) ladders += (jump.from - jump.to) >> 31;
    if (!prefix.empty()) out = std::copy(prefix.begin(), prefix.end(), out);
    end_field(write_whole(out, batch.number(row)));
    end_field(write_whole(out, board.squares));
    end_field(write_whole(out, ladders));
    end_field(write_whole(out, board.jumps.size() - ladders));
    for (const auto [column, integers, reals] : columns) {
      if (reals == nullptr && integers[row] >= 0) {
        end_field(write_whole(out, integers[row]));
      } else if (reals != nullptr && !std::isnan(reals[row])) {
        end_field(write_usual_real(out, reals[row]));
      } else if (integers[row] == Column::wide) {
        end_field(write_wide(out, column->wide_integers()[row]));
      } else {
        flush();
        text += (*column)[row].text();
        end_field(out);
      }
    }
    if (with_rolls) {
      flush();
      append_shortest_rolls(text, board);
      end_field(out);
    }
    out[-1] = '\n';
  }
  flush();
}

}  // namespace ladders
