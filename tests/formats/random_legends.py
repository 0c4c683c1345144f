"""Seeded grids in random tiles and packaging, with the answer from a search of their own."""

import json
import random
import shlex
from typing import NamedTuple

import networkx as nx

from amazing import FormatError, Maze

# Wall and floor as people choose them, either way round where people do both.
USUAL = "#. #. 10 10 01 X. XO X* *. *0 W. %- HF @. +- █░ ■□ xo 1. B_".split()  # noqa: SIM905
ANY = "ckmnquvyzJKLNQUVY&=!;:/4578"
MARKS = ["SE", "SE", "SG", "AB", "23", "PE", "se", "SF", "@$", "IO", "kq", "*#", "PS", "R9"]
PACKAGINGS = {
    "plain": lambda rows: "\n".join(map("".join, rows)),
    "spaced": lambda rows: "\n".join(map(" ".join, rows)),
    "csv": lambda rows: "\n".join(",".join(row).replace(" ", "") for row in rows),
    "strings": lambda rows: "m = " + json.dumps([*map("".join, rows)], indent=2),
    "lists": lambda rows: json.dumps(rows, ensure_ascii=False),
    "sized": lambda rows: f"{len(rows)} {len(rows[0])}\n" + "\n".join(map("".join, rows)),
    "titled": lambda rows: "Level one\n\n" + "\n".join("".join(row).rstrip() for row in rows),
}
SHAPES = ("ringed", "braided", "rooms", "ringless", "field", "fenced field")


class Case(NamedTuple):
    text: str
    ends: set[tuple[int, int]]
    length: int | None
    is_usual: bool
    has_doors: bool  # Both ends lie on the rim.


def floor_of(shape, rng):
    """Return the size of a grid, and its floor."""
    rows, cols = rng.randint(3, 7), rng.randint(3, 9)
    if "field" in shape:
        rows, cols, density = rows + 3, cols + 3, rng.uniform(0.15, 0.35)
        fence = shape == "fenced field"
        cells = [(y + fence, x + fence) for y in range(rows) for x in range(cols)]
        return rows + 2 * fence, cols + 2 * fence, {c for c in cells if rng.random() > density}
    grid = nx.grid_2d_graph(rows, cols)
    nx.set_edge_attributes(grid, {edge: rng.random() for edge in grid.edges}, "weight")
    if shape == "ring of floor":  # Links along the rim come first, and so all but one are taken.
        for edge in grid.edges:
            (y, x), (v, u) = edge
            grid.edges[edge]["weight"] -= y == v in (0, rows - 1) or x == u in (0, cols - 1)
    loops = {"braided": 0.2, "rooms": 0.3}.get(shape, 0)
    links = [
        *nx.minimum_spanning_tree(grid).edges,
        *(e for e in grid.edges if rng.random() < loops),
    ]
    ring = shape not in ("ringless", "ring of floor")
    floor = {(2 * y + ring, 2 * x + ring) for y, x in grid}
    floor |= {(y + v + ring, x + u + ring) for (y, x), (v, u) in links}
    if shape == "ring of floor" and rng.random() < 0.5:  # It is closed.
        last = 2 * rows - 2, 2 * cols - 2
        floor |= {(y, x) for y in (0, last[0]) for x in range(last[1])}
        floor |= {(y, x) for x in (0, last[1]) for y in range(last[0])}
    if shape == "rooms":
        floor |= {(y, x) for y in range(1, 4) for x in range(1, 6)}
    return 2 * rows - 1 + 2 * ring, 2 * cols - 1 + 2 * ring, floor


def case_of(shape, seed):
    rng = random.Random(f"{shape} {seed}")
    rows, cols, floor = floor_of(shape, rng)
    is_usual = rng.random() < 0.7
    wall, ground = rng.choice([*USUAL, "# ", "# ", "* "]) if is_usual else rng.sample(ANY, 2)
    marks = rng.choice([each for each in MARKS if not {wall, ground} & set(each)])
    items = rng.sample(sorted(set("KUmh5") - {wall, ground}), rng.choice([0, 0, 1, 2]))
    things = [*marks, *(item for item in items for _ in range(rng.randint(2, 3)))]
    tiles = dict.fromkeys(floor, ground) | dict(zip(rng.sample(sorted(floor), len(things)), things))  # noqa: B905
    grid = [[tiles.get((y, x), wall) for x in range(cols)] for y in range(rows)]
    start, end = (next(cell for cell in tiles if tiles[cell] == mark) for mark in marks)
    graph = nx.grid_2d_graph(rows, cols).subgraph(floor)
    length = nx.shortest_path_length(graph, start, end) if nx.has_path(graph, start, end) else None
    # Blanks round the edge of an open grid do not show in lines of text.
    is_open = shape in ("ringless", "field", "ring of floor")
    names = ["lists", "strings", "csv"] if ground == " " and is_open else [*PACKAGINGS]
    has_doors = all(y in (0, rows - 1) or x in (0, cols - 1) for y, x in (start, end))
    text = PACKAGINGS[rng.choice(names)](grid) + "\n"
    return Case(text, {start, end}, length, is_usual, has_doors)


def options_of(offer):
    """Turn a line of flags into the arguments of `Maze.parse`."""
    words, options = iter(shlex.split(offer, comments=True)), {}
    for word in words:
        name, _, value = word.removeprefix("--").partition("=")
        options["format" if name == "from" else name] = value or next(words)
    return options


def outcome(case):
    def is_right(maze):
        return ({maze.entrance, *maze.exits}, maze.shortest_path().length) == case[1:3]

    try:
        return "read" if is_right(Maze.parse(case.text)) else "wrong"
    except FormatError as error:
        mazes = (Maze.parse(case.text, **options_of(offer)) for offer in error.offers)
        return "offered" if any(map(is_right, mazes)) else "refused"
