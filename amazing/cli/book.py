"""maze-book"""

import unicodedata
from collections.abc import Iterator
from typing import NoReturn

import click

from ..draw.book import LAYOUTS, MM, PAPERS, Book, Puzzle, parse_length, parse_paper
from ..draw.look import Look
from ..errors import MazeError, printable
from ..maze import grid_of
from ..solve.cells import indices_of
from . import options, picking, rating
from .command import command, given, tell
from .target import Target

EXAMPLES = """
    maze-book puzzles --per-page 4 --title "Rainy Day Mazes" -o book.pdf
    maze-book puzzles --paper letter --name-line --answers none -o worksheets.pdf
    maze-book puzzles --sort decisions -o index.html
"""
_LENGTH = options.Parsed("length", parse_length)


@command("maze-book", EXAMPLES)
@options.output("-o", "--output", formats=("pdf", "html"), help="The book: a .pdf or .html file.")
@click.option("--title", default="", help="Add a title page.")
@click.option(
    "--paper",
    type=options.Parsed("size", parse_paper, PAPERS),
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
    type=click.Choice(("back", "none", "only")),
    default="back",
    show_default=True,
    help="Put the answers at the back, leave them out, or print only them.",
)
@click.option("--name-line", is_flag=True, help="Head each page with lines for a name and a date.")
@click.option("--font", type=options.PATH, metavar="FILE", help="A TrueType font for the PDF.")
@rating.sorting
@picking.pick
@options.look(in_book=True)
def main(
    pick: picking.Pick,
    sorting: rating.Sorting,
    output: str | None,
    to: str | None,
    title: str,
    paper: tuple[float, float],
    margin: float,
    gutter: float,
    per_page: int,
    answers: str,
    name_line: bool,
    font: str | None,
    look: Look,
) -> None:
    """Make a puzzle book of the mazes in files and folders, with stars and answers."""
    if not to and not (output or "").lower().endswith((".pdf", ".html", ".htm")):
        raise click.UsageError("name the book with -o FILE.pdf or -o FILE.html")
    target = Target(output, to, look)
    title = unicodedata.normalize("NFC", printable(" ".join(title.split())))
    book = Book((), title, paper, margin, gutter, per_page, answers, name_line, look)
    if target.format == "html":
        from ..draw import book_html

        if unused := given("font", "gutter"):
            raise click.UsageError(f"{unused[0]} is for a PDF, not for a web page")
        target.write(map(str.encode, book_html.write(_filled(book, pick, sorting))))
        return
    from ..draw import book_pdf

    book_pdf.check_title(title, font)
    book = _filled(book, pick, sorting)
    target.write([book_pdf.write(book, font)])
    if answers != "only" and (too_fine := book.too_fine()):
        puzzle, size = min(too_fine, key=lambda found: found[1])
        others = f" and {len(too_fine) - 1} more" if len(too_fine) > 1 else ""
        tell(
            f"warning: {puzzle.name}{others}: cells as small as {size / MM:.1f} mm are too small "
            "for a pencil; use fewer --per-page or larger --paper"
        )


def _filled(book: Book, pick: picking.Pick, sorting: rating.Sorting) -> Book:
    puzzles = [puzzle for _, puzzle in sorting.apply(_rated(pick), lambda pair: pair[0])]
    if not puzzles:
        raise click.UsageError(f"there are no mazes in {', '.join(pick.paths)}; try --glob")
    return book._replace(puzzles=puzzles)


def _rated(pick: picking.Pick) -> Iterator[tuple[rating.Row, Puzzle]]:
    for name, maze in pick.mazes(_stop):
        row, grid = rating.rate(name, maze, in_full=True), grid_of(maze)
        if not row["traversable"]:
            raise MazeError(f"{name}: there is no path, so this is no puzzle")
        yield row, Puzzle(name, grid, indices_of(maze.shortest_path().path, grid), row["decisions"])


def _stop(error: MazeError | OSError) -> NoReturn:
    raise error
