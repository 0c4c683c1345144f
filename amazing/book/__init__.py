"""Mazes to pages: gathering a book from mazes or a book file, and writing it."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack
from itertools import count
from typing import Any, NamedTuple, TypeVar

from ..draw.look import Look, Tiles, tidy
from ..errors import FormatError, OptionError
from ..formats import writing
from ..model import Model
from ..support import files
from ..support.lazy import lazy
from ..support.text import decode
from . import roster, shop
from .bookfile import BookFile
from .design import FORMATS, Design, File, one_line
from .pages import pages_of
from .volume import Book, Chapter, numbered, ornaments_of, puzzle_of, rules_of

_LONGEST_NOTICE = 50_000
Content = TypeVar("Content")


class Given(NamedTuple):
    """A maze for a book, and the files that it came from, which the book must not replace."""

    name: str | None
    model: Model
    inputs: writing.Inputs


Mazes = Mapping[str | None, Iterable[Given]]  # By chapter, or all under None.


def publish(source: files.Path | Mazes, **asked: Any) -> None:
    """Write a book. `asked` holds only those options that the caller gave."""
    if isinstance(source, str | os.PathLike):
        file = BookFile(source, asked)
        design, inputs, editions = file.design, file.inputs, file.editions()
    else:
        design, inputs = Design(**asked).checked(), {}
        # One edition, of which no maze is read until it is taken.
        editions = (list(_chapters_of(mazes, design.look, inputs)) for mazes in [source])
    format = writing.Output(design.format, design.target, Look(), Tiles(), tuple(FORMATS)).format
    shop.check_paper(design)
    book = _gathered(design, editions)
    for target in (design.target, design.outer_cover):
        writing.spare_inputs(target, {**inputs, **writing.inputs_of(design, design.look)}, format)
    pieces = lazy(FORMATS[format.name])(book, pages := pages_of(book, format.binary))
    with ExitStack() as drafts:  # Neither file takes the place of an old one unless both can.
        if design.outer_cover:
            cover = drafts.enter_context(files.writing(design.outer_cover))
            cover.write(lazy("book.printer:outer_cover")(book, len(pages)))
            cover.flush()
        writing.write(pieces, format, design.target)


def _chapters_of(source: Mazes, look: Look, inputs: dict[Any, str]) -> Iterator[Chapter]:
    numbers = count(1)
    for given, mazes in source.items():
        name, puzzles = one_line(given or "", "a chapter's name"), []
        for maze, number in zip(mazes, numbers, strict=False):
            inputs |= maze.inputs
            puzzles.append(puzzle_of(maze.name or f"maze {number}", maze.model, look))
        if given is not None and not (name and puzzles):
            raise OptionError(f"a chapter needs a name and some mazes, unlike {given!r}")
        yield Chapter(name, puzzles)


def _gathered(design: Design, editions: Iterator[list[Chapter]]) -> Book:
    """Take in all that the book holds, and settle what its design left open."""
    notice = "" if design.copyright is None else _read(design.copyright, _notice_in)
    pupils = [] if design.names is None else _read(design.names, roster.names_in)
    chapters = [roster.class_set(pupils, design.per_page, editions)] if pupils else next(editions)
    if not (chapters and chapters[0].puzzles):
        raise OptionError("a book needs at least one maze")
    book = Book(design, numbered(chapters), notice, *design.sizes())
    if design.how_to_play or (design.how_to_play is None and book.has_chapters):
        book = book._replace(rules=list(rules_of(book.puzzles)))
    return book._replace(ornaments=ornaments_of(book))


def _read(file: File, parse: Callable[[str], Content]) -> Content:
    with files.naming(file):
        if (data := files.read(file)).startswith((b"{\\rtf", b"%PDF", b"PK\3\4")):
            raise FormatError("this is not plain text: save it as text, or a spreadsheet as CSV")
        return parse(decode(data))


def _notice_in(text: str) -> str:
    if not text.strip():
        raise FormatError("the copyright page is empty")
    return tidy(text, "the copyright page", _LONGEST_NOTICE)
