// What a file of C++ or Java declares, outside the bodies of its functions. It is found without a
// compiler, and so also in a file that does not compile.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "compare/languages/languages.hpp"

namespace ladders::comparing {

struct Declaration {
  enum class Kind : std::uint8_t { import, type, function, other };

  Kind kind;
  std::string_view name;  // May be empty. An import's is its first word.
  std::string owner;      // The namespaces and classes around it: "graphs.Solution".
  std::size_t first;      // These are places among the tokens.
  std::size_t name_at;
  std::size_t body;  // Its opening brace, or else its end.
  std::size_t end;
};

struct Outline {
  Outline(std::string_view source, const Syntax& syntax);

  // The functions with the name that is sought, and a Solution that may inherit one.
  std::vector<Entry> entries(const Entry& sought) const;
  // `source` is the text that was outlined. Only an #include itself blanks a directive.
  void erase(const Declaration& declaration, std::string& source) const;

  Tokens tokens;
  std::vector<Declaration> declarations;  // A type comes before its members.
};

// Whether the parameters that open at this bracket can be given so many arguments.
bool takes_arguments(const Tokens& tokens, std::size_t parameters, std::size_t arguments);

// Blanks the imports and declarations that the compiler blames, but not those that the entry may
// need. That rids a file of its author's tests and private headers. False if there are none.
bool erase_unneeded_errors(std::vector<Source>& sources, const Syntax& syntax, const Entry& entry,
                           const std::string& diagnostics);
// Blanks each TEST(...), BENCHMARK(...) and their like that the compiler blames, or whose library
// the linker misses. False if there are none.
bool erase_failing_tests(std::vector<Source>& sources, const Syntax& syntax,
                         const std::string& diagnostics);

}  // namespace ladders::comparing
