"""The heat map: a shade for each cell, by its steps from the entrance."""

from typing import NamedTuple

from ..model import Model
from ..solve.breadth_first import grade, steps_from
from ..support.bytewise import tabulate

# From yellow to indigo, each darker than the last, so the order holds for colour-blind readers and
# in grey, and none so dark as to hide a wall. They are among a terminal's 256 colours.
BANDS = (
    "#ffffaf", "#ffff5f", "#ffd75f", "#ffaf5f", "#ff875f",
    "#d7875f", "#d75f87", "#af5faf", "#875fd7", "#5f5fd7",
)  # fmt: skip
SHADES_A_BAND = 4
SHADES = range(1, len(BANDS) * SHADES_A_BAND + 1)
ROLES = {shade: f"heat-{shade}" for shade in SHADES}
_BAND_OF = tabulate(lambda shade: -(-shade // SHADES_A_BAND), SHADES.stop)


class Heat(NamedTuple):
    """Each cell's shade, or 0 where it cannot be reached, and the steps to the farthest."""

    shades: bytearray
    farthest: int

    def bands(self) -> bytearray:
        """Return the coarser shades that text has, from 1, or 0 as before."""
        return self.shades.translate(_BAND_OF)


def heat_of(model: Model) -> Heat:
    cells, steps = steps_from(model.arms, model.tiling, [model.entrance])
    shades = bytearray(model.tiling.count)
    grade(cells, steps, len(SHADES), shades)
    return Heat(shades, steps[cells[-1]])


def colour_of(shade: int) -> str:
    """Return `#rrggbb`, blended from the two nearest bands."""
    last = len(SHADES) - 1
    band, beyond = divmod((shade - 1) * (len(BANDS) - 1), last)
    near, far = (bytes.fromhex(BANDS[at][1:]) for at in (band, band + bool(beyond)))
    return "#" + bytes(a + (b - a) * beyond // last for a, b in zip(near, far, strict=True)).hex()
