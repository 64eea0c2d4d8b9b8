"""One board, and many."""

from __future__ import annotations

import array as plain
import operator
import reprlib
import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, SupportsIndex, TypeAlias, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _core
from ._values import (
    FilePath,
    Option,
    WrongTypeError,
    is_reordered,
    option_text,
    option_texts,
    path_bytes,
    thread_count,
)

Matrix: TypeAlias = Sequence[Sequence[int]] | NDArray[Any]

_KINDS_OF_INDEX = "choose boards by an integer, a slice, a mask or a list of integers"


class Board:
    """A valid board: its squares, jumps and rules. It never changes.

        >>> Board(100, {4: 14, 17: 7}, start=0, die="2d6")

    Squares count from 1. `jumps` maps each start to its end, or lists pairs. `columns` is the
    width of its picture. The rules are named as the command line's options are.
    """

    __slots__ = ("_board",)

    def __init__(
        self,
        squares: int,
        jumps: Mapping[int, int] | Iterable[Iterable[int]] = (),
        *,
        columns: int = 0,
        **rules: Option,
    ) -> None:
        try:
            pairs = iter(jumps.items() if hasattr(jumps, "items") else jumps)
        except TypeError:
            raise WrongTypeError(f"jumps are a dict or pairs, not {reprlib.repr(jumps)}") from None
        texts = option_texts(rules) if rules else {}
        self._board = _core.make_board(squares, pairs, columns, texts)

    @classmethod
    def _of(cls, core: _core.Board) -> Board:
        board = cls.__new__(cls)
        board._board = core
        return board

    @staticmethod
    def from_array(cells: ArrayLike, layout: str = "matrix", **rules: Option) -> Board:
        """One board, as `Boards.from_array` reads many. The default is LeetCode's matrix."""
        array = _arrays.as_numbers(cells)
        layout = option_text("layout", layout)
        wanted = 2 if _core.is_grid(layout) else 1
        if array.ndim != wanted:
            raise ValueError(
                f"a '{layout}' board has {wanted} dimensions, not the shape {array.shape}; "
                "Boards.from_array takes several"
            )
        return Boards.from_array(array[np.newaxis], layout, **rules)[0]

    def to_array(self, layout: str = "matrix") -> NDArray[np.int32]:
        """This board, as `Boards.to_array` gives many."""
        array: NDArray[np.int32] = Boards([self]).to_array(layout)[0]
        return array

    def write(self, path: FilePath, format: str | None = None) -> None:
        """Writes a file of this one board, as `Boards.write` does."""
        Boards([self]).write(path, format, threads=1)

    @property
    def squares(self) -> int:
        """The number of squares."""
        return self._board.squares()

    @property
    def columns(self) -> int:
        """The width of its picture."""
        return self._board.width()

    @property
    def ladders(self) -> int:
        """The number of ladders."""
        return self._board.ladders()

    @property
    def snakes(self) -> int:
        """The number of snakes."""
        return self._board.snakes()

    @property
    def jumps(self) -> dict[int, int]:
        """Where each jump ends, by where it starts, lowest first. It is a copy."""
        return self._board.jumps()

    @property
    def rules(self) -> dict[str, int | str]:
        """Every rule, as `Board(...)` takes it."""
        return self._rules(only_changed=False)

    def _rules(self, only_changed: bool) -> dict[str, int | str]:
        texts = self._board.rules(only_changed)
        return {name: int(text) if text.isdecimal() else text for name, text in texts.items()}

    def with_rules(self, **rules: Option) -> Board:
        """The same jumps, with these rules changed. Chains that were joined stay joined."""
        return Board._of(self._board.with_rules(option_texts(rules)))

    def __eq__(self, other: object) -> bool:
        return self._board.equals(other._board) if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.squares, *self.jumps.items()))

    def __repr__(self) -> str:
        more = self._rules(only_changed=True)
        if self._board.columns():
            more["columns"] = self.columns
        options = "".join(f", {name}={value!r}" for name, value in more.items())
        count = self.ladders + self.snakes
        jumps = self.jumps if count <= 1000 else f"<{count:,} jumps>"
        return f"Board({self.squares}, {jumps}{options})"

    def _repr_svg_(self) -> str | None:
        # A notebook is one page, so each picture needs ids of its own.
        return self._board.svg(f"board-{uuid.uuid4().hex[:12]}")

    def __getstate__(self) -> tuple[Any, ...]:
        return self.squares, self.jumps, self._board.columns(), self._board.rules(True)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        squares, jumps, columns, rules = state
        self._board = _core.make_board(squares, iter(jumps.items()), columns, rules)


def as_board(board: Board | Matrix) -> Board:
    if isinstance(board, Board):
        return board
    if isinstance(board, list | tuple | np.ndarray):
        array = _arrays.as_numbers(board)
        if array.ndim == 2 and array.shape[0] != array.shape[1]:
            raise ValueError(
                f"a LeetCode matrix is square, not {array.shape}; use Boards.from_array(cells, "
                "'flat') for a board a row, or Board.from_array for one oblong board"
            )
        return Board.from_array(array)
    raise WrongTypeError(f"a Board or a LeetCode matrix is needed, not a {type(board).__name__}")


class Boards:
    """Many boards, of any sizes and rules, packed for speed. They never change.

    Make them from a list of `Board`, of matrices or of other `Boards`; or with `generate`, `read`
    or `from_array`. An integer index gives a `Board`. A slice, a mask or an array of indices
    gives `Boards`.
    """

    __slots__ = ("_boards",)
    _boards: _core.Boards

    def __init__(self, boards: Iterable[Board | Boards | Matrix] = ()) -> None:
        if not isinstance(boards, Iterable):
            raise WrongTypeError(f"Boards are made from a list, not {reprlib.repr(boards)}")
        packed = _core.Boards()
        for each in [boards] if isinstance(boards, Boards) else boards:
            if isinstance(each, Boards):
                packed.append(each._boards)
                continue
            try:
                packed.push_back(as_board(each)._board)
            except ValueError as error:
                cause = str(error).removeprefix("board 0: ")
                raise ValueError(f"board {packed.size()}: {cause}") from None
        self._boards = packed

    @classmethod
    def _of(cls, core: _core.Boards) -> Boards:
        boards = cls.__new__(cls)
        boards._boards = core
        return boards

    @staticmethod
    def from_array(cells: ArrayLike, layout: str, **rules: Option) -> Boards:
        """Boards from whole numbers of any dtype, in one of the layouts of `to_array`."""
        layout = option_text("layout", layout)
        return Boards._of(_arrays.boards_of(_arrays.as_numbers(cells), layout, option_texts(rules)))

    def to_array(self, layout: str) -> NDArray[np.int32]:
        """The jumps of boards of one size, without their rules.

        "flat": (count, squares). Index 0 is square 1; an entry is -1 or its destination's index.
        "matrix": (count, rows, columns), as seen, top row first; -1 or the destination.
        "offsets": the same shape; 0, or how far the jump climbs or falls.
        """
        return _core.array_of(self._boards, option_text("layout", layout))

    def with_rules(self, **rules: Option) -> Boards:
        """The same jumps, with these rules changed. Chains that were joined stay joined."""
        return Boards._of(self._boards.with_rules(option_texts(rules)))

    def write(
        self, path: FilePath, format: str | None = None, *, threads: int | None = None
    ) -> None:
        """Writes a file, whole or not at all, as `ladders convert` does.

        `format` is a value of --to: by default "jsonl", or "edges" for a .csv. A name that ends in
        .gz or .zst is compressed.
        """
        name = option_text("format", format or "")
        _core.write(self._boards, path_bytes(path), name, thread_count(threads))

    @property
    def squares(self) -> NDArray[np.int64]:
        """Each board's number of squares."""
        return self._boards.sizes()[0::3].copy()

    @property
    def ladders(self) -> NDArray[np.int64]:
        """Each board's number of ladders."""
        return self._boards.sizes()[1::3].copy()

    @property
    def snakes(self) -> NDArray[np.int64]:
        """Each board's number of snakes."""
        return self._boards.sizes()[2::3].copy()

    @property
    def names(self) -> list[str]:
        """What its file called each board, or ""."""
        return [self._boards.name(place) for place in range(len(self))]

    @property
    def tags(self) -> list[str]:
        """What each board tests, if its file or generator says, or ""."""
        return [self._boards.tag(place) for place in range(len(self))]

    def __len__(self) -> int:
        return self._boards.size()

    def __iter__(self) -> Iterator[Board]:
        return (Board._of(self._boards.at(place)) for place in range(len(self)))

    @overload
    def __getitem__(self, key: int | np.integer[Any]) -> Board: ...
    @overload
    def __getitem__(self, key: slice | Sequence[int] | NDArray[Any]) -> Boards: ...
    def __getitem__(self, key: Any) -> Board | Boards:
        if isinstance(key, slice):
            places = np.arange(*key.indices(len(self)), dtype=np.int64)
            return Boards._of(self._boards.select(places))
        if isinstance(key, tuple | bool):
            raise IndexError(_KINDS_OF_INDEX)
        if np.ma.is_masked(key):
            raise IndexError("the index has masked entries; fill them first, as with filled(False)")
        if isinstance(key, SupportsIndex) and np.ndim(key) == 0:  # type: ignore[arg-type]
            place = operator.index(key)
            self._check_places(place, place)
            return Board._of(self._boards.at(place % len(self)))
        entries = np.asarray(key)
        if entries.dtype == bool and is_reordered(key):
            raise IndexError(
                "the mask's rows are out of order; use its sort_index() to choose by label, "
                "or its to_numpy() to choose by position"
            )
        return Boards._of(self._boards.select(self._places(entries)))

    def _check_places(self, least: int, greatest: int) -> None:
        for place in (least, greatest):
            if not -len(self) <= place < len(self):
                raise IndexError(f"there is no board {place} among {len(self):,}")

    def _places(self, key: NDArray[Any]) -> NDArray[np.int64]:
        if key.dtype == bool:
            if key.shape != (len(self),):
                raise IndexError(f"a mask of shape {key.shape} does not fit {len(self):,} boards")
            return np.flatnonzero(key).astype(np.int64)
        if key.shape == (0,):
            return np.empty(0, np.int64)
        if key.ndim != 1 or key.dtype.kind not in "iu":
            raise IndexError(_KINDS_OF_INDEX)
        self._check_places(int(key.min()), int(key.max()))
        return key.astype(np.int64) % len(self)

    def __add__(self, other: Boards) -> Boards:
        return Boards([self, other]) if isinstance(other, Boards) else NotImplemented

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Boards):
            return NotImplemented
        return len(self) == len(other) and all(map(operator.eq, self, other))

    def __repr__(self) -> str:
        return f"<Boards: {len(self):,}>"

    def __getstate__(self) -> tuple[Any, ...]:
        shapes, ends, rules, labels = self._boards.state()
        small = (each.astype(np.min_scalar_type(each.max(initial=0))) for each in (shapes, ends))
        # Not NumPy's arrays, whose pickles an older NumPy cannot read.
        return *(plain.array(each.dtype.char, each.tobytes()) for each in small), rules, labels

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        shapes, ends, rules, labels = state
        self._boards = _core.Boards.from_state(
            np.array(shapes, np.uint32), np.array(ends, np.uint32), rules, labels
        )
