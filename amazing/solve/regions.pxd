cimport cython
from libc.stdint cimport int64_t

from ..model.tiling cimport Tiling, byte

@cython.locals(gates=dict, cell=int, way=int, other=int, low=int64_t, high=int64_t, cost=int)
cpdef list part_regions(byte[::1] arms, Tiling tiling, int[::1] labels, int[::1] costs)

cdef int _scrambled(int64_t number) noexcept


@cython.final
cdef class Groups:
    cdef int[::1] parents

    @cython.locals(one=int64_t, other=int64_t)
    cpdef bint merge(self, int member, int another) noexcept

    @cython.locals(cell=int, way=int)
    cpdef void merge_linked(self, byte[::1] links, Tiling tiling)

    @cython.locals(parent=int)
    cdef int root(self, int member) noexcept
