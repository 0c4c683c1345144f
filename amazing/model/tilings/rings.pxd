cimport cython

from ..tiling cimport byte
from .plane cimport Pair, Plane

cdef int CW, CCW
cdef double CENTRE_RADIUS, tau


cdef class Rings(Plane):
    cdef int[::1] sizes, starts, ring_of
    cdef byte[::1] inward

    @cython.locals(ring=int, size=int, start=int, outs=int, place=int, cell=int, order=bytes, out=int)
    cdef void _lay(self)

    cdef int _outs(self, int ring)
    cdef int _nth_out(self, int cell, int way)

    @cython.locals(ring=int, far=int, place=int, far_place=int, best=int, turn=int, size=int, apart=int)
    cpdef int distance(self, int one, int other) noexcept

    @cython.locals(angle=double, across=double, up=double)
    cdef Pair _point(self, double radius, double turns)

    @cython.locals(ring=int)
    cdef double _turns(self, int cell, double share)

    @cython.locals(outer=double, along=double)
    cdef Pair _reach(self, int cell, int way, double share)

    @cython.locals(radius=double, turns=double)
    cpdef Pair corner(self, int cell, int way)

    @cython.locals(outer=double)
    cpdef double radius(self, int cell, int way)

    cdef double _middle(self, int cell)
    cpdef Pair centre(self, int cell)
