cimport cython

from .plane cimport Pair, Plane

cdef double ROW_HEIGHT
cdef int E, NE, NW, SE, SW, W
cdef tuple _CORNERS


cdef class Hexagons(Plane):
    @cython.locals(cell=int, row=int, col=int)
    cdef void _lay(self)

    @cython.locals(down=int, halves=int)
    cpdef int distance(self, int one, int other) noexcept

    cdef int _halves_across(self, int cell) noexcept
    cpdef Pair centre(self, int cell)

    @cython.locals(x=double, y=double, across=int, down=int)
    cpdef Pair corner(self, int cell, int way)
