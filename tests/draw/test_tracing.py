"""Solving a maze by tracing it, in Chromium or, with --firefox, in Firefox."""

import re
from functools import cache
from itertools import pairwise, starmap
from math import dist
from pathlib import Path
from statistics import mean

import networkx as nx
import pytest
from books import carved, flag
from geometry import Layout
from helpers import graph_of, write
from seeing import colour_name, image_of

from amazing import Look, Maze

ARROWS = {"N": "ArrowUp", "E": "ArrowRight", "S": "ArrowDown", "W": "ArrowLeft"}
# A long way east and then south, a side passage, and a second row that lies behind a wall.
HALL = Maze.parse("░═══╦═╗\n╞═══╝ ║\n      ║\n      █")
TOP = [(0, col) for col in range(7)]
WAY_OUT = [*TOP, (1, 6), (2, 6), (3, 6)]
LARGE = carved(40)
MAZES = {
    "square": Maze.generate(5, 5, algorithm="prim", braid=1, seed=1),
    "rolled": Maze.generate(5, 5, difficulty=1.5, seed=1),
    "shaped": Maze.generate(8, 8, algorithm="prim", shape="ring", seed=1),
    "hex": Maze.generate(5, 5, grid="hex", algorithm="prim", braid=1, seed=1),
    "triangle": Maze.generate(4, 7, grid="triangle", braid=1, seed=1),
    "polar": Maze.generate(4, grid="polar", algorithm="prim", braid=1, seed=1),
}
FRAME = "() => new Promise((done) => realFrame(() => realFrame(done)))"

# The page's time stands still, but for a second before each real touch and for `pass(frames)`.
CLOCK = """<script>{
    let now = 0, wanted = [];
    performance.now = () => now;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
    addEventListener("pointerdown", (event) => (now += 1000 * event.isTrusted), true);
    window.realFrame = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (act) => wanted.push(act);
    window.cancelAnimationFrame = (number) => (wanted[number - 1] = null);
    window.pass = (frames) => {
        for (; frames--; now += 16) wanted.splice(0).forEach((act) => act?.(now + 16));
    };
}</script>"""
# A browser takes a frame over each real event, so these hand the page a whole stroke at once.
DRAG = """(places) => {
    const at = ([clientX, clientY]) => ({ clientX, clientY, pointerType: "mouse", bubbles: true });
    const target = document.elementFromPoint(...places[0]);
    const send = (type, place) => target.dispatchEvent(new PointerEvent(type, at(place)));
    document.querySelector(".lens").setPointerCapture = () => {};
    send("pointerdown", places[0]);
    for (const place of places.slice(1)) send("pointermove", place);
    send("pointerup", places.at(-1));
}"""
TYPE = """(keys) => {
    const box = document.querySelector(".lens");
    box.focus({ preventScroll: true });
    for (const key of keys) box.dispatchEvent(new KeyboardEvent("keydown", { key }));
}"""


class Tracer:
    """A web book, and a hand on its first maze. A place is in the window's pixels."""

    def __init__(self, tab, maze, *others, pointer="mouse", size=(390, 700), look=None):
        Maze.save_book([maze, *others], "a.html", look=look or Look())
        write("a.html", Path("a.html").read_text("utf-8").replace("<head>", f"<head>{CLOCK}"))
        self.tab, self.maze, self.pointer = tab, maze, pointer
        tab.open("a.html", *size, is_phone=pointer != "mouse")
        if maze.grid == "square":
            self.centres = {(row, col): (col + 0.5, row + 0.5) for row, col in maze}
        else:
            sides = Layout(maze).sides.items()
            around = {cell: [at for at, cells in sides if cell in cells] for cell in maze}
            self.centres = {
                cell: tuple(map(mean, zip(*at, strict=True))) for cell, at in around.items()
            }

    def ask(self, selector, expression):
        return self.tab.evaluate(
            f"at => (it => {expression})(document.querySelector(at))", selector
        )

    def box(self, selector):
        return self.ask(selector, "it.getBoundingClientRect().toJSON()")

    def middle(self, selector):
        box = self.box(selector)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def is_in_sight(self, selector):
        x, y = self.middle(selector)
        return self.ask(".lens", f"it.contains(document.elementFromPoint({x}, {y}))")

    def places(self, *cells):
        zoom, left, top = self.ask(".lens svg", "(m => [m.a * 10, m.e, m.f])(it.getScreenCTM())")
        return [(left + x * zoom, top + y * zoom) for x, y in map(self.centres.get, cells)]

    @property
    def cell_size(self):
        return self.ask(".lens svg", "10 * it.getScreenCTM().a")

    def nearest(self, point):
        return min(
            self.centres, key=lambda cell: dist(self.centres[cell], [at / 10 for at in point])
        )

    @property
    def line(self):
        """Return the cells that the line is drawn through."""
        points = re.findall(r"[LQ](\S+),(\S+) ", self.ask(".trace.line", "it.getAttribute('d')"))
        return [self.nearest([*map(float, point)]) for point in points]

    @property
    def status(self):
        return self.ask("[role=status]", "it.textContent")

    def blue(self):
        image, cells = image_of(self.tab.screenshot()), list(self.centres)
        places = zip(cells, self.places(*cells), strict=True)
        return {cell for cell, at in places if colour_name(image.getpixel(at)) == "blue"}

    def stroke(self, first, *places, lifts=True):
        self.tab.point(self.pointer, "down", first)
        for place in places:
            self.tab.point(self.pointer, "move", place)
        if lifts:
            self.tab.point(self.pointer, "up", [first, *places][-1])

    def drag(self, *cells):
        if self.pointer == "mouse":
            self.tab.evaluate(DRAG, self.places(*cells))
        else:
            self.stroke(*self.places(*cells))

    def click(self, words):
        self.ask(f"button[aria-label^='{words}']", "it.click()")

    def keys(self, directions):
        self.tab.evaluate(TYPE, [*map(ARROWS.get, directions)])

    def wait(self, seconds):
        """Let the page's time pass, once the browser has handed it the last event."""
        self.tab.evaluate(FRAME)
        self.tab.evaluate("(frames) => pass(frames)", 60 * seconds)


@pytest.mark.parametrize("name", MAZES)
def test_a_drag_along_the_path_arrives(tab, name):
    tracer = Tracer(tab, MAZES[name], size=(320, 560), look=Look(caption="Go"))
    path = list(MAZES[name].shortest_path().path)
    tracer.drag(*path[:-1])
    assert (tracer.line, tracer.status) == (path[:-1], "")
    tracer.stroke(*tracer.places(*path[-2:]))
    assert tracer.status == f"You reached the exit in {len(path) - 1} steps!"


def test_a_finished_line_fills_in_a_hidden_picture(tab):
    maze = Maze.generate(box=20, reveal="heart", seed=1)
    tracer, path = Tracer(tab, maze, size=(700, 900)), maze.shortest_path()

    def blue_corners():
        image, shift = image_of(tab.screenshot()), 0.3 * tracer.cell_size
        corners = ((x + shift, y + shift) for x, y in tracer.places(*maze))
        shades = (colour_name(image.getpixel(at)) for at in corners)
        return {cell for cell, shade in zip(maze, shades, strict=True) if shade == "blue"}

    ways = pairwise(["", *path.directions])
    turns = [cell for cell, (came, goes) in zip(path.path, ways, strict=False) if came != goes]
    tracer.drag(*turns, path.path[-2])
    assert len(blue_corners()) < 3
    tracer.drag(*path.path[-2:])
    assert blue_corners() == set(path.path)


def test_labels_stay_over_the_line_and_its_dot(tab):
    maze = Maze.generate(5, 5, spell="HI", seed=1)
    tracer = Tracer(tab, maze)
    tracer.drag(*(start := maze.shortest_path().path[:2]))
    x, y = tracer.places(start[1])[0]
    assert tab.evaluate(f"() => document.elementFromPoint({x}, {y}).textContent") == "H"


# Try each arrow, and each pair where the page asks for a second, from every cell that they reach.
EXPLORE = """() => {
    const [box, dot, status] = [".lens", ".dot", ".progress"].map(at => document.querySelector(at));
    const press = (key, ctrlKey) => box.dispatchEvent(new KeyboardEvent("keydown", {key, ctrlKey}));
    const head = () => dot.getAttribute("d").slice(1, -2);
    const arrows = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
    Storage.prototype.setItem = () => {};
    const seen = new Set([head()]), steps = [];
    (function explore(from) {
        for (const [at, key] of arrows.entries()) {
            for (const turn of [1, 3]) {
                press(key);
                const asks = status.textContent.startsWith("Two");
                if (asks) press(arrows[(at + turn) % 4]);
                if (head() === from) break;
                steps.push([from, head()].map((each) => each.split(",").map(Number)));
                if (!seen.has(head()) && seen.add(head())) explore(head());
                press("z", true);
                if (!asks) break;
            }
        }
    })(head());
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
def test_arrows_take_every_link_and_nothing_else(tab, maze):
    tracer = Tracer(tab, maze)
    nearest = cache(lambda *point: tracer.nearest(point))
    taken = {tuple(starmap(nearest, step)) for step in tab.evaluate(EXPLORE)}
    links = graph_of(maze) if maze.grid == "square" else Layout(maze).links
    inner = links.subgraph(set(links) - set(maze.exits))
    reached = nx.node_connected_component(inner, maze.entrance)
    expected = {(cell, other) for cell in reached for other in links[cell]}
    assert {step for step in taken if step[0] not in maze.exits} == expected


def test_keys_go_on_back_up_start_again_and_undo(tab):
    tracer = Tracer(tab, HALL, HALL)
    tab.press("Tab", "ArrowDown", *["ArrowRight"] * 4, "ArrowDown", "ArrowUp", "Backspace")
    assert tracer.blue() == set(TOP[:4])
    assert tracer.ask(".lens", "getComputedStyle(it).outlineWidth") == "3px"
    tab.press("Escape")
    assert tracer.blue() == {(0, 0)}
    tab.press("Control+z", "Control+z", "Control+y")
    assert tracer.line == TOP[:4]


def test_a_wall_stops_the_line_and_a_fast_drag_does_not_lose_it(tab):
    tracer = Tracer(tab, HALL)
    tracer.drag((0, 0), (0, 3), (1, 3), (1, 2), (1, 1))
    assert tracer.line[-1][0] == 0
    tracer.drag((0, 0), (1, 6))
    assert tracer.blue() == {*TOP, (1, 6)}
    tracer.drag((1, 6), (0, 2))
    assert tracer.blue() == set(TOP[:3])


def test_a_slip_into_the_wrong_side_of_a_narrow_fork_does_not_lose_the_line(tab):
    maze = MAZES["hex"]
    path, links = list(maze.shortest_path().path), Layout(maze).links
    tracer = Tracer(tab, maze)
    at, wrong = next(
        (at, cell)
        for at in range(len(path) - 2)
        for cell in set(links[path[at]]) - set(path) - set(links[path[at + 1]])
        if dist(tracer.centres[cell], tracer.centres[path[at + 1]]) < 1.1
    )
    tracer.drag(*path[: at + 1], wrong, path[at + 1])
    assert tracer.line == path[: at + 2]


def test_a_click_on_the_exit_does_not_solve_even_the_easiest_maze(tab):
    maze = Maze.generate(4, 4, algorithm="prim", difficulty=1, seed=1)
    tracer = Tracer(tab, maze)
    tracer.drag(*maze.exits)
    assert tracer.line == [maze.entrance]


def test_any_exit_will_do_and_the_line_stops_there(tab):
    tracer = Tracer(tab, Maze.parse("█═░═█═╡"))
    tracer.drag((0, 2), (0, 6))
    assert (tracer.line, tracer.status) == (TOP[2:5], "You reached the exit in 2 steps!")
    tracer.drag((0, 4), (0, 0))
    assert (tracer.line, tracer.status) == (TOP[2::-1], "You reached the exit in 2 steps!")


def test_the_line_goes_straight_through_a_crossing_and_is_hidden_beneath_it(tab):
    tracer = Tracer(tab, Maze.parse("░╗ \n╔╪█\n╚╝ "))
    tracer.stroke(*tracer.places((0, 0), (0, 1), (1, 1), (1, 2)))
    assert tracer.line == TOP[:2]
    tab.press("ArrowDown")
    assert tracer.blue() == {(0, 0), (0, 1), (2, 1)}
    tab.press("Backspace")
    assert tracer.line == TOP[:2]
    tracer.drag((0, 1), (1, 1), (2, 1), (2, 0), (1, 0), (1, 1), (1, 2))
    assert (1, 1) in tracer.blue()
    assert tracer.status == "You reached the exit in 7 steps!"


def test_a_wobble_over_a_bridge_does_not_take_the_line_out_of_the_passage_beneath(tab):
    tracer = Tracer(tab, Maze.parse("╔╗ \n║║ \n╠╪╡\n░█ "))
    *places, (x, y), exit = tracer.places((3, 0), (0, 0), (0, 1), (1, 1), (2, 1), (3, 1))
    tracer.stroke(*places, (x - tracer.cell_size / 4, y), exit)
    assert tracer.status == "You reached the exit in 7 steps!"


def test_a_line_and_its_past_outlive_a_reload_and_go_with_the_maze(tab):
    tracer = Tracer(tab, HALL)
    tracer.drag((0, 0), (0, 6))
    tracer.drag((0, 2))
    tab.reload()
    assert tracer.line == TOP[:3]
    moved = HALL.copy()
    moved.exits = [(1, 0)]
    assert Tracer(tab, moved, HALL).line == TOP[:1]
    tracer = Tracer(tab, HALL, moved, look=Look("pipes", line_color="navy"))
    tracer.click("Undo")
    assert tracer.line == TOP


def test_a_line_is_stored_under_a_key_that_never_changes():
    Maze.save_book([HALL], "a.html")
    assert 'data-key="maze-b82e58948e4d1258df0a"' in Path("a.html").read_text("utf-8")


@pytest.mark.parametrize(
    "stored", ["{", '{"at":0,"changes":[[0,0,27]]}', '{"at":1,"changes":[[0,0,1]]}']
)
def test_what_is_stored_is_passed_over_unless_it_is_a_line(tab, stored):
    tracer = Tracer(tab, HALL)
    tracer.ask(".tracing", f"localStorage.setItem(it.dataset.key, '{stored}')")
    tab.reload()
    assert tracer.line == TOP[:1]


def test_tracing_and_undo_work_where_storage_is_forbidden(tab):
    tracer, page = Tracer(tab, HALL), Path("a.html")
    forbid = "Object.defineProperty(window, 'localStorage', { get() { throw Error('denied') } })"
    page.write_bytes(page.read_bytes().replace(b"<body>", f"<script>{forbid}</script>".encode()))
    tab.reload()
    tracer.drag((0, 0), (0, 6))
    tracer.click("Start again")
    tracer.click("Undo")
    assert tracer.line == TOP
    tab.reload()
    assert tracer.line == TOP[:1]


def test_undo_brings_back_any_cut_and_redo_what_undo_took(tab):
    tracer = Tracer(tab, HALL)

    def after(button):
        tracer.click(button)
        return tracer.line

    # One stroke draws, wobbles into the side passage, draws on, and then slips back.
    tracer.drag((0, 0), (0, 4), (1, 4), (0, 4), (0, 6), (1, 6), (0, 6), (0, 3))
    tracer.drag((0, 1))
    assert tracer.line == TOP[:2]
    assert [after("Undo") for _ in range(4)] == [TOP[:4], WAY_OUT[:8], TOP[:1], TOP[:1]]
    assert (after("Redo"), after("Start again"), after("Undo")) == (
        WAY_OUT[:8],
        TOP[:1],
        WAY_OUT[:8],
    )


@pytest.mark.parametrize(("first", "kept"), [("scroll", 7), ("wheel", 3)])
def test_a_touch_that_stops_the_page_from_scrolling_is_no_tap(tab, first, kept):
    tracer = Tracer(tab, HALL)
    tracer.drag((0, 0), (0, 6))
    [(x, y)] = tracer.places((0, 2))
    event = f"new PointerEvent(type, {{ pointerType: 'touch', clientX: {x}, clientY: {y} }})"
    events = f"['{first}', 'pointerdown', 'pointerup'].map((type) => {event})"
    tracer.ask(".lens", f"{events}.forEach((event) => it.dispatchEvent(event))")
    assert tracer.line == TOP[:kept]


def test_no_stray_touch_cuts_a_finished_line(tab):
    tracer = Tracer(tab, HALL, pointer="finger")
    tracer.drag((0, 0), (0, 6), (3, 6))
    tracer.drag((0, 1))
    tracer.drag((0, 0), (0, 2))
    assert tracer.line == WAY_OUT


@pytest.mark.parametrize(
    ("pointer", "sign"), [("finger", ".ink.patch"), ("mouse", ".ink.patch"), ("finger", ".art")]
)
def test_a_stroke_may_start_at_the_arrow_or_the_picture(tab, pointer, sign):
    look = Look(start_picture=flag("a.png", (60, 60))) if sign == ".art" else Look()
    tracer = Tracer(tab, HALL, HALL, HALL, pointer=pointer, look=look)
    start = tracer.middle(f".lens {sign}")
    tracer.stroke(start, *tracer.places((0, 0), (0, 5)))
    assert (tracer.line, tab.evaluate("() => scrollY")) == (TOP[:6], 0)
    tracer.stroke(start)
    assert tracer.line == TOP[:6]
    tracer.stroke(start, *tracer.places((0, 0), (0, 2)))
    assert tracer.line == TOP[:3]


@pytest.mark.parametrize(
    ("thumb", "is_first"), [((5, 300), True), ((60, 230), True), ((60, 230), False)]
)
def test_a_resting_thumb_does_not_stop_the_finger(tab, thumb, is_first):
    tracer = Tracer(tab, HALL, HALL, HALL, pointer="finger")
    first, *places = tracer.places((0, 0), (0, 2), (0, 4), (0, 6), (2, 6))
    for pointer, place in [("thumb", thumb), ("finger", first)][:: 1 if is_first else -1]:
        tab.point(pointer, "down", place)
    for at, place in enumerate(places):
        tab.point("finger", "move", place)
        tab.point("thumb", "move", (thumb[0], thumb[1] - at))
    tab.point("finger", "up", places[-1])
    tab.point("thumb", "up", (thumb[0], thumb[1] - at))
    assert tracer.line == WAY_OUT[:-1]
    assert tab.evaluate("() => [scrollY, visualViewport.scale]") == [0, 1]


@pytest.mark.parametrize("size", [(390, 700), (760, 340)], ids=["upright", "turned"])
def test_small_cells_grow_under_a_finger_which_may_then_wobble(tab, size):
    tracer, path = Tracer(tab, LARGE, pointer="finger", size=size), LARGE.shortest_path().path[:12]
    assert 7 < tracer.cell_size < 8
    [(x, y)] = tracer.places(path[0])
    tracer.stroke((x + 4, y + 3), lifts=False)
    assert tracer.cell_size == pytest.approx(28, abs=0.1)
    assert tracer.middle(".dot") == pytest.approx((x + 4, y + 3), abs=7)
    for at, cell in enumerate(path):
        tab.evaluate("() => pass(3)")
        [(x, y)] = tracer.places(cell)
        tab.point("finger", "move", place := (x + 6 * (-1) ** at, y + 6 * (-1) ** (at // 2)))
    tab.point("finger", "up", place)
    assert tracer.line == list(path)


def test_a_tap_among_small_cells_cuts_nothing_and_zooms_to_the_dot(tab):
    tracer, solution = Tracer(tab, LARGE, pointer="finger"), LARGE.shortest_path()
    tracer.keys(solution.directions[:80])
    tab.reload()
    assert tracer.cell_size < 8
    tracer.drag(solution.path[8])
    assert (len(tracer.line), round(tracer.cell_size)) == (81, 28)
    assert tracer.is_in_sight(".dot")
    tab.resize(760, 340)
    tracer.ask(".lens", "it.scrollIntoView()")
    tab.evaluate(FRAME)
    assert (tracer.is_in_sight(".dot"), round(tracer.cell_size)) == (True, 28)
    tracer.click("Zoom")
    assert tracer.box(".lens svg")["height"] <= 340


def test_a_long_maze_slides_beneath_a_finger_as_far_as_the_next_corner(tab):
    maze = Maze.parse(f"░{'═' * 15}╗{' ' * 13}\n{' ' * 16}╚{'═' * 12}█")
    tracer = Tracer(tab, maze, pointer="finger")
    [(x, y)] = tracer.places((0, 0))
    tracer.stroke((x, y), (200, y), (360, y), lifts=False)
    tracer.wait(seconds=3)
    assert tracer.line[-1] == (0, 16)
    assert tracer.middle(".dot") == pytest.approx((360, y), abs=14)
    tab.point("finger", "up", (360, y))
    tracer.wait(seconds=3)
    assert tracer.box(".dot")["x"] < 310
    assert tracer.line[-1] == (0, 16)


def test_a_finger_that_turns_at_the_edge_of_the_view_is_given_room(tab):
    # The corner is the last cell in sight. One cell sooner, the finger would still have room.
    maze = Maze.parse(f"░{'═' * 11}╗{' ' * 17}\n{' ' * 12}╚{'═' * 16}█")
    tracer = Tracer(tab, maze, pointer="finger")
    [(x, y)] = tracer.places((0, 0))
    tracer.stroke((x, y), (200, y), lifts=False)
    for cell in ((0, 12), (1, 12)):
        tracer.wait(seconds=3)  # Or the cell would slide from where it was seen.
        tab.point("finger", "move", place := tracer.places(cell)[0])
    tracer.wait(seconds=3)
    assert tracer.ask(".dot", "it.getBBox().x") > 140
    tab.point("finger", "up", place)
    assert tracer.line[:14] == [*((0, col) for col in range(13)), (1, 12)]


@pytest.mark.parametrize(("maze", "size"), [(carved(3, 60), (390, 700)), (carved(9), (900, 560))])
def test_the_keys_keep_the_dot_in_sight_and_then_the_news_of_arrival(tab, maze, size):
    tracer, directions = Tracer(tab, maze, size=size), maze.shortest_path().directions
    tracer.ask("main", "it.style.paddingBlock = '300px'")
    tracer.keys(directions[:-1])
    assert tracer.cell_size >= 20
    assert tracer.is_in_sight(".dot")
    tracer.keys(directions[-1])
    assert tracer.status.startswith("You reached the exit")
    assert tracer.box(".progress")["bottom"] <= size[1]
    assert tracer.is_in_sight(".dot")
    assert tracer.box(".lens svg")["width"] <= size[0]  # The whole line shows.
