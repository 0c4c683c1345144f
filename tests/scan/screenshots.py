"""Mazes as programs draw them: filled walls or filled corridors, with marks, margins and plots."""

import io
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from amazing import Maze, MazeError

DARK, LIGHT = (40, 40, 40), (235, 235, 235)
GREEN, RED, BLUE = (30, 200, 30), (220, 30, 30), (20, 20, 255)


class Shot(NamedTuple):
    file: bytes
    path: np.ndarray  # The pixel in the middle of each block of it.
    pitch: float
    blocked: bool


def screenshot(
    maze, *, wall=12, corridor=12, dark_floor=False, margin=(0, "wall"), marks="inset",
    answer=False, blocked=False, zoom=1, format="PNG", tones=(LIGHT, DARK), grid=None,
):  # fmt: skip
    """`marks` are "inset" in the ends, fill each "block", or are "gaps" in the outer wall.

    The `margin` has a width, and the colour of the "wall" or the "floor", or a third. A `grid` is
    the colour of lines between the blocks.
    """
    floor, ink = tones[::-1] if dark_floor else tones
    blocks = np.where(maze.to_array()[..., None], ink, floor).astype(np.uint8)
    cells = 2 * np.array(maze.shortest_path().path) + 1
    path = np.insert(cells, range(1, len(cells)), (cells[1:] + cells[:-1]) // 2, axis=0)
    if answer:
        blocks[*path.T] = BLUE
    if blocked:
        blocks[*path[len(path) // 2 | 1]] = ink
    if marks == "gaps":
        blocks[0, path[0, 1]] = blocks[-1, path[-1, 1]] = floor
    sizes = [np.resize((wall, corridor), count) for count in blocks.shape[:2]]
    pixels = blocks.repeat(sizes[0], 0).repeat(sizes[1], 1)
    middles = path // 2 * (wall + corridor) + np.where(path % 2, wall + corridor / 2, wall / 2)
    half = {"inset": 0.3, "block": 0.5, "gaps": 0}[marks] * corridor
    for (y, x), colour in zip(middles[[0, -1]], (GREEN, RED), strict=True):
        pixels[round(y - half) : round(y + half), round(x - half) : round(x + half)] = colour
    if grid:
        pixels[::wall] = pixels[:, ::wall] = grid
    width, colour = margin[0], {"wall": ink, "floor": floor}.get(margin[1], margin[1])
    page = Image.new("RGB", [side + 2 * width for side in pixels.shape[1::-1]], colour)
    page.paste(Image.fromarray(pixels), (width, width))
    page = page.resize([round(side * zoom) for side in page.size], Image.Resampling.BILINEAR)
    page.save(file := io.BytesIO(), format, quality=88)
    return Shot(
        file.getvalue(), (middles[:, ::-1] + width) * zoom, (wall + corridor) * zoom, blocked
    )


def any_screenshot(seed, grids=False, **style):
    rng = Random(seed)
    rows, cols, marks = (
        rng.randint(6, 16),
        rng.randint(6, 16),
        rng.choice(["inset", "block", "gaps"]),
    )
    ends = {"start": (0, rng.randrange(cols)), "exit": (rows - 1, rng.randrange(cols))}
    if marks != "gaps" and rng.random() < 0.5:
        ends = {"start": "random", "exit": "farthest"}
    algorithm = rng.choice(["backtracker", "prim", "wilson"])
    maze = Maze.generate(rows, cols, algorithm=algorithm, seed=seed, **ends)
    corridor = rng.randint(8, 24)
    wall = rng.choice([corridor, corridor, round(corridor * 0.7), max(2, corridor // 5)])
    chosen = {
        "wall": wall,
        "corridor": corridor,
        "dark_floor": rng.random() < 0.4,
        "margin": (rng.choice([0, wall, 7, 40]), rng.choice(["wall", "floor"])),
        "marks": marks,
        "answer": rng.random() < 0.2,
        "zoom": rng.choice([1, 1, 0.83, 1.37]),
        "format": rng.choice(["PNG", "PNG", "JPEG"]),
    }
    chosen["grid"] = (rng.choice([0, 128, 200]),) * 3 if rng.random() < 0.4 else None
    if wall != corridor or not grids:
        chosen["grid"] = None
    return screenshot(maze, **chosen | style)


def typed(maze, characters, size=16, tones=(LIGHT, DARK), format="PNG"):
    """Show a maze as a terminal would, given the characters of a post and of each kind of wall."""
    post, across, down = characters
    blocks, font = maze.to_array().astype(bool), ImageFont.load_default(size)
    cells = 2 * np.array(maze.shortest_path().path) + 1
    blocks[0, cells[0, 1]] = blocks[-1, cells[-1, 1]] = False
    step = np.array([0.62 * size * (1 + len(across)) / 2, 1.2 * size])
    page = Image.new("RGB", [*map(int, step * blocks.shape[::-1] + 60)], tones[0])
    for row, col in np.argwhere(blocks):
        text = down if row % 2 else across if col % 2 else post
        for nth, character in enumerate(text):
            at = step * (col, row) + (40 + 0.62 * size * (nth - len(text) // 2), 40)
            ImageDraw.Draw(page).text(tuple(at), character, tones[1], font, "mm")
    page.save(file := io.BytesIO(), format, quality=88)
    return file.getvalue()


def followed(shot, given=False):
    """Say whether the route that is found keeps to the true one all the way, or is refused."""
    ends = (f"{x:.0f},{y:.0f}px" for x, y in shot.path[[0, -1]] - 0.5)
    try:
        found = Maze.parse(
            shot.file, **dict(zip(("start", "exit"), ends, strict=True)) if given else {}
        )
    except MazeError:
        return "refused"
    layout = found._original.layout
    route = np.array([layout.middle(layout.tiling.index(at)) for at in found.shortest_path().path])
    if shot.blocked or not len(route):
        return "right" if shot.blocked and not len(route) else "wrong"
    apart = np.hypot(*(route[:, None] - shot.path).T) / shot.pitch
    # The route may begin in a gap, half a step outside the first cell.
    is_on = np.mean(apart.min(axis=0) > 0.3) < 0.1 + 2 / len(shot.path)
    return "right" if is_on and apart.min(axis=1).max() < 0.6 else "wrong"
