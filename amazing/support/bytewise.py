"""Working on a byte for every cell at once, with no loop in Python."""

from collections.abc import Callable

Bytes = bytes | bytearray

NONZERO = b"\0" + b"\1" * 255
ZERO = b"\1" + b"\0" * 255


def tabulate(value_of: Callable[[int], int], count: int = 16) -> bytes:
    """Tabulate a function of the first `count` bytes, for `bytes.translate`."""
    return bytes(map(value_of, range(count))).ljust(256, b"\0")


def packed(cells: Bytes) -> int:
    """Make one integer of a byte a cell: a shift or a mask then acts on every cell at once."""
    return int.from_bytes(cells, "little")
