"""One board in depth."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from numbers import Integral
from typing import NamedTuple

from . import _core
from ._batch import solve
from ._boards import Board, Matrix, as_board
from ._values import Table, bounded, option_text, positive, table_of, whole_number


class Move(NamedTuple):
    """A roll from `square` lands on `landing` (0 if it is spent), and the move ends on `to`."""

    square: int
    roll: int
    landing: int
    to: int


def _from_zero(name: str, value: object, most: int | None = None) -> int:
    if isinstance(value, Integral) and int(value) >= 0 and (most is None or int(value) <= most):
        return int(value)
    upper = "up" if most is None else f"to {most:,}"
    raise ValueError(f"{name} must be a whole number from 0 {upper}, not {value!r}")


def _path_table(board: Board | Matrix, shortest: bool) -> "_core.PathTable":
    return _core.path_table_of(as_board(board)._board, bool(shortest))


def _words(number: int) -> list[int]:
    return [(number >> shift) & (2**64 - 1) for shift in range(0, number.bit_length(), 64)]


def paths(
    board: Board | Matrix, *, shortest: bool = False, skip: int = 0
) -> Iterator[tuple[Move, ...]]:
    """Each way to finish that never lands on a snake, lowest rolls first, made as it is asked for.

    With `shortest`, the games of fewest moves, which may take snakes. There can be 10^27 paths on
    a 10×10 board: count them with `solve`, and take some with `itertools.islice`. `skip` starts at
    that path, from 0, however far on it is.
    """
    if first := _from_zero("skip", skip):
        table = _path_table(board, shortest)
        numbers = itertools.count(first)
        found = iter(lambda: table.path(_words(next(numbers))), None)
        return (tuple(map(Move._make, path)) for path in found)
    cursor = _core.paths_of(as_board(board)._board, bool(shortest))

    def walk() -> Iterator[tuple[Move, ...]]:
        path: list[Move] = []
        while (step := cursor.next()) is not None:
            shared, rest = step
            path[shared:] = map(Move._make, rest)
            yield tuple(path)

    return walk()


def sample_paths(
    board: Board | Matrix, count: int, *, shortest: bool = False, seed: int = 0
) -> list[tuple[Move, ...]]:
    """Independent draws from `paths`, each with the same chance. ValueError if there is none."""
    draws, key = _from_zero("count", count), _from_zero("seed", seed, 2**64 - 1)
    table = _path_table(board, shortest)
    return [tuple(map(Move._make, table.draw(key, index))) for index in range(draws)]


def paths_by_length(board: Board | Matrix, *, shortest: bool = False) -> dict[int, int]:
    """How many of `paths` have each number of moves, exactly."""
    return _path_table(board, shortest).by_length()


class Race(NamedTuple):
    """Several players on one board. `win_chances` is by seat, the first to move first."""

    win_chances: list[float]
    no_winner_chance: float
    expected_rounds: float


@dataclass(frozen=True)
class Analysis:
    """What `ladders analyze` tells of a board. docs/analysis.md defines each number."""

    board: Board
    metrics: dict[str, int | float]
    trap_probability: float
    """The chance that a game never ends."""
    trap_squares: list[int]
    shortest_game: tuple[Move, ...] | None
    """None if no game ends, as `mode` and `race` then are."""
    mode: float | None
    """The likeliest length of a game."""
    percentiles: dict[float, float]
    """Of a game's length, by percent, up to the first that is not finite."""
    race: Race | None
    """If `players` or `starts` was given."""
    exact_expected_moves: Fraction | float | None
    """If `exact` was given; inf if a game can fail to end."""
    starts: list[int] = field(default_factory=list)
    """Each player's square."""
    expected_total: float | None = None
    """The mean moves of all the players together; their turns, under `again`."""
    total_percentiles: dict[float, float] | None = None
    """Of the same, by percent."""

    def table(self, name: str, *, limit: int | None = None) -> Table:
        """The columns of "lengths", "squares", "jumps" or "race". `limit` is the last length."""
        last_move = None if limit is None else positive("limit", limit)
        name = option_text("name", name)
        return table_of(_core.table_of(self.board._board, name, last_move, self.starts))


def _fraction(text: str) -> Fraction | float:
    if text == "inf":
        return float(text)
    numerator, _, denominator = text.partition("/")
    return Fraction(whole_number(numerator), whole_number(denominator or "1"))


def analyze(
    board: Board | Matrix,
    *,
    players: int | None = None,
    starts: Iterable[int] | None = None,
    exact: bool = False,
) -> Analysis:
    """How long a game lasts on one board, and why. The numbers are computed, not simulated."""
    board = as_board(board)
    seats = None if players is None else positive("players", players)
    given = [] if starts is None else bounded(starts)
    squares = [_from_zero("starts", at, board.squares) for at in given]
    facts = _core.analysis_of(board._board, seats, bool(exact), squares)
    game = facts.get("shortest_game")
    return Analysis(
        board=board,
        metrics=solve(board, list(_core.metrics)),
        trap_probability=facts["trap_probability"],
        trap_squares=facts["trap_squares"],
        shortest_game=None if game is None else tuple(map(Move._make, game)),
        mode=facts.get("mode"),
        percentiles=facts["percentiles"],
        race=Race(*facts["race"]) if "race" in facts else None,
        exact_expected_moves=_fraction(facts["exact_expected_moves"]) if exact else None,
        starts=facts["starts"],
        expected_total=facts.get("expected_total"),
        total_percentiles=facts.get("total_percentiles"),
    )
