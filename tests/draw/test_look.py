"""True sizes, colour names, and no background."""

import io
from xml.etree import ElementTree

import pypdfium2
import pytest
from helpers import refused, run, saved
from PIL import Image
from pypdf import PdfReader
from seeing import image_of

from amazing import Look, Maze

MAZE = Maze.generate(4, 6, algorithm="wilson", seed=1)  # With its margin, 8 cells by 6.


def converted(options):
    return run(f"maze-convert {options}", stdin=str(MAZE)).stdout


@pytest.mark.parametrize("size", ["10mm", "1cm", "'10 MM'"])
def test_an_svg_has_its_true_size_in_millimetres(size):
    root = ElementTree.fromstring(converted(f"--to svg --cell-size {size} --line-width 0.5mm"))
    assert (root.get("width"), root.get("height")) == ("80mm", "60mm")
    assert root.get("viewBox").endswith(" 80 60")
    assert root.find("{*}path").get("stroke-width") == "0.5"


def test_a_pdf_and_a_png_print_at_their_true_size():
    page = PdfReader(io.BytesIO(converted("--to pdf --cell-size 0.5in"))).pages[0]
    assert (page.mediabox.width, page.mediabox.height) == (4 * 72, 3 * 72)
    image = Image.open(io.BytesIO(converted("--to png --cell-size 0.5in")))
    assert image.size == (1200, 900)
    assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)


def test_a_line_may_have_a_true_width_of_its_own():
    look = Look(cell_size=36, line_width="0.125in")
    assert saved(MAZE, "pdf", look=look) == saved(MAZE, "pdf", look=look._replace(line_width=9))
    assert saved(MAZE, "svg", look=look) == saved(MAZE, "svg", look=look._replace(line_width=12))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--cell-size 10km", "not a length"),
        ("--cell-size nan", "not a length"),
        ("--cell-size 0mm", "must be from"),
        ("--cell-size 10001", "must be from"),
        ("--line-width -1mm", "above 0"),
        ("--cell-size 10mm --line-width 5.1mm", "half of --cell-size (10mm)"),
        ("--cell-size 1mm --style pixels", "whole pixels"),
        ("--line-color none", "not a colour"),
        ("--line-color crimsn", "not a colour"),
    ],
)
def test_what_is_no_size_or_colour_is_refused(options, cause):
    assert cause in refused(f"mazemaker -o a.png {options}")


@pytest.mark.parametrize(
    ("name", "levels"),
    [("crimson", (220, 20, 60)), ("'Light Blue'", (173, 216, 230)), ("fa0", (255, 170, 0))],
)
def test_a_colour_has_any_name_from_css(name, levels):
    assert image_of(converted(f"--to png --background {name}")).getpixel((0, 0)) == levels


@pytest.mark.parametrize("options", ["png", "webp", "tiff", "png --cell-size 300", "pdf"])
def test_with_no_background_only_the_lines_are_opaque(options):
    data = converted(f"--background none --to {options}")
    if options == "pdf":
        image = pypdfium2.PdfDocument(data)[0].render(fill_color=(0, 0, 0, 0)).to_pil()
    else:
        image = Image.open(io.BytesIO(data)).convert("RGBA")
    cell = image.width // 8
    assert [image.getpixel((x, 5 * cell // 2))[3] for x in (0, cell, 3 * cell // 2)] == [0, 255, 0]
    # No white fringe would show on a dark slide.
    assert all(max(pixel[:3]) < 64 for _, pixel in image.getcolors(9999) if pixel[3] > 16)


def test_an_svg_with_no_background_has_nothing_but_the_maze_for_a_plotter():
    root = ElementTree.fromstring(converted("--to svg --background none"))
    kinds = [each.get("class") for each in root if "metadata" not in each.tag]
    assert kinds == ["ink", "ink patch", "ink patch"]


@pytest.mark.parametrize("format", ["jpeg", "gif", "bmp"])
def test_a_format_that_must_have_a_background_says_so(format):
    assert "these can: png" in refused(f"mazemaker --background none --to {format}")
