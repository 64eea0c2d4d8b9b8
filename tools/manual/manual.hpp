// The man page, the bash completion and docs/commands.md, made from the program's own tables.
#pragma once

#include <string>

namespace ladders::cli {

std::string man_page();
std::string bash_completion();
std::string commands_page();

}  // namespace ladders::cli
