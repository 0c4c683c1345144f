cimport cython

from ..tiling cimport Tiling, byte

cdef int TICK, SEEN, EXIT, ABOVE_ARMS, LAST_ARM

@cython.locals(cell=int, explored=int, way=int, count=int, heading=int, turn=int)
cdef (int, int, int) _walk(
    byte[::1] state, Tiling tiling, int entrance, bytes preferred, byte[::1] choices)
