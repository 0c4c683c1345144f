"""Fields of obstacles, as plots and games draw them, and the truth to judge a reading by."""

import io
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from amazing import Maze, MazeError

PALETTES = (
    ("white", "black"),
    ("white", "gray"),
    ("white", "navy"),
    ("#222222", "#dddddd"),
    ("#440154", "#fde725"),
)


class Map(NamedTuple):
    file: bytes
    walls: np.ndarray
    ends: tuple


def obstacles(text):
    return np.array([[tile == "#" for tile in row] for row in text.split()])


def in_axes(picture, inset=0):
    """Put a picture in a thin frame, with ticks, labels and a title, as a plot does."""
    width, height = (side + 2 * inset for side in picture.size)
    page = Image.new("RGB", (width + 130, height + 110), "white")
    page.paste(picture, (80 + inset, 58 + inset))
    pen = ImageDraw.Draw(page)
    pen.rectangle((80, 58, 80 + width, 58 + height), None, "black")
    pen.text((80 + width / 2, 40), "A* search", "black", anchor="mm", font_size=16)
    for tick in range(5):
        x, y = 80 + width * (0.05 + tick / 5), 58 + height * (0.05 + tick / 5)
        pen.line((x, 58 + height, x, 63 + height), "black")
        pen.line((75, y, 80, y), "black")
        for place in (x, 74 + height), (66, y):
            pen.text(place, str(2 * tick), "black", anchor="mm", font_size=13)
    return page


def drawn_map(
    walls, ends, *, block=23.7, palette=PALETTES[0], marks="blocks", grid=None, has_axes=True,
    painted=(), format="PNG",
):  # fmt: skip
    """The `marks` are "blocks", "dots" or "letters". `painted` has blocks and their colours."""
    picture = Image.new("RGB", [round(block * side) for side in walls.shape[::-1]], palette[0])
    pen = ImageDraw.Draw(picture)
    colours = dict.fromkeys(map(tuple, np.argwhere(walls)), palette[1]) | dict(painted)
    colours |= dict(zip(ends, ("green", "red"), strict=True)) if marks == "blocks" else {}
    for at in np.ndindex(walls.shape):
        corners = np.round(block * np.add(at[::-1], [(0, 0), (1, 1)]))
        pen.rectangle(corners.ravel().tolist(), colours.get(at, palette[0]), grid)
    for at, colour, letter in zip(ends, ("green", "red"), "SG", strict=True):
        middle = (block * np.add(at[::-1], 0.5)).tolist()
        if marks == "dots":
            pen.circle(middle, 4.5, colour)
        elif marks == "letters":
            pen.text(middle, letter, palette[1], anchor="mm", font_size=block * 0.6)
    picture = in_axes(picture) if has_axes else picture
    picture.save(file := io.BytesIO(), format, quality=88)
    return Map(file.getvalue(), walls, ends)


def pixels_of(picture):
    return np.array(Image.open(io.BytesIO(picture.file)))


def any_map(seed):
    rng = Random(seed)
    rows, cols, share = rng.randint(6, 25), rng.randint(6, 25), rng.uniform(0.15, 0.33)
    walls = np.random.default_rng(seed).random((rows, cols)) < share
    ends = (
        (rng.randrange(2), rng.randrange(cols)),
        (rows - 1 - rng.randrange(2), rng.randrange(cols)),
    )
    walls[*np.transpose(ends)] = False
    return drawn_map(
        walls,
        ends,
        block=rng.uniform(14, 40),
        palette=rng.choice(PALETTES),
        marks=rng.choice(["blocks", "dots"]),
        grid=rng.choice([None, None, "#999999"]),
        has_axes=rng.random() < 0.5,
        format=rng.choice(["PNG", "PNG", "JPEG"]),
    )


def mapped(picture):
    """Say whether a map is read block for block, with its ends, or wrongly, or is refused."""
    try:
        found = Maze.parse(picture.file)
    except MazeError:
        return "refused"
    return "right" if found == Maze.from_array(picture.walls, *picture.ends) else "wrong"
