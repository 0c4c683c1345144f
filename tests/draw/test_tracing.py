"""Solving a maze by tracing it, in a real browser."""

from math import dist
from statistics import mean

import networkx as nx
import pytest
from geometry import Layout
from helpers import graph_of, write
from seeing import Sight

from amazing import Look, Maze
from amazing.draw.highlights import Highlights
from amazing.draw.page import document, tracing
from amazing.draw.picture import picture_of

# A long way east and then south, a side passage, and a second row that lies behind a wall.
HALL = Maze.parse("░═══╦═╗\n╞═══╝ ║\n      ║\n      █")
MAZES = {
    "square": Maze.generate(5, 5, algorithm="prim", braid=1, seed=1),
    "rolled": Maze.generate(5, 5, difficulty=1.5, seed=1),
    "shaped": Maze.generate(8, 8, algorithm="prim", shape="ring", seed=1),
    "hex": Maze.generate(5, 5, grid="hex", algorithm="prim", braid=1, seed=1),
    "triangle": Maze.generate(4, 7, grid="triangle", braid=1, seed=1),
    "polar": Maze.generate(4, grid="polar", algorithm="prim", braid=1, seed=1),
}


class Tracer:
    """A page of one maze, several times over, and a hand on the first."""

    def __init__(self, visit, maze, copies=1, **options):
        body = []
        for number in range(copies):
            picture = picture_of(maze._model, Highlights(), Look())
            body += tracing.traceable(maze._model, picture, f'"Maze" <{number}>')
        write("a.html", "".join(document("", "theme.css", Look(), [*body, tracing.script()])))
        self.maze, self.page = maze, visit("a.html", **options)
        self.box = self.page.get_by_role("application", name='"Maze" <0>')
        self.status = self.page.get_by_role("status").first
        if maze.grid == "square":
            self.centres = {(row, col): (col + 0.5, row + 0.5) for row, col in maze}
        else:
            sides = Layout(maze).sides.items()
            around = {cell: [at for at, cells in sides if cell in cells] for cell in maze}
            self.centres = {
                cell: tuple(map(mean, zip(*at, strict=True))) for cell, at in around.items()
            }

    def pixel(self, cell):
        svg = self.box.locator("svg")
        frame, (left, top, width, _) = (
            svg.bounding_box(),
            map(float, svg.get_attribute("viewBox").split()),
        )
        (x, y), zoom = self.centres[cell], frame["width"] / width
        return frame["x"] + (10 * x - left) * zoom, frame["y"] + (10 * y - top) * zoom

    def nearest(self, point):
        return min(
            self.centres, key=lambda cell: dist(self.centres[cell], [at / 10 for at in point])
        )

    @property
    def head(self):
        return self.nearest(
            self.box.locator(".dot").evaluate("d => [d.getBBox().x, d.getBBox().y]")
        )

    def drag(self, *cells):
        self.page.mouse.move(*self.pixel(cells[0]))
        self.page.mouse.down()
        for cell in cells[1:]:
            self.page.mouse.move(*self.pixel(cell))
        self.page.mouse.up()

    def swipe(self, *cells):
        screen, points = self.page.context.new_cdp_session(self.page), map(self.pixel, cells)
        for at, (x, y) in enumerate(list(points)):
            touch = {"type": "touchMove" if at else "touchStart", "touchPoints": [{"x": x, "y": y}]}
            screen.send("Input.dispatchTouchEvent", touch)
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def blue(self):
        return Sight.on_page(self.box, self.maze).cells_in("blue")


@pytest.mark.parametrize("name", MAZES)
def test_a_drag_along_the_path_arrives(visit, name):
    tracer, path = Tracer(visit, MAZES[name]), MAZES[name].shortest_path().path
    tracer.drag(*path[:-1])
    assert (tracer.head, tracer.status.inner_text()) == (path[-2], "")
    tracer.drag(*path[-2:])
    assert tracer.status.inner_text() == f"You reached the exit in {len(path) - 1} steps!"


# Try each arrow, and each pair where the page asks for a second, from every cell that they reach.
EXPLORE = """box => {
    const press = (key) => box.dispatchEvent(new KeyboardEvent("keydown", { key }));
    const dot = box.querySelector(".dot"), head = () => `${dot.getBBox().x},${dot.getBBox().y}`;
    const arrows = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
    const routes = new Map([[head(), []]]), steps = [];
    for (const [from, route] of routes) {
        const attempts = arrows.map((key) => [key]);
        for (const keys of attempts) {
            ["Escape", ...route, ...keys].forEach(press);
            if (box.nextElementSibling.textContent.startsWith("Two")) {
                if (keys.length === 1) attempts.push(...arrows.map((key) => [...keys, key]));
            } else if (head() !== from) {
                steps.push([from, head()].map((at) => at.split(",").map(Number)));
                if (!routes.has(head())) routes.set(head(), [...route, ...keys]);
            }
        }
    }
    return steps;
}"""


def opened(maze):
    """Link every two neighbours, so that a cell has more ways than there are arrows."""
    for cell in maze:
        for direction in maze._model.tiling.directions:
            if maze.neighbour(cell, direction):
                maze.link(cell, direction)
    maze.exits = [list(maze)[-1]]
    return maze


@pytest.mark.parametrize(
    "maze",
    [
        *MAZES.values(),
        opened(Maze.generate(4, 4, grid="hex", seed=1)),
        opened(Maze.generate(6, grid="polar", seed=1)),
    ],
    ids=[*MAZES, "open hex", "open polar"],
)
def test_arrows_take_every_link_and_nothing_else(visit, maze):
    tracer = Tracer(visit, maze)
    taken = {tuple(map(tracer.nearest, step)) for step in tracer.box.evaluate(EXPLORE)}
    links = graph_of(maze) if maze.grid == "square" else Layout(maze).links
    inner = links.subgraph(set(links) - set(maze.exits))
    reached = nx.node_connected_component(inner, maze.entrance)
    expected = {(cell, other) for cell in reached for other in links[cell]}
    assert {step for step in taken if step[0] not in maze.exits} == expected


def test_keys_go_on_back_up_and_start_again(visit):
    tracer = Tracer(visit, HALL, copies=2)
    keyboard = tracer.page.keyboard
    for key in ["Tab", "ArrowDown", *["ArrowRight"] * 4, "ArrowDown", "ArrowUp", "Backspace"]:
        keyboard.press(key)
    assert tracer.blue() == {(0, col) for col in range(4)}
    assert tracer.box.evaluate("box => getComputedStyle(box).outlineWidth") == "3px"
    keyboard.press("Escape")
    assert tracer.blue() == {(0, 0)}


def test_a_wall_stops_the_line_and_a_fast_drag_does_not_lose_it(visit):
    tracer = Tracer(visit, HALL)
    tracer.drag((0, 0), (0, 3), (1, 3), (1, 2), (1, 1))
    assert tracer.head[0] == 0
    tracer.drag((0, 0), (1, 6))
    assert tracer.blue() == {(0, col) for col in range(7)} | {(1, 6)}
    tracer.drag((1, 6), (0, 2))
    assert tracer.blue() == {(0, 0), (0, 1), (0, 2)}


def test_a_click_on_the_exit_does_not_solve_even_the_easiest_maze(visit):
    maze = Maze.generate(4, 4, algorithm="prim", difficulty=1, seed=1)
    tracer = Tracer(visit, maze)
    tracer.drag(*maze.exits)
    assert tracer.head == maze.entrance


def test_any_exit_will_do_and_the_line_stops_there(visit):
    tracer = Tracer(visit, Maze.parse("█═░═█═╡"))
    tracer.drag((0, 2), (0, 6))
    assert (tracer.head, tracer.status.inner_text()) == ((0, 4), "You reached the exit in 2 steps!")
    tracer.drag((0, 4), (0, 0))
    assert (tracer.head, tracer.status.inner_text()) == ((0, 0), "You reached the exit in 2 steps!")


def test_a_finger_on_the_dot_traces_and_one_elsewhere_scrolls(visit):
    tracer = Tracer(visit, HALL, copies=6, has_touch=True, is_mobile=True)
    tracer.swipe((0, 0), (0, 3), (0, 6), (1, 6), (2, 6))
    tracer.swipe((2, 6), (1, 6), (0, 6))
    assert (tracer.head, tracer.page.evaluate("scrollY")) == ((0, 6), 0)
    tracer.page.touchscreen.tap(*tracer.pixel((0, 1)))
    assert tracer.head == (0, 1)
    tracer.swipe((3, 4), (2, 4), (1, 4), (0, 4))
    tracer.page.wait_for_function("scrollY > 0")
    assert tracer.head == (0, 1)


def test_the_line_does_not_print(visit):
    tracer = Tracer(visit, HALL)
    tracer.drag((0, 0), (0, 3))
    tracer.page.emulate_media(media="print")
    assert (tracer.blue(), tracer.status.is_visible()) == (set(), False)


def test_the_line_goes_straight_through_a_crossing_and_is_hidden_beneath_it(visit):
    tracer = Tracer(visit, Maze.parse("░╗ \n╔╪█\n╚╝ "))
    tracer.drag((0, 0), (0, 1), (1, 1), (1, 2))
    assert tracer.head == (0, 1)
    tracer.page.keyboard.press("ArrowDown")
    assert tracer.blue() == {(0, 0), (0, 1), (2, 1)}
    tracer.page.keyboard.press("Backspace")
    assert tracer.head == (0, 1)
    tracer.drag((0, 1), (1, 1), (2, 1), (2, 0), (1, 0), (1, 1), (1, 2))
    assert (1, 1) in tracer.blue()
    assert tracer.status.inner_text() == "You reached the exit in 7 steps!"
