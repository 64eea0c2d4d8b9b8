"""Whole runs, and the tables of their directories."""

import json
import math
import os
import tempfile
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._batch import read
from ._functions import (
    MetricFunction,
    core_generator,
    core_metric,
    name_of,
    parameter_texts,
    split_metrics,
)
from ._locks import lock_kept_from_forks
from ._notes import warn
from ._values import (
    FilePath,
    Option,
    Table,
    input_paths,
    objects,
    option_texts,
    path_bytes,
    positive,
    thread_count,
    whole_number,
)


def _figure(text: str) -> int | float:
    if text.removeprefix("-").isdecimal():
        return whole_number(text)
    value = float(text or "nan")
    if math.isinf(value) and "inf" not in text:
        warn("a value is NaN: it is finite, but too large for a float; the file has it")
        return math.nan
    return value


def _column(name: str, texts: Sequence[str], metrics: Collection[str] = ()) -> NDArray[Any]:
    """A metric has the type that `solve` gives it; any other column the narrowest that is exact."""
    dtype = _core.metric_types.get(name)
    if dtype is not None and "" in texts:
        warn(f"a value of {name} is NaN: the notes in run.json say why")
    if dtype is None and name in metrics:
        dtype = "float64"
    try:
        figures = [_figure(text) for text in texts]
    except ValueError:
        return objects(texts)
    if dtype == "float64":
        return np.array(figures, np.float64)
    if dtype == "object" or any(isinstance(each, int) and abs(each) > 2**53 for each in figures):
        return objects(figures)
    return np.array(figures, np.float64 if float in map(type, figures) else np.int64)


def _chunks(path: Path, size: int, metrics: Collection[str] = ()) -> Iterator[Table]:
    """At least one, so that even a file with no rows gives its columns."""
    file = _core.CsvFile(input_paths(path)[0])
    header = next(iter(file.read(1)), [])
    rows = file.read(size)
    while True:
        if any(len(row) != len(header) for row in rows):
            raise ValueError(f"{path} is damaged: a row does not have {len(header)} fields")
        yield {
            name: _column(name, [row[i] for row in rows], metrics) for i, name in enumerate(header)
        }
        if not (rows := file.read(size)):
            return


def _table(path: Path) -> Table:
    return next(_chunks(path, 2**62)) if path.exists() else {}


def _extremes(path: Path) -> Table:
    lines = path.read_bytes().splitlines() if path.exists() else []
    records = [json.loads(line) for line in lines]
    keys = ("cell", "metric", "extreme", "value", "number")
    table = {key: _column(key, [str(record[key]) for record in records]) for key in keys}
    return table | {"board": objects(list(read(path, "jsonl")) if records else [])}


@dataclass(frozen=True)
class Run:
    """A run's tables, each a dict of arrays. docs/run-directory.md defines their columns."""

    directory: Path | None
    info: dict[str, Any] = field(repr=False)
    """run.json."""
    summary: Table = field(repr=False)
    histogram: Table = field(repr=False)
    shares: Table = field(repr=False)
    extremes: Table = field(repr=False)
    """The record boards, with each `Board` in the column "board"."""

    @property
    def finished(self) -> bool:
        """If not, the tables cover only some of the boards."""
        return bool(self.info["state"] == "finished")

    def rows(self) -> Table:
        """boards.csv, with the types that `solve` gives."""
        chunks = list(self.row_chunks(50_000))
        return {name: np.concatenate([chunk[name] for chunk in chunks]) for name in chunks[0]}

    def row_chunks(self, chunk_size: int) -> Iterator[Table]:
        """The same, `chunk_size` rows at a time."""
        if self.directory is None or not self.info["rows"]:
            raise ValueError("this run kept no rows; that needs an output, and no no_rows")
        if self.info["state"] not in ("finished", "partial"):
            raise ValueError(f"{self.directory} is at work or was cut off; let the run finish")
        size = positive("chunk_size", chunk_size)
        return _chunks(self.directory / self.info["rows"], size, self.info["metrics"])


def load_run(directory: FilePath) -> Run:
    """The tables of a directory that `run`, `ladders run` or `ladders merge` wrote."""
    folder = Path(os.fsdecode(path_bytes(directory))).absolute()
    manifest = folder / "run.json"
    try:
        info = json.loads(manifest.read_text("utf-8-sig", errors="replace"))
        _core.check_run_format(info["format"], ascii(str(folder)))
        loaded = Run(
            folder,
            info,
            _table(folder / "summary.csv"),
            _table(folder / "histogram.csv"),
            _table(folder / "shares.csv"),
            _extremes(folder / "extremes.jsonl"),
        )
        if not loaded.finished:
            warn(f"the run in {folder} is {info['state']}, so its tables cover only some boards")
    except (json.JSONDecodeError, KeyError, TypeError) as error:
        raise ValueError(f"{folder} holds no run, or a damaged one: {error}") from None
    return loaded


def run(
    files: FilePath | Iterable[FilePath] = (),
    *,
    output: FilePath | None = None,
    resume: FilePath | None = None,
    format: str | None = None,
    generator: str | Callable[..., Any] | None = None,
    metrics: str | MetricFunction | Iterable[str | MetricFunction] | None = None,
    define: Mapping[str, str | MetricFunction] | None = None,
    threads: int | None = None,
    **options: Option,
) -> Run:
    """Solves a recipe's boards, or those of files, in flat memory, as `ladders run` does.

        >>> run(size=10, snakes=range(0, 21, 5), count=10**7, no_rows=True, output="night")

    The options are the program's (`metrics`, `where`, `time_limit`, ...), with True for a flag and
    `format` for --from. Ctrl-C saves the work in `output`; the same call, or `resume=output`, goes
    on with it. With no `output`, only the statistics are kept.

    A metric may be a function from `Boards` to a number for each. The generator may be a function
    of `first`, `count` and parameters of its own, which gives the boards with those numbers. Each is
    known by its name, and is needed again to resume. `define` names expressions, or functions.
    """
    if output is not None and resume is not None:
        raise ValueError("give output or resume, not both")
    if callable(generator):
        options |= parameter_texts(options)
    names, definitions, functions = split_metrics(metrics, define)
    given = {name: value for name, value in options.items() if value is not False}
    flags = {name: "" for name, value in given.items() if value is True}
    named = {
        "from": format,
        "generator": name_of(generator) if callable(generator) else generator,
        "metrics": names,
        "define": definitions,
    }
    texts = option_texts(given | flags | named)
    paths, workers = input_paths(files), thread_count(threads)

    def run_in(directory: FilePath, all_texts: dict[str, str]) -> Run:
        with lock_kept_from_forks(path_bytes(directory)):
            written = _core.run(
                path_bytes(directory),
                resume is not None,
                paths,
                all_texts,
                {name: core_metric(name, function) for name, function in functions.items()},
                core_generator(generator, options) if callable(generator) else None,
                workers,
            )
        return load_run(os.fsdecode(written))

    if (directory := output if resume is None else resume) is not None:
        return run_in(directory, texts)
    with tempfile.TemporaryDirectory(prefix="ladders-", ignore_cleanup_errors=True) as scratch:
        return replace(run_in(scratch, texts | {"no-rows": ""}), directory=None)
