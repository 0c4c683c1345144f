"""Choosing among the ways to read a text: a clear winner is read, and rivals are offered."""

import re
from contextlib import suppress
from functools import partial
from itertools import chain, groupby, zip_longest

from ..draw.terminal.drawing import MARKS
from ..errors import FormatError, OptionError, option
from ..model import Model
from ..support.bytewise import Bytes
from . import READERS, Hints, NoMazeError
from .excerpt import LOST_GLYPHS, SECOND_MAZE, WAS_CUT, Excerpt, indent_of, plain_text
from .placing import choose_ends, offers
from .sketch import GRAMMAR, Candidate, Sketch

_CLEAR = 3  # The lead that makes a reading the only one.
_LIKELY = 1.5  # The lead that shows a sign to be no tile.
_SURE = 3.5  # A reading with less is not surely a maze, and is only offered;
_POSSIBLE = 0  # and one with less than this is not even offered.
_PAST_TILES = 28  # No grid of tiles rivals a drawing with more, so none need be weighed.
_WITH_MARKS = "tiles", "blocks", "walls", "underscores", "micromouse", "cells"
# What may stand before every row: its number, or a sign or word, as in a comment, mail or log.
_NUMBER = r"(?:\| *(?=\d+ \|)|\[)?(\d{1,4})(?:,?\]|[:.]| \|(?!.*\|$))?[ \t,;]"
_SIGN = r">(?: ?>)*+|//[/!]?|--|#[#|']?|\.\.\.|[*%;]|\W?[A-Za-z]{3,9}\W?"
_TOUCHING = r"\||#(?!.*#|[|'] )"  # These need no blank after them.
_GUTTER = re.compile(rf"^[ \t]*+{_NUMBER}|^([ \t]*+(?:{_TOUCHING}|(?:{_SIGN})(?= |/?$)))(?: |/$)?")
# What a text that cannot be read may have been.
_SIGNS = {
    r"(?m)^ *+\?[?\w .]*+\n *+\?[?\w .]*+$": f"this is drawn in ?: {LOST_GLYPHS}",
    "[\u2801-\u28ff]{4}": "a maze in braille is for the eye, and cannot be read: pass on its JSON",
    "(?:(?:â[•–”]|[ΓÔ][òûö]).){2}": "a pipe garbled these glyphs: let the command write the file",
    r"(?:\[(?: *[-\d.]+,? ){3}\.\.\..*\],?\s+){2}": "NumPy left out the middle: print .tolist()",
    r"<map\s[^>]*\btilewidth=": "a Tiled map is only written, and not read: pass on its JSON",
}


def read_any(data: Bytes, hints: Hints) -> tuple[str, Sketch, str | None]:
    """Return the format, the maze with its ends set, and a note of what was assumed."""
    signed = (each for each, row in READERS.items() if re.match(row.signature or b"(?!)", data))
    if name := hints.format or next(signed, None if hints.wall is None else "tiles"):
        _check_hints(name, hints)
        if (row := READERS[name]).signature and row.read:
            return name, *choose_ends(row.read(data), hints)
    if not (text := plain_text(data)) or text.isspace():
        raise NoMazeError("the file is empty")
    for sign, cause in _SIGNS.items():
        if not name and re.search(sign, text[:10_000]):
            raise FormatError(cause)
    ranked = _ranked(text, name, hints)
    try:
        if not ranked or (ranked[0].points < _SURE and not name):
            raise _no_maze(text, name, hints)
        _check_hints(format := name or ranked[0].format, hints)
        found = _read_alone(ranked[0])
        if ranked[1:] and ranked[0].points - ranked[1].points < _CLEAR:
            raise FormatError("this maze can be read in more than one way")
        return format, *choose_ends(found, hints)
    except FormatError as error:
        if ranked and not (error.offers or WAS_CUT in error.cause):
            error.offers = _offers(ranked, hints)
        raise


def _no_maze(text: str, name: str | None, hints: Hints) -> FormatError:
    if hints.wall is not None:
        return FormatError(f"{option('wall')} names {hints.wall!r}, which is no tile here")
    if re.search(r'\A[\s\[]*\{|"\s*:[^"]*[\]}]\s*\Z', text):
        return FormatError("this JSON is not a maze, or the file was cut short")
    where = f"in the format '{name}'" if name else "that is clear enough to read"
    return NoMazeError(f"there is no maze here {where}")


def _ranked(text: str, name: str | None, hints: Hints) -> list[Candidate]:
    """Return the candidates, best first. Of those that the same flags choose, only the best."""
    found, best = _candidates(text, name, hints), dict[str, Candidate]()
    if (bare := _without_gutters(text)) != text and (inner := _candidates(bare, name, hints)):
        found = inner if not found or _has_gutter(text, inner[0], found[0]) else found
    for each in found:
        best.setdefault(each.flags, each)
    return list(best.values())


def _without_gutters(text: str) -> str:
    """Blank the sign that starts three lines or more, or the numbers that count four."""

    def gutter(y: int) -> str | int | None:
        return (found := _GUTTER.match(lines[y])) and (found[2] or int(found[1]) - y)

    lines = text.split("\n")
    for sign, run in [(sign, [*run]) for sign, run in groupby(range(len(lines)), gutter)]:
        beside = lines[run[0] - 1 : run[0]] + lines[run[-1] + 1 : run[-1] + 2]
        # A sign that runs on into a longer one in the next row is a wall, and so is a double bar.
        is_wall = str(sign)[-1] in "#%*|" and any(line.startswith(str(sign)) for line in beside)
        is_wall |= all(lines[y].lstrip().startswith("||") for y in run)
        if sign is not None and not is_wall and len(run) >= (4 if isinstance(sign, int) else 3):
            rows = {y: _GUTTER.sub("", lines[y], 1) for y in run}
            widths = {y: len(lines[y]) - len(rows[y]) for y in run}
            # A number that is not padded pushes its row aside when it grows a digit.
            widest = widths[run[-1]] * isinstance(sign, int)
            is_pushed = any(lines[y][widths[y] : widest].strip() for y in run)
            for y in run:
                lines[y] = " " * (widest if is_pushed else widths[y]) + rows[y]
    return "\n".join(lines)


def _has_gutter(text: str, bare: Candidate, as_typed: Candidate) -> bool:
    """Say whether what starts every row of a maze is no part of it.

    A sign that may be its wall must stand before a side wall, or do harm, to be dropped.
    """
    above, lead = bare.excerpt.above, bare.points - as_typed.points
    typed, rows = text.split("\n")[above:], bare.excerpt.text.split("\n")
    if any(line == row and "---" not in row for line, row in zip(typed, rows, strict=False)):
        return False
    sign, inside = typed[0].lstrip()[:1], "\n".join(map(str.strip, rows))
    margin = typed[0][: indent_of(rows)]
    if sign.isdigit() or sign not in inside or margin[len(margin.rstrip()) :] not in inside:
        return lead > -_CLEAR * (1 if re.search(r"\w", margin) else 3)  # Words may be tiles.
    columns = [*zip_longest(*(row[len(margin) :].rstrip() for row in rows))]
    left, top, is_shut = columns[0], {*rows[0].strip()}, {*columns[-1]} == {sign} != {"|"}
    # It opens only to the left and below, as if a passage ran from a door down to a cut.
    may_be_cut = is_shut and top == {sign} and " " in (*left, *rows[-1].strip())
    if 4 * left.count(sign) > 3 * len(left) and not may_be_cut:
        return lead > -_CLEAR and not bare.excerpt.flaw
    is_tied = sign in "#%" and abs(lead) <= _LIKELY and not top <= {sign, " ", *MARKS}
    if (is_tied or (may_be_cut and lead > _LIKELY)) and bare.excerpt.hints.wall is None:
        cause = f"the {sign} before each row may be a comment's, or a wall: remove it, or give"
        raise FormatError(f"{cause} {option('wall')}" + f"; {WAS_CUT}" * may_be_cut, above + 1)
    return lead > _LIKELY and not (is_shut or bare.excerpt.flaw)


def _candidates(text: str, name: str | None, hints: Hints) -> list[Candidate]:
    page, rows = Excerpt(text, 0, text, hints), {name: READERS[name]} if name else READERS
    weighed: list[Candidate] = []
    for format, row in rows.items():
        if row.recognise and row.read and (excerpt := row.recognise(page)):
            # Nothing else is written like this, and so there is nothing to weigh it against.
            return [Candidate(format, excerpt, GRAMMAR, partial(row.read, excerpt))]
    for format, row in rows.items():
        is_beaten = format == "tiles" and any(each.points > _PAST_TILES for each in weighed)
        if row.propose and (name or not (row.by_name or is_beaten)):
            weighed += row.propose(page)
    return sorted(weighed, key=lambda each: -each.points)


def _read_alone(candidate: Candidate) -> Sketch:
    """Read a candidate, unless what is left of the file may be a maze as well."""
    if (excerpt := candidate.excerpt).flaw:
        raise excerpt.flaw
    before, after = excerpt.surroundings()
    rest = "\n".join([*before, *[""] * (excerpt.below - excerpt.above), *after])
    for other in _ranked(rest, None, Hints())[:1] if rest.strip() else ():
        # One line is a rule or a header, unless it is a list or keeps a format's own rules.
        is_whole = "[" in other.excerpt.text or other.points == GRAMMAR
        if other.points >= _SURE and ("\n" in other.excerpt.text or is_whole):
            raise FormatError(SECOND_MAZE, max(other.excerpt.above, excerpt.above) + 1, 1)
    found = candidate.build()
    return Sketch(found, has_ends=True) if isinstance(found, Model) else found


def _offers(ranked: list[Candidate], hints: Hints) -> tuple[str, ...]:
    """Return the flags of the likeliest readings that would give a maze, taking them in turn."""
    reach, each_has = _CLEAR * (2 if "--wall" in ranked[0].flags else 4), []
    for each in ranked[:6]:
        with suppress(FormatError):
            if each.flags and each.points >= max(_POSSIBLE, ranked[0].points - reach):
                found = _read_alone(each)
                each_has.append(offers(found, hints) if found.walls else [each.flags])
    return tuple(filter(None, chain(*zip_longest(*each_has))))[:3]


def _check_hints(name: str, hints: Hints) -> None:
    for hint, names in (("wall", ["tiles"]), ("marks", _WITH_MARKS)):
        if getattr(hints, hint) is not None and name not in names:
            raise OptionError(f"{option(hint)} is for {', '.join(names)}, not for {name}")
