"""A picture as SVG."""

from collections.abc import Iterator
from itertools import islice

from ..view import View
from . import Picture, picture_of
from .geometry import FINE, UNIT, Lines, Patches, Shape, Strokes, Text

_RUNS_A_PATH = 5000  # XML parsers refuse an attribute of many megabytes.
# Text is measured in the first, and the others are no wider.
_FONTS = "'DejaVu Sans', Verdana, Arial, sans-serif"
_MOUNT = 0.035  # Of the art's side, which is less than the gap that is left round it.
# SVG 1.1, and so Inkscape, knows no plain href.
_XLINK = ' xmlns:xlink="http://www.w3.org/1999/xlink"'
ANCHORS = {0: "start", 0.5: "middle", 1: "end"}
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


def write(view: View) -> Iterator[str]:
    return element(picture_of(view.model, view.highlights, view.look, legend=True))


def element(
    picture: Picture, standalone: bool = True, embedded: set[str] | None = None
) -> Iterator[str]:
    """Yield the SVG. Each shape has its role as its class, for a page's style to recolour.

    Pictures on one page embed their clip art once between them if they share a set, `embedded`.
    """
    width, height, left, top = picture.width, picture.height, -picture.left, -picture.top
    zoom, box = picture.cell_size / UNIT, f"{left} {top} {width:.10g} {height:.10g}"
    size = f' width="{width * zoom:.10g}" height="{height * zoom:.10g}"' if standalone else ""
    label = " ".join(["A maze", *(text.words for text in picture.texts)])
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg"{_XLINK * bool(picture.art)} viewBox="{box}"'
        f'{size} fill="none" role="img" aria-label="{label.translate(_ESCAPES)}">\n'
    )
    if standalone:
        yield (
            f'<rect x="{left}" y="{top}" width="{width:.10g}" height="{height:.10g}" '
            f'fill="{picture.colours["paper"]}"/>\n'
        )
    for shape in picture.holes:
        colour = picture.colours[shape.role]
        yield f'<g style="color: {_themed("ground", colour)}">\n' * (not standalone)
        yield from _shape(shape, colour if standalone else "currentColor")
        yield "</g>\n" * (not standalone)
    for shape in picture.shapes:
        yield from _shape(shape, picture.colours[shape.role])
    yield from _art(picture, standalone, set() if embedded is None else embedded)
    ink = picture.colours["ink"]
    yield from (_text(text, ink, standalone) for text in picture.texts)
    yield "</svg>\n"


def _shape(shape: Shape, colour: str) -> Iterator[str]:
    if isinstance(shape, Lines):
        yield from _paths(shape, colour)
    elif isinstance(shape, Strokes):
        yield from _strokes(shape, colour)
    elif isinstance(shape, Patches):
        yield from _patches(shape, colour)
    else:
        points = " ".join(f"{x},{y}" for x, y in shape.points)
        yield f'<polygon class="{shape.role}" fill="{colour}" points="{points}"/>\n'


def _themed(name: str, colour: str) -> str:
    """Take a colour from the page, which may be dark."""
    return f"var(--{name}, {colour})"


def _art(picture: Picture, standalone: bool, embedded: set[str]) -> Iterator[str]:
    for clip, box in picture.art:
        if clip.name not in embedded:
            embedded.add(clip.name)
            yield (
                f'<defs><image id="{clip.name}" width="{clip.image.width}" '
                f'height="{clip.image.height}" xlink:href="{clip.url}"/></defs>\n'
            )
        if not standalone:  # Dark art would be lost on a dark page, so it keeps its own paper.
            card = box.grown(border := _MOUNT * max(box.width, box.height))
            yield (
                f'<rect class="mount" x="{card.left:.2f}" y="{card.top:.2f}" rx="{2 * border:.2f}" '
                f'width="{card.width:.2f}" height="{card.height:.2f}" '
                f'fill="{picture.colours["paper"]}"/>\n'
            )
        yield (
            f'<use class="art" xlink:href="#{clip.name}" transform="translate({box.left:.2f} '
            f'{box.top:.2f}) scale({box.width / clip.image.width:.6g})"/>\n'
        )


def _text(text: Text, ink: str, standalone: bool) -> str:
    themed = "" if standalone else f"; fill: {_themed('ink', ink)}"
    return (
        f'<text x="{text.x:.2f}" y="{text.y:.2f}" font-size="{text.size:.2f}" fill="{ink}" '
        f'font-family="{_FONTS}" text-anchor="{ANCHORS[text.align]}" '
        f'style="unicode-bidi: plaintext{themed}">{text.words.translate(_ESCAPES)}</text>\n'
    )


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
