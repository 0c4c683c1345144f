"""Words that name the ends, in another font than the one that they are compared with."""

from random import Random

import cv2
import numpy as np
import pytest
from maps import drawn_map, obstacles
from PIL import Image, ImageDraw
from spoiling import GREEN, RED, add_arrow, carved, drawn, grainy, photographed, saved

from amazing import Look, Maze

MAZE = carved(7, 9, seed=4)
DOWN = MAZE.entrance, *MAZE.exits
UP = DOWN[::-1]


def worded(above, below, colours=("black", "black"), away=1.1, gaps=True):
    """Write before the two gaps, or so many cells away from them."""
    page = drawn(MAZE, 30, margin=3, gaps=gaps)
    picture = Image.fromarray(page.pixels)
    for word, (row, col), way, colour in zip((above, below), DOWN, (-1, 1), colours, strict=True):
        place = page.at(row + way * away, col)
        ImageDraw.Draw(picture).text(place, word, colour, anchor="mm", font_size=20)
    return np.array(picture)


def ends_in(pixels):
    found = Maze.parse(saved(pixels))
    return found.entrance, *found.exits


@pytest.mark.parametrize(
    "words", ["Start/Finish", "START/END", "IN/OUT", "Enter/Exit", "S/G", "A/B", "start/", "/Goal"]
)
def test_a_word_tells_the_way_round(words):
    first, last = words.split("/")
    assert ends_in(worded(last, first)) == UP


def test_letters_in_two_cells_tell_it_too():
    assert ends_in(worded("G", "S", away=0, gaps=False)) == UP


@pytest.mark.parametrize("letters", ["GS", " S"])
def test_a_letter_on_a_coloured_mark_outranks_its_green(letters):
    page = drawn(MAZE, 30, gaps=False)
    for letter, cell, colour in zip(letters, DOWN, (GREEN, RED), strict=True):
        cv2.circle(page.pixels, page.at(*cell), 13, colour, -1)
        cv2.putText(page.pixels, letter, np.add(page.at(*cell), (-7, 8)), 0, 0.75, (255,) * 3, 1)
    assert ends_in(page.pixels) == UP


def test_a_word_outranks_its_colour():
    assert ends_in(worded("Finish", "Start", (GREEN, RED))) == UP


def test_the_letters_of_a_coloured_word_are_not_two_marks():
    page = drawn(MAZE, 30, margin=3)
    for aside in (-0.8, 0.8):
        cv2.circle(page.pixels, page.at(MAZE.rows, MAZE.exits[0][1] + aside), 8, RED, 3)
    assert ends_in(page.pixels) == DOWN


@pytest.mark.parametrize("word", ["START", "In", "Begin", "Enter"])
def test_italics_are_read(word):
    pixels = worded("", word)
    y = drawn(MAZE, 30, margin=3).at(MAZE.rows - 0.3, 0)[1]
    slant, size = np.array([[1, -0.35, 4], [0, 1, 0]]), pixels[y:].shape[1::-1]
    pixels[y:] = cv2.warpAffine(pixels[y:], slant, size, borderValue=(255,) * 3)
    assert ends_in(pixels) == UP


def test_a_letter_in_a_word_is_no_arrow():
    page, (row, col) = drawn(MAZE, 30, margin=3), MAZE.entrance
    x, y = page.at(row - 1.1, col)
    cv2.fillPoly(page.pixels, [np.array([(x, y - 8), (x - 7, y + 8), (x + 7, y + 8)])], 0)
    assert ends_in(page.pixels) == UP
    for left in (x - 13, x + 10):
        page.pixels[y - 8 : y + 9, left : left + 4] = 0
    assert ends_in(page.pixels) == DOWN


def test_a_mark_by_a_gap_leans_as_the_arrow_there_does():
    page, (row, col) = drawn(MAZE, 30, margin=3), MAZE.exits[0]
    x, y = page.at(-0.5, MAZE.entrance[1])
    page.pixels[y - 1 : y + 1, x - 16 : x + 16] = 0
    add_arrow(page, (row + 2.2, col), (row + 0.9, col))
    for cell in ((2, 4), (row, col)):
        cv2.circle(page.pixels, page.at(*cell), 7, RED, -1)
    assert ends_in(page.pixels) == ((row, col), (2, 4))


def test_words_are_read_in_a_photo_that_is_turned():
    pixels = photographed(worded("FINISH", "START"), rng := Random(3), turn=20)
    assert ends_in(grainy(pixels, rng, blur=0.7, noise=3)) == UP


@pytest.mark.parametrize("turns", [1, -1])
def test_words_may_stand_on_their_side(turns):
    pixels = np.rot90(worded("Finish", "Start"), turns).copy()
    (_, first), (_, last) = ends_in(pixels)
    assert (first, last)[::turns] == (MAZE.rows - 1, 0)


@pytest.mark.parametrize(
    ("above", "below"), [("Find the end of it", "8"), ("the end now", ""), ("Maze", "Page 5")]
)
def test_other_words_tell_nothing_and_a_note_says_so(above, below):
    found = Maze.parse(saved(worded(above, below)))
    assert found.entrance == MAZE.entrance
    assert "was not read" in found.note


@pytest.mark.parametrize(("above", "below"), [("", ""), ("End", "Start")])
def test_bare_gaps_and_words_that_were_read_need_no_note(above, below):
    assert Maze.parse(saved(worded(above, below))).note is None


@pytest.mark.parametrize("art", ["🐭🧀", "🐝🌻", "🚀🌍", "🐶🦴"])
def test_clip_art_is_no_word(art):
    file = MAZE.dumps("jpeg", look=Look(start_picture=art[0], exit_picture=art[1]))
    assert Maze.parse(file).entrance == MAZE.entrance


@pytest.mark.parametrize(("eye", "ends"), [(GREEN, UP), (RED, DOWN)])
def test_a_green_mark_leads_in_but_clip_art_that_is_mostly_green_does_not(eye, ends):
    page = drawn(MAZE, 30, margin=3)
    for radius, colour in ((16, GREEN), (8, eye)):
        cv2.circle(page.pixels, page.at(MAZE.rows + 0.5, MAZE.exits[0][1]), radius, colour, -1)
    assert ends_in(page.pixels) == ends


def test_letters_on_blocks_are_read():
    walls = obstacles("..#....# .#..##.. ...#.... #....#.# ..##.... ....#..#")
    ends = (5, 1), (0, 5)
    found = Maze.parse(drawn_map(walls, ends, block=36, marks="letters").file)
    assert found == Maze.from_array(walls, *ends)


def test_of_two_gaps_in_one_row_the_left_leads_in_though_the_page_is_turned():
    level = Maze.generate(9, 7, algorithm="prim", start=(0, 3), exit=(8, 3), seed=1)
    page = Image.fromarray(np.rot90(drawn(level, 20).pixels))
    assert ends_in(np.array(page.rotate(3, Image.BICUBIC, fillcolor="white")))[0] == (3, 0)
