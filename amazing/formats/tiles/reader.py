"""Reading tiles: split the rows, work out the legend, and say what was assumed."""

from ...draw.terminal.drawing import FAINT, SPARE_INK, STRONG
from ...errors import FormatError, option
from ...model.tiling import E, W
from ..sketch import Mark, Sketch, sketch_floor, sketch_sole
from ..text.excerpt import Excerpt
from ..text.marks import Counts
from . import header, lists
from .cuts import PAIRS
from .kinds import BLOCK_FLOOR
from .legend import BLOCKS, Legend, infer
from .sheet import BLOCK_WALLS, Sheet, of_lines, of_list


def read(excerpt: Excerpt) -> Sketch:
    found = lists.matrices(excerpt.text)
    if len(found) > 1:
        raise excerpt.fault_at("a second matrix: is there more than one maze?", found[1].start)
    if found:
        return _inferred(of_list(excerpt, found[0]), is_list=True)
    has_blocks = any(wall in excerpt.text for wall in BLOCK_WALLS)
    if not has_blocks and sum("\n" in part.text for part in excerpt.parts()) < 2:
        # A line that stands apart is as wide as the rest, and so a row and not a rule.
        return _inferred(of_lines(excerpt))
    return sketch_sole(excerpt, lambda part: _inferred(of_lines(part)))


def read_blocks(excerpt: Excerpt) -> Sketch:
    """Read characters by the fixed legend of blocks."""
    sheet = of_lines(excerpt, is_blocks=True)
    assert sheet.lattice
    return _sketch(sheet, sheet.counts(), BLOCKS)._replace(may_be_cut=True).drawn(sheet.lattice)


def _inferred(sheet: Sheet, is_list: bool = False) -> Sketch:
    counts, hints = sheet.counts(), sheet.excerpt.hints
    figures = header.read(sheet, is_list)
    legend = infer(sheet, counts)
    if figures.names_columns and not (legend.has_gaps or legend.marks.entrances or any(hints)):
        raise FormatError(f"this is a table, and no maze: if it is one, give {option('wall')}")
    sketch = _sketch(sheet, counts, legend)._replace(may_be_cut=not (is_list or figures.has_size))
    hides_floor = sheet.has_margin and " " in counts and _is_open_at_a_side(sketch)
    sketch = _drawn(sketch, sheet, counts, legend).noting(
        legend.note,
        "read every two columns as one tile" * (sheet.cut is PAIRS),
        "took the blank columns at the side for margin, and not floor" * hides_floor,
    )
    if figures.places and not (sketch.marks or (hints.has_start and hints.has_exit)):
        return header.with_ends(sketch, figures, must=sketch.format is None)
    return sketch


def _drawn(sketch: Sketch, sheet: Sheet, counts: Counts, legend: Legend) -> Sketch:
    if sheet.lattice and _is_blocks(counts, legend):
        return sketch._replace(format="blocks").drawn(sheet.lattice)
    ink = SPARE_INK if STRONG in counts or FAINT in counts else STRONG + FAINT
    marks = [*legend.marks.entrances, *legend.marks.exits]
    return sketch.drawn(sheet.drawing._replace(ink=ink, marks=marks))


def _is_open_at_a_side(sketch: Sketch) -> bool:
    """Say whether there is more floor down a side than two gaps would make."""
    floor, sides = sketch.model.floor or b"", sketch.model.tiling.sides()
    return sum(floor[sides[way]].count(1) for way in (E, W)) > 2


def _is_blocks(counts: Counts, legend: Legend) -> bool:
    """Say whether the fixed legend of blocks would give the same reading."""
    pairs = [
        (legend.walls, BLOCKS.walls),
        (legend.marks.entrances, BLOCKS.marks.entrances),
        (legend.marks.exits, BLOCKS.marks.exits),
    ]
    is_same = all(set(found) == counts.keys() & fixed for found, fixed in pairs)
    return is_same and counts.keys() <= set(BLOCK_WALLS + BLOCK_FLOOR)


def _sketch(sheet: Sheet, counts: Counts, legend: Legend) -> Sketch:
    sketch = sketch_floor(sheet.floor(legend.walls), sheet.tiling)
    marks = []
    for end, tiles in (("S", legend.marks.entrances), ("E", legend.marks.exits)):
        found = sorted((cell, tile) for tile in counts.keys() & tiles for cell in sheet.find(tile))
        # Only the first two can be named in a message, and finding a place is slow.
        marks += [Mark(end, cell, *sheet.place(cell), tile) for cell, tile in found[:2]]
        marks += [Mark(end, cell) for cell, _ in found[2:]]
    return sketch._replace(marks=marks, gaps=sketch.gaps if legend.has_gaps else ())
