#include <fmt/core.h>
#include <gmp.h>
#include <malloc.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "ladders/error.hpp"
#include "solvers/vector_target.hpp"
#include "support/files.hpp"
#include "support/version.hpp"
#include "support/words.hpp"
#include "tools/command.hpp"
#include "tools/terminal/help.hpp"

namespace ladders::cli {
namespace {

void* or_out_of_memory(void* memory) {
  if (memory != nullptr) return memory;
  write_all(STDERR_FILENO, "ladders: out of memory\n");
  std::_Exit(system_failed);
}

void prepare_process() {
  // A closed pipe ends us at once and quietly, whatever the parent ignored. A file size limit
  // shows as a failed write.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  // GMP would abort.
  mp_set_memory_functions([](std::size_t size) { return or_out_of_memory(std::malloc(size)); },
                          [](void* old, std::size_t, std::size_t size) {
                            return or_out_of_memory(std::realloc(old, size));
                          },
                          nullptr);
#ifdef M_MMAP_THRESHOLD
  // Each block's text is allocated and freed; from the kernel, every page of it would fault.
  mallopt(M_MMAP_THRESHOLD, 16 << 20);
  mallopt(M_TRIM_THRESHOLD, 32 << 20);
#endif
  const char* target = std::getenv("LADDERS_TARGET");
  if (target != nullptr && *target != '\0') force_vector_target(target);
}

ExitStatus show(const std::string& text) {
  say(text);
  return done;
}

ExitStatus dispatch(const std::vector<std::string>& words) {
  if (words.empty()) {
    write_all(STDERR_FILENO, program_help_text());
    return bad_input;
  }
  if (words[0] == "--version") {
    return show(fmt::format("ladders {}\nvector target: {} (available: {})\n", version(),
                            active_vector_target(), join(vector_targets(), ", ")));
  }
  if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
    return show(words.size() == 1 ? program_help_text() : help_on(words[1]));
  }
  const Command& command = find_by_name(commands(), "command", words[0]);
  const Arguments arguments = parse_arguments(command, {words.begin() + 1, words.end()});
  return arguments.has("help") ? show(help_text(command)) : command.run(arguments);
}

ExitStatus fail(ExitStatus status, const char* message) {
  tell(message);
  return status;
}

}  // namespace
}  // namespace ladders::cli

int main(int argc, char** argv) {
  using namespace ladders::cli;
  try {
    prepare_process();
    return dispatch({argv + 1, argv + argc});
  } catch (const ladders::InputError& error) {
    return fail(bad_input, error.what());
  } catch (const ladders::CheckError& error) {
    return fail(check_failed, error.what());
  } catch (const std::bad_alloc&) {
    return fail(system_failed, "out of memory");
  } catch (const std::exception& error) {
    return fail(system_failed, error.what());
  }
}
