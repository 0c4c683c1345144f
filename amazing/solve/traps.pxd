cimport cython
from libc.stdint cimport int64_t

from ..model.tiling cimport Tiling, byte
from .breadth_first cimport search

cdef int EVEN, BLIND, OPEN

@cython.locals(lead=int64_t)
cpdef int temptation(Tiling tiling, int wrong, int right, int goal) noexcept


@cython.final
cdef class Survey:
    cdef Tiling tiling
    cdef byte[::1] links, uncharged, notes
    cdef int[::1] path, queue, places
    cdef int64_t traps, onward, backward

    @cython.locals(at=int, cell=int, way=int)
    cpdef tuple totals(self)

    @cython.locals(
        size=int, at=int, cell=int, way=int, place=int, mouths=int, onward=int64_t,
        backward=int64_t, cost=int64_t)
    cdef void _charge(self, int first)

    @cython.locals(right=int)
    cdef int _temptation(self, int mouth, int at, int goal) except -1
