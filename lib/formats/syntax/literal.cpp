#include "formats/syntax/literal.hpp"

#include <fmt/core.h>
#include <simdjson.h>

#include <algorithm>
#include <new>

#include "formats/syntax/text_error.hpp"
#include "ladders/board.hpp"
#include "support/text.hpp"

namespace ladders {
namespace {

namespace ondemand = simdjson::ondemand;

// simdjson reads a padded copy of the text, and the literals point into the text itself.
class JsonWalk {
 public:
  JsonWalk(const char* text, const char* copy, LiteralBuilder& out)
      : text_(text), copy_(copy), out_(out) {}

  bool add(ondemand::value value, int depth) {
    const std::string_view token = value.raw_json_token();
    const char* const place = in_text(token.data());
    if (token.empty()) return false;  // The text ends where a value should be.
    const bool is_list = token.front() == '[';
    if (!is_list && token.front() != '{') return add_scalar(value, token);
    if (depth == max_nesting) reject_nesting(place);
    const std::size_t opened = out_.open(is_list ? Literal::Kind::list : Literal::Kind::map, place);
    if (!(is_list ? add_items(value, depth + 1) : add_members(value, depth + 1))) return false;
    out_.close(opened);
    return true;
  }

 private:
  const char* in_text(const char* copied) const { return text_ + (copied - copy_); }

  bool add_scalar(ondemand::value& value, std::string_view token) {
    while (!token.empty() && static_cast<unsigned char>(token.back()) <= ' ')
      token.remove_suffix(1);
    if (token.starts_with('"')) {
      out_.add({in_text(token.data()) + 1, token.size() - 2});
      return value.get_raw_json_string().error() == simdjson::SUCCESS;
    }
    out_.add({in_text(token.data()), token.size()});
    return token == "true" || token == "false" || token == "null" ||
           value.get_int64().error() == simdjson::SUCCESS ||
           value.get_double().error() == simdjson::SUCCESS;
  }

  bool add_items(ondemand::value& list, int depth) {
    for (simdjson::simdjson_result<ondemand::value> item : list.get_array()) {
      if (item.error() != simdjson::SUCCESS || !add(item.value_unsafe(), depth)) return false;
    }
    return true;
  }

  bool add_members(ondemand::value& map, int depth) {
    for (simdjson::simdjson_result<ondemand::field> member : map.get_object()) {
      if (member.error() != simdjson::SUCCESS) return false;
      ondemand::field& field = member.value_unsafe();
      const std::string_view key(field.key().raw(), field.value().raw_json_token().data());
      out_.add({in_text(key.data()), key.rfind('"')});
      if (!add(field.value(), depth)) return false;
    }
    return true;
  }

  const char* text_;
  const char* copy_;
  LiteralBuilder& out_;
};

}  // namespace

bool parse_json_literal(std::string_view text, LiteralBuilder& out) {
  thread_local ondemand::parser parser;
  thread_local std::string copy;
  out.store.clear();
  copy.reserve(text.size() + simdjson::SIMDJSON_PADDING);
  copy.assign(text).append(simdjson::SIMDJSON_PADDING, ' ');
  if (copy.front() == ',') copy.front() = '{';
  ondemand::document document;
  ondemand::value root;
  const auto error = parser.iterate(copy.data(), text.size(), copy.size()).get(document);
  if (error == simdjson::MEMALLOC) throw std::bad_alloc();
  return error == simdjson::SUCCESS && document.get_value().get(root) == simdjson::SUCCESS &&
         JsonWalk(text.data(), copy.data(), out).add(root, 0) &&
         document.current_location().error() == simdjson::OUT_OF_BOUNDS;
}

std::string Literal::unescaped() const {
  if (text().find('\\') == npos) return std::string(text());
  thread_local simdjson::dom::parser parser;
  // Other languages allow \' and a bare " between single quotes.
  std::string quoted = "\"";
  bool is_escaped = false;
  for (const char byte : valid_utf8(text())) {
    if (is_escaped && byte == '\'') quoted.pop_back();
    if (!is_escaped && byte == '"') quoted += '\\';
    quoted += byte;
    is_escaped = !is_escaped && byte == '\\';
  }
  std::string_view plain;
  return std::string(parser.parse(quoted + '"').get(plain) == simdjson::SUCCESS ? plain : text());
}

std::int64_t Literal::square() const {
  const std::optional<std::int64_t> value = number();
  return value && *value <= max_squares && *value >= -1 ? *value : number_in(text());
}

const Literal* Literal::member(std::string_view key) const {
  const Literal* found = nullptr;
  if (!is(Kind::map)) return found;
  for_each_member([&](const Literal& name, const Literal& value) {
    if (name.text() == key) found = &value;
  });
  return found;
}

void reject_nesting(const char* place) {
  throw TextError(place, fmt::format("this nests past the limit of {} deep", max_nesting));
}

void LiteralBuilder::close(std::size_t opened) {
  Literal& container = store[opened];
  container.extent_ = static_cast<std::uint32_t>(store.size() - opened);
  container.size_ = 0;
  for (auto item = container.begin(); item != container.end(); ++item) ++container.size_;
}

void check_literal_size(std::string_view text) {
  if (text.size() < 2 * std::size_t{max_squares}) return;
  // Each row or jump has a bracket and one comma more than it has squares to start from.
  const std::size_t commas = std::ranges::count(text, ',');
  const std::size_t inner =
      std::ranges::count_if(text, [](char byte) { return is_opener(byte) || byte == ':'; });
  check_cell_count(commas - std::min(commas, inner), text.data());
}

}  // namespace ladders
