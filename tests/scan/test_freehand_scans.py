"""Mazes with no square grid are solved by pixels, along the middle of their corridors."""

from math import dist
from pathlib import Path
from random import Random

import cv2
import numpy as np
import pytest
from gridless import (
    SIZE,
    add_letters,
    add_ruling,
    add_watermark,
    dressed,
    gridless,
    hand_drawn_rooms,
    hexagonal_rooms,
    judged,
    round_rooms,
    triangular_rooms,
)
from helpers import run
from spoiling import INKS, grainy, lit, saved

from amazing import FormatError, Maze


def path_of(maze):
    return np.array(list(maze.shortest_path().path))[:, ::-1]


@pytest.mark.parametrize(
    "rooms", [round_rooms, hexagonal_rooms, triangular_rooms, hand_drawn_rooms]
)
def test_the_path_keeps_inside_and_clear_of_the_walls(rooms):
    puzzle = gridless(rooms(), seed=1)
    pixels, doors = puzzle.pixels, puzzle.doors
    maze = Maze.parse(saved(lit(pixels, Random(1)), "JPEG"))
    assert "steps are pixels" in maze.note
    path, ink = path_of(maze), pixels[..., 0] < 128
    assert max(dist(path[0], doors[0]), dist(path[-1], doors[1])) < 15
    clearance = cv2.distanceTransform((~ink).astype("u1"), cv2.DIST_L2, 5)[*path.T[::-1]]
    assert clearance.min() > 3
    assert np.median(clearance) > 15
    hull = cv2.convexHull(cv2.findNonZero(ink.astype("u1")))
    assert min(cv2.pointPolygonTest(hull, each, True) for each in path.tolist()) > -3


def test_with_one_gap_the_other_end_is_the_centre():
    pixels = gridless(round_rooms(), seed=2, gaps=1).pixels
    assert dist(path_of(Maze.parse(saved(pixels)))[-1], (SIZE / 2, SIZE / 2)) < 10


def test_with_no_ends_they_must_be_given():
    file = saved(gridless(round_rooms(), seed=2, gaps=0)[0])
    with pytest.raises(FormatError, match="X,Ypx"):
        Maze.parse(file)
    path = path_of(Maze.parse(file, start="320,320px", exit="330,70px"))
    assert dist(path[-1], (330, 70)) < 25


def test_a_faint_wall_matters_only_on_the_path():
    puzzle = gridless(round_rooms(), seed=1)
    np.maximum(puzzle.pixels[290:350, :60], 170, out=puzzle.pixels[290:350, :60])
    assert judged(puzzle, saved(puzzle.pixels)) == "right"
    path = path_of(Maze.parse(saved(puzzle.pixels)))
    ring = cv2.circle(np.full_like(puzzle.pixels, 255), path[len(path) // 2], 40, (170,) * 3, 3)
    with pytest.raises(FormatError, match=r"wall at \d+,\d+px, and the path depends"):
        Maze.parse(saved(np.minimum(puzzle.pixels, ring)))


def test_a_faint_stretch_of_outer_wall_does_not_move_the_gap_beside_it():
    puzzle = gridless(hand_drawn_rooms(), seed=1)
    x, y = puzzle.doors[1].astype(int)
    stretch = puzzle.pixels[y - 22 :, max(0, x - 220) : x - 60]
    np.maximum(stretch, 175, out=stretch)
    assert dist(path_of(Maze.parse(saved(puzzle.pixels)))[-1], (x, y)) < 20


@pytest.mark.parametrize("add", [add_ruling, add_watermark])
def test_ruling_and_watermarks_are_no_walls(add):
    add(puzzle := gridless(hexagonal_rooms(), seed=3), Random(1), (0, 0, 0))
    assert judged(puzzle, saved(puzzle.pixels, "JPEG")) == "right"


@pytest.mark.parametrize("seed", [663197, 663087], ids=["drawn", "photographed"])
def test_what_is_left_of_the_ruling_is_no_faint_wall(seed):
    assert judged(*dressed(seed), given=True) == "right"


def test_ruling_that_is_half_as_strong_as_the_walls_is_no_wall():
    add_ruling(puzzle := gridless(round_rooms(), seed=3, inks=INKS[4]), Random(1), None)
    assert judged(puzzle, saved(puzzle.pixels)) == "right"


@pytest.mark.parametrize("given", [False, True])
def test_a_letter_under_an_end_is_no_wall(given):
    add_letters(puzzle := gridless(hand_drawn_rooms(), seed=2, gaps=0), Random(2), (0, 0, 0))
    assert judged(puzzle, saved(puzzle.pixels), given) == "right"


@pytest.mark.parametrize("seed", [8118, 10000205], ids=["touching", "near"])
def test_the_stub_of_wall_beside_a_letter_stays(seed):
    assert judged(*dressed(seed), given=True) == "right"


def test_an_arrow_is_not_taken_for_a_dots_fellow_while_a_blot_may_be():
    assert judged(*dressed(9100116)) != "wrong"


def test_an_end_in_a_narrow_room_does_not_move_across_its_wall():
    assert judged(*dressed(663180), given=True) == "right"


@pytest.mark.parametrize(
    "seed",
    [663000, 663041, 991486, 11000292],
    ids=["a word in a gap", "an arrow in it", "a scrap of wall", "clip art to one side"],
)
def test_what_stands_in_a_gap_or_a_corridor_makes_no_other_end(seed):
    assert judged(*dressed(seed)) == "right"


@pytest.mark.parametrize(
    ("rooms", "seed", "width"), [(round_rooms, 0, 540), (hand_drawn_rooms, 0, 540)]
)
def test_where_the_picture_cuts_a_maze_off_is_no_gap(rooms, seed, width):
    with pytest.raises(FormatError, match=rf"cut off or broken at {width - 1},\d+px"):
        Maze.parse(saved(gridless(rooms(), seed).pixels[:, :width]))


@pytest.mark.parametrize("rooms", [hexagonal_rooms, triangular_rooms])
def test_a_maze_that_only_touches_the_edges_is_whole(rooms):
    puzzle = gridless(rooms(), seed=1)
    x, y, width, height = cv2.boundingRect(~puzzle.pixels[..., 0] // 128)
    path = path_of(Maze.parse(saved(puzzle.pixels[y : y + height, x : x + width])))
    assert max(map(dist, path[[0, -1]] + (x, y), puzzle.doors)) < 25


def test_no_route_crosses_ink_that_is_broad_enough_to_pass_for_a_shadow():
    puzzle = gridless(hand_drawn_rooms(), seed=7)
    middle = path_of(Maze.parse(saved(puzzle.pixels)))[250]
    cv2.rectangle(puzzle.pixels, middle - 70, middle + 70, (0, 0, 0), -1)
    photo = saved(grainy(lit(puzzle.pixels, Random(7)), Random(7), 0.8, 3), "JPEG")
    assert judged(puzzle, photo, given=True) == "refused"


def test_pixels_are_no_row_and_col():
    with pytest.raises(FormatError, match="no ROW,COL"):
        Maze.parse(saved(gridless(round_rooms(), seed=1).pixels), start="0,0")


@pytest.mark.parametrize("seed", [578040410, 578040415], ids=["thin colour", "squared paper"])
def test_neither_blocks_nor_a_lattice_are_seen_where_there_are_none(seed):
    assert judged(*dressed(seed), given=True) != "wrong"


@pytest.mark.parametrize("seed", [686294248, 991307, 991376, 991382, 991491])
def test_a_frame_that_is_broken_or_has_art_on_it_is_no_wall(seed):
    assert judged(*dressed(seed), given=True) == "right"


def test_a_gap_before_a_very_narrow_corridor_does_not_lead_into_the_next():
    assert judged(*dressed(14000069)) == "right"


def test_a_watermark_that_bars_the_way_is_no_proof_that_there_is_none():
    assert judged(*dressed(14000248), given=True) != "wrong"


def test_a_route_between_the_maze_and_its_frame_is_refused():
    pixels = gridless(hexagonal_rooms(), seed=1, margin=0.16).pixels
    cv2.rectangle(pixels, (20, 20), (620, 560), (0, 0, 0), 3)
    cv2.line(pixels, (20, 290), (130, 290), (0, 0, 0), 3)
    with pytest.raises(FormatError, match="round the outside"):
        Maze.parse(saved(pixels), start="60,60px", exit="580,520px")


def test_so_is_one_that_spends_a_third_of_its_way_in_the_maze_and_its_gaps():
    assert judged(*dressed(15000178), given=True) != "wrong"


def test_thin_lines_on_bare_paper_are_no_field_of_small_blocks():
    assert judged(*dressed(16000131), given=True) == "right"


def test_a_route_across_a_maze_that_was_not_seen_gives_way_to_another_reading():
    assert judged(*dressed(72000014), given=True) == "right"


def test_the_centre_does_not_stand_in_for_a_gap_that_a_word_blocks():
    assert judged(*dressed(12000167)) != "wrong"


def test_no_route_slips_between_scraps_of_wall():
    assert judged(*dressed(10000183), given=True) != "wrong"


def test_a_wall_under_a_coloured_watermark_is_no_opening():
    assert judged(*dressed(71000041), given=True) != "wrong"


@pytest.mark.parametrize(("seed", "given"), [(71000001, False), (72000048, True)])
def test_a_coloured_watermark_cuts_no_corner_off_the_maze(seed, given):
    assert judged(*dressed(seed), given) == "right"


def test_a_route_goes_all_the_way_to_a_dot_in_a_sharp_corner():
    assert judged(*dressed(876085837)) == "right"


def test_no_route_through_a_dressed_maze_is_wrong():
    assert {judged(*dressed(seed)) for seed in range(4)} == {"right"}


def test_the_summary_does_not_rate_pixels():
    Path("round.png").write_bytes(saved(gridless(round_rooms(), seed=1)[0]))
    done = run("maze-solver-summary --json round.png", status=2)
    assert done.out == ""
    assert "solved but not rated" in done.err


@pytest.mark.parametrize("seed", [9200021, 9200049, 8000016])
def test_an_eye_of_clip_art_that_touches_the_wall_is_no_ring_of_our_pipes(seed):
    assert judged(*dressed(seed), given=True) == "right"


@pytest.mark.parametrize("given", [True, False])
def test_nor_is_one_that_stands_before_the_gap_of_a_round_maze(given):
    assert judged(*dressed(844081508), given=given) == "right"
