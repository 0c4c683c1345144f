"""The words round a maze: a caption above it, and beneath it the scale of a heat map."""

from ..lettering import longest_word, width_of, wrapped
from ..view import HEAT_ROLES, Heat
from .geometry import UNIT, Box, Lines, Picture, Text

# A letter's height, as a share of the picture's side, and at the least.
_CAPTION, _SMALLEST_CAPTION = 1 / 20, 7
_LEGEND, _SMALLEST_LEGEND = 1 / 36, 5
_NARROWEST = 14  # In letters' heights. A narrower picture is widened for its caption.
# The lines that it may take and the share of its full size, in order of liking.
_TRIES = ((1, 1), (1, 0.9), (1, 0.8), (2, 1), (2, 0.85), (2, 0.7), (3, 0.7), (3, 0.55))
_LEADING, _DESCENT, _GAP = 1.25, 0.25, 0.35
_APART = 1.5 * UNIT  # Any nearer, and a scan would take the bar for part of a small maze.
_SHORTEST, _LONGEST = 11, 22  # Of the bar, in letters' heights.


def with_caption(picture: Picture, words: str, font: str | None) -> Picture:
    """Set the words in as few lines as stay easy to read."""
    box = picture.box
    full = max(_SMALLEST_CAPTION, _CAPTION * max(box.width, box.height))
    lines, size = _fitted(words, max(box.width - full, _NARROWEST * full), full, font)
    middle, last = box.middle[0], box.top - (_DESCENT + _GAP) * size
    texts = [
        Text(line, round(middle, 2), round(last - above * _LEADING * size, 2), size, 0.5, font)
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


def with_scale(picture: Picture, heat: Heat, across: int = 1) -> Picture:
    """Add a bar of the shades, with the steps that its ends stand for, under mazes `across`."""
    box = picture.box
    size = max(_SMALLEST_LEGEND, _LEGEND * max(box.width, box.height) / across)
    middle, y = box.middle[0], round(box.bottom + _APART + size / 2, 2)
    length = min(max(box.width / size - 2, _SHORTEST), _LONGEST)
    left, right = middle - length * size / 2, middle + length * size / 2
    starts = (
        round(left + (right - left) * at / len(HEAT_ROLES), 2) for at in range(len(HEAT_ROLES))
    )
    # Each shade runs on beneath those after it, so that no seam shows.
    bar = [
        Lines(role, round(size, 2), [(x, y, round(right, 2), y)], round=False)
        for x, role in zip(starts, HEAT_ROLES.values(), strict=True)
    ]
    line = y + 1.7 * size
    texts = [
        Text("0", left, line, size),
        Text("steps from the entrance" if length == _LONGEST else "steps", middle, line, size, 0.5),
        Text(f"{heat.farthest:,}", right, line, size, 1),
    ]
    return picture.adding(Box(left - size / 2, y, right + size / 2, line + size), bar, texts)
