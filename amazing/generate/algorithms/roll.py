"""Weighted random glyphs, with loops and decoy arms.

A roll keeps to the classic glyphs: no cell but an end is left with a single arm.
"""

from functools import lru_cache

from ...model.tiling import ALL_ARMS, ARM_COUNT
from ...solve.breadth_first import nearest_of, path_of, search
from ...support.memory import Ints, ints, zeros
from ...support.progress import TICK, report
from ..recipe import DEFAULT_SCALE, Recipe
from ..site import Site

SEEN = 4
FACES = 1 << 16
# Rolling again keeps a small maze a true sample of the weights; on a large one it only costs.
MOST_REROLLS = 30
CELLS_TO_REROLL = 50_000
REROLLS_TO_FIT = 24


def fill(site: Site, recipe: Recipe, route: Ints | None) -> None:
    dice = dice_for(recipe.scale)
    if route is not None:
        _roll_around(site, dice, route)
        return
    for rerolls in range(min(MOST_REROLLS, CELLS_TO_REROLL // site.count), -1, -1):
        roll(site, dice, True)
        _open_ends(site)
        if not recipe.ensure_traversable or (rerolls and path_of(site.model())):
            return
    _repair(site)


@lru_cache(maxsize=1)
def dice_for(scale: float | None) -> bytes:
    """Return the faces of a die, shared among the glyphs by weight."""
    two_armed = 1 / (6 + 5 * (DEFAULT_SCALE if scale is None else scale))
    faces, so_far = b"", 0.0
    for arms in range(ALL_ARMS + 1):
        if ARM_COUNT[arms] >= 2:
            so_far += two_armed if ARM_COUNT[arms] == 2 else (1 - 6 * two_armed) / 5
            faces += bytes([arms]) * (round(so_far * FACES) - len(faces))
    return faces


def roll(site: Site, dice: bytes, inside: bool) -> None:
    """Roll every cell. With `inside`, remove arms that have no room, and then lone arms."""
    cells, rooms = site.arms, site.room
    bits = 0
    for cell in range(len(cells)):
        bits = bits >> 16 if cell & 3 else site.rng.bits()
        arms, room = dice[bits & (FACES - 1)], rooms[cell]
        if inside and room != ALL_ARMS:
            arms &= room
            if not arms & (arms - 1):
                arms = 0
        cells[cell] = arms
        if cell & TICK == TICK:
            report("Rolling", cell, len(cells))


def _open_ends(site: Site) -> None:
    """Give the ends every arm that has room, as their marks will."""
    for end in (site.entrance, site.exit):
        site.arms[end] |= site.room[end]


def _repair(site: Site) -> None:
    """Open the fewest links that join the ends: a 0-1 breadth-first search in one queue.

    It floods along links, then steps through one wall from all that it flooded, and so on.
    """
    cells = site.arms
    came, queue = zeros(len(cells)), ints(len(cells))
    came[site.entrance], queue[0] = SEEN, site.entrance
    head, tail, first, last = 0, 1, 0, 0
    while not came[site.exit]:
        if first == last and head == tail:
            last = tail
        crossing = first < last
        if crossing:
            cell, first = queue[first], first + 1
        else:
            cell, head = queue[head], head + 1
            if head & TICK == TICK:
                report("Repairing", head, len(cells))
        ways = site.room[cell] if crossing else cells[cell]
        for way in range(4):
            other, facing = cell + site.step[way], 1 << (site.last_way - way)
            if ways >> way & 1 and not came[other] and (crossing or cells[other] & facing):
                came[other], queue[tail] = SEEN | way, other
                tail += 1
    cell = site.exit
    while cell != site.entrance:
        cell = site.link(cell, site.last_way - (came[cell] - SEEN))


def _roll_around(site: Site, dice: bytes, route: Ints) -> None:
    """Roll around a route, and mend the roll so that no path is shorter."""
    _roll_keeping(site, dice, route)
    _open_ends(site)
    _join_strays(site)
    _cut_shortcuts(site, nearest_of(site.arms, site.tiling, route))
    _mend_lone_arms(site)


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


def _join_strays(site: Site) -> None:
    """Link some unreached cells to the reached, so that a sparse roll has false branches too."""
    notes, queue = zeros(site.count), ints(site.count + 1)
    queue[0] = site.entrance
    head, tail = 0, search(site.arms, notes, site.tiling, queue, 1)
    while head < tail:
        cell = queue[head]
        head += 1
        for way in range(4):
            other = cell + site.step[way]
            stray = site.room[cell] >> way & 1 and not notes[other]
            if stray and site.arms[other] and site.rng.below(2):
                queue[tail] = site.link(cell, way)
                tail += search(site.arms, notes, site.tiling, queue[tail:], 1)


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
    return -1 if site.is_end(cell) else ARM_COUNT[site.arms[cell]]


def _mend_lone_arms(site: Site) -> None:
    """Give each one-armed cell a decoy, or blank it: a dead end is on nobody's way."""
    for cell in range(site.count):
        arms = site.arms[cell]
        if arms and not arms & (arms - 1) and not site.is_end(cell):
            decoys = site.room[cell] & ~arms & ~site.facing(cell)
            site.arms[cell] ^= 1 << site.rng.pick(decoys) if decoys else arms


def settle_moved_ends(site: Site) -> None:
    """Open ends that have moved without making any new link, which would bring them nearer."""
    model = site.model()
    model.tiling.drop_decoys_at(model.arms, model.ends)
    _open_ends(site)
    _mend_lone_arms(site)
