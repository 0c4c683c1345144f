"""Between cells and the glyphs that stand for them.

A *code* is one byte a cell: its arms (0 to 15) or a mark, plus a highlight in the bits above.
"""

from .grid import Grid

# Each string is indexed by arms.
DOUBLE = " ╞╨╚╥╔║╠╡═╝╩╗╦╣╬"
HEAVY = " ╺╹┗╻┏┃┣╸━┛┻┓┳┫╋"
LIGHT = " ╶╵└╷┌│├╴─┘┴┐┬┤┼"

SOLID, SHADED = 16, 17
MARKS = "█░"
GLYPHS = DOUBLE + MARKS

GREEN, RED, BLUE = 32, 64, 96
GLYPH_BITS, COLOUR_BITS = 31, 96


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
