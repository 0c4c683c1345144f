"""Running the real commands, and an independent view of a maze."""

import io
import os
import pkgutil
import re
import shlex
import subprocess
import sys
import tempfile
import tomllib
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from unittest import mock

import networkx as nx
from hypothesis import strategies as st

from amazing import Maze

ROOT = Path(__file__).parent.parent
BIN = Path(sys.executable).parent
SCRIPTS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["scripts"]
CARVERS = ("backtracker", "prim", "kruskal", "wilson", "hunt-and-kill")
ALGORITHMS = ("roll", *CARVERS)
CLASSIC = set("╗═╝╔║╚╦╠╣╩╬ █░\n")
ARMS = dict(
    zip(
        " ╨╞╥╡╗═╝╔║╚╦╠╣╩╬█░",
        ",N,E,S,W,SW,EW,NW,ES,NS,NE,ESW,NES,NSW,NEW,NESW,NESW,NESW".split(","),  # noqa: SIM905
        strict=True,
    )
)

# One way through, EESSE; a false branch of two cells; and a corner that cannot be reached.
SMALL = "█╦╗╥\n╔╝║╨\n  ╚█\n"
BLOCKED = "█╗ \n ╝╔\n ═█\n"

seeds = st.integers(0, 2**48)


def environment(**changes):
    return os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"} | changes


def run(line, *arguments, stdin=b"", status=0, env=None, process=False, **options):
    """Run a command, check its status, and give the result `out` and `err` as text.

    Our own commands run in this process, unless the `process` is the point.
    """
    words = [*shlex.split(line), *map(os.fspath, arguments)]
    stdin = stdin.encode() if isinstance(stdin, str) else stdin
    if process or options or words[0] not in SCRIPTS:
        env = environment(**env or {})
        done = subprocess.run(
            words, input=stdin, capture_output=True, env=env, timeout=300, check=False, **options
        )
    else:
        done = _run_here(words, stdin, env or {})
    done.out, done.err = (each.decode(errors="replace") for each in (done.stdout, done.stderr))
    assert "Traceback" not in done.err
    assert done.returncode == status, done.err
    return done


def _run_here(words, stdin, env):
    command = pkgutil.resolve_name(SCRIPTS[words[0]])
    with ExitStack() as stack:
        stack.enter_context(mock.patch.dict(os.environ, env))
        given, out, err = (stack.enter_context(_standard_stream(at)) for at in range(3))
        given.write(stdin)
        given.seek(0)
        status = command.run(words[1:])
        sys.stdout.flush()
        out.seek(0), err.seek(0)
        done = subprocess.CompletedProcess(words, status, out.read(), err.read())
    # A message may name only the options that this command has, or that the user typed.
    known = {flag for param in command.params for flag in (*param.opts, *param.secondary_opts)}
    named = re.findall(r"(?<![\w-])--[a-z][a-z-]+", done.stderr.decode(errors="replace"))
    assert set(named) <= {*known, "--help", *(word.split("=")[0] for word in words)}, done.stderr
    return done


@contextmanager
def _standard_stream(descriptor):
    """Put a temporary file in the place of one, for Python and for the system."""
    name, kept = ("stdin", "stdout", "stderr")[descriptor], os.dup(descriptor)
    with tempfile.TemporaryFile(buffering=0) as file:
        os.dup2(file.fileno(), descriptor)
        mode = "w" if descriptor else "r"
        try:
            with (
                open(descriptor, mode, -1, "utf-8", "backslashreplace", closefd=False) as stream,
                mock.patch.object(sys, name, stream),
            ):
                stream.buffer.raw.name = f"<{name}>"
                yield file
        finally:
            os.dup2(kept, descriptor)
            os.close(kept)


def refused(line, *arguments, **options):
    """Run a command that must fail with one line and no output, and return that line."""
    done = run(line, *arguments, status=2, **options)
    assert done.out == ""
    assert done.err.count("\n") == 1
    return done.err


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def saved(maze, format, **options):
    stream = io.BytesIO()
    maze.save(stream, format, **options)
    return stream.getvalue()


def graph_of(maze):
    """Read the links from the printed glyphs alone."""
    arms = {
        (row, col): ARMS[glyph]
        for row, line in enumerate(str(maze).split("\n"))
        for col, glyph in enumerate(line)
        if glyph != " "
    }
    graph = nx.Graph()
    graph.add_nodes_from(arms)
    for (row, col), here in arms.items():
        for out, back, other in (("E", "W", (row, col + 1)), ("S", "N", (row + 1, col))):
            if out in here and back in arms.get(other, ""):
                graph.add_edge((row, col), other)
    return graph


def links_of(maze):
    return {
        frozenset((cell, maze.step(cell, way))) for cell in maze for way in maze.directions(cell)
    }


@cache  # A strategy takes longer to check than to draw from.
def ends_among(*cells):
    """An entrance, and one exit or two."""
    return st.lists(st.sampled_from(cells), min_size=2, max_size=3, unique=True)


@cache
def glyphs_among(choices, count):
    """So many glyphs in one draw, since a draw for each would cost more than most tests do."""
    dice = st.binary(min_size=count, max_size=count)
    return dice.map(lambda faces: [choices[face % len(choices)] for face in faces])


@st.composite
def mazes(draw, most=9):
    """Any glyphs at all, with marks anywhere."""
    rows, cols = draw(st.integers(1, most)), draw(st.integers(2, most))
    rows, cols = (cols, rows) if draw(st.booleans()) else (rows, cols)
    glyphs = draw(glyphs_among(" ╨╞╥╡╗═╝╔║╚" + "╦╠╣╩╬" * 3, rows * cols))
    maze = Maze(rows, cols)
    for cell, glyph in zip(maze, glyphs, strict=True):
        maze[cell] = glyph
    ends = draw(ends_among(*maze))
    for end in ends:
        maze[end] = "╬"
    maze.move_ends(ends[0])
    maze.exits = ends[1:]
    return maze
