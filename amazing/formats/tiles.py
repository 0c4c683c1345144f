"""Tiles of text: how they are split, spelt and counted, and a rectangle of them."""

import json
import re
import shlex
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from ..draw.terminal.drawing import Drawing, Span
from ..model.tiling import ARM_COUNT, Tiling
from ..support.progress import report
from .excerpt import Excerpt

Rows = Sequence[Sequence[str]]  # A row may be a string, a character a tile: that is far quicker.

QUOTED = r""""[^"\n]*+"|'[^'\n]*+'"""
# An emoji is one character to a reader, however many code points it takes.
_JOINER = "[\ufe0e\ufe0f\u0300-\u036f\u20e3\U0001f3fb-\U0001f3ff]|\u200d."
CHARACTER = f".(?:{_JOINER})*+"
ESCAPE = r"(?:\\u[dD][89abAB][0-9a-fA-F]{2})?\\u[0-9a-fA-F]{4}"


class Cut(NamedTuple):
    """A way to split a row, whose tiles the group of `pattern` finds."""

    pattern: str
    gaps: Sequence[str] = ()  # What usually stands between two tiles.
    blank: str = ""  # What to add to a row for one more tile of floor.
    step: int = 0  # How many columns a tile takes, where no separators tell.

    def split(self, row: str) -> Sequence[str]:
        for gap in self.gaps if row.isascii() or not re.search(_JOINER, row) else ():
            tiles = row[:: len(gap) + 1]
            if not gap or (tiles.isalnum() and row.count(gap) * len(gap) + len(tiles) == len(row)):
                return tiles
        return re.findall(self.pattern, row)

    def spans(self, text: str, start: int, stop: int) -> list[Span]:
        return [tile.span(1) for tile in re.compile(self.pattern).finditer(text, start, stop)]


CHARACTERS = Cut(f"({CHARACTER})", [""], " ", 1)


@dataclass
class Sheet:
    """A byte for each tile, the name of each byte, and where the tiles stand in the text."""

    excerpt: Excerpt
    cells: bytes
    tiling: Tiling
    names: list[str]
    drawing: Drawing | None = None
    lattice: Drawing | None = None  # The same, where each tile is one character at an even step.
    widths: Sequence[int] = ()  # Of the rows before blanks were added. A list has none.
    notes: Sequence[str | None] = ()

    def __post_init__(self) -> None:
        self.counts = self.tiles_in(self.cells)
        self.rim = self.tiles_in(b"".join(self.cells[at] for at in self.tiling.sides().values()))

    def tiles_in(self, cells: bytes) -> dict[str, int]:
        """Return how often each tile occurs, in reading order."""
        counts = {}
        while cells:
            others = cells.translate(None, cells[:1])
            counts[self.names[cells[0]]], cells = len(cells) - len(others), others
        return counts

    def floor(self, walls: Iterable[str]) -> bytes:
        is_floor = bytearray(b"\1" * 256)
        for wall in self.counts.keys() & walls:
            is_floor[self.names.index(wall)] = 0
        return self.cells.translate(is_floor)

    def find(self, tile: str) -> list[int]:
        code = re.escape(bytes([self.names.index(tile)]))
        return [found.start() for found in re.finditer(code, self.cells)]

    def is_one_line(self, tile: str) -> bool:
        """Say whether a tile and the marks make one unbranched line, as an answer does."""
        line = self.floor(each for each, count in self.counts.items() if each != tile and count > 1)
        arms = self.tiling.room(line).translate(ARM_COUNT)
        return arms.count(1) == 2 == line.count(1) - arms.count(2)


@lru_cache(1024)
def name_of(tile: str) -> str:
    """Spell a tile one way: without quotes or padding, and 1.0 as 1. An empty one is a blank."""
    name = tile[1:-1].strip() if re.fullmatch(QUOTED, tile) else tile.strip()
    if re.fullmatch(f"(?:{ESCAPE})+", name):
        name = json.loads(f'"{name}"')
    if re.fullmatch(r"(?i)-?\d{1,30}(\.\d*|\.?\d*e[-+]?\d\d?)f?|\d", name):
        name = f"{float(name.rstrip('fF')):g}"
    if len(name) > 2 and name.isalpha():
        name = name.lower()
    return re.sub("[\ufe0e\ufe0f]", "", name) or " "  # They only say whether to use colour.


def listed(names: str) -> list[str]:
    """Split an option's value into characters, or at commas, for tiles such as -1."""
    words = names.split(",")
    return [*map(name_of, words if len(words) > 1 and all(words) else CHARACTERS.split(names))]


def spelt(flag: str, tiles: Sequence[str]) -> str:
    """Return a flag as a shell takes it, with a value that `listed` turns into these tiles."""
    plain = "".join(sorted(tiles, key=lambda tile: tile != ",") if flag == "--wall" else tiles)
    value = plain if listed(plain) == list(tiles) or "," in tiles else ",".join(tiles)
    return f"{flag}{'=' if value.startswith('-') else ' '}{shlex.quote(value)}"


def coded(rows: Rows) -> tuple[list[bytes], list[str]]:
    """Give each tile a byte, which is its own if it is ASCII. Return the rows, and the names."""
    names = [*map(chr, range(128))]

    @cache
    def code(tile: str) -> int:
        if (name := name_of(tile)) not in names and len(names) < 256:
            names.append(name)
        return names.index(name) if name in names else 0  # So many kinds will not score as a maze.

    def of(at: int, row: Sequence[str]) -> bytes:
        report("Reading", at, len(rows))
        return row.encode() if isinstance(row, str) and row.isascii() else bytes(map(code, row))

    return [of(at, row) for at, row in enumerate(rows)], names
