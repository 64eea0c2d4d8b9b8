// The statistics of any number of boards, as `ladders run` makes them: in flat memory, resumably,
// and in shards. docs/library.md has an example.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ladders/batch.hpp"
#include "ladders/controls.hpp"
#include "ladders/error.hpp"
#include "ladders/summary.hpp"

namespace ladders {

// Every `count`-th block of a run, from block `index`.
struct Shard {
  std::uint64_t index = 0;
  std::uint64_t count = 1;
};

// A run calls these from several threads at once, with any number of boards. A result must depend
// on nothing but the board, or its number and the parameters. What they throw reaches run()'s
// caller.

// A number for each board. One that is not finite becomes an empty value.
using MetricFunction = std::function<std::vector<double>(Boards boards)>;
// The boards numbered first .. first + count - 1. The parameters are a cell's value of each entry
// of the sweep but the rules, which win over the boards' own.
using GeneratorFunction = std::function<Boards(
    std::uint64_t first, std::size_t count, const std::map<std::string, std::string>& parameters)>;

// A member with the name of an option of `ladders run` means what that does. New ones will come at
// the end.
struct RunRequest {
  enum class Rows : std::uint8_t { none, plain, compressed };

  std::string generator = "uniform";
  // The size, the generator's parameters, the seed and the rules, each with one value or several:
  // {{"size", "8,10"}, {"snakes", "0%..20%:2%"}}. Each combination is a cell. An option that
  // has a member of its own, such as "count", is refused here.
  std::map<std::string, std::string> sweep = {};
  std::optional<std::uint64_t> count = {};  // Boards a cell; without it, a whole family.
  std::uint64_t skip = 0;

  // In place of a generator. The sweep then has only rules, and a size for a file that gives none.
  std::vector<std::string> files = {};  // "-" is standard input.
  std::string format = {};              // A value of --from; empty detects it.
  bool keep_going = false;
  bool join = false;

  std::vector<std::string> metrics = {};  // Metrics and groups; none for the default.
  std::string solver = "auto";
  std::string where = {};
  std::uint64_t extremes = 1;

  std::string output = {};  // A directory. Without one, nothing is written.
  Rows rows = Rows::plain;  // The others are --no-rows and --compress.
  std::optional<Shard> shard = {};
  bool output_is_shard = false;  // Otherwise a shard goes into output/shard-I.

  // In seconds, from 0 up. Neither changes a result.
  std::optional<double> time_limit = {};
  std::optional<double> checkpoint_every = {};

  std::vector<std::string> define = {};  // Each is "NAME=EXPR".
  // These two are no options. A run stores only their names, so request_to_resume() leaves each
  // function empty, for the caller to set.
  std::map<std::string, MetricFunction> metric_functions = {};  // For metrics, where and define.
  std::optional<GeneratorFunction> generator_function = {};     // `generator` is then its name.
};

// The request that goes on with the run or shard in a directory, or with `shard` of those that it
// holds. Raise its count to extend the run. Throws InputError.
RunRequest request_to_resume(const std::string& directory, std::optional<Shard> shard = {});

// From the options of `ladders run`, without their dashes: {{"count", "1M"}, {"no-rows", ""}}. A
// flag may also be "true" or "false". It takes no "threads", which belongs in Controls, nor the
// program's own "config", "dry-run", "slurm" and "sbatch-arg".
//
// With "resume", that run's own stand in for those that are not given. The flag
// "generator-function" says that the generator is one, and so may take any parameter. Throws
// InputError.
RunRequest parse_run_request(const std::vector<std::pair<std::string, std::string>>& options,
                             const std::vector<std::string>& files = {});

// What a run found in one cell.
struct CellSummary {
  std::map<std::string, std::string> swept = {};  // Its value of each option that has several.
  std::string impossible = {};                    // Why it has no boards; empty if it has.
  std::uint64_t boards = 0;                       // Drawn or read so far.
  std::uint64_t kept = 0;                         // Those that met the condition of `where`.
  std::map<std::string, Summary> metrics = {};
  std::vector<Share> shares = {};
};

// Copies share the values. After a stop, destroying the last waits for any board still being
// solved.
class RunResult {
 public:
  struct Data;
  explicit RunResult(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

  bool finished() const;             // If not, the statistics cover only some of the boards.
  std::string directory() const;     // Where the run or shard lies; empty if nothing was written.
  std::uint64_t unreadable() const;  // The bad boards that keep_going left out.

  std::size_t cell_count() const;  // With the impossible ones.
  // Worked out at each call, since a sweep may be large. Throws InputError past the end.
  CellSummary cell(std::size_t number) const;

 private:
  friend const Data& data_of(const RunResult& result);
  std::shared_ptr<const Data> data_;
};

// Starts the run, or goes on with what its directory holds, until it is finished, its time is up or
// `should_stop` says so. `progress` is first told when the checks are over, before any work is
// saved. Throws InputError, CheckError or SystemError, after saving what was done.
RunResult run(const RunRequest& request, const Controls& controls = {});

// Writes what the run would have written without shards. Each directory is a shard or holds some.
// Throws SystemError, or InputError, which names every faulty shard.
RunResult merge_shards(const std::vector<std::string>& directories, const std::string& output);

// The records of one of a run's CSV files, which may be compressed, from its header on.
class TableReader {
 public:
  explicit TableReader(const std::string& path);
  TableReader(TableReader&& other) noexcept;
  TableReader& operator=(TableReader&& other) noexcept;
  ~TableReader();

  // The fields, until the next call; null at the end. Throws InputError, with the file and line.
  const std::vector<std::string>* next();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Throws InputError, naming the directory, if the "format" of its run.json is too new to read.
void check_run_format(std::uint64_t format, const std::string& directory);

}  // namespace ladders
