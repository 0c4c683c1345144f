"""Masks: which cells of a rectangle belong to the maze."""

from collections.abc import Sequence
from typing import NamedTuple

from ..errors import OptionError
from ..grid import ALL_ARMS, Bytes, check_size, floor_links, steps, trimmed
from ..memory import Ints, ints
from .site import part_regions, spread


class Mask(NamedTuple):
    """A byte a cell, 1 inside the shape."""

    cols: int
    cells: Bytes

    @property
    def rows(self) -> int:
        return len(self.cells) // self.cols

    def lines(self) -> list[Bytes]:
        return [self.cells[at : at + self.cols] for at in range(0, len(self.cells), self.cols)]


def mask_of_lines(lines: Sequence[str]) -> Mask:
    """Take every character that is not blank as a cell."""
    cols = max(map(len, lines), default=0)
    check_size(len(lines), cols)
    inside = {ord(each): "\0" if each.isspace() else "\1" for each in set().union(*lines)}
    cells = "".join(line.translate(inside).ljust(cols, "\0") for line in lines).encode()
    return cropped(Mask(cols, cells))


def cropped(mask: Mask) -> Mask:
    """Remove blank margins, which a .maze file would not keep."""
    if 1 not in mask.cells:
        raise OptionError("the mask has no cells")
    lines = mask.lines()[mask.cells.find(1) // mask.cols : mask.cells.rfind(1) // mask.cols + 1]
    left = min(line.find(1) for line in lines if 1 in line)
    right = max(line.rfind(1) for line in lines) + 1
    return Mask(right - left, b"".join(line[left:right] for line in lines))


def scaled(mask: Mask, rows: int, cols: int) -> Mask:
    """Stretch or shrink a mask. A cell that covers several is inside if any of them is."""
    if (rows, cols) == (mask.rows, mask.cols):
        return mask
    return _swapped(_with_rows(_swapped(_with_rows(mask, rows)), cols))


def _swapped(mask: Mask) -> Mask:
    return Mask(mask.rows, b"".join(mask.cells[col :: mask.cols] for col in range(mask.cols)))


def _with_rows(mask: Mask, rows: int) -> Mask:
    lines, cells = mask.lines(), bytearray()
    for row in range(rows):
        first = row * len(lines) // rows
        merged = 0
        for line in lines[first : max(first + 1, (row + 1) * len(lines) // rows)]:
            merged |= int.from_bytes(line)
        cells += merged.to_bytes(mask.cols)
    return Mask(mask.cols, cells)


def bridged(mask: Mask) -> Mask:
    """Join a mask's pieces by the shortest bridges: a minimum spanning tree of the gaps."""
    size, step = len(mask.cells), steps(mask.cols)
    pieces, queue = ints(size), ints(size)
    piece_count, tail = _label_pieces(mask, pieces, queue)
    if piece_count == 1:
        return mask
    everywhere = trimmed(bytes([ALL_ARMS]) * size, mask.cols)
    depths = ints(size)
    for cell in queue[:tail]:
        depths[cell] = 1
    spread(everywhere, step, depths, queue, 0, tail, 1)
    spread(everywhere, step, pieces, queue, 0, tail, 0)
    crossings = part_regions(everywhere, step, pieces)
    crossings.sort(key=lambda pair: depths[pair[0]] + depths[pair[1]])
    cells, leaders = bytearray(mask.cells), list(range(piece_count + 1))
    for crossing in crossings:
        one, other = (_leader(leaders, pieces[cell]) for cell in crossing)
        if one != other:
            leaders[one] = other
            for cell in crossing:
                while depths[cell] > 1:
                    cells[cell] = 1
                    ways = (way for way in range(4) if everywhere[cell] >> way & 1)
                    cell = min([cell + step[way] for way in ways], key=depths.__getitem__)
    return Mask(mask.cols, cells)


def _label_pieces(mask: Mask, pieces: Ints, queue: Ints) -> tuple[int, int]:
    """Number the pieces and queue their cells; return how many there are of each."""
    room, step = floor_links(mask.cells, mask.cols), steps(mask.cols)
    count = tail = cell = 0
    total = mask.cells.count(1)
    while tail < total:
        if mask.cells[cell] and not pieces[cell]:
            count += 1
            pieces[cell], queue[tail] = count, cell
            tail = spread(room, step, pieces, queue, tail, tail + 1, 0)
        cell += 1
    return count, tail


def _leader(leaders: list[int], piece: int) -> int:
    while leaders[piece] != piece:
        leaders[piece] = leaders[leaders[piece]]
        piece = leaders[piece]
    return piece
