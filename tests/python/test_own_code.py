"""Definitions, a user's own functions, and data sets."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import ladders


def reach(boards):
    return boards.to_array("offsets").sum(axis=(1, 2))


def mine(first, count, *, max_spread):
    feet = [2 + number % 11 for number in range(first, first + count)]
    return ladders.Boards(ladders.Board(36, {foot: foot + max_spread, 35: foot}) for foot in feet)


def run_mine(**options):
    usual = {"generator": mine, "max_spread": [5, 20], "metrics": ["min_moves", reach], "count": 150}
    return ladders.run(**usual | options)


def tables(folder):
    names = ("boards.csv", "summary.csv", "histogram.csv", "extremes.jsonl")
    return [Path(folder, name).read_bytes() for name in names]


def test_functions_give_the_rows_and_need_no_code_to_merge(program):
    rows = run_mine(output="whole", die=4).rows()
    boards = mine(0, 150, max_spread=20)
    assert rows["reach"].dtype == np.float64
    assert list(rows["reach"][rows["cell"] == 1]) == list(reach(boards))
    assert list(rows["min_moves"][rows["cell"] == 1]) == list(
        ladders.solve(boards, "min_moves", die=4)
    )
    for shard in "0/2", "1/2":
        run_mine(output="parts", die=4, shard=shard)
    program("merge parts -o parts")
    assert tables("parts") == tables("whole")
    assert "finished" in program("status parts")
    program("report parts -o page")


def test_an_exception_arrives_as_it_was_raised_and_the_run_resumes():
    error = KeyError("mine")

    def failing(boards):
        if len(boards) > 20:
            raise error
        return reach(boards)

    with pytest.raises(KeyError) as raised:
        run_mine(output="night", metrics="min_moves,reach", define={"reach": failing})
    assert raised.value is error
    with pytest.raises(ValueError, match="the generator mine and the metric reach"):
        ladders.run(resume="night")
    with pytest.warns(ladders.LaddersWarning, match="going on after"):
        ladders.run(resume="night", generator=mine, metrics=["min_moves", reach])
    run_mine(output="whole")
    assert tables("night") == tables("whole")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"metrics": [lambda boards: 0]}, "by its name"),
        ({"metrics": "x", "define": {"x": lambda boards: [1]}}, "gave 1 number for 2 boards"),
        ({"metrics": "x", "define": {"x": lambda boards: None}}, "one float a board"),
        ({"max_spread": 30}, "37"),
        ({"start": 50}, "board 0 of the generator mine"),
    ],
)
def test_bad_results_are_refused(options, message):
    with pytest.raises(ValueError, match=message):
        run_mine(**options)


def test_the_audit_notices_a_generator_that_depends_on_its_batch():
    def by_batch(first, count):
        return ladders.generate(size=5, seed=first, count=count)

    def from_zero(first, count):
        return ladders.generate(size=5, count=count)

    def goes_wrong_late(first, count):
        return ladders.generate(size=5, skip=first, seed=first * (first >= 4096), count=count)

    for generator, count, board in (by_batch, 4, 3), (from_zero, 4, 3), (goes_wrong_late, 4200, 4099):
        with pytest.raises(RuntimeError, match=rf"(?s)board {board} .*same board for a number"):
            ladders.run(generator=generator, count=count, metrics="min_moves")


def test_a_parameter_reaches_the_generator_or_is_refused():
    seen = []

    def any_keywords(start, count, **parameters):
        seen.append(parameters)
        return [ladders.Board(9, {})] * count

    def with_start(first, count, *, start=5):
        return [ladders.Board(9, {start: 8})] * count

    ladders.run(generator=any_keywords, on=True, off=False, start=0, no_rows=True, count=1)
    assert seen[0] == {"on": True, "off": False}
    with pytest.raises(ValueError, match="start is an option of run"):
        ladders.run(generator=with_start, start=[2, 3], count=1)


def test_python_may_end_while_a_function_is_at_work():
    script = """
import os, signal, ladders
def endless(boards):
    os.kill(os.getpid(), signal.SIGINT)
    while True: pass
try:
    ladders.run(size=5, count=1, metrics=[endless], output="out")
except KeyboardInterrupt:
    pass
"""
    prefix = f"import sys; sys.path = {[str(Path(ladders.__file__).parents[1]), *sys.path]!r}"
    subprocess.run([sys.executable, "-c", prefix + script], check=True, timeout=60)


def test_definitions_work_wherever_metrics_do():
    define = {"gain": "ladder_length-snake_length"}
    boards = ladders.generate(size=6, count=200)
    gain = ladders.solve(boards, "gain", define=define)
    assert list(gain) == list(reach(boards))
    assert ladders.solve(boards[0], "gain", define=define) == gain[0]
    recipe = {"size": 6, "count": int((gain < 0).sum()), "where": "gain<0", "define": define}
    assert ladders.generate(**recipe) == boards[gain < 0]
    assert ladders.Boards(ladders.generate_chunks(7, **recipe)) == boards[gain < 0]
    summary = ladders.run(size=6, count=200, metrics="gain", define=define).summary
    assert summary["mean"][0] == pytest.approx(gain.mean())
    assert summary["stddev"][0] == pytest.approx(gain.std(ddof=1))
    assert summary["median"][0] == np.sort(gain)[99]
    found = ladders.search(size=6, target={"gain": -3}, define=define, steps=3000)
    assert list(found.answers["gain"]) == [-3]


def test_shortest_games_finish_and_play_follows_the_rules():
    boards = ladders.generate(size=6, snakes=10, die=3, count=200)
    moves = ladders.solve(boards, "min_moves")
    games = ladders.shortest_games(boards)
    assert [len(game) or -1 for game in games] == list(moves)
    assert list(ladders.play(boards, games) == 36) == list(moves > 0)
    board = ladders.Board(10, {3: 8, 9: 2}, overshoot="bounce")
    assert list(ladders.play([board] * 4, ["", "2 3", [2, 2, 5], np.array([2])])) == [1, 2, 10, 8]
    with pytest.raises(ValueError, match="board 0: its die cannot roll 7"):
        ladders.play([board], [[7]])
