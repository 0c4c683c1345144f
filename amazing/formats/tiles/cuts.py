"""The ways to split a row into tiles, and what a tile is called however it was spelt."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from ...draw.terminal.drawing import columns
from ..text.characters import CHARACTER, bare, characters

Tiles = Sequence[str]  # A string, where each tile is one code point: that is far quicker.

QUOTED = r""""[^"\n]*+"|'[^'\n]*+'"""
_NUMBER = re.compile(r"-?\d{1,30}(\.\d*|\.?\d*e[-+]?\d\d?)f?", re.IGNORECASE)
_ESCAPE = r"\\u[dD][89abAB]\w\w\\u\w{4}|\\u\w{4}"
_WIDE = f"(?=[\u2b1b-\U0001ffff]|[\u2300-\u24ff\u25fd-\u27bf]|.\ufe0f){CHARACTER}"
_SAMPLE = 2000


class Cut(NamedTuple):
    """`split` gives a row's tiles. The group of `pattern` finds the same ones, with their places.

    `blank` is what to add to a row for one more tile of floor.
    """

    split: Callable[[str], Tiles]
    pattern: str
    blank: str = ""


def _at_even_steps(row: str, separator: str) -> str | None:
    """Return the tiles of a row in which each is one character, without making a list."""
    tiles = row[:: len(separator) + 1]
    is_even = len(row) == len(tiles) + (len(tiles) - 1) * len(separator) and all(
        row[at + 1 :: len(separator) + 1] == each * (len(tiles) - 1) and each not in tiles
        for at, each in enumerate(separator)
    )
    return tiles if is_even else None


def _parted_by(separator: str) -> Cut:
    def split(row: str) -> Tiles:
        row = row.strip(" ").rstrip(separator)
        quick = _at_even_steps(row, separator) or _at_even_steps(row, separator + " ")
        return quick or row.split(separator)

    field, end = f"[^{separator} ]+", f" *(?:{separator}|$)"
    tile = f"(?:^|(?<={separator})) *?({field}(?: +{field})*| ?(?={end}))"
    return Cut(split, tile, separator)


def _words(row: str) -> Tiles:
    return _at_even_steps(row.strip(), " ") or row.split()


def _pairs(row: str) -> Tiles:
    return row[::2] if row[::2] == row[1::2] else re.findall(PAIRS.pattern, row)


def _items(row: str) -> Tiles:
    row = row.strip().rstrip(",")
    quick = (_at_even_steps(row, separator) for separator in (", ", ",", " "))
    return next(filter(None, quick), None) or re.findall(ITEMS.pattern, row)


def _letters(row: str) -> Tiles:
    return re.findall(LETTERS.pattern, row) if "\\" in row else characters(row)


CHARACTERS = Cut(characters, f"({CHARACTER})", " ")
SPACED = Cut(lambda row: row[::2], "(.).?", "  ")
PAIRS = Cut(_pairs, f"({_WIDE}|..?)", "  ")
WORDS = Cut(_words, r"(\S+)")
SEPARATED = tuple(map(_parted_by, ",;\t"))
# Inside a list: the items between a row's brackets, and the letters of a row that is a string.
ITEMS = Cut(_items, rf"({QUOTED}|[^\s,]+)")
LETTERS = Cut(_letters, f"({_ESCAPE}|{CHARACTER})")


@lru_cache(1024)
def name_of(tile: str) -> str:
    """Spell a tile one way: without quotes or padding, and 1.0 as 1. An empty one is a blank."""
    name = tile.strip()
    if len(name) > 1 and re.fullmatch(QUOTED, name):
        name = name[1:-1].strip()
    if re.fullmatch(f"(?:{_ESCAPE})+", name):
        with suppress(ValueError):
            name = json.loads(f'"{name}"')
    if _NUMBER.fullmatch(name):
        name = f"{float(name.rstrip('fF')):g}"
    if len(name) == 1 and name.isdecimal():
        name = str(int(name))
    return name.lower() if name.lower() in ("true", "false") else bare(name) or " "


def single(pair: str) -> str:
    """Name a tile of two columns."""
    return name_of(pair[0] if pair == pair[0] * 2 else pair)


def is_doubled(tile: str) -> bool:
    return tile in (tile[0] * 2, "[]") or (not tile.isascii() and columns(tile) == 2)


def census(rows: Iterable[Tiles]) -> Counter[str]:
    """Count the tiles of some rows, or of the start of those that are very long."""
    return Counter(name_of(tile) for row in rows for tile in row[:_SAMPLE])


def is_tiled(counts: Counter[str]) -> bool:
    """Say whether these are few kinds of tile many times over, unlike prose, code or figures."""
    commonest = [count for _, count in counts.most_common(3)]
    total = counts.total()
    return total >= 4 and sum(commonest[:2]) >= 0.55 * total and sum(commonest) >= 0.75 * total
