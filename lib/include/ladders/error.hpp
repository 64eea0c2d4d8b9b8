// What the library throws. Each message is fit to show to a user.
#pragma once

#include <stdexcept>

namespace ladders {

// Bad usage or input, or input past a limit.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The system failed: a full disk, say.
class SystemError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A solver disagreed with its reference.
class CheckError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace ladders
