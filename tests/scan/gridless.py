"""Seeded mazes of any rooms, dressed as people dress them, and the truth to judge a route by.

A room is a polygon, and a wall a line.
"""

from collections import defaultdict
from itertools import groupby, pairwise, product
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
from spoiling import GREEN, INKS, RED, grainy, lit, photographed, saved

from amazing import CellError, FormatError, Maze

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


def square_rooms(side=9, unevenness=0.0):
    rng = np.random.default_rng(side)
    x, y = (np.cumsum(1 + unevenness * rng.uniform(-1, 1, side + 1)) for _ in "xy")
    posts = (
        x + 1j * y[:, None] + rng.uniform(-0.4, 0.4, (side + 1, side + 1, 2)) @ (1, 1j) * unevenness
    )
    for row, col in product(range(side), repeat=2):
        yield [*posts[row, col : col + 2], *posts[row + 1, col : col + 2][::-1]]


def hand_drawn_rooms(side=9):
    return square_rooms(side, unevenness=0.38)


ROOMS = (round_rooms, hexagonal_rooms, triangular_rooms, hand_drawn_rooms, square_rooms)


class Puzzle(NamedTuple):
    """A picture, with the number of each pixel's room from 1, and the pairs of rooms that link.

    `middles` are those of the rooms at the two ends, and `doors` those of their gaps.
    """

    pixels: np.ndarray
    rooms: np.ndarray
    links: set
    middles: list
    doors: list
    cell: float


def _walls(rooms, margin):
    """Return the rooms in pixels, and the lines between each two of them or round one."""
    corners = np.concatenate(rooms)
    low = complex(corners.real.min(), corners.imag.min())
    scale = (1 - 2 * margin) * SIZE / max(np.ptp(corners.real), np.ptp(corners.imag))
    beside, polygons = defaultdict(list), []
    for number, room in enumerate(rooms):
        at = (np.array(room) - low) * scale + margin * SIZE * (1 + 1j) + 0.01 + 0.01j
        polygons.append(points := [(round(each.real), round(each.imag)) for each in at])
        for line in pairwise([*points, points[0]]):
            beside[tuple(sorted(line))].append(number)
    walls = defaultdict(list)
    for line, numbers in beside.items():
        walls[tuple(numbers)].append(line)
    return [np.array(each) for each in polygons], walls


def gridless(rooms, seed, gaps=2, width=3, inks=INKS[0], margin=0.07):
    """Return a perfect maze. Its upper end is the first, and with one gap the other is room 1."""
    polygons, walls = _walls(list(rooms), margin)
    rng, group, links = Random(seed), list(range(len(polygons))), set()
    inner = [pair for pair in walls if len(pair) == 2]
    for one, other in rng.sample(inner, len(inner)):
        if group[one] != group[other]:
            group = [group[one] if each == group[other] else each for each in group]
            links.add(frozenset((one + 1, other + 1)))
            del walls[one, other]
    middles = [each.mean(axis=0) for each in polygons]
    outer = sorted((pair for pair in walls if len(pair) == 1), key=lambda at: middles[at[0]][1])
    ends, doors = [rng.choice(outer[1:7]), rng.choice(outer[-7:-1])], []
    for end in ends[:gaps]:
        count = 3 if len(walls[end]) > 2 and len(polygons[end[0]]) > 6 else 1
        doors.append(np.mean(walls[end][:count], axis=(0, 1)))
        del walls[end][:count]
    pixels, numbers = np.full((SIZE, SIZE, 3), inks[1], np.uint8), np.zeros((SIZE, SIZE), np.uint16)
    for lines in walls.values():
        cv2.polylines(pixels, np.array(lines).reshape(-1, 2, 2), False, inks[0], width, 16)
    for number, polygon in enumerate(polygons, 1):
        cv2.fillPoly(numbers, [polygon], number)
    cell = (np.count_nonzero(numbers) / len(polygons)) ** 0.5
    places = [middles[ends[0][0]], middles[0 if gaps == 1 else ends[1][0]]]
    return Puzzle(pixels, numbers, links, places, doors, cell)


def _at(place):
    return tuple(np.round(place).astype(int).tolist())


def _before(puzzle, widths):
    """Return the places so many cells before each gap."""
    ways = [door - middle for door, middle in zip(puzzle.doors, puzzle.middles, strict=False)]
    return [
        door + way / np.hypot(*way) * widths * puzzle.cell
        for door, way in zip(puzzle.doors, ways, strict=True)
    ]


def add_dots(puzzle, rng, ink):
    for middle, colour in zip(puzzle.middles, (GREEN, RED), strict=True):
        cv2.circle(
            puzzle.pixels, _at(middle), round(puzzle.cell * rng.uniform(0.15, 0.28)), colour, -1, 16
        )


def add_letters(puzzle, rng, ink):
    for middle, letter in zip(puzzle.middles, "SG", strict=True):
        _write(puzzle.pixels, letter, middle, puzzle.cell * rng.uniform(0.35, 0.6), ink, 2)


def add_arrows(puzzle, rng, ink):
    near = rng.uniform(-0.3, 0.4)
    tips, tails, colour = _before(puzzle, near), _before(puzzle, near + 1.1), rng.choice([ink, RED])
    for line in [(tails[0], tips[0]), (tips[-1], tails[-1])][: len(tips)]:
        cv2.arrowedLine(puzzle.pixels, *map(_at, line), colour, 2, 16, tipLength=0.3)


def add_words(puzzle, rng, ink):
    for place, word in zip(_before(puzzle, rng.uniform(0.6, 1)), ("START", "FINISH"), strict=False):
        _write(puzzle.pixels, word, place, puzzle.cell * 0.4, ink, 1)


def add_art(puzzle, rng, ink):
    """Put a creature of a few outlined blobs before each gap, where it may touch the wall."""
    is_coloured = rng.random() < 0.6
    for place in _before(puzzle, rng.uniform(1, 1.5)):
        for size in (0.8, 0.5, 0.4, 0.2, 0.1):
            middle = place + [rng.uniform(-1, 1) * (0.9 - size) * puzzle.cell for _ in "xy"]
            axes = [size * puzzle.cell * rng.uniform(1.4, 2) for _ in "xy"]
            fill = [rng.randrange(40, 256) for _ in "rgb"] if is_coloured else (255, 255, 255)
            for colour, width in ((fill, -1), (ink, 2)):
                cv2.ellipse(
                    puzzle.pixels, (_at(middle), axes, rng.uniform(0, 180)), colour, width, 16
                )


def add_watermark(puzzle, rng, ink):
    cover = np.zeros((SIZE, SIZE), np.uint8)
    _write(
        cover, "mazes.example", (SIZE / 2, SIZE / 2), rng.uniform(25, 50), 255, rng.randint(2, 8)
    )
    turn = cv2.getRotationMatrix2D((SIZE / 2, SIZE / 2), rng.choice([0, 30]), 1)
    share = cv2.warpAffine(cover, turn, cover.shape)[..., None] / 255 * rng.uniform(0.2, 0.5)
    puzzle.pixels[:] = puzzle.pixels * (1 - share) + share * rng.choice(
        [(128, 128, 128), (80, 120, 220)]
    )


def add_ruling(puzzle, rng, ink):
    step = rng.randint(14, 30)
    for lines in (puzzle.pixels[::step], puzzle.pixels[:, ::step])[: rng.randint(1, 2)]:
        lines[:] = lines * np.array([0.75, 0.82, 0.95])


def add_frame(puzzle, rng, ink):
    cv2.rectangle(puzzle.pixels, (8, 8), (SIZE - 8, SIZE - 8), ink, rng.randint(1, 5))
    _write(puzzle.pixels, "Help the mouse!", (SIZE / 2, 28), 20, ink, 2)


def _write(pixels, text, middle, height, colour, width):
    (across, down), _ = cv2.getTextSize(text, 0, height / 22, width)
    cv2.putText(
        pixels,
        text,
        _at(np.add(middle, (-across / 2, down / 2))),
        0,
        height / 22,
        colour,
        width,
        16,
    )


SIGNS = (None, add_dots, add_letters, add_arrows, add_words, add_art)
CLUTTER = (None, None, add_watermark, add_ruling, add_frame)


def dressed(seed):
    """Return a puzzle of any rooms, signs and clutter, and its download, screenshot or photo."""
    rng = Random(seed)
    rooms, sign, clutter, inks = map(rng.choice, (ROOMS, SIGNS, CLUTTER, INKS))
    side = rng.randint(5, 9) if rooms in (round_rooms, triangular_rooms) else rng.randint(7, 18)
    gaps = 0 if sign in (add_dots, add_letters) and rng.random() < 0.6 else 2
    gaps -= gaps and rooms is round_rooms and sign is not add_dots and rng.random() < 0.4
    width = rng.choice([1, 2, 2, 3, 4, 70 // side])
    puzzle = gridless(rooms(side), seed, gaps, width, inks, margin=0.16)
    for add in filter(None, (sign, clutter)):
        add(puzzle, rng, inks[0])
    pixels, kind = puzzle.pixels, rng.choice(["download", "screenshot", "photo"])
    if kind == "download":
        return puzzle, saved(pixels)
    if kind == "photo":
        bend, state = rng.choice([0, 0.02]), rng.getstate()
        pixels = photographed(pixels, rng, bend=bend)
        pixels = grainy(lit(pixels, rng), rng, rng.uniform(0.3, 1.2), rng.uniform(0, 6))
        rng.setstate(state)
        puzzle = _moved(puzzle, photographed(_coordinates(), rng, bend=bend))
    return puzzle, saved(pixels, "JPEG", quality=rng.randint(50, 95))


def _coordinates():
    x, y = np.meshgrid(*[np.arange(SIZE, dtype="f")] * 2)
    return np.dstack([x, y, np.full_like(x, -1)])


def _moved(puzzle, coordinates):
    """Carry the truth over to a photo, each of whose pixels says where on the page it is."""
    x, y, _ = cv2.split(np.where(coordinates[..., 2:] < 0, coordinates, np.float32(-9)))
    middles = [np.array(cv2.minMaxLoc(np.hypot(x - u, y - v))[2]) for u, v in puzzle.middles]
    return puzzle._replace(rooms=cv2.remap(puzzle.rooms, x, y, cv2.INTER_NEAREST), middles=middles)


def route_of(maze):
    """Return the pixels of the picture that the answer runs through, as x and y."""
    tiling, layout = maze._model.tiling, maze._original.layout
    places = [layout.middle(tiling.index(cell)) for cell in maze.shortest_path().path]
    steps = 1 if layout.in_pixels else 8
    lines = [np.linspace(*step, steps, endpoint=False) for step in pairwise(places)]
    return np.vstack([*lines, places[-1:]]).round().astype(int)


def judged(puzzle, file, given=False):
    """Say whether the route joins the true ends through no wall, or is wrong, or is refused."""
    places = ["{},{}px".format(*_at(middle)) for middle in puzzle.middles]
    try:
        maze = Maze.parse(
            file, **dict(zip(("start", "exit"), places, strict=True)) if given else {}
        )
    except (FormatError, CellError):
        return "refused"
    if not maze.traversable:
        return "wrong"
    route = route_of(maze)
    # A route may stop at the edge of a letter. The step on to its middle is judged like any other.
    first, last = (
        [_at(middle) for middle in puzzle.middles if np.hypot(*middle - end) < puzzle.cell / 2]
        for end in route[[0, -1]]
    )
    x, y = np.array([*first, *route, *last]).T
    rooms = [room for room, _ in groupby(filter(None, puzzle.rooms[y, x].tolist()))]
    ends = {puzzle.rooms[_at(middle)[::-1]] for middle in puzzle.middles}
    is_legal = all(frozenset(step) in puzzle.links for step in pairwise(rooms))
    return "right" if is_legal and ends == {*rooms[:1], *rooms[-1:]} else "wrong"
