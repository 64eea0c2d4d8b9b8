#include "formats/literals/yaml.hpp"

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <deque>
#include <map>
#include <memory>
#include <set>
#include <sstream>
#include <utility>

#include "formats/literals/literal_board.hpp"
#include "formats/literals/literal_jumps.hpp"
#include "formats/tables/table_line.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

using Kind = Literal::Kind;

// The documents of a text, end to end in one store. Scalars point into the text where they can.
class Documents : public YAML::EventHandler {
 public:
  explicit Documents(std::string_view text) : text_(text) {}

  LiteralBuilder values;
  bool holds_code = false;  // `[(4, 14)]` and `{4:14}` are YAML, but do not mean what they say.

  void OnDocumentStart(const YAML::Mark&) override { anchors_.clear(); }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    remember(anchor, values.store.size());
    const char* const place = place_of(mark);
    values.add({place, place});
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    remember(anchor, values.store.size());
    if (!open_.empty() && open_.back().is_flow && tag == "?") {
      holds_code = holds_code || value.find_first_of("(:") != npos;
    }
    // A quote, a tag or an anchor may come first. Readers of a Literal undo JSON's escapes.
    const std::string_view near = text_.substr(place_of(mark) - text_.data(), value.size() + 40);
    const std::size_t at = value.find('\\') == npos ? near.find(value) : npos;
    if (at != npos) return values.add(near.substr(at, value.size()));
    std::string& kept = rewritten_.emplace_back();
    for (const char byte : value) kept.append(byte == '\\' ? 2 : 1, byte);
    values.add(kept);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    std::vector<Literal>& store = values.store;
    if (found == anchors_.end() || store.size() > 4 * text_.size() + 1000) {
      throw TextError(place_of(mark), "this alias holds itself, or repeats too much; write it out");
    }
    const Literal& value = store[found->second];
    const std::vector<Literal> copy(&value, value.next());
    store.insert(store.end(), copy.begin(), copy.end());
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(Kind::list, mark, anchor, style);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(Kind::map, mark, anchor, style);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

  const char* place_of(const YAML::Mark& mark) const {
    return text_.data() + std::min<std::size_t>(std::max(mark.pos, 0), text_.size() - 1);
  }

 private:
  struct Open {
    std::size_t index;
    YAML::anchor_t anchor;
    bool is_flow;
  };

  void remember(YAML::anchor_t anchor, std::size_t index) {
    if (anchor != YAML::NullAnchor) anchors_[anchor] = index;
  }

  void open(Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor,
            YAML::EmitterStyle::value style) {
    if (open_.size() == max_nesting)
      throw TextError(place_of(mark), "this nests past the limit of 64 deep");
    open_.push_back({values.open(kind, place_of(mark)), anchor, style == YAML::EmitterStyle::Flow});
  }

  void close() {
    const Open closed = open_.back();
    open_.pop_back();
    values.close(closed.index);
    remember(closed.anchor, closed.index);
    const Literal& value = values.store[closed.index];
    if (!value.is(Kind::map)) return;
    // A Literal's keys are scalars, and are taken two by two with their values.
    bool is_key = true;
    for (const Literal& item : value) {
      if (std::exchange(is_key, !is_key) && !item.is_scalar())
        throw YAML::ParserException(YAML::Mark(), "a key must be a word or a number");
    }
  }

  std::string_view text_;
  std::deque<std::string> rewritten_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, std::size_t> anchors_;
};

// Undoes what pasting from a page adds, and moves no byte.
std::string as_typed(std::string_view text) {
  std::string plain(text);
  for (std::size_t at = 0; (at = plain.find("\u00A0", at)) != npos;) plain.replace(at, 2, "  ");
  for (std::size_t at = 0; (at = plain.find("```", at)) != npos; ++at) {
    if (at == 0 || plain[at - 1] == '\n') plain[at] = '#';
  }
  return plain;
}

bool repeats_a_key(const Literal& map) {
  std::set<std::string_view> keys;
  map.for_each_member([&](const Literal& key, const Literal&) { keys.insert(key.text()); });
  return 2 * keys.size() < map.size();
}

// False if the document is not boards.
bool add_boards(const Literal& document, std::vector<const Literal*>& boards) {
  const Literal* list = &document;
  if (document.is(Kind::map) && document.size() == 2 && document.front().text() == "boards")
    list = document.front().next();
  if (list->is(Kind::list) && list->size() > 0 &&
      (holds_a_board(list->front()) || list != &document)) {
    for (const Literal& board : *list) boards.push_back(&board);
    return true;
  }
  if (document.is_scalar()) return document.text().empty();
  boards.push_back(&document);
  if (document.is(Kind::list))
    return looks_like_jumps(document) || (document.size() > 0 && looks_like_a_grid(document));
  return holds_a_board(document) && !repeats_a_key(document);
}

}  // namespace

YamlLook yaml_look(std::string_view head) {
  bool has_key = false;
  bool is_certain = false;
  const std::string typed = as_typed(head);
  head = typed;
  while (!head.empty()) {
    const std::string_view line = take_line(head);
    const std::string_view content = trimmed(line);
    if (content.empty() || content.starts_with('#') || content == "---" || content == "..." ||
        content.starts_with("%YAML"))
      continue;
    const bool is_item = content.starts_with("- ") || content == "-";
    const std::size_t colon = content.ends_with(':') ? content.size() - 1 : content.find(": ");
    const bool is_member = colon != npos && content.substr(0, colon).find_first_of("=;({[") == npos;
    const bool is_indented = line.front() == ' ' || line.front() == '\t';
    if (!is_item && !is_member && !(has_key && (is_indented || is_closer(content.front()))))
      return YamlLook::none;
    has_key = has_key || is_member || is_item;
    is_certain = is_certain ||
                 (is_item && is_member && is_end(meaning_of(content.substr(2, colon - 2)).role));
  }
  return is_certain ? YamlLook::certain : has_key ? YamlLook::possible : YamlLook::none;
}

std::vector<FoundBoard> find_boards_in_yaml(std::string_view text) {
  const auto documents = std::make_shared<Documents>(text);
  try {
    std::istringstream stream(as_typed(text));
    // A broken text can make yaml-cpp give empty documents without end.
    for (YAML::Parser parser(stream); documents->values.store.size() <= 8 * text.size() + 2000 &&
                                      parser.HandleNextDocument(*documents);) {
    }
  } catch (const YAML::Exception& error) {
    if (yaml_look(text) != YamlLook::certain) return {};
    throw TextError(documents->place_of(error.mark),
                    fmt::format("this is not valid YAML ({}); correct it", excerpt(error.msg)));
  }
  std::vector<const Literal*> values;
  const std::vector<Literal>& store = documents->values.store;
  for (const Literal* document = store.data(); document != store.data() + store.size();
       document = document->next()) {
    if (!add_boards(*document, values) || documents->holds_code) return {};
  }
  std::vector<FoundBoard> boards;
  for (const Literal* value : values) {
    const bool is_in_text = std::less_equal<>()(text.data(), value->place()) &&
                            std::less<>()(value->place(), text.data() + text.size());
    std::string_view start = is_in_text ? text.substr(value->place() - text.data()) : text;
    boards.push_back(
        {take_line(start), [documents, value](const ReadContext& context, Draft& draft) {
           if (value->is_scalar())
             throw TextError(value->place(), "this is no board; correct it or remove it");
           read_literal_board(*value, context, draft);
         }});
  }
  return boards;
}

}  // namespace ladders
