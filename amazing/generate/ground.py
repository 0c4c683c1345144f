"""The ground that a recipe starts from: a whole tiling, or a figure on one."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from ..model.tiling import Tiling
from ..model.tilings import GRIDS
from ..shape import DEFAULT_SIZE, Words, fitted
from ..solve.ends import Ends, landmark

if TYPE_CHECKING:
    from ..shape import Figure


class Ground(NamedTuple):
    """`floor` is 1 within a figure, and `room` has every link that could be made."""

    tiling: Tiling
    floor: bytes | None
    room: bytearray
    usual_ends: Ends


@lru_cache(maxsize=1)  # The recipes of a ramp often share one.
def ground_for(figure: "Figure | None", rows: int | None, cols: int | None, grid: str) -> Ground:
    if figure is None:
        tiling = GRIDS[grid].tiling(rows or DEFAULT_SIZE, cols or DEFAULT_SIZE)
        return Ground(tiling, None, tiling.room(), tiling.usual_ends())
    from ..shape.mask import bridged

    tiling, floor, _ = bridged(fitted(figure, rows, cols, grid))
    ends = floor.find(1), floor.rfind(1)
    if isinstance(figure, Words):
        ends = _first_and_last_letter(figure.text, tiling, floor)
    return Ground(tiling, floor, tiling.room(floor), ends)


def _first_and_last_letter(text: str, tiling: Tiling, floor: bytes) -> Ends:
    """Text is walked as it is read, and not from its highest accent or its longest line."""
    from ..shape.letters import lines_in

    count = len(lines_in(text))
    line = len(floor) if count == 1 else max(1, 3 * tiling.rows // (4 * count)) * tiling.cols
    first, last = floor.find(1) + line, max(0, floor.rfind(1) + 1 - line)
    return (
        landmark(tiling, "top-left", floor[:first].ljust(len(floor), b"\0")),
        landmark(tiling, "bottom-right", floor[last:].rjust(len(floor), b"\0")),
    )
