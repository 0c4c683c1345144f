"""Clip art at the ends of a maze, looked at."""

import io
from math import dist
from pathlib import Path
from xml.etree import ElementTree

import pytest
from helpers import refused, run, saved, write
from PIL import Image, ImageChops, ImageDraw, ImageFilter
from pypdf import PdfReader
from seeing import colour_name, image_of, ink_of, spans

from amazing import Look, Maze, MazeWarning, OptionError
from amazing.draw.look import undecorated
from amazing.draw.picture import picture_of, size_of
from amazing.draw.view import Highlights

CELL = 20
RED, BLUE = (255, 0, 0), (0, 0, 255)
ART = {"start_picture": "start.png", "exit_picture": "exit.png"}


def carved(*size, **options):
    return Maze.generate(*size, algorithm="wilson", seed=1, **options)


def with_exits(maze, *exits):
    maze.exits = exits
    return maze


AT_THE_EDGE = {
    "square": carved(9, 12),
    "sides": carved(9, 9, start=(4, 0), exit=(4, 8)),
    "tiny": carved(1, 2),
    "heart": carved(21, 21, shape="heart"),
    "hex": carved(8, 8, grid="hex"),
    "triangle": carved(8, grid="triangle", shape="triangle"),
    "polar": carved(6, grid="polar", exit="bottom-left"),
    "woven": carved(15, 15, weave=0.8, shape="circle"),
}
INSIDE = {
    "square": carved(24, 24, exit="centre"),
    "polar": carved(14, grid="polar"),
    "woven": carved(8, 8, weave=0.8, exit="centre"),
    "ring": carved(21, 21, shape="ring", exit="centre"),
}


@pytest.fixture(autouse=True)
def _clip_art():
    Image.new("RGB", (60, 40), RED).save("start.png")
    Image.new("RGB", (40, 50), BLUE).save("exit.png")


def where(image, colour):
    """Return a mask of the pixels that are close to a colour."""
    apart = ImageChops.difference(image, Image.new("RGB", image.size, colour)).split()
    return ImageChops.lighter(ImageChops.lighter(*apart[:2]), apart[2]).point(
        lambda level: 255 * (level < 40)
    )


def area(mask):
    return mask.histogram()[255]


def distance(box, point):
    nearest = [min(max(point[axis], box[axis]), box[axis + 2]) for axis in (0, 1)]
    return dist(nearest, point)


class Sheet:
    """A maze with art, and the same without, laid where it stands in the first."""

    def __init__(self, maze, format="png", style="walls"):
        self.maze, look = maze, Look(style, CELL, **ART)
        self.image = image_of(saved(maze, format, look=look))
        picture = picture_of(maze._model, Highlights(), look)
        self.corner = picture.left * CELL / 10, picture.top * CELL / 10
        shift = [round(side - picture.margin * CELL / 10) for side in self.corner]
        self.bare = Image.new("RGB", self.image.size, "white")
        self.bare.paste(image_of(saved(maze, format, look=undecorated(look))), shift)

    def centre(self, cell):
        tiling = self.maze._model.tiling
        is_square = self.maze.grid == "square"
        x, y = (cell[1] + 0.5, cell[0] + 0.5) if is_square else tiling.centre(tiling.index(cell))
        return self.corner[0] + x * CELL, self.corner[1] + y * CELL

    def assert_whole_and_clear(self, colour, aspect):
        """Check a single piece of art, and return its box."""
        mask = where(self.image, colour)
        left, top, right, bottom = box = mask.getbbox()
        assert area(mask) > 0.95 * (right - left) * (bottom - top)
        assert (right - left) / (bottom - top) == pytest.approx(aspect, rel=0.1)
        assert min(left, top, self.image.width - right, self.image.height - bottom) > 0
        assert max(right - left, bottom - top) >= 1.5 * CELL
        assert self.bare.crop(box).getcolors()[0][1:] == ((255, 255, 255),)
        assert len(self.bare.crop(box).getcolors()) == 1
        assert all(distance(box, self.centre(cell)) > CELL / 2 for cell in self.floor())
        return box

    def floor(self):
        return [cell for cell in self.maze if self.maze.directions(cell)]


@pytest.mark.parametrize(
    ("format", "style"), [("png", "walls"), ("png", "pipes"), ("pdf", "walls")]
)
@pytest.mark.parametrize("name", AT_THE_EDGE)
def test_art_stands_whole_beside_its_end_and_covers_nothing(name, format, style):
    maze = AT_THE_EDGE[name]
    sheet = Sheet(maze, format, style)
    for colour, aspect, end in (RED, 1.5, maze.entrance), (BLUE, 0.8, maze.exits[0]):
        box, (x, y) = sheet.assert_whole_and_clear(colour, aspect), sheet.centre(end)
        assert distance(box, (x, y)) < 2.6 * CELL
    lost = ImageChops.subtract(ink_of(sheet.bare), ink_of(sheet.image))
    assert lost.filter(ImageFilter.MinFilter(3)).getbbox() is None


def test_art_that_does_not_fit_a_slit_waits_at_its_mouth():
    sheet = Sheet(carved(21, 21, shape="heart", start=(5, 10)))
    left, _, right, bottom = sheet.assert_whole_and_clear(RED, 1.5)
    x, y = sheet.centre((0, 10))  # The margin above the top row is a cell and a half.
    assert ((left + right) / 2, bottom) == pytest.approx((x, y - 2 * CELL), abs=1)
    assert "<text" not in sheet.maze.dumps("svg", look=Look(**ART))  # There is no key.


def test_art_stands_in_line_with_its_arrow():
    for name in ("square", "woven"):
        sheet = Sheet(AT_THE_EDGE[name])
        left, top, right, _ = where(sheet.image, BLUE).getbbox()
        x, y = sheet.centre(sheet.maze.exits[0])
        assert top > y
        assert (left + right) / 2 == pytest.approx(x, abs=2)


@pytest.mark.parametrize("style", ["walls", "pipes"])
@pytest.mark.parametrize("name", INSIDE)
def test_an_end_in_a_small_cell_keeps_its_mark_and_gets_a_key(name, style):
    sheet = Sheet(INSIDE[name], style=style)
    left, top, _, bottom = sheet.assert_whole_and_clear(BLUE, 0.8)
    assert colour_name(sheet.image.getpixel(sheet.centre(sheet.maze.exits[0]))) == "black"
    added = ImageChops.subtract(ink_of(sheet.image), ink_of(sheet.bare))
    key = added.crop((left - 3 * CELL, top, left - 2, bottom))
    assert area(key.filter(ImageFilter.MinFilter(9)))  # The square, which is solid.


@pytest.mark.parametrize("maze", [carved(7, 7, exit="centre"), carved(5, grid="polar")])
def test_in_a_large_cell_the_art_takes_the_place_of_the_mark(maze):
    sheet = Sheet(maze)
    left, top, right, bottom = where(sheet.image, BLUE).getbbox()
    x, y = sheet.centre(maze.exits[0])
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((x, y), abs=1)
    walls = ink_of(sheet.bare)
    ImageDraw.Draw(walls).rectangle((x - 7, y - 7, x + 7, y + 7), 0)
    assert walls.crop((left, top, right, bottom)).getbbox() is None
    hollow = Image.new("RGBA", (50, 50))
    ImageDraw.Draw(hollow).rectangle((0, 0, 49, 49), outline=BLUE, width=5)
    hollow.save("exit.png")
    assert Sheet(maze).image.getpixel((x, y)) == (255, 255, 255)
    _, top, _, bottom = where(image_of(saved(maze, "png", look=Look(**ART))), BLUE).getbbox()
    assert bottom - top >= 44


def test_each_exit_has_the_art_and_a_file_holds_it_once():
    maze = with_exits(carved(12, 12), (11, 11), (11, 0), (5, 11))
    sheet = Sheet(maze)
    for x, y in map(sheet.centre, maze.exits):
        assert area(where(sheet.image, BLUE).crop((x - 50, y - 50, x + 50, y + 50)))
    svg = maze.dumps("svg", look=Look(**ART))
    assert (svg.count("<image"), svg.count("<use")) == (2, 4)
    ElementTree.fromstring(svg)
    assert saved(maze, "pdf", look=Look(**ART)).count(b"/Subtype /Image") == 2


@pytest.mark.parametrize(("start", "exit"), [((0, 4), (0, 5)), ((0, 5), (0, 4)), ((4, 0), (5, 0))])
def test_the_art_of_two_ends_that_are_neighbours_slides_apart_on_the_exits_side(start, exit):
    sheet = Sheet(carved(12, 12, start=start, exit=exit))
    mouse, cheese = sheet.assert_whole_and_clear(RED, 1.5), sheet.assert_whole_and_clear(BLUE, 0.8)
    axis = int(start[0] != exit[0])
    assert (cheese[axis] > mouse[axis]) == (exit > start)


def test_crowded_ends_have_art_side_by_side_and_exits_share_it():
    sheet = Sheet(with_exits(carved(20, 20), *((0, col) for col in range(1, 20))))
    mouse, cheeses = sheet.assert_whole_and_clear(RED, 1.5), where(sheet.image, BLUE)
    left, top, _, bottom = cheeses.getbbox()
    copies = spans(cheeses.getpixel((x, top + 5)) for x in range(cheeses.width))
    assert 3 < len(copies) < 19
    assert left > mouse[2]
    widths = [stop - start for start, stop in copies]
    assert widths == pytest.approx([0.8 * (bottom - top)] * len(copies), abs=2)


def test_svg_refers_to_art_as_its_version_1_1_does():
    root = ElementTree.fromstring(carved(5, 5).dumps("svg", look=Look(**ART)))
    href = "{http://www.w3.org/1999/xlink}href"
    images = {"#" + each.get("id"): each.get(href) for each in root.findall(".//{*}image")}
    assert [images[each.get(href)][:14] for each in root.findall("{*}use")] == [
        "data:image/png"
    ] * 2


def flag():
    """Return red over blue, twice as wide as high, on a wide white border."""
    image = Image.new("RGB", (300, 300), "white")
    image.paste(RED, (50, 60, 250, 110))
    image.paste(BLUE, (50, 110, 250, 160))
    return image


def turned(name):
    notes = Image.Exif()
    notes[0x112], notes[0x10E] = 6, "at home"
    flag().rotate(90).save(name, exif=notes, quality=95)


def clear(name):
    image = Image.new("RGBA", (300, 300), (0, 0, 0, 0))
    image.paste(flag().crop((50, 60, 250, 160)), (50, 60))
    image.save(name)


FILES = {
    "turned.jpg": turned,
    "cmyk.jpg": lambda name: flag().convert("CMYK").save(name, quality=95),
    "palette.png": lambda name: flag().quantize(4).save(name),
    "huge.png": lambda name: flag().resize((1900, 1900), Image.Resampling.NEAREST).save(name),
    **dict.fromkeys(("clear.png", "clear.gif", "clear.webp"), clear),
}


@pytest.mark.parametrize("format", ["png", "pdf"])
@pytest.mark.parametrize("name", FILES)
def test_any_kind_of_file_is_drawn_upright_without_its_border(name, format):
    FILES[name](name)
    look = Look(cell_size=40, background="yellow", start_picture=Path(name))
    image = image_of(saved(carved(3, 3), format, look=look))
    red, blue = where(image, RED).getbbox(), where(image, BLUE).getbbox()
    assert red[1] < blue[1]
    assert (red[2] - red[0], blue[3] - red[1]) == pytest.approx((147, 73), abs=7)


def test_sixteen_bits_keep_their_greys():
    Image.new("I;16", (20, 20), 100 * 257).save("deep.png")
    image = image_of(saved(carved(3, 3), "png", look=Look(start_picture="deep.png")))
    assert area(where(image, (100, 100, 100))) > 3000


def test_huge_art_is_scaled_down_and_a_photos_notes_are_left_out():
    FILES["huge.png"]("huge.png"), turned("photo.jpg")
    pdf = saved(carved(3, 3), "pdf", look=Look(start_picture="huge.png", exit_picture="photo.jpg"))
    images = PdfReader(io.BytesIO(pdf)).pages[0].images
    assert max(each.image.width for each in images) == 1200
    assert not any(each.image.getexif() for each in images)


def test_on_coloured_paper_a_white_ground_is_cleared_but_white_inside_the_art_stays():
    ring = Image.new("RGB", (100, 100), "white")
    ImageDraw.Draw(ring).ellipse((0, 0, 99, 99), outline=RED, width=20)
    ring.save("ring.png")
    image = image_of(
        saved(carved(3, 3), "png", look=Look(background="yellow", start_picture="ring.png"))
    )
    art = image.crop(where(image, RED).getbbox())
    assert colour_name(art.getpixel((2, 2))) == "yellow"
    assert colour_name(art.getpixel((art.width // 2, art.height // 2))) == "white"


def test_with_no_background_the_white_round_the_art_is_clear_too():
    dot = Image.new("RGB", (100, 100), "white")
    ImageDraw.Draw(dot).ellipse((0, 0, 99, 99), RED)
    dot.save("dot.png")
    data = saved(carved(3, 3), "png", look=Look(background="none", start_picture="dot.png"))
    left, top, right, _ = where(image_of(data), RED).getbbox()
    image, radius = Image.open(io.BytesIO(data)), (right - left) // 2
    assert [image.getpixel((left + at, top + at))[3] for at in (4, radius)] == [0, 255]


def test_art_that_would_not_show_is_warned_of():
    with pytest.warns(MazeWarning, match="cannot be seen"):
        carved(3, 3).dumps("svg", look=Look(background="red", **ART))


def test_a_book_can_measure_a_picture_and_have_its_art_in_greys():
    grid, look = carved(9, 9)._model, Look(caption="Go!", **ART)
    picture = picture_of(grid, Highlights(), look._replace(line_width=9))
    assert size_of(grid, look) == (picture.width, picture.height)
    assert [each.clip.grey.image.mode for each in picture.art] == ["L", "L"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing.png", "no such file"),
        (".", "is a directory"),
        ("cut.png", "damaged, cut short"),
        ("drawing.svg", "export it as PNG"),
        ("clear.png", "wholly transparent"),
    ],
)
def test_a_file_that_cannot_be_used_gets_one_line(name, cause):
    write("cut.png", Path("start.png").read_bytes()[:60])
    write("drawing.svg", '<?xml version="1.0"?><svg/>')
    Image.new("RGBA", (5, 5)).save("clear.png")
    line = refused("mazemaker -b 5 -o maze.svg --exit-picture", name)
    assert f"--exit-picture {name}: " in line
    assert cause in line
    assert not Path("maze.svg").exists()


def test_the_art_is_never_written_over():
    with pytest.raises(OptionError, match="write to another file"):
        carved(3, 3).save("./exit.png", look=Look(**ART))
    assert image_of(Path("exit.png").read_bytes()).size == (40, 50)


@pytest.mark.parametrize("field", ["start_picture", "exit_picture", "caption"])
def test_formats_that_cannot_hold_art_or_a_caption_say_so(field):
    for format, style in ("maze", None), ("json", None), ("png", "pixels"):
        with pytest.raises(OptionError, match=f"{field} (is for pictures|means nothing)"):
            carved(3, 3).dumps(format, look=Look(style, **{field: "start.png"}))


def test_a_batch_reads_its_art_from_a_pipe_once():
    line = "mazemaker -a prim -b 5 -n 3 --to png --out-dir all --start-picture /dev/stdin"
    run(line, stdin=Path("start.png").read_bytes())
    images = [image_of(path.read_bytes()) for path in Path("all").glob("*.png")]
    assert [area(where(image, RED)) > 3000 for image in images] == [True] * 3


def test_a_worksheet_is_scanned_back_as_its_maze():
    maze, look = carved(12, 12), Look(caption="Help the mouse find the cheese!", **ART)
    assert str(Maze.parse(saved(maze, "png", look=look))) == str(maze)


def test_on_a_dark_page_black_art_and_the_caption_and_holes_still_show(visit):
    drawing = Image.new("RGBA", (50, 50))
    ImageDraw.Draw(drawing).rectangle((0, 0, 49, 49), outline="black", width=5)
    drawing.save("start.png")
    maze = carved(11, 11, shape="ring")
    maze.save("page.html", look=Look(start_picture="start.png", caption="Go!"))
    page = visit("page.html", color_scheme="dark")
    art, words, hole = (
        image_of(page.locator(each).screenshot()) for each in ("use", "text", ".hole")
    )
    assert art.getpixel((art.width // 2, art.height // 2)) == (255, 255, 255)
    assert words.convert("L").getextrema()[1] > 200
    assert 50 < hole.convert("L").getpixel((hole.width // 2, hole.height // 2)) < 100
