"""Making a folder of mazes: all of them, or none."""

import os
import re
import shutil
import signal
import sys
import time
from collections import deque
from collections.abc import Generator, Sequence
from contextlib import closing, suppress
from functools import partial
from typing import NamedTuple

from .draw.look import Look
from .errors import OptionError, option
from .formats.writing import choose_format
from .generate.recipe import Recipe
from .maze import Maze
from .support import progress
from .support.files import naming
from .support.rng import Random

_SECONDS_WORTH_A_POOL = 0.25
_NUMBERED = re.compile(r"(\d+)-(.*seed\d+\..*)")


class Job(NamedTuple):
    name: str
    recipe: Recipe
    seed: int


def make_batch(
    recipes: Sequence[Recipe],
    seed: int,
    folder: str,
    format: str | None,
    look: Look,
    force: bool,
    processes: int | None,
) -> None:
    format = choose_format(format, None, look).name
    is_new = not os.path.lexists(folder)
    jobs = _jobs(recipes, seed, format, [] if is_new else _mazes_in(folder, force))
    # Nothing shows in the folder until every maze is made.
    drafts = os.path.join(folder, f".amazing-{os.urandom(6).hex()}")
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with naming(folder):
            os.makedirs(drafts)
            make = partial(_make, drafts, format, look)
            # Closing stops the workers, which would otherwise write on as the drafts are removed.
            with closing(_run(make, jobs, processes)) as made_so_far:
                deque(progress.track("Making mazes", made_so_far, len(jobs)), maxlen=0)
            for job in jobs:
                os.rename(_draft(drafts, job), os.path.join(folder, job.name))
    finally:
        shutil.rmtree(drafts, ignore_errors=True)
        if is_new:
            with suppress(OSError):
                os.rmdir(folder)  # Which succeeds only if the batch did not.


def _mazes_in(folder: str, force: bool) -> list[str]:
    names = [
        name
        for name in os.listdir(folder)
        if name.lower().endswith(".maze") or _NUMBERED.match(name)
    ]
    if names and not force:
        raise OptionError(f"{folder} already holds mazes: give {option('force')} to add to them")
    return names


def _jobs(recipes: Sequence[Recipe], seed: int, format: str, present: list[str]) -> list[Job]:
    """Number the mazes after any that are there, and name each by all that remakes it."""
    earlier = [found.groups() for name in present if (found := _NUMBERED.match(name))]
    numbers, taken = [number for number, _ in earlier], {rest for _, rest in earlier}
    first = max(map(int, numbers), default=0) + 1
    width = max(4, len(str(first + len(recipes) - 1)), *map(len, numbers))
    seeds, jobs = Random(seed), []
    for number, recipe in enumerate(recipes, first):
        recipe.checked()
        values = (("r", recipe.rows), ("c", recipe.cols), ("d", recipe.difficulty))
        options = "".join(f"{flag}{value:.15g}-" for flag, value in values if value)
        # The same command run again adds new mazes, not copies.
        while (rest := f"{options}seed{(own_seed := seeds.seed())}.{format}") in taken:
            pass
        jobs.append(Job(f"{number:0{width}}-{rest}", recipe, own_seed))
    return jobs


def _draft(drafts: str, job: Job) -> str:
    # Without its extension, so that what a kill leaves behind is not taken for a maze.
    return os.path.join(drafts, job.name + ".tmp")


def _make(drafts: str, format: str, look: Look, job: Job) -> None:
    maze = Maze.generate(**job.recipe._asdict(), seed=job.seed)
    with open(_draft(drafts, job), "wb") as file:
        maze.save(file, format, look=look)


def _run(
    make: "partial[None]", jobs: list[Job], processes: int | None
) -> Generator[None, None, None]:
    """Yield as each maze is made. The last and the first go first, as a ramp fails at its ends."""
    yield make(jobs[-1])
    started = time.perf_counter()
    yield from map(make, jobs[:-1][:1])
    rest = jobs[1:-1]
    if processes is None:
        pays = (time.perf_counter() - started) * len(rest) > _SECONDS_WORTH_A_POOL
        processes = (os.cpu_count() or 1) if pays else 1
    processes = min(processes, len(rest), 4 * (os.cpu_count() or 1))
    if processes <= 1:
        yield from map(make, rest)
        return
    from multiprocessing import Pool

    # Workers are born ignoring Ctrl-C, and leave it to this process.
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    with Pool(processes, _settle_worker) as pool:
        signal.signal(signal.SIGINT, on_interrupt)
        yield from pool.imap(make, rest, chunksize=1 + len(rest) // (32 * processes))


def _settle_worker() -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    progress.listeners.clear()
