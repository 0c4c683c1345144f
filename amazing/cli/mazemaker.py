"""mazemaker"""

from array import array

import click

from ..draw.look import Look
from ..export import WRITABLE
from ..generate.recipe import Recipe
from ..maze import grid_of, made
from ..rng import seed_or_fresh
from . import console, making, options, watching
from .command import command, given, refuse_together
from .target import Target

EXAMPLES = """
    mazemaker -b 10 -e
    mazemaker -d 4 --seed 1 -f hard.maze
    mazemaker -a wilson --shape heart -b 40 -f heart.svg
    mazemaker -a wilson -b 20 -n 48 -d 2..5 --out-dir puzzles
"""


@command("mazemaker", EXAMPLES)
@making.order
@click.option("-v", "--verbose", is_flag=True, help="Print the seed on standard error.")
@options.output(
    "-f", "-o", "--file", "--output", formats=WRITABLE, help="Write to a file, not standard output."
)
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
@options.animation
@options.look()
def main(
    order: making.Order,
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
    seed = seed_or_fresh(order.seed)
    recipes = order.recipes(count or 1)
    if verbose:
        console.say(f": Seed: {seed}")
    if out_dir is None:
        _make_one(recipes[0], seed, Target(output, to, look), animate, duration)
    else:
        from .batch import make_batch

        make_batch(recipes, seed, out_dir, to, look, force, jobs)


def _make_one(
    recipe: Recipe, seed: int, target: Target, animate: bool, duration: float | None
) -> None:
    on_page = target.format == "html"
    seconds = watching.seconds_to_play(animate, duration, on_page)
    if not seconds:
        target.save(made(recipe, seed))
        return
    from ..draw import page, replay

    trail = array("i")
    maze = made(recipe, seed, trail)
    grid = grid_of(maze)
    played = replay.making(grid, recipe.algorithm, trail)
    if on_page:
        panel = page.Panel(played.answer, played.title, played.outcome, played)
        target.write(map(str.encode, page.write(grid, [panel], target.look, seconds)))
    else:
        watching.play(grid, played, seconds, watching.wants_colour(None, 2))
        target.save(maze)
