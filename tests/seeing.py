"""Looking at what was drawn: pixels, named as a person would name them."""

import colorsys
import io
from itertools import groupby, islice

import pypdfium2
from browser import boxes_of, each_of, screenshot
from helpers import saved
from PIL import Image, ImageChops, ImageFilter

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
_HUES = ((30, "red"), (75, "yellow"), (180, "green"), (270, "blue"), (330, "purple"), (360, "red"))


def colour_name(pixel):
    hue, saturation, value = colorsys.rgb_to_hsv(*(level / 255 for level in pixel))
    if value < 0.25:
        return "black"
    if saturation < 0.12:
        return "white" if value > 0.95 else "grey"
    return next(name for limit, name in _HUES if 360 * hue <= limit)


def colours_in(image):
    return {colour_name(pixel) for _, pixel in image.getcolors(image.width * image.height)}


def ink_of(image):
    """Return a mask of the dark pixels."""
    return image.convert("L").point(lambda level: 255 * (level < 128))


def spans(flags):
    """Return where each unbroken stretch of true values starts and stops."""
    runs = (list(run) for flag, run in groupby(enumerate(flags), lambda pair: pair[1]) if flag)
    return [(run[0][0], run[-1][0] + 1) for run in runs]


def image_of(data):
    """Open a PNG, or the first page of a PDF."""
    if data.startswith(b"%PDF"):
        return pages_of(data)[0].image
    return Image.open(io.BytesIO(data)).convert("RGB")


def maze_on(page):
    [box] = boxes_of(page, ".maze")
    return image_of(screenshot(page, box))


def differences(image, other):
    """Return the box round all that differs by more than the smoothing of an edge, or None."""
    changed = ImageChops.difference(image, other).point(lambda level: 255 * (level > 16))
    return changed.filter(ImageFilter.MinFilter(3)).getbbox()


class Page:
    """A page of a PDF, at `zoom` pixels a point."""

    def __init__(self, page, zoom):
        self.image = page.render(scale=zoom).to_pil().convert("RGB")
        self._text, self._zoom, self._height = page.get_textpage(), zoom, page.get_height()

    def box_of(self, words):
        """Return the left, top, right and bottom of some words, in pixels."""
        self._text.count_rects(*self._text.search(words).get_next())
        left, bottom, right, top = self._text.get_rect(0)
        sides = left, self._height - top, right, self._height - bottom
        return tuple(round(side * self._zoom) for side in sides)


def pages_of(pdf, zoom=1, count=None):
    return [Page(page, zoom) for page in islice(pypdfium2.PdfDocument(pdf), count)]


class Sight:
    """An image with a maze in its middle. Lengths are in cells."""

    def __init__(self, image, maze, cell_size):
        self.image, self.maze, self.cell_size = image, maze, cell_size
        self.margin = (image.width / cell_size - maze.cols) / 2

    @classmethod
    def of(cls, maze, format, look, **highlights):
        """Save a maze as PNG or PDF, and look at it."""
        image = image_of(saved(maze, format, look=look, **highlights))
        return cls(image, maze, look.cell_size)

    @classmethod
    def all_on(cls, page, maze):
        """Look at each picture of a maze on a web page, where it is scaled to fit."""
        widths = each_of(page, ".maze > svg", "it.viewBox.baseVal.width")
        images = (image_of(screenshot(page, box)) for box in boxes_of(page, ".maze > svg"))
        sized = zip(images, widths, strict=True)
        return [cls(image, maze, image.width / (width / 10)) for image, width in sized]

    @classmethod
    def on_page(cls, page, maze):
        [sight] = cls.all_on(page, maze)
        return sight

    def pixel(self, cell, right=0, down=0):
        """Return the pixel at an offset from a cell's centre."""
        x, y = cell[1] + right, cell[0] + down
        return self.image.getpixel(
            [int((at + self.margin + 0.5) * self.cell_size) for at in (x, y)]
        )

    def colour(self, cell, right=0, down=0):
        return colour_name(self.pixel(cell, right, down))

    def towards(self, cell, way, distance):
        right, down = STEPS[way]
        return self.colour(cell, right * distance, down * distance)

    def cells_in(self, colour, right=0, down=0):
        return {cell for cell in self.maze if self.colour(cell, right, down) == colour}

    def breadth(self, cell, way, distance):
        """Return how many pixels of ink lie across a way, at a distance from a cell's centre."""
        right, down = STEPS[way]
        asides = ((at + 0.5) / self.cell_size - 0.5 for at in range(round(self.cell_size)))
        return sum(
            self.colour(cell, right * distance + down * aside, down * distance + right * aside)
            == "black"
            for aside in asides
        )
