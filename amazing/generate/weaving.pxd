cimport cython

from ..model.tiling cimport byte
from ..solve.regions cimport Groups
from .site cimport Site

cdef int TICK, MOUTH, WALL_OF_A_DEAD_END, WALL, EAST_WEST, NORTH_SOUTH
cdef bytes ARM_COUNT


@cython.final
cdef class Loom:
    cdef Site site
    cdef Groups pieces
    cdef byte[::1] settled, toward_route
    cdef int cols

    @cython.locals(at=int)
    cpdef void keep(self, int[::1] route)

    @cython.locals(site=Site, at=int, way=int)
    cpdef void guard(self, int[::1] route)

    cdef void _settle(self, int cell, int way) noexcept

    @cython.locals(site=Site, cell=int, way=int)
    cpdef void cross(self)

    @cython.locals(site=Site, cols=int, arms=int)
    cdef bint _suits(self, int cell) noexcept

    @cython.locals(pieces=Groups, cols=int, across=int, north=int, south=int)
    cdef bint _merge_across(self, int cell) noexcept

    @cython.locals(site=Site, rank=int, cell=int, way=int, ways=int, is_open=int)
    cpdef void retie(self)

    @cython.locals(site=Site, other=int, here=int, there=int, mouths=int)
    cdef int _rank(self, int cell, int way) noexcept
