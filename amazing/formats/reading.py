"""Reading a maze in any format. A clean file of our own never waits for the other readers."""

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from ..draw.terminal.drawing import Drawing
from ..errors import Complain, FormatError, MazeError, one_of, option, stop
from ..model import Model
from ..solve import ends
from ..support import files
from ..support.bytewise import Bytes
from ..support.rng import Random, seed_or_fresh
from . import READERS, Hints, NoMazeError, dotmaze, pictures, streams

if TYPE_CHECKING:
    from ..scan.chart import Chart

Result = TypeVar("Result")


class Reading(NamedTuple):
    """A maze that was read, with a note of whatever had to be assumed."""

    model: Model
    format: str
    drawing: Drawing | None = None
    note: str | None = None
    original: "Chart | None" = None
    name: str | None = None


def read(data: Bytes, hints: Hints) -> Reading:
    """Read a maze, with what the caller has said of its legend and its ends."""
    files.check_length(len(data))
    reading = _as_it_stands(data, hints)
    if any(hints.placed):
        move_ends(reading.model, reading.original, hints)
    return reading


def _as_it_stands(data: Bytes, hints: Hints) -> Reading:
    format, has_legend = hints.format, hints.wall is not None or hints.marks is not None
    if format in (None, "maze") and not has_legend and (model := dotmaze.read_clean(data)):
        return Reading(model, "maze", note=dotmaze.note_on(model, data))
    if format in (None, "json") and not has_legend and _is_clean_json(data):
        from . import dotjson
        from .excerpt import Excerpt

        return Reading(dotjson.read(Excerpt(data.decode(), 0)), "json")
    if format is not None:
        one_of(option("format", "--from"), format, READERS)
    if format in pictures.FORMAT_NAMES or (format is None and pictures.is_picture(data)):
        model, format, note, original = pictures.read(data, hints)
        return Reading(model, format, note=note, original=original)
    from .detect import read_any

    format, sketch, note = read_any(data, hints)
    note = dotmaze.note_on(sketch.model, data) if format == "maze" else note
    return Reading(sketch.model, format, sketch.drawing, note)


def move_ends(model: Model, original: "Chart | None", hints: Hints) -> None:
    move = original.move_ends if original else ends.move_ends
    move(model, hints.start, hints.exit, Random(seed_or_fresh(hints.seed)))


def _is_clean_json(data: Bytes) -> bool:
    return data.startswith(b"{") and b'"amazing-maze"' in data[:100] and data.isascii()


def each_maze(
    chunks: Iterator[bytes], name: str | None, hints: Hints, on_error: Complain | None = None
) -> Iterator[Reading]:
    """Read each maze of a stream under its own name, and place any error in the stream."""
    number, complain = 0, on_error or stop
    for share in _shares(chunks, name, complain):
        # All that have arrived are read before any is used, which is a fifth quicker than by turns.
        outcomes: list[Reading | MazeError] = []
        for data, above, is_parted, may_be_notes in share:
            own_name = f"{name or ''}#{number + 1}" if number else name
            try:
                outcomes.append(read(data, hints)._replace(name=own_name))
            except MazeError as error:
                if may_be_notes and isinstance(error, NoMazeError):
                    continue
                error.source = error.source or own_name
                error.line = above + (error.line or 1) if error.line or is_parted else None
                outcomes.append(error)
            number += 1
        del data, share  # A huge maze is about to need the memory.
        for each in outcomes:
            if isinstance(each, MazeError):
                complain(each)
            else:
                yield each


def _shares(
    chunks: Iterator[bytes], name: str | None, complain: Complain
) -> Iterator[list[streams.Piece]]:
    try:
        chunks = chain(iter([head := next(chunks, b"")]), chunks)
        if pictures.is_picture(head):
            yield from ([streams.Piece(page, 0)] for page in pictures.pages(chunks))
        else:
            del head  # It may be the whole of a huge maze.
            yield from streams.shares(chunks)
    except (MazeError, OSError) as error:
        complain(files.name_error(error, name))


def only(mazes: Iterator[Result], name: str | None) -> Result:
    first = next(mazes)
    for _ in mazes:
        error = FormatError("there is more than one maze here, and only one can be taken")
        raise files.name_error(error, name)
    return first
