cimport cython
from libc.stdint cimport int64_t

from ..model.tiling cimport Tiling, byte

cdef int TICK, SEEN, EXIT, WAY_IN, ABOVE_CELL, ABOVE_WAY
cdef int64_t CELL_AND_WAY


@cython.final
cdef class Frontier:
    cdef Tiling tiling
    cdef list sooner, later
    cdef int[::1] nearest, stack
    cdef int exit, depth
    cdef bint has_one_exit

    cdef int remaining(self, int cell) noexcept

    @cython.locals(remaining=int64_t, entry=int, waiting=list)
    cdef void add(self, int cell, int way, int hoped)

    @cython.locals(entry=int64_t)
    cdef int take(self) except -2


@cython.locals(explored=int, entry=int, cell=int, remaining=int, way=int, other=int, back=int)
cdef int _search(
    byte[::1] arms, byte[::1] notes, Tiling tiling, Frontier frontier, int[::1] trail) except -1
