"""Splitting lines of text into a rectangle of tiles."""

import re
from collections import Counter
from collections.abc import Iterator
from statistics import mode

from ..draw.terminal.drawing import FAINT, STRONG, Drawing, Span, columns, columns_of
from ..errors import FormatError
from ..model.tiling import Tiling, check_size
from .excerpt import SAMPLE, Excerpt, drawings
from .lists import in_list
from .tiles import CHARACTER, CHARACTERS, Cut, Sheet, census, coded, is_even, is_tiled

Widths = dict[int, int]  # How many tiles there are in the row of each line.

_WIDE = f"(?=[\u2b1b-\U0001ffff]|[\u2300-\u24ff\u25fd-\u27bf]|.\ufe0f){CHARACTER}"
# Two of a kind side by side are a stretch of wall, and no token; nor is one with a blank in it.
_NO_TOKEN = re.compile(r"(\D)\1+|(?!000$)(.)\2\2+|.*(\D)\3\3.*|\S+ .+")
_SLIP = "(?<=[!-)+-~])[!-)+-~]"  # Two characters that touch, of which neither is an answer's *.
_LONG_STRING = re.compile(r"""(?ms)^([ \t]*+)[\w ]++= *+r?("{3}|'{3}|`)(.*?)(?:\2|\Z)""")

_SPACED = Cut(f"({CHARACTER}).?", [" "], "  ", 2)
_PAIRS = Cut(f"({_WIDE}|..?)", [], "  ", 2)
_WORDS = Cut(r"(\S+)", [], ' ""')
# As [S][ ][#], or a table's | S |   | # |, which may have rules between its rows.
_BOXED = Cut(
    r"(?:[\[|] ?|^ *)([^\s\[\]|]+|(?<=[\[|]) (?=[\]|])|(?<=[\[|] ) (?= ?[\]|]))", [], "[ ]"
)
_BOXES = re.compile(r"(\[.\] ?)+|(\| [^|] )+\||(\|[^|_]){3,}\||[^|\s]( ?\| ?[^|\s]){2,}")
_RULE = re.compile("[ |+:]*+---[-|+: ]*+")
_FIELD = "(?:^|(?<=,)) *?([^, ]+(?: +[^, ]+)*| ?(?= *(?:,|$)))"
_SEPARATED = [Cut(_FIELD.replace(",", sign), [sign, f"{sign} "], sign) for sign in ",;\t"]


def sheets(page: Excerpt, as_blocks: bool) -> Iterator[Sheet]:
    """Yield the grid of a list, and then of each drawing in the lines that are left."""
    if "=" in page.text:
        page = page._replace(text=_LONG_STRING.sub(r"\1\3", page.text))
    lines = page.text.split("\n")
    if not as_blocks and (sheet := in_list(page)):
        yield sheet
        for y in range(sheet.excerpt.above, sheet.excerpt.below):
            lines[y] = ""
    cuts = [_SPACED] if as_blocks else [_BOXED, *_SEPARATED, _SPACED, _WORDS, _PAIRS]
    for excerpt in drawings(page, lines):
        sample = [line.rstrip(" ") for line in excerpt.text.split("\n", SAMPLE)[:SAMPLE]]
        indent = min(len(line) - len(line.lstrip()) for line in sample if line.strip())
        sample = [line[indent:][: 10 * SAMPLE] for line in sample if line.strip()]
        cut = next((cut for cut in cuts if _fits(cut, sample)), CHARACTERS)
        if is_tiled(counts := census([*map(cut.split, sample)])):
            yield _in_lines(excerpt.without_tabs() if cut.step else excerpt, cut, counts)


def _fits(cut: Cut, lines: list[str]) -> bool:
    """Say whether rows are laid out as a cut takes them to be."""
    if cut is _BOXED:
        return {
            bool(_BOXES.fullmatch(line.lstrip())) for line in lines if not _RULE.fullmatch(line)
        } == {True}
    if cut is _SPACED:  # An answer that is drawn on spaced blocks runs through the spaces too.
        spacing = " " + (STRONG + FAINT) * bool({*"#%█"} & {*lines[0]})
        slips = sum(each not in spacing for line in lines for each in CHARACTERS.split(line)[1::2])
        is_spaced = 15 * slips <= len("".join(lines).replace(" ", ""))
        return is_spaced and any(line[2::4].strip() and line[4:] for line in lines)
    if cut is _PAIRS:
        return _are_pairs(lines)
    counts = census(rows := [*map(cut.split, lines[:20])])
    odd = sum(count for tile, count in counts.items() if _NO_TOKEN.fullmatch(tile))
    if cut is _WORDS:  # Blanks between blocks make words too, but of one kind, or ragged rows.
        return not odd and is_even(rows) and sum(count > 1 for count in counts.values()) > 1
    is_parted = is_even(rows) or (counts[" "] > 0 and min(map(len, rows)) > 1)
    return is_parted and 10 * odd <= counts.total() - counts[" "]


def _are_pairs(lines: list[str]) -> bool:
    """Say whether every tile is two columns wide: doubled, or a code such as [] or WG.

    A few marks may have a blank beside them. Where rows are doubled too, the passages are wide.
    """
    counts = Counter(tile for line in lines for tile in _PAIRS.split(line))
    wall = max(counts, key=lambda tile: counts[tile] * bool(tile.strip()))
    is_code = bool(re.fullmatch(r"\[\]|([A-Z])(?!\1)[A-Z]", wall))
    marks = (tile for tile in counts.elements() if tile != tile[0] * 2 and columns(tile) == 1)
    odd = [tile.strip() for tile in marks if not (is_code and tile == wall)]
    if odd[4:] or any(wall[0] in tile or (tile[1:] and not is_code) for tile in odd):
        return False
    width, is_doubled = max(map(columns_of, lines)), columns(wall) == 1 or counts["  "] > 0
    is_grid = width > 4 and width % 2 == 0 and len(lines) > 2
    return is_doubled and is_grid and lines[::2] != lines[1::2]


def _in_lines(excerpt: Excerpt, cut: Cut, counts: Counter[str]) -> Sheet:
    lines = excerpt.text.split("\n")
    indent = min(len(line) - len(line.lstrip(" ")) for line in lines if line.strip())
    indent *= bool(cut.step)
    split = [cut.split(line[indent:]) for line in lines]
    if cut is _PAIRS:
        split = [[tile[0] if tile == tile[0] * 2 else tile for tile in row] for row in split]
    rows, names = coded(split)
    typed = [
        y
        for y, line in enumerate(lines)
        if line.strip(" ") and not (cut is _BOXED and "---" in line)
    ]
    filled = {y: rows[y].rstrip() for y in typed if rows[y].strip()} or {0: b" "}
    left = min(len(row) - len(row.lstrip()) for row in filled.values())
    widths = {y: len(row) - left for y, row in filled.items()}
    check_size(len(filled), width := max(1, *widths.values()))
    grid = [row[left:].ljust(width) for row in filled.values()]
    # Blanks are floor if they lie among the tiles, or where there is only one other tile.
    inner = (filled[y].lstrip() if cut.step else rows[y][left:][:width] for y in filled)
    has_blanks = sum(row.count(b" ") for row in inner) > (0 if cut.step else len(filled) / 2)
    has_blanks |= sum(count > 1 for tile, count in counts.items() if tile != " ") == 1
    sides = b"".join(row[:1] + row[-1:] for row in grid) + (grid[0] + grid[-1]) * (not cut.step)
    is_open = has_blanks and sides.count(b" ") > (len(sides) / 4 if cut.step else 2)
    kept = [*filled]
    is_ringed = typed[0] < kept[0] and kept[-1] < typed[-1]  # An export may end in empty rows too.
    if has_blanks and not cut.step and (is_open or is_ringed):
        # The separators show that empty margins are floor.
        kept, left, width = typed, 0, max(left + width, min(len(rows[y]) for y in typed))
    elif has_blanks and (len(kept) < 3 or any(y % 2 for y in kept)):  # Unless it is double spaced.
        kept = [*range(kept[0], kept[-1] + 1)]
    padded = [*lines]
    for y in kept:
        padded[y] += cut.blank * (left + width - len(rows[y]))

    def spans(row: int) -> tuple[int, list[Span]]:
        return (y := kept[row]), cut.spans(padded[y], indent, len(padded[y]))[left:]

    is_lattice = cut in (CHARACTERS, _SPACED) and len(kept) == len(lines)
    has_margin = is_open and cut.step and (indent or min(map(len, rows)) > width)
    return Sheet(
        excerpt._replace(flaw=excerpt.flaw or _flaw(excerpt, cut, widths, has_blanks)),
        b"".join(rows[y][left : left + width].ljust(width) for y in kept),
        Tiling(len(kept), width),
        names,
        Drawing(padded, 0, 0, spans=spans),
        Drawing(lines, 0, indent, col_step=cut.step) if is_lattice else None,
        [width if is_open else each for each in widths.values()],
        [
            "read every two columns as one tile" * (cut is _PAIRS),
            "took the blank columns at the side for margin, and not floor" * bool(has_margin),
            excerpt.open_rows if len(kept) > len(typed) else None,
        ],
    )


def _flaw(excerpt: Excerpt, cut: Cut, widths: Widths, has_blanks: bool) -> FormatError | None:
    """Return what is wrong with some rows, whatever their tiles mean."""
    if cut.step and "\t" in excerpt.text:
        return excerpt.stray("\t")
    if cut is _SPACED and has_blanks and (slip := excerpt.stray(_SLIP)):
        return slip
    return None if has_blanks else excerpt.uneven(widths, mode(widths.values()))
