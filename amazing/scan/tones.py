"""Which of a picture's two tones is the walls. Each is tried as ink, and one score decides."""

from collections.abc import Iterator
from itertools import islice, product, starmap
from math import log
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from . import arrays, plots
from .arrays import Mask, Pixels, grown, opened, rim_of, shrunk, usual_width, value_at
from .chart import NoMaze, Point
from .figures import Figure, figures, nearest_to, spacing_of
from .hues import separate
from .ink import Ink, exposures

_ALL_ROUND = 0.8  # The share of an outline that a margin holds, or a corridor all round.
_EFFORT = 7_000_000  # The pixels of all the exposures of a picture that are tried.
# With less, even the better tone is no maze. Only thin walls score more, and then no rival can.
_LEAST, _SURE = 20.0, 31.5
_PANEL = 2  # A head start, since the ground round a panel can pass for an outer wall.
_IN_A_WALL, _EXPOSURES = 4, 2
_HALO = 7  # In pixels: a coloured mark's blur.


class Way(NamedTuple):
    """A way to see a picture: whether only a panel of it counts, and the tone of the walls."""

    is_panel: bool
    is_light: bool


class Sight(NamedTuple):
    """One exposure, and the figure in it that is meant, followed by its rivals."""

    ink: Ink
    found: list[Figure]
    had_margin: bool


def sights(colours: Pixels, zoom: float, ends: list[Point], way: Way) -> Iterator[Sight]:
    """Yield the exposures that show a figure, as many as the picture's size allows."""
    if (seen := plots.panel_alone(colours, zoom) if way.is_panel else colours) is None:
        return
    for ink in islice(exposures(seen, zoom, way.is_light), tries(colours)):
        if likeliest := next(figures(ink := plots.run_together(ink)), None):
            pared = _without_margin(ink := separate(ink, likeliest.walls))
            if found := [*figures(pared)]:
                meant = [nearest_to(ink.own(ends), found)] if ends else found
                yield Sight(pared, meant, pared is not ink)


def best_way(colours: Pixels, zoom: float, ends: list[Point]) -> tuple[Way, Sight, Iterator[Sight]]:
    """Return the way that makes the best maze, with its first sight and the rest."""
    ways = [*starmap(Way, product((False, True), repeat=2))]
    left = {way: sights(colours, zoom, ends, way) for way in ways}
    for _ in range(_EXPOSURES):  # In the first, a plain table may pass for ink and outdo the walls.
        scored: list[tuple[float, Way, Sight]] = []
        for way, rest in left.items():
            if (sight := next(rest, None)) and (score := _score(sight, way)) > _LEAST:
                score -= _cost_of_ends(sight, ends)
                scored += [(score, way, sight)] if score > -np.inf else []
                if score > _SURE:
                    break
        if scored:
            _, way, sight = max(scored, key=itemgetter(0))
            return way, sight, left[way]
    raise NoMaze


def _cost_of_ends(sight: Sight, ends: list[Point]) -> float:
    """An end in a wall speaks for the other tone. It may stand on a letter, but none is broad."""
    (walls, spacing, *_), places = sight.found[0], sight.ink.own(ends)
    buried = value_at(walls, places).sum()
    if buried > 1 and value_at(shrunk(walls, spacing), places).all():
        return np.inf
    return float(_IN_A_WALL * buried)


def tries(colours: Pixels) -> int:
    return max(1, _EFFORT // colours[..., 0].size)


def _score(sight: Sight, way: Way) -> float:
    """Weigh how like a maze a sight is. The weights were fitted to the benchmark's pictures."""
    ink, (figure, *_), had_margin = sight
    walls = (hull := arrays.hull_of(figure.walls)) & ink.mask(ink.walls)
    box, around = arrays.box_of(hull), int(2 * figure.spacing) + _HALO  # The rest only takes time.
    hull, walls, coloured = (box.of(each, around).copy() for each in (hull, walls, ink.coloured))
    if not (floor := shrunk(hull, 5) & ~walls).any():
        return -np.inf
    # A grid may be drawn over blocks, in lines far thinner than either tone is.
    inner = walls & arrays.hull_of(floor)
    hairline = min(usual_width(each, by_area=True) for each in (inner, floor)) / 5
    walls = opened(walls, hairline)
    floor = opened(shrunk(hull, 5) & ~walls, hairline)
    rooms, spacing, width = arrays.regions_of(floor), spacing_of(walls), usual_width(floor)
    second, first = np.sort(np.bincount(rooms[floor], minlength=2))[-2:] / floor.sum()
    ring = value_at(grown(walls, spacing / 2), rim_of(hull))
    length = np.count_nonzero(walls & grown(~walls, 3)) / ink.walls.size**0.5
    marks = floor & coloured & arrays.filled(~coloured)  # The rest is ground, or sky.
    is_walled_in = ~np.isin(rooms[marks], rooms[floor & ~grown(coloured, _HALO)])
    is_amiss = is_walled_in | (arrays.clearance(~floor)[marks] > 0.9 * width)
    evidence = (
        max(13, 21 * first + 15 * second),  # The floor hangs together, or is cut once.
        2.5 * arrays.largest(walls).sum() / walls.sum(),  # So do the walls,
        5 * ring.mean(),  # which run all round,
        1.5 * log(width / usual_width(walls)),  # are thin,
        1.5 * (not way.is_light),  # are dark,
        4 * log(min(1, 0.01 + length / 5)),  # and are no speck of the picture,
        -8 * (hull.sum() < 4 * spacing**2),  # nor a bare frame.
        -4 * (had_margin and _is_moat(floor, spacing)),
        -5 * is_amiss.sum() / max(1, len(is_amiss)),  # Colours keep to corridors.
    )
    return float(sum(evidence)) + _PANEL * way.is_panel


def _is_moat(floor: Mask, spacing: float) -> bool:
    """Inside out, the outer wall is a corridor within the margin, blocked only at two gaps."""
    rim = value_at(grown(floor, 3), rim_of(_body(floor, spacing)))
    return bool(rim.mean() > _ALL_ROUND and np.diff(rim).sum() <= 4)


def _body(floor: Mask, spacing: float) -> Mask:
    """Return the floor, with the walls that it runs between."""
    wide = np.pad(floor, pad := int(spacing))
    return arrays.largest(arrays.filled(arrays.joined(wide, spacing)))[pad:-pad, pad:-pad]


def _without_margin(ink: Ink) -> Ink:
    """Pare a margin in the walls' tone down to an outer wall, in which a notch is then a gap."""
    walls = ink.mask(ink.walls)
    if arrays.border_of(walls).mean() < _ALL_ROUND:
        return ink
    spacing = spacing_of(walls)
    body = _body(opened(~walls, spacing / 8), spacing)  # Without a plot's frame.
    core = opened(np.pad(body, 1), 1.5 * spacing)[1:-1, 1:-1]
    wall = usual_width(core & walls)
    if not wall or (body & ~grown(core, 2 * wall + spacing / 2)).any():
        return ink  # What sticks out so far is part of a shape.
    kept = grown(core, 2 * wall - 2)
    return ink._replace(strength=ink.strength * kept, walls=ink.walls * kept)
