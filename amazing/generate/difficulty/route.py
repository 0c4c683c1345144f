"""Laying a route of an exact length: a tour is sketched, and stretching makes up the rest."""

from array import array
from itertools import chain, pairwise
from math import floor
from typing import NamedTuple

from ...errors import DifficultyError, option
from ...model.tiling import Tiling
from ...solve.breadth_first import steps_from
from ...solve.regions import spread
from ...support.bytewise import NONZERO
from ...support.memory import Ints, ints
from ..site import Site
from . import tour
from .detours import descend, stretch

# How much of the length beyond the least comes from the tour; the rest is small wiggles.
_TOUR_SHARE = 0.75
_SHARE_SLACK = 0.15
# A tour of only a few regions is down to luck, so a poor one is drawn again.
_FEW_REGIONS = 8, 30
_SECOND_THOUGHTS = 16
_CELLS_TO_RETRY = 200_000
_TRIES_AT_PARITY = 40


class Route(NamedTuple):
    """`cells` opens `queue`, which has a place for every cell. `labels` counts them from 1."""

    cells: Ints
    labels: Ints
    queue: Ints

    def links(self) -> "array[int]":
        """Return both cells of each link, as a trail has them."""
        return array("i", chain.from_iterable(pairwise(self.cells)))

    def label_branches(self, site: Site) -> int:
        """Label and queue each cell as the route cell that it hangs from; return the count."""
        return spread(site.arms, site.tiling, self.labels, self.queue, 0, len(self.cells), 0)

    def through(self, tiling: Tiling) -> "Route":
        """Return a copy, on a tiling to which crossings may have added cells."""
        labels, queue = ints(tiling.count), ints(tiling.count)
        for at, cell in enumerate(tiling.threaded(self.cells)):
            queue[at], labels[cell] = cell, at + 1
        return Route(queue[: len(self.cells)], labels, queue)


def wanted_length(tiling: Tiling, difficulty: float, least: int) -> int:
    """Return the possible length nearest to `difficulty` times the least; ties go up."""
    from fractions import Fraction

    # Through its text, so that 1.15 is that and not the binary number just under it.
    extra, step = (Fraction(str(difficulty)) - 1) * least, tiling.length_step
    return least + step * floor(extra / step + Fraction(1, 2))


def lay_route_near(site: Site, length: int) -> Route:
    """Lay a route of about that length, as room allows."""
    least = site.tiling.distance(site.entrance, site.exit)
    return lay_route(site, length / least if least and not site.ends_touch() else 1, exact=False)


def lengthened(site: Site, route: Route, steps: int) -> Route:
    """Add that many steps of wiggles to the route that a site holds, as room allows."""
    if len(route.cells) > 2:
        steps += steps % site.tiling.length_step
        stretch(site, route.queue, len(route.cells), len(route.cells) + steps)
    return _numbered(site)


def lay_route(site: Site, difficulty: float, exact: bool = True) -> Route:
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
        return _numbered(site)
    area = site.area()
    # Packing a large grid to the brim takes minutes, so a hopeless wish is refused well before.
    hopeless = area > _CELLS_TO_RETRY and length > 0.9 * area
    cells = int(0.6 * area) // 2 * 2 + least % 2 + 1 if hopeless else min(length + 1, area + 2)
    # A tour of k regions is about sqrt(k * area) long.
    sweep = least + _TOUR_SHARE * (max(cells - 1, least) - least)
    regions = min(sweep * sweep / area, area / 5, tour.MOST_REGIONS) if length > least else 0
    retries, longest = min(40, _CELLS_TO_RETRY // area), 0
    is_down_to_luck = _FEW_REGIONS[0] <= regions <= _FEW_REGIONS[1]
    second_thoughts = _SECOND_THOUGHTS if exact and is_down_to_luck else 0
    while True:
        site.clear()
        tour.sketch(site, area, regions)
        route = _numbered(site)
        count = len(route.cells)
        if second_thoughts:
            second_thoughts -= 1
            share = (count - 1 - least) / (length - least)
            if abs(share - _TOUR_SHARE) > _SHARE_SLACK or not _visits_corners(site, route.cells):
                continue
        if count > length + 1:
            if regions < 2:
                raise _refusal(site, difficulty, count - 1, least, "the shape has no shorter path")
            regions *= min(0.9, length / count)
            continue
        longest = max(longest, stretch(site, route.queue, count, cells) - 1)
        if longest == length or not exact:
            return _numbered(site)
        if not retries and longest == length - 1 and site.tiling.length_step == 1:
            return _lay_by_parity(site, difficulty, length, least)
        if not retries:
            raise _refusal(site, difficulty, longest, least, "there is no room for so long a path")
        retries -= 1


def _lay_by_parity(site: Site, difficulty: float, length: int, least: int) -> Route:
    """Gain the one step that no detour gave, or else take the nearest length that there can be.

    Between two rings that have as many cells, every detour adds an even number of steps.
    """
    if not (vias := _turning_points(site, length)):
        is_above = difficulty * least >= length
        return lay_route(site, (length + (1 if is_above else -1)) / least)
    for _ in range(_TRIES_AT_PARITY):
        site.clear()
        if _sketch_through(site, vias[site.rng.below(len(vias))]):
            route = _numbered(site)
            if stretch(site, route.queue, len(route.cells), length + 1) == length + 1:
                return _numbered(site)
    raise _refusal(site, difficulty, length - 1, least, "no path of just that length was found")


def _turning_points(site: Site, length: int) -> list[int]:
    """Return the cells by way of which the ends are an even number of steps short of a length."""
    room = bytearray(site.room)
    (cells, near), (_, far) = (
        steps_from(room, site.tiling, [end]) for end in (site.entrance, site.exit)
    )
    spares = ((cell, length - near[cell] - far[cell]) for cell in cells)
    return [cell for cell, spare in spares if spare >= 0 and spare % 2 == 0]


def _sketch_through(site: Site, via: int) -> bool:
    """Lay a shortest way to a cell, and one on from there that keeps off it, if there is one."""
    free = bytearray(site.room).translate(NONZERO)
    for start, goal in ((site.entrance, via), (via, site.exit)):
        free[start], free[site.exit] = 1, goal == site.exit
        room = site.tiling.room(free)
        depths: Ints = steps_from(room, site.tiling, [goal])[1]
        if start != goal and not depths[start]:
            return False
        descend(site, room, depths, start, goal)
        free = bytearray(
            is_free and not arms for is_free, arms in zip(free, bytes(site.arms), strict=True)
        )
    return True


def _visits_corners(site: Site, route: Ints) -> bool:
    """Say whether a route comes well into all four quarters of the grid."""
    tiling = site.tiling
    sample = map(tiling.cell, route[:: 1 + len(route) // 100])
    fifths = {(5 * row // tiling.rows, 5 * col // tiling.row_length(row)) for row, col in sample}
    return len({(down > 2, across > 2) for down, across in fifths if 2 not in (down, across)}) == 4


def _numbered(site: Site) -> Route:
    labels, queue = ints(site.count), ints(site.count)
    labels[site.entrance], queue[0] = 1, site.entrance
    return Route(queue[: spread(site.arms, site.tiling, labels, queue, 0, 1, 1)], labels, queue)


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
