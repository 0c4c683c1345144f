# cython: boundscheck=False
# The hottest loops. They follow only arms that stay on the grid, and interpreted tests check that.
"""Carving a spanning tree.

Each algorithm only ever links a blank cell, or two separate pieces, so whatever route already
lies on the site stays the one path.
"""

from ..errors import OptionError
from ..memory import Bytemap, Ints, ints, zeros
from ..progress import TICK, report
from ..rng import Random
from .site import Site

IN_TREE = 4
MOST_WALK_TICKS = 100_000  # Of 2**18 steps each: about a minute.
WEIGHTS = 64


def tunnel(site: Site, cell: int, budget: int, stack: Bytemap, backtrack: bool) -> None:
    """Walk at random into up to `budget` blank cells; when stuck, back up or stop."""
    depth = 0
    while budget:
        options = site.toward_blank(cell)
        if options:
            way = site.rng.pick(options)
            cell = site.link(cell, way)
            stack[depth] = way
            depth += 1
            budget -= 1
        elif backtrack and depth:
            depth -= 1
            cell -= site.step[stack[depth]]
        else:
            break


def sprout(site: Site, route: Ints, spare: int, backtrack: bool) -> None:
    """Start false branches all along a route, sharing `spare` cells among them.

    Left alone, one long tunnel would fill each side of the route from a single fork.
    """
    stack = zeros(len(site.cells))
    forks = len(route) // 3 + 1
    for _ in range(forks):
        cell = route[site.rng.below(len(route))]
        tunnel(site, cell, 1 + site.rng.below(2 * (spare // forks) + 2), stack, backtrack)


def hunt(site: Site, order: Ints, backtrack: bool) -> None:
    """Tunnel from each cell that is still blank, having linked it to the maze.

    `order` is breadth first, so each cell has an earlier neighbour and one pass is enough.
    """
    stack = zeros(len(site.cells))
    for at in range(len(order)):
        cell = order[at]
        if not site.cells[cell] & 15:
            carved = site.cells[cell] >> 4 & ~site.toward_blank(cell)
            if carved:
                site.link(cell, site.rng.pick(carved))
            tunnel(site, cell, len(order), stack, backtrack)


def prim(site: Site, tree: Ints) -> None:
    """Link a random cell of the frontier, again and again: many short dead ends."""
    frontier, listed = ints(len(site.cells)), zeros(len(site.cells))
    count = 0
    if len(tree) == 1:
        # Only a link tells a carved cell from a blank one.
        cell = site.link(tree[0], site.rng.pick(site.toward_blank(tree[0])))
        count = _widen(site, cell, site.toward_blank(cell), frontier, listed, count)
    for at in range(len(tree)):
        count = _widen(site, tree[at], site.toward_blank(tree[at]), frontier, listed, count)
    while count:
        at = site.rng.below(count)
        cell = frontier[at]
        count -= 1
        frontier[at] = frontier[count]
        blank = site.toward_blank(cell)
        site.link(cell, site.rng.pick(site.cells[cell] >> 4 & ~blank))
        count = _widen(site, cell, blank, frontier, listed, count)


def _widen(site: Site, cell: int, blank: int, frontier: Ints, listed: Bytemap, count: int) -> int:
    for way in range(4):
        # Written whether it counts or not: a branch here would be mispredicted half the time.
        other = cell + site.step[way] * (blank >> way & 1)
        frontier[count] = other
        count += blank >> way & 1 & ~listed[other]
        listed[other] = 1
    return count


def kruskal(site: Site, tree: Ints) -> None:
    """Open walls in random order wherever they part two pieces: an even, bushy texture."""
    # A cell holds its parent plus one, or 0 as a root.
    parents = ints(len(site.cells))
    for at in range(1, len(tree)):
        parents[tree[at]] = tree[0] + 1
    walls = _walls_by_weight(site)
    for at in range(len(walls)):
        cell, way = walls[at] >> 2, walls[at] & 3
        one, other = _root(parents, cell), _root(parents, cell + site.step[way])
        if one != other:
            # Ordering roots by a hash keeps the trees shallow without storing their sizes.
            if one * 40503 & 0xFFFF < other * 40503 & 0xFFFF:
                one, other = other, one
            parents[other] = one + 1
            site.link(cell, way)


def _root(parents: Ints, cell: int) -> int:
    while parents[cell]:
        parent = parents[cell] - 1
        if parents[parent]:
            parents[cell] = parents[parent]
        cell = parents[cell] - 1
    return cell


def _walls_by_weight(site: Site) -> Ints:
    """Sort the east and south walls by a random weight.

    Unlike a shuffle, this leaves walls of one weight in reading order, which the cache likes;
    there are weights enough that ties leave no visible grain.
    The weights are drawn twice from one seed, to count and then to place, rather than stored.
    """
    seed = site.rng.seed()
    starts, walls = ints(WEIGHTS + 1), ints(2 * len(site.cells))
    for placing in range(2):
        weights = Random(seed)
        for cell in range(len(site.cells)):
            bits = weights.bits()
            for way in range(0, 4, 2):
                if site.cells[cell] >> 4 + way & 1:
                    weight = (bits >> 16 * way) % WEIGHTS
                    if placing:
                        walls[starts[weight]] = cell << 2 | way
                    starts[weight + 1 - placing] += 1
        if not placing:
            for weight in range(WEIGHTS):
                starts[weight + 1] += starts[weight]
    return walls[: starts[WEIGHTS]]


def wilson(site: Site, tree: Ints) -> None:
    """Add loop-erased random walks: every spanning tree is as likely as any other.

    A cell keeps only the way by which the walk last left it, and that erases the loops.
    """
    cells, step = site.cells, site.step
    ways = zeros(len(cells))
    for at in range(len(tree)):
        ways[tree[at]] = IN_TREE
    bits = walked = 0
    for start in range(len(cells)):
        if not cells[start] >> 4:
            continue
        cell = start
        while ways[cell] != IN_TREE:
            if not walked & 31:
                bits = site.rng.bits()
                if walked & TICK == TICK - 31:
                    _check_walk(site, walked)
            way, bits, walked = bits & 3, bits >> 2, walked + 1
            if cells[cell] >> 4 + way & 1:
                ways[cell] = way
                cell += step[way]
        cell = start
        while ways[cell] != IN_TREE:
            way, ways[cell] = ways[cell], IN_TREE
            cell = site.link(cell, way)


def _check_walk(site: Site, walked: int) -> None:
    report("Carving", site.link_count, len(site.data))
    if walked // TICK > MOST_WALK_TICKS:
        raise OptionError("wilson would take minutes on so thin a shape: use kruskal")
