"""The scale beneath a heat map. Its words are our own, so it needs no font to measure them."""

from ...heat import ROLES, Heat
from ..geometry import UNIT, Lines, Shape
from ..parts import Box, Text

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
