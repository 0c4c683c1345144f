"""The lines of a maze of squares, in which each straight stretch is one line.

They are found a row at a time, since a loop over a million cells would take ten times as long.
"""

import re
from collections.abc import Iterator
from itertools import chain, compress
from typing import ClassVar

from ...model import Model
from ...model.tiling import ALL_ARMS, HAS, STEPS, E, N, S, Tiling, W
from ...support.bytewise import Bytes, packed
from ...support.progress import report
from ..tilemap import door_of, posts_of
from .geometry import CENTRE, UNIT, Lines, Run, Shape, scaled
from .painter import Painter, Widths

_DECOY = 2  # So short that a wide gap shows it to lead nowhere.
_VERGE = 2  # From a cell's side to the edge of its ribbon.
_SEAM = 0.2  # Filled bands overlap by this, or hairlines would show between them.
_STRETCH = re.compile(b"\1\1*")  # With a plain first byte, `re` skips quickly to each.


class Squares(Painter):
    def outer_ways(self, end: int) -> int:
        """It is the same door as in blocks and in pixels. None leads through a tile of wall."""
        floor = b"\1" * len(self.floor) if self.model.is_tiled else self.floor
        return door_of(self.model, floor[: self.model.tiling.area], end)

    def area(self, role: str, cells: Bytes) -> Shape:
        runs = _runs(self.model.tiling.surface(), E, CENTRE, {0: cells})
        return Lines(role, UNIT + _SEAM, runs, round=False)

    def passages(self, role: str, width: float, arms: Bytes, linked: Bytes) -> Shape:
        tiling = self.model.tiling.surface()
        seen = tiling.links(linked := linked[: tiling.count])

        def along(onward: int, back: int) -> Iterator[Run]:
            parts = {0: _has(seen, back), CENTRE - _DECOY: _has(arms, back)}
            parts |= {CENTRE: _has(arms, onward), CENTRE + _DECOY: _has(seen, onward)}
            return _runs(tiling, onward, CENTRE, parts)

        def dives() -> Iterator[Run]:  # These stop short of a bridge, or of the arrow at a door.
            reach = CENTRE + _VERGE - width / 2
            for found in re.finditer(b"[^\0]", _bytes(packed(linked) ^ packed(seen), tiling)):
                x, y = scaled(tiling.centre(found.start()))
                for dx, dy in compress(STEPS.values(), (found[0][0] & arm for arm in STEPS)):
                    yield x, y, round(x + dx * reach, 2), round(y + dy * reach, 2)

        return Lines(role, width, chain(along(E, W), along(S, N), dives()))

    def walls(self, made: Model, width: float) -> list[Shape]:
        posts = posts_of(made, self.floor, self.doors)
        runs = (_runs(posts.tiling, onward, 0, {0: _has(posts.arms, onward)}) for onward in (E, S))
        return [Lines("ink", width, chain(*runs))]


class Ribbons(Squares):
    """A woven maze. Each square has the arms of its upper passage alone, out to its own edges.

    So whatever passes under a crossing, be it a wall, a colour or the answer, is not drawn there.
    """

    WIDTHS: ClassVar[Widths] = {"walls": (3.5, 1.6, 2.4, 4.5), "pipes": (8, 3.8, 4.4, 8)}
    HAS_ROOM_FOR_ART = False

    def walls(self, made: Model, width: float) -> list[Shape]:
        tiling = made.tiling.surface()
        arms, floor = made.links()[: tiling.count], packed(self.floor[: tiling.count])
        for end, arm in self.doors.items():
            arms[end] |= arm

        def borders(corners: Bytes, inset: float) -> Iterator[Run]:
            """Run along each side that has no arm, and on past each corner where `corners` has."""
            for side, onward, back in (N, E, W), (S, E, W), (W, S, N), (E, S, N):
                parts = {0: _has(corners, back)}
                parts[_VERGE] = _bytes(floor & ~packed(_has(arms, side)), tiling)
                parts[UNIT - _VERGE] = _has(corners, onward)
                yield from _runs(tiling, onward, inset if side in (N, W) else UNIT - inset, parts)

        # Unshaded, the ground would look like more passages.
        ground = borders(_bytes(floor * ALL_ARMS, tiling), _VERGE / 2)
        return [
            Lines("ground", _VERGE + _SEAM, ground, round=False),
            Lines("ink", width, borders(arms, _VERGE)),
        ]


def _runs(tiling: Tiling, onward: int, inset: float, parts: dict[int, Bytes]) -> Iterator[Run]:
    """Yield lines along each row, or each column if `onward` is S, at an `inset` from its side.

    A cell's length is in `parts`. Each has where it starts, and 1 for each cell that draws it.
    """
    rows, cols, starts, count = tiling.rows, tiling.cols, [*parts], len(parts)
    flags = bytearray(count * (cols if onward == E else rows))
    for at in range(lines := rows if onward == E else cols):
        line = slice(at * cols, (at + 1) * cols) if onward == E else slice(at, tiling.count, cols)
        for nth, cells in enumerate(parts.values()):
            flags[nth::count] = cells[line]
        across = at * UNIT + inset
        for first, last in map(re.Match.span, _STRETCH.finditer(bytes(flags))):
            start = first // count * UNIT + starts[first % count]
            stop = last // count * UNIT + starts[last % count]
            yield (start, across, stop, across) if onward == E else (across, start, across, stop)
        report("Drawing", at + lines * (onward == S), 2 * lines)


def _has(arms: Bytes, arm: int) -> Bytes:
    return arms.translate(HAS[arm])


def _bytes(cells: int, tiling: Tiling) -> bytes:
    return cells.to_bytes(tiling.count, "little")
