"""Changing a maze by hand, one side or one glyph at a time."""

from ..errors import CellError, OptionError, one_of, option
from . import Model
from .cell import Cell
from .glyphs import CROSSINGS, DOUBLE
from .tiling import ALL_ARMS, ARM_COUNT, square_only

_GLYPHS = DOUBLE + "".join(CROSSINGS)


def side(model: Model, cell: Cell, direction: str) -> tuple[int, int | None]:
    """Return a cell's number, and its way in a direction if it has a side there."""
    one_of(option("direction"), direction, model.tiling.directions)
    return (index := model.tiling.index(cell)), model.tiling.way_named(index, direction)


def beyond(model: Model, cell: Cell, direction: str) -> int | None:
    tiling, (index, way) = model.tiling, side(model, cell, direction)
    return None if way is None else tiling.neighbours(tiling.along(index, way)).get(way)


def set_arm(model: Model, cell: Cell, direction: str, present: bool) -> None:
    if model.tiling.name == "square":
        index, way = side(model, cell, direction)
        _set_way(model, index, way or 0, present)
    else:
        set_link(model, cell, direction, present)


def set_link(model: Model, cell: Cell, direction: str, present: bool) -> Cell:
    index, way = side(model, cell, direction)
    if way is None or (other := beyond(model, cell, direction)) is None:
        raise CellError(f"there is no cell {direction} of {cell[0]},{cell[1]}")
    _set_way(model, index, way, present)
    _set_way(model, other, model.tiling.last_way - way, present)
    return model.tiling.cell(other)


def _set_way(model: Model, index: int, way: int, present: bool) -> None:
    if not model.tiling.is_crossing(index):
        model.arms[index] = model.arms[index] & ~(1 << way) | bool(present) << way
    elif not present:
        place = "{},{}".format(*model.tiling.cell(index))
        raise CellError(f"the crossing at {place} needs all its arms: give it another glyph")


def with_glyph(model: Model, cell: Cell, glyph: str) -> Model:
    """Change a cell. Making or removing a crossing takes a new tiling, and so a new model."""
    square_only(model.tiling.name, "a glyph")
    if len(glyph) != 1 or glyph not in _GLYPHS:
        raise OptionError(f"{glyph!r} is not a space or one of {_GLYPHS[1:]}")
    index = model.tiling.index((cell[0], cell[1]))
    arms, upper = min(_GLYPHS.index(glyph), ALL_ARMS), CROSSINGS.get(glyph, 0)
    if upper and index in model.ends:
        raise CellError(f"{cell[0]},{cell[1]} is an end, which cannot be a crossing")
    if not (upper or model.tiling.is_crossing(index)):
        model.arms[index] = arms
        return model
    flat = model.flattened()
    crossings = bytearray(model.tiling.crossings or len(flat.arms))
    flat.arms[index], crossings[index] = arms, upper
    return flat.woven(crossings)


def without_edge_exits(model: Model) -> Model:
    """Remove arms that point off the grid. That blanks a lone arm's cell, and undoes a crossing."""
    square_only(model.tiling.name, "rolling")
    flat, ends = model.flattened(), set(model.ends)
    before, flat.arms = flat.arms, flat.tiling.trimmed(flat.arms)
    for side in flat.tiling.sides().values():
        for cell in set(range(len(before))[side]) - ends:
            if flat.arms[cell] != before[cell] and ARM_COUNT[flat.arms[cell]] == 1:
                flat.arms[cell] = 0
    kept = zip(model.tiling.crossings, flat.arms, strict=False)
    return flat.woven(bytes(upper * (arms == ALL_ARMS) for upper, arms in kept))
