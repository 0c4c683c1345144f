"""What is read off a picture: a maze, what may be its ends, and what could not be made out."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from itertools import pairwise
from math import dist
from typing import NamedTuple

from ..errors import CellError, FormatError
from ..model import Model
from ..model.tiling import Tiling
from ..solve import breadth_first
from ..solve.solution import indices_of
from ..support.bytewise import Bytes

Point = tuple[float, float]  # Across and down, in pixels.
IN, OUT = 1, -1
MOST_GAPS = 4  # An outer wall with more is broken.
# In corridors' widths: how much farther than the maze a gap may be from a place that means it,
# and how far outside a closed wall, or any, a place may be.
_GAP_AWAY, _WALL_AWAY, _FARTHEST = 2, 1.5, 6


def spelt(place: Point) -> str:
    return "{:.0f},{:.0f}px".format(*(max(0, each) for each in place))


class Seen(IntEnum):
    """How far a reading got. The one that got farthest has the best account of what is wrong."""

    NOTHING = auto()
    INK = auto()
    CORRIDORS = auto()
    ALL = auto()  # All that a search by pixels could.


class Refusal(FormatError):
    """One way of reading the picture failed."""

    seen = Seen.NOTHING


class NoMaze(Refusal):
    def __init__(self) -> None:
        super().__init__("there is no maze in this picture")


class InsideOut(NoMaze):
    """The ink is the floor, so no reading of it as walls is worth trying."""


class Kind(Enum):
    GAP = auto()
    ARROW = auto()  # At a closed wall.
    COLOUR = auto()
    SYMBOL = auto()  # The ring or a square of our own pictures.
    BLOT = auto()  # Any other ink in a corridor, such as a letter.
    CENTRE = auto()  # The room in the middle.
    DOUBT = auto()  # Perhaps a gap.


class Sign(NamedTuple):
    """What may be an end. It leans `IN` or `OUT`; a gap `is_shown` if anything stands before it."""

    kind: Kind
    place: Point
    leaning: int = 0
    is_shown: bool = False


class Layout:
    """Where the cells lie in the picture: evenly, from a `corner`, unless a subclass knows better.

    `width` is that of a cell, and `openness` the share of it that is corridor.
    """

    in_pixels = False
    shortest = 2.0  # A path of fewer cells shows that its ends were mistaken.

    def __init__(self, tiling: Tiling, corner: Point, width: float, openness: float = 1) -> None:
        self.tiling, self.corner, self.width, self.openness = tiling, corner, width, openness

    def middle(self, cell: int) -> Point:
        return self._placed(*self.tiling.centre(cell))

    def _placed(self, x: float, y: float) -> Point:
        return self.corner[0] + x * self.width - 0.5, self.corner[1] + y * self.width - 0.5

    def nearest(self, place: Point) -> tuple[int, float]:
        """Return the cell nearest to a place, and by how many widths the place is outside it."""
        tiling = self.tiling
        if tiling.is_square:
            col, row = (
                min(max(0, int((at + 0.5 - start) // self.width)), count - 1)
                for at, start, count in zip(
                    place, self.corner, (tiling.cols, tiling.rows), strict=True
                )
            )
            cell = row * tiling.cols + col
        else:
            cell = min(range(tiling.area), key=lambda cell: dist(place, self.middle(cell)))
        return cell, max(0, dist(place, self.middle(cell)) / self.width - 0.75)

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
    """A maze as it lies in a picture.

    `model` has each doubtful wall, and `loose` is its arms without them, if there are any.
    `flaw` says why this is not the whole maze, wall for wall. It `is_open` if its outer wall is
    broken, so that gaps tell nothing, and `may_be_blocked` if ink that is no wall bars the way.
    """

    model: Model
    layout: Layout
    signs: list[Sign] = field(default_factory=list)
    loose: bytearray | None = None
    flaw: str | None = None
    is_open: bool = False
    may_be_blocked: bool = False
    format: str = "scan"
    note: str | None = None
    file: Bytes = b""

    def signs_of(self, *kinds: Kind) -> list[Sign]:
        return [sign for sign in self.signs if sign.kind in kinds]

    def cell_at(self, place: Point) -> int:
        """Return the cell that a place means. Outside the maze, that is behind the nearest gap."""
        cell, outside = self.layout.nearest(place)
        gaps = sorted((dist(gap.place, place), gap.place) for gap in self.signs_of(Kind.GAP))
        if (
            0 < outside < _FARTHEST
            and gaps
            and gaps[0][0] / self.layout.width < 1.5 * outside + _GAP_AWAY
        ):
            return self.layout.nearest(gaps[0][1])[0]
        if outside > _WALL_AWAY:
            raise CellError(f"{spelt(place)} is outside the maze")
        return cell

    def check_whole(self) -> None:
        """Refuse what needs every wall, unless each was made out."""
        if self.flaw:
            raise FormatError(f"{self.flaw}, so the maze can be solved but not rated or converted")

    def sure_path(self, model: Model) -> list[int]:
        """Return the path between the ends of `model`, or none, unless that is in doubt."""
        path = _path(model, model.arms)
        if self.loose and len(other := _path(model, self.loose)) != len(path):
            steps = (step for step in pairwise(other) if not _is_linked(model, *step))
            (x, y), (u, v) = map(self.layout.middle, next(steps))
            place = spelt(((x + u) / 2, (y + v) / 2))
            raise Refusal(f"cannot tell if there is a wall at {place}, and the path depends on it")
        if not path and (self.is_open or self.may_be_blocked):
            raise Refusal("no path was found, but a mark or the picture's edge may hide it")
        self.layout.check_path(path)
        return path


def _path(model: Model, arms: bytearray) -> list[int]:
    twin = Model(model.tiling, arms)
    twin.entrance, twin.exits = model.entrance, model.exits
    solution = breadth_first.solve(twin)
    return list(indices_of(solution.path, model.tiling)) if solution else []


def _is_linked(model: Model, cell: int, other: int) -> bool:
    return bool(model.arms[cell] >> model.tiling.way_between(cell, other) & 1)
