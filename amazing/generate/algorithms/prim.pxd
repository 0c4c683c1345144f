cimport cython

from ...model.tiling cimport ByteView, IntView, byte
from ..site cimport Site

@cython.locals(frontier=IntView, listed=ByteView, count=int, at=int, cell=int, blank=int)
cpdef void carve(Site site, int[::1] tree)

@cython.locals(own=int, way=int, other=int)
cdef int _widen(
    Site site, int cell, int blank, int[::1] frontier, byte[::1] listed, int count) noexcept
