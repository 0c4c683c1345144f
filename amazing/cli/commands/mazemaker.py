"""mazemaker"""

from typing import Any

import click

from ...draw.look import Look
from ...generate.ramp import recipes
from ...maze import Maze
from ...support.rng import seed_or_fresh
from .. import console, options
from ..command import command, given, refuse_together
from ..options import animation, new_maze, target

EXAMPLES = """
    mazemaker -b 10 -e
    mazemaker -d 4 --seed 1 -f hard.maze
    mazemaker -a wilson --shape heart -b 40 -f heart.svg
    mazemaker -a wilson -b 20 -n 48 -d 2..5 --out-dir puzzles
"""


@command("mazemaker", EXAMPLES)
@new_maze.options
@click.option("-v", "--verbose", is_flag=True, help="Print the seed on standard error.")
@target.options("-f", "-o", "--file", "--output")
@click.option(
    "-n",
    "--count",
    type=click.IntRange(1, 1_000_000),
    metavar="N",
    help="Make a batch. Sizes and difficulty may then be ramps, such as 2..6.",
)
@click.option("--out-dir", type=options.PATH, metavar="DIR", help="The folder for the batch.")
@click.option("--force", is_flag=True, help="Add to a folder that already holds mazes.")
@click.option(
    "-j",
    "--jobs",
    type=click.IntRange(1),
    metavar="N",
    help="Processes for the batch. [default: all cores, when that pays]",
)
@animation.options
@options.look()
def main(
    wanted: dict[str, Any],
    seed: int | None,
    verbose: bool,
    output: str | None,
    to: str | None,
    count: int | None,
    out_dir: str | None,
    force: bool,
    jobs: int | None,
    animate: bool,
    duration: float | None,
    look: Look,
) -> None:
    """Make a maze, by rolling random glyphs or by carving."""
    refuse_together("count out_dir force jobs", "output animate duration")
    if out_dir is None and (batch_only := given("count", "force", "jobs")):
        raise click.UsageError(f"{batch_only[0]} needs --out-dir")
    seed, ordered = seed_or_fresh(seed), recipes(wanted, count or 1)
    if verbose:
        console.say(f": Seed: {seed}")
    if out_dir is not None:
        from ...batch import make_batch

        make_batch(ordered, seed, out_dir, to, look, force, jobs)
        return
    written = target.Target(output, to, look)
    seconds = animation.seconds_to_play(animate, duration, written.format.plays)
    maze = Maze.generate(**wanted, seed=seed)
    if seconds and not written.format.plays:
        animation.play(maze, None, seconds)
    written.save(maze, duration=seconds if written.format.plays else None)
