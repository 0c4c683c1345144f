"""Where clip art goes: in a margin of its own beyond an end, in the end's cell, or in a key."""

from collections.abc import Iterable, Iterator
from itertools import compress
from math import dist, sqrt

from ...model import Model
from ...model.tiling import Tiling
from ..look import Look
from . import clipart
from .doors import Opening, arrow_length, end_mark, opening_at, openings_of
from .geometry import CENTRE, UNIT, Art, Box, Picture, Point, Text, scaled

# The side of a square as large as the art: a share of the maze's side, and at least some cells.
_SHARE, _FEWEST_CELLS = 0.17, 2.6
# It is at most the larger of these, or it would dwarf the letters of a long word.
_MOST_OF_THE_BREADTH, _MOST_OF_THE_LENGTH = 0.5, 1 / 18
_LONGEST = 1.5  # Of that side, for art that is long and thin.
_GAP = 1 / 16  # Likewise.
# Art in a cell would not be recognised if it were less of the maze's side, or of its usual size.
_LEAST_OF_THE_MAZE, _LEAST_OF_THE_ART = 1 / 18, 1 / 4
# Only art in a cell gives way to the true width, so no picture's size depends on its lines.
_WIDEST_WALL, _CLEAR_OF_A_WALL = UNIT / 2, 0.4
_AXES = ((0, -1), (0, 1), (-1, 0), (1, 0))


def with_art(picture: Picture, model: Model, look: Look) -> Picture:
    """Give each end a copy of its art. Those that lie inside small cells share a key."""
    tiling, openings, has_walls = model.tiling, openings_of(model), picture.style == "walls"
    side, rim = _side_of(tiling), list(_rim(model))
    for door in filter(None, openings.values()) if has_walls else ():
        rim += door.arrow(arrow_length(tiling), inward=False)
    keys = []
    for field, ends in ("start_picture", model.ends[:1]), ("exit_picture", model.exits):
        if (path := getattr(look, field)) is None:
            continue
        clip, earlier = clipart.load(path, field), picture.art
        stretch = sqrt(clip.aspect)
        length = side * min(1, _LONGEST / max(stretch, 1 / stretch))
        whole = Box.at((0, 0), length * stretch, length / stretch)
        for end in ends:
            if opening := openings[end]:
                box = _in_the_margin(whole, opening, rim, side * _GAP, earlier)
            elif has_walls and model.ends.count(end) == 1 and _shows_in(tiling, end, clip.aspect):
                box = _in_a_cell(tiling, end, clip.aspect, picture.line_width)
            else:
                keys.append((field == "start_picture", Art(clip, whole)))
                continue
            if not any(box.overlaps(each.box) for each in picture.art):  # Or exits share a copy.
                picture = _adding(picture, Art(clip, box), side)
    for is_entrance, art in dict.fromkeys(keys):
        picture = _with_key(picture, art, is_entrance, side)
    return picture


def _side_of(tiling: Tiling) -> float:
    width, height = scaled(tiling.size())
    longest = max(width, height)
    most = max(_MOST_OF_THE_BREADTH * min(width, height), _MOST_OF_THE_LENGTH * longest)
    return max(_FEWEST_CELLS * UNIT, min(_SHARE * sqrt(longest * (width + height) / 2), most))


def _adding(picture: Picture, art: Art, side: float) -> Picture:
    room = art.box.grown(max(CENTRE, 2 * _GAP * side))
    return picture.adding(room)._replace(art=[*picture.art, art])


def _rim(model: Model) -> Iterator[Point]:
    """Yield points all round the maze, just outside its walls."""
    tiling = model.tiling.surface()
    outer = tiling.outer_sides(model.occupied()[: tiling.count])
    for cell in compress(range(tiling.count), outer):
        for way in range(tiling.ways):
            if outer[cell] >> way & 1:
                side = opening_at(tiling, cell, way)
                yield from (side.beyond(_WIDEST_WALL / 2, aside) for aside in (-CENTRE, CENTRE))


def _in_the_margin(
    art: Box, opening: Opening, rim: list[Point], gap: float, earlier: Iterable[Art]
) -> Box:
    """Move art out from a door until it is past a line that has the whole maze behind it.

    It goes the way that the door faces, or along an axis if that is much shorter.
    """
    x, y = opening.doorway

    def way_out(heading: Point) -> float:
        return max((u - x) * heading[0] + (v - y) * heading[1] for u, v in rim) + gap

    axes = (each for each in _AXES if dist(each, opening.heading) < 1.42)
    dx, dy = heading = min(
        (opening.heading, *axes), key=lambda each: way_out(each) * (1 + dist(each, opening.heading))
    )
    out = way_out(heading) + abs(dx) * art.right + abs(dy) * art.bottom
    box = art.moved(x + dx * out, y + dy * out)
    for _, other in earlier:  # It slides along that line, away from the entrance's art.
        beside = (box.middle[0] - other.middle[0]) * dy - (box.middle[1] - other.middle[1]) * dx
        step = gap if beside >= 0 else -gap
        while box.grown(gap).overlaps(other):
            box = box.moved(step * dy, -step * dx)
    return box


def _in_a_cell(tiling: Tiling, cell: int, aspect: float, wall: float) -> Box:
    """Return the largest box in the middle of a cell that stays clear of each of its sides."""
    middle, heights = scaled(tiling.centre(cell)), []
    for way in tiling.ways_round(cell):
        _, doorway, (dx, dy) = opening_at(tiling, cell, way)
        clear = dist(middle, doorway) - wall / 2 - _CLEAR_OF_A_WALL
        heights.append(2 * clear / (abs(dx) * aspect + abs(dy)))
    return Box.at(middle, min(heights) * aspect, min(heights))


def _shows_in(tiling: Tiling, cell: int, aspect: float) -> bool:
    box = _in_a_cell(tiling, cell, aspect, 1)
    least = max(
        _LEAST_OF_THE_MAZE * UNIT * max(tiling.size()), _LEAST_OF_THE_ART * _side_of(tiling)
    )
    return not tiling.crossings and box.width * box.height >= least**2  # A ribbon is too narrow.


def _with_key(picture: Picture, art: Art, is_entrance: bool, side: float) -> Picture:
    """Say "this mark = this art", beneath all else."""
    mark = round(max(6.5, side / 6), 2)
    width, height = art.box.width + 3 * mark, max(art.box.height, mark)
    key = Box.at((picture.box.middle[0], picture.box.bottom + height / 2), width, height)
    x, y = round(key.left + mark / 2, 2), round(key.middle[1], 2)
    equals = Text("=", x + 1.5 * mark, y + 0.47 * mark, 1.5 * mark, 0.5)
    picture = picture.adding(key.grown(CENTRE), end_mark((x, y), is_entrance, mark), [equals])
    return _adding(picture, art._replace(box=art.box.moved(key.right - art.box.right, y)), side)
