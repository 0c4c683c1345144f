"""Finding a drawing among titles and notes."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ...errors import FormatError
from ...support.text import place_of
from .encoding import LOST_GLYPHS
from .hints import Hints
from .lines import Line, lines_with

_RULE = re.compile(r"[ \t]*+([═─━])\1*+[ \t]*")
_WALL_RULE = re.compile(r"[ \t]*+([#%])\1*+[ \t]*")
# A fence or a solver's answer stands right above a first row, so it has no underline.
_NOT_A_TITLE = re.compile(r"\s*(```.*|~~~.*|Path: .*|No path|yes|no|)\s*")
_PARAGRAPH_BREAK = re.compile(r"\n(?:[ \t]*\n)+")
_LONGEST_BANNER = 1000

CUT_SHORT = "the last line stops early: was the file cut short?"


class Excerpt(NamedTuple):
    """The lines of a drawing, and how many lines of the `whole` file stand above them."""

    text: str
    above: int
    whole: str = ""
    hints: Hints = Hints()

    @property
    def below(self) -> int:
        """The number, from 0, of the first line after the drawing."""
        return self.above + self.text.count("\n") + 1

    def part(self, start: int, stop: int | None = None) -> "Excerpt":
        above = self.above + self.text.count("\n", 0, start)
        return self._replace(text=self.text[start:stop], above=above)

    def parts(self) -> list["Excerpt"]:
        """Split the drawing at its blank lines."""
        parts, above, start = [], self.above, 0
        for found in _PARAGRAPH_BREAK.finditer(self.text):
            parts.append(self._replace(text=self.text[start : found.start()], above=above))
            above, start = above + self.text.count("\n", start, found.end()), found.end()
        return [*parts, self._replace(text=self.text[start:], above=above)]

    def fault(self, cause: str, line: int, column: int) -> FormatError:
        """Make an error at a line and column of the excerpt, both from 0."""
        return FormatError(cause, self.above + line + 1, column + 1)

    def fault_at(self, cause: str, offset: int) -> FormatError:
        line, column = place_of(self.text, offset)
        return self.fault(cause, line - 1, column - 1)

    def paragraphs(self) -> list[str]:
        """Return the runs of two or more lines, framed titles aside."""
        runs = _PARAGRAPH_BREAK.split(self.text)
        return [run for run in runs if "\n" in run and not _is_banner(run)]

    def refuse_strays(self, alphabet: str, hint: str = "") -> None:
        if stray := re.search(f"[^{re.escape(alphabet)} \n]", self.text):
            raise self.fault_at(stray_cause(stray[0], hint * stray[0].isalpha()), stray.start())


def stray_cause(tile: str, hint: str) -> str:
    kind = "character" if len(tile) == 1 else "tile"
    advice = f": {LOST_GLYPHS}" if tile == "?" else hint
    return f"stray {kind} {tile[:20]!r} inside the maze{advice}"


def share_of(alphabet: str, line: str) -> float:
    """Return how much of a line is in an alphabet, blanks aside."""
    ink = "".join(line.split())
    others = re.sub(f"[{re.escape(alphabet)}]+", "", ink)
    return 1 - len(others) / len(ink) if ink else 0


def find_excerpt(
    text: str,
    hint: str,
    is_row: Callable[[str], bool],
    adjoins: Callable[[str], bool],
    may_spell: bool = False,
) -> Excerpt | None:
    """Return the lines from the first row to the last, and those adjoining that look like rows.

    Every row holds one of the characters in `hint`. A damaged row is kept, so that it is refused
    instead of being taken for a title. A framed title is dropped, unless rows `may_spell` words.
    """

    def is_title(line: Line) -> bool:
        return not (_NOT_A_TITLE.fullmatch(line.text) or is_row(line.text) or adjoins(line.text))

    def belongs(line: Line, looks_right: Callable[[str], bool]) -> bool:
        return looks_right(line.text) and not _is_rule(line, is_title)

    first = next((line for line in lines_with(hint, text) if belongs(line, is_row)), None)
    if first is None:
        return None
    last = Line.at(text, len(text))
    while not belongs(last, is_row):
        last = last.above()
    while belongs(first.above(), adjoins):
        first = first.above()
    while belongs(last.below(), adjoins):
        last = last.below()
    excerpt = Excerpt(text, 0).part(first.start, last.stop)
    excerpt = excerpt if may_spell else _without_banners(excerpt)
    return excerpt._replace(text=_without_tabs(excerpt.text))


def _is_rule(line: Line, is_title: Callable[[Line], bool]) -> bool:
    """Say whether a line of one character goes with a title or a note, and not with the maze."""
    if _WALL_RULE.fullmatch(line.text):
        # This may well be a wall, unless it fits the title better than the drawing.
        title, rule, wall = (len(each.text.strip()) for each in (line.above(), line, line.below()))
        return title == rule != wall > 0 and is_title(line.above())
    if not _RULE.fullmatch(line.text):
        return False
    above, below = line.above(), line.below()
    if is_title(above) or (is_title(below) and below.below().text == line.text):
        return True
    stands_apart = all(each.is_blank or is_title(each) for each in (above, below))
    return stands_apart and (
        is_title(line.nearest(Line.above)) or is_title(line.nearest(Line.below))
    )


def _without_banners(excerpt: Excerpt) -> Excerpt:
    """Drop a title or note that is framed in the drawing's own characters, and stands apart."""
    text, above = excerpt.text, excerpt.above
    head = _PARAGRAPH_BREAK.search(text, 0, _LONGEST_BANNER)
    if head and _is_banner(text[: head.start()]):
        text, above = text[head.end() :], above + text.count("\n", 0, head.end())
    tails = list(_PARAGRAPH_BREAK.finditer(text, max(0, len(text) - _LONGEST_BANNER)))
    if tails and _is_banner(text[tails[-1].end() :]):
        text = text[: tails[-1].start()]
    return Excerpt(text, above)


def _is_banner(paragraph: str) -> bool:
    """Know a banner by being short and holding a word, but no end of a .maze."""
    if paragraph.count("\n") >= 5 or "░" in paragraph or 0 < paragraph.count("█") <= 2:
        return False
    return bool(re.search(r"[^\W\d_o]{2}\w", paragraph))


def sole_drawing(excerpt: Excerpt) -> Excerpt:
    """Drop ruled lines that stand apart from a drawing of walls, and refuse a second drawing.

    Read as floor, a blank line would be a corridor that is open at both ends.
    """
    drawings = [part for part in excerpt.parts() if "\n" in part.text]
    if len(drawings) > 1:
        raise drawings[1].fault("a second drawing: is there more than one maze?", 0, 0)
    return drawings[0] if drawings else excerpt


def _without_tabs(text: str) -> str:
    """Drop trailing tabs, and make spaces of an indent that every row shares.

    Any other tab stays a stray character: nobody can know how wide it was meant to be.
    """
    if "\t" not in text:
        return text
    text = re.sub(r"(?m)(?<![ \t])[ \t]++$", "", text)
    indent = re.match(r"[ \t]*\t", text)
    if not indent or re.search(f"(?m)^(?!{indent[0]}|$)", text):
        return text
    return ("\n" + text).replace("\n" + indent[0], "\n" + " " * indent.end())[1:]
