"""What every page has: its head, the shared style, and the colours that were chosen."""

import html
from collections.abc import Iterable, Iterator

from .. import assets
from ..look import Look
from ..palette import for_paper, page_colours_of


def document(
    title: str, sheet: str, look: Look, body: Iterable[str], *, is_themed: bool = True
) -> Iterator[str]:
    """Wrap a body in a page, with the shared style and one sheet of its own.

    Its mazes follow the reader's light or dark theme if `is_themed` and no colour was chosen.
    """
    style = assets.text("theme.css") + assets.text(sheet)
    if look.line_color or look.background or look.path_color or not is_themed:
        # One colour that stays as it is could vanish among others that change, so all of them stay.
        style += f"{_colours(look)}\n@media print {{ {_colours(for_paper(look))} }}\n"
    yield (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<title>{html.escape(title)}</title>\n<link rel="icon" href="data:,">\n'
        f"<style>\n{style}</style>\n</head>\n<body>\n"
    )
    yield from body
    yield "</body>\n</html>\n"


def _colours(look: Look) -> str:
    colours = " ".join(f"--{role}: {each};" for role, each in page_colours_of(look).items())
    return f".maze, .swatch {{ {colours} }}"
