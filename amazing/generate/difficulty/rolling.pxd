cimport cython

from ...model.tiling cimport ByteView
from ...solve.regions cimport spread
from ..site cimport Site

cdef int REROLLS_TO_FIT

@cython.locals(needed=ByteView, at=int, cell=int, _=int)
cdef void _roll_keeping(Site site, bytes dice, int[::1] route)

@cython.locals(head=int, cell=int, way=int, other=int, stray=bint)
cdef void _join_strays(Site site, int[::1] labels, int[::1] queue, int tail)

@cython.locals(cell=int, way=int, other=int, back=int, linked=bint)
cdef void _cut_shortcuts(Site site, int[::1] labels)

@cython.locals(arms=int)
cdef int _arms_to_spare(Site site, int cell) noexcept
