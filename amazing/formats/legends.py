"""Reading tiles: each choice of wall on each sheet is a candidate."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from ..draw.terminal.drawing import FAINT, MARKS, SPARE_INK, STRONG
from ..errors import FormatError, option
from ..model.tiling import Tiling
from ..support.bytewise import packed
from .excerpt import CUT_SHORT, SECOND_MAZE, Excerpt
from .header import Header, header_of
from .placing import INK, MANY_EXITS, TRAIL, is_usual_mark, listed, spelt
from .scoring import CUSTOM, LINES, Legend, score
from .sheets import Sheet, name_of, sheets
from .sketch import Candidate, Sketch, has_outer_wall, sketch_floor

_BLOCKS = {*"#%█"}
_ON_BLOCKS = {*" .oO+~xX", *MARKS, *TRAIL, *_BLOCKS}


def propose(page: Excerpt, as_blocks: bool = False) -> Iterator[Candidate]:
    """Blocks are tiles of one character, whose wall goes without saying."""
    if as_blocks:
        page = page._replace(hints=page.hints._replace(wall="".join(_BLOCKS)))
    for sheet in sheets(page, as_blocks):
        yield from candidates(sheet, header_of(sheet.excerpt, sheet.tiling, not sheet.widths))


def candidates(sheet: Sheet, header: Header) -> Iterator[Candidate]:
    counts, marks = sheet.counts, listed(sheet.excerpt.hints.marks or "")
    excerpt = sheet.excerpt._replace(flaw=sheet.excerpt.flaw or header.flaw)
    tiles = sorted(
        counts.keys() - marks, key=lambda tile: (-counts[tile], CUSTOM.get(tile, 0), tile)
    )
    # The ground is the commonest tile that is no wall, no mark, and if possible no path drawn in.
    grounds = [
        tile
        for tile in sorted(tiles, key=lambda tile: tile in INK)
        if counts[tile] > (4 if tile in MANY_EXITS or is_usual_mark(tile) else 1) or tile in " .0"
    ]
    for walls in _choices(sheet, tiles):
        ground = next((tile for tile in grounds if tile not in walls), "")
        things = {tile: counts[tile] for tile in counts if tile not in (*walls, ground, " ")}
        legend = Legend(sheet, header, walls, ground, things, _floor(sheet, walls, things))
        # Among the very characters that we write, a lone * is a mark and no answer.
        is_blocks = {*walls} <= _BLOCKS and counts.keys() <= _ON_BLOCKS and counts.get(STRONG) != 1
        format = "blocks" if is_blocks and sheet.lattice and not _is_pacman(sheet) else "tiles"
        build = partial(_sketch, legend, format == "blocks")
        yield Candidate(format, excerpt, score(legend), build, spelt("--wall", walls))


def _choices(sheet: Sheet, tiles: list[str]) -> list[tuple[str, ...]]:
    """Return each set of tiles that could be the wall, with the commonest first in each."""
    if (wall := sheet.excerpt.hints.wall) is not None:
        names = [name_of(wall)] if name_of(wall) in tiles else listed(wall)
        return [named] if (named := tuple(tile for tile in tiles if tile in names)) else []
    common = [tile for tile in tiles if sheet.counts[tile] > 1]
    common = [tile for at, tile in enumerate(common) if at < 4 or CUSTOM.get(tile, 0) > 1]
    if len(common) < 2:  # An obstacle may be all alone.
        common += [tile for tile in tiles if tile not in common and CUSTOM.get(tile, 0) > 0]
    solid = [tile for tile in common if tile != " " and not is_usual_mark(tile)]
    in_rim = [tile for tile in solid if tile in sheet.rim]
    several = [
        *combinations(solid, 2),
        in_rim,
        [*in_rim[:1], " "] * (sheet.rim.get(" ", 0) > 2),  # Blanks may lie round an outline.
        [tile for tile in tiles if tile in LINES],
        [tile for tile in tiles if tile in LINES or (tile in solid and CUSTOM.get(tile, 0) > 1)],
    ]
    several = [each for each in several if each[1:] and not set(common) <= set(each)]
    return list(dict.fromkeys(map(tuple, [*zip(common), *several]))) if tiles[1:] else []


def _floor(sheet: Sheet, walls: Sequence[str], things: dict[str, int]) -> bytes:
    """Return the floor without each bare corner that an outer wall leaves out."""
    tiling, filled = sheet.tiling, bytearray(floor := sheet.floor(walls))
    for corner in (0, tiling.cols - 1, tiling.count - tiling.cols, tiling.count - 1):
        is_marked = sheet.names[sheet.cells[corner]] in things
        filled[corner] &= is_marked or any(floor[at] for at in tiling.neighbours(corner).values())
    is_ring = min(tiling.rows, tiling.cols) > 2 and has_outer_wall(filled, tiling, 8)
    return bytes(filled) if is_ring and 1 in filled else floor


def _sketch(legend: Legend, is_blocks: bool) -> Sketch:
    sheet, header, walls, ground, things, floor = legend
    hints, counts = sheet.excerpt.hints, sheet.counts
    _refuse_damage(legend)
    # With no ring and no marks, many let 1 be floor.
    usual_walls = _BLOCKS if floor[0] and len(things) < 2 else {*_BLOCKS, "1"}
    is_usual = {*walls} <= usual_walls and ground in (" ", ".", "0", "", *INK)
    if _is_pacman(sheet) and hints.marks is None:
        things, is_usual = {"P": 1, ".": counts["."]}, False
        if counts["."] > 1 and not hints.has_exit:
            cause = f"this Pacman layout has {counts['.']} dots, and so no one exit"
            raise FormatError(cause, offers=["--marks P.    # from P to the nearest dot"])
    drawing = sheet.lattice if is_blocks else sheet.drawing
    ink = STRONG + FAINT if is_blocks or counts.keys().isdisjoint(STRONG + FAINT) else SPARE_INK
    plain = sheet.cells.find(sheet.names.index(ground)) if ground else None
    return sketch_floor(floor, sheet.tiling)._replace(
        things={tile: sheet.find(tile) for tile in things},
        stated=header.stated(sheet.tiling, floor),
        has_numbers=header.has_numbers,
        walls=walls,
        is_usual=is_usual or hints.wall is not None,
        drawing=drawing and drawing._replace(ink=ink, ground=plain),
        excerpt=sheet.excerpt,
        notes=sheet.notes,
        may_be_cut=not header.has_size,
    )


def _is_pacman(sheet: Sheet) -> bool:
    """In Berkeley's layouts a dot is food, an o a capsule, and a G or a digit a ghost."""
    tiles = sheet.counts.keys()
    return {*"%P."} <= tiles <= {*"%P .oG1234*·"} and not tiles.isdisjoint(" o")


def _refuse_damage(legend: Legend) -> None:
    sheet, _, _, _, things, floor = legend
    excerpt, cols, rows = sheet.excerpt, sheet.tiling.cols, sheet.tiling.lines(floor)
    # A short last row leaves floor open below, in a grid that is walled elsewhere.
    is_short = rows[1:] and sheet.widths and 1 in rows[-2][sheet.widths[-1] :]
    if is_short and not floor[0] and has_outer_wall(floor[:-cols], Tiling(len(rows) - 1, cols), 4):
        raise excerpt.fault_at(CUT_SHORT, len(excerpt.text))
    # One thin outer wall lies right under another, with no way across.
    kinds = "".join("#" if row.count(1) <= 1 else "." for row in rows)
    seam = kinds.find(".##.") + 2 if kinds.startswith("#.") and len(things) < 2 else 1
    if seam > 1 and not packed(rows[seam - 1]) & packed(rows[seam]):
        raise excerpt.fault(SECOND_MAZE, seam, 0)
    names = "".join(excerpt.surroundings()[0][-1:]).replace(";", ",").split(",")
    if (
        len(names) == cols > 1
        and all(names)
        and 1 in rows[0]
        and not (things or any(excerpt.hints))
    ):
        raise FormatError(f"this is a table, and no maze: if it is one, give {option('wall')}")
