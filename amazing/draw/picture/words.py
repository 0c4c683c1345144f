"""A picture's words: a caption or a title above the maze, a key beneath, and labels in cells."""

from collections.abc import Iterable, Mapping
from math import dist, hypot

from ...model import Model
from ..lettering import LEADING, longest_word, width_of, wrapped
from ..look import tidy
from ..view import HEAT_COLOURS, Heat
from .geometry import UNIT, Box, Label, Lines, Picture, Text, scaled

# A letter's height as a share of the picture's longer side, and at the least.
_CAPTION, _TITLE, _SCALE = (1 / 20, 7), (1 / 20, 5), (1 / 36, 5)
_SMALL_PRINT = 0.78  # Of that, for facts and keys, and for a caption that would take more lines.
_NARROWEST = 15  # In letters' heights. A narrower picture is widened for its words.
_TRIES = 20  # Of widths for a caption. The narrowest that needs no more lines is taken.
_BAR = 11  # The length of a bar of many colours, in letters' heights.
_DISC, _LARGEST = 0.86, 0.85  # A disc as a share of its ring, and a font's size as one of the disc.
_CAPITALS = 0.73  # Their height, as a share of the font's size.
_WALL = 1.3


def _room(picture: Picture, share: float, least: float) -> tuple[float, float]:
    """Return the height of letters that suit a picture, and the width that a line may take."""
    size = max(least, share * max(picture.width, picture.height))
    return size, max(picture.width - size, _NARROWEST * size)


def with_caption(picture: Picture, words: str) -> Picture:
    """Set the words in as few lines as stay easy to read, and the last not one lonely word."""
    full, room = _room(picture, *_CAPTION)
    small = _SMALL_PRINT * full
    least = min(room, longest_word(words, small))
    widths = (least + (room - least) * step / _TRIES for step in range(1, _TRIES + 1))
    lines = min((wrapped(words, small, width) for width in widths), key=len)
    size = min(_fitting(line, full, room) for line in lines)
    x, y = picture.box.middle[0], picture.box.top - (0.6 + (len(lines) - 1) * LEADING) * size
    texts = [Text(it, x, y + at * LEADING * size, size, 0.5) for at, it in enumerate(lines)]
    frame = Box.at((x, y), max(width_of(line, size) for line in lines) + full, 2.8 * size)
    return picture._replace(texts=[*texts, *picture.texts]).adding(frame)


def _fitting(words: str, size: float, room: float) -> float:
    return min(size, room / (width_of(words, 1) or 1))


def as_panel(picture: Picture, title: str, facts: str, key: Mapping[str, str]) -> Picture:
    """Put a title and facts above a maze, and a key beneath, in room that never varies."""
    size, room = _room(picture, *_TITLE)
    small, box, x = _SMALL_PRINT * size, picture.box, picture.box.middle[0]
    title = " ".join(tidy(title, "a title").split())
    y = box.top - (1.5 if facts else 0.5) * size
    texts = [Text(title, x, y, _fitting(title, size, room), 0.5)]
    if facts:
        texts.append(Text(facts, x, y + 1.2 * size, _fitting(facts, small, room), 0.5))
    half, entries = (room + size) / 2, [([role], meaning) for role, meaning in key.items()]
    frame = Box(x - half, box.top - 3 * size, x + half, box.bottom + 1.6 * size)
    return _with_key(picture.adding(frame, (), texts), entries, box.bottom + size / 2, small, room)


def with_scale(picture: Picture, heat: Heat) -> Picture:
    """Add a bar of the shades, between the steps that its ends stand for."""
    size, room = _room(picture.insets[0].picture if picture.insets else picture, *_SCALE)
    far = f"{heat.farthest:,} steps" + " from the entrance" * (room > 2 * _NARROWEST * size)
    middle = picture.box.middle[0], picture.box.bottom + size
    picture = _with_key(picture, [([], "0"), ([*HEAT_COLOURS], far)], middle[1], size, room)
    return picture.adding(Box.at(middle, room + size, 3 * size))


def _with_key(
    picture: Picture, key: list[tuple[list[str], str]], y: float, size: float, room: float
) -> Picture:
    """Add a row in which each entry is a bar of some roles' colours, and then its words."""
    widths = [min(len(roles), _BAR) + width_of(words, 1) + 1.2 for roles, words in key]
    size, y = round(min(size, room / (sum(widths) or 1)), 2), round(y, 2)
    x, shapes, texts = picture.box.middle[0] - size * sum(widths) / 2, [], []
    for (roles, words), width in zip(key, widths, strict=True):
        stop = round(x + min(len(roles), _BAR) * size, 2)
        for at, role in enumerate(roles):  # Each runs on beneath the next, so that no seam shows.
            start = round(x + (stop - x) * at / len(roles), 2)
            shapes.append(Lines(role, size, [(start, y, stop, y)], round=False))
        texts.append(Text(words, stop + size / 2, y + size * _CAPITALS / 2, size))
        x += width * size
    return picture.adding(picture.box, shapes, texts)


def _ring_size(model: Model) -> float:
    """Return the width of a ring that just fits between the walls of every labelled cell."""
    tiling = model.tiling
    sides = ((cell, way) for cell in model.labels for way in tiling.neighbours(cell))
    reaches = (dist(tiling.centre(cell), tiling.doorway(cell, way)) for cell, way in sides)
    return round(2 * UNIT * min(reaches, default=0.5) - _WALL, 2)


def label_size(model: Model) -> float:
    """Return the one size at which every label fits its disc."""
    widest = max(width_of(text, 1) for text in set(model.labels.values()))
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
