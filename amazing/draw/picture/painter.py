"""A maze's own shapes: the colours of its cells, its answer, its walls or pipes, and its ends."""

from collections.abc import Iterator
from itertools import compress
from typing import Protocol

from ...model import Model
from ...model.glyphs import BLUE, RED
from ...model.tiling import E, S, Tiling
from ...solve.breadth_first import steps_from
from ...solve.painting import paints_picture
from ...solve.state import stamp
from ...support.bytewise import Bytes, packed, tabulate
from ..view import HEAT_ROLES, Highlights
from . import planes, squares
from .doors import arrow_length, end_mark, openings_of
from .geometry import Lines, Patches, Shape, scaled

TINTS = {BLUE: "blue", RED: "red"}
_PATH_WIDTHS = {"walls": 3.5, "pipes": 8}
# Over heat, the widths of the path and of its casing. A woven maze's narrow ribbons need less.
_CASED = {"walls": (3.5, 6), "pipes": (5.5, 8)}
_CASED_IN_RIBBONS = {"walls": (1.6, 2.4), "pipes": (3.8, 4.4)}
_MARKS, _MARKS_IN_RIBBONS = {"walls": 6.5, "pipes": 8}, {"walls": 4.5, "pipes": 8}
_NOT = b"\1".ljust(256, b"\0")
_IS_A_CORNER = tabulate(lambda arms: arms & (E | S) == E | S)


class _Tracer(Protocol):
    """A module that turns a byte for each cell into lines."""

    def filled(self, tiling: Tiling, role: str, cells: Bytes) -> Shape:
        """Fill each cell that is 1."""

    def passages(self, model: Model, role: str, width: float, arms: Bytes, linked: Bytes) -> Shape:
        """Follow the arms that are `linked`. Others are stubs."""

    def walls(self, model: Model, floor: Bytes, doors: dict[int, int], width: float) -> list[Shape]:
        """Shut each side of the `floor` (1) that has no link, but for an arm at each of `doors`."""


class Painter:
    """Draws one maze in one style, with lines of a `width`."""

    def __init__(self, model: Model, style: str, width: float) -> None:
        self.model, self.style, self.width = model, style, width
        self._tracer: _Tracer = squares if model.tiling.is_square else planes
        self.floor, self.is_woven = model.occupied(), bool(model.tiling.crossings)
        self.openings = openings_of(model) if style == "walls" else dict.fromkeys(model.ends)
        self._doors = {end: 1 << each.way for end, each in self.openings.items() if each}

    def shapes(self, highlights: Highlights) -> list[Shape]:
        shapes = self.holes()
        if highlights.heat:
            shapes += self.filled(highlights.heat.shades, HEAT_ROLES)
        if highlights.red or highlights.blue:
            tints = highlights._replace(path=None).paint(bytearray(len(self.floor)))
            shapes += self.filled(tints, TINTS)
        return [*shapes, *self._path(highlights), *self.lines(self.model), *self.ends()]

    def filled(self, cells: Bytes, roles: dict[int, str]) -> Iterator[Shape]:
        """Fill the cells, given a byte for each and the role that some bytes stand for."""
        for byte, role in roles.items():
            chosen = cells.translate(bytes(byte) + b"\1" + bytes(255 - byte))
            yield self._tracer.filled(self.model.tiling, role, chosen)

    def _path(self, highlights: Highlights) -> Iterator[Shape]:
        if not highlights.path:
            return
        if not highlights.heat and paints_picture(self.model, highlights.path):
            stamp(cells := bytearray(len(self.floor)), highlights.path, 0, 1)
            yield from self.filled(cells, {1: "path"})
            return
        widths = {"path": _PATH_WIDTHS[self.style]}
        if highlights.heat:  # Not every eye tells green from its orange, so white comes between.
            path, casing = (_CASED_IN_RIBBONS if self.is_woven else _CASED)[self.style]
            widths = {"casing": casing, "path": path}
        arms = highlights.path_arms(self.model)
        for end in self._doors.keys() & highlights.path:
            arms[end] |= self._doors[end]
        lone = [scaled(self.model.tiling.centre(at)) * 2 for at in highlights.path if not arms[at]]
        for role, width in widths.items():
            yield self._tracer.passages(self.model, role, width, arms, arms)
            yield Lines(role, width, lone)

    def lines(self, model: Model) -> list[Shape]:
        """Return the walls or pipes of the maze, or of the same maze while it is being made."""
        if self.style == "walls":
            return self._tracer.walls(model, self.floor, self._doors, self.width)
        arms, linked = model.arms[:], model.links()
        for end in model.ends:
            arms[end] = linked[end]
        return [self._tracer.passages(model, "ink", self.width, arms, linked)]

    def ends(self) -> Iterator[Shape]:
        size = (_MARKS_IN_RIBBONS if self.is_woven else _MARKS)[self.style]
        for end, opening in self.openings.items():
            is_entrance = end == self.model.entrance
            if opening:
                yield Patches("ink", [opening.arrow(arrow_length(self.model.tiling), is_entrance)])
            else:
                yield from end_mark(scaled(self.model.tiling.centre(end)), is_entrance, size)

    def holes(self) -> list[Shape]:
        """Shade the blanks that are shut off from the open air, or they would look like rooms."""
        model, tiling = self.model, self.model.tiling.surface()
        if 0 not in self.floor or model.floor is not None:  # In a maze of blocks, they are walls.
            return []
        is_rolled = model.has_decoys()
        if is_rolled and self.style == "pipes":  # Among loose pipes, any blank is just a gap.
            return []
        holes = self.floor[: tiling.count].translate(_NOT)
        room = tiling.room(holes)
        _flood(holes, room, tiling, tiling.outer_sides(), 0)
        if is_rolled:  # Chance leaves lone blanks, so only a patch of two by two starts a hole.
            opposite = packed(holes) >> 8 * (tiling.cols + 1)
            starts = packed(room.translate(_IS_A_CORNER)) & packed(holes) & opposite
            holes = bytearray(tiling.count)
            _flood(holes, room, tiling, starts.to_bytes(tiling.count, "little"), 1)
        return list(self.filled(holes, {1: "hole"})) if 1 in holes else []


def _flood(cells: bytearray, room: Bytes, tiling: Tiling, starts: Bytes, flag: int) -> None:
    reached, _ = steps_from(room, tiling, list(compress(range(tiling.count), starts)))
    stamp(cells, reached, 0, flag)
