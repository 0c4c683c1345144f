"""The one score by which the ways to read a text are compared. Paths are never evidence."""

import re
from collections.abc import Callable
from functools import partial
from math import log2, sqrt
from typing import NamedTuple

from ..errors import FormatError
from ..model import Model
from ..model.tiling import ARM_COUNT, Tiling
from ..solve.breadth_first import explore
from ..solve.state import SEEN
from ..support.bytewise import Bytes, packed
from .excerpt import Excerpt
from .sketch import Sketch, arch_of

CLEAR = 3  # The lead that makes a reading the only one.
SURE = 3.5  # A reading with less is not surely a maze, and is only offered;
POSSIBLE = 1.5  # and one with less than this is not even offered.
_SLIGHT = {0: 4, 1: 1.4, 2: 0.7}  # By the shorter side, or 0 for one row over and over.
_WINDOW = 80  # The corner of a large grid shows its structure as well as the whole would.


class Evidence(NamedTuple):
    """What speaks for a reading and against it. Most run from 0 to 1."""

    explained: float = 1  # Its size, against the largest thing in the file that may be a maze.
    leftover: float = 0  # The share of the file that is not the drawing.
    grammar: float = 0  # How well it keeps the strict rules of a format, such as posts and walls.
    ring: float = 0  # Wall runs round it.
    corridors: float = 0  # The floor runs in passages of even width.
    lattice: float = 0  # Inside the ring, every other tile of every other row is floor.
    scattered: float = 0  # The floor does not hang together.
    cramped: float = 0  # There is more wall than a maze needs.
    ragged: float = 0  # Rows differ in length.
    mixed: float = 0  # Of what is not the main floor, much is not the wall either.
    slight: float = 0  # There are too few tiles to show any structure.
    ends: float = 0  # Marks or figures show two ends, or else the corners are open.
    convention: float = 0  # In points: what such tiles usually are, or are said in the file to be.


class Candidate(NamedTuple):
    """One way to read a text. `flags` are what a user would give to choose it."""

    format: str
    excerpt: Excerpt
    evidence: Evidence
    build: Callable[[], Model | Sketch]
    flags: str = ""

    @property
    def points(self) -> float:
        """The score."""
        seen = self.evidence
        return (
            (2 + 32 * seen.grammar) * seen.explained
            + 9 * seen.ring
            + 4 * seen.corridors
            + 4 * seen.lattice
            + 5 * seen.ends
            + seen.convention
            - 7 * seen.scattered
            - 6 * seen.cramped
            - 2 * seen.ragged
            - 9 * seen.mixed * sqrt(seen.mixed)
            - 5 * seen.slight
            # Somewhere in any long text, a few lines are alike by chance.
            - seen.leftover * (15 * max(0, seen.slight - 0.35) + 6 * seen.mixed)
        )

    def read(self) -> Model | Sketch:
        if self.excerpt.flaw:
            raise self.excerpt.flaw
        return self.build()


def drawn_in_lines(
    format: str, excerpt: Excerpt, read: Callable[[Excerpt], Model | Sketch], *grammar: float
) -> Candidate:
    """Weigh a drawing by how much its `grammar` says: where it is whole, and where it is not."""
    try:
        is_whole = not excerpt.flaw and len(getattr(found := read(excerpt), "gaps", ())) <= 2
    except FormatError as fault:
        is_whole, excerpt = False, excerpt._replace(flaw=fault)
    evidence = Evidence(grammar=grammar[not is_whole])
    return Candidate(format, excerpt, evidence, lambda: found, f"--from {format}")


def structure(floor: Bytes, tiling: Tiling) -> Evidence:
    """Measure a grid of floor (1) and wall."""
    ring = _ring_round(floor, tiling)
    is_odd = tiling.rows % 2 and tiling.cols % 2
    floor, tiling = _window(floor, tiling)
    area, arms = max(floor.count(1), 1), tiling.room(floor)
    rooms = packed(floor) & packed(floor) >> 8 * tiling.cols
    has_rooms = b"\1\1" in b"\0".join(tiling.lines(rooms.to_bytes(tiling.count, "little")))
    corridors = arms.translate(ARM_COUNT).count(2) / area / (2 if has_rooms else 1)
    inside = b"".join(row[1:-1] for row in tiling.lines(floor)[1:-1]) if ring > 0.5 else floor
    centres = b"".join(row[1::2] for row in tiling.lines(floor)[1::2])
    sizes = _piece_sizes(arms, floor, tiling)
    breadth = min(tiling.rows, tiling.cols) * (tiling.rows < 4 or len(set(tiling.lines(floor))) > 1)
    return Evidence(
        ring=ring,
        corridors=corridors * min(1, area / 12),
        lattice=bool(ring > 0.9 and is_odd and len(centres) > 3 and 0 not in centres),
        scattered=0.5 * (1 - max(sizes) / area) + 0.5 * min(1, log2(len(sizes)) / 3.5),
        cramped=min(1, max(0, 0.55 - inside.count(1) / max(len(inside), 1)) / 0.35),
        slight=_SLIGHT.get(breadth, max(0, 1 - tiling.count / 49) / 2),
    )


def _ring_round(floor: Bytes, tiling: Tiling) -> float:
    """Say how well wall rings a grid. The bottom counts less, since the file may be cut short."""
    if min(tiling.rows, tiling.cols) < 3:
        return 0
    arch, bottom = arch_of(floor, tiling), floor[-2 : -tiling.cols : -1]

    def closed(rim: Bytes) -> float:
        is_whole = len(re.findall(b"\1+", rim)) <= 2 and 4 * rim.count(1) <= len(rim)
        return 1 if is_whole else max(0, 1 - 3.3 * rim.count(1) / len(rim))

    corners = floor[0] + floor[tiling.cols - 1]
    return max(closed(arch + bottom), 0.7 * closed(arch)) * (1 - 0.2 * corners)


def _window(floor: Bytes, tiling: Tiling) -> tuple[Bytes, Tiling]:
    """Cut out the top left of a large grid, and join whatever the cut has parted."""
    rows, cols = min(tiling.rows, _WINDOW), min(tiling.cols, _WINDOW)
    edge = b"\1" * (cols < tiling.cols)
    lines = [floor[y * tiling.cols : y * tiling.cols + cols] + edge for y in range(rows)]
    lines += [b"\1" * len(lines[0])] * (rows < tiling.rows)
    return b"".join(lines), Tiling(len(lines), len(lines[0]))


def _piece_sizes(arms: bytearray, floor: Bytes, tiling: Tiling) -> list[int]:
    notes = bytearray(floor).translate(bytes([SEEN]).ljust(256, b"\0"))
    unseen = iter(partial(notes.find, 0), -1)
    return [len(explore(arms, notes, tiling, start)) for start in unseen] or [0]
