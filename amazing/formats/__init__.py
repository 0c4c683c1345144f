"""Between bytes and grids: the table of formats, and one module or folder for each."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from ..errors import FormatError
from ..support.lazy import lazy

Function = Callable[..., Any] | None


class Hints(NamedTuple):
    """`--wall` and `--marks` as they were typed, and which ends the caller will place itself."""

    wall: str | None = None
    marks: str | None = None
    has_start: bool = False
    has_exit: bool = False


class NoMazeError(FormatError):
    """Nothing in a text looks like a maze, whole or damaged."""


class Format(NamedTuple):
    """A format that can be read, written or both.

    `read` returns a `Model`, or a `Sketch` whose ends are yet to be chosen. It is given the bytes
    of a file that starts with `signature`, or else the `Excerpt` that `recognise` is sure of.
    Where nothing is sure, `propose` yields each `Candidate` for the score to weigh.
    `write` turns a `View` into pieces of text, or of bytes if `binary`.
    """

    name: str
    description: str
    extensions: tuple[str, ...] = ()
    signature: bytes | None = None
    recognise: Function = None
    propose: Function = None
    read: Function = None
    write: Function = None
    by_name: bool = False  # It is proposed only when it is asked for.
    binary: bool = False
    is_data: bool = False  # It holds a path, but no other highlight.
    is_picture: bool = False  # It takes a `Look`.
    is_raster: bool = False  # An answer can be drawn on a photo in it.
    is_tiled: bool = False  # It takes `Tiles`.
    any_grid: bool = False  # It holds other grids than squares, as every picture does too.
    weaves: bool = False  # It holds crossings, likewise.
    labels: bool = False  # It holds labels, likewise.
    answers: bool = True  # It holds a path.
    plays: bool = False  # It plays replays. Any picture shows their finish.
    is_solid: bool = False  # It takes the sizes in a `Look`.
    companion: str = ""  # One of our assets, which its files need in their folder.

    @property
    def separator(self) -> str:
        """What stands between two mazes of a stream. JSON needs nothing, and jq allows nothing."""
        return "" if self.any_grid else "\f\n"


def _raster(name: str, *extensions: str, plays: bool = False) -> Format:
    write = partial(lazy(f"draw.picture.{'film' if plays else 'raster'}:write"), name)
    kind: dict[str, Any] = {"binary": True, "is_picture": True, "is_raster": True, "plays": plays}
    description = f"A picture{' or an animation' * plays} as {name.upper()}."
    return Format(name, description, extensions, write=write, **kind)


_ROWS = (
    Format(
        "maze",
        "One glyph a cell, whose lines are the passages.",
        ("maze",),
        recognise=lazy("formats.untidy:recognise"),
        propose=lazy("formats.untidy:propose"),
        read=lazy("formats.untidy:read"),
        write=lazy("formats.dotmaze:write"),
        weaves=True,
    ),
    Format(
        "walls",
        "Posts and walls: written in box-drawing lines, and read in those or ASCII.",
        ("walls",),
        propose=lazy("formats.posts:propose"),
        write=lazy("formats.typed:write_box"),
    ),
    Format(
        "ascii",
        "Posts and walls in ASCII.",
        ("ascii",),
        write=lazy("formats.typed:write_ascii"),
    ),
    Format(
        "micromouse",
        "Posts and walls that run, unless marked, from the bottom left to the centre.",
        propose=partial(lazy("formats.posts:propose"), is_mouse=True),
        by_name=True,
    ),
    Format(
        "underscores",
        "Underscores and bars, with two columns and one line a cell.",
        propose=lazy("formats.underscores:propose"),
    ),
    Format(
        "blocks",
        "Each character is a cell, of wall or of floor.",
        ("blocks",),
        propose=partial(lazy("formats.legends:propose"), as_blocks=True),
        by_name=True,
        write=lazy("formats.typed:write_blocks"),
        is_tiled=True,
    ),
    Format(
        "hex",
        "A hex digit a cell, the sum of its walls, and then the ends.",
        ("hex",),
        recognise=lazy("formats.wallbits:recognise_hex"),
        read=lazy("formats.wallbits:read_hex"),
        write=lazy("formats.wallbits:write_hex"),
        is_data=True,
    ),
    Format(
        "num",
        "A micromouse maze as lines of x y N E S W.",
        recognise=lazy("formats.wallbits:recognise_num"),
        read=lazy("formats.wallbits:read_num"),
    ),
    Format(
        "maz",
        "A micromouse maze as a byte a cell.",
        signature=rb"(?=[\t-\r]*[\0-\x08\x0e\x0f])[\x0c-\x0f][\0-\x0f]*\Z",
        read=lazy("formats.wallbits:read_maz"),
    ),
    Format(
        "tiles",
        "Wall and floor in any characters, emoji or numbers, in lines or in a program's list.",
        propose=lazy("formats.legends:propose"),
    ),
    Format(
        "cells",
        "A record for each cell, in JSON or CSV, with its walls by compass words.",
        propose=lazy("formats.records:propose"),
    ),
    Format(
        "matrix",
        "Rows of 0 for floor and 1 for wall.",
        ("matrix",),
        write=lazy("formats.typed:write_matrix"),
        answers=False,
        is_tiled=True,
    ),
    Format(
        "csv",
        "That matrix, with commas.",
        ("csv",),
        write=lazy("formats.typed:write_csv"),
        answers=False,
        is_tiled=True,
    ),
    Format(
        "movingai",
        "A map of the Moving AI pathfinding benchmarks.",
        recognise=lazy("formats.movingai:recognise"),
        read=lazy("formats.movingai:read"),
    ),
    Format(
        "picture",
        "A picture in which each pixel is a cell, of wall or of floor.",
        read=lazy("formats.pictures:read"),
    ),
    Format(
        "scan",
        "Any picture of a maze: a download, a screenshot, a scan or a photo.",
        read=lazy("formats.pictures:read"),
    ),
    Format(
        "json",
        "The size, arms and ends, for programs.",
        ("json",),
        recognise=lazy("formats.dotjson:recognise"),
        read=lazy("formats.dotjson:read"),
        write=lazy("formats.dotjson:write"),
        is_data=True,
        any_grid=True,
        weaves=True,
        labels=True,
    ),
    Format(
        "jsonl",
        "The same on one line, for data sets of a maze a line.",
        ("jsonl", "ndjson"),
        write=lazy("formats.dotjson:write_line"),
        is_data=True,
        any_grid=True,
        weaves=True,
        labels=True,
    ),
    Format(
        "html",
        "A self-contained web page, which can play an animation.",
        ("html", "htm"),
        write=lazy("draw.page:write"),
        is_picture=True,
        plays=True,
    ),
    Format(
        "svg",
        "A picture in lines, of any size.",
        ("svg",),
        write=lazy("formats.carrying:write_svg"),
        is_picture=True,
    ),
    Format(
        "png",
        "A picture in pixels.",
        ("png",),
        write=lazy("formats.pixels:write"),
        binary=True,
        is_picture=True,
        is_raster=True,
    ),
    _raster("jpeg", "jpg", "jpeg", "jpe", "jfif"),
    _raster("webp", "webp", plays=True),
    _raster("gif", "gif", plays=True),
    _raster("bmp", "bmp"),
    _raster("tiff", "tif", "tiff"),
    Format(
        "pdf",
        "A page to print.",
        ("pdf",),
        write=lazy("draw.picture.pdf:write"),
        binary=True,
        is_picture=True,
    ),
    Format(
        "tmx",
        "A map for Tiled and game engines, with its tiles in a picture beside it.",
        ("tmx",),
        write=lazy("formats.tmx:write"),
        binary=True,
        is_tiled=True,
        answers=False,
        companion="amazing-tiles.png",
    ),
    Format(
        "stl",
        "A marble maze for a 3D printer.",
        ("stl",),
        write=lazy("formats.stl:write"),
        binary=True,
        any_grid=True,
        answers=False,
        is_solid=True,
    ),
)
FORMATS = {row.name: row for row in _ROWS}
READABLE = tuple(row.name for row in _ROWS if row.read or row.propose)
WRITABLE = tuple(row.name for row in _ROWS if row.write)


def usual_format(grid: str, labels: object) -> Format:
    return FORMATS["maze" if grid == "square" and not labels else "json"]
