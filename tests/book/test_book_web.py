"""The web book, on a screen and on paper."""

import io
import re
import subprocess
import sys
from pathlib import Path

import pytest
from books import carved, flag, kinds, pdf_of, texts_of
from browser import ChromiumTab
from PIL import ImageChops, ImageFilter
from playwright.sync_api import expect
from seeing import colours_in, pages_of

from amazing import Look, Maze

ARROWS = {"N": "ArrowUp", "E": "ArrowRight", "S": "ArrowDown", "W": "ArrowLeft"}
PHONE = {"has_touch": True, "is_mobile": True}


def on_paper(page):
    return page.pdf(prefer_css_page_size=True, print_background=True)


def without_page_rules(name):
    """Print as Safari does, on the reader's paper and with its margins, whatever the page asks."""
    text, count = re.subn(r"@page [^}]*}", "", Path(name).read_text("utf-8"))
    assert count == 1
    Path(name).write_text(text, "utf-8")


def upright(image):
    return image.rotate(-90 * (image.width > image.height), expand=True)


def inked(image):
    return image.crop(ImageChops.invert(image).getbbox())


def assert_same(one, two):
    """Each mark of one must lie within two points of a like mark of the other."""
    assert one.size == pytest.approx(two.size, abs=1)
    shared = (0, 0, *map(min, one.size, two.size))
    blurred = (each.crop(shared).filter(ImageFilter.BoxBlur(3)) for each in (one, two))
    assert max(high for _, high in ImageChops.difference(*blurred).getextrema()) < 75


def assert_alike(pdf, other):
    for page, twin in zip(pages_of(pdf), pages_of(other), strict=True):
        assert_same(page.image, upright(twin.image))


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
    page = visit("b.html", **PHONE, color_scheme="dark")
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


def test_each_control_has_a_name_of_its_own_and_room_for_a_finger(visit):
    Maze.save_book({"A": [carved()] * 2, "B": [carved()]}, "b.html", title="W" * 60)
    page = visit("b.html")
    names = page.locator("a, input, [tabindex], button:visible").evaluate_all(
        "all => all.map(each => each.ariaLabel ?? each.textContent)"
    )
    assert len(set(names)) == len(names) == 2 + 3 * 5
    controls = page.locator("a, label, button:visible")
    assert min(controls.evaluate_all("all => all.map((each) => each.offsetHeight)")) >= 44
    assert page.locator("nav a").all_text_contents() == ["A Mazes 1 to 2", "B Maze 3"]


@pytest.mark.parametrize("is_phone", [True, False])
def test_only_a_reader_with_keys_is_told_of_them(visit, is_phone):
    Maze.save_book([carved()], "b.html", how_to_play=True)
    page = visit("b.html", **PHONE if is_phone else {})
    said = (
        page.inner_text(".closing"),
        page.inner_text(".progress"),
        page.locator(".lens").get_attribute("aria-label"),
    )
    assert ["arrow keys" in each for each in said] == [not is_phone] * 3


def test_with_scripts_off_no_control_is_dead(visit):
    Maze.save_book([carved()], "b.html", how_to_play=True)
    page = visit("b.html", java_script_enabled=False)
    assert page.locator("button, [tabindex]").count() == 0
    assert "Trace your way" not in page.inner_text("main")
    page.get_by_label("Show the answer").check()
    assert page.locator("#maze-1 .path").first.is_visible()


def test_a_finger_away_from_the_dot_scrolls_the_page_and_draws_nothing(visit):
    Maze.save_book([carved()] * 4, "b.html")
    (tab := ChromiumTab(visit)).open("b.html", 390, 700, is_phone=True)
    line = tab.page.locator(".line").first.get_attribute("d")
    for action, y in (("down", 350), ("move", 250), ("move", 150), ("up", 150)):
        tab.point("finger", action, (200, y))
    tab.page.wait_for_function("scrollY > 0")
    assert tab.page.locator(".line").first.get_attribute("d") == line


def test_two_tabs_of_one_book_keep_one_line(visit):
    Maze.save_book([maze := carved()], "b.html")
    page = visit("b.html")
    with page.context.new_page() as other:
        other.goto(page.url)
        for way in maze.shortest_path().directions:
            other.locator(".lens").press(ARROWS[way])
    expect(page.locator(".progress")).to_contain_text("You reached the exit")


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
    # The title page and the opening, and two puzzles both on the screen and on paper.
    assert (page.count("<image"), page.count("<use")) == (2, 2 * (2 + 2 * 2))


@pytest.mark.parametrize(
    ("paper", "printer"), [("a4", "Letter"), ("letter", "A4"), ("297x210mm", "A4"), ("a5", "A4")]
)
def test_on_any_paper_each_page_is_whole_and_fills_one_sheet(visit, paper, printer):
    mazes, options = [carved(), carved(seed=2)], {"title": "T", "paper": paper}
    Maze.save_book(mazes, "b.html", **options)
    without_page_rules("b.html")
    margins = dict.fromkeys(("top", "right", "bottom", "left"), "0.5in")
    sheets = pages_of(visit("b.html").pdf(format=printer, margin=margins))
    for sheet, page in zip(sheets, pages_of(pdf_of(mazes, **options)), strict=True):
        sides = zip(sheet.image.size, upright(page.image).size, strict=True)
        zoom = min((side - 72) / wanted for side, wanted in sides)
        expected = [zoom * side for side in inked(upright(page.image)).size]
        assert inked(sheet.image).size == pytest.approx(expected, abs=4)


@pytest.mark.filterwarnings("ignore:.*A4 is too small")
@pytest.mark.parametrize("size", [(6, 120), (120, 6)])
def test_a_long_page_prints_at_its_true_size_on_sheets_that_join(tab, size):
    Maze.save_book(mazes := [carved(*size)], "b.html", answers="none")
    [page] = pages_of(pdf_of(mazes, answers="none"))
    long = upright(page.image)
    tab.open("b.html", 390, 700, is_phone=False)
    pdf = tab.pdf()
    first, last = (each.image for each in pages_of(pdf))
    assert long.height < 2 * first.height - 50
    for sheet, top in ((first, 0), (last, long.height - last.height)):
        part = long.crop((0, top, long.width, top + sheet.height))
        assert_same(*(each.crop((40, 0, *each.size)) for each in (sheet, part)))  # But for a note.
    assert "Sheet 2 of 2" in texts_of(pdf)[1]


def test_a_long_answer_scrolls_on_a_phone(visit):
    Maze.save_book([carved(3, 60)], "b.html", answers="only")
    assert visit("b.html").locator("#maze-1 svg").evaluate("s => 10 * s.getScreenCTM().a") >= 12
