"""Masks: which cells of a rectangle belong to the maze."""

from collections.abc import Sequence
from typing import NamedTuple

from ..errors import OptionError
from ..generate.regions import Pieces, part_regions, spread
from ..model.tiling import Tiling, check_size
from ..support.bytewise import Bytes
from ..support.memory import Ints, ints

# The cells of a mask that was traced from clip art. Its holes are kept when it shrinks, which for
# any other mask would change the mazes that seeds give. Nobody types this character.
TRACED = "\x7f"


class Mask(NamedTuple):
    """A byte a cell, 1 inside the shape."""

    tiling: Tiling
    cells: Bytes

    @property
    def area(self) -> int:
        return self.cells.count(1)


def mask_of_lines(lines: Sequence[str]) -> Mask:
    """Take every character that is not blank as a cell."""
    cols = max(map(len, lines), default=0)
    check_size(len(lines), cols)
    inside = {ord(each): "\0" if each.isspace() else "\1" for each in set().union(*lines)}
    cells = "".join(line.translate(inside).ljust(cols, "\0") for line in lines).encode()
    return cropped(Mask(Tiling(len(lines), cols), cells))


def lines_of(mask: Mask, character: str) -> list[str]:
    characters = bytes.maketrans(b"\0\1", f" {character}".encode())
    return [line.decode() for line in mask.tiling.lines(mask.cells.translate(characters))]


def cropped(mask: Mask) -> Mask:
    """Remove blank margins, which a .maze file would not keep."""
    if 1 not in mask.cells:
        raise OptionError("the mask has no cells")
    tiling, cells = mask
    lines = tiling.lines(cells)[cells.find(1) // tiling.cols : cells.rfind(1) // tiling.cols + 1]
    left = min(line.find(1) for line in lines if 1 in line)
    right = max(line.rfind(1) for line in lines) + 1
    return Mask(Tiling(len(lines), right - left), b"".join(line[left:right] for line in lines))


def scaled(mask: Mask, tiling: Tiling) -> Mask:
    """Stretch or shrink a mask. A cell that covers several is inside if any of them is."""
    return _swapped(_with_rows(_swapped(_with_rows(mask, tiling.rows)), tiling.cols))


def _swapped(mask: Mask) -> Mask:
    rows, cols = mask.tiling.rows, mask.tiling.cols
    return Mask(Tiling(cols, rows), b"".join(mask.cells[col::cols] for col in range(cols)))


def _with_rows(mask: Mask, rows: int) -> Mask:
    lines, cols, cells = mask.tiling.lines(mask.cells), mask.tiling.cols, bytearray()
    for row in range(rows):
        first = row * len(lines) // rows
        merged = 0
        for line in lines[first : max(first + 1, (row + 1) * len(lines) // rows)]:
            merged |= int.from_bytes(line)
        cells += merged.to_bytes(cols)
    return Mask(Tiling(rows, cols), cells)


def bridged(mask: Mask) -> Mask:
    """Join a mask's pieces by the shortest bridges: a minimum spanning tree of the gaps."""
    tiling, size = mask.tiling, len(mask.cells)
    pieces, queue = ints(size), ints(size)
    piece_count, tail = _label_pieces(mask, pieces, queue)
    if piece_count == 1:
        return mask
    everywhere = tiling.room()
    depths = ints(size)
    for cell in queue[:tail]:
        depths[cell] = 1
    spread(everywhere, tiling, depths, queue, 0, tail, 1)
    spread(everywhere, tiling, pieces, queue, 0, tail, 0)
    gaps = part_regions(everywhere, tiling, pieces)
    gaps.sort(key=lambda pair: depths[pair[0]] + depths[pair[1]])
    cells, joined = bytearray(mask.cells), Pieces(piece_count + 1)
    for gap in gaps:
        if joined.merge(pieces[gap[0]], pieces[gap[1]]):
            for cell in gap:
                while depths[cell] > 1:
                    cells[cell] = 1
                    ways = (way for way in range(tiling.ways) if everywhere[cell] >> way & 1)
                    cell = min([tiling.beside(cell, way) for way in ways], key=depths.__getitem__)
    return Mask(tiling, cells)


def _label_pieces(mask: Mask, pieces: Ints, queue: Ints) -> tuple[int, int]:
    """Number the pieces and queue their cells; return how many there are of each."""
    room = mask.tiling.room(mask.cells)
    count = tail = cell = 0
    total = mask.cells.count(1)
    while tail < total:
        if mask.cells[cell] and not pieces[cell]:
            count += 1
            pieces[cell], queue[tail] = count, cell
            tail = spread(room, mask.tiling, pieces, queue, tail, tail + 1, 0)
        cell += 1
    return count, tail
