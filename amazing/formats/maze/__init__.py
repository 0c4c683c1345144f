"""The .maze format: one glyph a cell, whose lines are the passages."""

import codecs
from collections.abc import Callable, Iterable, Iterator

from ...draw import terminal
from ...draw.view import View
from ...errors import FormatError
from ...model import Model
from ...model.glyphs import (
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
from ...model.tiling import ALL_ARMS, Tiling
from ...support.bytewise import Bytes, tabulate
from ...support.progress import report
from ..text.margins import rectangle

# A heavy passage is the upper one.
LINES = DOUBLE[1:] + HEAVY[1:] + LIGHT[1:] + "╪╫┿╂"
ALPHABET = LINES + MARKS
_CHUNK = 1 << 16

# A codec with one byte a glyph, from 64 up, in which blanks and line ends stay themselves.
_UNUSED = "\ufffe"
_CHARACTERS = "".join(chr(byte) if byte in b"\0\n\r " else _UNUSED for byte in range(64)) + ALPHABET
_TO_BYTES = codecs.charmap_build(_CHARACTERS.ljust(256, _UNUSED))
_CODES = [*range(1, 16)] * 3 + [CROSSED, CROSSED + 1] * 2 + [SOLID, SHADED]
_CODE_OF = bytes([0] * 64 + _CODES).ljust(256, b"\0")
_UPPER_ARMS = bytes([0] * CROSSED + [*CROSSINGS.values()]).ljust(256, b"\0")
_FLAT_ARMS = tabulate(lambda code: min(code, ALL_ARMS), 256)


def _as_bytes(glyphs: str) -> bytes:
    return codecs.charmap_encode(glyphs, "strict", _TO_BYTES)[0]


def read_clean(data: Bytes) -> Model | None:
    """Read UTF-8 that holds a marked maze and nothing else, quickly; else return None."""
    lines, view = bytearray(), memoryview(data)
    done = 3 if data.startswith(codecs.BOM_UTF8) else 0
    try:
        while done < len(data):
            end = done + _CHUNK
            glyphs, used = codecs.utf_8_decode(view[done:end], "strict", end >= len(data))
            lines += _as_bytes(glyphs)
            done += used
            if len(data) > _CHUNK:
                report("Reading", done, len(data))
    except UnicodeError:
        return None
    if b"\r" in lines:
        lines = lines.replace(b"\r\n", b"\n")
    if 0 in lines or b"\r" in lines or not lines or lines.isspace():
        return None
    codes, tiling, _ = rectangle(lines, _CODE_OF)
    del lines
    solid, shaded = codes.count(SOLID), codes.count(SHADED)
    sound = (shaded == 1 and solid > 0) or (shaded == 0 and solid == min(2, len(codes)))
    return model_from(codes, tiling) if sound else None


def codes_in(glyphs: str) -> tuple[bytearray, Tiling]:
    """Return the codes and the tiling of lines that hold only glyphs and spaces."""
    return rectangle(_as_bytes(glyphs + "\n"), _CODE_OF)[:2]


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


def check_ends_apart(model: Model) -> None:
    """Refuse what no format with marks can say."""
    if model.entrance in model.exits and len(model.arms) > 1:
        raise FormatError("the entrance is also an exit, which only JSON can hold")


def hidden_wall(model: Model) -> str | None:
    """Name a wall that glyphs cannot show: a mark has four arms, so two in a row are linked."""
    if _is_walled_off(model, [model.entrance]):
        return "a wall between the entrance and an exit"
    if _is_walled_off(model, model.exits):
        return "a wall between two exits"
    return "a wall between an end and a crossing" if _shuts_out_crossing(model) else None


def _shuts_out_crossing(model: Model) -> bool:
    return bool(model.tiling.crossings) and _is_walled_off(
        model, model.ends, model.tiling.is_crossing
    )


def _is_walled_off(
    model: Model, ends: Iterable[int], is_open: Callable[[int], bool] | None = None
) -> bool:
    """Say whether any of these ends has no link to an exit beside it, or to a cell `is_open`."""
    is_open = is_open or set(model.exits).__contains__
    return any(
        is_open(other) and not model.links_at(end) >> way & 1
        for end in ends
        for way, other in model.tiling.neighbours(end).items()
    )


def write(view: View) -> Iterator[str]:
    model, highlights = view.model, view.highlights
    check_ends_apart(model)
    if wall := hidden_wall(model):
        raise FormatError(f"a .maze file cannot hold {wall}, but JSON can")
    return as_glyphs(model) if highlights.empty else terminal.render(model, highlights, "plain")
