# cython: boundscheck=False
"""Every spanning tree is as likely as any other: add loop-erased random walks.

A cell keeps only the way by which the walk last left it, and that erases the loops.
"""

from ...errors import OptionError
from ...solve.ends import landmark
from ...support.memory import Bytemap, Ints, zeros
from ...support.progress import TICK, report
from ..site import Site
from .tunnel import backtracker

IN_TREE = 8
LONGEST_STRIP = 50_000
MOST_WALK_TICKS = 100_000  # Of 2**18 steps each: about a minute.


def carve(site: Site, tree: Ints) -> None:
    tiling, ways = site.tiling, zeros(site.count)
    if tiling.rows == 1 or (tiling.cols == 1 and not tiling.stride):
        backtracker(site, tree)  # A single row has one tree, however it is found.
        return
    if max(tiling.rows, tiling.cols) > LONGEST_STRIP:
        raise OptionError("wilson would take minutes on so long a strip: use kruskal")
    # Any root gives the same distribution, and walks find a central one soonest.
    for cell in tree if len(tree) > 1 else [landmark(tiling, "centre", site.floor)]:
        ways[cell] = IN_TREE
    _walk(site, ways)


def _walk(site: Site, ways: Bytemap) -> None:
    """Draw ways from `width` bits each. One that has no room is lost, which favours no other."""
    room, step, stride = site.room, site.step, site.stride
    width, last_draw, any_way = 4 if stride else 2, 15 if stride else 31, 7 if stride else 3
    bits = walked = 0
    for start in range(site.count):
        if not room[start]:
            continue
        cell = start
        while ways[cell] != IN_TREE:
            if not walked & last_draw:
                bits = site.rng.bits()
                if walked & TICK == TICK - 31:
                    _check_walk(site, walked)
            way, bits, walked = bits & any_way, bits >> width, walked + 1
            if room[cell] >> way & 1:
                ways[cell] = way
                # Tested, so that among squares a step need not wait for the one before.
                cell += step[cell * stride + way] if stride else step[way]
        cell = start
        while ways[cell] != IN_TREE:
            way, ways[cell] = ways[cell], IN_TREE
            cell = site.link(cell, way)


def _check_walk(site: Site, walked: int) -> None:
    report("Carving", site.link_count, site.count)
    if walked // TICK > MOST_WALK_TICKS:
        raise OptionError("wilson would take minutes on so thin a shape: use kruskal")
