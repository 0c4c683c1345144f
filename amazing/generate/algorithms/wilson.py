# cython: boundscheck=False
"""Every spanning tree is as likely as any other: add loop-erased random walks.

A cell keeps only the way by which the walk last left it, and that erases the loops.
"""

from ...errors import OptionError
from ...solve.breadth_first import explore
from ...solve.ends import landmark
from ...solve.state import WAY_IN
from ...support.memory import Bytemap, Ints, ints, zeros
from ...support.progress import TICK, report
from ..site import Site
from .tunnel import backtracker

IN_TREE = 8
LONGEST_STRIP = 50_000  # Walks take the square of a strip's length.


def carve(site: Site, tree: Ints) -> None:
    tiling, ways, room = site.tiling, zeros(site.count), bytearray(site.room)
    if tiling.rows == 1 or (tiling.cols == 1 and not tiling.stride):
        backtracker(site, tree)  # A single row has one tree, however it is found.
        return
    # Any root gives the same distribution, and walks find a central one soonest.
    roots = tree if len(tree) > 1 else [landmark(tiling, "centre", site.floor)]
    for cell in roots:
        ways[cell] = IN_TREE
    length = (
        max(tiling.rows, tiling.cols) if site.floor is None else _bar_necks(site, room, roots[0])
    )
    if length > LONGEST_STRIP:
        raise OptionError("wilson would take minutes on so long a strip: use kruskal")
    _walk(site, room, ways)


def _bar_necks(site: Site, room: Bytemap, root: int) -> int:
    """Keep walks from going outward through a *neck*; return the most steps between two necks.

    A neck is a link that is on no loop, such as the bridge between two letters. A walk could only
    come back by it, and all that would be erased. To find them, each link that a search does not
    take gets a random mark at both its cells. Beyond a neck, those cancel out.
    """
    notes, marks, spans = zeros(site.count), ints(site.count), ints(site.count)
    order, longest = explore(room, notes, site.tiling, root), 0
    for at in range(len(order) - 1, 0, -1):
        cell = order[at]
        back = site.last_way - (notes[cell] & WAY_IN)
        for way in range(0, site.ways, 2):  # The even ways meet each link once.
            other = site.beside(cell, way)
            if site.room[cell] >> way & 1 and way != back and notes[other] & WAY_IN != way:
                mark = site.rng.bits() >> 33
                marks[cell] ^= mark
                marks[other] ^= mark
    for at in range(len(order) - 1, 0, -1):
        cell = order[at]
        way = notes[cell] & WAY_IN
        other = site.beside(cell, site.last_way - way)
        if marks[cell]:
            marks[other] ^= marks[cell]
            spans[other] = max(spans[other], spans[cell] + 1)
            longest = max(longest, spans[other])
        else:
            room[other] ^= 1 << way
    return longest


def _walk(site: Site, room: Bytemap, ways: Bytemap) -> None:
    """Draw ways from `width` bits each. One that has no room is lost, which favours no other."""
    step, stride = site.step, site.stride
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
                    report("Carving", site.link_count, site.count)
            way, bits, walked = bits & any_way, bits >> width, walked + 1
            if room[cell] >> way & 1:
                ways[cell] = way
                # Tested, so that among squares a step need not wait for the one before.
                cell += step[cell * stride + way] if stride else step[way]
        cell = start
        while ways[cell] != IN_TREE:
            way, ways[cell] = ways[cell], IN_TREE
            cell = site.link(cell, way)
