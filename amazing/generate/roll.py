"""Rolling weighted random glyphs, and mending a roll so that it has the path it should.

Mending keeps to the classic glyphs: no cell but an end is left with a single arm.
"""

from ..grid import ALL_ARMS, ARM_COUNT
from ..memory import Ints, ints, zeros
from ..progress import TICK, report
from .site import Site, spread

SEEN = 4
REROLLS_TO_FIT = 24


def dice_for(scale: float) -> bytes:
    """Return 65,536 faces, shared among the glyphs by weight."""
    two_armed = 1 / (6 + 5 * scale)
    faces, so_far = b"", 0.0
    for arms in range(ALL_ARMS + 1):
        if ARM_COUNT[arms] >= 2:
            so_far += two_armed if ARM_COUNT[arms] == 2 else (1 - 6 * two_armed) / 5
            faces += bytes([arms]) * (round(so_far * 65536) - len(faces))
    return faces


def roll(site: Site, dice: bytes, inside: bool) -> None:
    """Roll every cell. With `inside`, remove arms that have no room, and then lone arms."""
    cells = site.cells
    bits = 0
    for cell in range(len(cells)):
        bits = bits >> 16 if cell & 3 else site.rng.bits()
        arms = dice[bits & 0xFFFF]
        if inside and cells[cell] < 0xF0:
            arms &= cells[cell] >> 4
            if not arms & arms - 1:
                arms = 0
        cells[cell] = cells[cell] & 0xF0 | arms
        if cell & TICK == TICK:
            report("Rolling", cell, len(cells))


def repair(site: Site, entrance: int, exit: int) -> None:
    """Open the fewest links that join the ends: a 0-1 breadth-first search in one queue.

    It floods along links, then steps through one wall from all that it flooded, and so on.
    """
    cells, step = site.cells, site.step
    came, queue = zeros(len(cells)), ints(len(cells))
    came[entrance], queue[0] = SEEN, entrance
    head, tail, first, last = 0, 1, 0, 0
    while not came[exit]:
        if first == last and head == tail:
            last = tail
        crossing = first < last
        if crossing:
            cell, first = queue[first], first + 1
        else:
            cell, head = queue[head], head + 1
            if head & TICK == TICK:
                report("Repairing", head, len(cells))
        ways = cells[cell] >> 4 if crossing else cells[cell] & 15
        for way in range(4):
            other = cell + step[way]
            if ways >> way & 1 and not came[other] and (crossing or cells[other] & 8 >> way):
                came[other], queue[tail] = SEEN | way, other
                tail += 1
    cell = exit
    while cell != entrance:
        cell = site.link(cell, 3 - (came[cell] & 3))


def roll_around(site: Site, dice: bytes, route: Ints) -> None:
    """Roll the site, keeping the arms of the route that lies on it.

    A route cell is rolled until it has them: adding them would crowd the route with crosses.
    """
    needed = site.arms()
    roll(site, dice, True)
    for at in range(len(route)):
        cell = route[at]
        for _ in range(REROLLS_TO_FIT):
            if site.cells[cell] & needed[cell] == needed[cell]:
                break
            room = site.cells[cell] >> 4
            site.cells[cell] = room << 4 | dice[site.rng.below(65536)] & room
        site.cells[cell] |= needed[cell]


def join_strays(site: Site, labels: Ints, queue: Ints, tail: int) -> None:
    """Link some unreached cells to the reached, so that a sparse roll has false branches too."""
    head = 0
    while head < tail:
        cell = queue[head]
        head += 1
        for way in range(4):
            other = cell + site.step[way]
            stray = site.cells[cell] >> 4 + way & 1 and not labels[other]
            if stray and site.cells[other] & 15 and site.rng.below(2):
                site.link(cell, way)
                labels[other], queue[tail] = labels[cell], other
                tail = spread(site.cells, site.step, labels, queue, tail, tail + 1, 0)


def cut_shortcuts(site: Site, labels: Ints, entrance: int, exit: int) -> None:
    """Cut every link whose labels differ by more than 1, by taking an arm from one side.

    A step then gains at most one label, so no path is shorter than the route that numbered them.
    """
    for cell in range(len(site.cells)):
        for way in range(0, 4, 2):
            other = cell + site.step[way]
            linked = site.cells[cell] >> way & 1 and site.cells[other] & 8 >> way
            if linked and abs(labels[cell] - labels[other]) > 1:
                here = _arms_to_spare(site, cell, entrance, exit)
                if here + site.rng.below(2) > _arms_to_spare(site, other, entrance, exit):
                    site.cells[cell] ^= 1 << way
                else:
                    site.cells[other] ^= 8 >> way


def _arms_to_spare(site: Site, cell: int, entrance: int, exit: int) -> int:
    arms = site.cells[cell]
    if cell in (entrance, exit):
        return -1
    return (arms & 1) + (arms >> 1 & 1) + (arms >> 2 & 1) + (arms >> 3 & 1)


def mend_lone_arms(site: Site, entrance: int, exit: int) -> None:
    """Give each one-armed cell a decoy, or blank it: a dead end is on nobody's way."""
    for cell in range(len(site.cells)):
        arms = site.cells[cell] & 15
        if arms and not arms & arms - 1 and cell not in (entrance, exit):
            decoys = site.cells[cell] >> 4 & ~arms & ~site.facing(cell)
            site.cells[cell] ^= 1 << site.rng.pick(decoys) if decoys else arms
