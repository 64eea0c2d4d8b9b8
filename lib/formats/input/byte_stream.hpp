// The stages between a file and its text. Each throws InputError with a cause but no file name.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

namespace ladders {

// Fills the front of `room`, which holds a few bytes or more, and says how much; 0 only at the end.
using ByteStream = std::function<std::size_t(std::span<char> room)>;

struct OpenFile {
  ByteStream bytes;
  // Whether nothing arrives for a moment. Empty for a regular file.
  std::function<bool()> is_quiet = {};
};

OpenFile open_file(const std::string& path);  // "-" is standard input.
// `first`, and then `rest` if there is one.
ByteStream bytes_after(std::string first, ByteStream rest = {});
// Makes it give decompressed UTF-8 with no BOM. True if it was stored so.
bool decode(ByteStream& stream);

}  // namespace ladders
