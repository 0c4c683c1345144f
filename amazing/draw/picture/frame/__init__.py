"""The edges of a picture, and the clip art, caption and legend that stand within them."""

from math import ceil, floor
from typing import NamedTuple

from ....model import Model
from ...heat import Heat
from ...look import Look
from ..geometry import CENTRE, Shape
from ..parts import Art, Box, Text
from .legend import legend_below


class Frame(NamedTuple):
    """`box` is the whole picture, measured from the maze's top left corner."""

    box: Box
    art: list[Art]
    texts: list[Text]
    marks: list[Shape]


def framed(
    model: Model,
    look: Look,
    style: str,
    bare: Box,
    wall: float,
    arrow: float,
    font: str | None,
    heat: Heat | None,
) -> Frame:
    """Grow the box of a bare maze by whatever a look adds to it, and by the scale of `heat`."""
    box, art, texts, marks = bare, list[Art](), list[Text](), list[Shape]()
    if look.start_picture is not None or look.exit_picture is not None:
        from .art import Arrangement

        placed = Arrangement(model, look, style, wall, arrow)
        art, texts, marks = placed.art, placed.texts, placed.marks
        for each in placed.boxes:
            box = box.union(each.grown(max(CENTRE, 2 * placed.gap)))
    if look.caption:
        from .caption import caption_above

        lines, box = caption_above(box, look.caption, font)
        texts = lines + texts
    if heat:
        bar, words, box = legend_below(box, heat)
        marks, texts = marks + bar, texts + words
    if box != bare:
        box = Box(floor(box.left), floor(box.top), ceil(box.right), ceil(box.bottom))
    return Frame(box, art, texts, marks)
