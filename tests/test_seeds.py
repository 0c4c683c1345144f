"""A seed's maze is a promise to users, compiled or not."""

import hashlib
from pathlib import Path

import pytest
from helpers import CARVERS, ROOT, run

from amazing import Maze

PLAIN = [
    {},
    {"rows": 1, "cols": 9},
    {"rows": 7, "cols": 40, "ensure_traversable": True, "braid": 0.4},
    {"rows": 230, "cols": 230, "ensure_traversable": True},
    {"braid": 1},
    {"start": "random", "exit": "farthest"},
    {"start": "edge", "exit": "farthest", "braid": 0.5},
    {"start": (3, 3), "exit": (3, 4)},
]
ON_OTHER_GRIDS = [
    {"rows": 7, "grid": grid, **more}
    for grid in ("hex", "triangle", "polar")
    for more in ({}, {"braid": 0.5}, {"start": "edge"})
]
# These never change.
FOR_EVER = {
    "roll": "ab0078c38c95c395",
    "backtracker": "243ca41937e399b5",
    "prim": "74442c8a9ee8d14e",
    "kruskal": "8bbc6095d0366279",
    "wilson": "cae7e93f73bf62c6",
    "hunt-and-kill": "31c25f5c3acc51a5",
    "eller": "0044772a7ae79f07",
    "division": "056b03b08ea9b95b",
    "sidewinder": "e5b961861a5bdc57",
    "binary-tree": "c0fc79cb44b3160b",
}
BUILT = {
    "length": [
        *({"difficulty": difficulty} for difficulty in (1, 2, 7.8)),
        {"algorithm": "roll", "difficulty": 4},
        {"rows": 60, "cols": 90, "difficulty": 3, "braid": 1, "start": "centre"},
        *({"rows": 7, "grid": grid, "difficulty": 2.5} for grid in ("hex", "triangle", "polar")),
    ],
    "level": [
        *({"level": level} for level in (1, 3, 5)),
        {"rows": 9, "cols": 11, "level": 2.7, "braid": 0.4, "start": "random"},
        {"rows": 7, "grid": "hex", "level": 4},
    ],
    "shape": [
        *({"shape": shape} for shape in ("heart", "circle", "star", "diamond", "ring")),
        *({"rows": 9, "grid": grid, "shape": "heart"} for grid in ("hex", "triangle")),
        {"rows": 12, "text": "ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789!?.-+'♥àéîñüåčç"},
        {"rows": 9, "mask": ["##  #", "#   #", "", "  # #"]},
    ],
    "weave": [
        {"weave": 0.7},
        {"weave": 0.7, "difficulty": 3},
        {"rows": 7, "cols": 7, "weave": 1, "level": 4},
    ],
    "rooms": [{"rooms": 4}, {"rooms": 60}],
}
# These change only with the major version.
FOR_THIS_VERSION = {
    "length": "9fd8543e015d21dd",
    "level": "bb1b4ec4a3758345",
    "shape": "7c8366bd9f970b90",
    "weave": "036a2533861912c3",
    "rooms": "48012da69a43018e",
}


def digest(algorithms, recipes):
    found = hashlib.sha256()
    for algorithm in algorithms:
        for seed, options in enumerate(recipes):
            maze = Maze.generate(**{"algorithm": algorithm, **options}, seed=seed)
            found.update(f"{maze.entrance} {maze.exits} {list(map(maze.arms, maze))}".encode())
            for solution in (maze.shortest_path(), maze.depth_first(seed), maze.follow_wall()):
                found.update(f"{solution.directions} {solution.explored}".encode())
    return found.hexdigest()[:16]


def built_digest(kind):
    return digest(["prim"] if kind == "level" else CARVERS, BUILT[kind])


def plain_digest(algorithm):
    return digest([algorithm], PLAIN + ON_OTHER_GRIDS * (algorithm in CARVERS))


@pytest.mark.parametrize("algorithm", FOR_EVER)
def test_a_plain_algorithms_mazes_and_paths_never_change(algorithm):
    assert plain_digest(algorithm) == FOR_EVER[algorithm]


@pytest.mark.parametrize("kind", BUILT)
def test_other_mazes_are_fixed_within_a_major_version(kind):
    assert built_digest(kind) == FOR_THIS_VERSION[kind]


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
    script = 'mazemaker() { echo "$@"; }; . "$0"'  # It only says what it would run.
    for arguments in run("sh -c", script, ROOT / "mazes/remake.sh").out.splitlines():
        run(f"mazemaker {arguments}")
    samples = {path.name: path.read_bytes() for path in (ROOT / "mazes").glob("*.maze")}
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == samples
