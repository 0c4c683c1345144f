"""Mazes with no square grid are solved by pixels, along the middle of their corridors."""

from math import dist
from pathlib import Path
from random import Random

import cv2
import numpy as np
import pytest
from gridless import (
    SIZE,
    gridless,
    hand_drawn_rooms,
    hexagonal_rooms,
    round_rooms,
    triangular_rooms,
)
from helpers import run
from spoiling import lit, saved

from amazing import FormatError, Maze


def path_of(maze):
    return np.array(list(maze.shortest_path().path))[:, ::-1]


@pytest.mark.parametrize(
    "rooms", [round_rooms, hexagonal_rooms, triangular_rooms, hand_drawn_rooms]
)
def test_the_path_keeps_inside_and_clear_of_the_walls(rooms):
    pixels, doors = gridless(rooms(), seed=1)
    maze = Maze.parse(saved(lit(pixels, Random(1)), "JPEG"))
    assert "steps are pixels" in maze.note
    path, ink = path_of(maze), pixels[..., 0] < 128
    assert max(dist(path[0], doors[0]), dist(path[-1], doors[1])) < 45
    clearance = cv2.distanceTransform((~ink).astype("u1"), cv2.DIST_L2, 5)[*path.T[::-1]]
    assert clearance.min() > 5
    assert np.median(clearance) > 15
    hull = cv2.convexHull(cv2.findNonZero(ink.astype("u1")))
    assert min(cv2.pointPolygonTest(hull, each, True) for each in path.tolist()) > -3


def test_with_one_gap_the_other_end_is_the_centre():
    pixels, _ = gridless(round_rooms(), seed=2, gaps=1)
    assert dist(path_of(Maze.parse(saved(pixels)))[-1], (SIZE / 2, SIZE / 2)) < 10


def test_with_no_ends_they_must_be_given():
    file = saved(gridless(round_rooms(), seed=2, gaps=0)[0])
    with pytest.raises(FormatError, match="X,Ypx"):
        Maze.parse(file)
    path = path_of(Maze.parse(file, start="320,320px", exit="330,70px"))
    assert dist(path[-1], (330, 70)) < 25


def test_a_wall_that_fades_out_is_refused():
    pixels, _ = gridless(round_rooms(), seed=1)
    np.maximum(pixels[290:350, :60], 170, out=pixels[290:350, :60])
    with pytest.raises(FormatError, match=r"wall .*at \d+,\d+px"):
        Maze.parse(saved(pixels))


def test_the_summary_does_not_rate_pixels():
    Path("round.png").write_bytes(saved(gridless(round_rooms(), seed=1)[0]))
    done = run("maze-solver-summary --json round.png", status=2)
    assert done.out == ""
    assert "solved but not rated" in done.err
