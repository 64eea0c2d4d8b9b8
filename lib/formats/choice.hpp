// Which layout a file has. It is chosen once, from the head, and then the file is read or refused.
#pragma once

#include "formats/formats.hpp"
#include "formats/layouts/reading.hpp"

namespace ladders {

enum class Layout : std::uint8_t {
  literals,   // Bracketed boards that can be cut apart without being understood.
  documents,  // Brackets with boards deeper inside.
  yaml,
  code,
  counted_lists,
  edges,
  grids,
  pairs,
  judge,
};

// `format` is null unless the user named one. Throws TextError if two layouts remain.
Layout choose_layout(TextInput& input, const InputFormat* format, const ReadContext& context);
ReadingPointer open_reading(TextInput& input, const InputFormat* format,
                            const ReadContext& context);

}  // namespace ladders
