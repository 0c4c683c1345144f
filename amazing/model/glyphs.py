"""Between cells and the glyphs that stand for them.

A *code* is one byte a cell: its arms (0 to 15), a mark or a crossing, under a highlight's bits.
"""

import codecs
from collections.abc import Iterable, Iterator
from functools import cache

from ..support.progress import report
from . import Model
from .tiling import ALL_ARMS, EAST_WEST, NORTH_SOUTH, Tiling

# Each string is indexed by arms.
DOUBLE = " ╞╨╚╥╔║╠╡═╝╩╗╦╣╬"
HEAVY = " ╺╹┗╻┏┃┣╸━┛┻┓┳┫╋"
LIGHT = " ╶╵└╷┌│├╴─┘┴┐┬┤┼"

SOLID, SHADED = 16, 17
MARKS = "█░"
# The arms of each crossing's upper passage.
CROSSINGS = {"╪": EAST_WEST, "╫": NORTH_SOUTH}
# The codes of those two, and then of the same with a highlight on the lower passage alone.
CROSSED, LOWER_LIT = 18, 2
GLYPHS = DOUBLE + MARKS + "╪╫╪╫"
HEAVY_GLYPHS, LIGHT_GLYPHS = HEAVY + MARKS + "┿╂╂┿", LIGHT + MARKS + "╪╫╪╫"

GREEN, RED, BLUE = 32, 64, 96
GLYPH_BITS, COLOUR_BITS = 31, 96
NEWLINE = GLYPH_BITS
_CHUNK = 1 << 16
_GLYPHS_AND_NEWLINE = (GLYPHS.ljust(NEWLINE) + "\n").ljust(256)  # A full table is read faster.


def entrance_code(model: Model) -> int:
    """Return █ for a maze that runs from top left to bottom right, else ░."""
    if model.exits == (model.entrance,):
        return SOLID
    corners = model.entrance == 0 and model.exits == (model.tiling.area - 1,)
    return SOLID if corners and not model.shaded else SHADED


def codes_of(model: Model) -> bytearray:
    """Return each cell's code."""
    codes = model.arms.copy()
    model.tiling.drop_decoys_at(codes, model.ends)
    for end in model.exits:
        codes[end] = SOLID
    codes[model.entrance] = entrance_code(model)
    return codes


def code_at(model: Model, cell: int) -> int:
    """Return one cell's code. A lower passage has that of its crossing, lit below."""
    tiling = model.tiling
    if cell in model.ends:
        return entrance_code(model) if cell == model.entrance else SOLID
    if not tiling.is_crossing(cell):
        return model.arms[cell]
    is_lower = cell >= tiling.area
    return CROSSED + ((model.arms[cell] == NORTH_SOUTH) != is_lower) + LOWER_LIT * is_lower


def overlaid(codes: bytearray, tiling: Tiling) -> bytearray:
    """Return a code for each square, in which a crossing stands for both its passages."""
    if not tiling.crossings:
        return codes
    seen = codes[: tiling.area]
    for square, lower in zip(tiling.bridges(), codes[tiling.area :], strict=True):
        seen[square] = _crossing_code(seen[square], lower, tiling.crossings[square])
    return seen


@cache
def _crossing_code(upper: int, lower: int, upper_arms: int) -> int:
    """The stronger highlight shows. A crossing that is still being carved is just its arms."""
    top, bottom = upper & COLOUR_BITS, lower & COLOUR_BITS
    colour = min(top or bottom, bottom or top)
    if (arms := (upper | lower) & GLYPH_BITS) != ALL_ARMS:
        return arms | colour
    return CROSSED + (upper_arms == NORTH_SOUTH) + LOWER_LIT * (colour != top) | colour


def identity_of(model: Model) -> bytes:
    """Return bytes that two mazes share just when they have the same ends, links and glyphs."""
    if not model.tiling.is_square:
        return f"{model.tiling.name} {model.tiling.cols} {model.ends}".encode() + model.arms
    codes = codes_of(model)
    codes[model.entrance] = model.links_at(model.entrance)
    return f"{model.tiling.cols} {model.ends}".encode() + codes + model.tiling.crossings


def in_lines(codes: bytearray, tiling: Tiling) -> Iterable[bytearray]:
    """Return codes a chunk at a time, with `NEWLINE` after each row."""
    # Most mazes are one chunk, and a batch has many.
    return [tiling.lined(codes, NEWLINE)] if len(codes) <= _CHUNK else _in_chunks(codes, tiling)


def _in_chunks(codes: bytearray, tiling: Tiling) -> Iterator[bytearray]:
    size = max(1, _CHUNK // tiling.cols) * tiling.cols
    for start in range(0, len(codes), size):
        lines = tiling.lined(codes[start : start + size], NEWLINE)
        for at in range(0, len(lines), 4 * _CHUNK):
            yield lines[at : at + 4 * _CHUNK]
        report("Writing", min(start + size, len(codes)), len(codes))


def as_glyphs(model: Model) -> Iterator[str]:
    for chunk in in_lines(overlaid(codes_of(model), model.tiling), model.tiling):
        yield codecs.charmap_decode(chunk, "strict", _GLYPHS_AND_NEWLINE)[0]
