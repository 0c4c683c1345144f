"""A maze's web page, in a real browser."""

import re

import pypdfium2
import pytest
from browser import CAPTION, boxes_of
from helpers import SMALL, run
from PIL import ImageStat
from seeing import Sight, colour_name, colours_in, differences, image_of, ink_of, pages_of

from amazing import Look, Maze

MAZE = Maze.generate(9, 9, algorithm="kruskal", seed=2)
RACE = "maze-solver-spa --animate --versus dfs --versus astar --versus wall --versus fill"


def test_chosen_colours_hold_in_light_and_dark(visit):
    maze = Maze.parse(SMALL)
    look = Look("walls", line_color="navy", path_color="purple", background="yellow")
    maze.save("a.html", look=look, path=maze.shortest_path().path)
    for scheme in ("light", "dark"):
        sight = Sight.on_page(visit("a.html", color_scheme=scheme), maze)
        wall, path, floor = sight.pixel((0, 1), down=-0.5), sight.pixel((0, 1)), sight.pixel((1, 0))
        assert (wall, path, floor) == ((0, 0, 128), (128, 0, 128), (255, 255, 0))


@pytest.mark.parametrize(
    ("option", "colour"), [("path_color", "navy"), ("line_color", "white"), ("background", "navy")]
)
def test_one_chosen_colour_gives_the_pictures_colours_in_the_dark_too(visit, option, colour):
    maze, look = Maze.parse(SMALL), Look("walls", 60, **{option: colour})
    maze.save("a.html", look=look, path=(path := maze.shortest_path().path))
    page = Sight.on_page(visit("a.html", color_scheme="dark"), maze)
    picture = Sight.of(maze, "png", look, path=path)
    for place in (((0, 1), 0, -0.5), ((0, 1),), ((1, 0),)):
        assert page.pixel(*place) == picture.pixel(*place)


@pytest.mark.parametrize("colours", ["", "--background black --line-color white"])
def test_paper_is_light_and_shows_the_end_without_controls(visit, colours):
    run(f"{RACE} {colours} -o a.html", stdin=str(MAZE))
    page = visit("a.html", color_scheme="dark", reduced_motion="reduce")
    [sheet] = pages_of(pdf := page.pdf(print_background=True))
    assert ImageStat.Stat(ink_of(sheet.image)).mean[0] < 0.1 * 255
    assert {"black", "green", "blue"} <= colours_in(sheet.image)
    words = pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    assert "path of length" in words
    assert not re.search("Play|Step|steps/s|Latest", words)


def legend_of(page):
    return [each.strip() for each in page.inner_text(".legend").split("\n") if each.strip()]


WALLS = ["The lines are walls", "Entrance and exit"]
PIPES = ["The lines are passages", "A stub leads nowhere", "Entrance", "Exit"]


@pytest.mark.parametrize(
    ("line", "maze", "expected"),
    [
        ("maze-convert", MAZE, WALLS),
        ("mazemaker -b 9 --spell CAT", "", WALLS),
        ("maze-convert --solution", SMALL, [*PIPES, "Path"]),
        ("maze-convert --style pipes", MAZE, [PIPES[0], *PIPES[2:]]),
        ("maze-convert --start 4,4 --style walls", MAZE, [WALLS[0], "Exit", "Entrance"]),
        ("maze-solver-spa --coverage", MAZE, [*WALLS, "Path", "Can be reached"]),
        ("maze-solver-dfs --crumbs", MAZE, [*WALLS, "Abandoned", "The way forward"]),
        ("maze-solver-wall", MAZE, [*WALLS, "Where it walked"]),
        (
            "maze-solver-spa --versus fill",
            MAZE,
            [*WALLS, "Path", "Explored; Dead-end filling: filled dead ends"],
        ),
    ],
)
def test_the_legend_has_just_what_the_page_uses(visit, line, maze, expected):
    run(f"{line} -o a.html", stdin=str(maze))
    assert legend_of(visit("a.html", reduced_motion="reduce")) == expected


SWATCHES = {"green": "path", "blue": "blue", "red": "red", "yellow": "head", "grey": "rule"}


@pytest.mark.parametrize(
    ("line", "steps"),
    [
        ("maze-solver-dfs --crumbs --versus spa --versus fill", [0, 1, 2, 62, 81, 82]),
        ("mazemaker -a kruskal -b 9 --seed 2", [0, 1, 158, 161]),
    ],
)
def test_at_each_moment_the_legend_has_once_each_colour_that_is_seen(visit, line, steps):
    run(f"{line} --animate -o a.html", stdin=str(MAZE))
    page = visit("a.html", 500, 400, reduced_motion="reduce")
    for step in steps:
        page.get_by_label("Progress").fill(str(step))
        sights = Sight.all_on(page, MAZE)
        seen = [role for name, role in SWATCHES.items() if any(it.cells_in(name) for it in sights)]
        listed = re.findall(r"--(\w+)", page.inner_html(".legend ul:visible"))
        assert [role for role in listed if role != "ink"] == seen, step


@pytest.mark.parametrize(("option", "name"), [("--crumbs", "Abandoned"), ("", "Explored")])
def test_blue_crumbs_keep_their_name_to_the_end(visit, option, name):
    run(f"maze-solver-dfs {option} --animate -o a.html", stdin=str(MAZE))
    page = visit("a.html", reduced_motion="reduce")
    page.get_by_label("Progress").fill(str(len(MAZE.depth_first().trail)))
    assert legend_of(page) == [*WALLS, name, "The way forward", "Latest step"]
    page.get_by_label("Progress").press("End")
    assert name in legend_of(page)


def test_a_heat_maps_caption_counts_the_cells_that_it_colours(visit):
    maze = Maze.parse("░═█═╡\n╞═╡")
    run("maze-solver-spa --heat -o a.html", stdin=str(maze))
    assert visit("a.html").inner_text(CAPTION) == "path of length 2; 5 cells can be reached"


def test_a_swatch_has_the_colour_that_it_stands_for(visit):
    run("maze-solver-dfs --crumbs --background navy -o a.html", stdin=str(MAZE))
    page = visit("a.html")
    sight = Sight.on_page(page, MAZE)
    swatch = image_of(page.locator("li", has_text="forward").locator("svg").screenshot())
    assert swatch.getpixel((swatch.width // 2, swatch.height // 2)) == sight.pixel((0, 0))


BLOCKED = Maze.parse("█╦╗╥\n╨╚╝║\n╞═╡█")
LENGTH = f"path of length {MAZE.shortest_path().length}"


@pytest.mark.parametrize(
    ("line", "maze", "caption"),
    [
        ("spa", MAZE, LENGTH),
        ("astar --coverage", MAZE, LENGTH + "; {blue} cells can be reached"),
        ("fill --coverage", MAZE, LENGTH + "; {blue} cells can be reached"),
        ("spa --coverage --animate", MAZE, LENGTH + "; {blue} cells can be reached"),
        ("spa --animate", MAZE, LENGTH + "; {blue} cells explored"),
        ("wall --animate", MAZE, LENGTH + "; {blue} cells explored"),
        ("dfs --crumbs", MAZE, LENGTH + "; {both} cells explored"),
        ("fill", MAZE, LENGTH + "; {blue} cells filled"),
        ("wall", MAZE, "{green} cells walked to reach the exit"),
        ("spa", BLOCKED, "no path; {red} cells can be reached"),
        ("wall --animate", BLOCKED, "gave up; {red} cells explored"),
        ("fill", BLOCKED, "no path; {red} cells can be reached; {blue} other cells filled"),
        ("fill --animate", BLOCKED, "no path; {both} cells explored"),
        ("spa --try EE", BLOCKED, "Wrong: the path stops short at 0,2; {red} cells explored"),
    ],
)
def test_a_caption_counts_what_its_picture_shows(visit, line, maze, caption):
    run(f"maze-solver-{line} --style walls -o a.html", stdin=str(maze), status=maze is BLOCKED)
    page = visit("a.html", reduced_motion="reduce")
    if "--animate" in line:
        page.get_by_label("Progress").press("End")
    sight = Sight.on_page(page, maze)
    red, blue = (len(sight.cells_in(each, 0.3, 0.3)) for each in ("red", "blue"))
    counts = {"red": red, "blue": blue, "both": red + blue, "green": len(sight.cells_in("green"))}
    assert page.inner_text(CAPTION) == caption.format(**counts)
    assert ("blue" in caption or "both" in caption) == bool(blue)


@pytest.mark.parametrize(("width", "height"), [(390, 800), (360, 640), (800, 390), (1280, 720)])
def test_a_whole_race_fits_the_window_with_its_mazes_level(visit, width, height):
    run(f"{RACE} --try 9E -o a.html", stdin=str(MAZE), status=1)
    page = visit("a.html", width, height, reduced_motion="reduce")
    before = boxes_of(page, ".maze")
    page.get_by_label("Progress").press("End")
    assert boxes_of(page, ".maze") == before
    assert page.evaluate("document.documentElement.scrollHeight") <= height
    assert before[0]["y"] == before[1]["y"]
    assert min(box["width"] for box in before) >= 100


def test_a_narrow_caption_breaks_between_its_facts(visit):
    run("maze-solver-spa --versus dfs --versus astar --versus fill -o a.html", stdin=str(MAZE))
    caption = visit("a.html").locator(CAPTION).first
    length, explored = (caption.get_by_text(each).bounding_box() for each in ("length", "explored"))
    assert length["height"] == explored["height"] == explored["y"] - length["y"]


def test_a_colour_that_most_solvers_share_is_explained_without_their_names(visit):
    run("maze-solver-spa --versus wall --versus fill -o a.html", stdin=str(BLOCKED), status=1)
    legend = [each.strip() for each in visit("a.html").locator(".legend li").all_inner_texts()]
    assert legend[-1] == "Explored in vain; Dead-end filling: searched after filling"


def test_a_cell_size_holds_beyond_the_window_which_follows_each_step(visit):
    maze = Maze.generate(60, 60, algorithm="prim", seed=1)
    maze.save("a.html", look=Look(cell_size=120), race=[[(0, 0), (50, 50)]], duration=5)
    page = visit("a.html", reduced_motion="reduce")
    assert page.locator(".maze svg").evaluate("s => 10 * s.getScreenCTM().a") == pytest.approx(120)
    assert page.locator("canvas").evaluate("it => it.width * it.height") <= 4096**2
    page.get_by_label("Progress").fill("2")
    window = image_of(page.locator(".window").screenshot())
    assert colour_name(window.getpixel((window.width // 2, window.height // 2))) == "yellow"
    page.emulate_media(media="print")
    assert page.locator(".maze").bounding_box()["width"] <= 390


def test_among_tiny_cells_the_ends_and_the_latest_step_stand_out(visit):
    run("mazemaker -b 100 --seed 1 --animate -o a.html")
    page = visit("a.html", reduced_motion="reduce")
    page.get_by_label("Progress").fill("5051")
    screen, box = image_of(page.screenshot()), page.locator(".maze").bounding_box()

    def across(cell):
        """Name the colours along 13 pixels through a cell, which is itself under 4 wide."""
        y, x = (box[axis] + (cell["yx".index(axis)] + 1) * box["width"] / 101 for axis in "yx")
        return [colour_name(screen.getpixel((x + aside, y))) for aside in (-6, -2, 0, 2, 6)]

    assert across((0, 0)) == ["black", "white", "white", "white", "black"]
    assert across((99, 99)) == ["black"] * 5
    assert across((50, 50)) == ["red"] * 5


def test_after_the_browsers_back_the_slider_and_the_picture_agree(visit):
    run("maze-solver-spa --animate -o a.html", stdin=str(MAZE))
    page = visit("a.html", reduced_motion="reduce")
    page.get_by_label("Progress").fill("30")
    page.goto("about:blank")
    page.go_back()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    assert page.inner_text(CAPTION) == f"{page.input_value('#scrubber')} cells explored"


def test_with_scripts_off_a_page_shows_the_end_and_no_controls(visit):
    run("maze-solver-spa --animate -o a.html", stdin=str(MAZE))
    page = visit("a.html", java_script_enabled=False)
    assert page.locator(":is(button, input, select):visible").count() == 0
    assert legend_of(page) == [*WALLS, "Path", "Explored"]


def test_a_tall_maze_fits_the_window_as_that_changes(visit):
    run("mazemaker -a prim --rows 90 --cols 9 --animate -o a.html")
    page = visit("a.html", reduced_motion="reduce")
    assert page.locator(".maze").bounding_box()["height"] > 550
    page.set_viewport_size({"width": 1000, "height": 500})
    page.wait_for_function("document.documentElement.scrollHeight <= 500")


def test_each_control_has_a_name_and_a_ring_and_only_the_end_is_announced(visit):
    run(f"{RACE} -o a.html", stdin=str(MAZE))
    page = visit("a.html", color_scheme="dark", reduced_motion="reduce")
    for name in ("Play", "Back", "Step", "Speed", "Progress"):
        before = image_of(page.screenshot())
        page.keyboard.press("Tab")
        assert f'"{name}"' in page.locator(":focus").aria_snapshot().split("\n")[0]
        assert differences(before, image_of(page.screenshot()))
        assert page.locator(":focus").bounding_box()["height"] >= 44

    def heard():
        live = ":is(output, [role=status], [aria-live]):not([aria-live=off])"
        return page.locator(live).all_text_contents()

    page.keyboard.press("ArrowRight")
    assert heard() == [""]
    page.keyboard.press("End")
    assert heard()[0].startswith(f"Breadth first: {LENGTH}")
