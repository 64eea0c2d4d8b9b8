// Rules as text: the options of the command line, and the keys of a file.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ladders/rules.hpp"

namespace ladders {

inline constexpr std::array<std::string_view, 5> rule_names = {"die", "weights", "start",
                                                               "overshoot", "chains"};

// The rules that one place (a command line, a file) sets; the others are left open.
struct RuleSettings {
  std::optional<Die> die;
  std::optional<Square> start;
  std::optional<Overshoot> overshoot;
  std::optional<Chains> chains;

  // `name` is one of rule_names. Throws InputError, also if "die" and "weights" disagree in size.
  void set(std::string_view name, std::string_view text);
  Rules applied_to(Rules rules) const;
};

// The text of one of rule_names; empty for whichever of "die" and "weights" does not apply.
std::string rule_text(const Rules& rules, std::string_view name);
// Name and text of each rule that is not at its default.
std::vector<std::pair<std::string_view, std::string>> changed_rules(const Rules& rules);

}  // namespace ladders
