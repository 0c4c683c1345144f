"""All that a writer is given: a maze, its look, and which of its cells are coloured."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from ..model import Model
from ..model.cell import Cell
from ..model.glyphs import BLUE, GLYPH_BITS, GREEN, RED, codes_of, overlaid
from ..solve.breadth_first import grade, steps_from
from ..solve.solution import indices_of
from ..solve.state import stamp
from ..support.bytewise import packed, tabulate
from ..support.memory import Ints
from .look import Look, Tiles

# The heat map runs from yellow to indigo, each darker than the last, so the order holds for
# colour-blind readers and in grey. None hides a wall, and all are among a terminal's 256 colours.
BANDS = (
    "#ffffaf", "#ffff5f", "#ffd75f", "#ffaf5f", "#ff875f",
    "#d7875f", "#d75f87", "#af5faf", "#875fd7", "#5f5fd7",
)  # fmt: skip
SHADES_A_BAND = 4
SHADES = range(1, len(BANDS) * SHADES_A_BAND + 1)
HEAT_ROLES = {shade: f"heat-{shade}" for shade in SHADES}
BAND_OF = tabulate(lambda shade: -(-shade // SHADES_A_BAND), SHADES.stop)


class Heat(NamedTuple):
    """Each cell's shade, or 0 where it cannot be reached, and the steps to the farthest."""

    shades: bytearray
    farthest: int

    def bands(self) -> bytearray:
        """Return the coarser shades that text has, from 1, or 0 as before."""
        return self.shades.translate(BAND_OF)


def heat_of(model: Model) -> Heat:
    cells, steps = steps_from(model.arms, model.tiling, [model.entrance])
    shades = bytearray(model.tiling.count)
    grade(cells, steps, len(SHADES), shades)
    return Heat(shades, steps[cells[-1]])


def heat_colour(shade: int) -> str:
    """Return `#rrggbb`, blended from the two nearest bands."""
    last = len(SHADES) - 1
    band, beyond = divmod((shade - 1) * (len(BANDS) - 1), last)
    near, far = (bytes.fromhex(BANDS[at][1:]) for at in (band, band + bool(beyond)))
    return "#" + bytes(a + (b - a) * beyond // last for a, b in zip(near, far, strict=True)).hex()


HEAT_COLOURS = {role: heat_colour(shade) for shade, role in HEAT_ROLES.items()}


class Highlights(NamedTuple):
    """Cells to colour. The path, in green, lies over red, red over blue, and all over heat."""

    path: Ints | None = None
    red: Ints | None = None
    blue: Ints | None = None
    heat: Heat | None = None

    @property
    def empty(self) -> bool:
        return not any(self)

    def paint(self, codes: bytearray) -> bytearray:
        for cells, colour in ((self.blue, BLUE), (self.red, RED), (self.path, GREEN)):
            if cells:
                stamp(codes, cells, GLYPH_BITS, colour)
        return codes

    def codes(self, model: Model) -> bytearray:
        """Return the code that text shows for each square."""
        return overlaid(self.paint(codes_of(model)), model.tiling)

    def path_arms(self, model: Model) -> bytearray:
        """Return the arms by which the path goes from each cell to the next."""
        arms = bytearray(len(model.arms))
        for cell, other in pairwise(self.path or ()):
            if model.tiling.distance(cell, other) == 1:
                way = model.tiling.way_between(cell, other)
                arms[cell] |= 1 << way
                arms[other] |= 1 << (model.tiling.last_way - way)
        return arms

    def joined(self, model: Model) -> tuple[bytearray, bytearray]:
        """Return each cell's colour, and the arms of the links that have that colour too."""
        colours, arms = self.paint(bytearray(len(model.arms))), packed(self.path_arms(model))
        for colour in RED, BLUE:
            arms |= packed(model.tiling.room(colours.translate(tabulate(colour.__eq__, 256))))
        return colours, bytearray((arms & packed(model.links())).to_bytes(len(colours), "little"))


def highlights_of(model: Model, *layers: Iterable[Cell] | None, heat: bool = False) -> Highlights:
    """Take the path, the red and the blue as a user gives them, refusing cells off the grid."""
    path, red, blue = (None if each is None else indices_of(each, model.tiling) for each in layers)
    path = path and model.tiling.threaded(path)
    return Highlights(path, red, blue, heat_of(model) if heat else None)


class View(NamedTuple):
    """A maze, and what is to be shown with it.

    A picture shows `replays` side by side, and some formats play them for a `duration`.
    """

    model: Model
    look: Look
    highlights: Highlights = Highlights()
    replays: Sequence[Any] = ()  # Of `Replay`, which start-up does without.
    duration: float | None = None
    tiles: Tiles = Tiles()
