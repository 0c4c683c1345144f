cimport cython
from libc.stdint cimport uint64_t

from ...model.tiling cimport ByteView, IntView
from ...solve.breadth_first cimport search
from ..site cimport Site

cdef int TICK, SEEN, FACES, ALL_ARMS, REROLLS_TO_FIT
cdef bytes ARM_COUNT

@cython.locals(cells=ByteView, rooms=ByteView, bits=uint64_t, cell=int, arms=int, room=int)
cpdef void roll(Site site, bytes dice, bint inside)

@cython.locals(end=int)
cdef void _open_ends(Site site)

@cython.locals(
    cells=ByteView, came=ByteView, queue=IntView, head=int, tail=int, first=int, last=int,
    crossing=bint, cell=int, ways=int, way=int, other=int, facing=int)
cdef void _repair(Site site)

@cython.locals(cell=int, arms=int, decoys=int)
cdef void _mend_lone_arms(Site site)

@cython.locals(needed=ByteView, at=int, cell=int, _=int)
cdef void _roll_keeping(Site site, bytes dice, int[::1] route)

@cython.locals(
    notes=ByteView, queue=IntView, head=int, tail=int, cell=int, way=int, other=int, stray=bint)
cdef void _join_strays(Site site)

@cython.locals(cell=int, way=int, other=int, back=int, linked=bint)
cdef void _cut_shortcuts(Site site, int[::1] labels)

cdef int _arms_to_spare(Site site, int cell) noexcept
