"""Choosing the writer for a format. Each is imported only when it is wanted."""

import os
from collections.abc import Iterable, Mapping

from .draw import text
from .draw.highlights import Highlights
from .draw.look import Look, check_look
from .errors import OptionError, one_of
from .formats import passages
from .formats.files import Path
from .grid import Grid

TEXTS = ("maze", "walls", "ascii", "blocks", "json")
PICTURES = ("html", "svg", "png", "pdf")
BINARY = ("png", "pdf")
WRITABLE = TEXTS + PICTURES


def choose_format(format: str | None, path: Path | None, look: Look) -> str:
    """Take the format given, else the one that the extension names, else .maze."""
    if format is None:
        extension = os.path.splitext(path or "")[1][1:].lower()
        default = "png" if look.style == "pixels" else "maze"
        format = "html" if extension == "htm" else extension if extension in WRITABLE else default
    one_of("the format", format, WRITABLE)
    check_look(look)
    given = [f"--{name.replace('_', '-')}" for name, value in look._asdict().items() if value]
    if given and format not in PICTURES:
        raise OptionError(f"{given[0]} is for pictures ({', '.join(PICTURES)}), not for {format}")
    if look.style == "pixels":
        if format != "png":
            raise OptionError(f"--style pixels is for png, not for {format}")
        if others := [name for name in given if name not in ("--style", "--cell-size")]:
            raise OptionError(f"{others[0]} means nothing with --style pixels")
    return format


def export(
    grid: Grid, format: str, highlights: Highlights, look: Look, origin: Mapping[str, object]
) -> Iterable[bytes]:
    """Return the file in pieces. Whatever would be refused is refused before the first."""
    if format not in BINARY:
        return map(str.encode, _text(grid, format, highlights, look, origin))
    if look.style == "pixels":
        from .formats import pixels

        if not highlights.empty:
            raise OptionError("--style pixels holds only wall and floor, and cannot show an answer")
        return [pixels.write(grid, look.cell_size or 1)]
    from .draw.picture import picture_of

    if format == "png":
        from .draw import png

        return [png.write(picture_of(grid, highlights, look))]
    from .draw import pdf

    return [pdf.write(picture_of(grid, highlights, look))]


def _text(
    grid: Grid, format: str, highlights: Highlights, look: Look, origin: Mapping[str, object]
) -> Iterable[str]:
    if format == "maze":
        passages.check_writable(grid)
        return passages.write(grid) if highlights.empty else text.render(grid, highlights, "plain")
    if format == "json":
        from .formats import json

        path = (
            {} if highlights.path is None else {"path": [*map(grid.cell, highlights.path)] or None}
        )
        return json.write(grid, {**origin, **path})
    if format == "html":
        from .draw import page

        return page.write(grid, [page.Panel(highlights)], look)
    if format == "svg":
        from .draw import picture, svg

        return svg.write(picture.picture_of(grid, highlights, look))
    from .draw import overlay
    from .formats import blocks, posts

    passages.check_ends_apart(grid)
    drawing = blocks.draw(grid) if format == "blocks" else posts.draw(grid, format == "ascii")
    return overlay.render(drawing, grid, highlights, "plain")
