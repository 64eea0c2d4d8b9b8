// A generator that a user brings.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "board/batch.hpp"
#include "board/rule_settings.hpp"

namespace ladders {

// As a FillBatch, for one cell of a sweep: its parameters, and the rules that it sets.
using OwnGenerator = std::function<void(std::uint64_t first, std::size_t count,
                                        const std::map<std::string, std::string>& parameters,
                                        const RuleSettings& rules, BoardBatch& batch)>;

}  // namespace ladders
