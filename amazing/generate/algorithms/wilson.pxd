cimport cython
from libc.stdint cimport int64_t, uint64_t

from ...tiling cimport ByteView, byte
from ..site cimport Site

cdef int TICK, IN_TREE, ABOVE_ARMS

@cython.locals(cells=ByteView, bits=uint64_t, walked=int64_t, start=int, cell=Py_ssize_t, way=int)
cdef void _walk(Site site, byte[::1] ways)
