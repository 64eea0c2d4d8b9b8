// Usage: ladders_manual_writer MAN_PAGE BASH_COMPLETION COMMANDS_PAGE
#include <exception>

#include "support/output.hpp"
#include "tools/command.hpp"
#include "tools/manual/manual.hpp"

int main(int argc, char** argv) {
  using namespace ladders::cli;
  if (argc != 4) return bad_input;
  try {
    ladders::write_file(argv[1], man_page());
    ladders::write_file(argv[2], bash_completion());
    ladders::write_file(argv[3], commands_page());
    return done;
  } catch (const std::exception& error) {
    tell(error.what());
    return system_failed;
  }
}
