"""What a file shows of a view: one picture, or a race of several that share a sheet."""

from collections.abc import Mapping, Sequence
from math import ceil, sqrt
from typing import NamedTuple

from ..lettering import width_of
from ..look import tidy
from ..view import HEAT_ROLES, Heat, View
from . import picture_of, style_of, usual_cell
from .geometry import UNIT, Box, Lines, Picture, Text
from .words import with_caption

_TITLE, _SMALLEST_TITLE = 1 / 20, 5  # A letter's height, as a share of a maze's side, and at least.
_SMALL_PRINT = 0.72  # Of that, for the facts and the key.
_NARROWEST = 17  # Of a panel, in a title's heights.
_SCALE, _SMALLEST_SCALE = 1 / 36, 5  # As for a title, under a heat map.
_APART = 1.5 * UNIT  # Any nearer, and a scan would take the bar for part of a small maze.
_SHORTEST, _LONGEST = 11, 22  # Of the bar, in letters' heights.
_MOST_IN_A_ROW = 3
_WIDEST_RACE, _WIDEST_FILM = 4000, 1000  # In pixels of maze, unless a cell's size is given.


class Panel(NamedTuple):
    """One maze of a race. `key` says what its colours mean."""

    title: str
    facts: str
    key: Mapping[str, str]
    picture: Picture

    @property
    def size(self) -> float:
        """The height of its title's letters."""
        return max(_SMALLEST_TITLE, _TITLE * max(self.picture.width, self.picture.height))

    @property
    def box(self) -> Box:
        """Its maze and the room for its words, whatever they are."""
        box, size = self.picture.box, self.size
        middle, half = box.middle[0], max(box.width + size, _NARROWEST * size) / 2
        return Box(middle - half, box.top - 3 * size, middle + half, box.bottom + 1.6 * size)


def pictures_of(view: View, unit: str) -> list[Picture]:
    """Return the sheet, and any more pictures to be drawn on it, each at its `left` and `top`."""
    if view.replays:
        return side_by_side(view, panels_of(view, unit))
    picture = picture_of(view.model, view.highlights, view.look, unit=unit)
    return [_with_scale(picture, view.highlights.heat) if view.highlights.heat else picture]


def panels_of(view: View, unit: str) -> list[Panel]:
    """Return the finish of a race."""
    from ..replay.finish import endings_of

    model, look, endings = view.model, view.look._replace(caption=None), endings_of(view)
    if not look.cell_size:
        room = (_WIDEST_FILM if view.duration else _WIDEST_RACE) / _across(len(endings))
        most = int(room / max(model.tiling.size()))
        look = look._replace(cell_size=usual_cell(style_of(model, look), most))
    return [
        Panel(
            " ".join(tidy(title, "a title").split()),
            "" if view.replays[0].builds else caption,
            key,
            picture_of(model, highlights, look, unit=unit),
        )
        for title, highlights, caption, key in endings
    ]


def side_by_side(view: View, panels: Sequence[Panel]) -> list[Picture]:
    """Lay panels out under the view's caption. Where each one lies does not depend on its words."""
    pictures, across = [*map(_labelled, panels)], _across(len(panels))
    first = pictures[0]
    places = [(at % across * first.width, at // across * first.height) for at in range(len(panels))]
    sheet = first.adding(first.box.moved(places[across - 1][0], places[-1][1]))
    if view.look.caption:
        sheet = with_caption(sheet, view.look.caption, None)
    if view.highlights.heat:
        sheet = _with_scale(sheet, view.highlights.heat, across)
    return [
        each._replace(left=sheet.left + right, top=sheet.top + down)
        for each, (right, down) in zip([sheet, *pictures[1:]], places, strict=True)
    ]


def _across(count: int) -> int:
    return count if count <= _MOST_IN_A_ROW else ceil(sqrt(count))


def _labelled(panel: Panel) -> Picture:
    """Put the title and the facts above a maze, and the key beneath it."""
    box, size = panel.picture.box, panel.size
    middle, room, small = box.middle[0], panel.box.width - size, _SMALL_PRINT * size

    def centred(words: str, y: float, size: float) -> Text:
        return Text(words, middle, y, min(size, room / (width_of(words, 1, None) or 1)), 0.5)

    title = centred(panel.title, box.top - (1.5 if panel.facts else 0.5) * size, size)
    texts = [title, centred(panel.facts, box.top - 0.3 * size, small)][: 1 + bool(panel.facts)]
    widths = [width_of(meaning, 1, None) + 2.5 for meaning in panel.key.values()]  # With a swatch.
    small = min(small, room / (sum(widths) or 1))
    x, y, swatches = middle - small * (sum(widths) - 1) / 2, round(box.bottom + size / 2, 2), []
    for (role, meaning), width in zip(panel.key.items(), widths, strict=True):
        run = round(x, 2), y, round(x + small, 2), y
        swatches.append(Lines(role, round(small, 2), [run], round=False))
        texts.append(Text(meaning, x + 1.5 * small, y + 0.36 * small, small))
        x += width * small
    return panel.picture.adding(panel.box, swatches, texts)


def _with_scale(picture: Picture, heat: Heat, across: int = 1) -> Picture:
    """Add a bar of the shades, with the steps that its ends stand for, under mazes `across`."""
    box = picture.box
    size = max(_SMALLEST_SCALE, _SCALE * max(box.width, box.height) / across)
    middle, y = box.middle[0], round(box.bottom + _APART + size / 2, 2)
    length = min(max(box.width / size - 2, _SHORTEST), _LONGEST)
    left, right = middle - length * size / 2, middle + length * size / 2
    starts = (
        round(left + (right - left) * at / len(HEAT_ROLES), 2) for at in range(len(HEAT_ROLES))
    )
    # Each shade runs on beneath those after it, so that no seam shows.
    bar = [
        Lines(role, round(size, 2), [(x, y, round(right, 2), y)], round=False)
        for x, role in zip(starts, HEAT_ROLES.values(), strict=True)
    ]
    line = y + 1.7 * size
    texts = [
        Text("0", left, line, size),
        Text("steps from the entrance" if length == _LONGEST else "steps", middle, line, size, 0.5),
        Text(f"{heat.farthest:,}", right, line, size, 1),
    ]
    return picture.adding(Box(left - size / 2, y, right + size / 2, line + size), bar, texts)
