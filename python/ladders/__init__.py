"""Generate, solve and study Snakes and Ladders boards in bulk, on NumPy arrays.

    >>> boards = ladders.generate(size=10, count=1_000_000, seed=1)
    >>> table = ladders.solve(boards, ["min_moves", "expected_moves"])

Recipes and rules take the names of the command line's options, with `_` for `-`. Bad input
raises ValueError, and a failure of the system OSError. docs/python.md is the tutorial.
"""

from . import _core
from ._analysis import Analysis, Move, Race, analyze, paths, paths_by_length, sample_paths
from ._batch import METRICS, generate, generate_chunks, read, read_chunks, solve
from ._boards import Board, Boards
from ._games import play, shortest_games
from ._notes import LaddersWarning
from ._rare import Rarity, rare
from ._runs import Run, load_run, run
from ._search import Designs, search

__version__ = _core.version

__all__ = [
    "METRICS",
    "Analysis",
    "Board",
    "Boards",
    "Designs",
    "LaddersWarning",
    "Move",
    "Race",
    "Rarity",
    "Run",
    "analyze",
    "generate",
    "generate_chunks",
    "load_run",
    "paths",
    "paths_by_length",
    "play",
    "rare",
    "read",
    "read_chunks",
    "run",
    "sample_paths",
    "search",
    "shortest_games",
    "solve",
]
