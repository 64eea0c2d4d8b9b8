"""Loads a solution as LeetCode would, and calls it. See ../README.md."""

# It runs a stranger's code, and must survive whatever that raises.
# ruff: noqa: S102, BLE001
# The names in `typing` serve Python 3.8 too.
# ruff: noqa: UP006, UP035

import __future__

import ast
import functools
import inspect
import json
import numbers
import sys
import time
import types
from typing import Any, Callable, Dict, List, Set

from ladders_loading import NOT_A_SOLUTION, SOURCE, fail, give_up, open_siblings, parse

Solve = Callable[..., object]

ORIGIN, OWNER, FUNCTION = sys.argv[1:]
# Later names win: typing.Counter gives way to the class, and math.pow to the built-in.
MODULES = (
    "typing, string, re, datetime, collections, heapq, bisect, copy, math, random, statistics, "
    "itertools, functools, operator, io, sys, json, builtins"
)


def new_module(folders: List[str]) -> Dict[str, Any]:
    """Within a package, so that `from .sibling import name` works."""
    package = sys.modules["submission"] = types.ModuleType("submission")
    package.__path__ = folders
    module = sys.modules["submission.solution"] = types.ModuleType("submission.solution")
    module.__package__ = "submission"
    module.__file__ = f"{folders[-1]}/{SOURCE}"
    names = vars(module)
    for name in MODULES.split(", "):
        exec(f"from {name} import *", names)
    exec(f"import {MODULES}", names)
    return names


def calls_any(statement: ast.stmt, names: Set[str]) -> bool:
    called = (node.func for node in ast.walk(statement) if isinstance(node, ast.Call))
    return any(getattr(one, "attr", getattr(one, "id", "")) in names for one in called)


def globals_of(function: ast.FunctionDef) -> Set[str]:
    nodes = list(ast.walk(function))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    own = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    own |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    return {name.id for name in names} - own


def without_tests(statements: List[ast.stmt]) -> List[ast.stmt]:
    """A test is a statement that defines nothing, and calls the solver or a function that does.

    One that sets a name which a function reads is kept, since the solver may depend on it.
    """
    nodes = (node for statement in statements for node in ast.walk(statement))
    read = {name for node in nodes if isinstance(node, ast.FunctionDef) for name in globals_of(node)}
    callers = {FUNCTION}
    kept = []
    for statement in statements:
        calls = calls_any(statement, callers)
        if calls and isinstance(statement, ast.FunctionDef):
            callers.add(statement.name)
        defining = (ast.FunctionDef, ast.ClassDef, ast.Lambda)
        targets = statement.targets if isinstance(statement, ast.Assign) else []
        is_needed = any(getattr(target, "id", "") in read for target in targets)
        defines = any(isinstance(node, defining) for node in ast.walk(statement))
        if not calls or is_needed or defines:
            kept.append(statement)
    return kept


def load(names: Dict[str, Any]) -> List[BaseException]:
    """Runs each statement apart. The errors are returned, as the solver may not need their lines."""
    errors = []
    tree = parse()
    # A type that only an annotation names need not exist.
    flags = __future__.annotations.compiler_flag
    statements = without_tests(tree.body)
    while statements:
        statement = statements.pop(0)
        try:
            exec(compile(ast.Module([statement], []), SOURCE, "exec", flags), names)
        except BaseException as error:
            errors.append(error)
            # Its base class may be the author's own, and not here.
            if isinstance(statement, ast.ClassDef) and statement.bases:
                statement.bases = []
                statements.insert(0, statement)
    return errors


def find(names: Dict[str, Any], path: str) -> Solve:
    """Raises KeyError or AttributeError if it is not there."""
    if not path and FUNCTION in names:
        function: Solve = names[FUNCTION]
        if list(inspect.signature(function).parameters)[:1] == ["self"]:
            return functools.partial(names[FUNCTION], None)
        return function
    outer, *inner = (path or "Solution").split(".")
    owner = functools.reduce(getattr, inner, names[outer])
    method: Solve = getattr(owner, FUNCTION)
    if isinstance(inspect.getattr_static(owner, FUNCTION), (staticmethod, classmethod)):
        return method
    return lambda *given: getattr(owner(), FUNCTION)(*given)


def text_of(answer: object) -> str:
    is_integer = isinstance(answer, numbers.Integral)
    return str(answer) if is_integer else " ".join(ascii(answer).split())[:200]


def nanoseconds_queued() -> int:
    try:
        with open("/proc/thread-self/schedstat", "rb") as figures:
            return int(figures.read().split()[1])
    except OSError:
        return 0


def copy_of(value: Any) -> object:
    if isinstance(value, int):
        return value
    return [row[:] for row in value] if value and isinstance(value[0], list) else value[:]


def serve(solve: Solve) -> None:
    kept: List[List[object]] = []
    answers: List[object] = []
    with open(4, encoding="ascii") as commands, open(3, "w", 1, "ascii", closefd=False) as replies:
        replies.write("ready\n")
        for line in commands:
            command, *words = line.split()
            given = [json.loads(word) for word in words]
            if command == "solve":
                replies.write(text_of(solve(*given)) + "\n")
            elif command == "keep":
                kept.append(given)
            elif command == "time":
                queued = nanoseconds_queued()
                start = time.perf_counter_ns()
                for _pass in range(given[0]):
                    answers = [solve(*map(copy_of, board)) for board in kept]
                elapsed = time.perf_counter_ns() - start
                replies.write(f"{elapsed - (nanoseconds_queued() - queued)}\n")
            elif command == "recall":
                replies.writelines(text_of(answer) + "\n" for answer in answers)
                kept.clear()


def main() -> None:
    sys.setrecursionlimit(100_000)
    del sys.argv[1:]
    names = new_module(open_siblings(ORIGIN))
    errors = load(names)
    try:
        solve = find(names, OWNER)
    except (KeyError, AttributeError, TypeError):
        if errors:
            fail(errors[0])
        give_up(NOT_A_SOLUTION, f"{SOURCE} defines no {FUNCTION}")
    try:
        serve(solve)
    except Exception as error:
        # A name is missing, most likely, because the line that would have made it failed.
        fail(error, errors if isinstance(error, NameError) else [])


if __name__ == "__main__":
    main()
