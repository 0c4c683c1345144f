"""Telling the formats apart by their content."""

import re
from collections.abc import Iterator

from ..errors import FormatError, OptionError, option
from ..model import Model
from ..support.bytewise import Bytes
from . import FORMATS
from .sketch import Sketch
from .text.encoding import LOST_GLYPHS
from .text.excerpt import Excerpt
from .text.hints import Hints
from .text.markup import column_with_markup, plain_text
from .walls.finding import is_light

# The formats that each hint means something for.
_TAKE = {"wall": ("tiles",), "marks": ("tiles", "walls", "underscores")}
_ONLY_QUESTION_MARKS = re.compile(r"(?m)^ *+\?[? ]*+\n *+\?[? ]*+$")
_BRAILLE = re.compile("[\u2801-\u28ff]{4}")
# How each starts, and how to make a picture of it. A web page that holds an SVG is still text.
_VECTORS = {
    "a PDF": (rb"%PDF-", "pdftoppm -png -singlefile FILE maze"),
    "an SVG": (
        rb"(?s)(?:\xef\xbb\xbf|\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE svg[^[>]*(?:\[.*?\])?>)*+<svg\b",
        "rsvg-convert FILE -o maze.png",
    ),
}


def read_any(data: Bytes, name: str | None, hints: Hints) -> tuple[str, Model | Sketch]:
    """Read the format that is named, or else the one that the content shows."""
    _refuse_vectors(data)
    name = name or _signed(data)
    if name and FORMATS[name].signature:
        _check_hints(name, hints)
        return name, _read(name, data)
    try:
        return _read_text(plain_text(data), name, hints)
    except FormatError as error:
        if error.line and error.column:
            error.column = column_with_markup(data, error.line, error.column)
        raise


def _read_text(text: str, name: str | None, hints: Hints) -> tuple[str, Model | Sketch]:
    """Take the first reading that fits. If none does, the likeliest says what is wrong."""
    if not text or text.isspace():
        raise FormatError("the file is empty")
    if name is None and hints.wall is not None:
        name = "tiles"
    faults = []
    for guess, excerpt in _detect(text) if name is None else [(name, _find(name, text))]:
        _check_hints(guess, hints)
        if excerpt is None:
            raise FormatError(f"there is no maze here in the format '{guess}'")
        try:
            found = _read(guess, excerpt._replace(whole=text, hints=hints))
        except FormatError as fault:
            faults.append(fault)
        else:
            return name or (isinstance(found, Sketch) and found.format) or guess, found
    if hints.wall is None and _ONLY_QUESTION_MARKS.search(text):
        raise FormatError(f"this is drawn in ?: {LOST_GLYPHS}")
    if _BRAILLE.search(text):
        raise FormatError("a maze in braille is for the eye, and cannot be read: pass on its JSON")
    faults.append(FormatError("there is no maze here, in any format that can be read"))
    raise faults[0]


def _check_hints(name: str, hints: Hints) -> None:
    for hint, names in _TAKE.items():
        if getattr(hints, hint) is not None and name not in names:
            raise OptionError(f"{option(hint)} is for {', '.join(names)}, not for {name}")


def is_picture(data: Bytes) -> bool:
    """Tell a picture from text, and refuse one that is drawn in lines."""
    _refuse_vectors(data)
    return _signed(data) == "picture"


def _signed(data: Bytes) -> str | None:
    rows = (row for row in FORMATS.values() if row.signature and re.match(row.signature, data))
    return next((row.name for row in rows), None)


def _refuse_vectors(data: Bytes) -> None:
    for kind, (signature, command) in _VECTORS.items():
        if re.match(signature, data):
            raise FormatError(f"{kind} cannot be read: take a screenshot of it, or run {command}")


def _find(name: str, text: str) -> Excerpt | None:
    find = FORMATS[name].find or FORMATS[name].recognise
    return find(text) if find else None


def _read(name: str, source: Bytes | Excerpt) -> Model | Sketch:
    read = FORMATS[name].read
    assert read
    found: Model | Sketch = read(source)
    return found


def _detect(text: str) -> Iterator[tuple[str, Excerpt]]:
    """Yield the readings that could be meant, likeliest first."""
    for row in FORMATS.values():
        if row.recognise and (excerpt := row.recognise(text)):
            yield row.name, excerpt
            return
    drawn, tiles = _guess_drawing(text), _find("tiles", text)
    # Tiles take in blocks. Any other drawing goes first, unless it is a small part of them.
    share = len(drawn[1].text) / len(tiles.text) if drawn and tiles else 0
    if tiles and (share < 0.5 or (drawn and drawn[0] == "blocks")):
        yield "tiles", tiles
        if drawn and share >= 0.5 and tiles.below <= drawn[1].above:
            yield drawn  # What came above the blocks was a framed title.
    if drawn and drawn[0] != "blocks":
        yield drawn
        if tiles and 0.5 <= share <= 1:
            yield "tiles", tiles


def _guess_drawing(text: str) -> tuple[str, Excerpt] | None:
    guesses = {
        name: row.find(text) for name, row in FORMATS.items() if row.find and name != "tiles"
    }
    # Glyphs that have no marks go last, and with many a █ or ░ they are tiles.
    if (ours := guesses.pop("maze")) and not any(mark in ours.text for mark in "█░"):
        guesses["maze"] = ours
    guesses = {name: excerpt for name, excerpt in guesses.items() if excerpt}
    if not guesses:
        return None
    name, *rivals = guesses
    if rivals:
        name = max(guesses, key=lambda name: _evidence(name, guesses[name]))
    if name in ("maze", "walls") and {"maze", "walls"} <= guesses.keys():
        name = _lines_mean(guesses["maze"], guesses["walls"])
    return name, guesses[name]


def _evidence(name: str, excerpt: Excerpt) -> tuple[int, int]:
    """Weigh a reading by its largest drawing: titles and rules can look a little like a maze."""
    found = (_find(name, run) for run in excerpt.paragraphs())
    return max((len(each.text) for each in found if each), default=0), len(excerpt.text)


def _lines_mean(as_passages: Excerpt, as_walls: Excerpt) -> str:
    """Say whether lines without marks are passages or walls."""
    if is_light(as_walls):
        return "walls"
    if not _reads("walls", as_walls):
        return "maze"
    if not _reads("maze", as_passages):
        return "walls"
    choose = option("format", "--from")
    raise FormatError(
        "ambiguous: these lines have no █ or ░, and could be passages or walls: "
        f"give {choose} maze or {choose} walls"
    )


def _reads(name: str, excerpt: Excerpt) -> bool:
    try:
        _read(name, excerpt)
    except FormatError:
        return False
    return True
