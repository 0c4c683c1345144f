"""Finding a drawing of posts and walls among titles and notes."""

import re
import unicodedata

from ..sketch import OPEN
from ..text.excerpt import Excerpt, find_excerpt, share_of
from .posts import odd_posts
from .strokes import ACROSS, ARMS, ASCII_WALL, BOX, LINES, POSTS

_ALPHABET = "".join(ARMS) + OPEN
_MARK_IN_GAP = re.compile(r"(?<=[+o:]) *+\w *+(?=[+o:])")


def find(text: str) -> Excerpt | None:
    posts = dict.fromkeys(map(ord, odd_posts(text)), "+")

    def is_row(line: str) -> bool:
        line = line.translate(posts)
        if ASCII_WALL.search(line):
            return share_of(_ALPHABET, _MARK_IN_GAP.sub("", line)) == 1
        is_drawn = share_of(LINES, line) > 0 and share_of(ACROSS, line) < 1
        return is_drawn and share_of(_ALPHABET, line) == 1

    def adjoins(line: str) -> bool:
        line = line.translate(posts)
        if share_of("-", line) == 1:
            return False
        bare_posts = share_of(POSTS + OPEN, line) == 1 and re.search(r"[o:] +[o:]", line)
        pure = share_of(_ALPHABET, line) == 1 and "|" in line
        return bool(bare_posts or pure) or share_of("+-|" + LINES, line) >= 0.5

    return find_excerpt(text, "-" + LINES, is_row, adjoins)


def is_light(excerpt: Excerpt) -> bool:
    """Say whether a drawing has light or ASCII lines, which without marks are always walls."""
    names = (unicodedata.name(each) for each in set(excerpt.text) if each in BOX)
    return bool(ASCII_WALL.search(excerpt.text)) or any("LIGHT" in name for name in names)
