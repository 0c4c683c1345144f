"""What is read off a picture: a maze, what may be its ends, and what could not be made out."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise
from math import dist
from typing import NamedTuple

from ..errors import CellError, FormatError
from ..model import Model
from ..model.tiling import ARM_COUNT, Tiling
from ..solve.breadth_first import path_of
from ..solve.ends import Place, move_ends, parse_place, pixel_of
from ..support.bytewise import Bytes, packed
from ..support.rng import Random

Point = tuple[float, float]  # Across and down, in pixels.
IN, OUT = 1, -1
MOST_GAPS = 4  # An outer wall with more is broken.
# In corridors' widths: how much farther than the maze a gap may be from a place that means it,
# and how far outside a closed wall, or any, a place may be.
_GAP_AWAY, _WALL_AWAY, _FARTHEST = 2, 1.5, 6


def spelt(place: Point) -> str:
    return "{:.0f},{:.0f}px".format(*(max(0, each) for each in place))


class NoMaze(FormatError):
    def __init__(self) -> None:
        super().__init__("there is no maze in this picture")


class Kind(Enum):
    GAP = auto()
    ARROW = auto()  # At a closed wall.
    COLOUR = auto()
    SYMBOL = auto()  # The ring or a square of our own pictures.
    BLOT = auto()  # Any other ink in a corridor, such as a letter.
    CENTRE = auto()  # The room in the middle.
    DOUBT = auto()  # Perhaps a gap.
    TIP = auto()  # Of an answer that is drawn in.


class Sign(NamedTuple):
    """What may be an end. It leans `IN` or `OUT`; a gap `is_shown` if anything stands before it."""

    kind: Kind
    place: Point
    leaning: int = 0
    is_shown: bool = False

    @property
    def pull(self) -> int:
        """Its leaning, which counts double where a word or an arrow gave it."""
        return self.leaning * (1 + self.is_shown)


@dataclass
class Layout:
    """Where the cells lie in the picture: evenly, from a `corner`, unless a subclass knows more."""

    tiling: Tiling
    corner: Point
    width: float  # Of a cell; or where the cells are pixels, of a corridor.
    openness: float = 1  # The share of that width which is floor.
    shortest: float = 2  # A path of fewer cells shows that its ends were mistaken.
    in_pixels = False

    def middle(self, cell: int) -> Point:
        return self._placed(*self.tiling.centre(cell))

    def _placed(self, x: float, y: float) -> Point:
        return self.corner[0] + x * self.width - 0.5, self.corner[1] + y * self.width - 0.5

    def nearest(self, place: Point) -> tuple[int, float]:
        """Return the cell nearest to a place, and by how many widths the place is outside it."""
        tiling, cells = self.tiling, range(self.tiling.area)
        if tiling.is_square:  # There may be millions, so only one row is searched.
            row = min(max(0, int((place[1] + 0.5 - self.corner[1]) / self.width)), tiling.rows - 1)
            cells = cells[row * tiling.cols :][: tiling.cols]
        away, cell = min((dist(place, self.middle(cell)), cell) for cell in cells)
        return cell, max(0, away / self.width - 0.75)

    def line(self, path: Iterable[int]) -> list[Point]:
        """Return the points of a line to draw along a path."""
        tiling, cells = self.tiling, list(path)
        points = [self.middle(cells[0])]
        for cell, other in pairwise(cells):
            if not tiling.is_square and tiling.distance(cell, other) == 1:
                points.append(self._placed(*tiling.doorway(cell, tiling.way_between(cell, other))))
            points.append(self.middle(other))
        return points

    def check_path(self, path: list[int]) -> None:
        """Refuse a path that is none through the maze."""


@dataclass
class Chart:
    """A maze as it lies in a picture. Its `model` has each doubtful wall."""

    model: Model
    layout: Layout
    signs: list[Sign] = field(default_factory=list)
    loose: bytearray | None = None  # The arms without the doubtful walls, if there are any.
    flaw: str | None = None  # Why this is not the whole maze, wall for wall.
    is_open: bool = False  # The outer wall is broken, so that gaps tell nothing.
    may_be_blocked: bool = False  # Ink that is no wall may bar the way.
    format: str = "scan"
    note: str | None = None
    file: Bytes = b""

    def signs_of(self, *kinds: Kind) -> list[Sign]:
        return [sign for sign in self.signs if sign.kind in kinds]

    def doubt(self, loose: bytearray, place: Point) -> None:
        self.loose, self.flaw = loose, f"cannot tell if there is a wall at {spelt(place)}"
        self.may_be_blocked = True  # What hides one wall may pass for another.

    def add_tips(self, painted: Bytes) -> None:
        """Take for signs the ends of the links that are painted, if those make one line."""
        arms = (packed(painted) & packed(self.model.arms)).to_bytes(len(painted), "little")
        counts = arms.translate(ARM_COUNT)
        if counts.count(1) == 2 == max(counts):
            tips = counts.find(1), counts.rfind(1)
            self.signs += [Sign(Kind.TIP, self.layout.middle(tip)) for tip in tips]

    def break_open(self, place: Point) -> None:
        self.is_open, self.flaw = True, f"the outer wall is cut off or broken at {spelt(place)}"

    def move_ends(
        self, model: Model, start: Place | None, exit: Place | None, rng: Random
    ) -> list[int]:
        """Place ends, which may be pixels, and return the path if it is beyond doubt."""
        move_ends(model, self._as_cell(start), self._as_cell(exit), rng)
        return self._sure_path(model)

    def _as_cell(self, place: Place | None) -> Place | None:
        if pixel := pixel_of(place):
            return self.model.tiling.cell(self.cell_at(pixel))
        if place is not None and self.layout.in_pixels and isinstance(parse_place(place), tuple):
            raise FormatError(f"{self.flaw}, and so no ROW,COL: give the ends as X,Ypx")
        return place

    def cell_at(self, place: Point) -> int:
        """Return the cell that a place means. Outside the maze, that is behind the nearest gap."""
        cell, outside = self.layout.nearest(place)
        gaps = [(dist(gap.place, place), gap.place) for gap in self.signs_of(Kind.GAP)]
        for away, gap in sorted(gaps):
            if 0 < outside < _FARTHEST and away / self.layout.width < 1.5 * outside + _GAP_AWAY:
                return self.layout.nearest(gap)[0]
        if outside > _WALL_AWAY / (3 if self.is_open else 1):  # It may lie in a part that was lost.
            raise CellError(f"{spelt(place)} is outside the maze's corridors")
        return cell

    def check_whole(self) -> None:
        """Refuse what needs every wall, unless each was made out."""
        if self.flaw:
            raise FormatError(f"{self.flaw}, so the maze can be solved but not rated or converted")

    def _sure_path(self, model: Model) -> list[int]:
        path, way = _path(model, model.arms), model.tiling.way_between
        if self.loose and len(other := _path(model, self.loose)) != len(path):
            step = next((a, b) for a, b in pairwise(other) if not model.arms[a] >> way(a, b) & 1)
            (x, y), (u, v) = map(self.layout.middle, step)
            at = spelt(((x + u) / 2, (y + v) / 2))
            raise FormatError(f"cannot tell if there is a wall at {at}, and the path depends on it")
        if not path and (self.is_open or self.may_be_blocked):
            raise FormatError("no path was found, but a mark or the picture's edge may hide it")
        self.layout.check_path(path)
        return path


def _path(model: Model, arms: bytearray) -> list[int]:
    (twin := model.copy()).arms = arms
    return list(path_of(twin))
