"""The options that say how a picture looks, and how wide tiles are."""

import re
from functools import partial
from typing import Any, NamedTuple

from ..errors import OptionError, option
from ..support.files import Path
from ..support.options import declare, declared, declaring, in_range
from ..support.text import with_line_breaks

PICTURE_STYLES = ("pipes", "walls", "pixels")
# A PNG text chunk on our pictures of pipes or walls, whose pixels are not blocks.
STYLE_KEY, WOVEN = "amazing-style", "woven"
CELLS_KEY = "amazing-cells"  # Another: the maze's left and top, and a cell's size, in pixels.
_LONGEST_CAPTION = 500
WIDEST = 100
_SOME_COLOURS = ("black", "blue", "green", "grey", "orange", "purple", "red", "white", "yellow")
_PER_INCH = {"mm": 25.4, "cm": 2.54, "in": 1, "pt": 72, "px": 96, "dot": 300}
_LARGEST_CELL = 10_000

Length = str | float  # A number in the format's own unit, or text such as "10mm".


def parse_colour(colour: str) -> str:
    """Return `#rrggbb`. Nothing else of the user's reaches a page."""
    if digits := re.fullmatch(r"#?((?:[0-9a-f]{3}){1,2})", colour.lower()):
        return "#" + "".join(each * (6 // len(digits[1])) for each in digits[1])
    import webcolors

    try:
        return str(webcolors.name_to_hex(colour.replace(" ", "")))
    except ValueError:
        remedy = "give #rrggbb, or a name from CSS such as crimson"
        raise OptionError(f"{colour!r} is not a colour: {remedy}") from None


def _parse_background(colour: str) -> str:
    return "none" if colour.lower() in ("none", "transparent") else parse_colour(colour)


def _parse_length(text: str) -> Length:
    found = re.fullmatch(r"(-?(?:\d{1,9}(?:\.\d*)?|\.\d+)) ?(mm|cm|in|pt|)", text.strip().lower())
    if not found:
        raise OptionError(f"{text!r} is not a length: give a number, or one such as 10mm or 0.5in")
    number = float(found[1])
    return found[1] + found[2] if found[2] else number if number % 1 else int(number)


def length_of(length: Length | None, unit: str) -> float:
    """Return a checked length in a format's unit, or 0 for None. A dot is a printer's."""
    if isinstance(length, str):
        return float(length[:-2]) * _PER_INCH[unit] / _PER_INCH[length[-2:]]
    return length or 0


_colour = partial(declare, usage="COLOUR", parse=parse_colour, words=_SOME_COLOURS)
_length = partial(declare, usage="N", parse=_parse_length)


@declaring
class Look(NamedTuple):
    """Options for pictures, as the commands have them. Whatever is left as None suits the maze."""

    style: str | None = declare(
        "How a picture is drawn. [default: pipes if there are decoy arms, else walls]",
        heading="Pictures",
        choices=PICTURE_STYLES,
    )
    cell_size: Length | None = _length("A cell's side in pixels (PDF: points), or such as 10mm.")
    line_width: Length | None = _length("The width of a wall or pipe, likewise.")
    line_color: str | None = _colour("Its colour: #rrggbb, or a name.")
    path_color: str | None = _colour("The colour of the answer.")
    background: str | None = _colour("The colour of the paper, or none.", parse=_parse_background)
    start_picture: Path | None = declare("Clip art or an emoji for the start.", "FILE")
    exit_picture: Path | None = declare("The same for each exit.", "FILE")
    caption: str | None = declare(r"Words to put above the maze; \n parts lines.", "TEXT")


def undecorated(look: Look) -> Look:
    """Return a look without its clip art and caption, as for a small answer."""
    return look._replace(start_picture=None, exit_picture=None, caption=None)


def checked_look(look: Look) -> Look:
    """Return a look with its lengths, colours and caption in plain form, or refuse it."""
    if look.count(None) == len(look):
        return look
    parsed: dict[str, Any] = {
        name: each.parse(str(value))
        for name, each in declared(Look).items()
        if each.parse and (value := getattr(look, name)) is not None
    }
    caption = tidy(with_line_breaks(look.caption or ""), option("caption"))
    look = in_range(look)._replace(**parsed, caption=caption or None)
    if look.cell_size is not None and not 1 <= length_of(look.cell_size, "px") <= _LARGEST_CELL:
        span = f"from 1 to {_LARGEST_CELL} pixels, which is 0.3mm to 2600mm"
        raise OptionError(f"{option('cell_size')} must be {span}, not {look.cell_size}")
    if look.line_width is not None and not length_of(look.line_width, "px") > 0:
        raise OptionError(f"{option('line_width')} must be above 0, not {look.line_width}")
    return look


def check_files(look: Look) -> None:
    """Refuse clip art that cannot be used."""
    for field in ("start_picture", "exit_picture"):
        if (path := getattr(look, field)) is not None:
            from .picture import clipart

            clipart.load(path, field)


def tidy(caption: str, what: str, longest: int = _LONGEST_CAPTION) -> str:
    """Keep line breaks, make one space of other blanks, and join accents to their letters."""
    if not caption:
        return ""
    import unicodedata

    if len(caption) > longest:
        raise OptionError(f"{what} may have at most {longest:,} characters, not {len(caption):,}")
    lines = (re.sub(r"[ \t]+", " ", line).strip() for line in caption.strip().splitlines())
    text = unicodedata.normalize("NFC", "\n".join(lines))
    if found := re.search(r"[\0-\t\v-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text):
        raise OptionError(f"{what} holds {found[0]!r}, which is not text")
    return text


@declaring
class Tiles(NamedTuple):
    """Options for blocks, matrices, arrays and pixels. Whatever is left as None suits the maze."""

    wall_width: int | None = declare(
        "A wall's tiles. [default: 1]",
        "N",
        heading="Tiles, in blocks, matrices and pixels",
        least=1,
        most=WIDEST,
    )
    corridor_width: int | None = declare("A cell's tiles. [default: 1]", "N", least=1, most=WIDEST)
    posts: bool | None = declare(
        "Leave out the posts that no wall touches. --rooms implies it.", "--no-posts"
    )


def widths_given(tiles: Tiles) -> list[str]:
    """Name the widths that were set, refusing any that is out of range."""
    in_range(tiles)
    return [name for name in ("wall_width", "corridor_width") if getattr(tiles, name) is not None]
