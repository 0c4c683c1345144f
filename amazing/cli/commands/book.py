"""maze-book"""

from collections.abc import Iterator
from typing import Any, NoReturn

import click

from ...draw.book.layout import ANSWERS, LAYOUTS, PAPERS
from ...draw.look import Look
from ...errors import MazeError
from ...formats import BOOKS
from ...maze import Maze
from ...ratings import Sorting, rate
from .. import options
from ..command import command, given, heading
from ..options import sorting, source, target
from ..options.source import Source

EXAMPLES = """
    maze-book puzzles --per-page 4 --title "Rainy Day Mazes" -o book.pdf
    maze-book puzzles --paper letter --name-line --answers none -o worksheets.pdf
    maze-book puzzles --sort wasted -o index.html
"""
_LENGTH = options.Parsed("length", str)


@command("maze-book", EXAMPLES)
@target.options("-o", "--output", formats=BOOKS[::-1], help="The book: a .pdf or .html file.")
@heading("The pages")
@click.option("--title", default="", help="Add a title page.")
@click.option(
    "--paper",
    type=options.Parsed("size", str, PAPERS),
    default="a4",
    help=f"{', '.join(PAPERS)}, or any WxH in mm, cm, in or pt. [default: a4]",
)
@click.option("--margin", type=_LENGTH, default="14mm", show_default=True, help="On every side.")
@click.option("--gutter", type=_LENGTH, default="6mm", show_default=True, help="More, for binding.")
@click.option(
    "--per-page",
    type=click.Choice(tuple(LAYOUTS)),
    default=1,
    show_default=True,
    help="Puzzles on each page.",
)
@click.option(
    "--answers",
    type=click.Choice(tuple(ANSWERS)),
    default="back",
    show_default=True,
    help="Put the answers at the back, leave them out, or print only them.",
)
@click.option("--name-line", is_flag=True, help="Head each page with lines for a name and a date.")
@click.option("--font", type=options.PATH, metavar="FILE", help="A TrueType font for the PDF.")
@heading("Ordering")
@sorting.options
@source.files
@options.look(in_book=True)
def main(
    source: Source,
    sorting: Sorting,
    output: str | None,
    to: str | None,
    look: Look,
    **layout: Any,
) -> None:
    """Make a puzzle book of the mazes in files, folders and streams, with stars and answers."""
    book = target.Target(output, to, Look())
    if not book.format.write_book:
        raise click.UsageError("name the book with -o FILE.pdf or -o FILE.html")
    if book.format.plays and (unused := given("font", "gutter")):
        raise click.UsageError(f"{unused[0]} is for a PDF, not for a web page")
    Maze.save_book(_in_order(source, sorting), book.file, book.format.name, look=look, **layout)


def _in_order(source: Source, sorting: Sorting) -> Iterator[Maze]:
    rated = ((rate(name, maze, bool(sorting.sort)), maze) for name, maze in source.mazes(_stop))
    return (maze for _, maze in sorting.apply(rated) if maze)


def _stop(error: MazeError | OSError) -> NoReturn:
    raise error
