"""Mazes of blocks in a shape: the paper round one is neither its wall nor its floor."""

import cv2
import numpy as np
import pytest
from maps import drawn_map, pixels_of
from screenshots import any_screenshot, followed
from spoiling import saved

from amazing import Maze

HEART = Maze.generate(15, shape="heart", seed=1)
DIAMOND = Maze.generate(15, shape="diamond", braid=0.5, seed=2)
WORD = Maze.generate(11, text="Hi", seed=3)
SHARP, SCALED = 10, 12.6


def drawn(maze, block, *, marks=None, is_filled=False, margin=0):
    """Return a picture with a gap above the first cell and below the last, and the way between."""
    floor = ~maze.to_array().astype(bool)
    first, *_, last = 2 * np.argwhere(floor[1::2, 1::2]) + 1
    ends = (int(first[0]) - 1, int(first[1])), (int(last[0]) + 1, int(last[1]))
    walls = ~floor & (is_filled or cv2.dilate(floor.view("u1"), np.ones((3, 3))).view(bool))
    walls[*np.transpose(ends)], floor[*np.transpose(ends)] = False, True
    pixels = pixels_of(drawn_map(walls, ends, block=block, has_axes=False, marks=marks))
    steps = Maze.from_array(~floor, *ends).shortest_path().directions
    pixels = np.pad(pixels, ((margin, margin), (margin, margin), (0, 0)), constant_values=255)
    return pixels, steps if block == SHARP else steps[1:-1:2]


def way_through(pixels):
    return Maze.parse(saved(pixels)).shortest_path().directions


@pytest.mark.parametrize("margin", [0, 20])
@pytest.mark.parametrize("block", [SHARP, SCALED])
@pytest.mark.parametrize("maze", [HEART, DIAMOND, WORD], ids=["heart", "diamond", "word"])
def test_a_shape_is_solved_from_gap_to_gap(maze, block, margin):
    pixels, steps = drawn(maze, block, margin=margin)
    assert way_through(pixels) == steps


@pytest.mark.parametrize("block", [SHARP, SCALED])
def test_light_walls_on_dark_paper_are_the_walls(block):
    pixels, steps = drawn(HEART, block, margin=20)
    assert way_through(255 - pixels) == steps


@pytest.mark.parametrize("block", [SHARP, SCALED])
@pytest.mark.parametrize("maze", [HEART, DIAMOND], ids=["heart", "diamond"])
def test_corridors_in_a_field_of_wall_are_the_floor(maze, block):
    pixels, steps = drawn(maze, block, marks="blocks", is_filled=True)
    assert way_through(pixels) == steps


def test_wide_corridors_between_thin_walls_are_not_the_paper_round_a_shape():
    maze = Maze.generate(10, 14, algorithm="wilson", seed=1)
    walls = maze.to_array().astype(bool)
    walls[0, 1] = walls[-1, -2] = False
    for axis in (0, 1):
        walls = walls.repeat(np.resize([1, 3], walls.shape[axis]), axis)
    picture = drawn_map(np.pad(walls, 1), [(0, 0)] * 2, block=5, has_axes=False, marks=None)
    assert way_through(pixels_of(picture)) == maze.shortest_path().directions


@pytest.mark.parametrize("block", [SHARP, SCALED])
def test_no_path_runs_along_the_wall_of_a_shape_that_is_cut_in_two(block):
    pixels, _ = drawn(HEART, block, marks="blocks")
    pixels[round(12 * block) : round(13 * block)] = 0
    assert not Maze.parse(saved(pixels)).shortest_path()


def test_no_path_runs_along_the_wall_of_a_shape_that_is_cut_in_three():
    pixels, _ = drawn(DIAMOND, SCALED, marks="blocks", margin=25)
    for row in (14, 20):
        band = pixels[25 + round(row * SCALED) : 25 + round((row + 1) * SCALED)]
        left, *_, right = np.flatnonzero(band[3, :, 0] == 0)
        band[:, left:right] = 0
    assert not Maze.parse(saved(pixels)).shortest_path()


def test_the_floor_that_an_answer_leaves_is_not_the_wall_of_a_shape():
    assert followed(any_screenshot(11000084, grids=True)) == "right"
