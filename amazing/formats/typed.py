"""Writing a maze as people type one: in blocks, in digits, in hex, or as posts and walls."""

from collections.abc import Iterable, Iterator
from itertools import pairwise, starmap
from math import gcd

from ..draw.terminal import overlay
from ..draw.terminal.drawing import Drawing, columns_of
from ..draw.tilemap import TileMap, posts_of
from ..draw.view import View
from ..model import Model
from ..model.glyphs import LIGHT
from ..model.tiling import HAS, E, S
from ..support.bytewise import Bytes
from ..support.progress import report
from .dotmaze import check_ends_apart
from .sketch import sketch_floor

_HEX_OF_ARMS = b"FDECB9A875643120".ljust(256)  # The sum of the walls: N 1, E 2, S 4, W 8.


def write_blocks(view: View) -> Iterator[str]:
    """Draw the highlights on the blocks, widen those, and only then mark one tile for each end."""
    check_ends_apart(model := view.model)
    tilemap, characters = TileMap(model, view.tiles, is_blank=True), bytes.maketrans(b"\0\1", b" #")
    lines, step = [row.translate(characters).decode() for row in tilemap.blocks()], tilemap.step
    drawing = Drawing(lines, *tilemap.block_of(0), row_step=step, col_step=step, ends=model.ends)
    drawn = overlay.render(drawing, model, view.highlights, "plain")
    widened = tilemap.widened(line[:-1].encode("latin-1") for line in drawn)
    return (row.decode("latin-1") + "\n" for row in _marked(widened, tilemap, model, b"SE"))


def _marked(lines: Iterable[Bytes], tilemap: TileMap, model: Model, marks: bytes) -> list[Bytes]:
    rows = [*lines]
    for at, end in enumerate(model.ends):
        y, x = tilemap.middle(tilemap.block_of(end))
        rows[y] = rows[y][:x] + (marks[1:] if at else marks[:1]) + rows[y][x + 1 :]
    return rows


def write_digits(view: View, separator: bytes) -> Iterator[str]:
    """Write 1 for wall and 0 for floor; and 2 and 3 at ends that are not the first and last 0."""
    check_ends_apart(model := view.model)
    tilemap, digits = TileMap(model, view.tiles), bytes.maketrans(b"\0\1", b"01")
    rows: Iterable[Bytes] = (row.translate(digits) for row in tilemap.widened(tilemap.blocks()))
    floor = model.floor or model.occupied()
    gaps = () if tilemap.margin else sketch_floor(floor, model.tiling).gaps
    if model.ends != (floor.find(1), floor.rfind(1)) or {*gaps} - {*model.ends}:
        rows = _marked(rows, tilemap, model, b"23")

    def line(digits: Bytes) -> str:
        spread = bytearray(separator * (2 * len(digits) - 1) + b"\n")
        spread[::2] = digits
        return spread.decode()

    return map(line, rows)


def write_hex(view: View) -> Iterator[str]:
    model, tiling = view.model, view.model.tiling
    digits = model.links().translate(_HEX_OF_ARMS)
    yield from (line.decode() + "\n" for line in tiling.lines(digits))
    yield "\n"
    yield from (f"{col},{row}\n" for row, col in map(tiling.cell, model.ends))
    if path := view.highlights.path:
        ways = starmap(tiling.way_between, pairwise(path))
        yield "".join(tiling.directions[way] for way in ways) + "\n"


def write_walls(view: View, ascii_only: bool = False) -> Iterator[str]:
    return overlay.render(drawing_of(view.model, ascii_only), view.model, view.highlights, "plain")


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
    # Among labels, the ends have signs that are no letters.
    return Drawing(lines, 1, 1, 1, width, 2, width + 1, marks="░█" if model.labels else "SE")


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
