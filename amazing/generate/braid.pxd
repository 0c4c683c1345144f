cimport cython

from ..model.tiling cimport IntView, byte
from .site cimport Site

cdef int REPORT_EVERY, MOST_RELABELLED


@cython.final
cdef class Guard:
    cdef Site site
    cdef int[::1] labels, changed, before
    cdef byte[::1] fixed
    cdef int count

    @cython.locals(allowed=bint, head=int, pulled=int, linked=int, way=int)
    cdef bint allows(self, int cell, int anchor) except -1

    @cython.locals(gap=int)
    cdef bint _pull(self, int cell, int toward, int anchor) except -1


@cython.locals(guard=Guard, dead_ends=IntView, count=int, cell=int, wanted=int, at=int)
cpdef void braid(Site site, share, route, moving)

@cython.locals(options=int, way=int, other=int, opened=int)
cdef int _open(Site site, int cell, Guard guard) except -1

cdef bint _is_dead_end(Site site, int cell) noexcept

@cython.locals(linked=int)
cdef bint _has_one_link(Site site, int cell) noexcept
