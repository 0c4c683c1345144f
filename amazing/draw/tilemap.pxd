cimport cython

from ..model.tiling cimport byte

cdef int TICK, E, N, S, W

@cython.locals(width=int, row=int, col=int, cell=int, at=int, west=int, north=int, post=int)
cdef void _open(
    byte[::1] arms, byte[::1] occupied, int rows, int cols, bint posts, byte[::1] blocks)
