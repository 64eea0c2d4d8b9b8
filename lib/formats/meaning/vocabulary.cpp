#include "formats/meaning/vocabulary.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "board/rule_table.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

constexpr std::size_t longest_name = 40;

constexpr std::pair<Role, std::string_view> role_names[] = {
    {Role::from, "from frm source src origin begin starts entry"},
    {Role::to, "to end ends destination dest dst target finish exit goesto goto leadsto landson"},
    {Role::start, "start"},
    {Role::head, "head mouth"},
    {Role::tail, "tail"},
    {Role::bottom, "bottom foot base"},
    {Role::lower, "lower low"},
    {Role::top, "top upper higher high"},
    {Role::square, "square cell tile position pos field space"},
    {Role::kind, "kind type category"},
    {Role::jumps,
     "jumps jump edges portals transitions snakesandladders laddersandsnakes "
     "chutesandladders laddersandchutes snakesladders chutesladders laddersnakes"},
    {Role::board, "board matrix grid"},
    {Role::offsets, "offsets"},
    {Role::flat, "flat"},
    {Role::squares, "squares tiles cells spaces fields"},
    {Role::size, "size n boardsize"},
    {Role::columns, "columns cols width ncol ncols cellsperrow squaresperrow tilesperrow"},
    {Role::rows, "rows height nrow nrows"},
    {Role::rules, "rules"},
    {Role::index, "index"},
    {Role::name, "name"},
    {Role::tag, "tag"}};
constexpr std::pair<JumpKind, std::string_view> kind_names[] = {
    {JumpKind::ladder, "ladder ladders"},
    {JumpKind::snake, "snake snakes chute chutes slide slides"}};

constexpr std::string_view counting_words = "num number no nr total count amount";
constexpr std::string_view square_words = "square cell tile space field box";
// They add nothing to the name of a jump's end, or of a collection of jumps.
constexpr std::string_view filler_words =
    "square squares cell cells tile tiles position positions pos point points location locations "
    "field bound id index map maps mapping list dict array arr table data df pairs the my and n of "
    "m k g goes go move moves lead leads sends takes new board game default get set init";

std::unordered_map<std::string, Meaning> all_meanings() {
  std::unordered_map<std::string, Meaning> meanings;
  // "start" is named again below, since it may be the start of a jump.
  for (const Rule& rule : all_rules()) meanings[squashed(rule.name)] = {Role::rule};
  std::vector<std::pair<std::string, Role>> ends;
  for (const auto& [role, names] : role_names) {
    for (const std::string& name : split(names, ' ')) {
      meanings[name] = {role};
      if (is_end(role)) ends.emplace_back(name, role == Role::start ? Role::from : role);
    }
  }
  for (const auto& [kind, names] : kind_names) {
    for (const std::string& name : split(names, ' ')) {
      meanings[name] = {Role::jumps, kind};
      for (const auto& [end, role] : ends) meanings[name + end] = {role, kind};
    }
  }
  return meanings;
}

Meaning look_up(std::string_view squashed_name) {
  static const auto meanings = all_meanings();
  const auto found = meanings.find(std::string(squashed_name));
  return found == meanings.end() ? Meaning{} : found->second;
}

// "heads" as "head".
Meaning look_up_word(std::string_view word) {
  const Meaning meaning = look_up(word);
  if (meaning.role != Role::none || !word.ends_with('s')) return meaning;
  const Meaning singular = look_up(word.substr(0, word.size() - 1));
  return is_end(singular.role) ? singular : Meaning{};
}

// For a name whose words run together: "startsquare", "numtiles", "ladders2", and pandas' "from.1".
Meaning meaning_of_letters(std::string_view letters) {
  static const auto endings = split(
      "square cell tile positions position pos number no id map list dict array sq name", ' ');
  static const auto beginnings = split("numberof num total jump my", ' ');
  if (const Meaning meaning = look_up(letters); meaning.role != Role::none) return meaning;
  std::string_view core = letters.substr(0, letters.find_last_not_of("0123456789") + 1);
  const bool is_numbered = core.size() < letters.size();
  for (const std::string& ending : endings) {
    if (is_numbered || !core.ends_with(ending)) continue;
    core.remove_suffix(ending.size());
    break;
  }
  for (const std::string& beginning : beginnings) {
    if (is_numbered || !core.starts_with(beginning)) continue;
    core.remove_prefix(beginning.size());
    break;
  }
  const Meaning meaning = look_up(core);
  if (meaning.role == Role::start) return {Role::from};
  if (is_numbered)
    return meaning.kind != JumpKind::any || is_end(meaning.role) ? meaning : Meaning{};
  // These mean something else with a filler: "jump_size", "index_map".
  const bool is_exact =
      meaning.role == Role::size || meaning.role == Role::rule || meaning.role >= Role::index;
  return is_exact ? Meaning{} : meaning;
}

// "num_of_rows", "boardWidth", "WIN_SQUARE".
Role size_role_of(std::vector<std::string> words) {
  // "WINPOINT"
  for (const std::string_view first : {"winning", "win", "final", "last", "max", "board", "grid"}) {
    if (words.size() != 1 || words[0].size() < first.size() + 3 || !words[0].starts_with(first))
      continue;
    words = {std::string(first), words[0].substr(first.size())};
  }
  const bool counts = std::erase_if(words, [](const std::string& word) {
                        return word == "n" || is_among(word, counting_words);
                      }) > 0;
  const bool of_board = std::erase_if(words, [](const std::string& word) {
                          return is_among(word, "board grid game");
                        }) > 0;
  std::erase_if(words,
                [](const std::string& word) { return is_among(word, "of the in on k m default"); });
  if (words.size() == 1) {
    const std::string& word = words.front();
    const Role role = look_up(word).role;
    if (is_size(role)) return role;
    if (const Role plural = look_up(word + 's').role; counts && is_size(plural)) return plural;
    if (is_among(word, "dimension dimensions dim side") ||
        (of_board && is_among(word, "length len")))
      return Role::size;
    return is_among(word, "goal win") || (of_board && is_among(word, "end max")) ? Role::goal
                                                                                 : Role::none;
  }
  if (words.size() != 2) return Role::none;
  const bool wins = is_among(words[0], "win winning victory");
  const bool is_last = wins || is_among(words[0], "final last goal");
  if (is_last && is_among(words[1], square_words)) return Role::squares;
  if (wins && is_among(words[1], "position pos point spot")) return Role::squares;
  if (words[0] == "side" && words[1] == "length") return Role::size;
  const Role second = look_up(words[1]).role;
  const bool is_place = second == Role::square || second == Role::squares || second == Role::size ||
                        is_among(words[1], "point spot score val value line");
  return is_place && (is_last || is_among(words[0], "max maximum highest finish finishing ending"))
             ? Role::goal
             : Role::none;
}

// "snake_heads", "ladderMapping", "moves_to". With `takes_qualifier`, "easy_ladders" too.
Meaning jump_meaning_of(const std::vector<std::string>& words, bool takes_qualifier) {
  bool ladders = false, snakes = false, jumps = false, is_plural = false, is_qualified = false;
  std::vector<Role> ends;
  for (const std::string& word : words) {
    const Meaning meaning = look_up_word(word);
    if (is_among(word, counting_words)) return {};
    ladders = ladders || meaning.kind == JumpKind::ladder;
    snakes = snakes || meaning.kind == JumpKind::snake;
    if (meaning.role == Role::jumps) {
      jumps = true;
      is_plural = is_plural || word.ends_with('s');
    } else if (is_end(meaning.role)) {
      ends.push_back(meaning.role == Role::start ? Role::from : meaning.role);
    } else if (is_among(word, "map mapping list dict table")) {
      is_plural = true;
    } else if (!is_among(word, filler_words) && !(takes_qualifier && is_digit(word.front()))) {
      is_qualified = true;
    }
  }
  const JumpKind kind = ladders == snakes ? JumpKind::any
                        : ladders         ? JumpKind::ladder
                                          : JumpKind::snake;
  // The "end" of "lower_end" is no "to".
  if (ends.size() == 2 && words.back().starts_with("end") && !is_start(ends[0])) ends.pop_back();
  const bool is_one_end = ends.size() == 1;
  if (is_qualified &&
      !(takes_qualifier && jumps && (is_plural || is_one_end || (ladders && snakes))))
    return {};
  if (is_one_end) return {ends.front(), kind};
  return jumps ? Meaning{Role::jumps, kind} : Meaning{};
}

}  // namespace

JumpKind kind_named(std::string_view word) {
  if (word.size() > longest_name) return JumpKind::any;
  const std::string name = squashed(word);
  if (name == "l" || name == "up") return JumpKind::ladder;
  if (name == "s" || name == "c" || name == "down") return JumpKind::snake;
  const Meaning meaning = meaning_of_letters(name);
  return meaning.role == Role::jumps ? meaning.kind : JumpKind::any;
}

Meaning meaning_of(std::string_view name) {
  if (name.size() > longest_name || std::ranges::none_of(name, is_letter)) return {};
  // A corpus repeats its few keys on every line.
  thread_local std::unordered_map<std::string, Meaning> known;
  if (known.size() > 1000) known.clear();
  const auto [entry, is_new] = known.try_emplace(std::string(name));
  Meaning& meaning = entry->second;
  if (!is_new) return meaning;
  meaning = meaning_of_letters(squashed(name));
  if (meaning.role == Role::none) meaning = {size_role_of(words_of(name))};
  if (meaning.role == Role::none) meaning = jump_meaning_of(words_of(name), false);
  meaning.is_serial = is_among(squashed(name), "index id no number");
  meaning.may_name_board = names_boards(std::string(name) + 's');
  meaning.names_board = is_among(
      squashed(name),
      "board boardid boardno boardnumber boardindex boardname game gameid levelid mapid layoutid");
  return meaning;
}

Meaning meaning_of_variable(std::string_view name) {
  const Meaning plain = meaning_of(name);
  if (plain.role != Role::none || name.size() > longest_name || names_decoration(name))
    return plain;
  const std::vector<std::string> words = words_of(name);
  if (const Meaning meaning = jump_meaning_of(words, true); meaning.role != Role::none)
    return meaning;
  if (has_word_among(name, "board")) return {Role::board};
  if (words.size() != 1) return {};
  const auto has = [&](std::string_view word) { return words[0].find(word) != npos; };
  const bool has_snakes = has("snakes") || has("chutes");
  if (has("ladders") == has_snakes) return {has_snakes ? Role::jumps : Role::none};
  return {Role::jumps, has_snakes ? JumpKind::snake : JumpKind::ladder};
}

std::string qualifier_of(std::string_view name) {
  std::string qualifier;
  for (const std::string& word : words_of(name)) {
    const Role role = look_up_word(word).role;
    if (role != Role::jumps && !is_end(role) && !is_among(word, filler_words)) qualifier += word;
  }
  return qualifier;
}

bool names_boards(std::string_view name) {
  return is_among(squashed(name), "boards levels games stages maps layouts variants");
}

bool names_a_numbered_board(std::string_view name) {
  return numbers_in(name) > 0 && is_grid(meaning_of_variable(name).role);
}

bool mentions_jumps(std::string_view text) {
  return has_word_among(text, "snake snakes ladder ladders chute chutes jump jumps");
}

bool names_a_distance(std::string_view name) {
  return has_word_among(name,
                        "length lengths distance distances offset offsets delta deltas step steps");
}

bool names_a_coordinate(std::string_view name) {
  return squashed(name) == "y1" || (has_word_among(name, "row col column x y") &&
                                    has_word_among(name, "from to start end head tail top bottom"));
}

bool names_decoration(std::string_view name) {
  return has_word_among(
      name,
      "color colors colour colours rgb image images img sprite sprites icon icons font coord "
      "coords coordinates xy px pixel pixels screen window canvas");
}

bool sounds_like_a_rule(std::string_view name) {
  if (name.size() > longest_name || names_decoration(name)) return false;
  if (has_word_among(name,
                     "dice faces sides sided bounce bouncing exact exactly chain chained starting "
                     "rule rules six sixes reroll extra"))
    return true;
  std::vector<std::string> names;
  for (const Rule& rule : all_rules()) {
    if (has_word_among(name, rule.name)) return true;
    if (rule.name.size() > 5) names.emplace_back(rule.name);
  }
  return name.size() > 4 && !nearest_word(squashed(name), names).empty();
}

}  // namespace ladders
