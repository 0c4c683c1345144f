"""A colour that was not chosen stands out from those that were."""

import io
from math import dist

import pytest
from PIL import Image

from amazing import Look, Maze

MAZE = Maze.parse("█═╦═█\n╞═╩═╡")


def colours_seen(**chosen):
    look = Look("walls", 40, **chosen)
    data = MAZE.dumps("png", look=look, path=MAZE.shortest_path().path, red=[(1, 0)], blue=[(1, 4)])
    picture = Image.open(io.BytesIO(data))
    places = {
        "paper": (5, 5),
        "ink": (140, 120),
        "path": (100, 60),
        "red": (60, 100),
        "blue": (220, 100),
    }
    return {role: picture.getpixel(place) for role, place in places.items()}


def grey(colour):
    return Image.new("RGB", (1, 1), colour).convert("L").getpixel((0, 0))


@pytest.mark.parametrize("option", ["background", "line_color", "path_color"])
@pytest.mark.parametrize(
    "colour", ["black", "white", "navy", "teal", "yellow", "#f27a6e", "#009e73"]
)
def test_every_colour_can_be_told_from_the_others(option, colour):
    seen = colours_seen(**{option: colour})
    assert all(abs(grey(seen["ink"]) - grey(seen[role])) > 40 for role in ("paper", "red", "blue"))
    assert all(dist(seen["path"], seen[role]) >= 60 for role in ("paper", "ink", "red", "blue"))
    assert all(dist(seen["paper"], seen[role]) >= 60 for role in ("red", "blue"))


def test_colours_that_suit_the_usual_ones_change_no_other():
    usual = colours_seen()
    assert colours_seen(line_color="navy") == usual | {"ink": (0, 0, 128)}
    assert colours_seen(line_color="black", background="navy")["ink"] == (0, 0, 0)
