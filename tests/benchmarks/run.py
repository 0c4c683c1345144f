"""Print the speed table of docs/performance.md: ratios within one run, against their targets.

.venv/bin/pip install -e '.[benchmark]'
.venv/bin/python tests/benchmarks/run.py [GROUP...]
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import chdir
from itertools import count
from pathlib import Path

from amazing import Maze

CARVERS = ("backtracker", "prim", "kruskal", "wilson", "hunt-and-kill")
FLOOR = Path(__file__).resolve().with_name("floor.c")
ROOT, RELEASE_1_1 = FLOOR.parents[2], "a6505f0"
IMPORT_CLICK = [sys.executable, "-c", "import click"]
# Linux counts a parent's memory in its child's peak, so a small parent must do the asking.
PEAK = (
    "import os, sys; pid = os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]);"
    "print(os.wait4(pid, 0)[2].ru_maxrss, file=sys.stderr)"
)


def words(line):
    name, *arguments = line.split()
    return [str(Path(sys.executable).with_name(name)), *arguments]


def run(command):
    """Run a whole process, given as a list or as one of our command lines."""
    command = words(command) if isinstance(command, str) else command
    done = subprocess.run(command, stdout=subprocess.DEVNULL, check=False)
    assert done.returncode in (0, 1), command


def seconds(work):
    started = time.perf_counter()
    work() if callable(work) else run(work)
    return time.perf_counter() - started


def ratio(work, baseline, rounds=5):
    """Return the ratio of the median times, taking turns so that both meet the same noise."""
    pairs = [(seconds(work), seconds(baseline)) for _ in range(rounds)]
    ours, theirs = (statistics.median(times) for times in zip(*pairs, strict=True))
    return ours / theirs


def peak_bytes(line):
    command = [sys.executable, "-S", "-c", PEAK, *words(line)]
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return int(done.stderr) * (1 if sys.platform == "darwin" else 1024)


def start_up(floor):
    run("mazemaker -e --seed 1 -f small.maze")
    solvers = (f"maze-solver-{name} small.maze" for name in ("spa", "wall", "dfs", "summary"))
    for line in ("mazemaker", *solvers):
        yield f"`{line.split()[0]}`, 25×25", "`import click`", ratio(line, IMPORT_CLICK, 41), 1.4


def first_run(floor):
    def in_a_fresh_clone(commit):
        with tempfile.TemporaryDirectory() as clone:
            subprocess.run(["git", "clone", "-q", "--no-checkout", ROOT, clone], check=True)
            subprocess.run(["git", "-C", clone, "checkout", "-q", "--detach", commit], check=True)
            return seconds([f"{clone}/bin/mazemaker"])

    work = in_a_fresh_clone("HEAD") / in_a_fresh_clone(RELEASE_1_1)
    yield "the first command in a fresh clone", "release 1.1's", work, 0.7


def scipy_solve(arms):
    import numpy as np
    from scipy.sparse import csr_matrix
    from scipy.sparse.csgraph import breadth_first_order

    cells = np.arange(arms.size, dtype=np.int32).reshape(arms.shape)
    east = cells[:, :-1][(arms[:, :-1] & 1 > 0) & (arms[:, 1:] & 8 > 0)]
    south = cells[:-1][(arms[:-1] & 4 > 0) & (arms[1:] & 2 > 0)]
    edges = np.concatenate([east, south]), np.concatenate([east + 1, south + arms.shape[1]])
    graph = csr_matrix((np.ones(len(edges[0])), edges), shape=(arms.size, arms.size))
    breadth_first_order(graph, 0, directed=False)


def solving(floor):
    import numpy as np

    spa = "maze-solver-spa big.maze"
    yield "`maze-solver-spa`, 3000×3000", "the C solve", ratio(spa, floor, 9), 1.6
    maze = Maze.load("big.maze")
    arms = np.array(json.loads(Path(maze.save("big.json")).read_bytes())["arms"], np.uint8)
    yield (
        "that solve, in process",
        "SciPy",
        ratio(maze.shortest_path, lambda: scipy_solve(arms)),
        0.3,
    )
    yield "`maze-solver-spa --show`, 3000×3000", "the C solve", ratio(f"{spa} --show", floor), 5


def rolling(floor):
    for options, target in (("-b 3000", 1), ("-b 3000 -s 1 -e", 5), ("-b 1000 -d 5", 10)):
        line = f"mazemaker {options} -f out.maze"
        yield f"`mazemaker {options}`", "the C solve", ratio(line, floor), target


def levels(floor):
    line = "mazemaker --level 5"
    yield f"`{line}`, 25×25", "`import click`", ratio(line, IMPORT_CLICK, 21), 5
    yield f"`{line}`, 1000×1000", "the C solve", ratio(f"{line} -b 1000 -f out.maze", floor), 20
    line = "mazemaker --level 3 -n 200 -j 1"
    yield f"`{line}`", "`import click`", ratio(line, IMPORT_CLICK, 9), 60
    line = "mazemaker --level 1 -b 1000"
    yield f"`{line}`", "the C solve", ratio(f"{line} -f out.maze", floor), 8


def hidden_pictures(floor):
    line = "mazemaker --reveal 🐘 -b 200"
    yield f"`{line}`", "the C solve", ratio(f"{line} -f out.maze", floor, 9), 3


def books(floor):
    chapter = 'name = "All"\ncount = 100\nlevel = "1..5"'
    Path("b.toml").write_text(f'title = "Mazes"\nprint = true\n[[chapter]]\n{chapter}')
    work = ratio("maze-book b.toml -o b.pdf --outer-cover c.pdf", floor, 3)
    yield "a book of 100 puzzles at levels 1 to 5, with its cover", "the C solve", work, 30


def folders(floor):
    run("mazemaker -n 10000 --out-dir many")
    cat = ["cat", *map(str, Path("many").iterdir())]
    yield "summary of 10,000 files", "`cat`", ratio("maze-solver-summary many", cat), 10
    yield "`maze-solver-spa` on 10,000 files", "`cat`", ratio("maze-solver-spa many", cat), 10
    batches = count()
    work = ratio(lambda: run(f"mazemaker -n 1000 -d 4 --out-dir b{next(batches)}"), IMPORT_CLICK)
    yield "`mazemaker -n 1000 -d 4`", "`import click`", work, 25


def streams(floor):
    make = "mazemaker -a backtracker -b 10 -j 1 -n"
    sizes = (100_000, 1_000_000)
    for size in sizes:
        run(f"{make} {size} -f {size}.maze")
    for name, line, target in (
        ("10×10 mazes as .maze", f"{make} {{}}", 25),
        ("solved 10×10 mazes as JSON lines", f"{make} {{}} --to jsonl --solution", 40),
        ("10×10 mazes, summary of a stream", "maze-solver-summary {}.maze", 65),
    ):
        few, many = map(line.format, sizes)
        yield f"100,000 {name}", "`import click`", ratio(few, IMPORT_CLICK, 7), target
        yield f"a million {name}", "100,000: time", ratio(many, few, 3), 11
        yield f"a million {name}", "100,000: memory", peak_bytes(many) / peak_bytes(few), 1.2


def memory(floor):
    make = "mazemaker -b 10000 --seed 1 -f huge.maze"
    for name, line in (
        ("make", make),
        ("make with `-e`", f"{make} -e"),
        ("solve", "maze-solver-spa huge.maze"),
    ):
        yield f"{name}, 10,000×10,000", "peak bytes a cell", peak_bytes(line) / 1e8, 8
    os.remove("huge.maze")


def growth(floor):
    for shape, sizes in (
        ("square", ("-b 1000", "-b 3163")),
        ("one cell wide", ("-c 1 -r 1000000", "-c 1 -r 10000000")),
    ):
        make = [f"mazemaker {size} -e --seed 1 -f {at}.maze" for at, size in enumerate(sizes)]
        solve = [f"maze-solver-spa {at}.maze" for at in range(2)]
        for verb, (small, large) in (("make", make), ("solve", solve)):
            name = f"{verb} ten million cells, {shape}"
            yield name, "a million: time", ratio(large, small, 3), 15
            yield name, "a million: memory", peak_bytes(large) / peak_bytes(small), 15


def carving(floor):
    for name in CARVERS:
        line, seeds = f"mazemaker -b 3000 -a {name} -f out.maze", count()
        time_limit, memory_limit = (10, 18) if name == "kruskal" else (4, 10)
        work = ratio(lambda line=line, seeds=seeds: run(f"{line} --seed {next(seeds)}"), floor, 7)
        yield f"{name}, 3000×3000", "the C solve", work, time_limit
        yield f"{name}, 3000×3000", "peak bytes a cell", peak_bytes(line) / 9e6, memory_limit


def weaving(floor):
    for name in CARVERS:
        work = ratio(f"mazemaker -b 1000 -a {name} --weave 0.7 --seed 1 -f out.maze", floor, 7)
        yield f"{name}, woven, 1000×1000", "the C solve", work, 4


def against_mazelib(floor):
    from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
    from mazelib.generate.Prims import Prims
    from mazelib.generate.Wilsons import Wilsons

    for name, rival in (
        ("backtracker", BacktrackingGenerator),
        ("prim", Prims),
        ("wilson", Wilsons),
    ):
        seeds = count()

        def hundred(name=name, seeds=seeds):
            for _ in range(100):
                Maze.generate(300, 300, algorithm=name, seed=next(seeds))

        work = ratio(hundred, lambda rival=rival: rival(300, 300).generate(), 9)
        yield f"{name}, 300×300, in process", "mazelib ÷ 1,000", 1000 * work / 100, 1


def pictures(floor):
    for style, options in (("pipes", ""), ("walls", "-a kruskal")):
        run(f"mazemaker -b 1000 {options} --seed 1 -f picture.maze")
        for format in ("svg", "png"):
            work = ratio(f"maze-convert picture.maze -o out.{format}", floor, 3)
            yield f"1000×1000 {style} to {format.upper()}", "the C solve", work, 15


def teaching(floor):
    from teaching import rows

    return rows(floor)


def grids(floor):
    for grid, size in (("hex", 500), ("triangle", 500), ("polar", 290)):
        work = ratio(f"mazemaker --grid {grid} -b {size} -a kruskal -f out.svg", floor, 9)
        yield f"250,000 cells, {grid}, Kruskal to SVG", "the C solve", work, 2


def scanning(floor):
    import scans

    scans.write_photo("photo.jpg")
    name, line = "solve a 12-megapixel photo, and draw on it", "maze-solver-spa photo.jpg -o a.jpg"
    yield name, "the C solve", ratio(line, floor), 6
    yield name, "peak megabytes", peak_bytes(line) / 1e6, 600
    scans.write_drawing("drawing.png")
    name, line = "scan a drawing of 300×300 cells", "maze-solver-spa drawing.png"
    yield name, "the C solve", ratio(line, floor, 3), 20
    yield name, "peak megabytes", peak_bytes(line) / 1e6, 600
    yield from scans.accuracy()


GROUPS = (
    start_up,
    first_run,
    solving,
    rolling,
    levels,
    hidden_pictures,
    books,
    folders,
    streams,
    memory,
    growth,
    carving,
    weaving,
    against_mazelib,
    pictures,
    grids,
    teaching,
    scanning,
)


def main():
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the commands do.
    from reading import reading  # It uses this module's tools.

    groups = {group.__name__: group for group in (*GROUPS, reading)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("groups", nargs="*", help=f"any of {', '.join(groups)}; default: all")
    arguments = parser.parse_args()
    floor = ["./floor", "big.maze"]
    if b"compiled" not in subprocess.check_output(words("mazemaker --version")):
        parser.error("this build is interpreted, and the targets are for a compiled one")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        subprocess.run(["cc", "-O2", "-o", "floor", FLOOR], check=True)
        run("mazemaker -b 3000 -e --seed 1 -f big.maze")
        print("| work | against | measured | at most |\n| --- | --- | --- | --- |")
        for name in arguments.groups or groups:
            for work, against, measured, target in groups[name](floor):
                verdict = "" if measured <= target else " (missed)"
                print(f"| {work} | {against} | {measured:.2f}{verdict} | {target} |", flush=True)


if __name__ == "__main__":
    main()
