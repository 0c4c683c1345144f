cimport cython

from ...model.tiling cimport ByteView, byte
from ..site cimport Site

cdef int EAST_WEST, NORTH_SOUTH

cdef void _carve(Site site, int[::1] tree, bint backtrack)

@cython.locals(depth=int, options=int, way=int)
cdef void _tunnel(Site site, int cell, int budget, byte[::1] stack, bint backtrack)

@cython.locals(across=int, way=int, other=int, is_straight=bint, is_ahead=bint)
cdef int _weaving(Site site, int cell, int options) noexcept

@cython.locals(stack=ByteView, forks=int, cell=int, _=int)
cdef void _sprout(Site site, int[::1] route, int spare, bint backtrack)

@cython.locals(stack=ByteView, at=int, cell=int, carved=int)
cdef void _hunt(Site site, int[::1] order, bint backtrack)
