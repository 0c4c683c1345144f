"""Blocks: tiles of one character, with a fixed legend."""

from collections.abc import Iterator

from ..draw.terminal import overlay
from ..draw.terminal.drawing import Drawing, with_marks
from ..draw.tilemap import TileMap
from ..draw.view import View
from .maze import check_ends_apart
from .sketch import Sketch, sketch_sole
from .text.excerpt import Excerpt
from .tiles.finding import find_blocks
from .tiles.kinds import BLOCK_FLOOR
from .tiles.reader import read_blocks
from .tiles.sheet import BLOCK_WALLS

_MARKS_HINT = " (its marks are S, @ or P for the entrance, and E, G or $ for an exit)"


def find(text: str) -> Excerpt | None:
    return find_blocks(text)


def read(excerpt: Excerpt) -> Sketch:
    return sketch_sole(excerpt, _read_strictly)


def _read_strictly(excerpt: Excerpt) -> Sketch:
    excerpt.refuse_strays(BLOCK_WALLS + BLOCK_FLOOR, _MARKS_HINT)
    for letter in "xX":
        # Many make a path; one alone is a slip.
        if excerpt.text.count(letter) == 1:
            excerpt.refuse_strays(BLOCK_WALLS + BLOCK_FLOOR.replace(letter, ""))
    return read_blocks(excerpt)


def write(view: View) -> Iterator[str]:
    """Draw the highlights on the blocks, widen those, and only then mark one tile for each end."""
    check_ends_apart(model := view.model)
    tilemap, characters = TileMap(model, view.tiles), bytes.maketrans(b"\0\1", b" #")
    lines = [row.translate(characters).decode() for row in tilemap.blocks()]
    drawn = overlay.render(
        Drawing(lines, 1, 1, row_step=2, col_step=2), model, view.highlights, "plain"
    )
    widened = tilemap.widened(line[:-1].encode("latin-1") for line in drawn)
    lines = [line.decode("latin-1") + "\n" for line in widened]
    drawing = Drawing(
        lines, *tilemap.middle((1, 1)), row_step=tilemap.period, col_step=tilemap.period
    )
    return iter(with_marks(drawing, model).lines)


def write_matrix(view: View) -> Iterator[str]:
    return _as_digits(view, b" ")


def write_csv(view: View) -> Iterator[str]:
    return _as_digits(view, b",")


def _as_digits(view: View, separator: bytes) -> Iterator[str]:
    """Write 1 for wall and 0 for floor; and 2 and 3 at ends that are not the first and last 0."""
    check_ends_apart(model := view.model)
    tilemap, digits = TileMap(model, view.tiles), bytes.maketrans(b"\0\1", b"01")
    rows = [bytearray(row.translate(digits)) for row in tilemap.widened(tilemap.blocks())]
    floor = model.occupied()
    if model.ends != (floor.find(1), floor.rfind(1)):
        for end in model.ends:
            row, col = model.tiling.cell(end)
            y, x = tilemap.middle((2 * row + 1, 2 * col + 1))
            rows[y][x] = ord("2" if end == model.entrance else "3")

    def line(digits: bytearray) -> str:
        spread = bytearray(separator * (2 * len(digits) - 1) + b"\n")
        spread[::2] = digits
        return spread.decode()

    return map(line, rows)
