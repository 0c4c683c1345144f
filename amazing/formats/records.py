"""Mazes that list their cells, in JSON or CSV: each with its walls, or as a tile."""

import csv
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import product
from typing import Any

from ..errors import FormatError
from ..model.tiling import ALL_ARMS, E, N, S, Tiling, W
from ..solve.breadth_first import count_pieces
from . import legends
from .excerpt import ENTRANCE_WORDS, EXIT_WORDS, Excerpt
from .header import Header
from .sketch import GRAMMAR, Candidate, Sketch
from .strict import gaps_in, sketch_arms, unmet_arms
from .tiles import Sheet, coded, name_of

Place = tuple[int, int]  # As row and column.
Fields = dict[str, str]

_NAMES = "n north top up u", "e east right r", "s south bottom down d", "w west left l"
_SIDES = {word: (N, E, S, W)[at] for at, words in enumerate(_NAMES) for word in words.split()}
# Whether these mean a wall or none is found later: they only need telling from the other values.
_NO = {"", "0", "false", "no", "n", "none", "null", "-", "open", "empty", "path", "passage"}
_AXES = (("y", "x"), ("row", "col"), ("row", "column"), ("r", "c"), ("i", "j"))
_HEADING = re.compile(r"(?m)^[\w \"'()]*+([,;\t])(?:[\w \"'()]*+\1)+[\w \"'()]*+$")
_MARK = re.compile(f"({ENTRANCE_WORDS})|{EXIT_WORDS}")


def propose(page: Excerpt) -> Iterator[Candidate]:
    for excerpt, rows, notes in [*_in_json(page), *_in_table(page)][:1]:
        cells = [_fields(each) for row in rows for each in row]
        has_sides = any(_sides(cell)[0] for cell in cells[:2])
        if not (has_sides or _tile(cells[0])) or not (places := _places(rows, cells, notes))[1:]:
            return
        top, left = (min(axis) for axis in zip(*places, strict=True))
        grid = {(y - top, x - left): cell for (y, x), cell in zip(places, cells, strict=True)}
        tiling = Tiling(*(max(axis) + 1 for axis in zip(*grid, strict=True)))
        if not len(cells) == len(grid) == tiling.count:
            doubt = "was the file cut short" if len(cells) == len(grid) else "is one listed twice"
            size = f"{tiling.rows} rows of {tiling.cols}"
            raise FormatError(f"{len(cells)} cells do not make {size}: {doubt}?")
        header = Header(notes, x_first="x" in cells[0], bases=[top] if top else (0, 1))
        if has_sides:
            yield Candidate("cells", excerpt, GRAMMAR, partial(_walled, grid, tiling, header))
        else:
            (tiles,), names = coded([[_tile(grid[place]) for place in sorted(grid)]])
            yield from legends.candidates(Sheet(excerpt, tiles, tiling, names), header)


def _in_json(page: Excerpt) -> Iterator[tuple[Excerpt, list[list[Any]], str]]:
    """Yield the JSON's largest list of objects, in rows, with the keys that stand beside it."""
    if '"' not in page.text or not (start := re.search(r'(?:\[\s*){0,3}\{\s*"', page.text)):
        return
    try:
        data, stop = json.JSONDecoder().raw_decode(page.text, start.start())
        *others, rows = sorted(_lists_in(data), key=lambda rows: sum(map(len, rows)))
    except (ValueError, RecursionError):  # It is no JSON, or holds no records.
        return
    if any(_sides(_fields(each[0][0]))[0] for each in others):
        raise FormatError("a second list of cells: is there more than one maze?")
    beside = data.items() if isinstance(data, dict) else ()
    notes = json.dumps({key: value for key, value in beside if len(str(value)) < 100})
    yield page.part(start.start(), stop), rows, notes


def _lists_in(data: Any) -> Iterator[list[list[Any]]]:
    if isinstance(data, dict):
        yield from (found for each in data.values() for found in _lists_in(each))
    elif isinstance(data, list) and data:
        rows = data if all(isinstance(row, list) and row for row in data) else [data]
        if isinstance(rows[0][0], dict):
            yield rows


def _in_table(page: Excerpt) -> Iterator[tuple[Excerpt, list[list[Any]], str]]:
    """Yield the rows under a heading that names the four sides, or a place."""
    for heading in _HEADING.finditer(page.text, 0, 2000):
        words = {*map(_key, names := heading[0].split(heading[1]))}
        sides = {_SIDES.get(word) for word in words}
        if sides >= {N, E, S, W} or any(words >= set(axes) for axes in _AXES):
            excerpt = page.part(heading.start())
            with suppress(csv.Error):
                rows = csv.reader(excerpt.text.split("\n")[1:], delimiter=heading[1])
                whole = [row for row in rows if len(row) >= len(names) and any(row)]
                if records := [dict(zip(names, row, strict=False)) for row in whole]:
                    yield excerpt, [records], page.text[: heading.start()]


def _key(name: str) -> str:
    """Spell a key one way, as `north` for `hasNorthWall`."""
    name = re.sub(r"^(is|has)|[\W_]", "", name.lower())
    return re.sub("walls?|open", "", name) or name


def _fields(record: Any) -> Fields:
    """Return a record's values, however deep, as text under their innermost keys."""
    fields: Fields = {}
    for key, value in record.items() if isinstance(record, dict) else ():
        if isinstance(value, list) and len(value) == 4 and all(each in (0, 1) for each in value):
            value = dict(zip("nesw", value, strict=True))  # Clockwise from the top.
        fields |= _fields(value) or {_key(key): name_of(str(value)).strip().lower()}
    return fields


def _sides(cell: Fields) -> tuple[int, int]:
    """Return the sides that a record names, and those of them that it affirms."""
    if keys := cell.keys() & _SIDES.keys() - ({"r"} if "c" in cell else set()):  # That r is a row.
        affirmed = {_SIDES[key] for key in keys if cell[key] not in _NO}
        return sum({_SIDES[key] for key in keys}), sum(affirmed)
    for key, value in cell.items():  # A value may list them, as "e,s", "NW" and "north east" do.
        words = {*value} if re.fullmatch("[nesw]+|[udlr]+", value) else {*re.findall(r"\w+", value)}
        if words and words <= _SIDES.keys() and key not in ("type", "kind", "tile"):
            return ALL_ARMS, sum({_SIDES[word] for word in words})
    return 0, 0


def _mark(cell: Fields) -> str:
    for key, value in cell.items():
        if found := _MARK.fullmatch(value) or (value not in _NO and _MARK.fullmatch(key)):
            return "S" if found[1] else "E"
        if key not in _SIDES and value in {*"segf"} and cell.keys() & _SIDES:  # Else s is south.
            return value.upper()
    return ""


def _tile(cell: Fields) -> str:
    for key, value in cell.items():
        if re.fullmatch("wall|block(ed)?|obstacle|solid|(walk|pass)able", key):
            return _mark(cell) or ("wall" if (value in _NO) == ("able" in key) else " ")
    return _mark(cell) or cell.get("type") or cell.get("kind") or cell.get("tile", "")


def _places(rows: list[list[Any]], cells: list[Fields], notes: str) -> list[Place]:
    """Return each cell's place: from two fields, its row, one field as "(3, 4)", or the width."""
    axes = [names for names in _AXES if cells[0].keys() >= {*names}]
    if rows[1:] and not axes:
        return [(y, x) for y, row in enumerate(rows) for x in range(len(row))]
    for names in (*axes, *zip(cells[0])):
        texts = (",".join(cell.get(name, "") for name in names) for cell in cells)
        found = [re.fullmatch(r"\W*(\d{1,9})[^\w.]+(\d{1,9})\W*", text) for text in texts]
        if all(found):
            return [(int(each[1]), int(each[2])) for each in found if each]
        if names in axes and _sides(cells[0])[0]:
            raise FormatError(f"record {found.index(None) + 1} lacks its {' or '.join(names)}")
    width = re.search(r'"(?:cols|columns|width)": ([1-9]\d*)', notes)
    return [divmod(at, int(width[1])) for at in range(len(cells))] if width else []


def _walled(grid: dict[Place, Fields], shape: Tiling, header: Header) -> Sketch:
    """Try each way to lay the records out and take their sides.

    Neighbours must agree; and then the outer wall is closed, and the floor hangs together.
    """
    sides = {place: _sides(cell) for place, cell in grid.items()}
    named, layouts = max(sides.values())[0], []
    for is_turned, y_step, flipped in product((False, True), (1, -1), (named, 0)):
        tiling = Tiling(shape.cols, shape.rows) if is_turned else shape
        places = product(range(tiling.rows)[::y_step], range(tiling.cols))
        order = [(x, y) if is_turned else (y, x) for y, x in places]
        given = bytes(sides[place][1] ^ flipped for place in order)
        # Where only two sides are given, the other two are the neighbours'.
        links = tiling.links(bytes(arms | ALL_ARMS ^ named for arms in given))
        arms = bytes(map(int.__or__, given, links))
        disputed = tiling.count - unmet_arms(arms, tiling).count(0)
        untidiness = count_pieces(links, tiling) + min(len(gaps_in(arms, tiling)), 5) / 2
        layouts.append(((disputed, untidiness), arms, tiling, order))
    _, arms, tiling, order = min(layouts, key=lambda layout: layout[0])

    def fault(cause: str, cell: int) -> FormatError:
        return FormatError("the cell at row,column {},{} ".format(*tiling.cell(cell)) + cause)

    sketch, things = sketch_arms(arms, tiling, fault), dict[str, list[int]]()
    for cell, place in enumerate(order):
        if mark := _mark(grid[place]):
            things.setdefault(mark, []).append(cell)
    _, ways = header.stated(shape, b"\1" * shape.count)
    stated = [([order.index(shape.cell(end)) for end in ends], note) for ends, note in ways]
    # Where every side of the rim is open, only the inner walls are listed.
    gaps = sketch.gaps if len(sketch.gaps) < 2 * (tiling.rows + tiling.cols) else ()
    return Sketch(sketch.model, gaps, things, stated, header.has_numbers)
