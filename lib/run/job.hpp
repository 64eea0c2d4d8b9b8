// What a run is to do, with its request worked out. Runs of the same job write the same bytes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/metric.hpp"
#include "engine/own_metrics.hpp"
#include "run/request.hpp"

namespace ladders {

// A cell as a run directory records it. Cell itself has the means to make the boards.
// The fields of cell_columns are text because the checkpoint stores them so, as the tables print
// them: empty where one does not apply.
struct StoredCell {
  // The text of one of cell_columns.
  const std::string& column(std::string_view name) const;
  std::string& column(std::string_view name);

  friend bool operator==(const StoredCell&, const StoredCell&) = default;

  std::string generator, squares, ladders, snakes, parameters, seed;
  std::string die, weights, start, overshoot, chains;

  std::string options;     // Its recipe alone, or how its files are read.
  OptionValues swept;      // As in Cell.
  std::string impossible;  // Why it has no boards; empty if it has.
  std::uint64_t first = 0;
  std::uint64_t count = 0;  // 0 for files.
  bool whole_family = false;
  std::uint64_t block_length = 1;
};

struct CellColumn {
  std::string_view name;
  std::string StoredCell::*text;
};

// With `cell` before them, the first columns of the tables. They are fixed by the format: any
// other rule goes in `parameters`.
inline constexpr CellColumn cell_columns[] = {{"generator", &StoredCell::generator},
                                              {"squares", &StoredCell::squares},
                                              {"ladders", &StoredCell::ladders},
                                              {"snakes", &StoredCell::snakes},
                                              {"parameters", &StoredCell::parameters},
                                              {"seed", &StoredCell::seed},
                                              {"die", &StoredCell::die},
                                              {"weights", &StoredCell::weights},
                                              {"start", &StoredCell::start},
                                              {"overshoot", &StoredCell::overshoot},
                                              {"chains", &StoredCell::chains}};

struct InputFile {
  std::string path;
  std::uint64_t bytes = 0;
  std::string hash;  // Empty for a pipe, which cannot be read twice.
};

struct Job {
  RunRequest request;  // Its files are those of `inputs`, and its shard has moved to `shard`.
  std::vector<InputFile> inputs;
  Metrics metrics;
  OwnMetrics own;  // Keeps those of the user. A job that was read back has stand-ins instead.
  std::optional<Shard> shard;
  std::vector<StoredCell> cells;  // By number, the impossible ones too.

  RunRequest::Rows rows() const { return request.rows; }
  std::uint64_t shard_count() const { return shard ? shard->count : 1; }
  // The first block numbered `block` or higher that belongs to this shard.
  std::uint64_t own_block_from(std::uint64_t block) const {
    if (!shard) return block;
    return block + (shard->index + shard->count - block % shard->count) % shard->count;
  }
  bool filters() const { return !request.where.empty(); }
  // The oldest format of a run directory that can hold it.
  std::uint64_t format() const;
  bool reads_files() const { return !inputs.empty(); }
  bool reads_pipe() const;
  bool is_sweep() const { return cells.size() > 1; }
  std::uint64_t boards() const;         // In all shards together; 0 for files.
  std::uint64_t boards_a_cell() const;  // The most that any has.
  std::vector<std::size_t> possible_cells() const;
  std::vector<std::string> metric_names() const;
  std::string rows_file() const;  // Empty if it writes none.
  std::string command() const { return command_of(request); }
  // Takes the block lengths of the same job, which another release may have chosen.
  void cut_like(const Job& other);
};

// Of a stored run: one of the table, or a stand-in for one of the request's own. Throws InputError.
const Metric& metric_of_run(const RunRequest& request, const std::string& name);

// Each way in which the jobs differ, as "seed: 0 there, 1 here". Their counts, their block lengths
// and which shard of K each is are left out.
std::vector<std::string> differences(const Job& there, const Job& here,
                                     std::string_view where_here = "here");

}  // namespace ladders
