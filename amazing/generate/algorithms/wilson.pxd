cimport cython
from libc.stdint cimport int64_t, uint64_t

from ...model.tiling cimport ByteView, IntView, byte
from ..site cimport Site

cdef int TICK, IN_TREE

@cython.locals(ways=ByteView)
cpdef carve(Site site, tree)

@cython.locals(
    room=ByteView, step=IntView, stride=int, width=int, last_draw=int, any_way=int,
    bits=uint64_t, walked=int64_t, start=int, cell=Py_ssize_t, way=int)
cdef void _walk(Site site, byte[::1] ways)
