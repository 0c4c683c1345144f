"""The summary's measures as JSON, as CSV and as a table."""

import csv
import io
import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from statistics import median

from ..errors import as_unicode, printable
from ..ratings import COLUMNS, Row
from ..support.files import split_number

_HEADINGS = {
    "length": "Path",
    "difficulty": "Diffi-\nculty",
    "decisions": "Deci-\nsions",
    "longest_false_branch": "False\nbranch",
    "dead_ends": "Dead\nends",
    "loops": "Loops",
    "reachable": "Reach",
    "wall_steps": "Wall\nsteps",
    "traps": "Traps",
    "wasted": "Was-\nted",
    "stars": "★",
}
_MOST_BARS, _LONGEST_BAR = 10, 40


def as_json(rows: Iterable[Row]) -> Iterator[str]:
    return (json.dumps(row | {"file": as_unicode(row["file"])}) + "\n" for row in rows)


def as_csv(rows: Iterable[Row]) -> Iterator[str]:
    yield _csv_line(COLUMNS)
    for row in rows:
        name = printable(row["file"])
        # A spreadsheet would run it as a formula. With ./ before it, it still names the file.
        if re.match(r"\s*[-=+@]", name):
            name = ("'" if split_number(row["file"])[0] == "-" else "./") + name
        yield _csv_line(
            (row | {"file": name, "traversable": json.dumps(row["traversable"])}).values()
        )


def _csv_line(values: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(values)
    return line.getvalue()


def as_table(rows: Iterable[Row]) -> Iterator[str]:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    rows = list(rows)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=0)
    table.add_column("Maze", overflow="fold")
    for heading in ("Size", *_HEADINGS.values()):
        table.add_column(heading, justify="right", no_wrap=True)
    for row in rows:
        figures = (_figure(column, row[column]) for column in _HEADINGS)
        size = f"{row['rows']}×{row['cols']}"
        table.add_row(Text(printable(row["file"])), size, *figures)
    # Down a pipe, no name is folded.
    screen = Console(width=None if os.isatty(1) else 10_000)
    with screen.capture() as captured:
        screen.print(table)
    yield captured.get()
    yield from _totals(len(rows), [row["difficulty"] for row in rows if row["traversable"]])


def _figure(column: str, value: float | None) -> str:
    if value is None:
        return "-"
    if column == "reachable":
        return f"{min(value, 0.99) if value < 1 else 1:.0%}"  # 100% means every cell.
    return f"{value:.1f}" if column == "difficulty" else str(value)


def _totals(count: int, difficulties: list[float]) -> Iterator[str]:
    solved = len(difficulties)
    yield f"\n{count} maze{'s' * (count != 1)}: {solved} traversable, {count - solved} not.\n"
    if not difficulties:
        return
    low, high = min(difficulties), max(difficulties)
    yield f"Difficulty from {low:g} to {high:g}, median {median(difficulties):.3g}:\n"
    # In tenths, so that every maze falls in the bar whose label shows its difficulty.
    least, most = round(low * 10), round(high * 10)
    widths = (step * 10**power for power in range(12) for step in (1, 2, 5))
    width = next(each for each in widths if most // each - least // each < _MOST_BARS)
    counts = Counter(round(each * 10) // width for each in difficulties)
    for at in range(least // width, most // width + 1):
        label = f"{max(at * width, 10) / 10:.1f}"
        if width > 1:
            label += f"–{(at * width + width - 1) / 10:.1f}"
        length = -(-counts[at] * _LONGEST_BAR // max(_LONGEST_BAR, *counts.values()))
        yield f"{label:>12} {'▇' * length}{' ' * bool(length)}{counts[at]}\n"


LAYOUTS = {"json": as_json, "csv": as_csv, "table": as_table}
