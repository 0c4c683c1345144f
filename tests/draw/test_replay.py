"""Solving and carving, played back in a real browser."""

import pytest
from books import flag
from browser import CAPTION, each_of, screenshot
from helpers import links_of, run
from PIL import ImageStat
from playwright.sync_api import expect
from seeing import Sight, colour_name, differences, image_of, ink_of, maze_on

from amazing import Look, Maze
from amazing.draw.picture import painter_of

MAZE = Maze.generate(100, 100, algorithm="wilson", seed=1)

PAINTED = """canvas => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
    .data.some(Boolean)"""


def play(page, seconds):
    """Press Play, and give the page ten frames for each of some seconds, without the wait."""
    code = """seconds => {
        let tick;
        window.requestAnimationFrame = (callback) => (tick = callback);
        performance.now = () => 0;
        document.getElementById("play").click();
        for (let frame = 1; frame <= 10 * seconds; frame++) tick(100 * frame);
    }"""
    page.evaluate(code, seconds)


def test_solvers_race_on_one_clock(visit):
    run("maze-solver-dfs --animate --duration 60 --versus spa -o a.html", stdin=str(MAZE))
    page = visit("a.html")
    counts, path = page.locator(CAPTION), page.locator("svg .path").first
    page.get_by_role("button", name="Pause").click()
    page.get_by_label("Progress").fill("499")
    page.get_by_role("button", name="Step").click()
    by_depth = len(set(MAZE.depth_first().trail[:500]))
    expect(counts).to_have_text([f"{by_depth} cells explored", "500 cells explored"])
    expect(path).to_be_hidden()
    assert page.locator("canvas").first.evaluate(PAINTED)
    page.get_by_label("Progress").fill("0")
    assert not page.locator("canvas").first.evaluate(PAINTED)
    page.get_by_label("Speed").select_option(label="1,000 steps/s")
    play(page, seconds=len(MAZE.depth_first().trail) / 1000 + 10)
    solution = MAZE.depth_first()
    outcome = f"path of length {solution.length:,}; {solution.explored:,} cells explored"
    expect(counts.first).to_have_text(outcome)
    expect(path).to_be_visible()


def test_a_carving_plays_to_its_end_in_the_dark(visit):
    run("mazemaker -a kruskal -b 12 --animate --duration 0.1 -f a.html")
    page = visit("a.html", color_scheme="dark")
    expect(page.locator(CAPTION)).to_have_text("done", timeout=60_000)
    expect(page.locator("body")).to_have_css("background-color", "rgb(21, 24, 28)")
    expect(page.locator("path.ink").first).to_have_css("stroke", "rgb(230, 232, 235)")


def paused(visit, name):
    # For whoever asks for less motion, the player waits at its start.
    return visit(name, reduced_motion="reduce")


def test_a_carving_opens_one_wall_after_another(visit):
    run("mazemaker -a prim -b 4 --seed 1 --animate -f a.html")
    maze, page = Maze.generate(4, 4, algorithm="prim", seed=1), paused(visit, "a.html")

    def after(links):
        """Return the cells that are no longer grey, and the gaps in the walls between them."""
        page.get_by_label("Progress").fill(str(2 * links))
        sight = Sight.on_page(page, maze)
        made = sight.cells_in("white", 0.35, 0.35)
        return made, {
            frozenset((cell, maze.neighbour(cell, way)))
            for cell in made
            for way in "NESW"
            if maze.neighbour(cell, way) and sight.towards(cell, way, 0.47) == "white"
        }

    assert after(0) == (set(), set())
    for links in (1, 7, 15):
        made, gaps = after(links)
        assert (len(made), len(gaps)) == (links + 1, links)
        assert gaps <= links_of(maze)


def colour_at(page, point):
    """Name the colour at a point of the picture, which is in cells."""
    zoom, *corner = each_of(page, ".maze svg", "(m => [10 * m.a, m.e, m.f])(it.getScreenCTM())")[0]
    x, y = (start + at * zoom for start, at in zip(corner, point, strict=True))
    clip = {"x": x, "y": y, "width": 1, "height": 1}
    return colour_name(image_of(screenshot(page, clip)).getpixel((0, 0)))


@pytest.mark.parametrize("grid", ["hex", "triangle", "polar"])
def test_a_carving_of_pipes_lays_the_finished_pictures_passages_and_no_walls(visit, grid):
    Maze.generate(4, 4, grid=grid, seed=1).save("a.html", look=Look("pipes"), duration=5)
    page, inks = paused(visit, "a.html"), []
    last = int(page.get_by_label("Progress").get_attribute("max"))
    for step in (0, last - 1, last):
        page.get_by_label("Progress").fill(str(step))
        inks.append(ink_of(maze_on(page)))
    assert differences(inks[1], inks[2]) is None
    assert 0 < ImageStat.Stat(inks[0]).sum[0] < ImageStat.Stat(inks[2]).sum[0] / 4  # Just the ends.


@pytest.mark.parametrize(
    ("options", "colour"),
    [({"grid": "hex"}, "grey"), ({"grid": "polar"}, "grey"), ({"weave": 1}, "white")],
)
def test_a_carving_shows_its_door_and_its_inner_end_from_the_start(visit, options, colour):
    maze = Maze.generate(5, 5, seed=1, exit=(2, 2), **options)
    maze.save("a.html", duration=5)
    page, model = paused(visit, "a.html"), maze._model
    door = painter_of(model, Look()).openings[model.entrance]
    gap = door.beyond(-2 if maze.crossings else 0)  # A woven maze's walls stand back.
    assert colour_at(page, [at / 10 for at in gap]) == colour
    assert colour_at(page, model.tiling.centre(model.exits[0])) == "black"


def test_a_carving_does_not_cover_clip_art_in_a_cell(visit):
    maze = Maze.generate(5, 5, algorithm="prim", seed=1, exit=(2, 2))
    maze.save("a.html", look=Look(exit_picture=flag("a.png", (60, 60))), duration=5)
    assert colour_at(paused(visit, "a.html"), (2.5, 2.6)) == "blue"


def test_a_carving_does_not_cover_its_labels(visit):
    Maze.generate(6, 6, grid="hex", spell="CAT", seed=1).save("a.html", duration=5)
    page = paused(visit, "a.html")
    label = page.locator("text").first.bounding_box()
    middle = {"x": label["x"], "y": label["y"] + label["height"] / 4, "height": label["height"] / 2}
    assert ink_of(image_of(page.screenshot(clip=label | middle))).getbbox()


def test_depth_first_drops_red_crumbs_leaves_blue_ones_and_steps_back(visit):
    text = "░╦═╡\n ╚═█"
    run("maze-solver-dfs --animate --style walls -o a.html", stdin=text)
    maze, page = Maze.parse(text), paused(visit, "a.html")

    def crumbs():
        sight = Sight.on_page(page, maze)
        return [" ".join(sight.colour((row, col)) for col in range(4)) for row in range(2)]

    page.get_by_label("Progress").fill("7")
    assert crumbs() == ["red red blue blue", "white yellow white white"]
    for _ in range(3):
        page.get_by_role("button", name="Back").click()
    assert crumbs() == ["red red red yellow", "white white white white"]


@pytest.mark.parametrize("size", [4, 100])
def test_the_slowest_speed_is_three_steps_a_second(visit, size):
    maze = MAZE if size == 100 else Maze.generate(size, size, algorithm="prim", seed=1)
    maze.save("a.html", race=[maze.shortest_path()], duration=1)
    page = paused(visit, "a.html")
    assert page.locator("option").first.inner_text() == "3 steps/s"
    page.get_by_label("Speed").select_option(index=0)
    play(page, seconds=2.1)
    assert page.inner_text(CAPTION) == "6 cells explored"


# The way out goes south under the middle cell, round by the west, and east over it.
WOVEN = Maze.parse("░╗ \n╔╪█\n╚╝ ")


def test_crumbs_vanish_beneath_a_bridge_and_then_cross_it(visit):
    WOVEN.save("a.html", race=[WOVEN.shortest_path()], duration=5)
    page = paused(visit, "a.html")

    def down_the_middle(step):
        page.get_by_label("Progress").fill(str(step))
        sight = Sight.on_page(page, WOVEN)
        return " ".join(sight.colour((1, 1), down=at) for at in (-0.7, -0.45, 0, 0.45, 0.7))

    assert down_the_middle(5) == "blue grey white grey blue"
    assert down_the_middle(8) == "blue grey blue grey blue"
    assert down_the_middle(3) == "blue grey white grey white"


def test_a_woven_carving_starts_as_a_plain_one_and_comes_to_its_bridges(visit):
    maze = Maze.generate(6, 6, weave=1, seed=1)
    maze.save("a.html", duration=5)
    page = paused(visit, "a.html")
    scrubber = page.get_by_label("Progress")

    def open_sides(step):
        scrubber.fill(str(step))
        sight = Sight.on_page(page, maze)
        sides = ((cell, way) for cell in maze for way in "NESW" if maze.neighbour(cell, way))
        return {side for side in sides if sight.towards(*side, 0.44) == "white"}

    assert maze.crossings
    assert open_sides(0) == set()
    assert len(open_sides(20)) == 20
    last = int(scrubber.get_attribute("max"))
    assert open_sides(last - 1) == open_sides(last)
