cimport cython

from ..model.tiling cimport ByteView, Tiling, byte

@cython.locals(ways=ByteView, count=int, way_in=int)
cpdef bytearray trace_back(byte[::1] notes, Tiling tiling, int entrance, int cell)

@cython.locals(count=Py_ssize_t)
cpdef void retrace(byte[::1] ways, Tiling tiling, int cell, int[::1] cells)

@cython.locals(at=Py_ssize_t)
cpdef void stamp(byte[::1] layer, int[::1] cells, int keep, int bits)
