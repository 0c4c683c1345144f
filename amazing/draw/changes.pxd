cimport cython

ctypedef unsigned char byte

cdef int RED, BLUE, E, N, S, W

@cython.locals(at=int)
cpdef void first_visits(int[::1] trail, byte[::1] seen, byte[::1] flips)

@cython.locals(at=int)
cpdef void crumbs(int[::1] trail, byte[::1] flips, int[::1] cells)

@cython.locals(at=int, gap=int)
cpdef void openings(int[::1] trail, int cols, byte[::1] flips)

@cython.locals(at=int)
cpdef void play(byte[::1] codes, int[::1] cells, byte[::1] flips, int start, int stop)
