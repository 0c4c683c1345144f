"""A class set: the names in a plain list or a spreadsheet's export, and a sheet for each."""

import csv
import re
from collections.abc import Iterable, Sequence
from itertools import dropwhile

from ..errors import FormatError, OptionError, option
from ..model.glyphs import identity_of
from .design import one_line
from .volume import Chapter, Puzzle

_SEPARATORS = ",;\t|"
_WHOSE = "(?:(?:student|pupil|child|learner|participant)s?)"
# What a column may be headed, in lower case and without all that is no letter.
_OWN = f"{_WHOSE}?(?:legal)?"
_FIRST = re.compile(f"{_OWN}(?:first|(?:first|given|fore|preferred)names?)|vorname|prénom|nombre")
_LAST = re.compile(f"{_OWN}(?:last|(?:last|family|sur)name)|nachname|nom|apellidos?")
_WHOLE = re.compile(f"{_WHOSE}?(?:full|display)?names?(?:of{_WHOSE})?|naam|nome")
# Beside a column of names, this one is of numbers.
_VAGUE = re.compile(f"{_WHOSE}|children|boys|girls")
_STRAYS = re.compile(r"\0|\x1b\[[\d;]*m")  # The padding of an export, and a terminal's colours.
_BULLET = re.compile(r"\A(?:\d+[.):]?|[-*•])\s+")
_SUMS = r"(?i)(?:grand )?total\b.*|average|points possible"
_NO_PUPIL = re.compile(rf"{_SUMS}|\W*|#.*|.*:|(?:class|year|grade) .*\d.*")


def class_set(names: list[str], per_page: int, editions: Iterable[list[Chapter]]) -> Chapter:
    """Deal a sheet of different puzzles to each pupil."""
    pupils, different = [name for name in names for _ in range(per_page)], dict[bytes, Puzzle]()
    for puzzle in (each for edition in editions for part in edition for each in part.puzzles):
        own = puzzle._replace(pupil=pupils[len(different)], per_page=None)
        different.setdefault(identity_of(puzzle.model), own)
        if len(different) == len(pupils):
            return Chapter("", list(different.values()))
    cause = f"the sheets of {option('names')} need {len(pupils)} different mazes"
    raise OptionError(f"{cause}, and there are {len(different)}: make more")


def names_in(text: str) -> list[str]:
    lines = _STRAYS.sub("", text).splitlines(keepends=True)
    tables = [_rows(lines, separator) for separator in _SEPARATORS]
    # The wrong separator leaves a header in one piece, which is then no heading of names.
    headed = [list(dropwhile(lambda row: not _columns(row), rows)) for rows in tables]
    if any(headed):
        header, *rows = max(filter(None, headed), key=lambda rows: len(rows[0]))
        is_split = {"boys", "girls"} <= {heading.lower() for heading in header}
        if is_split or any(header.count(header[at]) > 1 for at in _columns(header)):
            raise FormatError("the names are in several columns: put them all in the first")
        rows = [row for row in rows if row and not re.fullmatch(_SUMS, row[0])]
        found = [_name_in(row, header) for row in rows if row != header]
    else:
        found = _listed(tables)
    if not (names := [one_line(name, "a name") for name in found if not _NO_PUPIL.fullmatch(name)]):
        raise FormatError("there are no names here")
    return names


def _rows(lines: Sequence[str], separator: str) -> list[list[str]]:
    try:
        rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        return [[cell.strip() for cell in row] for row in rows]
    except csv.Error as error:
        raise FormatError(f"this is no list of names: {error}") from None


def _columns(row: Sequence[str]) -> list[int]:
    """Return which cells of a header make up a name, in their order."""
    words = [re.sub(r"[\W\d_]", "", cell).lower() for cell in row]
    first, last, whole, vague = (
        [at for at, word in enumerate(words) if heading.fullmatch(word)][:1]
        for heading in (_FIRST, _LAST, _WHOLE, _VAGUE)
    )
    # Beside either half of a name, "Name" is the other half.
    return (first or whole) + (last or whole * bool(first)) or vague


def _name_in(row: Sequence[str], header: Sequence[str]) -> str:
    if len(header) == 1:  # Its one column may hold "Lee, Ann".
        return ", ".join(filter(None, row))
    parts = [row[at] for at in _columns(header) if at < len(row)]
    if len(parts) == 2 and any(one in other.split() for one, other in (parts, parts[::-1])):
        return max(parts, key=len)  # One of them is the whole name.
    return " ".join(filter(None, parts))


def _listed(tables: Sequence[list[list[str]]]) -> list[str]:
    """Read a name a line, or one line of names. A table needs its header."""
    table = max(tables, key=lambda rows: sum(map(len, rows)))
    rows = [cells for row in table if (cells := [cell for cell in row if cell])]
    if len(rows) == 1:
        return rows[0]
    for row in rows:
        if len(row) > 2 or (len(row) == 2 and re.search(r"[\d@]", _BULLET.sub("", " ".join(row)))):
            raise FormatError("it is not clear which column has the names: head it Name")
    return [_BULLET.sub("", ", ".join(cell for cell in row if not cell.isdigit())) for row in rows]
