cimport cython
from libc.stdint cimport int64_t, uint64_t

from ...model.tiling cimport ByteView, IntView, byte
from ..site cimport Site

cdef int TICK, IN_TREE, WAY_IN

@cython.locals(ways=ByteView, cell=int)
cpdef carve(Site site, tree)

@cython.locals(
    notes=ByteView, marks=IntView, spans=IntView, order=IntView, longest=int, at=int, cell=int,
    back=int, way=int, other=int, mark=int)
cdef int _bar_necks(Site site, byte[::1] room, int root) except -1

@cython.locals(
    step=IntView, stride=int, width=int, last_draw=int, any_way=int, bits=uint64_t,
    walked=int64_t, start=int, cell=Py_ssize_t, way=int)
cdef void _walk(Site site, byte[::1] room, byte[::1] ways)
