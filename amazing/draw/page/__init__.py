"""Self-contained web pages: a maze, or solvers side by side, with a legend and perhaps a player."""

import html
from collections.abc import Iterable, Iterator
from math import ceil, sqrt

from ..look import Look
from ..palette import colours_of, for_paper
from ..picture import painter_of, picture_of, svg
from ..picture.geometry import UNIT, Picture
from ..picture.painter import Painter
from ..replay import Ending, endings_of
from ..view import View
from . import player, swatches


def document(
    title: str, sheet: str, look: Look, body: Iterable[str], *, is_themed: bool = True
) -> Iterator[str]:
    """Wrap a body in a page, with the shared style and one sheet of its own.

    Its mazes follow the reader's light or dark theme if `is_themed` and no colour was chosen.
    """
    style = player.text_of("theme.css", sheet)
    if look.line_color or look.background or look.path_color or not is_themed:
        # One colour that stays as it is could vanish among others that change, so all of them stay.
        style += f"{_colours(look)}\n@media print {{ {_colours(for_paper(look))} }}\n"
    yield (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<title>{html.escape(title)}</title>\n<link rel="icon" href="data:,">\n'
        f"<style>\n{style}</style>\n</head>\n<body>\n"
    )
    yield from body
    yield "</body>\n</html>\n"


def _colours(look: Look) -> str:
    roles = colours_of(look, "walls") | {"halo": colours_of(look, "pipes")["path"]}
    colours = " ".join(f"--{role}: {each};" for role, each in roles.items())
    return f".maze, .swatch {{ {colours} }}"


def write(view: View) -> Iterator[str]:
    painter = painter_of(view.model, view.look)
    if view.duration:
        player.check_size(painter)
    title = f"Maze, {view.model.tiling.size_in_words()}"
    # The heat's colours are light, and would hide the dark theme's light walls.
    is_themed = not view.highlights.heat
    return document(title, "page.css", view.look, _body(title, view, painter), is_themed=is_themed)


def _body(title: str, view: View, painter: Painter) -> Iterator[str]:
    model, look, seconds, endings = view.model, view.look, view.duration, endings_of(view)
    if look.caption and endings[1:]:  # It stands once, over all the panels.
        title, look = look.caption, look._replace(caption=None)
    yield f'<h1 dir="auto">{html.escape(title)}</h1>\n'
    if seconds:
        yield player.controls(view.replays, seconds)
    across, embedded = ceil(sqrt(len(endings))), set[str]()
    sized = ' class="sized"' * bool(look.cell_size)
    yield f'<main{sized} style="--across: {across}; --down: {ceil(len(endings) / across)}">\n'
    for ending in endings:
        picture = picture_of(model, ending.highlights, look)
        yield from _figure(ending, picture, embedded)
    yield "</main>\n"
    yield from swatches.legends(painter, picture, endings, view.replays if seconds else ())
    if seconds:
        yield from player.script(painter, view.replays, picture.line_width)
    if not sized:
        yield player.module("fitting.js")


def _figure(ending: Ending, picture: Picture, embedded: set[str]) -> Iterator[str]:
    aspect, width = picture.width / picture.height, picture.width * picture.cell_size / UNIT
    yield f'<figure style="--aspect: {aspect:.5f}; --width: {width:.0f}px">\n'
    if ending.title:
        # Each fact has a box of its own, so that a narrow caption breaks between them.
        facts = ";</span> <span>".join(map(html.escape, ending.caption.split("; ")))
        yield (
            f'<figcaption><b dir="auto">{html.escape(ending.title)}</b> '
            f'<span class="ending"><span>{facts}</span></span></figcaption>\n'
        )
    yield f'<div class="window"><div class="maze {picture.style}">\n'
    yield from svg.element(picture, embedded)
    yield from swatches.ends(picture)
    yield "</div></div>\n</figure>\n"
