cimport cython
from libc.stdint cimport uint64_t

from .site cimport ByteView, IntView, Site, byte, spread

cdef int TICK, SEEN, REROLLS_TO_FIT

@cython.locals(cells=ByteView, bits=uint64_t, cell=int, arms=int)
cpdef void roll(Site site, bytes dice, bint inside)

@cython.locals(
    cells=ByteView, step=IntView, came=ByteView, queue=IntView, head=int, tail=int,
    first=int, last=int, crossing=bint, cell=int, ways=int, way=int, other=int)
cpdef void repair(Site site, int entrance, int exit)

@cython.locals(needed=ByteView, at=int, cell=int, room=int, _=int)
cpdef void roll_around(Site site, bytes dice, int[::1] route)

@cython.locals(head=int, cell=int, way=int, other=int, stray=bint)
cpdef void join_strays(Site site, int[::1] labels, int[::1] queue, int tail)

@cython.locals(cell=int, way=int, other=int, linked=bint, here=int)
cpdef void cut_shortcuts(Site site, int[::1] labels, int entrance, int exit)

@cython.locals(arms=int)
cdef int _arms_to_spare(Site site, int cell, int entrance, int exit) except -2

@cython.locals(cell=int, arms=int, decoys=int)
cpdef void mend_lone_arms(Site site, int entrance, int exit)
