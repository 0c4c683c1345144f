cimport cython

from ..site cimport Site

cdef int EAST, NORTH

@cython.locals(cols=int, row=int, first=int, last=int, cell=int)
cdef void _carve(Site site, bint anywhere)
