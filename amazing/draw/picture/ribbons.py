"""The shapes of a woven maze: ribbons, of which the lower stops short on each side of a bridge.

Each square is drawn with the arms of its upper passage alone, out to its own edges. So whatever
passes under a crossing, be it a wall, a colour or the answer, is simply not drawn there.
The ground between the ribbons is shaded, or it would look like more passages.
"""

import re
from collections.abc import Iterator
from itertools import chain, compress

from ...model import Model
from ...model.tiling import ALL_ARMS, HAS, E, N, S, Tiling, W
from ...support.bytewise import Bytes, packed, tabulate
from ...support.progress import report
from ..highlights import Highlights
from ..tilemap import Door
from . import squares
from .geometry import CENTRE, UNIT, Lines, Run, Shape, centre_of, straight_runs

_VERGE = 2  # From a cell's side to the edge of its ribbon.
_THIRDS = (0, _VERGE, UNIT - _VERGE)
_UNDER_A_BRIDGE = CENTRE + _VERGE  # From a cell's centre to where a line from it stops.
_ARM_OF_DOOR = {(1, 0): E, (0, -1): N, (0, 1): S, (-1, 0): W}
_STRETCH = re.compile(b"\1+")


class Shapes(squares.Shapes):
    mark_size = 4.5

    def __init__(self, model: Model, highlights: Highlights) -> None:
        super().__init__(model, highlights)
        self.squares = Tiling(model.tiling.rows, model.tiling.cols)
        self.links = model.links()[: self.squares.count]

    def filled(self, colours: bytearray, roles: dict[int, str]) -> Iterator[Shape]:
        for colour, role in roles.items():
            cells = colours[: self.squares.count].translate(tabulate(colour.__eq__, 256))
            arms = self._bytes(packed(self.links) & packed(cells) * 0xFF)
            runs = (self._runs(arms, cells, onward, CENTRE) for onward in (E, S))
            yield Lines(role, UNIT - 2 * _VERGE, chain(*runs), round=False)

    def _centre_lines(self, arms: Bytes, linked: Bytes, width: float) -> Iterator[Run]:
        """Stop short of each bridge."""
        area, reach = self.squares.count, _UNDER_A_BRIDGE - width / 2
        seen = self.squares.links(linked[:area])
        yield from straight_runs(arms[:area], seen, self.squares, CENTRE)
        diving = self._bytes(packed(linked[:area]) ^ packed(seen))
        for cell in compress(range(area), diving):
            x, y = centre_of(self.model, cell)
            for (dx, dy), arm in _ARM_OF_DOOR.items():
                if diving[cell] & arm:
                    yield x, y, round(x + dx * reach, 2), round(y + dy * reach, 2)

    def _walls_with(self, doors: dict[int, Door], floor: Bytes, width: float) -> list[Shape]:
        arms = self.links[:]
        for end, door in doors.items():
            arms[end] |= _ARM_OF_DOOR[door]
        ground = self._borders(arms, floor, self._bytes(packed(floor) * ALL_ARMS), _VERGE / 2)
        return [
            # A little over its width, or hairlines would show between the cells.
            Lines("ground", _VERGE + 0.2, ground, round=False),
            Lines("ink", width, self._borders(arms, floor, arms, _VERGE)),
        ]

    def _borders(self, arms: Bytes, floor: Bytes, corners: Bytes, inset: float) -> Iterator[Run]:
        """Yield lines along each side that has no arm, and on where `corners` has one."""
        for side, onward in ((N, E), (S, E), (W, S), (E, S)):
            shut = self._bytes(packed(floor) & ~packed(arms.translate(HAS[side])))
            yield from self._runs(corners, shut, onward, inset if side in (N, W) else UNIT - inset)

    def _runs(self, arms: Bytes, middles: Bytes, onward: int, offset: float) -> Iterator[Run]:
        """Yield lines along each row, or each column if `onward` is S, `offset` into its cells.

        A cell's outer thirds are drawn where it has an arm, and its middle where `middles` is 1.
        """
        cols, back = self.squares.cols, W if onward == E else N
        thirds = arms.translate(HAS[back]), middles, arms.translate(HAS[onward])
        count = self.squares.rows if onward == E else cols
        line = bytearray(3 * len(arms) // count)
        for at in range(count):
            report("Drawing", at, count)
            cells = slice(at * cols, (at + 1) * cols) if onward == E else slice(at, None, cols)
            line[0::3], line[1::3], line[2::3] = (third[cells] for third in thirds)
            across = at * UNIT + offset
            for span in [found.span() for found in _STRETCH.finditer(line)]:
                start, stop = (third // 3 * UNIT + _THIRDS[third % 3] for third in span)
                yield (
                    (start, across, stop, across) if onward == E else (across, start, across, stop)
                )

    def _bytes(self, cells: int) -> bytes:
        return cells.to_bytes(self.squares.count, "little")
