cimport cython

from ..support.rng cimport Random
from ..tiling cimport ByteView, Tiling

cdef int TICK, SEEN, EXIT, ABOVE_ARMS, LAST_ARM, LAST_WAY

@cython.locals(
    tiling=Tiling, entrance=int, state=ByteView, walk=ByteView, steps=int, cell=int, explored=int,
    options=int, first=int, way=int, other=int, facing=int)
cdef _walk(grid, Random rng)
