import io
import json
import os
import re
import signal
import subprocess
import time
from pathlib import Path

import pytest
from helpers import environment, refused, run

from amazing import Maze
from amazing.support import workers


def contents(folder):
    return {path.name: path.read_text("utf-8") for path in sorted(Path(folder).iterdir())}


def test_a_ramp_sorts_in_order_and_each_name_remakes_its_maze():
    run("mazemaker -a prim -n 11 -b 8..13 -d 2..3 --out-dir new/folder")
    made = contents("new/folder")
    mazes = [Maze.parse(text) for text in made.values()]
    assert [maze.rows for maze in mazes] == sorted(maze.rows for maze in mazes)
    assert [(maze.rows, maze.difficulty) for maze in mazes[::10]] == [(8, 2), (13, 3)]
    name = list(made)[3]
    rows, cols, difficulty, seed = re.fullmatch(
        r"0004-r(.+)-c(.+)-d(.+)-seed(\d+).maze", name
    ).groups()
    assert (
        run(f"mazemaker -a prim -r {rows} -c {cols} -d {difficulty} --seed {seed}").out
        == made[name]
    )


def test_jobs_change_nothing_and_neighbouring_seeds_share_nothing():
    for folder, options in (("a", "-j 1 --seed 7"), ("b", "-j 3 --seed 7"), ("c", "--seed 8")):
        run(f"mazemaker -b 8 -n 30 {options} --out-dir {folder}")
    assert contents("a") == contents("b")
    assert len({*contents("a").values(), *contents("c").values()}) == 60


def test_a_ramp_that_cannot_be_made_writes_nothing():
    assert "nearest" in refused("mazemaker -b 8 -n 9 -d 2..30 --out-dir a")
    assert "off the grid" in refused("mazemaker -b 5..9 -n 9 --exit 7,7 --out-dir a")
    assert os.listdir() == []


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, -2), (signal.SIGTERM, -15)])
def test_a_batch_that_is_stopped_leaves_nothing(number, status):
    command = ["mazemaker", "-n", "50000", "-d", "4", "-j", "2", "--out-dir", "a"]
    with subprocess.Popen(command, env=environment(), stderr=subprocess.PIPE) as process:
        while process.poll() is None and len(list(Path().glob("a/.*/*"))) < 20:
            time.sleep(0.02)
        process.send_signal(number)
        assert (process.wait(60), process.stderr.read()) == (status, b"")
    assert os.listdir() == []


def test_force_adds_to_a_folder_and_replaces_nothing():
    line = "mazemaker -b 5 -n 2 --seed 1 --to svg --out-dir a"
    run(line)
    assert "--force" in refused(line)
    run(f"{line} --force")
    assert [name[:4] + name[-4:] for name in contents("a")] == [f"000{n}.svg" for n in (1, 2, 3, 4)]
    assert len(set(contents("a").values())) == 4


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_library_makes_the_batch_that_the_command_does(jobs):
    batch = Maze.batch(9, box="4..8", level="1..3", unique=True, jobs=jobs, seed=5)
    stream = run("mazemaker -n 9 -b 4..8 --level 1..3 --unique --seed 5").out
    assert [f"{maze}\n" for maze in batch] == stream.split("\f\n")
    batch.save("all.maze")
    batch.save_in("each")
    assert Path("all.maze").read_text("utf-8") == "\f\n".join(contents("each").values()) == stream
    assert (len(batch), [maze.rows for maze in batch][::4]) == (9, [4, 6, 8])


@pytest.mark.parametrize("to", ["maze", "json", "pdf"])
def test_unique_avoids_the_mazes_that_are_in_the_folder(to, monkeypatch):
    monkeypatch.setattr("amazing.batch._TRIES", (300, 300))
    line = f"mazemaker -a wilson -b 2 --to {to} --unique --out-dir a"  # There are four such mazes.
    line += " --cell-size 4" * (to == "pdf")  # Each is scanned, and a small one sooner.
    run(f"{line} -n 3 --seed 1")
    run(f"{line} -n 1 --seed 2 --force")
    assert "found only 0 different mazes of the 1, beside those in the folder" in refused(
        f"{line} -n 1 --force"
    )
    assert len(os.listdir("a")) == 4


@pytest.mark.parametrize(
    "options",
    [
        {"box": 6},
        {"box": "3..6", "algorithm": "prim"},
        {"box": 3, "start": "random"},
        {"box": 3, "exit": "random"},
        {"box": 6, "weave": 0.5},
        {"box": 3, "grid": "polar"},
        {"box": 8, "spell": "CAT"},
        {"rows": "64..65", "cols": 64, "algorithm": "backtracker"},
    ],
)
def test_each_json_line_of_a_batch_says_what_its_own_maze_does(options):
    batch = Maze.batch(12, seed=1, jobs=1, **options)
    blocked = batch.save(stream := io.BytesIO(), "jsonl", solution=True)
    records = [json.loads(maze.dumps("json", path=maze.shortest_path().path)) for maze in batch]
    lines = [json.dumps(record, separators=(",", ":")) for record in records]
    assert stream.getvalue().decode().splitlines() == lines
    assert blocked == sum(record["path"] is None for record in records)


def test_a_json_line_does_not_take_the_options_of_the_one_before():
    for braid in (1, 0.5):
        line = Maze.generate(4, 4, algorithm="prim", braid=braid, seed=1).dumps("jsonl")
        assert json.loads(line)["options"]["braid"] == braid


def test_a_process_counts_only_the_cores_that_it_may_use(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {5}, raising=False)
    assert workers.cores() == 1
