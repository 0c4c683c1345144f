"""Seeded pictures of mazes that have no square grid. A room is a polygon, and a wall a line."""

from collections import defaultdict
from itertools import pairwise, product
from random import Random

import cv2
import numpy as np

SIZE = 640


def _ring(radius, start, stop):
    return [radius * np.exp(2j * np.pi * step / 96) for step in range(start, stop + 1)]


def round_rooms(rings=6):
    yield _ring(1, 0, 95)
    for ring in range(1, rings):
        span = 12 if ring < 3 else 6 if ring < 5 else 3
        for start in range(0, 96, span):
            yield _ring(ring, start, start + span) + _ring(ring + 1, start, start + span)[::-1]


def hexagonal_rooms(side=9):
    for row, col in product(range(side), repeat=2):
        middle = 3**0.5 * (col + row % 2 / 2) + 1.5j * row
        yield [middle + 1j * np.exp(1j * np.pi * corner / 3) for corner in range(6)]


def triangular_rooms(side=8):
    for row, col in product(range(side), range(2 * side)):
        tip, base = (row, row + 1) if (row + col) % 2 else (row + 1, row)
        yield [col + 3**0.5 * 1j * tip, col - 1 + 3**0.5 * 1j * base, col + 1 + 3**0.5 * 1j * base]


def hand_drawn_rooms(side=9):
    rng = np.random.default_rng(1)
    x, y = (np.cumsum(rng.uniform(0.7, 1.5, side + 1)) for _ in "xy")
    posts = x + 1j * y[:, None] + rng.uniform(-0.15, 0.15, (side + 1, side + 1, 2)) @ (1, 1j)
    for row, col in product(range(side), repeat=2):
        yield [*posts[row, col : col + 2], *posts[row + 1, col : col + 2][::-1]]


def _walls(rooms):
    """Return the lines between each two rooms, or round one, and the rooms' middles."""
    corners = np.concatenate(rooms)
    low = complex(corners.real.min(), corners.imag.min())
    scale = 0.86 * SIZE / max(np.ptp(corners.real), np.ptp(corners.imag))
    beside, middles = defaultdict(list), []
    for number, room in enumerate(rooms):
        at = (np.array(room) - low) * scale + 0.07 * SIZE * (1 + 1j) + 0.01 + 0.01j
        points = [(round(each.real), round(each.imag)) for each in at]
        middles.append(tuple(np.mean(points, axis=0).astype(int).tolist()))
        for line in pairwise([*points, points[0]]):
            beside[tuple(sorted(line))].append(number)
    walls = defaultdict(list)
    for line, numbers in beside.items():
        walls[tuple(numbers)].append(line)
    return walls, middles


def gridless(rooms, seed, gaps=2, width=3):
    """Return a perfect maze, and the middles of the rooms that have its gaps, the upper first."""
    walls, middles = _walls(list(rooms))
    group = list(range(len(middles)))
    inner = [pair for pair in walls if len(pair) == 2]
    for one, other in Random(seed).sample(inner, len(inner)):
        if group[one] != group[other]:
            group = [group[one] if each == group[other] else each for each in group]
            del walls[one, other]
    outer = sorted((pair for pair in walls if len(pair) == 1), key=lambda at: middles[at[0]][::-1])
    doors = [outer[2], outer[-3]][:gaps]
    for door in doors:
        walls[door] = walls[door][3:] if len(walls[door]) > 2 else walls[door][1:]
    pixels = np.full((SIZE, SIZE, 3), 255, np.uint8)
    for lines in walls.values():
        cv2.polylines(pixels, np.array(lines).reshape(-1, 2, 2), False, (0, 0, 0), width, 16)
    return pixels, [middles[room] for (room,) in doors]
