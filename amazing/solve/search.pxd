cimport cython

from ..rng cimport Random

ctypedef unsigned char byte

cdef int TICK, SEEN, EXIT

@cython.locals(head=int, depth=int, ring_end=int, cell=int, here=int, way=int, other=int, is_new=int)
cpdef (int, int) breadth_first(byte[::1] state, int[::1] step, int[::1] queue, int tail)

@cython.locals(cell=int, explored=int, options=int, first=int, way=int)
cpdef (int, int) depth_first(
    byte[::1] state, int[::1] step, int entrance, Random rng, bytearray walk)

@cython.locals(cell=int, explored=int, first=int, heading=int, turn=int)
cpdef (int, int) follow_wall(
    byte[::1] state, int[::1] step, int entrance, int way, bytes turns, bytearray walk)

@cython.locals(ways=bytearray, way=int)
cpdef bytearray trace_back(byte[::1] state, int[::1] step, int entrance, int cell)

@cython.locals(count=Py_ssize_t)
cpdef void retrace(byte[::1] ways, int[::1] step, int cell, int[::1] cells)

@cython.locals(at=Py_ssize_t)
cpdef void stamp(byte[::1] layer, int[::1] cells, int keep, int bits)

@cython.locals(pieces=int, cell=int)
cpdef int count_pieces(byte[::1] state, int[::1] step, int[::1] queue)
