"""mazemaker"""

import os
import signal
from contextlib import nullcontext
from typing import TYPE_CHECKING, Any

import click

from ...batch.ramp import recipes
from ...draw.look import Look
from ...draw.tiles import Tiles
from ...formats import FORMATS
from ...formats.writing import check_streams, choose_format
from ...maze import Maze
from ...support.files import writing
from ...support.rng import seed_or_fresh
from .. import console, options
from ..command import command, given, heading, refuse_together, tell
from ..ending import Stopped
from ..options import animation, new_maze, target

if TYPE_CHECKING:
    from ...batch.making import Batch

EXAMPLES = """
    mazemaker -b 10 -e
    mazemaker --level 5 --seed 1 -f hard.maze
    mazemaker -a wilson --shape heart -b 40 -f heart.svg
    mazemaker --grid polar -b 14 --level 4 -f round.pdf
    mazemaker -b 15 --level 1..5 -n 12 --out-dir puzzles
    mazemaker -a wilson -b 10 -n 1000 --unique --solution -f train.jsonl
"""


@command("mazemaker", EXAMPLES)
@new_maze.options
@click.option("-v", "--verbose", is_flag=True, help="Print the seed on standard error.")
@heading("Writing and watching")
@target.options("-f", "-o", "--file", "--output")
@click.option("--solution", is_flag=True, help="Include the shortest path.")
@animation.options
@heading("Batches")
@click.option(
    "-n",
    "--count",
    type=click.IntRange(1, 1_000_000),
    metavar="N",
    help="Make a batch, as a stream. Sizes, difficulty and level may then be ramps, as 2..5.",
)
@click.option("--out-dir", type=options.PATH, metavar="DIR", help="Write it as a folder instead.")
@click.option("--force", is_flag=True, help="Add to a folder that already holds mazes.")
@click.option("--unique", is_flag=True, help="Make another maze in the place of each repeat.")
@click.option(
    "-j",
    "--jobs",
    type=click.IntRange(1),
    metavar="N",
    help="Processes for the batch. [default: all cores, when that pays]",
)
@options.look()
@options.tiles
def main(
    wanted: dict[str, Any],
    seed: int | None,
    verbose: bool,
    output: str | None,
    to: str | None,
    solution: bool,
    animate: bool,
    duration: float | None,
    count: int | None,
    out_dir: str | None,
    force: bool,
    unique: bool,
    jobs: int | None,
    look: Look,
    tiles: Tiles,
) -> None:
    """Make a maze, or a batch of them, by rolling random glyphs or by carving."""
    refuse_together("count out_dir force unique jobs", "animate duration")
    refuse_together("out_dir", "output")
    if force and out_dir is None:
        raise click.UsageError("--force needs --out-dir")
    if count is None and out_dir is None and (for_batch := given("unique", "jobs")):
        raise click.UsageError(f"{for_batch[0]} needs --count")
    seed, first = seed_or_fresh(seed), next(recipes(wanted, count or 1))
    if verbose:
        console.say(f": Seed: {seed}")
    solves = solution or (output is None and out_dir is None and os.isatty(1))
    if count is None and out_dir is None:
        written = target.Target(output, to, look, tiles, first.grid)
        maze = Maze.generate(*first._replace(seed=seed))
        _write_one(maze, written, solution, animate, duration)
        blocked = int(solves and not maze.traversable)
    else:
        from ...batch.making import Batch

        format = choose_format(to, output, look, tiles=tiles, grid=first.grid).name
        batch = Batch(wanted, count or 1, seed, format, look, solves, solution, unique, jobs, tiles)
        blocked = _write_batch(batch, output, out_dir, force)
    if blocked:
        which = "this maze" if count is None else f"{blocked:,} of these mazes"
        lack = ", and so no solution" if solution else ""
        tell(f"there is no path through {which}{lack}: -e makes sure of one")


def _write_one(
    maze: Maze, written: target.Target, solution: bool, animate: bool, duration: float | None
) -> None:
    seconds = animation.seconds_to_play(animate, duration, written.format.plays)
    if seconds and not written.format.plays:
        animation.play(maze, None, seconds)
        seconds = None
    path = maze.shortest_path().path if solution else None
    written.save("", maze, path=path, duration=seconds)
    console.flush()


def _write_batch(batch: "Batch", output: str | None, folder: str | None, force: bool) -> int:
    from ...batch.writing import write_folder, write_stream

    if folder is None:
        check_streams(FORMATS[batch.format])
        with nullcontext(console.stdout) if output in (None, "-") else writing(output) as stream:
            return write_stream(batch, stream)
    try:
        return write_folder(batch, folder, force)
    except Stopped as stop:
        if stop.number == signal.SIGTERM:  # Scripts know this as a status, and not as a death.
            raise click.exceptions.Exit(128 + stop.number) from None
        raise
