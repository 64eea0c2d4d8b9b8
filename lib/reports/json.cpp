#include "reports/json.hpp"

#include <fmt/core.h>
#include <simdjson.h>

#include <charconv>

#include "ladders/error.hpp"
#include "reports/markup.hpp"

namespace ladders::reports {
namespace {

Json tree_of(simdjson::dom::element element, std::string_view key = {}) {
  Json json{std::string(key), {}, {}};
  if (element.is_object()) {
    for (const auto member : simdjson::dom::object(element)) {
      json.items.push_back(tree_of(member.value, member.key));
    }
  } else if (element.is_array()) {
    for (const auto item : simdjson::dom::array(element)) json.items.push_back(tree_of(item));
  } else if (element.is_string()) {
    json.text = std::string_view(element);
  } else if (!element.is_null()) {
    json.text = simdjson::minify(element);
  }
  return json;
}

}  // namespace

const Json& Json::operator[](std::string_view name) const {
  static const Json absent;
  for (const Json& item : items) {
    if (item.key == name) return item;
  }
  return absent;
}

std::uint64_t Json::whole() const {
  std::uint64_t value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

Json parse_json(std::string_view text, std::string_view source) {
  // A file's name may hold any bytes.
  const std::string mended = well_formed(text);
  simdjson::dom::parser parser;
  simdjson::dom::element root;
  if (const simdjson::error_code error = parser.parse(mended).get(root)) {
    throw InputError(fmt::format("{}: damaged JSON: {}", source, simdjson::error_message(error)));
  }
  return tree_of(root);
}

void check_format(const Json& version, std::string_view source) {
  if (version.whole() == 0) throw InputError(fmt::format("{}: it has no format version", source));
  if (version.whole() > 1) {
    throw InputError(fmt::format("{}: format {} is newer than this release reads; upgrade ladders",
                                 source, version.whole()));
  }
}

}  // namespace ladders::reports
