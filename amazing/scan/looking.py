"""Looking at a picture in one way after another, until one gives a maze beyond doubt."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from ..errors import CellError, MazeError
from . import corridors, ruled
from .arrays import Canvas, Pixels, Points, sample, square
from .chart import IN, OUT, Chart, InsideOut, Kind, NoMaze, Refusal, Seen
from .choosing import Given, offer, settle
from .figures import Figure, Pieces
from .ink import Exposure, Ink, exposures, separate
from .lattice import Lattice, lattices
from .straightening import straighten

# A picture is brought to between the first two sizes. To give its lines more room it is taken up
# to the third, beyond which it is not searched by pixels, and if they are cramped, to the last.
_PIXELS = (300_000, 2_100_000, 5_000_000, 17_000_000)
_ROOMY, _CRAMPED = 13, 10  # In pixels.
_EFFORT = 7_000_000  # The pixels of all the readings of a picture, and of their exposures.
_MOST_ENLARGED = 4
_LONGEST_SIDE = 32_000  # OpenCV samples no longer picture.
_SMALLEST_SWAPPED = 25  # In cells.
_ALIKE = 1.5  # In levels, on average.
_NEAR = 1.5  # In spacings: an end so near a figure's hull is as good as inside it.
_SMALLEST_RIVAL = 0.2  # As a share of the maze's ink. Anything less is a key, or a logo.


class _Way(NamedTuple):
    """One way to read a picture: a figure in some ink, by a lattice or else by pixels."""

    ink: Ink
    figure: Figure
    lattice: Lattice | None

    def read(self, canvas: Canvas, given: Given) -> Chart:
        if self.lattice:
            return ruled.read(canvas, self.ink, self.figure, self.lattice, len(given.pixels) == 2)
        return corridors.read(canvas, self.ink, self.figure, canvas.own(given.pixels))


def look(picture: Image.Image, given: Given) -> Chart:
    """Return the first reading that has every wall and a path, or else the best that stands."""
    looker = _Looker(_canvas_of(picture), given)
    for exposure in _distinct(looker.canvas):
        with suppress(NoMaze):
            looker.look_at(exposure)
        if looker.is_done or looker.effort > _EFFORT:
            break
    if looker.best is None:
        raise looker.refusal
    return looker.best


class _Looker:
    """Keeps the best reading so far, and the refusal of the reading that saw most."""

    def __init__(self, canvas: Canvas, given: Given) -> None:
        self.canvas, self.given, self.is_done, self.effort = canvas, given, False, 0
        self.best: Chart | None = None
        self.refusal: MazeError = NoMaze()
        self._seen = Seen.NOTHING
        self._rank: tuple[bool, ...] = ()
        self._is_light: bool | None = None  # The tone of the walls, once a maze has been seen.
        self._is_square = self._was_searched = False

    def look_at(self, exposure: Exposure) -> None:
        is_swapped = self._is_light not in (None, exposure.is_light)
        if is_swapped and not self._is_square:
            return
        self.effort += (pixels := exposure.strength.size)
        ink, (figure, *rivals) = _figures(exposure, self.canvas.own(self.given.pixels))
        for way in _ways(ink, figure):
            self._is_square |= bool(way.lattice)
            is_settled = self.best or is_swapped or self._was_searched or self._seen >= Seen.ALL
            if way.lattice or not (is_settled or pixels > 1.1 * _PIXELS[2]):
                self.effort += pixels // (4 if way.lattice else 1)
                before = self.best
                self._try(way, is_swapped)
                if self.best is not before and self.best:
                    _check_alone(self.canvas, self.best, way, rivals)
            if self._is_light is None and (self.best or self._seen > Seen.INK):
                self._is_light = exposure.is_light
            if self.is_done or self.effort > 2 * _EFFORT:
                return

    def _try(self, way: _Way, is_swapped: bool) -> None:
        """Only a flawless reading with a path may swap the walls and floor of an earlier one."""
        chart = None
        try:
            chart = way.read(self.canvas, self.given)
            # A poorer exposure would get through only by losing walls.
            self._was_searched |= chart.layout.in_pixels and not chart.is_open
            rank = not chart.flaw, settle(chart, self.given), bool(way.lattice)
        except InsideOut:
            raise
        except (Refusal, CellError) as error:
            if not is_swapped and (seen := _how_far(error, chart)) > self._seen:
                self.refusal, self._seen = error, seen
            return
        has_arrows = {gap.leaning for gap in chart.signs_of(Kind.GAP)} == {IN, OUT}
        is_small = chart.model.tiling.count < _SMALLEST_SWAPPED and not has_arrows
        if (is_swapped and (is_small or not all(rank))) or (self._is_square and not any(rank)):
            return
        if rank > self._rank:
            self.best, self._rank = chart, rank
        self.is_done = all(rank) or not self._is_square


def _how_far(error: MazeError, chart: Chart | None) -> Seen:
    """Say how much was seen. Pixels cannot show ends that were unclear, nor mend a fine lattice."""
    if chart is None:
        return error.seen if isinstance(error, Refusal) else Seen.NOTHING
    if chart.is_open:
        return Seen.INK if chart.layout.in_pixels else Seen.CORRIDORS
    is_unclear = error.offers and not chart.signs_of(Kind.DOUBT)
    is_fine = not chart.layout.in_pixels and (not chart.flaw or chart.layout.width < ruled.FINE)
    return Seen.ALL if is_unclear or is_fine else Seen.CORRIDORS


def _distinct(canvas: Canvas) -> Iterator[Exposure]:
    """Leave out exposures that come out alike, as they do where there are no shadows."""
    tried: list[Pixels] = []
    for exposure in exposures(canvas.colours):
        if all(cv2.mean(cv2.absdiff(each, exposure.strength))[0] > _ALIKE for each in tried):
            tried.append(exposure.strength)
            yield exposure


def _ways(ink: Ink, figure: Figure) -> Iterator[_Way]:
    with suppress(NoMaze):
        yield from (_Way(ink, figure, each) for each in lattices(straighten(ink.walls, figure)))
    yield _Way(ink, figure, None)


def _figures(exposure: Exposure, ends: Points) -> tuple[Ink, list[Figure]]:
    """Return the figure that the ends mean; or with none, the most winding and its rivals."""
    ink = separate(exposure, Pieces(exposure.strength, exposure.paper).typical())
    first, *others = Pieces(ink.walls, exposure.paper, ink.level).figures()
    if not len(ends):
        least = _SMALLEST_RIVAL * np.count_nonzero(first.walls)
        apart = (each for each in others if first.distance_to(each.middle) > 0)
        return ink, [first, *(each for each in apart if np.count_nonzero(each.walls) > least)]
    figure = min([first, *others], key=lambda each: max(_NEAR, *map(each.distance_to, ends)))
    if len(ends) == 2 and _lie_on_lines(figure, ends):
        raise InsideOut
    return ink, [figure]


def _lie_on_lines(figure: Figure, ends: Points) -> bool:
    """Say whether places are on the figure's ink, and that is no denser there, as a mark's is."""
    if not sample(figure.walls, ends[None]).all():
        return False
    density = cv2.blur(figure.walls * 255, square(0.6 * figure.spacing).shape)
    return bool((sample(density, ends[None]) <= np.quantile(density[figure.walls > 0], 0.97)).all())


def _check_alone(canvas: Canvas, chart: Chart, way: _Way, rivals: list[Figure]) -> None:
    for rival in (each for each in rivals if chart.layout.nearest(canvas.point(each.middle))[1]):
        for other_way in _ways(way.ink, rival):
            try:
                settle(other := other_way.read(canvas, Given()), Given())
            except (Refusal, CellError):
                continue
            places = " and ".join(canvas.spelt(each.middle) for each in (way.figure, rival))
            pairs = ([*map(each.layout.middle, each.model.ends[:2])] for each in (chart, other))
            cause = f"there are two mazes, at {places}: give the ends of one, or crop the picture"
            raise Refusal(cause, offers=map(offer, pairs))


def _canvas_of(picture: Image.Image) -> Canvas:
    least, usual, ample, most = np.sqrt(np.array(_PIXELS) / (picture.width * picture.height))
    scale = min(np.ceil(least), _MOST_ENLARGED) if least > 1 else min(usual, 1)
    canvas = _scaled(picture, scale)
    with suppress(NoMaze):
        exposure = next(exposures(canvas.colours))
        spacing = Pieces(exposure.strength, exposure.paper).spacing() / scale
        wanted = min(max(min(_ROOMY / spacing, ample), _CRAMPED / spacing), most)
        if wanted > 1.1 * scale:  # Lines stay sharpest at a whole multiple of their size.
            whole = min(np.ceil(wanted), max(1, np.floor(most)))
            return _scaled(picture, whole if wanted > 0.9 else wanted)
    return canvas


def _scaled(picture: Image.Image, scale: float) -> Canvas:
    scale = min(scale, _LONGEST_SIDE / max(picture.size))
    size = max(3, round(picture.width * scale)), max(3, round(picture.height * scale))
    how = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    colours = cv2.resize(np.asarray(picture), size, interpolation=how)
    if colours.ndim == 2:
        colours = cv2.cvtColor(colours, cv2.COLOR_GRAY2RGB)
    return Canvas(colours, picture.size, picture.info.get("full_size", picture.size))
