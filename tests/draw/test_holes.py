"""The holes in a shape, looked at."""

import pytest
from helpers import saved, write
from seeing import Sight, colour_name, image_of

from amazing import Look, Maze

# Two eyes, and a notch that is open to the air.
FACE = """\
####  #####
####  #####
###########
##  ### ###
##  #######
###########
###########
"""
LARGE_EYE, SMALL_EYE = {(3, 2), (3, 3), (4, 2), (4, 3)}, {(3, 7)}


def face(**options):
    return Maze.generate(mask=write("face.txt", FACE), seed=1, **{"algorithm": "prim"} | options)


@pytest.mark.parametrize("format", ["png", "pdf"])
@pytest.mark.parametrize("style", ["walls", "pipes"])
@pytest.mark.parametrize("weave", [None, 1])
def test_holes_are_grey_and_nothing_else_is(weave, style, format):
    maze = face(weave=weave, algorithm="backtracker")
    assert bool(maze.crossings) == bool(weave)
    assert Sight.of(maze, format, Look(style, 30)).cells_in("grey") == LARGE_EYE | SMALL_EYE


def test_a_room_is_no_hole():
    maze = Maze.generate(12, 12, algorithm="prim", rooms=2, seed=1)
    assert "hole" not in maze.dumps("svg")


@pytest.mark.parametrize("grid", ["hex", "triangle"])
def test_holes_are_grey_on_other_grids(grid):
    image = image_of(saved(Maze.generate(15, grid=grid, shape="ring", seed=1), "png"))
    assert colour_name(image.getpixel((image.width // 2, image.height // 2))) == "grey"
    assert colour_name(image.getpixel((40, 40))) == "white"


def test_the_blanks_of_a_roll_are_gaps_among_pipes_and_holes_among_walls():
    assert "hole" not in Maze.generate(30, 30, seed=1).dumps("svg", look=Look("walls"))
    rolled = face(algorithm="roll")
    assert "hole" not in rolled.dumps("svg")
    assert Sight.of(rolled, "png", Look("walls", 30)).cells_in("grey") >= LARGE_EYE | SMALL_EYE


def test_every_tile_of_wall_is_grey_and_no_door_leads_through_one():
    maze = Maze.parse("#######\n#S    #\n# ### #\n#     E\n#######\n")
    walls = {cell for cell in maze if not maze.arms(cell)}
    assert Sight.of(maze, "png", Look("walls", 30)).cells_in("grey") == walls
    assert maze.dumps("svg").count("ink patch") == 1  # The exit's arrow.
    assert "hole" not in maze.dumps("svg", look=Look("pipes"))


def test_the_paper_round_a_scanned_shape_is_not_grey():
    heart = Maze.parse(Maze.generate(15, 15, shape="heart", seed=1).dumps("jpeg"))
    assert "hole" not in heart.dumps("svg")


def test_a_picture_with_holes_is_scanned_back_with_the_same_passages():
    maze = face()
    back = Maze.parse(saved(maze, "png"))
    assert {cell: back.directions(cell) for cell in back.coverage()} == {
        cell: maze.directions(cell) for cell in maze.coverage()
    }
