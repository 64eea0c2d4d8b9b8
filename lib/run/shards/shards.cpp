#include "run/shards/shards.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "run/storage/directory.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

using Faults = std::vector<std::string>;

// Shards must also be cut alike, which another release may not have done.
std::vector<std::string> shard_differences(const Job& there, const RunStatus& other) {
  const Job& here = *other.job;
  if (&there == &here) return {};
  std::vector<std::string> found = differences(there, here, "in " + other.path);
  if (!found.empty()) return found;
  const auto cut_alike = [](const StoredCell& a, const StoredCell& b) {
    return a.block_length == b.block_length;
  };
  if (std::equal(there.cells.begin(), there.cells.end(), here.cells.begin(), cut_alike)) return {};
  return {"its blocks have other lengths"};
}

// The first shard of the job that most belong to.
const RunStatus& typical_shard(const std::vector<RunStatus>& shards) {
  std::vector<std::pair<const RunStatus*, std::size_t>> votes;
  for (const RunStatus& shard : shards) {
    const auto same = std::find_if(votes.begin(), votes.end(), [&](const auto& vote) {
      return shard_differences(*shard.job, *vote.first).empty();
    });
    if (same == votes.end()) {
      votes.emplace_back(&shard, 1);
    } else {
      ++same->second;
    }
  }
  return *std::max_element(votes.begin(), votes.end(), [](const auto& a, const auto& b) {
            return a.second < b.second;
          })->first;
}

std::vector<RunStatus> read_shards(const std::vector<Path>& paths, Faults& faults) {
  StatusReader reader;
  std::vector<RunStatus> shards;
  for (const Path& path : paths) {
    try {
      RunStatus shard = reader.read(path);
      if (!shard.job->shard) {
        throw InputError(path.string() + " is not a shard: it is a whole run, or already merged");
      }
      shards.push_back(std::move(shard));
    } catch (const InputError& error) {
      faults.emplace_back(error.what());
    }
  }
  return shards;
}

std::string name_of(const RunStatus& shard) {
  return fmt::format("shard {} ({})", shard.shard_index, shard.path);
}

void check_finished(const std::vector<RunStatus>& shards, Faults& faults) {
  std::uint64_t count = 0;
  for (const RunStatus& shard : shards) count = std::max(count, shard.job->boards_a_cell());
  for (const RunStatus& shard : shards) {
    if (shard.job->boards_a_cell() < count) {
      faults.push_back(fmt::format("{} is unfinished: its --count is {}, not yet extended to {}",
                                   name_of(shard), with_commas(shard.job->boards_a_cell()),
                                   with_commas(count)));
    } else if (!shard.finished) {
      faults.push_back(fmt::format("{} is unfinished: {} after {}", name_of(shard),
                                   shard.live ? "still running" : "stopped",
                                   counted(shard.boards_done, "board")));
    }
  }
}

std::vector<RunStatus> arrange(const std::vector<RunStatus>& shards, Faults& faults) {
  const RunStatus& typical = typical_shard(shards);
  std::vector<const RunStatus*> by_index(typical.job->shard->count);
  std::set<std::uint64_t> foreign;
  for (const RunStatus& shard : shards) {
    const std::uint64_t index = shard.shard_index;
    if (const auto found = shard_differences(*shard.job, typical); !found.empty()) {
      faults.push_back(fmt::format("{} is foreign: {}", name_of(shard), join(found, "; ")));
      foreign.insert(index);
    } else if (const RunStatus* first = by_index[index]) {
      faults.push_back(
          fmt::format("{} is repeated: it is {}", name_of(shard),
                      first->path == shard.path ? "given twice" : "also in " + first->path));
    } else {
      by_index[index] = &shard;
    }
  }
  std::vector<RunStatus> arranged;
  std::vector<std::uint64_t> missing;
  for (std::uint64_t index = 0; index < by_index.size(); ++index) {
    if (by_index[index] != nullptr) arranged.push_back(*by_index[index]);
    if (by_index[index] == nullptr && !foreign.contains(index)) missing.push_back(index);
  }
  check_finished(arranged, faults);
  if (!missing.empty()) {
    faults.push_back(fmt::format("{} of {} {} missing", shard_names(missing), by_index.size(),
                                 missing.size() == 1 ? "is" : "are"));
  }
  return arranged;
}

ShardSet set_of(const std::map<std::uint64_t, RunStatus>& shards) {
  ShardSet set = {shards.begin()->second.job};
  for (const auto& [index, shard] : shards) {
    if (shard.job != set.job && shard.job->boards() > set.job->boards()) set.job = shard.job;
  }
  const std::uint64_t boards = set.job->boards();
  for (const auto& [index, shard] : shards) {
    set.finished += shard.finished && shard.job->boards() == boards ? 1 : 0;
    set.boards_done += shard.boards_done;
    set.share_done += set.job->reads_files()
                          ? shard.share_done / static_cast<double>(set.job->shard_count())
                          : static_cast<double>(shard.boards_done) / static_cast<double>(boards);
  }
  for (std::uint64_t index = 0; index < set.job->shard_count(); ++index) {
    if (!shards.contains(index)) set.absent.push_back(index);
  }
  return set;
}

}  // namespace

std::vector<ShardSet> shard_sets(std::vector<RunStatus> runs) {
  std::erase_if(runs, [](const RunStatus& run) { return !run.job->shard; });
  std::vector<ShardSet> sets;
  while (!runs.empty()) {
    const std::shared_ptr<const Job> job = runs.front().job;
    std::map<std::uint64_t, RunStatus> shards;
    std::erase_if(runs, [&](const RunStatus& run) {
      if (job != run.job && !differences(*job, *run.job).empty()) return false;
      shards.emplace(run.shard_index, run);
      return true;
    });
    sets.push_back(set_of(shards));
  }
  return sets;
}

RunStatus StatusReader::read(const Path& path) {
  // In this order, a run that ends in between is not taken for a stopped one.
  const bool live = is_live(path);
  RunState state = read_run(path, CheckpointParts::no_settled);
  Job& job = state.job;
  const std::uint64_t index = job.shard ? std::exchange(job.shard->index, 0) : 0;
  auto known = std::find_if(jobs_.begin(), jobs_.end(), [&](const auto& other) {
    return other->cells == job.cells && differences(*other, job).empty();
  });
  if (known == jobs_.end()) known = jobs_.insert(known, std::make_shared<Job>(std::move(job)));
  return {path,
          *known,
          index,
          state.finished,
          live,
          state.total(&Tally::boards),
          state.share_done,
          state.seconds};
}

std::vector<Path> find_shards(const std::vector<Path>& directories) {
  std::vector<Path> paths;
  for (const Path& directory : directories) {
    const std::vector<Path> inside = shards_in(directory);
    if (inside.empty() && !holds_run(directory)) {
      throw InputError(directory.string() + (std::filesystem::exists(directory)
                                                 ? " holds no run and no shards"
                                                 : ": no such directory"));
    }
    if (inside.empty()) paths.push_back(directory);
    paths.insert(paths.end(), inside.begin(), inside.end());
  }
  return paths;
}

std::vector<RunStatus> whole_set_of_shards(std::vector<Path> paths) {
  std::sort(paths.begin(), paths.end());
  Faults faults;
  std::vector<RunStatus> shards = read_shards(paths, faults);
  if (!shards.empty()) shards = arrange(shards, faults);
  if (!faults.empty()) throw InputError("cannot merge:\n  " + join(faults, "\n  "));
  return shards;
}

std::string ranges_text(const std::vector<std::uint64_t>& numbers) {
  std::vector<std::string> ranges;
  for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    ranges.push_back(first == last ? std::to_string(numbers[first])
                                   : fmt::format("{}-{}", numbers[first], numbers[last]));
  }
  return join(ranges, ",");
}

std::string shard_names(const std::vector<std::uint64_t>& indices) {
  return (indices.size() == 1 ? "shard " : "shards ") + ranges_text(indices);
}

}  // namespace ladders
