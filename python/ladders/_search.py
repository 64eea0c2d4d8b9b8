"""Designing boards."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from . import _core
from ._batch import solve
from ._boards import Board, Boards, Matrix, as_board
from ._functions import Definitions, definition_text
from ._values import Option, Table, option_text, option_texts, thread_count


@dataclass(frozen=True)
class Designs:
    """What a search found, the best first."""

    boards: Boards
    answers: Table
    """The metric of the aim, and those of `where`."""
    changes: list[list[tuple[tuple[int, int], tuple[int, int]]]]
    """For each board, the jumps that it moved in the one given: (as it was, as it is)."""
    steps: int
    """How many boards were tried."""


def aim_text(option: str, aim: Mapping[str, float] | str | None) -> str | None:
    """As the command line writes it: {"min_moves": 19} is "min_moves=19"."""
    if not isinstance(aim, Mapping):
        return aim
    return ",".join(f"{name}={option_text(option, value)}" for name, value in aim.items()) or None


def search(
    board: Board | Matrix | None = None,
    *,
    maximize: str | None = None,
    minimize: str | None = None,
    target: Mapping[str, float] | str | None = None,
    where: str | None = None,
    define: Definitions = None,
    count: int = 1,
    steps: int | None = None,
    time_limit: float | str | None = None,
    max_changes: int | None = None,
    keep: Iterable[int] | None = None,
    threads: int | None = None,
    **recipe: Option,
) -> Designs:
    """Boards that meet one aim, as `ladders search` finds them (docs/search.md).

        >>> search(size=10, target={"expected_moves": 30}, where="stddev_moves<15")
        >>> search(board, minimize="expected_moves", max_changes=2, keep=[80])

    It keeps to the shape of a recipe's boards, or moves the jumps of the `board` given.
    """
    target = aim_text("target", target)
    aim = {"maximize": maximize, "minimize": minimize, "target": target, "where": where}
    aim["define"] = definition_text(define)
    limits = {"count": count, "steps": steps, "time_limit": time_limit}
    options = option_texts({**recipe, **aim, **limits, "max_changes": max_changes, "keep": keep})
    found, names, tried, changes = _core.search(
        None if board is None else as_board(board)._board, options, thread_count(threads)
    )
    boards = Boards._of(found)
    answers = solve(boards, names, define=define, threads=threads)
    return Designs(boards, answers, changes, tried)
