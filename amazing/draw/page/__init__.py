"""Self-contained web pages: a maze, or solvers side by side, with a legend and perhaps a player."""

import html
from collections.abc import Iterator
from math import ceil, sqrt
from typing import NamedTuple

from ...model.tilings import GRIDS
from .. import assets
from ..highlights import Highlights
from ..look import Look
from ..picture import Picture, picture_of, svg
from ..picture.geometry import UNIT
from ..replay.finish import REACHED, Ending, described, ending_of
from ..view import View
from . import legend, player
from .document import document

__all__ = ["document", "write"]


class _Panel(NamedTuple):
    title: str
    ending: Ending


def write(view: View) -> Iterator[str]:
    tiling = view.model.tiling
    if view.duration:
        player.check_size(tiling)
    title = f"Maze, {tiling.rows} " + (
        f"× {tiling.cols}" if GRIDS[tiling.name].has_columns else "rings"
    )
    # The heat's colours are light, and would hide the dark theme's light walls.
    is_themed = not view.highlights.heat
    return document(title, "page.css", view.look, _body(title, view), is_themed=is_themed)


def _panels(view: View) -> list[_Panel]:
    """Return a panel for each replay. The first has the view's own highlights, if it has any."""
    model, wanted, nothing = view.model, view.highlights, Highlights()
    if not view.replays:
        return [_Panel("", described(model, wanted, None))]
    first, *rivals = view.replays
    if not (rivals or view.duration or wanted.empty):
        return [_Panel(first.title, described(model, wanted, first))]
    ending, extra = ending_of(model, first, wanted), []
    if rivals and REACHED in ending.key.values() and not wanted.heat:
        # The coverage would hide what the first explored, which is what a race is to compare.
        extra = [_Panel("Coverage", described(model, wanted._replace(path=None), None))]
        ending = ending_of(model, first, nothing)
    others = (_Panel(each.title, ending_of(model, each, nothing)) for each in rivals)
    return [_Panel(first.title, ending), *others, *extra]


def _body(title: str, view: View) -> Iterator[str]:
    model, look, seconds, panels = view.model, view.look, view.duration, _panels(view)
    yield f"<h1>{title}</h1>\n"
    if seconds:
        yield player.controls(view.replays, seconds)
    across, embedded = ceil(sqrt(len(panels))), set[str]()
    yield f'<main style="--across: {across}; --down: {ceil(len(panels) / across)}">\n'
    for panel in panels:
        picture = picture_of(model, panel.ending.highlights, look)
        yield from _figure(panel, picture, look, embedded)
    yield "</main>\n"
    yield from _legend(view, panels, picture)
    yield assets.script("fitting.js")
    if seconds:
        yield from player.script(model, view.replays, picture, seconds)


def _legend(view: View, panels: list[_Panel], picture: Picture) -> Iterator[str]:
    model, style, heat = view.model, picture.style, view.highlights.heat
    marks = list(legend.marks_of(model, picture))
    keys = [(panel.title, panel.ending.key) for panel in panels]
    yield '<div class="legend">\n'
    yield from legend.markup("at-the-end", [*marks, *legend.colours_of(keys, style)], heat)
    if view.duration:
        playing = [(each.title, player.key_of(model, each, style)) for each in view.replays]
        is_race = len(panels) > 1  # Then some end while others still play.
        colours = legend.colours_of(playing + keys * is_race, style)
        yield from legend.markup("meanwhile", [*marks, *colours], heat if is_race else None)
    yield "</div>\n"


def _figure(panel: _Panel, picture: Picture, look: Look, embedded: set[str]) -> Iterator[str]:
    yield "<figure>\n"
    if panel.title:
        # Each fact has a box of its own, so that a narrow caption breaks between them.
        facts = ";</span> <span>".join(map(html.escape, panel.ending.caption.split("; ")))
        yield (
            f'<figcaption><b dir="auto">{html.escape(panel.title)}</b> '
            f'<span class="ending"><span>{facts}</span></span></figcaption>\n'
        )
    style = f"--aspect: {picture.width / picture.height:.5f}"
    if look.cell_size:
        style += f"; width: {picture.width * look.cell_size / UNIT:.0f}px"
    yield f'<div class="maze {picture.style}" style="{style}">\n'
    yield from svg.element(picture, standalone=False, embedded=embedded)
    yield "</div>\n</figure>\n"
