"""A page's legend: the marks and colours that it uses, and no others."""

import html
from collections.abc import Iterable, Iterator, Mapping

from ...model import Model
from ..heat import BANDS, Heat
from ..picture import Picture
from ..picture.doors import Mark, openings_of
from ..replay import EXPLORED
from ..replay.finish import IN_VAIN

Entry = tuple[str, str]  # The name of a swatch, and what it stands for.

# Each is drawn on the maze's own paper, in a box of 12 by 12, and coloured by page.css.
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
_GENERAL = (EXPLORED, IN_VAIN)  # These come first, and hold for whoever is not named after them.
_COLOURS = ("path", "blue", "red", "head", "rule")


def marks_of(model: Model, picture: Picture) -> Iterator[Entry]:
    if picture.style == "pipes":
        yield "pipes", "The lines are passages"
        if model.has_decoys():
            yield "decoy", "A stub leads nowhere"
    else:
        yield "walls", "The lines are walls"
    if model.tiling.crossings:
        if picture.style == "walls":
            yield "ground", "Not a passage"
        yield f"{picture.style} bridge", "A bridge (two cells): go straight on"
    if picture.style == "walls":
        openings = openings_of(model)
        ends = {"entrance": [model.entrance], "exit": set(model.exits) - {model.entrance}}
        if names := [name for name, cells in ends.items() if any(map(openings.get, cells))]:
            yield "arrow", " and ".join(names).capitalize()
    kinds = {mark.round for mark in picture.shapes if isinstance(mark, Mark)}
    if True in kinds:
        yield "ring", "Entrance"
    if False in kinds:
        yield "square", "Exit"


def colours_of(keys: Iterable[tuple[str, Mapping[str, str]]], style: str) -> Iterator[Entry]:
    """Merge the keys of some titles. Where a colour has several meanings, say whose each is."""
    titles: dict[str, dict[str, dict[str, None]]] = {role: {} for role in _COLOURS}
    for title, key in keys:
        for role, meaning in key.items():
            titles[role].setdefault(meaning, {})[title] = None
    for role, meanings in titles.items():
        swatch = "halo" if (role, style) == ("path", "pipes") else role
        for meaning in sorted(meanings, key=lambda each: each not in _GENERAL):
            is_plain = len(meanings) == 1 or meaning in _GENERAL
            whose = " and ".join(meanings[meaning])
            yield swatch, meaning if is_plain else f"{whose}: {meaning.lower()}"


def markup(when: str, entries: Iterable[Entry], heat: Heat | None) -> Iterator[str]:
    """Yield one list. Its class, `when`, says at which point of an animation it shows."""
    yield f'<ul class="{when}" aria-label="Legend">\n'
    for name, text in entries:
        yield (
            f'<li><svg class="swatch" viewBox="0 0 12 12" aria-hidden="true">{_SWATCHES[name]}'
            f"</svg> {html.escape(text)}</li>\n"
        )
    if heat:
        yield (
            f'<li>0 <span class="scale" style="background: linear-gradient(90deg, '
            f'{", ".join(BANDS)})"></span> {heat.farthest:,} steps from the entrance</li>\n'
        )
    yield "</ul>\n"
