cimport cython
from libc.stdint cimport int64_t

from ..model.tiling cimport ByteView, IntView, Tiling, byte

cdef int TICK, SEEN, EXIT, WAY_IN

cpdef int search(byte[::1] arms, byte[::1] notes, Tiling tiling, int[::1] queue, int tail) except -1

@cython.locals(head=int, cell=int, here=int, way=int, other=int, is_new=int)
cdef int _search(
    byte[::1] arms, byte[::1] notes, int[::1] step, int stride, int ways, int[::1] queue, int tail
) except -1

@cython.locals(notes=ByteView, queue=IntView, pieces=int, cell=int)
cpdef int count_pieces(byte[::1] links, Tiling tiling)

@cython.locals(at=int, cell=int)
cdef void _hand_on(byte[::1] notes, Tiling tiling, int[::1] cells, int[::1] values, int gain)

@cython.locals(farthest=int64_t, at=int)
cpdef void grade(int[::1] cells, int[::1] steps, int64_t count, byte[::1] grades)
