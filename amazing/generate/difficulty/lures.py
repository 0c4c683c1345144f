"""Growing traps: winding false paths that leave a route where they tempt from both its ends."""

from ...solve.traps import GLANCE, temptation
from ...support.memory import Bytemap, Ints, ints, zeros
from ..site import Site

# A route gets a trap for about every so many cells of the budget, unless they would crowd it.
CELLS_TO_A_TRAP = 26
LEAST_SPACING = 6
# Every trap gets far enough not to be dismissed, before the others can shut it in.
HEAD_START = GLANCE + 3
# The cells that a trap digs in a turn, by its lure: its temptations from the two ends, added.
SPEEDS = (1, 1, 1, 1, 4, 12, 48)
TIE_BREAKS = 1024


class Lures:
    """Tunnels that take turns to dig, so that each has a share of the room.

    For each trap that can still grow, `heads` is the cell that it digs from and `mouths` its first.
    """

    def __init__(self, site: Site, route: Ints) -> None:
        """Take a site that holds only the route, whose cells are in order."""
        self.site = site
        self.route: Ints = route
        self.tree: Ints = ints(site.count)
        self.tree[: len(route)] = self.route
        self.came_by: Bytemap = zeros(site.count)
        self.heads: Ints = ints(len(route))
        self.mouths: Ints = ints(len(route))
        self.speeds: Ints = ints(len(route))
        self.size, self.growing = len(route), 0

    def grow(self, budget: int) -> Ints:
        """Dig about that many cells, and return them after the route's."""
        length = len(self.route)
        parts = min((budget + CELLS_TO_A_TRAP - 1) // CELLS_TO_A_TRAP, 2 + length // LEAST_SPACING)
        for part in range(parts):
            self._open(part * length // parts, (part + 1) * length // parts)
        # Backwards, since the last takes the place of one that is finished.
        for trap in range(self.growing - 1, -1, -1):
            self._take_turn(trap, HEAD_START)
        while self.growing and self.size < length + budget:
            for trap in range(self.growing - 1, -1, -1):
                self._take_turn(trap, self.speeds[trap])
        return self.tree[: self.size]

    def _open(self, start: int, stop: int) -> None:
        """Start a trap at the most tempting place in a part of the route, if there is room."""
        best, fork, chosen = -1, 0, 0
        for at in range(start, stop):
            cell = self.route[at]
            blank = self.site.toward_blank(cell)
            for way in range(self.site.ways):
                mouth = self.site.beside(cell, way)
                if blank >> way & 1 and self.site.toward_blank(mouth):
                    score = self._lure(at, mouth) * TIE_BREAKS + self.site.rng.below(TIE_BREAKS)
                    if score > best:
                        best, fork, chosen = score, cell, way
        if best >= 0:
            self.heads[self.growing] = self.mouths[self.growing] = self._dig(fork, chosen)
            self.speeds[self.growing] = SPEEDS[best // TIE_BREAKS]
            self.growing += 1

    def _lure(self, at: int, mouth: int) -> int:
        site, lure = self.site, 0
        if at + 1 < len(self.route):
            lure += temptation(site.tiling, mouth, self.route[at + 1], site.exit)
        if at:
            lure += temptation(site.tiling, mouth, self.route[at - 1], site.entrance)
        return lure

    def _take_turn(self, trap: int, steps: int) -> None:
        """Dig on, backing up when stuck. A trap that backs up to its mouth is finished."""
        cell = self.heads[trap]
        while steps:
            ways = self._ways_on(cell)
            if ways:
                cell = self._dig(cell, self.site.rng.pick(ways))
                steps -= 1
            elif cell != self.mouths[trap]:
                cell = self.site.beside(cell, self.site.last_way - self.came_by[cell])
            else:
                self._finish(trap)
                return
        self.heads[trap] = cell

    def _finish(self, trap: int) -> None:
        self.growing -= 1
        self.heads[trap] = self.heads[self.growing]
        self.mouths[trap] = self.mouths[self.growing]
        self.speeds[trap] = self.speeds[self.growing]

    def _ways_on(self, cell: int) -> int:
        """Return the arms worth digging along.

        A solver is spared the last steps of every dead end. So a cell that leads nowhere is left to
        the carver, and one with a single way on is taken now, before it too leads nowhere. To hug
        walls any harder would draw stripes, among which the route stands out.
        """
        blank = self.site.toward_blank(cell)
        onward = narrow = 0
        for way in range(self.site.ways):
            beyond = self.site.toward_blank(self.site.beside(cell, way)) if blank >> way & 1 else 0
            if beyond:
                onward |= 1 << way
                narrow |= (beyond & (beyond - 1) == 0) << way
        return narrow or onward

    def _dig(self, cell: int, way: int) -> int:
        cell = self.site.link(cell, way)
        self.came_by[cell] = way
        self.tree[self.size] = cell
        self.size += 1
        return cell
