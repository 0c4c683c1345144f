"""Writing walls as text, with four columns and two lines a cell."""

from collections.abc import Iterator
from math import gcd

from ...draw.terminal import overlay
from ...draw.terminal.drawing import Drawing, columns_of, with_marks
from ...draw.tilemap import posts_of
from ...draw.view import View
from ...model import Model
from ...model.glyphs import LIGHT
from ...model.tiling import HAS, E, S
from ...support.progress import report
from ..maze import check_ends_apart


def write_box(view: View) -> Iterator[str]:
    return overlay.render(drawing_of(view.model, False), view.model, view.highlights, "plain")


def write_ascii(view: View) -> Iterator[str]:
    return overlay.render(drawing_of(view.model, True), view.model, view.highlights, "plain")


def drawing_of(model: Model, ascii_only: bool = False) -> Drawing:
    check_ends_apart(model)
    posts = posts_of(model, model.occupied() if model.labels else b"\1" * len(model.arms))
    width = max([3, *map(columns_of, model.labels.values())]) | 1
    glyphs, across, upright = ("+" * 16, "-", "|") if ascii_only else (LIGHT, "─", "│")
    post_line = [glyphs[arms] + (across if arms & E else " ") * width for arms in range(16)]
    cell_line = [(upright if arms & S else " ") + " " * width for arms in range(16)]
    lines = []
    for at, row in enumerate(posts.tiling.lines(posts.arms)):
        report("Drawing", at, posts.tiling.rows)
        for pieces in (post_line, cell_line):
            lines.append("".join([pieces[arms] for arms in row])[:-width])
    lines.pop()
    if not (ascii_only or model.labels):
        _show_cell_size(lines, posts)
    return with_marks(Drawing(lines, 1, 1, 1, width, 2, width + 1), model)


def _show_cell_size(lines: list[str], posts: Model) -> None:
    """Put a tick on the outer wall where the inner walls would fit larger cells as well."""
    uprights, width = posts.arms.translate(HAS[S]), posts.tiling.cols
    cols = (col for col in range(width) if 1 in uprights[col::width])
    across = posts.tiling.lines(posts.arms.translate(HAS[E]))
    rows = (row for row, walls in enumerate(across) if 1 in walls)
    if gcd(*cols) > 1:
        lines[0] = lines[0][:4] + "┬" + lines[0][5:]
    if gcd(*rows) > 1:
        lines[2] = "├" + lines[2][1:]
