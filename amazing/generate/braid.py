"""Opening dead ends into loops."""

from collections.abc import Sequence

from ..solve.breadth_first import nearest_of
from ..solve.state import stamp
from ..support.memory import Bytemap, Ints, ints, zeros
from ..support.progress import report
from .site import Site

MOST_RELABELLED = 1024
REPORT_EVERY = 4096  # Dead ends: beside a route, each can take a thousand steps.


def braid(site: Site, share: float, route: Ints | None, moving: Sequence[int]) -> None:
    """Link dead ends, in random order, to one more neighbour until that share of them is gone.

    An end that is `moving` leaves a plain cell behind, so a full braid opens that too.
    """
    guard = None if route is None else Guard(site, route)
    dead_ends = ints(site.count)
    count = 0
    for cell in range(site.count):
        if _is_dead_end(site, cell):
            dead_ends[count] = cell
            count += 1
    wanted, total = int(share * count + 0.5), count
    while wanted > 0 and count:
        at = site.rng.below(count)
        cell = dead_ends[at]
        count -= 1
        if not count % REPORT_EVERY:
            report("Braiding", total - count, total)
        dead_ends[at] = dead_ends[count]
        if _is_dead_end(site, cell):
            wanted -= _open(site, cell, guard)
    for cell in moving if share == 1 else ():
        if _has_one_link(site, cell):
            _open(site, cell, guard)


def _open(site: Site, cell: int, guard: "Guard | None") -> int:
    """Give a cell one more link if it can have one, and count the dead ends that this ends."""
    options = site.room[cell] & ~site.links_at(cell)
    while options:
        way = site.rng.pick(options)
        options ^= 1 << way
        other = site.beside(cell, way)
        # A cell with no link would only become the new dead end.
        if site.links_at(other) and (
            guard is None or guard.allows(cell, other) or guard.allows(other, cell)
        ):
            opened = 1 + _is_dead_end(site, other)
            site.link(cell, way)
            return opened
    return 0


def _is_dead_end(site: Site, cell: int) -> bool:
    return _has_one_link(site, cell) and not site.is_end(cell)


def _has_one_link(site: Site, cell: int) -> bool:
    linked = site.links_at(cell)
    return linked != 0 and not linked & (linked - 1)


class Guard:
    """Keeps new links from shortening a route.

    Labels count up along the route and differ by at most 1 across every link, so no path can be
    shorter. Off the route they may be bent to make room for another link.
    """

    def __init__(self, site: Site, route: Ints) -> None:
        self.site = site
        self.labels: Ints = nearest_of(site.arms, site.tiling, route)
        self.fixed: Bytemap = zeros(site.count)
        stamp(self.fixed, route, 0, 1)
        self.changed: Ints = ints(MOST_RELABELLED)
        self.before: Ints = ints(MOST_RELABELLED)
        self.count = 0

    def allows(self, cell: int, anchor: int) -> bool:
        """Bend the labels around a cell until it may be linked to the anchor, if that can be."""
        if not self.labels[cell] or not self.labels[anchor]:
            return self.labels[cell] == self.labels[anchor]
        self.count = 0
        allowed = self._pull(cell, anchor, anchor)
        head = 0
        while allowed and head < self.count:
            pulled = self.changed[head]
            head += 1
            linked = self.site.links_at(pulled)
            for way in range(self.site.ways):
                if allowed and linked >> way & 1:
                    allowed = self._pull(self.site.beside(pulled, way), pulled, anchor)
        while not allowed and self.count:
            self.count -= 1
            self.labels[self.changed[self.count]] = self.before[self.count]
        return allowed

    def _pull(self, cell: int, toward: int, anchor: int) -> bool:
        gap = self.labels[cell] - self.labels[toward]
        if -1 <= gap <= 1:
            return True
        if self.fixed[cell] or cell == anchor or self.count == MOST_RELABELLED:
            return False
        self.changed[self.count], self.before[self.count] = cell, self.labels[cell]
        self.count += 1
        self.labels[cell] = self.labels[toward] + (1 if gap > 0 else -1)
        return True
