"""The commands in a real terminal."""

import os

import pytest


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("maze-solver-spa", "pipe one in"),
        ("mazemaker --to png", "is binary"),
        ("mazemaker --to pdf -f /dev/tty", "is binary"),
    ],
)
def test_a_terminal_is_neither_waited_on_nor_garbled(terminal, line, message):
    terminal.enter(line)
    terminal.wait_for(message)
    terminal.assert_restored(2)


def test_long_work_shows_progress(terminal):
    terminal.enter("mazemaker -n 100000 -b 200 -d 3 -j 1 --out-dir many")
    terminal.wait_for("Making mazes", "%")
    terminal.press("C-c")
    terminal.assert_restored(130)
    assert os.listdir() == []
