"""The one rule for writing, which is applied before the first byte.

A file holds what its name says. What a format cannot hold is refused. No file that was read is
replaced by another kind of thing, or by less than it held. A file is written whole or not at all.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import nullcontext
from functools import partial
from operator import attrgetter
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

_BY_EXTENSION = {each: row.name for row in FORMATS.values() for each in row.extensions}
# Extensions that promise another program's format, unlike .txt or .level1.
_FOREIGN = """3mf 7z ai apng avi avif bz2 doc docx dot dwg dxf emf eps epub gcode gexf gml graphml
    gz h5 hdf5 heic heif ico jp2 jxl map mat maz mov mp4 npy npz num obj odt parquet pbm pgm pickle
    pkl ppm pptx ps psd pt rtf sqlite svgz tar tex tga tmj toml tsv webm xcf xls xlsx xml xz
    yaml yml zip zst"""


_HAS: dict[Content, Callable[[View], object]] = {
    Content.ANIMATION: attrgetter("duration"),
    Content.RACE: attrgetter("replays"),
    Content.HEAT: attrgetter("highlights.heat"),
    Content.GRID: lambda view: not view.model.tiling.is_square,
    Content.LABELS: attrgetter("model.labels"),
    Content.CROSSINGS: attrgetter("model.tiling.crossings"),
    Content.COLOURS: lambda view: view.highlights.red or view.highlights.blue,
    Content.ANSWER: attrgetter("highlights.path"),
}


def _extension(target: Target) -> str:
    return os.path.splitext(files.name_of(target) or "")[1][1:].lower()


def choose_format(
    name: str | None,
    target: Target,
    look: Look,
    choices: tuple[str, ...] = WRITABLE,
    tiles: Tiles | None = None,
    usual: Format = FORMATS["maze"],
) -> Format:
    """Take the format given, else the one that the extension names, else the maze's `usual` one."""
    extension = _extension(target)
    if name is None or (name, extension) == ("matrix", "csv"):
        if extension not in _BY_EXTENSION and extension in _FOREIGN.split():
            remedy = f"name another file, or give {option('format', '--to')} {'|'.join(choices)}"
            raise OptionError(f"{target}: a .{extension} file cannot be written: {remedy}")
        name = _BY_EXTENSION.get(extension, "png" if look.style == "pixels" else usual.name)
    one_of(option("format", "--to"), name, choices)
    caption = checked_look(look).caption
    given = [field for field, value in look._asdict().items() if value]
    if FORMATS[name].is_solid:
        given = [field for field in given if field not in ("cell_size", "line_width")]
    if given and not FORMATS[name].is_picture:
        pictures = ", ".join(row.name for row in FORMATS.values() if row.is_picture)
        raise OptionError(f"{option(given[0])} is for pictures ({pictures}), not for {name}")
    if look.style == "pixels":
        if name != "png":
            raise OptionError(f"{option('style')} pixels is for png, not for {name}")
        if others := [field for field in given if field not in ("style", "cell_size")]:
            raise OptionError(f"{option(others[0])} means nothing with {option('style')} pixels")
    check_files(look)
    if caption:
        from ..draw.lettering import check_caption

        check_caption(caption, is_set_by_us=FORMATS[name].binary)
    if tiles is not None and tiles.count(None) < len(tiles):
        _check_tiles(tiles, FORMATS[name], look)
    return FORMATS[name]


def is_left_open(name: str | None, target: Target, look: Look) -> bool:
    """Say whether nothing chooses a format, so that each maze takes its usual one."""
    return name is None and _extension(target) not in _BY_EXTENSION and look.style is None


def extension_for(format: Format, usual: Format) -> str:
    """JSON that stands in for .maze is named so that a search of its folder finds it."""
    stands_in = format is usual and format.is_data
    return "maze." * stands_in + format.extensions[0]


def _check_tiles(tiles: Tiles, format: Format, look: Look) -> None:
    given = [*map(option, widths_given(tiles))]
    if not (tiles.posts is None or format.is_picture):  # Pictures in lines never have a lone post.
        given.append(option("posts", "--no-posts"))
    if given and not (format.is_tiled or look.style == "pixels"):
        tiled = ", ".join(row.name for row in FORMATS.values() if row.is_tiled)
        raise OptionError(
            f"{given[0]} is for {tiled} and {option('style')} pixels, not for {format.name}"
        )


def inputs_of(*options: NamedTuple) -> Inputs:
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
    model, look, has_answer = view.model, checked_look(view.look), not view.highlights.empty
    usual = usual_format(model.tiling.name, model.labels)
    format = choose_format(name, target, look, tiles=view.tiles, usual=usual)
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
        check_holds(views, FORMATS["blocks"], f"{option('style')} pixels")
    else:
        check_holds(views, format, format.name)
    return map(format.write, views)


def check_holds(views: list[View], format: Format, what: str) -> None:
    for content, has in _HAS.items():
        if content not in format.holds and any(map(has, views)):
            able = ", ".join(row.name for row in FORMATS.values() if content in row.holds)
            raise OptionError(f"{what} cannot hold {content.value}; these formats can: {able}")


def check_streams(format: Format) -> None:
    if format.holds_one_maze:
        remedy = f"several need a folder, given with {option('out_dir')}"
        raise OptionError(f"one {format.name} holds one maze: {remedy}")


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
