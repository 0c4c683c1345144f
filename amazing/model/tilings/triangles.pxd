cimport cython

from .plane cimport Pair, Plane

cdef double HALF_SIDE, ROW_HEIGHT
cdef int EAST, NORTH, SOUTH, WEST


cdef class Triangles(Plane):
    @cython.locals(cell=int)
    cdef void _lay(self)

    cdef bint _points_up(self, int cell) noexcept

    @cython.locals(upper=int, lower=int, down=int, forced=int)
    cpdef int distance(self, int one, int other) noexcept

    @cython.locals(thirds_down=int)
    cpdef Pair centre(self, int cell)

    @cython.locals(across=int, down=int)
    cpdef Pair corner(self, int cell, int way)
