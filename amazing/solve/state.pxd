cimport cython

from ..model.tiling cimport Tiling, byte

@cython.locals(ways=bytearray, count=int, way=int, way_in=int)
cpdef bytearray trace_back(byte[::1] notes, Tiling tiling, int entrance, int cell)

@cython.locals(count=Py_ssize_t)
cpdef void retrace(bytearray ways, Tiling tiling, int cell, int[::1] cells)

cpdef list gather(list table, int[::1] cells)

@cython.locals(at=Py_ssize_t)
cpdef void stamp(byte[::1] layer, int[::1] cells, int keep, int bits)
