"""The .maze format: one glyph a cell, whose lines are the passages."""

import codecs
from collections.abc import Iterator

from ..errors import FormatError
from ..glyphs import DOUBLE, GLYPHS, HEAVY, LIGHT, MARKS, SHADED, SOLID, codes_of
from ..grid import ALL_ARMS, Bytes, Grid, distance, way_between
from ..progress import report
from .margins import rectangle

LINES = DOUBLE[1:] + HEAVY[1:] + LIGHT[1:]
ALPHABET = LINES + MARKS
_CHUNK = 1 << 16

# A codec with one byte a glyph, from 64 up, in which blanks and line ends stay themselves.
_UNUSED = "\ufffe"
_CHARACTERS = "".join(chr(byte) if byte in b"\0\n\r " else _UNUSED for byte in range(64)) + ALPHABET
_TO_BYTES = codecs.charmap_build(_CHARACTERS.ljust(256, _UNUSED))
_CODE_OF = bytes([0] * 64 + [*range(1, 16)] * 3 + [SOLID, SHADED]).ljust(256, b"\0")


def _as_bytes(text: str) -> bytes:
    return codecs.charmap_encode(text, "strict", _TO_BYTES)[0]


def read_clean(data: Bytes) -> Grid | None:
    """Read UTF-8 that holds a marked maze and nothing else, quickly; else return None."""
    lines, view = bytearray(), memoryview(data)
    done = 3 if data.startswith(codecs.BOM_UTF8) else 0
    try:
        while done < len(data):
            end = done + _CHUNK
            text, used = codecs.utf_8_decode(view[done:end], "strict", end >= len(data))
            lines += _as_bytes(text)
            done += used
            if len(data) > _CHUNK:
                report("Reading", done, len(data))
    except UnicodeError:
        return None
    if b"\r" in lines:
        lines = lines.replace(b"\r\n", b"\n")
    if 0 in lines or b"\r" in lines or not lines or lines.isspace():
        return None
    codes, cols, _ = rectangle(lines, _CODE_OF)
    del lines
    solid, shaded = codes.count(SOLID), codes.count(SHADED)
    sound = (shaded == 1 and solid > 0) or (shaded == 0 and solid == min(2, len(codes)))
    return grid_from(codes, cols) if sound else None


def codes_in(text: str) -> tuple[bytearray, int]:
    """Return the codes and the width of lines that hold only glyphs and spaces."""
    return rectangle(_as_bytes(text + "\n"), _CODE_OF)[:2]


def grid_from(codes: bytearray, cols: int) -> Grid:
    grid = Grid(cols, codes)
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
    linked = grid.links_at(grid.entrance)
    for end in grid.exits:
        touching = distance(grid.entrance, end, grid.cols) == 1
        if touching and not linked >> way_between(grid.entrance, end, grid.cols) & 1:
            raise FormatError(
                "a .maze file cannot hold a wall between the entrance and an exit: "
                "move one, or use another format"
            )


def in_lines(codes: Bytes, cols: int, newline: int) -> Iterator[Bytes]:
    """Yield codes a chunk at a time, with `newline` after each row."""
    ending = bytes([newline])
    size = max(1, _CHUNK // cols) * cols
    for start in range(0, len(codes), size):
        stop = min(start + size, len(codes))
        lines = ending.join([codes[at : at + cols] for at in range(start, stop, cols)]) + ending
        for at in range(0, len(lines), 4 * _CHUNK):
            yield lines[at : at + 4 * _CHUNK]
        report("Writing", stop, len(codes))


def write(grid: Grid) -> Iterator[str]:
    for chunk in in_lines(codes_of(grid), grid.cols, len(GLYPHS)):
        yield codecs.charmap_decode(chunk, "strict", GLYPHS + "\n")[0]
