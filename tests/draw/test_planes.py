"""Pictures of the other grids, read back."""

import io
import json
from itertools import pairwise
from pathlib import Path

import pypdfium2
import pytest
from geometry import GRIDS, Layout
from helpers import refused, run, write
from PIL import Image, ImageChops, ImageDraw
from seeing import maze_on

from amazing import Look, Maze

CELL = 40
GREEN = (0, 158, 115)
MAZES = {
    "hex": Maze.generate(6, 7, grid="hex", braid=0.3, seed=1),
    "triangle": Maze.generate(5, 9, grid="triangle", algorithm="wilson", seed=1),
    "polar": Maze.generate(6, grid="polar", difficulty=5, seed=1),
    "ring": Maze.generate(11, grid="hex", shape="ring", seed=1),
}


def rendered(maze, format, style="walls", **shown):
    data = maze.dumps(format, look=Look(style, CELL), **shown)
    if format == "pdf":
        with pypdfium2.PdfDocument(data) as document:
            return document[0].render().to_pil().convert("RGB")
    return Image.open(io.BytesIO(data)).convert("RGB")


def placing(maze, picture):
    """Return what takes a point, in cells, to its pixel in a picture of any scale."""
    svg = maze.dumps("svg", look=Look(picture.info.get("style", "walls")))
    left, top, width, _ = (
        float(each) / 10 for each in svg.split('viewBox="')[1].split('"')[0].split()
    )
    return lambda x, y: (
        int((x - left) * picture.width / width),
        int((y - top) * picture.width / width),
    )


def open_sides(maze, picture):
    """Return the cells on both sides of each side that has no ink in its middle."""
    layout, at = Layout(maze), placing(maze, picture)
    sides = ((at(*point), cells) for point, cells in layout.sides.items())
    found = (
        [c for c in cells if c in layout.links]
        for pixel, cells in sides
        if sum(picture.getpixel(pixel)) > 200
    )
    return {frozenset(cells) for cells in found if cells}


def expected_sides(maze):
    doors = [maze.entrance] + [*maze.exits] * (maze.grid != "polar")
    return set(map(frozenset, [*Layout(maze).links.edges, *([door] for door in doors)]))


@pytest.mark.parametrize("format", ["png", "pdf"])
@pytest.mark.parametrize("name", MAZES)
def test_a_picture_shows_the_links_and_the_answer_crosses_no_wall(name, format):
    maze = MAZES[name]
    bare = rendered(maze, format)
    assert open_sides(maze, bare) == expected_sides(maze)
    solved = rendered(maze, format, path=maze.shortest_path().path)
    green = ImageChops.difference(solved, Image.new("RGB", solved.size, GREEN)).convert("L")
    green = green.point(lambda level: 255 * (level < 8))
    # Walls are drawn over the answer, so one that it crossed would cut it in two.
    ImageDraw.floodfill(green, divmod(green.tobytes().index(255), green.width)[::-1], 128)
    assert 255 not in green.tobytes()
    at, path = placing(maze, solved), maze.shortest_path().path
    crossed = {
        frozenset(cells)
        for point, cells in Layout(maze).sides.items()
        if green.getpixel(at(*point)) and len(cells) == 2
    }
    assert {pair for pair in crossed if pair <= set(path)} == set(map(frozenset, pairwise(path)))


@pytest.mark.parametrize("name", GRIDS)
def test_pipes_pass_through_just_the_links(name):
    picture = rendered(MAZES[name], "png", "pipes")
    picture.info["style"] = "pipes"
    layout = Layout(MAZES[name])
    shut = {pair for pair in open_sides(MAZES[name], picture) if len(pair) == 2}
    assert shut == set(map(frozenset, layout.neighbours.edges - layout.links.edges)) - set(
        map(frozenset, layout.links.edges)
    )


def test_a_round_mazes_rim_is_a_true_circle_and_its_arrow_points_in():
    maze = Maze.generate(2, grid="polar", seed=1)
    assert "A1750 1750 0 0 1" in maze.dumps("svg")
    for format in ("png", "pdf"):
        picture = rendered(maze, format)
        at = placing(maze, picture)
        rim = [
            (1.75 + 1.75 * x, 1.75 + 1.75 * y) for x, y in ((0.8, 0.6), (-0.6, 0.8), (0.28, 0.96))
        ]
        assert all(sum(picture.getpixel(at(*point))) < 200 for point in rim)


def test_a_slanting_arrow_is_as_broad_as_an_upright_one():
    def ink_above(maze):
        picture = rendered(maze, "png").convert("L").point(lambda level: 255 * (level < 128))
        ImageDraw.floodfill(picture, divmod(picture.tobytes().index(255), picture.width)[::-1], 128)
        return picture.tobytes().count(128)

    assert ink_above(MAZES["hex"]) == pytest.approx(
        ink_above(Maze.generate(4, grid="polar")), rel=0.2
    )


@pytest.mark.parametrize("format", ["png", "pdf"])
@pytest.mark.parametrize("name", GRIDS)
def test_a_tint_fills_its_cells_to_their_open_sides(name, format):
    maze = MAZES[name]
    tinted = set(maze.coverage()[:12])
    picture = rendered(maze, format, red=tinted)
    layout, at = Layout(maze), placing(maze, picture)
    for point, cells in layout.sides.items():
        if (
            len(cells) == 2
            and layout.links.has_edge(*cells)
            and len(tinted.intersection(cells)) != 1
        ):
            red, _, blue = picture.getpixel(at(*point))
            assert (red - blue > 80) == (cells[0] in tinted)


@pytest.mark.parametrize("name", GRIDS)
def test_a_page_carves_from_all_walls_to_the_maze(visit, name):
    run(f"mazemaker --grid {name} -b 5 --seed 1 --animate -f a.html")
    maze = Maze.generate(5, 5, grid=name, seed=1)
    page = visit("a.html", reduced_motion="reduce", device_scale_factor=2)

    def seen_at(step):
        page.get_by_label("Progress").fill(str(step))
        return open_sides(maze, maze_on(page))

    steps = 2 * len(Layout(maze).links.edges)
    doors = {side for side in expected_sides(maze) if len(side) == 1}
    assert seen_at(0) == doors
    assert len(seen_at(20) - doors) == 10
    assert seen_at(steps + 1) == expected_sides(maze)


def test_a_page_leaves_a_solvers_crumbs_in_the_cells(visit):
    maze = MAZES["hex"]
    run("maze-solver-spa --animate -o a.html", stdin=maze.dumps())
    page = visit("a.html", reduced_motion="reduce", device_scale_factor=2)
    page.get_by_label("Progress").fill("12")
    page.get_by_label("Progress").fill("6")
    picture = maze_on(page)
    at = placing(maze, picture)
    centres = {(row, col): at(col + 0.5 + row % 2 / 2, (row + 2 / 3) * 0.866) for row, col in maze}
    painted = {
        cell for cell, pixel in centres.items() if picture.getpixel(pixel) != (255, 255, 255)
    }
    assert painted == set(maze.shortest_path().trail[:6])


@pytest.mark.parametrize("name", GRIDS)
def test_braille_has_a_dot_on_each_wall_and_none_in_a_doorway(name):
    maze = MAZES[name]
    bits = ((1, 8), (2, 16), (4, 32), (64, 128))
    dots = {
        (2 * col + x, 4 * row + y)
        for row, line in enumerate(str(maze).split("\n"))
        for col, character in enumerate(line)
        for y in range(4)
        for x in range(2)
        if character != " " and (ord(character) - 0x2800) & bits[y][x]
    }
    layout, left = Layout(maze), -float(maze.dumps("svg").split('viewBox="')[1].split()[0]) / 10

    def agrees(top):
        for (x, y), cells in layout.sides.items():
            u, v = (x + left) * 8, (y + left) * 8 - top
            inked = any(
                (int(u + du), int(v + dv)) in dots for du in (-0.7, 0, 0.7) for dv in (-0.7, 0, 0.7)
            )
            if len(cells) == 2 and inked == layout.links.has_edge(*cells):
                return False
        return True

    assert any(agrees(top) for top in (0, 4, 8))  # Blank lines above it are left out.
    assert "\x1b[42m" in maze.render(maze.shortest_path().path)


def test_a_batch_is_found_unasked_and_other_json_is_not():
    run("mazemaker --grid hex -b 5 -n 2 --out-dir p")
    run("mazemaker --grid polar -b 4 -n 1 --out-dir p --force")
    write("p/settings.json", "{}")
    assert [path.name.split(".", 1)[1] for path in Path("p").glob("0*")] == ["maze.json"] * 3
    assert run("maze-solver-summary p").out.count("is traversable") == 3
    run("maze-book p --per-page 4 -o b.pdf")
    with pypdfium2.PdfDocument("b.pdf") as book:
        assert len(book) == 2
    run("maze-convert p --out-dir q")
    assert sorted(path.name for path in Path("q").iterdir()) == sorted(
        path.name for path in Path("p").glob("0*")
    )


def test_a_stream_of_mixed_grids_keeps_each_in_its_own_format():
    stream = f"█═█\n\f\n{MAZES['hex'].dumps()}{MAZES['polar'].dumps()}\f\n█═█\n"
    assert run("maze-convert", stdin=stream).out == stream
    found = [
        json.loads(line) for line in run("maze-solver-wall --json", stdin=stream).out.splitlines()
    ]
    assert [each.get("grid") for each in found] == [None, "hex", "polar", None]
    assert json.loads(run("mazemaker -b 3 --to json").out)["version"] == 1


@pytest.mark.parametrize(
    "line",
    [
        "maze-transform",
        "maze-convert --to ascii",
        "maze-convert --to hex",
        "maze-convert -o a.maze",
        "maze-convert --style pixels",
    ],
)
def test_what_is_made_for_squares_says_so(line):
    is_writing = line.startswith("maze-convert")
    cause = "cannot hold a grid that is not square" if is_writing else "only on the square grid"
    assert cause in refused(line, stdin=MAZES["polar"].dumps())
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("command", ["maze-play", "maze-edit", "maze-solver-spa --animate"])
def test_a_terminal_is_shown_braille_and_its_programs_stay_square(terminal, command):
    terminal.enter("mazemaker --grid hex -b 4")
    terminal.wait_for("⡇")
    terminal.enter(f"mazemaker --grid hex -b 4 | {command}")
    terminal.wait_for("square grid")
    terminal.assert_restored(2)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"links": [[[0, 0], [2, 0]]]}, "share no side"),
        ({"links": [[0, 1]]}, "entry 0"),
        ({"links": [[[0, 0], [0, 1]]]}, "off the grid"),
        ({"grid": "octagon"}, "must be one of"),
        ({"grid": "square"}, '"arms" must be a list'),
        ({"rings": [1, 4, 8, 8, 8, 8]}, "rings"),
        ({"version": 4}, "upgrade"),
    ],
)
def test_json_that_is_not_a_maze_on_its_grid_is_refused(change, message):
    record = json.loads(MAZES["polar"].dumps()) | change
    assert message in refused("maze-solver-spa", stdin=json.dumps(record))
