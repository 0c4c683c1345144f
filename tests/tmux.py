"""A real terminal: tmux at 80×24."""

import os
import shutil
import subprocess
import time

import pytest
from helpers import environment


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
    if not shutil.which("tmux"):
        pytest.skip("no tmux is installed")
    terminal = Terminal()
    yield terminal
    terminal.tmux("kill-server")
