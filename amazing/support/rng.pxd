cimport cython
from libc.stdint cimport uint64_t

cdef uint64_t MASK, GAMMA, FIRST_MIX, SECOND_MIX
cdef bytes ARM_COUNT, NTH_WAY


@cython.final
cdef class Random:
    cdef uint64_t state

    @cython.locals(mixed=uint64_t)
    cdef uint64_t bits(self) noexcept

    cpdef int below(self, uint64_t limit) noexcept

    cdef int pick(self, int arms) noexcept
