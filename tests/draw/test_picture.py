"""SVG, PNG and PDF, read back and looked at."""

import io
import re
from xml.etree import ElementTree

import pytest
from helpers import SMALL, links_of, refused, run, saved
from PIL import Image
from pypdf import PdfReader
from seeing import Sight, differences, image_of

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
    data = "".join(re.findall(r"(?s)\.101961 RG(.*?) S", data))  # What is stroked in ink.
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
    assert len(saved(Maze.parse("█" + "═" * 5000 + "█"), "svg").split(b"<metadata")[0]) < 1000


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


in_png_and_pdf = pytest.mark.parametrize("format", ["png", "pdf"])
in_both_styles = pytest.mark.parametrize("style", ["pipes", "walls"])


@in_png_and_pdf
@in_both_styles
def test_tints_fill_their_cells_red_over_blue_and_under_the_path(style, format):
    maze = Maze.parse(SMALL)
    path, red, blue = maze.shortest_path().path, [(1, 0), (1, 2)], [(1, 0), (1, 1), (0, 3)]
    sight = Sight.of(maze, format, Look(style, 60), path=path, red=red, blue=blue)
    assert sight.cells_in("red", 0.42, -0.4) == {(1, 0), (1, 2)}
    assert sight.cells_in("blue", 0.42, -0.4) == {(1, 1), (0, 3)}
    assert sight.towards((1, 2), "E", 0.3 if style == "pipes" else 0) == "green"


def with_ends(start, exit):
    return Maze.generate(5, 5, algorithm="prim", start=start, exit=exit, seed=1)


on_every_side = pytest.mark.parametrize(
    ("start", "way_in", "exit", "way_out"),
    [
        ((0, 0), "N", (4, 4), "S"),
        ((4, 1), "S", (0, 3), "N"),
        ((1, 0), "W", (3, 4), "E"),
        ((2, 4), "E", (2, 0), "W"),
    ],
)


@in_png_and_pdf
@on_every_side
def test_the_outer_wall_opens_only_at_the_ends(start, way_in, exit, way_out, format):
    maze = with_ends(start, exit)
    sight = Sight.of(maze, format, Look("walls", 40), path=maze.shortest_path().path)
    border = [(cell, way) for cell in maze for way in "NESW" if not maze.neighbour(cell, way)]
    colours = {side: sight.towards(*side, 0.5) for side in border}
    doors = {side: colour for side, colour in colours.items() if colour != "black"}
    assert doors == {(start, way_in): "green", (exit, way_out): "green"}


def pointing(sight, cell, way):
    """Tell which way the arrow outside a door points: its tip is narrower than its tail."""
    distances = (
        at / sight.cell_size + 0.6 for at in range(int((sight.margin - 0.1) * sight.cell_size))
    )
    breadths = [breadth for each in distances if (breadth := sight.breadth(cell, way, each))]
    assert max(breadths) > 2 * max(breadths[1], breadths[-2]), "there is no arrowhead"
    return "in" if breadths[1] < breadths[-2] else "out"


@in_png_and_pdf
@on_every_side
def test_arrows_point_in_at_the_entrance_and_out_at_the_exit(start, way_in, exit, way_out, format):
    sight = Sight.of(with_ends(start, exit), format, Look("walls", 60))
    assert (pointing(sight, start, way_in), pointing(sight, exit, way_out)) == ("in", "out")


@in_png_and_pdf
@pytest.mark.parametrize(("style", "radius"), [("pipes", 0.4), ("walls", 0.325)])
def test_without_a_door_the_entrance_is_a_ring_and_each_exit_a_square(style, radius, format):
    maze = with_ends((1, 1), (3, 3))
    maze.exits = [(1, 3), (3, 3)]
    sight = Sight.of(maze, format, Look(style, 60))

    def centre_rim_and_corner(cell):
        return [sight.colour(cell, share * radius, share * radius) for share in (0, 0.53, 0.82)]

    assert centre_rim_and_corner(maze.entrance) == ["white", "black", "white"]
    assert [centre_rim_and_corner(exit) for exit in maze.exits] == [["black"] * 3] * 2


@in_png_and_pdf
def test_a_decoy_is_a_stub_that_stops_short_of_its_neighbour(format):
    maze = MAZES["roll"]
    sight = Sight.of(maze, format, Look("pipes", 40))
    cells = [cell for cell in maze if cell not in (maze.entrance, *maze.exits)]

    def ways_inked(distance):
        return [
            "".join(way for way in "ENSW" if sight.towards(cell, way, distance) == "black")
            for cell in cells
        ]

    assert ways_inked(0.25) == [maze.arms(cell) for cell in cells] != ways_inked(0.42)
    assert ways_inked(0.42) == [maze.directions(cell) for cell in cells]


@in_png_and_pdf
@pytest.mark.parametrize("width", [2, 16])
@pytest.mark.parametrize(("style", "middle"), [("pipes", (0, 2)), ("walls", (0.5, 2))])
def test_lines_are_as_wide_as_asked(style, middle, width, format):
    options = f"--to {format} --style {style} --cell-size 40 --line-width {width}"
    data = run(f"maze-convert {options}", stdin="█═══█").stdout
    sight = Sight(image_of(data), Maze.parse("█═══█"), 40)
    assert sight.breadth(middle, "E", 0) == width


def test_a_browser_shows_an_svg_just_as_the_png(visit):
    maze = Maze.parse(SMALL)
    highlights = {"path": maze.shortest_path().path, "red": [(1, 0)], "blue": [(1, 1)]}
    for look in (Look("pipes", 60), Look("walls", 60, 14, "navy", "purple", "yellow")):
        maze.save("a.svg", look=look, **highlights)
        png = Sight.of(maze, "png", look, **highlights).image
        svg = image_of(visit("a.svg").screenshot()).crop((0, 0, *png.size))
        assert differences(svg, png) is None
