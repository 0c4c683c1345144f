"""Finding a drawing among titles and notes, and squaring off its margins."""

import io
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..errors import FormatError
from ..grid import Bytes, check_size
from .encoding import place_of

_RULE = re.compile(r"[ \t]*+([═─━])\1*+[ \t]*")
_WALL_RULE = re.compile(r"[ \t]*+([#%])\1*+[ \t]*")
# A fence or a solver's answer stands right above a first row, so it has no underline.
_NOT_A_TITLE = re.compile(r"\s*(```.*|~~~.*|Path: .*|No path|yes|no|)\s*")
_PARAGRAPH_BREAK = re.compile(r"\n(?:[ \t]*\n)+")
_LONGEST_BANNER = 1000

Span = tuple[int, int]


class Block(NamedTuple):
    """The lines of a drawing, and how many lines of the file stand above them."""

    text: str
    above: int

    def fault(self, cause: str, line: int, column: int) -> FormatError:
        """Make an error at a line and column of the block, both from 0."""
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
            cause = f"stray character {stray[0]!r} inside the maze"
            raise self.fault_at(cause + hint * stray[0].isalpha(), stray.start())


def share_of(alphabet: str, line: str) -> float:
    """Return how much of a line is in an alphabet, blanks aside."""
    ink = "".join(line.split())
    others = re.sub(f"[{re.escape(alphabet)}]+", "", ink)
    return 1 - len(others) / len(ink) if ink else 0


def find_block(
    text: str, hint: str, is_row: Callable[[str], bool], adjoins: Callable[[str], bool]
) -> Block | None:
    """Return the lines from the first row to the last, and those adjoining that look like rows.

    Every row holds one of the characters in `hint`. A damaged row is kept, so that it is refused
    instead of being taken for a title.
    """

    def line(span: Span | None) -> str:
        return text[slice(*span)] if span else ""

    def around(span: Span) -> tuple[Span | None, ...]:
        return _before(text, span), span, _after(text, span)

    def is_title(span: Span | None) -> bool:
        words = line(span)
        return not (_NOT_A_TITLE.fullmatch(words) or is_row(words) or adjoins(words))

    def is_rule(span: Span) -> bool:
        """Say whether a line underlines a title, or overlines one that is underlined."""
        if not _RULE.fullmatch(text, *span):
            # These may well be a wall, unless they fit the title better than the drawing.
            above, here, below = (len(line(each).strip()) for each in around(span))
            fits = _WALL_RULE.fullmatch(text, *span) and above == here != below > 0
            return bool(fits) and is_title(_before(text, span))
        title = _after(text, span)
        framed = title and is_title(title) and line(_after(text, title)) == line(span)
        return bool(framed) or is_title(_before(text, span))

    rows = (span for span in _lines_with(hint, text) if is_row(line(span)) and not is_rule(span))
    first = next(rows, None)
    if first is None:
        return None
    last = _line_at(text, len(text))
    while not is_row(line(last)) or is_rule(last):
        last = _line_at(text, last[0] - 1)
    while (span := _before(text, first)) and adjoins(line(span)) and not is_rule(span):
        first = span
    while (span := _after(text, last)) and adjoins(line(span)) and not is_rule(span):
        last = span
    return _without_banners(Block(text[first[0] : last[1]], text.count("\n", 0, first[0])))


def _without_banners(block: Block) -> Block:
    """Drop a title or note that is framed in the drawing's own characters, and stands apart."""
    text, above = block
    head = _PARAGRAPH_BREAK.search(text, 0, _LONGEST_BANNER)
    if head and _is_banner(text[: head.start()]):
        text, above = text[head.end() :], above + text.count("\n", 0, head.end())
    tails = list(_PARAGRAPH_BREAK.finditer(text, max(0, len(text) - _LONGEST_BANNER)))
    if tails and _is_banner(text[tails[-1].end() :]):
        text = text[: tails[-1].start()]
    return Block(_without_tabs(text), above)


def _is_banner(paragraph: str) -> bool:
    return paragraph.count("\n") < 5 and bool(re.search(r"[^\W\d_o]{2}\w", paragraph))


def sole_drawing(block: Block) -> Block:
    """Drop ruled lines that stand apart from a drawing of walls, and refuse a second drawing.

    Read as floor, a blank line would be a corridor that is open at both ends.
    """
    breaks = [at for found in _PARAGRAPH_BREAK.finditer(block.text) for at in found.span()]
    edges = [0, *breaks, len(block.text)]
    spans = zip(edges[::2], edges[1::2], strict=True)
    drawings = [span for span in spans if block.text.find("\n", *span) >= 0]
    if len(drawings) > 1:
        raise block.fault_at("a second drawing: is there more than one maze?", drawings[1][0])
    if not drawings:
        return block
    start, stop = drawings[0]
    return Block(block.text[start:stop], block.above + block.text.count("\n", 0, start))


def _line_at(text: str, offset: int) -> Span:
    end = text.find("\n", offset)
    return text.rfind("\n", 0, offset) + 1, len(text) if end < 0 else end


def _before(text: str, span: Span) -> Span | None:
    return _line_at(text, span[0] - 1) if span[0] else None


def _after(text: str, span: Span) -> Span | None:
    return _line_at(text, span[1] + 1) if span[1] < len(text) else None


def _lines_with(characters: str, text: str) -> Iterator[Span]:
    pattern, end = re.compile(f"[{re.escape(characters)}]"), 0
    while found := pattern.search(text, end):
        start, end = _line_at(text, found.start())
        yield start, end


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


def rectangle(lines: Bytes, cell_of: bytes) -> tuple[bytearray, int, int]:
    """Translate lines of a byte a cell into a rectangle with no blank margin.

    Return its cells, its width, and the width of the margin that was on its left.
    """
    cols = lines.find(b"\n")
    rows, ragged = divmod(len(lines), cols + 1) if cols > 0 else (0, 1)
    if not ragged and lines.count(b"\n") == rows == lines[cols :: cols + 1].count(b"\n"):
        sides = (lines[:cols], lines[-cols - 1 :], lines[:: cols + 1], lines[cols - 1 :: cols + 1])
        if not any(side.isspace() for side in sides):
            check_size(rows, cols)
            cells = lines.translate(cell_of, b"\n")
            return cells if isinstance(cells, bytearray) else bytearray(cells), cols, 0
    return _squared_off(lines, cell_of)


def _squared_off(lines: Bytes, cell_of: bytes) -> tuple[bytearray, int, int]:
    top = lines.rfind(b"\n", 0, len(lines) - len(lines.lstrip())) + 1
    body = bytes(lines[top:].rstrip())
    rows = body.count(b"\n") + 1
    left, right = len(body), 0
    for line in io.BytesIO(body):
        end, start = len(line.rstrip()), len(line) - len(line.lstrip())
        if end and (start < left or end > right):
            left, right = min(left, start), max(right, end)
            check_size(rows, right - left)
    cells = bytearray()
    for line in io.BytesIO(body):
        cells += line.rstrip()[left:].ljust(right - left)
    return cells.translate(cell_of), right - left, left
