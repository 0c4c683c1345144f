cimport cython

from ..support.rng cimport Random
from ..model.tiling cimport ByteView, Tiling

cdef int TICK, SEEN, EXIT, WAY_IN

@cython.locals(
    tiling=Tiling, entrance=int, arms=ByteView, notes=ByteView, walk=ByteView, steps=int, cell=int,
    explored=int, own=int, options=int, first=int, way=int, other=int, back=int)
cdef _walk(model, Random rng)
