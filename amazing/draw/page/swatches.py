"""The marks and colours that a page uses at each moment, and the legend of just those."""

import html
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, zip_longest
from operator import indexOf
from sys import maxsize

from ...model.glyphs import BLUE, RED
from ..picture.geometry import Mark, Picture
from ..picture.painter import Painter
from ..replay import ABANDONED, Ending, Replay
from ..view import BANDS

Entry = tuple[str, str]  # The name of a swatch, and what it stands for.
Use = tuple[str, str, range]  # A colour's role, its meaning, and the steps at which it is seen.

# Each is drawn on the maze's own paper, in a box of 12 by 12, and coloured by page.css.
_SWATCH = '<svg class="swatch" viewBox="0 0 12 12" aria-hidden="true">{}</svg>'
_SQUARE = '<path d="M1 1h10v10H1z" fill="var(--{})"/>'
_LINE = '<path d="{}" stroke="var(--{})" stroke-width="{}" stroke-linecap="round" fill="none"/>'
_SWATCHES = {
    "walls": _LINE.format("M2 10V2h8v8H6V6", "ink", 1.25),
    "pipes": _LINE.format("M2 3h4v6h4", "ink", 2.6),
    "decoy": _LINE.format("M4 2v8M4 6h3", "ink", 2.6),
    "walls bridge": _LINE.format("M1 4h10M1 8h10M4 1v1M8 1v1M4 10v1M8 10v1", "ink", 1.1),
    "pipes bridge": _LINE.format("M1 6h10M6 1v1M6 10v1", "ink", 2),
    "arrow": '<path d="M4.8 1h2.4v5H10l-4 5-4-5h2.8z" fill="var(--ink)"/>',
    "ring": '<circle cx="6" cy="6" r="3.4" stroke="var(--ink)" stroke-width="2.2" fill="none"/>',
    "square": '<path d="M2 2h8v8H2z" fill="var(--ink)"/>',
    "path": _LINE.format("M2.5 6h7", "path", 3.5),
    "halo": _LINE.format("M4 6h4", "halo", 7) + _LINE.format("M1 6h10", "ink", 2.2),
    **{role: _SQUARE.format(role) for role in ("red", "blue", "head", "rule", "ground")},
}
_SCALE = f'0 <span class="scale" style="--bands: {", ".join(BANDS)}"></span>'
_COLOURS = ("path", "blue", "red", "head", "rule", "heat")


def ends(picture: Picture) -> Iterator[str]:
    """Repeat the ring and the squares on top, where no player hides them and they can grow."""
    for mark in (each for each in picture.shapes if isinstance(each, Mark) and each.role == "ink"):
        x, y = mark.middle
        lengths = {"x": x + picture.left, "y": y + picture.top, "size": mark.width}
        style = "".join(f"--{name}: {at / picture.width:.6f};" for name, at in lengths.items())
        yield f'<span class="end {"ring" if mark.round else "square"}" style="{style}"></span>'


def legends(
    painter: Painter, picture: Picture, endings: list[Ending], replays: Sequence[Replay]
) -> Iterator[str]:
    """Yield a list for each step at which the legend changes. The player shows one at a time."""
    marks = list(_marks(painter, picture))
    is_greyed = picture.style == "walls" and "ground" not in dict(marks)
    uses = [
        (ending.title, *use)
        for ending, replay in zip_longest(endings, replays)
        for use in _uses(ending, replay, is_greyed)
    ]
    last = max((len(replay.cells) + 1 for replay in replays), default=0)
    changes = {min(at, last) for *_, steps in uses for at in (steps.start, steps.stop)}
    yield '<div class="legend">\n'
    for step in sorted({0, last, *changes}):
        yield f'<ul data-step="{step}" class="{"now" * (step == last)}" aria-label="Legend">\n'
        seen = [(title, role, meaning) for title, role, meaning, steps in uses if step in steps]
        for name, text in [*marks, *_colours(seen, picture.style)]:
            swatch = _SCALE if name == "heat" else _SWATCH.format(_SWATCHES[name])
            yield f"<li>{swatch} {html.escape(text)}</li>\n"
        yield "</ul>\n"
    yield "</div>\n"


def _marks(painter: Painter, picture: Picture) -> Iterator[Entry]:
    model, style = painter.model, painter.style
    yield style, f"The lines are {'walls' if style == 'walls' else 'passages'}"
    if style == "pipes" and model.has_decoys():
        yield "decoy", "A stub leads nowhere"
    if any(shape.role == "ground" for shape in picture.shapes):
        yield "ground", "Not a passage"
    if model.tiling.bridges():
        yield f"{style} bridge", "A bridge (two cells): go straight on"
    if names := sorted({"entrance" if end == model.entrance else "exit" for end in painter.doors}):
        yield "arrow", " and ".join(names).capitalize()
    marks = {each.round for each in picture.shapes if isinstance(each, Mark)}
    yield from [("ring", "Entrance")] * (True in marks) + [("square", "Exit")] * (False in marks)


def _uses(ending: Ending, replay: Replay | None, is_greyed: bool) -> Iterator[Use]:
    """Yield the colours of an ending, and those that brushes.js paints until then."""
    end = len(replay.cells) + 1 if replay else 0
    yield from ((role, meaning, range(end, maxsize)) for role, meaning in ending.key.items())
    if heat := ending.highlights.heat:
        yield "heat", f"{heat.farthest:,} steps from the entrance", range(end, maxsize)
    if not replay:
        return
    yield "red" if replay.builds else "head", "Latest step", range(1, end)
    if not replay.builds:
        for role, flips in (("red", [RED]), ("blue", [BLUE, RED ^ BLUE])):
            if firsts := [replay.flips.index(flip) for flip in flips if flip in replay.flips]:
                meaning = ABANDONED if ending.key.get(role) == ABANDONED else replay.key[role]
                yield role, meaning, range(min(firsts) + 2, end)  # Once it is not the latest.
    elif is_greyed:
        made = list(dict.fromkeys(compress(replay.cells, replay.flips)))
        yield "rule", "Not yet made", range(indexOf(replay.cells, made[-1]) + 1 if made else 0)


def _colours(seen: Iterable[tuple[str, str, str]], style: str) -> Iterator[Entry]:
    """Give each colour one entry. Its commonest meaning holds for whoever is not named after it."""
    titles: dict[str, dict[str, list[str]]] = {role: {} for role in _COLOURS}
    for title, role, meaning in seen:
        titles[role].setdefault(meaning, []).append(title)
    for role, meanings in titles.items():
        if meanings:
            usual, *others = sorted(meanings, key=lambda each: -len(meanings[each]))
            named = (f"; {' and '.join(meanings[each])}: {each.lower()}" for each in others)
            yield "halo" if (role, style) == ("path", "pipes") else role, usual + "".join(named)
