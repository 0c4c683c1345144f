"""Mazes that are too long for their paper, such as a name."""

import io
import re
from pathlib import Path

import pytest
from books import MM, carved, cell_size_on, flag, texts_of
from helpers import refused, run
from PIL import ImageChops
from pypdf import PdfReader
from seeing import pages_of

from amazing import Look
from amazing.draw.picture import picture_of
from amazing.draw.view import Highlights

A4 = (210, 297)


def book(making, options="", text="Christopher"):
    """Return the PDF, and what was said of it."""
    maze = run(f"mazemaker -a prim --seed 1 {making}", *("--text", text) * bool(text)).out
    told = run(f"maze-book -o b.pdf {options}", stdin=maze).err
    return Path("b.pdf").read_bytes(), told


def papers_of(pdf):
    boxes = (page.mediabox for page in PdfReader(io.BytesIO(pdf)).pages)
    return [(round(box.width / MM), round(box.height / MM)) for box in boxes]


def test_a_name_gets_the_page_that_it_needs_and_its_answer_lies_the_same_way():
    pdf, told = book("")
    assert papers_of(pdf) == [(770, 210), (297, 210)]
    assert 3 <= cell_size_on(pdf) < 3.05
    assert cell_size_on(pdf, 1) >= 1
    assert "the page is 77×21 cm" in told
    assert told.count("warning") == 1


@pytest.mark.parametrize(
    ("making", "options", "paper"),
    [
        ("-r 120 -c 6", "", (210, 420)),
        ("-r 60 -c 130", "", (450, 250)),
        ("-r 8 -c 60", "", A4),
        ("-b 90", "", A4),
        ("-r 3 -c 2000", "", A4),
        ("-r 6 -c 120", "--paper a4", A4),
        ("-r 6 -c 120", "--print", A4),
    ],
    ids=["tall", "broad", "fits turned", "square", "beyond any page", "named", "for a shop"],
)
def test_only_a_long_maze_on_unnamed_paper_changes_the_page(making, options, paper):
    pdf, told = book(making, f"--answers none {options}", text="")
    assert papers_of(pdf)[0] == paper
    assert ("the page is" in told) == (paper != A4)
    assert ("too small for a pencil" in told) == (cell_size_on(pdf) < 3)


def test_the_warning_says_how_many_need_long_pages():
    told = book("-n 3", "--answers none")[1]
    assert "A4 is too small for 3 puzzles, and for <stdin> the page is 77×21 cm" in told


def test_the_other_pages_stay_as_they_are():
    for name, maze in enumerate([carved(), carved(), carved(6, 120), carved()]):
        maze.save(f"{name}.maze")
    run("maze-book . --per-page 4 --title T --answers none -o b.pdf")
    pdf = Path("b.pdf").read_bytes()
    assert papers_of(pdf) == [A4, A4, (400, 210), A4]
    assert [re.findall(r"Maze (\d)", page) for page in texts_of(pdf)[1:]] == [
        ["1", "2"], ["3"], ["4"],
    ]  # fmt: skip


def test_clip_art_does_not_dwarf_a_long_word():
    word = carved(25, 239)._model
    look = Look(start_picture=flag("a.png", (300, 300)))
    [(_, box)] = picture_of(word, Highlights(), look).art
    assert 100 < box.height < 150


def test_a_wide_maze_alone_stands_in_the_middle_of_its_page():
    page = pages_of(book("-r 8 -c 30", "--answers none", text="")[0])[0]
    below = page.image.crop((0, page.box_of("Maze 1")[3] + 5, *page.image.size))
    _, top, _, bottom = ImageChops.invert(below).getbbox()
    assert top == pytest.approx(below.height - bottom, abs=80)


def test_a_maze_with_no_path_is_refused_with_a_remedy():
    rolled = run("mazemaker --seed 1 -a roll --text Christopher").out
    assert "if given -e" in refused("maze-book -o b.pdf", stdin=rolled)
