cimport cython

from ..tiling cimport Tiling, byte

cdef int TICK, SEEN, EXIT, ABOVE_ARMS, LAST_ARM

@cython.locals(
    head=int, depth=int, ring_end=int, cell=int, here=int, way=int, other=int, facing=int,
    is_new=int)
cpdef (int, int) search(byte[::1] state, Tiling tiling, int[::1] queue, int tail)

@cython.locals(pieces=int, cell=int)
cpdef int count_pieces(byte[::1] state, Tiling tiling, int[::1] queue)
