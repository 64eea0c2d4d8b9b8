#include "compare/runners/program_runner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <vector>

#include "compare/boards/problems.hpp"
#include "compare/judging/answer_key.hpp"
#include "compare/runners/spelling.hpp"
#include "formats/writing/writer.hpp"
#include "support/escaping.hpp"
#include "support/words.hpp"

namespace ladders::comparing {
namespace {

const BoardWriter& writer_to_send(const std::string& format) {
  std::vector<std::string> choices;
  for (const BoardWriter& writer : board_writers()) {
    if (!writer.is_one_line && find_problem(writer.name) == nullptr) continue;
    if (writer.name == format) return writer;
    choices.emplace_back(writer.name);
  }
  reject_unknown("format to send", format, choices);
}

// Its first lines that are not blank, trimmed. The file is removed.
std::vector<std::string> take_lines(const std::filesystem::path& path) {
  std::error_code absent;
  if (!is_regular_file(path, absent)) return {};
  std::string text(1 << 16, 0);
  text.resize(std::ifstream(path).read(text.data(), text.size()).gcount());
  remove(path, absent);
  std::vector<std::string> lines = split(text, '\n');
  std::erase(lines, "");
  return lines;
}

class ProgramRunner : public Runner {
 public:
  ProgramRunner(const Program& program, std::shared_ptr<Builder> builder, const Options& options)
      : Runner(program.submission ? program.submission->name : program.command, Kind::program),
        program_(program),
        builder_(std::move(builder)),
        writer_(writer_to_send(program.format)),
        problem_(find_problem(program.format)),
        is_listing_(options.is_listing),
        is_min_moves_(options.metric == "min_moves"),
        memory_limit_(options.memory_limit) {}

  bool applies(const BoardView& board) const override {
    if (problem_ != nullptr) return problem_->admits(board);
    if (writer_.holds_rules) return true;
    Rules rules = *board.rules;
    rules.chains = program_.rules.chains;  // Its chains are already joined.
    if (rules != program_.rules) return false;
    try {
      text_of({&board, 1});
      return true;
    } catch (const InputError&) {
      return false;
    }
  }

  std::string scope() const override {
    std::string text =
        problem_ != nullptr
            ? fmt::format("{} sends only boards with the default rules, {}", problem_->name,
                          problem_->constraints)
            : "a grid is sent only for boards that it can hold and whose rules are the command "
              "line's; --send jsonl takes any board";
    if (!is_listing_) return text;
    return fmt::format("a board to list has at most {} paths; {}", with_commas(most_listed_paths),
                       text);
  }

  const Problem* problem() const override { return problem_; }

  std::size_t most_boards_a_call() const override {
    if (is_listing_) return 1;
    return problem_ != nullptr ? problem_->most_cases : SIZE_MAX;
  }

  std::string input_for(const BoardView& board) const override { return text_of({&board, 1}); }

  // HackerRank's templates write their answers to the file that OUTPUT_PATH names.
  std::optional<Fault> build() override {
    if (program_.submission) {
      Build built = builder_->build(*program_.submission);
      launch_ = std::move(built.launch);
      answers_file_ = launch_.directory + "/answers";
      return built.fault;
    }
    const Wrapper& wrapper = builder_->wrapper();
    std::string script = program_.command;
    if (problem_ != nullptr) {
      // A sandbox may not show our folder.
      if (!wrapper.is_set()) answers_file_ = builder_->new_folder() / "answers";
      script.insert(0, fmt::format("export OUTPUT_PATH={}; ",
                                   wrapper.is_set() ? "/dev/stdout" : shell_word(answers_file_)));
    }
    launch_ = wrapper.launch(script, {}, "");
    return std::nullopt;
  }

  Reply answer(Boards boards, double timeout) override {
    return run(text_of(boards), boards.size(), timeout);
  }

  // A run on one board shows the start-up. The boards are then repeated until they outweigh it.
  Sample time(Boards boards, double timeout) override {
    if (!reads_to_end()) return time_whole_runs(boards, timeout);
    const Reply start = answer(boards.first(1), timeout);
    if (start.fault) return {.fault = start.fault};
    const std::string pass = text_of(boards);
    const double wanted = std::max(0.03, 2 * start.seconds);
    const std::size_t most_passes = std::max<std::size_t>(2, (16 << 20) / pass.size());
    auto passes = static_cast<std::size_t>(1.5 * wanted * bytes_per_second_) / pass.size() + 1;
    for (passes = std::clamp<std::size_t>(passes, boards.size() == 1 ? 2 : 1, most_passes);;
         passes = std::min(4 * passes, most_passes)) {
      Reply reply = run(repeated(pass, passes), passes * boards.size(), 4 * (wanted + timeout));
      if (reply.fault) return {.fault = reply.fault};
      const double work = std::max(reply.seconds - start.seconds, 1e-6);
      if (work < wanted && passes < most_passes) continue;
      const double a_board = work / static_cast<double>(reply.lines.size() - 1);
      const double a_pass = a_board * static_cast<double>(boards.size());
      bytes_per_second_ = static_cast<double>(pass.size()) / a_pass;
      reply.lines.resize(boards.size());
      return {a_pass, std::max(start.seconds - a_board, 0.0), std::move(reply.lines)};
    }
  }

  void end_process() override { bytes_per_second_ = 0; }

 private:
  bool reads_to_end() const { return problem_ == nullptr && !is_listing_; }

  // It must start again for every few boards, so its start-up is part of their time.
  Sample time_whole_runs(Boards boards, double timeout) {
    Sample sample;
    while (!boards.empty() && !sample.fault) {
      const std::size_t count = std::min(boards.size(), most_boards_a_call());
      const Reply reply = answer(boards.first(count), timeout);
      sample.seconds += reply.seconds_spent;
      sample.answers.insert(sample.answers.end(), reply.lines.begin(), reply.lines.end());
      sample.fault = reply.fault;
      boards = boards.subspan(count);
    }
    return sample;
  }

  static std::string repeated(const std::string& text, std::size_t times) {
    std::string whole;
    for (std::size_t i = 0; i < times; ++i) whole += text;
    return whole;
  }

  std::string text_of(Boards boards) const {
    std::string text = opening_of(writer_, boards.size());
    for (const BoardView& board : boards) {
      // Only for LeetCode's own question is a square's own number sure to mean an empty square.
      const bool is_varied =
          writer_.name != "matrix" || (is_min_moves_ && program_.rules == Rules());
      text += Spelling(board, is_varied ? spelling_seed() : std::nullopt).in_format(writer_);
    }
    return text;
  }

  Reply run(const std::string& input, std::size_t boards, double timeout) {
    Process process(launch_, memory_limit_);
    Reply reply = exchange(process, {input, boards, timeout, true, !reads_to_end()});
    if (reply.fault && program_.submission) program_.submission->explain(*reply.fault);
    if (reads_to_end()) return reply;
    std::vector<std::string> lines = take_lines(answers_file_);
    if (lines.empty()) lines = std::move(reply.lines);
    // GeeksforGeeks' drivers print this after each case.
    if (!is_listing_) std::erase(lines, "~");
    if (is_listing_) lines = {join(lines, "\n")};
    if (!reply.fault && lines.size() < boards) {
      reply.fault = {Verdict::crashed, "ended without an answer"};
      if (program_.submission && program_.submission->entry.line == 0) {
        reply.fault->message +=
            "; --send wants a program that reads standard input, or the judge's function";
        reply.fault->blames_board = false;
      }
    } else if (!reply.fault && lines.size() > boards) {
      reply.fault = {Verdict::wrong, excess_text(lines)};
    }
    reply.lines = reply.fault ? std::vector<std::string>() : std::move(lines);
    return reply;
  }

  Program program_;
  std::shared_ptr<Builder> builder_;
  const BoardWriter& writer_;
  const Problem* problem_;  // Null unless the format is a judge's.
  bool is_listing_;
  bool is_min_moves_;
  std::uint64_t memory_limit_;
  Launch launch_;
  std::string answers_file_;
  double bytes_per_second_ = 0;  // In the last round, to size the next.
};

}  // namespace

std::unique_ptr<Runner> make_program_runner(const Program& program,
                                            std::shared_ptr<Builder> builder,
                                            const Options& options) {
  return std::make_unique<ProgramRunner>(program, std::move(builder), options);
}

}  // namespace ladders::comparing
