"""The outer wall of a drawing, and the sizes of cell that could fill it."""

import re
from collections.abc import Iterable
from math import gcd
from typing import NamedTuple

from ...errors import FormatError
from ...model.tiling import E, S, W, check_size
from ..sketch import OPEN
from ..text.excerpt import CUT_SHORT, Excerpt
from .finding import is_light
from .strokes import ARMS, ASCII_WALL, POSTS


class Frame(NamedTuple):
    """An excerpt's lines from the left wall to the right, and where they start."""

    excerpt: Excerpt
    lines: list[str]
    left: int

    def fault(self, cause: str, y: int, x: int) -> FormatError:
        return self.excerpt.fault(cause, y, self.left + x)


def frame_of(excerpt: Excerpt) -> Frame:
    lines = excerpt.text.split("\n")
    outside = OPEN + "-"
    walled = [line for line in lines if line.strip(outside)] or lines
    left = min(len(line) - len(line.lstrip(outside)) for line in walled)
    right = max(len(line.rstrip(outside)) for line in walled)
    if len(lines) * (right - left) > 4 * len(excerpt.text):
        check_size(len(lines), right - left)  # Mostly padding, which is not to take the memory.
    return Frame(excerpt, [line[left:right].ljust(right - left) for line in lines], left)


def refuse_if_cut(frame: Frame) -> None:
    if len(frame.lines) < 2 or not any(ARMS.get(each, 0) & (E | W) for each in frame.lines[-1]):
        raise frame.fault(
            "the bottom wall is missing: was the file cut short?", len(frame.lines) - 1, 0
        )
    if _stops_early(frame):
        raise frame.excerpt.fault_at(CUT_SHORT, len(frame.excerpt.text))


def _stops_early(frame: Frame) -> bool:
    """Say whether the last line ends before the right wall, and not at a corner by the exit."""
    above, last = frame.lines[-2], frame.lines[-1].rstrip()
    if len(last) == len(above):
        return False
    arms = ARMS.get(last[-1], 0)
    if last[-1] in POSTS:
        return not above.endswith(" ")
    return bool(arms & E or (ARMS.get(last[0], 0) & S and last[0] not in POSTS))


def steps(frame: Frame) -> Iterable[tuple[int, int]]:
    """Yield the distances between posts that could be meant, likeliest first."""
    lines = frame.lines
    height, width = len(lines) - 1, len(lines[0]) - 1
    top = [x for x, each in enumerate(lines[0]) if ARMS.get(each, 0) & S]
    side = [
        y for y, line in enumerate(lines) if ARMS.get(line[:1], 0) & E or ASCII_WALL.search(line)
    ]
    row_steps, col_steps = _divisors(gcd(height, *side)), _divisors(gcd(width, *top))
    if "-" in lines[-1]:
        # ASCII shows its posts, so no finer lattice than theirs is meant.
        posts = {post.start() for y in side for post in re.finditer("[+o:]", lines[y])}
        row_steps, col_steps = row_steps[:1], [s for s in col_steps if s % gcd(width, *posts) == 0]
    else:
        # A corridor has no inner wall to show how long a cell is: take the usual size.
        if row_steps[0] == height and 2 in row_steps:
            row_steps.sort(key=lambda step: step != 2)
        if width > 6 and col_steps[0] == width:
            col_steps.sort(key=lambda step: step > 4)
    least = 1 if is_light(frame.excerpt) and "-" not in lines[-1] else 2
    return (
        (down, along) for down in row_steps for along in col_steps if down >= least and along > 1
    )


def _divisors(number: int) -> list[int]:
    small = [each for each in range(1, int(number**0.5) + 1) if number % each == 0]
    return sorted({*small, *(number // each for each in small)}, reverse=True)
