cimport cython
from libc.stdint cimport int64_t

ctypedef unsigned char byte
# `cython.locals` takes these only by name.
ctypedef byte[::1] ByteView
ctypedef int[::1] IntView
ctypedef byte* BytePointer

@cython.locals(at=int)
cdef void _remove(bytearray cells, int arm, int first, int count, int step)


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

    @cython.locals(col=int, east=int, north=int, south=int, west=int)
    cpdef int inner_ways(self, int cell) except -1

    @cython.locals(inner=int, way=int)
    cpdef dict neighbours(self, int cell)

    @cython.locals(inner=int, met=int, way=int)
    cpdef int facing(self, bytearray arms, int cell) except -1

    @cython.locals(end=int, unmet=int, way=int, other=int)
    cpdef void drop_decoys_at(self, bytearray arms, tuple ends)

    @cython.locals(
        cols=Py_ssize_t, rows=Py_ssize_t, row=Py_ssize_t, at=Py_ssize_t,
        lines=bytearray, source=BytePointer, target=BytePointer)
    cpdef bytearray lined(self, bytearray cells, byte ending)

    @cython.locals(
        cols=Py_ssize_t, rows=Py_ssize_t, row=Py_ssize_t, at=Py_ssize_t, size=Py_ssize_t,
        letter=byte, text=bytearray, source=BytePointer, target=BytePointer)
    cpdef str listed(self, bytearray cells, bytes between)
