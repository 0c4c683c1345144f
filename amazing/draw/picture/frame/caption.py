"""The caption above a maze, in as few lines as stay easy to read."""

from ...lettering import longest_word, width_of, wrapped
from ..parts import Box, Text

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
