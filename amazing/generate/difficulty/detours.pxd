cimport cython

from ...model.tiling cimport Tiling, byte
from ..site cimport Site

cdef int TICK, LARGEST_FACE, LAST_STEPS

@cython.locals(cols=int, across=int, down=int, chosen=int, total=int, way=int, weight=int)
cpdef void descend(Site site, byte[::1] arms, int[::1] depths, int cell, int goal)


@cython.final
cdef class Detours:
    cdef Site site
    cdef int count, wanted
    cdef int[::1] route, places, face
    cdef byte[::1] ways

    @cython.locals(at=int, before=int, reach=int)
    cpdef void grow(self, int[::1] route)

    @cython.locals(site=Site, cell=int, way=int, size=int, taken=int, gain=int, lack=int)
    cdef void _try_moves(self, int tries, int odds, int reach)

    cdef bint _runs_on(self, int cell, int way, int reach) noexcept

    @cython.locals(site=Site, tiling=Tiling, size=int, back=int)
    cdef int _find_face(self, int cell, int way, int leftward) except -1

    @cython.locals(taken=int, at=int)
    cdef int _links_taken(self, int size) except -1

    @cython.locals(site=Site, at=int, along=int)
    cdef bint _hugs(self, int size, int taken) except -1

    @cython.locals(at=int, cell=int, last=int)
    cdef void _go_round(self, int size, int taken)
