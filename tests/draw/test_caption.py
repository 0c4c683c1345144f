"""The caption above a maze, and the scale beneath a heat map."""

import io
from xml.etree import ElementTree

import pytest
from helpers import refused, run, saved
from pypdf import PdfReader
from seeing import image_of, ink_of, spans

from amazing import Look, Maze, OptionError
from amazing.draw.view import BANDS

MAZE = Maze.generate(12, 12, algorithm="wilson", seed=1)
SHORT = "Help the mouse find the cheese!"


def texts_of(svg):
    return [each.text for each in ElementTree.fromstring(svg).findall("{*}text")]


def lines_of(image):
    """Return the top and bottom of each band of ink."""
    ink = ink_of(image)
    return spans(bool(ink.crop((0, y, ink.width, y + 1)).getbbox()) for y in range(ink.height))


@pytest.mark.parametrize("format", ["png", "pdf"])
@pytest.mark.parametrize(
    ("caption", "lines"),
    [(SHORT, 1), (f"{SHORT} {SHORT}", 2), ("ONE\nTWO\nTHREE", 3), ("W" * 40, 2)],
)
def test_a_caption_fits_above_the_maze_which_is_unchanged(caption, lines, format):
    bare = image_of(saved(MAZE, format))
    image = image_of(saved(MAZE, format, look=Look(caption=caption)))
    assert image.width == pytest.approx(bare.width, abs=5)
    above = image.crop((0, 0, image.width, image.height - bare.height))
    assert len(lines_of(above)) == lines
    left, top, right, bottom = ink_of(above).getbbox()
    assert min(left, top, above.width - right, above.height - bottom) > 2
    assert left == pytest.approx(above.width - right, abs=4)
    top, bottom = lines_of(bare)[0][0], lines_of(bare)[-1][1]
    assert lines_of(image)[lines][0] - above.height == pytest.approx(top, abs=1)
    assert lines_of(image)[-1][1] - above.height == pytest.approx(bottom, abs=2)


def test_a_narrow_maze_is_widened_for_its_caption():
    maze = Maze.generate(6, 1, algorithm="wilson")
    assert texts_of(maze.dumps("svg", look=Look(caption="Climb down the well"))) == [
        "Climb down the well"
    ]


def test_two_lines_are_of_much_the_same_length():
    caption = "Help the little grey mouse to find all of the cheese"
    assert texts_of(MAZE.dumps("svg", look=Look(caption=caption))) == [
        "Help the little grey mouse",
        "to find all of the cheese",
    ]


def test_a_caption_of_no_width_is_set_like_any_other():
    assert texts_of(MAZE.dumps("svg", look=Look(caption="\u200b"))) == ["\u200b"]


def test_a_caption_stays_text():
    caption = '<b>"A" & (B)\\</b> ]]>'
    look = Look(caption=caption)
    assert texts_of(MAZE.dumps("svg", look=look)) == [caption]
    assert '<b>"' not in MAZE.dumps("html", look=look)
    page = PdfReader(io.BytesIO(saved(MAZE, "pdf", look=look))).pages[0]
    assert page.extract_text().strip() == caption


def test_blanks_are_tidied_and_accents_joined():
    assert texts_of(MAZE.dumps("svg", look=Look(caption=" Cafe\u0301\t noir \r\n"))) == [
        "Café noir"
    ]
    assert MAZE.dumps("svg", look=Look(caption=" ")) == MAZE.dumps("svg")


@pytest.mark.parametrize(
    ("caption", "cause"),
    [("迷路", "cannot draw '迷'"), ("מבוך", "right-to-left"), ("भूलभुलैया", "letters join")],
)
def test_what_our_font_cannot_set_is_refused(caption, cause):
    for format in ("png", "pdf"):
        with pytest.raises(OptionError, match=f"{cause}.*write .svg or .html"):
            MAZE.dumps(format, look=Look(caption=caption))


def test_a_browser_sets_any_script_but_may_lack_a_font():
    assert texts_of(MAZE.dumps("svg", look=Look(caption="מבוך"))) == ["מבוך"]
    done = run("mazemaker -a prim --caption 迷路 --to svg")
    assert texts_of(done.out) == ["迷路"]
    assert done.err.count("cannot draw '迷', so it will show only") == 1


@pytest.mark.parametrize(("caption", "cause"), [("a\x1b[2J", "not text"), ("a" * 501, "at most")])
def test_what_is_no_caption_is_refused(caption, cause):
    assert cause in refused("mazemaker --to svg --caption", caption)


@pytest.mark.parametrize("format", ["png", "pdf"])
def test_a_heat_map_has_its_scale_beneath_it(format):
    image = image_of(saved(MAZE, format, heat=True))
    below = image.crop((0, image_of(saved(MAZE, format)).height, image.width, image.height))
    y = lines_of(below)[0][0] + 4
    bar = [below.getpixel((x, y)) for x in range(below.width)]
    shades = [pixel for pixel in bar if max(pixel) - min(pixel) > 40]
    for pixel, colour in (shades[2], BANDS[0]), (shades[-3], BANDS[-1]):
        assert pixel == pytest.approx(tuple(bytes.fromhex(colour[1:])), abs=8)
    assert len(lines_of(below)) == 1


def test_the_scale_counts_the_steps_to_the_farthest_cell():
    corridor = Maze.generate(1, 14, algorithm="wilson")
    assert texts_of(corridor.dumps("svg", heat=True)) == ["0", "13 steps from the entrance"]


def test_the_scale_is_not_scanned_as_part_of_a_small_maze():
    maze = Maze.generate(6, 6, algorithm="wilson", seed=1)
    assert str(Maze.parse(saved(maze, "bmp", heat=True))) == str(maze)


def test_a_typed_backslash_and_n_parts_the_lines():
    svg = run("mazemaker -b 5 --to svg --caption", r"Name\nFind the way").out
    assert ">Name</text>" in svg
