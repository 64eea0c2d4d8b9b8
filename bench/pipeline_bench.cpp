// The table of docs/performance.md for this machine: each job beside its baseline, in one run.
// Rounds are shuffled together, and a figure is the median of five. Takes about three minutes.
#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <malloc.h>

#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <map>

#include "bench/baseline.hpp"
#include "bench/plain_metrics.hpp"
#include "bench/program.hpp"
#include "board/destinations.hpp"
#include "engine/metrics.hpp"
#include "engine/solving.hpp"
#include "generators/generator.hpp"
#include "ladders/paths.hpp"
#include "solvers/references/textbook.hpp"
#include "solvers/vector_target.hpp"

namespace ladders::bench {
namespace {

namespace fs = std::filesystem;

// A line of the table: the names of two jobs, and what to call them.
struct Row {
  std::string title;
  std::string job;
  std::string baseline_title;
  std::string baseline;
};
using Table = std::vector<Row>;

// `work` does `items` boards (or bytes), and is timed by the clock on the wall.
void add_job(const std::string& name, double items, std::function<void()> work) {
  benchmark::RegisterBenchmark(name.c_str(),
                               [items, work = std::move(work)](benchmark::State& state) {
                                 while (state.KeepRunning()) {
                                   work();
                                   state.PauseTiming();
                                   fs::remove_all("rows");
                                   state.ResumeTiming();
                                 }
                                 state.counters["items"] = items;
                               })
      ->UseRealTime()
      ->MinTime(0.15)
      ->Repetitions(5)
      ->DisplayAggregatesOnly()
      ->Unit(benchmark::kMillisecond);
}

void add_command(const std::string& name, double items, const std::string& arguments) {
  add_job(name, items, [arguments] { run_program(arguments); });
}

std::shared_ptr<BoardBatch> uniform_boards(Square side, std::size_t count) {
  auto batch = std::make_shared<BoardBatch>();
  make_generator({.squares = side * side})->add_boards(0, count, *batch);
  return batch;
}

void add_kernels(Table& table) {
  const auto batch = uniform_boards(10, 4096);
  std::vector<Matrix> matrices;
  for (const BoardView& board : batch->boards()) matrices.push_back(matrix_of(board));
  // Each has its boards ready in its own layout.
  add_job("textbook", 4096, [matrices] {
    for (const Matrix& matrix : matrices) benchmark::DoNotOptimize(textbook_min_moves(matrix));
  });
  add_job("kernel", 4096, [batch, answers = make_answers({&find_metric("min_moves")})]() mutable {
    solve_boards(batch->boards(), answers);
  });
  table.push_back({"`min_moves` kernel, 10×10", "kernel", "`textbook`", "textbook"});
}

boost::multiprecision::cpp_int plain_path_count(const BoardView& board) {
  const std::vector<Square> ends = destinations(board);
  std::vector<boost::multiprecision::cpp_int> ways(board.squares + 1);
  ways[board.squares] = 1;
  for (Square square = board.squares - 1; square >= 1; --square) {
    for (Square landing = square + 1; landing <= std::min(square + 6, board.squares); ++landing) {
      if (ends[landing] >= landing) ways[square] += ways[ends[landing]];
    }
  }
  return ways[1];
}

void add_path_counts(Square side, Table& table) {
  const std::size_t boards = 160'000 / (side * side);
  const auto batch = uniform_boards(side, boards);
  Answers answers = make_answers({&find_metric("paths")});
  solve_boards(batch->boards(), answers);
  if (plain_path_count(batch->boards()[0]).str() != answers[0][0].text()) {
    throw CheckError("the path counts differ");
  }
  const std::string name = fmt::format("paths/{}", side);
  add_job("baseline/" + name, static_cast<double>(boards), [batch] {
    for (const BoardView& board : batch->boards())
      benchmark::DoNotOptimize(plain_path_count(board));
  });
  add_job(name, static_cast<double>(boards),
          [batch, answers]() mutable { solve_boards(batch->boards(), answers); });
  table.push_back({fmt::format("exact `paths` kernel, {0}×{0}", side), name,
                   "plain sum on `cpp_int`", "baseline/" + name});
}

struct RunCase {
  int side;
  std::string metrics;
  int count;
  std::string generator = "uniform";
};

constexpr const char* default_metrics = "min_moves,shortest_paths,log10_paths";

// A baseline that gave other answers would be no baseline.
void check_baseline(int side, const std::vector<std::string>& metrics) {
  const Board board = generate({.squares = static_cast<Square>(side * side)}, 0);
  const std::vector<Square> ends = destinations(board);
  const std::vector<double> figures = solve_plainly({ends.begin(), ends.end()}, metrics);
  for (std::size_t i = 0; i < metrics.size(); ++i) {
    if (!(std::abs(figures[i] / solve(board, metrics[i]).approximate() - 1) < 1e-9)) {
      throw CheckError("the baseline's " + metrics[i] + " differs");
    }
  }
}

// Returns the name of the run's job.
std::string add_run(const RunCase& run, Table& table) {
  std::string name = fmt::format("{}/{}/{}", run.generator, run.side, run.metrics);
  std::vector<std::string> metrics;
  for (const Metric* metric : parse_metrics(run.metrics)) metrics.emplace_back(metric->name);
  check_baseline(run.side, metrics);
  const int boards = std::max(1, 20'000 / (run.side * run.side));
  const bool is_textbook = run.generator == "uniform" && run.metrics == "min_moves";
  if (is_textbook) {
    add_job("baseline/" + name, boards, [boards, pipeline = BaselinePipeline(run.side)]() mutable {
      for (int i = 0; i < boards; ++i) benchmark::DoNotOptimize(pipeline.next());
    });
  } else {
    add_job("baseline/" + name, boards, [=, random = std::mt19937(1)]() mutable {
      for (int i = 0; i < boards; ++i) {
        benchmark::DoNotOptimize(
            solve_plainly(draw_plainly(run.generator, run.side, random), metrics));
      }
    });
  }
  add_command(
      name, run.count,
      fmt::format(
          "run --generator {} --size {} --count {} --metrics {} -o rows --no-rows --threads 1",
          run.generator, run.side, run.count, run.metrics));
  const std::string title =
      fmt::format("{0}×{0}, {1}{2}", run.side,
                  run.metrics == default_metrics ? "the default metrics" : '`' + run.metrics + '`',
                  run.generator == "uniform" ? "" : ", `" + run.generator + '`');
  table.push_back(
      {title, name, is_textbook ? "textbook pipeline" : "plain pipeline", "baseline/" + name});
  return name;
}

void add_runs(Table& table) {
  const std::string defaults = add_run({10, default_metrics, 5'000'000}, table);
  const std::vector<RunCase> others = {{10, "min_moves", 15'000'000},
                                       {10, "paths", 4'000'000},
                                       {10, "expected_moves", 1'000'000},
                                       {10, "all", 200'000},
                                       {10, "min_moves", 3'000'000, "leetcode"},
                                       {10, "min_moves", 1'500'000, "classic"},
                                       {20, default_metrics, 600'000},
                                       {20, "min_moves", 1'500'000},
                                       {20, "expected_moves", 60'000},
                                       {100, default_metrics, 15'000},
                                       {100, "min_moves", 40'000},
                                       {100, "expected_moves", 200},
                                       {1000, default_metrics, 100},
                                       {1000, "min_moves", 100}};
  for (const RunCase& run : others) add_run(run, table);
  const std::string command = "run --size 10 --count 10M -o rows --threads ";
  add_command("rows", 1e7, command + "1");
  add_command("rows/two-threads", 1e7, command + "2");
  add_command("no-rows/two-threads", 1e7, command + "2 --no-rows");
  table.push_back({"10×10, the default metrics, with `boards.csv`", "rows", "no rows", defaults});
  table.push_back({"the same on two threads", "rows/two-threads", "one thread", "rows"});
  table.push_back({"two threads, no rows", "no-rows/two-threads", "one thread", defaults});
}

void add_files(Table& table) {
  for (const std::string format : {"matrix", "edges"}) {
    run_program(fmt::format("generate --size 10 --count 500k --to {0} -o corpus.{0}", format));
    run_program(fmt::format("generate --size 10 --count 10k --to {0} -o sample.{0}", format));
    add_command(format, 5e5,
                fmt::format("solve corpus.{} --metrics min_moves --threads 1", format));
    add_job("baseline/" + format, 1e4, [format] {
      std::ifstream text("sample." + format);
      benchmark::DoNotOptimize(solve_corpus_plainly(format, 10, text));
    });
    table.push_back({fmt::format("`solve`, `min_moves`, 10×10 in `{}`", format), format,
                     "`ifstream` and `textbook`", "baseline/" + format});
  }
  std::ifstream matrices("sample.matrix");
  std::ifstream edges("sample.edges");
  if (solve_corpus_plainly("matrix", 10, matrices) != solve_corpus_plainly("edges", 10, edges)) {
    throw CheckError("the baselines read different boards");
  }
  const std::string textbook = "baseline/uniform/10/min_moves";
  run_program("generate --size 10 --count 2M -o corpus.jsonl");
  add_command("solve/corpus", 2e6, "solve corpus.jsonl --metrics min_moves --threads 1");
  table.push_back({"the same in JSONL", "solve/corpus", "textbook pipeline", textbook});
  add_command("generate", 2e6, "generate --size 10 --count 2M --threads 1");
  table.push_back({"`generate`, 10×10 to JSONL", "generate", "textbook pipeline", textbook});
  run_program("generate --size 6 --count 1 -o board.jsonl");
  add_command("solve/one", 1, "solve board.jsonl");
  double bytes = 0;
  list_paths(generate({.squares = 36}, 0), {.limit = 10'000'000},
             [&](std::string_view text) { bytes += static_cast<double>(text.size()); });
  add_command("paths", bytes, "paths board.jsonl --limit 10M");
}

class TableReporter : public benchmark::ConsoleReporter {
 public:
  explicit TableReporter(Table table) : table_(std::move(table)) {}

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.aggregate_name != "median") continue;
      nanoseconds_[run.run_name.function_name] =
          run.GetAdjustedRealTime() * 1e6 / run.counters.at("items");
    }
  }

  void Finalize() override {
    fmt::print(
        "\nVector target: {}\n\n| work | time a board | baseline | its time | ratio |\n"
        "|---|--:|---|--:|--:|\n",
        active_vector_target());
    for (const Row& row : table_) print(row);
    if (has("solve/corpus")) {
      fmt::print(
          "\nReading JSONL: {:.0f} MB/s.",
          static_cast<double>(fs::file_size("corpus.jsonl")) / 2e3 / nanoseconds_["solve/corpus"]);
    }
    if (has("paths")) fmt::print("\nListing paths: {:.1f} GB/s.", 1 / nanoseconds_["paths"]);
    if (has("solve/one")) {
      fmt::print("\nSolving one board, whole process: {:.1f} ms.", nanoseconds_["solve/one"] / 1e6);
    }
    fmt::print("\n");
  }

 private:
  bool has(const std::string& job) const { return nanoseconds_.contains(job); }

  static std::string time_text(double nanoseconds) {
    if (nanoseconds < 999) return fmt::format("{:.0f} ns", nanoseconds);
    if (nanoseconds < 999e3) return fmt::format("{:.3g} µs", nanoseconds / 1e3);
    return fmt::format("{:.3g} ms", nanoseconds / 1e6);
  }

  void print(const Row& row) {
    if (!has(row.job) || !has(row.baseline)) return;
    const double ratio = nanoseconds_[row.baseline] / nanoseconds_[row.job];
    fmt::print("| {} | {} | {} | {} | {:.{}f}× |\n", row.title, time_text(nanoseconds_[row.job]),
               row.baseline_title, time_text(nanoseconds_[row.baseline]), ratio,
               ratio < 3    ? 2
               : ratio < 10 ? 1
                            : 0);
  }

  Table table_;
  std::map<std::string, double> nanoseconds_;
};

// The working directory, for as long as it lives.
class ScratchFolder {
 public:
  ScratchFolder() {
    if (mkdtemp(path_.data()) == nullptr) throw SystemError("cannot make " + path_);
    fs::current_path(path_);
  }
  ~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

 private:
  std::string path_ = fs::temp_directory_path() / "ladders-bench-XXXXXX";
};

int run(std::vector<char*> words) {
  std::string interleave = "--benchmark_enable_random_interleaving=true";
  words.insert(words.begin() + 1, interleave.data());
  int count = static_cast<int>(words.size());
  benchmark::Initialize(&count, words.data());
  if (benchmark::ReportUnrecognizedArguments(count, words.data())) return 2;
#ifdef M_TRIM_THRESHOLD
  // The program keeps its pages too. Otherwise the baselines would fault theirs in for each board.
  mallopt(M_MMAP_THRESHOLD, 16 << 20);
  mallopt(M_TRIM_THRESHOLD, 256 << 20);
#endif
  const ScratchFolder scratch;
  Table table;
  add_runs(table);
  add_files(table);
  add_kernels(table);
  for (const Square side : {12, 20, 40, 100}) add_path_counts(side, table);
  TableReporter reporter(table);
  return benchmark::RunSpecifiedBenchmarks(&reporter) == 0 ? 1 : 0;
}

}  // namespace
}  // namespace ladders::bench

int main(int argc, char** argv) {
  try {
    return ladders::bench::run({argv, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
