"""What may be asked of a book, in maze-book, `Maze.save_book` and a book file alike."""

import os
import re
from typing import IO, Any, NamedTuple

from ..draw.lettering import load_font
from ..draw.look import Look, checked_look, length_of, parse_colour, tidy
from ..errors import OptionError, option
from ..support.files import Path, name_of
from ..support.options import declare, declaring, in_range
from ..support.text import with_line_breaks

# Each format of a book, and its writer.
FORMATS = {"pdf": "book.printer:write", "html": "book.webbook:write"}
# Mazes a page, to how they stand across and down.
ARRAYS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3), 12: (3, 4)}
# Puzzles a page, to the usual number of answers a page.
PER_PAGE = {1: 4, 2: 6, 4: 12, 6: 12}
STOCKS = {"white": 0.002252, "cream": 0.0025}  # A page's thickness in inches, as KDP gives it.
INCH, CM, MM = 72, 720 / 25.4, 72 / 25.4  # In points, as all lengths are.
LONGEST_SIDE, SMALLEST_TYPE = 200 * INCH, 7  # That a viewer opens, and that a shop accepts.
# A book sizes its own cells, on white paper.
LOOK_FIELDS = tuple(name for name in Look._fields if name not in ("cell_size", "background"))

_PAPERS = {"a4": "210x297mm", "a5": "148x210mm", "letter": "8.5x11in", "6x9in": "6x9in"}
_LENGTH = r"(\d{1,6}(?:\.\d*)?|\.\d+) *(mm|cm|in|pt)?"
_LONGEST_LINE, _LONGEST_BLURB = 300, 3000
_BLUE = "#14609e"

File = Path | IO[Any]
Size = tuple[float, float]


def _switch(name: str, help: str, **more: Any) -> Any:
    return declare(help, f"--{name}/--no-{name}", **more)


@declaring
class Design(NamedTuple):
    """Whatever is left as None suits the book."""

    target: File | None = None
    format: str | None = None
    title: str = declare("The book's title.", "TEXT", heading="The parts", default="")
    author: str = declare("The author's name.", "TEXT", default="")
    cover: bool | None = _switch(
        "cover", "Give the title a page. [default: unless the puzzles fit on one]"
    )
    copyright: File | None = declare("A text file for the copyright page.", "FILE")
    how_to_play: bool | None = _switch(
        "how-to-play", "Explain its kinds of maze. [default: with chapters]"
    )
    answers: str = declare(
        "Which answers to print. [default: back]", choices=("back", "none", "only"), default="back"
    )
    names: File | None = declare("Pupils, who each get their own sheet.", "FILE")
    seed: int | None = declare("Make other puzzles from the same book file.", "N")
    print: bool = _switch("print", "Keep a print shop's rules.", heading="The pages")
    paper: str | None = declare(
        f"{', '.join(_PAPERS)}, or any WxH in mm, cm, in or pt. "
        "[default: a4, with longer pages for mazes that need them]",
        "SIZE",
        words=_PAPERS,
    )
    margin: str = declare("On every side. [default: 14mm]", "LENGTH", default="14mm")
    gutter: str | None = declare("More, for binding. [default: 6mm, or as --print needs]", "LENGTH")
    per_page: int = declare("Puzzles on each page. [default: 1]", choices=PER_PAGE, default=1)
    answers_per_page: int | None = declare(
        "Answers on each page. [default: to suit the puzzles]", choices=ARRAYS
    )
    name_line: bool = declare("Head each page with lines for a name and a date.")
    stars: bool = _switch("stars", "Rank the puzzles by stars. [default: stars]", default=True)
    font: str | None = declare("A TrueType font for the PDF.", "FILE")
    outer_cover: File | None = declare(
        "Write the back, spine and front as one page.", "PDF", heading="The outer cover"
    )
    blurb: str = declare("Words for the back. [default: what the book holds]", "TEXT", default="")
    cover_color: str = declare("#rrggbb, or a name.", "COLOUR", parse=parse_colour, default=_BLUE)
    stock: str = declare(
        "The paper inside, which sets the spine's width. [default: white]",
        choices=STOCKS,
        default="white",
    )
    look: Look = Look()

    def checked(self) -> "Design":
        """Return the design with its texts tidied, or refuse it."""
        self.sizes()
        for name in ("cover", "outer_cover"):
            if getattr(self, name) and not self.title.strip():
                raise OptionError(f"{option(name)} needs {option('title')}")
            if getattr(self, name) and self.names:
                raise OptionError(f"a set of sheets with {option('names')} has no {option(name)}")
        inside, cover = name_of(self.target), name_of(self.outer_cover)
        if cover in ("", "-") or os.path.splitext(cover or "")[1].lower() not in ("", ".pdf"):
            raise OptionError(f"{option('outer_cover')} is a PDF, so it cannot be named {cover!r}")
        if inside and cover and os.path.realpath(inside) == os.path.realpath(cover):
            raise OptionError(f"{option('outer_cover')} needs a file of its own, not {inside}")
        if self.font:
            load_font(self.font)
        return in_range(self)._replace(
            title=one_line(self.title, option("title")),
            author=one_line(self.author, option("author")),
            blurb=tidy(with_line_breaks(self.blurb), option("blurb"), _LONGEST_BLURB),
            cover_color=parse_colour(self.cover_color),
            look=for_a_book(self.look),
        )

    def sizes(self) -> tuple[Size, float, float]:
        """Return the paper, the margin and the gutter, which a shop's rules may yet widen."""
        paper, gutter = self.paper or "a4", self.gutter or ("0" if self.print else "6mm")
        return _paper(paper), _length("margin", self.margin), _length("gutter", gutter)


def for_a_book(look: Look) -> Look:
    if look.style == "pixels":
        raise OptionError(f"{option('style')} pixels is for png, not for a book")
    return checked_look(look)


def one_line(text: str, what: str) -> str:
    return tidy(" ".join(text.split()), what, _LONGEST_LINE)


def _length(name: str, text: str) -> float:
    if not (found := re.fullmatch(_LENGTH, text.strip().lower())):
        examples = "15mm, 1.5cm, 0.5in or 36pt"
        raise OptionError(f"{option(name)} {text!r} is not a length such as {examples}")
    return length_of(found[1] + (found[2] or "mm"), "pt")


def _paper(text: str) -> Size:
    size, given = _PAPERS.get(text.lower(), text.lower()), f"{option('paper')} {text!r}"
    if not (found := re.fullmatch(f"{_LENGTH} *[x×] *{_LENGTH}", size)):
        raise OptionError(f"{given} is not {', '.join(_PAPERS)} or a size such as 170x240mm")
    unit = found[4] or found[2] or ("in" if float(found[1]) < INCH / MM else "mm")
    width, height = length_of(found[1] + (found[2] or unit), "pt"), length_of(found[3] + unit, "pt")
    if not INCH <= min(width, height) <= max(width, height) <= LONGEST_SIDE:
        raise OptionError(f"{given} is not between 1 and 200 inches a side: check its unit")
    return width, height
