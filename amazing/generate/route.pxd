cimport cython

from .site cimport Site, byte

cdef long long PATIENCE, LEAST_PATIENCE

@cython.locals(cols=int, across=int, down=int, chosen=int, total=int, way=int, weight=int)
cpdef void descend(Site site, byte[::1] arms, int[::1] depths, int cell, int goal)

@cython.locals(before=int, at=int, cell=int, way=int, side=int, other=int, corner=int, _=cython.longlong)
cpdef int stretch(Site site, int[::1] route, int count, int wanted) except -1

cdef bint _is_blank(Site site, int cell, int way) except -1

@cython.locals(other=int)
cdef int _toggle(Site site, int cell, int way) except -1
