"""The rows of the benchmark that read pictures: how often rightly, and how fast."""

import io
import sys
from collections import Counter
from pathlib import Path
from random import Random, randrange

sys.path.insert(0, str(Path(__file__).parent.parent / "scan"))

from gridless import dressed, judged
from maps import any_map, mapped
from screenshots import any_screenshot, followed
from spoiling import carved, grainy, lit, photographed, saved, spoilt, verdict, worksheet

COUNT = 100


def accuracy():
    """Draw from seeds that no run has seen, and name the first so that a fault can be repeated."""
    seeds = range(first := randrange(10**6, 10**9), first + COUNT)
    print(f"Pictures from seed {first}", file=sys.stderr)
    square = Counter(verdict(*spoilt(seed)) for seed in seeds)
    unaided, given = Counter(), Counter()
    for puzzle, file in map(dressed, seeds):
        unaided[judged(puzzle, file)] += 1
        given[judged(puzzle, file, given=True)] += 1
    shots = [any_screenshot(seed, grids=True) for seed in seeds]
    drawn, aided = (Counter(followed(shot, aid) for shot in shots) for aid in (False, True))
    for name, verdicts, good, target in (
        ("spoilt square pictures", square, "exact", 3),
        ("dressed pictures of any grid", unaided, "right", 20),
        ("dressed pictures, with the ends given", given, "right", 5),
        ("screenshots", drawn, "right", 20),
        ("screenshots, with the ends given", aided, "right", 5),
        ("fields of obstacles", Counter(mapped(any_map(seed)) for seed in seeds), "right", 20),
    ):
        missed = 100 * (COUNT - verdicts[good]) / COUNT
        yield f"{COUNT} {name}", f"per cent not {good}", missed, target
        yield f"{COUNT} {name}", "wrong answers", verdicts["wrong"], 0


def write_drawing(path):
    """Save our own drawing of 300×300 cells without the maze that it carries."""
    from PIL import Image

    Image.open(io.BytesIO(carved(300, 300, 1).dumps("png"))).save(path, compress_level=1)


def write_photo(path):
    """Save a worksheet of 30×40 cells as a 12-megapixel photo, and check that it is read."""
    import cv2

    rng, maze = Random(1), carved(30, 40, 1)
    pixels = photographed(worksheet(maze, 50, 5).pixels, rng, turn=10, tilt=0.06)
    pixels = grainy(lit(cv2.resize(pixels, (4000, 3000)), rng), rng, blur=1.5, noise=5)
    Path(path).write_bytes(photo := saved(pixels, "JPEG", quality=90))
    assert verdict(maze, photo) == "exact"
