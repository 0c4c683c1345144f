cimport cython

from ..rng cimport Random

ctypedef unsigned char byte
# `cython.locals` takes these only by name.
ctypedef byte[::1] ByteView
ctypedef int[::1] IntView

cdef int TICK


@cython.final
cdef class Site:
    cdef readonly bytearray data
    cdef byte[::1] cells
    cdef readonly int cols
    cdef int[::1] step
    cdef readonly Random rng
    cdef readonly int link_count
    cdef public object trail

    @cython.locals(cell=int)
    cpdef void clear(self)

    @cython.locals(other=int)
    cpdef int link(self, int cell, int way) except -1

    @cython.locals(room=int, arms=int, way=int)
    cdef int toward_blank(self, int cell) except -1

    @cython.locals(room=int, arms=int, way=int)
    cdef int facing(self, int cell) except -1


@cython.locals(cell=int, way=int, other=int)
cpdef int spread(
    byte[::1] arms, int[::1] step, int[::1] labels, int[::1] queue, int head, int tail, int rise
) except -1

@cython.locals(cell=int, way=int, other=int)
cpdef list part_regions(byte[::1] arms, int[::1] step, int[::1] labels)
