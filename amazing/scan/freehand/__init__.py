"""Mazes with no square grid, which are solved by pixels."""

import numpy as np

from ..charts import Scan, located
from ..ends import Ends, find_ends
from ..finding import Figure
from ..ink import Ink
from ..terms import Broken, Points, View, nearest, points_of
from .chart import PixelChart
from .corridors import check_same_answer, find_corridors


def read(view: View, ink: Ink, figure: Figure) -> Scan:
    try:
        corridors = find_corridors(ink.walls, figure.core)
    except Broken:
        corridors = find_corridors(ink.walls, figure.whole)
    floor, gaps = points_of(corridors.floor), [gap.middle for gap in corridors.gaps]

    def holds(place: Points) -> bool:
        return bool(np.hypot(*nearest(floor, place) - place) < corridors.width / 2)

    ends = find_ends(view.picture, ink, corridors.gaps, corridors.width, holds)
    if len(gaps) == 1 and all(np.hypot(*end - gaps[0]) < corridors.width for end in ends.places):
        centre = nearest(points_of(corridors.sure), points_of(corridors.outline).mean(axis=0))
        ends = Ends(centre, ends.exits) if ends.exits else Ends(gaps[0], (centre,))
    places = ends.places if len(ends.places) > 1 else ends.places + gaps
    if len(places) > 1:
        check_same_answer(corridors, places)
    anchors = view.original(np.reshape(places, (-1, 2)))
    chart = PixelChart(corridors.floor, corridors.width, view.size, anchors)
    return located(view, chart, ends, gaps)
