#include "compare/boards/board_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <iterator>

#include "compare/boards/problems.hpp"
#include "compare/languages/languages.hpp"
#include "engine/corpus/cases.hpp"
#include "ladders/solver.hpp"
#include "support/escaping.hpp"
#include "support/files.hpp"
#include "support/words.hpp"

namespace ladders::comparing {
namespace {

[[noreturn]] void refuse_as_solution(const std::string& path) {
  throw InputError(
      fmt::format("{} is no file of boards; put --solution before each solution, or --solutions "
                  "before a folder of them",
                  path));
}

// A grid holds no rules, so an answer that differs is the sign of rules that were not given again.
bool has_other_answer(const CaseFile& one, const BoardView& board) {
  if (one.output.empty() || (!one.metrics.empty() && one.metrics != "min_moves")) return false;
  return trimmed(read_whole_file(one.output)) != solve(board, "min_moves").text();
}

void add_cases(const std::string& folder, ReadOptions options, const std::string& sent_format,
               Corpus& corpus) {
  const std::vector<CaseFile> cases = list_cases(folder);
  if (cases.empty()) refuse_as_solution(folder);
  const std::string given = options.format;
  bool may_warn = options.note != nullptr;
  for (const CaseFile& one : cases) {
    options.format = given.empty() ? one.format : given;
    if (options.format.empty() && find_problem(sent_format) != nullptr)
      options.format = sent_format;
    corpus.start_part({.tag = one.tag, .group = folder, .file = one.input});
    const std::size_t row = corpus.batch.size();
    corpus.add(*open_boards({one.input}, options));
    if (may_warn && corpus.batch.size() == row + 1 &&
        has_other_answer(one, corpus.batch.boards()[row])) {
      options.note(one.output +
                   " is not its board's min_moves, and answers are checked against the reference; "
                   "if the cases were made with other rules, give those again");
      may_warn = false;
    }
  }
}

}  // namespace

Corpus read_corpus(const std::vector<std::string>& paths, const ReadOptions& options,
                   const std::string& sent_format) {
  Corpus corpus = {.name = join(paths, " ")};
  for (const std::string& path : paths) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
      if (std::filesystem::exists(std::filesystem::path(path) / "run.json", ignored)) {
        std::vector<std::string> words;
        std::transform(paths.begin(), paths.end(), std::back_inserter(words), shell_word);
        throw InputError(
            fmt::format("{} is a run, and compare judges solvers; to set runs side by side, use "
                        "'ladders report {} -o DIR'",
                        path, join(words, " ")));
      }
      add_cases(path, options, sent_format, corpus);
      continue;
    }
    const auto source = [path](std::uint64_t place) {
      return fmt::format("ladders show {} --board {}", shell_word(path), place);
    };
    corpus.start_part({.group = path});
    if (path != "-") corpus.parts.back().source = source;
    try {
      corpus.add(*open_boards({path}, options));
    } catch (const InputError&) {
      if (language_of(path) != nullptr) refuse_as_solution(path);
      throw;
    }
  }
  return corpus;
}

}  // namespace ladders::comparing
