"""What the package does to the process around it."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import ladders


def python(script):
    result = subprocess.run(
        [sys.executable, "-B", "-c", script],
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )
    assert result.stderr == ""
    return result


def test_the_import_and_a_run_catch_no_signal():
    result = python(
        "import numpy\n"
        "caught = lambda: [line for line in open('/proc/self/status') if 'SigCgt' in line]\n"
        "import threading; threading.Thread().start()\n"  # glibc takes signals for its threads.
        "before = caught()\n"
        "import ladders\n"
        "ladders.run(size=4, count=10)\n"
        "print(caught() == before)"
    )
    assert result.stdout == "True\n"


# None of these ends within the test's time. The timer can fire only if the call lets go of the GIL.
@pytest.mark.parametrize(
    "call",
    [
        "ladders.solve(ladders.Boards([ladders.Board(40_000, {39_999: 1})] * 10**6), 'paths')",
        "ladders.search(size=10, maximize='expected_moves', steps=10**15)",
        "ladders.run(size=10, count='1T', no_rows=True, output='night')",
        "ladders.read('silent')",
    ],
)
def test_ctrl_c_stops_a_long_call_and_the_process_can_end(call):
    os.mkfifo("silent")
    result = python(
        "import os, signal, sys, threading, ladders\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "threading.Timer(0.7, os.kill, (os.getpid(), signal.SIGINT)).start()\n"
        f"try: {call}\n"
        "except KeyboardInterrupt: sys.exit(40 + ladders.solve(ladders.Board(13), 'min_moves'))"
    )
    assert result.returncode == 42


def test_the_process_can_end_while_a_daemon_thread_is_at_work():
    result = python(
        "import threading, time, ladders\n"
        "aim = dict(size=10, maximize='expected_moves', steps=10**15)\n"
        "threading.Thread(target=ladders.search, kwargs=aim, daemon=True).start()\n"
        "time.sleep(0.2)"
    )
    assert result.returncode == 0


def test_a_forked_child_can_use_threads_again():
    result = python(
        "import multiprocessing, ladders\n"
        "def total(boards): return int(ladders.solve(boards, 'min_moves', threads=2).sum())\n"
        "boards = ladders.generate(size=10, count=200_000, threads=2)\n"
        "whole = total(boards)\n"
        "with multiprocessing.get_context('fork').Pool(2) as pool:\n"
        "    print(sum(pool.map(total, [boards[::2], boards[1::2]])) == whole)"
    )
    assert result.stdout == "True\n"


@pytest.mark.parametrize("threads", ["1", "3"])
def test_the_program_answers_each_board_as_it_comes(program, threads):
    options = ["--from", "jsonl", "--metrics", "min_moves", "--threads", threads]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [program.path, "solve", "-", *options], **pipes, text=True, bufsize=1
    ) as child:
        # A row that never comes ends the test, and not the whole suite.
        signal.signal(signal.SIGALRM, lambda *_: child.kill())
        signal.alarm(60)
        for number, squares in enumerate((7, 8, 14)):
            print(f'{{"squares":{squares},"jumps":[]}}', file=child.stdin)
            if number == 0:
                assert child.stdout.readline() == "board,squares,ladders,snakes,min_moves\n"
            assert child.stdout.readline() == f"{number},{squares},0,0,{number + 1}\n"
        print('{"squares":9,"jumps":[[2,12]]}', file=child.stdin)
        assert child.wait() == 2
        signal.alarm(0)


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_manual_s_code_prints_what_it_shows(root, page, capsys):
    text = (root / page).read_text()
    blocks = re.findall(r"```python\n(.*?)```\n(?:\n```text\n(.*?)```)?", text, re.DOTALL)
    assert blocks
    names = {}
    for code, shown in blocks:
        exec(code, names)  # noqa: S102
        printed = capsys.readouterr().out
        assert [line.rstrip() for line in printed.splitlines()] == shown.splitlines(), code


def test_everything_public_has_a_docstring():
    for name in set(ladders.__all__) - {"METRICS"}:
        thing = getattr(ladders, name)
        assert thing.__doc__, name
        for member, value in vars(thing).items():
            is_field = member in getattr(thing, "__dataclass_fields__", ())  # Its default.
            assert member.startswith("_") or is_field or value.__doc__, (name, member)
    assert (Path(ladders.__file__).parent / "_core.pyi").exists()


# Each waits for the GIL, or runs Python code, beneath a frame of C++.
@pytest.mark.parametrize(
    "calls",
    [
        ["ladders.Boards.from_array(cells, 'flat')", "ladders.generate(size=4, count=1)"],
        [
            "ladders.Board(9, (nap() for _ in 'x'))",
            "ladders.Board(9, [(nap() for _ in 'x')])",
            "ladders.Board(Slow())",
            "ladders.Board(9, [Slow()])",
            "ladders.play([ladders.Board(9)], [(nap() for _ in 'x')])",
        ],
    ],
)
def test_the_process_can_end_while_daemon_threads_come_and_go(calls):
    result = python(
        "import sys, threading, time, numpy, ladders\n"
        "cells = numpy.full((10_000, 100), -1)\n"
        "def nap(*_):\n"
        "    while True: time.sleep(0.001)\n"
        "class Slow: __float__ = __repr__ = nap\n"
        "class Last:\n"
        "    def __del__(self, sleep=time.sleep): sleep(0.05)\n"
        "sys.last = Last()\n"
        f"for call in {calls} * 3:\n"
        "    job = ('while True: ' + call, globals())\n"
        "    threading.Thread(target=exec, args=job, daemon=True).start()\n"
        "time.sleep(0.05)"
    )
    assert result.returncode == 0


def test_a_process_forked_during_a_run_works_and_does_not_keep_its_lock():
    result = python(
        "import multiprocessing, warnings, ladders\n"
        "warnings.simplefilter('ignore')\n"
        "pools = []\n"
        "def moves(boards): return ladders.solve(boards, 'min_moves', threads=2)\n"
        "def apart(boards):\n"
        "    if not pools: pools.append(multiprocessing.get_context('fork').Pool(1))\n"
        "    return pools[0].apply(moves, [boards])\n"
        "for count in 5, 9:\n"
        "    run = ladders.run(size=4, count=count, metrics=[apart], output='night', threads=1)\n"
        "print(list(run.rows()['apart']) == list(moves(ladders.generate(size=4, count=9))))\n"
        "pools[0].terminate()"
    )
    assert result.stdout == "True\n"


@pytest.mark.parametrize(("limit", "used"), [("RLIMIT_AS", "VmSize"), ("RLIMIT_DATA", "VmData")])
def test_long_numbers_that_outgrow_a_memory_limit_raise(limit, used):
    result = python(
        "import resource, ladders\n"
        # The count at each ladder's top is kept until its foot: over 100 MB in all.
        "board = ladders.Board(120_000, {foot: foot + 40_000 for foot in range(2, 40_000, 2)})\n"
        f"used = int(open('/proc/self/status').read().split('{used}:')[1].split()[0]) << 10\n"
        f"resource.setrlimit(resource.{limit}, (used + (70 << 20),) * 2)\n"
        "try: ladders.solve(board, 'paths')\n"
        "except MemoryError: print(ladders.solve(ladders.Board(200, die=1), 'paths'))"
    )
    assert result.stdout == "1\n"
