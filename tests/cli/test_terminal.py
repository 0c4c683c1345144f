"""What needs a real terminal, under tmux at 80×24."""

import os
import re
import shutil
import subprocess
import time

import pytest
from helpers import environment

pytestmark = pytest.mark.skipif(not shutil.which("tmux"), reason="no tmux is installed")


class Terminal:
    def __init__(self):
        self.socket = f"amazing-test-{os.urandom(4).hex()}"
        self.tmux("-f", os.devnull, "new", "-d", "-x", "80", "-y", "24", "env PS1='$ ' sh")

    def tmux(self, *arguments):
        command = ["tmux", "-u", "-L", self.socket, *arguments]
        return subprocess.check_output(command, env=environment(LC_ALL="C.UTF-8"), encoding="utf-8")

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def enter(self, line):
        self.press(f"clear; {line}", "Enter")

    def wait_for(self, *texts):
        deadline = time.monotonic() + 90
        while True:
            screen = self.tmux("capture-pane", "-p", "-e")
            if all(text in screen for text in texts):
                return screen
            assert time.monotonic() < deadline, screen
            time.sleep(0.03)

    def assert_restored(self, status):
        deadline = time.monotonic() + 90
        while self.tmux("display", "-p", "#{pane_current_command}").strip() not in ("sh", "dash"):
            assert time.monotonic() < deadline
            time.sleep(0.03)
        self.press("echo status=$?", "Enter")
        self.wait_for(f"status={status}")
        assert self.tmux("display", "-p", "#{alternate_on} #{cursor_flag}") == "0 1\n"


@pytest.fixture
def terminal():
    terminal = Terminal()
    yield terminal
    terminal.tmux("kill-server")


def test_a_pipeline_carves_then_solves_then_prints(terminal):
    terminal.enter(
        "mazemaker -a prim -b 15 --animate --duration 4 | maze-solver-dfs --animate --duration 8"
    )
    terminal.wait_for("Carving by prim")
    terminal.wait_for("Depth first", "\x1b[101m")
    terminal.wait_for("path of length", "\x1b[42m")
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


@pytest.mark.parametrize(("key", "status"), [("q", 0), ("C-c", 130)])
def test_a_piped_maze_is_played_from_the_keyboard(terminal, key, status):
    terminal.enter("mazemaker -r 1 -c 200 -e | maze-play")
    terminal.wait_for("give up")
    terminal.press("S-Right")
    terminal.wait_for("You are out in 199 moves", "@")
    terminal.press(key)
    terminal.assert_restored(status)


def test_the_first_screen_shows_the_whole_maze(terminal):
    terminal.enter("printf '█═╗\\n╔═╝\\n╚═█' | maze-play")
    screen = re.sub(r"\x1b\[[\d;]*m", "", terminal.wait_for("give up", "╔═╝"))
    assert re.search(r" {30}@═╗\s+╔═╝\s+╚═█", screen)


def test_the_editor_will_not_save_over_a_title_unasked(terminal):
    terminal.enter("(echo Title; mazemaker -b 5) > a.maze; maze-edit a.maze")
    terminal.wait_for("toggle an arm")
    terminal.press("C-s")
    terminal.wait_for("Save as", "a-2.maze")
