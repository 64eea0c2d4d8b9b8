"""The share of boards too rare to draw."""

from collections.abc import Mapping
from dataclasses import dataclass

from . import _core
from ._boards import Boards
from ._functions import Definitions, definition_text
from ._search import aim_text
from ._values import Option, Table, option_texts, table_of, thread_count


@dataclass(frozen=True)
class Rarity:
    """What `rare` measured."""

    tail: Table
    """value, share, ci95_low and ci95_high. A value that was not reached has NaN."""
    boards: Boards
    """Different boards that reach the last value."""
    steps: int
    is_precise: bool
    """Whether the last interval is within `precision`."""


def rare(
    *,
    at_least: Mapping[str, float] | str | None = None,
    at_most: Mapping[str, float] | str | None = None,
    define: Definitions = None,
    count: int = 1,
    precision: float | str = 0.25,
    steps: int | None = None,
    time_limit: float | str | None = None,
    threads: int | None = None,
    **recipe: Option,
) -> Rarity:
    """The share of a recipe's boards that reach a value, as `ladders rare` gives it (docs/rare.md).

    >>> rare(size=10, at_least={"min_moves": 17}).tail["share"][-1]
    """
    aim = {"at_least": aim_text("at_least", at_least), "at_most": aim_text("at_most", at_most)}
    limits = {"count": count, "precision": precision, "steps": steps, "time_limit": time_limit}
    options = option_texts({**recipe, **aim, **limits, "define": definition_text(define)})
    tail, boards, tried, is_precise = _core.rare(options, thread_count(threads))
    return Rarity(table_of(tail), Boards._of(boards), tried, is_precise)
