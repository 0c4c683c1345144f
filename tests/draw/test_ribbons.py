"""Pictures of woven mazes, looked at."""

import pytest
from helpers import saved
from seeing import Sight
from woven import BACK, UPPER

from amazing import Look, Maze, Under

MAZE = Maze.generate(9, 11, weave=1, seed=6)
PATH = MAZE.shortest_path().path
PLAIN_CELLS = set(MAZE) - {*MAZE.crossings, MAZE.entrance, *MAZE.exits}


def ways_at(crossing):
    """Return the directions of the upper passage, and of the lower."""
    upper = UPPER[MAZE[crossing]]
    return upper, "NS" if upper == "EW" else "EW"


@pytest.mark.parametrize("format", ["png", "pdf"])
def test_passages_are_white_ribbons_on_a_grey_ground(format):
    sight = Sight.of(MAZE, format, Look(cell_size=40))
    for cell in PLAIN_CELLS:
        for way in "ENSW":
            seen = [sight.towards(cell, way, distance) for distance in (0, 0.3, 0.43)]
            is_open = way in MAZE.directions(cell)
            assert seen == (["white"] * 3 if is_open else ["white", "black", "grey"])


@pytest.mark.parametrize("format", ["png", "pdf"])
def test_a_bridge_has_rails_and_a_gap_on_each_side(format):
    sight = Sight.of(MAZE, format, Look(cell_size=40))
    for crossing in MAZE.crossings:
        upper, lower = ways_at(crossing)
        assert {sight.towards(crossing, way, far) for way in upper for far in (0.3, 0.5)} == {
            "white"
        }
        for way in lower:
            assert sight.towards(crossing, way, 0.3) == "black"
            assert sight.breadth(crossing, way, 0.4) == 0
            assert sight.breadth(crossing, way, 0.56) > 0


@pytest.mark.parametrize("style", ["walls", "pipes"])
def test_the_answer_disappears_beneath_a_bridge(style):
    sight = Sight.of(MAZE, "png", Look(style, cell_size=40), path=PATH)
    beneath = {cell[:] for cell in PATH if isinstance(cell, Under)} - set(PATH)
    above = set(MAZE.crossings) & set(PATH)
    assert beneath
    assert above
    for crossing in beneath | above:
        assert (sight.colour(crossing, 0.15, 0.15) == "green") == (crossing in above)
    for crossing in beneath:
        for way in ways_at(crossing)[1]:
            beside = MAZE.neighbour(crossing, way)
            assert "green" in {
                sight.towards(beside, BACK[way], 0.4),
                sight.colour(beside, 0.2, 0.2),
            }


def test_as_pipes_the_lower_one_is_broken():
    sight = Sight.of(MAZE, "png", Look("pipes", cell_size=40))
    for crossing in MAZE.crossings:
        upper, lower = ways_at(crossing)
        assert {sight.towards(crossing, way, 0.22) for way in upper} == {"black"}
        assert {sight.towards(crossing, way, 0.22) for way in lower} == {"white"}
        assert {sight.towards(crossing, way, 0.4) for way in lower} == {"black"}


def test_a_bridge_has_the_colour_of_its_upper_passage():
    lower = [Under(*crossing) for crossing in MAZE.crossings]
    sight = Sight.of(MAZE, "png", Look(cell_size=20), blue=MAZE.crossings[::2], red=lower)
    assert sight.cells_in("blue") == set(MAZE.crossings[::2])
    assert not sight.cells_in("red")


def test_the_heat_shows_beside_the_answer():
    plain, solved = (
        Sight.of(MAZE, "png", Look(cell_size=40), heat=True, path=path) for path in (None, PATH)
    )
    for cell in set(PATH) & PLAIN_CELLS:
        assert solved.colour(cell) == "green"
        assert solved.pixel(cell, 0.18, 0.18) == plain.pixel(cell)


def test_our_own_picture_is_read_back_with_its_crossings():
    assert Maze.parse(saved(MAZE, "png")) == MAZE
