// The formats that --from names.
#pragma once

#include <span>
#include <string_view>

#include "formats/layouts/layouts.hpp"
#include "formats/writing/writer.hpp"

namespace ladders {

struct InputFormat {
  std::string_view name;
  std::string_view description;
  Shape shape;
  const BoardWriter* writer = nullptr;
  const JudgeLayout* judge = nullptr;
};

std::span<const InputFormat> input_formats();

// Chooses the file's layout once, from its head; it is then read in that way or refused. `format`
// is null unless the user named one. Throws TextError if two layouts remain.
Layout choose_layout(TextInput& input, const InputFormat* format, const ReadContext& context);

}  // namespace ladders
