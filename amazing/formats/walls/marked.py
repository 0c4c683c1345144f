"""The marks in a drawing whose walls are lines between the cells."""

import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from ...draw.terminal.drawing import FAINT, MARKS, SPARE_INK, STRONG, Drawing
from ...errors import FormatError, option
from ..sketch import OPEN, Mark, Sketch
from ..text.excerpt import Excerpt, stray_cause
from ..text.marks import Marks, choose_marks, stated

_FLOOR = frozenset(OPEN + SPARE_INK + "o") - set(MARKS)
_ADVICE = (
    f": name the ends with {option('marks')} XY, or give {option('start')} and {option('exit')}"
)


class Lattice(NamedTuple):
    """A drawing's walls, and the cell at each line and column of its text."""

    sketch: Sketch
    cell_at: Callable[[int, int], int]
    drawing: Drawing | None


def read_marked(
    excerpt: Excerpt, text: str, strokes: str, read: Callable[[Excerpt], Lattice]
) -> Sketch:
    """Find the marks in `text`, the excerpt in plain `strokes`, and have `read` find its walls."""
    if text.count("o") == 1:
        strokes = strokes.replace("o", "")  # One alone is no post.
    counts = Counter(re.sub(f"[{re.escape(strokes)} \n]+", "", text))

    def stray(tile: str) -> FormatError:
        return excerpt.fault_at(stray_cause(tile, _ADVICE * tile.isalnum()), text.index(tile))

    if "\t" in counts:
        raise stray("\t")
    # A stray character is a better reason than the broken wall that it makes.
    choose_marks(counts, _FLOOR, 0, excerpt.hints, stray)
    strange = {ord(tile): "S" for tile in counts if tile not in OPEN}
    sketch, cell_at, drawing = read(
        excerpt._replace(text=text.translate(strange) if strange else text)
    )
    marks = choose_marks(counts, _FLOOR, len(sketch.gaps), excerpt.hints, stray)
    sketch = sketch._replace(marks=_placed(excerpt._replace(text=text), marks, cell_at))
    if marks.is_inferred or marks.ignored:
        sketch = sketch.noting(stated([*marks.clauses(), (marks.ignored, "floor")]))
    if drawing is None:
        return sketch
    kept = [*MARKS, *marks.entrances, *marks.exits]
    is_star_taken = STRONG in kept or text.count(STRONG) < excerpt.text.count(STRONG)
    ink = SPARE_INK if is_star_taken else STRONG + FAINT
    return sketch.drawn(drawing._replace(lines=excerpt.text.split("\n"), ink=ink, marks=kept))


def _placed(excerpt: Excerpt, marks: Marks, cell_at: Callable[[int, int], int]) -> list[Mark]:
    ends = dict.fromkeys(marks.entrances, "S") | dict.fromkeys(marks.exits, "E")
    if not ends:
        return []
    pattern = re.compile("|".join(map(re.escape, ends)))
    return [
        Mark(ends[at[0]], cell_at(y, at.start()), excerpt.above + y + 1, at.start() + 1, at[0])
        for y, line in enumerate(excerpt.text.split("\n"))
        for at in pattern.finditer(line)
    ]
