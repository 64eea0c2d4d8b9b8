#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "board/exact.hpp"
#include "board/path_text.hpp"
#include "ladders/path_table.hpp"
#include "ladders/paths.hpp"
#include "support/numbers.hpp"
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

mpz_class first_path_from(const Arguments& arguments) {
  const std::string text = arguments.text("skip").value_or("0");
  const std::optional<mpq_class> number = parse_decimal(text);
  if (number && *number >= 0 && number->get_den() == 1) return number->get_num();
  return static_cast<unsigned long>(parse_count(text, "--skip"));
}

void check_path_options(const Arguments& arguments) {
  int ways = 0;
  for (const char* way : {"count-only", "by-length", "sample", "limit", "all"}) {
    ways += arguments.has(way) ? 1 : 0;
  }
  if (ways > 1) {
    throw InputError("give only one of --count-only, --limit, --all, --sample and --by-length");
  }
  if (arguments.has("skip") && ways == 1 && !arguments.has("limit") && !arguments.has("all")) {
    throw InputError("--skip is for a listing, alone or with --limit or --all");
  }
  if (arguments.has("seed") && !arguments.has("sample")) throw InputError("--seed needs --sample");
}

std::string paths_by_length_csv(const PathTable& table) {
  std::string text = "moves,paths\n";
  for (const auto& [moves, count] : table.by_length()) {
    text += fmt::format("{},{}\n", moves, count.text());
  }
  return text;
}

ExitStatus do_paths(const Arguments& arguments) {
  check_path_options(arguments);
  const std::optional<std::uint64_t> sample = arguments.count("sample");
  const std::optional<std::uint64_t> limit = sample ? sample : arguments.count("limit");
  const std::uint64_t seed = arguments.count("seed").value_or(0);
  const mpz_class first = first_path_from(arguments);
  const std::string path = output_path_from(arguments);
  const Board board = single_board_from(arguments);
  const PathOptions options = {
      arguments.has("shortest") ? PathKind::shortest : PathKind::snake_free,
      limit.value_or(UINT64_MAX)};
  if (arguments.has("by-length")) {
    write_file(path, paths_by_length_csv(PathTable(board, options.kind)));
    return done;
  }
  const Value count = path_count(board, options.kind);
  if (arguments.has("count-only")) {
    write_file(path, count.text() + '\n');
    return done;
  }
  const mpz_class left = to_fraction(count).get_num() - first;
  if (!limit && !arguments.has("all") && left > most_paths_unasked && !is_pipe(path)) {
    throw InputError(
        fmt::format("this board has {} paths (about 10^{}), and more than {} are listed only on "
                    "request. Use --limit K for "
                    "the first K, --sample K for K at random, --count-only for the number, or "
                    "--all for every one",
                    count.text(), count.text().size() - 1, with_commas(most_paths_unasked)));
  }
  Output output(path);
  ProgressLine progress(ProgressLine::WithoutTerminal::quiet, "path");
  // A progress line would mix with paths that are read on the screen, or through a pager.
  const bool shows_progress = !is_pipe(path) && (path != "-" || isatty(STDOUT_FILENO) == 0);
  const double total =
      sample ? static_cast<double>(*sample)
             : std::min(to_real(left).approximate(), static_cast<double>(options.limit));
  const auto show = [&](const auto& news) {
    if (shows_progress) progress.update(news.done, static_cast<double>(news.done) / total);
  };
  const auto write = [&](std::string_view lines) { output.write(lines); };
  std::uint64_t listed = 0;
  if (sample || first > 0) {
    const PathTable table(board, options.kind);
    for (; listed < options.limit && (sample ? left > 0 : left > listed); ++listed) {
      write(path_text(sample ? table.draw(seed, listed) : table.path(to_value(first + listed))) +
            '\n');
      show(ladders::Progress{.done = listed});
    }
  } else {
    listed = list_paths(board, options, write, {.progress = show});
  }
  const bool is_all = !sample && std::to_string(listed) == count.text();
  output.write(is_all ? fmt::format("{} paths\n", listed)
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
             {"skip", "K", "start at path K, from 0; K may have any number of digits"},
             {"sample", "K", "draw K paths, each with the same chance; one may come twice"},
             {"seed", "S", "another seed gives another sample (default 0)"},
             {"by-length", "", "print CSV: how many paths have each number of moves"},
             {"shortest", "", "the games with the fewest moves instead; these may take snakes"},
             {"output", "FILE", "write here instead of to standard output"}}},
           single_board_options(),
           rule_options()},
          {"ladders paths board.json --limit 10", "ladders paths board.json --shortest",
           "ladders paths board.json --sample 5 --seed 1",
           "ladders paths corpus.jsonl --board 7 --count-only"},
          do_paths};
}

}  // namespace ladders::cli
