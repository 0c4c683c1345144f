"""A maze on a page that is solved by tracing it, with a finger, the mouse or the arrow keys."""

import hashlib
import html
import json
from collections.abc import Iterator

from ...model import Model
from ...solve.painting import hides_picture
from ..picture import svg
from ..picture.geometry import Picture
from .player import data_of, module, text_of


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


def script() -> str:
    """Return the style and the script for all of a page's traceable mazes, to follow the last."""
    names = "layout.js", "passages.js", "line.js", "lens.js", "hand.js", "tracing.js"
    return f"<style>\n{text_of('tracing.css')}</style>\n{module(*names)}"
