"""maze-solver-summary"""

import os
from collections.abc import Iterable, Iterator
from itertools import islice

import click

from ...errors import MazeError, describe, printable
from ...ratings import Filter, Row, Sorting, rate
from .. import console, options
from ..command import ERROR, command, given, refuse_together, tell
from ..options import paths, sorting

EXAMPLES = """
    maze-solver-summary mazes
    maze-solver-summary --table --sort decisions --reverse --top 5 mazes
    maze-solver-summary --min-difficulty 3 -0 mazes | xargs -0 -n 1 maze-solver-spa
    maze-solver-summary --check mazes
"""
_LAYOUTS = ("table", "json", "csv", "names", "null")


@command("maze-solver-summary", EXAMPLES)
@click.option("--table", is_flag=True, help="Print a table of measures, totals and a histogram.")
@click.option("--json", is_flag=True, help="Print the measures as one JSON object a line.")
@click.option("--csv", is_flag=True, help="Print the measures as CSV.")
@click.option("--names", is_flag=True, help="Print only the names, one a line.")
@click.option("-0", "--null", is_flag=True, help="Print only the names, for xargs -0.")
@sorting.options
@click.option("--top", type=click.IntRange(0, 10**9), metavar="N", help="Print only the first N.")
@options.bundled(
    "wanted",
    Filter,
    click.option("--traversable", is_flag=True, help="Only mazes with a path."),
    click.option("--untraversable", is_flag=True, help="Only mazes without."),
    click.option(
        "--min-difficulty", type=float, metavar="X", help="Only mazes at least this hard."
    ),
    click.option("--max-difficulty", type=float, metavar="X", help="Only mazes at most this hard."),
)
@click.option(
    "--check", is_flag=True, help="Exit 1 unless exactly the *-fail.maze files are untraversable."
)
@paths.options
def main(
    files: paths.Files,
    sorting: Sorting,
    top: int | None,
    wanted: Filter,
    check: bool,
    **layouts: bool,
) -> int:
    """Rate the mazes in files and folders, or the one on standard input.

    Folders are searched to any depth for *.maze. Exits 0, or 2 if a file could not be read.
    """
    refuse_together("table", "json", "csv", "names null")
    refuse_together("untraversable", "traversable min_difficulty max_difficulty")
    in_full = bool(given("table", "json", "csv", "sort"))
    status = 0

    def complain(error: MazeError | OSError) -> None:
        nonlocal status
        status = ERROR
        console.flush()
        tell(describe(error))

    def rows() -> Iterator[Row]:
        nonlocal status
        for name, maze in files.mazes(complain):
            row = rate(name, maze, in_full)
            if check and row["traversable"] == name.lower().endswith("-fail.maze"):
                status = status or 1
                tell(
                    f"{name}: {'has a' if row['traversable'] else 'has no'} path, against its name"
                )
            if wanted.admits(row):
                yield row

    ordered = iter(sorting.apply(rows(), lambda row: row))
    _print(islice(ordered, top), {layout for layout in _LAYOUTS if layouts[layout]})
    for _ in ordered:  # The status speaks of every file, printed or not.
        pass
    return status


def _print(rows: Iterable[Row], layouts: set[str]) -> None:
    if "null" in layouts:
        console.write(os.fsencode(row["file"]) + b"\0" for row in rows)
    elif "names" in layouts:
        console.write(printable(row["file"]) + "\n" for row in rows)
    elif layouts:
        from ...ratings import tables

        console.write(tables.LAYOUTS[layouts.pop()](rows))
    else:
        console.write(map(_line, rows))


def _line(row: Row) -> str:
    verdict = "is not traversable"
    if row["traversable"]:
        verdict = f"is traversable (difficulty: {row['difficulty']:.15g})"
    return f"{printable(row['file'])} [{row['rows']},{row['cols']}] {verdict}.\n"
