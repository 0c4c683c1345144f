"""To and from NumPy and networkx, which are imported only here and only when asked for."""

from collections.abc import Iterable
from functools import cache
from itertools import compress
from typing import Any

from ..draw.look import Look, Tiles
from ..draw.tilemap import TileMap
from ..draw.view import View
from ..errors import FormatError, needing_extra
from ..model import Model
from ..model.tiling import Tiling, check_size
from . import FORMATS, Hints
from .placing import choose_ends
from .reading import Reading, move_ends
from .sketch import sketch_floor, without_empty_corners
from .writing import check_holds

_EXTRA = "notebooks"
_IS_FLOOR = {0: 1, 1: 0}


@cache  # A data set makes a million small arrays, and this would be a third of the time.
def _numpy() -> Any:
    with needing_extra(_EXTRA, "an array"):
        import numpy

    return numpy


def to_array(model: Model, tiles: Tiles) -> Any:
    numpy = _numpy()
    check_holds([View(model, Look())], FORMATS["matrix"], "an array")
    tilemap = TileMap(model, tiles)
    return numpy.ndarray((tilemap.rows, tilemap.cols), numpy.uint8, tilemap.tiles())


def from_array(rows: Iterable[Any], hints: Hints) -> Reading:
    """Read rows of 0 and 1."""
    floor, cols = bytearray(), 0
    for at, row in enumerate(rows):
        line = _floor_of(row, at)
        cols = cols if at else len(line)
        if len(line) != cols:
            raise FormatError(f"row {at} has {len(line)} entries, but row 0 has {cols}")
        check_size(at + 1, cols)
        floor += line
    if not floor:
        raise FormatError("the array is empty")
    tiling = Tiling(len(floor) // cols, cols)
    sketch = sketch_floor(without_empty_corners(floor, tiling, floor), tiling)
    _, note = choose_ends(sketch, hints)
    if any(hints.placed):
        move_ends(sketch.model, None, hints)
    return Reading(sketch.model, "array", note=note)


def _floor_of(row: Any, at: int) -> bytes:
    try:
        # NumPy's own numbers would do too, but are ten times slower to look up.
        return bytes(map(_IS_FLOOR.__getitem__, row.tolist() if hasattr(row, "tolist") else row))
    except KeyError as error:
        cause = f"row {at} holds {error.args[0]!r}: an entry is 1 for wall or 0 for floor"
    except TypeError:
        cause = f"row {at} is not a list of numbers: the array must have two dimensions"
    raise FormatError(cause)


def to_networkx(model: Model) -> Any:
    with needing_extra(_EXTRA, "a graph"):
        import networkx

    tiling, linked = model.tiling, model.links()
    cells = {
        at: tiling.cell(at) for at in compress(range(tiling.count), model.floor or model.occupied())
    }
    graph = networkx.Graph()
    graph.add_nodes_from(cells.values())
    # As flags on the nodes, since formats such as GraphML hold no tuples.
    graph.add_node(tiling.cell(model.entrance), entrance=True)
    graph.add_nodes_from(map(tiling.cell, model.exits), exit=True)
    graph.add_edges_from(
        (cell, cells[other])
        for at, cell in cells.items()
        for way, other in tiling.neighbours(at).items()
        if other > at and linked[at] >> way & 1
    )
    return graph
