"""Solving and carving, played back in a real browser."""

from helpers import run
from playwright.sync_api import expect

from amazing import Maze

MAZE = Maze.generate(100, 100, algorithm="wilson", seed=1)

PAINTED = """canvas => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
    .data.some(Boolean)"""


def test_solvers_race_on_one_clock(visit):
    run("maze-solver-dfs --animate --duration 60 --versus spa -o a.html", stdin=str(MAZE))
    page = visit("a.html")
    counts, path = page.locator("output"), page.locator("svg .path").first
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
    expect(page.locator("output")).to_have_text("done", timeout=60_000)
    expect(page.locator("body")).to_have_css("background-color", "rgb(21, 24, 28)")
    expect(page.locator("path.ink").first).to_have_css("stroke", "rgb(230, 232, 235)")
