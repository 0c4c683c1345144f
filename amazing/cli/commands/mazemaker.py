"""mazemaker"""

import os
from typing import Any

import click

from ...batch import Many, fit_for
from ...formats import writing
from ...generate.recipe import Recipe
from ...maze import Maze
from ...support.rng import seed_or_fresh
from .. import animation, console, flags, target
from ..command import command, heading, refuse_together, refuse_without, tell

EXAMPLES = """
    mazemaker -b 10 -e
    mazemaker --level 5 --seed 1 -f hard.maze
    mazemaker -a wilson --shape heart -b 40 -f heart.svg
    mazemaker --grid polar -b 14 --level 4 -f round.pdf
    mazemaker --reveal star -f hidden.pdf
    mazemaker --spell ELEPHANT -f spelling.pdf
    mazemaker -b 15 --level 1..5 -n 12 --out-dir puzzles
    mazemaker -a wilson -b 10 -n 1000 --unique --solution -f train.jsonl
"""


@command("mazemaker", EXAMPLES)
@flags.recipe
@click.option("-v", "--verbose", is_flag=True, help="Print the seed on standard error.")
@heading("Writing and watching")
@target.options("-f", "-o", "--file", "--output")
@click.option("--solution", is_flag=True, help="Include the shortest path.")
@animation.options
@flags.bundled("many", Many, flags.of(Many))
@click.option("--out-dir", type=flags.PATH, metavar="DIR", help="Write it as a folder instead.")
@click.option("--force", is_flag=True, help="Add to a folder that already holds mazes.")
@target.look_and_tiles
def main(
    recipe: Recipe,
    verbose: bool,
    where: target.Where,
    solution: bool,
    animate: bool,
    duration: float | None,
    many: Many,
) -> None:
    """Make a maze, or a batch of them, by rolling random glyphs or by carving."""
    refuse_together("count out_dir force unique jobs", "animate duration")
    refuse_without("count out_dir", "unique", "jobs")
    written = where.destination()
    writing.spare_inputs(where.output, writing.inputs_of(recipe, where.look), None)
    recipe = recipe._replace(seed=seed_or_fresh(recipe.seed))
    if verbose:
        console.say(f": Seed: {recipe.seed}")
    if isinstance(written, target.Target) and many.count is None:
        maze = Maze.generate(*fit_for(recipe, written.format))
        _write_one(maze, written, solution, animate, duration)
        is_seen = solution or written.format.is_tiled or (where.output is None and os.isatty(1))
        blocked, which = int(is_seen and not maze.traversable), "this maze"
    else:
        asked: dict[str, Any] = many._asdict() | {"count": 1 if many.count is None else many.count}
        batch = Maze.batch(**asked, **recipe._asdict())
        shown: dict[str, Any] = {"look": where.look, "tiles": where.tiles, "solution": solution}
        if isinstance(written, target.Target):
            blocked = batch.save(written.file, where.to, **shown)
        else:
            blocked = batch.save_in(written.path, where.to, force=where.force, **shown)
        which = f"{blocked:,} of these mazes"
    if blocked:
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
