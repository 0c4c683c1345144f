"""A picture as SVG."""

from collections.abc import Iterator
from itertools import islice

from ..view import View
from . import Picture, picture_of
from .geometry import FINE, UNIT, Lines, Patches, Strokes

_RUNS_A_PATH = 5000  # XML parsers refuse an attribute of many megabytes.


def write(view: View) -> Iterator[str]:
    return element(picture_of(view.grid, view.highlights, view.look))


def element(picture: Picture, standalone: bool = True) -> Iterator[str]:
    """Yield the SVG. Each shape has its role as its class, for a page's style to recolour."""
    width, height, corner = picture.width, picture.height, -picture.margin
    zoom, box = picture.cell_size / UNIT, f"{corner} {corner} {width:.10g} {height:.10g}"
    size = f' width="{width * zoom:.10g}" height="{height * zoom:.10g}"' if standalone else ""
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}"'
        f'{size} fill="none" role="img" aria-label="A maze">\n'
    )
    if standalone:
        yield (
            f'<rect x="{corner}" y="{corner}" width="{width:.10g}" height="{height:.10g}" '
            f'fill="{picture.colours["paper"]}"/>\n'
        )
    for shape in picture.shapes:
        colour = picture.colours[shape.role]
        if isinstance(shape, Lines):
            yield from _paths(shape, colour)
        elif isinstance(shape, Strokes):
            yield from _strokes(shape, colour)
        elif isinstance(shape, Patches):
            yield from _patches(shape, colour)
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


def _strokes(strokes: Strokes, colour: str) -> Iterator[str]:
    kinds = (strokes.lines, "M%d %dL%d %d"), (strokes.arcs, "M%d %dA%d %d 0 0 1 %d %d")
    for numbers, move in kinds:
        size = move.count("%")
        for at in range(0, len(numbers), size * _RUNS_A_PATH):
            some = tuple(numbers[at : at + size * _RUNS_A_PATH])
            yield (
                f'<path class="{strokes.role}" stroke="{colour}" transform="scale({1 / FINE})" '
                f'stroke-width="{strokes.width * FINE:g}" stroke-linecap="round" '
                f'd="{move * (len(some) // size) % some}"/>\n'
            )


def _patches(patches: Patches, colour: str) -> Iterator[str]:
    moves = ("M" + " ".join(f"{x:g},{y:g}" for x, y in each) + "Z" for each in patches.polygons)
    while data := "".join(islice(moves, _RUNS_A_PATH)):
        yield (
            f'<path class="{patches.role} patch" fill="{colour}" stroke="{colour}" '
            f'stroke-width="0.2" d="{data}"/>\n'
        )
