"""Where clip art goes: beside its end's opening, in its cell, or in a key outside the maze."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import compress, product
from math import dist, floor, hypot, sqrt

from ...errors import option, warn
from ...model import Model
from ...model.tiling import Tiling
from ...model.tilings.plane import Plane
from ...support.bytewise import Bytes
from ..look import Look
from . import clipart
from .clipart import ClipArt
from .doors import BEYOND_THE_DOOR, Opening, arrow_at, end_mark, openings_of
from .geometry import CENTRE, UNIT, Art, Box, Point, Shape, Text, centre_of
from .holes import holes_of
from .planes import outline_of

# The side of a square as large as the art: a share of the maze's side, and at least some cells.
_SHARE, _FEWEST_CELLS = 0.17, 2.6
# It is at most the larger of these, or it would dwarf the letters of a long word.
_MOST_OF_THE_BREADTH, _MOST_OF_THE_LENGTH = 0.5, 1 / 18
_LONGEST = 1.5  # Of that side, for art that is long and thin.
_SHRINKING = (1, 0.85, 0.7, 0.55)
# Art in a cell would not be recognised if it were less of the maze's side, or of its usual size.
_LEAST_OF_THE_MAZE, _LEAST_OF_THE_ART = 1 / 18, 1 / 4
_SQUARES_A_SIDE = 32
# Only art in a cell gives way to the true width, so no picture's size depends on its lines.
_WIDEST_WALL = UNIT / 2
_CLEAR_OF_A_WALL = 0.4


class Arrangement:
    """The art of one picture, with the `marks` and `texts` of its keys, and `boxes` round all."""

    def __init__(self, model: Model, look: Look, style: str, wall: float, arrow: float) -> None:
        self.model, self.is_open, self.wall, self.arrow = model, style == "walls", wall, arrow
        self.art: list[Art] = []
        self.marks: list[Shape] = []
        self.texts: list[Text] = []
        self.boxes: list[Box] = []
        width, height = (side * UNIT for side in model.tiling.size())
        self.longest = max(width, height)
        most = max(_MOST_OF_THE_BREADTH * min(width, height), _MOST_OF_THE_LENGTH * self.longest)
        share = _SHARE * sqrt(self.longest * (width + height) / 2)
        self.side = max(_FEWEST_CELLS * UNIT, min(share, most))
        self.gap = self.side / 16
        self.space = Space(-6 * self.side - arrow, self.side / _SQUARES_A_SIDE)
        for cells in filter(None, (model.occupied(), holes_of(model, style))):
            for box in boxes_over(model.tiling, cells):
                self.space.take(box.grown(_WIDEST_WALL / 2 * self.is_open))
        self.openings = openings_of(model)
        for opening in self.openings.values():
            if opening and self.is_open:
                near = _along(opening, BEYOND_THE_DOOR)
                for inward in (False, True):
                    self.space.take(Box.round(arrow_at(near, opening[1], arrow, inward).points))
        for field, ends in (("start_picture", model.ends[:1]), ("exit_picture", model.exits)):
            if (path := getattr(look, field)) is not None:
                self._add(clipart.load(path, field), ends, field == "start_picture")

    def _add(self, clip: ClipArt, ends: tuple[int, ...], is_entrance: bool) -> None:
        """Give each end a copy. Those for which there is no room share one key."""
        left = [end for end in ends if not (self._beside(clip, end) or self._inside(clip, end))]
        if unmarked := [end for end in left if self.is_open and self.openings[end]]:
            # An arrow has no mark for a key to show, so the art comes as near to it as it can.
            if len(unmarked) == len(ends):
                self._keep(clip, self._nearest(self._size(clip), self._centre(unmarked[0])))
            else:
                warn(f"{option('exit_picture')} has no room at {len(unmarked)} of the exits")
        if marked := [end for end in left if end not in unmarked]:
            self._key(clip, marked[0], is_entrance)

    def _size(self, clip: ClipArt, share: float = 1) -> Point:
        stretch = sqrt(clip.aspect)
        side = self.side * share * min(1, _LONGEST / max(stretch, 1 / stretch))
        return side * stretch, side / stretch

    def _keep(self, clip: ClipArt, box: Box) -> None:
        self.art.append(Art(clip, box))
        self._take(box)

    def _take(self, box: Box) -> None:
        self.space.take(box)
        self.boxes.append(box)

    def _beside(self, clip: ClipArt, end: int) -> bool:
        if not (opening := self.openings[end]):
            return False
        found = min(self._places(clip, opening), default=None)
        if found:
            self._keep(clip, found[1])
        return bool(found)

    def _places(self, clip: ClipArt, opening: Opening) -> Iterator[tuple[float, Box]]:
        """Yield the nearest free place for each size, and how far it falls short of the best."""
        tail = _along(opening, BEYOND_THE_DOOR + self.arrow if self.is_open else 0)
        for share in _SHRINKING:
            width, height = (side + 2 * self.gap for side in self._size(clip, share))
            dx, dy = opening.heading
            out = 1 / max(2 * abs(dx) / width, 2 * abs(dy) / height)
            best = Box.at(_along(Opening(tail, (dx, dy)), out), width, height)
            reach = self.side * (1.5 if self.is_open else 0.6)
            if box := next(self.space.free_near(best, reach), None):
                astray = dist(box.middle, best.middle) + 2 * box.distance_to(tail)
                yield astray / self.side + 2.5 * (1 - share), box.grown(-self.gap)

    def _inside(self, clip: ClipArt, end: int) -> bool:
        """Put the art in the place of the end's mark, if the cell is large enough."""
        if not self.is_open or self.openings[end] or self.model.ends.count(end) > 1:
            return False
        middle, tiling = self._centre(end), self.model.tiling
        if tiling.crossings:  # A ribbon is too narrow.
            return False
        if isinstance(tiling, Plane):  # The art's corners stay within a circle.
            doorways = (tiling.doorway(end, way) for way in tiling.ways_round(end))
            points = outline_of(tiling, end) + [(x * UNIT, y * UNIT) for x, y in doorways]
            reach, span = min(dist(middle, each) for each in points), hypot(clip.aspect, 1)
        else:
            reach, span = CENTRE, max(clip.aspect, 1)
        least = max(_LEAST_OF_THE_MAZE * self.longest, _LEAST_OF_THE_ART * self.side)
        if 2 * (reach - 1) * sqrt(clip.aspect) / span < least:
            return False
        height = 2 * (reach - self.wall / 2 - _CLEAR_OF_A_WALL) / span
        self.art.append(Art(clip, Box.at(middle, height * clip.aspect, height)))
        return True

    def _key(self, clip: ClipArt, end: int, is_entrance: bool) -> None:
        """Say "this mark = this art", as near to the end as there is room."""
        (width, height), mark = self._size(clip), max(6.5, self.side / 6)
        box = self._nearest((width + 3 * mark, max(height, mark)), self._centre(end))
        x, y = round(box.left + mark / 2, 2), round(box.middle[1], 2)
        self.marks += end_mark((x, y), is_entrance, round(mark, 2))
        self.texts.append(Text("=", x + 1.5 * mark, y + 0.47 * mark, 1.5 * mark, 0.5))
        self.art.append(
            Art(clip, Box(box.right - width, y - height / 2, box.right, y + height / 2))
        )
        self._take(box)

    def _nearest(self, size: Point, point: Point) -> Box:
        wanted, reach = Box.at(point, *size).grown(2 * self.gap), self.longest / 2 + self.side
        while not (box := next(self.space.free_near(wanted, reach), None)):
            reach *= 2
        return box.grown(-2 * self.gap)

    def _centre(self, end: int) -> Point:
        if isinstance(plane := self.model.tiling, Plane):
            x, y = plane.centre(end)
            return x * UNIT, y * UNIT
        return centre_of(self.model, end)


def _along(opening: Opening, length: float) -> Point:
    (x, y), (dx, dy) = opening
    return x + dx * length, y + dy * length


_REACH = 64  # In squares of the map, each way from the place that is wanted.


class Space:
    """A map of squares, `grain` a side, from `corner` on. Each row is the bits of one integer."""

    def __init__(self, corner: float, grain: float) -> None:
        self.corner, self.grain, self.rows = corner, grain, dict[int, int]()

    def _squares(self, box: Box) -> tuple[range, int]:
        left, top, right, bottom = (floor((side - self.corner) / self.grain) for side in box)
        return range(top, bottom + 1), (1 << max(right + 1, 0)) - (1 << max(left, 0))

    def take(self, box: Box) -> None:
        rows, bits = self._squares(box)
        for row in rows:
            self.rows[row] = self.rows.get(row, 0) | bits

    def is_free(self, box: Box) -> bool:
        rows, bits = self._squares(box)
        return not any(self.rows.get(row, 0) & bits for row in rows)

    def free_near(self, box: Box, reach: float) -> Iterator[Box]:
        """Yield the free places to which a box can move, within a reach, nearest first."""
        step = max(self.grain, reach / _REACH)
        for length, right, down in _moves():
            if length * step > reach:
                return
            if self.is_free(moved := box.moved(right * step, down * step)):
                yield moved


@cache
def _moves() -> list[tuple[float, int, int]]:
    """Of moves that are as long, those to the right and down come first."""
    steps = range(_REACH, -_REACH - 1, -1)
    moves = ((hypot(right, down), right, down) for right, down in product(steps, steps))
    return sorted(moves, key=lambda move: move[0])


def boxes_over(tiling: Tiling, cells: Bytes) -> Iterator[Box]:
    """Yield boxes that together cover each cell that is 1."""
    if isinstance(tiling, Plane):
        for cell in compress(range(tiling.count), cells):
            yield Box.round(outline_of(tiling, cell))
        return
    for row, line in enumerate(tiling.lines(cells)[: tiling.rows]):
        for found in re.finditer(b"\1+", line):
            yield Box(found.start() * UNIT, row * UNIT, found.end() * UNIT, (row + 1) * UNIT)
