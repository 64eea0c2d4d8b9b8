"""One board in depth."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from . import _core
from ._batch import solve
from ._boards import Board, Matrix, as_board
from ._values import Table, option_text, positive, table_of, whole_number


class Move(NamedTuple):
    """A roll from `square` lands on `landing` (0 if it is spent), and the move ends on `to`."""

    square: int
    roll: int
    landing: int
    to: int


def paths(board: Board | Matrix, *, shortest: bool = False) -> Iterator[tuple[Move, ...]]:
    """Each way to finish that never lands on a snake, lowest rolls first, made as it is asked for.

    With `shortest`, the games of fewest moves, which may take snakes. There can be 10^27 paths on
    a 10×10 board: count them with `solve`, and take some with `itertools.islice`.
    """
    cursor = _core.paths_of(as_board(board)._board, bool(shortest))

    def walk() -> Iterator[tuple[Move, ...]]:
        path: list[Move] = []
        while (step := cursor.next()) is not None:
            shared, rest = step
            path[shared:] = map(Move._make, rest)
            yield tuple(path)

    return walk()


class Race(NamedTuple):
    """Several players on one board. `win_chances` is by seat, the first to move first."""

    win_chances: list[float]
    no_winner_chance: float
    expected_rounds: float


@dataclass(frozen=True)
class Analysis:
    """What `ladders analyze` tells of a board. docs/analysis.md defines each figure."""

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
    """If `players` was given."""
    exact_expected_moves: Fraction | float | None
    """If `exact` was given; inf if a game can fail to end."""

    def table(self, name: str, *, limit: int | None = None) -> Table:
        """The columns of "lengths", "squares" or "jumps". `limit` ends the lengths at that move."""
        last_move = None if limit is None else positive("limit", limit)
        return table_of(_core.table_of(self.board._board, option_text("name", name), last_move))


def _fraction(text: str) -> Fraction | float:
    if text == "inf":
        return float(text)
    numerator, _, denominator = text.partition("/")
    return Fraction(whole_number(numerator), whole_number(denominator or "1"))


def analyze(board: Board | Matrix, *, players: int | None = None, exact: bool = False) -> Analysis:
    """How long a game lasts on one board, and why. The figures are computed, not simulated."""
    board = as_board(board)
    seats = None if players is None else positive("players", players)
    facts = _core.analysis_of(board._board, seats, bool(exact))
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
    )
