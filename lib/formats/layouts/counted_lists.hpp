// Two counted lists, in either order. The size may come first, and the players' names last.
#pragma once

#include <vector>

#include "formats/meaning/draft.hpp"
#include "formats/meaning/sheet.hpp"

namespace ladders {

class CountedLists {
 public:
  void add(const TableLine& line);
  bool may_go_on() const;  // More lines could make it of this form.
  // After the last line: fills `board`, and says how many lists have counts that add up.
  int close(const ReadContext& context);

  Draft board;
  const char* stray = nullptr;  // The first line that has no place in this form.

 private:
  // A line of one number, and the lines up to the next such.
  struct Part {
    std::int64_t count;
    const char* place;
    Draft list = {};
    std::int64_t names = 0;
    bool has_long_lines = false;

    bool add_pairs(const TableLine& line);
  };

  bool take(const TableLine& line);

  std::vector<Part> parts_;
};

}  // namespace ladders
