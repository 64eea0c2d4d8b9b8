// ladders generate: write a corpus of boards.
#include <fmt/core.h>

#include "engine/corpus/corpus.hpp"
#include "generators/generator.hpp"
#include "support/words.hpp"
#include "tools/options/common_options.hpp"
#include "tools/options/corpus_options.hpp"
#include "tools/options/recipe_options.hpp"
#include "tools/terminal/help.hpp"
#include "tools/terminal/stream_display.hpp"

namespace ladders::cli {
namespace {

std::string generators_text() {
  std::vector<std::string> entries;
  for (const GeneratorKind& kind : generator_kinds()) {
    std::string& entry = entries.emplace_back(fmt::format("{:13}{}", kind.name, kind.description));
    for (const GeneratorParameter& parameter : kind.parameters) {
      const std::string option = fmt::format("--{} {}", parameter.name, parameter.value_name);
      entry += fmt::format("\n{:13}{:16}{}", "", option, parameter.help);
    }
  }
  return help_text({"generate",
                    "",
                    "--generator G [PARAMETERS] ...",
                    join(entries, "\n\n"),
                    {},
                    {"ladders generate --generator classic --size 10 --max-length 40 --count 5"},
                    nullptr});
}

ExitStatus do_generate(const Arguments& arguments) {
  if (arguments.has("list")) {
    say(generators_text());
    return done;
  }
  if (!arguments.operands.empty()) {
    throw InputError(fmt::format(
        "generate reads no files, so '{}' is unexpected; write to one with -o FILE, and put "
        "--where's condition in quotes",
        arguments.operands.front()));
  }
  const bool sifts = arguments.has("where") || arguments.has("unique");
  if (!sifts && arguments.has("max-tries"))
    throw InputError("--max-tries needs --where or --unique");
  // Released scripts expect a folder of nothing but cases, so the list comes only with --send.
  const CorpusTarget target = {arguments.text("output").value_or("-"),
                               arguments.text("to").value_or(corpus_format_names().front()),
                               arguments.text("send").value_or(""), arguments.has("send")};
  StreamDisplay display;
  const StreamPlan plan = stream_plan_from(arguments, target.default_metrics(),
                                           display.controls(threads_from(arguments)));
  const Sieve sieve = {plan.filter, arguments.count("max-tries", 1).value_or(default_max_tries),
                       arguments.has("count"), arguments.has("unique")};
  const Sweep sweep = sweep_from(arguments);
  const std::vector<Cell> cells = make_cells(sweep, find_generator(sweep.generator).default_count);
  const std::unique_ptr<CorpusSink> sink = open_corpus(target, plan, cells);
  tell_impossible(cells);
  if (sifts) {
    write_sifted(cells, sieve, plan, *sink);
  } else {
    write_corpus(cells, plan, *sink);
  }
  sink->finish();
  return done;
}

}  // namespace

Command generate_command() {
  const OptionGroup output = {
      "Output",
      {{"output", "FILE", "write here, not to standard output; a directory for --to cases"},
       to_option("jsonl"),
       send_option(),
       {"where", "EXPR",
        "keep the boards that meet comparisons (< <= = != >= >) of metrics, joined by and, or and "
        "parentheses. --count then counts the boards kept, and each records its index. An "
        "unsolvable board has min_moves -1"},
       {"unique", "",
        "write no board twice. It takes about 50 bytes of memory for each board written"},
       {"max-tries", "K", "give up after K rejections in a row (default 10M)"},
       metrics_option(""),
       define_option(),
       rolls_option(),
       threads_option(),
       {"list", "", "describe the generators and their parameters"}}};
  OptionGroup rules = rule_options();
  rules.title = "Rules (these travel with the boards, and never change which boards are drawn)";
  return {"generate",
          "write a corpus of boards from a recipe",
          "RECIPE [--where EXPR] [--metrics A,B] [--to FORMAT] [-o FILE]",
          "Writes the boards of a recipe, with their answers if --metrics asks. Board i depends "
          "only on the generator, its parameters, the seed and i.",
          {recipe_options(), output, rules},
          {"ladders generate --size 10 --count 1M -o boards.jsonl.zst",
           "ladders generate --size 10 --count 20 --where 'min_moves>=7 and paths>0'",
           "ladders generate --generator judge --count 50 --to cases -o tests",
           "ladders generate --list"},
          do_generate};
}

}  // namespace ladders::cli
