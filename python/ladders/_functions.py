"""A user's own metrics and generators, as the library takes them."""

import inspect
import reprlib
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._boards import Boards
from ._values import WrongTypeError, bounded, is_reordered, option_text

MetricFunction: TypeAlias = Callable[[Boards], ArrayLike]
Definitions: TypeAlias = Mapping[str, str] | None

_RUN_FLAGS = ("compress", "join", "keep_going", "no_rows")


def definition_text(define: Mapping[str, object] | None) -> str | None:
    """As --define takes them."""
    if define is None:
        return None
    if not isinstance(define, Mapping):
        raise WrongTypeError(f"define takes a dict of expressions, not {reprlib.repr(define)}")
    texts = (f"{option_text('define', n)}={option_text('define', e)}" for n, e in define.items())
    return "; ".join(texts) or None


def name_of(function: object) -> str:
    name = getattr(function, "__name__", None)
    if not isinstance(name, str) or not name.isidentifier():
        raise ValueError(f"a run knows a function by its name, and {function!r} has none; use def")
    return name


def split_metrics(metrics: Any, define: Any) -> tuple[Any, str | None, dict[str, MetricFunction]]:
    """The metrics by name, the text of the definitions, and the functions among both."""
    functions: dict[str, MetricFunction] = {}
    if isinstance(define, Mapping):
        functions = {name: each for name, each in define.items() if callable(each)}
        define = {name: each for name, each in define.items() if name not in functions}
    if callable(metrics):
        metrics = [metrics]
    if isinstance(metrics, Iterable) and not isinstance(metrics, str | bytes | Mapping):
        metrics = bounded(metrics)
        for function in [each for each in metrics if callable(each)]:
            if functions.setdefault(name_of(function), function) != function:
                raise ValueError(f"two functions are called {name_of(function)}")
        metrics = [name_of(each) if callable(each) else each for each in metrics]
    return metrics, definition_text(define), functions


def core_metric(name: str, function: MetricFunction) -> Callable[[_core.Boards], NDArray[Any]]:
    def figures_of(boards: _core.Boards) -> NDArray[np.float64]:
        given = function(Boards._of(boards))
        if is_reordered(given):
            raise ValueError(
                f"the metric {name} gave rows that are out of order; use sort_index() or to_numpy()"
            )
        try:
            if np.iscomplexobj(given) or np.ndim(given) != 1:
                raise TypeError
            if isinstance(given, np.ma.MaskedArray):
                given = np.ma.filled(given.astype(np.float64), np.nan)
            return np.ascontiguousarray(given, np.float64)
        except (TypeError, ValueError, OverflowError):
            raise ValueError(
                f"the metric {name} must give one float a board, not {reprlib.repr(given)}"
            ) from None

    return figures_of


def _named_parameters(generator: Callable[..., Any]) -> set[str]:
    """Those after `first` and `count`."""
    every = inspect.signature(generator).parameters.values()
    placed = [each.name for each in every if each.kind <= each.POSITIONAL_OR_KEYWORD]
    return {*placed[2:], *(each.name for each in every if each.kind == each.KEYWORD_ONLY)}


def parameter_texts(options: Mapping[str, Any]) -> dict[str, Any]:
    """True and False are values for a generator's parameters, and not a flag's."""

    def spelled(value: Any) -> Any:
        if isinstance(value, list | tuple):
            return [spelled(each) for each in value]
        return str(value) if isinstance(value, bool) else value

    return {name: spelled(value) for name, value in options.items() if name not in _RUN_FLAGS}


def _parameter(text: str) -> bool | int | float | str:
    """A run stores its parameters as text, so a resumed one passes just what the first did."""
    for kind in (int, float):
        try:
            return kind(text)
        except ValueError:
            continue
    return text == "True" if text in ("True", "False") else text


def core_generator(
    function: Callable[..., Any], options: Mapping[str, object]
) -> Callable[[int, int, dict[str, str]], _core.Boards]:
    expected = {name for name in _named_parameters(function) if options.get(name) is not None}

    def boards_of(first: int, count: int, texts: dict[str, str]) -> _core.Boards:
        parameters = {name.replace("-", "_"): _parameter(text) for name, text in texts.items()}
        if withheld := expected - parameters.keys():
            raise ValueError(
                f"{min(withheld)} is an option of run, so the generator {name_of(function)} "
                "would never get it; give its parameter another name"
            )
        given = function(first, count, **parameters)
        if not isinstance(given, Iterable):
            raise WrongTypeError(
                f"the generator {name_of(function)} must give Boards, not {reprlib.repr(given)}"
            )
        return (given if isinstance(given, Boards) else Boards(given))._boards

    return boards_of
