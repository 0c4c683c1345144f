cimport cython
from libc.stdint cimport int64_t

ctypedef unsigned char byte
# `cython.locals` takes these only by name.
ctypedef byte[::1] ByteView
ctypedef int[::1] IntView


cdef class Tiling:
    cdef readonly str name
    cdef readonly bytes crossings
    cdef readonly int rows, cols, area, count, ways, last_way, stride
    cdef readonly int[::1] step
    cdef readonly byte[::1] clockwise, anticlockwise

    cpdef int beside(self, int cell, int way) noexcept

    cpdef int distance(self, int one, int other) noexcept

    @cython.locals(down=int64_t, across=int64_t)
    cpdef int64_t remoteness(self, int one, int other) noexcept

    cpdef int way_between(self, int cell, int other) except -2

    @cython.locals(col=int, east=int, south=int)
    cpdef int inner_ways(self, int cell) except -1

    @cython.locals(inner=int, way=int)
    cpdef dict neighbours(self, int cell)

    @cython.locals(inner=int, met=int, way=int)
    cpdef int facing(self, bytearray arms, int cell) except -1
