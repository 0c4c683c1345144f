"""Highlights on a drawing of walls or blocks."""

import html
from collections.abc import Iterator

from ...glyphs import BLUE, GREEN
from ...grid import Grid
from ...support.progress import report
from ...tiling import E, S
from ..highlights import Highlights
from . import wrapped
from .drawing import FAINT, LOW_LINE, MARKS, STRONG, Drawing


def render(drawing: Drawing, grid: Grid, highlights: Highlights, markup: str) -> Iterator[str]:
    colours = _colours(drawing, grid, highlights, centres_only=markup == "plain")
    for y, (line, coloured) in enumerate(zip(drawing.lines, colours, strict=True)):
        report("Writing", y, len(colours))
        if markup == "plain" and not highlights.empty:
            line = line.replace(STRONG, " ").replace(FAINT, " ")  # An earlier answer.
        texts = list(line.ljust(max(coloured, default=0) + 1) if coloured else line)
        if markup == "html":
            texts = list(map(html.escape, texts))
        for x, colour in coloured.items():
            if markup != "plain":
                texts[x] = wrapped(texts[x], colour, markup)
            elif texts[x] not in MARKS:
                texts[x] = (FAINT if colour == BLUE else STRONG) + LOW_LINE * (texts[x] == "_")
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
