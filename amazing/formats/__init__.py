"""Between bytes and mazes: the tables of formats that are read and written, and their modules."""

from collections.abc import Callable, Collection, Iterable
from enum import Enum
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple

from ..errors import FormatError
from ..solve.ends import Place
from ..support.lazy import lazy
from ..support.options import declare, declaring

Function = Callable[..., Any] | None


class NoMazeError(FormatError):
    """Nothing in a text looks like a maze, whole or damaged."""


class Reader(NamedTuple):
    """How a format is read.

    `read` returns a `Model`, or a `Sketch` whose ends are yet to be chosen. It is given the bytes
    of a file that starts with `signature`, or else the `Excerpt` that `recognise` is sure of.
    Where nothing is sure, `propose` yields each `Candidate` for the score to weigh.
    """

    recognise: Function = None
    read: Function = None
    propose: Function = None
    signature: bytes | None = None
    by_name: bool = False  # It is proposed only when it is asked for.


def _in(address: str, **options: Any) -> Callable[..., Any]:
    return partial(lazy(f"formats.{address}"), **options)


READERS = {
    "maze": Reader(_in("untidy:recognise"), _in("untidy:read"), _in("untidy:propose")),
    "walls": Reader(propose=_in("posts:propose_posts")),
    "micromouse": Reader(propose=_in("posts:propose_posts", is_mouse=True), by_name=True),
    "underscores": Reader(propose=_in("posts:propose_underscores")),
    "blocks": Reader(propose=_in("legends:propose"), by_name=True),
    "hex": Reader(_in("strict:recognise_hex"), _in("strict:read_hex")),
    "num": Reader(_in("strict:recognise_num"), _in("strict:read_num")),
    "maz": Reader(
        read=_in("strict:read_maz"),
        signature=rb"(?=[\t-\r]*[\0-\x08\x0e\x0f])[\x0c-\x0f][\0-\x0f]*\Z",
    ),
    "tiles": Reader(propose=_in("legends:propose")),
    "cells": Reader(propose=_in("records:propose")),
    "movingai": Reader(_in("strict:recognise_map"), _in("strict:read_map")),
    "picture": Reader(read=_in("pictures:read")),
    "scan": Reader(read=_in("pictures:read")),
    "json": Reader(_in("dotjson:recognise"), _in("dotjson:read")),
}


@declaring
class Hints(NamedTuple):
    """What a user may say of a file, in place of what would be told from it."""

    format: str | None = declare(
        f"Read as {', '.join(READERS)}. [default: told from the content]",
        "--from FORMAT",
        choices=READERS,
    )
    wall: str | None = declare("The tiles that are wall; all else is floor.", "CHARS")
    marks: str | None = declare("The marks of the entrance and of the exit.", "XY")
    start: Place | None = None
    exit: Place | None = None
    seed: int | None = None

    @property
    def placed(self) -> tuple[bool, bool]:
        """Whether the user places the entrance, and the exit."""
        return self.start is not None, self.exit is not None


class Content(Enum):
    """Something that not every format can hold: a refusal's words, and whether a view has it."""

    ANIMATION = "an animation", attrgetter("duration")
    RACE = "a race", attrgetter("replays")
    HEAT = "a heat map", attrgetter("highlights.heat")
    GRID = "a grid that is not square", lambda view: not view.model.tiling.is_square
    LABELS = "this maze's labels", attrgetter("model.labels")
    CROSSINGS = "this maze's crossings", attrgetter("model.tiling.crossings")
    COLOURS = "coloured cells", lambda view: view.highlights.red or view.highlights.blue
    ANSWER = "an answer", attrgetter("highlights.path")

    def __init__(self, words: str, is_in: Callable[[Any], object]) -> None:
        self.words, self.is_in = words, is_in


class Format(NamedTuple):
    """A format that can be written. `write` turns a `View` into pieces of text, or of bytes."""

    name: str
    write: Callable[..., Iterable[Any]]
    holds: Collection[Content] = ()
    spelt: str = ""  # Its extensions, if it has others than its name.
    binary: bool = False
    is_raster: bool = False  # An answer can be drawn on a photo in it.
    is_tiled: bool = False  # It takes `Tiles`.
    is_solid: bool = False  # It takes the sizes in a `Look`.
    companion: str = ""  # One of our assets, which its files need in their folder.

    @property
    def extensions(self) -> list[str]:
        return (self.spelt or self.name).split()

    @property
    def is_picture(self) -> bool:
        return Content.HEAT in self.holds

    @property
    def is_data(self) -> bool:
        return Content.ANSWER in self.holds and Content.COLOURS not in self.holds

    @property
    def plays(self) -> bool:
        return Content.ANIMATION in self.holds

    @property
    def holds_one_maze(self) -> bool:
        return self.is_picture or self.binary

    @property
    def separator(self) -> str:
        """What stands between two mazes of a stream. JSON needs nothing, and jq allows nothing."""
        return "" if Content.GRID in self.holds else "\f\n"


_TYPED = {Content.ANSWER, Content.COLOURS}
_DATA = {Content.ANSWER, Content.CROSSINGS, Content.LABELS, Content.GRID}
_FILM = {*Content}
_STILL = _FILM - {Content.ANIMATION}


def _raster(name: str, module: str, holds: Collection[Content], spelt: str = "") -> Format:
    write = partial(lazy(f"draw.picture.{module}:write"), name)
    return Format(name, write, holds, spelt, binary=True, is_raster=True)


_ROWS = (
    Format("maze", _in("dotmaze:write"), {*_TYPED, Content.CROSSINGS}),
    Format("walls", _in("typed:write_walls"), _TYPED),
    Format("ascii", _in("typed:write_walls", ascii_only=True), _TYPED),
    Format("blocks", _in("typed:write_blocks"), _TYPED, is_tiled=True),
    Format("hex", _in("typed:write_hex"), {Content.ANSWER}),
    Format("matrix", _in("typed:write_digits", separator=b" "), is_tiled=True),
    Format("csv", _in("typed:write_digits", separator=b","), is_tiled=True),
    Format("json", _in("dotjson:write"), _DATA),
    Format("jsonl", _in("dotjson:write_line"), _DATA, "jsonl ndjson"),
    Format("html", lazy("draw.page:write"), _FILM, "html htm"),
    Format("svg", _in("carrying:write_svg"), _STILL),
    Format("png", _in("pixels:write"), _STILL, binary=True, is_raster=True),
    _raster("jpeg", "raster", _STILL, "jpg jpeg jpe jfif"),
    _raster("webp", "film", _FILM),
    _raster("gif", "film", _FILM),
    _raster("bmp", "raster", _STILL),
    _raster("tiff", "raster", _STILL, "tif tiff"),
    Format("pdf", lazy("draw.picture.pdf:write"), _STILL, binary=True),
    Format("tmx", _in("tmx:write"), binary=True, is_tiled=True, companion="amazing-tiles.png"),
    Format("stl", _in("stl:write"), {Content.GRID}, binary=True, is_solid=True),
)
FORMATS = {row.name: row for row in _ROWS}
WRITABLE = tuple(FORMATS)


def usual_format(grid: str, labels: object) -> Format:
    return FORMATS["maze" if grid == "square" and not labels else "json"]
