"""Squaring off ragged lines, whose blank margins are no part of a maze."""

import io

from ...model.tiling import Tiling, check_size
from ...support.bytewise import Bytes


def rectangle(lines: Bytes, cell_of: bytes) -> tuple[bytearray, Tiling, int]:
    """Translate lines of a byte a cell into a rectangle with no blank margin.

    Return its cells, its tiling, and the width of the margin that was on its left.
    """
    cols = lines.find(b"\n")
    rows, ragged = divmod(len(lines), cols + 1) if cols > 0 else (0, 1)
    if not ragged and lines.count(b"\n") == rows == lines[cols :: cols + 1].count(b"\n"):
        sides = (lines[:cols], lines[-cols - 1 :], lines[:: cols + 1], lines[cols - 1 :: cols + 1])
        if not any(side.isspace() for side in sides):
            check_size(rows, cols)
            cells = lines.translate(cell_of, b"\n")
            return (
                cells if isinstance(cells, bytearray) else bytearray(cells),
                Tiling(rows, cols),
                0,
            )
    return _squared_off(lines, cell_of)


def _squared_off(lines: Bytes, cell_of: bytes) -> tuple[bytearray, Tiling, int]:
    top = lines.rfind(b"\n", 0, len(lines) - len(lines.lstrip())) + 1
    body = bytes(lines[top:].rstrip())
    rows = body.count(b"\n") + 1
    left, right = len(body), 0
    for line in io.BytesIO(body):
        end, start = len(line.rstrip()), len(line) - len(line.lstrip())
        if end and (start < left or end > right):
            left, right = min(left, start), max(right, end)
            check_size(rows, right - left)
    cells = bytearray()
    for line in io.BytesIO(body):
        cells += line.rstrip()[left:].ljust(right - left)
    return cells.translate(cell_of), Tiling(rows, right - left), left
