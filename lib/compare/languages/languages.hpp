// The languages of solutions: where a file's solver is, and how it is built and started.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "compare/languages/signatures.hpp"
#include "compare/languages/tokens.hpp"

namespace ladders::comparing {

using Words = std::vector<std::string>;

enum class Form : std::uint8_t {
  function,  // One of signatures().
  batch,     // ladders_solve, in C++.
  program,   // It reads standard input.
};

// "owner.name", or the name alone.
std::string member_name(std::string_view owner, std::string_view name);

struct Entry {
  Form form = Form::function;
  std::string owner = {};  // Its classes and namespaces, joined by dots; empty if it is free.
  std::size_t line = 0;    // 0 if none was found, and the harness must look for it.
  const Signature* signature = &signatures().front();  // Of Form::function.
  std::string other_name = {};                         // If it has not the usual one.

  // Such as "snakesAndLadders", "ladders_solve" or "main".
  std::string_view name() const;
  Entry found_in(std::string its_owner, std::size_t its_line) const {
    return {form, std::move(its_owner), its_line, signature, other_name};
  }
};

struct Source {
  std::string name;  // In the build folder.
  std::string text;
};

// One build of one solution.
struct BuildJob {
  Entry entry;
  std::vector<Source> sources;  // The user's file, then the sibling files that it names.
  std::string origin;           // The folder that it came from.
  Words cxx;                    // The C++ compiler.
  Words cxx_flags;
  std::uint64_t heap_mebibytes;  // A runtime's own limit is set above ours, so that ours decides.
  bool is_sanitized = false;
  // The first build failed, so this one may be given what could have harmed a file that stands
  // alone.
  bool is_second_try = false;
};

struct Commands {
  std::vector<Source> files = {};  // To write first.
  Words precompile = {};  // Makes its last word, a header that several solutions can share.
  Words build = {};       // Empty if there is nothing to build.
  Words run = {};
};

struct Language {
  std::string_view name;
  Words extensions;  // The first names the user's file in the build folder.
  Words header_extensions;
  std::string_view needs;        // What to install.
  std::string_view harness;      // Its folder in harness/.
  std::string_view environment;  // Shell text that comes before every build and run.
  Syntax syntax;
  // These three are given the text of a file. `adapt` moves no line.
  std::string (*adapt)(std::string source, Form form);  // Null to take it as it is.
  std::vector<Entry> (*entries)(const std::string& source, const Entry& sought);
  // The names, with no extension, of the files and folders that it may need.
  std::set<std::string> (*references)(const std::string& source);
  Commands (*commands)(const BuildJob& job);
  bool has_sanitizer;
  double warm_up_seconds;
};

// Each is defined in a file of its name.
Language cpp_language();
Language java_language();
Language python_language();
Language javascript_language();

std::span<const Language> languages();
// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& file);
// By its extension; null if it is none of them.
const Language* language_of(const std::filesystem::path& file, bool may_be_header = false);

// Adds "lib" and "queue" for "../lib/queue.h".
void add_path_parts(std::string_view path, std::set<std::string>& names);

}  // namespace ladders::comparing
