#include "formats/code/program.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <set>

#include "formats/code/candidates.hpp"
#include "formats/code/values.hpp"
#include "support/words.hpp"

namespace ladders {
namespace code {
namespace {

using Rank = Candidate::Rank;

class Program {
 public:
  Program(std::string_view text, const ReadContext& context)
      : tokens_(text, context.file),
        found_(find_all(tokens_)),
        candidates_(candidates_of(found_, tokens_, context)) {
    for (const std::size_t stray : found_.strays) {
      if (tokens_.is(stray, "[ {") && !tokens_.opens(stray)) reject_cut(tokens_.place(stray));
      if (!found_.has_code || !candidates_.empty()) {
        throw UnknownLayout(tokens_.place(stray),
                            tokens_.opens(stray)
                                ? "this is no part of the board above, whose brackets have closed; "
                                  "put one pair of brackets around all of it"
                                : "this is no part of a board; correct it or remove it");
      }
    }
    boards_ = choose_boards(candidates_, found_, context);
    if (boards_.empty()) reject_absence();
    for (const Choice& board : boards_) chosen_.insert(board.begin(), board.end());
    check_halves();
    check_changes();
    check_both_kinds();
  }

  const std::vector<Choice>& boards() const { return boards_; }

  // From the end of the board before, as far as the next.
  std::string_view text_of(std::size_t board) const {
    const std::string_view source = tokens_.source();
    const auto end_of = [&](std::size_t number) {
      return tokens_[last_token(number)].offset + tokens_[last_token(number)].size;
    };
    const std::size_t begin =
        board == 0
            ? 0
            : std::min<std::size_t>(end_of(board - 1),
                                    tokens_[boards_[board].front()->first().span.begin].offset);
    const std::string_view text =
        source.substr(begin, board + 1 == boards_.size() ? source.size() : end_of(board) - begin);
    return text.substr(std::min(text.find_first_not_of(" \t\r\n,;"), text.size() - 1));
  }

  void read(std::size_t number, const ReadContext& context, Draft& draft) const {
    const Choice& board = boards_[number];
    const Candidate& first = *board.front();
    Draft jumps;
    for (const Candidate* candidate : board)
      jumps.jumps.insert(jumps.jumps.end(), candidate->jumps.begin(), candidate->jumps.end());
    // Settings come first, since how a grid is read depends on them.
    read_settings(found_, tokens_,
                  {{number == 0 ? 0 : boundary_after(number - 1), boundary_after(number)},
                   &first.first(),
                   jumps.highest_square(),
                   span_of_boards()},
                  context, draft);
    forget_count_of_pairs(first, context, draft);
    for (const Candidate* candidate : board) {
      if (!candidate->is_whole && names_a_distance(candidate->first().name)) {
        throw TextError(candidate->first().value().place(),
                        candidate->label() +
                            " may hold distances; give the square that each jump ends on, as in "
                            "snakes = {17: 7}");
      }
      candidate->read(context, draft);
    }
    const std::int64_t declared = first.first().declared_cells;
    const auto written = std::count_if(first.first().store.begin(), first.first().store.end(),
                                       [](const Literal& item) { return item.is_scalar(); });
    if (first.is_whole && draft.squares && declared > written) {
      throw TextError(first.first().value().place(),
                      fmt::format("the array is declared with {} cells, but has {}; write them all",
                                  declared, written));
    }
    if (number == 0) account_for_the_rest(draft);
  }

 private:
  std::size_t last_token(std::size_t board) const {
    std::size_t end = 0;
    for (const Candidate* candidate : boards_[board])
      end = std::max(end, candidate->parts.back()->span.end);
    return end - 1;
  }

  Span span_of_boards() const {
    const Part &first = boards_.front().front()->first(), &last = boards_.back().front()->first();
    const std::size_t list = first.around.brackets;
    const bool are_listed = list != 0 && list == last.around.brackets;
    return {first.span.begin, are_listed ? tokens_[list].partner : tokens_.all().end};
  }

  // Settings up to the next blank line still belong to a board.
  std::size_t boundary_after(std::size_t board) const {
    if (board + 1 == boards_.size()) return tokens_.all().end;
    for (std::size_t i = last_token(board) + 1; i < boards_[board + 1].front()->first().span.begin;
         ++i) {
      const std::string_view gap(tokens_.place(i - 1), tokens_.place(i));
      if (std::ranges::count(gap, '\n') > 1) return i;
    }
    return last_token(board) + 1;
  }

  // GeeksforGeeks gives `n = 2, arr[] = [4, 14, 17, 7]`, where n counts the jumps.
  static void forget_count_of_pairs(const Candidate& candidate, const ReadContext& context,
                                    Draft& draft) {
    const auto numbers = static_cast<std::int64_t>(candidate.first().value().size());
    if (context.shape != Shape::edges ||
        candidate.first().store.size() != candidate.first().value().size() + 1)
      return;
    std::erase_if(draft.claims, [&](const SizeClaim& claim) {
      return claim.role == Role::size && 2 * claim.value == numbers;
    });
  }

  [[noreturn]] void reject_absence() const {
    // `moves[3] = 18` says more than `seen[0] = true`.
    for (const Change& change : found_.changes) {
      if (!change.spells_out_numbers || !tokens_.is(change.token + 2, "]") ||
          !tokens_.is_number(change.token + 4))
        continue;
      throw TextError(
          tokens_.place(change.token),
          "code that fills an array is not run, and its indexes may count from 0 or from 1; "
          "give the jumps by their squares, such as snakes = {17: 7}");
    }
    for (const Change& change : found_.changes) {
      if (change.has_places) reject_places(tokens_.place(change.token));
      if (change.meaning.role == Role::none) continue;
      if (found_.has_code || tokens_.is(change.token + 1, "[") ||
          !tokens_.is_number(change.token + 1))
        reject_code(tokens_.place(change.token));
      throw UnknownLayout(
          tokens_.place(change.token),
          quoted_text(change.name) + " holds no plain list of jumps; write it as snakes = {17: 7}");
    }
    const std::size_t first = tokens_.all().begin;
    const bool is_markup = tokens_.is(first, "<");
    throw UnknownLayout(tokens_.all().size() == 0 ? tokens_.source().data() : tokens_.place(first),
                        is_markup ? "XML is not read; give the jumps as CSV, a row each under the "
                                    "header from,to, or as JSON"
                        : found_.has_code
                            ? "this code holds no board that can be read without running "
                              "it; give its jumps as constants, such as snakes = {17: 7}"
                            : "this is no board; correct it or remove it");
  }

  bool has_jumps_of(JumpKind kind) const {
    return std::ranges::any_of(chosen_, [&](const Candidate* candidate) {
      return candidate->is_whole || candidate->kind == JumpKind::any || candidate->kind == kind;
    });
  }

  const Candidate* chosen_named(std::string_view name) const {
    const auto found = std::ranges::find_if(
        chosen_, [&](const Candidate* candidate) { return candidate->first().name == name; });
    return found == chosen_.end() ? nullptr : *found;
  }

  // A size that comes again between the ladders and the snakes starts another board.
  void check_halves() const {
    if (found_.has_code || boards_.size() > 1 || boards_.front().size() < 2) return;
    const std::size_t first = boards_.front().front()->first().span.begin;
    const std::size_t second = boards_.front().back()->first().span.begin;
    std::set<std::string_view> names;
    for (const Setting& setting : found_.settings) {
      if (!is_size(setting.role) || setting.token > second) continue;
      if (setting.token < first) names.insert(setting.name);
      if (setting.token < first || !names.contains(setting.name)) continue;
      throw TextError(
          tokens_.place(setting.token),
          quoted_text(setting.name) +
              " comes twice, so these may be two boards; list them in JSON, or keep one");
    }
  }

  void check_changes() const {
    std::vector<const Part*> parts;
    for (const Candidate* candidate : chosen_)
      parts.insert(parts.end(), candidate->parts.begin(), candidate->parts.end());
    check_uses(parts, tokens_);
    for (const Change& change : found_.changes) {
      const JumpKind kind = change.meaning.kind;
      // Not `snakes_met`, nor a matrix of `transitions`.
      const bool is_plainly_named = meaning_of(change.name).kind != JumpKind::any ||
                                    has_word_among(change.name, "add jump jumps");
      const bool is_of_board =
          (change.meaning.role == Role::jumps && (is_plainly_named || change.name.empty())) ||
          chosen_named(change.name) != nullptr ||
          (is_grid(change.meaning.role) && chosen_named("") != nullptr &&
           boards_.front().front()->is_whole);
      if ((change.spells_out_numbers && is_of_board) ||
          (kind != JumpKind::any && !has_jumps_of(kind)))
        reject_code(tokens_.place(change.token));
    }
  }

  // A program that has a name for its snakes has some, unless it says that there are none.
  void check_both_kinds() const {
    for (const JumpKind kind : {JumpKind::ladder, JumpKind::snake}) {
      const auto is_none = [&](const Part& part) {
        return part.meaning.kind == kind && part.value().size() == 0;
      };
      if (has_jumps_of(kind) || std::ranges::any_of(found_.parts, is_none)) continue;
      for (std::size_t i = tokens_.all().begin; i < tokens_.all().end; ++i) {
        const bool is_variable = tokens_.is_word(i) && (tokens_.is(i + 1, "= <- := . [ ( {") ||
                                                        tokens_.is(i - 1, ". in"));
        if (!is_variable || meaning_of_variable(tokens_.text(i)).kind != kind ||
            tokens_[i + 2].starts_line)
          continue;
        throw UnknownLayout(
            tokens_.place(i),
            fmt::format("the jumps of {} are not constants that can be read without "
                        "running the code; give them as in snakes = {{17: 7}}",
                        quoted_text(tokens_.text(i))));
      }
    }
  }

  void account_for_the_rest(Draft& draft) const {
    const Choice& board = boards_.front();
    const Candidate& first = *board.front();
    const char* place = first.first().value().place();
    if (board.size() == 2 && first.rank < Rank::named_jumps) {
      draft.note(place,
                 fmt::format("{} and {} were taken for the ladders and the snakes of one board",
                             board[0]->label(), board[1]->label()));
    } else if (first.rank <= Rank::shaped && found_.has_code) {
      draft.note(place, first.label() + " was taken for the board");
    }
    if (boards_.size() > 1 && (found_.has_code || board.size() > 1)) {
      draft.note(nullptr,
                 fmt::format("the file holds {}, from {} to {}", counted(boards_.size(), "board"),
                             first.label(), boards_.back().front()->label()));
    }
    if (found_.has_code && board.size() == 1 && !first.is_whole && first.kind != JumpKind::any) {
      draft.note(place, first.kind == JumpKind::ladder ? "only ladders were found"
                                                       : "only snakes were found");
    }
    for (const Candidate& candidate : candidates_) {
      const bool could_matter =
          candidate.rank >= Rank::shaped ||
          (candidate.rank == Rank::numbers && candidate.first().store.size() > 4 &&
           (!found_.has_code || !candidate.jumps.empty()));
      if (!could_matter || chosen_.contains(&candidate) || names_decoration(candidate.first().name))
        continue;
      draft.note(
          candidate.first().value().place(),
          fmt::format("{} was ignored: the board is in {}", candidate.label(), first.label()));
    }
    if (!first.is_whole) note_unused_lines(draft);
  }

  // Those that speak of snakes or ladders, and have two numbers that nothing has used.
  void note_unused_lines(Draft& draft) const {
    const bool lacks_a_kind = !has_jumps_of(JumpKind::ladder) || !has_jumps_of(JumpKind::snake);
    std::vector<bool> is_used(tokens_.all().end);
    for (const Part& part : found_.parts)
      std::fill_n(is_used.begin() + static_cast<std::ptrdiff_t>(part.span.begin), part.span.size(),
                  true);
    for (std::size_t i = tokens_.all().begin; i < tokens_.all().end;) {
      const std::size_t first = i;
      std::size_t numbers = 0;
      bool names_jumps = false;
      do {
        const bool is_dimension = tokens_.is(i - 1, "[") && tokens_.is(i + 1, "]") &&
                                  (tokens_.is(i - 2, "]") || tokens_.is(i + 2, "["));
        // The kind that was not found may be in `case 17: return 7`.
        names_jumps = names_jumps || (lacks_a_kind && tokens_.is(i, "case when =="));
        numbers += !is_used[i] && !is_dimension && tokens_.is_number(i) &&
                           whole_number(tokens_.text(i)) > 1
                       ? 1
                       : 0;
        names_jumps = names_jumps || (tokens_.is_word(i) && mentions_jumps(tokens_.text(i)) &&
                                      !names_decoration(tokens_.text(i)));
      } while (!tokens_[++i].starts_line);
      if (numbers >= 2 && names_jumps) {
        draft.note(tokens_.place(first), fmt::format("{} may hold a jump, but was passed over",
                                                     quoted_text(tokens_.text({first, i}))));
      }
    }
  }

  Tokens tokens_;
  Findings found_;
  std::vector<Candidate> candidates_;
  std::vector<Choice> boards_;
  std::set<const Candidate*> chosen_;
};

}  // namespace
}  // namespace code

std::vector<FoundBoard> find_boards_in_code(std::string_view text, const ReadContext& context) {
  const auto program = std::make_shared<const code::Program>(text, context);
  std::vector<FoundBoard> boards;
  for (std::size_t i = 0; i < program->boards().size(); ++i) {
    boards.push_back({program->text_of(i), [program, i](const ReadContext& used, Draft& draft) {
                        program->read(i, used, draft);
                      }});
  }
  return boards;
}

void read_one_board_in_code(std::string_view text, const ReadContext& context, Draft& draft) {
  const code::Program program(text, context);
  if (program.boards().size() > 1) {
    throw TextError(program.text_of(1).data(),
                    "this is no part of a board; correct it or remove it");
  }
  program.read(0, context, draft);
}

bool is_series_of_boards(std::string_view head, const ReadContext& context) {
  try {
    // The last statement may be cut short.
    const code::Tokens tokens(head, context.file);
    const code::Findings found = code::find_all(tokens);
    const auto is_half = [](const code::Part& part) {
      return part.meaning.kind != JumpKind::any || part.use != code::Part::Use::value;
    };
    if (found.has_code || std::ranges::any_of(found.parts, is_half)) return false;
    const std::vector<code::Candidate> candidates = code::candidates_of(found, tokens, context);
    const std::size_t boards = code::choose_boards(candidates, found, context).size();
    // A rule that the boards do not repeat reaches them only if they are read together.
    const std::size_t rules = std::ranges::count_if(found.settings, is_rule, &code::Setting::role);
    return boards > 1 && (rules == 0 || rules + 1 >= boards);
  } catch (const TextError&) {
    return false;
  }
}

}  // namespace ladders
