cimport cython

from ..support.rng cimport Random
from ..model.tiling cimport Tiling, byte

cdef int TICK, CHANCES, ALL_ARMS, EAST_WEST, NORTH_SOUTH, SOUTH


@cython.final
cdef class Site:
    cdef readonly Tiling tiling
    cdef readonly object floor
    cdef readonly Random rng
    cdef object _arms, _room
    cdef readonly byte[::1] arms, room, crossings
    cdef int[::1] step
    cdef readonly int count, ways, last_way, stride, link_count, eagerness
    cdef public int entrance, exit
    cdef public object trail

    @cython.locals(cell=int)
    cpdef void clear(self)

    cdef int beside(self, int cell, int way) noexcept

    @cython.locals(other=int)
    cpdef int link(self, int cell, int way) except -1

    @cython.locals(other=int)
    cpdef int flip(self, int cell, int way) except -1

    cdef bint is_eager(self) noexcept

    @cython.locals(beside=int, cols=int)
    cdef bint may_cross(self, int cell) noexcept

    cdef void cross(self, int cell) noexcept
    cdef bint is_end(self, int cell) noexcept
    cdef int links_at(self, int cell) noexcept
    cdef int toward_blank(self, int cell) noexcept

    @cython.locals(room=int, arms=int, way=int)
    cdef int _toward_blank(self, int cell, int stride, int ways) noexcept

    @cython.locals(room=int, arms=int, way=int)
    cdef int facing(self, int cell) noexcept
