"""The shapes of a maze of squares, whose straight stretches are merged."""

import re
from collections.abc import Iterator
from itertools import chain

from ...model import Model
from ...support.bytewise import Bytes
from ..highlights import Highlights
from ..tilemap import Door, door_of, posts_of
from .doors import arrow_at, end_mark, open_door
from .geometry import CENTRE, UNIT, Lines, Run, Shape, centre_of, straight_runs


class Shapes:
    mark_size = 6.5

    def __init__(self, model: Model, highlights: Highlights) -> None:
        self.model, self.highlights = model, highlights

    def filled(self, colours: bytearray, roles: dict[int, str]) -> Iterator[Shape]:
        """Fill each cell, given a byte for each and the role that each byte stands for."""
        lines = self.model.tiling.lines(colours)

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
        model, arms = self.model, self.highlights.path_arms(self.model)
        alone = [
            centre_of(model, cell) * 2 for cell in self.highlights.path or () if not arms[cell]
        ]
        return Lines(role, width, chain(self._centre_lines(arms, arms, width), alone))

    def pipes(self, width: float) -> list[Shape]:
        model = self.model
        arms, linked = model.arms[:], model.links()
        for end in model.ends:
            arms[end] = linked[end]
        marks = (shape for end in model.ends for shape in self._mark(end, 8))
        return [Lines("ink", width, self._centre_lines(arms, linked, width)), *marks]

    def _centre_lines(self, arms: Bytes, linked: Bytes, width: float) -> Iterator[Run]:
        return straight_runs(arms, linked, self.model.tiling, CENTRE)

    def _mark(self, end: int, size: float) -> list[Shape]:
        return end_mark(centre_of(self.model, end), end == self.model.entrance, size)

    def walls(self, width: float, arrow: int, path_width: float) -> list[Shape]:
        model, floor = self.model, self.model.occupied()[: self.model.tiling.area]
        doors: dict[int, Door] = {}
        under: list[Shape] = []
        marks: list[Shape] = []
        for end in dict.fromkeys(model.ends):
            if (door := door_of(model, floor, end)) is None:
                marks += self._mark(end, self.mark_size)
                continue
            doors[end] = door
            (x, y), (dx, dy) = centre_of(model, end), door
            if end in (self.highlights.path or ()):
                under.append(Lines("path", path_width, [(x, y, x + dx * CENTRE, y + dy * CENTRE)]))
            near = x + dx * 7, y + dy * 7
            marks.append(arrow_at(near, door, arrow, inward=end == model.entrance))
        return [*under, *self._walls_with(doors, floor, width), *marks]

    def _walls_with(self, doors: dict[int, Door], floor: Bytes, width: float) -> list[Shape]:
        posts = posts_of(self.model, floor)
        for end, door in doors.items():
            open_door(posts, self.model.tiling.cell(end), door)
        return [Lines("ink", width, straight_runs(posts.arms, posts.arms, posts.tiling, 0))]
