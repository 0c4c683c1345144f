"""Looking at a picture in one way after another, until one gives a maze beyond doubt."""

from collections.abc import Iterator
from enum import IntEnum, auto
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from ..errors import CellError, FormatError, MazeError
from . import blocks, corridors, pipes, plots, ruled, signs, tiled
from .arrays import Box, Numbers, Pixels, hull_of, opened, points_of, value_at
from .chart import Chart, Kind, NoMaze
from .choosing import Given, settle, two_mazes
from .figures import Figure
from .ink import Ink
from .lattice import Lattice, lattices
from .tones import Sight, best_way, sights, tries

# A picture is brought to between the first two sizes. To give its lines more room it is taken up
# to the third, beyond which it is not searched by pixels, and if they are cramped, to the last.
_PIXELS = (300_000, 2_100_000, 5_000_000, 17_000_000)
_ROOMY, _CRAMPED, _FINE = 13, 10, 12  # In pixels, from wall to wall.
_MOST_ENLARGED, _LONGEST_SIDE = 4, 32_000  # OpenCV samples no longer picture.
_PAINTED = 4  # In cells: an answer that fills so many hides walls from a search by pixels.
_FEW_STEPS = 0.1  # The share of a path that may lie in shadow as dark as the walls.
_SMALLEST_RIVAL = 0.2  # As a share of the maze's ink. Anything less is a key, or a logo.


class Source(NamedTuple):
    """A picture's pixels, and how wide a viewer shows it."""

    pixels: Pixels
    shown_width: int

    @property
    def scales(self) -> Numbers:
        return np.sqrt(np.divide(_PIXELS, np.prod(self.pixels.shape[:2])))

    def scaled(self, scale: float) -> tuple[Pixels, float]:
        """Return the colours, and how many of a viewer's pixels each is wide."""
        scale = min(scale, _LONGEST_SIDE / max(size := self.pixels.shape[:2]))
        if min(size) * scale < 3:
            raise NoMaze
        how = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
        colours = cv2.resize(self.pixels, None, None, scale, scale, how)
        if colours.ndim == 2:
            colours = cv2.cvtColor(colours, cv2.COLOR_GRAY2RGB)
        return colours, float(self.shown_width / size[1] / scale)


class Seen(IntEnum):
    """How far a reading got. The one that got farthest gives the maze, or says what is wrong."""

    NOTHING = auto()
    INK = auto()
    CORRIDORS = auto()
    ALL = auto()  # All that a search by pixels could. A poorer one would only lose walls.
    ENDS = auto()  # But the path is in doubt. A poorer exposure would only hide that.
    NO_PATH = auto()
    PATH = auto()
    WALLS = auto()  # Every wall, but not the ends.
    WHOLE = auto()  # Every wall, and a path.


class Outcome(NamedTuple):
    seen: Seen
    result: Chart | MazeError | None


_NOTHING, _SEEN = Outcome(Seen.NOTHING, None), attrgetter("seen")


def look(picture: Image.Image, given: Given) -> Chart:
    """Return the first reading that has every wall and a path, or else the best that stands."""
    source = Source(np.asarray(picture), picture.info["full_size"][0])
    picture.close()  # A large one is about to need the memory.
    least, usual, _, most = source.scales
    scale = min(np.ceil(least), _MOST_ENLARGED) if least > 1 else min(usual, 1)
    sharp = source.scaled(min(most, 1))
    piped = pipes.read(*source.scaled(scale) if scale > 1 else sharp)
    found = piped or _as_plotted(source, *sharp, given)
    del sharp
    if isinstance(found, Chart):
        settle(found, given)
        return found
    best = _NOTHING
    for sight in _sights_to_suit(found, scale, given):
        if (outcome := _best_of(sight, given, best)) is not best:
            best, chosen = outcome, sight
        # Where a path stands on a lattice, another exposure may yet show every wall.
        is_square = isinstance(best.result, Chart) and not best.result.layout.in_pixels
        if best.seen >= Seen.ENDS and not (best.seen == Seen.PATH and is_square):
            break
    if not isinstance(best.result, Chart):
        raise best.result or NoMaze
    _check_alone(chosen.ink, best.result, chosen.found)
    return best.result


def _as_plotted(source: Source, colours: Pixels, zoom: float, given: Given) -> Chart | Source:
    """Read flat blocks; or else rub out any axes, and a window's frame."""
    client, charts = plots.client_of(colours), list[Chart]()
    bare = plots.alone(colours, client) if client else colours
    axes = plots.axes_of(bare) or [client or Box(0, 0, *bare.shape[1::-1])]
    for box in axes:
        if found := blocks.find(bare, box):
            charts += tiled.charts(found, box, zoom, given.pixels)
    if charts[1:] and not given.pixels:
        raise two_mazes(*charts[:2])
    if charts:
        return min(charts, key=lambda it: sum(it.layout.nearest(end)[1] for end in given.pixels))
    bare = bare if axes[1:] else plots.without_axes(bare, *axes)
    return source if bare is colours or zoom > 1 else source._replace(pixels=bare)


def _best_of(sight: Sight, given: Given, best: Outcome) -> Outcome:
    """Better an outcome by each lattice that fits, or else by pixels."""
    ink, figure, pitch = sight.ink, sight.found[0], sight.found[0].spacing
    for lattice in islice(lattices(ink.walls, figure), 2 * tries(ink.colours)):
        pitch = min(pitch, lattice.pitch)
        if (best := max(best, _outcome(ink, figure, lattice, given), key=_SEEN)).seen >= Seen.WALLS:
            break
    if best.seen >= Seen.ALL or ink.walls.size > 1.1 * _PIXELS[2]:
        return best
    if best.seen == Seen.CORRIDORS and _is_painted(ink, figure, pitch):
        return best._replace(seen=Seen.ENDS)
    outcome = _outcome(ink, figure, None, given)
    if best.seen == Seen.INK and isinstance(outcome.result, Chart) and outcome.result.is_open:
        return best  # The outer wall is no better, so this exposure has only lost others.
    if best.seen == Seen.CORRIDORS and outcome.seen < Seen.PATH:
        # With no path to show, pixels know less of what is wrong than the lattice did.
        outcome = best._replace(seen=min(outcome.seen, Seen.ENDS))
    return max(best, outcome, key=_SEEN)


def _is_painted(ink: Ink, figure: Figure, pitch: float) -> bool:
    paint = opened(ink.coloured & hull_of(figure.walls), pitch / 2)
    return bool(paint.sum() > _PAINTED * pitch**2)


def _outcome(ink: Ink, figure: Figure, lattice: Lattice | None, given: Given) -> Outcome:
    """Read a figure by a lattice, or else by pixels."""
    ends = ink.own(given.pixels)
    try:
        chart = (
            ruled.read(ink, figure, lattice, ends) if lattice else corridors.read(ink, figure, ends)
        )
    except NoMaze:
        return _NOTHING
    signs.add_to(chart, ink, figure)
    chart.may_be_blocked |= any(value_at(figure.walls, ends))  # That ink may be an answer.
    try:
        path = settle(chart, given)
    except (FormatError, CellError) as error:
        if error.offers and not chart.flaw:
            return Outcome(Seen.WALLS, error)
        if chart.is_open:
            return Outcome(Seen.CORRIDORS if lattice else Seen.INK, error)
        # Pixels cannot show ends that were unclear, nor mend a fine lattice.
        is_unclear = error.offers and not chart.signs_of(Kind.DOUBT)
        if lattice and chart.flaw and not is_unclear and chart.layout.width >= _FINE:
            return Outcome(Seen.CORRIDORS, error)
        return Outcome(Seen.ALL if error.offers else Seen.ENDS, error)
    steps = ink.own([*map(chart.layout.middle, path[:: 1 + len(path) // 999])])
    if np.sum(ink.hides(steps, figure.walls)) > _FEW_STEPS * len(steps):
        return _NOTHING
    return Outcome((Seen.PATH if chart.flaw else Seen.WHOLE) if path else Seen.NO_PATH, chart)


def _check_alone(ink: Ink, chart: Chart, found: list[Figure]) -> None:
    for rival in found[1:]:
        there = ink.point(points_of(rival.walls, 999).mean(axis=0))
        is_large = rival.walls.sum() > _SMALLEST_RIVAL * found[0].walls.sum()
        if not (is_large and chart.layout.nearest(there)[1]):
            continue
        for lattice in (*islice(lattices(ink.walls, rival), 1), None):
            if isinstance(other := _outcome(ink, rival, lattice, Given()).result, Chart):
                raise two_mazes(chart, other)


def _sights_to_suit(source: Source, scale: float, given: Given) -> Iterator[Sight]:
    """Yield the sights at a scale, or at a larger one if that leaves the walls too little room."""
    way, first, rest = best_way(*source.scaled(scale), given.pixels)
    (*_, ample, most), spacing = source.scales, first.found[0].spacing / scale
    wanted = min(max(min(_ROOMY / spacing, ample), _CRAMPED / spacing), most)
    if wanted > 1.1 * scale:  # Lines stay sharpest at a whole multiple of their size.
        scale = min(np.ceil(wanted), max(1, np.floor(most))) if wanted > 0.9 else wanted
        rest = sights(*source.scaled(scale), given.pixels, way)
    else:
        yield first
    yield from rest
