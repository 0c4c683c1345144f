"""Laying a route of an exact length: a tour is sketched, and stretching makes up the rest.

For the tour, the shape is split into regions, and shortest ways join the gates between them.
Regions grow along the room, so this works alike on any shape and at any size.
"""

from collections.abc import Iterable
from itertools import count, pairwise
from math import floor, sqrt

from ...errors import DifficultyError, option
from ...model.tiling import Tiling
from ...solve.breadth_first import nearest_of, steps_from
from ...solve.regions import part_regions
from ...support.memory import Ints
from ...support.rng import Random
from ..site import Site
from .detours import descend, route_on, stretched

Gates = dict[int, dict[int, tuple[int, int]]]

# How much of the length beyond the least comes from the tour; the rest is small wiggles.
_TOUR_SHARE = 0.75
_CELLS_TO_RETRY, _MOST_RETRIES = 200_000, 40
_MOST_REGIONS, _FULL_TOUR = 20_000, 0.92


def lay_route(site: Site, difficulty: float) -> Ints:
    """Lay the route for a difficulty, or refuse with the nearest that was reached."""
    tiling, area = site.tiling, site.area()
    least = tiling.distance(site.entrance, site.exit)
    length, reached = _wanted_length(tiling, difficulty, least), 0
    if difficulty != 1 and (not least or (site.ends_touch() and length > 1)):
        raise _refusal(tiling, difficulty, 1, 1, "the ends touch")
    # Packing a large grid to the brim takes minutes, so a hopeless wish is refused well before.
    is_hopeless = area > _CELLS_TO_RETRY and length > 0.9 * area
    for _ in range(1 + min(_MOST_RETRIES, _CELLS_TO_RETRY // max(area, 1))):
        route = lay_route_near(site, int(0.6 * area) if is_hopeless else min(length, area))
        if (reached := max(reached, len(route) - 1)) == length:
            return route
        if reached > length:
            raise _refusal(tiling, difficulty, reached, least, "the shape has no shorter path")
    if reached == length - 1 and tiling.length_step == 1:
        # Between two rings that have as many cells, every detour adds an even number of steps.
        if not _sketch_by_parity(site, length):
            return lay_route(site, (length + (1 if difficulty * least >= length else -1)) / least)
        if len(route := stretched(site, length)) == length + 1:
            return route
    raise _refusal(tiling, difficulty, reached, least, "there is no room for so long a path")


def lay_route_near(site: Site, length: int) -> Ints:
    """Clear a site and lay a route of that length, as far as there is room."""
    least, area = site.tiling.distance(site.entrance, site.exit), site.area()
    # A tour of k regions is about sqrt(k * area) long.
    sweep = least + _TOUR_SHARE * (length - least)
    can_wander = length > least > 0 and not site.ends_touch()
    regions = min(sweep * sweep / area, area / 5, _MOST_REGIONS) if can_wander else 0
    while (sketched := _sketch(site, regions)) > length and regions >= 2:
        regions *= min(0.9, length / sketched)
    return stretched(site, length)


def _wanted_length(tiling: Tiling, difficulty: float, least: int) -> int:
    """Return the possible length nearest to `difficulty` times the least; ties go up."""
    from fractions import Fraction

    # Through its text, so that 1.15 is that and not the binary number just under it.
    extra, step = (Fraction(str(difficulty)) - 1) * least, tiling.length_step
    return least + step * floor(extra / step + Fraction(1, 2))


def _refusal(tiling: Tiling, wanted: float, length: int, least: int, why: str) -> DifficultyError:
    # As few digits as will ask for that same length.
    values = (round(length / least, digits) for digits in count(1))
    nearest = next(value for value in values if _wanted_length(tiling, value, least) == length)
    cause = f"{option('difficulty')} {wanted:.10g} cannot be made, as {why}"
    error = DifficultyError(f"{cause}: the nearest reached is {nearest:.10g}")
    error.nearest = nearest
    return error


def _sketch_by_parity(site: Site, length: int) -> bool:
    """Lay the shortest route that is an even number of steps short of a length, if there is one."""
    ends = site.entrance, site.exit
    (cells, near), (_, far) = (steps_from(site.room, site.tiling, [end]) for end in ends)
    spares = ((length - near[cell] - far[cell], cell) for cell in cells)
    spare, via = max((each for each in spares if each[0] % 2 == 0), default=(-1, 0))
    site.clear()
    # The two halves share no cell, or the route by way of that would have been shorter.
    for end, steps in zip(ends, (near, far), strict=True):
        descend(site, site.room, steps, via, end)
    return spare >= 0


def _sketch(site: Site, regions: float) -> int:
    """Lay a route through about that many regions, or under two a shortest one. Count its steps."""
    room, tiling, crossings = bytearray(site.room), site.tiling, []
    if regions >= 2:
        centres = dict.fromkeys((site.entrance, site.exit, *_scatter(site, regions)))
        labels, gates = nearest_of(room, tiling, [*centres]), Gates()
        for cell, other in part_regions(room, tiling, labels, None):
            gates.setdefault(labels[cell], {})[labels[other]] = cell, other
            gates.setdefault(labels[other], {})[labels[cell]] = other, cell
        crossings = [gates[here][there] for here, there in pairwise(_fullest_tour(gates, site.rng))]
    depths = steps_from(room, tiling, [*(cell for cell, _ in crossings), site.exit])[1]
    site.clear()
    cell = site.entrance
    for goal, beyond in crossings:
        descend(site, room, depths, cell, goal)
        site.join(goal, cell := beyond)
    descend(site, room, depths, cell, site.exit)
    return len(route_on(site)) - 1


def _scatter(site: Site, regions: float) -> Iterable[int]:
    """Yield a random cell from each square of a lattice, where that is inside the shape."""
    tiling, rows, below = site.tiling, site.tiling.rows, site.rng.below
    high = max(1, round(rows / (spacing := sqrt(site.area() / regions))))
    for down in range(high):
        wide = max(1, round(tiling.row_length((2 * down + 1) * rows // (2 * high)) / spacing))
        for across in range(wide):
            cols = tiling.row_length(row := (down * rows + below(rows)) // high)
            if site.room[cell := tiling.index((row, (across * cols + below(cols)) // wide))]:
                yield cell


def _fullest_tour(gates: Gates, rng: Random) -> list[int]:
    """Go from region 1 to region 2. One tour can shut itself off from a corner, so try a few."""
    onward, queue = {2: 0}, [2]
    for region in queue:
        fresh = [other for other in gates[region] if other not in onward]
        onward |= dict.fromkeys(fresh, region)
        queue += fresh
    best = direct = _follow(onward)
    for _ in range(max(2, min(10, _MOST_REGIONS // len(gates)))):
        if len(best) < _FULL_TOUR * len(gates):
            best = max(best, _with_detours(direct, gates, rng), key=len)
    return best


def _with_detours(tour: list[int], gates: Gates, rng: Random) -> list[int]:
    """Go by way of any region that borders two on the tour, until there is none."""
    onward, pending = dict(pairwise([*tour, 0])), tour[:-1]
    while pending:
        here = pending.pop(rng.below(len(pending)))
        there = onward[here]
        if vias := [via for via in gates[here] if via in gates[there] and via not in onward]:
            via = vias[rng.below(len(vias))]
            onward[here], onward[via] = via, there
            pending += here, via
    return _follow(onward)


def _follow(onward: dict[int, int]) -> list[int]:
    regions = [1]
    while region := onward[regions[-1]]:
        regions.append(region)
    return regions
