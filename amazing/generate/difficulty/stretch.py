"""Stretching a route among squares: a path of a chosen length, alone on a blank site."""

from ...support.memory import Ints
from ...support.progress import TICK, report
from ..site import Site

# A route is jammed after this many tries a cell, in a row, that lengthen it by under 1 in 200.
PATIENCE = 12
LEAST_PATIENCE = 4000
HUGE = 200_000
HUG_ODDS = 12


def stretch(site: Site, route: Ints, count: int, wanted: int) -> int:
    """Grow a route of `count` cells, listed in any order, towards `wanted`; return its new count.

    Pushing a link out sideways adds two cells. Flipping a corner adds none, but loosens a
    staircase, which has no link that can be pushed.
    """
    # Long straight runs would give the route away, so they get the first pushes.
    # Going on to short ones spreads the pushes evenly, which leaves room for false branches.
    for reach in (6, 4, 3, 2, 1):
        count = _try_moves(site, route, count, wanted, reach, HUG_ODDS, PATIENCE * count // 2)
    for odds in (HUG_ODDS, 1):
        while count < wanted:
            before, tries = count, max(PATIENCE * count, LEAST_PATIENCE)
            count = _try_moves(site, route, count, wanted, 0, odds, tries)
            report("Laying the path", count, wanted)
            if count - before <= before // 200:
                break
    return count


def _try_moves(
    site: Site, route: Ints, count: int, wanted: int, reach: int, odds: int, tries: int
) -> int:
    """Push and flip at random, pushing only where the route runs straight `reach` each way.

    A route that hugs itself has no room for false branches, so only one in `odds` of the moves
    towards that is made.
    """
    at = 0
    while tries and count < wanted:
        tries -= 1
        if tries & TICK == TICK:
            report("Laying the path", count, wanted)
        # On a huge route, tries come in bursts of neighbours, which are then in the cache.
        in_burst = count > HUGE and tries & 63 and at + 1 < count
        at = at + 1 if in_burst else site.rng.below(count)
        cell = route[at]
        way = site.rng.pick(site.arms[cell])
        # The two ways at right angles to way 0 or 3 are 1 and 2, and the other way round.
        side = way ^ (1 + site.rng.below(2))
        other = cell + site.step[way]
        if not _is_blank(site, other, side):
            continue
        if not _is_clear(site, other + site.step[side], side, way) and site.rng.below(odds):
            continue
        if site.arms[cell] >> side & 1:
            corner = site.toggle(cell, side)
            site.toggle(cell, way)
            site.toggle(corner, way)
            route[at] = site.toggle(other, side)
        elif (
            _is_blank(site, cell, side)
            and _runs_on(site, cell, way, reach)
            and _runs_on(site, cell, site.last_way - way, reach)
        ):
            site.toggle(cell, way)
            route[count] = site.toggle(cell, side)
            route[count + 1] = site.toggle(other, side)
            site.toggle(route[count], way)
            count += 2
    return count


def _runs_on(site: Site, cell: int, way: int, reach: int) -> bool:
    while reach and site.arms[cell] >> way & 1:
        cell += site.step[way]
        reach -= 1
    return not reach


def _is_clear(site: Site, cell: int, one: int, other: int) -> bool:
    return _is_blank(site, cell, one) and _is_blank(site, cell, other)


def _is_blank(site: Site, cell: int, way: int) -> bool:
    """Say whether there is room that way, and nothing in it."""
    return (site.room[cell] >> way & 1) == 1 and not site.arms[cell + site.step[way]]
