"""Self-contained web pages: a maze, solvers side by side, and the player."""

import html
import json
from collections.abc import Iterable, Iterator

from ...errors import TooLargeError, option
from ...tiling import Tiling
from ...tilings import GRIDS
from .. import assets
from ..heat import BANDS, Heat
from ..look import Look
from ..palette import colours_of
from ..picture import Picture, picture_of, svg
from ..picture.geometry import UNIT
from ..replay import Replay
from ..view import View

MOST_PLAYED_CELLS = 1_000_000
MOST_PLAYED_OUTLINES = (
    100_000  # Of cells that are not square, each of which the page must spell out.
)

_CONTROLS = """<form class="controls">
<button type="button" id="play">Play</button>
<button type="button" id="back">Back</button>
<button type="button" id="step">Step</button>
<label>Speed <select id="speed">{speeds}</select></label>
<input id="scrubber" type="range" min="0" value="0" aria-label="Progress">
</form>
"""
_LEGEND = """<p class="legend">0 <span style="background: linear-gradient(90deg, {colours})"></span>
{farthest:,} steps from the entrance</p>
"""


def document(title: str, sheet: str, look: Look, body: Iterable[str]) -> Iterator[str]:
    """Wrap a body in a page, with the shared style and one sheet of its own."""
    yield (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<title>{html.escape(title)}</title>\n<link rel="icon" href="data:,">\n'
        f"<style>\n{assets.text('theme.css')}{assets.text(sheet)}{_chosen_colours(look)}</style>\n"
        "</head>\n<body>\n"
    )
    yield from body
    yield "</body>\n</html>\n"


def _chosen_colours(look: Look) -> str:
    """Colours that the user set hold in light and dark alike, so the others must hold too."""
    if not (look.line_color or look.background or look.path_color):
        return ""
    colours = colours_of(look, "walls")
    suits_any_theme = colours == colours_of(Look(), "walls") | {"path": colours["path"]}
    roles = ["path"] if suits_any_theme and not (look.line_color or look.background) else colours
    chosen = {role: colours[role] for role in roles} | {"halo": colours_of(look, "pipes")["path"]}
    return ".maze { " + " ".join(f"--{role}: {each};" for role, each in chosen.items()) + " }\n"


def write(view: View) -> Iterator[str]:
    tiling = view.grid.tiling
    most = MOST_PLAYED_CELLS if tiling.is_square else MOST_PLAYED_OUTLINES
    if view.duration and tiling.count > most:
        remedy = f"drop {option('duration', '--animate')}"
        raise TooLargeError(f"a page plays {most:,} cells at most: {remedy}")
    title = f"Maze, {tiling.rows} " + (
        f"× {tiling.cols}" if GRIDS[tiling.name].has_columns else "rings"
    )
    return document(title, "page.css", view.look, _body(title, view))


def _body(title: str, view: View) -> Iterator[str]:
    """Yield a panel for each replay. The first has the view's own highlights, if it has any."""
    grid, look, seconds = view.grid, view.look, view.duration
    yield f"<h1>{title}</h1>\n"
    if seconds:
        speeds = (0.1, 0.25, 0.5, 1, 2, 4, 10)
        options = (f'<option value="{n}"{" selected" * (n == 1)}>{n}×</option>' for n in speeds)
        yield _CONTROLS.format(speeds="".join(options))
    yield "<main>\n"
    replays = []
    for at, replay in enumerate(view.replays or [None]):
        is_own = replay is None or not (at or seconds or view.highlights.empty)
        heat = None if at else view.highlights.heat
        highlights = view.highlights if is_own else replay.answer._replace(heat=heat)
        picture = picture_of(grid, highlights, look)
        yield from _panel(picture, replay, heat, look)
        if seconds and replay:
            replays.append(_data(grid.tiling, replay, picture))
    yield "</main>\n"
    if seconds:
        record = {"seconds": seconds, "replays": replays, "outlines": _outlines(grid.tiling)}
        data = json.dumps(record, separators=(",", ":"))
        yield f'<script type="application/json" id="replays">{data}</script>\n'
        yield f"<script>\n{assets.text('player.js')}</script>\n"


def _panel(picture: Picture, replay: Replay | None, heat: Heat | None, look: Look) -> Iterator[str]:
    yield "<figure>\n"
    if replay:
        yield (
            f"<figcaption><b>{html.escape(replay.title)}</b> "
            f"<output>{html.escape(replay.caption)}</output></figcaption>\n"
        )
    style = f"--aspect: {picture.width / picture.height:.5f}"
    if look.cell_size:
        style += f"; width: {picture.width * look.cell_size / UNIT:.0f}px"
    if heat:  # Its colours are light, and would hide the dark theme's light walls.
        roles = ("ink", "paper", "path", "red", "blue")
        style += "".join(f"; --{role}: {picture.colours[role]}" for role in roles)
    yield f'<div class="maze {picture.style}" style="{style}">\n'
    yield from svg.element(picture, standalone=False)
    yield "</div>\n"
    if heat:
        yield _LEGEND.format(colours=", ".join(BANDS), farthest=heat.farthest)
    yield "</figure>\n"


def _outlines(tiling: Tiling) -> list[object] | None:
    """Return each cell's sides, as a way and points, unless the cells are squares."""
    if tiling.is_square:
        return None
    from ...tilings.plane import Plane
    from ..picture.planes import sides_of

    assert isinstance(tiling, Plane)
    return [list(sides_of(tiling, cell)) for cell in range(tiling.count)]


def _data(tiling: Tiling, replay: Replay, picture: Picture) -> dict[str, object]:
    return {
        "cellCount": tiling.count,
        "cols": tiling.size()[0],
        "margin": picture.margin / UNIT,
        "lineWidth": picture.line_width / UNIT,
        "builds": replay.builds,
        "cells": list(replay.cells),
        "flips": list(replay.flips),
    }
