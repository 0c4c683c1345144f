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
    if site.stride:
        _walk(site, ways, site.stride, 4, 7)
    else:
        _walk(site, ways, 0, 2, 3)  # Constants make a far quicker loop.


def _walk(site: Site, ways: Bytemap, stride: int, width: int, any_way: int) -> None:
    """Draw ways from `width` bits each. One that has no room is lost, which favours no other."""
    room, step, last_draw = site.room, site.step, 64 // width - 1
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
                cell += step[cell * stride + way]
        cell = start
        while ways[cell] != IN_TREE:
            way, ways[cell] = ways[cell], IN_TREE
            cell = site.link(cell, way)


def _check_walk(site: Site, walked: int) -> None:
    report("Carving", site.link_count, site.count)
    if walked // TICK > MOST_WALK_TICKS:
        raise OptionError("wilson would take minutes on so thin a shape: use kruskal")
