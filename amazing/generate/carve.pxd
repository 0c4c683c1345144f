cimport cython
from libc.stdint cimport int64_t, uint64_t

from ..rng cimport Random
from .site cimport ByteView, IntView, Site, byte

cdef int TICK, IN_TREE, WEIGHTS

@cython.locals(depth=int, options=int, way=int)
cpdef void tunnel(Site site, int cell, int budget, byte[::1] stack, bint backtrack)

@cython.locals(stack=ByteView, forks=int, cell=int, _=int)
cpdef void sprout(Site site, int[::1] route, int spare, bint backtrack)

@cython.locals(stack=ByteView, at=int, cell=int, carved=int)
cpdef void hunt(Site site, int[::1] order, bint backtrack)

@cython.locals(frontier=IntView, listed=ByteView, count=int, at=int, cell=int, blank=int)
cpdef void prim(Site site, int[::1] tree)

@cython.locals(way=int, other=int)
cdef int _widen(
    Site site, int cell, int blank, int[::1] frontier, byte[::1] listed, int count) except -1

@cython.locals(parents=IntView, walls=IntView, at=int, cell=int, way=int, one=int64_t, other=int64_t)
cpdef void kruskal(Site site, int[::1] tree)

@cython.locals(parent=int)
cdef int _root(int[::1] parents, int cell) except -1

@cython.locals(
    starts=IntView, walls=IntView, placing=int, weights=Random, cell=int, bits=uint64_t,
    way=int, weight=int)
cdef int[::1] _walls_by_weight(Site site)

@cython.locals(
    cells=ByteView, step=IntView, ways=ByteView, at=int, bits=uint64_t, walked=int64_t,
    start=int, cell=Py_ssize_t, way=int)
cpdef void wilson(Site site, int[::1] tree)
