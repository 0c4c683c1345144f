"""Looking at a picture in one way after another, until one gives a maze beyond doubt."""

from contextlib import suppress
from enum import IntEnum, auto
from itertools import islice
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from ..errors import CellError, FormatError, MazeError
from . import corridors, pipes, ruled, signs
from .arrays import Pixels, points_of, value_at
from .chart import Chart, Kind, NoMaze, spelt
from .choosing import Given, settle
from .figures import Figure, figures, meant
from .ink import Ink, exposures
from .lattice import Lattice, lattices

# A picture is brought to between the first two sizes. To give its lines more room it is taken up
# to the third, beyond which it is not searched by pixels, and if they are cramped, to the last.
_PIXELS = (300_000, 2_100_000, 5_000_000, 17_000_000)
_ROOMY, _CRAMPED, _FINE = 13, 10, 12  # In pixels, from wall to wall.
_EFFORT = 7_000_000  # The pixels of all the exposures of a picture that are tried.
_MOST_ENLARGED, _LONGEST_SIDE = 4, 32_000  # OpenCV samples no longer picture.
_FEW_CELLS = 25  # So small a maze may read whole with its walls and floor swapped.
_FEW_STEPS = 0.1  # The share of a path that may lie in shadow as dark as the walls.
_SMALLEST_RIVAL = 0.2  # As a share of the maze's ink. Anything less is a key, or a logo.


class Seen(IntEnum):
    """How far a reading got. The one that got farthest gives the maze, or says what is wrong."""

    NOTHING = auto()
    INK = auto()
    CORRIDORS = auto()
    ALL = auto()  # All that a search by pixels could. A poorer one would only lose walls.
    NO_PATH = auto()
    PATH = auto()
    WALLS = auto()  # Every wall, but not the ends.
    WHOLE = auto()  # Every wall, and a path.


class Outcome(NamedTuple):
    seen: Seen
    result: Chart | MazeError | None

    @property
    def is_small(self) -> bool:
        return self.chart().model.tiling.count < _FEW_CELLS

    def chart(self) -> Chart:
        if not isinstance(self.result, Chart):
            raise self.result or NoMaze
        return self.result


_NOTHING = Outcome(Seen.NOTHING, None)


def look(picture: Image.Image, given: Given) -> Chart:
    """Return the first reading that has every wall and a path, or else the best that stands."""
    colours, zoom = _scaled_to_suit(picture)
    picture.close()  # A large one is about to need the memory.
    tries = max(1, _EFFORT // (size := colours[..., 0].size))
    best, likeliest = _NOTHING, None
    for nth, exposure in enumerate(islice(exposures(colours, zoom), tries)):
        if not nth and (chart := pipes.read(exposure)):
            settle(chart, given)
            return chart
        ink, found = meant(exposure, exposure.own(given.pixels))
        if not found:
            continue
        # The first tone to show a figure is the walls, unless the other shows a whole maze.
        likeliest, is_square = likeliest or ink, False
        is_swapped = ink.is_light != likeliest.is_light
        try:
            for lattice in islice(lattices(ink.walls, found[0]), 2 * tries):
                outcome, is_square = _outcome(ink, found, lattice, given), True
                if outcome.seen == Seen.WHOLE and not (is_swapped and outcome.is_small):
                    return outcome.chart()
                best = outcome if outcome.seen > best.seen and not is_swapped else best
            if not is_swapped and best.seen < Seen.ALL and size < 1.1 * _PIXELS[2]:
                outcome = _outcome(ink, found, None, given)
                if best.seen == Seen.CORRIDORS and outcome.seen < Seen.PATH:
                    # With no path to show, pixels know less of what is wrong than the lattice did.
                    outcome = best._replace(seen=min(outcome.seen, Seen.ALL))
                best = outcome if outcome.seen > best.seen else best
        except ruled.InsideOut:
            likeliest = None if best is _NOTHING else likeliest
        if best.seen >= Seen.NO_PATH and not is_square:
            break
    return best.chart()


def _outcome(ink: Ink, found: list[Figure], lattice: Lattice | None, given: Given) -> Outcome:
    """Read the first figure by a lattice, or else by pixels."""
    figure, ends = found[0], ink.own(given.pixels)
    try:
        chart = (
            ruled.read(ink, figure, lattice, ends) if lattice else corridors.read(ink, figure, ends)
        )
    except NoMaze:
        return _NOTHING
    signs.add_to(chart, ink, figure)
    if lattice:
        ruled.check_marks(ink, lattice, ink.own([it.place for it in chart.signs_of(Kind.COLOUR)]))
        ruled.check_marks(ink, lattice, ends[value_at(ink.coloured, ends)])
    try:
        path = settle(chart, given)
    except (FormatError, CellError) as error:
        if error.offers and not chart.flaw:
            return Outcome(Seen.WALLS, error)
        if chart.is_open:
            return Outcome(Seen.CORRIDORS if lattice else Seen.INK, error)
        # Pixels cannot show ends that were unclear, nor mend a fine lattice.
        is_unclear = error.offers and not chart.signs_of(Kind.DOUBT)
        is_all = not (lattice and chart.flaw) or is_unclear or chart.layout.width < _FINE
        return Outcome(Seen.ALL if is_all else Seen.CORRIDORS, error)
    steps = ink.own([*map(chart.layout.middle, path[:: 1 + len(path) // 999])])
    if np.sum(ink.hides(steps, figure.walls)) > _FEW_STEPS * len(steps):
        return _NOTHING
    _check_alone(ink, chart, found)
    return Outcome((Seen.PATH if chart.flaw else Seen.WHOLE) if path else Seen.NO_PATH, chart)


def _check_alone(ink: Ink, chart: Chart, found: list[Figure]) -> None:
    for rival in found[1:]:
        here, there = (ink.point(points_of(it.walls, 999).mean(0)) for it in (found[0], rival))
        is_large = rival.walls.sum() > _SMALLEST_RIVAL * found[0].walls.sum()
        if not (is_large and chart.layout.nearest(there)[1]):
            continue
        for lattice in (*islice(lattices(ink.walls, rival), 1), None):
            with suppress(ruled.InsideOut):
                if isinstance(other := _outcome(ink, [rival], lattice, Given()).result, Chart):
                    pairs = (
                        [*map(each.layout.middle, each.model.ends[:2])] for each in (chart, other)
                    )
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
