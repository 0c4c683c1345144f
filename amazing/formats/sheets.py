"""Splitting lines of text, or a program's list, into a rectangle of tiles."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import filterfalse, groupby, pairwise
from statistics import mode

from ..draw.terminal.drawing import FAINT, STRONG, Drawing, Span, columns, columns_of
from ..model.tiling import Tiling, check_size
from .excerpt import SAMPLE, Excerpt, drawings, indent_of
from .tiles import CHARACTER, CHARACTERS, ESCAPE, QUOTED, Cut, Rows, Sheet, coded, name_of

_EMOJI = f"(?=[\u2b1b-\U0001ffff]|[\u2300-\u24ff\u25fd-\u27bf]|.\ufe0f){CHARACTER}"
# Two of a kind side by side are a stretch of wall, and no token; nor is one with a blank in it.
_NO_TOKEN = re.compile(r"(\D)\1+|(?!000$)(.)\2\2+|.*(\D)\3\3.*|\S+ .+")
_SLIP = "(?<=[!-)+-~])[!-)+-~]"  # Two characters that touch, of which neither is an answer's *.
_LONG_STRING = re.compile(r"""(?ms)^([ \t]*+)[\w ]++= *+r?("{3}|'{3}|`)(.*?)(?:\2|\Z)""")

_SPACED = [Cut(f"({CHARACTER}).{{0,{n - 1}}}", [" " * (n - 1)], " " * n, n) for n in (4, 3, 2)]
_WIDE = [Cut(f"({_EMOJI}|.{{1,{n}}})", [], " " * n, n) for n in range(8, 1, -1)]
_WORDS = Cut(r"(\S+)", [], ' ""')
# As [S][ ][#], or a table's | S |   | # |, which may have rules between its rows.
_BOXED = Cut(
    r"(?:[\[|] ?|^ *)([^\s\[\]|]+|(?<=[\[|]) (?=[\]|])|(?<=[\[|] ) (?= ?[\]|]))", [], "[ ]"
)
_BOXES = re.compile(r" *((\[.\] ?)+|(\| [^|] )+\||(\|[^|_]){3,}\||[^|\s]( ?\| ?[^|\s]){2,})")
_RULE = re.compile("[ |+:]*+---[-|+: ]*+")
_TOKEN = r"(?:[^,\\ ]|\\(?!\\))++"  # LaTeX ends a row with two backslashes.
_FIELD = rf"(?:^|(?<=,)) *?({_TOKEN}(?: +{_TOKEN})*| ?(?= *(?:,|\\\\|$)))"
_SEPARATED = [Cut(_FIELD.replace(",", sign), [sign, f"{sign} "], sign) for sign in ",;\t&"]

_COMMENT = r"(?:\#|//)[^\n]*+|/\*[^*]*+\*/"
# A row ends at a bracket, or at a semicolon as in MATLAB; a string's at a quote or an escaped \n.
_ROW_OF_ITEMS = rf"""[\[{{(;]((?:[^\[\]{{}}()"':;]++|{QUOTED})++)(?=[\]}});])"""
_ROW_OF_LETTERS = r"""(?:["']|\\n)((?:[^"'\\\n]|\\[^n\n])*+)(?:["']|\\n["']|(?=\\n))"""
# Inside a list: the items between a row's brackets, and the letters of a row that is a string.
_ITEMS = Cut(rf"({QUOTED}|[^\s,]+)", [", ", ",", " "])
_LETTERS = Cut(f"({ESCAPE}|{CHARACTER})")


def sheets(page: Excerpt) -> Iterator[Sheet]:
    """Yield the grid of a list, and then of each drawing in the lines that are left."""
    if "=" in page.text:
        page = page._replace(text=_LONG_STRING.sub(r"\1\3", page.text))
    lines = page.text.split("\n")
    if sheet := _in_list(page):
        yield sheet
        for y in range(sheet.excerpt.above, sheet.excerpt.below):
            lines[y] = ""
    for excerpt in map(_without_row_ends, drawings(page, lines)):
        typed = [line.rstrip(" ") for line in excerpt.text.split("\n", SAMPLE)[:SAMPLE]]
        indent = indent_of(typed)
        sample = [line[indent:][: 12 * SAMPLE] for line in typed if line.strip()]
        cut = next(_cuts(sample, [] if page.hints.format == "blocks" else _WIDE))
        if _is_tiled(counts := _census([*map(cut.split, sample)])):
            yield _in_lines(excerpt.without_tabs() if cut.step else excerpt, cut, counts)


def _without_row_ends(excerpt: Excerpt) -> Excerpt:
    """Drop a sign that closes every row, and stands nowhere else."""
    text, sign = excerpt.text, excerpt.text[-1:]
    if sign in ";,\\" and text.count(sign) - 1 == text.count(f"{sign}\n") == text.count("\n"):
        bare = text.replace(sign, "")
        return excerpt._replace(text=bare) if bare.strip() else excerpt
    return excerpt


def _cuts(lines: list[str], wide: list[Cut]) -> Iterator[Cut]:
    """Yield the ways to split that the rows bear out, the most particular first."""
    if (boxed := [*filterfalse(_RULE.fullmatch, lines)]) and all(map(_BOXES.fullmatch, boxed)):
        yield _BOXED
    yield from (cut for cut in _SEPARATED if cut.blank in "".join(lines) and _is_parted(cut, lines))
    yield from (cut for cut in _SPACED if _is_spaced(cut.step, lines))
    yield from [_WORDS] * _is_parted(_WORDS, lines)
    width = max(map(len if "".join(lines).isascii() else columns_of, lines))
    yield from (cut for cut in wide if width % cut.step == 0 and _is_wide(cut, lines))
    yield CHARACTERS


def _is_parted(cut: Cut, lines: list[str]) -> bool:
    counts = _census(rows := [*map(cut.split, lines[:20])])
    odd = sum(count for tile, count in counts.items() if _NO_TOKEN.fullmatch(tile))
    if cut is _WORDS:  # Blanks between blocks make words too, but of one kind, or ragged rows.
        return not odd and _is_even(rows) and sum(count > 1 for count in counts.values()) > 1
    is_even = min(map(len, rows[:-1] or rows)) > 1 and (_is_even(rows) or counts[" "] > 0)
    filled = counts.total() - counts[" "]  # With no more than marks, the sign is itself the wall.
    return is_even and filled > 2 and 10 * odd <= filled


def _is_spaced(step: int, lines: list[str]) -> bool:
    """Between the tiles may stand one sign throughout, or an answer that is drawn on blocks."""
    signs = {sign for line in lines for sign in line[2::4] * (step == 4)} - {" "}
    spacing = {" ", *(STRONG + FAINT) * bool({*"#%█"} & {*lines[0]})}
    spacing |= signs & {*"-:/"} - {*lines[0][::4]} if len(signs) == 1 else set()
    if not any(line[step :: 2 * step].strip() and line[2 * step :] for line in lines):
        return False
    rows = (enumerate(CHARACTERS.split(line)) for line in lines)
    slips = (sum(tile not in spacing for x, tile in row if x % step) for row in rows)
    return not next(slips) and 15 * sum(slips) <= len("".join(lines).replace(" ", "")) * (step == 2)


def _is_wide(cut: Cut, lines: list[str]) -> bool:
    """Say whether every tile fills some columns: by repeating, or as a code such as [] or WG.

    A few marks may have blanks beside them. Where rows repeat as well, the passages are wide.
    """
    rows, step = [*map(cut.split, lines)], cut.step
    counts = Counter(tile for row in rows for tile in row)
    wall = max(counts, key=lambda tile: counts[tile] * bool(tile.strip()))
    others = [tile for tile in counts if tile != wall and columns(tile) == 1]
    odd = [tile.strip() for tile in others if tile != tile[0] * step]
    is_code = wall != wall[0] * step and columns(wall) == 1
    if odd[4:] or wall.strip()[0] in "".join(others):
        return False
    if not is_code and any(tile[1:] for tile in odd):
        return False
    walls = ([x for x, tile in enumerate(row) if tile == wall] for row in rows)
    heights = [len([*alike]) for _, alike in groupby(walls)]
    is_filled = columns(wall) == 1 or (step == 2 and any(" " in tile for tile in others))
    return is_filled and max(map(len, rows)) > 2 and 1 in heights[:-1]


def _in_lines(excerpt: Excerpt, cut: Cut, counts: Counter[str]) -> Sheet:
    lines = excerpt.text.split("\n")
    indent = indent_of(lines) if cut.step else 0
    split = [cut.split(line[indent:]) for line in lines]
    if cut in _WIDE:
        split = [[tile[0] if tile == tile[0] * cut.step else tile for tile in row] for row in split]
    rows, names = coded(split)
    typed = [y for y, line in enumerate(lines) if line.strip(" ")]
    typed = [y for y in typed if not (cut is _BOXED and "---" in lines[y])]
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
    kept, whole = [*filled], min(len(rows[y]) for y in typed)
    # An export may have a margin on one side, but empty fields on opposite sides are floor.
    is_ringed = (typed[0] < kept[0] and kept[-1] < typed[-1]) or 0 < left < whole - width
    if has_blanks and not cut.step and (is_open or is_ringed):
        kept, left, width = typed, 0, max(left + width, whole)
    elif has_blanks and (len(kept) < 3 or any(y % 2 for y in kept)):  # Unless it is double spaced.
        kept = [y for y in range(kept[0], kept[-1] + 1) if y in typed or not lines[y].strip()]
    padded = [*lines]
    for y in kept:
        padded[y] += cut.blank * (left + width - len(rows[y]))

    def spans(row: int) -> tuple[int, list[Span]]:
        return (y := kept[row]), cut.spans(padded[y], indent, len(padded[y]))[left:]

    flaw = None if has_blanks else excerpt.uneven(widths, mode(widths.values()))
    stray = excerpt.stray(_SLIP) if cut in _SPACED and has_blanks else None
    flaw = excerpt.flaw or (excerpt.stray("\t") if cut.step else None) or stray or flaw
    is_lattice = cut in (CHARACTERS, _SPACED[-1]) and len(kept) == len(lines)
    has_margin = is_open and cut.step and (indent or min(map(len, rows)) > width)
    return Sheet(
        excerpt._replace(flaw=flaw),
        b"".join(rows[y][left : left + width].ljust(width) for y in kept),
        Tiling(len(kept), width),
        names,
        Drawing(padded, 0, 0, spans=spans),
        Drawing(lines, 0, indent, col_step=cut.step) if is_lattice else None,
        [width if is_open else each for each in widths.values()],
        [
            f"read every {cut.step} columns as one tile" * (cut in _WIDE),
            "took the blank columns at the side for margin, and not floor" * bool(has_margin),
            excerpt.open_rows if len(kept) > len(typed) else None,
        ],
    )


def _runs(text: str, cut: Cut, pattern: str) -> Iterator[tuple[int, list[Span], Cut]]:
    """Yield rows with the same glue between each and the next, as `],[` or `]); m.append([`."""

    def glue(rows: tuple[Span, Span]) -> str | None:
        between = text[rows[0][1] : rows[1][0]]
        bare = re.sub(rf"{_COMMENT}|\d+|\s|\\n", "", between)
        return bare if len(bare) <= 40 and "\n\n" not in between else None

    found = re.finditer(f"{pattern}|{QUOTED}|{_COMMENT}", text)
    spans = [each.span(1) for each in found if each[1] and cut.split(each[1][:SAMPLE])[1:]]
    for joint, (first, *pairs) in groupby(pairwise(spans), glue):
        rows = [*first, *(row for _, row in pairs)]
        sample = [cut.split(text[start:stop]) for start, stop in rows[:20]]
        # Two rows, or pairs as in a path, count only where they are most of the file.
        is_large = (pairs and sample[0][2:]) or 2 * (rows[-1][1] - rows[0][0]) > len(text.strip())
        if joint is not None and is_large and _is_even(sample) and _is_tiled(_census(sample)):
            yield len(rows) * len(sample[0]) * (2 if cut is _ITEMS else 1), rows, cut


def _in_list(page: Excerpt) -> Sheet | None:
    """Read the largest run of innermost lists, or of strings. Nothing is evaluated."""
    text, flaw = page.text, None
    runs = [*_runs(text, _ITEMS, _ROW_OF_ITEMS)] if any(sign in text for sign in "[{(") else []
    runs += _runs(text, _LETTERS, _ROW_OF_LETTERS) if '"' in text or "'" in text else []
    if not runs:
        return None
    (size, spans, cut), *others = sorted(runs, key=lambda run: -run[0])
    first, last = spans[0][0] - 1, spans[-1][1] + 1
    opener = re.search(rf"[\[{{(](\s|{_COMMENT})*+\Z", text[:first])
    closer = re.compile(rf"(?:{_COMMENT}|[^\]}})])*+.").match(text, last)
    first, last = (opener.start(), closer.end()) if opener and closer else (first, last)
    start, stop = text.rfind("\n", 0, first) + 1, (text + "\n").find("\n", last)
    rows, names = coded([cut.split(text[left:right]) for left, right in spans])
    check_size(len(rows), width := mode(map(len, rows)))
    # What stands on other lines is looked at later, as whatever else is left over.
    if any(3 * each > size and start <= at[0][0] < stop and by is cut for each, at, by in others):
        flaw = page.fault_at("a second matrix: is there more than one maze?", first)
    elif not closer and (opener or text[last:].lstrip(", \n")[:1] == text[first]):
        flaw = page.fault_at("the list is not closed: was the file cut short?", last)
    elif odd := [at for at, row in enumerate(rows) if len(row) != width]:
        cause = f"this row has {len(rows[odd[0]])} tiles, and others have {width}"
        flaw = page.fault_at(cause, spans[odd[0]][0])
    excerpt = page.part(start, stop)._replace(flaw=flaw)

    def places(row: int) -> tuple[int, list[Span]]:
        return 0, cut.spans(excerpt.text, *(at - start for at in spans[row]))

    cells, tiling = b"".join(row[:width].ljust(width) for row in rows), Tiling(len(rows), width)
    return Sheet(excerpt, cells, tiling, names, Drawing([excerpt.text], 0, 0, spans=places))


def _census(rows: Rows) -> Counter[str]:
    return Counter(name_of(tile) for row in rows for tile in row[:SAMPLE])


def _is_tiled(counts: Counter[str]) -> bool:
    """Say whether these are few kinds of tile many times over, unlike prose or code."""
    digits = sum(counts[digit] for digit in "0123456789")  # As costs.
    commonest = sum(count for _, count in counts.most_common(3))
    return 2 * max(commonest, digits) > counts.total() > max(len(counts), counts[" "])


def _is_even(rows: Rows) -> bool:
    width = mode(map(len, rows))
    return width > 1 and 2 * sum(len(row) == width for row in rows) > len(rows)
