#include "formats/input/byte_stream.hpp"

#include <fcntl.h>
#include <iconv.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <system_error>

#include "ladders/error.hpp"
#include "support/compression.hpp"
#include "support/text.hpp"

namespace ladders {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t store_bytes = 1 << 16;
constexpr std::size_t sniffed_bytes = 1 << 12;
constexpr std::size_t longest_signature = 4;

std::string system_cause() { return std::generic_category().message(errno); }

std::string read_head(const ByteStream& stream) {
  std::string head(sniffed_bytes, '\0');
  std::size_t size = 0;
  while (size + longest_signature <= head.size()) {
    const std::size_t more = stream(std::span(head).subspan(size));
    if (more == 0) break;
    size += more;
    // The writer of a pipe may wait for an answer to its first line.
    if (size > longest_signature && head[size - 1] == '\n') break;
  }
  head.resize(size);
  return head;
}

// `step` takes from the front of what is unused, and fills the front of the room as a stream does.
// It is told when nothing more will come.
template <class Step>
ByteStream transformed(ByteStream source, Step step) {
  return
      [source = std::move(source), step, store = std::make_shared<std::string>(store_bytes, '\0'),
       unused = std::string_view()](std::span<char> room) mutable {
        for (bool ended = false;;) {
          const std::size_t kept = unused.size();
          if (const std::size_t size = step(unused, room, ended); size > 0 || ended) return size;
          if (unused.size() < kept) continue;
          std::char_traits<char>::move(store->data(), unused.data(), kept);
          unused = {store->data(), kept + source(std::span(*store).subspan(kept))};
          ended = unused.size() == kept;
        }
      };
}

ByteStream decompressed(ByteStream stored, const std::shared_ptr<Decompressor>& decompressor) {
  return transformed(std::move(stored), [=](std::string_view& unused, auto room, bool ended) {
    const std::size_t size = decompressor->decompress(unused, room);
    if (size > 0 || !ended || decompressor->is_whole()) return size;
    throw InputError("the compressed file is truncated; copy or make it again");
  });
}

// Told by the BOM, or else by the zero bytes of the first characters. Null for UTF-8.
const char* wide_encoding(std::string_view head) {
  if (head.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (head.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (head.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (head.starts_with("\xFE\xFF")) return "UTF-16BE";
  std::string zeros;
  for (const char byte : head.substr(0, 4)) zeros += byte == '\0' ? '0' : 'x';
  if (zeros == "x0x0") return "UTF-16LE";
  return zeros == "0x0x" ? "UTF-16BE" : nullptr;
}

ByteStream in_utf8(ByteStream wide, const std::string& encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    throw SystemError("cannot read " + encoding + ": " + system_cause());
  }
  const std::shared_ptr<void> converter(opened, iconv_close);
  return transformed(std::move(wide), [=](std::string_view& unused, auto room, bool ended) {
    if (unused.empty()) return std::size_t{0};
    if (ended)
      throw InputError("the " + encoding + " text is cut short in the middle of a character");
    char *in = const_cast<char*>(unused.data()), *out = room.data();
    std::size_t in_left = unused.size(), out_left = room.size();
    if (iconv(converter.get(), &in, &in_left, &out, &out_left) == SIZE_MAX && errno == EILSEQ)
      throw InputError("the text is not valid " + encoding + "; save it as UTF-8");
    unused = {in, in_left};
    return room.size() - out_left;
  });
}

void reject_binary(std::string_view head) {
  if (head.starts_with("PK\3\4") || head.starts_with("\xD0\xCF\x11\xE0")) {
    throw InputError("this is a workbook or an archive, not text; save the sheet as CSV");
  }
  if (head.starts_with("\xFD"
                       "7zXZ") ||
      (head.starts_with("BZh") && head.find("1AY&SY") == 4)) {
    throw InputError("only gzip and zstd are read; decompress this file first");
  }
  if (head.find('\0') != npos) {
    throw InputError("this is binary data, not text; save it as CSV or JSON");
  }
}

}  // namespace

OpenFile open_file(const std::string& path) {
  const int opened = path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
                                 : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (opened < 0) throw InputError("cannot open it: " + system_cause());
  // A terminal would wait for a second end of input, so the first is remembered.
  struct File {
    explicit File(int open) : descriptor(open) {}
    ~File() { close(descriptor); }
    int descriptor;
    bool ended = false;

    // -1 unless it is a regular file.
    off_t size() const {
      struct stat status {};
      return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : -1;
    }
  };
  const auto file = std::make_shared<File>(opened);
  const auto bytes = [file, path, first_size = file->size()](std::span<char> room) -> std::size_t {
    while (!file->ended) {
      const ssize_t size = read(file->descriptor, room.data(), room.size());
      if (size > 0) return size;
      file->ended = size == 0;
      if (file->ended && file->size() < first_size)
        throw InputError("it was cut short while it was being read");
      if (file->ended || errno == EINTR) continue;
      if (errno == EISDIR) throw InputError("this is a folder; name the files in it");
      throw SystemError("cannot read " + path + ": " + system_cause());
    }
    return 0;
  };
  if (file->size() >= 0) return {bytes};
  return {bytes, [file] {
            constexpr int milliseconds = 2;
            pollfd request{file->descriptor, POLLIN, 0};
            return !file->ended && poll(&request, 1, milliseconds) == 0;
          }};
}

ByteStream bytes_after(std::string first, ByteStream rest) {
  return [first = std::move(first), rest = std::move(rest),
          used = std::size_t{0}](std::span<char> room) mutable -> std::size_t {
    if (used == first.size()) return rest ? rest(room) : 0;
    const std::size_t size = first.copy(room.data(), room.size(), used);
    used += size;
    return size;
  };
}

bool decode(ByteStream& stream) {
  std::string head = read_head(stream);
  const std::shared_ptr<Decompressor> decompressor = decompressor_for(head);
  if (decompressor)
    head = read_head(stream = decompressed(bytes_after(head, stream), decompressor));
  const char* const encoding = wide_encoding(head);
  if (encoding != nullptr) head = read_head(stream = in_utf8(bytes_after(head, stream), encoding));
  reject_binary(head);
  while (head.starts_with("\xEF\xBB\xBF")) head.erase(0, 3);
  stream = bytes_after(head, stream);
  return !decompressor && encoding == nullptr;
}

}  // namespace ladders
