"""Files are written whole or not at all."""

import os
import resource
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from helpers import SMALL, environment, refused, run, write

from amazing import Maze

EXPECTED = f"{Maze.generate(3, 3, seed=1)}\n"
MAKE = "mazemaker -b 3 --seed 1 -f"


def test_a_full_disk_leaves_the_old_file_and_no_litter():
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    write("old.maze", SMALL)
    env = {"PYTHONDONTWRITEBYTECODE": "1"}
    assert "old.maze" in refused("mazemaker -f old.maze", preexec_fn=limit_file_size, env=env)
    assert Path("old.maze").read_text("utf-8") == SMALL
    assert os.listdir() == ["old.maze"]


def test_a_kill_while_writing_leaves_the_old_file():
    write("old.maze", SMALL)
    script = (
        "import os, amazing.support.progress as p; p.listeners.append(lambda task, *_: "
        "task == 'Writing' and os.kill(os.getpid(), 9));"
        "amazing = __import__('amazing'); amazing.Maze.generate(400, 400).save('old.maze')"
    )
    run("", sys.executable, "-c", script, status=-signal.SIGKILL)
    assert Path("old.maze").read_text("utf-8") == SMALL


@pytest.mark.parametrize("exists", [True, False])
def test_a_symlink_is_written_through(exists):
    os.mkdir("real")
    if exists:
        write("real/x.maze", "old").chmod(0o640)
    os.symlink("real/x.maze", "link.maze")
    run(MAKE, "link.maze")
    assert os.path.islink("link.maze")
    assert Path("real/x.maze").read_text("utf-8") == EXPECTED
    assert not exists or os.stat("real/x.maze").st_mode & 0o777 == 0o640


def test_dev_stdout_is_the_open_file_itself():
    assert run(MAKE, "/dev/stdout").out == EXPECTED
    with open("out", "w+", encoding="utf-8") as file:
        subprocess.run([*MAKE.split(), "/dev/stdout"], stdout=file, env=environment(), check=True)
        assert file.read() == EXPECTED


def test_a_named_pipe_stays_one():
    os.mkfifo("pipe")
    with ThreadPoolExecutor() as pool:
        reading = pool.submit(Path("pipe").read_text, "utf-8")
        run(MAKE, "pipe")
        assert reading.result() == EXPECTED
    assert Path("pipe").is_fifo()


@pytest.mark.parametrize("name", ["nowhere/x.maze", ".", "loop", "/dev/full"])
def test_a_place_that_cannot_be_written_is_named(name):
    os.symlink("loop", "loop")
    assert f" {name}: " in refused(MAKE, name)
