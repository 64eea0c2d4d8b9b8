#include "run/storage/row_files.hpp"

#include <fmt/core.h>

#include "engine/rows.hpp"
#include "support/compression.hpp"

namespace ladders {
namespace {

constexpr std::size_t entry_bytes = 16;

[[noreturn]] void reject(const Path& path, std::string_view why) {
  throw InputError(
      fmt::format("{} is damaged: {}. Put back the original, or remove {} to start again",
                  path.string(), why, path.parent_path().string()));
}

std::unique_ptr<File> open_at(const Path& path, std::uint64_t offset, std::uint64_t least_bytes) {
  if (!is_present(path)) reject(path, "it is missing");
  auto file = std::make_unique<File>(path, File::Mode::read);
  if (file->size() < least_bytes) reject(path, "it is shorter than what was written");
  file->seek(offset);
  return file;
}

void require_size(const File& file, std::uint64_t bytes) {
  if (file.is_at_path() && file.size() == bytes) return;
  throw RowsChanged(
      fmt::format("{} was removed or changed while the run was writing it. Put it back and resume, "
                  "or remove {} to start again",
                  file.path().string(), file.path().parent_path().string()));
}

}  // namespace

RowPiece make_row_piece(std::string text, RunRequest::Rows rows) {
  if (rows == RunRequest::Rows::compressed && !text.empty()) text = zstd_frame(text);
  const std::uint64_t hash = hash_of(text);
  return {std::move(text), hash};
}

RowWriter::RowWriter(const Path& directory, const Job& job, const RowExtent& kept)
    : rows_(directory / job.rows_file(), File::Mode::append),
      index_(directory / row_index_name, File::Mode::append),
      extent_(kept) {
  rows_.truncate(kept.bytes);
  index_.truncate(kept.pieces * entry_bytes);
  if (kept.pieces == 0) {
    append(make_row_piece(rows_header(job.metrics, job.is_sweep() ? "cell," : ""), job.rows()));
  }
  File(directory, File::Mode::list).sync();
}

void RowWriter::append(const RowPiece& piece) {
  std::string entry;
  append_word(entry, piece.bytes.size());
  append_word(entry, piece.hash);
  const std::lock_guard lock(mutex_);
  try {
    rows_.write(piece.bytes);
    index_.write(entry);
  } catch (const SystemError&) {
    failure_ = std::current_exception();
    throw;
  }
  ++extent_.pieces;
  extent_.bytes += piece.bytes.size();
}

void RowWriter::sync() {
  try {
    rows_.sync();
    index_.sync();
    const std::lock_guard lock(mutex_);
    check_files();
  } catch (const SystemError&) {
    const std::lock_guard lock(mutex_);
    failure_ = std::current_exception();
    throw;
  }
}

void RowWriter::check_files() const {
  if (failure_) std::rethrow_exception(failure_);
  require_size(rows_, extent_.bytes);
  require_size(index_, extent_.pieces * entry_bytes);
}

RowReader::RowReader(const Path& directory, const Job& job, const RowExtent& extent)
    : path_(directory / job.rows_file()), extent_(extent) {}

RowPiece RowReader::next() {
  if (!rows_) {
    rows_ = open_at(path_, read_.bytes, extent_.bytes);
    index_ = open_at(Path(path_).replace_filename(row_index_name), read_.pieces * entry_bytes,
                     extent_.pieces * entry_bytes);
  }
  const std::string entry = index_->read(entry_bytes);
  if (entry.size() == entry_bytes && word_at(entry, 0) <= extent_.bytes - read_.bytes) {
    RowPiece piece = {rows_->read(word_at(entry, 0)), word_at(entry, 8)};
    ++read_.pieces;
    read_.bytes += piece.bytes.size();
    if (hash_of(piece.bytes) == piece.hash) return piece;
  }
  reject(path_, fmt::format("it does not match {}", row_index_name));
}

void RowReader::close_files() {
  rows_.reset();
  index_.reset();
}

}  // namespace ladders
