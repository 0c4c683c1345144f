cimport cython

from ..site cimport Site

cdef int EAST, NORTH, SOUTH

@cython.locals(down=int, above=int, left=int)
cdef void _divide(Site site, int corner, int rows, int cols)

@cython.locals(cols=int, row=int, first=int, last=int, cell=int)
cdef void _link_runs(Site site, bint anywhere)


@cython.final
cdef class RowPieces:
    cdef int[::1] before, after

    cdef void join_next(self, int col) noexcept
    cdef void leave(self, int col) noexcept
    cdef void _chain(self, int first, int second) noexcept


@cython.locals(rows=int, cols=int, pieces=RowPieces, row=int, col=int, is_last=bint)
cpdef void eller(Site site)
