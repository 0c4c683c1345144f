"""Signals, lost workers, two batches at once, and streams that cannot be written."""

import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from helpers import BLOCKED, SMALL, environment, run, write

from amazing import Maze
from amazing.cli import windows
from amazing.support import folders, progress

LONG_BATCH = "mazemaker -a prim -b 40 -n 1000000 -j 2"


def start(line, **options):
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE} | options
    command = line.split() if isinstance(line, str) else line
    return subprocess.Popen(command, env=environment(), start_new_session=True, **pipes)


def wait_until(condition, process):
    while not condition():
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.01)


def children_of(process):
    return Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()


def has_drafts(count):
    return lambda: len(list(Path().glob("new/a/.*/*"))) > count


@pytest.mark.skipif(sys.platform != "linux", reason="workers are found through /proc")
@pytest.mark.parametrize("where", ["--out-dir new/a", "-f a.maze"])
def test_a_lost_worker_is_one_line_and_leaves_nothing(where):
    with start(with_start_method("fork", f"{LONG_BATCH} {where}")) as process:
        wait_until(lambda: len(children_of(process)) == 2, process)
        os.kill(int(children_of(process)[0]), signal.SIGKILL)
        message = process.communicate(timeout=60)[1].decode()
    assert (process.returncode, message.count("\n")) == (2, 1)
    assert "worker process was killed" in message
    assert os.listdir() == []


def test_workers_end_with_a_parent_that_is_killed():
    with start(f"{LONG_BATCH} --out-dir new/a") as process:
        wait_until(has_drafts(20), process)
        process.kill()
        assert process.communicate(timeout=60)[1] == b""  # Which waits for all who hold the pipe.


def with_start_method(method, line):
    code = (
        f"import multiprocessing; multiprocessing.set_start_method('{method}');"
        "from amazing.cli.commands.mazemaker import main; main()"
    )
    return [sys.executable, "-c", code, *line.split()[1:]]


@pytest.mark.parametrize("method", ["fork", "spawn", "forkserver"])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGHUP])
def test_a_signal_to_the_whole_group_ends_quietly_with_nothing_left(method, number):
    with start(with_start_method(method, f"{LONG_BATCH} --out-dir new/a")) as process:
        wait_until(has_drafts(20), process)
        os.killpg(process.pid, number)
        assert (process.communicate(timeout=60)[1], process.returncode) == (b"", -number)
    assert os.listdir() == []


def test_a_signal_that_comes_during_a_finaliser_is_not_lost():
    program = """
import signal, weakref
from amazing.cli.command import command

@command("try", "")
def main():
    watcher = weakref.ref(thing := set(), lambda _: signal.raise_signal(signal.SIGTERM))
    del thing
    (lambda: print("went on"))()

main()
"""
    done = run(sys.executable, "-c", program, status=-signal.SIGTERM)
    assert (done.out, done.err) == ("", "")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_the_old_file_and_no_draft(number):
    write("a.maze", SMALL)
    with start(f"{LONG_BATCH} -f a.maze") as process:
        wait_until(lambda: len(os.listdir()) > 1, process)
        process.send_signal(number)
        assert (process.communicate(timeout=60)[1], process.returncode) == (b"", -number)
    assert (os.listdir(), Path("a.maze").read_text("utf-8")) == (["a.maze"], SMALL)


def test_ctrl_c_as_the_files_appear_leaves_all_of_them(monkeypatch):
    def rename(old, new, rename=os.rename):
        rename(old, new)
        signal.raise_signal(signal.SIGINT)

    def add_three():
        with folders.adding_to("a") as add:
            for name in "xyz":
                add(name, b"")

    monkeypatch.setattr(os, "rename", rename)
    with pytest.raises(KeyboardInterrupt):
        add_three()
    assert sorted(os.listdir("a")) == ["x", "y", "z"]


def test_a_file_that_appears_meanwhile_is_kept_and_nothing_is_added():
    def add_two():
        with folders.adding_to("a") as add:
            add("x", b"ours")
            add("y", b"ours")
            write("a/y", "theirs")

    with pytest.raises(FileExistsError):
        add_two()
    assert {path.name: path.read_text() for path in Path("a").iterdir()} == {"y": "theirs"}


def test_a_second_batch_waits_and_numbers_on():
    with folders.adding_to("a") as add:
        add("0001-seed1.maze", SMALL.encode())
        process = start("mazemaker -n 2 --seed 1 --out-dir a --force")
        assert b"waiting for another batch" in process.stderr.readline()
    with process:
        assert process.wait(60) == 0
    assert [name[:4] for name in sorted(os.listdir("a"))] == ["0001", "0002", "0003"]


def test_laying_a_route_lets_signals_through_inside_a_round_of_moves(monkeypatch):
    reports = []

    def interrupt_the_fifth(task, *_):
        reports.append(task)
        if reports.count("Laying the path") == 5:
            raise KeyboardInterrupt

    monkeypatch.setattr(progress, "listeners", [interrupt_the_fifth])
    # No move fits in one row, and the rounds themselves report only four times before they give up.
    with pytest.raises(KeyboardInterrupt):
        Maze.generate(1, 199_000, difficulty=1.0001, seed=1)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")
@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("maze-solver-spa nope.maze 2>/dev/full", 2),
        ("maze-solver-spa noted.txt 2>/dev/full", 0),
        ("maze-solver-spa noted.txt 2>&-", 0),
        ("maze-solver-spa blocked.maze 2>/dev/full", 1),
        ("maze-solver-spa blocked.maze >/dev/full 2>&1", 2),
        ("maze-solver-spa --help >/dev/full", 2),
    ],
)
def test_a_full_stream_never_passes_for_no_path(line, status):
    write("noted.txt", "+-+-+\n|   |\n+-+-+\n")
    write("blocked.maze", BLOCKED)
    assert "Exception" not in run("sh -c", line, status=status).err


@pytest.mark.parametrize(
    ("env", "coloured"),
    [({"FORCE_COLOR": "1"}, True), ({"FORCE_COLOR": "1", "NO_COLOR": "1"}, False), ({}, False)],
)
def test_auto_colour_can_be_forced(env, coloured):
    shown = run("maze-solver-spa -s --color auto", stdin=SMALL, env={"FORCE_COLOR": ""} | env).out
    assert ("\x1b" in shown) == coloured


def test_a_dumb_terminal_gets_no_auto_colour(terminal):
    write("a.maze", SMALL)
    terminal.enter("TERM=dumb maze-solver-spa -s --color auto a.maze")
    terminal.wait_for("█┳┓╥")


def test_what_windows_leaves_to_the_program(monkeypatch):
    write("a.maze", SMALL)
    write("b.maze", SMALL)
    closed = OSError(errno.EINVAL, "Invalid argument")
    assert (windows.expanded("*.maze"), windows.is_closed_pipe(closed)) == (["*.maze"], False)
    monkeypatch.setattr(windows, "IS_HERE", True)
    assert windows.expanded("*.maze") == ["a.maze", "b.maze"]
    assert windows.expanded("*.json") == ["*.json"]
    assert windows.is_closed_pipe(closed)
    code = "from amazing.cli import command, windows; windows.IS_HERE = True; command._die_of(2)"
    run("", sys.executable, "-c", code, status=130)
