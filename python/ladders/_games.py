"""Solutions, and a check of them, for many boards at once."""

import itertools
import reprlib
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._boards import Board, Boards
from ._values import WrongTypeError


def _many(boards: Boards | Sequence[Board]) -> _core.Boards:
    return (boards if isinstance(boards, Boards) else Boards(boards))._boards


def shortest_games(boards: Boards | Sequence[Board]) -> list[list[int]]:
    """The rolls of a shortest game for each board: the first in order of rolls, or [] if none."""
    return _core.shortest_games(_many(boards))


def _rolls_of(place: int, game: Iterable[int] | str) -> Iterable[object]:
    if isinstance(game, str):
        return [int(word) if word.isdecimal() else word for word in game.split()]
    if not isinstance(game, Iterable) or isinstance(game, Mapping | set | frozenset):
        raise WrongTypeError(f"board {place}: {reprlib.repr(game)} is no sequence of rolls")
    return game


def play(
    boards: Boards | Sequence[Board], rolls: Iterable[Iterable[int] | str]
) -> NDArray[np.int64]:
    """The square on which each board's rolls end. They are a list, or text such as "1 6 6 2".

        >>> solved = play(boards, proposed) == boards.squares

    Rolls after the last square is reached change nothing. One that the die lacks is a ValueError.
    """
    many = _many(boards)
    # One game too many is enough to refuse an endless supply.
    given = itertools.islice(rolls, None if isinstance(rolls, Sequence) else many.size() + 1)
    games = [_rolls_of(place, game) for place, game in enumerate(given)]
    return _core.play(many, games).astype(np.int64)
