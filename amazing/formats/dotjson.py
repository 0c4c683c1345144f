"""Our JSON: size, ends and passages, under a version.

Squares have rows of arms, and each crossing's row, column and upper way. Other grids have links.
"""

import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from ..draw.view import View
from ..errors import FormatError
from ..model import LONGEST_LABEL, Model, is_label
from ..model.tiling import ALL_ARMS, EAST_WEST, NORTH_SOUTH, Tiling, squares, ways_of
from ..model.tilings import GRIDS
from ..solve.state import gather
from ..support.memory import Ints
from ..support.progress import report
from .excerpt import Excerpt

NAME = "amazing-maze"
# A maze gets the lowest version that holds it. 2 adds crossings and the other grids, and 3 labels.
FIRST, SECOND, LATEST = 1, 2, 3
_OUR_KEYS = {
    *("format", "version", "rows", "cols", "entrance", "exits", "path"),
    *("grid", "arms", "links", "rings", "crossings"),
}
_START = re.compile(r'(?m)^[ \t]*+\{\s*"')
_compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_UPPERS = {"EW": EAST_WEST, "NS": NORTH_SOUTH}
_UPPER_NAMES = {arms: name for name, arms in _UPPERS.items()}
_CHUNK, _FEW_CELLS = 1 << 16, 1 << 12
# What the latest head on one line was made of, and its text before and after the seed.
_latest: tuple[object, object, str, str] = None, None, "", ""


def recognise(page: Excerpt) -> Excerpt | None:
    start = _START.search(page.text) if f'"{NAME}"' in page.text or '"arms"' in page.text else None
    return start and page.part(start.start())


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
    model.had_path = "path" in record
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
            model = _woven(model, record.get("crossings"))
    else:
        tiling = _plane_of(record, rows, cols)
        model = Model(tiling, _arms_of_links(record.get("links"), tiling))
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


def _woven(flat: Model, entries: Any) -> Model:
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


def _arms_of_links(links: Any, tiling: Tiling) -> bytearray:
    if not isinstance(links, list):
        raise FormatError('"links" must be a list of pairs of cells')
    arms = bytearray(tiling.count)
    for at, link in enumerate(links):
        match link:
            case [[int(), int()] as one, [int(), int()] as another]:
                cell, other = tiling.index(tuple(one)), tiling.index(tuple(another))
            case _:
                raise FormatError(f'entry {at} of "links" is not [[row, col], [row, col]]')
        if (way := tiling.way_between(cell, other)) < 0:
            raise FormatError(
                f'entry {at} of "links" joins {one} and {another}, which share no side'
            )
        arms[cell] |= 1 << way
        arms[other] |= 1 << (tiling.last_way - way)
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
        yield '  "links": [\n    ' + ",\n    ".join(_rows_of_links(model)) + "\n  ]\n}\n"
        return
    yield '  "arms": [\n'
    arms, size = model.tiling.flat(model.arms), max(1, _CHUNK // tiling.cols) * tiling.cols
    for at in range(0, len(arms), size):
        report("Writing", at, len(arms))
        rows = tiling.listed(arms[at : at + size], b"],\n    [")
        yield f"    [{rows}]{',' if at + size < len(arms) else ''}\n"
    yield "  ]\n}\n"


def write_line(view: View) -> list[str]:
    """Spell out the two long lists here: the json module would take most of a data set's time."""
    model, path, cells = view.model, view.highlights.path, ""
    tiling = model.tiling
    if path is not None:
        pairs = ",".join(_pairs(path, tiling))
        cells = f',"path":[{pairs}]' if pairs else ',"path":null'
    if not tiling.is_square:
        return [f'{_open_head(model)}{cells},"links":[{",".join(_rows_of_links(model))}]}}\n']
    rows = tiling.listed(tiling.flat(model.arms), b"],[")
    return [f'{_open_head(model)}{cells},"arms":[[{rows}]]}}\n']


def _open_head(model: Model) -> str:
    """Return the head with no closing brace. In a batch, most differ only in their seeds."""
    global _latest
    if model.labels or model.extras or not model.origin:
        return _compact(_head(model))[:-1]
    (seed, options), plan = model.origin, (model.tiling, model.entrance, model.exits)
    latest_options, latest_plan, before, after = _latest
    if options is not latest_options or plan != latest_plan:
        before, _, after = _compact(_head(model))[:-1].partition(f'"seed":{seed}')
        _latest = options, plan, before, after
    return f'{before}"seed":{seed}{after}'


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
        uppers = ((at, tiling.crossings[at]) for at in tiling.bridges())
        head["crossings"] = [(*tiling.cell(at), _UPPER_NAMES[arms]) for at, arms in uppers]
    if model.labels:  # In reading order, which says nothing of the answer.
        head["labels"] = [(*tiling.cell(at), text) for at, text in sorted(model.labels.items())]
    if model.origin:
        head["seed"], head["options"] = model.origin
    return head | model.extras if model.extras else head


def _rows_of_links(model: Model) -> Iterator[str]:
    """Yield, for each row that has any, the links from its cells to later ones."""
    tiling, start = model.tiling, 0
    steps, stride = memoryview(tiling.step), tiling.ways  # Cython's own view is slower to read.
    names, ways = _every_pair(tiling), [*map(ways_of, range(1 << stride))]
    for length in map(tiling.row_length, range(tiling.rows)):
        report("Writing", start, tiling.count)
        links = [
            f"[{names[cell]},{names[cell + step]}]"
            for cell, arms in enumerate(model.arms[start : start + length], start)
            for way in ways[arms]
            if (step := steps[cell * stride + way]) > 0
        ]
        start += length
        if links:
            yield ",".join(links)


def _every_pair(tiling: Tiling) -> list[str]:
    tails = [f"{col}]" for col in range(tiling.cols)]
    heads = ((f"[{row},", tiling.row_length(row)) for row in range(tiling.rows))
    return [head + tail for head, length in heads for tail in tails[:length]]


_shared_pairs = lru_cache(maxsize=1)(_every_pair)


def _pairs(cells: Ints, tiling: Tiling) -> Iterable[str]:
    """The mazes of a batch share a tiling, unless woven, so a small one is spelled just once."""
    if tiling.count <= _FEW_CELLS and not tiling.crossings:
        return gather(_shared_pairs(tiling), cells)
    return (f"[{row},{col}]" for row, col in map(tiling.cell, cells))
