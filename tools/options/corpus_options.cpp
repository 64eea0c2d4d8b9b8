#include "tools/options/corpus_options.hpp"

#include <fmt/core.h>

#include "formats/writing/writer.hpp"

namespace ladders::cli {

Option to_option(std::string_view defaults) {
  return {"to", "FORMAT",
          fmt::format("the format to write (default {}): {} or cases. See 'ladders help formats'",
                      defaults, names_in(board_writers()))};
}

Option send_option() {
  return {"send", "FORMAT",
          "with --to cases, the format of each board (default matrix); cases.csv lists their tags"};
}

}  // namespace ladders::cli
