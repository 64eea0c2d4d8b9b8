#include "run/storage/manifest.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cmath>
#include <functional>
#include <utility>

#include "support/json_document.hpp"
#include "support/json_tree.hpp"
#include "support/version.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

using Json = JsonDocument;

Json or_null(bool known, Json value) { return known ? std::move(value) : Json(); }

// A member a line, and the items of a long list a line each. A sweep's cells would take many times
// their room as one document, so each is written as it is made.
class Lines {
 public:
  explicit Lines(const TextSink& out) : out_(out) {}

  void member(std::string_view name, const Json& value) { start(name, one_line(value)); }

  // item(i) is null for one that is left out.
  void list(std::string_view name, std::size_t items,
            const std::function<Json(std::size_t)>& item) {
    start(name, "[");
    bool any = false;
    for (std::size_t i = 0; i < items; ++i) {
      const Json value = item(i);
      if (value.is_null()) continue;
      out_((std::exchange(any, true) ? ",\n    " : "\n    ") + one_line(value));
    }
    out_(any ? "\n  ]" : "]");
  }

  void finish() const { out_("\n}\n"); }

 private:
  static std::string one_line(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
  }
  void start(std::string_view name, std::string_view text) {
    out_(fmt::format("{}\n  \"{}\": {}", std::exchange(separator_, ','), name, text));
  }

  const TextSink& out_;
  char separator_ = '{';
};

Json swept_options(const StoredCell& cell) {
  Json options = Json::object();
  for (const auto& [name, text] : cell.swept) options[name] = text;
  return options;
}

Json possible_cell(const RunState& state, std::size_t number) {
  const StoredCell& cell = state.job.cells[number];
  if (!cell.impossible.empty()) return {};
  Json json = {{"cell", number}};
  for (const auto& [name, text] : cell_columns) json[std::string(name)] = cell.*text;
  json["options"] = cell.options;
  json["swept"] = swept_options(cell);
  json["first"] = cell.first;
  json["count"] = or_null(cell.count != 0, cell.count);
  json["done"] = state.done.cells.boards(number);
  json["whole_family"] = cell.whole_family;
  json["block_length"] = cell.block_length;
  return json;
}

Json skipped_cell(const StoredCell& cell, std::size_t number) {
  if (cell.impossible.empty()) return {};
  return {{"cell", number},
          {"options", cell.options},
          {"swept", swept_options(cell)},
          {"reason", cell.impossible}};
}

Json input_file(const InputFile& file) {
  return {{"path", file.path},
          {"bytes", or_null(!file.hash.empty(), file.bytes)},
          {"xxh128", or_null(!file.hash.empty(), file.hash)}};
}

Json shard_of(const Job& job) {
  if (!job.shard) return {};
  return {{"index", job.shard->index}, {"count", job.shard->count}};
}

Json planned_boards(const RunState& state) {
  if (!state.job.reads_files()) return state.job.boards();
  return or_null(state.finished && !state.job.shard, state.total(&Tally::boards));
}

std::string host_name() {
  std::array<char, 256> name = {};
  gethostname(name.data(), name.size() - 1);
  return name.data();
}

}  // namespace

std::vector<Note> notes_of(const RunState& state) {
  std::vector<Note> notes;
  for (const auto& [key, count] : state.done.cells.notes()) {
    notes.push_back({state.job.metrics[key.first]->name, key.second, count});
  }
  return notes;
}

void write_manifest(const RunState& state, std::string_view stage, const TextSink& out) {
  const Job& job = state.job;
  Lines lines(out);
  lines.member("format", job.format());
  lines.member("version", version());
  lines.member("host", host_name());
  lines.member("state", stage);
  lines.member("command", job.command());
  lines.member("metrics", job.metric_names());
  if (job.format() >= 3) {
    lines.member("define", job.request.define.empty()
                               ? Json::array()
                               : Json(split(definitions_text(job.request), ';')));
    lines.member("functions", function_names(job.request));
  }
  lines.member("solver", job.request.solver);
  lines.member("where", or_null(job.filters(), job.request.where));
  lines.member("extremes", job.request.extremes);
  lines.member("rows", or_null(job.rows() != RunRequest::Rows::none, job.rows_file()));
  lines.member("shard", shard_of(job));
  lines.member("boards", planned_boards(state));
  lines.member("boards_done", state.total(&Tally::boards));
  lines.member("boards_kept", state.done.cells.totals().kept());
  lines.member("audited", state.total(&Tally::audited));
  lines.member("unreadable", state.total(&Tally::unreadable));
  lines.member("seconds", std::round(1000 * state.seconds) / 1000);
  lines.list("inputs", job.inputs.size(), [&](std::size_t i) { return input_file(job.inputs[i]); });
  lines.list("cells", job.cells.size(), [&](std::size_t i) { return possible_cell(state, i); });
  lines.list("skipped_cells", job.cells.size(),
             [&](std::size_t i) { return skipped_cell(job.cells[i], i); });
  const std::vector<Note> notes = notes_of(state);
  lines.list("notes", notes.size(), [&](std::size_t i) -> Json {
    return {{"metric", notes[i].metric}, {"note", notes[i].text}, {"count", notes[i].count}};
  });
  lines.finish();
}

ManifestHead read_manifest_head(const Path& path) {
  if (!is_present(path) || is_present(path / ".")) return {};
  const auto head_of = [&](std::string_view text) -> ManifestHead {
    try {
      const JsonTree json = parse_json(text, path.string());
      return {json["format"].whole(), json["state"].text, json["version"].text,
              json["command"].text};
    } catch (const InputError&) {
      return {};
    }
  };
  // As we write it, the head comes before the metrics, and the rest may be long.
  const std::string start =
      retrying_stale([&] { return File(path, File::Mode::read).read(1 << 16); });
  ManifestHead head = head_of(start.substr(0, start.find(",\n  \"metrics\":")) + "}");
  if (head.stage.empty() || head.version.empty()) head = head_of(read_whole_file(path));
  return head;
}

}  // namespace ladders
