cimport cython

from ..support.rng cimport Random
from ..tiling cimport Tiling, byte

cdef int TICK, ABOVE_ARMS, ALL_ARMS, LAST_ARM


@cython.final
cdef class Site:
    cdef readonly Tiling tiling
    cdef readonly object floor
    cdef readonly Random rng
    cdef readonly bytearray data
    cdef byte[::1] cells
    cdef int[4] step
    cdef public int entrance, exit
    cdef readonly int link_count
    cdef public object trail

    @cython.locals(cell=int)
    cpdef void clear(self)

    @cython.locals(other=int)
    cpdef int link(self, int cell, int way) except -1

    cdef bint is_end(self, int cell) noexcept
    cdef int room_at(self, int cell) noexcept
    cdef int arms_at(self, int cell) noexcept
    cdef int links_at(self, int cell) noexcept

    @cython.locals(room=int, arms=int, way=int)
    cdef int toward_blank(self, int cell) noexcept

    @cython.locals(room=int, arms=int, way=int)
    cdef int facing(self, int cell) noexcept
