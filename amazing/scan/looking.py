"""Looking at a picture in one way after another, until one gives a maze beyond doubt."""

from contextlib import suppress
from enum import IntEnum, auto
from itertools import chain, islice

import cv2
import numpy as np
from PIL import Image

from ..errors import CellError, FormatError, MazeError
from . import corridors, ruled, signs
from .arrays import Pixels, Points, corners_of, points_of, sample, square
from .chart import Chart, Kind, NoMaze, spelt
from .choosing import Given, settle
from .figures import Figure, beyond, figures
from .ink import Ink, exposures, separate
from .lattice import Lattice, lattices

# A picture is brought to between the first two sizes. To give its lines more room it is taken up
# to the third, beyond which it is not searched by pixels, and if they are cramped, to the last.
_PIXELS = (300_000, 2_100_000, 5_000_000, 17_000_000)
_ROOMY, _CRAMPED, _FINE = 13, 10, 12  # In pixels, from wall to wall.
_EFFORT = 7_000_000  # The pixels of all the exposures of a picture that are tried.
_MOST_ENLARGED, _LONGEST_SIDE = 4, 32_000  # OpenCV samples no longer picture.
_SMALLEST_SWAPPED = 25  # In cells.
_NEAR = 1.5  # In spacings: an end so near a figure's hull is as good as inside it.
_SMALLEST_RIVAL = 0.2  # As a share of the maze's ink. Anything less is a key, or a logo.


class Seen(IntEnum):
    """How far a reading got. The one that got farthest gives the maze, or says what is wrong."""

    NOTHING = auto()
    INK = auto()
    CORRIDORS = auto()
    ALL = auto()  # All that a search by pixels could. A poorer one would only lose walls.
    NO_PATH = auto()
    PATH = auto()
    WHOLE = auto()  # Every wall, and a path.


Outcome = tuple[Seen, Chart | MazeError]


def look(picture: Image.Image, given: Given) -> Chart:
    """Return the first reading that has every wall and a path, or else the best that stands."""
    colours, zoom = _scaled_to_suit(picture)
    tries = max(1, _EFFORT // (size := colours[..., 0].size))
    best: Outcome = Seen.NOTHING, NoMaze()
    for exposure in islice(exposures(colours, zoom), tries):
        if best[0] <= Seen.INK:
            is_light = exposure.is_light
        # Once a maze has been seen, only a whole one may swap its walls and floor.
        is_swapped, is_square = exposure.is_light != is_light, False
        ink, found = _figures(exposure, exposure.own(given.pixels))
        ways = chain(islice(lattices(ink.walls, found[0]), 2 * tries), [None]) if found else ()
        with suppress(ruled.InsideOut):
            for lattice in ways:
                if not lattice and (is_swapped or best[0] >= Seen.ALL or size > 1.1 * _PIXELS[2]):
                    break
                is_square |= bool(lattice)
                seen, result = _outcome(ink, found[0], lattice, given)
                if not lattice and best[0] == Seen.CORRIDORS and seen < Seen.PATH:
                    seen, result = min(seen, Seen.ALL), best[1]  # A lattice knows better why.
                if isinstance(result, Chart) and seen > best[0] and not is_swapped:
                    _check_alone(ink, result, found)
                if isinstance(result, Chart) and seen == Seen.WHOLE:
                    if not is_swapped or result.model.tiling.count >= _SMALLEST_SWAPPED:
                        return result
                elif seen > best[0] and not is_swapped:
                    best = seen, result
        if best[0] >= Seen.NO_PATH and not is_square:
            break
    if isinstance(best[1], MazeError):
        raise best[1]
    return best[1]


def _outcome(ink: Ink, figure: Figure, lattice: Lattice | None, given: Given) -> Outcome:
    """Read a figure by a lattice, or else by pixels."""
    try:
        if not lattice:
            chart = corridors.read(ink, figure, ink.own(given.pixels))
        elif lattice.of_blocks:
            chart = ruled.of_blocks(ink, figure, lattice, len(given.pixels) == 2)
        else:
            chart = ruled.of_walls(ink, figure, lattice)
        if lattice and chart.flaw and not lattice.is_certain:
            raise NoMaze  # Walls that stray from the lattice are better followed by pixels.
    except NoMaze as error:
        return Seen.NOTHING, error
    signs.add_to(chart, ink, figure)
    try:
        has_path = settle(chart, given)
    except (FormatError, CellError) as error:
        if chart.is_open:
            return Seen.CORRIDORS if lattice else Seen.INK, error
        # Pixels cannot show ends that were unclear, nor mend a fine lattice.
        is_unclear = error.offers and not chart.signs_of(Kind.DOUBT)
        is_all = not (lattice and chart.flaw) or is_unclear or chart.layout.width < _FINE
        return Seen.ALL if is_all else Seen.CORRIDORS, error
    return Seen.NO_PATH if not has_path else Seen.PATH if chart.flaw else Seen.WHOLE, chart


def _figures(ink: Ink, ends: Points) -> tuple[Ink, list[Figure]]:
    """Return the figure that the ends mean; or with none, the most winding and its rivals."""
    if first := next(figures(ink), None):
        ink = separate(ink, first.walls)
    found = list(figures(ink))
    if not (found and len(ends)):
        return ink, found
    figure = min(found, key=lambda it: max(_NEAR, *beyond(corners_of(it.walls), ends) / it.spacing))
    # Ends on the ink show it to be the floor, unless it is denser there, as a mark is.
    if len(ends) == 2 and sample(figure.walls.view("u1"), ends[None]).all():
        density = cv2.blur(figure.walls * np.uint8(255), square(0.6 * figure.spacing).shape)
        if (sample(density, ends[None]) <= np.quantile(density[figure.walls], 0.97)).all():
            return ink, []
    return ink, [figure]


def _check_alone(ink: Ink, chart: Chart, found: list[Figure]) -> None:
    for rival in found[1:]:
        here, there = (ink.point(points_of(it.walls, 999).mean(0)) for it in (found[0], rival))
        is_large = rival.walls.sum() > _SMALLEST_RIVAL * found[0].walls.sum()
        if is_large and chart.layout.nearest(there)[1]:
            _, other = _outcome(ink, rival, next(lattices(ink.walls, rival), None), Given())
            if isinstance(other, Chart):
                pairs = ([*map(each.layout.middle, each.model.ends[:2])] for each in (chart, other))
                cause = f"there are two mazes, at {spelt(here)} and {spelt(there)}"
                remedy = "give the ends of one, or crop the picture"
                raise FormatError(f"{cause}: {remedy}", offers=map(Given().offer, pairs))


def _scaled_to_suit(picture: Image.Image) -> tuple[Pixels, float]:
    least, usual, ample, most = np.sqrt(np.array(_PIXELS) / (picture.width * picture.height))
    scale = min(np.ceil(least), _MOST_ENLARGED) if least > 1 else min(usual, 1)
    scaled = _scaled(picture, scale)
    if figure := next(figures(next(exposures(*scaled))), None):
        spacing = figure.spacing / scale
        wanted = min(max(min(_ROOMY / spacing, ample), _CRAMPED / spacing), most)
        if wanted > 1.1 * scale:  # Lines stay sharpest at a whole multiple of their size.
            whole = min(np.ceil(wanted), max(1, np.floor(most)))
            return _scaled(picture, whole if wanted > 0.9 else wanted)
    return scaled


def _scaled(picture: Image.Image, scale: float) -> tuple[Pixels, float]:
    """Return a picture's colours, and how many of a viewer's pixels each is wide."""
    scale = min(scale, _LONGEST_SIDE / max(picture.size))
    if min(picture.size) * scale < 3:
        raise NoMaze
    how = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    colours = cv2.resize(np.asarray(picture), None, None, scale, scale, how)
    if colours.ndim == 2:
        colours = cv2.cvtColor(colours, cv2.COLOR_GRAY2RGB)
    return colours, float(picture.info["full_size"][0] / picture.width / scale)
