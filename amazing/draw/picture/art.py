"""Where clip art goes: in a margin of its own beyond an end, in the end's cell, or in a key."""

from collections.abc import Iterable
from itertools import compress
from math import copysign, dist, sqrt

from ...model import Model
from ...model.tiling import Tiling, ways_of
from ..look import Look
from . import clipart
from .doors import Opening, end_mark, opening_at
from .geometry import CENTRE, UNIT, Art, Box, Picture, Point, Text, scaled
from .painter import Painter

# The side of a square as large as the art: a share of the maze's side, and at least some cells.
_SHARE, _FEWEST_CELLS = 0.17, 2.6
# It is at most the larger of these, or it would dwarf the letters of a long word.
_MOST_OF_THE_BREADTH, _MOST_OF_THE_LENGTH = 0.5, 1 / 18
_LONGEST, _GAP = 1.5, 1 / 8  # Of that side: the length of art that is thin, and the room round it.
_LEAST_IN_A_CELL = 1 / 18  # Of the maze's side. Smaller art would not be recognised.
_CLEAR_OF_A_WALL = 0.4
_AXES = ((0, -1), (0, 1), (-1, 0), (1, 0))


def with_art(picture: Picture, painter: Painter, look: Look) -> Picture:
    """Give each end a copy of its art. Those that lie inside small cells share a key."""
    model, tiling, rim = painter.model, painter.model.tiling, _rim(painter.model)
    width, height = scaled(tiling.size())
    longest = max(width, height)
    most = max(_MOST_OF_THE_BREADTH * min(width, height), _MOST_OF_THE_LENGTH * longest)
    side = max(_FEWEST_CELLS * UNIT, min(_SHARE * sqrt(longest * (width + height) / 2), most))
    least = max(_LEAST_IN_A_CELL * longest, side / 4)
    is_roomy = picture.style == "walls" and painter.HAS_ROOM_FOR_ART
    rooms = {model.entrance} ^ set(model.exits) if is_roomy else ()
    keys = {}
    for field, ends in ("start_picture", model.ends[:1]), ("exit_picture", model.exits):
        if (path := getattr(look, field)) is None:
            continue
        clip, earlier = clipart.load(path, field), picture.art
        stretch = sqrt(clip.image.width / clip.image.height)
        length = side * min(1, _LONGEST / max(stretch, 1 / stretch))
        whole = Box.at((0, 0), length * stretch, length / stretch)
        for end in ends:
            if opening := painter.openings[end]:
                box = _in_the_margin(whole, opening, rim, picture.margin, earlier)
            elif end in rooms and _side_in(tiling, end, stretch, 1) >= least:
                inner = _side_in(tiling, end, stretch, picture.line_width)
                box = Box.at(scaled(tiling.centre(end)), inner * stretch, inner / stretch)
            else:
                keys[field == "start_picture"] = Art(clip, whole)
                continue
            if not any(box.overlaps(each.box) for each in picture.art):  # Or exits share a copy.
                picture = _adding(picture, Art(clip, box), side)
    for is_entrance, art in keys.items():
        picture = _with_key(picture, art, is_entrance, side)
    return picture


def _adding(picture: Picture, art: Art, side: float) -> Picture:
    return picture.adding(art.box.grown(max(CENTRE, _GAP * side)))._replace(art=[*picture.art, art])


def _rim(model: Model) -> list[Point]:
    """Return the middle of each side that has no more of the maze beyond it."""
    tiling = model.tiling.surface()
    outer = tiling.outer_sides(model.occupied()[: tiling.count])
    cells = compress(range(tiling.count), outer)
    return [scaled(tiling.doorway(cell, way)) for cell in cells for way in ways_of(outer[cell])]


def _in_the_margin(
    art: Box, opening: Opening, rim: list[Point], margin: float, earlier: Iterable[Art]
) -> Box:
    """Stand art beyond a line that has the whole maze and its margin behind it.

    The line faces as the door does, or along an axis if that is much nearer.
    """
    (x, y), facing = opening.doorway, opening.heading

    def way_out(heading: Point) -> float:
        return max((u - x) * heading[0] + (v - y) * heading[1] for u, v in rim) + margin

    headings = [facing, *(each for each in _AXES if dist(each, facing) < 1.42)]
    dx, dy = min(headings, key=lambda each: way_out(each) * (1 + dist(each, facing)))
    out = way_out((dx, dy)) + abs(dx) * art.right + abs(dy) * art.bottom
    box = art.moved(x + dx * out, y + dy * out)
    for _, other in earlier:  # It steps along that line, clear of the entrance's art.
        if box.grown(1).overlaps(other):
            aside = (box.middle[0] - other.middle[0]) * dy - (box.middle[1] - other.middle[1]) * dx
            clear = abs(dy) * (box.width + other.width) + abs(dx) * (box.height + other.height)
            step = copysign((clear + margin) / 2, aside) - aside
            box = box.moved(step * dy, -step * dx)
    return box


def _side_in(tiling: Tiling, cell: int, stretch: float, wall: float) -> float:
    """Return the side of the largest art that stays clear of a cell's walls, were it square."""
    middle, sides = scaled(tiling.centre(cell)), []
    for way in tiling.ways_round(cell):
        _, doorway, (dx, dy) = opening_at(tiling, cell, way)
        clear = dist(middle, doorway) - wall / 2 - _CLEAR_OF_A_WALL
        sides.append(2 * clear / (abs(dx) * stretch + abs(dy) / stretch))
    return min(sides)


def _with_key(picture: Picture, art: Art, is_entrance: bool, side: float) -> Picture:
    """Say "this mark = this art", beneath all else."""
    mark = round(max(6.5, side / 6), 2)
    width, height = art.box.width + 3 * mark, max(art.box.height, mark)
    key = Box.at((picture.box.middle[0], picture.box.bottom + height / 2), width, height)
    x, y = round(key.left + mark / 2, 2), round(key.middle[1], 2)
    equals = Text("=", x + 1.5 * mark, y + 0.47 * mark, 1.5 * mark, 0.5)
    picture = picture.adding(key.grown(CENTRE), end_mark((x, y), is_entrance, mark), [equals])
    return _adding(picture, art._replace(box=art.box.moved(key.right - art.box.right, y)), side)
