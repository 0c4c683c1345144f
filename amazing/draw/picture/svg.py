"""A picture as SVG."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ..look import length_of
from ..view import View
from .geometry import FINE, UNIT, Lines, Patches, Picture, Shape, Strokes, Text
from .panels import pictures_of

_RUNS_A_PATH = 5000  # XML parsers refuse an attribute of many megabytes.
# Text is measured in the first, and the others are no wider.
_FONTS = "'DejaVu Sans', Verdana, Arial, sans-serif"
_MOUNT = 0.035  # Of the art's side, which is less than the gap that is left round it.
# SVG 1.1, and so Inkscape, knows no plain href.
_XLINK = ' xmlns:xlink="http://www.w3.org/1999/xlink"'
ANCHORS = {0: "start", 0.5: "middle", 1: "end"}
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


def write(view: View) -> Iterator[str]:
    first, *others = pictures_of(view, "px")
    return element(first, in_mm=isinstance(view.look.cell_size, str), others=others)


def element(
    picture: Picture,
    standalone: bool = True,
    embedded: set[str] | None = None,
    *,
    in_mm: bool = False,
    others: Sequence[Picture] = (),
) -> Iterator[str]:
    """Yield the SVG. Each shape has its role as its class, for a page's style to recolour.

    Pictures on one page embed their clip art once between them if they share a set, `embedded`.
    Programs differ on a pixel's size, so a true size is given `in_mm`. `others` share the sheet.
    """
    width, height, left, top = picture.width, picture.height, -picture.left, -picture.top
    zoom, unit = picture.cell_size / UNIT / (length_of("1mm", "px") if in_mm else 1), "mm" * in_mm
    size = f' width="{width * zoom:.10g}{unit}" height="{height * zoom:.10g}{unit}"' * standalone
    box = f"{left} {top} {width:.10g} {height:.10g}"
    label = " ".join(
        ["A maze", *(text.words for text in picture.texts if type(text) is Text)]
    ).translate(_ESCAPES)
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg"{_XLINK * bool(picture.art)} viewBox="{box}"'
        f'{size} fill="none" role="img" aria-label="{label}">\n'
    )
    if standalone and not picture.is_clear:
        yield (
            f'<rect x="{left}" y="{top}" width="{width:.10g}" height="{height:.10g}" '
            f'fill="{picture.colours["paper"]}"/>\n'
        )
    embedded = set() if embedded is None else embedded
    yield from _content(picture, standalone, embedded)
    for other in others:
        yield f'<g transform="translate({other.left + left:g} {other.top + top:g})">\n'
        yield from _content(other, standalone, embedded)
        yield "</g>\n"
    yield "</svg>\n"


def _content(picture: Picture, standalone: bool, embedded: set[str]) -> Iterator[str]:
    for shape in picture.holes:
        colour = picture.colours[shape.role]
        yield f'<g style="color: {_themed("ground", colour)}">\n' * (not standalone)
        yield from _shape(shape, colour if standalone else "currentColor")
        yield "</g>\n" * (not standalone)
    for shape in picture.shapes:
        yield from _shape(shape, picture.colours[shape.role])
    yield from _art(picture, standalone, embedded)
    yield from (_text(text, picture.colours["ink"], standalone) for text in picture.texts)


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
