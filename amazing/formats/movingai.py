"""The .map files of the Moving AI pathfinding benchmarks."""

import re

from ..model.tiling import Tiling, check_size
from ..support.bytewise import tabulate
from .excerpt import Excerpt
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
    body = excerpt.rows(lines := excerpt.text.split("\n"), range(above, len(lines)))
    *lines, following = ([line.strip() for line in lines[above:]] + [""] * (rows + 1))[: rows + 1]
    if fault := body.uneven(dict(enumerate(map(len, lines))), cols):
        raise fault
    if len(following) == cols and not following.strip(_TERRAIN):
        raise body.fault(f"more rows than the header's {rows}", rows, 0)
    body.rows(body.text.split("\n"), range(rows)).refuse_strays(_TERRAIN)
    floor = "".join(lines).encode().translate(tabulate(lambda byte: byte in b".GS", 256))
    return sketch_floor(floor, Tiling(rows, cols))._replace(gaps=())
