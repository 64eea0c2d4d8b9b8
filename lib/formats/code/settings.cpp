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
    constexpr std::ptrdiff_t most_earlier = 20;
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
    const std::span<const Setting> earlier(
        found.settings.data(),
        std::min(from(site.tokens.begin) - found.settings.begin(), most_earlier));
    inherit_rules(earlier);
    if (std::ranges::any_of(draft.claims,
                            [](const SizeClaim& claim) { return claim.role != Role::none; }))
      return;
    for (const Setting& setting : earlier) {
      if (is_size(setting.role)) read_size(setting, false);
    }
  }

  // A rule above all the boards reaches those that do not set it again.
  void inherit_rules(std::span<const Setting> earlier) {
    Draft above;
    SettingReader reader{found, tokens, site, context, above};
    for (const Setting& setting : earlier) {
      const bool is_around =
          setting.brackets == 0 || tokens[setting.brackets].partner > site.first->span.begin;
      if (is_rule(setting.role) && setting.token < site.first_board && is_around)
        reader.read_rule(setting);
    }
    draft.inherit(above);
  }

  bool is_firm(const Setting& setting) const {
    if (setting.standing == Standing::weak) return false;
    const std::size_t board = site.first->span.begin;
    const bool is_apart = setting.brackets != 0 &&
                          (board < setting.brackets || board > tokens[setting.brackets].partner);
    if (is_apart && setting.standing != Standing::firm) return false;
    if (!found.has_code)
      return setting.standing != Standing::member || setting.brackets == site.first->brackets;
    // What a program assigns again is a variable of its own.
    const auto differs = [&](const Setting& other) {
      return other.name == setting.name && other.text != setting.text &&
             other.standing != Standing::member;
    };
    if (own.size() > 1000 || std::ranges::any_of(own, differs)) return false;
    if (setting.standing == Standing::member) return setting.brackets == site.first->brackets;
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
      if (!trial.set(setting.role, setting.name, setting.text)) return;
    } catch (const TextError&) {
      if (!is_sure || context.squares || !is_digit(setting.text.empty() ? 0 : setting.text.front()))
        return;
      if (setting.role != Role::squares && found.has_code && !has_word_among(setting.name, "board"))
        return pass_over(setting, "the size");
      throw TextError(
          setting.text.data(),
          fmt::format("{} is computed, and code is not run; give the size with --squares N",
                      quoted_text(setting.name)));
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
