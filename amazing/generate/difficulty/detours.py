"""Laying a route on any tiling, and stretching it round the other side of a face.

A *face* is the ring of cells round one corner. A route that takes some of its links may take the
rest instead, if those pass only blank cells.
"""

from ...solve.breadth_first import explore
from ...support.memory import Bytemap, Ints, ints, zeros
from ...support.progress import TICK, report
from ..site import Site

LARGEST_FACE = 6
# A route is jammed after this many tries a cell, in a row, that lengthen it by under 1 in 200.
PATIENCE, LEAST_PATIENCE = 24, 8000
HUG_ODDS = 12
# A route that is this near to its length may shorten, since not every face adds the same.
LAST_STEPS = 3


def descend(site: Site, arms: Bytemap, depths: Ints, cell: int, goal: int) -> None:
    """Lay a random shortest way along `arms`, given each cell's distance from the goal.

    Among squares a way weighs as far as the goal lies along it, or the end would be straight.
    """
    cols = site.tiling.cols
    while cell != goal:
        across, down = abs(cell % cols - goal % cols), abs(cell // cols - goal // cols)
        chosen = total = 0
        for way in range(site.ways):
            if arms[cell] >> way & 1 and depths[site.beside(cell, way)] < depths[cell]:
                weight = 1 if site.stride else 1 + (across if way in (0, 3) else down)
                total += weight
                if site.rng.below(total) < weight:
                    chosen = way
        cell = site.link(cell, chosen)


def route_on(site: Site) -> Ints:
    """Return in order the cells of the route, which is all that a site holds."""
    return explore(site.arms, zeros(site.count), site.tiling, site.entrance)


def stretched(site: Site, length: int) -> Ints:
    """Grow a site's route to a length, or the next that it could have, as far as there is room."""
    if len(route := route_on(site)) == 1 or site.ends_touch():
        return route
    Detours(site, length + 1 + (length + 1 - len(route)) % site.tiling.length_step).grow(route)
    return route_on(site)


class Detours:
    def __init__(self, site: Site, wanted: int) -> None:
        self.site, self.wanted = site, wanted
        self.route: Ints = ints(site.count)  # In no order, once it has changed.
        self.places: Ints = ints(site.count)  # Where each of its cells is listed.
        self.face: Ints = ints(LARGEST_FACE + 1)
        self.ways: Bytemap = zeros(LARGEST_FACE)

    def grow(self, route: Ints) -> None:
        self.count = len(route)
        for at in range(self.count):
            self.route[at], self.places[route[at]] = route[at], at
        # Long straight runs would give the route away, so they get the first detours.
        for reach in (6, 4, 3, 2):
            self._try_moves(PATIENCE * self.count // 4, HUG_ODDS, reach)
        # A route that hugs itself has no room for false branches, so that is put off.
        for odds in (HUG_ODDS, 1):
            while self.count < self.wanted:
                before = self.count
                self._try_moves(max(PATIENCE * before, LEAST_PATIENCE), odds, 0)
                if self.count - before <= before // 200:
                    break

    def _try_moves(self, tries: int, odds: int, reach: int) -> None:
        """Go round faces at random, where the route runs straight for `reach` links each way."""
        site = self.site
        while tries and self.count < self.wanted:
            tries -= 1
            if tries & TICK == TICK:
                report("Laying the path", self.count, self.wanted)
            cell = self.route[site.rng.below(self.count)]
            way = site.rng.pick(site.arms[cell])  # Apart, since C takes arguments in any order.
            if not (
                self._runs_on(cell, way, reach) and self._runs_on(cell, site.last_way - way, reach)
            ):
                continue
            size = self._find_face(cell, way, site.rng.below(2))
            taken = self._links_taken(size)
            gain, lack = size - 2 * taken, self.wanted - self.count
            if (
                not taken
                or gain > lack
                or (gain < 0 and (lack > LAST_STEPS or site.rng.below(odds)))
            ):
                continue
            if not (self._hugs(size, taken) and site.rng.below(odds)):
                self._go_round(size, taken)

    def _runs_on(self, cell: int, way: int, reach: int) -> bool:
        while reach and self.site.arms[cell] >> way & 1:
            cell, reach = self.site.beside(cell, way), reach - 1
        return not reach

    def _find_face(self, cell: int, way: int, leftward: int) -> int:
        """List the face to one side of a link, and return its size; 0 if it is not all there."""
        site, tiling = self.site, self.site.tiling
        self.face[0] = cell
        for size in range(LARGEST_FACE):
            if not site.room[cell] >> way & 1:
                break
            cell = site.beside(cell, way)
            self.ways[size], self.face[size + 1] = way, cell
            if cell == self.face[0]:
                return size + 1
            back = cell * tiling.stride + site.last_way - way
            way = tiling.clockwise[back] if leftward else tiling.anticlockwise[back]
        return 0

    def _links_taken(self, size: int) -> int:
        """Count the route's links from the start of the face; 0 unless the rest of it is blank."""
        taken = 0
        while taken < size and self.site.arms[self.face[taken]] >> self.ways[taken] & 1:
            taken += 1
        for at in range(taken + 1, size):
            if self.site.arms[self.face[at]]:
                return 0
        return taken

    def _hugs(self, size: int, taken: int) -> bool:
        """Say whether the detour would touch the route outside this face."""
        site = self.site
        for at in range(taken + 1, size):
            along = (1 << self.ways[at]) | (1 << (site.last_way - self.ways[at - 1]))
            if site.room[self.face[at]] & ~along & ~site.toward_blank(self.face[at]):
                return True
        return False

    def _go_round(self, size: int, taken: int) -> None:
        for at in range(size):
            cell = self.face[at]
            self.site.flip(cell, self.ways[at])
            if 0 < at < taken:
                self.count -= 1
                last = self.route[self.count]
                self.route[self.places[cell]], self.places[last] = last, self.places[cell]
            elif at > taken:
                self.route[self.count], self.places[cell] = cell, self.count
                self.count += 1
