cimport cython
from libc.stdint cimport int64_t

from ..model.tiling cimport Tiling, byte

cdef int WAY_IN

@cython.locals(at=int, cell=int)
cdef void _count(byte[::1] notes, Tiling tiling, int[::1] cells, int[::1] steps)

@cython.locals(farthest=int64_t, at=int)
cpdef void grade(int[::1] cells, int[::1] steps, int64_t count, byte[::1] grades)
