"""Gathering a book from mazes or a book file, settling what was left open, and writing it."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from itertools import count, islice, takewhile
from typing import Any, Protocol

from ..draw.look import Look, tidy
from ..errors import FormatError, OptionError, option
from ..formats import Format, writing
from ..model import Model
from ..model.glyphs import identity_of
from ..support import files
from ..support.lazy import lazy
from ..support.text import decode
from . import guide, shop
from .design import FORMATS, Design, File, one_line
from .pagination import leaves_of
from .roster import names_in
from .volume import Book, Chapter, Puzzle, puzzle_of, ranked


class _Printable(Protocol):
    """What a book needs of a `Maze`."""

    _name: str | None
    _inputs: writing.Inputs

    def _whole(self) -> Model: ...


Mazes = Iterable[_Printable] | Mapping[str, Iterable[_Printable]]

_LONGEST_NOTICE = 50_000


def publish(source: files.Path | Mazes, **asked: Any) -> None:
    """Write a book. `asked` holds only those options that the caller gave."""
    if isinstance(source, str | os.PathLike):
        from .bookfile import BookFile

        file = BookFile(source, asked)
        design, inputs = file.design, file.inputs
        editions: Iterator[list[Chapter]] = takewhile(bool, map(file.chapters, count()))
    else:
        design, inputs = Design(**asked).checked(), {}
        editions = (_chapters_of(mazes, design.look, inputs) for mazes in [source])
    inputs |= writing.inputs_of(design, design.look)
    format = writing.choose_format(design.format, design.target, Look(), tuple(FORMATS))
    _spare(design, format, inputs)
    if design.print:
        shop.check_paper(design)
    notice = "" if design.copyright is None else _notice(design.copyright)
    names = design.names
    chapters = next(editions) if names is None else _class_set(design, names, editions)
    _spare(design, format, inputs)  # Mazes that were handed to us are known only now.
    _write(_settled(design, _numbered(chapters), notice), format)


def _spare(design: Design, format: Format, inputs: writing.Inputs) -> None:
    for target in (design.target, design.outer_cover):
        writing.spare_inputs(target, inputs, format)
    inside, cover = map(files.name_of, (design.target, design.outer_cover))
    if cover in ("", "-") or os.path.splitext(cover or "")[1].lower() not in ("", ".pdf"):
        raise OptionError(f"{option('outer_cover')} is a PDF, so it cannot be named {cover!r}")
    if inside and cover and os.path.realpath(inside) == os.path.realpath(cover):
        raise OptionError(f"{option('outer_cover')} needs a file of its own, not {inside}")


def _write(book: Book, format: Format) -> None:
    """Neither the inside nor the cover takes the place of an old one unless both can."""
    pieces, cover = lazy(FORMATS[format.name])(book), book.design.outer_cover
    with ExitStack() as drafts:
        if cover is not None:
            from .cover import outer_cover

            if isinstance(cover, str | os.PathLike):
                cover = drafts.enter_context(files.writing(cover))
            cover.write(outer_cover(book))
            cover.flush()
        writing.write(pieces, format, book.design.target)


def _chapters_of(source: Mazes, look: Look, inputs: dict[Any, str]) -> list[Chapter]:
    chapters, numbers = list[Chapter](), count(1)
    for given, mazes in source.items() if isinstance(source, Mapping) else [(None, source)]:
        name, puzzles = one_line(given or "", "a chapter's name"), list[Puzzle]()
        if given is not None and not name:
            raise OptionError("a chapter needs a name")
        for maze, number in zip(mazes, numbers, strict=False):
            inputs |= maze._inputs
            puzzles.append(puzzle_of(maze._name or f"maze {number}", maze._whole(), look))
        if name and not puzzles:
            raise OptionError(f"the chapter {name!r} has no mazes")
        chapters.append(Chapter(name, puzzles))
    if not (chapters and chapters[0].puzzles):
        raise OptionError("a book needs at least one maze")
    return chapters


def _class_set(design: Design, names: File, editions: Iterator[list[Chapter]]) -> list[Chapter]:
    """Deal a sheet of different puzzles to each pupil."""
    with files.naming(names):
        pupils = [name for name in names_in(_text_of(names)) for _ in range(design.per_page)]
    different: dict[bytes, Puzzle] = {}
    for puzzle in (each for edition in editions for part in edition for each in part.puzzles):
        different.setdefault(identity_of(puzzle.model), puzzle._replace(per_page=None))
        if len(different) == len(pupils):
            dealt = zip(different.values(), pupils, strict=True)
            return [Chapter("", [puzzle._replace(pupil=pupil) for puzzle, pupil in dealt])]
    cause = f"the sheets of {option('names')} need {len(pupils)} different mazes"
    raise OptionError(f"{cause}, and there are {len(different)}: make more")


def _text_of(file: File) -> str:
    data = files.read(file)
    if data.startswith((b"{\\rtf", b"%PDF", b"PK\3\4")):
        raise FormatError("this is not plain text: save it as text, or a spreadsheet as CSV")
    return decode(data)


def _notice(file: File) -> str:
    with files.naming(file):
        if not (notice := tidy(_text_of(file), "the copyright page", _LONGEST_NOTICE)):
            raise FormatError("the copyright page is empty")
    return notice


def _numbered(chapters: Sequence[Chapter]) -> list[Chapter]:
    puzzles = ranked([puzzle for chapter in chapters for puzzle in chapter.puzzles])
    numbered = (puzzle._replace(number=number) for number, puzzle in enumerate(puzzles, 1))
    return [
        Chapter(chapter.name, list(islice(numbered, len(chapter.puzzles))), number)
        for number, chapter in enumerate(chapters, 1)
    ]


def _settled(design: Design, chapters: Sequence[Chapter], notice: str) -> Book:
    book = Book(design, chapters, (), notice, *design.sizes())
    if book.has_chapters if design.how_to_play is None else design.how_to_play:
        book = book._replace(rules=list(guide.rules_of(book.puzzles)))
    if design.names:
        book = book.but(cover=False, name_line=True)
    elif design.cover is None and design.title:
        is_one_sheet = len(leaves_of(book.but(answers="none", print=False))) == 1
        book = book.but(cover=not is_one_sheet)
    return shop.bound(book) if design.print else book
