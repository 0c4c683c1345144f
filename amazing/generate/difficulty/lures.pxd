cimport cython
from libc.stdint cimport int64_t

from ...solve.traps cimport temptation
from ...model.tiling cimport byte
from ..site cimport Site

cdef int TIE_BREAKS


@cython.final
cdef class Lures:
    cdef Site site
    cdef int[::1] route, tree, heads, mouths, speeds
    cdef byte[::1] came_by
    cdef int size, growing

    @cython.locals(length=int64_t, parts=int, part=int, trap=int)
    cpdef grow(self, int budget)

    @cython.locals(
        best=int, fork=int, chosen=int, at=int, cell=int, blank=int, way=int, mouth=int, score=int)
    cdef void _open(self, int start, int stop)

    @cython.locals(site=Site, lure=int)
    cdef int _lure(self, int at, int mouth) except -1

    @cython.locals(cell=int, ways=int)
    cdef void _take_turn(self, int trap, int steps)

    cdef void _finish(self, int trap)

    @cython.locals(blank=int, onward=int, narrow=int, way=int, beyond=int)
    cdef int _ways_on(self, int cell) noexcept

    cdef int _dig(self, int cell, int way) except -1
