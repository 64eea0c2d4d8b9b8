#include "board/rule_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "ladders/board.hpp"
#include "support/numbers.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

// In the order of their values.
constexpr std::string_view overshoot_names[] = {"stay", "win", "bounce"};
constexpr std::string_view chains_names[] = {"stop", "follow"};

template <class Choice>
void choose(Choice& choice, std::string_view what, std::string_view text,
            std::span<const std::string_view> names) {
  const auto found = std::find(names.begin(), names.end(), text);
  if (found == names.end()) reject_unknown(what, text, {names.begin(), names.end()});
  choice = static_cast<Choice>(found - names.begin());
}

template <auto Member, const auto& Names>
std::string name_of_choice(const Rules& rules) {
  return std::string(Names[static_cast<std::size_t>(rules.*Member)]);
}

template <auto Member>
void copy_member(const Rules& from, Rules& to) {
  to.*Member = from.*Member;
}

// Every line of a corpus may repeat its die, whose exact chances take microseconds to work out.
template <Die (*Make)(std::string_view)>
void parse_die(std::string_view text, Rules& rules) {
  thread_local std::string last_text;
  thread_local Die last_die;
  if (last_text.empty() || last_text != text) {
    last_die = Make(text);
    last_text = text;
  }
  rules.die = last_die;
}

RollSet parse_rolls(std::string_view name, std::string_view text) {
  if (text == "none" || text.empty()) return {};
  std::vector<Roll> rolls;
  try {
    for (const std::string& piece : split(text, ',')) {
      rolls.push_back(static_cast<Roll>(parse_count(piece, name, 1, max_roll)));
    }
  } catch (const InputError&) {
    throw InputError(fmt::format("{} '{}': give rolls from 1 to {}, such as 6 or 1,6; or none",
                                 name, text, max_roll));
  }
  return RollSet(std::move(rolls));
}

std::string rolls_text(const RollSet& rolls) {
  return rolls.empty() ? "none" : fmt::format("{}", fmt::join(rolls.rolls(), ","));
}

void check_rolls_exist(std::string_view name, const RollSet& rolls, const Die& die) {
  for (const Roll roll : rolls.rolls()) {
    if (die.probability(roll) > 0) continue;
    throw InputError(
        fmt::format("{} {}: the die has no roll of {}", name, rolls_text(rolls), roll));
  }
}

constexpr Rule table[] = {
    {.name = "die",
     .value_name = "D",
     .help = "1 to 1000 faces, or a sum of dice such as 2d6 (default 6)",
     .parse = parse_die<Die::parse>,
     .text = [](const Rules& rules) { return rules.die.name(); },
     .copy = copy_member<&Rules::die>},
    {.name = "weights",
     .value_name = "W1,W2,..",
     .help = "the relative chance of each roll from 1 up; sets the die's size",
     .is_list = true,
     .parse = parse_die<Die::weighted>,
     .text = [](const Rules& rules) { return rules.die.weights(); },
     .copy = copy_member<&Rules::die>},
    {.name = "start",
     .value_name = "S",
     .help = "the square to start on (default 1), or 0 to start off the board",
     .parse =
         [](std::string_view text, Rules& rules) {
           rules.start = static_cast<Square>(parse_count(text, "start", 0, max_squares));
         },
     .text = [](const Rules& rules) { return std::to_string(rules.start); },
     .copy = copy_member<&Rules::start>},
    {.name = "overshoot",
     .value_name = "R",
     .help = "a roll past the last square: stay (default), win or bounce",
     .choices = overshoot_names,
     .parse =
         [](std::string_view text, Rules& rules) {
           choose(rules.overshoot, "overshoot rule", text, overshoot_names);
         },
     .text = name_of_choice<&Rules::overshoot, overshoot_names>,
     .copy = copy_member<&Rules::overshoot>},
    {.name = "chains",
     .value_name = "C",
     .help = "a jump that ends on another: stop (default) or follow",
     .choices = chains_names,
     .parse = [](std::string_view text,
                 Rules& rules) { choose(rules.chains, "chains rule", text, chains_names); },
     .text = name_of_choice<&Rules::chains, chains_names>,
     .copy = copy_member<&Rules::chains>},
    {.name = "enter",
     .value_name = "R1,R2,..",
     .help = "only these rolls bring a piece onto the board (default none); implies --start 0",
     .is_list = true,
     .parse = [](std::string_view text, Rules& rules) { rules.enter = parse_rolls("enter", text); },
     .text = [](const Rules& rules) { return rolls_text(rules.enter); },
     .copy = copy_member<&Rules::enter>},
    {.name = "again",
     .value_name = "R1,R2,..",
     .help = "these rolls give another roll in the same turn (default none)",
     .is_list = true,
     .parse = [](std::string_view text, Rules& rules) { rules.again = parse_rolls("again", text); },
     .text = [](const Rules& rules) { return rolls_text(rules.again); },
     .copy = copy_member<&Rules::again>},
};

}  // namespace

std::span<const Rule> all_rules() { return table; }

const Rule& find_rule(std::string_view name) { return find_by_name(table, "rule", name); }

bool is_rule_name(std::string_view name) {
  return std::any_of(std::begin(table), std::end(table),
                     [&](const Rule& rule) { return rule.name == name; });
}

RuleTexts changed_rules(const Rules& rules) {
  static const Rules& defaults = *new Rules();  // Never destroyed: a thread may outlive main.
  RuleTexts changed;
  if (rules == defaults) return changed;
  for (const Rule& rule : table) {
    std::string text = rule.text(rules);
    if (!text.empty() && text != rule.text(defaults)) {
      changed.emplace_back(rule.name, std::move(text));
    }
  }
  return changed;
}

void check_entry(const Rules& rules) {
  if (rules.enter.empty() || rules.start == 0) return;
  throw InputError(fmt::format("enter {} needs start 0, off the board, but the start is {}",
                               rolls_text(rules.enter), rules.start));
}

void check_rules(const Rules& rules, Square squares) {
  if (rules.start > squares) {
    throw InputError(
        fmt::format("start {} is off a board of {}", rules.start, counted(squares, "square")));
  }
  if (rules.enter.empty() && rules.again.empty()) return;
  check_entry(rules);
  check_rolls_exist("enter", rules.enter, rules.die);
  check_rolls_exist("again", rules.again, rules.die);
  if (rules.again.rolls().size() == rules.die.rolls().size()) {
    throw InputError(fmt::format("again {} lists every roll of the die, so no turn would end",
                                 rolls_text(rules.again)));
  }
}

}  // namespace ladders
