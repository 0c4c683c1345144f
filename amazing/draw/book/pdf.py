"""A puzzle book as PDF."""

import io
import string
import unicodedata
from math import cos, pi, sin

from ...errors import OptionError, option
from ...generate.make import make
from ...generate.recipe import Recipe
from ...grid import Grid
from ...support.progress import track
from ..highlights import Highlights
from ..palette import colours_of
from ..picture import LINE_WIDTHS, pdf, picture_of, style_of
from ..picture.geometry import UNIT
from .layout import ANSWERS, LABEL, REFERENCE, Book, Box, Puzzle, puzzle_of

_GREY = "#555555"
_WIDEST_WALL = 2.4
_FINE_CELL = 10_000  # A nominal cell size, of which any line width is nearly a whole number.
_COVER = Recipe(21, 21, "wilson", shape="circle", difficulty=4)


def _needs_shaping(character: str) -> bool:
    """Know the marks of Indic scripts and their kin, and the letters that join or stack."""
    script = unicodedata.name(character, "").split(" ")[0]
    if unicodedata.category(character) in ("Mn", "Mc"):
        return script not in ("COMBINING", "VARIATION", "THAI", "LAO")
    return script in ("MONGOLIAN", "PHAGS-PA") or "\u1100" <= character <= "\u11ff"


def _check_title(title: str, font_path: str | None) -> None:
    """Refuse a title that would print as boxes, back to front, or misspelt."""
    glyphs = pdf.load_font(font_path).face.charToGlyph
    font = option("font")
    if any(unicodedata.bidirectional(each) in ("R", "AL") for each in title):
        cause = "a right-to-left title cannot be set in a PDF"
        raise OptionError(f"{cause} with any {font}: write .html instead")
    if any(map(_needs_shaping, title)):
        cause = "a title whose letters join or change places cannot be set in a PDF"
        raise OptionError(f"{cause} with any {font}: write .html instead")
    for character in title + string.ascii_letters + string.digits:
        if not glyphs.get(ord(character)):
            raise OptionError(
                f"the font cannot draw {character!r}: give a TrueType font that can with {font}"
            )


def write(book: Book) -> list[bytes]:
    _check_title(book.title, book.font)
    if book.answers != "only":
        book.warn_of_small_cells()
    return [_Printer(book._replace(look=book.look._replace(background="white"))).print()]


class _Printer:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.output = io.BytesIO()
        self.font = pdf.load_font(book.font)
        self.canvas = pdf.new_canvas(self.output, book.paper, self.font)
        self.colours = colours_of(book.look, "walls")
        self.first_puzzle_page = 2 if book.title else 1

    def print(self) -> bytes:
        book, canvas = self.book, self.canvas
        canvas.setTitle(book.title or "Mazes")
        canvas.showOutline()
        if book.title:
            self._title_page()
        for answers in ANSWERS[book.answers]:
            self._part(answers)
        canvas.save()
        return self.output.getvalue()

    def _page_of(self, index: int, answers: bool) -> int:
        """Return where a puzzle or its answer is. Answers alone refer to the puzzles' own book."""
        book, first = self.book, self.first_puzzle_page
        if answers and book.answers == "back":
            first = self._page_of(len(book.puzzles) - 1, answers=False) + 1
        return first + index // len(book.slots(1, answers))

    def _part(self, answers: bool) -> None:
        book, canvas = self.book, self.canvas
        part, count = "Answers" if answers else "Puzzles", len(book.slots(1, answers))
        starts = range(0, len(book.puzzles), count)
        for start in track(f"Drawing the {part.lower()}", starts, len(starts)):
            page = self._page_of(start, answers)
            self._furniture(page, answers)
            if not start:
                canvas.bookmarkPage(part)
                canvas.addOutlineEntry(part, part)
            puzzles = enumerate(book.puzzles[start : start + count], start)
            for (index, puzzle), slot in zip(puzzles, book.slots(page, answers), strict=False):
                self._entry(index, puzzle, slot, answers)
            canvas.showPage()

    def _text(
        self, text: str, x: float, y: float, size: float, align: float = 0, colour: str = ""
    ) -> float:
        """Set a line with that share of its width to the left of x; return the width."""
        width: float = self.font.stringWidth(text, size)
        self.canvas.setFillColor(colour or self.colours["ink"])
        self.canvas.setFont(self.font.fontName, size)
        self.canvas.drawString(x - align * width, y, text)
        return width

    def _rule(self, left: float, right: float, y: float) -> None:
        self.canvas.setStrokeColor(_GREY)
        self.canvas.setLineWidth(0.5)
        self.canvas.line(left, y, right, y)

    def _furniture(self, page: int, answers: bool) -> None:
        """Draw the heading and the foot, whose page number is on the outer side."""
        area = self.book.text_area(page)
        right, bottom, line = area.left + area.width, area.top - area.height, area.top - 14
        outer, inner = (right, area.left) if page % 2 else (area.left, right)
        self._text(str(page), outer, bottom + 2, 10, align=page % 2)
        if self.font.stringWidth(self.book.title, 8) < area.width - 40:
            self._text(self.book.title, inner, bottom + 2, 8, 1 - page % 2, _GREY)
        if answers:
            self._text("Answers", area.left, line, 15)
            self._rule(area.left, right, line - 6)
        elif self.book.name_line:
            split = area.left + 0.64 * area.width
            for word, start, stop in (("Name", area.left, split - 12), ("Date", split, right)):
                self._rule(start + self._text(word, start, line, 10) + 5, stop, line - 1)

    def _entry(self, index: int, puzzle: Puzzle, slot: Box, answers: bool) -> None:
        book, canvas = self.book, self.canvas
        highlights = Highlights(puzzle.path if answers else None)
        box = self._maze(puzzle.grid, highlights, slot)
        # Labels line up with the maze, unless that is too narrow to hold them.
        spread = max(0, min(slot.width, 96 if answers else 150) - box.width) / 2
        left, right, line = box.left - spread, box.left + box.width + spread, box.top + 5
        size = 9 if answers or slot.width < 150 else 12
        label = f"{'Answer' if answers else 'Maze'} {index + 1}"
        self._text(label, left, line, size)
        if not answers:
            self._stars(puzzle.stars, right, line, size)
        canvas.bookmarkPage(label)
        canvas.addOutlineEntry(label, label, level=1)
        if answers or book.answers == "back":
            other, foot = "Maze" if answers else "Answer", box.top - box.height - 8
            words = f"{other} on page {self._page_of(index, not answers)}"
            width = self._text(words, left, foot, 7, colour=_GREY)
            if book.answers == "back":
                canvas.linkRect(
                    "", f"{other} {index + 1}", (left, foot - 2, left + width, foot + 7)
                )

    def _maze(self, grid: Grid, highlights: Highlights, slot: Box) -> Box:
        """Draw a maze in the middle of a slot; return its walls' sides and its top and bottom."""
        book = self.book
        cell, style = book.cell_size(grid, slot), style_of(grid, book.look)
        usual = LINE_WIDTHS[style] * cell / UNIT
        width = book.look.line_width or (min(usual, _WIDEST_WALL) if style == "walls" else usual)
        look = book.look._replace(
            style=style, cell_size=_FINE_CELL, line_width=min(width / cell, 0.5) * _FINE_CELL
        )
        picture, zoom = picture_of(grid, highlights, look), cell / UNIT
        left = slot.left + (slot.width - picture.width * zoom) / 2
        # A wide maze starts where a square one would, so that labels side by side are level.
        spare = slot.height - LABEL - REFERENCE - max(picture.height * zoom, slot.width)
        top = slot.top - LABEL - max(0, spare) / 2
        pdf.place(self.canvas, picture, left, top, zoom)
        return Box(
            left + picture.margin * zoom, top, grid.tiling.size()[0] * cell, picture.height * zoom
        )

    def _stars(self, stars: int, right: float, line: float, size: float) -> None:
        radius = size * 0.45
        self.canvas.setStrokeColor(self.colours["ink"])
        self.canvas.setLineWidth(0.4)
        for star in range(5):
            x, y = right - radius - (4 - star) * size, line + size * 0.35
            tips = ((tip * pi / 5, radius * (0.45 if tip % 2 else 1)) for tip in range(10))
            points = [(x + reach * sin(angle), y + reach * cos(angle)) for angle, reach in tips]
            pdf.polygon(self.canvas, points, filled=star < stars)

    def _title_page(self) -> None:
        book, area = self.book, self.book.text_area(1)
        middle, size = area.left + area.width / 2, area.width / 11
        while True:
            lines = self._wrapped(size, area.width)
            widest = max(self.font.stringWidth(line, size) for line in lines)
            if widest <= area.width and len(lines) * 1.2 * size <= area.height / 4:
                break
            size *= 0.95
        y = area.top - area.height * 0.2 + (len(lines) - 1) * 0.6 * size
        for line in lines:
            self._text(line, middle, y, size, align=0.5)
            y -= 1.2 * size
        count = f"{len(book.puzzles)} maze{'s' * (len(book.puzzles) != 1)}"
        words = {"back": "{}, with answers", "none": "{}", "only": "Answers to {}"}[book.answers]
        self._text(words.format(count), middle, y - 4, area.width / 32, 0.5, _GREY)
        cover = puzzle_of("cover", make(_COVER, seed=3))
        slot = Box(
            area.left + area.width * 0.1,
            area.top - area.height * 0.38,
            area.width * 0.8,
            area.height * 0.55,
        )
        self._maze(cover.grid, Highlights(cover.path), slot)
        self.canvas.bookmarkPage("title")
        self.canvas.addOutlineEntry(book.title, "title")
        self.canvas.showPage()

    def _wrapped(self, size: float, width: float) -> list[str]:
        lines: list[str] = []
        for word in self.book.title.split():
            if lines and self.font.stringWidth(f"{lines[-1]} {word}", size) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines
