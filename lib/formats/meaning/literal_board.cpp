#include "formats/meaning/literal_board.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <unordered_map>
#include <utility>

#include "board/rule_table.hpp"
#include "formats/meaning/literal_jumps.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

using Kind = Literal::Kind;

// Whether the items of a list are jumps, and not the rows of a grid.
bool lists_named_jumps(const Literal& list) {
  if (list.size() == 0) return false;
  const Literal& item = list.front();
  if (item.is_scalar())
    return numbers_in(item.text()) == 2 && !whole_number(item.text()) &&
           item.text().find('.') == npos;
  return item.is(Kind::map) || (item.size() > 2 && is_pair(item) && !Census(list).shows_a_grid());
}

std::string rule_text_of(const Literal& list) {
  std::vector<std::string> items;
  for (const Literal& item : list) items.emplace_back(item.text());
  return items.empty() ? "none" : join(items, ",");
}

bool holds_jump_objects(const Literal& value) {
  return std::ranges::any_of(value.all(), lists_jump_objects);
}

// What is known of a key that holds no part of a board.
struct StrayKey {
  bool is_familiar;  // Our own files have it, or it plainly labels the board.
  bool sounds_harmless;
  bool sounds_like_a_rule;
  std::string note;
};

const StrayKey& stray_key(std::string_view name) {
  thread_local std::unordered_map<std::string, StrayKey> known;
  if (known.size() > 1000) known.clear();
  const auto [entry, is_new] = known.try_emplace(std::string(name));
  if (!is_new) return entry->second;
  std::vector<std::string> keys = {"ladders", "snakes", "chutes", "jumps", "squares", "columns"};
  for (const Rule& rule : all_rules()) keys.emplace_back(rule.name);
  const std::string word = squashed(name.substr(0, 20));
  const std::string meant = word.size() < 4 ? "" : nearest_word(word, keys);
  return entry->second = {
             is_among(name,
                      "answers changes expected actual published metric extreme value number "
                      "solver verdict message path"),
             names_decoration(name) ||
                 has_word_among(name,
                                "answer expected want result output solution moves paths "
                                "probability id version seed player players note notes comment "
                                "description title author date year url"),
             sounds_like_a_rule(name),
             fmt::format("the key {} is unknown and was ignored{}", quoted_text(name),
                         meant.empty() ? "" : ". Did you mean '" + meant + "'?")};
}

class ObjectReader {
 public:
  ObjectReader(const ReadContext& context, Draft& draft) : context_(context), draft_(draft) {}

  void read(const Literal& object, const Draft* above) {
    read_members(object, Place::board);
    // {"game": {"snakes": ...}}
    while (!has_board() && (!wrappers_.empty() ||
                            (unnamed_.size() == 1 && !lists_jump_objects(*unnamed_[0]->next())))) {
      std::vector<const Literal*>& keys = wrappers_.empty() ? unnamed_ : wrappers_;
      if (keys.size() > 1) reject_rivals(*keys[0], *keys[1]);
      read_members(*std::exchange(keys, {}).front()->next(), Place::board);
    }
    if (above != nullptr) draft_.inherit(*above);
    for (const Literal* key : wrappers_) pass_over(*key);
    read_ends();
    read_unnamed();
    for (const Literal* key : numbered_) {
      // A typed list that aligns its numbers on the right leaves some beside "Snakes:".
      if (grid_ != nullptr || (jump_keys_ > 0 && !key->next()->is_number())) {
        pass_over(*key);
      } else {
        read_numbered_member(*key, *key->next(), context_.kind, draft_);
      }
    }
    if (jump_keys_ > 0) {
      if (grid_ != nullptr)
        draft_.note(grid_->place(), quoted_text(grid_->text()) +
                                        " was ignored: the board is under the keys for jumps");
    } else if (grid_ != nullptr) {
      read_named_board(meaning_of(grid_->unescaped()).role, *grid_->next(), context_, draft_);
    } else if (numbered_.empty()) {
      throw UnknownLayout(
          object.place(),
          R"(this object has no known key for its jumps; use "jumps", "ladders" and "snakes", or "board")");
    } else if (slip_ != nullptr) {
      slip_->square();
    }
  }

  bool read_details(const Literal& object, const Literal* skipped) {
    skipped_ = skipped;
    read_members(object, Place::board);
    // Above a list of boards, YAML may keep parts for them to merge.
    if (skipped == nullptr && !wrappers_.empty()) return false;
    for (const Literal* key : wrappers_) pass_over(*key);
    return !has_board() && unnamed_.empty();
  }

 private:
  enum class Place : std::uint8_t {
    board,
    rules,     // Any unknown key may be a rule.
    settings,  // Perhaps of a program, so a known key may mean something else.
  };

  bool has_board() const {
    return jump_keys_ > 0 || grid_ != nullptr || !numbered_.empty() || !lists_.is_empty();
  }

  [[noreturn]] static void reject_rivals(const Literal& first, const Literal& second) {
    throw TextError(
        second.place(),
        fmt::format(R"({} and {} could each be the board; keep one, or list both under "boards")",
                    quoted_text(first.text()), quoted_text(second.text())),
        first.place());
  }

  void pass_over(const Literal& key) { draft_.note(key.place(), stray_key(key.unescaped()).note); }

  void read_members(const Literal& object, Place place) {
    object.for_each_member([&](const Literal& key, const Literal& value) {
      if (&value == skipped_) return;
      const Meaning meaning = meaning_of(key);
      try {
        if (!(value.is_scalar() ? read_scalar(key, meaning, value)
                                : read_container(object, key, meaning, place))) {
          account_for(key, meaning, value, place);
        }
      } catch (const TextError& error) {
        if (place != Place::settings || meaning.role == Role::jumps) throw;
        draft_.note(key.place(),
                    fmt::format("{} was ignored: {}", quoted_text(key.text()), error.what()));
      }
    });
  }

  // These two say whether they used the value.
  bool read_scalar(const Literal& key, Meaning meaning, const Literal& value) {
    const Role role = meaning.role;
    const std::string_view text = value.text();
    if (role == Role::none) return false;
    if (role == Role::name || role == Role::tag) {
      std::string& label = role == Role::name ? draft_.label.name : draft_.label.tag;
      if (text != "null" && label.empty()) label = valid_utf8(value.unescaped());
    } else if (role == Role::index) {
      std::uint64_t index = 0;
      const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), index);
      if (error == std::errc() && end == text.data() + text.size()) draft_.label.index = index;
    } else if (stands_for_nothing(text)) {
      draft_.set(role, key.text(), key.text().substr(0, 0));  // YAML has no place for a blank.
    } else if (is_rule(role)) {
      draft_.set_rule(squashed(key.unescaped()), value.unescaped(), value.place());
    } else if (role == Role::jumps) {
      // One number only counts them.
      if (whole_number(text) || is_among(squashed(text), "true false")) return true;
      ++jump_keys_;
      read_literal_jumps(value, meaning.kind, context_, draft_);
    } else {
      return draft_.set(role, key.unescaped(), text) || role == Role::square ||
             (is_grid(role) && numbers_in(text) < 2);
    }
    return true;
  }

  bool read_container(const Literal& object, const Literal& key, Meaning meaning, Place place) {
    const Literal& value = *key.next();
    const Role role = meaning.role;
    const bool is_map = value.is(Kind::map);
    if (role == Role::jumps) {
      ++jump_keys_;
      read_literal_jumps(value, either(meaning.kind, context_.kind), context_, draft_);
    } else if (is_column(object, meaning, value) &&
               (!is_end(role) || (value.size() > 0 && value.front().number() > 0))) {
      lists_.add(meaning, value, key.text());
    } else if (role == Role::rule) {
      draft_.set_rule(squashed(key.unescaped()), rule_text_of(value), value.place());
    } else if (is_map && (role == Role::rules || role == Role::board || role == Role::size ||
                          role == Role::squares)) {
      read_members(value, role == Role::rules ? Place::rules : place);
    } else if (is_grid(role) || role == Role::squares) {
      if (grid_ != nullptr) reject_rivals(*grid_, key);
      grid_ = &key;
    } else if (role == Role::size && value.size() == 2) {
      draft_.claim_size(Role::squares, key.text(),
                        value.front().square() * value.front().next()->square(), value.place());
    } else if (role == Role::none && is_map && holds_settings(key)) {
      read_members(value, Place::settings);
    } else {
      return false;
    }
    return true;
  }

  // Beside a single board, "defaults" are for it to merge.
  bool holds_settings(const Literal& key) const {
    const std::string name = squashed(key.unescaped());
    return (is_among(name, "settings config configuration options setup parameters params game") ||
            (name == "defaults" && skipped_ != nullptr)) &&
           !holds_a_board(*key.next()) && !holds_jump_objects(*key.next());
  }

  // A value that is not used gets a note if it could have been jumps, a size or a rule.
  void account_for(const Literal& key, Meaning meaning, const Literal& value, Place place) {
    if (meaning.role == Role::none && whole_number(key.unescaped()))
      return numbered_.push_back(&key);
    const StrayKey& stray = stray_key(key.unescaped());
    if (stray.is_familiar && place != Place::rules)
      return draft_.dropped_keys.push_back(key.text());
    if (!value.is_scalar() && squashed(key.text()) == "boards") {
      throw TextError(key.place(),
                      "this list of boards is among single boards, or past the limit of 16 MiB; "
                      "write a board a line");
    }
    if (holds_a_board(value)) return wrappers_.push_back(&key);
    if (holds_jump_objects(value) && !names_decoration(key.text()) &&
        (value.is(Kind::map) || lists_jump_objects(value)))
      return unnamed_.push_back(&key);
    if (numbers_in(key.text()) > 0 && value.is_scalar() && whole_number(value.text())) slip_ = &key;
    const auto is_figure = [](const Literal& inner) {
      return inner.is_scalar() &&
             (whole_number(inner.text()) || is_among(inner.text(), "true false True False"));
    };
    if (place == Place::rules || stray.sounds_like_a_rule || looks_like_jumps(value) ||
        (!stray.sounds_harmless && std::ranges::any_of(value.all(), is_figure))) {
      draft_.note(key.place(), stray.note);
    } else {
      draft_.dropped_keys.push_back(key.text());
    }
  }

  // Jumps under an unknown key are the board's if it has no others of their direction.
  void read_unnamed() {
    const bool has_own = has_board();
    for (const Literal* key : unnamed_) {
      const Literal& value = *key->next();
      if (!has_own && jump_keys_ > 0 && !is_other_half(*key))
        reject_rivals(*unnamed_.front(), *key);
      if (lists_jump_objects(value) && (!has_own || is_other_half(*key))) {
        read_literal_jumps(value, context_.kind, context_, draft_);
        draft_.note(key->place(), quoted_text(key->text()) + " was taken to hold jumps");
        ++jump_keys_;
      } else {
        pass_over(*key);
      }
    }
  }

  bool is_other_half(const Literal& key) const {
    const Literal& value = *key.next();
    const auto is_of_play = [](const Literal& name) {
      return has_word_among(name.text(), "history log moves turns turn player roll path zones");
    };
    if (jump_keys_ > 1 || !lists_jump_objects(value) || is_of_play(key) ||
        std::ranges::any_of(value.front().all(), is_of_play))
      return false;
    Draft half;
    read_literal_jumps(value, JumpKind::any, context_, half);
    return half.direction() != JumpKind::any && half.direction() == opposite(draft_.direction());
  }

  void read_ends() {
    if (const Literal* unpaired = lists_.read(context_.kind, draft_)) {
      if (jump_keys_ == 0 && grid_ == nullptr) JumpLists::reject_unpaired(unpaired);
      draft_.note(
          unpaired->place(),
          "this list has no partner that holds the other ends of its jumps, and was ignored");
    }
    jump_keys_ += lists_.has_pairs() ? 1 : 0;
  }

  const ReadContext& context_;
  Draft& draft_;
  int jump_keys_ = 0;
  JumpLists lists_;
  const Literal* skipped_ = nullptr;
  // These are keys.
  const Literal* grid_ = nullptr;
  const Literal* slip_ = nullptr;  // As "l7" among squares.
  std::vector<const Literal*> numbered_;
  std::vector<const Literal*> wrappers_;
  std::vector<const Literal*> unnamed_;
};

}  // namespace

void read_named_board(Role role, const Literal& value, const ReadContext& context, Draft& draft) {
  if ((role != Role::offsets && role != Role::flat) || !value.is(Kind::list))
    return read_literal_board(value, context, draft);
  NumberGrid(value).read_into(draft, role == Role::flat ? Shape::flat : Shape::offsets, context);
}

bool read_details(const Literal& object, Draft& draft, const Literal* skipped) {
  static const ReadContext context;
  return object.is(Kind::map) && ObjectReader(context, draft).read_details(object, skipped);
}

void read_literal_board(const Literal& value, const ReadContext& context, Draft& draft,
                        const Draft* above) {
  if (value.is_scalar())
    throw TextError(value.place(), "this is no board; correct it or remove it");
  const bool is_empty_object = value.size() == 0 && value.text() == "{";
  if (value.is(Kind::map) || is_empty_object)
    return ObjectReader(context, draft).read(value, above);
  if (above != nullptr) draft.inherit(*above);
  if (lists_named_jumps(value) || (value.size() == 0 && context.shape == Shape::edges)) {
    return read_literal_jumps(value, context.kind, context, draft);
  }
  NumberGrid(value).read_into(draft, context.shape, context);
}

bool holds_a_board(const Literal& value) {
  if (!value.is(Kind::map)) return false;
  bool holds = false;
  value.for_each_member([&](const Literal& key, const Literal& member) {
    if (holds || (member.is_scalar() && numbers_in(member.text()) < 2)) return;
    const Meaning meaning = meaning_of(key);
    const bool may_hold_squares = is_grid(meaning.role) || meaning.role == Role::squares;
    holds = meaning.holds_jumps() ||
            (may_hold_squares && (member.is(Kind::list) || looks_like_jumps(member))) ||
            holds_a_board(member);
  });
  return holds;
}

}  // namespace ladders
