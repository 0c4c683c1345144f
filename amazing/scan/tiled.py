"""Reading flat blocks as a maze. One colour is wall and one floor, and the rest stand on that."""

from collections.abc import Iterator
from itertools import product

import cv2
import numpy as np

from ..errors import FormatError
from ..model import Model
from . import arrays, mosaic, signs
from .arrays import Mask, Numbers, Pixels
from .blocks import ALIKE, CORNERS, Blocks, apart, is_ringed
from .chart import IN, Chart, Kind, Point, Sign
from .ink import Ink, greyness
from .ruled import LatticeLayout, arms_of

_FLAT, _FEW_SEAMS, _MOST_COLOURS = 0.9, 0.03, 8
_DARK, _CLEAR = 0.2, 0.5  # In points: the head start of dark walls, and a lead beyond doubt.
_DOT = 2.4  # In pixels from a block's middle: within a dot, but beside an answer's line.
_ODD, _BOLD = 60, 120  # In levels: another colour; and a letter, or a vivid colour.
_UNLIKELY, _FEW_CELLS, _FEW_ROWS, _REPEATED = 0.01, 40, 12, 0.75


def read(blocks: Blocks, zoom: float, ends: list[Point]) -> Chart | Pixels:
    """Return the maze; or else the pixels, less any grid, in which to look for walls."""
    corners = blocks.at(CORNERS)
    colours, is_flat = np.median(corners, axis=0), apart(corners, corners[0]).max(axis=0) < ALIKE
    if is_flat.mean() < _FLAT or len(mains := _mains(colours[is_flat])) < 2:
        return blocks.pixels
    places, marks = (blocks.places + 0.5) * zoom - 0.5, [*_marks(blocks, colours, mains)]
    middles, has_end = places[1::2, 1::2], np.zeros_like(is_flat)
    for place in (*ends, *(middles[at] for at, *_ in marks)):
        has_end.flat[np.hypot(*(middles - place).T).T.argmin()] = True
    tones = apart(colours, mains[:, None, None]) < ALIKE
    lead = _score(tones[1], has_end) - _score(tones[0], has_end) - _DARK
    dark, light = ((apart(corners, main) < ALIKE).any(axis=0) for main in mains)
    is_wall, is_floor = (light, dark) if lead > 0 else (dark, light)
    # An answer or a search is drawn in livelier colours. A duller one may be another wall.
    is_dull = greyness(colours) > greyness(mains).min() - 0.1
    doubts = np.where(is_wall, is_floor, ~is_floor & is_dull) & ~has_end
    floor, (usual, odd) = ~is_wall | doubts | has_end, _seams(blocks, is_floor & is_flat)
    if odd > _FEW_SEAMS:
        return blocks.pixels  # A line that stops and starts is a wall.
    if _has_posts(~floor) and not has_end[::2, ::2].any():
        chart, loose = _between_posts(blocks, zoom, floor & ~doubts), arms_of(floor)
    elif any(map(_are_walls_of_cells, tones)):
        return blocks.unruled() if usual > ALIKE / 2 else blocks.pixels
    elif abs(lead) < _CLEAR:
        raise FormatError("cannot tell which colour of these blocks is the wall")
    else:
        layout = LatticeLayout(places, floor, blocks.pitch.min() * zoom)
        chart = mosaic.chart_of_floor((floor & ~doubts).tobytes(), layout)
        chart.model.floor, loose = floor.tobytes(), layout.tiling.room(floor.tobytes())
        chart.signs *= is_ringed(~floor)
    if doubts.any():
        chart.doubt(loose, tuple(middles[doubts][0]))
    chart.signs += [Sign(kind, tuple(middles[at].tolist()), leaning) for at, kind, leaning in marks]
    chart.may_be_blocked = bool(doubts.any())
    return chart


def _mains(colours: Numbers) -> Numbers:
    """Return the two commonest and least vivid colours, the darker first."""
    weights = dict[tuple[float, ...], float]()
    while len(colours) and len(weights) < _MOST_COLOURS:
        codes = colours.astype(int) // 32 @ (64, 8, 1)
        colour = np.median(colours[codes == np.bincount(codes).argmax()], axis=0)
        count = np.sum(is_alike := apart(colours, colour) < ALIKE)
        is_mark = count <= 2 and np.ptp(colour) > ALIKE
        weights[*colour], colours = count * greyness(colour) * (not is_mark), colours[~is_alike]
    mains = sorted(filter(weights.get, weights), key=weights.__getitem__)[-2:]
    return np.array(sorted(mains, key=sum))


def _marks(
    blocks: Blocks, colours: Numbers, mains: Numbers
) -> Iterator[tuple[tuple[int, int], Kind, int]]:
    """Yield the blocks that have an odd colour, a dot or a letter, if only two have the like."""
    dots = blocks.at(np.sign(CORNERS) * np.minimum(_DOT / blocks.pitch, 0.15))
    is_odd = np.all([apart(dots, main) > _ODD for main in mains], axis=0).sum(axis=0) > 2
    has_ink = apart(blocks.at(np.vstack([CORNERS / 6, CORNERS / 3])), colours) > _BOLD
    hues = np.where(has_ink.any(axis=0), signs.GREY, -1)
    if is_odd.any():
        hues[is_odd] = signs.hues_of(np.median(dots[:, is_odd], axis=0).astype("u1"))
    for hue in np.flatnonzero(np.bincount(hues[hues >= 0]) <= 2).tolist():
        kind = Kind.BLOT if hue == signs.GREY else Kind.COLOUR
        for row, col in np.argwhere(hues == hue).tolist():
            yield (row, col), kind, IN * (hue == signs.GREEN)


def _score(walls: Mask, ends: Mask) -> float:
    """The floor hangs together and holds the ends, and the walls may run all round it."""
    sizes = np.bincount((rooms := arrays.regions_of(~walls))[~walls], minlength=1)
    ring = is_ringed(walls) * sizes.max() / max(1, sizes.sum()) + _has_posts(walls)
    return float(2 * sizes.max() / walls.size + np.sum(sizes[rooms[ends]] > 1) + ring)


def _has_posts(walls: Mask) -> bool:
    """Say whether every other block is a cell, within an outer wall."""
    are_cells = walls.size % 2 and not walls[1::2, 1::2].any()
    return bool(are_cells and walls[::2, ::2].mean() > 0.8 and is_ringed(walls))


def _between_posts(blocks: Blocks, zoom: float, floor: Mask) -> Chart:
    """Read the cells, and the gaps with whatever stands before them."""
    places, pixels = blocks.places, blocks.pixels
    ground = np.median(arrays.border_of(pixels), axis=0)
    strength = cv2.cvtColor(cv2.absdiff(pixels, np.append(ground, 0)), cv2.COLOR_RGB2GRAY)
    coloured = cv2.cvtColor(pixels, cv2.COLOR_RGB2HSV)[..., 1] > _BOLD
    cv2.rectangle(strength, places[0, 0].astype(int) - 1, places[-1, -1].astype(int) + 3, 0, -1)
    ink, places = (
        Ink(pixels, zoom, False, strength, strength, strength, coloured),
        places[1::2, 1::2],
    )
    inner = np.pad(np.ones_like(floor[2:, 2:]), 1)
    layout = LatticeLayout(ink.shown(places), inner[1::2, 1::2], 2 * blocks.pitch.min() * zoom, 0.5)
    chart = Chart(Model(layout.tiling, arms_of(floor & inner)), layout)
    for at in np.argwhere(floor & ~inner & np.not_equal(*np.indices(floor.shape) % 2)):
        behind = places[*np.clip(at, 1, np.subtract(floor.shape, 2))]
        chart.signs.append(signs.at_gap(ink, signs.Gap(places[*at], 2 * (places[*at] - behind))))
    return chart


def _seams(blocks: Blocks, floor: Mask) -> tuple[float, float]:
    """Return the usual ink between two blocks of floor, and the share unlike their own line."""
    seams, odd = list[int](), 0
    for way, rows in ((1, floor), (-1, floor.T)):
        reach, inks = int(np.clip((pitch := blocks.pitch[::way][0]) / 6, 2, 6)), []
        across = 0.5 + np.arange(-reach, reach + 1) / pitch
        for y in (-0.3, 0.3):  # An answer may cross in the middle.
            own, *seam = blocks.at(np.array([(x, y)[::way] for x in (0.3, *across)]))
            inks.append(apart(np.sum(seam - own, axis=0), 0).swapaxes(0, way < 0))
        for line, both in zip(np.minimum(*inks).T, (rows[:, 1:] & rows[:, :-1]).T, strict=False):
            seams += (ink := line[both]).tolist()
            odd += np.sum(ink > 1.5 * ink.min(initial=9999) + _ODD)
    return float(np.median(seams or 0)), odd / max(1, len(seams))


def _are_walls_of_cells(walls: Mask) -> bool:
    """Know larger cells by rows that repeat, and by walls that keep off every other place."""
    shape = walls.shape
    for _ in shape:
        walls = walls[np.diff(walls, axis=0, prepend=~walls[:1]).any(axis=1)].T
    places = (walls[y::2, x::2] for y, x in product((0, 1), repeat=2))
    cells = max((each.size for each in places if each.sum() < 0.02 * each.size), default=0)
    has_posts = (1 - walls.mean()) ** cells < _UNLIKELY
    if np.divide(walls.shape, shape).max() < _REPEATED:
        return bool(has_posts or min(walls.shape) > _FEW_ROWS)
    return bool(has_posts and cells > _FEW_CELLS)
