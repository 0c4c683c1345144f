"""maze-book"""

import os
import re
from collections.abc import Iterator
from typing import Any

import click

from ...book.design import FORMATS, LOOK_FIELDS, Design
from ...draw.look import Look
from ...errors import stop
from ...maze import Maze
from ...ratings import Sorting
from .. import flags, source, target
from ..command import command, given, heading
from ..source import Source

EXAMPLES = """
    maze-book book.toml -o inside.pdf --outer-cover cover.pdf
    maze-book puzzles --per-page 4 --title "Rainy Day Mazes" -o book.pdf
    maze-book puzzles --paper letter --names class.csv -o worksheets.pdf
    maze-book puzzles --sort wasted -o index.html
"""
_OF_MAZES = (*Sorting._fields, "glob", "format", "wall", "marks")
# Such as 2 or 2.1. It is set off from the name, unlike the number in 3D or 10x10.
_LEADING_NUMBER = re.compile(r"\A\d+(?:\.\d+)*+(?:[-–_.) ]+|(?=[A-Z][a-z]))")


@command("maze-book", EXAMPLES)
@target.options("-o", "--output", formats=tuple(FORMATS), help="The book: a .pdf or .html file.")
@click.option(
    "--chapters", is_flag=True, help="Make each PATH a chapter, and add a table of contents."
)
@flags.of(Design)
@heading("Ordering")
@flags.bundled("sorting", Sorting, flags.of(Sorting))
@source.files
@flags.bundled("look", Look, heading("Pictures"), flags.of(Look, *LOOK_FIELDS))
def main(
    source: Source,
    sorting: Sorting,
    output: str | None,
    to: str | None,
    chapters: bool,
    look: Look,
    **design: Any,
) -> None:
    """Make a puzzle book from a .toml book file, or of the mazes in files, folders and streams."""
    book = target.Target(target.Where(output, to))
    if book.format.name not in FORMATS:
        raise click.UsageError("name the book with -o FILE.pdf or -o FILE.html")
    design["seed"] = source.reading["seed"]  # It also fixes an end that is random.
    asked = {name: value for name, value in design.items() if given(name)}
    if book.format.plays and "font" in asked:
        raise click.UsageError("--font is for a PDF, not for a web page")
    if asked.get("answers") == "none" and "answers_per_page" in asked:
        raise click.UsageError("--answers-per-page cannot be used with --answers none")
    for name in asked.keys() & {"copyright", "names"}:
        asked[name] = flags.path_or_stdin(asked[name])
    if path := _book_file(source):
        params = click.get_current_context().params
        params = params | {"glob": list(params["glob"])}
        asked |= {flag[2:]: params[name] for name in _OF_MAZES for flag in given(name)}
    mazes = path or (_chapters if chapters else _in_order)(source, sorting)
    Maze.save_book(mazes, book.file, book.format.name, look=look, **asked)


def _book_file(source: Source) -> str | None:
    path = next((path for path in source.paths if path.lower().endswith(".toml")), None)
    if path and len(source.paths) > 1:
        raise click.UsageError(f"{path} is a whole book: name other mazes in its chapters")
    if path and (flags_given := given("chapters", "start", "exit")):
        raise click.UsageError(f"{flags_given[0]} is for files of mazes, not for a book file")
    if not path and given("seed") and not given("start", "exit"):
        raise click.UsageError("--seed is for a book file, or for an end that is random")
    return path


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
    brief, mazes = not sorting.sort, source.mazes(stop)
    rated = (({"file": name} | maze.summary(brief=brief), maze) for name, maze in mazes)
    return (maze for _, maze in sorting.apply(rated) if maze)
