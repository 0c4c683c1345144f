"""Laying a route of an exact length: a tour is sketched, and stretching makes up the rest.

For the tour, the shape is split into regions, and shortest ways join the gates between them.
Regions grow along the room, so this works alike on any shape and at any size.
"""

from array import array
from collections import deque
from collections.abc import Iterable
from itertools import pairwise
from math import floor, sqrt

from ...errors import DifficultyError, option
from ...model.tiling import Tiling
from ...solve.breadth_first import path_of, steps_from
from ...solve.regions import part_regions, spread_from
from ...support.memory import Ints
from ...support.rng import Random
from ..site import Site
from .detours import descend, route_on, stretched

Gates = dict[int, dict[int, tuple[int, int]]]

# How much of the length beyond the least comes from the tour; the rest is small wiggles.
_TOUR_SHARE = 0.75
_SHARE_SLACK = 0.15
# A tour of only a few regions is down to luck, so a poor one is drawn again.
_FEW_REGIONS = 8, 30
_SECOND_THOUGHTS = 16
_CELLS_TO_RETRY = 200_000
_TRIES_AT_PARITY = 40
_MOST_REGIONS, _FULL_TOUR = 20_000, 0.92


def wanted_length(tiling: Tiling, difficulty: float, least: int) -> int:
    """Return the possible length nearest to `difficulty` times the least; ties go up."""
    from fractions import Fraction

    # Through its text, so that 1.15 is that and not the binary number just under it.
    extra, step = (Fraction(str(difficulty)) - 1) * least, tiling.length_step
    return least + step * floor(extra / step + Fraction(1, 2))


def lay_route_near(site: Site, length: int) -> Ints:
    """Lay a route of about that length, as room allows."""
    least = site.tiling.distance(site.entrance, site.exit)
    return lay_route(site, length / least if least and not site.ends_touch() else 1, exact=False)


def lengthened(site: Site, route: Ints, steps: int) -> Ints:
    """Add that many steps of wiggles to the route that a site holds, as room allows."""
    steps += steps % site.tiling.length_step
    return stretched(site, len(route) + steps) if len(route) > 2 else route


def lay_route(site: Site, difficulty: float, exact: bool = True) -> Ints:
    """Lay the route on a blank site, or refuse with the nearest difficulty reached.

    Unless it must be `exact`, the first route that is not too long will do.
    """
    least = site.tiling.distance(site.entrance, site.exit)
    length = wanted_length(site.tiling, difficulty, least)
    if site.ends_touch() or not least:
        if length != least or (not least and difficulty != 1):
            raise _refusal(site, difficulty, 1, 1, "the ends touch")
        if least:
            site.join(site.entrance, site.exit)
        return route_on(site)
    area = site.area()
    # Packing a large grid to the brim takes minutes, so a hopeless wish is refused well before.
    hopeless = area > _CELLS_TO_RETRY and length > 0.9 * area
    cells = int(0.6 * area) // 2 * 2 + least % 2 + 1 if hopeless else min(length + 1, area + 2)
    # A tour of k regions is about sqrt(k * area) long.
    sweep = least + _TOUR_SHARE * (max(cells - 1, least) - least)
    regions = min(sweep * sweep / area, area / 5, _MOST_REGIONS) if length > least else 0
    retries, longest = min(40, _CELLS_TO_RETRY // area), 0
    is_down_to_luck = _FEW_REGIONS[0] <= regions <= _FEW_REGIONS[1]
    second_thoughts = _SECOND_THOUGHTS if exact and is_down_to_luck else 0
    while True:
        site.clear()
        _sketch(site, area, regions)
        count = len(route := route_on(site))
        if second_thoughts:
            second_thoughts -= 1
            share = (count - 1 - least) / (length - least)
            if abs(share - _TOUR_SHARE) > _SHARE_SLACK or not _visits_corners(site, route):
                continue
        if count > length + 1:
            if regions < 2:
                raise _refusal(site, difficulty, count - 1, least, "the shape has no shorter path")
            regions *= min(0.9, length / count)
            continue
        longest = max(longest, len(route := stretched(site, cells)) - 1)
        if longest == length or not exact:
            return route
        if not retries and longest == length - 1 and site.tiling.length_step == 1:
            return _lay_by_parity(site, difficulty, length, least)
        if not retries:
            raise _refusal(site, difficulty, longest, least, "there is no room for so long a path")
        retries -= 1


def _lay_by_parity(site: Site, difficulty: float, length: int, least: int) -> Ints:
    """Gain the one step that no detour gave, or else take the nearest length that there can be.

    Between two rings that have as many cells, every detour adds an even number of steps.
    """
    room, ends = bytearray(site.room), (site.entrance, site.exit)
    (cells, near), (_, far) = (steps_from(room, site.tiling, [end]) for end in ends)
    spares = ((cell, length - near[cell] - far[cell]) for cell in cells)
    # By way of one of these, the ends are an even number of steps short of the length.
    if not (vias := [cell for cell, spare in spares if spare >= 0 and spare % 2 == 0]):
        is_above = difficulty * least >= length
        return lay_route(site, (length + (1 if is_above else -1)) / least)
    for _ in range(_TRIES_AT_PARITY):
        site.clear()
        descend(site, room, near, via := vias[site.rng.below(len(vias))], site.entrance)
        descend(site, room, far, via, site.exit)
        path = path_of(site.model())  # Without the stretch that the two ways may share.
        site.clear()
        for link in pairwise(path):
            site.join(*link)
        if len(route := stretched(site, length + 1)) == length + 1:
            return route
    raise _refusal(site, difficulty, length - 1, least, "no path of just that length was found")


def _visits_corners(site: Site, route: Ints) -> bool:
    """Say whether a route comes well into all four quarters of the grid."""
    tiling = site.tiling
    sample = map(tiling.cell, route[:: 1 + len(route) // 100])
    fifths = {(5 * row // tiling.rows, 5 * col // tiling.row_length(row)) for row, col in sample}
    return len({(down > 2, across > 2) for down, across in fifths if 2 not in (down, across)}) == 4


def _refusal(site: Site, difficulty: float, length: int, least: int, why: str) -> DifficultyError:
    # As few digits as will ask for that same length.
    nearest = next(
        value
        for digits in range(1, 12)
        if wanted_length(site.tiling, value := round(length / least, digits), least) == length
    )
    error = DifficultyError(
        f"{option('difficulty')} {difficulty:.10g} cannot be made, as {why}: "
        f"the nearest reached is {nearest:.10g}"
    )
    error.nearest = nearest
    return error


def _sketch(site: Site, area: int, regions: float) -> None:
    """Lay a route through about that many regions; under two, lay a shortest one."""
    room, tiling, entrance, exit = bytearray(site.room), site.tiling, site.entrance, site.exit
    crossings = []
    if regions >= 2:
        centres = dict.fromkeys((entrance, exit, *_scatter(site, sqrt(area / regions))))
        labels = spread_from(room, tiling, array("i", centres))[0]
        gates: Gates = {}
        for cell, other in part_regions(room, tiling, labels, None):
            gates.setdefault(labels[cell], {})[labels[other]] = cell, other
            gates.setdefault(labels[other], {})[labels[cell]] = other, cell
        crossings = [gates[here][there] for here, there in pairwise(_fullest_tour(gates, site.rng))]
    depths = steps_from(room, tiling, [*(cell for cell, _ in crossings), exit])[1]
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
    for _ in range(max(2, min(10, _MOST_REGIONS // len(gates)))):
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
