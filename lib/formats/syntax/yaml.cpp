#include "formats/syntax/yaml.hpp"

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "formats/syntax/numerals.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

using Kind = Literal::Kind;

// Undoes what pasting from a page adds, and indenting by tabs. It moves no byte.
std::string as_typed(std::string_view text) {
  std::string plain(text);
  for (std::size_t at = 0; (at = plain.find("\u00A0", at)) != npos;) plain.replace(at, 2, "  ");
  for (std::size_t at = 0; (at = plain.find("```", at)) != npos; ++at) {
    if (at == 0 || plain[at - 1] == '\n') plain[at] = '#';
  }
  for (std::size_t at = 0; (at = plain.find("\n\t", at)) != npos;) {
    while (plain[++at] == '\t') plain[at] = ' ';
  }
  return plain;
}

bool is_code_in_brackets(std::string_view scalar) {
  const auto starts_numbers = [](char mark, char next) {
    return (mark == '(' || mark == ':') && (is_digit(next) || next == '-' || is_opener(next));
  };
  return std::adjacent_find(scalar.begin(), scalar.end(), starts_numbers) != scalar.end();
}

// It is the source of the text too. yaml-cpp holds 240 bytes for each byte that it has read and not
// yet reported, so it is stopped when it reads far ahead.
class YamlBuilder : public YAML::EventHandler, public std::stringbuf {
 public:
  YamlBuilder(std::string_view text, YamlText& out)
      : std::stringbuf(as_typed(text), std::ios::in), text_(text), out_(out) {}

  void OnDocumentStart(const YAML::Mark& mark) override {
    anchors_.clear();
    const std::string_view rest(reach(mark), text_.end());
    if (store().empty() || rest.starts_with("---") || text_.find("\n...") < reached_) return;
    out_.fault.emplace(rest.data(), "this is indented less than the start of its YAML; align it");
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add(std::string_view(reach(mark), std::size_t{0}), anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    const char* const place = reach(mark);
    if (!open_.empty() && open_.back().is_flow && tag == "?" && is_code_in_brackets(value))
      note_code(place);
    // A quote, a tag or an anchor may come first. Readers of a Literal undo JSON's escapes.
    const std::string_view near = text_.substr(place - text_.data(), value.size() + 40);
    const std::size_t at = value.find('\\') == npos ? near.find(value) : npos;
    if (at != npos) return add(near.substr(at, value.size()), anchor);
    std::string& kept = out_.rewritten.emplace_back();
    for (const char byte : value) kept.append(byte == '\\' ? 2 : 1, byte);
    add(kept, anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const char* const place = reach(mark);
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) throw TextError(place, "this alias holds itself; write it out");
    count_values(found->second.size());
    store().insert(store().end(), found->second.begin(), found->second.end());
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

  void break_off(const YAML::Exception& error) {
    out_.fault.emplace(
        reach(error.mark),
        fmt::format("this is not valid YAML ({}); {}", excerpt(error.msg),
                    text_.find("\n\t") == npos ? "correct it" : "indent it with spaces, not tabs"));
    for (; !open_.empty(); open_.pop_back()) {
      out_.values.close(open_.back().index);
      const Literal& last = store()[open_.back().index];
      if (!last.is(Kind::map) || last.size() % 2 == 0) continue;
      out_.values.add(text_.substr(0, 0));
      out_.values.close(open_.back().index);
    }
  }

 private:
  struct Open {
    std::size_t index;
    YAML::anchor_t anchor;
    bool is_flow;
  };

  std::streamsize xsgetn(char* room, std::streamsize size) override {
    constexpr std::size_t most_ahead = 1 << 20;
    check_length(text_.substr(reached_, gptr() - eback() - reached_), most_ahead,
                 "one value of YAML");
    return std::stringbuf::xsgetn(room, size);
  }

  std::vector<Literal>& store() { return out_.values.store; }

  const char* reach(const YAML::Mark& mark) {
    reached_ = std::min<std::size_t>(std::max(mark.pos, 0), text_.size() - 1);
    count_values(1);
    return text_.data() + reached_;
  }

  // Aliases multiply, and a broken text can make yaml-cpp give empty documents without end.
  void count_values(std::size_t more) {
    values_ += more;
    if (values_ <= std::min(64 * text_.size() + 2000, max_yaml_bytes / 2)) return;
    throw TextError(text_.data() + reached_,
                    "this YAML is past the limit on values, aliases included; write it as JSONL");
  }

  void remember(YAML::anchor_t anchor, std::size_t index) {
    if (anchor == YAML::NullAnchor) return;
    count_values(8 + store().size() - index);
    anchors_[anchor].assign(store().data() + index, store().data() + store().size());
  }

  void add(std::string_view scalar, YAML::anchor_t anchor) {
    out_.values.add(scalar);
    remember(anchor, store().size() - 1);
  }

  void open(Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor,
            YAML::EmitterStyle::value style) {
    const char* const place = reach(mark);
    if (open_.size() == max_nesting) reject_nesting(place);
    open_.push_back({out_.values.open(kind, place), anchor, style == YAML::EmitterStyle::Flow});
  }

  void close() {
    const Open closed = open_.back();
    open_.pop_back();
    out_.values.close(closed.index);
    if (store()[closed.index].member("<<") != nullptr) merge(closed.index);
    remember(closed.anchor, closed.index);
    if (!store()[closed.index].is(Kind::map)) return;
    std::set<std::string_view> keys;
    store()[closed.index].for_each_member([&](const Literal& key, const Literal&) {
      if (!key.is_scalar()) note_code(key.place());
      if (!open_.empty() || keys.insert(key.text()).second || out_.misfit) return;
      out_.misfit.emplace(key.place(),
                          quoted_text(key.text()) +
                              " comes twice, which YAML forbids; part boards with a line ---");
    });
  }

  void note_code(const char* place) {
    out_.misfit.emplace(place, "YAML takes this for one word; write a jump as [4, 14] or {4: 14}");
  }

  // A map's own keys win over those under `<<`, and of those, the earlier map's.
  void merge(std::size_t index) {
    const std::vector<Literal> written(store().data() + index, store().data() + store().size());
    std::vector<const Literal*> sources = {written.data()};
    std::set<std::string_view> keys;
    store().resize(index + 1, written.front());
    for (std::size_t i = 0; i < sources.size(); ++i) {
      if (!sources[i]->is(Kind::map))
        throw TextError(sources[i]->place(), "<< merges a map or a list of maps; correct it");
      sources[i]->for_each_member([&](const Literal& key, const Literal& value) {
        if (key.text() != "<<") {
          if (keys.insert(key.text()).second || i == 0)
            store().insert(store().end(), &key, value.next());
        } else if (value.is(Kind::list)) {
          for (const Literal& source : value) sources.push_back(&source);
        } else {
          sources.push_back(&value);
        }
      });
    }
    out_.values.close(index);
  }

  std::string_view text_;
  YamlText& out_;
  std::size_t reached_ = 0;
  std::size_t values_ = 0;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, std::vector<Literal>> anchors_;
};

}  // namespace

void parse_yaml(std::string_view text, YamlText& out) {
  check_length(text, max_yaml_bytes, "YAML");
  YamlBuilder builder(text, out);
  try {
    std::istream stream(&builder);
    for (YAML::Parser parser(stream); parser.HandleNextDocument(builder);) {
    }
  } catch (const YAML::Exception& error) {
    builder.break_off(error);
  }
  const std::vector<Literal>& store = out.values.store;
  for (const Literal* top = store.data(); top != store.data() + store.size(); top = top->next()) {
    if (!top->text().empty()) out.documents.push_back(top);
  }
}

bool has_yaml_lines(std::string_view text) {
  const std::string typed = as_typed(text);
  bool has_key = false;
  for (text = typed; !text.empty();) {
    const std::string_view line = take_line(text);
    const std::string_view content = trimmed(line);
    const std::string_view first = content.substr(0, content.find_first_of(" \t"));
    if (first.empty() || first.front() == '#' || first == "..." || first == "%YAML" ||
        first == "%TAG" || content == "---")
      continue;
    const std::size_t colon = content.ends_with(':') ? content.size() - 1 : content.find(": ");
    const bool is_member = colon != npos && content.substr(0, colon).find_first_of("=;({[") == npos;
    const bool is_below = line.front() == ' ' || line.front() == '\t' || is_closer(first.front());
    if (first != "-" && first != "---" && !is_member && !(has_key && is_below)) return false;
    has_key = true;
  }
  return has_key;
}

}  // namespace ladders
