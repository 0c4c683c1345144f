"""Mazes for books, and reading a book back as a press would."""

import io
import math
import re
from typing import NamedTuple

from PIL import Image
from pypdf import PdfReader
from pypdf.generic import ContentStream
from pypdfium2 import PdfDocument

from amazing import Maze

INCH, MM = 72, 72 / 25.4


def carved(rows=5, cols=None, seed=1, **options):
    return Maze.generate(rows, cols or rows, algorithm="wilson", seed=seed, **options)


def kinds():
    """One maze of each kind, under the heading of its rule."""
    forked = carved(6)
    forked.exits = [(5, 0), (5, 5)]
    return {
        "Stay between the walls": carved(15, shape="ring"),
        "Follow the lines": Maze.generate(9, 9, ensure_traversable=True, seed=1),
        "Honeycombs": carved(7, grid="hex"),
        "Triangles": carved(6, 11, grid="triangle"),
        "Round mazes": Maze.generate(5, grid="polar", seed=1),
        "Bridges": Maze.generate(8, 8, weave=0.8, seed=1),
        "Several exits": forked,
    }


def flag(name, size=(900, 600)):
    """Save clip art whose top half is red and whose bottom half is blue."""
    image = Image.new("RGBA", size, "blue")
    image.paste("red", (0, 0, size[0], size[1] // 2))
    image.putpixel((0, 0), (0, 0, 0, 0))
    image.save(name)
    return name


def pdf_of(mazes, **options):
    Maze.save_book(mazes, stream := io.BytesIO(), "pdf", **options)
    return stream.getvalue()


def texts_of(pdf):
    """Return the words on each page, without its stars."""
    with PdfDocument(pdf) as pages:
        texts = [page.get_textpage().get_text_range() for page in pages]
    return [" ".join(re.sub("[★☆]", "", text).split()) for text in texts]


class Stroke(NamedTuple):
    width: float
    scale: float


def operations_of(page):
    return ContentStream(page.get_contents(), page.pdf).operations


def strokes_of(page):
    """Yield the width on paper of each line that is drawn, and the scale that it is drawn at."""
    width, scale, saved = 1, 1, []
    for operands, operator in operations_of(page):
        if operator == b"q":
            saved.append((width, scale))
        elif operator == b"Q":
            width, scale = saved.pop()
        elif operator == b"cm":
            scale *= math.hypot(*operands[:2])
        elif operator == b"w":
            width = float(operands[0])
        elif operator in (b"S", b"s", b"B", b"B*", b"b", b"b*"):
            yield Stroke(width * scale, scale)


def cell_size_on(pdf, page=0):
    """Return a lone maze's cell in millimetres. Mazes are drawn in tenths of a cell."""
    strokes = strokes_of(PdfReader(io.BytesIO(pdf)).pages[page])
    (scale,) = {stroke.scale for stroke in strokes} - {1}
    return 10 * scale / MM
