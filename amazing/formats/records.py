"""Mazes that list their cells, in JSON or CSV: each with its walls, or as a tile."""

import csv
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial, reduce
from itertools import product
from operator import itemgetter, or_
from typing import Any, NamedTuple

from ..errors import FormatError
from ..model.tiling import ALL_ARMS, E, N, S, Tiling, W, check_size
from ..solve.breadth_first import count_pieces
from . import legends
from .cuts import name_of
from .excerpt import Excerpt
from .header import END_WORDS, Header, named_in
from .scoring import Candidate, Evidence
from .sheets import Sheet, coded
from .sketch import Sketch, Stated, Things
from .wallbits import WALLS_OF_ARMS, sketch_bits, unmet_arms

Place = tuple[int, int]  # As row and column.
Records = list[tuple[Place | None, Any]]
_Layout = tuple[tuple[int, float], bytes, Tiling, list[Place]]

_NAMES = {
    N: "n north top up u",
    E: "e east right r",
    S: "s south bottom down d",
    W: "w west left l",
}
_SIDES = {word: arm for arm, words in _NAMES.items() for word in words.split()}
_MARKS = {word: mark for mark, words in zip("SE", END_WORDS, strict=True) for word in words}
_AXES = (("y", "x"), ("row", "col"), ("row", "column"), ("r", "c"), ("i", "j"))
# Whether these mean a wall or none is found later: they only need telling from the other values.
_NO = {"", "0", "false", "no", "n", "none", "null", "-", "open", "empty", "path", "passage"}
_SOLID = "wall|block|obstacle|solid"
_TILE_KEY = re.compile(f"{_SOLID}|walkable|passable|type|kind|tile|value|state")
_PLACE = re.compile(r"\W*(\d{1,9})[^\w.]+(\d{1,9})\W*")
_JSON = re.compile(r'(?:\[\s*){0,3}\{\s*"|(?:\[\s*){2,3}"')
_HEADING = re.compile(r"(?m)^[\w \"'()]*+([,;\t])(?:[\w \"'()]*+\1)+[\w \"'()]*+$")


class _Listing(NamedTuple):
    """A file's records, the `notes` beside them, and how many make a row if those say."""

    excerpt: Excerpt
    records: Records
    notes: str
    cols: int = 0


class _Record(NamedTuple):
    """The sides that a cell's record names, those of them that it affirms, and its other fields."""

    named: int
    affirmed: int
    mark: str
    fields: dict[str, str]


def propose(page: Excerpt) -> Iterator[Candidate]:
    if not (listing := _in_json(page) or _in_table(page)):
        return
    cells = [_record(each) for _, each in listing.records]
    places, has_x = _places(listing, cells)
    if len(places) < 2:
        return
    top, left = (min(axis) for axis in zip(*places, strict=True))
    grid = {(row - top, col - left): cell for (row, col), cell in zip(places, cells, strict=True)}
    tiling = Tiling(*(max(axis) + 1 for axis in zip(*grid, strict=True)))
    header = named_in(listing.notes, has_x)._replace(origin=(top, left), has_size=True)
    if 2 * sum(bool(cell.named) for cell in cells) > len(cells):
        read = partial(_with_walls, grid, len(cells), tiling, header)
        yield Candidate("cells", listing.excerpt, Evidence(grammar=1), read)
    elif len(cells) == len(grid) == tiling.count and (key := _tile_key(cells)):
        (tiles,), names = coded([[_tile(grid[place], key) for place in sorted(grid)]])
        yield from legends.candidates(Sheet(listing.excerpt, tiles, tiling, names), header)


def _in_json(page: Excerpt) -> _Listing | None:
    if '"' not in page.text or not (start := _JSON.search(page.text)):
        return None
    try:
        data, stop = json.JSONDecoder().raw_decode(page.text, start.start())
        *others, records = sorted(_collections(data), key=len)
    except (ValueError, RecursionError):  # It is no JSON, or holds no records.
        return None
    if any(4 * len(each) > len(records) and _record(each[0][1]).named for each in others):
        raise FormatError("a second list of cells: is there more than one maze?")
    beside = data.items() if isinstance(data, dict) else ()
    notes = {key: value for key, value in beside if len(str(value)) < 100}
    sizes = (notes.get(key) for key in ("cols", "columns", "width"))
    cols = next((size for size in sizes if type(size) is int and size > 0), 0)
    return _Listing(page.part(start.start(), stop), records, json.dumps(notes), cols)


def _collections(data: Any) -> Iterator[Records]:
    """Yield each collection of records: in rows, in one list, or under keys such as "3,4"."""
    if not (isinstance(data, dict | list) and data):
        return
    values = [*data.values()] if isinstance(data, dict) else data
    if isinstance(data, dict) and all(places := [*map(_place, data)]):
        yield [*zip(places, values, strict=True)]
    elif all(isinstance(row, list) and row[1:] for row in data) and any(map(_is_record, data[0])):
        yield [((y, x), each) for y, row in enumerate(data) for x, each in enumerate(row)]
    elif isinstance(data, list) and isinstance(data[0], dict) and not any(_collections(data[0])):
        yield [(None, each) for each in data]
    elif isinstance(data, list) and len(data) > 8 and type(data[0]) is int:
        yield [(None, {"tile": each}) for each in data]
    elif isinstance(data, dict) or isinstance(data[0], dict):
        yield from (found for each in values for found in _collections(each))


def _is_record(value: Any) -> bool:
    """A single letter is more often a tile than a side."""
    return (
        _arms_in(value).bit_count() > 1 if isinstance(value, str) else type(value) in (dict, list)
    )


def _in_table(page: Excerpt) -> _Listing | None:
    """Find the rows under a heading that names the four sides, or a place."""
    for heading in _HEADING.finditer(page.text, 0, 2000):
        names = [name.strip(" \"'") for name in heading[0].split(heading[1])]
        words = {word for name in names for word in _words(name)}
        has_sides = len({_SIDES[word] for word in words & _SIDES.keys()}) == 4
        if has_sides or any(words >= set(axes) for axes in _AXES):
            excerpt = page.part(heading.start())
            with suppress(csv.Error):
                rows = csv.reader(excerpt.text.split("\n")[1:], delimiter=heading[1])
                whole = (row for row in rows if len(row) >= len(names) and any(row))
                records: Records = [(None, dict(zip(names, row, strict=False))) for row in whole]
                return _Listing(excerpt, records, page.text[: heading.start()])
    return None


def _place(text: str) -> Place | None:
    found = _PLACE.fullmatch(text)
    return (int(found[1]), int(found[2])) if found else None


@lru_cache(1024)
def _words(name: str) -> list[str]:
    name = re.sub("(?i)walls?", " wall ", name)
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Za-z][a-z]*", name)]


@lru_cache(1024)
def _arms_in(text: str) -> int:
    """Return the sides that a value lists, as in "e,s", "NW" or "north east"; or else 0."""
    words = _words(text)
    if len(words) == 1 and any(set(words[0]) <= set(initials) for initials in ("nesw", "udlr")):
        words = list(words[0])
    arms = [_SIDES.get(word, 0) for word in words]
    return sum(arms) if all(arms) and len(set(arms)) == len(arms) else 0


def _leaves(record: Any, key: str = "") -> Iterator[tuple[list[str], str]]:
    """Yield the fields of a record, however deep, each under the words of the keys down to it."""
    if isinstance(record, dict):
        for name, value in record.items():
            yield from _leaves(value, f"{key} {name}")
    elif isinstance(record, list) and len(record) == 4 and all(each in (0, 1) for each in record):
        yield from _leaves(dict(zip("nesw", record, strict=True)), key)  # Clockwise from the top.
    else:
        values = record if isinstance(record, list) else [record]
        yield _words(key), ",".join(name_of(str(value)) for value in values).strip()


def _record(record: Any) -> _Record:
    leaves, named, affirmed, mark, fields = list(_leaves(record)), 0, 0, "", {}
    keys = {word for words, _ in leaves for word in words}
    sides = keys & _SIDES.keys() - ({"r"} if "c" in keys else set())  # That r is a row.
    for words, value in leaves:
        is_yes = value.lower() not in _NO
        if len(side := sides.intersection(words)) == 1:
            arm = _SIDES[side.pop()]
            named, affirmed = named | arm, affirmed | arm * is_yes
            continue
        fields[" ".join(words)] = value
        roles = [_MARKS[word] for word in [*words * is_yes, value.lower()] if word in _MARKS]
        if roles or (sides and value in ("S", "E", "G", "F")):
            mark = roles[0] if roles else value
        elif not sides and _arms_in(value) and not {"type", "kind", "tile"} & {*words}:
            named, affirmed = ALL_ARMS, _arms_in(value)
    return _Record(named, affirmed, mark, fields)


def _places(listing: _Listing, cells: list[_Record]) -> tuple[list[Place], bool]:
    """Return each cell's row and column, and whether the file speaks of x and y."""
    keys = {key.rpartition(" ")[2]: key for cell in cells[:1] for key in reversed(cell.fields)}
    # A place may be in two fields, in the listing itself, or in one field, as in "(3, 4)".
    axes = [[keys[y], keys[x]] for y, x in _AXES if y in keys and x in keys]
    for names in (*axes, [], *zip(keys.values())):
        texts = (",".join(cell.fields.get(name, "") for name in names) for cell in cells)
        places = [*map(_place, texts)] if names else [place for place, _ in listing.records]
        if all(places):
            return [*filter(None, places)], keys.get("x") in names
        if names in axes and all(cell.named for cell in cells):
            raise FormatError(f"record {places.index(None) + 1} lacks its {' or '.join(names)}")
    return [divmod(at, listing.cols) for at in range(len(cells) * bool(listing.cols))], False


def _tile_key(cells: list[_Record]) -> str | None:
    """Return the field that tells wall from floor."""
    keys = {key: None for cell in cells for key in cell.fields if _TILE_KEY.search(key)}
    return next((key for key in keys if len({cell.fields.get(key) for cell in cells}) > 1), None)


def _tile(cell: _Record, key: str) -> str:
    value = cell.fields.get(key, "")
    if re.search(f"{_SOLID}|able", key):
        value = "wall" if (value.lower() in _NO) == ("able" in key) else " "
    return cell.mark or value


def _layouts(grid: dict[Place, _Record], shape: Tiling) -> Iterator[_Layout]:
    """Yield each way to lay records out and take their sides, after what speaks against it.

    Neighbours must agree; and then the outer wall is closed, and the floor hangs together.
    """
    named = reduce(or_, (cell.named for cell in grid.values()))
    for is_turned, y_runs_up, names_walls in product((False, True), (False, True), (True, False)):
        tiling = Tiling(shape.cols, shape.rows) if is_turned else shape
        places = product(range(tiling.rows)[:: -1 if y_runs_up else 1], range(tiling.cols))
        order = [(x, y) if is_turned else (y, x) for y, x in places]
        given = bytes(grid[place].affirmed ^ named * names_walls for place in order)
        # Where only two sides are given, the other two are the neighbours'.
        links = tiling.links(bytes(arms | ALL_ARMS ^ named for arms in given))
        arms = bytes(map(or_, given, links))
        walls = arms.translate(WALLS_OF_ARMS)
        disputed = tiling.count - unmet_arms(walls, tiling).count(0)
        gaps = sum(bool(each & arm) for arm, side in tiling.sides().items() for each in arms[side])
        yield (disputed, count_pieces(links, tiling) + min(gaps, 5) / 2), walls, tiling, order


def _with_walls(grid: dict[Place, _Record], count: int, shape: Tiling, header: Header) -> Sketch:
    check_size(shape.rows, shape.cols)
    if len(grid) < count:
        raise FormatError("a cell is listed twice: is there more than one maze?")
    if len(grid) < shape.count:
        size = f"{shape.rows} rows of {shape.cols}"
        raise FormatError(f"{count} cells are too few for {size}: was the file cut short?")
    _, walls, tiling, order = min(_layouts(grid, shape), key=itemgetter(0))

    def fault(cause: str, cell: int) -> FormatError:
        return FormatError("the cell at row,column {},{} ".format(*tiling.cell(cell)) + cause)

    sketch, marks = sketch_bits(walls, tiling, fault), [grid[place].mark for place in order]
    if len(sketch.gaps) == 2 * (tiling.rows + tiling.cols):
        sketch = sketch._replace(gaps=())  # Only the inner walls are listed.
    counts = {mark: marks.count(mark) for mark in dict.fromkeys(marks) if mark}
    things = Things(counts, lambda mark: [at for at, each in enumerate(marks) if each == mark])
    stated = []
    for entrance, exits, note in header.stated(shape, None):
        ends = [order.index(shape.cell(end)) for end in (entrance, *exits)]
        stated.append(Stated(ends[0], ends[1:], note))
    return sketch._replace(things=things, stated=stated, has_numbers=header.has_numbers)
