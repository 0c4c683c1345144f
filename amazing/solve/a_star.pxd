cimport cython
from libc.stdint cimport int64_t

from ..model.tiling cimport Tiling, byte

cdef int TICK, SEEN, EXIT, WAY_IN, ABOVE_REMAINING, ABOVE_WAY


@cython.final
cdef class Heap:
    cdef int64_t[::1] ranks
    cdef int[::1] entries
    cdef int size

    cdef void push(self, int64_t rank, int entry)

    @cython.locals(at=int, child=int)
    cdef void pop(self) noexcept

    @cython.locals(parent=int)
    cdef void _lift(self, int at, int64_t rank, int entry) noexcept


@cython.final
cdef class Frontier:
    cdef Tiling tiling
    cdef Heap heap
    cdef int[::1] nearest, stack
    cdef int exit, depth, promise
    cdef bint has_one_exit

    cdef int remaining(self, int cell) noexcept

    @cython.locals(remaining=int64_t, entry=int)
    cdef void add(self, int cell, int way, int steps)

    @cython.locals(entry=int)
    cdef int take(self) noexcept


@cython.locals(explored=int, entry=int, cell=int, steps=int, way=int, other=int, back=int)
cdef int _search(
    byte[::1] arms, byte[::1] notes, Tiling tiling, Frontier frontier, int[::1] trail) except -1
