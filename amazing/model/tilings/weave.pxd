cimport cython
from libc.stdint cimport int64_t

from ..tiling cimport Tiling, byte

cdef int ALL_ARMS, EAST, NORTH, SOUTH, WEST


cdef class Weave(Tiling):
    cdef readonly Tiling squares
    cdef readonly int[::1] places

    @cython.locals(lower=int, square=int)
    cdef void _dig_lower_passages(self, const byte[::1] crossings)

    @cython.locals(other=int)
    cdef void _divert(self, int square, int lower, int way, bint is_inside) noexcept

    cpdef int square_of(self, int cell) noexcept

    cpdef int distance(self, int one, int other) noexcept
    cpdef int64_t remoteness(self, int one, int other) noexcept
    cpdef int way_between(self, int cell, int other) except -2

    @cython.locals(square=int, upper=int, inner=int)
    cpdef int inner_ways(self, int cell) except -1

    @cython.locals(at=int, flat=bytearray)
    cpdef bytearray flat(self, const byte[::1] arms)

    @cython.locals(at=int, square=int, arms=bytearray, crossings=bytes)
    cpdef bytearray parted(self, flat)
