"""maze-solver-summary"""

import os
from collections.abc import Iterable, Iterator
from typing import Any

import click

from ...errors import MazeError, printable
from ...formats import WRITABLE, Content
from ...maze import Maze, model_of
from ...ratings import Condition, Rated, Row, Sorting, parse_condition
from ...support.files import split_number
from .. import console, flags, source, target
from ..command import command, given, heading, refuse_together, tell
from ..source import Source

EXAMPLES = """
    maze-solver-summary mazes
    maze-solver-summary --table --sort wasted --reverse --top 5 mazes
    maze-solver-summary --where 'stars>=4' -0 mazes | xargs -0 -n 1 maze-solver-spa
    mazemaker -e -n 200 | maze-solver-summary --sort decisions --reverse --top 2 --to maze
    maze-solver-summary --check mazes
"""
_FAILING = ("-fail.maze", "-fail.maze.json", "-fail.json")
_SHORTHANDS = {
    "traversable": ("traversable", "="),
    "untraversable": ("traversable", "!="),
    "min_difficulty": ("difficulty", ">="),
    "max_difficulty": ("difficulty", "<="),
}
_LAYOUTS = ("table", "json", "csv", "names", "null")


@command("maze-solver-summary", EXAMPLES)
@heading("What to print")
@click.option("--table", is_flag=True, help="Print a table of measures, totals and a histogram.")
@click.option("--json", is_flag=True, help="Print the measures as one JSON object a line.")
@click.option("--csv", is_flag=True, help="Print the measures as CSV.")
@click.option("--names", is_flag=True, help="Print only the names, one a line.")
@click.option("-0", "--null", is_flag=True, help="Print only the names, for xargs -0.")
@click.option(
    "--to",
    type=click.Choice(WRITABLE, case_sensitive=False),
    metavar="FORMAT",
    help="Print the mazes themselves, as a stream in a format such as maze or jsonl.",
)
@heading("Choosing and ordering")
@flags.bundled("sorting", Sorting, flags.of(Sorting))
@click.option("--top", type=click.IntRange(0, 10**9), metavar="N", help="Print only the first N.")
@click.option(
    "--where",
    type=flags.Parsed("test", parse_condition),
    multiple=True,
    help="Only mazes that pass a test of a key, such as 'stars>=4'. May be repeated.",
)
@click.option("--traversable", is_flag=True, help="Only mazes with a path.")
@click.option("--untraversable", is_flag=True, help="Only mazes without.")
@click.option("--min-difficulty", type=float, metavar="X", help="Only difficulties from X up.")
@click.option("--max-difficulty", type=float, metavar="X", help="Only difficulties up to X.")
@click.option(
    "--check", is_flag=True, help="Exit 1 unless exactly the *-fail.maze files are untraversable."
)
@source.files
@flags.seed
def main(
    source: Source,
    sorting: Sorting,
    top: int | None,
    where: tuple[Condition, ...],
    check: bool,
    to: str | None,
    **asked: Any,
) -> int:
    """Rate the mazes in files and folders, or on standard input.

    Folders are searched to any depth for mazes. Exits 0, or 2 if a maze could not be read.
    """
    refuse_together("table", "json", "csv", "names null", "to")
    refuse_together("untraversable", "traversable min_difficulty max_difficulty")
    layouts = {layout for layout in _LAYOUTS if asked[layout]}
    has_stars = not (layouts or to) and os.isatty(1)
    in_full = has_stars or bool(given("table", "json", "csv", "sort", "where"))
    for name, (key, sign) in _SHORTHANDS.items():
        where += (Condition(key, sign, asked[name]),) * bool(given(name))

    def admitted() -> Iterator[Rated]:
        for name, maze in source.mazes(is_survey=True):
            try:
                row = {"file": name} | maze.summary(brief=not in_full)
            except MazeError as error:
                error.source = name
                source.complain(error)
                continue
            if check and row["traversable"] == split_number(name)[0].lower().endswith(_FAILING):
                source.status = source.status or 1
                verdict = "has a" if row["traversable"] else "has no"
                tell(f"{name}: {verdict} path, against its name")
            if not where or all(condition.holds_for(row) for condition in where):
                yield row, maze if to else None

    chosen = sorting.apply(rated := admitted(), top)
    if to:
        written = target.Target(target.Where(to=to))
        # Only a format that holds any data set's mazes keeps their paths.
        keeps_paths = written.format.is_data and Content.GRID in written.format.holds

        def save(name: str, maze: Maze) -> None:
            is_solved = keeps_paths and model_of(maze).had_path
            written.save(name, maze, path=maze.shortest_path().path if is_solved else None)

        written.run(source, ((row["file"], maze) for row, maze in chosen if maze), save)
    else:
        _print((row for row, _ in chosen), layouts, has_stars)
    for _ in rated:  # The status speaks of every maze, printed or not.
        pass
    return source.status


def _print(rows: Iterable[Row], layouts: set[str], has_stars: bool) -> None:
    lines: Iterable[str | bytes] = (_line(row, has_stars) for row in rows)
    if "null" in layouts:
        lines = (os.fsencode(row["file"]) + b"\0" for row in rows)
    elif "names" in layouts:
        lines = (printable(row["file"]) + "\n" for row in rows)
    elif layouts:
        from .. import tables

        lines = tables.LAYOUTS[layouts.pop()](rows)
    console.write(lines)


def _line(row: Row, has_stars: bool) -> str:
    verdict = "is not traversable"
    if row["traversable"]:
        verdict = f"is traversable (difficulty: {row['difficulty']:.15g})"
    stars = f" {'★' * row['stars']:☆<5}" if has_stars and row["stars"] else ""
    return f"{printable(row['file'])} [{row['rows']},{row['cols']}] {verdict}.{stars}\n"
