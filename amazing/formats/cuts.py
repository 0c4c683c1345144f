"""The ways to split a row into tiles, and what a tile is called however it was spelt."""

import json
import re
import shlex
import string
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from ..draw.terminal.drawing import Span
from .excerpt import SAMPLE

Tiles = Sequence[str]  # A string, where each tile is one code point: that is far quicker.

QUOTED = r""""[^"\n]*+"|'[^'\n]*+'"""
_SELECTORS = "\ufe0e\ufe0f"  # They only say whether to draw an emoji in colour.
_MODIFIERS = f"{_SELECTORS}\u0300-\u036f\u20e3\U0001f3fb-\U0001f3ff"
_FLAG = "[\U0001f1e6-\U0001f1ff]"
_CHARACTER = f"(?:{_FLAG}{{2}}|.)(?:[{_MODIFIERS}]|\u200d.)*+"
_JOINER = re.compile(f"[{_MODIFIERS}\u200d]|{_FLAG}")
_NUMBER = re.compile(r"-?\d{1,30}(\.\d*|\.?\d*e[-+]?\d\d?)f?", re.IGNORECASE)
_ESCAPE = r"\\u[dD][89abAB]\w\w\\u\w{4}|\\u\w{4}"
_BOXES = re.compile(r"\s*+(?:(?:\[[^\[\]]\] ?)++|(?:\| [^|] )++\|)\s*+")
_WIDE = f"(?=[\u2b1b-\U0001ffff]|[\u2300-\u24ff\u25fd-\u27bf]|.\ufe0f){_CHARACTER}"


class Cut(NamedTuple):
    """The group of `pattern` finds a row's tiles. `shortcut` gives the same, or else None.

    `blank` is what to add to a row for one more tile of floor. Where tiles are told by their
    columns, and not by separators, `step` is how many each takes.
    """

    pattern: str
    shortcut: Callable[[str], Tiles | None]
    blank: str = ""
    step: int = 0

    def split(self, row: str) -> Tiles:
        return re.findall(self.pattern, row) if (tiles := self.shortcut(row)) is None else tiles

    def spans(self, text: str, start: int, stop: int) -> list[Span]:
        return [tile.span(1) for tile in re.compile(self.pattern).finditer(text, start, stop)]


def _code_points(row: str) -> str | None:
    """An emoji is one character to a reader, however many code points it takes."""
    return row if row.isascii() or not _JOINER.search(row) else None


def _at_even_steps(row: str, *separators: str) -> str | None:
    """Return the tiles of a row in which each is one character, without making a list."""
    for separator in separators:
        tiles = row[:: len(separator) + 1]
        if separator[0] not in tiles and " " not in tiles and separator.join(tiles) == row:
            return tiles
    return None


def _parted_by(sign: str) -> Cut:
    def split(row: str) -> Tiles:
        return _at_even_steps(row := row.strip(" "), sign, f"{sign} ") or row.split(sign)

    field, end = f"[^{sign} ]+", f" *(?:{sign}|$)"
    return Cut(f"(?:^|(?<={sign})) *?({field}(?: +{field})*| ?(?={end}))", split, sign)


def _pairs(row: str) -> Tiles:
    if row[::2] == row[1::2] and not re.search(_WIDE, row[:SAMPLE]):
        return row[::2]
    return [pair[0] if pair == pair[0] * 2 else pair for pair in re.findall(PAIRS.pattern, row)]


CHARACTERS = Cut(f"({_CHARACTER})", _code_points, " ", 1)
SPACED = Cut("(.).?", lambda row: row[::2], "  ", 2)
PAIRS = Cut(f"({_WIDE}|..?)", _pairs, "  ", 2)
WORDS = Cut(r"(\S+)", lambda row: _at_even_steps(row.strip(), " ") or row.split())
SEPARATED = tuple(map(_parted_by, ",;\t"))
# As [S][ ][#] or | S |   | # |.
BOXED = Cut(r"[\[|] ?([^\s\[\]|]+| ) ?(?=[\]|])", lambda row: None if _BOXES.fullmatch(row) else ())
# Inside a list: the items between a row's brackets, and the letters of a row that is a string.
ITEMS = Cut(rf"({QUOTED}|[^\s,]+)", lambda row: _at_even_steps(row.strip(", "), ", ", ",", " "))
LETTERS = Cut(f"({_ESCAPE}|{_CHARACTER})", lambda row: None if "\\" in row else _code_points(row))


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
    if len(name) > 2 and name.isalpha():
        name = name.lower()
    return re.sub(f"[{_SELECTORS}]", "", name) or " "


def census(rows: Iterable[Tiles]) -> Counter[str]:
    """Count the tiles of some rows, or of the start of those that are very long."""
    counts = Counter[str]()
    for row in rows:
        for tile, count in Counter(row[:SAMPLE]).items():
            counts[name_of(tile)] += count
    return counts


def is_tiled(counts: Counter[str]) -> bool:
    """Say whether these are few kinds of tile many times over, unlike prose or code."""
    digits = sum(count for tile, count in counts.items() if tile in string.digits)  # As costs.
    commonest = sum(count for _, count in counts.most_common(3))
    return 2 * max(commonest, digits) > counts.total() > len(counts)


def listed(names: str) -> list[str]:
    """Split an option's value into characters, or at commas, for tiles such as -1."""
    words = names.split(",")
    return [*map(name_of, words if len(words) > 1 and all(words) else CHARACTERS.split(names))]


def spelt(flag: str, tiles: Sequence[str]) -> str:
    """Return a flag as a shell takes it, with a value that `listed` turns into these tiles."""
    plain = "".join(sorted(tiles, key=lambda tile: tile != ",") if flag == "--wall" else tiles)
    value = plain if listed(plain) == list(tiles) or "," in tiles else ",".join(tiles)
    return f"{flag}{'=' if value.startswith('-') else ' '}{shlex.quote(value)}"
