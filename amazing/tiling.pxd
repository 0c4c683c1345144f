cimport cython

ctypedef unsigned char byte
# `cython.locals` takes these only by name.
ctypedef byte[::1] ByteView
ctypedef int[::1] IntView


@cython.final
cdef class Tiling:
    cdef readonly int rows, cols, count
    cdef readonly int[4] step

    cpdef int distance(self, int one, int other) noexcept

    @cython.locals(down=cython.longlong, across=cython.longlong)
    cpdef long long remoteness(self, int one, int other) noexcept

    cpdef int way_between(self, int cell, int other) except -1
