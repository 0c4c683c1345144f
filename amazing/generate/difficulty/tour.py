"""Sketching a route that sweeps over the whole shape.

The shape is split into regions. A tour of the regions gives the route its sweep, and shortest ways
between gates join it up. Regions grow along the room, so this works alike on any shape and at any
size.
"""

from collections import deque
from collections.abc import Iterable
from itertools import pairwise
from math import sqrt

from ...solve.regions import part_regions, spread_from
from ...support.rng import Random
from ..site import Site
from .detours import descend

MOST_REGIONS = 20_000
_FULL_TOUR = 0.92

Gates = dict[int, dict[int, tuple[int, int]]]


def sketch(site: Site, area: int, regions: float) -> None:
    """Lay a route through about that many regions; under two, lay a shortest one."""
    room, tiling, entrance, exit = bytearray(site.room), site.tiling, site.entrance, site.exit
    crossings = []
    if regions >= 2:
        centres = dict.fromkeys((entrance, exit, *_scatter(site, sqrt(area / regions))))
        labels = spread_from(room, tiling, {cell: n for n, cell in enumerate(centres, 1)}, 0)
        gates: Gates = {}
        for cell, other in part_regions(room, tiling, labels, None):
            gates.setdefault(labels[cell], {})[labels[other]] = cell, other
            gates.setdefault(labels[other], {})[labels[cell]] = other, cell
        crossings = [gates[here][there] for here, there in pairwise(_fullest_tour(gates, site.rng))]
    goals = [*(cell for cell, _ in crossings), exit]
    depths = spread_from(room, tiling, dict.fromkeys(goals, 1), 1)
    cell = entrance
    for goal, beyond in crossings:
        descend(site, room, depths, cell, goal)
        site.join(goal, beyond)
        cell = beyond
    descend(site, room, depths, cell, exit)


def _scatter(site: Site, spacing: float) -> Iterable[int]:
    """Yield a random cell from each square of a lattice, where that is inside the shape."""
    tiling, rows, below = site.tiling, site.tiling.rows, site.rng.below
    high = max(1, round(rows / spacing))
    for down in range(high):
        wide = max(1, round(tiling.row_length((2 * down + 1) * rows // (2 * high)) / spacing))
        for across in range(wide):
            cols = tiling.row_length(row := (down * rows + below(rows)) // high)
            if site.room[cell := tiling.index((row, (across * cols + below(cols)) // wide))]:
                yield cell


def _fullest_tour(gates: Gates, rng: Random) -> list[int]:
    """Return the longest of a few tours, since one can shut itself off from a whole corner."""
    best: list[int] = []
    for _ in range(max(2, min(10, MOST_REGIONS // len(gates)))):
        best = max(best, _tour(gates, rng), key=len)
        if len(best) >= _FULL_TOUR * len(gates):
            break
    return best


def _tour(gates: Gates, rng: Random) -> list[int]:
    """Go from region 1 to region 2, by way of any region that borders two on the tour."""
    onward, queue = {2: 0}, deque([2])
    while 1 not in onward:
        region = queue.popleft()
        fresh = [other for other in gates[region] if other not in onward]
        onward |= dict.fromkeys(fresh, region)
        queue += fresh
    onward = {region: onward[region] for region in _follow(onward)}
    pending = [region for region in onward if region != 2]
    while pending:
        here = pending.pop(rng.below(len(pending)))
        there = onward[here]
        vias = [via for via in gates[here] if via in gates[there] and via not in onward]
        if vias:
            via = vias[rng.below(len(vias))]
            onward[here], onward[via] = via, there
            pending += here, via
    return _follow(onward)


def _follow(onward: dict[int, int]) -> list[int]:
    regions = [1]
    while region := onward[regions[-1]]:
        regions.append(region)
    return regions
