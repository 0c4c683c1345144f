"""A maze whose path paints a picture.

As in Okamoto and Uehara's picturesque mazes (2009), each 2×2 block starts as a ring, and the rings
are spliced into one tour. What lies round the picture is toured alike, since dead ends there would
show the picture at a glance, and those tours are cut up into the wrong ways.

A *quad* is any 2×2 cells, named by its top left one. To *flip* it is to open its closed sides and
close its open ones: that rings a blank quad, pushes a lone link out over two blank cells, and
splices or parts two corridors that run side by side.
"""

from array import array
from functools import lru_cache
from heapq import heappop, heappush
from itertools import compress, count, pairwise
from operator import gt, ne, xor

from ..errors import OptionError, TooLargeError, option
from ..model.tiling import ALL_ARMS, EAST, EAST_WEST, HAS, NORTH_SOUTH, SOUTH, E, N, S, Tiling, W
from ..shape import Figure, Words, fitted
from ..shape.mask import Mask, bridged, framed
from ..solve.breadth_first import reachable
from ..solve.painting import LEAST_PATH, paints_picture
from ..solve.regions import Groups
from ..solve.state import stamp
from ..support.bytewise import ZERO, Bytes, tabulate
from ..support.progress import report
from ..support.rng import Random
from .site import Site, Wall

_MOST_CELLS = 1_000_000
_LEAST_SIZE, _USUAL_SIZE, _USUAL_HEIGHT_OF_WORDS, _MARGIN = 18, 44, 24, 2
_BOXES = (20, 24, 28, 32, 36, 44, 52, 64, 80, 100)  # To try, where the one given will not do.
# Shares of the picture: what rounding may take from it, and what a tour may miss.
_MOST_LOST, _MOST_MISSED = 0.028, 0.001
# What rounding may add to it at a size of our choosing, and at any size.
_LITTLE_ADDED, _MOST_ADDED = 0.065, 0.3
_MOST_CONTRAST = 0.05  # Between the shares of straight cells on the path and off it.
_CELLS_A_DEAD_END, _LEAST_DOORS = 18, 3
_STIRS, _MOST_LEAN = 2, 8
_LEAST_DRAFTS, _MOST_DRAFTS, _CELLS_TO_DRAFT = 8, 60, 400_000  # So that a refusal comes soon.
_IS_STRAIGHT = tabulate(lambda arms: arms in (EAST_WEST, NORTH_SOUTH))


def revealing(figure: Figure, rows: int | None, cols: int | None, seed: int) -> Site:
    """Hide a figure at the size given, or else at the first from the usual one up that suits it."""
    if (rows or cols) and (site := _hiding(_centred(figure, rows, cols), seed)):
        return site
    is_words = isinstance(figure, Words)  # Their box is their height.
    least = rows + 1 if rows else _USUAL_HEIGHT_OF_WORDS if is_words else _suitable_box(figure)
    for box in (box for box in _BOXES if box >= least):
        if site := _hiding(_centred(figure, box, None if is_words else box), seed):
            if rows or cols:
                remedy = f"{option('box')} {box} would do"
                raise OptionError(f"the picture is too fine for so few cells: {remedy}")
            return site
    remedy = f"thicken its lines, or take all that they enclose with {option('fill')}"
    raise OptionError(f"the picture is too thin to be hidden: {remedy}")


@lru_cache(maxsize=1)
def _suitable_box(figure: Figure) -> int:
    """A path widens thin lines, so a picture that has many gets more cells, if that helps."""
    boxes = (box for box in _BOXES if box >= _USUAL_SIZE)
    fine = (box for box in boxes if _rounded(_centred(figure, box, box))[1] <= _LITTLE_ADDED)
    return next(fine, _USUAL_SIZE)


@lru_cache(maxsize=1)
def _centred(figure: Figure, rows: int | None, cols: int | None) -> Mask:
    """Fit a figure within a margin, with its top left corner on that of a block."""
    _check_size(rows or cols or 0, cols or rows or 0)
    within = [side and max(2, side // 2 * 2 - 2 * _MARGIN) for side in (rows, cols)]
    drawn = fitted(figure, within[0], within[1])
    high, wide = drawn.tiling.rows, drawn.tiling.cols
    rows = max(rows or 0, high + high % 2 + 2 * _MARGIN)
    cols = max(cols or 0, wide + wide % 2 + 2 * _MARGIN)
    _check_size(rows, cols)
    return framed(drawn, rows, cols, -((rows - high) // 4 * 2), -((cols - wide) // 4 * 2))


def _check_size(rows: int, cols: int) -> None:
    if rows * cols > _MOST_CELLS:
        limit = f"the limit of {_MOST_CELLS:,} cells for {option('reveal')}"
        raise TooLargeError(f"{rows:,}×{cols:,} is over {limit}")


def _rounded(drawn: Mask) -> tuple[Mask, float]:
    """Return whole blocks in one piece, with half blocks at their sides; and the share added.

    A tour can cover any such shape, and its outline is nearly as fine as the cells.
    """
    tiling, cells, cols = drawn.tiling, drawn.cells, drawn.tiling.cols
    tops = range(0, tiling.count - cols, 2 * cols)
    corners = (top + col for top in tops for col in range(0, cols - 1, 2))
    blocks = [(at, at + 1, at + cols + 1, at + cols) for at in corners]
    counts = [cells[a] + cells[b] + cells[c] + cells[d] for a, b, c, d in blocks]
    core = {cell for at, block in enumerate(blocks) if counts[at] > 2 for cell in block}
    taken: list[tuple[int, ...]] = [block * bool(counts[at]) for at, block in enumerate(blocks)]
    for at in (at for at, inside in enumerate(counts) if inside in (1, 2)):
        sides = pairwise(blocks[at] + blocks[at][:1])
        for (one, other), outward in zip(sides, (-cols, 1, cols, -1), strict=True):
            if cells[one] + cells[other] == counts[at] and one + outward in core:
                taken[at] = one, other
    # What may be lost is lone cells, and first those that would cost a whole block.
    lone = [at for at, inside in enumerate(counts) if inside == 1]
    for at in sorted(lone, key=lambda at: -len(taken[at]))[: int(_MOST_LOST * drawn.area)]:
        taken[at] = ()
    wholes = Mask(Tiling(tiling.rows // 2, cols // 2), bytes(len(each) == 4 for each in taken))
    rounded = bytearray(tiling.count)
    for patch in (*taken, *compress(blocks, bridged(wholes).cells)):
        for cell in patch:
            rounded[cell] = 1
    return Mask(tiling, bytes(rounded)), sum(map(gt, rounded, cells)) / drawn.area


def _hiding(drawn: Mask, seed: int) -> Site | None:
    """Draft mazes until one is alike on the path and off it. Each leans to mend the last."""
    if min(drawn.tiling.size()) < _LEAST_SIZE or drawn.area < LEAST_PATH:
        return None
    (picture, added), tiling, lean = _rounded(drawn), drawn.tiling, 0
    if added > _MOST_ADDED:
        return None
    site = Site(tiling, None, tiling.room(), (0, 0), Random(seed))
    inside = tiling.room(picture.cells)
    drafts = min(_LEAST_DRAFTS + _CELLS_TO_DRAFT // tiling.count, _MOST_DRAFTS)
    for draft in range(drafts):
        report("Hiding the picture", draft, drafts)
        site.clear()
        _ring(site, quads := _quads(site, inside))
        # On its way across a thin part, a path can cut off a limb: so the ends draw nearer,
        # and may lead into more of the outline.
        leads = _leads(picture, slack=1 + min(tiling.rows, tiling.cols) * draft // (6 * drafts))
        if not _open_ends(site, inside, leads, apart=(1 - draft / drafts) ** 2):
            continue
        # The picture is the last to lean, since straight corridors would trace its strokes.
        _splice(site, quads, int(lean / 4))
        path = reachable(site.model().arms, tiling, site.entrance)
        stamp(on_path := bytearray(tiling.count), path, 0, 1)
        if sum(map(gt, picture.cells, on_path)) > _MOST_MISSED * picture.area:
            continue
        off_path = on_path.translate(ZERO)
        _ring(site, quads := _quads(site, tiling.room(off_path)))
        _splice(site, quads, -lean)
        _hang_wrong_ways(site, on_path)
        contrast = _straight_share(site, off_path) - _straight_share(site, on_path)
        if abs(contrast) > _MOST_CONTRAST:
            lean = min(lean + 1, _MOST_LEAN) if contrast > 0 else max(lean - 1, -_MOST_LEAN)
        elif paints_picture(site.model(), path):
            return site
    return None


def _straight_share(site: Site, among: Bytes) -> float:
    return sum(compress(site.model().arms.translate(_IS_STRAIGHT), among)) / among.count(1)


def _leads(picture: Mask, slack: int) -> list[range]:
    """Return straight ways from the outer wall into the picture, the shortest or `slack` more."""
    tiling, cells, sides = picture.tiling, picture.cells, {}
    for outward, side in tiling.sides().items():
        step = -tiling.step[outward.bit_length() - 1]
        depth = tiling.rows if outward & NORTH_SOUTH else tiling.cols
        gaps = {cell: cells[cell::step][:depth].find(1) for cell in range(tiling.count)[side]}
        sides[outward] = [
            range(cell, cell + (gap + 1) * step, step) for cell, gap in gaps.items() if gap > 0
        ]
    shortest = {outward: min(map(len, leads)) for outward, leads in sides.items()}
    longest = slack + min(max(shortest[N], shortest[S]), max(shortest[E], shortest[W]))
    return [lead for leads in sides.values() for lead in leads if len(lead) <= longest]


def _quads(site: Site, room: Bytes) -> list[int]:
    """Return the quads that lie within some room, in random order."""
    cols, corners = site.tiling.cols, compress(count(), room.translate(HAS[E]))
    quads = [quad for quad in corners if room[quad] & S and _sides(room, quad, cols) == ALL_ARMS]
    return site.rng.shuffled(quads)


def _sides(arms: Bytes, quad: int, cols: int) -> int:
    """Return a quad's open sides: E is its top, S its left, N its right and W its bottom."""
    return arms[quad] & (E | S) | arms[quad + cols + 1] & (N | W)


def _flip(arms: bytearray, quad: int, cols: int) -> None:
    arms[quad] ^= E | S
    arms[quad + 1] ^= S | W
    arms[quad + cols] ^= N | E
    arms[quad + cols + 1] ^= N | W


def _ring(site: Site, quads: list[int]) -> None:
    """Ring each block, and push the rings out over the half blocks beside them."""
    arms, cols = site.model().arms, site.tiling.cols
    for quad in quads:
        if quad // cols % 2 == quad % cols % 2 == 0 and not arms[quad]:
            _flip(arms, quad, cols)
    # These are listed first, since a push from a half block could leave a lone cell.
    for quad in [quad for quad in quads if _sides(arms, quad, cols) in (E, N, S, W)]:
        if (arms[quad], arms[quad + 1], arms[quad + cols], arms[quad + cols + 1]).count(0) == 2:
            _flip(arms, quad, cols)


def _open_ends(site: Site, inside: Bytes, leads: list[range], apart: float) -> bool:
    """Lay two leads, and a path between them through the rings. `apart` is from 0 to 1.

    A walk that takes links and walls by turns is reversed, each link to a wall and each wall to a
    link. Its two ends lose a link, which the leads make good, and all other cells keep two.
    """
    tiling, arms, rng = site.tiling, site.arms, site.rng
    first = leads[rng.below(len(leads))]
    way_back, front = {first[-1]: 0}, [(first[-1], True)]
    while front:
        cell, takes_link = front.pop(rng.below(len(front)))
        ways = arms[cell] if takes_link else inside[cell] & ~arms[cell]
        for way in range(4):
            if ways >> way & 1 and (other := cell + tiling.step[way]) not in way_back:
                way_back[other] = tiling.last_way - way
                front.append((other, not takes_link))
    least = max(3, apart * 0.45 * (tiling.rows + tiling.cols))
    lasts = [
        lead
        for lead in leads
        if lead[-1] in way_back and tiling.distance(lead[-1], first[-1]) % 2
        if tiling.distance(lead[0], first[0]) >= least and set(lead).isdisjoint(first)
    ]
    if not lasts:
        return False
    last = lasts[rng.below(len(lasts))]
    cell = last[-1]
    while cell != first[-1]:
        cell = site.flip(cell, way_back[cell])
    for link in (*pairwise(first), *pairwise(last)):
        site.join(*link)
    site.entrance, site.exit = sorted((first[0], last[0]), key=lambda end: sum(tiling.cell(end)))
    return True


def _splice(site: Site, quads: list[int], lean: int) -> None:
    """Stir the rings and join all that can be. They `lean` to straight cells, or below 0 to bends.

    Unstirred, the half blocks and the walk between the ends would show as rows of teeth.
    """
    arms, cols, pieces = site.model().arms, site.tiling.cols, Groups(site.count)

    def is_parallel(quad: int) -> bool:
        return _sides(arms, quad, cols) in (EAST_WEST, NORTH_SOUTH)

    def gain(quad: int) -> int:
        """A flip straightens a quad's bends, and bends its straight cells."""
        return 4 - 2 * sum(_IS_STRAIGHT[arms[quad + at]] for at in (0, 1, cols, cols + 1))

    # A hard stir towards bends would only bring back the blocks.
    for quad in filter(is_parallel, quads * _STIRS * (1 + abs(lean))):
        if site.rng.below(16) < 8 + (lean and max(lean, -1) * gain(quad)):
            _flip(arms, quad, cols)
    pieces.merge_linked(arms, site.tiling)
    if lean:
        quads = sorted(quads, key=gain, reverse=lean > 0)
    for quad in filter(is_parallel, quads):
        if pieces.merge(quad, quad + cols + 1):
            _flip(arms, quad, cols)


def _walls(arms: Bytes) -> list[Wall]:
    has = {way: arms.translate(HAS[1 << way]) for way in (EAST, SOUTH)}
    return [(cell, way) for way in has for cell in compress(count(), has[way])]


def _hang_wrong_ways(site: Site, on_path: Bytes) -> None:
    """Make the path and the tours round it one tree, in which each door leads to a dead end."""
    arms, step = site.model().arms, site.tiling.step
    wanted = on_path.count(0) // _CELLS_A_DEAD_END - arms.count(0)
    doors = _doors(site, on_path, max(_LEAST_DOORS, wanted))
    behind = {cell + on_path[cell] * step[way] for cell, way in doors}
    # Whatever would close a loop is left shut, so a tour is cut at its last links: those by a door.
    links = _walls(arms)
    links.sort(key=lambda wall: wall[0] in behind or wall[0] + step[wall[1]] in behind)
    rest = site.rng.shuffled(_walls(bytes(map(xor, site.room, arms))))
    site.clear()
    site.trail = array("i")
    site.join_pieces([*(wall for wall in links if on_path[wall[0]]), *doors, *links, *rest])


def _doors(site: Site, on_path: Bytes, wanted: int) -> list[Wall]:
    """Put each door in the longest straight wall of the outline, which would catch the eye."""
    step, rng, doors = site.tiling.step, site.rng, list[Wall]()
    runs: dict[Wall, list[Wall]] = {}
    for way in (EAST, SOUTH):
        for cell in compress(count(), map(ne, on_path, on_path[step[way] :])):
            if site.room[cell] >> way & 1:
                runs[cell, way] = [*runs.pop((cell - step[SOUTH - way], way), ()), (cell, way)]
    longest = sorted((-len(run), rng.seed(), run) for run in runs.values())
    while len(doors) < wanted and longest[0][0]:
        run = heappop(longest)[2]
        at = len(run) // 4 + rng.below((len(run) + 1) // 2)
        doors.append(run[at])
        for part in run[:at], run[at + 1 :]:
            heappush(longest, (-len(part), rng.seed(), part))
    return doors
