// boards.csv, and beside it boards.index: the length and hash of the header and of each block.
#pragma once

#include <cstdint>
#include <exception>
#include <memory>
#include <mutex>
#include <string>

#include "run/job.hpp"
#include "support/files.hpp"

namespace ladders {

inline constexpr std::string_view row_index_name = "boards.index";

// The header or a block's rows, as they lie in the file.
struct RowPiece {
  std::string bytes;
  std::uint64_t hash = 0;
};

RowPiece make_row_piece(std::string text, RunRequest::Rows rows);

// How much of the files is complete.
struct RowExtent {
  std::uint64_t pieces = 0;
  std::uint64_t bytes = 0;
};

// Someone else has removed or changed the rows, so the run may be past resuming.
class RowsChanged : public SystemError {
 public:
  using SystemError::SystemError;
};

// A failed write or sync may have lost any rows since the last good sync, and the system tells of
// that only once. So after one failure, every later sync() throws too.
class RowWriter {
 public:
  // Drops what lies past `kept`.
  RowWriter(const Path& directory, const Job& job, const RowExtent& kept);

  RowExtent extent() const { return extent_; }
  void append(const RowPiece& piece);
  // May run beside append(). May throw RowsChanged.
  void sync();

 private:
  void check_files() const;

  File rows_;
  File index_;
  std::mutex mutex_;  // For the two below.
  RowExtent extent_;
  std::exception_ptr failure_;
};

// Everything here throws InputError if the files are not what was written.
class RowReader {
 public:
  RowReader(const Path& directory, const Job& job, const RowExtent& extent);

  bool at_end() const { return read_.pieces == extent_.pieces; }
  RowPiece next();
  // Until the next piece is asked for.
  void close_files();

 private:
  std::string path_;
  RowExtent extent_;
  RowExtent read_;
  std::unique_ptr<File> rows_;
  std::unique_ptr<File> index_;
};

}  // namespace ladders
