"""A maze on a page that is solved by tracing it, with a finger, the mouse or the arrow keys."""

import html
import json
from collections.abc import Iterator

from ...model import Model
from .. import assets
from ..picture import Picture, svg
from .layout import bridges_of, centres_of, links_of


def traceable(
    model: Model, picture: Picture, name: str, embedded: set[str] | None = None
) -> Iterator[str]:
    """Yield the markup of one maze, for a `document` that ends with `script()`.

    `picture` is the grid's, and may hold the answer (of class `path`) for the page to hide.
    `name`, such as "Maze 3", is what a screen reader calls it. The markup is a `div.tracing`
    round a `div.maze` with the SVG, and a `p.progress`, the line that says when one has arrived.
    The `div.tracing` then has the class `arrived`. Neither that line nor the traced one prints.
    `embedded` is as for `svg.element`.
    """
    record = {
        "cols": model.tiling.cols,
        "centres": centres_of(model.tiling),
        "bridges": bridges_of(model.tiling),
        "links": links_of(model),
        "entrance": model.entrance,
        "exits": model.exits,
    }
    label = html.escape(f"{name}: trace it with the arrow keys. Backspace backs up.")
    yield (
        f'<div class="tracing">\n<div class="maze {picture.style}" tabindex="0" '
        f'role="application" aria-label="{label}">\n'
    )
    yield from svg.element(picture, standalone=False, embedded=embedded)
    yield '</div>\n<p class="progress"></p>\n'
    yield f'<script type="application/json">{json.dumps(record, separators=(",", ":"))}</script>\n'
    yield "</div>\n"


def script() -> str:
    """Return the style and the script for all of a page's traceable mazes, to follow the last."""
    style = f"<style>\n{assets.text('tracing.css')}</style>\n"
    return style + assets.script("passages.js", "tracing.js")
