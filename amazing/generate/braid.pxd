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


@cython.locals(
    guard=Guard, dead_ends=IntView, count=int, cell=int, wanted=int, at=int, options=int, way=int,
    other=int)
cpdef void braid(Site site, share, route)

@cython.locals(linked=int)
cdef bint _is_dead_end(Site site, int cell) noexcept
