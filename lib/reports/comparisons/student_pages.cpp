#include "reports/comparisons/student_pages.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "reports/board_figure.hpp"
#include "support/files.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders::reports {
namespace {

namespace fs = std::filesystem;
using namespace comparing;

Table group_table(std::vector<GroupResult> groups) {
  std::stable_partition(groups.begin(), groups.end(),
                        [](const GroupResult& group) { return group.verdict != Verdict::ok; });
  Table table{{"group", "verdict", "passed", "boards"}, {}, 2};
  for (const GroupResult& group : groups) {
    table.rows.push_back({group.name,
                          fmt::format("{} {}", group.verdict == Verdict::ok ? "✓" : "✗",
                                      verdict_name(group.verdict)),
                          with_commas(group.passed), with_commas(group.boards)});
  }
  return table;
}

Page student_page(const Mark& mark, const Results& results) {
  const SolverResult result = results.total_of(mark);
  Page page(
      "Snakes and Ladders",
      fmt::format("{}: {}%, {}", shortened(mark.student, 100), mark.percentage(), mark.verdict),
      mark.solver.empty() ? "Nothing could be judged."
                          : fmt::format("{} passed {} of {}.", mark.solver, mark.groups_passed,
                                        counted(mark.groups, "group")));
  if (!mark.message.empty()) {
    page.section("What went wrong");
    page.paragraph(mark.message);
  }
  if (!result.compiler_output.empty()) page.preformatted(result.compiler_output);
  if (result.counterexample) {
    page.section("A small board on which it fails");
    Figure figure = counterexample_figure(result, results.setting.options.metric, 1);
    figure.name.clear();  // The page is sent alone, so it holds the file too.
    page.figures({figure});
    page.paragraph("As input:");
    page.preformatted(result.counterexample_input);
    page.small_print("The original board: " + result.original);
  }
  if (!result.groups.empty() && result.verdict != Verdict::compile_error) {
    page.section("Groups", "The mark is the percentage of these groups that were passed whole.");
    page.table(group_table(result.groups));
  }
  return page;
}

}  // namespace

Figure counterexample_figure(const SolverResult& result, const std::string& metric,
                             std::size_t number) {
  const Counterexample& example = *result.counterexample;
  Figure figure{fmt::format("counterexample-{}", number), "",
                fmt::format("{}: {}", shortened(result.solver, 100), verdict_name(example.verdict)),
                fmt::format("Here {} is {}, but {}.", metric, shortened(example.expected, 60),
                            example.actual.empty() ? "it failed: " + shortened(example.message, 300)
                                                   : "it gave " + shortened(example.actual, 60))};
  draw_board(figure, example.board, 200'000);
  return figure;
}

std::string marks_finding(const std::vector<Mark>& marks) {
  const auto is_full = [](const Mark& mark) { return mark.verdict == "ok"; };
  return fmt::format("{} of {} passed every group",
                     std::count_if(marks.begin(), marks.end(), is_full),
                     counted(marks.size(), "student"));
}

void add_marks(Page& page, const std::vector<Mark>& marks, std::size_t most_rows) {
  if (marks.empty()) return;
  page.section("Marks",
               "A mark is the percentage of groups of boards that were passed whole. Each name "
               "leads to that student's own page.");
  Table table{{"student", "verdict", "groups failed", "groups passed", "mark"}, {}, 3};
  if (marks.size() > most_rows) table.title = fmt::format("The first {} in marks.csv", most_rows);
  for (const Mark& mark : marks) {
    if (table.rows.size() == most_rows) break;
    table.rows.push_back(
        {mark.student, mark.verdict, mark.groups_passed == 0 ? "all" : mark.failed_groups,
         mark.groups == 0 ? "" : fmt::format("{} of {}", mark.groups_passed, mark.groups),
         mark.percentage()});
    table.links.push_back(mark.page.starts_with("students/") ? mark.page : "");
  }
  page.table(table);
}

void write_student_pages(const Results& results, const fs::path& folder) {
  const fs::path pages = folder / "students";
  if (!results.marks.empty()) make_directories(pages);
  std::set<fs::path> written;
  for (const Mark& mark : results.marks) {
    write_file(*written.insert(folder / mark.page).first, student_page(mark, results).html());
  }
  std::error_code absent;
  for (const fs::path& page : std::vector<fs::path>(fs::directory_iterator(pages, absent), {})) {
    if (page.extension() == ".html" && !written.contains(page) && is_our_page(page)) {
      fs::remove(page, absent);
    }
  }
}

}  // namespace ladders::reports
