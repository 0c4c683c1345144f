"""The .map files of the Moving AI pathfinding benchmarks."""

import re

from ..model.tiling import Tiling, check_size
from ..support.bytewise import tabulate
from .excerpt import Excerpt
from .sketch import Sketch, sketch_floor

_MAP = re.compile(
    r"(?m)^[ \t]*type[ \t]+\S+\s+height[ \t]+(\d{1,12})\s+width[ \t]+(\d{1,12})\s+map[ \t]*$"
    r"\n?((?:[ \t]*+[.GS@OTW]\S*+[ \t]*+$\n?)*+)"
)


def recognise(text: str) -> Excerpt | None:
    found = _MAP.search(text) if "height" in text else None
    return found and Excerpt(text, 0).part(*found.span())


def read(excerpt: Excerpt) -> Sketch:
    found = _MAP.match(excerpt.text)
    assert found
    check_size(rows := int(found[1]), cols := int(found[2]))
    body = excerpt.part(found.start(3)).without_tabs()
    body.refuse_strays(".GS@OTW")
    if len(lines := body.text.split()) > rows:
        raise body.fault(f"more rows than the header's {rows}", rows, 0)
    if fault := body.uneven(dict(enumerate(map(len, [*lines, ""][:rows]))), cols):
        raise fault
    floor = "".join(lines).encode().translate(tabulate(lambda byte: byte in b".GS", 256))
    return sketch_floor(floor, Tiling(rows, cols))._replace(gaps=())
