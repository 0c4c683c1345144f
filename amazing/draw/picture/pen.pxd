cimport cython

from ...model.tiling cimport byte
from ...model.tilings.plane cimport Plane

cdef int TICK, SCALE


@cython.final
cdef class Pen:
    cdef int[::1] lines, arcs
    cdef int line_count, arc_count

    @cython.locals(at=int)
    cpdef void add(self, double x, double y, double u, double v, double radius)

    @cython.locals(
        cell=int, way=int, other=int, x=double, y=double, u=double, v=double, radius=double)
    cpdef void add_walls(self, Plane plane, const byte[::1] walls)


cdef int _fine(double length) noexcept
