"""Making, reading and solving boards."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, overload

from . import _core
from ._boards import Board, Boards, Matrix, as_board
from ._functions import Definitions, definition_text
from ._notes import warn
from ._values import (
    FilePath,
    Option,
    Table,
    input_paths,
    option_text,
    option_texts,
    positive,
    table_of,
    thread_count,
)

METRICS: dict[str, str] = dict(_core.metrics)
"""What each metric is, by its name."""

_DEFAULT_METRICS = ("min_moves", "shortest_paths", "paths")
_OWN_TYPES = (Board, Boards)


def _definitions(define: Definitions) -> list[str]:
    text = definition_text(define)
    return [] if text is None else [text]


def generate(
    *,
    where: str | None = None,
    define: Definitions = None,
    max_tries: int | None = None,
    threads: int | None = None,
    **recipe: Option,
) -> Boards:
    """The boards of a recipe, as `ladders generate` makes them.

        >>> generate(size=10, count=1000, generator="classic", snakes="8%", seed=7, die=4)

    A list of sizes, parameters, seeds or rules gives `count` boards for each combination.
    With `where`, such as "min_moves >= 8", they are the first that meet the condition.
    """
    chunks = generate_chunks(
        sys.maxsize, where=where, define=define, max_tries=max_tries, threads=threads, **recipe
    )
    parts = list(chunks)
    return parts[0] if len(parts) == 1 else Boards(parts)


def generate_chunks(
    chunk_size: int,
    *,
    where: str | None = None,
    define: Definitions = None,
    max_tries: int | None = None,
    threads: int | None = None,
    **recipe: Option,
) -> Iterator[Boards]:
    """The boards of `generate`, `chunk_size` at a time. A chunk never spans two combinations."""
    size, workers = positive("chunk_size", chunk_size), thread_count(threads)
    cells = _core.possible_cells(option_texts(recipe))
    if where is None:
        if max_tries is not None:
            raise ValueError("max_tries needs where")
        return (
            Boards._of(cell.generate(offset, min(size, cell.count - offset), workers))
            for cell in cells
            for offset in range(0, cell.count, size)
        )
    condition, definitions = option_text("where", where), _definitions(define)
    tries = None if max_tries is None else positive("max_tries", max_tries)

    def sifted(cell: _core.Cell) -> Iterator[Boards]:
        offset = 0
        for done in range(0, cell.count, size):
            wanted = min(size, cell.count - done)
            kept, offset = cell.sift(offset, wanted, condition, definitions, tries, workers)
            if kept.size() > 0:
                yield Boards._of(kept)
            if kept.size() < wanted:
                if recipe.get("count") is not None:
                    warn(f"the family has only {done + kept.size():,} boards where {condition}")
                return

    return (chunk for cell in cells for chunk in sifted(cell))


def read(
    path: FilePath | Iterable[FilePath],
    format: str | None = None,
    *,
    size: int | None = None,
    squares: int | None = None,
    join: bool = False,
    threads: int | None = None,
    **rules: Option,
) -> Boards:
    """The boards of a file, or of several, in any format that the program reads.

    `format` is a value of --from, if it cannot be told from the content. `size` or `squares` is
    for a file that gives none. `join` reads the files as one board. Rules win over the file's.
    """
    chunks = read_chunks(
        path, sys.maxsize, format, size=size, squares=squares, join=join, threads=threads, **rules
    )
    return next(chunks, Boards())


def read_chunks(
    path: FilePath | Iterable[FilePath],
    chunk_size: int,
    format: str | None = None,
    *,
    size: int | None = None,
    squares: int | None = None,
    join: bool = False,
    threads: int | None = None,
    **rules: Option,
) -> Iterator[Boards]:
    """The boards of `read`, `chunk_size` at a time, in bounded memory."""
    most = positive("chunk_size", chunk_size)
    if size is not None:
        if squares is not None:
            raise ValueError("give size or squares, not both")
        squares = positive("size", size) ** 2
    reader = _core.Reader(
        input_paths(path),
        option_text("format", format or ""),
        0 if squares is None else positive("squares", squares),
        option_texts(rules),
        bool(join),
        thread_count(threads),
    )

    # A generator, which no two threads can enter, and which an exception ends.
    def chunks() -> Iterator[Boards]:
        while chunk := Boards._of(reader.read(most)):
            yield chunk

    return chunks()


def _as_board_or_boards(given: Any) -> Board | Boards:
    if isinstance(given, Iterator):
        given = list(given)
    if (
        isinstance(given, Iterable)
        and getattr(given, "ndim", 1) == 1
        and not isinstance(given, str)
    ):
        first = next(iter(given), None)
        if isinstance(first, Board) or len(list(given)) == 0:
            return Boards(given)
    return as_board(given)


@overload
def solve(
    boards: Board | Matrix | Boards | Sequence[Board],
    metrics: str,
    *,
    define: Definitions = None,
    threads: int | None = None,
    **rules: Option,
) -> Any: ...
@overload
def solve(
    boards: Boards | Sequence[Board],
    metrics: list[str] | tuple[str, ...] = ...,
    *,
    define: Definitions = None,
    threads: int | None = None,
    **rules: Option,
) -> Table: ...
@overload
def solve(
    boards: Board | Matrix,
    metrics: list[str] | tuple[str, ...] = ...,
    *,
    define: Definitions = None,
    threads: int | None = None,
    **rules: Option,
) -> dict[str, int | float]: ...
def solve(
    boards: Any,
    metrics: Any = _DEFAULT_METRICS,
    *,
    define: Definitions = None,
    threads: int | None = None,
    **rules: Option,
) -> Any:
    """The metrics of a `Board` or a LeetCode matrix, or of `Boards` or a list of `Board`.

    One metric's name gives a number for a board, and an array for many. A list of names, "all" or
    "features" gives a dict of those. `METRICS` describes them. Rules win over the boards' own.
    `define={"luck": "expected_moves/min_moves"}` makes more.

    Arrays are int64 or float64, but exact counts come as an object array of int. A value that
    cannot be had, or is too large for a float, is NaN with a warning. -1 and inf are answers.
    `threads` defaults to every usable core, and never changes a result.
    """
    definitions = _definitions(define)
    is_single = isinstance(metrics, str) and (metrics in METRICS or metrics in (define or ()))
    names = metrics if is_single else option_text("metrics", metrics)
    workers = thread_count(threads)
    if not isinstance(boards, _OWN_TYPES):
        boards = _as_board_or_boards(boards)
    if rules:
        boards = boards.with_rules(**rules)
    figures: dict[str, Any]
    if not isinstance(boards, Board):
        figures = table_of(_core.solve_many(boards._boards, names, definitions, workers))
    elif definitions:
        table = table_of(_core.solve_many(Boards([boards])._boards, names, definitions, 1))
        figures = {name: column.item(0) for name, column in table.items()}
    else:
        figures = _core.solve_one(boards._board, names)
    return figures[metrics] if is_single else figures
