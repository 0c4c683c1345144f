"""The .maze format: one glyph a cell, whose lines are the passages."""

import codecs
import io
import re
from collections.abc import Iterator
from functools import lru_cache

from ..draw import terminal
from ..draw.view import View
from ..errors import FormatError
from ..model import Model
from ..model.glyphs import (
    CROSSED,
    CROSSINGS,
    DOUBLE,
    HEAVY,
    LIGHT,
    MARKS,
    SHADED,
    SOLID,
    as_glyphs,
)
from ..model.tiling import ALL_ARMS, HAS, S, Tiling, check_size, squares
from ..support.bytewise import Bytes, tabulate
from ..support.progress import report

# A heavy passage is the upper one.
LINES = DOUBLE[1:] + HEAVY[1:] + LIGHT[1:] + "╪╫┿╂"
# A blank cell that holds the grid's extent, since a margin of spaces is only an indent.
PEG = "∙"
ALPHABET = LINES + MARKS + PEG
_CHUNK = 1 << 16
_SPACE, _RETURN = b" \r"
_tiling = lru_cache(maxsize=1)(squares)  # The mazes of a stream are mostly of one size.

# A codec with one byte a glyph, from 64 up, in which blanks and line ends stay themselves.
_UNUSED = "\ufffe"
_CHARACTERS = "".join(chr(byte) if byte in b"\0\n\r " else _UNUSED for byte in range(64)) + ALPHABET
_TO_BYTES = codecs.charmap_build(_CHARACTERS.ljust(256, _UNUSED))
_CODES = [*range(1, 16)] * 3 + [CROSSED, CROSSED + 1] * 2 + [SOLID, SHADED, 0]
_CODE_OF = bytes([0] * 64 + _CODES).ljust(256, b"\0")
_UPPER_ARMS = bytes([0] * CROSSED + [*CROSSINGS.values()]).ljust(256, b"\0")
_FLAT_ARMS = tabulate(lambda code: min(code, ALL_ARMS), 256)


def _as_bytes(glyphs: str) -> bytes:
    return codecs.charmap_encode(glyphs, "strict", _TO_BYTES)[0]


def read_clean(data: Bytes) -> Model | None:
    """Read UTF-8 that holds a marked maze and nothing else, quickly; else return None."""
    try:
        lines = (
            _as_bytes(data.decode().removeprefix("\ufeff")) if len(data) < _CHUNK else _large(data)
        )
    except UnicodeError:
        return None
    if _RETURN in lines:
        lines = lines.replace(b"\r\n", b"\n")
    if 0 in lines or _RETURN in lines or not lines or lines.isspace():
        return None
    codes, tiling = _rectangle(lines)
    del lines
    solid, shaded = codes.count(SOLID), codes.count(SHADED)
    sound = (shaded == 1 and solid > 0) or (shaded == 0 and solid == min(2, len(codes)))
    return model_from(codes, tiling) if sound else None


def _large(data: Bytes) -> Bytes:
    """Decode a chunk at a time, since the whole text would take two bytes a cell more."""
    lines, decode = bytearray(), codecs.getincrementaldecoder("utf-8-sig")().decode
    for at in range(0, len(data), _CHUNK):
        lines += _as_bytes(decode(data[at : at + _CHUNK], at + _CHUNK >= len(data)))
        report("Reading", at, len(data))
    return lines


def codes_in(glyphs: str) -> tuple[bytearray, Tiling]:
    """Return the codes and the tiling of lines that hold only glyphs and spaces."""
    return _rectangle(_as_bytes(glyphs + "\n"))


def _rectangle(lines: Bytes) -> tuple[bytearray, Tiling]:
    """Translate lines of a byte a cell into a rectangle with no blank margin."""
    cols = lines.find(b"\n")
    rows, ragged = divmod(len(lines), cols + 1) if cols > 0 else (0, 1)
    if not ragged and lines.count(b"\n") == rows == lines[cols :: cols + 1].count(b"\n"):
        is_cornered = lines[0] != _SPACE != lines[-2]  # As most are, by their marks.
        if is_cornered or not any(lines[side].isspace() for side in _sides(cols)):
            cells = lines.translate(_CODE_OF, b"\n")
            return cells if isinstance(cells, bytearray) else bytearray(cells), _tiling(rows, cols)
    return _squared_off(lines)


def _sides(cols: int) -> tuple[slice, ...]:
    line = cols + 1
    return slice(cols), slice(-line, None), slice(0, None, line), slice(cols - 1, None, line)


def _squared_off(lines: Bytes) -> tuple[bytearray, Tiling]:
    top = lines.rfind(b"\n", 0, len(lines) - len(lines.lstrip())) + 1
    body = bytes(lines[top:].rstrip())
    rows = body.count(b"\n") + 1
    left, right = len(body), 0
    for line in io.BytesIO(body):
        end, start = len(line.rstrip()), len(line) - len(line.lstrip())
        if end and (start < left or end > right):
            left, right = min(left, start), max(right, end)
            check_size(rows, right - left)
    cells = bytearray()
    for line in io.BytesIO(body):
        cells += line.rstrip()[left:].ljust(right - left)
    return cells.translate(_CODE_OF), Tiling(rows, right - left)


def model_from(codes: bytearray, tiling: Tiling) -> Model:
    model = Model(tiling, codes)
    marks, at = [], -1
    while (at := codes.find(SOLID, at + 1)) >= 0:
        marks.append(at)
    if marks:
        model.shaded = SHADED in codes
        model.entrance = codes.find(SHADED) if model.shaded else marks[0]
        model.exits = tuple(marks if model.shaded else marks[-1:])
        for end in model.ends:
            codes[end] = ALL_ARMS
    if CROSSED not in codes and CROSSED + 1 not in codes:
        return model
    model.arms = codes.translate(_FLAT_ARMS)
    model = model.woven(codes.translate(_UPPER_ARMS))
    if any(map(model.tiling.is_crossing, model.ends)):
        raise FormatError("there are no marks, and a crossing in the corner cannot be an end")
    return model


def note_on(model: Model, data: Bytes) -> str | None:
    """Say if a legal file may be two mazes, or part of one. Corner to corner costs nothing."""
    if model.tiling.crossings:
        model = model.flattened()
    if len(model.exits) > 1 and (row := _row_that_parts_marks(model)):
        return f"no link crosses from row {row - 1} to row {row}, so this may be two mazes"
    if model.exits[-1] < len(model.arms) - 1 and _is_open_below(model, data):
        return "passages run off the bottom, and off no other side: was the file cut short?"
    return None


def _row_that_parts_marks(model: Model) -> int | None:
    south, cols = model.links().translate(HAS[S]), model.tiling.cols
    rows = range(min(model.ends) // cols, max(model.ends) // cols)
    return next((row + 1 for row in rows if south.find(1, row * cols, (row + 1) * cols) < 0), None)


def _is_open_below(model: Model, data: Bytes) -> bool:
    cells, ends = range(len(model.arms)), set(model.ends)

    def points(side: slice, arm: int) -> bool:
        return any(model.arms[cell] & arm and cell not in ends for cell in cells[side])

    sides = model.tiling.sides()
    is_open = points(sides.pop(S), S)
    # A file that ends in a glyph, short of the right edge, may have stopped in mid-row.
    if not is_open and data[-1] > ord("~"):
        missing = model.tiling.cols - len(model.arms[-model.tiling.cols :].rstrip(b"\0"))
        is_open = points(slice(-model.tiling.cols - missing, -model.tiling.cols), S)
    return is_open and not any(points(side, arm) for arm, side in sides.items())


def check_ends_apart(model: Model) -> None:
    """Refuse what no format with marks can say."""
    if model.entrance in model.exits and len(model.arms) > 1:
        raise FormatError("the entrance is also an exit, which only JSON can hold")


def hidden_wall(model: Model) -> str | None:
    """Name a wall that glyphs cannot show: a mark has four arms, so two in a row are linked."""
    tiling, entrance, exits = model.tiling, model.entrance, model.exits
    if len(exits) == 1 and not tiling.crossings and tiling.distance(entrance, exits[0]) > 1:
        return None
    is_exit = set(exits).__contains__
    for between, ends, is_open in (
        ("the entrance and an exit", [entrance], is_exit),
        ("two exits", exits, is_exit),
        ("an end and a crossing", model.ends, tiling.is_crossing),
    ):
        if any(
            is_open(other) and not model.links_at(end) >> way & 1
            for end in ends
            for way, other in tiling.neighbours(end).items()
        ):
            return f"a wall between {between}"
    return None


def write(view: View) -> Iterator[str]:
    model, highlights = view.model, view.highlights
    check_ends_apart(model)
    if wall := hidden_wall(model):
        raise FormatError(f"a .maze file cannot hold {wall}, but JSON can")
    glyphs = as_glyphs(model) if highlights.empty else terminal.render(model, highlights, "plain")
    return _pegged("".join(glyphs)) if _has_blank_margin(model) else glyphs


def _has_blank_margin(model: Model) -> bool:
    if model.entrance == 0 and model.exits[-1] == model.tiling.area - 1:
        return False
    occupied = model.occupied()
    return any(1 not in occupied[side] for side in model.tiling.surface().sides().values())


def _pegged(text: str) -> Iterator[str]:
    """Peg out the first corner and the last, and each blank row, lest it seem to end the maze."""
    yield re.sub(r"(?m)\A | (?=\n\Z)|^ (?= *$)", PEG, text)
