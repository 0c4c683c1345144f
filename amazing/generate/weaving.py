# cython: boundscheck=False
"""Weaving a carved maze: some straight passages gain another, over or under them.

Each crossing makes loops, so the tree is put together again as in Kruskal's algorithm: first the
route, then the crossings, then each old link that closes no loop, and last a few new links.
"""

from array import array

from ..model.tiling import ARM_COUNT, EAST_WEST, NORTH_SOUTH
from ..model.tilings.weave import Weave
from ..solve.regions import Groups
from ..support.memory import Bytemap, Ints, zeros
from ..support.progress import TICK, report
from .site import Site

# The ranks of links are how many of their two cells are forks, and then come these.
MOUTH, WALL_OF_A_DEAD_END, WALL = 3, 4, 5


def woven(site: Site, eagerness: float, route: Ints | None, has_traps: bool) -> Site:
    """Weave a carving, unless its carver did. A route's links stay, so it is still the path."""
    if not site.eagerness:
        site.start_weaving(eagerness)
        loom, ends = Loom(site), array("i", (site.entrance, site.exit))
        if route:
            loom.keep(route)
        elif site.ends_touch() and site.arms[ends[0]] >> site.tiling.way_between(*ends) & 1:
            loom.keep(ends)  # A .maze file would read this link.
        if route and has_traps:
            loom.guard(route)
        loom.cross()
        loom.retie()
    return _with_lower_passages(site)


def _with_lower_passages(site: Site) -> Site:
    """Return the maze on a site where each lower passage is a cell of its own."""
    if (crossings := bytes(site.crossings)).count(0) == site.count:
        return site
    tiling = Weave(site.tiling.rows, site.tiling.cols, crossings)
    twin = Site(tiling, None, tiling.parted(site.room), (site.entrance, site.exit), site.rng)
    twin.model().arms[:] = tiling.parted(site.arms)
    if (trail := site.trail) is not None:
        for at, cell in enumerate(trail):
            trail[at] = tiling.along(cell, tiling.way_between(cell, trail[at ^ 1]))
        twin.trail = trail
    return twin


class Loom:
    """`settled` has the ways that will not change again, and `pieces` what their links join."""

    def __init__(self, site: Site) -> None:
        self.site, self.cols = site, site.tiling.cols
        self.pieces = Groups(site.count)
        self.settled: Bytemap = zeros(site.count)
        self.toward_route: Bytemap = zeros(site.count)

    def keep(self, route: Ints) -> None:
        for at in range(1, len(route)):
            self.pieces.merge(route[at - 1], route[at])
            self._settle(route[at - 1], self.site.tiling.way_between(route[at - 1], route[at]))

    def guard(self, route: Ints) -> None:
        """Open no new way off the route, which would split a level's traps into harmless bits."""
        site = self.site
        for at in range(len(route)):
            for way in range(4):
                if site.room[route[at]] >> way & 1:
                    self.toward_route[site.beside(route[at], way)] |= 1 << (site.last_way - way)

    def _settle(self, cell: int, way: int) -> None:
        self.settled[cell] |= 1 << way
        self.settled[self.site.beside(cell, way)] |= 1 << (self.site.last_way - way)

    def cross(self) -> None:
        site = self.site
        for cell in range(site.count):
            if self._suits(cell) and site.is_eager() and self._merge_across(cell):
                site.cross(cell)
                for way in range(4):
                    self._settle(cell, way)
                    if not site.arms[cell] >> way & 1:
                        site.link(cell, way)
            if cell & TICK == TICK:
                report("Weaving", cell, site.count)

    def _suits(self, cell: int) -> bool:
        """Say whether a passage runs straight through a cell, where the route does not bend.

        The eight cells round it must be there: then its passages can always be joined elsewhere.
        """
        site, cols, arms = self.site, self.cols, self.site.arms[cell]
        return (
            (arms & EAST_WEST == EAST_WEST or arms & NORTH_SOUTH == NORTH_SOUTH)
            and self.settled[cell] in (0, EAST_WEST, NORTH_SOUTH)
            and not self.toward_route[cell] & ~arms
            and site.may_cross(cell)
            and site.room[cell - 1] & site.room[cell + 1] & NORTH_SOUTH == NORTH_SOUTH
            and site.room[cell - cols] & site.room[cell + cols] & EAST_WEST == EAST_WEST
        )

    def _merge_across(self, cell: int) -> bool:
        """Join the cells on opposite sides of a square, unless that would close a loop."""
        pieces, cols = self.pieces, self.cols
        if self.settled[cell]:  # The route joins one pair already.
            across = cols if self.settled[cell] == EAST_WEST else 1
            return pieces.merge(cell - across, cell + across)
        # Only the route joins odd rows to even ones, so the two passages make no loop together.
        north, south = pieces.root(cell - cols), pieces.root(cell + cols)
        return north != south and pieces.merge(cell - 1, cell + 1) and pieces.merge(north, south)

    def retie(self) -> None:
        """Settle every way in order of rank: open if it joins two pieces, and otherwise shut."""
        site = self.site
        for rank in range(WALL + 1):
            for cell in range(site.count):
                ways = (site.room[cell] if rank > MOUTH else site.arms[cell]) & ~self.settled[cell]
                for way in range(0, 4, 2):  # The even ways meet each link once.
                    if ways >> way & 1 and self._rank(cell, way) <= rank:
                        self._settle(cell, way)
                        is_open = site.arms[cell] >> way & 1
                        if self.pieces.merge(cell, site.beside(cell, way)) != is_open:
                            site.flip(cell, way)
            report("Cutting loops", rank, WALL + 1)

    def _rank(self, cell: int, way: int) -> int:
        """Forks come after corridors, where a cut leaves two dead ends.

        A guarded route's mouths are the last links, since a cut there makes one large trap of two.
        """
        site, other = self.site, self.site.beside(cell, way)
        here, there = ARM_COUNT[site.arms[cell]], ARM_COUNT[site.arms[other]]
        if not site.arms[cell] >> way & 1:
            return WALL_OF_A_DEAD_END if min(here, there) < 2 else WALL
        mouths = self.toward_route[cell] >> way | self.toward_route[other] >> (site.last_way - way)
        return MOUTH if mouths & 1 else (here > 2) + (there > 2)
