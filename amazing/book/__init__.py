"""Puzzle books: gathering one, which `plan` and `pages` lay out and `writers` write."""

import unicodedata
from collections.abc import Iterable
from itertools import count
from typing import IO, Any

from ..draw.look import Look
from ..errors import OptionError, one_of, option, printable
from ..model import Model
from ..support import files
from ..support.text import decode
from .paper import parse_length, parse_paper
from .volume import ANSWERS, ARRAYS, PER_PAGE, USUAL_GUTTER, USUAL_PAPER, Book, Chapter, puzzle_of

# Each chapter's name, or None for a book that has no chapters, and its grids. Those too have names.
Chapters = Iterable[tuple[str | None, Iterable[tuple[str | None, Model]]]]


def book_of(
    chapters: Chapters,
    *,
    title: str,
    author: str,
    copyright: files.Path | IO[Any] | None,
    paper: str | None,
    margin: str,
    gutter: str | None,
    per_page: int,
    answers: str,
    answers_per_page: int | None,
    cover: bool | None,
    how_to_play: bool | None,
    print: bool,
    look: Look,
    **rest: Any,
) -> Book:
    """Check the options, solve and rate each grid, and settle what was left open."""
    from .pagination import leaves_of
    from .shop import with_shop_margins

    one_of(option("per_page"), per_page, PER_PAGE)
    one_of(option("answers"), answers, ANSWERS)
    answers_per_page = PER_PAGE[per_page] if answers_per_page is None else answers_per_page
    one_of(option("answers_per_page"), answers_per_page, ARRAYS)
    title, notice = _line(title), "" if copyright is None else _notice(copyright)
    if cover and not title:
        raise OptionError(f"{option('cover')} needs {option('title')}")
    book = Book(
        title=title, author=_line(author), copyright=notice, caption=look.caption or "",
        paper=parse_paper(USUAL_PAPER if paper is None else paper),
        may_lengthen=paper is None and not print, print=print,
        margin=parse_length("margin", margin),
        gutter=parse_length("gutter", USUAL_GUTTER if gutter is None else gutter),
        per_page=per_page, answers=answers, answers_per_page=answers_per_page,
        cover=bool(title) and cover is not False, how_to_play=bool(how_to_play),
        look=look._replace(caption=None), chapters=_gathered(chapters, look), **rest,
    )  # fmt: skip
    if how_to_play is None:
        book = book._replace(how_to_play=book.has_chapters)
    if cover is None and book.cover:
        worksheet = book._replace(cover=False, answers="none", print=False)
        book = book._replace(cover=len(book.puzzles) > per_page or len(leaves_of(worksheet)) > 1)
    return with_shop_margins(book, is_gutter_given=gutter is not None) if book.print else book


def _gathered(chapters: Chapters, look: Look) -> list[Chapter]:
    gathered, numbers = list[Chapter](), count(1)
    for given, models in chapters:
        name = _line(given or "")
        if given is not None and not name:
            raise OptionError("a chapter needs a name")
        puzzles = [
            puzzle_of(number, file or f"maze {number}", model, look)
            for (file, model), number in zip(models, numbers, strict=False)
        ]
        if name and not puzzles:
            raise OptionError(f"the chapter {name!r} has no mazes")
        gathered.append(Chapter(len(gathered) + 1, name, puzzles))
    if not (gathered and gathered[0].puzzles):
        raise OptionError("a book needs at least one maze")
    return gathered


def _line(text: str) -> str:
    return unicodedata.normalize("NFC", printable(" ".join(text.split())))


def _notice(file: files.Path | IO[Any]) -> str:
    """Read the copyright page."""
    name = f"{option('copyright')} {files.name_shown(file) or ''}".strip()
    with files.naming(file):
        text = decode(files.read(file))
    if text.startswith("{\\rtf"):
        raise OptionError(f"{name} is not plain text: save it as that")
    lines = text.splitlines()
    if not (notice := "\n".join(map(_line, lines)).strip()):
        raise OptionError(f"{name} is empty")
    return notice
