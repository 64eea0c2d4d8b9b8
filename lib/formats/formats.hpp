// The formats that --from names.
#pragma once

#include <span>
#include <string_view>

#include "formats/layouts/judges.hpp"

namespace ladders {

struct InputFormat {
  std::string_view name;
  std::string_view description;
  Shape shape;
  const BoardWriter* writer = nullptr;
  const JudgeLayout* judge = nullptr;
};

std::span<const InputFormat> input_formats();

}  // namespace ladders
