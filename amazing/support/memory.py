"""Working memory for the per-cell loops."""

import mmap
from array import array
from contextlib import suppress
from typing import TYPE_CHECKING

Bytemap = bytearray | memoryview
if TYPE_CHECKING:
    Ints = array[int] | memoryview
else:  # Python 3.11 cannot subscript an array, and a quoted type slows start-up.
    Ints = array | memoryview

_LARGE = 1 << 20


def zeros(count: int) -> memoryview:
    """Return zeroed bytes. Large blocks cost memory only where they are written."""
    if count < _LARGE:
        return memoryview(bytearray(count))
    block = mmap.mmap(-1, count, access=mmap.ACCESS_COPY)
    # Huge pages save most page faults, where the system has them.
    with suppress(AttributeError, OSError):
        block.madvise(mmap.MADV_HUGEPAGE)
    return memoryview(block)


def ints(count: int) -> memoryview:
    """Return zeroed 32-bit integers, which is wide enough for four times the most cells."""
    return zeros(4 * count).cast("i")
