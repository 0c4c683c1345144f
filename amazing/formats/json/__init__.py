"""Our JSON: size, arms and ends, under a version."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import repeat
from typing import Any

from ...draw.view import View
from ...errors import FormatError
from ...model import LONGEST_LABEL, Model, is_label
from ...model.tiling import ALL_ARMS, Tiling, squares
from ...model.tilings import GRIDS
from ...support.bytewise import tabulate
from ...support.progress import report
from ..excerpt import Excerpt
from . import crossings, links

NAME = "amazing-maze"
# A maze gets the lowest version that holds it. 2 adds crossings and the other grids, and 3 labels.
FIRST, SECOND, LATEST = 1, 2, 3
_OUR_KEYS = {
    *("format", "version", "rows", "cols", "entrance", "exits", "path"),
    *("grid", "arms", "links", "rings", "crossings"),
}
_START = re.compile(r'(?m)^[ \t]*+\{\s*"')
_compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_TENS = tabulate(lambda arms: ord("1") * (arms >= 10))
_UNITS = tabulate(lambda arms: ord("0") + arms % 10)
_CHUNK = 1 << 16


def recognise(text: str) -> Excerpt | None:
    start = _START.search(text) if f'"{NAME}"' in text or '"arms"' in text else None
    return start and Excerpt(text[start.start() :], text.count("\n", 0, start.start()))


def read(excerpt: Excerpt) -> Model:
    try:
        record, end = json.JSONDecoder(parse_float=_number).raw_decode(
            excerpt.text, excerpt.text.index("{")
        )
    except json.JSONDecodeError as error:
        cut = not excerpt.text[error.pos :].strip() or error.msg.startswith("Unterminated")
        fault = f"bad JSON: {error.msg.removesuffix(' at')}"
        cause = "the JSON breaks off: the file was cut short" if cut else fault
        raise excerpt.fault_at(cause, error.pos) from None
    except (RecursionError, ValueError):
        raise FormatError("this JSON is not a maze") from None
    if record.get("format") != NAME:
        raise FormatError(f'this JSON is not a maze: its "format" is not "{NAME}"')
    if second := _START.search(excerpt.text, end):
        raise excerpt.fault_at("a second object: is there more than one maze?", second.start())
    if (version := record.get("version")) not in (FIRST, SECOND, LATEST):
        advice = ": upgrade amazing to read it" * (type(version) is int and version > LATEST)
        raise FormatError(f'the JSON\'s "version" is not a number from {FIRST} to {LATEST}{advice}')
    model = _model_of(record)
    ours = _OUR_KEYS | {"seed", "options"} if model.origin else _OUR_KEYS
    if version == LATEST:  # Before that, a key of this name is a user's own.
        model.labels = _labels_of(record.get("labels", []), model.tiling)
        ours = ours | {"labels"}
    if not record.keys() <= ours:  # Read again, since a user's 1.0 is to stay 1.0.
        exact = json.JSONDecoder().raw_decode(excerpt.text, excerpt.text.index("{"))[0]
        model.extras = {key: value for key, value in exact.items() if key not in ours}
    return model


def _number(text: str) -> float:
    """Read 6.0 as 6, since some game engines write every number that way."""
    value = float(text)
    return int(value) if value.is_integer() else value


def _model_of(record: dict[str, Any]) -> Model:
    rows, cols, exits = (record.get(key) for key in ("rows", "cols", "exits"))
    if not (type(rows) is int and type(cols) is int and rows > 0 and cols > 0):
        raise FormatError('"rows" and "cols" must be whole numbers from 1 up')
    if record["version"] == FIRST or record.get("grid") == "square":
        model = Model(squares(rows, cols), _arms_of(record.get("arms"), rows, cols))
        if record["version"] == SECOND or (record["version"] == LATEST and "crossings" in record):
            model = crossings.woven(model, record.get("crossings"))
    else:
        tiling = _plane_of(record, rows, cols)
        model = Model(tiling, links.arms_of(record.get("links"), tiling))
    ends = [record.get("entrance"), *exits] if isinstance(exits, list) and exits else [None]
    if not all(_are_integers(end, 2) for end in ends):
        raise FormatError('"entrance" must be [row, col], and "exits" a list of those')
    model.entrance = model.tiling.end_index(record["entrance"])
    model.exits = tuple(sorted(set(map(model.tiling.end_index, record["exits"]))))
    if type(record.get("seed")) is int and isinstance(record.get("options"), dict):
        model.origin = record["seed"], record["options"]
    return model


def _arms_of(lines: object, rows: int, cols: int) -> bytearray:
    if not (isinstance(lines, list) and len(lines) == rows):
        raise FormatError(f'"arms" must be a list of {rows} rows')
    arms = bytearray()
    for row, line in enumerate(lines):
        if not (_are_integers(line, cols) and min(line) >= 0 and max(line) <= ALL_ARMS):
            raise FormatError(f'row {row} of "arms" must hold {cols} numbers from 0 to {ALL_ARMS}')
        arms += bytes(line)
    return arms


def _plane_of(record: dict[str, Any], rows: int, cols: int) -> Tiling:
    if record.get("grid") not in tuple(GRIDS):
        raise FormatError(f'from version {SECOND}, "grid" must be one of {", ".join(GRIDS)}')
    tiling = GRIDS[record["grid"]].tiling(rows, cols)
    sizes = [*map(tiling.row_length, range(rows))]
    if tiling.cols != cols or record.get("rings", sizes) != sizes:
        raise FormatError(
            f'"cols" or "rings" is not that of {rows} rings, whose rim has {tiling.cols}'
        )
    return tiling


def _labels_of(entries: Any, tiling: Tiling) -> dict[int, str]:
    labels: dict[int, str] = {}
    for at, entry in enumerate(entries if isinstance(entries, list) else [None]):
        match entry:
            case [int(row), int(col), str(text)] if is_label(text):
                if labels.setdefault(tiling.index((row, col)), text) != text:
                    raise FormatError(f'"labels" has two for the cell {row},{col}')
            case _:
                text = f"a text of 1 to {LONGEST_LABEL} printable letters"
                raise FormatError(f'entry {at} of "labels" is not [row, col, {text}]')
    return labels


def _are_integers(values: object, count: int) -> bool:
    return isinstance(values, list) and len(values) == count and set(map(type, values)) == {int}


def write(view: View) -> Iterator[str]:
    """Write a key a line and a row a line, which reads well and needs little memory."""
    model, tiling = view.model, view.model.tiling
    yield "{\n"
    for key, value in _head(model).items():
        yield f"  {json.dumps(key)}: {json.dumps(value)},\n"
    if (path := view.highlights.path) is not None:
        yield f'  "path": {json.dumps([*map(tiling.cell, path)] or None)},\n'
    if not tiling.is_square:
        yield '  "links": [\n    ' + ",\n    ".join(links.rows_of(model)) + "\n  ]\n}\n"
        return
    yield '  "arms": [\n'
    arms, size = model.flat_arms(), max(1, _CHUNK // tiling.cols) * tiling.cols
    for at in range(0, len(arms), size):
        report("Writing", at, len(arms))
        rows = _rows(arms[at : at + size], tiling, "],\n    [")
        yield f"    [{rows}]{',' if at + size < len(arms) else ''}\n"
    yield "  ]\n}\n"


def write_line(view: View) -> list[str]:
    """Spell out the two long lists here: the json module would take most of a data set's time."""
    model, path, cells = view.model, view.highlights.path, ""
    if path is not None:
        pairs = ",".join(map(_pair, path, repeat(model.tiling)))
        cells = f',"path":[{pairs}]' if pairs else ',"path":null'
    if not model.tiling.is_square:
        body = f'"links":[{",".join(links.rows_of(model))}]'
    else:
        body = f'"arms":[[{_rows(model.flat_arms(), model.tiling, "],[")}]]'
    return [f"{_compact(_head(model))[:-1]}{cells},{body}}}\n"]


def _head(model: Model) -> dict[str, object]:
    tiling = model.tiling
    is_plain = tiling.is_square and not (tiling.crossings or model.labels)
    head = {
        "format": NAME,
        "version": FIRST if is_plain else LATEST if model.labels else SECOND,
        "rows": tiling.rows,
        "cols": tiling.cols,
        "entrance": tiling.cell(model.entrance),
        "exits": [*map(tiling.cell, model.exits)],
    }
    if not is_plain:
        head["grid"] = tiling.name
        if not GRIDS[tiling.name].has_columns:
            head["rings"] = [*map(tiling.row_length, range(tiling.rows))]
    if tiling.crossings:
        head["crossings"] = crossings.entries_of(tiling)
    if model.labels:  # In reading order, which says nothing of the answer.
        head["labels"] = [(*tiling.cell(at), text) for at, text in sorted(model.labels.items())]
    if model.origin:
        head["seed"], head["options"] = model.origin
    return head | model.extras if model.extras else head


def _rows(arms: bytearray, tiling: Tiling, between: str) -> str:
    """Return rows of numbers with commas. Each starts with a place for its tens, if it has any."""
    text, width = bytearray(b",") * (3 * len(arms)), 3 * tiling.cols
    text[::3], text[1::3] = arms.translate(_TENS), arms.translate(_UNITS)
    text[width - 1 :: width] = b"\n" * (len(text) // width)
    return text[:-1].translate(None, b"\0").decode().replace("\n", between)


@lru_cache(maxsize=1 << 12)
def _pair(index: int, tiling: Tiling) -> str:
    return "[{},{}]".format(*tiling.cell(index))
