// A small JSON document as a plain tree, in which whatever is absent is empty.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ladders::reports {

struct Json {
  std::string key;          // Within an object.
  std::string text;         // Of a string, a number, true or false.
  std::vector<Json> items;  // Of an array or an object.

  const Json& operator[](std::string_view name) const;
  std::uint64_t whole() const;  // 0 unless it is a whole number.
};

// Throws InputError, naming `source`.
Json parse_json(std::string_view text, std::string_view source);
// Throws InputError unless the document's `version` is one that this release reads.
void check_format(const Json& version, std::string_view source);

}  // namespace ladders::reports
