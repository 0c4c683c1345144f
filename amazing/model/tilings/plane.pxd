cimport cython
from libc.stdint cimport int64_t

from ..tiling cimport Tiling, byte

ctypedef (double, double) Pair
ctypedef (double, double, double, double, double) Five


cdef class Plane(Tiling):
    cdef readonly byte[::1] all_sides, inner_sides
    cdef readonly double width, height

    @cython.locals(way=int, following=byte)
    cdef void _surround(self, int cell, bytes order)

    @cython.locals(_=int)
    cdef void _adjoin(self, int cell, int way, int other)

    @cython.locals(x=double, y=double, u=double, v=double)
    cpdef int64_t remoteness(self, int one, int other) noexcept

    @cython.locals(way=int)
    cpdef int way_between(self, int cell, int other) except -2

    cpdef int inner_ways(self, int cell) except -1

    @cython.locals(cell=int, way=int)
    cdef void _keep_to(self, const byte[::1] floor, byte[::1] room)

    cpdef Pair corner(self, int cell, int way)
    cpdef double radius(self, int cell, int way)
    cpdef Pair centre(self, int cell)

    @cython.locals(x=double, y=double, u=double, v=double)
    cpdef Five side(self, int cell, int way)
