"""What would be lost if a file of mazes were written over with those mazes."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain

from ..draw.look import Look
from ..draw.view import View, highlights_of
from ..errors import MazeError
from ..model import Model
from ..model.glyphs import DOUBLE, HEAVY, LIGHT, MARKS
from ..solve import breadth_first
from ..support import files
from ..support.bytewise import Bytes
from ..support.text import decode
from . import FORMATS, READERS, Content, Format, Hints, pictures, reading, streams, usual_format

_WALLS_AND_FLOOR = str.maketrans("", "", DOUBLE + LIGHT + MARKS + "╪╫#+-|_.\t\r\n\f\x1a")
# Where they have other names than the reader.
_WRITERS = {"walls": ["walls", "ascii"], "tiles": ["matrix", "csv"]}
_ANSWER = re.compile(rf'[{HEAVY[1:]}┿╂*]|\x1b\[[\d;]*m|"path"\s*:')


def loss(path: files.Path, format: Format | None, answers: bool, as_stream: bool) -> str | None:
    """Name something that the file holds and its mazes, written in a format, would not."""
    for number, piece in enumerate(chain.from_iterable(streams.shares(files.chunks_of(path)))):
        if number and not as_stream:
            return "its other mazes"
        if lost := _loss_in(piece.data, format, answers):
            return lost
    return None


def _loss_in(data: Bytes, format: Format | None, answers: bool) -> str | None:
    try:
        old = reading.read(data, Hints())
    except MazeError as error:
        return f"a part that is no maze ({error.cause})"
    if old.format in pictures.FORMAT_NAMES or READERS[old.format].signature:
        return "the original"
    new = format or usual_format(old.model.tiling.name, old.model.labels)
    is_json = Content.GRID in new.holds  # Which holds all that any format does.
    if not (is_json or new.name in _WRITERS.get(old.format, [old.format])):
        return f"its format, {old.format}"
    if not answers and _ANSWER.search(decode(data)):
        return "its answer"
    formats = FORMATS.values() if is_json else [new]
    is_kept = old.format == "json" or _is_rewritable(old.model, data, answers, formats)
    return None if is_kept else "its title, notes or legend"


def _is_rewritable(model: Model, data: Bytes, answers: bool, formats: Iterable[Format]) -> bool:
    """Say whether some format would write this maze with every letter and sign that it has now."""
    signs = Counter(_ANSWER.sub("", decode(data)).translate(_WALLS_AND_FLOOR))
    path = breadth_first.solve(model).path if answers and signs else None
    view = View(model, Look(), highlights_of(model, path, None, None))
    for row in formats:
        if not (row.holds_one_maze or Content.GRID in row.holds):
            with suppress(MazeError):
                if not signs or signs <= Counter("".join(row.write(view))):
                    return True
    return False
