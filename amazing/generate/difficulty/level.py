"""Choosing how to make a maze so that it is as confusing as its level asks.

One number, the *effort*, runs from a long route that leaves no room for traps to a short one
with traps in all the rest. What that costs a solver depends on the shape, the ends, the carver and
luck, so drafts are made and rated. The top level is the hardest draft and the bottom one about the
easiest, and those between are evenly spaced in the cells that they waste.
"""

from collections.abc import Callable
from math import isqrt
from typing import NamedTuple

from ...errors import DifficultyError
from ...model import Model
from ...solve import breadth_first
from ...solve.confusion import confusion
from ...support.memory import Ints
from ...support.rng import Random
from ..site import Site
from .lures import Lures
from .route import Route, lay_route_near

_FULL_EFFORT = 1024
# Up to here, only the route changes.
_EFFORT_WITHOUT_TRAPS = _FULL_EFFORT // 3
_FIRST_CORRECTION, _FINEST_CORRECTION = _FULL_EFFORT // 6, _FULL_EFFORT // 32
# A large maze is little down to luck, so it gets fewer drafts.
_CELLS_TO_DRAFT = 60_000
_MOST_DRAFTS = 128
_LEAST_CORRECTIONS = 4
# The bottom level may waste one part in so many of what the top does. To waste nothing at all,
# its path would have to be far longer.
_HARMLESS = 40


class Plan(NamedTuple):
    """All that tells one draft from another. A difficulty overrides the route's figures."""

    seed: int
    length: int
    wiggles: int
    effort: int

    def site_like(self, blank: Site) -> Site:
        return blank.blank_twin(Random(self.seed))

    def lay_route(self, site: Site) -> Route:
        return lay_route_near(site, self.length, self.wiggles)

    @property
    def has_traps(self) -> bool:
        return self.effort > _EFFORT_WITHOUT_TRAPS

    def grow_traps(self, site: Site, route: Ints) -> Ints:
        """Return the cells of the route and its traps, for a carver to grow the rest from."""
        spare, share = site.area() - len(route), max(0, self.effort - _EFFORT_WITHOUT_TRAPS)
        return Lures(site, route).grow(spare * share // (_FULL_EFFORT - _EFFORT_WITHOUT_TRAPS))


def plan_level(blank: Site, share: float, build: Callable[[Plan], Model]) -> Plan:
    """Return the plan from which `build` makes the maze nearest to a level.

    That is given as a share of the way from the easiest, at 0, to the hardest, at 1.
    """
    search = _Search(blank, round(_FULL_EFFORT * share), build)
    try:
        search.run(max(1, min(_CELLS_TO_DRAFT // blank.tiling.count, _MOST_DRAFTS)))
    except DifficultyError:
        # A length that takes luck to lay leaves no room for traps, so the drafts so far will do.
        if not search.drafts:
            raise
    return search.nearest()


class _Draft(NamedTuple):
    plan: Plan
    traps: int
    wasted: int


class _Search:
    """The drafts for one maze. `level` is on the scale of efforts."""

    def __init__(self, blank: Site, level: int, build: Callable[[Plan], Model]) -> None:
        self.rng, self.level, self.build = blank.rng, level, build
        self.short, self.long, self.wiggles = _lengths(blank)
        self.drafts: list[_Draft] = []

    def run(self, count: int) -> None:
        """Make at most about `count` drafts. Below the top, the extremes only set the scale."""
        if self.level == _FULL_EFFORT:
            self._draft_hardest(count)
            return
        self._draft_hardest(1 + count // 4)
        for _ in range(1 + count // 16):
            self._draft(0)
        self._close_in(max(count // 3, _LEAST_CORRECTIONS))

    def nearest(self) -> Plan:
        """Return the plan that comes nearest to the level; of equals, the shortest."""
        wanted = self._wanted()
        return min(self.drafts, key=lambda each: (abs(each.wasted - wanted), each.plan.length)).plan

    def _wanted(self) -> int:
        wastes = [draft.wasted for draft in self.drafts]
        least = max(min(wastes), max(wastes) // _HARMLESS)
        return least + (max(wastes) - least) * self.level // _FULL_EFFORT

    def _draft_hardest(self, count: int) -> None:
        """Keep the third with the most traps: two huge ones waste more, but luck gets past them."""
        for _ in range(count):
            self._draft(_FULL_EFFORT)
        self.drafts = sorted(self.drafts, key=lambda draft: -draft.traps)[: 1 + count // 3]

    def _close_in(self, count: int) -> None:
        effort, correction = self.level, _FIRST_CORRECTION
        for _ in range(count):
            effort += correction if self._draft(effort).wasted <= self._wanted() else -correction
            effort = max(0, min(effort, _FULL_EFFORT))
            correction = max(correction * 2 // 3, _FINEST_CORRECTION)

    def _draft(self, effort: int) -> _Draft:
        # The route shortens fast at first, since waste appears only once it is fairly short.
        slack = (self.long - self.short) * (_FULL_EFFORT - effort) ** 3 // _FULL_EFFORT**3
        plan = Plan(self.rng.seed(), self.short + slack, self.wiggles, effort)
        rating = confusion(self.build(plan))
        assert rating
        self.drafts.append(_Draft(plan, rating.traps, rating.wasted))
        return self.drafts[-1]


def _lengths(blank: Site) -> tuple[int, int, int]:
    """Return the route's length at full effort and at none, and the wiggles to add to either.

    A trap tempts from both ends only where the route doubles back, so even the short route crosses
    the shape a few times more than it must, leaving six sevenths of the spare cells. A third of
    that detour goes into wiggles, so that the route turns as often as its traps do.
    """
    without_walls = blank.model()
    without_walls.arms = bytearray(blank.room)
    shortest, area = breadth_first.solve(without_walls).length or 0, blank.area()
    spare = max(0, area - 1 - shortest)
    detour = min(shortest + 3 * isqrt(area), spare // 7)
    wiggles = detour // 3
    return shortest + detour - wiggles, shortest + spare // 2 - wiggles, wiggles
