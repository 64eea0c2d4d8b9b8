#include "generators/awkward_boards.hpp"

#include <map>
#include <utility>

#include "board/validation.hpp"
#include "generators/random_stream.hpp"

namespace ladders {
namespace {

constexpr std::uint32_t awkward_purpose = 0xFFFF'FFFF;

template <class Item, std::size_t Count>
const Item& pick(RandomStream& random, const Item (&items)[Count]) {
  return items[random.below(Count)];
}

Square draw_squares(RandomStream& random, Square most) {
  constexpr Square boundaries[] = {16, 32, 64, 64, 100, 128, 128, 192, 256, 384, 512, 768, 1024};
  Square squares = 0;
  switch (random.below(4)) {
    case 0:
      squares = pick(random, boundaries) - 1 + random.below(3);
      break;
    case 1:
      squares = random.between(1, 20);
      squares *= squares;
      break;
    case 2:
      squares = random.between(1, 40);
      break;
    default:
      squares = random.between(1, most);
  }
  return squares <= most ? squares : random.between(1, most);
}

Rules draw_rules(RandomStream& random) {
  static const Die dice[] = {Die::fair(1),
                             Die::fair(2),
                             Die::fair(3),
                             Die::fair(4),
                             Die::fair(12),
                             Die::fair(17),
                             Die::fair(20),
                             Die::fair(64),
                             Die::fair(65),
                             Die::fair(150),
                             Die::parse("2d6"),
                             Die::parse("3d2"),
                             Die::weighted("0,1"),
                             Die::weighted("1,0,0,2,0,1"),
                             Die::weighted("0.5,0.25,0.01,3")};
  Rules rules;
  if (random.below(4) == 0) return rules;
  if (random.below(3) != 0) rules.die = pick(random, dice);
  rules.start = random.below(2);
  rules.overshoot = static_cast<Overshoot>(random.below(3));
  rules.chains = random.below(4) == 0 ? Chains::follow : Chains::stop;
  return rules;
}

std::vector<Jump> draw_jumps(RandomStream& random, Square squares, const Rules& rules) {
  constexpr std::uint32_t percentages[] = {0, 2, 10, 20, 20, 40, 70, 100};
  const std::uint32_t density = pick(random, percentages);
  const std::uint32_t snake_share = pick(random, percentages) / 2 + 50 * random.below(2);
  const Square reach = random.below(2) == 0 ? squares : random.between(1, 12);
  const auto snake_from = [&](Square from) {
    return from - random.between(0, std::min(reach, from - rules.start));
  };
  std::map<Square, Square> ends;
  for (Square from = 1; from <= squares; ++from) {
    if (random.below(100) >= density) continue;
    ends[from] = random.below(100) < snake_share
                     ? snake_from(from)
                     : from + random.between(0, std::min(reach, squares - from));
  }
  if (random.below(4) == 0) {
    const Square first = random.between(1, squares);
    const Square end = std::min(squares, first + rules.die.highest() - random.below(2));
    for (Square from = first; from < end; ++from) ends[from] = snake_from(from);
  }
  if (random.below(6) == 0) ends[1] = random.between(rules.start, squares);
  if (random.below(6) == 0) ends[random.between(1, squares)] = squares;
  ends[squares] = random.below(6) == 0 ? snake_from(squares) : squares;
  std::vector<Jump> jumps;
  jumps.reserve(ends.size());
  for (const auto& [from, to] : ends) jumps.push_back({from, to});
  return jumps;
}

// Each of the die's rolls but `left_out`, at the toss of a coin; and `kept` for sure.
RollSet draw_rolls(RandomStream& random, const Die& die, Roll kept, Roll left_out) {
  std::vector<Roll> rolls = {kept};
  const bool is_alone = random.below(2) == 0;
  for (const Roll roll : die.rolls()) {
    if (!is_alone && roll != left_out && random.below(2) == 0) rolls.push_back(roll);
  }
  return RollSet(std::move(rolls));
}

void add_house_rules(RandomStream& random, Square squares, Rules& rules) {
  const std::span<const Roll> rolls = rules.die.rolls();
  const auto count = static_cast<std::uint32_t>(rolls.size());
  const std::uint32_t place = random.below(count);
  if (random.below(4) == 0) {
    if (rules.start == 0) {
      rules.enter = draw_rolls(random, rules.die, rolls[place], 0);
    } else {
      rules.start = random.between(1, squares);
    }
  }
  if (random.below(4) == 0 && count > 1) {
    rules.again = draw_rolls(random, rules.die, rolls[(place + 1) % count], rolls[place]);
  }
}

}  // namespace

Board awkward_board(std::uint64_t index, Square most_squares) {
  RandomStream random(0, awkward_purpose, index);
  const Square squares = draw_squares(random, most_squares);
  Rules rules = draw_rules(random);
  const std::vector<Jump> jumps = draw_jumps(random, squares, rules);
  try {
    return {squares, jumps, rules};
  } catch (const JumpError&) {
    rules.chains = Chains::stop;  // The jumps form a loop.
    return {squares, jumps, rules};
  }
}

Board awkward_board_with_house_rules(std::uint64_t index, Square most_squares) {
  const Board board = awkward_board(index, most_squares);
  RandomStream random(1, awkward_purpose, index);
  Rules rules = board.rules();
  if (rules != Rules()) add_house_rules(random, board.squares(), rules);
  return {board.squares(), board.jumps(), rules};
}

}  // namespace ladders
