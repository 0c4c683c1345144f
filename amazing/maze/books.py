"""The part of `Maze` that makes a puzzle book."""

from collections.abc import Iterable, Mapping
from typing import IO, Any

from ..draw.look import Look, checked_look
from ..formats import BOOKS, writing
from ..support.files import Path
from .cells import MazeCells

_PLAIN = Look()


class MazeBooks(MazeCells):
    @staticmethod
    def save_book(
        mazes: Iterable[MazeCells] | Mapping[str, Iterable[MazeCells]],
        target: Path | IO[Any],
        format: str | None = None,
        *,
        title: str = "",
        author: str = "",
        cover: bool | None = None,
        copyright: Path | IO[Any] | None = None,
        how_to_play: bool | None = None,
        answers: str = "back",
        print: bool = False,
        paper: str | None = None,
        margin: str = "14mm",
        gutter: str | None = None,
        per_page: int = 1,
        answers_per_page: int | None = None,
        name_line: bool = False,
        stars: bool = True,
        font: str | None = None,
        look: Look = _PLAIN,
    ) -> None:
        """Write a puzzle book as `"pdf"` or `"html"`. The options are those of maze-book.

        For a book with chapters, `mazes` is a dict of each chapter's mazes under its name.
        `copyright` is a text file or a stream. Whatever is left as None suits the book.
        """
        from ..book import book_of

        chosen = writing.choose_format(format, target, look, BOOKS)
        parts = mazes.items() if isinstance(mazes, Mapping) else [(None, mazes)]
        book = book_of(
            ((name, ((maze.name, maze._model) for maze in part)) for name, part in parts),
            title=title, author=author, cover=cover, copyright=copyright, how_to_play=how_to_play,
            answers=answers, print=print, paper=paper, margin=margin, gutter=gutter,
            per_page=per_page, answers_per_page=answers_per_page, name_line=name_line, stars=stars,
            font=font, look=checked_look(look),
        )  # fmt: skip
        assert chosen.write_book
        writing.write(chosen.write_book(book), chosen, target)
