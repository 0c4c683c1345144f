"""Rolling glyphs around a route, and mending the roll so that no path is shorter."""

from ...solve.regions import spread
from ...support.memory import Ints
from ..algorithms.roll import mend_lone_arms, open_ends, roll
from ..site import Site
from .route import Route

REROLLS_TO_FIT = 24


def roll_around(site: Site, dice: bytes, route: Route) -> None:
    _roll_keeping(site, dice, route.cells)
    open_ends(site)
    _join_strays(site, route.labels, route.queue, route.label_branches(site))
    _cut_shortcuts(site, route.labels)
    mend_lone_arms(site)


def _roll_keeping(site: Site, dice: bytes, route: Ints) -> None:
    """Roll a route cell until it has its arms: adding them would crowd the route with crosses."""
    needed = bytearray(site.arms)
    roll(site, dice, True)
    for at in range(len(route)):
        cell = route[at]
        for _ in range(REROLLS_TO_FIT):
            if site.arms[cell] & needed[cell] == needed[cell]:
                break
            site.arms[cell] = dice[site.rng.below(len(dice))] & site.room[cell]
        site.arms[cell] |= needed[cell]


def _join_strays(site: Site, labels: Ints, queue: Ints, tail: int) -> None:
    """Link some unreached cells to the reached, so that a sparse roll has false branches too."""
    head = 0
    while head < tail:
        cell = queue[head]
        head += 1
        for way in range(4):
            other = cell + site.step[way]
            stray = site.room[cell] >> way & 1 and not labels[other]
            if stray and site.arms[other] and site.rng.below(2):
                site.link(cell, way)
                labels[other], queue[tail] = labels[cell], other
                tail = spread(site.arms, site.tiling, labels, queue, tail, tail + 1, 0)


def _cut_shortcuts(site: Site, labels: Ints) -> None:
    """Cut every link whose labels differ by more than 1, by taking an arm from one side.

    A step then gains at most one label, so no path is shorter than the route that numbered them.
    """
    for cell in range(site.count):
        for way in range(0, 4, 2):
            other, back = cell + site.step[way], site.last_way - way
            linked = site.arms[cell] >> way & 1 and site.arms[other] >> back & 1
            if linked and abs(labels[cell] - labels[other]) > 1:
                if _arms_to_spare(site, cell) + site.rng.below(2) > _arms_to_spare(site, other):
                    site.arms[cell] ^= 1 << way
                else:
                    site.arms[other] ^= 1 << back


def _arms_to_spare(site: Site, cell: int) -> int:
    arms = site.arms[cell]
    return -1 if site.is_end(cell) else (arms & 1) + (arms >> 1 & 1) + (arms >> 2 & 1) + (arms >> 3)
