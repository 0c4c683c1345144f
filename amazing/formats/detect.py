"""Choosing among the ways to read a text: a clear winner is read, and rivals are offered."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, zip_longest

from ..errors import FormatError, OptionError, option
from ..model import Model
from ..support.bytewise import Bytes
from . import READERS, Hints, NoMazeError
from .excerpt import LOST_GLYPHS, SECOND_MAZE, Excerpt, column_with_markup, plain_text
from .placing import MOST_OFFERS, choose_ends, offers
from .scoring import CLEAR, POSSIBLE, SURE, Candidate, Evidence
from .sketch import Sketch

# The formats that each hint means something for.
_TAKE = {
    "wall": ("tiles",),
    "marks": ("tiles", "blocks", "walls", "underscores", "micromouse", "cells"),
}
# What a text that holds no maze may have been.
_SIGNS = {
    r"(?m)^ *+\?[?\w .]*+\n *+\?[?\w .]*+$": f"this is drawn in ?: {LOST_GLYPHS}",
    "[\u2801-\u28ff]{4}": "a maze in braille is for the eye, and cannot be read: pass on its JSON",
    "(?:(?:â[•–”]|[ΓÔ][òûö]).){2}": (
        "a pipe has garbled this maze's glyphs: let the command itself write the file"
    ),
}
_JSON = re.compile(r'\A[\s\[]*\{|"\s*:[^"]*[\]}]\s*\Z')


def read_any(data: Bytes, name: str | None, hints: Hints) -> tuple[str, Sketch, str | None]:
    """Return the format, the maze with its ends set, and a note of what was assumed."""
    signed = (
        name for name, row in READERS.items() if row.signature and re.match(row.signature, data)
    )
    if name := name or next(signed, None):
        _check_hints(name, hints)
        if (row := READERS[name]).signature and row.read:
            return name, *choose_ends(row.read(data), hints)
    try:
        return _read_text(plain_text(data), name, hints)
    except FormatError as error:
        if error.line and error.column and (b"\x1b" in data or b"<" in data):
            error.column = column_with_markup(data, error.line, error.column)
        raise


def _read_text(text: str, name: str | None, hints: Hints) -> tuple[str, Sketch, str | None]:
    if not text or text.isspace():
        raise NoMazeError("the file is empty")
    name = name or (None if hints.wall is None else "tiles")
    for sign, cause in _SIGNS.items():
        if not name and re.search(sign, text[:10_000]):
            raise FormatError(cause)
    ranked = _ranked(Excerpt(text, 0, text, hints), name)
    is_told = hints.wall is not None or name not in (None, "tiles")
    if not ranked or (ranked[0].points < SURE and not is_told):
        raise _no_maze(text, name, hints, _offers(ranked, hints))
    best = ranked[0]
    _check_hints(name or best.format, hints)
    try:
        found = best.read()
        if ranked[1:] and best.points - ranked[1].points < CLEAR:
            raise FormatError("this maze can be read in more than one way")
        _refuse_another(best.excerpt)
        if isinstance(found, Model):
            return best.format, Sketch(found), None
        return name or best.format, *choose_ends(found, hints)
    except FormatError as error:
        if best.flags.startswith("--wall") or not (error.offers or "cut short" in error.cause):
            error.offers = _offers(ranked, hints) or error.offers
        raise


def _ranked(page: Excerpt, name: str | None) -> list[Candidate]:
    """Return the candidates, best first. Of those that the same flags choose, only the best."""
    found = list(_candidates(page, name))
    sizes = (len(each.excerpt.text) for each in found if each.points >= SURE)
    most = 0.8 * max(sizes, default=1)  # A header line more or less is no evidence.

    def sized(each: Candidate) -> Candidate:
        size, seen = len(each.excerpt.text), each.evidence
        explained, leftover = seen.explained * min(1, size / most), 1 - size / len(page.text)
        return each._replace(evidence=seen._replace(explained=explained, leftover=leftover))

    best: dict[str, Candidate] = {}
    for each in sorted(map(sized, found), key=lambda each: -each.points):
        best.setdefault(each.flags, each)
    return list(best.values())


def _candidates(page: Excerpt, name: str | None) -> Iterator[Candidate]:
    rows = {name: READERS[name]} if name else READERS
    for format, row in rows.items():
        if row.recognise and row.read and (found := row.recognise(page.text)):
            # Nothing else is written like this, and so there is nothing to weigh it against.
            excerpt = found._replace(whole=page.whole, hints=page.hints)
            yield Candidate(format, excerpt, Evidence(grammar=1), partial(row.read, excerpt))
            return
    for row in rows.values():
        if row.propose and (name or not row.by_name):
            yield from row.propose(page)


def _refuse_another(excerpt: Excerpt) -> None:
    """Refuse a file in which what is left over may be a maze as well."""
    for above, lines in zip((0, excerpt.below), excerpt.surroundings(), strict=True):
        if (text := "\n".join(lines)).strip():
            for each in _ranked(Excerpt(text, 0, text), None)[:1]:
                if _may_be_a_maze(each):
                    second = max(above + each.excerpt.above, excerpt.above)
                    raise FormatError(SECOND_MAZE, second + 1, 1)


def _may_be_a_maze(candidate: Candidate) -> bool:
    """One line is a rule or a header, unless it is a list or keeps a format's own rules."""
    excerpt = candidate.excerpt
    is_whole = "[" in excerpt.text or (candidate.evidence.grammar and not excerpt.flaw)
    if candidate.points < SURE or not ("\n" in excerpt.text or is_whole):
        return False
    try:
        candidate.read()
    except FormatError as error:
        return not isinstance(error, NoMazeError)
    return True


def _offers(ranked: list[Candidate], hints: Hints) -> tuple[str, ...]:
    """Return the flags of the likeliest readings that would give a maze, taking them in turn."""
    each_has: list[list[str]] = []
    for each in ranked[: 2 * MOST_OFFERS]:
        reach = CLEAR * (4 if ranked[0].evidence.grammar else 2)
        if each.points >= max(POSSIBLE, ranked[0].points - reach):
            with suppress(FormatError):
                found = each.read()
                _refuse_another(each.excerpt)
                if isinstance(found, Sketch) and found.walls:
                    each_has.append(offers(found, hints))
                elif each.flags:
                    each_has.append([each.flags])
    return tuple(filter(None, chain(*zip_longest(*each_has))))[:MOST_OFFERS]


def _no_maze(text: str, name: str | None, hints: Hints, offers: tuple[str, ...]) -> FormatError:
    if hints.wall is not None:
        return FormatError(f"{option('wall')} names {hints.wall!r}, which is no tile here")
    if _JSON.search(text) and not name:
        return FormatError("this JSON is not a maze, or the file was cut short", offers=offers)
    where = f"in the format '{name}'" if name else "that is clear enough to read"
    return NoMazeError(f"there is no maze here {where}", offers=offers)


def _check_hints(name: str, hints: Hints) -> None:
    for hint, names in _TAKE.items():
        if getattr(hints, hint) is not None and name not in names:
            raise OptionError(f"{option(hint)} is for {', '.join(names)}, not for {name}")
