import copy
import itertools
import json
import pickle
from collections import UserDict
from xml.etree import ElementTree

import numpy as np
import pandas
import pytest

import ladders
from ladders import Board, Boards


def test_a_board_takes_jumps_in_any_form():
    board = Board(100, {4: 14, 17: 7}, start=0)
    pairs = [(17, 7), (4, 14)]
    for jumps in (pairs, iter(pairs * 99), np.array(pairs, np.uint8), np.array(pairs, float)):
        assert Board(np.int16(100), jumps, start="0") == board
    assert Board(100, (row for _, row in pandas.DataFrame(pairs).iterrows()), start=0) == board
    assert Board(100, map(iter, pairs), start=0) == board
    assert Board(100, pandas.Series({4: 14, 17: 7}), start=0.0) == board
    assert (board.squares, board.ladders, board.snakes, board.columns) == (100, 1, 1, 10)
    assert board != board.with_rules(start=1)
    assert len({board, Board(100, pairs, start=0)}) == 1


def test_a_board_can_be_made_again_from_what_it_shows():
    board = Board(30, {3: 22}, columns=10, weights=[1, 0, 2.5], enter=(1, 3), overshoot="bounce")
    assert eval(repr(board)) == board
    assert Board(30, board.jumps, columns=board.columns, **board.rules) == board
    assert (board.rules["start"], board.rules["weights"]) == (0, "1,0,2.5")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Board(0), "1 square or more"),
        (lambda: Board(None), "squares must be a whole number"),
        (lambda: Board(10**400), "squares must be a whole number"),
        (lambda: Board(10, {2: 11}), "jumps to 11"),
        (lambda: Board(10, {2: 2**32 + 5}), "end must be a whole number"),
        (lambda: Board(10, {2: 3.5}), "not 3.5"),
        (lambda: Board(10, {-2: 3}), "not -2"),
        (lambda: Board(10, {"2": 3}), "not '2'"),
        (lambda: Board(10, [(2, 5), (2, 6)]), "two jumps start on square 2"),
        (lambda: Board(10, [(2, 5, 6)]), "a pair"),
        (lambda: Board(100, [{4: 14, 9: 31}, {17: 7, 54: 34}]), "a pair"),
        (lambda: Board(100, [UserDict({4: 14, 9: 31})]), "a pair"),
        (lambda: Board(100, [{17, 7}]), "a pair"),
        (lambda: Board(9, [itertools.count(2)]), "a pair"),
        (lambda: Board(9, itertools.repeat((2, 3))), "more jumps than squares"),
        (lambda: ladders.play([Board(9)], [{2, 1}]), "no sequence of rolls"),
        (lambda: ladders.play([Board(9)], itertools.repeat([1])), "board"),
        (lambda: ladders.analyze(Board(9), starts=itertools.repeat(1)), "players"),
        (lambda: ladders.run(size=3, count=1, metrics=itertools.repeat("x")), "unknown metric"),
        (lambda: Board(10, 7), "dict or pairs"),
        (lambda: Board(10, columns=11), "columns"),
        (lambda: Board(10, overshot="win"), "Did you mean 'overshoot'"),
        (lambda: Board(10, die=object()), "die takes numbers or text"),
        (lambda: Board(10, start=11), "start"),
        (lambda: Boards([Board(4), "x"]), "board 1: a Board"),
        (lambda: Boards([Board(4), [[-1, 9], [-1, -1]]]), "board 1: square 3 holds 9"),
        (lambda: Boards([Board(4), Board(9, {2: 3, 3: 2})]).with_rules(chains="follow"), "board 1"),
        (lambda: Boards([Board(4), Board(9)]).to_array("flat"), "board 1: it has another size"),
        (lambda: Boards([Board(7)]).to_array("matrix"), "use 'flat'"),
        (lambda: Boards([Board(9, {5: 0}, start=0)]).to_array("flat"), "snake from 5 to 0"),
        (lambda: Boards().to_array("matrics"), "Did you mean 'matrix'"),
        (lambda: Boards.from_array([[-1, -1], [-1]], "flat"), "one length: see .1.$"),
        (lambda: Boards.from_array([[[-1]], [[-1], []]], "matrix"), "see .1, 1.$"),
        (lambda: Boards.from_array([[-1, -1]], "matrix"), r"\(count, rows, columns\)"),
        (lambda: Boards.from_array(np.zeros((2, 0)), "flat"), "1 to"),
        (lambda: Boards.from_array([[-1, -1], [-1, None]], "flat"), r"\[1, 1\] holds None"),
        (lambda: ladders.solve(np.full((20, 100), -1)), "Boards.from_array"),
        (lambda: Boards.from_array([["a"]], "flat"), "whole numbers"),
        (lambda: Boards.from_array(np.ma.masked_equal([[-1, 0]], 0), "flat"), "masked"),
    ],
)
def test_bad_boards_are_refused_with_the_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def test_boards_are_chosen_as_an_array_s_elements_are():
    boards = ladders.generate(generator="judge")
    listed = np.array(list(boards), dtype=object)
    mask = boards.squares > 30
    for key in (slice(3, 40, 7), slice(None, None, -1), slice(9, 2), mask, [4, -1, 4], []):
        assert list(boards[key]) == list(listed[key])
    assert boards[pandas.Series(mask)] == boards[np.flatnonzero(mask).astype(np.uint8)]
    assert boards[-1] == boards[np.int8(49)] == listed[49]
    assert boards[:20] + boards[20:] == boards == Boards(listed)
    assert boards[[12]].tags == [boards.tags[12]] != [""]
    assert boards.ladders.tolist() == [board.ladders for board in listed]
    for key in (
        50,
        -51,
        [50],
        mask[1:],
        [1.0],
        1.5,
        "a",
        (1, 2),
        True,
        np.array([2**63 + 1], np.uint64),
    ):
        with pytest.raises(IndexError):
            boards[key]


def test_boards_pickle_with_their_rules_and_labels():
    odd = Board(70_000, {2: 69_999}, columns=7, die="2d6", again=[7])
    boards = ladders.read("data/real_boards.jsonl") + Boards([odd])
    for original in (odd, boards, Boards()):
        assert pickle.loads(pickle.dumps(original)) == original == copy.deepcopy(original)
    assert pickle.loads(pickle.dumps(boards.with_rules(start=0))).names == boards.names
    assert boards.names[0]


@pytest.mark.parametrize("layout", ["flat", "matrix", "offsets"])
def test_arrays_are_the_program_s_layouts(program, layout):
    text = program(f"generate --generator leetcode --size 9 --count 50 --to {layout}")
    cells = [json.loads(line) for line in text.splitlines()]
    boards = ladders.generate(generator="leetcode", size=9, count=50)
    assert boards.to_array(layout).tolist() == cells
    assert Boards.from_array(cells, layout, die=4) == boards.with_rules(die=4)
    wide = Board(12, {2: 11, 7: 1}, columns=6)
    assert Board.from_array(wide.to_array(layout), layout).jumps == wide.jumps


@pytest.mark.parametrize("dtype", ["i1", ">i2", "<i4", ">i4", "i8", ">i8", "f2", ">f4", "g", "O"])
def test_any_dtype_stride_and_byte_order_gives_the_same_boards(dtype):
    boards = ladders.generate(size=10, count=30)
    cells = boards.to_array("matrix").astype(dtype)
    assert Boards.from_array(np.asfortranarray(cells), "matrix") == boards
    assert Boards.from_array(cells[::-3], "matrix") == boards[::-3]


@pytest.mark.parametrize("dtype", ["u1", ">u4", "u8"])
def test_unsigned_cells_are_read_and_never_wrap(dtype):
    cells = np.array([[[0, 0], [0, 2]]], dtype)
    assert Boards.from_array(cells, "offsets")[0] == Board(4, {2: 4})
    cells[0, 1, 1] = np.iinfo(dtype).max
    with pytest.raises(ValueError, match="board 0"):
        Boards.from_array(cells, "offsets")


@pytest.mark.parametrize("bad", [-2, 100, 2**32 - 1, 2**32 + 5, -(2**63), 0.5, np.nan, np.inf])
def test_a_bad_cell_names_its_board(bad):
    cells = np.full((12_000, 100), -1, np.array(bad).dtype)
    cells[11_999, 70] = bad
    with pytest.raises(ValueError, match="board 11999: "):
        Boards.from_array(cells, "flat")


def test_a_board_shows_as_its_picture():
    picture = ElementTree.fromstring(Board(30, {3: 22})._repr_svg_())
    assert picture.tag.endswith("svg")
    assert Board(10**6)._repr_svg_() is None


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_a_pickle_does_not_depend_on_numpy(protocol):
    for boards in (Board(9), *(Boards([Board(n, {2: n})]) for n in (9, 300, 70_000)), Boards()):
        stored = pickle.dumps(boards, protocol)
        assert b"numpy" not in stored
        assert pickle.loads(stored) == boards


def test_an_ambiguous_mask_is_refused():
    boards = Boards(Board(squares) for squares in (5, 6, 7))
    flags = [True, False, False]
    for entries in (flags, [0, 1, 2]):
        with pytest.raises(IndexError, match="masked"):
            boards[np.ma.array(entries, mask=flags)]
    with pytest.raises(IndexError, match="out of order"):
        boards[pandas.Series(flags).sort_values()]
    plain = (pandas.Series(flags, index) for index in ([0, 4, 9], [0, 1, 0], list("cab")))
    for mask in (np.ma.array(flags), *plain):
        assert list(boards[mask]) == [Board(5)]
    assert boards[pandas.Series([0, 1, 2])[::-1]] == boards[::-1]


def test_masked_rows_and_reordered_figures_are_refused():
    def backwards(boards):
        return pandas.Series(boards.squares)[::-1]

    with pytest.raises(ValueError, match="masked"):
        Boards.from_array([np.ma.masked_equal([1, -1], 1)], "flat")
    with pytest.raises(ValueError, match="out of order"):
        ladders.run(size=4, count=5, metrics=[backwards])


def test_a_repr_that_is_not_unicode_is_escaped():
    class Odd:
        def __repr__(self):
            return "a\udc80\0b"

    for arguments in ([Odd()], [9, [Odd()]], [9, {2: Odd()}]):
        with pytest.raises(ValueError, match=r"not a\\udc80 b$"):
            Board(*arguments)
