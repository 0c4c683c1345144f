"""What may be asked of a book, in maze-book, `Maze.save_book` and a book file alike."""

import re
from typing import IO, Annotated, Any, NamedTuple

from ..draw.look import Look, checked_look, parse_colour, tidy
from ..errors import OptionError, option
from ..support.files import Path
from ..support.options import Option, in_range

# Each format of a book, and its writer.
FORMATS = {"pdf": "book.printer:write", "html": "book.webbook:write"}
# Mazes a page, to how they stand across and down.
ARRAYS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3), 12: (3, 4)}
# Puzzles a page, to the usual number of answers a page.
PER_PAGE = {1: 4, 2: 6, 4: 12, 6: 12}
# The thickness of a page in inches, as Amazon's KDP gives it.
STOCKS = {"white": 0.002252, "cream": 0.0025}
INCH, CM, MM = 72, 720 / 25.4, 72 / 25.4  # In points, as all lengths are.
LONGEST_SIDE = 200 * INCH
# A book sizes its own cells, on white paper.
LOOK_FIELDS = tuple(name for name in Look._fields if name not in ("cell_size", "background"))

_PAPERS = {"a4": "210x297mm", "a5": "148x210mm", "letter": "8.5x11in", "6x9in": "6x9in"}
_USUAL_PAPER, _USUAL_GUTTER = "a4", "6mm"
_UNITS = {"mm": MM, "cm": CM, "in": INCH, "pt": 1}
_LENGTH = r"(\d{1,6}(?:\.\d*)?|\.\d+) *(mm|cm|in|pt)?"
_LONGEST_LINE, _LONGEST_BLURB = 300, 3000

File = Path | IO[Any]
Size = tuple[float, float]


def _switch(name: str, help: str, heading: str = "") -> Option:
    return Option(help, flag=f"--{name}/--no-{name}", heading=heading)


class Design(NamedTuple):
    """Whatever is left as None suits the book."""

    target: File | None = None
    format: str | None = None
    title: Annotated[
        str,
        Option("The title, for the cover and each page's foot.", "TEXT", heading="The parts"),
    ] = ""
    author: Annotated[str, Option("The author's name.", "TEXT")] = ""
    cover: Annotated[
        bool | None,
        _switch(
            "cover",
            "Give the title a page, or put it over the puzzles. "
            "[default: a cover, unless the puzzles fit on one page]",
        ),
    ] = None
    copyright: Annotated[File | None, Option("A text file for the copyright page.", "FILE")] = None
    how_to_play: Annotated[
        bool | None,
        _switch("how-to-play", "Explain the book's kinds of maze. [default: if it has chapters]"),
    ] = None
    answers: Annotated[
        str,
        Option(
            "Put the answers at the back, leave them out, or print only them. [default: back]",
            choices=("back", "none", "only"),
        ),
    ] = "back"
    names: Annotated[
        File | None, Option("A list of pupils: give each a different sheet, by name.", "FILE")
    ] = None
    seed: Annotated[int | None, Option("Make other puzzles from the same book file.", "N")] = None
    print: Annotated[
        bool,
        _switch("print", "Keep the rules of print-on-demand shops, such as KDP.", "The pages"),
    ] = False
    paper: Annotated[
        str | None,
        Option(
            f"{', '.join(_PAPERS)}, or any WxH in mm, cm, in or pt. "
            f"[default: {_USUAL_PAPER}, with longer pages for mazes that need them]",
            "SIZE",
            words=_PAPERS,
        ),
    ] = None
    margin: Annotated[str, Option("On every side. [default: 14mm]", "LENGTH")] = "14mm"
    gutter: Annotated[
        str | None,
        Option(
            f"More, for binding. [default: {_USUAL_GUTTER}; with --print, to suit the page count]",
            "LENGTH",
        ),
    ] = None
    per_page: Annotated[int, Option("Puzzles on each page. [default: 1]", choices=PER_PAGE)] = 1
    answers_per_page: Annotated[
        int | None,
        Option("Answers on each page. [default: up to 12, to suit the puzzles]", choices=ARRAYS),
    ] = None
    name_line: Annotated[bool, Option("Head each page with lines for a name and a date.")] = False
    stars: Annotated[bool, _switch("stars", "Rank the puzzles by stars. [default: stars]")] = True
    font: Annotated[str | None, Option("A TrueType font for the PDF.", "FILE")] = None
    outer_cover: Annotated[
        File | None,
        Option("Write the back, spine and front as one page.", "PDF", heading="The outer cover"),
    ] = None
    blurb: Annotated[str, Option("Words for the back. [default: what the book holds]", "TEXT")] = ""
    cover_color: Annotated[
        str, Option("Its colour: #rrggbb, or a name.", "COLOUR", parse=parse_colour)
    ] = "#14609e"
    stock: Annotated[
        str,
        Option("The paper inside, which sets the spine's width. [default: white]", choices=STOCKS),
    ] = "white"
    look: Look = Look()

    def checked(self) -> "Design":
        """Return the design with its texts tidied, or refuse it."""
        design = in_range(self)._replace(
            title=one_line(self.title, option("title")),
            author=one_line(self.author, option("author")),
            blurb=tidy(self.blurb, option("blurb"), _LONGEST_BLURB),
            cover_color=parse_colour(self.cover_color),
            look=for_a_book(self.look),
        )
        design.sizes()
        if design.font:
            from ..draw.lettering import load_font

            load_font(design.font)
        for name in ("cover", "outer_cover"):
            if getattr(design, name) and not design.title:
                raise OptionError(f"{option(name)} needs {option('title')}")
            if getattr(design, name) and design.names:
                raise OptionError(f"a set of sheets with {option('names')} has no {option(name)}")
        return design

    def sizes(self) -> tuple[Size, float, float]:
        """Return the paper, the margin and the gutter."""
        paper, gutter = self.paper or _USUAL_PAPER, self.gutter or _USUAL_GUTTER
        return (
            _parse_paper(paper),
            _parse_length("margin", self.margin),
            _parse_length("gutter", gutter),
        )


def for_a_book(look: Look) -> Look:
    if look.style == "pixels":
        raise OptionError(f"{option('style')} pixels is for png, not for a book")
    return checked_look(look)


def one_line(text: str, what: str) -> str:
    return tidy(" ".join(text.split()), what, _LONGEST_LINE)


def _parse_length(name: str, text: str) -> float:
    if not (found := re.fullmatch(_LENGTH, text.strip().lower())):
        examples = "15mm, 1.5cm, 0.5in or 36pt"
        raise OptionError(f"{option(name)} {text!r} is not a length such as {examples}")
    return float(found[1]) * _UNITS[found[2] or "mm"]


def _parse_paper(text: str) -> Size:
    size, given = _PAPERS.get(text.lower(), text.lower()), f"{option('paper')} {text!r}"
    if not (found := re.fullmatch(f"{_LENGTH} *[x×] *{_LENGTH}", size)):
        raise OptionError(f"{given} is not {', '.join(_PAPERS)} or a size such as 170x240mm")
    unit = found[4] or found[2] or "mm"
    width, height = float(found[1]) * _UNITS[found[2] or unit], float(found[3]) * _UNITS[unit]
    if not INCH <= min(width, height) <= max(width, height) <= LONGEST_SIDE:
        raise OptionError(f"{given} is not between 1 and 200 inches a side: check its unit")
    return width, height
