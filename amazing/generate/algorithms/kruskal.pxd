cimport cython
from libc.stdint cimport uint64_t

from ...support.rng cimport Random
from ...model.tiling cimport IntView
from ...solve.regions cimport Groups
from ..site cimport Site

cdef int TICK, WEIGHTS, WAY_BITS

@cython.locals(pieces=Groups, walls=IntView, at=int, cell=int, way=int)
cpdef void carve(Site site, int[::1] tree)

@cython.locals(
    starts=IntView, walls=IntView, placing=int, weights=Random, cell=int, bits=uint64_t,
    room=int, way=int, weight=int)
cdef int[::1] _walls_by_weight(Site site)
