"""Solvers of LeetCode 909 built on a wrong idea, not a slip, for mutation_study.py.

Each idea comes with rolls tried in both orders, and each search with every way to keep `visited`.
A few of the combinations are right.
"""

import heapq
import itertools
import operator
from collections import deque
from functools import partial

NEVER = 10**6


class Board:
    def __init__(self, matrix, steps, high_first):
        rows = (row[:: -1 if height % 2 else 1] for height, row in enumerate(reversed(matrix)))
        cells = [-1, *itertools.chain(*rows)]
        self.ends = [square if cell == -1 else cell for square, cell in enumerate(cells)]
        self.goal = len(cells) - 1
        self.steps = steps
        self.high_first = high_first

    def moves(self, square):
        """The landing and the end of each roll."""
        next(self.steps)
        landings = range(square + 1, min(square + 6, self.goal) + 1)
        return [(at, self.ends[at]) for at in landings[:: -1 if self.high_first else 1]]


def ladders(moves):
    return [(at, end) for at, end in moves if end > at]


def snakes(moves):
    return [(at, end) for at, end in moves if end < at]


def plain(moves):
    return [(at, end) for at, end in moves if end == at]


def highest(moves):
    return sorted(moves, key=lambda move: move[1])[-1:]


def chained(first, second):
    """One more jump is taken, if the two go these ways (1 is up)."""

    def misread(moves, ends):
        def goes_on(at, end):
            return (end - at) * first > 0 and (ends[end] - end) * second > 0

        return [(at, ends[end] if goes_on(at, end) else end) for at, end in moves]

    return misread


# What the solver takes the moves from a square to be.
READINGS = {
    "right": lambda m, _: m,
    "ladders optional": lambda m, _: m + [(at, at) for at, _ in ladders(m)],
    "snakes optional": lambda m, _: m + [(at, at) for at, _ in snakes(m)],
    "ladders forced": lambda m, _: ladders(m) or m,
    "one ladder": lambda m, _: ladders(m)[:1] + snakes(m) + plain(m),
    "highest ladder": lambda m, _: highest(ladders(m)) + snakes(m) + plain(m),
    "one snake": lambda m, _: ladders(m) + snakes(m)[:1] + plain(m),
    "snakes if forced": lambda m, _: ladders(m) + plain(m) or m,
    "never backwards": lambda m, _: [(at, end) for at, end in m if end >= min(m)[0]],
    "one plain square": lambda m, _: ladders(m) + snakes(m) + plain(m)[:1],
    "snakes to 1 ignored": lambda m, _: [(at, at if end == 1 else end) for at, end in m],
    "ends in a byte": lambda m, _: [(at, at if end == at else end % 256) for at, end in m],
    **{f"chain {a} {b}": chained(a, b) for a in (1, -1) for b in (1, -1)},
}
VISITED = {"end": lambda at, end: {end}, "landing": lambda at, end: {at}, "both": lambda *x: set(x)}


def search(board, reading="right", tested="end", marked="end", hurried=lambda at, end: False):
    seen = {1}
    queue = deque([(1, 0)])
    while queue:
        square, moves = queue.popleft()
        if square == board.goal:
            return moves
        for move in READINGS[reading](board.moves(square), board.ends):
            if seen.isdisjoint(VISITED[tested](*move)):
                seen |= VISITED[marked](*move)
                (queue.appendleft if hurried(*move) else queue.append)((move[1], moves + 1))
    return -1


def memoised(board):
    memo = {board.goal: 0}

    def moves_from(square):
        if square not in memo:
            memo[square] = NEVER
            memo[square] = 1 + min([moves_from(end) for _, end in board.moves(square)])
        return memo[square]

    return moves_from(1) if moves_from(1) < NEVER else -1


def sweeping(board, sweeps, backwards):
    best = [NEVER] * (board.goal + 1)
    best[board.goal if backwards else 1] = 0
    for square in [*range(1, board.goal)][:: -1 if backwards else 1] * sweeps:
        for _, end in board.moves(square):
            known, new = (end, square) if backwards else (square, end)
            best[new] = min(best[new], best[known] + 1)
    answer = best[1 if backwards else board.goal]
    return answer if answer < NEVER else -1


def best_first(board):
    """A* with an estimate that forgets the ladders."""
    seen = set()
    heap = [(0, 0, 1)]
    while heap:
        _, moves, square = heapq.heappop(heap)
        if square == board.goal:
            return moves
        for _, end in [] if square in seen else board.moves(square):
            heapq.heappush(heap, (moves + 1 + (board.goal - end + 5) // 6, moves + 1, end))
        seen.add(square)
    return -1


def ideas():
    for reading, tested, marked in itertools.product(READINGS, VISITED, VISITED):
        yield partial(search, reading=reading, tested=tested, marked=marked)
    for hurried in (operator.lt, operator.gt, operator.ne, operator.eq):
        yield partial(search, hurried=hurried)
    for sweeps, backwards in itertools.product((1, 2, 3, 10, 20), (False, True)):
        yield partial(sweeping, sweeps=sweeps, backwards=backwards)
    yield from (partial(memoised), partial(best_first))


def misconceived_solvers():
    """The name and the function of each."""

    def solve(idea, high_first, matrix, steps):
        return idea(Board(matrix, steps, high_first))

    for idea, high_first in itertools.product(ideas(), (False, True)):
        name = f"{idea.func.__name__} {idea.keywords} high_first={high_first}"
        yield name, partial(solve, idea, high_first)
