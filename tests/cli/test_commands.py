"""mazemaker and the solvers, as a script meets them."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import BLOCKED, SMALL, environment, refused, run, write

import amazing
from amazing import Maze
from amazing.support import files

# The entrance is on an inner ring, joined to the outer one at the right.
ISLAND = "╔═══█\n║╔═╗║\n║║ ╠╣\n║╚░╝║\n╚═══╝\n"


def test_mazemaker_sizes_and_raku_spelling():
    expected = f"{Maze.generate(4, 9, scale=2, seed=3)}\n"
    for options in ("-r 4 -b 9 -s 2", "-r=4 -c=9 -s=2", "--box=4 -cols=9 --s=2", "-r4 -c9 -s2"):
        assert run(f"mazemaker --seed 3 {options}").out == expected


def test_verbose_gives_the_seed_that_remakes_the_maze():
    first = run("mazemaker -v")
    assert run("mazemaker --seed", first.err.split()[-1]).out == first.out


@pytest.mark.parametrize("name", ["x.maze", "x.txt", "-b=3"])
def test_any_file_name_is_written(name):
    assert run("mazemaker -b 3 -f", name).out == ""
    assert Maze.load(name).rows == 3


@pytest.mark.parametrize(
    "line",
    [
        "mazemaker -b 0",
        "mazemaker -b ten",
        "mazemaker -b 1000000",
        "mazemaker -s -1",
        "mazemaker -s 2 -a prim",
        "mazemaker -d 2..3",
        "mazemaker -d 99",
        "mazemaker -n 3 --to svg",
        "mazemaker --duration 1",
        "mazemaker --cell-size 9",
        "mazemaker --start 99,0",
        "mazemaker --mask nowhere",
        "mazemaker --nonsense",
    ],
)
def test_a_bad_option_gets_one_line_and_leaves_the_old_file(line):
    write("old.maze", SMALL)
    refused(f"{line} -f old.maze")
    assert Path("old.maze").read_text("utf-8") == SMALL


@pytest.mark.parametrize(
    ("line", "maze", "status", "expected"),
    [
        ("spa", SMALL, 0, "Path: EESSE (with length 5)\n"),
        ("dfs -", BLOCKED, 1, "No path\n"),
        ("spa -q -s", BLOCKED, 1, ""),
        ("wall", SMALL, 0, "yes\n"),
        ("spa -v", "█═█", 0, ": Rows: 1\n: Cols: 3\n: Row: █═█\nPath: EE (with length 2)\n"),
        ("spa -s", "██", 0, "Path: E (with length 1)\n" + "\x1b[42m█\x1b[0m" * 2 + "\n"),
        ("spa -c", "█ █", 1, "No path\n\x1b[101m█\x1b[0m █\n"),
        ("wall -s -h", "█ █", 1, 'no\n<span class="text-danger">█</span> █\n'),
        ("spa -c --color auto", SMALL, 0, "Path: EESSE (with length 5)\n█┳┓╥\n┌┘┃╨\n  ┗█\n"),
        ("spa --start 1,0 --exit 0,2", SMALL, 0, "Path: ENE (with length 3)\n"),
        ("dfs --crumbs --color never", "░╦╡\n █", 0, "Path: ES (with length 2)\n░┳╴\n █ \n"),
    ],
)
def test_solver_output(line, maze, status, expected):
    assert run(f"maze-solver-{line}", stdin=maze, status=status).out == expected


def test_the_wall_followers_trace():
    assert run("maze-solver-wall -v -l", stdin="█╗\n █").out.splitlines()[:4] == [
        ": At [0,0]: █ (with directions: E). Heading: S. Turning: L (E)",
        ": At [0,1]: ╗ (with directions: SW). Heading: E. Turning: R (S)",
        ": At [1,1]: █ (with directions: N). Heading: S. Turning: B (N)",
        ": Turn: left",
    ]


def test_a_circling_wall_follower_is_lost_and_no_means_that_there_is_no_path():
    assert run("maze-solver-wall", stdin=ISLAND, status=3).out == "lost\n"
    assert '"lost": true' in run("maze-solver-wall --json", stdin=ISLAND, status=3).out
    assert '"lost": false' in run("maze-solver-wall --json", stdin=BLOCKED, status=1).out
    for stream in ((ISLAND, BLOCKED), (BLOCKED, ISLAND)):
        run("maze-solver-wall", stdin="\n\f\n".join(stream), status=1)


def test_no_color_gives_heavy_glyphs_in_any_locale():
    bare = {"NO_COLOR": "1", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": "ascii"}
    assert run("maze-solver-spa -s", stdin="█═█", env=bare).out.endswith("█━█\n")
    assert "\x1b[42m" in run("maze-solver-spa -s --color always", stdin="█═█", env=bare).out
    assert "░" in refused("maze-solver-spa", stdin="░═", env=bare)


def test_json():
    assert json.loads(run("maze-solver-dfs --json", stdin=SMALL).out) == {
        "file": "-",
        "solver": "dfs",
        "rows": 3,
        "cols": 4,
        "entrance": [0, 0],
        "exit": [2, 3],
        "found": True,
        "path": "EESSE",
        "length": 5,
        "explored": 6,
    }
    refused("maze-solver-spa --json --show", stdin=SMALL)


def test_h_alone_is_help():
    assert "Examples:" in run("maze-solver-spa -h").out
    assert "Examples:" in run("mazemaker -b 3 -h").out


def test_errors_name_the_file_and_the_place():
    write("x.maze", "█═?█")
    assert "x.maze:1:3: stray character '?'" in refused("maze-solver-spa x.maze")
    assert "is a folder" in refused("mazemaker --mask .")
    assert r"a\nb: no such file" in refused("maze-solver-wall", "a\nb")


def test_endless_and_oversized_input_is_refused(monkeypatch):
    assert "binary" in refused("maze-solver-spa /dev/zero")
    assert files.MAX_BYTES == 512 << 20
    monkeypatch.setattr(files, "MAX_BYTES", 2 << 20)
    os.truncate(write("huge.maze", SMALL), 3 << 20)
    assert "limit of 2 MiB" in refused("maze-solver-spa huge.maze")


@pytest.mark.parametrize("number", [signal.SIGPIPE, signal.SIGINT])
def test_a_closed_pipe_and_ctrl_c_end_quietly(number):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(["mazemaker", "-b", "500"], env=environment(), **pipes) as process:
        process.stdout.read(1)
        if number == signal.SIGINT:
            process.send_signal(number)
        else:
            process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (-number, b"")


def test_without_a_terminal_animate_says_so_and_gives_the_result():
    done = run("maze-solver-spa --animate", stdin=SMALL)
    assert done.out.startswith("Path: ")
    assert "no terminal" in done.err
    assert "terminal" in refused("maze-play")
    assert "terminal" in refused("maze-edit")


def test_a_text_command_loads_no_heavy_library():
    imports = run(
        "maze-solver-spa -s", stdin=SMALL, process=True, env={"PYTHONPROFILEIMPORTTIME": "1"}
    ).err
    loaded = {line.split("|")[-1].strip() for line in imports.splitlines()}
    assert "click" in loaded
    assert loaded.isdisjoint({"rich", "PIL", "reportlab", "textual", "importlib.metadata"})


def test_a_second_exit_is_added_and_a_second_file_or_place_is_refused():
    record = run("maze-convert --exit 0,2 --exit 1,0 --to jsonl", stdin=SMALL).out
    assert '"exits":[[0,2],[1,0]]' in record
    assert "--exit can be given only once" in refused("mazemaker --exit 1,1 --exit=2,2")
    assert "only once" in refused("maze-solver-spa -o a.svg --output a.png", stdin=SMALL)
    assert run("mazemaker -a prim -b 9 -a wilson -b 2").out.count("\n") == 2  # As after an alias.


def test_a_name_stays_text_in_html():
    write("<b>&.maze", SMALL), write("c.maze", SMALL)
    assert run("maze-solver-spa --html --show", "<b>&.maze", "c.maze").out.startswith(
        "&lt;b&gt;&amp;"
    )


@pytest.mark.parametrize("solver", ["spa", "dfs", "astar", "fill", "wall"])
def test_a_solvers_help_is_short_and_points_to_the_rest(solver):
    shown = run(f"maze-solver-{solver} --help", env={"COLUMNS": "80"}).out
    assert shown.count("\n") <= 42
    assert "maze-convert --help" in " ".join(shown.split())


@pytest.mark.parametrize(
    ("module", "unneeded"),
    [("mazemaker", "amazing.formats.reading"), ("solvers", "amazing.batch")],
)
def test_a_command_starts_without_what_it_does_not_need(module, unneeded):
    code = f"import sys, amazing.cli.commands.{module}; print(*sys.modules)"
    loaded = run("", sys.executable, "-c", code).out.split()
    assert "amazing.maze" in loaded
    assert not {unneeded, "amazing.book", "amazing.solve.measures", "shutil"} & set(loaded)


def test_every_public_name_can_be_imported():
    assert all(getattr(amazing, name) for name in amazing.__all__)
    assert set(amazing.__all__) <= set(dir(amazing))
    assert not hasattr(amazing, "View")
