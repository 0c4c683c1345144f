"""Solving and carving, played back in a real terminal."""

import re
import time

from amazing import Maze


def test_a_pipeline_carves_then_solves_then_prints(terminal):
    animate = "--animate --duration 0.5"
    terminal.enter(f"mazemaker -a prim -b 15 {animate} | maze-solver-dfs {animate}")
    terminal.wait_for_frames(
        ["Carving by prim"], ["Depth first", "\x1b[101m"], ["path of length", "\x1b[42m"]
    )
    terminal.wait_for("Path: ")
    terminal.assert_restored(0)


def test_the_view_follows_a_large_maze_and_ctrl_c_restores_the_terminal(terminal):
    terminal.enter(
        "mazemaker -a wilson -b 200 -f a.maze; maze-solver-wall --animate --duration 99 a.maze"
    )
    first = terminal.wait_for("Wall follower", "\x1b[44m")
    deadline = time.monotonic() + 90
    while "█" in terminal.wait_for("Wall follower", "\x1b[44m"):
        assert time.monotonic() < deadline, first
    terminal.press("C-c")
    terminal.assert_restored(130)


def test_labels_stand_beside_their_glyphs_and_passages_reach_across_them(terminal):
    line = "mazemaker -b 5 --spell 7,14,21 --seed 1 | maze-solver-spa --animate --duration 99"
    terminal.enter(f"{line} --color never")
    lines = terminal.wait_for("Breadth first").splitlines()
    for (row, col), text in Maze.generate(5, 5, spell="7,14,21", seed=1).labels.items():
        assert lines[row][4 * col + 1 :].startswith(text)
    assert not re.search("[╔╚╠╦╩╬═╞] ", "".join(lines))
