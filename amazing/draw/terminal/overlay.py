"""Highlights on a drawing of walls or tiles."""

import html
from collections.abc import Iterator
from itertools import compress

from ...errors import warn
from ...model import Model
from ...model.glyphs import BLUE, COLOUR_BITS, GLYPH_BITS, GREEN
from ...model.tiling import E, S
from ...support.progress import report
from ..view import Highlights
from . import heated, wrapped
from .drawing import LOW_LINE, WIDE_INK, Drawing, columns, columns_of


def render(drawing: Drawing, model: Model, highlights: Highlights, markup: str) -> Iterator[str]:
    if not set(drawing.ends) <= set(model.ends):
        warn("the drawing still shows its own ends, and not those that were given")
    draw = _on_spans if drawing.spans else _on_lattice
    return draw(drawing, model, highlights, markup)


def _on_spans(drawing: Drawing, model: Model, highlights: Highlights, markup: str) -> Iterator[str]:
    assert drawing.spans
    escape = html.escape if markup == "html" else str
    heat = highlights.heat  # Its band takes the bits that a glyph would.
    colours = highlights.paint(heat.bands() if heat else bytearray(len(model.arms)))
    if (markup == "plain" or heat) and drawing.marks:
        for end in drawing.ends:
            colours[end] &= 0 if markup == "plain" else GLYPH_BITS
    paint, y, done = _heated if heat else _coloured, 0, 0
    for row, row_colours in enumerate(model.tiling.lines(colours)):
        report("Writing", row, model.tiling.rows)
        at, spans = drawing.spans(row) if any(row_colours) else (y, [])
        if at > y:
            yield escape("\n".join(drawing.lines[y:at])[done:]) + "\n"
            y, done = at, 0
        line, pieces = drawing.lines[y], []
        for (start, stop), colour in zip(spans, row_colours, strict=False):
            if colour:
                tile = paint(line[start:stop] or " ", colour, drawing.ink, markup)
                pieces += [escape(line[done:start]), tile]
                done = stop
        yield "".join(pieces)
    yield escape("\n".join(drawing.lines[y:])[done:]) + "\n"


def _coloured(tile: str, colour: int, ink: str, markup: str) -> str:
    """Colour a tile; or without colour, put ink of the same width in its place."""
    if markup != "plain":
        return wrapped(html.escape(tile) if markup == "html" else tile, colour, markup)
    is_quoted = len(tile) > 2 and tile[0] == tile[-1] in "'\""
    if is_quoted:
        return tile[0] + _coloured(tile[1:-1], colour, ink, markup) + tile[0]
    if columns(tile) == 2:
        return WIDE_INK[colour == BLUE]
    return ink[colour == BLUE] * 2 if tile == tile[0] * 2 else ink[colour == BLUE].ljust(len(tile))


def _heated(tile: str, code: int, ink: str, markup: str) -> str:
    """Give a tile its band. Heat takes all the colour, so a highlight over it is in ink."""
    band, colour = code & GLYPH_BITS, code & COLOUR_BITS
    if colour:
        tile = _coloured(tile, colour, ink, "plain")
    if markup == "plain":
        width = 2 if columns(tile) == 2 else len(tile)
        return tile if colour else heated(tile, band, markup).ljust(width)
    tile = html.escape(tile) if markup == "html" else tile
    return heated(tile, band, markup) if band else tile


def _on_lattice(
    drawing: Drawing, model: Model, highlights: Highlights, markup: str
) -> Iterator[str]:
    strong, faint = drawing.ink[0], drawing.ink[1]
    in_ink = markup == "plain" or highlights.heat is not None
    colours = _colours(drawing, model, highlights, centres_only=in_ink)
    bands = _bands(drawing, model, highlights, centres_only=markup == "plain")
    labels = _labels(drawing, model, markup)
    for y, (line, coloured, hot) in enumerate(zip(drawing.lines, colours, bands, strict=True)):
        report("Writing", y, len(colours))
        if in_ink and not highlights.empty:
            line = line.replace(strong, " ").replace(faint, " ")  # An earlier answer.
        texts = list(line.ljust(max([*coloured, *hot], default=-1) + 1))
        if markup == "html":
            texts = list(map(html.escape, texts))
        for x, text in (labelled := labels.get(y, {})).items():
            texts[x] = text
        for x, colour in coloured.items():
            if not in_ink:
                texts[x] = wrapped(texts[x], colour, markup)
            elif texts[x] not in drawing.marks and x not in labelled:
                texts[x] = (faint if colour == BLUE else strong) + LOW_LINE * (texts[x] == "_")
        for x, band in hot.items():
            if markup != "plain":
                texts[x] = heated(texts[x], band, markup)
            elif x not in coloured and x not in labelled and texts[x] not in drawing.marks:
                texts[x] = heated(texts[x], band, markup) + LOW_LINE * (texts[x] == "_")
        yield "".join(texts) + "\n"


def _labels(drawing: Drawing, model: Model, markup: str) -> dict[int, dict[int, str]]:
    """Return the labels by line and column. Each is in the middle one of the columns it takes."""
    found: dict[int, dict[int, str]] = {}
    for cell, text in model.labels.items():
        row, col = model.tiling.cell(cell)
        middle, width = drawing.left + col * drawing.col_step + drawing.width // 2, columns_of(text)
        line = found.setdefault(drawing.top + row * drawing.row_step, {})
        line |= dict.fromkeys(range(middle - width // 2, middle + (width + 1) // 2), "")
        line[middle] = html.escape(text) if markup == "html" else text
    return found


def _bands(
    drawing: Drawing, model: Model, highlights: Highlights, centres_only: bool
) -> list[dict[int, int]]:
    """Return each line's bands of heat by column. An opening goes with the cell before it."""
    if highlights.heat is None:
        return [{}] * len(drawing.lines)
    return _spots(drawing, model, highlights.heat.bands(), model.links(), centres_only)


def _colours(
    drawing: Drawing, model: Model, highlights: Highlights, centres_only: bool
) -> list[dict[int, int]]:
    """Return each line's colours by column: in the cells, and in the openings between them."""
    if highlights.empty:
        return [{}] * len(drawing.lines)
    colours = highlights.paint(bytearray(len(model.arms)))
    arms, on_path = model.links(), highlights.path_arms(model)
    for cell in compress(range(len(colours)), colours):
        if colours[cell] == GREEN:
            arms[cell] = on_path[cell]
        for arm, other in ((E, cell + 1), (S, cell + model.tiling.cols)):
            if arms[cell] & arm and colours[other] != colours[cell]:
                arms[cell] ^= arm
    return _spots(drawing, model, colours, arms, centres_only)


def _spots(
    drawing: Drawing, model: Model, colours: bytearray, arms: bytearray, centres_only: bool
) -> list[dict[int, int]]:
    """Place each cell's colour, in the cell and in the openings that its arms point at."""
    found: list[dict[int, int]] = [{} for _ in drawing.lines]
    height, width = drawing.height, drawing.width
    downs = [height // 2] if centres_only else range(height)
    alongs = [width // 2] if centres_only else range(width)
    for cell, colour in enumerate(colours):
        if not colour:
            continue
        row, col = model.tiling.cell(cell)
        top, left = drawing.top + row * drawing.row_step, drawing.left + col * drawing.col_step
        spots = [(down, along) for down in downs for along in alongs]
        if arms[cell] & E and drawing.col_step > width:
            spots += [(down, width) for down in downs]
        if arms[cell] & S and drawing.row_step > height:
            spots += [(height, along) for along in alongs]
        for down, along in spots:
            found[top + down][left + along] = colour
    return found
