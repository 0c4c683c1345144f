"""The outer cover, and the limits of a print shop."""

import io
import os
from pathlib import Path

import pypdfium2
import pytest
from books import INCH, carved, kinds, pdf_of, strokes_of, texts_of
from helpers import refused, run, write
from PIL import Image, ImageChops
from pypdf import PdfReader
from seeing import pages_of

from amazing import Look, Maze, OptionError

pytestmark = pytest.mark.filterwarnings("ignore:.*a shop wants at least")
BLEED, ZOOM = 0.125 * INCH, 8


def book_of(pages, **options):
    """Return the inside and the cover of a book with so many pages."""
    cover = io.BytesIO()
    options = {"title": "Rainy Day", "author": "Ed", "paper": "6x9in", "print": True} | options
    inside = pdf_of([carved(3)] * (pages - 1), answers="none", outer_cover=cover, **options)
    return inside, cover.getvalue()


@pytest.mark.parametrize(("stock", "leaf"), [("white", 0.002252), ("cream", 0.0025)])
def test_the_cover_is_one_page_of_back_spine_and_front_with_bleed(stock, leaf):
    inside, cover = book_of(29, stock=stock, cover_color="#204060")
    (page,) = PdfReader(io.BytesIO(cover)).pages
    assert len(texts_of(inside)) == 30
    size = [side / INCH for side in page.mediabox[2:]]
    assert size == pytest.approx([12.25 + 30 * leaf, 9.25], abs=1e-4)
    image = pages_of(cover)[0].image
    corners = [(x, y) for x in (0, image.width - 2) for y in (0, image.height - 2)]
    assert all(max(image.getpixel(corner)) < 120 for corner in corners)


def words_on_the_spine(cover):
    """Return how far their ink is from each fold, in inches."""
    with pypdfium2.PdfDocument(cover) as document:
        side = BLEED + 6 * INCH
        image = document[0].render(ZOOM, crop=(side, 0, side, 0)).to_pil().convert("L")
    if box := image.point(lambda level: level > 160).getbbox():
        return [pixels / ZOOM / INCH for pixels in (box[0] + 1, image.width - box[2] + 1)]
    return None


@pytest.mark.parametrize(
    ("pages", "stock", "title", "has_words"),
    [
        (78, "cream", "...", False),  # Dots alone would fit.
        (80, "cream", "men", True),
        (80, "white", "men", False),  # They would be under 7 pt.
        (90, "white", "mazes", True),
        (200, "white", "Jeux d'été", True),
    ],
)
def test_the_spine_has_words_from_80_pages_and_clear_of_the_folds(pages, stock, title, has_words):
    gaps = words_on_the_spine(book_of(pages, stock=stock, title=title)[1])
    assert bool(gaps) == has_words
    assert all(0.0625 <= gap < 0.08 for gap in gaps or ())


def test_the_front_and_the_back():
    look, cover = Look(start_picture="🐝"), io.BytesIO()
    options = {"title": "Rain", "author": "Ed", "blurb": "Buy <me>", "paper": "6x9in"}
    pdf_of(kinds().values(), print=True, look=look, outer_cover=cover, **options)
    (page,) = pages_of(cover := cover.getvalue())
    middle = page.image.width / 2
    assert page.box_of("Ed")[0] > middle > page.box_of("Buy <me>")[2]
    right, bottom = BLEED + 5.75 * INCH, BLEED + 8.75 * INCH
    barcode = page.image.crop(
        (right - 2 * INCH + 1, bottom - 1.2 * INCH + 1, right - 1, bottom - 1)
    )
    assert not ImageChops.difference(barcode, Image.new("RGB", barcode.size, "white")).getbbox()
    front = page.image.crop((middle, 0, *page.image.size))
    assert any(red > 240 > green > 60 > blue for _, (red, green, blue) in front.getcolors(1 << 20))
    assert b"/SMask" not in cover
    assert min(each.width for each in strokes_of(PdfReader(io.BytesIO(cover)).pages[0])) >= 0.75


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("-o b.pdf --outer-cover c.pdf", "--outer-cover needs --title"),
        ("-o b.pdf --title T --outer-cover ./b.pdf", "needs a file of its own"),
        ("-o b.pdf --title T --outer-cover c.png", "is a PDF"),
        ("-o b.pdf --title T --outer-cover -", "is a PDF"),
        ("-o b.pdf --title T --outer-cover a", "a is the input"),
        ("-o b.pdf --title T --outer-cover none/c.pdf", "none/c.pdf: no such file"),
        ("-o none/b.pdf --title T --outer-cover c.pdf", "none/b.pdf: no such file"),
        ("-o b.pdf --title T --outer-cover c.pdf --blurb 迷", "--font"),
    ],
)
def test_a_run_that_fails_leaves_both_old_files(options, message):
    carved().save("a")
    write("b.pdf", "old"), write("c.pdf", "old")
    assert message in refused(f"maze-book a {options}")
    assert Path("b.pdf").read_text() == Path("c.pdf").read_text() == "old"
    assert len(os.listdir()) == 3


@pytest.mark.parametrize("paper", ["4x6in", "8.5x11.69in", "a4"])
def test_a_shop_takes_these_sizes(paper):
    carved().save("a.maze")
    run(f"maze-book a.maze -o b.pdf --print --paper {paper}")
    assert len(texts_of(Path("b.pdf").read_bytes())) == 24


@pytest.mark.parametrize("paper", ["3.99x6in", "8.51x11in", "4x5.99in", "8x11.7in"])
def test_a_shop_refuses_these_sizes_before_any_maze_is_read(paper):
    assert "--print takes" in refused(f"maze-book none.maze -o b.pdf --print --paper {paper}")


@pytest.mark.parametrize(
    ("paper", "most"), [("letter", 590), ("8.5x8.5in", 590), ("8.25x8.25in", 800), ("6x9in", 828)]
)
def test_a_shop_binds_only_so_many_pages(paper, most, monkeypatch):
    monkeypatch.setattr("amazing.book.printer.write", lambda *_: [b"drawn"])
    options, maze = {"print": True, "paper": paper, "answers": "none"}, carved(2)
    assert pdf_of([maze] * most, **options) == b"drawn"
    with pytest.raises(OptionError, match=f"{most + 2} pages, and a shop binds at most {most}"):
        pdf_of([maze] * (most + 1), **options)


@pytest.mark.filterwarnings("ignore:.*too small")
@pytest.mark.parametrize("paper", ["4x6in", "5x8in", "8.25x6in"])
def test_no_type_is_under_seven_points(paper):
    sizes, cover, look = set(), io.BytesIO(), Look(exit_picture="🧀", caption="Find it")
    options = {"title": "A title " * 9, "author": "Ed", "paper": paper, "look": look}
    mazes = [*kinds().values(), Maze.generate(grid="polar", box=14, seed=1)]
    chapters = {"Long " * 20: mazes, "Sums": [Maze.generate(8, 8, spell="7,14,21", seed=1)] * 3}
    inside = pdf_of(chapters, print=True, outer_cover=cover, **options)

    def visit(text, matrix, _, __, size):
        sizes.update([size * abs(complex(*matrix[:2]))] * bool(text.strip()))

    for pdf in (inside, cover.getvalue()):
        for page in PdfReader(io.BytesIO(pdf)).pages:
            page.extract_text(visitor_text=visit)
    assert min(sizes) == 7


def test_labels_too_small_for_a_shop_are_refused():
    maze = Maze.generate(14, 14, spell="100,200,300", seed=1)
    assert "100" in texts_of(pdf_of([maze], print=True, paper="6x9in"))[1]
    with pytest.raises(OptionError, match="labels would be under the 7 pt"):
        pdf_of([maze], print=True, paper="6x9in", per_page=4)


def test_a_typed_backslash_and_n_parts_a_blurbs_lines_as_it_does_a_captions():
    (page,) = pages_of(book_of(2, blurb=r"First\nSecond")[1])
    assert page.box_of("First")[3] < page.box_of("Second")[1]
