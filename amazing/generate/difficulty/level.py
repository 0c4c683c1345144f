"""Steering a maze until it is as confusing as its level asks.

A route is laid, the longer for a lower level, since a long one leaves little room for traps. Traps
are dug from it, the rest is built, and the maze is rated. If it wastes too much or too little, the
traps are dug again, less deep or deeper.

What traps cost a solver depends on the shape, the ends and the carver. So the top level is simply
the best of a few routes with traps in all the room, and one such maze sets the scale for the rest.
"""

from collections.abc import Callable, Iterator
from math import isqrt
from typing import NamedTuple

from ...solve.breadth_first import steps_from
from ...solve.ends import Ends
from ...solve.traps import survey
from ...support.memory import Ints
from ...support.rng import Random
from ..recipe import EASIEST, HARDEST
from ..site import Site, links_along
from .detours import stretched
from .lures import Lures
from .route import lay_route_near

Build = Callable[[Site, Ints, Ints | None], Site]

# A large maze is little down to luck, so it gets fewer tries.
_CELLS_TO_TRY, _MOST_TRIES, _LEAST_CORRECTIONS = 15_000, 48, 2
_TRIES_A_ROUTE = 5  # In a small maze, a route may not allow the figure that is wanted.
# One part in so many of what the top level wastes does not matter. To waste nothing at all, the
# bottom level's path would have to be far longer.
_HARMLESS = 40


class _Try(NamedTuple):
    site: Site
    traps: int
    wasted: int


class Level:
    """A level is a `share` of the way from the easiest to the hardest, in the cells wasted.

    `build` finishes a site that holds a route, given the cells of that and its traps if it has any.
    """

    def __init__(self, level: float, build: Build) -> None:
        self.share, self.build = (level - EASIEST) / (HARDEST - EASIEST), build
        self.scales: dict[Ends, int] = {}  # What the top level wastes, for the latest ends.

    def made(self, site: Site, route: Ints | None) -> Site:
        """Finish a site that is blank, or holds a route that must stay as it is."""
        if self.share == 1:
            tries = _Steering(site, route, self.build).hardest()
            # Two huge traps may waste more than many, but luck gets past them.
            return max(tries, key=lambda each: each.wasted + 3 * each.traps).site
        ends = site.entrance, site.exit
        if route or (most := self.scales.get(ends)) is None:
            # With a seed of its own, so that a maze does not depend on those before it.
            tries = _Steering(site.copy(Random(0)), route, self.build).hardest()
            most = max(each.wasted for each in tries)
            self.scales = {ends: most}
        return _Steering(site, route, self.build).nearest(self.share, most).site


class _Steering:
    """`site` holds only the route. `shortest` is the path's length if there were no walls."""

    def __init__(self, site: Site, route: Ints | None, build: Build) -> None:
        self.site, self.fixed, self.build, self.area = site, route, build, site.area() or 1
        self.tries = max(1, min(_CELLS_TO_TRY // self.area, _MOST_TRIES))
        self.shortest = steps_from(site.room, site.tiling, [site.entrance])[1][site.exit]

    def hardest(self) -> Iterator[_Try]:
        return (self._dig(self._lay(1), self.area) for _ in range(self.tries))

    def nearest(self, share: float, most: int) -> _Try:
        """Correct the budget for traps by each error, and the route where that is not enough."""
        route, harmless = self._lay(share), most // _HARMLESS
        wanted = harmless + share * (most - harmless)
        spare = self.area - len(route)
        budget, best = int(spare * share * (1 + share) / 2), None
        for count in range(1, 1 + max(self.tries, _LEAST_CORRECTIONS)):
            tried = self._dig(route, budget)
            error = tried.wasted - wanted
            if best is None or abs(error) < abs(best.wasted - wanted):
                best = tried
            if -harmless <= error <= harmless:
                break
            cells = int(error * spare / max(most, 1) / 2) + (1 if error > 0 else -1)
            if (error < 0 and budget == spare) or (budget and not count % _TRIES_A_ROUTE):
                route = self._lay(share)
            elif error > 0 and not budget and not self.fixed:
                route = stretched(self.site, min(len(route) + cells, self.area // 2) - 1)
            budget = max(0, min(budget - cells, spare))
        assert best
        return best

    def _lay(self, share: float) -> Ints:
        """Lay a level's route. The bottom level's takes a quarter of the spare cells.

        A trap tempts from both ends only where the route doubles back, so even the top level's
        crosses the shape a few times more than it must, leaving six sevenths of those cells. A
        third of that detour goes into wiggles, so that the route turns as often as its traps do.
        """
        if self.fixed:
            return self.fixed
        spare = max(0, self.area - 1 - self.shortest)
        detour = min(self.shortest + 3 * isqrt(self.area), spare // 7)
        easing = int((spare // 4 - detour) * (1 - share) * (1 - share))
        route = lay_route_near(self.site, self.shortest + detour - detour // 3 + easing)
        return stretched(self.site, len(route) - 1 + detour // 3)

    def _dig(self, route: Ints, budget: int) -> _Try:
        """Dig about so many cells of traps in a copy of the site, and finish and rate that."""
        site = self.site.copy(self.site.rng)
        site.trail = None if self.site.trail is None else links_along(route)
        budget = min(budget, self.area - len(route))
        site = self.build(site, route, Lures(site, route).grow(budget) if budget > 0 else None)
        path = site.tiling.threaded(route)
        return _Try(site, *survey(site.model().links(), site.tiling, path))
