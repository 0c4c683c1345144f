"""The lines of a maze of squares, in which each straight stretch is one line.

They are found a row at a time, since a loop over a million cells would take ten times as long.

A woven maze is drawn as ribbons. Each square has the arms of its upper passage alone, out to its
own edges. So whatever passes under a crossing, be it a wall, a colour or the answer, is simply not
drawn there.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain, compress

from ...model import Model
from ...model.tiling import ALL_ARMS, HAS, STEPS, E, N, S, Tiling, W
from ...support.bytewise import Bytes, packed, tabulate
from ...support.progress import report
from ..tilemap import posts_of
from .geometry import CENTRE, UNIT, Lines, Run, Shape, scaled

_ABOVE_ARMS = 4
_DECOY = 2  # So short that a wide gap shows it to lead nowhere.
_VERGE = 2  # From a cell's side to the edge of its ribbon.
_THIRDS = (0, _VERGE, UNIT - _VERGE)
_UNDER_A_BRIDGE = CENTRE + _VERGE  # From a cell's centre to where a line from it stops.
_STRETCH, _LINKED_STRETCH = re.compile(b"\1+"), re.compile(b"L+.|D")


def filled(tiling: Tiling, role: str, cells: Bytes) -> Shape:
    rows = enumerate(tiling.lines(cells[: tiling.area]))
    runs = (
        _run(E, row * UNIT + CENTRE, found.start() * UNIT, found.end() * UNIT)
        for row, line in rows
        if 1 in line
        for found in _STRETCH.finditer(line)
    )
    # A little over a cell high, or hairlines would show between the rows.
    return Lines(role, UNIT + 0.2, runs, round=False)


def passages(model: Model, role: str, width: float, arms: Bytes, linked: Bytes) -> Shape:
    tiling, surface = model.tiling, model.tiling.surface()
    seen = surface.links(linked[: tiling.area])
    runs = _straight_runs(arms[: tiling.area], seen, surface, CENTRE)
    diving = _bytes(packed(linked[: tiling.area]) ^ packed(seen), surface)
    return Lines(role, width, chain(runs, _dives(diving, surface, width)))


def _dives(arms: bytes, tiling: Tiling, width: float) -> Iterator[Run]:
    """Yield the lines that stop short of a bridge, or of the arrow at a door."""
    reach = _UNDER_A_BRIDGE - width / 2
    for found in re.finditer(b"[^\0]", arms):
        x, y = scaled(tiling.centre(found.start()))
        for dx, dy in compress(STEPS.values(), (found[0][0] & arm for arm in STEPS)):
            yield x, y, round(x + dx * reach, 2), round(y + dy * reach, 2)


def walls(model: Model, floor: Bytes, doors: dict[int, int], width: float) -> list[Shape]:
    tiling, floor = model.tiling.surface(), floor[: model.tiling.area]
    if not model.tiling.crossings:
        posts = posts_of(model, floor, doors)
        return [Lines("ink", width, _straight_runs(posts.arms, posts.arms, posts.tiling, 0))]
    arms = model.links()[: tiling.count]
    for end, arm in doors.items():
        arms[end] |= arm
    ground = _borders(tiling, arms, floor, _bytes(packed(floor) * ALL_ARMS, tiling), _VERGE / 2)
    return [
        # Unshaded, the ground would look like more passages. It is a little over its width too.
        Lines("ground", _VERGE + 0.2, ground, round=False),
        Lines("ink", width, _borders(tiling, arms, floor, arms, _VERGE)),
    ]


def _straight_runs(arms: Bytes, linked: Bytes, tiling: Tiling, origin: int) -> Iterator[Run]:
    """Yield each straight stretch of links as one line, with the decoys at its two ends."""
    both = _bytes(packed(arms) | (packed(linked) << _ABOVE_ARMS), tiling)
    for onward, back in (E, W), (S, N):
        kinds = _kinds_along(onward, back)
        for at, line in _lines(tiling, onward):
            cells, across = both[line], origin + at * UNIT
            for found in _LINKED_STRETCH.finditer(cells.translate(kinds)):
                first, last = found.start(), found.end() - 1
                start = origin + first * UNIT - (_DECOY if cells[first] & back else 0)
                stop = origin + last * UNIT + (_DECOY if cells[last] & onward else 0)
                yield _run(onward, across, start, stop)


@cache
def _kinds_along(onward: int, back: int) -> bytes:
    """Tell cells that link onward (L) from those that merely have an arm on this axis (D)."""
    axis, link = onward | back, onward << _ABOVE_ARMS
    return tabulate(lambda cell: ord("L" if cell & link else "D" if cell & axis else " "), 256)


def _borders(
    tiling: Tiling, arms: Bytes, floor: Bytes, corners: Bytes, inset: float
) -> Iterator[Run]:
    """Yield lines along each side that has no arm, and on where `corners` has one."""
    for side, onward, back in (N, E, W), (S, E, W), (W, S, N), (E, S, N):
        shut = _bytes(packed(floor) & ~packed(arms.translate(HAS[side])), tiling)
        thirds = corners.translate(HAS[back]), shut, corners.translate(HAS[onward])
        drawn = bytearray(3 * (tiling.cols if onward == E else tiling.rows))
        for at, line in _lines(tiling, onward):
            drawn[0::3], drawn[1::3], drawn[2::3] = (third[line] for third in thirds)
            across = at * UNIT + (inset if side in (N, W) else UNIT - inset)
            for span in [found.span() for found in _STRETCH.finditer(drawn)]:
                start, stop = (third // 3 * UNIT + _THIRDS[third % 3] for third in span)
                yield _run(onward, across, start, stop)


def _lines(tiling: Tiling, onward: int) -> Iterator[tuple[int, slice]]:
    """Number the rows, or the columns if `onward` is S."""
    count, cols = tiling.rows if onward == E else tiling.cols, tiling.cols
    for at in range(count):
        yield at, slice(at * cols, (at + 1) * cols) if onward == E else slice(at, None, cols)
        report("Drawing", at + (onward == S) * tiling.rows, tiling.rows + cols)


def _run(onward: int, across: float, start: float, stop: float) -> Run:
    return (start, across, stop, across) if onward == E else (across, start, across, stop)


def _bytes(cells: int, tiling: Tiling) -> bytes:
    return cells.to_bytes(tiling.count, "little")
