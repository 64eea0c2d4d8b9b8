#include "reports/page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <set>

#include "ladders/error.hpp"
#include "reports/page_style.hpp"
#include "reports/plots/canvas.hpp"
#include "support/escaping.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders::reports {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_page_bytes = 1'900'000;
constexpr std::size_t longest_command = 50'000;
constexpr std::string_view link_start = R"(<a href="plots/)";

bool suits_file_name(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
         c == '-';
}

std::string tagged(std::string_view tag, std::string_view text, std::string_view attributes = {}) {
  if (text.empty()) return {};
  return fmt::format("<{0}{1}>{2}</{0}>", tag, attributes, markup_text(text));
}

// Every other byte is escaped, so that no name can make it anything but a relative path.
std::string href_of(std::string_view path) {
  std::string href;
  for (const char c : path) {
    const bool is_plain = suits_file_name(c) || c == '.' || (c == '/' && !href.empty());
    href += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return href;
}

std::string row_of(std::string_view tag, const std::vector<std::string>& fields,
                   std::size_t text_columns, std::string_view link = {}) {
  std::string row = "<tr>";
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const std::string shown = shortened(fields[i], 90);
    row += fmt::format(
        "<{0}{1}{2}>{3}</{0}>", tag, i < text_columns ? R"( class="text")" : "",
        shown == fields[i] ? ""
                           : fmt::format(R"( title="{}")", markup_text(shortened(fields[i], 500))),
        i > 0 || link.empty() ? markup_text(shown)
                              : tagged("a", shown, fmt::format(R"( href="{}")", href_of(link))));
  }
  return row + "</tr>\n";
}

// A browser would break a line at the hyphen of an arrow or an option.
std::string code_of(std::string_view text) {
  if (text.empty()) return {};
  std::vector<std::string> words = split(text, ' ');
  for (std::string& word : words) word = tagged("span", word);
  return "<code>" + join(words, " ") + "</code>";
}

// Each run of other characters becomes one hyphen, or none at either end.
std::string file_stem(std::string_view name) {
  std::string stem;
  for (const char c : name.substr(0, 100)) {
    if (suits_file_name(c)) {
      stem += c;
    } else if (!stem.empty() && stem.back() != '-') {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  return stem;
}

// A plot can be made again, so it is not worth write_file()'s wait for the disk.
void write_plot(const fs::path& path, const std::string& svg) {
  std::ofstream file(path, std::ios::binary);
  file << svg;
  file.close();
  if (!file)
    throw SystemError(fmt::format("cannot write {}: {}", path.string(), std::strerror(errno)));
}

// Only what a page links to is ours to remove: users may keep files of their own in plots/.
std::set<std::string> plots_linked_by(const fs::path& page) {
  std::set<std::string> paths;
  std::ifstream file(page);
  for (std::string line; std::getline(file, line);) {
    const std::size_t link = line.find(link_start);
    if (link == std::string::npos) continue;
    const auto name = line.begin() + static_cast<std::ptrdiff_t>(link + link_start.size());
    paths.insert("plots/" + std::string(name, std::find_if_not(name, line.end(), suits_file_name)) +
                 ".svg");
  }
  return paths;
}

}  // namespace

Page::Page(std::string_view kind, std::string_view finding, std::string_view subject)
    : title_(finding),
      body_(tagged("p", kind, R"( class="kind")") + tagged("h1", finding) +
            tagged("p", subject, R"( class="subject")") + '\n') {}

void Page::warning(std::string_view text) {
  body_ += tagged("p", shortened(text, 1000), R"( class="warning" role="note")") + '\n';
}

void Page::section(std::string_view title, std::string_view introduction) {
  body_ += tagged("h2", title);
  paragraph(introduction);
}

void Page::paragraph(std::string_view text) { body_ += tagged("p", shortened(text, 2000)) + '\n'; }

void Page::small_print(std::string_view text) {
  body_ += tagged("p", shortened(text, 2000), R"( class="small")") + '\n';
}

void Page::preformatted(std::string_view text) { body_ += tagged("pre", text) + '\n'; }

void Page::command(std::string_view text) {
  if (text.size() > longest_command) {
    paragraph("The command is too long for this page. The JSON file beside the results has it.");
  } else {
    preformatted(text);
  }
}

void Page::cards(const std::vector<Card>& cards) {
  body_ += R"(<div class="cards">)";
  for (const Card& card : cards) {
    body_ += fmt::format(
        R"(<div class="card">{}{}<b{} title="{}">{}</b> {}<dl>)", tagged("h3", card.title),
        tagged("p", card.meaning), character_count(card.figure) > 14 ? R"( class="long")" : "",
        markup_text(card.tip), markup_text(card.figure), tagged("small", card.beside));
    for (const auto& [name, fact] : card.facts) {
      body_ += fmt::format("<dt>{}</dt><dd>{}</dd>", markup_text(name), markup_text(fact));
    }
    body_ += "</dl></div>\n";
  }
  body_ += "</div>\n";
}

void Page::figures(const std::vector<Figure>& figures) {
  body_ += fmt::format(R"(<div class="figures{}">)", figures.size() == 4 ? " pairs" : "");
  for (const Figure& figure : figures) {
    // An XML declaration has no place within HTML.
    const std::size_t start = std::min(figure.svg.find("<svg"), figure.svg.size());
    body_ += fmt::format("<figure>{}{}<figcaption>{}{}{}</figcaption></figure>\n",
                         tagged("h3", figure.heading), figure.svg.substr(start), keep_plot(figure),
                         markup_text(figure.caption), code_of(figure.code));
  }
  body_ += "</div>\n";
}

void Page::table(const Table& table) {
  if (!table.title.empty()) body_ += "<details>" + tagged("summary", table.title);
  body_ += R"(<div class="scroll" tabindex="0"><table>)";
  body_ += row_of("th", table.columns, table.text_columns);
  for (std::size_t i = 0; i < table.rows.size(); ++i) {
    body_ += row_of("td", table.rows[i], table.text_columns,
                    i < table.links.size() ? table.links[i] : "");
  }
  body_ += table.title.empty() ? "</table></div>\n" : "</table></div></details>\n";
}

std::string Page::keep_plot(const Figure& figure) {
  if (figure.svg.empty()) return {};
  if (figure.name.empty()) {
    return fmt::format(R"(<a download="board.svg" href="data:image/svg+xml,{}">SVG</a>)",
                       href_of(figure.svg));
  }
  const std::string stem = file_stem(figure.name);
  std::string path = fmt::format("plots/{}.svg", stem);
  for (int copy = 2; plots_.contains(path); ++copy) {
    path = fmt::format("plots/{}-{}.svg", stem, copy);
  }
  const bool is_whole_file =
      figure.svg.find("xmlns") < figure.svg.find('>', figure.svg.find("<svg"));
  plots_[path] = is_whole_file ? figure.svg : standalone_svg(figure.svg);
  return fmt::format(R"(<a href="{}">SVG</a>)", path);
}

std::string Page::html() const {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<link rel="icon" href="data:,"><title>{}</title>
<style>{}</style><style id="plot-style">{}</style></head>
<body><main>
{}</main><div id="tip" role="tooltip" hidden></div>
<script>{}</script></body></html>
)",
                     markup_text(title_), page_style, plot_style, body_, page_script);
}

void Page::save(const fs::path& folder) const {
  std::error_code error;
  fs::create_directories(plots_.empty() ? folder : folder / "plots", error);
  if (error) {
    throw SystemError(
        fmt::format("cannot make {}: {}", (folder / "plots").string(), error.message()));
  }
  const std::set<std::string> earlier = plots_linked_by(folder / "report.html");
  for (const auto& [path, svg] : plots_) write_plot(folder / path, svg);
  write_file(folder / "report.html", html());
  for (const std::string& path : earlier) {
    if (!plots_.contains(path)) fs::remove(folder / path, error);
  }
}

bool is_our_page(const fs::path& file) {
  std::error_code unreachable;
  if (!fs::is_regular_file(file, unreachable)) return false;
  std::string head(1 << 15, '\0');
  std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head));
  return head.starts_with("<!DOCTYPE html>") &&
         head.find(R"(</style><style id="plot-style">)") != std::string::npos;
}

void check_replaceable(const fs::path& file) {
  std::error_code unreachable;
  if (!fs::exists(file, unreachable) || is_our_page(file)) return;
  throw InputError(fmt::format(
      "the report would overwrite {}, which is no earlier report's; move it, or name another "
      "directory with -o",
      file.string()));
}

Page page_that_fits(const std::function<Page(double detail)>& build) {
  for (int halvings = 0;; ++halvings) {
    Page page = build(1.0 / (1 << halvings));
    if (halvings == 10 || page.html().size() <= most_page_bytes) return page;
  }
}

std::size_t allowance(std::size_t most, double detail) {
  return std::max<std::size_t>(1, static_cast<std::size_t>(static_cast<double>(most) * detail));
}

}  // namespace ladders::reports
