"""The web book, on a screen and on paper."""

import io
import subprocess
import sys
from pathlib import Path

import pytest
from books import carved, flag, kinds, pdf_of, texts_of
from PIL import ImageChops, ImageFilter
from playwright.sync_api import expect
from seeing import colours_in, pages_of

from amazing import Look, Maze

ARROWS = {"N": "ArrowUp", "E": "ArrowRight", "S": "ArrowDown", "W": "ArrowLeft"}


def on_paper(page):
    return page.pdf(prefer_css_page_size=True, print_background=True)


def assert_alike(pdf, other):
    """Each mark of one must lie within two points of a like mark of the other."""
    pages, others = pages_of(pdf), pages_of(other)
    assert len(pages) == len(others)
    for number, pair in enumerate(zip(pages, others, strict=True), 1):
        one, two = (page.image for page in pair)
        assert one.size == pytest.approx(two.size, abs=1)
        shared = (0, 0, *map(min, one.size, two.size))
        blurred = (each.crop(shared).filter(ImageFilter.BoxBlur(3)) for each in (one, two))
        assert max(high for _, high in ImageChops.difference(*blurred).getextrema()) < 75, number


@pytest.mark.parametrize(
    "options",
    [
        {"per_page": 2, "name_line": True, "paper": "letter"},
        {"per_page": 6, "answers": "none", "title": "Monday", "cover": False, "gutter": "2cm"},
        {"answers": "only", "answers_per_page": 9, "paper": "297x210mm"},
    ],
    ids=["two", "six", "key"],
)
def test_printing_gives_the_pages_of_the_pdf(visit, options):
    Maze.save_book(kinds().values(), "b.html", **options)
    assert_alike(on_paper(visit("b.html")), pdf_of(kinds().values(), **options))


def test_a_book_with_chapters_and_clip_art_prints_as_its_pdf_does(visit):
    chapters = {"Small <b>": [carved(), carved(seed=2)], "Wide": [carved(5, 40)]}
    look = Look(start_picture=flag("a.png"), caption="Find <it> & go")
    Path("c.txt").write_text("© 2026 <i>Us</i>", "utf-8")
    options = {
        "title": "T <u>",
        "author": "<s>Us",
        "copyright": "c.txt",
        "paper": "a5",
        "look": look,
    }
    Maze.save_book(chapters, "b.html", **options)
    page = visit("b.html", color_scheme="dark")
    assert page.locator("main :is(i, u, s, it), :is(h2, nav) b").count() == 0
    assert page.locator("#maze-1 .caption").inner_text() == "Find <it> & go"
    assert page.locator("image").count() == 2  # Upright, and turned for the wide maze.
    assert_alike(on_paper(page), pdf_of(chapters, **options))


def test_only_the_button_shows_an_answer_and_nothing_done_on_the_screen_prints(visit):
    maze = carved(6)
    Maze.save_book([maze, carved()], "b.html")
    page = visit("b.html", has_touch=True, color_scheme="dark")
    untouched = on_paper(page)
    first, second = (page.locator(f"#maze-{number} .path").first for number in (1, 2))
    page.locator("#maze-1 .maze").tap()
    page.locator("#maze-1 .maze").click()
    page.keyboard.press("Escape")
    for way in maze.shortest_path().directions:
        page.keyboard.press(ARROWS[way])
    expect(page.locator("#maze-1 .progress")).to_contain_text("You reached the exit")
    expect(first).to_be_hidden()
    page.get_by_label("Show the answer to maze 1").tap()
    expect(first).to_be_visible()
    expect(second).to_be_hidden()
    printed = on_paper(page)
    images = [[each.image for each in pages_of(pdf)] for pdf in (printed, untouched)]
    assert images[0] == images[1]
    assert ["green" in colours_in(image) for image in images[0]] == [False, False, True]
    assert all(image.getpixel((3, 3)) == (255, 255, 255) for image in images[0])
    assert not any(words in "".join(texts_of(printed)) for words in ("Show", "Trace", "reached"))


def test_every_kind_of_maze_can_be_solved_by_following_its_answer(visit):
    look = Look(start_picture=flag("a.png"), caption="Go")
    Maze.save_book({"All": kinds().values()}, "b.html", per_page=4, look=look)
    page = visit("b.html", width=320)
    for number, maze in enumerate(kinds().values(), 1):
        picture, tiling = page.locator(f"#maze-{number} svg"), maze._model.tiling
        picture.evaluate("s => s.scrollIntoView({block: 'center'})")
        zoom, left, top = picture.evaluate("s => (m => [m.a, m.e, m.f])(s.getScreenCTM())")
        for at, (row, col) in enumerate(maze.shortest_path().path):
            is_square = maze.grid == "square"
            x, y = (col + 0.5, row + 0.5) if is_square else tiling.centre(tiling.index((row, col)))
            page.mouse.move(left + 10 * zoom * x, top + 10 * zoom * y)
            if not at:
                page.mouse.down()
        page.mouse.up()
        expect(page.locator(f"#maze-{number} .progress")).to_contain_text("You reached the exit")


def test_each_control_has_a_name_of_its_own_and_room_for_a_finger(visit):
    Maze.save_book({"A": [carved()] * 2, "B": [carved()]}, "b.html", title="W" * 60)
    page = visit("b.html")
    names = page.locator("a, input, [tabindex]").evaluate_all(
        "all => all.map(each => each.ariaLabel ?? each.textContent)"
    )
    assert len(set(names)) == len(names) == 2 + 3 + 3
    assert all(each.bounding_box()["height"] >= 44 for each in page.locator("a, label").all())


def test_a_book_without_answers_does_not_hold_them():
    Maze.save_book([carved()], stream := io.StringIO(), "html", answers="none")
    assert 'class="path"' not in stream.getvalue()


def test_a_web_book_needs_no_extra():
    code = """import sys
sys.modules["reportlab"] = sys.modules["PIL"] = None
from amazing import Look, Maze
maze = Maze.generate(5, 5, algorithm="prim")
Maze.save_book({"A": [maze]}, "b.html", title="T", look=Look(caption="Go"))"""
    subprocess.run([sys.executable, "-c", code], check=True)
    assert "Contents" in Path("b.html").read_text("utf-8")


def test_each_piece_of_clip_art_is_held_once():
    look = Look(start_picture=flag("a.png"), exit_picture=flag("b.png", (90, 60)))
    Maze.save_book({"A": [carved(), carved(9)]}, "b.html", title="T", look=look)
    page = Path("b.html").read_text("utf-8")
    # The cover, and a rule and two puzzles both on the screen and on paper.
    assert (page.count("<image"), page.count("<use")) == (2, 2 * (1 + 2 * 3))


@pytest.mark.filterwarnings("ignore:.*A4 is too small")
def test_a_long_maze_prints_on_its_long_page(visit):
    mazes = [carved(), carved(6, 120), carved(120, 6), carved()]
    Maze.save_book(mazes, "b.html")
    assert_alike(on_paper(visit("b.html")), pdf_of(mazes))


def test_a_long_maze_scrolls_on_a_phone_and_follows_the_arrow_keys(visit):
    Maze.save_book([maze := carved(3, 60)], "b.html")
    page = visit("b.html")
    box = page.locator("#maze-1 .maze")
    assert box.locator("svg").evaluate("s => 10 * s.getScreenCTM().a") >= 12
    box.focus()
    for way in maze.shortest_path().directions:
        page.keyboard.press(ARROWS[way])
    expect(page.locator(".progress")).to_contain_text("You reached the exit")
    expect(page.locator(".trace.dot")).to_be_in_viewport()
