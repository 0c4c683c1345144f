# cython: boundscheck=False
"""Long winding corridors. When stuck, the backtracker backs up, and hunt-and-kill starts afresh."""

from ...model.tiling import EAST_WEST, NORTH_SOUTH
from ...solve.breadth_first import explore
from ...support.memory import Bytemap, Ints, zeros
from ..site import Site


def backtracker(site: Site, tree: Ints) -> None:
    _carve(site, tree, True)


def hunt_and_kill(site: Site, tree: Ints) -> None:
    _carve(site, tree, False)


def _carve(site: Site, tree: Ints, backtrack: bool) -> None:
    if len(tree) > 2:
        _sprout(site, tree, site.area() - len(tree), backtrack)
    most = 2 * site.count if site.eagerness else site.count  # A crossing is entered twice.
    _tunnel(site, tree[0], most - 1, zeros(most), backtrack)
    if len(tree) > 1 or not backtrack:
        _hunt(site, explore(site.room, zeros(site.count), site.tiling, tree[0]), backtrack)


def _tunnel(site: Site, cell: int, budget: int, stack: Bytemap, backtrack: bool) -> None:
    """Walk at random into up to `budget` blank cells; when stuck, back up or stop."""
    depth = 0
    while budget:
        options = site.toward_blank(cell)
        if site.eagerness:
            options = _weaving(site, cell, options)
        if options:
            way = site.rng.pick(options)
            cell = site.link(cell, way)
            stack[depth] = way
            depth += 1
            budget -= 1
        elif backtrack and depth:
            depth -= 1
            cell = site.beside(cell, site.last_way - stack[depth])
        else:
            break


def _weaving(site: Site, cell: int, options: int) -> int:
    """Narrow the options: cross a corridor if it can be, or else often make one to be crossed."""
    across = 0
    for way in range(4):
        if site.room[cell] >> way & 1:
            other = site.beside(cell, way)
            is_straight = site.arms[other] == (EAST_WEST if NORTH_SOUTH >> way & 1 else NORTH_SOUTH)
            if is_straight and site.may_cross(other) and not site.arms[site.beside(other, way)]:
                across |= 1 << way
    if across and (site.is_eager() or site.is_eager()):  # Chances are few, so each counts twice.
        way = site.rng.pick(across)
        site.cross(site.beside(cell, way))
        return 1 << way
    for way in range(4):
        is_ahead = options >> way & 1 and site.arms[cell] == 1 << (site.last_way - way)
        if is_ahead and site.is_eager() and site.rng.below(3):
            return 1 << way
    return options


def _sprout(site: Site, route: Ints, spare: int, backtrack: bool) -> None:
    """Start false branches all along a route, sharing `spare` cells among them.

    Left alone, one long tunnel would fill each side of the route from a single fork.
    """
    stack = zeros(site.count)
    forks = len(route) // 3 + 1
    for _ in range(forks):
        cell = route[site.rng.below(len(route))]
        _tunnel(site, cell, 1 + site.rng.below(2 * (spare // forks) + 2), stack, backtrack)


def _hunt(site: Site, order: Ints, backtrack: bool) -> None:
    """Tunnel from each cell that is still blank, having linked it to the maze.

    `order` is breadth first, so each cell has an earlier neighbour and one pass is enough.
    """
    stack = zeros(site.count)
    for at in range(len(order)):
        cell = order[at]
        if not site.arms[cell]:
            carved = site.room[cell] & ~site.toward_blank(cell)
            if carved:
                site.link(cell, site.rng.pick(carved))
            _tunnel(site, cell, len(order), stack, backtrack)
