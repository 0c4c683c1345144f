"""Each way to split a text into a rectangle of tiles, with one byte for each tile."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ..draw.terminal.drawing import Drawing, Span
from ..errors import FormatError
from ..model.tiling import Tiling, check_size
from ..support.bytewise import Bytes
from ..support.progress import report
from ..support.text import place_of
from .cuts import BOXED, CHARACTERS, PAIRS, SEPARATED, SPACED, WORDS, Cut, Tiles, name_of
from .excerpt import SECOND_MAZE, Excerpt, largest_drawing, open_rows, stray_cause
from .lists import Matrix, matrices
from .rows import Likeness, is_drawn_for, likenesses, sample_of

Rows = dict[int, bytes]  # By their lines.

_LONG_STRING = re.compile(r"""(?ms)^([ \t]*+)[\w ]++= *+r?("{3}|'{3}|`)(.*?)(?:\2|\Z)""")
_ASCII = 128
_MOST_LISTS = 4


class Sheet(NamedTuple):
    """A byte for each tile, the name of each byte, and where the tiles stand in the text.

    `lattice` is its text again, where each tile is one character at an even step. Its last row
    `is_short` if blanks had to be added. `notes` say what was assumed.
    """

    excerpt: Excerpt
    cells: bytes
    tiling: Tiling
    names: list[str]
    cut: Cut | None = None
    drawing: Drawing | None = None
    lattice: Drawing | None = None
    ragged: float = 0
    is_short: bool = False
    notes: Sequence[str | None] = ()

    def counts(self) -> dict[str, int]:
        """Return how often each tile occurs, in reading order."""
        counts, rest = {}, self.cells
        while rest:
            others = rest.translate(None, rest[:1])
            counts[self.names[rest[0]]], rest = len(rest) - len(others), others
        return counts

    def floor(self, walls: Sequence[str]) -> bytes:
        return self.cells.translate(bytes(name not in walls for name in self.names).ljust(256))

    def tiles_in(self, *parts: Bytes) -> set[str]:
        return {self.names[code] for code in set(b"".join(parts))}

    def rim(self) -> set[str]:
        return self.tiles_in(*(self.cells[side] for side in self.tiling.sides().values()))

    def find(self, tile: str) -> list[int]:
        code = re.escape(bytes([self.names.index(tile)]))
        return [found.start() for found in re.finditer(code, self.cells)]

    def fault(self, tile: str, number: int, cause: str) -> FormatError:
        if not (self.drawing and self.drawing.spans):
            return FormatError(cause)
        row, col = self.tiling.cell(self.find(tile)[number])
        y, spans = self.drawing.spans(row)
        line, column = place_of(self.drawing.lines[y], spans[col][0])
        return self.excerpt.fault(cause, y + line - 1, column - 1)


def coded(rows: Sequence[Tiles]) -> tuple[list[bytes], list[str]]:
    """Give each tile a byte, which is its own if it is ASCII. Return the rows, and the names."""
    names = [chr(code) for code in range(_ASCII)]

    @cache
    def code(tile: str) -> int:
        if (name := name_of(tile)) not in names and len(names) < 256:
            names.append(name)
        return names.index(name) if name in names else 0  # So many kinds will not score as a maze.

    def of(at: int, row: Tiles) -> bytes:
        report("Reading", at, len(rows))
        return row.encode() if isinstance(row, str) and row.isascii() else bytes(map(code, row))

    return [of(at, row) for at, row in enumerate(rows)], names


def sheets(page: Excerpt, cuts: Sequence[Cut] = ()) -> Iterator[Sheet]:
    """Yield the grid that a program's list holds, and the one that each way to split lines finds.

    Lines that separators part into tiles are not split again, with the separators for tiles.
    """
    if "=" in page.text:
        page = page._replace(text=_LONG_STRING.sub(r"\1\3", page.text))
    lines = page.text.split("\n")
    lists = [] if cuts else matrices(page.text)
    for matrix in lists[:_MOST_LISTS]:
        yield (listed := _of_list(page, matrix, lists))
        for y in range(listed.excerpt.above, listed.excerpt.below):
            lines[y] = ""
    sample, taken = sample_of(lines), list[Sheet]()
    for cut in cuts or (BOXED, SPACED, *SEPARATED, WORDS, PAIRS, CHARACTERS):
        for alike in likenesses(cut, sample):
            found = largest_drawing(page, lines, alike.is_row, alike.adjoins, cut in SEPARATED)
            is_new = found and not any(_covers(each, found) for each in taken)
            if found and is_new and (sheet := _of_lines(found, alike)):
                taken.append(sheet)
                yield sheet


def _covers(sheet: Sheet, other: Excerpt) -> bool:
    shared = min(sheet.excerpt.below, other.below) - max(sheet.excerpt.above, other.above)
    # Blanks between blocks make words too, but few of them, or ragged rows.
    is_chance = sheet.cut is WORDS and (sheet.ragged > 0.25 or len(sheet.counts()) == 1)
    return shared >= 0.8 * (other.below - other.above) and not is_chance


def _of_list(page: Excerpt, matrix: Matrix, every: list[Matrix]) -> Sheet:
    start, stop = page.text.rfind("\n", 0, matrix.start) + 1, page.text.find("\n", matrix.stop)
    excerpt = page.part(start, stop := len(page.text) if stop < 0 else stop)
    # What stands on other lines is looked at later, as whatever else is left over.
    beside = [each for each in every if each is not matrix and start <= each.rows[0][0] < stop]
    spans = [(left - start, right - start) for left, right in matrix.rows]
    text, cut = excerpt.text, matrix.cut
    rows, names = coded([cut.split(text[left:right]) for left, right in spans])
    width, flaw = sorted(map(len, rows))[len(rows) // 2], None
    check_size(len(rows), width)
    if beside and 3 * beside[0].size > matrix.size:
        flaw = page.fault_at("a second matrix: is there more than one maze?", beside[0].start)
    elif matrix.is_cut_short:
        flaw = page.fault_at("the list is not closed: was the file cut short?", matrix.stop)
    elif odd := [at for at, row in enumerate(rows) if len(row) != width]:
        cause = f"this row has {len(rows[odd[0]])} tiles, and others have {width}"
        flaw = excerpt.fault_at(cause, spans[odd[0]][0])
    drawing = Drawing([text], 0, 0, spans=lambda row: (0, cut.spans(text, *spans[row])))
    cells = b"".join(row[:width].ljust(width) for row in rows)
    return Sheet(excerpt._replace(flaw=flaw), cells, Tiling(len(rows), width), names, cut, drawing)


def _of_lines(excerpt: Excerpt, alike: Likeness) -> Sheet | None:
    cut, lines = alike.cut, excerpt.text.split("\n")
    indent = min(len(line) - len(line.lstrip(" ")) for line in lines if line.strip())
    indent *= bool(cut.step)
    if not is_drawn_for(cut, [line[indent:] for line in lines]):
        return None
    every, names = coded([cut.split(line[indent:]) for line in lines])
    rows, labels = _without_labels(dict(enumerate(every)), names)
    filled = {y: row.rstrip() for y, row in rows.items() if row.strip()}
    if not filled:
        return None
    left = min(len(row) - len(row.lstrip()) for row in filled.values())
    right = max(map(len, filled.values()))
    check_size(len(filled), right)
    # Where only one tile is common, the blank must be the other.
    inks = sum(count > 1 for tile, count in alike.counts.items() if tile != " ")
    inner = (row.lstrip() if cut.step else rows[y][left:right] for y, row in filled.items())
    blanks = sum(row.count(b" ") for row in inner)
    has_blanks = bool(blanks or inks == 1) if cut.step else blanks > len(filled) / 2
    sides = b"".join(row[left : left + 1] + row.ljust(right)[-1:] for row in filled.values())
    sides += next(iter(filled.values())).ljust(right)[left:] * (not cut.step)
    is_open = has_blanks and 4 * sides.count(b" ") > len(sides)
    is_double_spaced = len(filled) > 2 and not any(y % 2 for y in filled)
    has_open_rows = has_blanks and not is_double_spaced
    kept = list(range(min(filled), max(filled) + 1) if has_open_rows else filled)
    if is_open and cut in (*SEPARATED, BOXED):  # The separators show that empty margins are floor.
        kept = [y for y in rows if lines[y].strip()]
        left, right = 0, max(right, min(len(rows[y]) for y in kept))
    padded = [*lines]
    for y in kept:
        padded[y] += cut.blank * (right - len(rows[y]))

    def spans(row: int) -> tuple[int, list[Span]]:
        y = kept[row]
        return y, cut.spans(padded[y], indent, len(padded[y]))[labels + left :]

    is_lattice = cut in (CHARACTERS, SPACED) and len(kept) == len(lines) and not labels
    has_margin = is_open and cut.step and (indent or min(map(len, rows.values())) > right)
    return Sheet(
        excerpt._replace(flaw=excerpt.flaw or _flaw(excerpt, lines, filled, alike, has_blanks)),
        b"".join(rows[y][left:right].ljust(right - left) for y in kept),
        Tiling(len(kept), right - left),
        names,
        cut,
        Drawing(padded, 0, 0, spans=spans),
        Drawing(lines, 0, indent, col_step=cut.step) if is_lattice else None,
        ragged=sum(len(row) < right for row in filled.values()) / len(filled) / (1 + 2 * is_open),
        is_short=len(rows[kept[-1]]) < right,
        notes=(
            "read every two columns as one tile" * (cut is PAIRS),
            "took the blank columns at the side for margin, and not floor" * bool(has_margin),
            open_rows(excerpt) if len(kept) > len(filled) else None,
        ),
    )


def _flaw(
    excerpt: Excerpt, lines: list[str], rows: Rows, alike: Likeness, has_blanks: bool
) -> FormatError | None:
    """Return what is wrong with some rows, whatever their tiles mean."""
    for y, row in rows.items():
        if alike.cut.step and "\t" in lines[y]:
            return excerpt.fault(stray_cause("\t"), y, lines[y].index("\t"))
        if len(row) != alike.width and alike.is_text(lines[y]) and y + 1 in rows:
            return excerpt.fault(SECOND_MAZE, y + 1, 0)
    # Rows may differ in length if an outer wall closes each of them.
    ends = {end for row in rows.values() for end in (row.lstrip()[0], row[-1])}
    *above, last = (widths := {y: len(row) for y, row in rows.items()}).values()
    is_cut = len(set(above)) == 1 and last < above[0]
    if has_blanks or (alike.cut is CHARACTERS and len(ends) == 1 and not is_cut):
        return None
    return excerpt.uneven(widths, Counter(widths.values()).most_common(1)[0][0])


def _without_labels(rows: Rows, names: list[str]) -> tuple[Rows, int]:
    """Drop a first row that numbers the columns or gives the size, and a column that numbers rows.

    Return the rest, and how many columns went.
    """

    def counts_up(codes: bytes) -> bool:
        labels = [names[code] for code in codes.strip()]
        runs = ([*map(str, range(first, first + len(labels)))] for first in (0, 1))
        return len(labels) > 3 and labels in runs

    (_, head), *rest = rows.items()
    size = sorted(map(str, (len(rest), max(map(len, rows.values())))))
    if rest and (counts_up(head) or sorted(names[code] for code in head.rstrip()) == size):
        rows = dict(rest)
    if counts_up(b"".join(row[:1] for row in rows.values())):
        return {y: row[1:] for y, row in rows.items()}, 1
    return rows, 0
