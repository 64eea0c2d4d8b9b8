#include "formats/board_parser.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "formats/layouts/pairs.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

struct Location {
  const BoardParser* parser = nullptr;  // Null for a place that lies in none of the texts.
  BoardText around = {};
  std::size_t offset = 0;

  std::uint64_t line() const {
    return around.line + std::count(around.text.begin(), around.text.begin() + offset, '\n');
  }
};

Location locate(std::span<const Passage> passages, const char* place) {
  for (const auto& [parser, board] : passages) {
    for (const BoardText& around :
         {board, parser->reading ? parser->reading->held() : BoardText{}}) {
      const char* start = around.text.data();
      if (place != nullptr && std::less_equal<>()(start, place) &&
          std::less_equal<>()(place, start + around.text.size())) {
        return {parser, around, static_cast<std::size_t>(place - start)};
      }
    }
  }
  return {};
}

void parse(const Passage& passage, std::size_t cell, Draft& draft) {
  draft.clear();
  passage.parser->reading->parse(passage.board, passage.parser->context(cell), draft);
}

void join_passages(std::span<const Passage> passages, std::size_t cell, Draft& draft) {
  draft.clear();
  for (const Passage& passage : passages) {
    Draft part;
    try {
      parse(passage, cell, part);
      part.close(lowest_square(part.rules_under(passage.parser->context(cell))));
      part.places.resize(part.jumps.size(), passage.board.text.data());
      draft.absorb(part);
    } catch (const TextError& error) {
      throw TextError(error.place != nullptr ? error.place : passage.board.text.data(),
                      error.what(), error.earlier_place);
    }
  }
}

}  // namespace

BoardParser::BoardParser(std::string file, const ReadOptions& options, Shape shape, JumpKind kind)
    : name(std::move(file)),
      dropped_key(options.dropped_key),
      keep_going_(options.keep_going),
      note_(options.note) {
  const auto note = [this](const std::string& text, std::uint64_t line) {
    tell(text, [line] { return line; });
  };
  for (const RuleSettings& rules :
       options.rule_sweep.empty() ? std::vector{options.rules} : options.rule_sweep) {
    contexts_.push_back({shape, options.squares, rules, kind, name, note});
  }
}

void BoardParser::add_problem(const std::string& message, BoardBatch& batch) const {
  if (!keep_going_) throw InputError(message);
  batch.add_problem(message);
}

void BoardParser::tell(const std::string& text, const std::function<std::uint64_t()>& line) const {
  if (!note_) return;
  const std::lock_guard lock(mutex_);
  if (told_.size() > most_notes || !told_.insert(text).second) return;
  const std::uint64_t number = line();
  note_(number == 0 ? name + ": " + text : fmt::format("{}, line {}: {}", name, number, text));
}

void add_board(std::span<const Passage> passages, std::size_t cell, BoardBatch& batch) {
  const BoardParser& first = *passages.front().parser;
  thread_local Draft draft;
  try {
    if (passages.size() == 1) {
      parse(passages.front(), cell, draft);
    } else {
      join_passages(passages, cell, draft);
    }
    draft.add_to(batch, first.context(cell));
  } catch (const TextError& error) {
    return first.add_problem(located(passages, error), batch);
  }
  if (first.dropped_key) std::ranges::for_each(draft.dropped_keys, std::cref(first.dropped_key));
  for (const Draft::Note& note : draft.notes) {
    const Location at = locate(passages, note.place);
    (at.parser != nullptr ? *at.parser : first).tell(note.text, [&at] { return at.line(); });
  }
}

std::string located(std::span<const Passage> passages, const TextError& error) {
  const auto& [parser, board] = passages.front();
  Location at = locate(passages, error.place);
  if (at.parser == nullptr) at = locate(passages, trimmed(board.text).data());
  if (at.parser == nullptr)
    return fmt::format("{}, line {}: {}", parser->name, board.line, error.what());
  const Location earlier = locate(passages, error.earlier_place);
  std::string where = fmt::format("{}, line {}", at.parser->name, at.line());
  if (earlier.parser != nullptr && earlier.parser != at.parser) {
    where = fmt::format("{}, line {} and {}", earlier.parser->name, earlier.line(), where);
  } else if (earlier.parser != nullptr && earlier.line() != at.line()) {
    where = fmt::format("{}, lines {} and {}", at.parser->name, std::min(earlier.line(), at.line()),
                        std::max(earlier.line(), at.line()));
  }
  const bool is_unknown = dynamic_cast<const UnknownLayout*>(&error) != nullptr;
  return fmt::format("{}: {}\n  in {}{}", where, error.what(),
                     text_around(at.around.text, at.offset),
                     is_unknown ? pairs_advice(*at.parser) : "");
}

std::string pairs_advice(const BoardParser& parser) {
  const std::string command = pairs_command(parser.short_text, parser.name);
  if (command.empty()) return "";
  return "\n  if these lines hold all the jumps, this reads them; add --squares N unless there are "
         "100:\n  " +
         command;
}

std::string text_around(std::string_view text, std::size_t offset) {
  constexpr std::size_t before = 24;
  const std::size_t line_start = offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1;
  std::size_t start = offset - line_start > 2 * before ? offset - before : line_start;
  while (start > line_start && (text[start] & 0xC0) == 0x80) --start;
  const std::string_view line = trimmed(text.substr(start, text.find('\n', start) - start));
  return quoted_text(fmt::format("{}{}", start > line_start ? "..." : "", line.substr(0, 300)));
}

}  // namespace ladders
