"""Puzzle books, read back and looked at."""

import os
import re

import pytest
from helpers import BLOCKED, refused, run, write
from playwright.sync_api import expect
from pypdf import PdfReader

from amazing import Maze


@pytest.fixture
def puzzles():
    os.mkdir("p")
    for number, size in enumerate((20, 6, 12, 8, 9)):
        Maze.generate(size, size, algorithm="wilson", difficulty=3, seed=1).save(f"p/{number}.maze")


def book(options, *arguments):
    run(f"maze-book p -o b.pdf {options}", *arguments)
    reader = PdfReader("b.pdf")
    return reader, [page.extract_text() for page in reader.pages]


def test_a_books_pages_references_bookmarks_and_fonts(puzzles):
    title = "Año <b>Λαβ</b> & Лаб"
    reader, pages = book("--per-page 2 --name-line --paper 6x9in --title", title)
    assert len(pages) == 1 + 3 + 1
    assert title in " ".join(pages[0].split())
    assert all(words in pages[2] for words in ("Maze 3", "Maze 4", "Name", "Answer on page 5"))
    assert re.findall(r"Answer (\d)\s+Maze on page (\d)", pages[4]) == list(
        zip("12345", "22334", strict=True)
    )
    assert reader.pages[0].mediabox[2:] == [432, 648]
    _, _, mazes, _, answers = reader.outline
    assert [reader.get_destination_page_number(each) for each in mazes + answers] == [
        1,
        1,
        2,
        2,
        3,
    ] + [4] * 5
    for page in reader.pages:
        assert not page.images
        assert all(
            "/FontFile2" in font["/FontDescriptor"] for font in page["/Resources"]["/Font"].values()
        )


def test_answers_can_be_left_out_or_stand_alone(puzzles):
    assert "Answer" not in "".join(book("--answers none")[1])
    pages = book("--answers only --paper 170x240mm")[1]
    assert len(pages) == 2
    assert re.search(r"Answer 5\s+Maze on page 5", pages[1])


def test_stars_follow_decisions_and_markup_stays_text(puzzles):
    run("maze-book p --sort decisions -o b.html --title", "<script>x</script>")
    with open("b.html", encoding="utf-8") as file:
        page = file.read()
    stars = [int(count) for count in re.findall(r'"(\d) of 5 stars"', page)]
    decisions = sorted(Maze.load(f"p/{name}").measures().decisions for name in os.listdir("p"))
    assert stars == [sum(count >= least for least in (0, 12, 30, 55, 90)) for count in decisions]
    assert stars[0] < stars[-1]
    assert "<script" not in page


@pytest.mark.parametrize(
    ("extra", "options", "message"),
    [
        (BLOCKED, "", "p/x.maze: there is no path"),
        ("", "", "p/x.maze: the file is empty"),
        (None, "--title 迷路", "--font"),
        (None, "--font p/0.maze", "not a TrueType font"),
        (None, "--margin 10cm", "no room"),
        (None, "--paper 6x9", "unit"),
    ],
)
def test_a_book_that_cannot_be_right_is_not_written(puzzles, extra, options, message):
    if extra is not None:
        write("p/x.maze", extra)
    assert message in refused(f"maze-book p -o b.pdf {options}")
    assert os.listdir() == ["p"]


def test_small_cells_get_a_warning(puzzles):
    assert run("maze-book p -o b.pdf").err == ""
    assert "p/0.maze" in run("maze-book p -o b.pdf --per-page 6 --paper a5").err


def test_a_click_reveals_a_books_answer(visit):
    run("mazemaker -a prim -b 9 -n 2 --out-dir p")
    run("maze-book p -o a.html")
    page = visit("a.html")
    first, second = (page.locator(f"#maze-{number} .path").first for number in (1, 2))
    expect(first).to_be_hidden()
    page.locator("#maze-1 svg").click()
    expect(first).to_be_visible()
    expect(second).to_be_hidden()
