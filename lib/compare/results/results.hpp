// All that a comparison finds.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compare/runners/runner.hpp"
#include "ladders/compare.hpp"

namespace ladders::comparing {

// The boards of one tag, or of one generator.
struct GroupResult {
  std::string name;
  Verdict verdict = Verdict::ok;
  std::uint64_t boards = 0;
  std::uint64_t passed = 0;
};

// One board, timed alone.
struct BoardTime {
  std::uint64_t number;
  double nanoseconds;
  double baseline_nanoseconds;
  // These only if it is among its cell's slowest.
  std::optional<Board> board = {};
  std::string tag = {};
  std::string original = {};

  double ratio() const { return nanoseconds / baseline_nanoseconds; }
};

// One solver in one cell.
struct SolverResult : Standing {
  Runner::Kind kind = Runner::Kind::library;
  bool is_baseline = false;
  bool applies_to_no_timed_board = false;  // Though it passed others.
  std::optional<std::size_t> rank;         // From 1.
  double startup_seconds = 0;
  std::uint64_t peak_memory = 0;     // 0 if unknown.
  std::string original;              // Where the first failing board is.
  std::string counterexample_input;  // As the solver would read it.
  std::string compiler_output;
  std::vector<GroupResult> groups;     // Only when marking.
  std::vector<BoardTime> board_times;  // Only with --slowest.

  bool has_failed() const { return is_failure(verdict); }
  // "baseline", "faster", "slower" or "no clear difference"; empty without a ratio.
  std::string_view difference() const;
};

struct CellResults {
  std::size_t number = 0;
  std::string corpus;
  std::optional<Square> squares;      // Of the timed boards, if they agree.
  std::vector<SolverResult> solvers;  // In the same order in every cell.
};

// One student's row of marks.csv.
struct Mark {
  std::string student = {};
  std::string verdict = {};  // A solver's, or else "missing" or "unsupported".
  std::uint64_t groups_passed = 0;
  std::uint64_t groups = 0;
  std::string failed_groups = {};  // With spaces between them.
  std::string solver = {};         // Empty if there is none.
  std::string message = {};
  std::string page = {};  // Within the folder of results.

  // "97.9". It is 100 only if every group was passed.
  std::string percentage() const;
};

// What was asked, of which build, and on which machine.
struct Setting {
  std::string command;
  CompareOptions options;  // With the baseline's name, which is empty without timing.
  std::string version;
  std::string commit;
  std::string compiler;
  bool is_debug_build = false;
  std::string vector_target;
  std::string host;
  std::string cpu;
  std::size_t slowest = 0;
};

// This build and machine, with no command.
Setting present_setting(const CompareOptions& options);

struct Results {
  Setting setting;
  std::vector<CellResults> cells;
  std::vector<std::string> warnings;
  std::vector<Mark> marks;

  std::size_t solver_count() const { return cells.front().solvers.size(); }
  // Over all the cells.
  Verdict verdict_of(std::size_t solver) const;
  // The first failing cell's result, or else the first that was judged, with every cell's counts
  // and groups.
  SolverResult total_of(std::size_t solver) const;
  // That of the student's solver; an empty one if there is none.
  SolverResult total_of(const Mark& mark) const;
};

}  // namespace ladders::comparing
