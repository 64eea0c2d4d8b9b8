// What LeetCode puts before a C++ solution, and what calls it.
#ifndef LADDERS_LEETCODE_HPP
#define LADDERS_LEETCODE_HPP

#include <bits/stdc++.h>

#include "protocol.hpp"

namespace ladders_harness {

using Matrix = std::vector<std::vector<int>>;
// A number or a list is a matrix of one row.
template <std::size_t count>
using Arguments = std::array<Matrix, count>;

// For a parameter that is a vector or an array.
struct List : std::vector<int> {
  explicit List(std::vector<int>& row) : std::vector<int>(std::move(row)) {}
  operator int*() { return data(); }
};

// A new Solution, which is on the heap if its arrays are too large for the stack.
template <class Solution, bool is_large = (sizeof(Solution) > 65536)>
struct Fresh {
  Fresh() : solution() {}
  Solution* operator->() { return &solution; }
  Solution solution;
};

template <class Solution>
struct Fresh<Solution, true> : std::unique_ptr<Solution> {
  Fresh() : std::unique_ptr<Solution>(new Solution()) {}
};

template <std::size_t count, class Solve>
struct Matrices {
  void keep(const char* text) {
    Matrix* matrix = kept.emplace_back().data();
    for (const char* at = text; *at != '\0';) {
      if (*at == ' ') ++matrix;
      if (*at == '[' && at[1] != '[') matrix->emplace_back();
      if (*at == '-' || std::isdigit(*at) != 0) {
        char* end = nullptr;
        if (matrix->empty()) matrix->emplace_back();
        matrix->back().push_back(static_cast<int>(std::strtol(at, &end, 10)));
        at = end;
      } else {
        ++at;
      }
    }
    answers.emplace_back();
  }

  // A copy has no spare room, in which a read out of bounds would go unseen.
  void solve_all() {
    for (std::size_t i = 0; i < kept.size(); ++i) {
      Arguments<count> copy = kept[i];
      answers[i] = solve(copy);
    }
  }

  void forget() {
    kept.clear();
    answers.clear();
  }

  Solve solve;
  std::vector<Arguments<count>> kept;
  std::vector<long long> answers;
};

template <std::size_t count, class Solve>
[[noreturn]] void run(Solve solve) {
  serve(Matrices<count, Solve>{solve});
}

}  // namespace ladders_harness

using namespace std;

#endif
