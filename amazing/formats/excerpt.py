"""A file's plain text, and finding the lines of a drawing in it among titles and notes."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from io import BytesIO
from itertools import groupby
from typing import NamedTuple

from ..errors import FormatError
from ..support.bytewise import Bytes
from ..support.text import decode, place_of
from . import Hints

CUT_SHORT = "the last line stops early: was the file cut short?"
SECOND_MAZE = "a second drawing: is there more than one maze? A line with a form feed parts two"
LOST_GLYPHS = (
    "a Windows pipe or code page, as in PowerShell 5.1, turns the glyphs that it lacks into ?, "
    "so save the maze as UTF-8 and give the file's name"
)
SAMPLE = 400  # So much of a line shows what it is made of.

# What our own --show puts round a cell, and a web page round a maze.
_MARKUP = r"\x1b\[[0-9;]*[mK]|</?(?:span|pre|code)\b[^<>\n]{0,200}>"
# Three lines or more that are quoted, as in a mail, or are a program's comment.
_QUOTE = re.compile(r"(?m)^ *+(?:>++|//)(?= )")
_QUOTED = re.compile(rf"{_QUOTE.pattern}.*(?:\n *+(?:>++|//) .*){{2,}}+")
# A drawing is printed again by --show, so none of its characters may command a terminal.
_STAND_INS = {
    **{chr(code): chr(0x2400 + code) for code in range(32) if chr(code) not in "\t\n"},
    **dict.fromkeys(map(chr, [*range(0x7F, 0xA0), *range(0x202A, 0x202F)]), "\ufffd"),
    **dict.fromkeys("\u00a0\u2007\u202f\f", " "),
}
_TITLE_WORD = re.compile(r"(?<!\S)(?:[^\W\d_]{2}[!:]|([^\W\d_])(?!\1)([^\W\d_])(?!\1|\2)\w)")
# A fence or a solver's answer stands right above a first row, so it has no underline.
_NOT_A_TITLE = re.compile(r"\s*(```.*|~~~.*|Path: .*|No path|yes|no|)\s*")

LineTest = Callable[[str], bool]


def plain_text(data: Bytes) -> str:
    """Decode a file without its markup, which can be nine tenths of it and so goes first."""
    if b"\x1b" in data or b"<" in data:
        # A line at a time, since a pattern keeps an object for every piece between two tags.
        data = b"".join(map(partial(re.compile(_MARKUP.encode()).sub, b""), BytesIO(data)))
    text = decode(data)
    if "\x1b" in text or "<" in text:  # In UTF-16 the markup shows only now.
        text = re.sub(_MARKUP, "", text)
    for character, stand_in in _STAND_INS.items():
        text = text.replace(character, stand_in) if character in text else text
    unquoted = partial(_QUOTE.sub, lambda mark: " " * len(mark[0]))
    return _QUOTED.sub(lambda at: unquoted(at[0]), text) if ">" in text or "/" in text else text


def column_with_markup(data: Bytes, line: int, column: int) -> int:
    """Turn a column of the plain text into one of the file as it stands."""
    for found in re.finditer(_MARKUP, decode(data).split("\n", line)[line - 1]):
        if found.start() < column:
            column += len(found[0])
    return column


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

    def part(self, start: int, stop: int | None = None) -> "Excerpt":
        above = self.above + self.text.count("\n", 0, start)
        return self._replace(text=self.text[start:stop], above=above)

    def rows(self, lines: list[str], span: range, has_fields: bool = False) -> "Excerpt":
        """Return some of this excerpt's `lines`. Tabs are spacing, unless it `has_fields`."""
        text = "\n".join(lines[span.start : span.stop])
        text = _without_tabs(text) if "\t" in text and not has_fields else text
        return self._replace(text=text, above=self.above + span.start)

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

    def refuse_strays(self, alphabet: str) -> None:
        if stray := re.search(f"[^{re.escape(alphabet)} \n]", self.text):
            raise self.fault_at(stray_cause(stray[0]), stray.start())


def stray_cause(character: str) -> str:
    advice = f": {LOST_GLYPHS}" * (character == "?")
    return f"stray character {character!r} inside the maze{advice}"


def _without_tabs(text: str) -> str:
    """Drop trailing tabs, and make spaces of an indent that every row shares.

    Any other tab stays a stray character: nobody can know how wide it was meant to be.
    """
    text = re.sub(r"(?m)(?<![ \t])[ \t]++$", "", text)
    indent = re.match(r"[ \t]*\t", text)
    if not indent or re.search(f"(?m)^(?!{indent[0]}|[ \t]*$)", text):
        return text
    return ("\n" + text).replace("\n" + indent[0], "\n" + " " * indent.end())[1:]


def share_of(alphabet: str, line: str) -> float:
    """Return how much of a line is in an alphabet, blanks aside."""
    ink = "".join(line.lstrip()[:SAMPLE].split())
    others = re.sub(f"[{re.escape(alphabet)}]+", "", ink)
    return 1 - len(others) / len(ink) if ink else 0


def drawings(lines: list[str], is_row: LineTest, adjoins: LineTest) -> Iterator[range]:
    """Yield each paragraph's lines from its first row to its last, and those that adjoin them.

    A damaged row is kept, so that it is refused instead of being taken for a title.
    """

    def is_title(y: int) -> bool:
        line = lines[y] if 0 <= y < len(lines) else ""
        return not (_NOT_A_TITLE.fullmatch(line) or is_row(line) or adjoins(line))

    def belongs(y: int, looks_right: LineTest) -> bool:
        return looks_right(lines[y]) and not _is_rule(lines, y, is_title)

    for is_filled, group in groupby(range(len(lines)), lambda y: bool(lines[y].strip())):
        paragraph = list(group) if is_filled else []
        first = next((y for y in paragraph if belongs(y, is_row)), None)
        if first is None:
            continue
        last = next(y for y in reversed(paragraph) if belongs(y, is_row))
        while first > paragraph[0] and belongs(first - 1, adjoins):
            first -= 1
        while last < paragraph[-1] and belongs(last + 1, adjoins):
            last += 1
        if not _is_banner(lines[first : last + 1]):
            yield range(first, last + 1)


def _is_rule(lines: list[str], y: int, is_title: Callable[[int], bool]) -> bool:
    """Say whether a line of one character goes with a title or a note, and not with the maze."""
    above, line, below, beyond = (
        lines[at].strip() if 0 <= at < len(lines) else "" for at in range(y - 1, y + 3)
    )
    if line.strip(line[:1]):
        return False
    if line[0] not in "═─━":
        # This may well be a wall, unless it fits the title better than the drawing.
        return len(above) == len(line) != len(below) > 0 and is_title(y - 1)
    if is_title(y - 1) or (is_title(y + 1) and beyond == line):
        return True
    stands_apart = not above and (not below or is_title(y + 1))
    return stands_apart and any(map(is_title, (y - 2, y + 1, y + 2)))


def _is_banner(lines: list[str]) -> bool:
    """Know a framed title by being short and holding a word, but no end of a .maze."""
    if len(lines) > 5 or "░" in (text := "".join(lines)) or 0 < text.count("█") <= 2:
        return False
    if len(lines) > 1 and any(map(str.isalnum, lines[0] + lines[-1])):
        return False
    framed = filter(re.compile(r"([\W_]).*\1").fullmatch, map(str.strip, lines))
    return any(map(_TITLE_WORD.search, framed))


def largest_drawing(
    page: Excerpt, lines: list[str], is_row: LineTest, adjoins: LineTest, has_fields: bool = False
) -> Excerpt | None:
    """Return the largest drawing, joined to any as wide that one empty line parts from it.

    It has a flaw if that line is no open row, and no mere spacing either.
    """
    if not (spans := list(drawings(lines, is_row, adjoins))):
        return None

    def width(span: range) -> int:
        return max(len(lines[y].rstrip()) for y in span)

    def goes_on(upper: range, lower: range) -> bool:
        lone = [lines[span.start] for span in (upper, lower) if len(span) == 1]
        is_rule = len(lone) == 1 and not lone[0].strip(" #%=-*")
        return lower.start == upper.stop + 1 and width(upper) == width(lower) and not is_rule

    first = last = max(range(len(spans)), key=lambda at: len(spans[at]) * width(spans[at]))
    while first and goes_on(spans[first - 1], spans[first]):
        first -= 1
    while last + 1 < len(spans) and goes_on(spans[last], spans[last + 1]):
        last += 1
    excerpt = page.rows(lines, range(spans[first].start, spans[last].stop), has_fields)
    halves = [span for span in spans[first : last + 1] if len(span) > 1]
    if len(halves) < 2 or _are_halves(lines, halves):
        return excerpt
    return excerpt._replace(flaw=FormatError(SECOND_MAZE, halves[1].start + 1, 1))


def _are_halves(lines: list[str], parts: list[range]) -> bool:
    """Know one maze by a line of floor that was left unstripped, or by an end on either side."""
    gap, above = lines[parts[0].stop], lines[parts[0].stop - 1]
    if len(gap) >= len(above.rstrip()):
        return True
    counts = [Counter("".join(lines[part.start : part.stop])) for part in parts]
    total = sum(counts, Counter[str]())
    marks = [sum(total[each] == 1 and each.isalnum() for each in count) for count in counts]
    return len(total) == 1 or (sum(marks) == 2 and max(marks) == 1)


def open_rows(excerpt: Excerpt) -> str | None:
    """Return the note for a drawing in which an empty line was read as floor."""
    if (at := excerpt.text.find("\n\n")) < 0:
        return None
    return f"read the empty line {excerpt.part(at).above + 2} as an open row"
