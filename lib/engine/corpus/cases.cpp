#include "engine/corpus/cases.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <map>
#include <system_error>
#include <utility>

#include "engine/corpus/spool.hpp"
#include "formats/input/text_input.hpp"
#include "formats/syntax/csv.hpp"
#include "support/escaping.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view list_name = "cases.csv";
// In a folder while its cases are written. What lies beside it is ours, and may be replaced.
constexpr std::string_view marker_name = ".unfinished-cases";

void check(bool succeeded, const Path& path) {
  if (succeeded) return;
  throw SystemError(
      fmt::format("cannot write {}: {}", path.string(), std::generic_category().message(errno)));
}

std::vector<Path> files_in(const Path& folder) {
  std::error_code absent;
  return {fs::directory_iterator(folder, absent), fs::directory_iterator()};
}

bool is_there(const Path& path) {
  std::error_code unknown;
  return fs::exists(fs::symlink_status(path, unknown));
}

// One sync for all the files, where one each takes milliseconds.
void sync_files(const Path& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  check(descriptor >= 0, folder);
  const bool synced = syncfs(descriptor) == 0;
  close(descriptor);
  check(synced, folder);
}

// A board's text is three pieces, each ended by a NUL: its input, its answers and its row of the
// list. No file is made until every board is there.
class CasesSink : public CorpusSink {
 public:
  CasesSink(const CorpusTarget& target, std::uint64_t most_cases, Controls controls)
      : CorpusSink(target.send.empty() ? matrix_writer : find_writer(target.send)),
        folder_(target.path),
        is_listed_(target.lists_cases),
        most_cases_(most_cases),
        controls_(std::move(controls)) {
    while (!folder_.has_filename() && folder_.has_relative_path()) folder_ = folder_.parent_path();
    check_folder();
  }

  void append(BlockText& block, const BoardBatch& batch, const Answers& answers, std::size_t row,
              std::uint64_t /*place*/) const override {
    block.text += opening_of(writer(), 1);
    writer().append(block.text, batch.boards()[row], {}, 0);
    std::vector<std::string> names;
    std::vector<std::string> figures;
    for (const Column& column : answers) {
      names.emplace_back(column.metric().name);
      figures.push_back(column[row].text());
    }
    const BoardLabel& label = batch.label(row);
    block.text += fmt::format("{0}{1}\n{0},{2},{3},{4},{5}\n{0}", '\0', join(figures, " "),
                              writer().name, join(names, " "), csv_field(printable(label.tag)),
                              csv_field(printable(label.name)));
    ++block.boards;
  }

  void write(const BlockText& block) override {
    spool_.write(block.text);
    cases_ += block.boards;
  }

  // A new folder is filled under a hidden name. One that exists may hold other files, and stays.
  void finish() override {
    controls_.progress({.work = filling_folder, .done = cases_});
    throw_if_stopped();
    check_folder();
    const bool is_new = !is_there(folder_);
    Path draft =
        is_new ? folder_.parent_path() / fmt::format(".{:.200}.part", folder_.filename().string())
               : folder_;
    make_directories(draft);
    File marker(draft / marker_name, File::Mode::append);
    if (!marker.try_lock()) {
      throw InputError(fmt::format("another process is writing cases to {}", folder_.string()));
    }
    try {
      remove_cases(draft, marker.size() > 0);
      marker.truncate(0);
      if (is_listed_) marker.write(list_name);
      write_cases(draft);
      sync_files(draft);
      throw_if_stopped();
      if (is_new) check(rename(draft.c_str(), folder_.c_str()) == 0, folder_);
      draft = folder_;
      check(unlink((folder_ / marker_name).c_str()) == 0, folder_);
      sync_files(folder_);
    } catch (...) {
      remove_cases(draft, is_listed_);
      unlink((draft / marker_name).c_str());
      if (is_new) rmdir(draft.c_str());
      throw;
    }
  }

 private:
  void throw_if_stopped() const {
    if (controls_.should_stop()) throw Stopped();
  }

  static bool is_of_set(const Path& file, bool with_list) {
    if (file.filename() == list_name) return with_list;
    return (file.extension() == ".in" || file.extension() == ".out") &&
           file.stem().string().find_first_not_of("0123456789") == std::string::npos;
  }

  static void remove_cases(const Path& folder, bool with_list) {
    for (const Path& file : files_in(folder)) {
      if (is_of_set(file, with_list)) unlink(file.c_str());
    }
  }

  void check_folder() const {
    if (std::error_code unknown; is_there(folder_) && !fs::is_directory(folder_, unknown)) {
      throw InputError(fmt::format("{} is a file, and cases need a directory", folder_.string()));
    }
    Path nearest = fs::absolute(folder_);
    while (!is_there(nearest)) nearest = nearest.parent_path();
    check(access((nearest / "").c_str(), W_OK) == 0, folder_);
    if (is_there(folder_ / marker_name)) return;
    for (const Path& file : files_in(folder_)) {
      if (!is_of_set(file, is_listed_)) continue;
      throw InputError(fmt::format(
          "{} already holds cases ({}), which the new ones would replace or mix with; remove them "
          "or name another directory",
          folder_.string(), file.filename().string()));
    }
  }

  void write_cases(const Path& draft) {
    const std::size_t digits =
        std::to_string(std::max({most_cases_, cases_, std::uint64_t{100}})).size();
    const auto put = [&](std::string_view name, const std::string& text) {
      std::ofstream file(draft / name);
      file << text;
      file.close();
      check(file.good(), folder_ / name);
    };
    std::string list = "case,format,metrics,tag,name\n";
    for (std::uint64_t number = 1; number <= cases_; ++number) {
      throw_if_stopped();
      const std::string stem = fmt::format("{:0{}}", number, digits);
      put(stem + ".in", spool_.read_until('\0'));
      put(stem + ".out", spool_.read_until('\0'));
      list += stem + spool_.read_until('\0');
    }
    if (is_listed_) put(list_name, list);
  }

  Path folder_;
  bool is_listed_;
  std::uint64_t most_cases_;
  Controls controls_;
  std::uint64_t cases_ = 0;
  Spool spool_;
};

// A spreadsheet drops a number's zeros.
std::string case_key(const std::string& stem) {
  return stem.substr(std::min(stem.find_first_not_of('0'), stem.size()));
}

// By case_key(), with no paths.
std::map<std::string, CaseFile> read_list(const Path& path) {
  std::map<std::string, CaseFile> listed;
  if (!is_there(path)) return listed;
  TextInput input(path.string());
  CsvRecords records(input);
  const std::vector<std::string> header =
      records.next() ? records.fields() : std::vector<std::string>();
  const auto field = [&](std::string_view name) {
    const std::size_t column = std::find(header.begin(), header.end(), name) - header.begin();
    return column < std::min(header.size(), records.fields().size()) ? records.fields()[column]
                                                                     : "";
  };
  while (records.next()) {
    listed[case_key(field("case"))] = {"", "", field("format"), field("metrics"), field("tag")};
  }
  return listed;
}

}  // namespace

std::unique_ptr<CorpusSink> make_cases_sink(const CorpusTarget& target, std::uint64_t most_cases,
                                            const Controls& controls) {
  return std::make_unique<CasesSink>(target, most_cases, controls);
}

std::vector<CaseFile> list_cases(const std::string& folder) {
  if (is_there(Path(folder) / marker_name)) {
    throw InputError(fmt::format("the cases in {} are only half written; make them again", folder));
  }
  std::vector<Path> inputs = files_in(folder);
  std::erase_if(inputs, [](const Path& file) {
    return file.extension() != ".in" || file.filename().string().starts_with('.');
  });
  if (inputs.empty()) return {};
  std::sort(inputs.begin(), inputs.end(),
            [](const Path& a, const Path& b) { return strverscmp(a.c_str(), b.c_str()) < 0; });
  std::map<std::string, CaseFile> listed = read_list(Path(folder) / list_name);
  std::vector<CaseFile> cases;
  for (Path& file : inputs) {
    CaseFile& added = cases.emplace_back(listed[case_key(file.stem().string())]);
    added.input = file.string();
    if (is_there(file.replace_extension(".out"))) added.output = file.string();
  }
  return cases;
}

}  // namespace ladders
