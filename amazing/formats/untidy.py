"""Reading a .maze file that is not clean: finding it among notes, and saying what is wrong."""

import re
from collections.abc import Iterator

from ..model import Model
from .dotmaze import ALPHABET, LINES, codes_in, model_from
from .excerpt import SAMPLE, SEVERAL, Excerpt, runs_of_rows
from .sketch import Candidate, drawn_in_lines


def _find(page: Excerpt) -> Excerpt | None:
    """Return all from the first rows that are mostly glyphs to the last."""

    def has_glyphs(y: int) -> bool:
        ink = "".join(lines[y].lstrip()[:SAMPLE].split())
        return 2 * len(re.findall(f"[{ALPHABET}]", ink)) >= len(ink) > 0

    lines = [] if page.text.isascii() else page.text.split("\n")
    if not (runs := [run for run in runs_of_rows([*lines]) if any(map(has_glyphs, run))]):
        return None
    text = "\n".join(lines[runs[0].start : runs[-1].stop])
    return page._replace(text=text, above=runs[0].start).without_tabs()


def recognise(page: Excerpt) -> Excerpt | None:
    """Find glyphs whose █ and ░ are ends, and not the tiles of a block drawing."""
    found = _find(page)
    solid, shaded = (found.text.count(mark) if found else 0 for mark in "█░")
    are_ends = 0 < (shaded or solid) <= 2 or (found and re.search(f"[{LINES}]", found.text))
    return found if solid + shaded and are_ends else None


def propose(page: Excerpt) -> Iterator[Candidate]:
    """Propose glyphs that have no marks. Light lines are likely walls, and any lose a tie."""
    if (found := _find(page)) and not re.search("[█░]", found.text):
        fit = 0.7 if re.search("[─│┌┐└┘├┤┬┴┼╴╵╶╷]", found.text) else 0.99
        yield drawn_in_lines("maze", found, read, fit, 0.8 * fit)


def read(excerpt: Excerpt) -> Model:
    solid, shaded = ([at.start() for at in re.finditer(mark, excerpt.text)] for mark in "█░")
    if shaded[1:]:
        raise excerpt.fault_at(f"a second entrance ░: {SEVERAL}", shaded[1])
    if solid[2:] and not shaded:
        raise excerpt.fault_at(f"a third █ and no entrance ░: {SEVERAL}", solid[2])
    if stray := excerpt.stray(f"[^{ALPHABET} \n]"):
        raise stray
    codes, tiling = codes_in(excerpt.text)
    if len(marks := solid + shaded) == 1 and (shaded or len(codes) > 1):
        cause = f"an entrance {excerpt.text[marks[0]]} with no exit: was the file cut short?"
        raise excerpt.fault_at(cause, marks[0])
    return model_from(codes, tiling)
