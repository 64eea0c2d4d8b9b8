// A self-contained HTML page, built from the top down. Every string is plain text, except an SVG.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ladders::reports {

// A headline number.
struct Card {
  std::string title;
  std::string meaning;
  std::string figure;
  std::string beside;  // In small print: its unit or its interval.
  std::string tip = {};
  std::vector<std::pair<std::string, std::string>> facts = {};
};

struct Figure {
  std::string
      name;         // Of its file, without folder or extension. With none, the link holds the file.
  std::string svg;  // Empty if there is nothing to draw.
  std::string heading = {};
  std::string caption = {};
  std::string code = {};  // Shown below the caption.
};

struct Table {
  std::vector<std::string> columns;
  std::vector<std::vector<std::string>> rows = {};
  std::size_t text_columns = 1;  // The first ones; the rest are figures.
  std::string title = {};        // If it has one, the table is folded away under it.
  // For each row, a relative path to which its first field links; empty for none.
  std::vector<std::string> links = {};
};

class Page {
 public:
  Page(std::string_view kind, std::string_view finding, std::string_view subject);

  void warning(std::string_view text);
  void section(std::string_view title, std::string_view introduction = {});
  void paragraph(std::string_view text);
  void small_print(std::string_view text);
  void preformatted(std::string_view text);
  void command(std::string_view text);
  void cards(const std::vector<Card>& cards);
  void figures(const std::vector<Figure>& figures);
  void table(const Table& table);

  std::string html() const;
  // Writes report.html and plots/*.svg, and removes the plots that only the last report had.
  void save(const std::filesystem::path& folder) const;

 private:
  std::string keep_plot(const Figure& figure);

  std::string title_;
  std::string body_;
  std::map<std::string, std::string> plots_;  // By path.
};

// Whether the file is a page that this release or an earlier one wrote.
bool is_our_page(const std::filesystem::path& file);
// Throws InputError if a page written there would replace something else.
void check_replaceable(const std::filesystem::path& file);

// Builds a page with `detail` 1, then 1/2 and so on, until it is under 2 MB.
Page page_that_fits(const std::function<Page(double detail)>& build);
// `most` at full detail, and never less than 1.
std::size_t allowance(std::size_t most, double detail);
// The least k for which every k-th of `count` things makes `most` or fewer.
inline std::size_t stride_for(std::size_t count, std::size_t most) {
  return count <= most ? 1 : (count + most - 1) / most;
}

}  // namespace ladders::reports
