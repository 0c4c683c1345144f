"""The heat map, as it looks."""

import re
from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
from drawings import BLOCKS, WALLS
from helpers import SMALL, graph_of, links_of, refused, run
from seeing import Sight

from amazing import Look, Maze
from amazing.draw.view import BANDS, SHADES, heat_colour

MAZE = Maze.generate(9, 12, algorithm="wilson", seed=1)
STEPS = nx.shortest_path_length(graph_of(MAZE), MAZE.entrance)
# The weights of linear red, green and blue in the brightness that each kind of eye sees.
EYES = {
    "usual": (0.2126, 0.7152, 0.0722),
    "protanopia": (0.1140, 0.8141, 0.0719),
    "deuteranopia": (0.2776, 0.6671, 0.0553),
}


def brightness(pixel, eye="usual"):
    return float((np.array(list(pixel)) / 255) ** 2.2 @ EYES[eye])


def assert_darkens_with_distance(sight):
    # Beside the centre, which the path covers, and clear of the walls.
    seen = {(steps, sight.pixel(cell, 0.4, 0.4)) for cell, steps in STEPS.items()}
    assert len(seen) == max(STEPS.values()) + 1
    levels = [brightness(pixel) for _, pixel in sorted(seen)]
    assert all(near > far for near, far in pairwise(levels))


@pytest.mark.parametrize("eye", EYES)
def test_the_scale_darkens_all_the_way_for_every_eye_and_shows_black_walls(eye):
    for scale in (BANDS, map(heat_colour, SHADES)):
        levels = [brightness(bytes.fromhex(colour[1:]), eye) for colour in scale]
        assert all(near > far for near, far in pairwise(levels))
        assert (levels[-1] + 0.05) / (brightness(b"\x1a" * 3) + 0.05) > 3


@pytest.mark.parametrize("format", ["png", "pdf"])
@pytest.mark.parametrize("style", ["walls", "pipes"])
def test_a_picture_darkens_with_distance(format, style):
    assert_darkens_with_distance(Sight.of(MAZE, format, Look(style, 60), heat=True))


def test_the_path_has_a_casing_and_what_cannot_be_reached_is_bare():
    maze = Maze.parse(SMALL.replace("\n", "╞╡\n"))  # As wide as its scale.
    sight = Sight.of(maze, "png", Look("walls", 60), heat=True, path=maze.shortest_path().path)
    across = [sight.colour((1, 2), right) for right in (0, 0.24, 0.37)]
    assert across == ["green", "white", "red"]
    assert sight.colour((0, 3)) == "white"


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_page_has_the_heat_under_dark_walls_and_a_legend(visit, theme):
    run("maze-solver-spa --heat -o a.html", stdin=str(MAZE))
    page = visit("a.html", color_scheme=theme, device_scale_factor=3)
    sight = Sight.on_page(page, MAZE)
    assert_darkens_with_distance(sight)
    assert sight.towards((4, 0), "W", 0.5) == "black"
    assert f"{max(STEPS.values())} steps from the entrance" in page.inner_text(".legend")


@pytest.mark.parametrize(
    ("rivals", "colours"), [("", ["yellow"]), ("--versus astar", ["blue", "blue", "yellow"])]
)
def test_an_animated_page_ends_on_the_heat_which_stands_beside_a_race(visit, rivals, colours):
    run(f"maze-solver-spa --heat --animate {rivals} -o a.html", stdin=str(MAZE))
    page = visit("a.html", reduced_motion="reduce")
    is_shown = page.locator(".heat-1").evaluate("it => it.checkVisibility({visibilityProperty: 1})")
    assert is_shown == ("steps from" in page.inner_text(".legend")) == bool(rivals)
    page.locator("#scrubber").press("End")
    sights = Sight.all_on(page, MAZE)
    assert [sight.colour((0, 0), 0.4, 0.4) for sight in sights] == colours


def test_a_terminal_has_ten_bands_under_a_heavy_path(terminal):
    MAZE.save("a.maze")
    terminal.enter("maze-solver-spa --heat a.maze")
    screen = terminal.wait_for(f"] {max(STEPS.values())}")
    legend = re.findall(r"48;5;(\d+)m", screen[screen.index("Steps from the entrance: 0") :])
    assert legend == ["229", "227", "221", "215", "209", "173", "168", "133", "98", "62"]
    assert "48;5;229m█" in screen
    assert len(re.findall("[━┃┏┓┗┛┣┫┳┻╋]", screen)) == MAZE.shortest_path().length - 1


def test_each_glyph_has_its_band():
    colours = re.findall("background:(#.{6})", MAZE.render(heat=True, style="html"))
    for cell, colour in zip(MAZE, colours, strict=False):
        assert abs(BANDS.index(colour) + 0.5 - 10 * STEPS[cell] / max(STEPS.values())) < 0.7


def test_without_colour_the_bands_are_digits():
    out = run("maze-solver-spa --heat --color never", stdin=SMALL).out
    assert out.splitlines()[1:] == [
        "█┳┓╥",
        "54┃╨",
        "  ┗█",
        "Steps from the entrance: 0 [0123456789] 5",
    ]


def test_heat_is_drawn_on_the_users_own_drawing_without_gaps():
    maze = Maze.parse(WALLS["plus"])
    shown = re.sub("\x1b\\[38[0-9;]+m \x1b\\[0m", "h", maze.render(heat=True))
    assert shown.splitlines()[1:4] == ["|hh|hhhhh|", "+hh+hh+hh+", "|hhhhh|hh|"]
    shown = maze.render(maze.shortest_path().path[:3], heat=True, style="plain")
    assert shown.splitlines()[1:4] == ["| *| 55 7|", "+ *+ 5+ 7+", "| ** *| 9|"]


def test_heat_is_drawn_on_tiles_but_its_digits_not_among_a_matrixs():
    maze = Maze.parse("######\n#S  E#\n# ####\n######")
    path = maze.shortest_path().path
    assert maze.render(path, heat=True, style="plain").splitlines()[1:3] == ["#S**E#", "#3####"]
    shown = re.sub(
        "\x1b\\[38;5;16;48;5;(\\d+)m(.)\x1b\\[0m", r"<\1\2>", maze.render(path, heat=True)
    )
    assert shown.splitlines()[1:3] == ["#<229S><215*><168*><62E>#", "#<215 >####"]
    matrix = Maze.parse(maze.dumps("matrix"))
    assert "1 1" in matrix.render(heat=True)
    assert "1 1" not in matrix.render(heat=True, style="plain")


@pytest.mark.parametrize("text", [SMALL, WALLS["plus"], BLOCKS])
def test_heat_in_colour_reads_back(text):
    shown = run("maze-solver-spa --heat", stdin=text).out
    assert links_of(Maze.parse(shown)) == links_of(Maze.parse(text))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--json", "--json cannot be used with --heat"),
        ("--coverage", "cannot be used with"),
        ("-o a.maze", "maze cannot hold a heat map"),
        ("-o a.png --style pixels", "pixels cannot hold a heat map"),
    ],
)
def test_refusals(options, cause):
    assert cause in refused(f"maze-solver-spa --heat {options}", stdin=SMALL)
