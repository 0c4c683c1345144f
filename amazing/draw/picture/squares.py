"""The shapes of a maze of squares, whose straight stretches are merged."""

import re
from collections.abc import Iterator
from itertools import chain

from ...grid import Grid
from ...support.bytewise import Bytes
from ..highlights import Highlights
from ..walls import Door, door_of, posts_of
from .ends import arrow_at, end_mark, open_door
from .geometry import CENTRE, UNIT, Lines, Run, Shape, centre_of, straight_runs


class Shapes:
    mark_size = 6.5

    def __init__(self, grid: Grid, highlights: Highlights) -> None:
        self.grid, self.highlights = grid, highlights

    def filled(self, colours: bytearray, roles: dict[int, str]) -> Iterator[Shape]:
        """Fill each cell, given a byte for each and the role that each byte stands for."""
        lines = self.grid.tiling.lines(colours)

        def stretches(colour: int) -> Iterator[Run]:
            pattern = re.compile(re.escape(bytes([colour])) + b"+")
            for row, cells in enumerate(lines):
                y = row * UNIT + CENTRE
                for found in pattern.finditer(cells) if colour in cells else ():
                    yield found.start() * UNIT, y, found.end() * UNIT, y

        for colour, role in roles.items():
            # A little over a cell high, or hairlines would show between the rows.
            yield Lines(role, UNIT + 0.2, stretches(colour), round=False)

    def path(self, role: str, width: float) -> Shape:
        grid, arms = self.grid, self.highlights.path_arms(self.grid)
        alone = [centre_of(grid, cell) * 2 for cell in self.highlights.path or () if not arms[cell]]
        return Lines(role, width, chain(self._centre_lines(arms, arms, width), alone))

    def pipes(self, width: float) -> list[Shape]:
        grid = self.grid
        arms, linked = grid.arms[:], grid.links()
        for end in grid.ends:
            arms[end] = linked[end]
        marks = (shape for end in grid.ends for shape in self._mark(end, 8))
        return [Lines("ink", width, self._centre_lines(arms, linked, width)), *marks]

    def _centre_lines(self, arms: Bytes, linked: Bytes, width: float) -> Iterator[Run]:
        return straight_runs(arms, linked, self.grid.tiling, CENTRE)

    def _mark(self, end: int, size: float) -> list[Shape]:
        return end_mark(centre_of(self.grid, end), end == self.grid.entrance, size)

    def walls(self, width: float, arrow: int, path_width: float) -> list[Shape]:
        grid, floor = self.grid, self.grid.occupied()[: self.grid.tiling.area]
        doors: dict[int, Door] = {}
        under: list[Shape] = []
        marks: list[Shape] = []
        for end in dict.fromkeys(grid.ends):
            if (door := door_of(grid, floor, end)) is None:
                marks += self._mark(end, self.mark_size)
                continue
            doors[end] = door
            (x, y), (dx, dy) = centre_of(grid, end), door
            if end in (self.highlights.path or ()):
                under.append(Lines("path", path_width, [(x, y, x + dx * CENTRE, y + dy * CENTRE)]))
            near = x + dx * 7, y + dy * 7
            marks.append(arrow_at(near, door, arrow, inward=end == grid.entrance))
        return [*under, *self._walls_with(doors, floor, width), *marks]

    def _walls_with(self, doors: dict[int, Door], floor: Bytes, width: float) -> list[Shape]:
        posts = posts_of(self.grid, floor)
        for end, door in doors.items():
            open_door(posts, self.grid.tiling.cell(end), door)
        return [Lines("ink", width, straight_runs(posts.arms, posts.arms, posts.tiling, 0))]
