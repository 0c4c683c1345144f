"""A seed's maze is a promise to users, compiled or not. Add pins; never change one."""

import hashlib
import subprocess
from pathlib import Path

import pytest
from helpers import ALGORITHMS, ROOT, environment, run

from amazing import Maze

OPTIONS = [
    {},
    {"rows": 1, "cols": 9},
    {"rows": 7, "cols": 40, "ensure_traversable": True, "braid": 0.4},
    {"rows": 230, "cols": 230, "ensure_traversable": True},
    {"start": "random", "exit": "farthest"},
    {"start": (3, 3), "exit": (3, 4)},
    *({"difficulty": difficulty} for difficulty in (1, 2, 4, 7.8)),
    {"rows": 60, "cols": 90, "difficulty": 3, "braid": 1, "start": "centre"},
    *({"shape": shape} for shape in ("heart", "circle", "star", "diamond", "ring")),
    {"rows": 12, "text": "ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789!?.-+'♥àéîñüåčç"},
    {"rows": 9, "cols": 20, "mask": ["##  #", "#   #", "", "  # #"]},
]
PINS = {
    "roll": "212d8d39f1eb6639",
    "backtracker": "a509182cf53610d3",
    "prim": "05735406ca4efd73",
    "kruskal": "15e7d636da73acdb",
    "wilson": "968654ec5f8b4bf5",
    "hunt-and-kill": "932a2db40ebd4fca",
}


def digest(texts):
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:16]


def mazes_and_paths(algorithm):
    for seed, options in enumerate(OPTIONS):
        maze = Maze.generate(algorithm=algorithm, seed=seed, **options)
        yield str(maze)
        for solution in (maze.shortest_path(), maze.depth_first(seed), maze.follow_wall()):
            yield f"{solution.directions} {solution.explored}"


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_mazes_and_paths_are_pinned(algorithm):
    assert digest(mazes_and_paths(algorithm)) == PINS[algorithm]


def test_a_huge_route_is_pinned():
    assert digest([str(Maze.generate(620, 620, difficulty=175, seed=1))]) == "795b9570bcb38065"


def test_a_batchs_seeds_are_pinned():
    run("mazemaker -b 5..6 -n 2 --seed 0 --out-dir .")
    # The first two outputs of SplitMix64 from 0, less their low 16 bits.
    assert sorted(path.name for path in Path().iterdir()) == [
        f"0001-r5-c5-seed{0xE220A8397B1D}.maze",
        f"0002-r6-c6-seed{0x6E789E6AA1B9}.maze",
    ]


def test_only_the_low_64_bits_of_a_seed_count():
    assert Maze.generate(seed=-1) == Maze.generate(seed=2**65 - 1) != Maze.generate(seed=2**63 - 1)


def test_the_samples_are_what_their_seeds_give():
    subprocess.run([ROOT / "mazes/remake.sh"], env=environment(), check=True)
    samples = {path.name: path.read_bytes() for path in (ROOT / "mazes").glob("*.maze")}
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == samples
