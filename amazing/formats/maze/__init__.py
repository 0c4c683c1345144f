"""The .maze format: one glyph a cell, whose lines are the passages."""

import codecs
from collections.abc import Iterable, Iterator

from ...draw import text
from ...draw.view import View
from ...errors import FormatError, warn
from ...glyphs import DOUBLE, HEAVY, LIGHT, MARKS, SHADED, SOLID, as_glyphs
from ...grid import Grid
from ...support.progress import report
from ...tiling import ALL_ARMS, Bytes, Tiling
from ..text.margins import rectangle

LINES = DOUBLE[1:] + HEAVY[1:] + LIGHT[1:]
ALPHABET = LINES + MARKS
_CHUNK = 1 << 16

# A codec with one byte a glyph, from 64 up, in which blanks and line ends stay themselves.
_UNUSED = "\ufffe"
_CHARACTERS = "".join(chr(byte) if byte in b"\0\n\r " else _UNUSED for byte in range(64)) + ALPHABET
_TO_BYTES = codecs.charmap_build(_CHARACTERS.ljust(256, _UNUSED))
_CODE_OF = bytes([0] * 64 + [*range(1, 16)] * 3 + [SOLID, SHADED]).ljust(256, b"\0")


def _as_bytes(glyphs: str) -> bytes:
    return codecs.charmap_encode(glyphs, "strict", _TO_BYTES)[0]


def read_clean(data: Bytes) -> Grid | None:
    """Read UTF-8 that holds a marked maze and nothing else, quickly; else return None."""
    lines, view = bytearray(), memoryview(data)
    done = 3 if data.startswith(codecs.BOM_UTF8) else 0
    try:
        while done < len(data):
            end = done + _CHUNK
            glyphs, used = codecs.utf_8_decode(view[done:end], "strict", end >= len(data))
            lines += _as_bytes(glyphs)
            done += used
            if len(data) > _CHUNK:
                report("Reading", done, len(data))
    except UnicodeError:
        return None
    if b"\r" in lines:
        lines = lines.replace(b"\r\n", b"\n")
    if 0 in lines or b"\r" in lines or not lines or lines.isspace():
        return None
    codes, tiling, _ = rectangle(lines, _CODE_OF)
    del lines
    solid, shaded = codes.count(SOLID), codes.count(SHADED)
    sound = (shaded == 1 and solid > 0) or (shaded == 0 and solid == min(2, len(codes)))
    return grid_from(codes, tiling) if sound else None


def codes_in(glyphs: str) -> tuple[bytearray, Tiling]:
    """Return the codes and the tiling of lines that hold only glyphs and spaces."""
    return rectangle(_as_bytes(glyphs + "\n"), _CODE_OF)[:2]


def grid_from(codes: bytearray, tiling: Tiling) -> Grid:
    grid = Grid(tiling, codes)
    marks, at = [], -1
    while (at := codes.find(SOLID, at + 1)) >= 0:
        marks.append(at)
    if marks:
        grid.shaded = SHADED in codes
        grid.entrance = codes.find(SHADED) if grid.shaded else marks[0]
        grid.exits = tuple(marks if grid.shaded else marks[-1:])
        for end in grid.ends:
            codes[end] = ALL_ARMS
    return grid


def check_ends_apart(grid: Grid) -> None:
    """Refuse what no format with marks can say."""
    if grid.entrance in grid.exits and len(grid.arms) > 1:
        raise FormatError("the entrance is also an exit, which only JSON can hold")


def check_writable(grid: Grid) -> None:
    check_ends_apart(grid)
    if _is_walled_off(grid, [grid.entrance]):
        raise FormatError(
            "a .maze file cannot hold a wall between the entrance and an exit: "
            "move one, or use another format"
        )


def warn_of_losses(grid: Grid) -> None:
    """Say what glyphs will not show: a mark has four arms, so two side by side are linked."""
    if grid.entrance in grid.exits and len(grid.arms) > 1:
        warn("glyphs cannot show that the entrance is also an exit")
    elif _is_walled_off(grid, [grid.entrance]):
        warn("glyphs cannot show the wall between the entrance and the exit beside it")
    elif _is_walled_off(grid, grid.exits):
        warn("glyphs cannot show a wall between two exits, which are linked instead")


def _is_walled_off(grid: Grid, ends: Iterable[int]) -> bool:
    """Say whether any of these ends has an exit beside it, and no link to it."""
    exits = set(grid.exits)
    return any(
        other in exits and not grid.links_at(end) >> way & 1
        for end in ends
        for way, other in grid.tiling.neighbours(end).items()
    )


def write(view: View) -> Iterator[str]:
    grid, highlights = view.grid, view.highlights
    check_writable(grid)
    warn_of_losses(grid)
    return as_glyphs(grid) if highlights.empty else text.render(grid, highlights, "plain")
