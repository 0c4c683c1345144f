"""A picture's words: a caption above the maze, and labels in its cells."""

from collections.abc import Iterable
from math import dist, hypot

from ...model import Model
from ..lettering import LEADING, longest_word, width_of, wrapped
from .geometry import UNIT, Box, Label, Lines, Picture, Text, scaled

# A letter's height, as a share of the picture's side, and at the least.
_CAPTION, _SMALLEST_CAPTION = 1 / 20, 7
_NARROWEST = 14  # In letters' heights. A narrower picture is widened for its caption.
# The lines that it may take and the share of its full size, in order of liking.
_TRIES = ((1, 1), (1, 0.9), (1, 0.8), (2, 1), (2, 0.85), (2, 0.7), (3, 0.7), (3, 0.55))
_ABOVE = 0.6  # From the picture's top to the last line, in letters' heights.
_DISC, _LARGEST = 0.86, 0.85  # A disc as a share of its ring, and a font's size as one of the disc.
_CAPITALS = 0.73  # Their height, as a share of the font's size.
_WALL = 1.3


def with_caption(picture: Picture, words: str, font: str | None) -> Picture:
    """Set the words in as few lines as stay easy to read."""
    box = picture.box
    full = max(_SMALLEST_CAPTION, _CAPTION * max(box.width, box.height))
    lines, size = _fitted(words, max(box.width - full, _NARROWEST * full), full, font)
    middle, last = box.middle[0], box.top - _ABOVE * size
    texts = [
        Text(line, round(middle, 2), round(last - above * LEADING * size, 2), size, 0.5, font)
        for above, line in enumerate(reversed(lines))
    ][::-1]
    half = (max(width_of(line, size, font) for line in lines) + full) / 2
    picture = picture._replace(texts=[*texts, *picture.texts])
    return picture.adding(Box(middle - half, texts[0].y - 1.4 * size, middle + half, box.top))


def _fitted(words: str, room: float, full: float, font: str | None) -> tuple[list[str], float]:
    for most, share in _TRIES:
        size = round(full * share, 2)
        lines = wrapped(words, size, room, font)
        is_whole = " ".join(lines).split() == words.split()
        if is_whole and len(lines) <= most + words.count("\n"):
            return _evened(words, lines, room / size, font), size
    return lines, size


def _evened(words: str, lines: list[str], width: float, font: str | None) -> list[str]:
    """Narrow the lines while they stay as few, so that the last is not one lonely word."""
    narrowest = longest_word(words, 1, font)
    while (width := 0.95 * width) >= narrowest:
        if len(narrower := wrapped(words, 1, width, font)) > len(lines):
            break
        lines = narrower
    return lines


def _ring_size(model: Model) -> float:
    """Return the width of a ring that just fits between the walls of every labelled cell."""
    tiling = model.tiling
    sides = ((cell, way) for cell in model.labels for way in tiling.neighbours(cell))
    reaches = (dist(tiling.centre(cell), tiling.doorway(cell, way)) for cell, way in sides)
    return round(2 * UNIT * min(reaches, default=0.5) - _WALL, 2)


def label_size(model: Model) -> float:
    """Return the one size at which every label fits its disc."""
    widest = max(width_of(text, 1, None) for text in set(model.labels.values()))
    return round(_DISC * _ring_size(model) * min(_LARGEST, 1 / hypot(widest, _CAPITALS)), 2)


def with_labels(picture: Picture, model: Model, path: Iterable[int]) -> Picture:
    """Set each label on a disc that no line crosses. The answer goes round it, as a ring."""
    ring, size = _ring_size(model), label_size(model)
    places = {cell: scaled(model.tiling.centre(cell)) for cell in sorted(model.labels)}
    discs = [
        Lines("path", ring, [places[cell] * 2 for cell in sorted(places.keys() & path)]),
        Lines("paper", round(_DISC * ring, 2), [place * 2 for place in places.values()]),
    ]
    texts = (
        Label(model.labels[cell], x, y + size * _CAPITALS / 2, size, 0.5)
        for cell, (x, y) in places.items()
    )
    return picture._replace(shapes=[*picture.shapes, *discs], texts=[*picture.texts, *texts])
