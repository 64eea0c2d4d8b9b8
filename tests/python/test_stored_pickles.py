import pickle
from pathlib import Path

import ladders
from ladders import Board, Boards

ODD = Board(70_000, {2: 69_999, 500: 3}, columns=7, die="2d6", again=[7], overshoot="bounce")


def stored(name):
    return pickle.loads((Path(__file__).parent / "pickles" / f"{name}.pickle").read_bytes())


def test_a_released_pickle_of_a_board_loads():
    board = stored("board")
    assert board == ODD
    assert (board.columns, board.rules) == (7, ODD.rules)


def test_a_released_pickle_of_boards_loads_with_its_labels():
    boards = stored("boards")
    generated = ladders.generate(generator="adversarial", size=6, count=20, start=0)
    assert boards == generated + Boards([ODD])
    assert boards.tags[:3] == ["deep", "wide", "walls"]
