"""A file's plain text, and finding the lines of a drawing in it among titles and notes."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from io import BytesIO
from statistics import mode
from string import ascii_uppercase, digits
from typing import NamedTuple

from ..errors import FormatError
from ..support.bytewise import Bytes
from ..support.text import decode, place_of
from . import Hints

WAS_CUT = "was the file cut short?"
CUT_SHORT = f"the last line stops early: {WAS_CUT}"
SEVERAL = "is there more than one maze? A line with a form feed parts two"
SECOND_MAZE = f"a second drawing: {SEVERAL}"
LOST_GLYPHS = (
    "a Windows pipe or code page, as in PowerShell 5.1, turns the glyphs that it lacks into ?, "
    "so save the maze as UTF-8 and give the file's name"
)
ENTRANCE_WORDS = "start|entrance|entry|source|src|begin"
EXIT_WORDS = "end|exit|goal|finish|target|destination|dest"
FIGURES = re.compile(r"[\s(\[]*+\d{1,9}(?:(?:[\s,;()]++|[x×])\d{1,9}){0,5}[\s,;)\]]*+")
SAMPLE = 100  # So many lines show what a grid is made of, and so much of a line.

# What our own --show puts round a cell, and a web page or LaTeX round a maze.
_MARKUP = r"\x1b\[[0-9;]*[mK]|</?(?:span|pre|code|br)\b[^<>\n]{0,200}>"
_MARKUP += r"|\\hline|\\(?:begin|end)\{\S{1,200}\}"
# A drawing is printed again by --show, so none of its characters may command a terminal.
_STAND_INS = {
    **{chr(code): chr(0x2400 + code) for code in range(32) if chr(code) not in "\t\n"},
    **dict.fromkeys(map(chr, [*range(0x7F, 0xA0), *range(0x202A, 0x202F)]), "\ufffd"),
    **dict.fromkeys("\u00a0\u2007\u202f\f", " "),
}
# Words beside a row, as in `start ->`. The first group is an entrance, and the second an exit.
_ARROW = "(?:[-=]{1,9}>|<-{1,9}|[→←])"
_END = f"(?:({ENTRANCE_WORDS}|in)|({EXIT_WORDS}|out))"
_LEFT_LABEL = re.compile(rf"(?i) *+{_END}(?: *{_ARROW}|(?= +[|#│█]))(?=....)")
_RIGHT_LABEL = re.compile(rf"(?i)(?: {_ARROW} *|(?<=[|#│█]) +){_END}$| {_ARROW} *[a-z]{{2}}.*")
_WORD = re.compile(r"(?<!\S)(?:[^\W\d_]{3,}+(?![^\s:!.,;])|[^\W\d_]{2}(?=[:!]))")
_NO_ROW = re.compile(r"```.*|~~~[a-z]*|Path: .*|No path|yes|no")  # A fence, or a solver's answer.
_DOORS = "S", "E", "SE", "ES"  # Marks may stand above or below a drawing.
_RULERS = "0123456789" * 20, "".join(map(str, range(200))), ascii_uppercase
_RULE = re.compile(r"[+╔╚┌└]?([-=~_*#─═━])\1{2,}[+╗╝┐┘]?")


def plain_text(data: Bytes) -> str:
    """Decode a file without its markup, which can be nine tenths of it and so goes first."""
    if any(sign in data for sign in b"\x1b<\\"):
        # A line at a time, since a pattern keeps an object for every piece between two tags.
        data = b"".join(map(partial(re.compile(_MARKUP.encode()).sub, b""), BytesIO(data)))
    text = decode(data)
    text = re.sub(_MARKUP, "", text) if b"\0" in data else text  # In UTF-16 it shows only now.
    for character, stand_in in _STAND_INS.items():
        text = text.replace(character, stand_in) if character in text else text
    return text


def indent_of(lines: Sequence[str]) -> int:
    return min(len(line) - len(line.lstrip()) for line in lines if line.strip())


class Excerpt(NamedTuple):
    """The lines of a drawing, and how many lines of the `whole` file stand above them.

    `flaw` is what is wrong with them, whatever they mean.
    """

    text: str
    above: int
    whole: str = ""
    hints: Hints = Hints()
    flaw: FormatError | None = None

    @property
    def below(self) -> int:
        """The number, from 0, of the first line after the drawing."""
        return self.above + self.text.count("\n") + 1

    @property
    def open_rows(self) -> str | None:
        """The note for a drawing in which an empty line is read as floor."""
        at = self.text.find("\n\n")
        return None if at < 0 else f"read the empty line {self.part(at).above + 2} as an open row"

    def part(self, start: int, stop: int | None = None) -> "Excerpt":
        above = self.above + self.text.count("\n", 0, start)
        return self._replace(text=self.text[start:stop], above=above)

    def surroundings(self) -> tuple[list[str], list[str]]:
        """Return the file's lines above the drawing, and those below it."""
        after = self.whole.count("\n") + 1 - self.below
        return self.whole.split("\n", self.above)[:-1], self.whole.rsplit("\n", after)[1:]

    def fault(self, cause: str, line: int, column: int) -> FormatError:
        """Make an error at a line and column of the excerpt, both from 0."""
        return FormatError(cause, self.above + line + 1, column + 1)

    def fault_at(self, cause: str, offset: int) -> FormatError:
        line, column = place_of(self.text, offset)
        return self.fault(cause, line - 1, column - 1)

    def uneven(self, widths: Mapping[int, int], width: int) -> FormatError | None:
        """Return the fault, if some line's row does not have this many tiles."""
        for y, count in widths.items():
            if count < width and y >= self.text.rstrip().count("\n"):
                return self.fault_at(CUT_SHORT, len(self.text.rstrip()))
            if count != width:
                return self.fault(f"this row has {count} tiles, and others have {width}", y, 0)
        return None

    def stray(self, pattern: str) -> FormatError | None:
        """Return the fault, if the pattern finds a character that does not belong."""
        if not (found := re.search(pattern, self.text)):
            return None
        advice = f": {LOST_GLYPHS}" * (found[0] == "?")
        return self.fault_at(f"stray character {found[0]!r} inside the maze{advice}", found.start())

    def without_tabs(self) -> "Excerpt":
        """Drop trailing tabs, and make spaces of an indent that every row shares.

        Any other tab stays a stray character: nobody can know how wide it was meant to be.
        """
        if "\t" not in self.text:
            return self
        text = re.sub(r"(?m)(?<![ \t])[ \t]++$", "", self.text)
        indent = re.match(r"[ \t]*\t", text)
        if indent and not re.search(f"(?m)^(?!{indent[0]}|$)", text):
            text = re.sub(f"(?m)^{indent[0]}", " " * indent.end(), text)
        return self._replace(text=text)


def drawings(page: Excerpt, lines: list[str]) -> list[Excerpt]:
    """Return the largest runs of rows. Those of one width that a single line parts are joined."""
    widths, groups = [0], list[list[range]]()
    for run in runs_of_rows(lines):
        widths.append(max(len(lines[y].rstrip()) for y in run))
        goes_on = widths[-1] == widths[-2] and groups[-1][-1].stop + 1 == run.start
        groups.append([*groups.pop(), run] if goes_on else [run])
    groups.sort(key=lambda runs: -sum(len(lines[y]) for run in runs for y in run))
    return [_joined(page, lines, runs) for runs in groups[:3]]


def _joined(page: Excerpt, lines: list[str], runs: list[range]) -> Excerpt:
    """Halves of one maze show by a line of floor that is not stripped, or by an end in each."""
    text = "\n".join(lines[runs[0].start : runs[-1].stop])
    excerpt = page._replace(text=text, above=page.above + runs[0].start)
    halves = [{*"".join(lines[y] for y in run)} for run in runs if runs[1:] and run[1:]]
    marks = [sum(each.isalnum() and text.count(each) == 1 for each in half) for half in halves]
    for gap in (run.start - 1 for run in runs[1:]):
        is_one = marks in ([], [1, 1]) or not halves[1:] or len(halves[0] | halves[1]) == 1
        if lines[gap].strip() or not (is_one or len(lines[gap]) >= len(lines[gap - 1].rstrip())):
            return excerpt._replace(flaw=page.fault(SECOND_MAZE, gap + 1, 0))
    return excerpt


def runs_of_rows(lines: list[str]) -> Iterator[range]:
    """Yield the stretches of lines that are neither blank nor notes. Labels become marks."""
    is_row = bytearray(len(lines))
    for paragraph in re.finditer(b"\1+", bytes(bool(line.strip(" ")) for line in lines)):
        at = slice(*paragraph.span())
        lines[at] = _with_marks(lines[at])
        is_row[at] = _are_rows((*lines[at],))
    for run in re.finditer(b"\1+", is_row):
        # A rule alone may frame a title, or part it from the maze.
        reach = 1 if lines[y := run.start()].isascii() else 2
        near = (line[:SAMPLE] for line in lines[max(0, y - reach) : y + reach + 1])
        is_frame = _RULE.fullmatch(lines[y].strip()) and any(map(_WORD.search, near))
        if (run[0][1:] or not is_frame) and any(map(str.strip, lines[slice(*run.span())])):
            yield range(*run.span())


def _with_marks(lines: list[str]) -> Iterator[str]:
    """Put an S or E for each such label as `start ->`, on the floor that it points at."""

    def marked(line: str, x: int, role: int | None) -> str:
        is_open = role and line[x : x + 1] in " .0"
        return line[:x].ljust(x) + " SE"[role or 0] + line[x + 1 :] if is_open else line

    left = mode(len(line) - len(line.lstrip()) for line in lines)
    right = mode(len(line.rstrip()) for line in lines)
    for line in lines:
        if label := _LEFT_LABEL.match(line):  # It stands in the margin, or pushes its row aside.
            row = line[left if label.end() <= left else label.end() + 1 :]
            line = marked(" " * left + row, left, label.lastindex)
        if label := _RIGHT_LABEL.search(line, max(3, len(line) - 40)):
            line = marked(line[: label.start()], right - 1, label.lastindex)
        yield line


def _tiles_in(inks: list[str]) -> set[str]:
    """Return the characters that are common, are in most lines, or are only ever drawn with."""
    counts, spread = Counter("".join(inks)), Counter(each for ink in inks for each in {*ink})
    tiles = {each for each in counts if counts[each] > max(1, counts.total() / 7)}
    tiles |= {each for each in counts if "─" <= each <= "▟" or each == "|"}
    tiles |= {each for each in spread if spread[each] > max(2, len(inks) / 2)}
    costs = {*digits} - tiles
    has_costs = sum(counts[each] for each in costs) > counts.total() / 4
    has_costs &= sum(not costs.isdisjoint(ink) for ink in inks) >= min(2, len(inks))  # Or a date.
    return tiles | {*digits} if has_costs else tiles


@lru_cache(maxsize=8)  # Each kind of drawing asks about the same paragraphs.
def _are_rows(lines: Sequence[str]) -> list[bool]:
    """Tell a paragraph's rows from its notes, by how like most of its lines each is.

    A damaged row is kept, so that it is refused instead of being taken for a title.
    """
    if sum(line.strip().count("\t") for line in lines) > len(lines):
        lines = [line.replace("\t", ",") for line in lines]  # Or empty fields would be stripped.
    heads = [line.strip()[:SAMPLE] for line in lines]
    inks = [re.sub(r"[\s,;]", "", head) for head in heads]
    tiles, fields = _tiles_in(inks[:SAMPLE]), [len(re.split(" *[,;\t] *| +", h)) for h in heads]
    body = [y for y, head in enumerate(heads) if tiles & {*head} and not _RULE.fullmatch(head)]
    shapes = ((len(lines[y].rstrip()), fields[y]) for y in body or range(len(lines)))
    width, count = mode(sorted(shapes, reverse=True))
    count *= 3 * [fields[y] for y in body].count(count) > 2 * len(body)  # Or it is mere chance.
    indents = [len(line) - len(line.lstrip()) for line in lines]
    is_walled = 4 * indents.count(min(indents)) > 3 * len(lines)
    # A rule before or after the rows only sets them off, unless they have its sign or side walls.
    signs = {*"".join(inks[y] for y in body)}
    dividers = {*"-=~_*─═━"} - signs if body and signs.isdisjoint("|+│║┃") else set()

    def is_row(y: int) -> bool:
        head, ink = heads[y], inks[y]
        fits = len(lines[y].rstrip()) == width or fields[y] == count > 2
        strange = len(ink) - (known := sum(map(tiles.__contains__, ink)))
        if _NO_ROW.fullmatch(head) or is_ruler(ink.replace("|", "")):
            return False
        if _RULE.fullmatch(head) and head[0] in dividers and not body[0] < y < body[-1]:
            return False
        if FIGURES.fullmatch(head) and not ("," in head and head.strip(",").isdigit()):
            is_long = fields[y] > 4 or (fits and (fields[y] == 1 or width > 5))
            return (is_long and known > strange) or (known > 0 and fields[y] == count > 2)
        if any(len({*word} - tiles) >= min(3, len(word)) for word in _WORD.findall(head)):
            is_end = known > 1 and bool(re.search(rf"(?i)\b{_END}\b", head))
            is_parted = count > 2 and known >= strange and not _RULE.search(head)
            is_tiled = is_parted if " " in head else 2 * known > strange
            return fits and len(lines) > 2 and (is_end or is_tiled)
        if y and _RULE.fullmatch(head) and _WORD.search(heads[y - 1]) and not is_row(y - 1):
            is_underline = len(head) == len(heads[y - 1]) or head[0] in "=-~─═━"
            return not is_underline or (fits and head[1] in "".join(inks[y + 1 : y + SAMPLE]))
        if known > strange or (known > 1 and {ink[0], ink[-1]} <= tiles) or ink in _DOORS:
            return True
        # Where no wall runs down the side, a row may hold little but a mark.
        is_sparse = not is_walled and (known == strange or not re.search(r"\S\S|[][{}]", head))
        is_chance = fields[y] < 3 and 0 < 3 * known < strange  # As a date that is as long as a row.
        is_alike = not is_chance and len({*ink} - tiles) < (6 if known or ",," in head else 3)
        return is_sparse or (fits and is_alike)

    return [*map(is_row, range(len(lines)))]


def is_ruler(labels: str) -> bool:
    """Say whether these digits or letters head columns, perhaps by their last digit alone."""
    return len(labels) > 3 and any(run.startswith(labels, at) for run in _RULERS for at in (0, 1))
