#include "api/user_code.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "api/packed_boards.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

template <class Work>
void as_user_code(const Work& work) {
  try {
    work();
  } catch (...) {
    throw UserCodeFailure();
  }
}

void fill_figures(const std::string& name, const MetricFunction& function,
                  std::span<const BoardView> views, std::span<double> figures) {
  Boards boards;
  PackedBoards::of(boards).add(views);
  const std::vector<double> given = function(std::move(boards));
  if (given.size() != figures.size()) {
    throw InputError(fmt::format("the metric {} gave {} for {}", name,
                                 counted(given.size(), "number"), counted(views.size(), "board")));
  }
  std::copy(given.begin(), given.end(), figures.begin());
}

void add_generated(const std::string& name, const Boards& boards, std::uint64_t first,
                   std::size_t count, const RuleSettings& rules, BoardBatch& batch) {
  if (boards.size() != count) {
    throw InputError(fmt::format("the generator {} gave {} when asked for {} from number {}", name,
                                 counted(boards.size(), "board"), with_commas(count), first));
  }
  std::uint64_t number = first;
  boards.for_each([&](const BoardView& board) {
    try {
      batch.add(board.squares, board.jumps, rules.applied_to(*board.rules), board.columns);
    } catch (const InputError& error) {
      throw InputError(fmt::format("board {} of the generator {}: {}", number, name, error.what()));
    }
    ++number;
  });
}

}  // namespace

RunCode code_of(const RunRequest& request) {
  RunCode code;
  for (const auto& entry : request.metric_functions) {
    if (!entry.second) continue;
    code.metrics[entry.first] = [entry](std::span<const BoardView> views,
                                        std::span<double> figures) {
      as_user_code([&] { fill_figures(entry.first, entry.second, views, figures); });
    };
  }
  if (!request.generator_function || !*request.generator_function) return code;
  // Shared, because each block has a copy of the means to fill it.
  const auto function = std::make_shared<const GeneratorFunction>(*request.generator_function);
  code.generator = [function, name = request.generator](
                       std::uint64_t first, std::size_t count,
                       const std::map<std::string, std::string>& parameters,
                       const RuleSettings& rules, BoardBatch& batch) {
    as_user_code([&] {
      add_generated(name, (*function)(first, count, parameters), first, count, rules, batch);
    });
  };
  return code;
}

}  // namespace ladders
