"""Our JSON: size, arms and ends, under a version."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ..draw.view import View
from ..errors import FormatError
from ..grid import Grid
from ..support.progress import report
from ..tiling import ALL_ARMS, Tiling, check_size
from .text.excerpt import Excerpt

NAME = "amazing-maze"
VERSION = 1
_START = re.compile(r'(?m)^[ \t]*+\{\s*"')


def recognise(text: str) -> Excerpt | None:
    start = _START.search(text) if "{" in text else None
    return start and Excerpt(text[start.start() :], text.count("\n", 0, start.start()))


def read(excerpt: Excerpt) -> Grid:
    try:
        record, end = json.JSONDecoder(parse_float=_number).raw_decode(
            excerpt.text, excerpt.text.index("{")
        )
    except json.JSONDecodeError as error:
        cut = not excerpt.text[error.pos :].strip() or error.msg.startswith("Unterminated")
        cause = "the JSON breaks off: the file was cut short" if cut else f"bad JSON: {error.msg}"
        raise excerpt.fault_at(cause, error.pos) from None
    except (RecursionError, ValueError):
        raise FormatError("this JSON is not a maze") from None
    if record.get("format") != NAME:
        raise FormatError(f'this JSON is not a maze: its "format" is not "{NAME}"')
    if second := _START.search(excerpt.text, end):
        raise excerpt.fault_at("a second object: is there more than one maze?", second.start())
    if (version := record.get("version")) != VERSION:
        advice = ": upgrade amazing to read it" * (type(version) is int and version > VERSION)
        raise FormatError(f'the JSON\'s "version" is not the number {VERSION}{advice}')
    return _grid_of(record)


def _number(text: str) -> float:
    """Read 6.0 as 6, since some game engines write every number that way."""
    value = float(text)
    return int(value) if value.is_integer() else value


def _grid_of(record: dict[str, Any]) -> Grid:
    rows, cols, lines, exits = (record.get(key) for key in ("rows", "cols", "arms", "exits"))
    if not (type(rows) is int and type(cols) is int and rows > 0 and cols > 0):
        raise FormatError('"rows" and "cols" must be whole numbers from 1 up')
    check_size(rows, cols)
    if not (isinstance(lines, list) and len(lines) == rows):
        raise FormatError(f'"arms" must be a list of {rows} rows')
    arms = bytearray()
    for row, line in enumerate(lines):
        if not (_are_integers(line, cols) and min(line) >= 0 and max(line) <= ALL_ARMS):
            raise FormatError(f'row {row} of "arms" must hold {cols} numbers from 0 to {ALL_ARMS}')
        arms += bytes(line)
    ends = [record.get("entrance"), *exits] if isinstance(exits, list) and exits else [None]
    if not all(_are_integers(end, 2) for end in ends):
        raise FormatError('"entrance" must be [row, col], and "exits" a list of those')
    grid = Grid(Tiling(rows, cols), arms)
    grid.entrance = grid.tiling.index(record["entrance"])
    grid.exits = tuple(sorted(set(map(grid.tiling.index, record["exits"]))))
    return grid


def _are_integers(values: object, count: int) -> bool:
    return isinstance(values, list) and len(values) == count and set(map(type, values)) == {int}


def write(view: View) -> Iterator[str]:
    """Write a key a line and a row a line, which reads well and needs little memory."""
    grid, tiling, path = view.grid, view.grid.tiling, view.highlights.path
    record = {
        "format": NAME,
        "version": VERSION,
        "rows": tiling.rows,
        "cols": tiling.cols,
        "entrance": tiling.cell(grid.entrance),
        "exits": [tiling.cell(end) for end in grid.exits],
        **view.origin,
        **({} if path is None else {"path": [*map(tiling.cell, path)] or None}),
    }
    yield "{\n"
    for key, value in record.items():
        yield f'  "{key}": {json.dumps(value)},\n'
    yield '  "arms": [\n'
    for at in range(0, len(grid.arms), tiling.cols):
        report("Writing", at, len(grid.arms))
        row = json.dumps(list(grid.arms[at : at + tiling.cols]), separators=(",", ":"))
        yield f"    {row}{',' if at + tiling.cols < len(grid.arms) else ''}\n"
    yield "  ]\n}\n"
