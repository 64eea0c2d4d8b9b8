#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "ladders/paths.hpp"
#include "support/output.hpp"
#include "support/words.hpp"
#include "tools/options/common_options.hpp"
#include "tools/options/input_options.hpp"
#include "tools/terminal/progress.hpp"

namespace ladders::cli {
namespace {

constexpr std::int64_t most_paths_unasked = 100'000'000;

// A pipe's reader can stop the listing.
bool is_pipe(const std::string& path) {
  struct stat target {};
  const int failed = path == "-" ? fstat(STDOUT_FILENO, &target) : stat(path.c_str(), &target);
  return failed == 0 && (S_ISFIFO(target.st_mode) || S_ISSOCK(target.st_mode));
}

ExitStatus do_paths(const Arguments& arguments) {
  const std::optional<std::uint64_t> limit = arguments.count("limit");
  if (arguments.has("count-only") + arguments.has("limit") + arguments.has("all") > 1) {
    throw InputError("give only one of --count-only, --limit and --all");
  }
  const std::string path = output_path_from(arguments);
  const Board board = single_board_from(arguments);
  const PathOptions options = {
      arguments.has("shortest") ? PathKind::shortest : PathKind::snake_free,
      limit.value_or(UINT64_MAX)};
  const Value count = path_count(board, options.kind);
  if (arguments.has("count-only")) {
    write_file(path, count.text() + '\n');
    return done;
  }
  if (!limit && !arguments.has("all") && count > Value::integer(most_paths_unasked) &&
      !is_pipe(path)) {
    throw InputError(
        fmt::format("this board has {} paths (about 10^{}), and more than {} are listed only on "
                    "request. Use --limit K for "
                    "the first K, --count-only for the number, or --all for every one",
                    count.text(), count.text().size() - 1, with_commas(most_paths_unasked)));
  }
  Output output(path);
  ProgressLine progress(ProgressLine::WithoutTerminal::quiet, "path");
  // A progress line would mix with paths that are read on the screen, or through a pager.
  const bool shows_progress = !is_pipe(path) && (path != "-" || isatty(STDOUT_FILENO) == 0);
  const double total = std::min(count.approximate(), static_cast<double>(options.limit));
  const auto show = [&](const auto& news) {
    if (shows_progress) progress.update(news.done, static_cast<double>(news.done) / total);
  };
  const auto write = [&](std::string_view lines) { output.write(lines); };
  const std::string listed = std::to_string(list_paths(board, options, write, {.progress = show}));
  output.write(listed == count.text() ? fmt::format("{} paths\n", listed)
                                      : fmt::format("{} of {} paths\n", listed, count.text()));
  output.finish();
  return done;
}

}  // namespace

Command paths_command() {
  return {"paths",
          "list every way to finish one board",
          "FILE [OPTIONS]",
          "Lists the roll sequences that finish and never land on a snake, lowest rolls first, "
          "and then their number. A move is written square+roll->square, with ^length before the "
          "arrow for a jump: 1+1^1->3 3+5->8 8+1->9.\n\n"
          "Past 100 million paths it lists to a terminal or a file only with --limit or --all. "
          "Into a pipe it always streams.",
          {{"Options",
            {{"count-only", "", "print only the number"},
             {"limit", "K", "list only the first K"},
             {"all", "", "list them all, however many"},
             {"shortest", "", "the games with the fewest moves instead; these may take snakes"},
             {"output", "FILE", "write here instead of to standard output"}}},
           single_board_options(),
           rule_options()},
          {"ladders paths board.json --limit 10", "ladders paths board.json --shortest",
           "ladders paths corpus.jsonl --board 7 --count-only"},
          do_paths};
}

}  // namespace ladders::cli
