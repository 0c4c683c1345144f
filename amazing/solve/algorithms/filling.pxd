cimport cython

from ...tiling cimport Tiling, byte

cdef int TICK, SEEN, EXIT, LAST_ARM
cdef bytes _WAY_OF

@cython.locals(tail=int, cell=int, before=int, here=int, way=int, other=int)
cdef int _list_dead_ends(byte[::1] state, Tiling tiling, int[::1] queue) except -1

@cython.locals(head=int, cell=int, way=int, other=int)
cdef int _fill(byte[::1] state, Tiling tiling, int[::1] queue, int tail) except -1

cdef int _is_dead_end(int here) noexcept
