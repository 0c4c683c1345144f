"""Splitting a drawing or a list into a rectangle of tiles, with one byte for each."""

import codecs
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ...draw.terminal.drawing import Drawing, Span
from ...errors import FormatError
from ...model.tiling import Tiling, check_size
from ...support.progress import report
from ...support.text import place_of
from ..text.excerpt import CUT_SHORT, Excerpt, stray_cause
from ..text.margins import rectangle
from . import cuts
from .cuts import CHARACTERS, PAIRS, SPACED, Cut, Tiles
from .lists import Matrix
from .spacing import choose_cut

BLOCK_WALLS = "#%█"
_ASCII = 128


def _codec(names: list[str]) -> Any:
    """Make a table that encodes the tiles of one character, far faster than a dictionary."""
    unused = "\ufffe"
    return codecs.charmap_build(
        "".join(name if len(name) == 1 else unused for name in names).ljust(256, unused)
    )


class _Codes(dict[str, int]):
    """A byte for each tile: its own if it is ASCII, and else the next one that is free."""

    def __init__(self, cut: Cut) -> None:
        self.split = cut.split
        self.name_of = cuts.single if cut is PAIRS else cuts.name_of
        self.names = [chr(code) for code in range(_ASCII)]
        self.codec = _codec(self.names)

    def __missing__(self, tile: str) -> int:
        if (name := self.name_of(tile)) not in self.names:
            self.names.append(name)
        if len(self.names) > 256:
            raise FormatError("there is no maze here: there are too many kinds of tile")
        self.codec = _codec(self.names)
        code = self[tile] = self.names.index(name)
        return code

    def of_rows(self, lines: Iterable[str], count: int) -> list[bytes]:
        rows: list[bytes] = []
        for line in lines:
            report("Reading", len(rows), count)
            rows.append(self._of(self.split(line)))
        return rows

    def _of(self, tiles: Tiles) -> bytes:
        if isinstance(tiles, str):
            with suppress(UnicodeEncodeError):
                return (
                    tiles.encode()
                    if tiles.isascii()
                    else codecs.charmap_encode(tiles, "strict", self.codec)[0]
                )
        return bytes(map(self.__getitem__, tiles))


class Sheet(NamedTuple):
    """A byte for each tile, the name of each byte, and where the tiles stand in the text.

    `lattice` is that same text, where each tile is one character at an even step.
    It `has_margin` if blank columns at its sides were left out.
    """

    excerpt: Excerpt
    cut: Cut
    cells: bytearray
    tiling: Tiling
    names: list[str]
    drawing: Drawing
    lattice: Drawing | None = None
    has_margin: bool = False

    def counts(self) -> dict[str, int]:
        """Return how often each tile occurs, in reading order."""
        counts, rest = {}, self.cells
        while rest:
            others = rest.translate(None, bytes(rest[:1]))
            counts[self.names[rest[0]]], rest = len(rest) - len(others), others
        return counts

    def floor(self, walls: Sequence[str]) -> bytearray:
        return self.cells.translate(bytes(name not in walls for name in self.names).ljust(256))

    def find(self, tile: str) -> list[int]:
        code = re.escape(bytes([self.names.index(tile)]))
        return [found.start() for found in re.finditer(code, self.cells)]

    def place(self, cell: int) -> tuple[int, int]:
        """Return a tile's line and column in the file, from 1."""
        assert self.drawing.spans
        row, col = self.tiling.cell(cell)
        y, spans = self.drawing.spans(row)
        line, column = place_of(self.drawing.lines[y], spans[col][0])
        return self.excerpt.above + y + line, column


def of_list(excerpt: Excerpt, matrix: Matrix) -> Sheet:
    text, cut, codes = excerpt.text, matrix.cut, _Codes(matrix.cut)
    if matrix.is_cut_short:
        raise excerpt.fault_at("the list is not closed: was the file cut short?", matrix.stop)
    rows = codes.of_rows((text[start:stop] for start, stop in matrix.rows), len(matrix.rows))
    _refuse_ragged(
        dict(enumerate(rows)), lambda cause, y: excerpt.fault_at(cause, matrix.rows[y][0])
    )
    check_size(len(rows), len(rows[0]))
    drawing = Drawing([text], 0, 0, spans=lambda row: (0, _spans(cut, text, *matrix.rows[row])))
    tiling = Tiling(len(rows), len(rows[0]))
    return Sheet(excerpt, cut, bytearray().join(rows), tiling, codes.names, drawing)


def of_lines(excerpt: Excerpt, is_blocks: bool = False) -> Sheet:
    """Split lines in the way that fits them all. Blocks are only ever split into characters."""
    lines = excerpt.text.split("\n")
    indent = min(len(line) - len(line.lstrip(" ")) for line in lines if line.strip())
    has_blocks = any(wall in excerpt.text for wall in BLOCK_WALLS)
    cut = choose_cut(excerpt.text, lines, indent, has_blocks, is_blocks)
    is_drawn = cut in (CHARACTERS, SPACED, PAIRS)
    if is_drawn and "\t" in excerpt.text:
        raise excerpt.fault_at(stray_cause("\t", ""), excerpt.text.index("\t"))
    codes, start = _Codes(cut), indent * is_drawn
    rows = codes.of_rows((line[start:] for line in lines), len(lines))
    kept = _kept_rows(excerpt, rows, may_be_ragged=has_blocks and cut in (CHARACTERS, SPACED))
    cells, tiling, left = rectangle(b"\n".join([*kept.values(), b""]), bytes(range(256)))
    line_of = list(kept)
    padded = [
        line + cut.blank * (left + tiling.cols - len(row)) * (y in kept)
        for y, (line, row) in enumerate(zip(lines, rows, strict=True))
    ]

    def spans(row: int) -> tuple[int, list[Span]]:
        y = line_of[row]
        return y, _spans(cut, padded[y], start, len(padded[y]))[left:]

    step = {CHARACTERS: 1, SPACED: 2}.get(cut)
    lattice = Drawing(lines, 0, indent, col_step=step) if step else None
    has_margin = bool(indent or left or min(map(len, rows)) > tiling.cols)
    drawing = Drawing(padded, 0, 0, spans=spans)
    return Sheet(excerpt, cut, cells, tiling, codes.names, drawing, lattice, has_margin)


def _spans(cut: Cut, text: str, start: int, stop: int) -> list[Span]:
    return [found.span(1) for found in re.compile(cut.pattern).finditer(text, start, stop)]


def _kept_rows(excerpt: Excerpt, rows: list[bytes], may_be_ragged: bool) -> dict[int, bytes]:
    """Return each line's row. A short or empty one is padded if floor is blank, and else wrong."""
    filled = {y: row.rstrip() for y, row in enumerate(rows) if row.strip()}
    if not filled:
        raise FormatError("there is no maze here, only separators")
    above = [*filled.values()][:-1]
    width, top, bottom = max(map(len, filled.values())), min(filled), max(filled)
    has_blanks = any(b" " in row.lstrip() for row in filled.values())
    if above and len(rows[bottom]) < width:
        is_alone = not has_blanks and all(len(row) == width for row in above)
        if is_alone or _is_walled(above, width):
            raise excerpt.fault_at(CUT_SHORT, len(excerpt.text))
    if has_blanks or may_be_ragged:
        return {y: rows[y] for y in range(top, bottom + 1)}
    _refuse_ragged(filled, lambda cause, y: excerpt.fault(cause, y, 0))
    return filled


def _is_walled(rows: list[bytes], width: int) -> bool:
    """Say whether one tile runs along the top and down both sides, but for two gaps."""
    wall = rows[0][:1]
    sides = b"".join(row[:1] + row[width - 1 : width] for row in rows)
    gaps = 2 * len(rows) - sides.count(wall) + len(re.findall(b" +", rows[0]))
    is_topped = rows[0][width - 1 :] == wall and 2 * rows[0].count(wall) > width
    return is_topped and gaps <= 2 and wall not in b" ."


def _refuse_ragged(rows: dict[int, bytes], fault: Callable[[str, int], FormatError]) -> None:
    width = Counter(map(len, rows.values())).most_common(1)[0][0]
    for y, row in rows.items():
        if len(row) != width:
            raise fault(f"this row has {len(row)} tiles, and others have {width}", y)
