"""A maze on a page that is solved by tracing it, with a finger, the mouse or the arrow keys."""

import hashlib
import html
import json
from collections.abc import Iterator
from itertools import compress

from ...model import Model
from ...model.tiling import Tiling
from ...model.tilings.plane import Plane
from ...solve.painting import hides_picture
from .. import assets
from ..picture import svg
from ..picture.geometry import UNIT, Picture


def traceable(model: Model, picture: Picture, name: str, embedded: set[str]) -> Iterator[str]:
    """Yield one maze for a page that ends with `script()`. A screen reader calls it `name`."""
    tiling, ways = model.tiling, range(model.tiling.ways)
    links = [  # For each cell, how much later each later cell is that it has a link to.
        [step for way in ways if arms >> way & 1 and (step := tiling.beside(cell, way) - cell) > 0]
        for cell, arms in enumerate(model.links())
    ]
    record = {"links": links, "entrance": model.entrance, "exits": model.exits}
    # A reader's line is stored under this, so it comes from the maze alone and must never change.
    digest = hashlib.sha256(json.dumps([tiling.name, tiling.cols, record]).encode()).hexdigest()
    kind = "tracing painting" if hides_picture(model) else "tracing"
    yield f'<div class="{kind}" data-name="{html.escape(name)}" data-key="maze-{digest[:20]}">\n'
    yield f'<div class="lens"><div class="maze {picture.style}">\n'
    yield from svg.element(picture, standalone=False, embedded=embedded)
    yield f"</div></div>\n{data_of(tiling, record)}</div>\n"


def data_of(tiling: Tiling, record: dict[str, object]) -> str:
    """Return an element that tells a script some numbers, and layout.js where the cells lie."""
    bridges = list(compress(range(tiling.count), tiling.crossings))
    layout: dict[str, object] = {"count": tiling.count, "cols": tiling.cols, "bridges": bridges}
    if isinstance(tiling, Plane):
        centres = map(tiling.centre, range(tiling.count))
        layout["centres"] = [round(at * UNIT, 1) for centre in centres for at in centre]
    data = json.dumps(layout | record, separators=(",", ":"))
    return f'<script type="application/json">{data}</script>\n'


def script() -> str:
    """Return the style and the script for all of a page's traceable mazes, to follow the last."""
    names = "layout.js", "passages.js", "line.js", "lens.js", "hand.js", "tracing.js"
    return f"<style>\n{assets.text('tracing.css')}</style>\n{assets.script(*names)}"
