"""The options that say how a picture looks, and how wide tiles are."""

import re
from typing import Annotated, NamedTuple

from ..errors import OptionError, option
from ..support.files import Path
from ..support.options import Option, in_range

PICTURE_STYLES = ("pipes", "walls", "pixels")
# A PNG text chunk on our pictures of pipes or walls, whose pixels are not blocks.
STYLE_KEY, WOVEN = "amazing-style", "woven"
_LONGEST_CAPTION = 500
WIDEST = 100
COLOUR_NAMES = {
    "black": "#000000",
    "white": "#ffffff",
    "grey": "#808080",
    "gray": "#808080",
    "red": "#ff0000",
    "orange": "#ffa500",
    "yellow": "#ffff00",
    "green": "#008000",
    "teal": "#008080",
    "blue": "#0000ff",
    "navy": "#000080",
    "purple": "#800080",
    "pink": "#ffc0cb",
    "brown": "#a52a2a",
    "ivory": "#fffff0",
}


def parse_colour(colour: str) -> str:
    """Return `#rrggbb`. Nothing else of the user's reaches a page."""
    text = COLOUR_NAMES.get(colour.lower(), colour.lower())
    if not (digits := re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", text)):
        raise OptionError(
            f"{colour!r} is not a colour: give #rrggbb or one of {', '.join(COLOUR_NAMES)}"
        )
    return "#" + (digits[1] if len(digits[1]) == 6 else "".join(2 * each for each in digits[1]))


def _colour(help: str) -> Option:
    return Option(help, "COLOUR", parse=parse_colour, words=COLOUR_NAMES)


class Look(NamedTuple):
    """Options for pictures, as the commands have them. Whatever is left as None suits the maze."""

    style: Annotated[
        str | None,
        Option(
            "How a picture is drawn. [default: pipes if there are decoy arms, else walls]",
            heading="Pictures",
            choices=PICTURE_STYLES,
        ),
    ] = None
    cell_size: Annotated[
        int | None, Option("A cell's side in pixels (PDF: points).", "N", least=1, most=10_000)
    ] = None
    line_width: Annotated[float | None, Option("The width of a wall or pipe.", "N")] = None
    line_color: Annotated[str | None, _colour("Its colour: #rrggbb, or a name.")] = None
    path_color: Annotated[str | None, _colour("The colour of the answer.")] = None
    background: Annotated[str | None, _colour("The colour of the paper.")] = None
    start_picture: Annotated[Path | None, Option("Clip art to put at the entrance.", "FILE")] = None
    exit_picture: Annotated[Path | None, Option("Clip art to put at each exit.", "FILE")] = None
    caption: Annotated[str | None, Option("Words to put above the maze.", "TEXT")] = None


def undecorated(look: Look) -> Look:
    """Return a look without its clip art and caption, as for a small answer."""
    return look._replace(start_picture=None, exit_picture=None, caption=None)


def checked_look(look: Look) -> Look:
    """Return a look with Python's own numbers, or refuse it."""
    if look.count(None) == len(look):
        return look
    if look.line_width is not None and not look.line_width > 0:
        raise OptionError(f"{option('line_width')} must be above 0, not {look.line_width:g}")
    for colour in (look.line_color, look.path_color, look.background):
        if colour is not None:
            parse_colour(colour)
    return in_range(look)._replace(caption=_tidy(look.caption or "") or None)


def check_files(look: Look) -> None:
    """Refuse clip art that cannot be used."""
    for field in ("start_picture", "exit_picture"):
        if (path := getattr(look, field)) is not None:
            from .picture import clipart

            clipart.load(path, field)


def _tidy(caption: str) -> str:
    """Keep line breaks, make one space of other blanks, and join accents to their letters."""
    if not caption:
        return ""
    import unicodedata

    if len(caption) > _LONGEST_CAPTION:
        most = f"at most {_LONGEST_CAPTION} characters, not {len(caption):,}"
        raise OptionError(f"{option('caption')} may have {most}")
    lines = (re.sub(r"[ \t]+", " ", line).strip() for line in caption.strip().splitlines())
    text = unicodedata.normalize("NFC", "\n".join(lines))
    if found := re.search(r"[\0-\t\v-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text):
        raise OptionError(f"{option('caption')} holds {found[0]!r}, which is not text")
    return text


class Tiles(NamedTuple):
    """Options for blocks, matrices, arrays and pixels. Whatever is left as None suits the maze."""

    wall_width: Annotated[
        int | None,
        Option(
            "A wall's tiles. [default: 1]",
            "N",
            heading="Tiles, in blocks, matrices and pixels",
            least=1,
            most=WIDEST,
        ),
    ] = None
    corridor_width: Annotated[
        int | None, Option("A cell's tiles. [default: 1]", "N", least=1, most=WIDEST)
    ] = None
    posts: Annotated[
        bool | None,
        Option("Leave out the posts that no wall touches. --rooms implies it.", flag="--no-posts"),
    ] = None


def widths_given(tiles: Tiles) -> list[str]:
    """Name the widths that were set, refusing any that is out of range."""
    in_range(tiles)
    return [name for name in ("wall_width", "corridor_width") if getattr(tiles, name) is not None]
