"""The ends come first: what shows them in a picture, and what is offered when nothing does."""

import cv2
import numpy as np
import pytest
from helpers import run
from maps import drawn_map, pixels_of
from spoiling import RED, add_answer, add_arrow, add_dots, carved, drawn, saved, verdict

from amazing import FormatError, Maze
from amazing.model import Model
from amazing.model.tiling import Tiling
from amazing.scan.chart import IN, OUT, Chart, Kind, Layout, Sign
from amazing.scan.weighing import ends_shown

MAZE = carved(9, 12, seed=4)
INNER = MAZE.copy()
INNER.move_ends((2, 8), (6, 3))


def ends_of(page, **given):
    found = Maze.parse(saved(page.pixels), **given)
    return found.entrance, *found.exits


def pixel(page, row, col):
    return "{},{}px".format(*page.at(row, col))


def chart_with(signs):
    tiling = Tiling(30, 9)
    return Chart(Model(tiling, bytearray(tiling.count)), Layout(tiling, (0, 0), 10), signs)


def signs_in(words):
    """Each word is a kind, in a row of its own. It leans in with >, out with <; ! shows it."""
    for row, word in enumerate(words.split()):
        leaning = IN * (">" in word) + OUT * ("<" in word)
        yield Sign(Kind[word.strip("<>!").upper()], (45, 45 + 40 * row), leaning, "!" in word)


@pytest.mark.parametrize(
    ("words", "chosen"),
    [
        ("gap gap", [0, 1]),
        ("gap gap>!", [1, 0]),
        ("gap gap gap", []),
        ("gap! gap gap!", [0, 2]),
        ("gap<! gap>! gap<!", [1, 0, 2]),
        ("gap gap colour", [0, 1]),
        ("gap gap colour colour", []),
        ("gap gap colour colour>", [3, 2]),
        ("gap>! gap<! colour colour>", []),
        ("gap gap arrow> arrow<", []),
        ("colour gap", [1, 0]),
        ("colour> gap", [0, 1]),
        ("arrow< arrow> blot blot", [1, 0]),
        ("arrow> arrow>", []),
        ("colour arrow> blot", [0]),
        ("gap blot blot", [0]),
        ("gap doubt centre", [0]),
        ("centre gap", [1, 0]),
        ("centre colour", [1]),
        ("tip tip", [0, 1]),
        ("tip tip gap gap", [2, 3]),
        ("tip tip colour", [2]),
    ],
)
def test_a_pair_of_signs_is_taken_only_if_it_has_a_clear_lead(words, chosen):
    chart = chart_with([*signs_in(words)])
    assert ends_shown(chart) == [chart.signs[at] for at in chosen]


def test_a_blot_near_the_gap_is_a_rival_to_one_far_from_it():
    chart = chart_with([*signs_in("gap blot"), Sign(Kind.BLOT, (65, 45))])
    assert ends_shown(chart) == chart.signs[:1]


def test_where_the_outer_wall_is_broken_an_answer_may_go_on():
    (chart := chart_with([*signs_in("tip tip")])).break_open((0, 0))
    assert ends_shown(chart) == []


def test_coloured_marks_come_before_gaps_and_green_is_the_entrance():
    page, marked = drawn(MAZE), MAZE.copy()
    marked.move_ends((6, 3), (2, 8))
    add_dots(page, marked)
    assert verdict(marked, saved(page.pixels, "JPEG")) == "exact"


@pytest.mark.parametrize(("upper", "lower"), [((1, 9), (4, 3)), ((1, 3), (4, 9)), ((2, 3), (2, 9))])
def test_with_no_green_the_upper_mark_is_the_entrance_and_not_the_leftmost(upper, lower):
    page = drawn(MAZE, gaps=False)
    for cell in (upper, lower):
        cv2.circle(page.pixels, page.at(*cell), 4, RED, -1)
    found = Maze.parse(saved(page.pixels))
    assert (found.entrance, found.exits) == (upper, (lower,))
    assert "the upper one is the entrance" in found.note


def test_two_marks_with_no_green_do_not_outrank_a_gap_elsewhere():
    page = drawn(MAZE)
    for cell in (MAZE.entrance, (3, 9)):
        cv2.circle(page.pixels, page.at(*cell), 4, RED, -1)
    with pytest.raises(FormatError, match="give start and exit"):
        ends_of(page)


def test_an_arrow_tells_the_entrance():
    page, (row, col) = drawn(MAZE, margin=3), MAZE.exits[0]
    add_arrow(page, (row + 2.2, col), (row + 0.9, col))
    assert ends_of(page) == (MAZE.exits[0], MAZE.entrance)


def test_arrows_at_a_closed_wall_show_the_cells_behind_them():
    page = drawn(MAZE, 20, margin=3, gaps=False)
    add_arrow(page, (6, 13.2), (6, 11.9))
    add_arrow(page, (2, -0.9), (2, -2.2))
    assert ends_of(page) == ((6, 11), (2, 0))


def test_letters_in_two_cells_are_the_ends():
    page = drawn(MAZE, 30, gaps=False)
    for letter, cell in (("S", (1, 7)), ("G", (5, 2))):
        cv2.putText(page.pixels, letter, np.add(page.at(*cell), (-8, 8)), 0, 0.8, (0, 0, 0), 3)
    assert ends_of(page) == ((1, 7), (5, 2))
    assert ends_of(page, start=pixel(page, 5, 2)) == ((5, 2), (1, 7))


def add_footprints(page, maze):
    for cell in maze.shortest_path().path:
        cv2.circle(page.pixels, page.at(*cell), 4, (0, 160, 240), -1)


def add_dashes(page, maze):
    bare = page.pixels.copy()
    add_answer(page, maze)
    is_blank = np.indices(bare.shape[:2]).sum(axis=0) % 9 < 3
    page.pixels[is_blank] = bare[is_blank]


@pytest.mark.parametrize("add", [add_answer, add_dashes, add_footprints])
def test_where_nothing_else_shows_them_the_ends_are_those_of_an_answer(add):
    add(page := drawn(MAZE, 20, gaps=False), INNER)
    found = Maze.parse(saved(page.pixels))
    assert found == INNER
    assert found.note == "the ends were taken from a line that is drawn in"


def test_an_attempt_that_is_drawn_in_does_not_outrank_the_gaps():
    add_answer(page := drawn(MAZE, 20), INNER)
    found = Maze.parse(saved(page.pixels))
    assert (found, found.note) == (MAZE, None)


def test_a_line_that_branches_shows_no_ends():
    page, branch = drawn(MAZE, 20, gaps=False), INNER.copy()
    path = INNER.shortest_path().path
    turns = ((cell, INNER.step(cell, way)) for cell in path[1:-1] for way in INNER.directions(cell))
    branch.move_ends(*next(turn for turn in turns if turn[1] not in path))
    for maze in (INNER, branch):
        add_answer(page, maze)
    with pytest.raises(FormatError, match="give start and exit"):
        ends_of(page)


def test_an_answer_tells_which_two_of_three_gaps_are_the_ends():
    add_answer(page := with_a_third_gap(), MAZE)
    assert ends_of(page) == (MAZE.entrance, *MAZE.exits)


@pytest.mark.parametrize(("block", "format"), [(10, "PNG"), (23.7, "PNG"), (23.7, "JPEG")])
def test_an_answer_in_blocks_shows_the_ends(block, format):
    walls = MAZE.to_array().astype(bool)
    path = Maze.from_array(walls, (5, 17), (13, 7)).shortest_path().path
    style = {"block": block, "format": format, "has_axes": False, "marks": None}
    found = Maze.parse(drawn_map(walls, path[:2], painted=dict.fromkeys(path, "red"), **style).file)
    assert (found.entrance, *found.exits) in (((5, 17), (13, 7)), ((2, 8), (6, 3)))


@pytest.mark.parametrize("fatter", [(), (4, 9)], ids=["even", "two of which pass for marks"])
def test_so_do_small_dots_along_it(fatter):
    walls, ends = MAZE.to_array().astype(bool), ((5, 17), (13, 7))
    pixels = pixels_of(drawn_map(walls, ends, block=23.7, has_axes=False, marks=None))
    for step, block in enumerate(Maze.from_array(walls, *ends).shortest_path().path):
        middle = (23.7 * np.add(block[::-1], 0.5)).astype(int)
        cv2.circle(pixels, middle, 5 if step in fatter else 2, RED, -1)
    found = Maze.parse(saved(pixels))
    assert (found.entrance, *found.exits) in (ends, ((2, 8), (6, 3)))


def test_three_marks_among_sharp_blocks_are_not_passed_over_for_the_corners():
    marks = {(1, 5): "blue", (9, 9): "orange", (15, 3): "red"}
    style = {"block": 10, "has_axes": False, "marks": None}
    picture = drawn_map(MAZE.to_array().astype(bool), [*marks][:2], painted=marks, **style)
    with pytest.raises(FormatError, match="give start and exit"):
        Maze.parse(picture.file)


def test_a_mark_between_two_cells_shows_that_each_block_is_one():
    walls = MAZE.to_array().astype(bool)
    ends = (1, 1), (17, 2 * int(walls[17, ::2].argmin()))
    found = Maze.parse(drawn_map(walls, ends, grid="#999999").file)
    assert found == Maze.from_array(walls, *ends)


def test_a_place_outside_the_maze_means_the_gap_near_it():
    page, (row, col) = drawn(MAZE, margin=3), MAZE.exits[0]
    assert ends_of(page, start=pixel(page, row + 1, col - 1)) == (MAZE.exits[0], MAZE.entrance)


def test_ends_that_nothing_shows_are_not_guessed_but_offered():
    file = saved((page := drawn(MAZE, gaps=False)).pixels)
    said, offer = run("maze-solver-spa", stdin=file, status=2).err.splitlines()
    assert "give --start and --exit as X,Ypx" in said
    assert offer.split()[::2] == ["--start", "--exit"]
    cornered = Maze.parse(file, start=pixel(page, 0, 0), exit=pixel(page, 8, 11))
    assert cornered.shortest_path().directions in run(f"maze-solver-spa {offer}", stdin=file).out


def with_a_third_gap():
    page = drawn(MAZE, 20)
    x, y = page.at(4, -0.5)
    page.pixels[y - 9 : y + 9, x - 3 : x + 3] = 255
    return page


def test_three_gaps_are_offered_in_pairs():
    page = with_a_third_gap()
    with pytest.raises(FormatError) as caught:
        Maze.parse(saved(page.pixels))
    offered = [offer.split() for offer in caught.value.offers]
    pairs = {frozenset(ends_of(page, start=words[1], exit=words[3])) for words in offered}
    assert len(pairs) == 3
    assert frozenset().union(*pairs) == {MAZE.entrance, (4, 0), *MAZE.exits}


def test_the_ends_choose_the_tone_of_the_floor():
    page = drawn(MAZE, 24, 15, inks=((0, 0, 0), (255, 255, 255)), margin=1, gaps=False)
    page.pixels[cv2.floodFill(page.pixels.copy(), None, (0, 0), 0)[2][1:-1, 1:-1] > 0] = 0
    found = Maze.parse(
        saved(page.pixels), start=pixel(page, *MAZE.entrance), exit=pixel(page, *MAZE.exits[0])
    )
    assert found.shortest_path().directions == MAZE.shortest_path().directions
