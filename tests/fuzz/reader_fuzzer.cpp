// Any bytes are read or refused, and what is read survives being written and read again.
// The last byte picks the options.
#include <cstdlib>

#include "formats/formats.hpp"
#include "formats/writing/writer.hpp"
#include "tests/formats/read_text.hpp"

namespace {

using namespace ladders;

ReadOptions options_for(std::uint8_t choice) {
  ReadOptions options{.keep_going = true};
  if (choice < 0x80) return options;
  options.format = input_formats()[(choice & 0x0F) % input_formats().size()].name;
  if ((choice & 0x10) != 0) options.rules.set("start", "0");
  if ((choice & 0x20) != 0) options.rules.set("chains", "follow");
  if ((choice & 0x40) != 0) options.squares = 30;
  return options;
}

// A name in front sends the line to the general parser.
void check_round_trip(const test::Read& read, const std::string& prefix) {
  for (std::size_t i = 0; i < read.boards.size() && i < 4; ++i) {
    std::string text = prefix;
    append_jsonl(text, read.boards[i], read.labels[i]);
    const test::Read again = test::read_boards(text);
    if (again.boards != std::vector{read.boards[i]} ||
        again.labels[0].index != read.labels[i].index) {
      std::abort();
    }
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(data, data + size);
  const ReadOptions options = options_for(size == 0 ? 0 : data[size - 1]);
  test::Read read;
  try {
    read = test::read_boards(options.format.empty() ? bytes : bytes.substr(0, size - 1), options);
  } catch (const InputError&) {
    return 0;
  }
  check_round_trip(read, "");
  check_round_trip(read, "board = ");
  return 0;
}
