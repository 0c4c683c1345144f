"""maze-book"""

import os
import re
from collections.abc import Iterator
from typing import Any, NoReturn

import click

from ...book.paper import PAPERS
from ...book.volume import ANSWERS, ARRAYS, PER_PAGE, USUAL_GUTTER, USUAL_PAPER
from ...draw.look import Look, Tiles
from ...errors import MazeError
from ...formats import BOOKS
from ...formats.writing import spare_inputs
from ...maze import Maze
from ...ratings import Sorting, rate
from .. import options
from ..command import command, given, heading
from ..options import sorting, source, target
from ..options.source import Source

EXAMPLES = """
    maze-book puzzles --per-page 4 --title "Rainy Day Mazes" -o book.pdf
    maze-book puzzles --paper letter --name-line --answers none -o worksheets.pdf
    maze-book puzzles --chapters --print --paper 8.5x11in --title Mazes --author Us -o shop.pdf
    maze-book puzzles --sort wasted -o index.html
"""
_LENGTH = options.Parsed("length", str)
# Such as 2 or 2.1. It is set off from the name, unlike the number in 3D or 10x10.
_LEADING_NUMBER = re.compile(r"\A\d+(?:\.\d+)*+(?:[-–_.) ]+|(?=[A-Z][a-z]))")


@command("maze-book", EXAMPLES)
@target.options("-o", "--output", formats=BOOKS[::-1], help="The book: a .pdf or .html file.")
@heading("The parts")
@click.option("--title", default="", help="The title, for the cover and the foot of each page.")
@click.option("--author", default="", help="The author's name.")
@click.option(
    "--cover/--no-cover",
    default=None,
    help="Give the title a page, or put it over the puzzles. "
    "[default: a cover, unless the puzzles fit on one page]",
)
@click.option(
    "--copyright", type=options.INPUT, metavar="FILE", help="A text file for the copyright page."
)
@click.option(
    "--chapters", is_flag=True, help="Make each PATH a chapter, and add a table of contents."
)
@click.option(
    "--how-to-play/--no-how-to-play",
    default=None,
    help="Explain the kinds of maze that the book holds. [default: with --chapters]",
)
@click.option(
    "--answers",
    type=click.Choice(ANSWERS),
    default="back",
    show_default=True,
    help="Put the answers at the back, leave them out, or print only them.",
)
@heading("The pages")
@click.option(
    "--print", is_flag=True, help="Keep the rules of print-on-demand shops, such as Amazon's KDP."
)
@click.option(
    "--paper",
    type=options.Parsed("size", str, PAPERS),
    help=f"{', '.join(PAPERS)}, or any WxH in mm, cm, in or pt. "
    f"[default: {USUAL_PAPER}, with longer pages for mazes that need them]",
)
@click.option("--margin", type=_LENGTH, default="14mm", show_default=True, help="On every side.")
@click.option(
    "--gutter",
    type=_LENGTH,
    help=f"More, for binding. [default: {USUAL_GUTTER}; with --print, to suit the page count]",
)
@click.option(
    "--per-page",
    type=click.Choice(tuple(PER_PAGE)),
    default=1,
    show_default=True,
    help="Puzzles on each page.",
)
@click.option(
    "--answers-per-page",
    type=click.Choice(tuple(ARRAYS)),
    help="Answers on each page. [default: 4, 6 or 12, to suit --per-page]",
)
@click.option("--name-line", is_flag=True, help="Head each page with lines for a name and a date.")
@click.option(
    "--no-stars", "stars", flag_value=False, default=True, help="Leave out each puzzle's stars."
)
@click.option("--font", type=options.INPUT, metavar="FILE", help="A TrueType font for the PDF.")
@heading("Ordering")
@sorting.options
@source.files
@options.look(in_book=True)
def main(
    source: Source,
    sorting: Sorting,
    output: str | None,
    to: str | None,
    chapters: bool,
    copyright: str | None,
    look: Look,
    **layout: Any,
) -> None:
    """Make a puzzle book of the mazes in files, folders and streams, with stars and answers."""
    book = target.Target(output, to, Look(), Tiles())
    spare_inputs(book.path, source.inputs(), book.format)
    if not book.format.write_book:
        raise click.UsageError("name the book with -o FILE.pdf or -o FILE.html")
    if book.format.plays and given("font"):
        raise click.UsageError("--font is for a PDF, not for a web page")
    if layout["answers"] == "none" and given("answers_per_page"):
        raise click.UsageError("--answers-per-page cannot be used with --answers none")
    mazes = _chapters(source, sorting) if chapters else _in_order(source, sorting)
    notice = None if copyright is None else options.path_or_stdin(copyright)
    Maze.save_book(mazes, book.file, book.format.name, copyright=notice, look=look, **layout)


def _chapters(source: Source, sorting: Sorting) -> dict[str, Iterator[Maze]]:
    if "-" in source.paths:
        raise click.UsageError("--chapters needs a folder or a file for each chapter, to name it")
    chapters = {}
    for path in source.paths:
        if (name := _chapter_name(path)) in chapters:
            raise click.UsageError(f"two chapters would be named {name!r}: rename {path}")
        chapters[name] = _in_order(source.of(path), sorting)
    return chapters


def _chapter_name(path: str) -> str:
    name = os.path.basename(os.path.abspath(path))
    if not os.path.isdir(path):
        name = os.path.splitext(name)[0].removesuffix(".maze")
    return " ".join((_LEADING_NUMBER.sub("", name) or name).replace("_", " ").split()) or name


def _in_order(source: Source, sorting: Sorting) -> Iterator[Maze]:
    rated = ((rate(name, maze, bool(sorting.sort)), maze) for name, maze in source.mazes(_stop))
    return (maze for _, maze in sorting.apply(rated) if maze)


def _stop(error: MazeError | OSError) -> NoReturn:
    raise error
