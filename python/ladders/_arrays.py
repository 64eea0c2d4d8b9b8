"""From any array of whole numbers to boards."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core

# Converting a piece at a time bounds the memory, and lets Ctrl-C through.
_PIECE_ENTRIES = 1 << 20


def _odd_place(entries: Any) -> list[int]:
    """The indices of the first part of ragged lists that is shaped unlike the one before it."""
    shapes = set()
    for index, part in enumerate(entries):
        try:
            shapes.add(np.shape(part))
        except ValueError:
            return [index, *_odd_place(part)]
        if len(shapes) > 1:
            return [index]
    return []


def as_numbers(entries: ArrayLike) -> NDArray[Any]:
    parts = entries if isinstance(entries, list | tuple) else [entries]
    if any(isinstance(part, np.ma.MaskedArray) and np.ma.is_masked(part) for part in parts):
        raise ValueError("the array has masked cells; fill them first")
    try:
        array = np.asarray(entries)
        if array.dtype == object:  # As from a data frame of mixed types.
            array = np.array(array.tolist())
    except ValueError as error:
        raise ValueError(
            f"the rows, or the boards, are not all of one length: see {_odd_place(entries)}"
        ) from error
    if array.dtype == object and array.ndim > 0:
        for place, entry in np.ndenumerate(array):
            if not isinstance(entry, int | float | np.number) or not -(2**63) < entry < 2**63:
                raise ValueError(
                    f"the cell at {list(place)} holds {entry!r:.40}, which is no square"
                )
    if array.dtype.kind not in "iuf":
        raise ValueError(f"a board's cells must be whole numbers, not {array.dtype}")
    return array


def _native(piece: NDArray[Any], first_board: int) -> NDArray[Any]:
    """As int32 or int64, with no value changed."""
    if not np.can_cast(piece.dtype, np.int64):
        wide = piece.astype(np.promote_types(piece.dtype, np.float64))
        bad = ~((np.abs(wide) < 2**31) & (wide == np.floor(wide)))
        if bad.any():
            board, *place = (int(i) for i in np.argwhere(bad)[0])
            raise ValueError(
                f"board {first_board + board}: cell {place} holds {piece[bad][0]}, "
                "which is not a whole number in a board's range"
            )
    is_wide = piece.dtype.kind != "f" and not np.can_cast(piece.dtype, np.int32)
    return np.require(piece, np.int64 if is_wide else np.int32, ["C", "A"])


def boards_of(array: NDArray[Any], layout: str, rules: dict[str, str]) -> _core.Boards:
    is_grid = _core.is_grid(layout)
    if array.ndim != (3 if is_grid else 2):
        shape = "(count, rows, columns)" if is_grid else "(count, squares)"
        raise ValueError(
            f"'{layout}' boards have the shape {shape}, not {array.shape}; "
            "Board.from_array takes a single one"
        )
    squares = int(np.prod(array.shape[1:]))
    if len(array) > 0 and not 1 <= squares <= _core.max_squares:
        raise ValueError(f"a board has 1 to {_core.max_squares:,} squares, not {squares:,}")
    boards = _core.Boards()
    step = max(_PIECE_ENTRIES // max(squares, 1), 1)
    for first in range(0, len(array), step):
        piece = _native(array[first : first + step], first).reshape(-1, squares)
        _core.add_rows(boards, piece, layout, array.shape[2] if is_grid else 0, rules)
    return boards
