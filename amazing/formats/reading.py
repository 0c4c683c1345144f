"""Reading a maze in any format. A clean file of our own never waits for the other readers."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, Annotated, NamedTuple, TypeVar

from ..draw.terminal.drawing import Drawing
from ..errors import Complain, FormatError, MazeError, one_of, option, stop
from ..model import Model
from ..support import files
from ..support.bytewise import Bytes
from ..support.options import Option
from . import READABLE, Hints, NoMazeError, dotmaze, pictures, streams

if TYPE_CHECKING:
    from ..scan.chart import Chart
    from ..solve.ends import Place

Result = TypeVar("Result")


class ReadAs(NamedTuple):
    """What a user may say of a file, in place of what would be told from it."""

    format: Annotated[
        str | None,
        Option(
            f"Read as {', '.join(READABLE)}. [default: told from the content]",
            "FORMAT",
            flag="--from",
            choices=READABLE,
        ),
    ] = None
    wall: Annotated[str | None, Option("The tiles that are wall; all else is floor.", "CHARS")] = (
        None
    )
    marks: Annotated[str | None, Option("The marks of the entrance and of the exit.", "XY")] = None


class Reading(NamedTuple):
    """A maze that was read, with a note of whatever had to be assumed."""

    model: Model
    format: str
    drawing: Drawing | None = None
    note: str | None = None
    original: "Chart | None" = None


def read(
    data: Bytes,
    format: str | None,
    hints: Hints,
    ends: "tuple[Place | None, Place | None]" = (None, None),
) -> Reading:
    """Read a maze, with what the caller has said of its legend and its ends."""
    files.check_length(len(data))
    has_legend = hints.wall is not None or hints.marks is not None
    if format in (None, "maze") and not has_legend and (model := dotmaze.read_clean(data)):
        return Reading(model, "maze", note=dotmaze.note_on(model, data))
    if format in (None, "json") and not has_legend and _is_clean_json(data):
        from . import dotjson
        from .excerpt import Excerpt

        return Reading(dotjson.read(Excerpt(data.decode(), 0)), "json")
    if format is not None:
        one_of(option("format", "--from"), format, READABLE)
    if format in pictures.FORMAT_NAMES or (format is None and pictures.is_picture(data)):
        model, format, note, original = pictures.read(data, format, hints, ends)
        return Reading(model, format, note=note, original=original)
    from .detect import read_any

    format, sketch, note = read_any(data, format, hints)
    note = dotmaze.note_on(sketch.model, data) if format == "maze" else note
    return Reading(sketch.model, format, sketch.drawing, note)


def _is_clean_json(data: Bytes) -> bool:
    return data.startswith(b"{") and b'"amazing-maze"' in data[:100] and data.isascii()


def each_maze(
    chunks: Iterator[bytes],
    name: str | None,
    parse: Callable[[Bytes, str | None], Result],
    on_error: Complain | None,
) -> Iterator[Result]:
    """Parse each maze of a stream under its own name, and place any error in the stream."""
    number, complain = 0, on_error or stop
    for share in _shares(chunks, name, complain):
        # All that have arrived are read before any is used, which is a fifth quicker than by turns.
        outcomes: list[Result | MazeError] = []
        for data, above, is_parted, may_be_notes in share:
            own_name = f"{name or ''}#{number + 1}" if number else name
            try:
                outcomes.append(parse(data, own_name))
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
