"""Where the cells of the other grids lie, worked out from the manual and not from the package."""

import json
from collections import defaultdict
from itertools import pairwise
from math import cos, sin, sqrt, tau

import networkx as nx

GRIDS = ("hex", "triangle", "polar")


def _hexagon(row, col, record):
    x, y = col + 0.5 + row % 2 / 2, (row + 2 / 3) * sqrt(3) / 2
    corners = [
        (x + sin(at * tau / 6) / sqrt(3), y - cos(at * tau / 6) / sqrt(3)) for at in range(7)
    ]
    return [((a + c) / 2, (b + d) / 2) for (a, b), (c, d) in pairwise(corners)]


def _triangle(row, col, record):
    x, height = (col + 1) * 0.75, 0.75 * sqrt(3)
    base = row + ((row + col) % 2 == 0)
    return [
        (x - 0.375, (row + 0.5) * height),
        (x + 0.375, (row + 0.5) * height),
        (x, base * height),
    ]


def _sector(ring, place, record):
    sizes = record["rings"]

    def point(radius, share):
        angle = tau * ((place + share) / sizes[ring] - 0.5 / sizes[-1])
        return len(sizes) - 0.25 + radius * sin(angle), len(sizes) - 0.25 - radius * cos(angle)

    outs = sizes[ring + 1] // sizes[ring] if ring + 1 < len(sizes) else 1
    sides = [point(ring + 0.75, (at + 0.5) / outs) for at in range(outs)]
    return sides + [point(ring + 0.25, 0), point(ring + 0.25, 1), point(ring - 0.25, 0.5)] * (
        ring > 0
    )


class Layout:
    """A maze's JSON: its `links`, and the middle of each side with the cells that it belongs to."""

    def __init__(self, maze):
        record = self.record = json.loads(maze.dumps())
        self.links = nx.Graph((tuple(one), tuple(other)) for one, other in record["links"])
        middles = {"hex": _hexagon, "triangle": _triangle, "polar": _sector}[record["grid"]]
        self.sides = defaultdict(list)
        for row in range(record["rows"]):
            for col in range(record.get("rings", [record["cols"]] * (row + 1))[row]):
                for x, y in middles(row, col, record):
                    self.sides[round(x + 1e-7, 4), round(y + 1e-7, 4)].append((row, col))
        self.neighbours = nx.Graph(cells for cells in self.sides.values() if len(cells) == 2)
