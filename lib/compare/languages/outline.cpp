#include "compare/languages/outline.hpp"

#include <algorithm>
#include <cctype>
#include <initializer_list>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "compare/languages/diagnostics.hpp"
#include "support/words.hpp"

namespace ladders::comparing {
namespace {

using Kind = Declaration::Kind;

constexpr std::size_t nowhere = SIZE_MAX;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

class Outliner {
 public:
  explicit Outliner(Outline& outline) : tokens_(outline.tokens), found_(outline.declarations) {}

  void run() {
    while (at_ < tokens_.size()) {
      if (tokens_[at_].kind == Token::Kind::directive) {
        const bool includes = trimmed(text(at_).substr(1)).starts_with("include");
        if (includes) found_.push_back({Kind::import, "", owner(), at_, at_, at_ + 1, at_ + 1});
        ++at_;
      } else if (text(at_) == "}") {
        close_scope();
      } else if (text(at_ + 1) == ":" && is_one_of(text(at_), {"public", "protected", "private"})) {
        at_ += 2;
      } else {
        read_declaration();
      }
    }
  }

 private:
  struct Scope {
    std::string owner;
    std::size_t type;  // Among the declarations; `nowhere` for a namespace.
  };

  // The places of what comes before a declaration's body or semicolon.
  struct Head {
    std::size_t first;
    std::size_t keyword = nowhere;     // class, namespace and their like.
    std::size_t parameters = nowhere;  // The first "(".
    std::size_t after_name = nowhere;  // The first "(", "[" or "=".
    bool has_value = false;
    bool has_initializers = false;  // A constructor's.
    bool is_operator = false;
  };

  std::string_view text(std::size_t at) const { return text_at(tokens_, at); }
  bool is_word(std::size_t at) const { return at < tokens_.size() && tokens_[at].is_word(); }
  std::string owner() const { return scopes_.empty() ? "" : scopes_.back().owner; }

  void close_scope() {
    ++at_;
    if (scopes_.empty()) return;
    if (scopes_.back().type != nowhere) found_[scopes_.back().type].end = at_;
    scopes_.pop_back();
  }

  bool is_keyword(std::size_t at) const {
    return text(at) == "namespace" || (text(at) == "extern" && text(at + 2) == "{") ||
           (is_word(at + 1) &&
            is_one_of(text(at), {"class", "struct", "union", "interface", "record"}));
  }

  bool opens_body(const Head& head) const {
    const bool follows_member = is_word(at_ - 1) || text(at_ - 1) == ">";
    return text(at_) == "{" && !head.has_value && !(head.has_initializers && follows_member);
  }

  Head read_head() {
    Head head = {at_};
    while (at_ < tokens_.size() && text(at_) != ";" && text(at_) != "}" && !opens_body(head)) {
      const std::string_view word = text(at_);
      if (is_one_of(word, {"template", "__attribute__", "alignas", "decltype", "["}) &&
          is_one_of(text(at_ + 1), {"<", "(", "["})) {
        at_ = after_brackets(tokens_, word == "[" ? at_ : at_ + 1);
        continue;
      }
      if (is_keyword(at_) && !head.has_value) head = {head.first, at_};
      if (is_one_of(word, {"(", "[", "="}) && text(at_ + 1) != "]") {
        head.after_name = std::min(head.after_name, at_);
      }
      if (word == "(") head.parameters = std::min(head.parameters, at_);
      head.is_operator = head.is_operator || word == "operator";
      head.has_value = head.has_value || (word == "=" && !head.is_operator);
      head.has_initializers = head.has_initializers || (word == ":" && head.parameters != nowhere);
      at_ = is_one_of(word, {"(", "[", "{"}) ? after_brackets(tokens_, at_) : at_ + 1;
    }
    return head;
  }

  void open_scope(const Head& head) {
    Scope scope = {owner(), nowhere};
    const std::size_t name_at = head.keyword + 1;
    for (std::size_t at = name_at; is_word(at); at += 2) {
      scope.owner = member_name(scope.owner, text(at));
      if (text(at + 1) != "::") break;
    }
    if (!is_one_of(text(head.keyword), {"namespace", "extern"})) {
      scope.type = found_.size();
      found_.push_back(
          {Kind::type, text(name_at), owner(), head.first, name_at, at_, tokens_.size()});
    }
    scopes_.push_back(std::move(scope));
    ++at_;
  }

  void read_declaration() {
    const Head head = read_head();
    const bool has_body = text(at_) == "{";
    if (has_body && head.keyword != nowhere &&
        (head.parameters == nowhere || text(head.keyword) == "record")) {
      return open_scope(head);
    }
    const std::size_t body = at_;
    if (text(at_) != "}") at_ = has_body ? after_brackets(tokens_, at_) : at_ + 1;
    at_ = std::min(at_, tokens_.size());
    const bool is_function = has_body && head.parameters != nowhere;
    const std::size_t name_at =
        (is_function ? head.parameters : std::min(head.after_name, body)) - 1;
    Declaration made = {
        is_function ? Kind::function : Kind::other, "", owner(), head.first, name_at, body, at_};
    if (is_word(name_at) && name_at >= head.first && !head.is_operator) made.name = text(name_at);
    std::size_t qualified = name_at;
    while (is_function && text(qualified - 1) == "::" && is_word(qualified - 2)) qualified -= 2;
    for (; qualified < name_at; qualified += 2)
      made.owner = member_name(made.owner, text(qualified));
    if (text(head.first) == "package") made.name = "";
    if (text(head.first) == "import") {
      made.kind = Kind::import;
      made.name = text(head.first + (text(head.first + 1) == "static" ? 2 : 1));
    }
    found_.push_back(std::move(made));
  }

  const Tokens& tokens_;
  std::vector<Declaration>& found_;
  std::vector<Scope> scopes_;
  std::size_t at_ = 0;
};

// By its shape and name alone, so it may as well be the author's own code.
bool looks_like_test(const Declaration& one) {
  const auto holds = [&](std::string_view word) { return one.name.find(word) != one.name.npos; };
  return one.name_at == one.first && split(one.owner, '.').back() != one.name &&
         (holds("TEST") || holds("BENCHMARK") || one.name == "SCENARIO") &&
         std::none_of(one.name.begin(), one.name.end(),
                      [](unsigned char c) { return std::islower(c); });
}

std::set<std::string, std::less<>> macros_in(const std::vector<Source>& sources,
                                             const Syntax& syntax) {
  std::set<std::string, std::less<>> names;
  for (const Source& source : sources) {
    for (const Token& token : tokens_of(source.text, syntax)) {
      if (token.kind != Token::Kind::directive) continue;
      const Tokens words = tokens_of(token.text.substr(1), syntax);
      if (text_at(words, 0) == "define") names.emplace(text_at(words, 1));
    }
  }
  return names;
}

// The language may call these, though nothing names them.
bool is_called_unnamed(const Declaration& declaration) {
  return declaration.kind != Kind::import &&
         is_one_of(declaration.name, {"", "static", "equals", "hashCode", "toString", "compareTo"});
}

// A function's is "name(", so that a variable of the same name does not make it needed.
std::string key_of(const Outline& outline, const Declaration& one, const Entry& sought) {
  std::string entry = std::string(sought.name()) + '(';
  if (is_called_unnamed(one)) return entry;
  if (one.kind != Kind::function || split(one.owner, '.').back() == one.name) {
    return std::string(one.name);
  }
  const std::string key = std::string(one.name) + '(';
  const bool is_test = key == entry && sought.form == Form::function &&
                       text_at(outline.tokens, one.name_at + 2) == ")";
  return is_test ? "" : key;
}

// The entry's key, and every key in a declaration that is needed.
std::set<std::string, std::less<>> needed_names(const std::vector<Outline>& outlines,
                                                const Entry& entry) {
  std::multimap<std::string, std::pair<const Outline*, const Declaration*>> unvisited;
  for (const Outline& outline : outlines) {
    for (const Declaration& declaration : outline.declarations) {
      if (declaration.kind == Kind::import) continue;
      unvisited.emplace(key_of(outline, declaration, entry), std::pair(&outline, &declaration));
    }
  }
  std::set<std::string, std::less<>> needed;
  for (Words waiting = {std::string(entry.name()) + '(', "Solution"}; !waiting.empty();) {
    const std::string name = std::move(waiting.back());
    waiting.pop_back();
    if (name.empty()) continue;
    needed.insert(name);
    while (const auto next = unvisited.extract(name)) {
      const auto [outline, declaration] = next.mapped();
      if (!is_called_unnamed(*declaration)) {
        for (std::string& part : split(declaration->owner, '.')) waiting.push_back(std::move(part));
      }
      const std::size_t end =
          declaration->kind == Kind::type ? declaration->body : declaration->end;
      for (std::size_t at = declaration->first; at < end; ++at) {
        const Tokens& tokens = outline->tokens;
        if (!tokens[at].is_word()) continue;
        waiting.emplace_back(tokens[at].text);
        if (text_at(tokens, at + 1) == "(" || text_at(tokens, at - 1) == "::") {
          waiting.push_back(waiting.back() + '(');
        }
      }
    }
  }
  return needed;
}

// The solver may not use them. If it does, the next build will say so.
bool erase_missing_bases(const Outline& outline, const Declaration& type,
                         const std::vector<CompilerError>& errors, const std::string& diagnostics,
                         Source& source) {
  const Tokens& tokens = outline.tokens;
  const std::size_t first = type.name_at + 1;
  if (type.kind != Kind::type ||
      !is_one_of(text_at(tokens, first), {":", "extends", "implements"})) {
    return false;
  }
  const auto bases = std::span(tokens).subspan(first, type.body - first);
  const auto is_unknown_to_javac = [&](const Token& token) {
    return diagnostics.find("symbol: class " + std::string(token.text) + '\n') != std::string::npos;
  };
  const auto is_no_class = [&](const CompilerError& error) {
    return error.file == source.name && error.line >= tokens[first].line &&
           error.line <= tokens[type.body].line &&
           error.text.find("expected class") != std::string::npos;
  };
  if (std::none_of(bases.begin(), bases.end(), is_unknown_to_javac) &&
      std::none_of(errors.begin(), errors.end(), is_no_class)) {
    return false;
  }
  blank(source.text, bases);
  return true;
}

}  // namespace

Outline::Outline(std::string_view source, const Syntax& syntax)
    : tokens(tokens_of(source, syntax)) {
  Outliner(*this).run();
}

bool takes_arguments(const Tokens& tokens, std::size_t parameters, std::size_t arguments) {
  const std::size_t last = after_brackets(tokens, parameters) - 1;
  std::size_t all = 0;
  std::size_t optional = 0;
  for (std::size_t at = parameters + 1; at < last;) {
    const std::string_view word = tokens[at].text;
    const bool starts_one = at == parameters + 1 || tokens[at - 1] == ",";
    all += static_cast<std::size_t>(starts_one && !is_one_of(word, {"self", "cls"}));
    optional += static_cast<std::size_t>(word == "=");
    at = is_one_of(word, {"<", "(", "[", "{"}) ? after_brackets(tokens, at) : at + 1;
  }
  return arguments <= all && all <= arguments + optional;
}

std::vector<Entry> Outline::entries(const Entry& sought) const {
  const Form form = sought.form;
  // An overload that needs more arguments is only a helper, and one with none is a test.
  const bool is_counted = form == Form::function || !sought.other_name.empty();
  const std::size_t arguments = form == Form::batch ? 5 : sought.signature->parameters.size();
  std::vector<Entry> found;
  std::vector<Entry> heirs;
  for (const Declaration& one : declarations) {
    const std::string_view next = text_at(tokens, one.name_at + 1);
    if (one.kind == Kind::function && one.name == sought.name() &&
        (!is_counted || takes_arguments(tokens, one.name_at + 1, arguments))) {
      found.push_back(sought.found_in(one.owner, tokens[one.name_at].line));
    } else if (one.kind == Kind::type && one.name == "Solution" && form == Form::function &&
               is_one_of(next, {":", "final", "extends", "implements"})) {
      heirs.push_back(sought.found_in(member_name(one.owner, one.name), tokens[one.name_at].line));
    }
  }
  if (!found.empty()) found.insert(found.end(), heirs.begin(), heirs.end());
  return found;
}

void Outline::erase(const Declaration& declaration, std::string& source) const {
  for (std::size_t at = declaration.first; at < declaration.end; ++at) {
    if (tokens[at].kind == Token::Kind::directive && declaration.kind != Kind::import) continue;
    blank(source, std::span(tokens).subspan(at, 1));
  }
}

bool erase_unneeded_errors(std::vector<Source>& sources, const Syntax& syntax, const Entry& entry,
                           const std::string& diagnostics) {
  std::vector<Outline> outlines;
  outlines.reserve(sources.size());
  for (const Source& source : sources) outlines.emplace_back(source.text, syntax);
  const auto needed = needed_names(outlines, entry);
  const std::vector<CompilerError> errors = errors_in(diagnostics);
  bool erased = false;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    const Outline& outline = outlines[i];
    for (const Declaration& one : outline.declarations) {
      const auto is_in_it = [&](const CompilerError& error) {
        return error.file == sources[i].name && error.line >= outline.tokens[one.first].line &&
               error.line <= outline.tokens[one.end - 1].line;
      };
      const bool is_needed = one.kind == Kind::import
                                 ? is_one_of(one.name, {"java", "javafx"})
                                 : needed.contains(key_of(outline, one, entry));
      if (std::none_of(errors.begin(), errors.end(), is_in_it)) continue;
      if (is_needed) {
        erased = erase_missing_bases(outline, one, errors, diagnostics, sources[i]) || erased;
        continue;
      }
      outline.erase(one, sources[i].text);
      erased = true;
    }
  }
  return erased;
}

bool erase_failing_tests(std::vector<Source>& sources, const Syntax& syntax,
                         const std::string& diagnostics) {
  const auto says = [&](const std::string& words) {
    return diagnostics.find(words) != std::string::npos;
  };
  const std::set<std::string, std::less<>> own_macros = macros_in(sources, syntax);
  bool erased = false;
  for (Source& source : sources) {
    const Outline outline(source.text, syntax);
    for (const Declaration& one : outline.declarations) {
      if (!looks_like_test(one)) continue;
      bool is_blamed = says("undefined reference to") && !own_macros.contains(one.name);
      for (std::size_t line = outline.tokens[one.first].line;
           line <= outline.tokens[one.end - 1].line; ++line) {
        is_blamed = is_blamed || says(source.name + ':' + std::to_string(line) + ':');
      }
      if (is_blamed) outline.erase(one, source.text);
      erased = erased || is_blamed;
    }
  }
  return erased;
}

}  // namespace ladders::comparing
