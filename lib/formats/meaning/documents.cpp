#include "formats/meaning/documents.hpp"

#include <fmt/core.h>

#include "formats/meaning/literal_board.hpp"
#include "formats/meaning/literal_jumps.hpp"

namespace ladders {
namespace {

using Kind = Literal::Kind;

// Whether the item of a list is a board, and no row or jump.
bool is_listed_board(const Literal& item) {
  if (item.size() == 0) return false;
  if (item.is(Kind::list)) return item.front().is(Kind::list);
  // "- Ladder: 4 to 14" is one jump of many.
  if (item.size() == 2 && item.front().next()->is_scalar()) return false;
  for (const Literal& member : item) {
    if (lists_jump_objects(member)) return true;
  }
  return holds_a_board(item);
}

// The keys of the lists of boards, in the object or in those that it wraps. Beside a board, a list
// needs a name that says so.
void find_lists(const Literal& object, bool has_a_board, std::vector<const Literal*>& keys) {
  object.for_each_member([&](const Literal& key, const Literal& value) {
    if (value.is_scalar() || meaning_of(key.text()).role == Role::jumps) return;
    const bool has_boards =
        value.is(Kind::list) && value.size() > 0 &&
        (names_boards(key.text()) ? is_listed_board(value.front())
                                  : !has_a_board && holds_a_board(value.front()));
    if (has_boards || squashed(key.text()) == "boards") {
      keys.push_back(&key);
    } else if (value.is(Kind::map)) {
      find_lists(value, has_a_board, keys);
    }
  });
}

// Reads the keys of each object on the way down to the list. The inner ones win.
Draft settings_above(const Literal& object, const Literal* list, const Draft& outer) {
  const auto holds_list = [&](const Literal& item) { return &item <= list && list < item.next(); };
  auto inner = object.begin();
  while (!holds_list(*inner)) ++inner;
  Draft settings;
  if (!read_details(object, settings, &*inner)) {
    throw TextError(
        object.place(),
        "jumps stand beside a list of boards; move them into the boards that have them");
  }
  settings.inherit(outer);
  return &*inner == list ? settings : settings_above(*inner, list, settings);
}

// As a first document of YAML may. One that has a name is a board.
bool holds_settings_alone(const Literal& document, Draft& settings) {
  Draft own;
  if (holds_a_board(document) || !read_details(document, own) || !own.label.name.empty())
    return false;
  own.inherit(settings);
  settings = own;
  return true;
}

}  // namespace

const Literal* cells_of_notebook(const Literal& document) {
  return document.member("nbformat") != nullptr ? document.member("cells") : nullptr;
}

const Literal* list_of_boards(const Literal& document) {
  if (document.is(Kind::list))
    return document.size() > 0 && is_listed_board(document.front()) ? &document : nullptr;
  std::vector<const Literal*> keys;
  if (document.is(Kind::map)) find_lists(document, holds_a_board(document), keys);
  if (keys.size() < 2) return keys.empty() ? nullptr : keys.front()->next();
  throw TextError(keys[1]->place(),
                  fmt::format("{} and {} could each hold the boards; keep one",
                              quoted_text(keys[0]->text()), quoted_text(keys[1]->text())),
                  keys[0]->place());
}

std::vector<FoundBoard> boards_of(const std::vector<const Literal*>& documents,
                                  const std::function<std::string_view(const Literal&)>& text_of) {
  std::vector<FoundBoard> boards;
  const auto owner = std::make_shared<std::function<std::string_view(const Literal&)>>(text_of);
  Draft first_settings;
  for (const Literal* document : documents) {
    const Literal* const list = list_of_boards(*document);
    if (list == nullptr && boards.empty() && document != documents.back() &&
        holds_settings_alone(*document, first_settings))
      continue;
    const auto above = std::make_shared<const Draft>(
        list == nullptr || list == document ? first_settings
                                            : settings_above(*document, list, first_settings));
    const auto add = [&](const Literal& board) {
      boards.push_back(
          {text_of(board), [owner, above, &board](const ReadContext& context, Draft& draft) {
             read_literal_board(board, context, draft, above.get());
           }});
    };
    if (list == nullptr) {
      add(*document);
    } else if (list->is(Kind::map)) {
      list->for_each_member([&](const Literal&, const Literal& board) { add(board); });
    } else {
      for (const Literal& board : *list) add(board);
    }
  }
  return boards;
}

std::vector<FoundBoard> split_by_owner(const FoundBoard& board, const ReadContext& context) {
  const auto all = std::make_shared<Draft>();
  try {
    board.fill(context, *all);
  } catch (const TextError&) {
    return {board};  // It meets the fault again when it is read.
  }
  if (all->boards.size() < 2) return {board};
  if (!all->jumps.empty() || !all->doubts.empty()) {
    throw TextError(all->places.empty() ? nullptr : all->places.front(),
                    "this jump names no board, as the others do; name it");
  }
  std::vector<FoundBoard> boards;
  boards.reserve(all->boards.size());
  for (const Draft& own : all->boards) {
    // `keeper` owns what the places point into.
    const auto fill = [all, keeper = board.fill, &own](const ReadContext&, Draft& draft) {
      (draft = own).inherit(*all);
    };
    boards.push_back({board.text.substr(0, 1), fill});
  }
  return boards;
}

}  // namespace ladders
