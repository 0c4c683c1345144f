"""A square maze is read cell for cell from any picture of it, or refused."""

import io
import re
from random import Random

import cv2
import numpy as np
import pytest
from helpers import run
from PIL import Image
from screenshots import followed, screenshot
from spoiling import (
    GREEN,
    INKS,
    RED,
    add_answer,
    carved,
    drawn,
    grainy,
    lit,
    photographed,
    saved,
    spoilt,
    verdict,
    walls_of,
    worksheet,
)

from amazing import FormatError, Look, Maze

MAZE = carved(9, 12, seed=4)


def refusal(pixels):
    with pytest.raises(FormatError) as caught:
        Maze.parse(saved(pixels))
    return str(caught.value)


def test_a_spoilt_picture_is_exact_or_refused():
    verdicts = {seed: verdict(*spoilt(seed, cells=(8, 16))) for seed in range(8)}
    assert [seed for seed in verdicts if verdicts[seed] == "wrong"] == []
    assert list(verdicts.values()).count("refused") <= 1


@pytest.mark.parametrize(
    "style",
    [
        {"cell": 4, "wall": 1, "margin": 0},
        {"cell": 20, "wall": 16},
        {"cell": 20, "wall": 12, "inks": INKS[3], "margin": 0},
        {"outer": 3},
        {"wall": 6, "rounded": True, "stretch": 1.6},
        {"inks": ((255, 50, 50), (102, 51, 200))},
    ],
    ids=str,
)
def test_ways_of_drawing(style):
    assert verdict(MAZE, saved(drawn(MAZE, **style).pixels)) == "exact"


@pytest.mark.parametrize("format", ["JPEG", "WEBP", "GIF", "BMP", "TIFF"])
def test_kinds_of_file(format):
    assert verdict(MAZE, saved(drawn(MAZE, 10, 1).pixels, format)) == "exact"


@pytest.mark.parametrize("ink", [0, 255])
def test_walls_on_nothing(ink):
    cover = ~drawn(MAZE).pixels[..., 0]
    assert verdict(MAZE, saved(np.dstack([np.full_like(cover, ink), cover]))) == "exact"


def test_a_curved_page():
    rng = Random(1)
    pixels = lit(photographed(worksheet(MAZE, 16, 2).pixels, rng, bend=0.06), rng)
    assert verdict(MAZE, saved(pixels, "JPEG")) == "exact"


def test_a_frame_is_not_a_wall():
    pixels = drawn(MAZE, 20, 2, margin=2).pixels
    cv2.rectangle(pixels, (21, 21), np.subtract(pixels.shape[1::-1], 21), (0, 0, 0), 2)
    assert verdict(MAZE, saved(pixels)) == "exact"


def test_squared_paper_is_not_wall():
    pixels = drawn(MAZE, 20, 3, margin=2).pixels
    for lines in (pixels[1::20], pixels[:, 1::20]):
        np.minimum(lines, 205, out=lines)
    assert verdict(MAZE, saved(pixels)) == "exact"


@pytest.mark.parametrize(("colour", "width"), [(RED, 0.25), ((0, 0, 128), 0.7)])
def test_an_answer_already_drawn_is_not_a_wall(colour, width):
    page = drawn(MAZE, 20)
    add_answer(page, MAZE, colour, width)
    assert verdict(MAZE, saved(page.pixels)) == "exact"


def test_a_lone_piece_of_outer_wall_belongs_to_the_maze():
    maze = Maze.parse("░╔═╗\n╠╝╥║\n║╞╩╣\n█╞═╝")
    assert verdict(maze, saved(drawn(maze).pixels)) == "exact"


@pytest.mark.parametrize(
    "options",
    [
        {"rows": 2, "cols": 3},
        {"rows": 40, "cols": 30, "braid": 1},
        {"rows": 9, "cols": 9, "start": "centre", "exit": (2, 6)},
        {"rows": 9, "cols": 9, "start": "bottom-left", "exit": "top-right"},
        {"rows": 19, "cols": 19, "shape": "heart"},
    ],
    ids=str,
)
def test_our_own_walls_read_back(options):
    maze, file = Maze.generate(**options, algorithm="wilson", seed=2), io.BytesIO()
    maze.save(file, "png", path=maze.shortest_path().path, look=Look(style="walls"))
    assert verdict(maze, saved(np.array(Image.open(file).convert("RGB")))) == "exact"


def smudged(on_path):
    """Return a picture with a faint line across one opening, and where that is."""
    page, path = drawn(MAZE, 20, 2), list(MAZE.shortest_path().path)
    cell = next(
        cell
        for cell in MAZE
        if cell > (3, 3)
        and "E" in MAZE.directions(cell)
        and on_path == ({cell, MAZE.step(cell, "E")} <= {*path})
    )
    x, y = page.at(cell[0], cell[1] + 0.5)
    page.pixels[y - 9 : y + 9, x - 1 : x + 1] = 170
    return page.pixels, cell, (x, y)


def test_a_faint_wall_on_the_path_is_refused_with_its_place():
    pixels, _, place = smudged(on_path=True)
    found = re.search(r"a wall at (\d+),(\d+)px", refusal(pixels)).groups()
    assert np.abs(np.array(found, int) - place).max() <= 2


def test_a_faint_wall_off_the_path_stops_all_but_solving():
    pixels, cell, _ = smudged(on_path=False)
    found = Maze.parse(saved(pixels))
    assert found.shortest_path().directions == MAZE.shortest_path().directions
    for needs_every_wall in (found.measures, found.dumps, found.transform, found.to_array):
        with pytest.raises(FormatError, match=r"a wall at \d+,\d+px, so .* not rated or converted"):
            needs_every_wall()
    with pytest.raises(FormatError, match="the path depends on it"):
        found.move_ends(cell, MAZE.step(cell, "E"))


@pytest.mark.parametrize(("shade", "is_certain"), [(0, True), (170, False)])
def test_no_path_is_said_only_of_a_wall_beyond_doubt(shade, is_certain):
    pixels, _, (x, y) = smudged(on_path=True)
    pixels[y - 10 : y + 10, x - 1 : x + 1] = shade
    assert run("maze-solver-spa", stdin=saved(pixels), status=1 if is_certain else 2).out == (
        "No path\n" * is_certain
    )


def test_no_path_is_not_said_while_other_ink_could_not_be_made_out():
    pixels, (x, y) = smudged(on_path=False)[0], smudged(on_path=True)[2]
    pixels[y - 10 : y + 10, x - 1 : x + 1] = 0
    assert "may hide it" in refusal(pixels)


def test_walls_of_many_colours():
    page, rng = drawn(MAZE, 24, 0), Random(1)
    for *posts, _ in walls_of(MAZE):
        start, stop = (page.corner + page.cell * posts).astype(int)
        cv2.line(
            page.pixels, start, stop, rng.choice([RED, GREEN, (40, 60, 220), (230, 140, 0)]), 3
        )
    assert verdict(MAZE, saved(page.pixels)) == "exact"


def test_a_line_lost_in_shrinking_is_refused():
    page = drawn(carved(16, 12, seed=1), 12, 2, margin=0)
    page.pixels[14:-14, 60:62] = page.pixels[14:-14, 63:65] & page.pixels[14:-14, 57:59]
    page.pixels[2:14, 60:62] = page.pixels[-14:-2, 60:62] = 255
    assert "cannot tell" in refusal(page.pixels)


def test_fat_walls_in_a_photo_do_not_part_where_they_meet():
    maze, tones = carved(10, 8, seed=3, braid=0.4), ((120, 200, 90), (139, 69, 19))
    shot = screenshot(maze, wall=26, corridor=26, marks="gaps", margin=(52, "floor"), tones=tones)
    page = np.array(Image.open(io.BytesIO(shot.file)))
    cv2.putText(page, "Find the way", (52, 30), 0, 0.6, (0, 0, 0))
    photo = saved(grainy(lit(page, Random(3)), Random(1), 0.8, 4), "JPEG", quality=85)
    assert followed(shot._replace(file=photo), given=True) == "right"


def test_too_much_blur_is_never_a_wrong_maze():
    for seed in range(3):
        pixels = grainy(drawn(MAZE, 8, 2).pixels, Random(seed), 1.8 + 0.4 * seed, 8)
        assert verdict(MAZE, saved(pixels, "JPEG", quality=30)) != "wrong"


def test_a_maze_cut_off():
    assert "cut off" in refusal(drawn(MAZE).pixels[:-50])


def test_two_mazes():
    file = saved(np.hstack([drawn(MAZE).pixels, drawn(other := carved(9, 10, seed=5)).pixels]))
    said, *offers = run("maze-solver-spa", stdin=file, status=2).err.splitlines()
    assert "two mazes" in said
    answers = {run(f"maze-solver-spa {offer}", stdin=file).out.split()[1] for offer in offers}
    assert answers == {each.shortest_path().directions for each in (MAZE, other)}


def test_no_maze():
    heading = worksheet(MAZE, 16, 2).pixels[:60]
    assert "no maze" in refusal(heading)
    assert "no maze" in refusal(np.full_like(heading, 200))


LOOK_ALIKES = {
    "a narrow maze's faint walls are no ruling": 333450908,
    "wide corridors are cells though two columns are alike": 333450875,
    "wide corridors are no shape in a field of wall": 7000434,
    "corridors that are wide only one way are cells": 8000219,
    "a heading does not make a small maze a typed one": 7000349,
    "a margin is no outer wall where the true one is uneven": 7000337,
    "stretched cells are cells though the maze has loops": 10000365,
    "stretched cells are cells though their walls are rounded": 7000462,
    "every other line of too fine a lattice is bare": 10000001,
    "two sides of an outer wall are no frame when they are turned": 8000245,
    "stretched cells are cells in a margin of one block": 11000412,
    "blocks that are blurred at one edge keep their colour": 10000366,
    "the space under a heading is no row of the maze": 13000615,
    "a plain table is not the walls": 10000453,
    "an answer that is bolder than the walls is none of them": 11000801,
}


@pytest.mark.parametrize("seed", LOOK_ALIKES.values(), ids=LOOK_ALIKES)
def test_a_maze_of_lines_is_not_taken_for_another_kind(seed):
    assert verdict(*spoilt(seed)) == "exact"


def test_the_outer_corridor_of_a_small_maze_is_no_outer_wall():
    assert verdict(*spoilt(12000136)) != "wrong"


def test_no_blot_is_an_end_while_a_gap_is_in_doubt():
    assert verdict(*spoilt(12000410)) == "solved"


def test_a_wall_that_a_dot_bleeds_over_is_in_doubt():
    assert verdict(*spoilt(7000761)) == "solved"


@pytest.mark.parametrize("seed", [10000447, 11000533], ids=["a blurred arrow", "a table"])
def test_nothing_passes_for_an_arrow_that_points_back(seed):
    assert verdict(*spoilt(seed)) == "solved"


def test_the_judge_follows_a_route_in_pixels_from_cell_to_cell():
    maze, file, cells = spoilt(11000455)
    assert verdict(maze, file, cells) == "solved"
    row, col = maze.shortest_path().path[5]
    maze[row, col] = " "
    assert verdict(maze, file, cells) == "wrong"


def test_a_pale_worksheet_on_a_dark_table_is_not_read_inside_out():
    assert verdict(*spoilt(30290)) == "exact"
