"""Finding a rectangle of tiles in a program's list."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from statistics import mode

from ..draw.terminal.drawing import Drawing, Span
from ..model.tiling import Tiling, check_size
from .excerpt import SAMPLE, Excerpt
from .tiles import CHARACTER, ESCAPE, QUOTED, Cut, Sheet, census, coded, is_even, is_tiled

_COMMENT = r"(?:\#|//)[^\n]*+|/\*[^*]*+\*/"
# A row ends at a bracket, or at a semicolon as in MATLAB; a string's at a quote or an escaped \n.
_ROW_OF_ITEMS = rf"""[\[{{(;]((?:[^\[\]{{}}()"':;]++|{QUOTED})++)(?=[\]}});])"""
_ROW_OF_LETTERS = r"""(?:["']|\\n)((?:[^"'\\\n]|\\[^n\n])*+)(?:["']|\\n["']|(?=\\n))"""
# Inside a list: the items between a row's brackets, and the letters of a row that is a string.
_ITEMS = Cut(rf"({QUOTED}|[^\s,]+)", [", ", ",", " "])
_LETTERS = Cut(f"({ESCAPE}|{CHARACTER})")


def _runs(text: str, cut: Cut, pattern: str) -> Iterator[tuple[int, list[Span], Cut]]:
    """Yield rows with the same glue between each and the next, as `],[` or `]); m.append([`."""

    def glue(rows: tuple[Span, Span]) -> str | None:
        between = text[rows[0][1] : rows[1][0]]
        bare = re.sub(rf"{_COMMENT}|\d+|\s|\\n", "", between)
        return bare if len(bare) <= 40 and "\n\n" not in between else None

    found = re.finditer(f"{pattern}|{QUOTED}|{_COMMENT}", text)
    spans = [each.span(1) for each in found if each[1] and cut.split(each[1][:SAMPLE])[1:]]
    for joint, (first, *pairs) in groupby(pairwise(spans), glue):
        rows = [*first, *(row for _, row in pairs)]
        sample = [cut.split(text[start:stop]) for start, stop in rows[:20]]
        # Two rows, or pairs as in a path, count only where they are most of the file.
        is_large = (pairs and sample[0][2:]) or 2 * (rows[-1][1] - rows[0][0]) > len(text.strip())
        if joint is not None and is_large and is_even(sample) and is_tiled(census(sample)):
            yield len(rows) * len(sample[0]) * (2 if cut is _ITEMS else 1), rows, cut


def in_list(page: Excerpt) -> Sheet | None:
    """Read the largest run of innermost lists, or of strings. Nothing is evaluated."""
    text, flaw = page.text, None
    runs = [*_runs(text, _ITEMS, _ROW_OF_ITEMS)] if any(sign in text for sign in "[{(") else []
    runs += _runs(text, _LETTERS, _ROW_OF_LETTERS) if '"' in text or "'" in text else []
    if not runs:
        return None
    (size, spans, cut), *others = sorted(runs, key=lambda run: -run[0])
    first, last = spans[0][0] - 1, spans[-1][1] + 1
    opener = re.search(rf"[\[{{(](\s|{_COMMENT})*+\Z", text[:first])
    closer = re.compile(rf"(?:{_COMMENT}|[^\]}})])*+.").match(text, last)
    first, last = (opener.start(), closer.end()) if opener and closer else (first, last)
    start, stop = text.rfind("\n", 0, first) + 1, (text + "\n").find("\n", last)
    rows, names = coded([cut.split(text[left:right]) for left, right in spans])
    check_size(len(rows), width := mode(map(len, rows)))
    # What stands on other lines is looked at later, as whatever else is left over.
    if any(3 * each > size and start <= at[0][0] < stop and by is cut for each, at, by in others):
        flaw = page.fault_at("a second matrix: is there more than one maze?", first)
    elif not closer and (opener or text[last:].lstrip(", \n")[:1] == text[first]):
        flaw = page.fault_at("the list is not closed: was the file cut short?", last)
    elif odd := [at for at, row in enumerate(rows) if len(row) != width]:
        cause = f"this row has {len(rows[odd[0]])} tiles, and others have {width}"
        flaw = page.fault_at(cause, spans[odd[0]][0])
    excerpt = page.part(start, stop)._replace(flaw=flaw)

    def places(row: int) -> tuple[int, list[Span]]:
        return 0, cut.spans(excerpt.text, *(at - start for at in spans[row]))

    cells, tiling = b"".join(row[:width].ljust(width) for row in rows), Tiling(len(rows), width)
    return Sheet(excerpt, cells, tiling, names, Drawing([excerpt.text], 0, 0, spans=places))
