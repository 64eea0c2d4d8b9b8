#include "formats/printable.hpp"

#include <boost/locale/utf.hpp>
#include <iterator>

namespace ladders {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;

template <class Change>
std::string recoded(std::string_view text, const Change& change) {
  std::string result;
  for (auto next = text.begin(); next != text.end();) {
    const auto first = next;
    char32_t character = Utf8::decode(next, text.end());
    if (!boost::locale::utf::is_valid_codepoint(character)) {
      character = static_cast<unsigned char>(*first);
      next = first + 1;
    }
    append_utf8(result, change(character));
  }
  return result;
}

}  // namespace

void append_utf8(std::string& text, char32_t character) {
  Utf8::encode(boost::locale::utf::is_valid_codepoint(character) ? character : U'\uFFFD',
               std::back_inserter(text));
}

std::string valid_utf8(std::string_view text) {
  return recoded(text, [](char32_t character) { return character; });
}

std::string printable(std::string_view text) {
  return recoded(text, [](char32_t character) {
    const bool controls = character < ' ' || (character >= 0x7F && character < 0xA0);
    return controls || character == 0xFFFE || character == 0xFFFF ? U' ' : character;
  });
}

std::string markup_text(std::string_view text) {
  constexpr std::string_view special = "&<>\"'";
  constexpr std::string_view entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
  std::string markup;
  for (const char byte : printable(text)) {
    const std::size_t found = special.find(byte);
    markup += found == std::string_view::npos ? std::string_view(&byte, 1) : entities[found];
  }
  return markup;
}

}  // namespace ladders
