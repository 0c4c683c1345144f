"""Our PNG and SVG carry their maze, for as long as they show it."""

import io
import zlib
from pathlib import Path

import numpy as np
import pytest
from helpers import refused, run
from PIL import Image

from amazing import FormatError, Look, Maze

MAZE = Maze.generate(6, 7, algorithm="wilson", seed=123456789)


@pytest.mark.parametrize("format", ["png", "svg"])
@pytest.mark.parametrize(
    "recipe",
    [
        {"algorithm": "roll"},
        {"weave": 0.8},
        {"grid": "hex"},
        {"grid": "triangle"},
        {"grid": "polar", "cols": None},
        {"shape": "diamond", "start": "centre"},
    ],
    ids=str,
)
def test_any_maze_is_read_back_exactly(recipe, format):
    maze = Maze.generate(**{"rows": 6, "cols": 9} | recipe, seed=1)
    file = maze.dumps(format, path=maze.shortest_path().path, look=Look(caption="<A & B>"))
    assert Maze.parse(file) == maze


def test_blocks_stay_blocks_but_carry_their_maze_too():
    file = MAZE.dumps("png", look=Look(style="pixels"))
    assert Maze.parse(file, "scan") == MAZE
    assert Maze.parse(file).rows == 13


def test_neither_the_answer_nor_the_seed_nor_a_label_is_carried():
    maze = Maze.parse(MAZE.dumps("json").replace("{", '{"grade": "B",', 1))
    assert maze.seed == 123456789
    png, svg = (maze.dumps(format, path=maze.shortest_path().path) for format in ("png", "svg"))
    in_png = zlib.decompressobj().decompress(png[png.index(b"maZE") + 36 :]).decode()
    assert in_png in svg
    assert '"arms"' in in_png
    assert not any(word in in_png for word in ("path", "seed", "123456789", "wilson", "grade"))


def test_a_png_that_was_edited_is_scanned():
    other = Maze.generate(6, 7, algorithm="prim", seed=1)
    ours, edited = MAZE.dumps("png"), other.dumps("png")
    forged = edited[: edited.index(b"maZE") - 4] + ours[ours.index(b"maZE") - 4 :]
    assert Maze.parse(forged) == other != MAZE


def test_an_svg_that_was_edited_is_refused_but_not_for_its_line_ends():
    svg = MAZE.dumps("svg")
    assert Maze.parse("\ufeff" + svg.replace("\n", "\r\n") + "\n") == MAZE
    for edited in (
        svg.replace('d="M', 'd="M1 1H9M', 1),
        svg.replace("</svg>", '<path d="M1 1H9"/></svg>'),
        svg.replace('"entrance":[0,0]', '"entrance":[1,0]'),
        '<svg xmlns="http://www.w3.org/2000/svg"/>',
    ):
        assert "rsvg-convert" in refused("maze-solver-spa", stdin=edited)


def test_a_png_cut_short_is_refused():
    with pytest.raises(FormatError, match="cut short"):
        Maze.parse(MAZE.dumps("png")[:300])


@pytest.mark.parametrize("grid", ["square", "hex", "polar"])
def test_pixels_name_cells_and_the_answer_goes_on_the_picture(grid):
    maze = Maze.generate(5, grid=grid, algorithm="wilson", seed=1)
    look = Look(caption="Kept")
    Path("puzzle.png").write_bytes(maze.dumps("png", look=look))
    run("maze-solver-spa puzzle.png -o answer.png")
    with Image.open("answer.png") as answer:
        red, green, _ = np.asarray(answer, int).transpose(2, 0, 1)
    drawn = maze.dumps("png", look=look, path=maze.shortest_path().path)
    expected = np.asarray(Image.open(io.BytesIO(drawn)).convert("RGB"), int)
    assert (green - red > 60)[expected[..., 1] - expected[..., 0] > 100].mean() > 0.7
    y, x = np.argwhere(green - red > 150)[0]
    assert Maze.load("puzzle.png", exit=f"{x},{y + 2}px").exits[0] in maze.shortest_path().path
