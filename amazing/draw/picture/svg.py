"""A picture as SVG."""

from collections.abc import Iterable, Iterator
from html import escape
from itertools import chain, islice

from ...support.memory import Ints
from ..look import length_of
from ..view import View
from . import sheet_of
from .geometry import FINE, UNIT, Box, Element, Inset, Lines, Patches, Picture, Plate, Shape, Text

_RUNS_A_PATH = 5000  # XML parsers refuse an attribute of many megabytes.
# Text is measured in the first, and the others are no wider.
_FONTS = "'DejaVu Sans', Verdana, Arial, sans-serif"
_MOUNT = 0.035  # Of the art's side, which is less than the gap that is left round it.
# SVG 1.1, and so Inkscape, knows no plain href.
_XLINK = ' xmlns:xlink="http://www.w3.org/1999/xlink"'
_ANCHORS = {0: "start", 0.5: "middle", 1: "end"}


def write(view: View) -> Iterator[str]:
    return element(sheet_of(view, "px"), in_mm=isinstance(view.look.cell_size, str))


def element(
    picture: Picture, embedded: set[str] | None = None, in_mm: bool = False
) -> Iterator[str]:
    """Yield the SVG. Each shape has its role as its class, for a page's style to recolour.

    A page gives the names of the clip art that it has `embedded` so far, and its own size and
    paper. Programs differ on a pixel's size, so a true size is given `in_mm`.
    """
    standalone = embedded is None
    width, height, left, top = picture.width, picture.height, -picture.left, -picture.top
    zoom, unit = picture.cell_size / UNIT / (length_of("1mm", "px") if in_mm else 1), "mm" * in_mm
    size = f' width="{width * zoom:.10g}{unit}" height="{height * zoom:.10g}{unit}"' * standalone
    parts = [picture, *(inset.picture for inset in picture.insets)]
    words = (text.words for part in parts for text in part.texts if type(text) is Text)
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg"{_XLINK * any(part.art for part in parts)} '
        f'viewBox="{left} {top} {width:.10g} {height:.10g}"{size} fill="none" role="img" '
        f'aria-label="{escape(" ".join(["A maze", *words]))}">\n'
    )
    if standalone and not picture.is_clear:
        yield _rectangle(picture.box, f'fill="{picture.colours["paper"]}"')
    yield from _content(picture, standalone, set() if embedded is None else embedded)
    yield "</svg>\n"


def _content(picture: Picture, standalone: bool, embedded: set[str]) -> Iterator[str]:
    for shape in picture.shapes:
        yield from _paths(shape, picture.colours[shape.role])
    for clip, box in picture.art:
        if clip.name not in embedded:
            embedded.add(clip.name)
            size = 'width="{}" height="{}"'.format(*clip.image.size)
            yield f'<defs><image id="{clip.name}" {size} xlink:href="{clip.url}"/></defs>\n'
        if not standalone:  # Dark art would be lost on a dark page, so it keeps its own paper.
            border, paper = _MOUNT * max(box.width, box.height), picture.colours["paper"]
            yield _rectangle(
                box.grown(border), f'class="mount" rx="{2 * border:.2f}" fill="{paper}"'
            )
        place = f"translate({box.left:.2f} {box.top:.2f}) scale({box.width / clip.image.width:.6g})"
        yield f'<use class="art" xlink:href="#{clip.name}" transform="{place}"/>\n'
    texts = (text._replace(colour=picture.colours["ink"]) for text in picture.texts)
    yield from placed([*texts, *picture.insets], standalone, embedded)


def placed(elements: Iterable[Element], standalone: bool, embedded: set[str]) -> Iterator[str]:
    for each in elements:
        if isinstance(each, Plate):
            yield _rectangle(each.box, f'fill="{each.colour}"')
        elif isinstance(each, Inset):
            more = " rotate(90)" * each.turned + f" scale({each.zoom:g})" * (each.zoom != 1)
            yield f'<g transform="translate({each.x:g} {each.y:g}){more}">\n'
            yield from _content(each.picture, standalone, embedded)
            yield "</g>\n"
        else:
            turn = f' transform="rotate(90 {each.x:.2f} {each.y:.2f})"' * each.turned
            yield (
                f'<text x="{each.x:.2f}" y="{each.y:.2f}" font-size="{each.size:.2f}"{turn} '
                f'fill="{each.colour}" font-family="{_FONTS}" text-anchor="{_ANCHORS[each.align]}" '
                f'style="unicode-bidi: plaintext">{escape(each.words)}</text>\n'
            )


def _rectangle(box: Box, style: str) -> str:
    size = f'width="{box.width:.10g}" height="{box.height:.10g}"'
    return f'<rect x="{box.left:.10g}" y="{box.top:.10g}" {size} {style}/>\n'


def _paths(shape: Shape, colour: str) -> Iterator[str]:
    pen, cap = f'class="{shape.role}" stroke="{colour}"', ' stroke-linecap="round"'
    if isinstance(shape, Lines):
        pen += f' stroke-width="{shape.width:g}"{cap * shape.round}'
        paths = _joined(f"M{x} {y}H{u}" if y == v else f"M{x} {y}V{v}" for x, y, u, v in shape.runs)
    elif isinstance(shape, Patches):
        pen = f'class="{shape.role} patch" fill="{colour}" stroke="{colour}" stroke-width="0.2"'
        corners = (" ".join(f"{x:g},{y:g}" for x, y in each) for each in shape.polygons)
        paths = _joined(f"M{each}Z" for each in corners)
    else:
        pen += f' transform="scale({1 / FINE})" stroke-width="{shape.width * FINE:g}"{cap}'
        lines, arcs = "M%d %dL%d %d", "M%d %dA%d %d 0 0 1 %d %d"
        paths = chain(_filled_in(lines, shape.lines), _filled_in(arcs, shape.arcs))
    return (f'<path {pen} d="{data}"/>\n' for data in paths)


def _joined(moves: Iterator[str]) -> Iterator[str]:
    while data := "".join(islice(moves, _RUNS_A_PATH)):
        yield data


def _filled_in(move: str, numbers: Ints) -> Iterator[str]:
    size = move.count("%")
    for at in range(0, len(numbers), size * _RUNS_A_PATH):
        some = tuple(numbers[at : at + size * _RUNS_A_PATH])
        yield move * (len(some) // size) % some
