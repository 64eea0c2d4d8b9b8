// Which of a program's other constants are a board's size and rules.
#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "formats/code/candidates.hpp"

namespace ladders::code {
namespace {

using Standing = Setting::Standing;

struct SettingReader {
  const Findings& found;
  const Tokens& tokens;
  const Site& site;
  const ReadContext& context;
  Draft& draft;
  std::span<const Setting> own = {};

  void read() {
    // Of a long series of boards, only the settings nearby are looked at.
    constexpr std::ptrdiff_t most_shared = 20;
    const auto from = [&](std::size_t token) {
      return std::partition_point(found.settings.begin(), found.settings.end(),
                                  [&](const Setting& setting) { return setting.token < token; });
    };
    own = {from(site.tokens.begin), from(std::max(site.tokens.begin, site.tokens.end))};
    for (const Setting& setting : own) {
      if (is_rule(setting.role)) {
        read_rule(setting);
      } else if (is_size(setting.role) || setting.role == Role::to) {
        read_size(setting, is_firm(setting));
      } else {
        account_for(setting);
      }
    }
    const auto first = found.settings.begin();
    if (site.tokens.end < site.boards.end) {
      // What follows a list of boards is as much theirs as it is the last one's.
      const auto after = from(site.boards.end);
      inherit({after, after + std::min(found.settings.end() - after, most_shared)});
    }
    inherit({first, first + std::min(from(site.tokens.begin) - first, most_shared)});
    check_computed_size();
  }

  // What stands above all the boards reaches those that do not set it again.
  void inherit(std::span<const Setting> others) {
    const auto is_shared = [&](const Setting& setting) {
      return (setting.token < site.boards.begin || setting.token > site.boards.end) &&
             (setting.brackets == 0 || tokens[setting.brackets].partner > site.first->span.begin);
    };
    const bool has_one_size = std::ranges::all_of(others, [&](const Setting& setting) {
      return !is_size(setting.role) || is_shared(setting);
    });
    Draft above;
    SettingReader reader{found, tokens, site, context, above, others};
    for (const Setting& setting : others) {
      if (is_rule(setting.role) && is_shared(setting)) reader.read_rule(setting);
      if (!is_size(setting.role) || has_claims()) continue;
      const bool fits = site.highest > 0 ? whole_number(setting.text) >= site.highest
                                         : site.first->value().is(Literal::Kind::map);
      reader.read_size(setting, has_one_size && fits && reader.is_firm(setting));
    }
    draft.inherit(above);
  }

  bool has_claims() const {
    return std::ranges::any_of(draft.claims,
                               [](const SizeClaim& claim) { return claim.role != Role::none; });
  }

  // `squares = side * side` is often the usual 100, but not where all the jumps are low.
  void check_computed_size() {
    constexpr Square low = 50;
    if (context.squares || site.highest == 0 || has_claims()) return;
    for (const Setting& setting : own) {
      if (!counts_squares(setting) || !is_firm(setting) || !is_letter(*setting.text.data()) ||
          setting.text.find_first_of("*(") == npos)
        continue;
      return site.highest <= low ? reject_computed(setting) : pass_over(setting, "the size");
    }
  }

  static bool counts_squares(const Setting& setting) {
    return setting.role == Role::squares ||
           (is_size(setting.role) && has_word_among(setting.name, "board"));
  }

  [[noreturn]] static void reject_computed(const Setting& setting) {
    throw TextError(setting.text.data(),
                    quoted_text(setting.name) +
                        " is computed, and code is not run; give the size with --squares N");
  }

  bool is_firm(const Setting& setting) const {
    if (setting.standing == Standing::weak) return false;
    const std::size_t board = site.first->span.begin;
    const bool is_apart = setting.brackets != 0 &&
                          (board < setting.brackets || board > tokens[setting.brackets].partner);
    if (is_apart && setting.standing != Standing::firm) return false;
    // A member counts beside the board, or beside a list of boards.
    const bool is_beside = setting.brackets == site.first->around.brackets ||
                           names_boards(site.first->around.owner.text);
    if (!found.has_code) return setting.standing != Standing::member || is_beside;
    // What a program assigns again is a variable of its own.
    const auto differs = [&](const Setting& other) {
      return other.name == setting.name && other.text != setting.text &&
             other.standing != Standing::member;
    };
    if (own.size() > 1000 || std::ranges::any_of(own, differs)) return false;
    if (setting.standing == Standing::member) return is_beside;
    const std::size_t indent = tokens.line_of(setting.token).indent;
    return setting.standing == Standing::firm || indent == 0 ||
           tokens.line_of(setting.token).parent == site.first->block ||
           indent < tokens.line_of(site.first->span.begin).indent;
  }

  void pass_over(const Setting& setting, std::string_view what) {
    draft.note(tokens.place(setting.token),
               fmt::format("{} may be {}, but was passed over; an option can set it",
                           quoted_text(setting.name), what));
  }

  void read_rule(const Setting& setting) {
    const bool starts_far = setting.role == Role::start && whole_number(setting.text) > 1;
    if (!found.has_code && is_firm(setting) && !starts_far)
      return draft.set_rule(squashed(setting.name), setting.text, setting.text.data());
    // In a program, `start` and `die` are as often a position and a roll.
    const std::optional<std::int64_t> number = whole_number(setting.text);
    const bool is_likely = setting.role == Role::start ? number <= 1 : !number || number > 1;
    try {
      if (!is_firm(setting) || !is_likely) return pass_over(setting, "a rule");
      draft.set_rule(squashed(setting.name), setting.text, setting.text.data());
      draft.note(tokens.place(setting.token),
                 fmt::format("{} was taken for the rule of that name", quoted_text(setting.name)));
    } catch (const TextError&) {
      pass_over(setting, "a rule");
    }
  }

  bool draws() const {
    const std::string_view source = tokens.source().substr(0, 1 << 18);
    const auto mentions = [&](std::string_view word) { return source.find(word) != npos; };
    const auto words = {"pygame",   "anvas",     "tkinter",  "turtle",  "swing",
                        "Graphics", "pixel",     "screen",   "SCREEN",  "indow",
                        "WINDOW",   "CELL_SIZE", "ell_size", "ellSize", "TILE_SIZE"};
    return std::ranges::any_of(words, mentions);
  }

  void read_size(const Setting& setting, bool is_sure) {
    Draft trial;
    try {
      if (!trial.set(setting.role, setting.name, setting.text) || trial.claims.empty()) return;
    } catch (const TextError&) {
      if (!is_sure || context.squares || !is_digit(setting.text.empty() ? 0 : setting.text.front()))
        return;
      if (found.has_code && !counts_squares(setting)) return pass_over(setting, "the size");
      reject_computed(setting);
    }
    auto [role, value, place, name] = trial.claims.front();
    const std::int64_t highest = site.highest;
    const bool is_one_side = role == Role::rows || role == Role::columns;
    const bool is_plain_size = is_among(squashed(name), "n size");
    if (value <= 1 && (found.has_code || is_one_side)) return;  // A counter.
    if (is_one_side && value > std::max<std::int64_t>(highest, 64) &&
        has_word_among(name, "width height"))
      return;  // Pixels.
    const bool is_too_small = !is_one_side && value < highest && !is_side(value, highest) &&
                              context.squares != value * value;
    const bool is_too_large =
        !is_one_side && highest > 0 && value > std::max<std::int64_t>(100, 4 * highest);
    if (found.has_code && is_too_small && (is_plain_size || 2 * value < highest) &&
        !has_word_among(name, "board")) {
      return is_sure && !context.squares ? pass_over(setting, "the size") : void();
    }
    if (is_too_large && role == Role::size && context.squares != value &&
        (context.squares || draws() || (is_plain_size && found.has_code)))
      return pass_over(setting, "the size");
    if (is_plain_size && found.has_code && context.squares && context.squares != value &&
        context.squares != value * value) {
      return is_sure ? pass_over(setting, "the size") : void();
    }
    if (is_one_side && !is_sure && setting.standing == Standing::member)
      return;  // Of something else.
    if (is_one_side ? is_sure || (!context.squares && highest > 0 && sides_fit(role, value))
                    : is_sure) {
      // The option wins over sides that a program may use for anything.
      if (is_one_side && context.squares && *context.squares % value != 0)
        return pass_over(setting, "a side");
      draft.claim_size(role, name, value, place);
    } else if (!is_one_side && highest > 0) {
      draft.claim_size(
          is_plain_size && setting.token >= site.tokens.begin ? Role::none : Role::goal, name,
          value, place);
    }
  }

  // Whether some other side makes a likely size with this one.
  bool sides_fit(Role role, std::int64_t side) const {
    const auto fits = [&](const Setting& other) {
      const std::int64_t length =
          std::clamp<std::int64_t>(whole_number(other.text).value_or(0), 0, max_squares);
      return other.role == (role == Role::rows ? Role::columns : Role::rows) &&
             is_likely_size(side * length, site.highest);
    };
    return std::ranges::any_of(
        std::span(found.settings).first(std::min<std::size_t>(found.settings.size(), 1000)), fits);
  }

  void account_for(const Setting& setting) {
    const std::optional<std::int64_t> number = whole_number(setting.text);
    const bool may_start =
        setting.role == Role::from && number == 0 && has_word_among(setting.name, "start");
    if (may_start || (sounds_like_a_rule(setting.name) && number != 0)) {
      if (is_firm(setting) || setting.standing == Standing::member) pass_over(setting, "a rule");
    } else if (number && site.highest > 0 && is_likely_size(*number, site.highest) &&
               is_firm(setting) && !names_decoration(setting.name)) {
      draft.claim_size(Role::none, setting.name, *number, tokens.place(setting.token));
    }
  }
};

}  // namespace

void read_settings(const Findings& found, const Tokens& tokens, const Site& site,
                   const ReadContext& context, Draft& draft) {
  SettingReader{found, tokens, site, context, draft}.read();
}

}  // namespace ladders::code
