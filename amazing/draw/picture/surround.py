"""The edges of a picture, and the clip art, caption and legend that stand within them."""

from math import ceil, floor
from typing import NamedTuple

from ...model import Model
from ..heat import ROLES, Heat
from ..lettering import longest_word, width_of, wrapped
from ..look import Look
from .geometry import CENTRE, UNIT, Art, Box, Lines, Shape, Text


class Frame(NamedTuple):
    """`box` is the whole picture, measured from the maze's top left corner."""

    box: Box
    art: list[Art]
    texts: list[Text]
    marks: list[Shape]


def framed(
    model: Model,
    look: Look,
    style: str,
    bare: Box,
    wall: float,
    arrow: float,
    font: str | None,
    heat: Heat | None,
) -> Frame:
    """Grow the box of a bare maze by whatever a look adds to it, and by the scale of `heat`."""
    box, art, texts, marks = bare, list[Art](), list[Text](), list[Shape]()
    if look.start_picture is not None or look.exit_picture is not None:
        from .art import Arrangement

        placed = Arrangement(model, look, style, wall, arrow)
        art, texts, marks = placed.art, placed.texts, placed.marks
        for each in placed.boxes:
            box = box.union(each.grown(max(CENTRE, 2 * placed.gap)))
    if look.caption:
        lines, box = caption_above(box, look.caption, font)
        texts = lines + texts
    if heat:
        bar, words, box = legend_below(box, heat)
        marks, texts = marks + bar, texts + words
    if box != bare:
        box = Box(floor(box.left), floor(box.top), ceil(box.right), ceil(box.bottom))
    return Frame(box, art, texts, marks)


_SHARE_OF_SIDE, _SMALLEST = 1 / 20, 7
_NARROWEST = 14  # In letters' heights. A narrower picture is widened for its caption.
# The lines that it may take and the share of its full size, in order of liking.
_TRIES = ((1, 1), (1, 0.9), (1, 0.8), (2, 1), (2, 0.85), (2, 0.7), (3, 0.7), (3, 0.55))
_LEADING, _DESCENT, _GAP = 1.25, 0.25, 0.35


def caption_above(box: Box, words: str, font: str | None) -> tuple[list[Text], Box]:
    """Return the lines, and the box grown to hold them."""
    full = max(_SMALLEST, _SHARE_OF_SIDE * max(box.width, box.height))
    room = max(box.width - full, _NARROWEST * full)
    lines, size = _fitted(words, room, full, font)
    middle, last = box.middle[0], box.top - (_DESCENT + _GAP) * size
    texts = [
        Text(line, round(middle, 2), round(last - above * _LEADING * size, 2), size, 0.5, font)
        for above, line in enumerate(reversed(lines))
    ][::-1]
    half = (max(width_of(line, size, font) for line in lines) + full) / 2
    return texts, box.union(Box(middle - half, texts[0].y - 1.4 * size, middle + half, box.top))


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


_SHARE_OF_SIDE, _SMALLEST = 1 / 36, 5
_APART = 1.5 * UNIT  # Any nearer, and a scan would take the bar for part of a small maze.
_SHORTEST, _LONGEST = 11, 22  # Of the bar, in letters' heights.


def legend_below(box: Box, heat: Heat) -> tuple[list[Shape], list[Text], Box]:
    """Return a bar of the shades, its words, and the box grown to hold them."""
    size = max(_SMALLEST, _SHARE_OF_SIDE * max(box.width, box.height))
    middle, y = box.middle[0], round(box.bottom + _APART + size / 2, 2)
    length = min(max(box.width / size - 2, _SHORTEST), _LONGEST)
    left, right = middle - length * size / 2, middle + length * size / 2
    starts = (round(left + (right - left) * at / len(ROLES), 2) for at in range(len(ROLES)))
    # Each shade runs on beneath those after it, so that no seam shows.
    bar: list[Shape] = [
        Lines(role, round(size, 2), [(x, y, round(right, 2), y)], round=False)
        for x, role in zip(starts, ROLES.values(), strict=True)
    ]
    line = y + 1.7 * size
    texts = [
        Text("0", left, line, size),
        Text("steps from the entrance" if length == _LONGEST else "steps", middle, line, size, 0.5),
        Text(f"{heat.farthest:,}", right, line, size, 1),
    ]
    return bar, texts, box.union(Box(left - size / 2, box.bottom, right + size / 2, line + size))
