cimport cython

from ..site cimport Site

cdef int EAST, SOUTH

@cython.locals(down=int, above=int, left=int)
cdef void _divide(Site site, int corner, int rows, int cols)
