"""Puzzle books: gathering one, which `layout` arranges and `pdf` or `html` writes."""

import unicodedata
from collections.abc import Iterable
from typing import Any

from ...errors import OptionError, one_of, option, printable
from ...grid import Grid
from .layout import ANSWERS, LAYOUTS, Book, parse_length, parse_paper, puzzle_of


def book_of(
    grids: Iterable[tuple[str, Grid]], title: str, paper: str, margin: str, gutter: str, **rest: Any
) -> Book:
    """Check the options, and then solve and rate each named grid."""
    one_of(option("per_page"), rest["per_page"], LAYOUTS)
    one_of(option("answers"), rest["answers"], ANSWERS)
    title = unicodedata.normalize("NFC", printable(" ".join(title.split())))
    sizes = parse_paper(paper), parse_length("margin", margin), parse_length("gutter", gutter)
    if not (puzzles := [puzzle_of(name, grid) for name, grid in grids]):
        raise OptionError("a book needs at least one maze")
    return Book(puzzles, title, *sizes, **rest)
