"""Mazes that list their cells."""

import json

import pytest
from helpers import links_of

from amazing import FormatError, Maze

MAZE = Maze.generate(4, 6, algorithm="wilson", braid=0.3, seed=5)
WORDS = ["north", "east", "south", "west"]


def sides(cell, names=WORDS, wall=True, opening=False):
    ways = MAZE.directions(cell)
    return {name: opening if way in ways else wall for way, name in zip("NESW", names, strict=True)}


def rows(record):
    return [[record((row, col)) for col in range(6)] for row in range(4)]


def table(separator, y_of, extra=lambda cell: "-"):
    lines = [["x", "y", *(f"{word}Wall" for word in WORDS), "object"]]
    for cell in MAZE:
        lines.append(
            [cell[1], y_of(cell[0]), *sides(cell, WORDS, "wall", "no").values(), extra(cell)]
        )
    return "".join(separator.join(map(str, line)) + "\n" for line in lines)


LISTINGS = {
    "walls": rows(sides),
    "openings": rows(lambda cell: sides(cell, "NESW", 0, 1)),
    "nested": {"maze": {"grid": rows(lambda cell: {"seen": True, "walls": sides(cell)})}},
    "columns": [
        *zip(*rows(lambda cell: sides(cell, ["top", "right", "bottom", "left"])), strict=True)
    ],
    "y up": [
        {"x": x, "y": 3 - y} | sides((y, x), ["up", "right", "down", "left"]) for y, x in MAZE
    ],
    "from 1": [{"r": y + 1, "c": x + 1} | sides((y, x), "nesw", "open", "wall") for y, x in MAZE],
    "one list": {"width": 6, "cells": [sides(cell) for cell in MAZE]},
    "moves": rows(lambda cell: {"move": ",".join(MAZE.directions(cell)).lower()}),
    "named walls": rows(
        lambda cell: {"walls": [word for word, wall in sides(cell).items() if wall]}
    ),
    "letters": rows(lambda cell: {"exits": "".join(MAZE.directions(cell))}),
    "four flags": rows(lambda cell: {"walls": [*sides(cell).values()]}),
    "two sides": rows(lambda cell: {f"{word}_wall": sides(cell)[word] for word in WORDS[1:3]}),
}
TEXTS = {
    **{name: json.dumps(listing) for name, listing in LISTINGS.items()},
    "indented": json.dumps({"cells": rows(sides)}, indent=2),
    "at the margin": json.dumps({"cells": rows(sides)}, indent=0),
    "csv": table(",", lambda row: row),
    "csv, y up": "Maze one\n" + table(";", lambda row: 3 - row),
}


@pytest.mark.parametrize("name", TEXTS)
def test_the_meaning_and_the_layout_follow_from_the_walls(name):
    maze = Maze.parse(TEXTS[name])
    assert (maze.format, maze.rows, maze.cols) == ("cells", 4, 6)
    assert links_of(maze) == links_of(MAZE)


ENDS = {(2, 1): "start", (0, 4): "goal"}


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"start": [2, 1], "goal": [0, 4], "cells": rows(sides)}),
        json.dumps({"start": ["2", "1"], "goal": [0.0, 4.0], "cells": rows(sides)}),
        json.dumps({"cells": LISTINGS["y up"], "start": [1, 1], "end": [4, 3]}),
        json.dumps({"cells": LISTINGS["from 1"], "entrance": [3, 2], "exit": [1, 5]}),
        json.dumps({"start": {"x": 1, "y": 2}, "finish": {"x": 4, "y": 0}, "cells": rows(sides)}),
        json.dumps(rows(lambda cell: sides(cell) | {"type": ENDS.get(cell, "room")})),
        json.dumps(
            rows(lambda cell: sides(cell) | {"isStart": cell == (2, 1), "isEnd": cell == (0, 4)})
        ),
        table(",", lambda row: 3 - row, lambda cell: ENDS.get(cell, "-")[0].upper()),
    ],
    ids=range(8),
)
def test_the_ends_come_from_keys_or_marks(text):
    maze = Maze.parse(text)
    assert (maze.entrance, maze.exits) == ((2, 1), ((0, 4),))


@pytest.mark.parametrize(("key", "wall"), [("wall", True), ("isWall", 1), ("walkable", False)])
def test_records_may_be_tiles(key, wall):
    marks = {"S": {"start": True}, "E": {"exit": True}}
    plan = ["S#...", ".#.#.", "...#E"]
    tiles = [
        [{key: wall if t == "#" else not wall} | marks.get(t, {}) for t in row] for row in plan
    ]
    assert Maze.parse(json.dumps(tiles)).shortest_path().directions == "SSEENNEESS"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            json.dumps(
                rows(
                    lambda cell: (
                        sides(cell) | {"east": True}
                        if cell == (0, 0)
                        else sides(cell) | {"west": False}
                    )
                )
            ),
            "neighbour there has a wall",
        ),
        (
            json.dumps(LISTINGS["y up"][:-1]),
            "23 cells do not make 4 rows of 6: was the file cut short",
        ),
        (json.dumps(LISTINGS["y up"] * 2), "listed twice"),
        (json.dumps({"one": rows(sides), "two": rows(sides)}), "more than one maze"),
        (json.dumps(rows(sides))[:-40], "cut short"),
        (TEXTS["csv"].replace("\n2,0,", "\nn/a,0,"), "record 3 lacks its y or x"),
    ],
    ids=range(6),
)
def test_damage_is_refused(text, message):
    with pytest.raises(FormatError, match=message):
        Maze.parse(text)
