"""The picture on which a replay ends, with a caption and a key that are read off that picture."""

from array import array
from collections.abc import Iterator
from typing import NamedTuple

from ...model import Model
from ...solve.breadth_first import reachable
from ...solve.state import stamp
from ...support.bytewise import packed
from ...support.memory import Ints
from ..view import Highlights, View
from . import EXPLORED, FILLED, FORWARD, SEARCHED, Replay

PATH, REACHED, IN_VAIN = "Path", "Can be reached", "Explored in vain"
ABANDONED = "Abandoned"


class Ending(NamedTuple):
    """`key` says what each of the colours `path`, `red` and `blue` means, if it can be seen."""

    title: str
    highlights: Highlights
    caption: str
    key: dict[str, str]


def cells(count: int, what: str, which: str = "") -> str:
    return f"{count:,} {which}{'cell' if count == 1 else 'cells'} {what}"


def endings_of(view: View) -> list[Ending]:
    """Return each replay's ending. The first has the view's own highlights, if any."""
    model, wanted, (first, *rivals) = view.model, view.highlights, view.replays or [None]
    if first is None or not (rivals or view.duration or wanted.empty):
        return [_described(model, wanted, first)]
    usual = [ending_of(model, each, Highlights()) for each in rivals]
    ending = ending_of(model, first, wanted)
    if not (rivals and (wanted.heat or REACHED in ending.key.values())):
        return [ending, *usual]
    # Either would hide what the first explored, which is what a race is to compare.
    extra = _described(model, wanted._replace(path=None), None)
    title = "Distance" if wanted.heat else "Coverage"
    return [ending_of(model, first, Highlights()), *usual, extra._replace(title=title)]


def ending_of(model: Model, replay: Replay, wanted: Highlights) -> Ending:
    """End on the highlights that are wanted, or else on all that was explored."""
    if wanted.heat and not wanted.path:
        wanted = wanted._replace(path=replay.answer.path)
    is_just_the_path = wanted.path == replay.answer.path and wanted._replace(path=None).empty
    if replay.builds or not (wanted.empty or is_just_the_path):
        return _described(model, wanted, replay)
    shown, key = replay.answer, {"path": PATH, "red": IN_VAIN, "blue": EXPLORED}
    if replay.filled and replay.trail:
        path = set(shown.path or ())
        searched = (cell for cell in replay.trail[replay.filled :] if cell not in path)
        shown = shown._replace(red=array("i", searched))
        key |= {"red": SEARCHED, "blue": FILLED}
    elif shown.path and shown.path != replay.trail:
        shown = shown._replace(blue=replay.trail)
    explored = cells(replay.explored(0, len(replay.flips)), "explored")
    key = {role: meaning for role, meaning in key.items() if getattr(shown, role)}
    return Ending(replay.title, shown, f"{replay.outcome}; {explored}", key)


def _described(model: Model, shown: Highlights, replay: Replay | None) -> Ending:
    """Say what some highlights are, by the cells that they hold, and count only what they show."""
    outcome, key = replay.outcome if replay else "", {"path": PATH} if shown.path else {}
    if replay and replay.trail is not None and shown.path and shown.path != replay.answer.path:
        is_walk = shown.path == replay.trail and bool(replay.answer.path)
        key["path"] = "Where it walked" if is_walk else "Marked"
        what = "walked to reach the exit" if is_walk else "marked by the line"
        outcome = cells(_set_of(model, shown.path).bit_count(), what)
    facts = [outcome]
    if shown.heat and not (shown.red or shown.blue):
        facts.append(cells(len(shown.heat.shades) - shown.heat.shades.count(0), "can be reached"))
    if shown.red or shown.blue:
        for role, meaning, fact in _areas(model, shown, replay):
            key[role] = meaning
            facts.append(fact)
    return Ending(replay.title if replay else "", shown, "; ".join(filter(None, facts)), key)


def _areas(
    model: Model, shown: Highlights, replay: Replay | None
) -> Iterator[tuple[str, str, str]]:
    """Yield red and blue, if they can be seen, with what each means and a count of its cells."""
    red, blue = _set_of(model, shown.red), _set_of(model, shown.blue)
    kinds = {}
    if replay and replay.trail:
        trail = _set_of(model, replay.trail)
        if red and (red, blue) == (_set_of(model, replay.answer.path), trail):
            yield "red", FORWARD, cells(trail.bit_count(), "explored")
            if blue != red:
                yield "blue", ABANDONED, ""
            return
        kinds[trail] = EXPLORED, "explored"
        kinds[_set_of(model, replay.trail[: replay.filled])] = FILLED, "filled"
    coverage = reachable(model.arms, model.tiling, model.entrance)
    kinds[_set_of(model, coverage)] = REACHED, "can be reached"
    for role, layer, seen in (("red", red, red), ("blue", blue, blue & ~red)):
        if seen:
            meaning, what = kinds.get(layer, ("Marked", f"marked in {role}"))
            yield role, meaning, cells(seen.bit_count(), what, "other " * (seen != layer))


def _set_of(model: Model, members: Ints | None) -> int:
    """Return an integer with a bit for each cell, which is quick to compare on a huge maze."""
    if not members:
        return 0
    stamp(flags := bytearray(model.tiling.count), members, 0, 1)
    return packed(flags)
