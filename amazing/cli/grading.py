"""--try: grading somebody's path through a maze, or their answers to several."""

import json
import re
from contextlib import suppress
from typing import Any

import click

from ..errors import MazeError, OptionError, describe, stop
from ..maze import Maze
from ..support import files
from ..support.text import decode
from .command import tell
from .flags import path_or_stdin
from .solver import Answer, Solving

_NO_PATH = "No path"
_SAYS_NO_PATH = re.compile(r"(?i)(?:.*:)?\s*no path\.?\s*")
_FENCE = re.compile(r"(?m)^```\w*$\n?")


def grade(attempt: str, solving: Solving) -> int:
    """Try a path on each maze. With several mazes, a file that `@NAME` names has one for each."""
    if not attempt.startswith("@"):
        return solving.run(lambda maze: _sole_answer(maze, attempt, None))
    if attempt == "@":
        raise click.UsageError("--try needs a file's name after the @")
    if attempt == "@-" and "-" in solving.source.paths:
        raise click.UsageError("the maze and the path cannot both come from standard input")
    with files.naming(file := path_or_stdin(name := attempt[1:])):
        text = _FENCE.sub("", decode(files.read(file)))
    solving.source.other_inputs[files.stamp(file)] = "the file of --try"
    # A maze that is passed over would give every later one another's answer.
    mazes = list(solving.source.mazes(stop))
    if len(mazes) == 1:
        sole = answers[0] if len(answers := _answers_in(text.rstrip())) == 1 else text
        return solving.run(lambda maze: _sole_answer(maze, sole, name), mazes)
    rest, right = iter(_one_for_each(len(mazes), text, name)), list[bool]()

    def grade_next(maze: Maze) -> Answer:
        try:
            answer = _answer(maze, next(rest))
        except MazeError as error:
            answer = _verdict(maze, "", f"Wrong: {describe(error)}")
        right.append(answer.status == 0)
        return answer

    status = solving.run(grade_next, mazes)
    if not solving.wishes.quiet:
        tell(f"{sum(right):,} of {len(right):,} right")
    return status


def _answers_in(text: str) -> list[str]:
    """Return each line; or for a JSON object, on one line or on many, its `path`."""
    answers, at, text = [], 0, text.removesuffix("\n") + "\n"
    while at < len(text):
        answer = text[at : (end := text.index("\n", at))]
        if answer.lstrip().startswith("{"):
            with suppress(ValueError, RecursionError, KeyError):
                record, past = json.JSONDecoder().raw_decode(text, text.index("{", at))
                answer, end = _as_text(record["path"]), text.index("\n", past)
        answers.append(answer)
        at = end + 1
    return answers


def _one_for_each(count: int, text: str, file: str) -> list[str]:
    """Take the items of a JSON list, or else lines. A blank line is a maze that was left out."""
    lines = _answers_in(text)
    with suppress(ValueError, RecursionError):
        if isinstance(items := json.loads(text), list):
            lines = [
                _as_text(item.get("path", item) if type(item) is dict else item) for item in items
            ]
    written = list(filter(str.strip, lines))
    if len(written) == count:
        return written
    if len(lines) < count or any(map(str.strip, lines[count:])):
        raise click.UsageError(f"{file} must answer {count:,} mazes, but has {len(written):,}")
    return lines


def _as_text(path: Any) -> str:
    return _NO_PATH if path is None else path if isinstance(path, str) else json.dumps(path)


def _sole_answer(maze: Maze, steps: str, file: str | None) -> Answer:
    try:
        return _answer(maze, steps)
    except OptionError as error:  # What is no path is refused once, and not for each maze.
        error.source = file
        raise click.UsageError(describe(error)) from None


def _answer(maze: Maze, steps: str) -> Answer:
    if not _SAYS_NO_PATH.fullmatch(steps):
        return _verdict(maze, steps)
    verdict = "Wrong: there is a path" if maze.traversable else "Right: there is no path"
    return _verdict(maze, "", verdict)


def _verdict(maze: Maze, steps: str, verdict: str | None = None) -> Answer:
    walk = maze.walk(steps)
    verdict = verdict or walk.verdict
    facts = {
        "verdict": verdict,
        "end": walk.end,
        "blocked": walk.blocked,
        "shortest": walk.shortest,
    }
    colour, status = "path" if walk else "red", int(verdict.startswith("Wrong"))
    return Answer(walk, verdict, status, lambda: {colour: walk.trail}, facts=facts)
