cimport cython

from ..model.tiling cimport IntView, Tiling, byte

cdef int TICK
cdef bytes _WAY_OF

@cython.locals(
    tail=int, step=IntView, stride=int, last_way=int, cell=int, before=int, here=int, way=int, other=int)
cdef int _list_dead_ends(
    byte[::1] arms, byte[::1] notes, Tiling tiling, int[::1] queue) except -1

@cython.locals(head=int, tail=int, step_end=int, cell=int, way=int, other=int)
cpdef int fill(
    byte[::1] arms, byte[::1] notes, Tiling tiling, int[::1] queue, int steps) except -1

cdef int _is_dead_end(int arms, int note) noexcept
