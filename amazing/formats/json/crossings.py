"""The crossings in our JSON's version 2: for each, its row, its column and which way is on top."""

from itertools import compress
from typing import Any

from ...errors import FormatError
from ...model import Model
from ...model.tiling import ALL_ARMS, EAST_WEST, NORTH_SOUTH, Tiling

_UPPERS = {"EW": EAST_WEST, "NS": NORTH_SOUTH}
_NAMES = {arms: name for name, arms in _UPPERS.items()}


def woven(flat: Model, entries: Any) -> Model:
    if not isinstance(entries, list):
        raise FormatError('in version 2, a square grid needs "crossings", a list')
    crossings = bytearray(flat.tiling.count)
    for at, entry in enumerate(entries):
        match entry:
            case [int(row), int(col), "EW" | "NS" as upper]:
                square = flat.tiling.index((row, col))
            case _:
                raise FormatError(f'entry {at} of "crossings" is not [row, col, "EW" or "NS"]')
        if flat.arms[square] != ALL_ARMS or crossings[square]:
            cause = "is listed twice" if crossings[square] else 'lacks some of its four "arms"'
            raise FormatError(f"the crossing at {row},{col} {cause}")
        crossings[square] = _UPPERS[upper]
    return flat.woven(crossings)


def entries_of(tiling: Tiling) -> list[tuple[int, int, str]]:
    squares = compress(range(tiling.area), tiling.crossings)
    return [(*tiling.cell(square), _NAMES[tiling.crossings[square]]) for square in squares]
