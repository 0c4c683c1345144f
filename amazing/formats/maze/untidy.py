"""Reading a .maze file that is not clean: finding it among notes, and saying what is wrong."""

from ...glyphs import MARKS, SHADED, SOLID
from ...grid import Grid
from ..text.excerpt import Excerpt, find_excerpt, share_of
from . import ALPHABET, LINES, codes_in, grid_from


def find(text: str) -> Excerpt | None:
    def is_row(line: str) -> bool:
        share = share_of(ALPHABET, line)
        # A typo must not turn a row that holds an end into a title.
        slip = share >= 0.5 and (1 - share) * len("".join(line.split())) < 2.5
        return share == 1 or (slip and any(mark in line for mark in MARKS))

    def adjoins(line: str) -> bool:
        # A row with a note beside it is no title either, however long the note.
        start = "".join(line[: len(line) - len(line.lstrip(ALPHABET + " \t"))].split())
        return share_of(ALPHABET, line) >= 0.5 or (len(start) > 1 and bool(start.strip("═─━")))

    return find_excerpt(text, ALPHABET, is_row, adjoins)


def recognise(text: str) -> Excerpt | None:
    """Find glyphs whose █ and ░ are ends, and not the walls of a block drawing."""
    if not (excerpt := find(text)):
        return None
    solid = excerpt.text.count("█")
    is_marked = "░" in excerpt.text or 0 < solid <= 2
    return excerpt if is_marked or (solid and any(map(excerpt.text.__contains__, LINES))) else None


def read(excerpt: Excerpt) -> Grid:
    _refuse_surplus_marks(excerpt)
    excerpt.refuse_strays(ALPHABET)
    codes, tiling = codes_in(excerpt.text)
    marks = codes.count(SOLID) + codes.count(SHADED)
    if marks == 1 and (SHADED in codes or len(codes) > 1):
        mark = "░" if SHADED in codes else "█"
        cause = f"an entrance {mark} with no exit: was the file cut short?"
        raise excerpt.fault_at(cause, excerpt.text.find(mark))
    return grid_from(codes, tiling)


def _refuse_surplus_marks(excerpt: Excerpt) -> None:
    text = excerpt.text
    solid, shaded = text.count("█"), text.count("░")
    if shaded > 1:
        second = text.find("░", text.find("░") + 1)
        raise excerpt.fault_at("a second entrance ░: is there more than one maze?", second)
    if not shaded and solid > 2:
        third = text.find("█", text.find("█", text.find("█") + 1) + 1)
        raise excerpt.fault_at("a third █ and no entrance ░: is there more than one maze?", third)
