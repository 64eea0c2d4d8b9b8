"""Python's values as the library takes them, and its answers as arrays."""

import errno
import itertools
import numbers
import os
import reprlib
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

Scalar: TypeAlias = str | float | np.integer[Any] | np.floating[Any]
Option: TypeAlias = Scalar | Iterable[Scalar] | None
FilePath: TypeAlias = str | bytes | os.PathLike[str] | os.PathLike[bytes]
Table: TypeAlias = dict[str, NDArray[Any]]
_Item = TypeVar("_Item")


class WrongTypeError(TypeError, ValueError):
    """All bad input can be caught as a ValueError."""


def _scalar_text(name: str, value: object) -> str:
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, numbers.Integral) and not isinstance(value, bool):
        return str(int(value))
    if isinstance(value, float | np.floating):
        return np.format_float_positional(value, trim="-")
    hint = "; only run takes a function" if callable(value) and name in ("metrics", "define") else ""
    raise WrongTypeError(f"{name} takes numbers or text, not {reprlib.repr(value)}{hint}")


def bounded(values: Iterable[_Item]) -> list[_Item]:
    """At most one more than any list may hold, so that the library refuses an endless one."""
    return list(itertools.islice(values, 100_001))


def option_text(name: str, value: object) -> str:
    """A value as the command line writes it: [8, 10] is "8,10"."""
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping):
        return ",".join(_scalar_text(name, each) for each in bounded(value))
    return _scalar_text(name, value)


def option_texts(options: Mapping[str, object]) -> dict[str, str]:
    """By the command line's names. None leaves an option at its default."""
    return {
        name.replace("_", "-"): option_text(name, value)
        for name, value in options.items()
        if value is not None
    }


def positive(name: str, value: object, most: int = 2**63 - 1) -> int:
    """An int, or a float that is whole, from 1 up."""
    text = option_text(name, value)
    if text.isdecimal() and 1 <= int(text) <= most:
        return int(text)
    raise ValueError(f"{name} must be a whole number from 1 to {most:,}, not {value!r}")


def thread_count(threads: int | None) -> int:
    """0 stands for every usable core."""
    return 0 if threads is None else positive("threads", threads, 1024)


def path_bytes(path: object) -> bytes:
    if not isinstance(path, str | bytes | os.PathLike):
        raise WrongTypeError(f"{reprlib.repr(path)} is not the name of a file")
    name = os.fsencode(path)
    if not name or b"\0" in name:
        raise ValueError(f"{path!r} is not the name of a file")
    return name


def input_paths(paths: FilePath | Iterable[FilePath]) -> list[bytes]:
    """Raises the OSError that open() would, without opening what may be a pipe."""
    if isinstance(paths, str | bytes) or not isinstance(paths, Iterable):
        paths = [paths]
    names = [path_bytes(path) for path in paths]
    for name in map(os.fsdecode, names):
        if name == "-":
            continue
        os.stat(name)
        if os.path.isdir(name) or not os.access(name, os.R_OK):
            code = errno.EISDIR if os.path.isdir(name) else errno.EACCES
            raise OSError(code, os.strerror(code), name)
    return names


def is_reordered(values: object) -> bool:
    """Whether it is a pandas Series whose numbered rows have been sorted or shuffled."""
    labels: Any = getattr(values, "index", None)
    return bool(
        hasattr(labels, "is_monotonic_increasing")
        and labels.dtype.kind in "iu"
        and not labels.is_monotonic_increasing
        and labels.is_unique  # Tables that were joined end to end repeat their numbers.
    )


def whole_number(digits: str) -> int:
    """Of any length, where int() stops at 4,300 digits."""
    return int(digits) if len(digits) < 600 else int(Decimal(digits))


def objects(values: Sequence[object]) -> NDArray[np.object_]:
    return np.fromiter(values, dtype=object, count=len(values))


def table_of(columns: Mapping[str, NDArray[Any] | list[Any]]) -> Table:
    return {
        name: objects(column) if isinstance(column, list) else column
        for name, column in columns.items()
    }
