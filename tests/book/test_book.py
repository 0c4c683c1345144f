"""Puzzle books, read back and looked at."""

import os
import re
import shutil

import pytest
from helpers import BLOCKED, ROOT, refused, run, write
from pypdf import PdfReader
from seeing import colours_in, ink_of, pages_of, spans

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


def test_stars_follow_confusion_and_markup_stays_text(puzzles):
    shutil.copy(ROOT / "mazes/25x25-hard.maze", "p")
    run("maze-book p --sort wasted -o b.html --title", "<script>x</script>")
    with open("b.html", encoding="utf-8") as file:
        page = file.read()
    stars = [int(count) for count in re.findall(r'"(\d) of 5 stars"', page)]
    assert stars == sorted(stars)
    assert (stars[0], stars[-1]) == (1, 5)
    assert "<script>x" not in page


@pytest.mark.parametrize(
    ("extra", "options", "message"),
    [
        (BLOCKED, "", "p/x.maze: there is no path"),
        ("", "", "p/x.maze: the file is empty"),
        (None, "--title 迷路", "--font"),
        (None, "--title किताब", "letters join or change places"),
        (None, "--font p/0.maze", "not a TrueType font"),
        (None, "--margin 10cm", "no room"),
        (None, "--paper 6x9mm", "unit"),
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


def printed(options, zoom=1):
    run(f"maze-book p -o b.pdf {options}")
    return pages_of("b.pdf", zoom)


@pytest.mark.parametrize(
    ("answers", "solved"), [("back", [False, False, True]), ("none", [False] * 2), ("only", [True])]
)
def test_paths_are_printed_on_the_answer_pages_alone(puzzles, answers, solved):
    pages = printed(f"--per-page 4 --paper a5 --answers {answers}")
    assert ["green" in colours_in(page.image) for page in pages] == solved


def stars_beside(page, label):
    """Read the shapes to the right of a label, each by whether its middle is inked."""
    _, top, right, bottom = page.box_of(label)
    line = ink_of(page.image.crop((right + 4, top, page.image.width, bottom)))
    shapes = spans(line.getprojection()[0])
    return "".join("★" if line.getpixel((sum(x) // 2, line.height // 2)) else "☆" for x in shapes)


def test_a_puzzle_has_as_many_filled_stars_as_it_earns(puzzles):
    shutil.copy(ROOT / "mazes/25x25-hard.maze", "p/0.maze")
    shutil.copy(ROOT / "mazes/25x25-harder.maze", "p/2.maze")
    pages = printed("--paper a5 --answers none", zoom=3)
    stars = [stars_beside(page, f"Maze {number}") for number, page in enumerate(pages, 1)]
    run("maze-book p -o b.html")
    with open("b.html", encoding="utf-8") as file:
        assert stars == re.findall("([★☆]{5})</span>", file.read())
    assert (stars[1], stars[2]) == ("★☆☆☆☆", "★★★★★")


def test_the_gutter_is_left_of_odd_pages_and_right_of_even_ones(puzzles):
    # The lines for a name and a date run from margin to margin.
    pages = printed("--per-page 2 --name-line --paper 400x600pt --margin 30pt --gutter 50pt", 4)
    boxes = [ink_of(page.image).getbbox() for page in pages]
    margins = [(left / 4, 400 - right / 4) for left, _, right, _ in boxes]
    assert margins == [pytest.approx(sides, abs=2) for sides in ((80, 30), (30, 80))] * 2


def test_a_click_on_a_reference_turns_to_the_page_that_it_names(puzzles):
    reader, texts = book("--per-page 1 --title Mazes")
    for page, text in zip(reader.pages[1:], texts[1:], strict=True):
        targets = [
            reader.get_page_number(link["/Dest"][0].get_object()) for link in page["/Annots"]
        ]
        assert [str(index + 1) for index in targets] == re.findall(r"on page (\d+)", text)


def test_ends_can_be_placed_in_files_of_mazes_but_not_in_a_book_file():
    write("a.maze", "█═══█\n")
    run("maze-convert a.maze --exit 0,2 -o moved.maze")
    books = [run(f"maze-book --to html {line}").out for line in ("a.maze", "moved.maze")]
    assert run("maze-book --to html a.maze --exit 0,2").out == books[1] != books[0]
    assert run("maze-book --to html a.maze --exit random --seed 1").out
    assert "--seed is for" in refused("maze-book --to html a.maze --seed 1")
    assert "--exit is for files" in refused("maze-book --to html book.toml --exit 0,2")
