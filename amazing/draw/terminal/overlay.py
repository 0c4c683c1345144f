"""Highlights, labels and ends on a drawing of walls or tiles."""

import html
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import compress, groupby

from ...model import Model
from ...model.glyphs import COLOUR_BITS, GLYPH_BITS
from ...model.tiling import E, S
from ...support.bytewise import Bytes
from ...support.progress import report
from ..view import Highlights
from . import lit, sign_of
from .drawing import LOW_LINE, WIDE_INK, Drawing, columns, columns_of

Place = tuple[int, int, int]  # A line, and a start and a stop in it.


def render(drawing: Drawing, model: Model, highlights: Highlights, markup: str) -> Iterator[str]:
    """Yield the lines. Heat takes all the colour, so a highlight over it is in ink."""
    escape = html.escape if markup == "html" else str
    in_ink = COLOUR_BITS * bool(highlights.heat) | (COLOUR_BITS | GLYPH_BITS) * (markup == "plain")

    @cache
    def painted(tile: str, code: int, is_kept: bool) -> str:
        if code & in_ink and not is_kept:
            tile = _inked(tile, code & in_ink, drawing)
        return lit(escape(tile), code & ~in_ink, markup)

    lines, written = _with_ends(drawing, model)
    if in_ink and not (drawing.spans or highlights.empty):  # An earlier answer makes way.
        lines = [line.replace(drawing.ink[0], " ").replace(drawing.ink[1], " ") for line in lines]
    written |= _labels(drawing, model)
    spots, done = _spots(drawing, model, highlights, in_ink, written), 0
    for y, on_the_line in groupby(spots, lambda spot: spot[0][0]):
        yield from (escape(line) + "\n" for line in lines[done:y])
        line, pieces, x, done = lines[y], [], 0, y + 1
        for place, code in on_the_line:
            _, start, stop = place
            tile = written.get(place, line[start:stop] or " ")
            is_kept = place in written or tile in drawing.marks
            pieces += [escape(line[x:start].ljust(start - x)), painted(tile, code, is_kept)]
            x = stop
        yield "".join(pieces) + escape(line[x:]) + "\n"
    yield from (escape(line) + "\n" for line in lines[done:])


def _inked(tile: str, code: int, drawing: Drawing) -> str:
    sign = sign_of(code, WIDE_INK if columns(tile) == 2 else drawing.ink)
    is_doubled = code & COLOUR_BITS and tile == tile[0] * 2
    return sign * 2 if is_doubled else _instead_of(tile, sign, drawing)


def _instead_of(tile: str, sign: str, drawing: Drawing) -> str:
    """Return a sign with a tile's quotes and width, and any wall that lies under it."""
    if len(tile) > 2 and tile[0] == tile[-1] in "'\"":
        return tile[0] + _instead_of(tile[1:-1], sign, drawing) + tile[0]
    if tile == "_" and not drawing.spans:
        return sign + LOW_LINE
    return sign + " " * ((2 if columns(tile) == 2 else len(tile)) - columns(sign))


def _middle(drawing: Drawing, model: Model, cell: int) -> Place:
    row, col = model.tiling.cell(cell)
    if drawing.spans:
        y, spans = drawing.spans(row)
        return y, *spans[col]
    x = drawing.left + col * drawing.col_step + drawing.width // 2
    return drawing.top + row * drawing.row_step + drawing.height // 2, x, x + 1


def _with_ends(drawing: Drawing, model: Model) -> tuple[list[str], dict[Place, str]]:
    """Return the lines without the marks of ends that have moved, and the tiles to be written."""

    def tile_at(cell: int) -> str:
        y, start, stop = _middle(drawing, model, cell)
        return drawing.lines[y][start:stop] or " "

    lines, ground = drawing.lines, " " if drawing.ground is None else tile_at(drawing.ground)
    cleared, marked = dict[int, str](), dict[int, str]()
    roles = (drawing.ends[:1], model.ends[:1]), (drawing.ends[1:], model.exits)
    for mark, usual, (old, new) in zip(drawing.marks, "SE", roles, strict=True):
        if mark and drawing.spans:
            cleared |= dict.fromkeys(old, ground)
            marked |= {cell: tile_at(cell if cell in old else old[0]) for cell in new}
        elif set(old) != set(new):
            if mark:  # It may be a word, and may stand in a gap or outside the wall.
                found = re.compile("(?i)" * bool(mark[1:]) + re.escape(mark))
                lines = [(ground * len(mark)).join(found.split(line)) for line in lines]
                if drawing.row_step == 1 and model.floor is None:  # It hid the bottom wall's _.
                    cleared |= {at: "_" for at in old if at >= len(model.arms) - model.tiling.cols}
            sign = mark if columns_of(mark) == 1 else usual
            marked |= {cell: _instead_of(tile_at(cell), sign, drawing) for cell in new}
    return lines, {_middle(drawing, model, cell): tile for cell, tile in (cleared | marked).items()}


def _labels(drawing: Drawing, model: Model) -> dict[Place, str]:
    """Each label is written in the middle one of the columns that it takes."""
    found: dict[Place, str] = {}
    for cell, text in model.labels.items():
        (y, middle, _), width = _middle(drawing, model, cell), columns_of(text)
        for x in range(middle - width // 2, middle + (width + 1) // 2):
            found[y, x, x + 1] = text * (x == middle)
    return found


def _spots(
    drawing: Drawing, model: Model, highlights: Highlights, in_ink: int, written: dict[Place, str]
) -> Iterator[tuple[Place, int]]:
    """Yield in order each place that changes, with its colour and its band."""
    layers = [(*highlights.joined(model), in_ink & COLOUR_BITS)] if not highlights.empty else []
    if highlights.heat:
        layers.append((highlights.heat.bands(), model.links(), in_ink & GLYPH_BITS))
    waiting, cols = sorted(written, reverse=True), model.tiling.cols
    for row in range(model.tiling.rows):
        report("Writing", row, model.tiling.rows)
        spots, cells = defaultdict[Place, int](int), slice(row * cols, (row + 1) * cols)
        for codes, arms, is_thin in layers:
            for place, code in _spread(drawing, row, codes[cells], arms[cells], bool(is_thin)):
                spots[place] |= code
        last = max(spots, default=(-1, 0, 0))
        while waiting and waiting[-1] <= last:
            spots[waiting.pop()] |= 0
        yield from sorted(spots.items())
    yield from ((place, 0) for place in reversed(waiting))


def _spread(
    drawing: Drawing, row: int, codes: Bytes, arms: Bytes, is_thin: bool
) -> Iterator[tuple[Place, int]]:
    """Place a row's codes, each in its cell and in the openings that its arms point at."""
    if drawing.spans:
        y, spans = drawing.spans(row) if any(codes) else (0, [])
        yield from (((y, *span), code) for span, code in zip(spans, codes, strict=False) if code)
        return
    height, width, top = drawing.height, drawing.width, drawing.top + row * drawing.row_step
    downs, alongs = ([height // 2], [width // 2]) if is_thin else (range(height), range(width))
    inside = [(down, along) for down in downs for along in alongs]
    east = [(down, width) for down in downs if drawing.col_step > width]
    south = [(height, along) for along in alongs if drawing.row_step > height]
    for col in compress(range(len(codes)), codes):
        left = drawing.left + col * drawing.col_step
        for down, along in inside + east * bool(arms[col] & E) + south * bool(arms[col] & S):
            yield (top + down, left + along, left + along + 1), codes[col]
