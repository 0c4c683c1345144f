"""Reading a .maze file that is not clean: finding it among notes, and saying what is wrong."""

from collections.abc import Iterator

from ..model import Model
from ..model.glyphs import MARKS, SHADED, SOLID
from .dotmaze import ALPHABET, LINES, codes_in, model_from
from .excerpt import Excerpt, drawings, share_of
from .posts import is_light
from .scoring import Candidate, Evidence, drawn_in_lines


def _find(text: str) -> Excerpt | None:
    def is_row(line: str) -> bool:
        share = share_of(ALPHABET + "?" * bool(share_of(LINES, line)), line)
        # A typo must not turn a row that holds an end into a title.
        slip = share >= 0.5 and (1 - share) * len("".join(line.split())) < 2.5
        return share == 1 or (slip and any(mark in line for mark in MARKS))

    def adjoins(line: str) -> bool:
        # A row with a note beside it is no title either, however long the note.
        start = "".join(line[: len(line) - len(line.lstrip(ALPHABET + " \t"))].split())
        return share_of(ALPHABET, line) >= 0.5 or (len(start) > 1 and bool(start.strip("═─━")))

    if text.isascii() or not (spans := list(drawings(lines := text.split("\n"), is_row, adjoins))):
        return None
    return Excerpt(text, 0).rows(lines, range(spans[0].start, spans[-1].stop))


def propose(page: Excerpt) -> Iterator[Candidate]:
    """Propose glyphs that have no marks. Light lines are more likely walls, and many █ tiles."""
    if found := _find(page.text):
        fit = 0 if "█" in found.text or "░" in found.text else 0.7 if is_light(found.text) else 1
        candidate = drawn_in_lines("maze", found._replace(whole=page.whole), read, fit, 0.8 * fit)
        yield candidate if fit else candidate._replace(evidence=Evidence(explained=0))


def recognise(text: str) -> Excerpt | None:
    """Find glyphs whose █ and ░ are ends, and not the walls of a block drawing."""
    if not (excerpt := _find(text)):
        return None
    solid = excerpt.text.count("█")
    has_lines = any(map(excerpt.text.__contains__, LINES))
    if text.count("░") > 2 and not has_lines:
        return None  # Shaded tiles.
    is_marked = "░" in excerpt.text or 0 < solid <= 2
    return excerpt if is_marked or (solid and has_lines) else None


def read(excerpt: Excerpt) -> Model:
    _refuse_surplus_marks(excerpt)
    excerpt.refuse_strays(ALPHABET)
    codes, tiling = codes_in(excerpt.text)
    marks = codes.count(SOLID) + codes.count(SHADED)
    if marks == 1 and (SHADED in codes or len(codes) > 1):
        mark = "░" if SHADED in codes else "█"
        cause = f"an entrance {mark} with no exit: was the file cut short?"
        raise excerpt.fault_at(cause, excerpt.text.find(mark))
    return model_from(codes, tiling)


def _refuse_surplus_marks(excerpt: Excerpt) -> None:
    text = excerpt.text
    solid, shaded = text.count("█"), text.count("░")
    if shaded > 1:
        second = text.find("░", text.find("░") + 1)
        raise excerpt.fault_at("a second entrance ░: is there more than one maze?", second)
    if not shaded and solid > 2:
        third = text.find("█", text.find("█", text.find("█") + 1) + 1)
        raise excerpt.fault_at("a third █ and no entrance ░: is there more than one maze?", third)
