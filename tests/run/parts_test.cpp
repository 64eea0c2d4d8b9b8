// The schedule, the checkpoint and the audit, without the program around them.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <atomic>
#include <random>
#include <thread>

#include "engine/metrics.hpp"
#include "engine/pipeline.hpp"
#include "generators/generator.hpp"
#include "run/blocks/blocks.hpp"
#include "run/blocks/schedule.hpp"
#include "run/runner.hpp"
#include "run/shards/merging.hpp"
#include "run/shares.hpp"
#include "run/storage/checkpoint.hpp"
#include "tests/helpers/workspace.hpp"

namespace ladders {
namespace {

using ::testing::HasSubstr;
using Place = std::array<std::uint64_t, 3>;

std::vector<Place> places_from(const Job& job, std::uint64_t first_block) {
  std::vector<Place> places;
  Schedule schedule(job, first_block);
  while (const auto place = schedule.next()) {
    places.push_back({place->cell, place->offset, place->length});
  }
  return places;
}

// Each pair is a cell's block length and the size of its family.
Job job_with(const std::vector<std::pair<std::uint64_t, std::uint64_t>>& cells,
             std::uint64_t count) {
  Job job;
  for (const auto& cell : cells) {
    job.cells.emplace_back().block_length = cell.first;
    job.cells.back().count = std::min(count, cell.second);
  }
  return job;
}

TEST(Schedule, GivesEveryCellATurnBeforeAnyHasALongBlock) {
  const std::vector<Place> expected = {{0, 0, 1}, {2, 0, 1}, {0, 1, 1}, {2, 1, 1}, {2, 2, 1},
                                       {0, 2, 2}, {2, 3, 1}, {2, 4, 1}, {0, 4, 1}};
  EXPECT_EQ(places_from(job_with({{1024, 99}, {1, 0}, {1, 99}}, 5), 0), expected);
}

TEST(Schedule, CoversEachBoardOnceFromAnyStartAndKeepsItsSettledBlocks) {
  std::mt19937_64 random(2);
  for (int trial = 0; trial < 200; ++trial) {
    std::vector<std::pair<std::uint64_t, std::uint64_t>> cells(1 + random() % 4);
    for (auto& cell : cells) cell = {1U << random() % 7, random() % 300};
    const std::uint64_t count = 1 + random() % 200;
    const Job job = job_with(cells, count);
    const std::vector<Place> all = places_from(job, 0);
    std::vector<std::uint64_t> reached(cells.size());
    for (const Place& place : all) {
      ASSERT_EQ(place[1], reached[place[0]]);
      reached[place[0]] += place[2];
    }
    for (std::size_t i = 0; i < cells.size(); ++i) ASSERT_EQ(reached[i], job.cells[i].count);

    const std::size_t start = random() % (all.size() + 3);
    ASSERT_EQ(places_from(job, start),
              std::vector(all.begin() + std::min(start, all.size()), all.end()));
    const std::uint64_t settled = settled_blocks(job);
    ASSERT_LE(all.size() - settled, cells.size());
    const std::vector<Place> larger = places_from(job_with(cells, count + random() % 99), 0);
    ASSERT_TRUE(std::equal(all.begin(), all.begin() + settled, larger.begin()));
    const std::size_t done = std::min(start, all.size());
    const std::vector<Place> smaller = places_from(job_with(cells, least_count(job, done)), 0);
    ASSERT_GE(smaller.size(), done);
    ASSERT_TRUE(std::equal(all.begin(), all.begin() + done, smaller.begin()));
  }
}

TEST(Schedule, LeapsFarIntoALongRun) {
  const Job job = job_with({{8, UINT64_MAX}}, max_run_boards);
  EXPECT_EQ(Schedule(job, 3 + (std::uint64_t{1} << 50)).next()->offset, std::uint64_t{1} << 53);
}

RunPlan uniform_plan(std::uint64_t count, const char* metrics) {
  RunPlan plan = {{parse_metrics(metrics)}, parse_metrics(metrics)};
  Cell& cell = plan.cells.emplace_back();
  cell.recipe.squares = cell.largest_squares = 36;
  cell.count = count;
  const std::shared_ptr<Generator> generator = make_generator(cell.recipe);
  cell.fill =
      cell.fill_plainly = [generator](std::uint64_t first, std::size_t boards, BoardBatch& batch) {
        generator->add_boards(first, boards, batch);
      };
  return plan;
}

Job job_for(const RunPlan& plan) { return job_of({.rows = RunRequest::Rows::none}, plan, false); }

RunState finished(const RunPlan& plan) {
  RunState state(job_for(plan));
  Runner(state, plan, nullptr, {2}).run();
  return state;
}

std::string audit_failure(const RunPlan& plan) {
  try {
    finished(plan);
  } catch (const CheckError& error) {
    return error.what();
  }
  return "passed";
}

TEST(Audit, ChecksEvery4099thBoardFromTheFirst) {
  EXPECT_EQ(finished(uniform_plan(4099, "min_moves")).total(&Tally::audited), 1U);
  RunPlan plan = uniform_plan(8199, "min_moves");
  plan.cells[0].first = 77;
  EXPECT_EQ(finished(plan).total(&Tally::audited), 3U);
}

TEST(Audit, CatchesASolverThatIsWrongOnOneBoard) {
  RunPlan plan = uniform_plan(9000, "log10_paths,min_moves");
  const Board unlucky = generate(plan.cells[0].recipe, 8198);
  const Solver faulty = make_solver("faulty", "", "min_moves", [&](const BoardView& board) {
    return Board(board) == unlucky ? Value::integer(99) : solve(board, "min_moves");
  });
  plan.solving.solver = &faulty;
  const std::string message = audit_failure(plan);
  EXPECT_THAT(message, HasSubstr("min_moves of board 8198 came out as '99'"));
  EXPECT_THAT(message, HasSubstr("{\"squares\":36,\"jumps\":[["));
}

TEST(Audit, CatchesAGeneratorThatDiffersFromItsScalarTwin) {
  RunPlan plan = uniform_plan(5000, "min_moves");
  Cell& cell = plan.cells[0];
  cell.fill = [&](std::uint64_t first, std::size_t boards, BoardBatch& batch) {
    cell.fill_plainly(first == 0 ? 0 : first + 1, boards, batch);
  };
  EXPECT_THAT(audit_failure(plan), HasSubstr("board 4099 was made as"));
}

TEST(Runner, StopsAndSavesWithoutWaitingForASlowBoard) {
  RunPlan plan = uniform_plan(100, "min_moves");
  std::atomic<bool> stuck = false;
  std::atomic<bool> released = false;
  plan.cells[0].fill = [&](std::uint64_t first, std::size_t boards, BoardBatch& batch) {
    stuck = first >= 16;
    while (stuck && !released) std::this_thread::sleep_for(std::chrono::milliseconds(5));
    plan.cells[0].fill_plainly(first, boards, batch);
  };
  const test::Workspace workspace;
  RunDirectory directory(workspace.path());
  RunState state(job_for(plan));
  Runner runner(state, plan, &directory, {.should_stop = [&] { return stuck.load(); }});
  runner.run();
  released = true;
  const RunState saved = read_run(workspace.path());
  EXPECT_FALSE(saved.finished);
  EXPECT_EQ(saved.total(&Tally::boards), 16U);
}

TEST(Checkpoint, ComesBackWholeAndNoticesAnyDamage) {
  const test::Workspace workspace;
  const Path path = workspace.path() / "checkpoint";
  RunPlan plan = uniform_plan(3, "paths,expected_moves");
  plan.cells[0].recipe.rules.die = Die::weighted("1,0,2.5");
  std::string bytes;
  for (const std::uint64_t extremes : {2, 1}) {
    RunState state(job_of({.extremes = extremes, .rows = RunRequest::Rows::none}, plan, false));
    Runner(state, plan, nullptr, {}).run();
    write_checkpoint(path, state.job, state);
    bytes = workspace.read("checkpoint");
    EXPECT_THAT(bytes, ::testing::StartsWith("ladders checkpoint " + std::to_string(extremes)));
    state = read_checkpoint(path);
    write_checkpoint(path, state.job, state);
    EXPECT_EQ(workspace.read("checkpoint"), bytes);
  }
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    std::string flipped = bytes;
    flipped[at] = static_cast<char>(flipped[at] ^ 1 << at % 8);
    for (const std::string& damaged : {flipped, bytes.substr(0, at)}) {
      std::filesystem::remove(path);
      workspace.write("checkpoint", damaged);
      EXPECT_THROW(read_checkpoint(path), InputError) << at;
    }
  }
}

TEST(Shares, HaveWilsonsIntervals) {
  const std::array<double, 4> cases[] = {{81, 263, 0.2553, 0.3662},
                                         {15, 148, 0.0624, 0.1605},
                                         {0, 20, 0, 0.1611},
                                         {1, 29, 0.0061, 0.1718}};
  for (const auto& [count, of, low, high] : cases) {
    const Share share =
        make_share("", static_cast<std::uint64_t>(count), static_cast<std::uint64_t>(of));
    EXPECT_NEAR(share.ci95_low, low, 5e-5);
    EXPECT_NEAR(share.ci95_high, high, 5e-5);
  }
  EXPECT_EQ(make_share("", 0, 20).ci95_low, 0);
  EXPECT_EQ(make_share("", 20, 20).ci95_high, 1);
}

// Each shard holds 2^33 boards of one value, made by doubling.
TEST(Merging, CountsFarPast32Bits) {
  const test::Workspace workspace;
  const RunPlan plan = uniform_plan(std::uint64_t{3} << 33, "min_moves");
  BoardBatch batch;
  plan.cells[0].fill(0, 1, batch);
  for (std::uint64_t index = 0; index < 3; ++index) {
    RunState state(job_for(plan));
    state.job.shard = {index, 3};
    Answers answers = make_answers(plan.solving.metrics);
    answers[0].reset(1);
    answers[0].set(0, Value::integer(index == 0 ? 4 : 7));
    Tally tally(plan.solving.metrics);
    tally.boards = 1;
    tally.add(batch, answers);
    for (int doubling = 0; doubling < 33; ++doubling) tally.merge(Tally(tally));
    state.add(0, tally);
    state.finished = true;
    RunDirectory(shard_path(workspace.path(), index)).finish(state);
  }
  RunDirectory whole(workspace.path() / "whole");
  write_merged(whole_set_of_shards(find_shards({workspace.path()})), whole);
  auto summary = test::csv_rows(workspace.read("whole/summary.csv")).at(0);
  EXPECT_EQ(summary["count"], "25769803776");
  EXPECT_EQ(summary["mean"], "6");
  EXPECT_EQ(summary["stddev"], "1.4142135624");  // The root of 2n/(n-1).
  EXPECT_EQ(summary["p05"] + " " + summary["median"], "4 7");
  EXPECT_EQ(test::csv_rows(workspace.read("whole/histogram.csv")).at(1)["count"], "17179869184");
}

TEST(Blocks, OfAFileGoOnFromTheLastBoardHoweverItWasCutBefore) {
  const test::Workspace workspace;
  std::string text;
  for (int squares = 10; squares < 20; ++squares)
    text += fmt::format("{{\"squares\":{},\"jumps\":[]}}\n", squares);
  workspace.write("in.jsonl", text);
  Job job = job_with({{4, 0}}, 0);
  job.metrics = parse_metrics("min_moves");
  job.inputs.emplace_back();
  job.request.files = {workspace.path() / "in.jsonl"};
  Snapshot done = {.next_block = 2, .next_board = 6, .rows = {}, .cells = CellTallies(job)};
  Tally six(job.metrics);
  six.boards = 6;
  done.cells.add(0, six);
  const RunPlan plan;
  std::vector<Square> sizes;
  for (const auto blocks = open_blocks(job, plan, done, {}); const auto block = blocks->next();) {
    for_each_batch(*block, [&](const BoardBatch& batch) {
      for (const BoardView& board : batch.boards()) sizes.push_back(board.squares);
      return true;
    });
  }
  EXPECT_THAT(sizes, testing::ElementsAre(16, 17, 18, 19));
}

}  // namespace
}  // namespace ladders
