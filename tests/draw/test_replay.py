"""Solving and carving, played back in a real browser."""

import pytest
from browser import CAPTION
from helpers import links_of, run
from playwright.sync_api import expect
from seeing import Sight

from amazing import Maze

MAZE = Maze.generate(100, 100, algorithm="wilson", seed=1)

PAINTED = """canvas => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
    .data.some(Boolean)"""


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
    page.get_by_label("Speed").select_option("10")
    page.get_by_role("button", name="Play").click()
    solution = MAZE.depth_first()
    outcome = f"path of length {solution.length:,}; {solution.explored:,} cells explored"
    expect(counts.first).to_have_text(outcome, timeout=60_000)
    expect(path).to_be_visible()


def test_a_carving_plays_to_its_end_in_the_dark(visit):
    run("mazemaker -a kruskal -b 12 --animate --duration 0.5 -f a.html")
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
        sight = Sight.on_page(page.locator(".maze"), maze)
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


def test_depth_first_drops_red_crumbs_leaves_blue_ones_and_steps_back(visit):
    text = "░╦═╡\n ╚═█"
    run("maze-solver-dfs --animate --style walls -o a.html", stdin=text)
    maze, page = Maze.parse(text), paused(visit, "a.html")

    def crumbs():
        sight = Sight.on_page(page.locator(".maze"), maze)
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
    page.clock.install(time=0)
    page.clock.pause_at(60)
    assert page.locator("option").first.inner_text() == "3 steps/s"
    page.get_by_label("Speed").select_option(index=0)
    page.get_by_role("button", name="Play").click()
    page.clock.run_for(2100)
    assert page.inner_text(CAPTION) == "6 cells explored"


# The way out goes south under the middle cell, round by the west, and east over it.
WOVEN = Maze.parse("░╗ \n╔╪█\n╚╝ ")


def test_crumbs_vanish_beneath_a_bridge_and_then_cross_it(visit):
    WOVEN.save("a.html", race=[WOVEN.shortest_path()], duration=5)
    page = paused(visit, "a.html")

    def down_the_middle(step):
        page.get_by_label("Progress").fill(str(step))
        sight = Sight.on_page(page.locator(".maze"), WOVEN)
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
        sight = Sight.on_page(page.locator(".maze"), maze)
        sides = ((cell, way) for cell in maze for way in "NESW" if maze.neighbour(cell, way))
        return {side for side in sides if sight.towards(*side, 0.44) == "white"}

    assert maze.crossings
    assert open_sides(0) == set()
    assert len(open_sides(20)) == 20
    last = int(scrubber.get_attribute("max"))
    assert open_sides(last - 1) == open_sides(last)
