"""Seeded pictures of mazes, drawn as people draw them and spoilt as cameras spoil them."""

import io
from itertools import groupby
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from amazing import FormatError, Maze

INKS = [
    ((0, 0, 0), (255, 255, 255)),
    ((0, 0, 0), (255, 255, 255)),
    ((35, 35, 40), (240, 232, 215)),
    ((235, 235, 235), (25, 25, 40)),
    ((160, 160, 160), (255, 255, 255)),
    ((200, 30, 30), (255, 235, 180)),
    ((20, 40, 150), (225, 240, 255)),
]
GREEN, RED = (20, 170, 50), (225, 30, 30)
_FINE = 4  # Drawing oversize and shrinking smooths the lines.


class Page(NamedTuple):
    """A picture, and where in it the maze's top left post and the next along each side are."""

    pixels: np.ndarray
    corner: np.ndarray
    cell: np.ndarray

    def at(self, row, col):
        """Return the pixel in the middle of a cell."""
        x, y = self.corner + self.cell * (col + 0.5, row + 0.5)
        return round(x), round(y)


def carved(rows, cols, seed, **options):
    """Return a maze whose ends are in its top and bottom rows."""
    rng = Random(seed)
    algorithm = rng.choice(["backtracker", "prim", "kruskal", "wilson"])
    ends = {"start": (0, rng.randrange(cols)), "exit": (rows - 1, rng.randrange(cols))}
    return Maze.generate(rows, cols, algorithm=algorithm, seed=seed, **ends | options)


def walls_of(maze, gaps=True):
    """Yield each wall as two posts (x, y), and whether it is an outer one."""
    doors = {(maze.entrance, "N"), (maze.exits[0], "S")} if gaps else set()
    for row, col in maze:
        if not maze.arms((row, col)):
            continue
        sides = {"N": (0, 0, 1, 0), "S": (0, 1, 1, 1), "W": (0, 0, 0, 1), "E": (1, 0, 1, 1)}
        for way, (x, y, u, v) in sides.items():
            if way not in maze.directions((row, col)) and ((row, col), way) not in doors:
                is_outer = maze.neighbour((row, col), way) is None
                yield (col + x, row + y), (col + u, row + v), is_outer


def drawn(
    maze, cell=16, wall=2, *, inks=INKS[0], margin=1.5, stretch=1, outer=1, rounded=False, gaps=True
):
    """Draw a maze. `cell` and `wall` are in pixels, and `margin` in cells."""
    pitch = np.array([cell * stretch, cell])
    corner = np.full(2, margin * cell + wall * outer / 2)
    size = np.round(2 * corner + pitch * (maze.cols, maze.rows)).astype(int)
    cover = np.zeros(size[::-1] * _FINE, np.uint8)
    for *posts, is_outer in walls_of(maze, gaps):
        start, stop = (corner + pitch * posts) * _FINE
        half = wall * _FINE * (outer if is_outer else 1) / 2
        if rounded:
            cv2.line(cover, start.astype(int), stop.astype(int), 255, round(2 * half))
        else:
            (left, top), (right, bottom) = np.round([start - half, stop + half]).astype(int)
            cover[top:bottom, left:right] = 255
    share = cv2.resize(cover, size, interpolation=cv2.INTER_AREA)[..., None] / 255
    ink, paper = np.array(inks)
    return Page((paper + (ink - paper) * share).round().astype(np.uint8), corner, pitch)


def add_dots(page, maze, radius=0.28):
    for cell, colour in ((maze.entrance, GREEN), (maze.exits[0], RED)):
        cv2.circle(page.pixels, page.at(*cell), round(page.cell.min() * radius), colour, -1, 16)


def add_answer(page, maze, colour=RED, width=0.25):
    line = np.array([page.at(*cell) for cell in maze.shortest_path().path])
    cv2.polylines(page.pixels, [line], False, colour, max(1, int(page.cell.min() * width)), 16)


def add_arrow(page, tail, tip, colour=(0, 0, 0)):
    width = max(1, round(page.cell.min() / 9))
    cv2.arrowedLine(page.pixels, page.at(*tail), page.at(*tip), colour, width, 16, tipLength=0.4)


def worksheet(maze, cell, wall, inks=INKS[0], **options):
    """Draw a maze under a heading and a name line, with arrows at its gaps."""
    page = drawn(maze, cell, wall, inks=inks, margin=5, **options)
    size = cell / 26
    for text, row in (("Find the way out!", -4), ("Name: ________", -2.6)):
        cv2.putText(page.pixels, text, page.at(row, 0), 0, size, inks[0], 1 + (size > 0.8), 16)
    (_, col), (row, last) = maze.entrance, maze.exits[0]
    add_arrow(page, (-2.1, col), (-0.9, col), inks[0])
    add_arrow(page, (row + 0.9, last), (row + 2.1, last), inks[0])
    return page


def photographed(pixels, rng, turn=25, tilt=0.1, bend=0.0):
    """Lay a page on a table, bend it, and look at it aslant. Nothing in it comes out smaller."""
    height, width = pixels.shape[:2]
    if bend:
        x, y = np.meshgrid(np.arange(width, dtype="f"), np.arange(height, dtype="f"))
        y += bend * height * (np.sin(4 * x / width) * (1 - y / height / 2) - 0.5)
        pixels = cv2.remap(pixels, x, y, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    corners = np.array([(0, 0), (width, 0), (width, height), (0, height)], float)
    moved = corners + [(rng.uniform(-tilt, tilt) * width, rng.uniform(-tilt, tilt) * height)
                       for _ in corners]  # fmt: skip
    moved = moved @ cv2.getRotationMatrix2D((0, 0), rng.uniform(-turn, turn), 1)[:, :2]
    moved *= (_side_lengths(corners) / _side_lengths(moved)).max()
    border = 0.08 * np.ptp(moved, axis=0)
    moved += border - moved.min(axis=0)
    size = (moved.max(axis=0) + border).astype(int)
    grain = np.random.default_rng(rng.getrandbits(32)).normal(1, 0.1, (size[1] // 3, 12, 1))
    table = cv2.resize((grain * (120, 85, 55)).astype(pixels.dtype), size)
    view = cv2.getPerspectiveTransform(corners.astype("f"), moved.astype("f"))
    return cv2.warpPerspective(pixels, view, size, table, cv2.INTER_CUBIC, cv2.BORDER_TRANSPARENT)


def _side_lengths(corners):
    return np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1)


def lit(pixels, rng, dimmest=0.5):
    """Let the light fall off towards one side, with the soft edge of a shadow across it."""
    x, y = np.meshgrid(*[np.linspace(-1, 1, 64, dtype="f")] * 2)
    slope, edge = (x * np.cos(way) + y * np.sin(way) for way in (rng.uniform(0, 7) for _ in "12"))
    light = np.interp(slope, (-1.4, 1.4), (dimmest, 1)) * np.interp(edge, (0, 0.1), (0.8, 1))
    light = cv2.resize(light.astype("f"), pixels.shape[1::-1])
    return (pixels * light[..., None]).astype(np.uint8)


def grainy(pixels, rng, blur, noise):
    soft = cv2.GaussianBlur(pixels, (0, 0), blur) if blur else pixels
    grain = np.random.default_rng(rng.getrandbits(32)).standard_normal(pixels.shape[:2], "f")
    return np.clip(soft + noise * grain[..., None], 0, 255).astype(np.uint8)


def saved(pixels, format="PNG", **options):
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, format, **options)
    return file.getvalue()


def spoilt(seed, cells=(8, 28)):
    """Return a maze; a file of it as a download, a screenshot, a scan or a photo; and a function
    that gives the row and column at each of the file's pixels.
    """
    rng = Random(seed)
    maze = carved(rng.randint(4, 26), rng.randint(4, 26), seed, braid=rng.choice([0, 0, 0.3]))
    cell, inks = rng.uniform(*cells), rng.choice(INKS)
    wall = max(1, cell * rng.choice([0.06, 0.1, 0.15, 0.25, 0.4, 0.5]))
    style = {"stretch": rng.choice([1, 1, 1, 1.4]), "rounded": rng.random() < 0.3}
    kind = rng.choice(["download", "screenshot", "scan", "photo"])
    if kind in ("download", "screenshot"):
        page = drawn(maze, cell, wall, inks=inks, margin=rng.choice([0, 0.5, 2]), **style)
    else:
        page = worksheet(maze, cell, wall, inks, **style)
    if inks in INKS[:3] and wall < cell / 3 and rng.random() < 0.3:
        rng.choice([add_dots, add_answer])(page, maze)
    state = rng.getstate()

    def moved(pixels):
        rng.setstate(state)
        if kind == "screenshot":
            zoom = rng.uniform(1, 1.8)
            return cv2.resize(pixels, None, fx=zoom, fy=zoom, interpolation=rng.randrange(3))
        view = (4, 0, 0) if kind == "scan" else (25, 0.1, rng.choice([0, 0.02]))
        return pixels if kind == "download" else photographed(pixels, rng, *view)

    def cells():
        x, y = np.meshgrid(*map(np.arange, page.pixels.shape[1::-1]))
        places = (np.dstack([x, y]) + 0.5 - page.corner) / page.cell
        return np.floor(moved(places[..., [1, 0, 0]].astype("f"))[..., :2]).astype(int)

    pixels = moved(page.pixels)
    if kind == "download":
        return maze, saved(pixels), cells
    if kind != "screenshot":
        pixels = lit(pixels, rng) if kind == "photo" else pixels
        pixels = grainy(pixels, rng, rng.uniform(0.3, 0.4 + cell / 14), rng.uniform(0, 8))
    return maze, saved(pixels, "JPEG", quality=rng.randint(40, 95)), cells


def sample_photo():
    """Return the photo that the manual shows."""
    rng, page = Random(8), worksheet(carved(14, 18, seed=12), 14, 1.6, INKS[2])
    pixels = lit(photographed(page.pixels, rng, turn=10, bend=0.02), rng, dimmest=0.8)
    return saved(grainy(pixels, rng, blur=0.5, noise=2), "JPEG", quality=75)


def verdict(maze, file, cells=None):
    """Say whether a picture is read as exactly this maze, only solved, refused, or wrong.

    A route in pixels is wrong unless the `cells` at those pixels show it to be right.
    """
    try:
        found = Maze.parse(file)
    except FormatError:
        return "refused"
    try:
        found.measures()
    except FormatError:
        return "solved" if _solves(maze, found, cells) else "wrong"
    return "exact" if found == maze else "wrong"


def _solves(maze, found, cells):
    path = found.shortest_path()
    if not found._original.layout.in_pixels:
        is_shortest = found.entrance == maze.entrance and path.length == maze.shortest_path().length
        return is_shortest and maze.walk(path.directions)
    if not (path and cells):
        return False
    route = map(tuple, cells()[*np.transpose(path.path)].tolist())
    first, *rest = (cell for cell, _ in groupby(cell for cell in route if cell in maze))
    return first == maze.entrance and maze.walk(rest)
