"""The .map files of the Moving AI pathfinding benchmarks."""

import re

from ..model.tiling import Tiling, check_size
from ..support.bytewise import tabulate
from .excerpt import Excerpt, stray_cause
from .sketch import Sketch, sketch_floor

_TERRAIN = ".GS@OTW"
_HEADER = re.compile(
    r"(?m)^[ \t]*type[ \t]+\S+\s+height[ \t]+(\d{1,12})\s+width[ \t]+(\d{1,12})\s+map[ \t]*$"
)


def recognise(text: str) -> Excerpt | None:
    header = _HEADER.search(text) if "height" in text else None
    if not header:
        return None
    # One line more than the header promises, to see that it is no row.
    rows = text[header.end() :].split("\n", int(header[1]) + 2)[: int(header[1]) + 2]
    return Excerpt(text, 0).part(header.start(), header.end() + len("\n".join(rows)))


def read(excerpt: Excerpt) -> Sketch:
    header = _HEADER.match(excerpt.text)
    assert header
    rows, cols, above = int(header[1]), int(header[2]), header[0].count("\n") + 1
    check_size(rows, cols)
    lines = [line.strip() for line in excerpt.text[header.end() + 1 :].split("\n", rows + 1)]
    lines += [""]
    for y, line in enumerate(lines[:rows]):
        if len(line) != cols:
            cut = ": was the file cut short?" if not any(lines[y + 1 :]) else ""
            cause = f"this row has {len(line)} cells and the header says {cols}{cut}"
            raise excerpt.fault(cause, above + y, min(len(line), cols))
    if len(lines[rows]) == cols and not lines[rows].strip(_TERRAIN):
        raise excerpt.fault(f"more rows than the header's {rows}", above + rows, 0)
    terrain = "".join(lines[:rows]).encode("ascii", "replace")
    if rest := terrain.lstrip(_TERRAIN.encode()):
        y, x = divmod(len(terrain) - len(rest), cols)
        indent = excerpt.text.split("\n")[above + y].index(lines[y])
        raise excerpt.fault(stray_cause(lines[y][x]), above + y, indent + x)
    floor = terrain.translate(tabulate(lambda byte: byte in b".GS", 256))
    return sketch_floor(floor, Tiling(rows, cols))._replace(gaps=())
