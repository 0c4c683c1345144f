cimport cython

from ..model.tiling cimport ByteView, IntView, Tiling, byte

cdef int TICK, SEEN, EXIT

cpdef (int, int) search(byte[::1] arms, byte[::1] notes, Tiling tiling, int[::1] queue, int tail)

@cython.locals(
    head=int, depth=int, ring_end=int, cell=int, here=int, way=int, other=int, is_new=int)
cdef (int, int) _search(
    byte[::1] arms, byte[::1] notes, int[::1] step, int stride, int ways, int[::1] queue, int tail)

@cython.locals(notes=ByteView, queue=IntView, pieces=int, cell=int)
cpdef int count_pieces(byte[::1] links, Tiling tiling)
