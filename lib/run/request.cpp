#include "run/request.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "run/storage/directory.hpp"
#include "support/escaping.hpp"
#include "support/numbers.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

using Rows = RunRequest::Rows;

// With sweep_option_names(), these are all the options that a user may give.
constexpr std::string_view run_flag_names[] = {"keep-going", "join", "no-rows", "compress"};
constexpr std::string_view run_value_names[] = {"from",  "metrics",    "define",          "solver",
                                                "where", "extremes",   "output",          "resume",
                                                "shard", "time-limit", "checkpoint-every"};

bool is_run_flag(std::string_view name) {
  return name == "generator-function" || std::ranges::count(run_flag_names, name) > 0;
}

bool is_run_option(std::string_view name) {
  return is_run_flag(name) || name == "metric-functions" ||
         std::ranges::count(run_value_names, name) > 0;
}

// In the words of a file of options.
bool is_flag_set(std::string_view name, std::string_view text) {
  if (text.empty() || text == "true" || text == "yes" || text == "1") return true;
  if (text == "false" || text == "no" || text == "0") return false;
  throw InputError(fmt::format("--{} is true or false, not '{}'", name, text));
}

void require_sweep_option(std::string_view name) {
  std::vector<std::string> names = sweep_option_names();
  if (std::ranges::count(names, name) > 0) return;
  names.insert(names.end(), std::begin(run_value_names), std::end(run_value_names));
  names.insert(names.end(), std::begin(run_flag_names), std::end(run_flag_names));
  reject_unknown("option", name, names);
}

bool has_option(const OptionValues& options, std::string_view name) {
  return std::any_of(options.begin(), options.end(),
                     [&](const auto& option) { return option.first == name; });
}

// Each pair is two ways to say one thing, so that either replaces the other in a resumed run.
void drop_replaced_axes(Sweep& sweep, const OptionValues& options) {
  for (const auto& [one, other] : {std::pair{"size", "squares"}, std::pair{"die", "weights"}}) {
    if (has_option(options, one) && !sweep.axes.contains(one)) sweep.axes.erase(other);
    if (has_option(options, other) && !sweep.axes.contains(other)) sweep.axes.erase(one);
  }
}

// False if the option is not one of the run's own.
bool set_own_option(RunRequest& request, std::string_view name, const std::string& text) {
  if (name == "from") {
    request.format = text;
  } else if (name == "keep-going") {
    request.keep_going = true;
  } else if (name == "join") {
    request.join = true;
  } else if (name == "metrics") {
    request.metrics = split(text, ',');
  } else if (name == "solver") {
    request.solver = text;
  } else if (name == "no-rows") {
    request.rows = Rows::none;
  } else if (name == "compress") {
    request.rows = Rows::compressed;
  } else if (name == "where") {
    request.where = trimmed(text);
    if (request.where.empty()) {
      throw InputError("--where needs a condition, such as 'min_moves >= 8'");
    }
  } else if (name == "define") {
    request.define.push_back(text);
  } else if (name == "metric-functions") {
    for (const std::string& function : split(text, ',')) request.metric_functions[function];
  } else if (name == "extremes") {
    request.extremes = parse_count(text, "--extremes", 1, max_extremes);
  } else if (name == "time-limit") {
    request.time_limit = parse_duration(text, "--time-limit");
  } else if (name == "checkpoint-every") {
    request.checkpoint_every = parse_duration(text, "--checkpoint-every");
  } else {
    return false;
  }
  return true;
}

Shard parse_shard(const std::string& text) {
  const std::vector<std::string> parts = split(text, '/');
  if (parts.size() != 2) {
    throw InputError(fmt::format("--shard: '{}' is not I/K, such as 0/4", text));
  }
  return {parse_count(parts[0], "--shard"), parse_count(parts[1], "--shard", 1, max_shards)};
}

}  // namespace

Sweep sweep_of(const RunRequest& request) {
  Sweep sweep = {.generator = request.generator, .skip = request.skip};
  sweep.generator_is_own = request.generator_function.has_value();
  if (request.count) sweep.set("count", std::to_string(*request.count));
  for (const auto& [name, text] : request.sweep) {
    if (name == "generator" || name == "count" || name == "skip" || is_run_option(name)) {
      throw InputError(
          fmt::format("'{}' cannot be in the sweep: set the request's own member for it", name));
    }
    sweep.set(name, text);
  }
  return sweep;
}

void set_options(RunRequest& request, const OptionValues& options) {
  if (has_option(options, "define")) request.define.clear();
  if (has_option(options, "generator-function")) request.generator_function.emplace();
  Sweep sweep = sweep_of(request);
  drop_replaced_axes(sweep, options);
  for (const auto& [name, text] : options) {
    if (name == "generator-function" || set_own_option(request, name, text)) continue;
    if (!sweep.generator_is_own) require_sweep_option(name);
    sweep.set(name, text);
  }
  if (has_option(options, "no-rows")) request.rows = Rows::none;  // Nothing is left to compress.
  request.generator = sweep.generator;
  request.count = sweep.count;
  request.skip = sweep.skip;
  request.sweep.clear();
  for (const auto& [name, axis] : sweep.axes) request.sweep[name] = axis.text;
}

std::string definitions_text(const RunRequest& request) { return join(request.define, "; "); }

std::vector<std::string> function_names(const RunRequest& request) {
  std::vector<std::string> names;
  if (request.generator_function) names.push_back(request.generator);
  for (const auto& entry : request.metric_functions) names.push_back(entry.first);
  return names;
}

std::map<std::string, std::string> stored_options(const RunRequest& request) {
  std::map<std::string, std::string> texts = sweep_of(request).options();
  if (!request.format.empty()) texts["from"] = request.format;
  if (request.keep_going) texts["keep-going"] = "";
  if (request.join) texts["join"] = "";
  if (!request.metrics.empty()) texts["metrics"] = join(request.metrics, ",");
  if (request.solver != "auto") texts["solver"] = request.solver;
  if (request.rows != Rows::plain) texts[request.rows == Rows::none ? "no-rows" : "compress"] = "";
  if (!request.where.empty()) texts["where"] = request.where;
  if (request.extremes != 1) texts["extremes"] = std::to_string(request.extremes);
  if (!request.define.empty()) texts["define"] = definitions_text(request);
  if (request.generator_function) texts["generator-function"] = "";
  for (const auto& entry : request.metric_functions) {
    std::string& names = texts["metric-functions"];
    names += (names.empty() ? "" : ",") + entry.first;
  }
  return texts;
}

std::string command_of(const RunRequest& request, std::string_view program) {
  std::string text = shell_word(program) + " run";
  for (const std::string& file : request.files) text += " " + shell_word(file);
  for (const auto& [name, value] : stored_options(request)) {
    if (name == "generator-function" || name == "metric-functions") continue;
    text += " --" + name;
    if (!value.empty()) text += (value.starts_with('-') ? "=" : " ") + shell_word(value);
  }
  return text;
}

RunRequest request_to_resume(const std::string& directory, std::optional<Shard> shard) {
  const std::vector<Path> shards =
      holds_run(directory) ? std::vector<Path>() : shards_in(directory);
  const bool of_shards = !shards.empty();
  if (of_shards && !shard) {
    throw InputError(
        fmt::format("{} holds shards. Resume one with --resume {}, or add --shard I/K or --slurm K",
                    directory, shell_word(shards.front().string())));
  }
  const RunState state =
      read_run(of_shards ? shards.front() : Path(directory), CheckpointParts::no_results);
  const Job& earlier = state.job;
  require_continuation(directory, state, earlier);  // Not if it read a pipe.
  RunRequest request = earlier.request;
  request.output = directory;
  request.output_is_shard = !shard && earlier.shard;
  request.shard = shard ? shard : earlier.shard;
  return request;
}

RunRequest parse_run_request(const OptionValues& options, const std::vector<std::string>& files) {
  RunRequest request;
  std::optional<std::string> resumed;
  OptionValues others;
  for (const auto& [name, text] : options) {
    if (name == "output") {
      request.output = text;
    } else if (name == "shard") {
      request.shard = parse_shard(text);
    } else if (name == "resume") {
      resumed = text;
    } else if (!is_run_flag(name) || is_flag_set(name, text)) {
      others.emplace_back(name, text);
    }
  }
  if (resumed) {
    std::error_code ignored;
    if (!request.output.empty() &&
        !std::filesystem::equivalent(*resumed, request.output, ignored)) {
      throw InputError("--resume goes on in its own directory, so it takes no other from -o");
    }
    request = request_to_resume(*resumed, request.shard);
  }
  set_options(request, others);
  if (!files.empty()) request.files = files;
  return request;
}

}  // namespace ladders
