cimport cython
from libc.stdint cimport uint64_t

from ...model.tiling cimport ByteView, IntView
from ..site cimport Site

cdef int TICK, SEEN, FACES, ALL_ARMS

@cython.locals(cells=ByteView, rooms=ByteView, bits=uint64_t, cell=int, arms=int, room=int)
cpdef void roll(Site site, bytes dice, bint inside)

@cython.locals(end=int)
cpdef void open_ends(Site site)

@cython.locals(
    cells=ByteView, came=ByteView, queue=IntView, head=int, tail=int, first=int, last=int,
    crossing=bint, cell=int, ways=int, way=int, other=int, facing=int)
cdef void _repair(Site site)

@cython.locals(cell=int, arms=int, decoys=int)
cpdef void mend_lone_arms(Site site)
