#include "ladders/run.hpp"
#include "tools/command.hpp"
#include "tools/terminal/run_summary.hpp"

namespace ladders::cli {
namespace {

ExitStatus do_merge(const Arguments& arguments) {
  const std::string output = arguments.text("output").value_or("");
  if (arguments.operands.empty() || output.empty() || output == "-") {
    throw InputError("give the directories of the shards, and -o DIR for the merged run");
  }
  return print_result(merge_shards(arguments.operands, output));
}

}  // namespace

Command merge_command() {
  return {"merge",
          "join the shards of a run",
          "DIR... -o DIR",
          "Finds the shards in the directories, and writes what the run would have written without "
          "shards, byte for byte. It names any shard that is missing, repeated, unfinished or "
          "foreign. The shards are left as they are.",
          {{"Options", {{"output", "DIR", "where the run goes; it may be where the shards are"}}}},
          {"ladders merge big -o big", "ladders merge from-laptop from-server/shard-3 -o whole"},
          do_merge};
}

}  // namespace ladders::cli
