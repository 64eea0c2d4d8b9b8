// A board's size, from all that its file says of it.
#include <fmt/core.h>

#include <algorithm>

#include "board/validation.hpp"
#include "formats/meaning/draft.hpp"

namespace ladders {
namespace {

constexpr std::int64_t usual_squares = 100;

class SizeFinder {
 public:
  SizeFinder(Draft& draft, std::optional<Square> option)
      : draft_(draft), option_(option), highest_(draft.highest_square()) {}

  std::int64_t find() {
    std::optional<std::int64_t> squares = own_size();
    if (!squares) squares = option_;
    if (!squares) squares = draft_.listed_squares;
    if (!squares) squares = guess();
    const bool is_assumed = !squares;
    if (is_assumed) squares = assume();
    for (const SizeClaim& claim : draft_.claims) {
      if (is_explained(claim, *squares, is_assumed)) continue;
      draft_.note(claim.place,
                  fmt::format("{} may be a size, but was passed over; the board has {} squares",
                              quoted_text(claim.name), *squares));
    }
    return *squares;
  }

  const char* place() const { return place_; }

 private:
  bool suits_option(std::int64_t value) const {
    return option_ == value || option_ == value * value;
  }

  // Two of one role must agree, unless the option chooses.
  const SizeClaim* claim_of(Role role) const {
    const SizeClaim* found = nullptr;
    const SizeClaim* rival = nullptr;
    for (const SizeClaim& claim : draft_.claims) {
      if (claim.role != role) continue;
      if (option_ == claim.value) return &claim;
      if (found == nullptr || (role == Role::size && claim.value == found->value * found->value)) {
        found = &claim;
      } else if (claim.value != found->value &&
                 (role != Role::size || claim.value * claim.value != found->value)) {
        rival = &claim;
      }
    }
    if (rival == nullptr) return found;
    throw TextError(
        rival->place,
        fmt::format("one board has two sizes, {} and {}; keep one", found->value, rival->value),
        found->place);
  }

  std::optional<std::int64_t> own_size() {
    const SizeClaim* stated = claim_of(Role::squares);
    const SizeClaim* rows = claim_of(Role::rows);
    const SizeClaim* columns = claim_of(Role::columns);
    for (const SizeClaim* side : {rows, columns}) {
      if (side == nullptr || (side->value >= 1 && side->value <= max_squares)) continue;
      throw TextError(side->place, quoted_text(side->name) +
                                       " must be 1 or more, and within the limit on squares");
    }
    const bool are_pixels =
        rows != nullptr && columns != nullptr &&
        std::min(rows->value, columns->value) >= std::max(highest_, usual_squares);
    const SizeClaim* size = stated == nullptr && !draft_.squares &&
                                    (rows == nullptr || columns == nullptr || are_pixels)
                                ? claim_of(Role::size)
                                : nullptr;
    const bool is_window = are_pixels && highest_ > 0 && highest_ <= usual_squares &&
                           stated == nullptr && has_word_among(rows->name, "height") &&
                           option_ != rows->value * columns->value;
    if (is_window && size == nullptr && !option_) {
      throw TextError(rows->place,
                      fmt::format("{} by {} may be pixels; give the size with --squares N",
                                  columns->value, rows->value));
    }
    if (is_window || (are_pixels && size != nullptr)) rows = columns = nullptr;
    if (columns != nullptr && draft_.columns == 0)
      draft_.columns = static_cast<Square>(columns->value);
    std::optional<std::int64_t> squares;
    if (stated != nullptr) {
      squares = stated->value;
      place_ = stated->place;
    } else if (rows != nullptr && columns != nullptr) {
      squares = rows->value * columns->value;
      place_ = rows->place;
      if (are_pixels && highest_ > 0)
        draft_.note(place_, fmt::format("{} by {} was taken to count squares, not pixels",
                                        rows->value, columns->value));
    } else if (size != nullptr) {
      squares = squares_of(*size);
      place_ = size->place;
    }
    if (draft_.squares && squares && squares != draft_.squares) {
      throw TextError(place_, fmt::format("the size is given as {}, but the grid has {} cells",
                                          *squares, *draft_.squares));
    }
    return draft_.squares ? draft_.squares : squares;
  }

  // A bare "size" counts the squares, unless the jumps show that it is the side.
  std::int64_t squares_of(const SizeClaim& claim) {
    const std::int64_t size = claim.value;
    if (suits_option(size)) return option_.value_or(0);
    if (is_side(size, highest_)) {
      draft_.note(
          claim.place,
          fmt::format("the jumps go past size {}, so it was taken as the side of {} squares", size,
                      size * size));
      return size * size;
    }
    constexpr std::int64_t likely_side = 20;
    if (size <= likely_side && size > 1 && highest_ <= size) {
      draft_.note(
          claim.place,
          fmt::format("size {0} was taken as {0} squares; if it is the side, add --size {0}",
                      size));
    }
    if (size > usual_squares && highest_ <= usual_squares && highest_ > 0) {
      draft_.note(
          claim.place,
          fmt::format("size {0} was taken as {0} squares, though no jump is past 100", size));
    }
    return size;
  }

  // From a doubtful name, or from one side alone, if the jumps bear it out and nothing rivals it.
  std::optional<std::int64_t> guess() {
    const SizeClaim* source = nullptr;
    std::int64_t found = 0;
    for (const SizeClaim& claim : draft_.claims) {
      const bool as_side =
          (claim.role == Role::goal || claim.role == Role::rows) && is_side(claim.value, highest_);
      if (!as_side && (claim.role != Role::goal || !is_likely_size(claim.value, highest_)))
        continue;
      const std::int64_t squares = as_side ? claim.value * claim.value : claim.value;
      if (source != nullptr && squares != found) {
        throw TextError(claim.place,
                        fmt::format("{} and {} could each give the size; choose with --squares N",
                                    quoted_text(source->name), quoted_text(claim.name)),
                        source->place);
      }
      source = &claim;
      found = squares;
    }
    if (source == nullptr) return std::nullopt;
    draft_.note(source->place,
                fmt::format("{} was taken to give {} squares; --squares N sets another size",
                            quoted_text(source->name), found));
    return found;
  }

  std::int64_t assume() {
    for (std::size_t i = 0; i < draft_.jumps.size(); ++i) {
      const Square end = std::max(draft_.jumps[i].from, draft_.jumps[i].to);
      if (end <= usual_squares) continue;
      throw TextError(draft_.places[i], fmt::format("square {} is past {}, and the board's size is "
                                                    "not given; add --squares N or --size n",
                                                    end, usual_squares));
    }
    draft_.note(nullptr,
                "no size is given, so 100 squares are assumed; --squares N or --size n sets it");
    return usual_squares;
  }

  bool is_explained(const SizeClaim& claim, std::int64_t squares, bool is_assumed) const {
    const std::int64_t value = claim.value;
    if (value == squares || (value < max_squares && value * value == squares)) return true;
    if (claim.role == Role::columns) return value == draft_.columns && !is_assumed;
    if (claim.role == Role::rows) {
      return draft_.columns != 0 && value == (squares + draft_.columns - 1) / draft_.columns;
    }
    if (claim.role == Role::none) return !is_assumed || !is_likely_size(value, highest_);
    return claim.role == Role::goal && value < highest_ && !is_side(value, highest_);
  }

  Draft& draft_;
  std::optional<Square> option_;
  std::int64_t highest_;
  const char* place_ = nullptr;
};

}  // namespace

bool is_side(std::int64_t size, std::int64_t highest) {
  return size > 1 && highest > size && highest <= size * size &&
         (2 * highest > size * size || size == 10);
}

bool is_likely_size(std::int64_t squares, std::int64_t highest) {
  return squares >= highest && squares > 1 && squares <= std::max(usual_squares, 2 * highest);
}

Square settle_size(Draft& draft, std::optional<Square> option) {
  std::int64_t squares = draft.squares.value_or(0);
  const char* place = nullptr;
  if (!draft.squares || !draft.claims.empty()) {
    SizeFinder finder(draft, option);
    squares = finder.find();
    place = finder.place();
  }
  if (option && *option != squares) {
    draft.note(nullptr,
               "a board that gives its own size keeps it, whatever --squares or --size says");
  }
  try {
    return checked_squares(squares);
  } catch (const InputError& error) {
    throw TextError(place, error.what());
  }
}

}  // namespace ladders
