"""What the user says about a drawing, so that it need not be inferred."""

from typing import NamedTuple


class Hints(NamedTuple):
    """`--wall` and `--marks` as they were typed, and which ends the caller will place itself."""

    wall: str | None = None
    marks: str | None = None
    has_start: bool = False
    has_exit: bool = False
    has_cell: bool = False  # One of those is given as ROW,COL.
