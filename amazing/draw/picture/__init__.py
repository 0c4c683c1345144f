"""The one picture model: a maze and its highlights as lines, arcs and polygons.

Clip art and words stand round it, and the mazes of a race are pictures inset in one sheet.
"""

from math import ceil, dist, sqrt

from ...errors import OptionError, option
from ...model import Model
from ..look import Look, length_of
from ..palette import colours_of
from ..view import HEAT_COLOURS, Highlights, View
from .doors import arrow_length
from .geometry import CENTRE, UNIT, Inset, Mark, Picture, scaled
from .painter import Painter
from .planes import Outlines
from .squares import Ribbons, Squares
from .words import as_panel, label_size, with_caption, with_labels, with_scale

LINE_WIDTHS = {"walls": 1.25, "pipes": 2.6}
# In pixels. Lines would run together in a smaller cell.
_SMALLEST_CELL, LARGEST_CELL = {"walls": 4, "pipes": 6}, 24
_LONGEST_SIDE, _WIDEST_FILM = 4000, 1000
_SMALLEST_ART, _LABELS = 48, 24  # Cells grow for them, unless their size was given.
_ROUND_AN_ARROW = 3
_MOST_IN_A_ROW = 3
_PAINTERS: dict[str, type[Painter]] = {"squares": Squares, "ribbons": Ribbons, "outlines": Outlines}


def style_of(model: Model, look: Look) -> str:
    return look.style or ("pipes" if model.has_decoys() else "walls")


def painter_of(model: Model, look: Look) -> Painter:
    return _PAINTERS[model.tiling.drawn_as](model, style_of(model, look))


def size_of(model: Model, look: Look) -> tuple[float, float]:
    """Return the width and height of a picture with its art and caption, without drawing it."""
    picture = _laid_out(painter_of(model, look), look, "px")
    return picture.width, picture.height


def sheet_of(view: View, unit: str) -> Picture:
    """Return all that a file shows: one maze, or the finish of a race."""
    if view.replays:
        sheet = _race(view, unit)
    else:
        sheet = picture_of(view.model, view.highlights, view.look, unit)
    return with_scale(sheet, view.highlights.heat) if view.highlights.heat else sheet


def picture_of(
    model: Model, highlights: Highlights, look: Look, unit: str = "px", made: Model | None = None
) -> Picture:
    """The `cell_size` is in the format's `unit`.

    While a maze is being made, its lines are those of what is `made` so far.
    """
    picture = _laid_out(painter := painter_of(model, look), look, unit)
    colours = colours_of(look, picture.style) | HEAT_COLOURS
    paper = None if look.background == "none" else colours["paper"]
    art = [each._replace(clip=each.clip.for_paper(paper)) for each in picture.art]
    shapes = [  # Art in a cell takes the place of its mark.
        each
        for each in painter.shapes(highlights, picture.line_width, made or model)
        if not (isinstance(each, Mark) and any(dist(each.middle, box.middle) < 1 for _, box in art))
    ]
    picture = picture._replace(
        colours=colours, shapes=[*shapes, *picture.shapes], art=art, is_clear=not paper
    )
    return with_labels(picture, model, highlights.path or ()) if model.labels else picture


def _race(view: View, unit: str) -> Picture:
    """Set panels in rows. The first maze lies where a lone one would."""
    from ..replay import endings_of

    model, look, endings = view.model, view.look._replace(caption=None), endings_of(view)
    across = len(endings) if len(endings) <= _MOST_IN_A_ROW else ceil(sqrt(len(endings)))
    room = (_WIDEST_FILM if view.duration else _LONGEST_SIDE) // across
    look = look._replace(
        cell_size=look.cell_size or _usual_cell(model, style_of(model, look), room)
    )
    panels = []
    for at, (title, highlights, caption, key) in enumerate(endings):
        picture = picture_of(model, highlights, look, unit)
        panel = as_panel(picture, title, "" if view.replays[0].builds else caption, key)
        panels.append(Inset(panel, at % across * panel.width, at // across * panel.height))
    sheet = panel._replace(shapes=(), art=(), texts=(), insets=panels)
    sheet = sheet.adding(panel.box.moved(panels[across - 1].x, panels[-1].y))
    return with_caption(sheet, view.look.caption) if view.look.caption else sheet


def _usual_cell(model: Model, style: str, room: int) -> int:
    fitting = int(room / max(model.tiling.size()))
    return max(_SMALLEST_CELL[style], min(LARGEST_CELL, fitting))


def _laid_out(painter: Painter, look: Look, unit: str) -> Picture:
    """Return all of a picture but the maze and the colours."""
    model, style = painter.model, painter.style
    margin = arrow_length(model.tiling) + _ROUND_AN_ARROW if style == "walls" else CENTRE
    width, height = (round(side + 2 * margin, 2) for side in scaled(model.tiling.size()))
    usual = _usual_cell(model, style, _LONGEST_SIDE)
    if model.labels:
        legible = _LABELS * UNIT / label_size(model)
        usual = max(usual, int(min(legible, _LONGEST_SIDE / max(model.tiling.size()))))
    picture = Picture(
        style, width, height, margin, margin, margin, *_scale(look, style, usual, unit)
    )
    if look.start_picture is not None or look.exit_picture is not None:
        from .art import with_art

        picture = with_art(picture, painter, look)
        needed = (int(_SMALLEST_ART * UNIT / max(box.width, box.height)) for _, box in picture.art)
        cell_size, line_width = _scale(look, style, max(usual, *needed), unit)
        picture = picture._replace(cell_size=cell_size, line_width=line_width)
    return with_caption(picture, look.caption) if look.caption else picture


def _scale(look: Look, style: str, usual_cell: int, unit: str) -> tuple[float, float]:
    """Return a cell's size in the format's unit, and a line's width in the picture's."""
    cell, line = length_of(look.cell_size, unit) or usual_cell, length_of(look.line_width, unit)
    if line > cell / 2:
        most = f"half of {option('cell_size')} ({look.cell_size or cell})"
        raise OptionError(f"{option('line_width')} must be at most {most}")
    return cell, round(line * UNIT / cell, 3) if line else LINE_WIDTHS[style]
