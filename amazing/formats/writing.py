"""The one rule for writing, which is applied before the first byte.

A file holds what its name says. What a format cannot hold is refused. No file that was read is
replaced by another kind of thing, or by less than it held. A file is written whole or not at all.
"""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import nullcontext
from functools import partial
from itertools import compress
from typing import IO, TYPE_CHECKING, Any, NamedTuple

from ..draw import asset, terminal
from ..draw.look import Look, Tiles, check_files, checked_look, widths_given
from ..draw.terminal.drawing import Drawing
from ..draw.view import Highlights, View
from ..errors import FormatError, OptionError, one_of, option
from ..model import Model
from ..support import files
from ..support.lazy import lazy
from ..support.options import declared
from . import FORMATS, WRITABLE, Content, Format, usual_format
from .dotmaze import hidden_wall

if TYPE_CHECKING:
    from ..scan.chart import Chart

Target = files.Path | IO[Any] | None
# Each file that was read, and what it was read as: `MAZES`, or words such as "the mask".
Inputs = Mapping[files.Stamp | None, str]
MAZES = "the input"

_TO, _PIXELS = option("format", "--to"), f"{option('style')} pixels"
_CONTENTS = tuple(Content)  # The class itself is slow to go through, for each small maze.
_BY_EXTENSION = {each: row.name for row in FORMATS.values() for each in row.extensions}
# Extensions that promise another program's format, unlike .txt or .level1.
_FOREIGN = """3mf 7z ai apng avi avif bz2 doc docx dot dwg dxf emf eps epub gcode gexf gml graphml
    gz h5 hdf5 heic heif ico jp2 jxl map mat maz mov mp4 npy npz num obj odt parquet pbm pgm pickle
    pkl ppm pptx ps psd pt rtf sqlite svgz tar tex tga tmj toml tsv webm xcf xls xlsx xml xz
    yaml yml zip zst"""


class Output:
    """A format and its options, which are checked before any work is done.

    The format is the one that is given, or else the one that the target's extension names. With
    neither it is left open, and each maze takes its usual one.
    """

    def __init__(
        self,
        name: str | None,
        target: Target,
        look: Look,
        tiles: Tiles,
        choices: tuple[str, ...] = WRITABLE,
    ) -> None:
        extension = os.path.splitext(files.name_of(target) or "")[1][1:].lower()
        if name is None or (name, extension) == ("matrix", "csv"):
            if extension not in _BY_EXTENSION and extension in _FOREIGN.split():
                remedy = f"name another file, or give {_TO} {'|'.join(choices)}"
                raise OptionError(f"{target}: a .{extension} file cannot be written: {remedy}")
            name = _BY_EXTENSION.get(extension, "png" if look.style == "pixels" else None)
        self.is_open, self._name = name is None, "maze" if name is None else name
        one_of(_TO, self._name, choices)
        self.look, self.tiles = checked_look(look), tiles
        self._check_look()
        if tiles.count(None) < len(tiles):
            self._check_tiles()

    @property
    def format(self) -> Format:
        return FORMATS[self._name]  # A row could not be sent to a worker.

    def format_for(self, grid: str, labels: object) -> Format:
        return usual_format(grid, labels) if self.is_open else self.format

    def extension_for(self, grid: str, labels: object) -> str:
        """JSON that stands in for .maze is named so that a search of its folder finds it."""
        format = self.format_for(grid, labels)
        stands_in = format.is_data and format is usual_format(grid, labels)
        return "maze." * stands_in + format.extensions[0]

    def check_streams(self) -> None:
        if self.format.holds_one_maze:
            remedy = f"several need a folder, given with {option('out_dir')}"
            book = ", or maze-book" * (self.format.name in ("pdf", "html"))
            raise OptionError(f"one {self._name} holds one maze: {remedy}{book}")

    def _check_look(self) -> None:
        look, name, given = self.look, self._name, [*compress(Look._fields, self.look)]
        if self.format.is_solid:
            given = [field for field in given if field not in ("cell_size", "line_width")]
        if given and not self.format.is_picture:
            pictures = ", ".join(row.name for row in FORMATS.values() if row.is_picture)
            raise OptionError(f"{option(given[0])} is for pictures ({pictures}), not for {name}")
        if look.style == "pixels":
            if name != "png":
                raise OptionError(f"{_PIXELS} is for png, not for {name}")
            if others := [field for field in given if field not in ("style", "cell_size")]:
                raise OptionError(f"{option(others[0])} means nothing with {_PIXELS}")
        check_files(look)
        if look.caption:
            from ..draw.lettering import check_caption

            check_caption(look.caption, is_set_by_us=self.format.binary)

    def _check_tiles(self) -> None:
        given = [*map(option, widths_given(self.tiles))]
        if not (self.tiles.posts is None or self.format.is_picture):  # Lines have no lone post.
            given.append(option("posts", "--no-posts"))
        if given and not (self.format.is_tiled or self.look.style == "pixels"):
            tiled = ", ".join(row.name for row in FORMATS.values() if row.is_tiled)
            raise OptionError(f"{given[0]} is for {tiled} and {_PIXELS}, not for {self._name}")


def inputs_of(*options: NamedTuple) -> dict[files.Stamp | None, str]:
    """Return the files that some options name."""
    return {
        files.stamp(getattr(each, name)): f"the file of {option(name)}"
        for each in options
        for name, declaration in declared(type(each)).items()
        if declaration.metavar in ("FILE", "SHAPE") and getattr(each, name) is not None
    }


def spare_inputs(
    target: Target,
    inputs: Inputs,
    format: Format | None,
    answers: bool = False,
    as_stream: bool = False,
) -> None:
    """Refuse a target that was read, unless it held mazes and they lose nothing in the format.

    That is by default each one's usual format. They are written with their `answers` or without,
    and all `as_stream` or just one.
    """
    path = files.name_of(target)
    if path is None or (stamp := files.stamp(path)) is None or stamp not in inputs:
        return
    cause = f"is {inputs[stamp]}"
    if inputs[stamp] == MAZES and not (format and format.holds_one_maze):
        from .rewriting import loss

        if (lost := loss(path, format, answers, as_stream)) is None:
            return
        cause = f"is left as it was, or it would lose {lost}"
    raise OptionError(f"{path} {cause}: write to another file")


def save(
    view: View, target: Target, name: str | None, inputs: Inputs, original: "Chart | None"
) -> str | None:
    """Write one maze. An answer goes on the `original` picture, unless a new one is asked for."""
    output, has_answer = Output(name, target, view.look, view.tiles), not view.highlights.empty
    look, format = output.look, output.format_for(view.model.tiling.name, view.model.labels)
    spare_inputs(target, {**inputs, **inputs_of(look)}, format, has_answer)
    restyles = any(look._replace(path_color=None, line_width=None))
    is_new = restyles or view.highlights.heat or view.replays
    if original and format.is_raster and has_answer and not is_new:
        overdraw = lazy("formats.overdrawing:write")
        format = format._replace(write=partial(overdraw, original, format.name))
    elif original:
        original.check_whole()
    return write(next(_each_in_pieces([view._replace(look=look)], format)), format, target)


def as_bytes(views: list[View], format: Format) -> list[bytes]:
    """Return a file for each of some views that have one look."""
    each = _each_in_pieces(views, format)
    return [*map(b"".join, each)] if format.binary else [*map(str.encode, map("".join, each))]


def _each_in_pieces(views: list[View], format: Format) -> Iterator[Iterable[Any]]:
    """Whatever would be refused is refused before the first piece."""
    if views[0].look.style == "pixels":  # They hold no more than the blocks that they stand for.
        check_holds(views, FORMATS["blocks"], _PIXELS)
    else:
        check_holds(views, format, format.name)
    return map(format.write, views)


def check_holds(views: list[View], format: Format, what: str) -> None:
    for content in _CONTENTS:
        if content not in format.holds and any(map(content.is_in, views)):
            able = ", ".join(row.name for row in FORMATS.values() if content in row.holds)
            raise OptionError(f"{what} cannot hold {content.words}; these formats can: {able}")


def add_companion(format: Format, written: files.Path) -> None:
    """Put in a folder, or beside a file, what its mazes refer to, unless it is there."""
    if not format.companion:
        return
    folder = os.path.dirname(os.path.realpath(written)) if os.path.isfile(written) else written
    path = os.path.join(folder, format.companion)
    if os.path.isdir(folder) and not os.path.lexists(path):
        with files.writing(path) as file:
            file.write(files.read(asset(format.companion)))


def write(pieces: Iterable[Any], format: Format, target: Target) -> str | None:
    """Write to a stream; or to a file, by default a temporary one, and return its name."""
    is_text = hasattr(target, "encoding")
    if is_text and format.binary:
        raise OptionError(f"{format.name} needs a binary stream")
    chunks = pieces if is_text or format.binary else map(str.encode, pieces)
    named = files.temporary(f".{format.name}") if target is None else nullcontext(target)
    with named as target, files.writing(target) as file:
        for chunk in chunks:
            file.write(chunk)
    if name := files.name_of(target):
        add_companion(format, name)
    return name


def shown(
    model: Model, drawing: Drawing | None, highlights: Highlights, markup: str
) -> Iterator[str]:
    """Yield a maze for a person. What glyphs cannot show is drawn as posts and walls."""
    one_of(option("style"), markup, terminal.MARKUPS)
    unseen = model.tiling.is_square and ("labels" if model.labels else hidden_wall(model))
    if drawing is None and unseen:
        from .typed import drawing_of

        if model.tiling.crossings:
            raise FormatError(f"text cannot show {unseen} in a woven maze, but a picture can")
        drawing = drawing_of(model)
    return terminal.shown(drawing, model, highlights, markup)
