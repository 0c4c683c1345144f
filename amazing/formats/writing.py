"""Choosing the format to write, and writing it to a file or a stream."""

import os
from collections.abc import Callable, Iterable
from functools import partial
from typing import IO, Any

from ..draw.look import Look, check_files, checked_look
from ..draw.tiles import Tiles, widths_given
from ..draw.view import View
from ..errors import OptionError, one_of, option, warn
from ..model import Model
from ..model.tiling import square_only
from ..support import files
from . import BOOKS, FORMATS, WRITABLE, Format

Target = files.Path | IO[Any] | None

_BY_EXTENSION = {each: row.name for row in FORMATS.values() for each in row.extensions}
# Extensions that promise another program's format, unlike .txt or .level1.
_FOREIGN = """avif bmp bz2 csv doc docx dxf eps gif gz h5 heic ico jpe jpeg jpg jxl mat mp4 npy npz
    odt parquet pbm pgm pickle pkl ppm pptx ps pt stl svgz tga tif tiff tmx toml webm webp xls xlsx
    xml xz yaml yml zip"""
# The kinds of picture that an answer is drawn on a photo as, by their extensions.
_PHOTOS = {"jpg": "jpeg", "tif": "tiff"} | {
    kind: kind for kind in ("png", "jpeg", "webp", "gif", "bmp", "tiff")
}


def _extension(target: Target) -> str:
    return os.path.splitext(files.name_of(target) or "")[1][1:].lower()


def photo_format(
    name: str | None, target: Target, look: Look, draw: Callable[..., Any] | None = None
) -> Format | None:
    """Return the format that would `draw` an answer on the picture read, if that is asked for."""
    kind = _PHOTOS.get(_extension(target)) if name is None else name
    wants_new = any(checked_look(look)._replace(path_color=None, line_width=None))
    if kind is None or name not in (None, "png") or wants_new:
        return None
    return Format(kind, "", write=draw and partial(draw, kind), binary=True, is_picture=True)


def choose_format(
    name: str | None,
    target: Target,
    look: Look,
    choices: tuple[str, ...] = WRITABLE,
    tiles: Tiles | None = None,
    grid: str = "square",
) -> Format:
    """Take the format given, else the one that the extension names, else the grid's usual one."""
    extension = _extension(target)
    if name is None or (name, extension) == ("matrix", "csv"):
        name = _BY_EXTENSION.get(extension, "png" if look.style == "pixels" else usual_format(grid))
        if extension not in _BY_EXTENSION and extension in _FOREIGN.split():
            remedy = f"{option('format', '--to')} takes {', '.join(choices)}"
            warn(f".{extension} is no format of ours, so {target} will hold {name}: {remedy}")
    one_of(option("format", "--to"), name, choices)
    caption = checked_look(look).caption
    given = [field for field, value in look._asdict().items() if value]
    if given and not FORMATS[name].is_picture:
        pictures = ", ".join(row.name for row in FORMATS.values() if row.is_picture)
        raise OptionError(f"{option(given[0])} is for pictures ({pictures}), not for {name}")
    if look.style == "pixels":
        if name != "png":
            raise OptionError(f"{option('style')} pixels is for png, not for {name}")
        if others := [field for field in given if field not in ("style", "cell_size")]:
            raise OptionError(f"{option(others[0])} means nothing with {option('style')} pixels")
    check_files(look, files.name_of(target))
    if caption and choices != BOOKS:  # A book has a font of its own to check.
        from ..draw.lettering import check_caption

        check_caption(caption, name, is_set_by_us=FORMATS[name].binary)
    if tiles is not None and tiles.count(None) < len(tiles):
        _check_tiles(tiles, FORMATS[name], look)
    return FORMATS[name]


def usual_format(grid: str) -> str:
    return "maze" if grid == "square" else "json"


def is_left_open(name: str | None, target: Target, look: Look) -> bool:
    """Say whether nothing chooses a format, so that each maze takes its grid's usual one."""
    return name is None and _extension(target) not in _BY_EXTENSION and look.style is None


def extension_for(format: Format, grid: str) -> str:
    """JSON that stands in for .maze is named so that a search of its folder finds it."""
    stands_in = grid != "square" and format.name == usual_format(grid)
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


def pieces_of(view: View, format: Format) -> Iterable[Any]:
    """Return the file in pieces. Whatever would be refused is refused before the first."""
    if view.replays and not format.plays:
        raise OptionError(f"only a web page can show a race or play it, not {format.name}")
    if view.highlights.heat and not format.is_picture:
        raise OptionError(
            f"{option('heat')} is for pictures and the terminal, not for {format.name}"
        )
    if view.look.style == "pixels" or not format.is_picture:
        what = f"{option('style')} pixels" if format.is_picture else f"the format {format.name}"
        if not format.any_grid:
            square_only(view.model.tiling.name, f"{what}, unlike json, svg, png, pdf and html,")
        if not format.weaves:
            check_holds_crossings(view.model, what)
    assert format.write
    pieces: Iterable[Any] = format.write(view)
    return pieces


def check_holds_crossings(model: Model, what: str) -> None:
    """Refuse a woven maze, for something that would turn its crossings into junctions."""
    if model.tiling.crossings:
        able = ", ".join(row.name for row in FORMATS.values() if row.weaves or row.is_picture)
        raise OptionError(f"{what} cannot hold this maze's crossings; these formats can: {able}")


def as_bytes(view: View, format: Format) -> bytes:
    pieces = pieces_of(view, format)
    return b"".join(pieces) if format.binary else "".join(pieces).encode()


def check_streams(format: Format) -> None:
    if format.is_picture:
        remedy = f"several need a folder, given with {option('out_dir')}"
        raise OptionError(f"one {format.name} holds one maze: {remedy}")


def write(pieces: Iterable[Any], format: Format, target: Target) -> str | None:
    """Write to a stream; or to a file, by default a temporary one, and return its name."""
    is_text = hasattr(target, "encoding")
    if is_text and format.binary:
        raise OptionError(f"{format.name} needs a binary stream")
    chunks = pieces if is_text or format.binary else map(str.encode, pieces)
    if target is None:
        return files.write_temporary(f".{format.name}", chunks)
    if isinstance(target, str | os.PathLike):
        with files.writing(target) as file:
            file.writelines(chunks)
        return os.fspath(target)
    for chunk in chunks:
        target.write(chunk)
    return None
