"""A maze's own shapes: the colours of its cells, its answer, its walls or pipes, and its ends."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property
from itertools import repeat
from operator import gt
from typing import ClassVar

from ...model import Model
from ...model.glyphs import BLUE, RED
from ...model.tiling import ways_of
from ...solve.ends import without_holes
from ...solve.painting import paints_picture
from ...solve.state import stamp
from ...support.bytewise import Bytes
from ..view import HEAT_ROLES, Highlights
from .doors import Opening, arrow_length, end_mark, opening_at
from .geometry import Lines, Patches, Shape, scaled

TINTS = {BLUE: "blue", RED: "red"}
# By style: of the path, of the path over heat and of its casing there, and of an end's mark.
Widths = dict[str, tuple[float, float, float, float]]


class Painter(ABC):
    """Draws one maze in one style. A subclass turns a byte for each of its cells into lines."""

    WIDTHS: ClassVar[Widths] = {"walls": (3.5, 3.5, 6, 6.5), "pipes": (8, 5.5, 8, 8)}
    HAS_ROOM_FOR_ART = True  # Between the walls of a cell.
    MOST_CELLS_PLAYED = 1_000_000  # On a page.

    def __init__(self, model: Model, style: str) -> None:
        self.model, self.style, self.floor = model, style, model.occupied()

    @abstractmethod
    def outer_ways(self, end: int) -> int:
        """Return an arm for each side of an end that may be its door."""

    @abstractmethod
    def area(self, role: str, cells: Bytes) -> Shape:
        """Fill each cell that has a 1."""

    @abstractmethod
    def passages(self, role: str, width: float, arms: Bytes, linked: Bytes) -> Shape:
        """Follow the arms that are `linked`. Others are stubs."""

    @abstractmethod
    def walls(self, made: Model, width: float) -> list[Shape]:
        """Shut each side of the floor that has no link and no door."""

    def layout(self) -> dict[str, object]:
        """Return what a page's script cannot work out about where the cells lie."""
        return {}

    def outlines(self, builds: bool) -> dict[str, object]:
        """Likewise, for it to paint them: as a search goes, or as the maze is built."""
        return {}

    @cached_property
    def openings(self) -> dict[int, Opening | None]:
        """Each end's side that faces most nearly up from the entrance, or down from an exit.

        An end inside the maze has none.
        """
        model, found = self.model, dict[int, Opening | None]()
        for end in model.ends:
            sides = (opening_at(model.tiling, end, way) for way in ways_of(self.outer_ways(end)))
            sign = 1 if end == model.entrance else -1
            found[end] = min(sides, key=lambda side: round(sign * side.heading[1], 6), default=None)
        return found

    @cached_property
    def doors(self) -> dict[int, int]:
        """The arm of each opening that is drawn, which among pipes is none."""
        drawn = self.openings if self.style == "walls" else {}
        return {end: 1 << opening.way for end, opening in drawn.items() if opening}

    def shapes(self, highlights: Highlights, width: float, made: Model) -> list[Shape]:
        shapes = [*self._holes()]
        if highlights.heat:
            shapes += self.filled(highlights.heat.shades, HEAT_ROLES)
        if highlights.red or highlights.blue:
            tints = highlights._replace(path=None).paint(bytearray(len(self.floor)))
            shapes += self.filled(tints, TINTS)
        return [*shapes, *self._path(highlights), *self.lines(made, width), *self._ends()]

    def filled(self, cells: Bytes, roles: dict[int, str]) -> Iterator[Shape]:
        """Fill the cells, given a byte for each and the role that some bytes stand for."""
        for byte, role in roles.items():
            yield self.area(role, cells.translate(bytes(byte) + b"\1" + bytes(255 - byte)))

    def _path(self, highlights: Highlights) -> Iterator[Shape]:
        if not highlights.path:
            return
        if not highlights.heat and paints_picture(self.model, highlights.path):
            stamp(cells := bytearray(len(self.floor)), highlights.path, 0, 1)
            yield self.area("path", cells)
            return
        usual, cased, casing, _ = self.WIDTHS[self.style]
        # Not every eye tells green from the heat's orange, so white comes between.
        widths = {"casing": casing, "path": cased} if highlights.heat else {"path": usual}
        arms = highlights.path_arms(self.model)
        for end in self.doors.keys() & highlights.path:
            arms[end] |= self.doors[end]
        lone = [scaled(self.model.tiling.centre(at)) * 2 for at in highlights.path if not arms[at]]
        for role, width in widths.items():
            yield self.passages(role, width, arms, arms)
            yield Lines(role, width, lone)

    def lines(self, made: Model, width: float) -> list[Shape]:
        """Return the walls or pipes of the maze, as far as it is `made`."""
        if self.style == "walls":
            return self.walls(made, width)
        arms, linked = made.arms[:], made.links()
        for end in made.ends:
            arms[end] = linked[end]
        return [self.passages("ink", width, arms, linked)]

    def _ends(self) -> Iterator[Shape]:
        tiling, size = self.model.tiling, self.WIDTHS[self.style][-1]
        for end in dict.fromkeys(self.model.ends):
            is_entrance = end == self.model.entrance
            if end in self.doors and (opening := self.openings[end]):
                yield Patches("ink", [opening.arrow(arrow_length(tiling), is_entrance)])
            else:
                yield from end_mark(scaled(tiling.centre(end)), is_entrance, size)

    def _holes(self) -> Iterator[Shape]:
        """Shade tiles of wall, and blanks shut off from the open air, lest they look like rooms."""
        model, tiling = self.model, self.model.tiling.surface()
        is_tiled, floor = model.is_tiled, self.floor[: tiling.count]
        # Among loose pipes, they are just gaps.
        if 0 not in floor or (self.style == "pipes" and (is_tiled or model.has_decoys())):
            return
        solid = repeat(1) if is_tiled else without_holes(tiling, floor)
        if 1 in (holes := bytes(map(gt, solid, floor))):
            yield self.area("hole", holes)
