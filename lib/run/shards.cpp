#include "run/shards.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "board/words.hpp"
#include "run/directory.hpp"

namespace ladders {
namespace {

using Faults = std::vector<std::string>;

// Shards must also agree in what a resumed run may change.
std::vector<std::string> shard_differences(const Job& there, const Job& here) {
  std::vector<std::string> found = differences(there, here);
  if (!found.empty()) return found;
  if (there.boards() != here.boards()) {
    return {fmt::format("count: {} there, {} here", with_commas(there.boards_a_cell()),
                        with_commas(here.boards_a_cell()))};
  }
  const auto cut_alike = [](const JobCell& a, const JobCell& b) {
    return a.block_length == b.block_length;
  };
  if (std::equal(there.cells.begin(), there.cells.end(), here.cells.begin(), cut_alike)) return {};
  return {"the lengths of its blocks"};
}

// The first shard of the job that most belong to.
const RunStanding& typical_shard(const std::vector<RunStanding>& shards) {
  std::vector<std::pair<const RunStanding*, std::size_t>> votes;
  for (const RunStanding& shard : shards) {
    const auto same = std::find_if(votes.begin(), votes.end(), [&](const auto& vote) {
      return shard_differences(vote.first->job, shard.job).empty();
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

std::vector<RunStanding> read_shards(const std::vector<Path>& paths, Faults& faults) {
  std::vector<RunStanding> shards;
  for (const Path& path : paths) {
    try {
      RunStanding shard = standing_of(path);
      if (!shard.job.shard) throw InputError(path.string() + " is foreign: it is not a shard");
      shards.push_back(std::move(shard));
    } catch (const InputError& error) {
      faults.emplace_back(error.what());
    }
  }
  return shards;
}

std::vector<RunStanding> arrange(const std::vector<RunStanding>& shards, Faults& faults) {
  const RunStanding& typical = typical_shard(shards);
  std::vector<const RunStanding*> by_index(typical.job.shard->count);
  for (const RunStanding& shard : shards) {
    const std::uint64_t index = shard.job.shard->index;
    const std::string name = fmt::format("shard {} ({})", index, shard.path.string());
    if (const auto found = shard_differences(shard.job, typical.job); !found.empty()) {
      faults.push_back(fmt::format("{} is foreign. Beside {}, here, it differs in {}", name,
                                   typical.path.string(), join(found, "; ")));
    } else if (by_index[index] != nullptr) {
      faults.push_back(fmt::format("{} is repeated: it is also given as {}", name,
                                   by_index[index]->path.string()));
    } else {
      by_index[index] = &shard;
      if (shard.finished) continue;
      faults.push_back(fmt::format("{} is unfinished: {} after {}", name,
                                   shard.live ? "still running" : "stopped",
                                   counted(shard.boards_done, "board")));
    }
  }
  std::vector<RunStanding> arranged;
  std::vector<std::uint64_t> missing;
  for (std::uint64_t index = 0; index < by_index.size(); ++index) {
    if (by_index[index] != nullptr) arranged.push_back(*by_index[index]);
    if (by_index[index] == nullptr) missing.push_back(index);
  }
  if (!missing.empty()) {
    faults.push_back(fmt::format(fmt::runtime(missing.size() == 1 ? "shard {} of {} is missing"
                                                                  : "shards {} of {} are missing"),
                                 ranges_text(missing), by_index.size()));
  }
  return arranged;
}

}  // namespace

RunStanding standing_of(const Path& path) {
  // In this order, a run that ends in between is not taken for a stopped one.
  const bool live = is_live(path);
  RunState state = read_run(path);
  const std::uint64_t boards = state.total(&Tally::boards);
  return {path,   std::move(state.job), state.finished, live,
          boards, state.share_done,     state.seconds};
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

std::vector<RunStanding> whole_set_of_shards(std::vector<Path> paths) {
  std::sort(paths.begin(), paths.end());
  Faults faults;
  std::vector<RunStanding> shards = read_shards(paths, faults);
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

}  // namespace ladders
