#include "compare/boards/corpus.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include "compare/interruption.hpp"
#include "formats/writing/writer.hpp"
#include "support/words.hpp"

namespace ladders::comparing {
namespace {

void check_corpus_size(double boards, double jumps) {
  constexpr std::uint64_t most_boards = 5'000'000;
  constexpr std::uint64_t most_jumps = 100'000'000;
  if (boards <= most_boards && jumps <= most_jumps) return;
  throw InputError(fmt::format(
      "compare holds a cell's boards in memory, and its limit is {} boards and {} jumps; "
      "'ladders run --solver' checks a variant on more",
      with_commas(most_boards), with_commas(most_jumps)));
}

// A swept share stays a share, so that the cells of all sizes that have it are seen to be alike.
std::string corpus_name(const Cell& cell) {
  Recipe recipe = cell.recipe;
  for (const auto& [option, value] : cell.swept) {
    if (value.ends_with('%') && recipe.parameters.contains(option))
      recipe.parameters[option] = value;
  }
  const std::string name = fmt::format("{} --count {}", recipe_options_text(recipe), cell.count);
  return cell.first == 0 ? name : fmt::format("{} --skip {}", name, cell.first);
}

}  // namespace

Part recipe_part(const Recipe& recipe, std::uint64_t first_index) {
  return {.group = recipe.generator, .source = [=](std::uint64_t place) {
            return fmt::format("ladders generate {} --skip {} --count 1",
                               recipe_options_text(recipe), first_index + place);
          }};
}

std::string name_with_seed(const std::string& name, std::uint64_t seed) {
  return seed == 0 ? name : fmt::format("{} with seed {}", name, seed);
}

void Corpus::start_part(Part part) {
  part.first_place = batch.size() + batch.problems().size();
  parts.push_back(std::move(part));
}

const Part& Corpus::part_of(std::size_t row) const {
  const std::uint64_t place = batch.number(row) - first_number;
  const auto has_begun = [&](const Part& part) { return part.first_place <= place; };
  return *std::prev(std::partition_point(parts.begin(), parts.end(), has_begun));
}

const std::string& Corpus::tag_of(std::size_t row) const {
  return batch.label(row).tag.empty() ? part_of(row).tag : batch.label(row).tag;
}

const std::string& Corpus::group_of(std::size_t row) const {
  return tag_of(row).empty() ? part_of(row).group : tag_of(row);
}

std::string Corpus::source_of(std::size_t row) const {
  constexpr std::size_t most_jumps_shown = 200;
  const Part& part = part_of(row);
  if (!part.file.empty()) return part.file;
  if (part.source) return part.source(batch.number(row) - first_number - part.first_place);
  const BoardView& board = batch.boards()[row];
  if (board.jumps.size() > most_jumps_shown)
    return fmt::format("board {} of {}", batch.number(row), name);
  std::string line;
  append_jsonl(line, board);
  return std::string(trimmed(line));
}

void Corpus::add(BoardSource& source) {
  while (const std::optional<Block> block = source.next()) {
    stop_if_interrupted();
    const std::size_t before = batch.size();
    if (before == 0 && batch.problems().empty()) batch.reset(first_number = block->first);
    block->fill(block->first, block->count, batch);
    for (const BoardView& board : batch.boards().subspan(before)) {
      jumps += board.jumps.size();
    }
    check_corpus_size(static_cast<double>(batch.size()), static_cast<double>(jumps));
  }
}

Corpora corpora_of(const std::vector<Cell>& cells, bool may_lower_counts) {
  constexpr std::uint64_t default_squares = 1'000'000;
  Corpora corpora;
  for (Cell cell : cells) {
    if (cell.count == 0) continue;
    if (may_lower_counts && !cell.whole_family) {
      cell.count = std::min(cell.count, 1 + default_squares / cell.largest_squares);
    }
    const auto count = static_cast<double>(cell.count);
    check_corpus_size(count, count * static_cast<double>(cell.typical_jumps));
    corpora.emplace_back([cell] {
      Corpus corpus = {cell.number, corpus_name(cell)};
      corpus.start_part(recipe_part(cell.recipe, cell.first));
      corpus.add(*make_cell_source({cell}, {}));
      return corpus;
    });
  }
  return corpora;
}

Rules common_rules(const std::vector<Cell>& cells) {
  std::optional<Rules> rules;
  for (const Cell& cell : cells) {
    if (cell.count == 0) continue;
    if (rules && *rules != cell.recipe.rules) return {};
    rules = cell.recipe.rules;
  }
  return rules.value_or(Rules());
}

}  // namespace ladders::comparing
