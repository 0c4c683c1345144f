"""Between cells and the glyphs that stand for them.

A *code* is one byte a cell: its arms (0 to 15) or a mark, plus a highlight in the bits above.
"""

import codecs
from collections.abc import Iterator

from .grid import Grid
from .support.progress import report
from .tiling import Bytes, Tiling

# Each string is indexed by arms.
DOUBLE = " ╞╨╚╥╔║╠╡═╝╩╗╦╣╬"
HEAVY = " ╺╹┗╻┏┃┣╸━┛┻┓┳┫╋"
LIGHT = " ╶╵└╷┌│├╴─┘┴┐┬┤┼"

SOLID, SHADED = 16, 17
MARKS = "█░"
GLYPHS = DOUBLE + MARKS

GREEN, RED, BLUE = 32, 64, 96
GLYPH_BITS, COLOUR_BITS = 31, 96
NEWLINE = GLYPH_BITS
_CHUNK = 1 << 16


def entrance_code(grid: Grid) -> int:
    """Return █ for a maze that runs from top left to bottom right, else ░."""
    if grid.exits == (grid.entrance,):
        return SOLID
    corners = grid.entrance == 0 and grid.exits == (len(grid.arms) - 1,)
    return SOLID if corners and not grid.shaded else SHADED


def codes_of(grid: Grid) -> bytearray:
    """Return each cell's code."""
    codes = grid.arms[:]
    grid.drop_decoys_at_ends(codes)
    for end in grid.exits:
        codes[end] = SOLID
    codes[grid.entrance] = entrance_code(grid)
    return codes


def identity_of(grid: Grid) -> bytes:
    """Return bytes that two mazes share just when they have the same ends, links and glyphs."""
    if grid.tiling.stride:
        return f"{grid.tiling.name} {grid.tiling.cols} {grid.ends}".encode() + grid.arms
    codes = codes_of(grid)
    codes[grid.entrance] = grid.links_at(grid.entrance)
    return f"{grid.tiling.cols} {grid.ends}".encode() + codes


def in_lines(codes: Bytes, tiling: Tiling) -> Iterator[Bytes]:
    """Yield codes a chunk at a time, with `NEWLINE` after each row."""
    ending = bytes([NEWLINE])
    size = max(1, _CHUNK // tiling.cols) * tiling.cols
    for start in range(0, len(codes), size):
        lines = ending.join(tiling.lines(codes[start : start + size])) + ending
        for at in range(0, len(lines), 4 * _CHUNK):
            yield lines[at : at + 4 * _CHUNK]
        report("Writing", min(start + size, len(codes)), len(codes))


def as_glyphs(grid: Grid) -> Iterator[str]:
    for chunk in in_lines(codes_of(grid), grid.tiling):
        yield codecs.charmap_decode(chunk, "strict", GLYPHS.ljust(NEWLINE) + "\n")[0]
