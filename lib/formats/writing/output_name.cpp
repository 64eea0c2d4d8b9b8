#include "formats/writing/output_name.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "formats/meaning/vocabulary.hpp"
#include "support/text.hpp"

namespace ladders {
namespace {

constexpr std::string_view compressions = "gz gzip tgz zst zstd xz lzma bz2 lz4 br zip 7z rar";
constexpr std::string_view json = "json jsonl ndjson";
constexpr std::string_view other_formats =
    "csv tsv npy npz parquet feather arrow orc avro h5 hdf5 mat pkl pickle rds rdata db sqlite"
    " xls xlsx ods xml yaml yml toml html svg png jpg jpeg gif pdf tar";

std::string note_for(std::string_view path, std::string_view extension, std::string_view format,
                     bool can_choose) {
  std::filesystem::path name(path);
  std::string written(format);
  std::string cures;
  bool misleads = false;
  if (const std::string last = name.extension(); is_among(squashed(last), compressions)) {
    name = name.stem();
    misleads = last != ".gz" && last != ".zst";
    if (misleads) {
      written += ", uncompressed";
      cures = "; only names that end in .gz or .zst are compressed";
    }
  }
  const std::string promised = squashed(name.extension().string());
  const std::string own = squashed(extension);
  if (is_among(promised, json) ? !is_among(own, json)
                               : promised != own && is_among(promised, other_formats)) {
    misleads = true;
    const std::string meant = is_among(promised, json) ? ".jsonl" : '.' + promised;
    if (const BoardWriter& writer = writer_for_path(meant);
        can_choose && writer.extension == meant) {
      cures += fmt::format("; --to {} writes .{}", writer.name, promised);
    }
  }
  if (!misleads) return {};
  return fmt::format("{} is written as {}, whatever its name says{}", printable(path), written,
                     cures);
}

}  // namespace

std::string misleading_name_note(std::string_view path, std::string_view extension) {
  return note_for(path, extension, extension == ".txt" ? "plain text" : extension.substr(1), false);
}

std::string misleading_name_note(std::string_view path, const BoardWriter& writer) {
  // A board on one line is JSON.
  const std::string_view extension = !writer.extension.empty() ? writer.extension
                                     : writer.is_one_line      ? ".jsonl"
                                                               : ".txt";
  return note_for(path, extension, writer.name, true);
}

}  // namespace ladders
