"""The rows of the benchmark that read pictures: how often rightly, and how fast."""

import sys
from collections import Counter
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parent.parent / "scan"))

from spoiling import carved, grainy, lit, photographed, saved, spoilt, verdict, worksheet

# Seeds that the tests do not use, but for one that was once read wrongly.
SEEDS = range(30_000, 30_500)


def accuracy():
    verdicts = Counter(verdict(*spoilt(seed)) for seed in SEEDS)
    name = f"{len(SEEDS)} spoilt pictures"
    yield name, "per cent not exact", 100 * (1 - verdicts["exact"] / len(SEEDS)), 3
    yield name, "wrong answers", verdicts["wrong"], 0


def write_photo(path):
    """Save a worksheet of 30×40 cells as a 12-megapixel photo, and check that it is read."""
    import cv2

    rng, maze = Random(1), carved(30, 40, 1)
    pixels = photographed(worksheet(maze, 50, 5).pixels, rng, turn=10, tilt=0.06)
    pixels = grainy(lit(cv2.resize(pixels, (4000, 3000)), rng), rng, blur=1.5, noise=5)
    Path(path).write_bytes(photo := saved(pixels, "JPEG", quality=90))
    assert verdict(maze, photo) == "exact"
