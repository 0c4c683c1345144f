"""SVG, PNG and PDF, read back and looked at."""

import io
import re
from xml.etree import ElementTree

import pytest
from helpers import links_of, refused, run, saved
from PIL import Image
from pypdf import PdfReader

from amazing import Look, Maze, TooLargeError

MAZES = {
    "roll": Maze.generate(7, 9, ensure_traversable=True, seed=1),
    "carved": Maze.generate(7, 9, algorithm="wilson", braid=0.3, start="centre", seed=1),
    "shaped": Maze.generate(11, 11, algorithm="prim", shape="ring", seed=1),
    "large": Maze.generate(90, 90, algorithm="kruskal", seed=1),
}


def recovered_links(maze, style, is_ink):
    """Look halfway between each two cells, at a point given in cells."""
    found = set()
    for row, col in maze:
        for other in ((row, col + 1), (row + 1, col)):
            if other in maze and maze[row, col] + maze[other] != "  ":
                inked = is_ink((col + other[1] + 1) / 2, (row + other[0] + 1) / 2)
                if inked == (style == "pipes"):
                    found.add(frozenset(((row, col), other)))
    return found


def on_segments(segments):
    points = set()
    for x, y, u, v in segments:
        if all(each.is_integer() for each in (x, y, u, v)):
            points |= {(a, b) for a in range(int(x), int(u) + 1) for b in range(int(y), int(v) + 1)}
    return lambda x, y: (x * 10, y * 10) in points


def read_png(maze, look):
    picture = Image.open(io.BytesIO(saved(maze, "png", look=look))).convert("L")
    margin = (picture.width - 20 * maze.cols) / 2
    return lambda x, y: picture.getpixel((margin + 20 * x, margin + 20 * y)) < 128


def read_svg(maze, look):
    root = ElementTree.fromstring(saved(maze, "svg", look=look))
    data = "".join(each.get("d", "") for each in root if each.get("class") == "ink")
    moves = re.findall(r"M(\S+) ([^HV]+)([HV])([^M]+)", data)
    return on_segments(
        map(float, (x, y, to, y) if way == "H" else (x, y, x, to)) for x, y, way, to in moves
    )


def read_pdf(maze, look):
    data = (
        PdfReader(io.BytesIO(saved(maze, "pdf", look=look)))
        .pages[0]
        .get_contents()
        .get_data()
        .decode()
    )
    return on_segments(
        map(float, move) for move in re.findall(r"(\S+) (\S+) m (\S+) (\S+) l", data)
    )


@pytest.mark.parametrize("read", [read_png, read_svg, read_pdf])
@pytest.mark.parametrize("style", ["pipes", "walls"])
@pytest.mark.parametrize("name", MAZES)
def test_the_links_in_a_picture_are_the_mazes(name, style, read):
    maze = MAZES[name]
    assert recovered_links(maze, style, read(maze, Look(style, 20))) == links_of(maze)


def test_the_default_style_follows_the_decoys():
    for name, style in (("roll", "pipes"), ("carved", "walls"), ("shaped", "walls")):
        maze = Maze.parse(str(MAZES[name]))
        assert saved(maze, "svg") == saved(maze, "svg", look=Look(style))


def test_straight_runs_are_merged():
    assert len(saved(Maze.parse("█" + "═" * 5000 + "█"), "svg")) < 1000


def test_a_solver_draws_its_path_in_the_chosen_colours():
    maze = MAZES["carved"]
    options = "--cell-size 20 --path-color red --background #00f"
    picture = Image.open(
        io.BytesIO(run(f"maze-solver-spa --to png {options}", stdin=str(maze)).stdout)
    )
    margin = (picture.width - 20 * maze.cols) // 2
    colours = {
        (r, c): picture.getpixel((margin + 20 * c + 10, margin + 20 * r + 10)) for r, c in maze
    }
    assert {cell for cell, colour in colours.items() if colour == (255, 0, 0)} == set(
        maze.shortest_path().path[1:]
    )
    assert picture.getpixel((0, 0)) == (0, 0, 255)
    refused("mazemaker --to svg --line-color", '"><script>')


@pytest.mark.parametrize("format", ["png", "pdf"])
def test_a_picture_too_large_names_the_option_that_shrinks_it(format):
    with pytest.raises(TooLargeError, match="a cell_size under"):
        saved(MAZES["large"], format, look=Look(cell_size=200))
