"""Highlights on a drawing of walls or tiles."""

import html
from collections.abc import Iterator

from ...errors import warn
from ...glyphs import BLUE, GREEN
from ...grid import Grid
from ...support.progress import report
from ...tiling import E, S
from ..highlights import Highlights
from . import wrapped
from .drawing import LOW_LINE, WIDE_INK, Drawing, columns


def render(drawing: Drawing, grid: Grid, highlights: Highlights, markup: str) -> Iterator[str]:
    if not set(drawing.ends) <= set(grid.ends):
        warn("the drawing still shows its own ends, and not those that were given")
    draw = _on_spans if drawing.spans else _on_lattice
    return draw(drawing, grid, highlights, markup)


def _on_spans(drawing: Drawing, grid: Grid, highlights: Highlights, markup: str) -> Iterator[str]:
    assert drawing.spans
    escape = html.escape if markup == "html" else str
    colours = highlights.paint(bytearray(len(grid.arms)))
    if markup == "plain" and drawing.marks:
        for end in drawing.ends:
            colours[end] = 0
    y = done = 0
    for row, row_colours in enumerate(grid.tiling.lines(colours)):
        report("Writing", row, grid.tiling.rows)
        at, spans = drawing.spans(row) if any(row_colours) else (y, [])
        if at > y:
            yield escape("\n".join(drawing.lines[y:at])[done:]) + "\n"
            y, done = at, 0
        line, pieces = drawing.lines[y], []
        for (start, stop), colour in zip(spans, row_colours, strict=False):
            if colour:
                tile = _coloured(line[start:stop] or " ", colour, drawing.ink, markup)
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


def _on_lattice(drawing: Drawing, grid: Grid, highlights: Highlights, markup: str) -> Iterator[str]:
    strong, faint = drawing.ink[0], drawing.ink[1]
    colours = _colours(drawing, grid, highlights, centres_only=markup == "plain")
    for y, (line, coloured) in enumerate(zip(drawing.lines, colours, strict=True)):
        report("Writing", y, len(colours))
        if markup == "plain" and not highlights.empty:
            line = line.replace(strong, " ").replace(faint, " ")  # An earlier answer.
        texts = list(line.ljust(max(coloured, default=0) + 1) if coloured else line)
        if markup == "html":
            texts = list(map(html.escape, texts))
        for x, colour in coloured.items():
            if markup != "plain":
                texts[x] = wrapped(texts[x], colour, markup)
            elif texts[x] not in drawing.marks:
                texts[x] = (faint if colour == BLUE else strong) + LOW_LINE * (texts[x] == "_")
        yield "".join(texts) + "\n"


def _colours(
    drawing: Drawing, grid: Grid, highlights: Highlights, centres_only: bool
) -> list[dict[int, int]]:
    """Return each line's colours by column: in the cells, and in the openings between them."""
    found: list[dict[int, int]] = [{} for _ in drawing.lines]
    if highlights.empty:
        return found
    colours = highlights.paint(bytearray(len(grid.arms)))
    linked, on_path = grid.links(), highlights.path_arms(grid)
    height, width = drawing.height, drawing.width
    downs = [height // 2] if centres_only else range(height)
    alongs = [width // 2] if centres_only else range(width)
    for cell, colour in enumerate(colours):
        if not colour:
            continue
        row, col = grid.tiling.cell(cell)
        top, left = drawing.top + row * drawing.row_step, drawing.left + col * drawing.col_step
        spots = [(down, along) for down in downs for along in alongs]
        arms = on_path[cell] if colour == GREEN else linked[cell]
        if arms & E and drawing.col_step > width and colours[cell + 1] == colour:
            spots += [(down, width) for down in downs]
        if arms & S and drawing.row_step > height and colours[cell + grid.tiling.cols] == colour:
            spots += [(height, along) for along in alongs]
        for down, along in spots:
            found[top + down][left + along] = colour
    return found
