"""A maze's own shapes: the colours of its cells, its answer, its walls or pipes, and its ends."""

from collections.abc import Iterator
from operator import gt

from ...model import Model
from ...model.glyphs import BLUE, RED
from ...solve.ends import without_holes
from ...solve.painting import paints_picture
from ...solve.state import stamp
from ...support.bytewise import Bytes
from ..view import HEAT_ROLES, Highlights
from . import planes, squares
from .doors import arrow_length, end_mark, openings_of
from .geometry import Lines, Patches, Shape, scaled

TINTS = {BLUE: "blue", RED: "red"}
# The widths of the path, of the path over heat and of its casing there, and of an end's mark.
_WIDTHS = {"walls": (3.5, 3.5, 6, 6.5), "pipes": (8, 5.5, 8, 8)}
_WIDTHS_IN_RIBBONS = {"walls": (3.5, 1.6, 2.4, 4.5), "pipes": (8, 3.8, 4.4, 8)}


class Painter:
    """Draws one maze in one style, with lines of a `width`."""

    def __init__(self, model: Model, style: str, width: float) -> None:
        self.model, self.style, self.width = model, style, width
        self.floor = model.occupied()
        # Each has `filled`, `passages` and `walls`, which turn a byte for each cell into lines.
        self._tracer = squares if model.tiling.is_square else planes
        self._widths = (_WIDTHS_IN_RIBBONS if model.tiling.crossings else _WIDTHS)[style]
        self._openings = openings_of(model) if style == "walls" else dict.fromkeys(model.ends)
        self._doors = {end: 1 << each.way for end, each in self._openings.items() if each}

    def shapes(self, highlights: Highlights, made: Model | None) -> list[Shape]:
        shapes = [*self._holes()]
        if highlights.heat:
            shapes += self.filled(highlights.heat.shades, HEAT_ROLES)
        if highlights.red or highlights.blue:
            tints = highlights._replace(path=None).paint(bytearray(len(self.floor)))
            shapes += self.filled(tints, TINTS)
        return [*shapes, *self._path(highlights), *self.lines(made or self.model), *self._ends()]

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
        usual, cased, casing, _ = self._widths
        # Not every eye tells green from the heat's orange, so white comes between.
        widths = {"casing": casing, "path": cased} if highlights.heat else {"path": usual}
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
            return [*self._tracer.walls(model, self.floor, self._doors, self.width)]
        arms, linked = model.arms[:], model.links()
        for end in model.ends:
            arms[end] = linked[end]
        return [self._tracer.passages(model, "ink", self.width, arms, linked)]

    def _ends(self) -> Iterator[Shape]:
        *_, size = self._widths
        for end, opening in self._openings.items():
            is_entrance = end == self.model.entrance
            if opening:
                yield Patches("ink", [opening.arrow(arrow_length(self.model.tiling), is_entrance)])
            else:
                yield from end_mark(scaled(self.model.tiling.centre(end)), is_entrance, size)

    def _holes(self) -> Iterator[Shape]:
        """Shade the blanks that are shut off from the open air, or they would look like rooms."""
        model, tiling = self.model, self.model.tiling.surface()
        if 0 not in self.floor or model.floor is not None:  # In a maze of blocks, they are walls.
            return
        if self.style == "pipes" and model.has_decoys():  # Among loose pipes, they are just gaps.
            return
        floor = self.floor[: tiling.count]
        holes = bytes(map(gt, without_holes(tiling, floor), floor))
        if 1 in holes:
            yield from self.filled(holes, {1: "hole"})
