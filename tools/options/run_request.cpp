#include "tools/options/run_request.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <set>

#include "support/numbers.hpp"
#include "tools/options/common_options.hpp"
#include "tools/options/recipe_options.hpp"

namespace ladders::cli {
namespace {

void check_combination(const Arguments& arguments) {
  if (arguments.has("shard") && arguments.has("slurm")) {
    throw InputError("give --shard or --slurm, not both");
  }
  if (arguments.has("sbatch-arg") && !arguments.has("slurm")) {
    throw InputError("--sbatch-arg needs --slurm K");
  }
  if (arguments.has("resume")) return;
  for (const std::string_view name : {"shard", "slurm"}) {
    if (arguments.has(name) && !arguments.has("output")) {
      throw InputError(fmt::format("--{} needs a directory to write to: add -o DIR", name));
    }
  }
  if (arguments.operands.empty() && !names_recipe(arguments)) {
    throw InputError(
        "give a recipe, such as --size 10 --count 1M, or files of boards\nSee 'ladders run "
        "--help'.");
  }
}

std::string directory_from(std::string_view option, const std::string& text) {
  if (text.empty() || text == "-") throw InputError(fmt::format("--{} needs a directory", option));
  // No shell expands this in a file of options, or after "--output=".
  const char* home = std::getenv("HOME");
  return text.starts_with("~/") && home != nullptr ? home + text.substr(1) : text;
}

}  // namespace

RunRequest run_request_from(const Arguments& arguments) {
  check_combination(arguments);
  const std::set<std::string> program_only = {"config", "dry-run", "sbatch-arg", "threads"};
  OptionValues options;
  for (const auto& [name, texts] : arguments.options) {
    const std::string& text = texts.back();
    if (name == "slurm") {
      const auto shards = parse_count(text.substr(0, text.find('%')), "--slurm", 1, max_shards);
      options.emplace_back("shard", fmt::format("0/{}", shards));
    } else if (name == "output" || name == "resume") {
      options.emplace_back(name, directory_from(name, text));
    } else if (!program_only.contains(name)) {
      for (const std::string& each : texts) options.emplace_back(name, each);
    }
  }
  return parse_run_request(options, arguments.operands);
}

SlurmOptions slurm_options_from(const Arguments& arguments) {
  SlurmOptions options = {.program = std::filesystem::read_symlink("/proc/self/exe"),
                          .sbatch_arguments = arguments.all("sbatch-arg")};
  if (arguments.has("threads")) options.threads = threads_from(arguments);
  const std::string array = arguments.text("slurm").value_or("");
  if (const std::size_t mark = array.find('%'); mark != std::string::npos) {
    options.at_once = parse_count(array.substr(mark + 1), "--slurm K%N", 1, max_shards);
  }
  return options;
}

}  // namespace ladders::cli
