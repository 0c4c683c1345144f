cimport cython

from ..site cimport Site

cdef long long PATIENCE, LEAST_PATIENCE, HUGE, HUG_ODDS
cdef int TICK

@cython.locals(before=int, reach=int, odds=int, tries=cython.longlong)
cpdef int stretch(Site site, int[::1] route, int count, int wanted) except -1

@cython.locals(at=int, cell=int, way=int, side=int, other=int, corner=int, in_burst=bint)
cdef int _try_moves(
    Site site, int[::1] route, int count, int wanted, int reach, int odds, long long tries) except -1

cdef bint _runs_on(Site site, int cell, int way, int reach) except -1

cdef bint _is_clear(Site site, int cell, int one, int other) except -1

cdef bint _is_blank(Site site, int cell, int way) except -1
