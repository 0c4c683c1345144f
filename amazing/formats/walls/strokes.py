"""The characters that posts and walls are drawn with, and the arms of each."""

import re
import unicodedata

from ...model.tiling import ALL_ARMS, E, N, S, W

POSTS = "+o:"
_ARMS_OF_WORD = {"UP": N, "DOWN": S, "LEFT": W, "RIGHT": E, "HORIZONTAL": E | W, "VERTICAL": N | S}


def _arms_by_name(glyph: str) -> int:
    return sum({_ARMS_OF_WORD.get(word, 0) for word in unicodedata.name(glyph).split()})


BOX = {glyph: arms for glyph in map(chr, range(0x2500, 0x2580)) if (arms := _arms_by_name(glyph))}
ARMS = BOX | dict.fromkeys(POSTS, ALL_ARMS) | {"-": E | W, "|": N | S}
LINES = "".join(BOX)
ACROSS = "".join(glyph for glyph, arms in ARMS.items() if arms == E | W)
UPRIGHT = "".join(glyph for glyph, arms in ARMS.items() if arms == N | S)
ASCII_WALL = re.compile(r"[+o:] ?-+ ?[+o:]")
