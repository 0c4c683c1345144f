"""What a file shows of a view: one picture, or a race of several that share a sheet."""

from collections.abc import Mapping, Sequence
from math import ceil, sqrt
from typing import NamedTuple

from ..lettering import width_of
from ..look import tidy
from ..view import View
from . import picture_of, style_of, usual_cell
from .geometry import Box, Lines, Picture, Text
from .surround import with_caption, with_scale

_TITLE, _SMALLEST_TITLE = 1 / 20, 5  # A letter's height, as a share of a maze's side, and at least.
_SMALL_PRINT = 0.72  # Of that, for the facts and the key.
_NARROWEST = 17  # Of a panel, in a title's heights.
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
    """Return pictures of one size, each with its maze in another place, to be drawn together."""
    if view.replays:
        return side_by_side(view, panels_of(view, unit))
    picture = picture_of(view.model, view.highlights, view.look, unit=unit)
    return [with_scale(picture, view.highlights.heat) if view.highlights.heat else picture]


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
        for title, (highlights, caption, key) in endings
    ]


def side_by_side(view: View, panels: Sequence[Panel]) -> list[Picture]:
    """Lay panels out under the view's caption. Where each one lies does not depend on its words."""
    pictures, across = [*map(_labelled, panels)], _across(len(panels))
    first, colours = pictures[0], {k: v for each in pictures for k, v in each.colours.items()}
    places = [(at % across * first.width, at // across * first.height) for at in range(len(panels))]
    sheet = first.adding(first.box.moved(places[across - 1][0], places[-1][1]))
    if view.look.caption:
        sheet = with_caption(sheet, view.look.caption, None)
    if view.highlights.heat:
        sheet = with_scale(sheet, view.highlights.heat, across)
    return [
        each._replace(
            width=sheet.width,
            height=sheet.height,
            left=sheet.left + right,
            top=sheet.top + down,
            colours=colours,
        )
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
