"""Looking at a picture in one way after another, until one gives a maze beyond doubt."""

from contextlib import suppress
from itertools import islice

import cv2
import numpy as np

from ..errors import FormatError
from . import freehand, square
from .charts import CellChart, Scan
from .finding import Figure, Pieces, spacing_of
from .ink import Exposure, Ink, exposures, separate
from .square import SquareRefusal
from .square.signs import Woven
from .terms import NoLattice, NoMaze, Pixels, Refusal, View

# A picture is brought to between the first two sizes. If its lines are cramped there,
# it is taken larger.
_FEWEST_PIXELS, _USUAL_PIXELS, _MOST_PIXELS = 700_000, 2_100_000, 20_000_000
_MOST_ENLARGED = 4
_LONGEST_SIDE = 32_000  # OpenCV samples no longer picture.
_CRAMPED = 10
_LIKELY_EXPOSURES = 4
_SMALLEST_RIVAL = 9
_NOTHING, _SOMETHING, _SQUARE = range(3)


class _TwoMazes(Refusal):
    def __init__(self, *figures: Figure) -> None:
        cause = "there are two mazes, at {} and {}: crop the picture to one"
        super().__init__(cause, *(each.middle for each in figures))


def scan(picture: Pixels) -> Scan:
    """Read the maze in an RGB picture, or raise `FormatError`.

    A reading by pixels, or with no clear ends, checks less. It waits for a better one.
    """
    view, fallback = _view_of(picture), None
    errors: dict[int, FormatError] = {}
    for attempt, exposure in enumerate(exposures(view.picture)):
        if fallback and attempt >= _LIKELY_EXPOSURES:
            break
        try:
            found = _scan(view, exposure, only_square=bool(fallback) or _SQUARE in errors)
        except (_TwoMazes, Woven) as refusal:
            raise _worded(refusal, view) from None
        except Refusal as refusal:
            errors.setdefault(_progress(refusal), _worded(refusal, view))
            continue
        if _is_clear(found) and (not fallback or found.chart.floor.sum() >= _SMALLEST_RIVAL):
            return found
        fallback = fallback or found
    if fallback and (isinstance(fallback.chart, CellChart) or _SQUARE not in errors):
        return fallback
    raise errors[max(errors)]


def _is_clear(found: Scan) -> bool:
    has_ends = len(found.gaps) == 2 or (found.entrance is not None and bool(found.exits))
    return has_ends and isinstance(found.chart, CellChart)


def _progress(refusal: Refusal) -> int:
    """Say how much was seen. The attempt that saw most has the best account of what is wrong."""
    if isinstance(refusal, SquareRefusal):
        return _SQUARE
    return _NOTHING if isinstance(refusal, NoMaze) else _SOMETHING


def _worded(refusal: Refusal, view: View) -> FormatError:
    places = (np.clip(view.original(each), 0, np.subtract(view.size, 1)) for each in refusal.places)
    return FormatError(refusal.cause.format(*(f"{x:.0f},{y:.0f}px" for x, y in places)))


def _view_of(picture: Pixels) -> View:
    height, width = picture.shape[:2]
    least, usual, most = np.sqrt(
        np.array([_FEWEST_PIXELS, _USUAL_PIXELS, _MOST_PIXELS]) / (width * height)
    )
    view = _view(picture, min(np.ceil(least), _MOST_ENLARGED) if least > 1 else min(usual, 1))
    if least <= 1 and _is_cramped(next(exposures(view.picture))):
        return _view(picture, min(most, 2 if usual > 0.5 else 1))
    return view


def _is_cramped(exposure: Exposure) -> bool:
    with suppress(NoMaze):
        return spacing_of(Pieces(exposure.strength, exposure.paper).best()) < _CRAMPED
    return False


def _view(picture: Pixels, scale: float) -> View:
    height, width = picture.shape[:2]
    scale = min(scale, _LONGEST_SIDE / max(width, height))
    size = max(3, round(width * scale)), max(3, round(height * scale))
    how = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    return View(cv2.resize(picture, size, interpolation=how), (width, height))


def _scan(view: View, exposure: Exposure, only_square: bool) -> Scan:
    """Read the first figure that is a maze, and make sure that no other is one."""
    pieces = Pieces(exposure.strength, exposure.paper)
    ink = separate(exposure, pieces.best())
    figures = (Pieces(ink.walls, exposure.paper) if ink.coloured.any() else pieces).figures()
    for figure in islice(figures, 1 if only_square else None):
        with suppress(NoMaze):
            found = _read(view, ink, figure, only_square)
            break
    else:
        raise NoMaze
    apart = (each for each in figures if found.chart.cell_at(view.original(each.middle)) is None)
    if rival := next((each for each in apart if _is_maze(view, ink, each)), None):
        raise _TwoMazes(figure, rival)
    return found


def _read(view: View, ink: Ink, figure: Figure, only_square: bool) -> Scan:
    try:
        return square.read(view, ink, figure)
    except NoLattice:
        if only_square:
            raise
    return freehand.read(view, ink, figure)


def _is_maze(view: View, ink: Ink, figure: Figure) -> bool:
    try:
        return bool(
            _read(view, ink, figure, only_square=False).chart.floor.sum() >= _SMALLEST_RIVAL
        )
    except Refusal:
        return False
