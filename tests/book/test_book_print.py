"""What a print shop checks, and mazes that are large or wide for their page."""

import io
import re
import warnings
from contextlib import contextmanager

import pypdfium2
import pytest
from books import (
    INCH,
    carved,
    cell_size_on,
    flag,
    kinds,
    operations_of,
    pdf_of,
    strokes_of,
    texts_of,
)
from helpers import run
from PIL import ImageChops
from pypdf import PdfReader
from seeing import colour_name, pages_of

from amazing import Look, MazeWarning, OptionError
from amazing.book.typeset import Page


@contextmanager
def warnings_told():
    told = []
    with warnings.catch_warnings():
        warnings.simplefilter("always", MazeWarning)
        warnings.showwarning = lambda message, *_: told.append(str(message))
        yield told


def for_a_shop(mazes, **options):
    with warnings_told() as told:
        return pdf_of(mazes, print=True, **options), " ".join(told)


@pytest.fixture(scope="module")
def crowded(tmp_path_factory):
    """Every kind of maze and of page, in colours, with thin lines and the least margins."""
    art = flag(tmp_path_factory.mktemp("art") / "a.png")
    look = Look(
        line_width=0.2,
        line_color="navy",
        path_color="yellow",
        start_picture=art,
        caption="Jump jay",
    )
    chapters = {"Jj " * 30: [*kinds().values(), carved(60)], "Wide": [carved(6, 70)]}
    return for_a_shop(
        chapters, title="Jigsaw " * 9, author="Jj", copyright=io.StringIO("Jj " + "w" * 300),
        paper="6x9in", margin="0", gutter="0", per_page=4, name_line=True, look=look,
    )  # fmt: skip


def test_a_shops_book_has_no_bookmarks_links_or_metadata(crowded):
    reader = PdfReader(io.BytesIO(crowded[0]))
    assert not reader.metadata
    assert not {"/Outlines", "/Metadata", "/Dests", "/Names"} & set(reader.trailer["/Root"])
    assert not any("/Annots" in page for page in reader.pages)
    for page in reader.pages:
        fonts = page["/Resources"]["/Font"].values()
        assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)


def test_no_line_is_thinner_than_three_quarters_of_a_point(crowded):
    pages = PdfReader(io.BytesIO(crowded[0])).pages
    assert 0.75 <= min(stroke.width for page in pages for stroke in strokes_of(page)) < 0.77
    assert "line_width is raised to 0.75" in crowded[1]
    usual = PdfReader(io.BytesIO(pdf_of([carved(40)], answers_per_page=12, answers="only"))).pages[
        0
    ]
    assert min(stroke.width for stroke in strokes_of(usual)) < 0.5


def test_no_rule_is_thinner_either(crowded):
    with pypdfium2.PdfDocument(crowded[0]) as document:
        paths = (each for page in document for each in page.get_objects())
        boxes = [
            each.get_bounds() for each in paths if each.type == pypdfium2.raw.FPDF_PAGEOBJ_PATH
        ]
    heights = [top - bottom for left, bottom, right, top in boxes if right - left > 40]
    assert min(heights) == pytest.approx(0.75, abs=0.001)


def test_a_shops_book_is_all_greys(crowded):
    pages = PdfReader(io.BytesIO(crowded[0])).pages
    operators = {operator for page in pages for _, operator in operations_of(page)}
    assert operators & {b"g", b"G", b"rg", b"RG", b"k", b"K", b"sc", b"scn"} == {b"g", b"G"}
    assert {image.image.mode for page in pages for image in page.images} == {"L"}
    assert b"/SMask" not in crowded[0]
    for page in pages_of(crowded[0]):
        red, green, blue = page.image.split()
        assert red.tobytes() == green.tobytes() == blue.tobytes()


@pytest.mark.parametrize("colour", [None, "yellow", "black"])
def test_a_grey_answer_stands_out_from_walls_and_paper(colour):
    pdf, _ = for_a_shop([carved()], answers="only", look=Look(path_color=colour))
    counts = pages_of(pdf, count=1)[0].image.convert("L").histogram()
    assert 120 < max(range(80, 255), key=counts.__getitem__) < 185
    assert sum(counts[:80]) > 1500


def test_a_woven_answer_is_black_among_grey_ribbons():
    pdf, _ = for_a_shop([kinds()["Bridges"]], answers="only")
    operations = operations_of(PdfReader(io.BytesIO(pdf)).pages[0])
    greys = [float(numbers[0]) for numbers, operator in operations if operator == b"G"]
    answer, *_, ground, walls = greys
    assert answer == 0 < 0.4 < walls < 0.8 < ground < 0.91


def margins_of(page, number, zoom):
    """Return the inside margin, and the least of the others, in inches."""
    image = page.image
    if not (box := ImageChops.invert(image).getbbox()):
        return 9, 9
    left, top, right, bottom = *box[:2], image.width - box[2], image.height - box[3]
    inside, outside = (left, right) if number % 2 else (right, left)
    return inside / zoom / INCH, min(outside, top, bottom) / zoom / INCH


def test_nothing_strays_into_a_shops_margins(crowded):
    found = [margins_of(page, at, 2) for at, page in enumerate(pages_of(crowded[0], 2), 1)]
    inside, outside = map(min, zip(*found, strict=True))
    assert 0.375 <= inside < 0.41
    assert 0.25 <= outside < 0.28
    assert all(f"{name} is widened" in crowded[1] for name in ("margin", "gutter"))


@pytest.mark.parametrize(
    ("pages", "inches"),
    [(150, 0.375), (151, 0.5), (300, 0.5), (301, 0.625), (501, 0.75), (701, 0.875)],
)
def test_the_gutter_suits_the_page_count(pages, inches, monkeypatch):
    def draw_the_first_two(page, drawn=Page.drawn):
        return drawn(page) if page.number <= 2 else ()

    monkeypatch.setattr(Page, "drawn", draw_the_first_two)
    options = {"paper": "4x6in", "margin": "0.25in", "name_line": True, "answers": "none"}
    pdf, told = for_a_shop([carved(2)] * pages, stars=False, **options)
    reader = PdfReader(io.BytesIO(pdf))
    assert (len(reader.pages), told) == (pages + pages % 2, "")
    for number, page in enumerate(pages_of(pdf, 2, count=2), 1):
        assert inches <= margins_of(page, number, 2)[0] < inches + 0.05


def test_a_book_too_thin_for_a_shop_is_filled_with_pages_to_draw_on():
    options = {"answers": "none", "stars": False}
    pdf, told = for_a_shop([carved(2)] * 21, **options)
    assert "has 22 pages, and a shop wants at least 24, so 2 are added" in told
    assert texts_of(pdf)[20:] == ["Maze 21 21", "", "Draw your own maze", "Draw your own maze"]
    pdf, told = for_a_shop([carved(2)] * 23, **options)
    assert (told, texts_of(pdf)[22:]) == ("", ["Maze 23 23", ""])


def test_clip_art_prints_at_300_pixels_an_inch_or_is_refused():
    def inches_of(pixels):
        look = Look(exit_picture=flag("a.png", (pixels,) * 2))
        with pypdfium2.PdfDocument(for_a_shop([carved(12)], look=look)[0]) as document:
            [art] = document[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_FORM])
            return art.get_matrix().a / INCH

    inches = inches_of(1200)
    assert inches_of(int(310 * inches)) == inches
    for pixels in (int(290 * inches), int(155 * inches)):
        assert 300 <= pixels / inches_of(pixels) < 301
    with pytest.raises(OptionError, match=r"print at 14\d pixels an inch") as refusal:
        inches_of(int(145 * inches))
    assert inches_of(int(re.search(r"(\d+) pixels wide", str(refusal.value))[1])) == inches


def below_the_label(pdf):
    page = pages_of(pdf)[0]
    return page.image.crop((0, page.box_of("Maze 1")[3] + 3, *page.image.size))


def test_a_wide_maze_is_turned_and_its_clip_art_is_not():
    pdf = pdf_of([carved(8, 60)], look=Look(start_picture=flag("a.png")), answers="none")
    assert cell_size_on(pdf) > 3.4
    image = below_the_label(pdf)
    left, top, right, bottom = ImageChops.invert(image).getbbox()
    assert bottom - top > 3 * (right - left)
    rows = [{colour_name(image.getpixel((x, y))) for x in range(left, right)} for y in range(200)]
    red, blue = ([y for y, row in enumerate(rows) if each in row] for each in ("red", "blue"))
    assert max(red) <= min(blue) + 1


def test_a_maze_with_ample_cells_stays_upright():
    left, top, right, bottom = ImageChops.invert(
        below_the_label(pdf_of([carved(8, 30)], answers="none"))
    ).getbbox()
    assert right - left > 2 * (bottom - top)


def test_a_shape_is_not_turned_to_make_room_for_its_clip_art():
    look = Look(start_picture=flag("a.png", (600, 900)), exit_picture="a.png")
    with warnings_told():
        pdf = pdf_of([carved(40, shape="heart")], per_page=2, paper="6x9in", look=look)
    operations = operations_of(PdfReader(io.BytesIO(pdf)).pages[0])
    assert not any(numbers[1] for numbers, operator in operations if operator == b"cm")


def test_a_strip_gets_a_page_of_its_own_where_it_needs_one():
    pdf = pdf_of([carved(), carved(), carved(8, 70), carved(), carved(3, 12)], per_page=4)
    numbers = [re.findall(r"Maze (\d)", page) for page in texts_of(pdf)[:3]]
    assert numbers == [["1", "2"], ["3"], ["4", "5"]]
    assert cell_size_on(pdf, 1) > 3


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ("--per-page 2", None),
        ("--per-page 6", "for a pencil; use fewer --per-page, larger --paper or smaller mazes"),
        ("--paper 3x4in", "for a pencil; use larger --paper or smaller mazes"),
        ("--paper a5 --answers-per-page 12", "to read; use fewer --answers-per-page, larger"),
    ],
)
def test_small_cells_get_one_sentence_of_advice(options, advice):
    told = run(f"maze-book -o b.pdf {options}", stdin=f"{carved(30)}\n").err
    assert told.count("\n") == bool(advice)
    assert (advice or "") in told


@pytest.mark.parametrize(
    ("options", "sizes", "words"),
    [
        ({"per_page": 6}, (30, 5, 40, 30), "3 puzzles, down to 1.6 mm in maze 3, are too small"),
        ({"per_page": 6}, (5, 40), "1 puzzle, down to 1.6 mm in maze 2, are too small"),
        ({"paper": "a5", "answers_per_page": 12}, (30, 5, 30), "2 answers, down to 0.7 mm"),
    ],
)
def test_that_sentence_says_how_many_are_too_small(options, sizes, words):
    with pytest.warns(MazeWarning, match=f"^the cells of {words}"):
        pdf_of(map(carved, sizes), **options)


def test_a_lone_answer_fills_its_page():
    assert cell_size_on(pdf := pdf_of([carved(12)]), 1) == pytest.approx(cell_size_on(pdf))


def test_answers_are_fewer_to_a_page_where_they_could_not_be_read():
    mazes = [carved(50, seed=seed) for seed in range(7)]
    pdf = pdf_of(mazes, per_page=4, paper="letter", answers="only")
    assert [page.count("Maze on page") for page in texts_of(pdf)] == [7]
    assert cell_size_on(pdf) >= 1
