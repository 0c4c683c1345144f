"""A real terminal: tmux at 80×24."""

import os
import shlex
import shutil
import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path

import pytest
from helpers import environment


def _awaited(look, is_ready):
    deadline = time.monotonic() + 90
    while not is_ready(seen := look()):
        assert time.monotonic() < deadline, seen
        time.sleep(0.02)
    return seen


class Terminal:
    def __init__(self):
        self.socket = f"amazing-test-{os.urandom(4).hex()}"
        self.tmux("-f", os.devnull, "new", "-d", "-x", "80", "-y", "24", "env PS1='$ ' sh")
        self.tape = Path(tempfile.gettempdir(), self.socket)
        self.tape.touch()
        self.tmux("pipe-pane", f"cat >> {shlex.quote(str(self.tape))}")

    def tmux(self, *arguments):
        command = ["tmux", "-u", "-L", self.socket, *arguments]
        return subprocess.check_output(command, env=environment(LC_ALL="C.UTF-8"), encoding="utf-8")

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def enter(self, line):
        self.press(f"clear; {line}", "Enter")

    def wait_for(self, *texts):
        """Return the screen, once it shows all of these."""
        return _awaited(
            lambda: self.tmux("capture-pane", "-p", "-e"),
            lambda screen: all(text in screen for text in texts),
        )

    def wait_for_frames(self, *wanted):
        """Each is the texts of a frame of an animation, in turn. No frame is too brief to see."""

        def has_them(written):
            frames = iter(written.split("\x1b[1H"))
            return all(
                any(all(it in frame for it in texts) for frame in frames) for texts in wanted
            )

        _awaited(lambda: self.tape.read_text("utf-8", "replace"), has_them)

    def assert_restored(self, status):
        running = partial(self.tmux, "display", "-p", "#{pane_current_command}")
        _awaited(running, lambda name: name.strip() in ("sh", "dash"))
        self.press("echo status=$?", "Enter")
        self.wait_for(f"status={status}")
        assert self.tmux("display", "-p", "#{alternate_on} #{cursor_flag}") == "0 1\n"


@pytest.fixture
def terminal():
    if not shutil.which("tmux"):
        pytest.skip("no tmux is installed")
    terminal = Terminal()
    yield terminal
    terminal.tmux("kill-server")
    terminal.tape.unlink()
