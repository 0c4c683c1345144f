"""Telling how a grid's lines are to be split: by separators, by steps or by characters."""

import re
from collections import Counter

from ...draw.terminal.drawing import FAINT, STRONG
from . import cuts
from .cuts import CHARACTERS, PAIRS, SEPARATED, SPACED, WORDS, Cut

_SAMPLE_SIZE, _SAMPLE_LINES = 20_000, 8
_MOST_MARKS = 4


def sample_of(text: str) -> list[str]:
    """Return enough of the first lines to show what they are made of."""
    lines = text[:_SAMPLE_SIZE].split("\n")
    if len(text) <= _SAMPLE_SIZE:
        return lines
    if len(lines) <= _SAMPLE_LINES:
        lines = text.split("\n", _SAMPLE_LINES)
    return lines[:-1] or lines


def choose_cut(text: str, lines: list[str], indent: int, has_blocks: bool, is_blocks: bool) -> Cut:
    """Choose the cut. What `is_blocks` by name is only ever characters, perhaps spaced."""
    # An answer drawn on spaced blocks runs through the spaces as well.
    spacing = " " + (STRONG + FAINT) * has_blocks
    is_wide = any(len(line.rstrip()) - indent >= 5 for line in lines)
    is_spaced = is_wide and not any(line[indent + 1 :: 2].strip(spacing) for line in lines)
    if is_blocks or (is_spaced and any(line[indent + 2 :: 4].strip() for line in lines)):
        return SPACED if is_spaced else CHARACTERS
    sample = [line for line in sample_of(text) if line.strip()]
    if cut := next((cut for cut in (*SEPARATED, WORDS) if _fits(cut, sample)), None):
        return cut
    if is_spaced:
        return SPACED
    return PAIRS if is_wide and _is_doubled([line[indent:] for line in lines]) else CHARACTERS


def _fits(cut: Cut, lines: list[str]) -> bool:
    """Say whether separators part these lines. A space, or a comma, may also be floor."""
    rows = [cut.split(line) for line in lines]
    width, like = Counter(map(len, rows)).most_common(1)[0]
    counts = cuts.census(rows)
    if width < 2 or 2 * like <= len(rows) or not cuts.is_tiled(counts):
        return False
    # Two of a kind side by side are a stretch of wall, and no token.
    if any(re.fullmatch(r"(\D)\1+|(.)\2\2+", tile) for tile in counts if tile != "000"):
        return False
    has_two_kinds = len(counts) > 1 and counts.most_common(2)[1][1] > 1
    is_even = len(rows) - like <= 1 and has_two_kinds and width > 2
    return cut is not WORDS or is_even or all(map(str.isdigit, counts))


def _is_doubled(lines: list[str]) -> bool:
    """Say whether every tile is two columns wide, but for a few marks with a blank beside them.

    Where the rows are doubled too, the passages are simply wide.
    """
    if len(lines) < 3 or lines[::2] == lines[1::2]:
        return False
    marks = width = whole_width = 0
    for line in lines:
        tiles, ends_in_half = PAIRS.split(line.rstrip()), False
        if not isinstance(tiles, str):
            odd = [tile for tile in tiles if not cuts.is_doubled(tile)]
            marks += len(odd)
            are_marks = all(len(tile.strip()) == 1 and tile.strip() != lines[0][:1] for tile in odd)
            if marks > _MOST_MARKS or not are_marks:
                return False
            ends_in_half = tiles[-1] in odd
        width, whole_width = max(width, len(tiles)), max(whole_width, len(tiles) - ends_in_half)
    # Halves all down the right side are a column of single tiles. Emoji are wide, but not doubled.
    return width == whole_width and any(
        len(PAIRS.split(line)) < len(CHARACTERS.split(line)) for line in lines
    )
