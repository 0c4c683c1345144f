"""A picture as SVG."""

from collections.abc import Iterator
from itertools import islice

from ..view import View
from . import Picture, picture_of
from .geometry import UNIT, Lines

_RUNS_A_PATH = 5000  # XML parsers refuse an attribute of many megabytes.


def write(view: View) -> Iterator[str]:
    return element(picture_of(view.grid, view.highlights, view.look))


def element(picture: Picture, standalone: bool = True) -> Iterator[str]:
    """Yield the SVG. Each shape has its role as its class, for a page's style to recolour."""
    width, height, corner = picture.width, picture.height, -picture.margin
    zoom = picture.cell_size / UNIT
    size = f' width="{width * zoom:.10g}" height="{height * zoom:.10g}"' if standalone else ""
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{corner} {corner} {width} {height}"'
        f'{size} fill="none" role="img" aria-label="A maze">\n'
    )
    if standalone:
        yield (
            f'<rect x="{corner}" y="{corner}" width="{width}" height="{height}" '
            f'fill="{picture.colours["paper"]}"/>\n'
        )
    for shape in picture.shapes:
        colour = picture.colours[shape.role]
        if isinstance(shape, Lines):
            yield from _paths(shape, colour)
        else:
            points = " ".join(f"{x},{y}" for x, y in shape.points)
            yield f'<polygon class="{shape.role}" fill="{colour}" points="{points}"/>\n'
    yield "</svg>\n"


def _paths(lines: Lines, colour: str) -> Iterator[str]:
    cap = ' stroke-linecap="round"' if lines.round else ""
    moves = (f"M{x} {y}H{u}" if y == v else f"M{x} {y}V{v}" for x, y, u, v in lines.runs)
    while data := "".join(islice(moves, _RUNS_A_PATH)):
        yield (
            f'<path class="{lines.role}" stroke="{colour}" stroke-width="{lines.width:g}"{cap} '
            f'd="{data}"/>\n'
        )
