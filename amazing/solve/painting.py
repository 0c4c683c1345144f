"""Knowing a path that paints a picture, and so is drawn as filled cells.

The maze itself shows it, so no file has to say so: a hidden picture keeps its filled answer in
every format, and needs no new version of the JSON.
"""

from ..model import Model
from ..model.tiling import ARM_COUNT
from ..support.bytewise import packed
from ..support.memory import Ints
from .state import stamp

LEAST_PATH = 100
# Round a path that is packed solid, no other generator leaves so few dead ends.
_MOST_DEAD_ENDS, _LEAST_SOLID = 0.075, 0.85


def paints_picture(model: Model, path: Ints) -> bool:
    """Say whether a path fills a solid patch of a perfect maze whose wrong ways are corridors."""
    tiling, arms = model.tiling, model.arms
    if not tiling.is_square or tiling.crossings or len(path) < LEAST_PATH:
        return False
    if arms.translate(ARM_COUNT).count(1) >= _MOST_DEAD_ENDS * (tiling.count - len(path)):
        return False
    if packed(model.links()).bit_count() != 2 * (tiling.count - 1):
        return False
    stamp(on_path := bytearray(tiling.count), path, 0, 1)
    cells, across, down = packed(on_path), 8, 8 * tiling.cols
    pairs = cells & cells >> across
    quads = pairs & pairs >> down
    pairs = quads | quads << down
    return (pairs | pairs << across).bit_count() >= _LEAST_SOLID * len(path)
