cimport cython

from ..model.tiling cimport Tiling, byte

cdef int TICK, SEEN, EXIT

@cython.locals(cell=int, explored=int, way=int, count=int)
cdef (int, int, int) _walk(
    byte[::1] links, byte[::1] notes, Tiling tiling, byte[::1] turn, int entrance,
    byte[::1] choices)
