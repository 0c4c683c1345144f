cimport cython

from ..site cimport Site

cdef int EAST, SOUTH


@cython.final
cdef class Rings:
    cdef int[::1] before, after

    cdef void join_next(self, int col) noexcept
    cdef void leave(self, int col) noexcept
    cdef void _chain(self, int first, int second) noexcept


@cython.locals(rows=int, cols=int, pieces=Rings, row=int, col=int, is_last=bint)
cpdef void carve(Site site)
