#include "compare/runners/solution_runner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "compare/boards/problems.hpp"
#include "compare/languages/diagnostics.hpp"
#include "compare/runners/spelling.hpp"
#include "compare/timing/statistics.hpp"
#include "formats/writing/writer.hpp"
#include "support/text.hpp"

namespace ladders::comparing {
namespace {

constexpr double least_seconds_to_load = 10;

// See languages/harness/README.md for the commands.
class SolutionRunner : public Runner {
 public:
  // With a `plain` runner that is built first, this is its twin under AddressSanitizer.
  SolutionRunner(const Submission& submission, std::shared_ptr<Builder> builder,
                 const Options& options, const SolutionRunner* plain = nullptr)
      : Runner(submission.name, Kind::solution),
        submission_(submission),
        builder_(std::move(builder)),
        plain_(plain),
        problem_(problem_of(*submission.entry.signature)),
        memory_limit_(options.memory_limit),
        seconds_to_load_(std::max(options.timeout, least_seconds_to_load)) {}

  bool applies(const BoardView& board) const override {
    if (problem_ != nullptr) return problem_->admits(board);
    return is_batch() ? has_default_rules(board) : is_leetcode_board(board);
  }

  std::string scope() const override {
    const std::string rules =
        "the default rules (start on square 1, one die of six faces, an exact finish)";
    if (problem_ != nullptr) {
      return fmt::format("{} gets only boards with the default rules, {}", submission_.entry.name(),
                         problem_->constraints);
    }
    if (is_batch()) return "ladders_solve gets only boards with " + rules;
    return "a solution gets only n×n boards with " + rules +
           " and no jump from the first or last square";
  }

  bool may_assume_size() const override { return is_batch(); }
  bool answers_at_once() const override { return !is_batch(); }
  bool answers_wrap() const override { return is_batch(); }
  const Problem* problem() const override { return problem_; }

  std::string input_for(const BoardView& board) const override {
    if (is_batch()) return Spelling(board, std::nullopt).in_format(jsonl_writer);
    const SolutionRunner& speller = plain_ != nullptr ? *plain_ : *this;
    return Spelling(board, speller.spelling_seed()).as_arguments(*submission_.entry.signature);
  }

  std::optional<Fault> build() override {
    built_ = plain_ != nullptr ? builder_->sanitize(submission_, plain_->built_)
                               : builder_->build(submission_);
    return built_.fault ? built_.fault : start().fault;
  }

  Reply answer(Boards boards, double timeout) override {
    if (!process_) {
      if (Reply loading = start(); loading.fault) return {{}, loading.fault};
    }
    const std::string commands =
        is_batch() ? commands_for("keep", boards) + "answer\n" : commands_for("solve", boards);
    return ask({commands, boards.size(), timeout});
  }

  void end_process() override { process_.reset(); }

  Sample time(Boards boards, double timeout) override {
    const Reply loading = start();
    if (loading.fault) return {.fault = loading.fault};
    Sample sample = {.startup_seconds = loading.seconds};
    std::string commands = commands_for("keep", boards);
    const auto run = [&](std::size_t passes) {
      const std::string input = std::exchange(commands, "") + fmt::format("time {}\n", passes);
      const Reply reply = sample.fault ? Reply() : ask({input, 1, timeout});
      if (reply.fault) sample.fault = reply.fault;
      // After a fault, a long time ends the measurement.
      return sample.fault ? 1 : 1e-9 * std::atof(reply.lines[0].c_str());
    };
    sample.seconds = steady_pass_seconds(run, submission_.language->warm_up_seconds);
    if (sample.fault) return sample;
    Reply recalled = ask({"recall\n", boards.size(), timeout});
    process_.reset();
    sample.answers = std::move(recalled.lines);
    sample.fault = recalled.fault;
    return sample;
  }

  // The process stays, so only the first boards pay for warming it up.
  std::vector<double> time_each(Boards boards, double typical, double timeout) override {
    const auto time_alone = [&](const BoardView& board, std::size_t passes) {
      std::string commands = commands_for("keep", {&board, 1});
      for (std::size_t run = 0; run < runs_alone; ++run)
        commands += fmt::format("time {}\n", passes);
      const Reply reply = ask({commands + "recall\n", runs_alone + 1, timeout});
      std::vector<double> runs(runs_alone);
      for (std::size_t run = 0; run < runs_alone && !reply.fault; ++run) {
        runs[run] = 1e-9 * std::atof(reply.lines[run].c_str());
      }
      return median(runs) / static_cast<double>(passes);
    };
    if (!process_ && !start().fault) {
      const Stopwatch clock;
      for (std::size_t at = 0; process_ && clock.seconds() < submission_.language->warm_up_seconds;
           ++at) {
        time_alone(boards[at % boards.size()], 10 * passes_alone_for(typical));
      }
    }
    std::vector<double> seconds;
    for (std::size_t at = 0; process_ && at < boards.size(); ++at) {
      const double alone = time_alone(boards[at], passes_alone_for(typical));
      if (process_) seconds.push_back(alone);
    }
    return seconds;
  }

 private:
  bool is_batch() const { return submission_.entry.form == Form::batch; }

  std::string commands_for(std::string_view command, Boards boards) const {
    std::string text;
    for (const BoardView& board : boards) {
      text.append(command) += ' ';
      if (!is_batch()) {
        text += input_for(board);
        continue;
      }
      text += std::to_string(board.squares);
      const Board sorted(board);
      for (const Jump& jump : sorted.jumps()) {
        text += fmt::format(" {} {}", jump.from, jump.to);
      }
      text += '\n';
    }
    return text;
  }

  Reply start() {
    process_.emplace(built_.launch, memory_limit_);
    Reply reply = ask({.lines = 1, .timeout = seconds_to_load_});
    if (reply.fault && reply.fault->verdict != Verdict::compile_error) {
      if (reply.fault->blames_board) reply.fault->message.insert(0, "while loading, ");
      reply.fault->blames_board = false;
      if (submission_.entry.line == 0) {
        reply.fault->message +=
            "; it shows no snakesAndLadders, and a program for a judge needs --send";
      }
    }
    return reply;
  }

  Reply ask(const Request& request) {
    Reply reply = exchange(*process_, request);
    if (!reply.fault) return reply;
    process_.reset();
    submission_.explain(*reply.fault);
    return reply;
  }

  Submission submission_;
  std::shared_ptr<Builder> builder_;
  const SolutionRunner* plain_;
  const Problem* problem_;
  std::uint64_t memory_limit_;
  double seconds_to_load_;
  Build built_;
  std::optional<Process> process_;
};

// Gives each board to a second build too, under AddressSanitizer, and takes nothing from that but
// its reports of bad memory.
class SanitizedRunner : public SolutionRunner {
 public:
  SanitizedRunner(const Submission& submission, const std::shared_ptr<Builder>& builder,
                  const Options& options)
      : SolutionRunner(submission, builder, options),
        path_(submission.path),
        twin_(submission, builder, with_more_memory(options), this) {
    twin_.set_budget(std::min(options.budget / 2, most_seconds));
  }

  std::string warning() const override {
    if (why_off_.empty()) return "";
    return fmt::format("{} was not fully checked for reads out of bounds, as AddressSanitizer {}",
                       excerpt(name()), why_off_);
  }

  std::optional<Fault> build() override {
    if (auto fault = SolutionRunner::build()) return fault;
    if (const auto fault = twin_.build()) {
      if (auto found = report_in(*fault)) return found;
      why_off_ = "cannot run here: " + fault->message;
    }
    return std::nullopt;
  }

  Reply answer(Boards boards, double timeout) override {
    Reply reply = SolutionRunner::answer(boards, timeout);
    const bool crashed = reply.fault && reply.fault->verdict == Verdict::crashed;
    if (!why_off_.empty() || (reply.fault && !crashed && !answers_at_once())) return reply;
    const std::size_t count = answers_at_once()
                                  ? std::min(reply.lines.size() + (crashed ? 1 : 0), boards.size())
                                  : boards.size();
    if (count == 0) return reply;
    const Reply checked = twin_.answer(boards.first(count), slowdown * timeout);
    if (!checked.fault) return reply;
    if (auto found = report_in(*checked.fault)) {
      reply.lines.resize(std::min(reply.lines.size(), checked.lines.size()));
      reply.fault = std::move(found);
    } else if (twin_.is_over_budget()) {
      why_off_ = "made it too slow";
    } else if (!crashed) {
      why_off_ = "could not finish it: " + checked.fault->message;
    }
    return reply;
  }

  void end_process() override {
    SolutionRunner::end_process();
    twin_.end_process();
  }

 private:
  static constexpr double most_seconds = 15;
  static constexpr double slowdown = 20;

  static Options with_more_memory(Options options) {
    options.memory_limit = 2 * options.memory_limit + (256 << 20);
    return options;
  }

  std::optional<Fault> report_in(const Fault& fault) const {
    const auto error = memory_error(fault.errors, path_);
    if (!error) return std::nullopt;
    return Fault{Verdict::crashed, *error};
  }

  std::string path_;
  SolutionRunner twin_;
  std::string why_off_;
};

}  // namespace

std::unique_ptr<Runner> make_solution_runner(const Submission& submission,
                                             std::shared_ptr<Builder> builder,
                                             const Options& options) {
  if (submission.language->has_sanitizer) {
    return std::make_unique<SanitizedRunner>(submission, builder, options);
  }
  return std::make_unique<SolutionRunner>(submission, std::move(builder), options);
}

}  // namespace ladders::comparing
