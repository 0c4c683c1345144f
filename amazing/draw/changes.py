"""The per-step loops of an animation.

A step changes one cell, by flipping some bits of its code; flipping them again undoes it.
"""

from ..model.glyphs import BLUE, RED
from ..model.tiling import Tiling
from ..support.memory import Bytemap, Ints


def first_visits(trail: Ints, seen: Bytemap, flips: Bytemap) -> None:
    """Turn each cell blue when a trail first comes to it."""
    for at in range(len(trail)):
        flips[at] = 0 if seen[trail[at]] else BLUE
        seen[trail[at]] = 1


def crumbs(trail: Ints, flips: Bytemap, cells: Ints) -> None:
    """Rework first visits: a step forward drops a red crumb, and a step back leaves a blue one."""
    for at in range(len(trail)):
        cells[at] = trail[at] if flips[at] else trail[at - 1]
        flips[at] = RED if flips[at] else RED ^ BLUE


def openings(trail: Ints, tiling: Tiling, flips: Bytemap) -> None:
    """Give each cell of a carving's trail the arm towards the other cell of its link."""
    for at in range(len(trail)):
        flips[at] = 1 << tiling.way_between(trail[at], trail[at ^ 1])


def play(codes: Bytemap, cells: Ints, flips: Bytemap, start: int, stop: int) -> None:
    for at in range(start, stop):
        codes[cells[at]] ^= flips[at]
