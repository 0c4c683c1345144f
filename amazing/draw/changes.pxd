cimport cython

from ..model.tiling cimport Tiling, byte

cdef int RED, BLUE

@cython.locals(at=int)
cpdef void first_visits(int[::1] trail, byte[::1] seen, byte[::1] flips)

@cython.locals(at=int)
cpdef void crumbs(int[::1] trail, byte[::1] flips, int[::1] cells)

@cython.locals(at=int)
cpdef void openings(int[::1] trail, Tiling tiling, byte[::1] flips)

@cython.locals(at=int)
cpdef void play(byte[::1] codes, int[::1] cells, byte[::1] flips, int start, int stop)
