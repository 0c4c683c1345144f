"""What is drawn on a lattice besides its walls: arrows, squares, rings and bridges."""

import numpy as np

from ..arrows import SAMPLES, arrow_through
from ..terms import Gap, Mask, Pixels, Points, Refusal, sample
from .blanks import touching
from .walls import Plan

_MOST_ARROWS = 40
_AT_ONCE = 10_000  # OpenCV cannot sample a much longer list of places.
# In cells: how far from a cell's middle an arrow must reach on both sides to fill it.
_FILLS = 0.18
# Where a square mark has ink and a dot of its width has none, in halves of a cell.
_CORNER = 0.46
# In cells: the radius of the ring at which pipes begin.
_RING = 0.3
# As shares of the walls' ink: a line across a passage, and a passage with none.
_CUT, _UNCUT = 0.35, 0.2


class Woven(Refusal):
    def __init__(self, place: Points) -> None:
        cause = "there is a bridge at {}, and the crossings of a woven maze cannot be read"
        super().__init__(cause, place)


def _spokes(places: Points, row: int, col: int) -> Points:
    """Return the steps from a cell's middle to its bottom and to its right side."""
    return np.asarray(places[[row + 1, row], [col, col + 1]] - places[row, col])


def with_arrows(plan: Plan, ink: Pixels) -> Plan:
    """Find the arrows that run through cells. A head that lies on a line is no wall there."""
    blots = np.argwhere(plan.blots)
    from_edge = np.minimum(blots, plan.blots.shape - blots - 1).min(axis=1)
    along, ways = np.zeros_like(plan.walls), np.zeros_like(plan.arrows)
    for row, col in blots[from_edge.argsort()[:_MOST_ARROWS]]:
        spokes = _spokes(plan.places, row, col)
        for axis, (line, at) in enumerate(((np.s_[:, col], row), (np.s_[row, :], col))):
            if arrow := arrow_through(ink, plan.places[row, col], 2 * spokes[axis]):
                cells = (np.arange(len(along[line])) - at) / 2
                along[line] |= (cells > arrow.start - _FILLS) & (cells < arrow.stop + _FILLS)
                ways[line] |= (cells > arrow.start + _FILLS) & (cells < arrow.stop - _FILLS)
    kept = {name: getattr(plan, name) & ~along for name in ("walls", "doubts", "blots")}
    return plan._replace(arrows=ways, **kept)


def find_squares(ink: Pixels, plan: Plan, cells: Mask) -> Mask:
    """Return the cells with a solid square in them that does not run on into the next."""
    runs_on = plan.crossed & (sample(ink, plan.places) > _CUT * _level(ink, plan))
    squares = cells & plan.blots & ~touching(runs_on)
    spots = np.array([(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]) * _CORNER
    for row, col in np.argwhere(squares):
        inks = sample(ink, (plan.places[row, col] + spots @ _spokes(plan.places, row, col))[None])
        squares[row, col] = inks.min() > inks.max() / 2
    return np.asarray(squares)


def check_no_bridge(ink: Pixels, plan: Plan, floor: Mask) -> None:
    """Refuse a crossroads of which one way runs through, and the other is cut on both sides."""
    sides = (floor[:-1:2, 1::2], floor[2::2, 1::2], floor[1::2, :-1:2], floor[1::2, 2::2])
    rows, cols = 2 * np.argwhere(np.all(sides, axis=0)).T + 1
    level = _level(ink, plan)
    for start in range(0, len(rows), _AT_ONCE):
        row, col = rows[start : start + _AT_ONCE], cols[start : start + _AT_ONCE]
        middles, shares = plan.places[row, col], np.linspace(0, 1, SAMPLES)[:, None, None]
        arms = [
            sample(ink, middles + shares * (plan.places[row + down, col + across] - middles))
            for down, across in ((-1, 0), (1, 0), (0, -1), (0, 1))
        ]
        peaks = np.reshape(np.max(arms, axis=1), (2, 2, -1)) / level
        is_bridge = ((peaks.min(axis=1) > _CUT) & (peaks.max(axis=1) < _UNCUT)[::-1]).any(axis=0)
        if is_bridge.any():
            raise Woven(middles[is_bridge][0])


def check_not_pipes(ink: Pixels, plan: Plan) -> None:
    """Refuse lines that start from a ring: those are the passages, and not the walls."""
    posts, level = plan.places[::2, ::2], _level(ink, plan)
    down, across = np.gradient(posts, axis=(0, 1))
    is_ring = sample(ink, posts) < _UNCUT * level
    for turn in np.arange(12) * np.pi / 6:
        rim = posts + _RING * (np.cos(turn) * across + np.sin(turn) * down)
        is_ring &= sample(ink, rim) > level / 2
    if is_ring.any():
        raise Refusal("the maze that starts at {} is drawn as pipes, not walls", posts[is_ring][0])


def check_doors_apart(ink: Pixels, gaps: list[Gap], is_rectangle: bool) -> None:
    """Refuse two arrows side by side, unless each is seen to have a gap of its own."""
    for middle, outward in gaps:
        aside, width = outward[::-1] * (-1, 1), np.hypot(*outward)
        ahead = (
            each for each in (0.5, 1.5) if arrow_through(ink, middle + each * outward, outward)
        )
        if (steps := next(ahead, None)) is None:
            continue
        for twin in (middle + aside, middle - aside):
            has_gap = any(abs((gap.middle - twin) @ aside) < width**2 / 2 for gap in gaps)
            is_plain = has_gap and (is_rectangle or steps < 1)
            if not is_plain and arrow_through(ink, twin + steps * outward, outward):
                raise Refusal("cannot tell apart the two openings at {}", middle)


def _level(ink: Pixels, plan: Plan) -> float:
    return max(1.0, float(np.median(sample(ink, plan.places[plan.walls][None, :_AT_ONCE]))))
