#include <mutex>
#include <set>

#include "engine/corpus/corpus.hpp"
#include "support/text.hpp"
#include "support/words.hpp"
#include "tools/options/common_options.hpp"
#include "tools/options/corpus_options.hpp"
#include "tools/options/input_options.hpp"
#include "tools/terminal/stream_display.hpp"

namespace ladders::cli {
namespace {

// The keys of the input that the output has no place for.
class DroppedKeys {
 public:
  void add(std::string_view key) {
    const std::lock_guard lock(mutex_);
    if (keys_.contains(key)) return;
    keys_.emplace(key);
    has_more_ = has_more_ || keys_.size() > most_keys;
    if (keys_.size() > most_keys) keys_.erase(std::prev(keys_.end()));
  }

  std::string note() const {
    std::vector<std::string> names;
    names.reserve(keys_.size());
    for (const std::string& key : keys_) names.push_back("'" + excerpt(key, 40) + "'");
    if (names.empty()) return "";
    return "these keys hold no part of a board, and were dropped: " + join(names, ", ") +
           (has_more_ ? " and others" : "");
  }

 private:
  static constexpr std::size_t most_keys = 20;

  std::mutex mutex_;
  std::set<std::string, std::less<>> keys_;
  bool has_more_ = false;
};

ExitStatus do_convert(const Arguments& arguments) {
  const std::string path = output_path_from(arguments);
  const CorpusTarget target = {
      path, arguments.text("to").value_or(std::string(writer_for_path(path).name)),
      arguments.text("send").value_or("")};
  StreamDisplay display;
  const StreamPlan plan = stream_plan_from(arguments, target.default_metrics(),
                                           display.controls(threads_from(arguments)));
  DroppedKeys dropped;
  ReadOptions options = read_options_from(arguments);
  options.dropped_key = [&dropped](std::string_view key) { dropped.add(key); };
  const auto source = open_stream(input_paths_from(arguments), options, plan);
  const std::unique_ptr<CorpusSink> sink = open_corpus(target, plan);
  const StreamCounts counts = copy_boards(*source, plan, *sink, arguments.has("keep-going"));
  sink->finish();
  if (const std::string note = dropped.note(); !note.empty()) plan.controls.note(note);
  return display.conclude(counts);
}

}  // namespace

Command convert_command() {
  return {"convert",
          "write boards in another format",
          "FILE... [--to FORMAT] [options]",
          "Reads boards in any format and writes them in one. A board that the format cannot hold "
          "is refused. Only jsonl holds rules; for the others, a note gives the options that "
          "restore them.",
          {{"Options",
            {to_option("jsonl; edges for -o FILE.csv"), send_option(), metrics_option(""),
             define_option(), where_option(), output_option("the boards"), threads_option()}},
           input_options(),
           rule_options()},
          {"echo '{4: 14, 17: 7}' | ladders convert - --size 5 --to matrix",
           "ladders convert cases.txt --from hackerrank --to jsonl -o cases.jsonl.zst",
           "ladders convert mine.jsonl --to cases --send baekjoon -o tests"},
          do_convert};
}

}  // namespace ladders::cli
