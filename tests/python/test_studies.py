import itertools
import json
import math
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas
import pytest

import ladders
from ladders import Board, Move


def as_line(path):
    return " ".join(
        f"{square}+{roll}{f'^{to - landing}' if to != landing else ''}->{to}"
        for square, roll, landing, to in path
    )


def test_paths_are_the_program_s_and_come_lazily(program):
    board = Board(12, {2: 7, 9: 3}, die=3)
    ladders.Boards([board]).write("a.jsonl")
    assert list(map(as_line, ladders.paths(board))) == program("paths a.jsonl").splitlines()[:-1]
    assert len(list(ladders.paths(board, shortest=True))) == ladders.solve(board, "shortest_paths")
    first, second = itertools.islice(ladders.paths(Board(100)), 2)
    assert (len(first), second[-1]) == (99, Move(98, 2, 100, 100))


def test_analysis_gives_values():
    # Every roll ends the game with chance 1/2, so its length is geometric.
    analysis = ladders.analyze(Board(2, die=2), players=2, exact=True)
    assert analysis.exact_expected_moves == Fraction(2)
    assert analysis.metrics["stddev_moves"] == pytest.approx(math.sqrt(2))
    assert (analysis.mode, analysis.percentiles[99]) == (1, 7)
    assert analysis.race.win_chances == pytest.approx([2 / 3, 1 / 3])
    assert analysis.shortest_game == (Move(1, 1, 2, 2),)
    assert analysis.table("lengths", limit=3)["probability"].tolist() == [0.5, 0.25, 0.125]
    stuck = ladders.analyze(Board(9, {2: 1}, die=1), exact=True)
    assert (stuck.shortest_game, stuck.trap_probability, stuck.trap_squares) == (None, 1, [1])
    assert stuck.exact_expected_moves == math.inf


@pytest.mark.parametrize("name", ["lengths", "squares", "jumps"])
def test_tables_of_an_analysis_are_the_program_s(program, name):
    program(f"analyze data/milton-bradley.json --table {name} -o theirs.csv")
    table = ladders.analyze(ladders.read("data/milton-bradley.json")[0]).table(name)
    pandas.testing.assert_frame_equal(pandas.DataFrame(table), pandas.read_csv("theirs.csv"))


def test_search_finds_the_program_s_boards(program):
    designs = ladders.search(size=6, maximize="min_moves", where="paths>0", steps=2000, seed=3)
    program("search --size 6 --maximize min_moves --where paths>0 --steps 2000 --seed 3 -o a.jsonl")
    assert designs.boards == ladders.read("a.jsonl")
    answers = json.loads(Path("a.jsonl").read_text())["answers"]
    assert {name: str(column[0]) for name, column in designs.answers.items()} == answers


def test_search_revises_a_board_of_one_s_own():
    board = Board(36, {3: 20, 9: 30, 33: 5}, die=4)
    designs = ladders.search(
        board, target={"expected_moves": 20}, max_changes=1, keep=[33], steps=500
    )
    [(was, now)] = designs.changes[0]
    assert set(board.jumps.items()) ^ set(designs.boards[0].jumps.items()) == {was, now}
    assert was[0] != 33
    assert designs.answers["expected_moves"][0] == pytest.approx(20, abs=1)
    for aims in ({}, {"minimize": "paths", "maximize": "paths"}, {"target": 3}):
        with pytest.raises(ValueError, match="aim|target"):
            ladders.search(board, **aims)


def test_a_run_writes_the_program_s_files_and_loads_them(program):
    metrics = ["min_moves", "paths", "expected_moves"]
    run = ladders.run(size=10, count=300, metrics=metrics, compress=True, output="ours")
    program(f"run --size 10 --count 300 --metrics {','.join(metrics)} -o theirs")
    assert Path("ours/summary.csv").read_text() == Path("theirs/summary.csv").read_text()
    boards = ladders.generate(size=10, count=300)
    table = ladders.solve(boards, metrics)
    for rows in (run.rows(), ladders.load_run("theirs").rows()):
        assert rows["paths"].tolist() == table["paths"].tolist()
        assert rows["min_moves"].dtype == np.int64
        np.testing.assert_allclose(rows["expected_moves"], table["expected_moves"], rtol=1e-11)
    assert [len(chunk["board"]) for chunk in run.row_chunks(200)] == [200, 100]
    assert run.summary["metric"].tolist() == metrics
    assert run.summary["max"][1] == max(table["paths"])
    assert run.summary["mean"][0] == pytest.approx(table["min_moves"].mean())
    assert list(run.extremes["board"]) == list(boards[run.extremes["number"]])
    assert run.histogram["count"].sum() == run.summary["count"].sum()
    assert "unsolvable" in run.shares["event"]
    with pytest.warns(ladders.LaddersWarning, match="extending"):
        assert ladders.run(resume="ours", count=400).info["boards_done"] == 400


def test_a_run_needs_no_directory_and_takes_files():
    run = ladders.run("data/milton-bradley.json", metrics="expected_moves")
    assert run.summary["mean"][0] == pytest.approx(39.2251223082)
    with pytest.raises(ValueError, match="kept no rows"):
        run.rows()


def test_an_unfinished_run_says_so():
    with pytest.warns(ladders.LaddersWarning, match="partial"):
        assert not ladders.run(size=10, count="1T", time_limit=0.05).finished


def test_released_directories_load_and_newer_ones_do_not(root):
    assert (
        len(ladders.load_run(root / "tests/commands/run/format-1/finished").rows()["board"]) == 300
    )
    Path("run.json").write_text('{"format": 99}')
    with pytest.raises(ValueError, match="99"):
        ladders.load_run(".")
    with pytest.raises(FileNotFoundError):
        ladders.load_run("absent")


def test_a_race_from_given_squares():
    coin = ladders.Board(2, [], die=2)
    analysis = ladders.analyze(coin, starts=[1, 1])
    assert analysis.table("race")["win_probability"] == pytest.approx([2 / 3, 1 / 3])
    assert analysis.expected_total == pytest.approx(2)
    assert analysis.total_percentiles[90] == 4


def test_paths_by_number_by_chance_and_by_length():
    board = ladders.Board(9, [(2, 5), (7, 3)])
    listing = list(ladders.paths(board))
    assert list(ladders.paths(board, skip=3)) == listing[3:]
    assert list(ladders.paths(board, skip=10**5000)) == []
    empty = ladders.Board(100, {})
    (last,) = ladders.paths(empty, skip=ladders.solve(empty, "paths") - 1)  # Past 64 bits.
    assert [move.roll for move in last] == [6] * 16 + [3]
    assert set(ladders.sample_paths(board, 2000, seed=1)) == set(listing)
    lengths = [len(path) for path in listing]
    assert ladders.paths_by_length(board) == {moves: lengths.count(moves) for moves in lengths}


def test_rare_agrees_with_plain_sampling():
    found = ladders.rare(size=6, at_least={"min_moves": 5}, steps=300_000, count=4)
    moves = ladders.solve(ladders.generate(size=6, count=50_000), "min_moves")
    assert found.tail["share"][-1] == pytest.approx((moves >= 5).mean(), rel=0.3)
    assert ladders.solve(found.boards, "min_moves").min() >= 5
