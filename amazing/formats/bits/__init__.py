"""Formats that give each cell as the sum of its walls: N 1, E 2, S 4, W 8."""

from collections.abc import Callable

from ...errors import FormatError
from ...model import Model
from ...model.tiling import E, N, S, Tiling, W
from ...support.bytewise import Bytes, packed, tabulate
from ..sketch import Sketch

WALL_OF = {N: 1, E: 2, S: 4, W: 8}
ARMS_OF_WALLS = tabulate(lambda walls: sum(arm for arm, bit in WALL_OF.items() if not walls & bit))
WALLS_OF_ARMS = tabulate(lambda arms: sum(bit for arm, bit in WALL_OF.items() if not arms & arm))
_SIDES = {E: "east", N: "north", S: "south", W: "west"}


def unmet_arms(walls: Bytes, tiling: Tiling) -> bytes:
    """Return each cell's open sides at which its neighbour has a wall."""
    arms = tiling.trimmed(walls.translate(ARMS_OF_WALLS))
    return (packed(arms) ^ packed(tiling.links(arms))).to_bytes(tiling.count, "little")


def sketch_bits(walls: Bytes, tiling: Tiling, fault: Callable[[str, int], FormatError]) -> Sketch:
    """Make a grid of each cell's walls. `fault` puts what is wrong with a cell into its place."""
    unmet = unmet_arms(walls, tiling)
    if rest := unmet.lstrip(b"\0"):
        side = _SIDES[rest[0] & -rest[0]]
        cause = f"is open to the {side}, but its neighbour there has a wall"
        raise fault(cause, len(unmet) - len(rest))
    arms, cells = walls.translate(ARMS_OF_WALLS), range(tiling.count)
    gaps = [
        cell for arm, side in tiling.sides().items() for cell in cells[side] if arms[cell] & arm
    ]
    return Sketch(Model(tiling, tiling.trimmed(arms)), (), sorted(gaps))
