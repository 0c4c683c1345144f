"""A replay as an animated GIF or WebP."""

import io
from collections.abc import Iterator
from itertools import pairwise
from math import dist

from ...errors import OptionError, needing_extra, option
from ...support.bytewise import NONZERO, packed
from ...support.progress import report
from ..palette import colours_of
from ..replay import SHARE_ON_THE_ANSWER, Replay, changes
from ..replay.finish import cells
from ..view import View
from . import raster
from .geometry import UNIT, Label, Mark, Patches, Picture
from .painter import TINTS, Painter
from .panels import Panel, panels_of, side_by_side

with needing_extra("pictures", "writing an animation"):
    from PIL import Image

_LONGEST = 600  # Seconds. No frame of a GIF lasts much longer.
_MOST_PIXELS = 4_000_000  # Of a frame, since the encoders hold them all.
_FRAMES_A_SECOND, _FEWEST_FRAMES, _MOST_FRAMES = 15, 20, 200
_CELLS_TO_DRAW = 1_000_000  # In all frames, beyond which a large maze gets fewer.
_TICK, _FEWEST_TICKS = 10, 2  # A GIF counts in these milliseconds. Browsers slow a briefer frame.
_SAME_COLOUR = 12
# With no key frames, and some effort, each frame holds only what has changed.
_WEBP = {"lossless": True, "method": 4, "kmin": _MOST_FRAMES, "kmax": _MOST_FRAMES + 1}
_HEAD = 255  # No cell's code.
_LATEST = {"head": "Latest step"}


def write(kind: str, view: View) -> list[bytes]:
    """Play for the view's duration, the last of it on the finish, and then start again."""
    if not view.duration:
        return raster.write(kind, view)
    if view.duration > _LONGEST:
        raise OptionError(f"{option('duration')} is at most {_LONGEST} seconds in a {kind}")
    panels = panels_of(view, "px")
    finish = side_by_side(view, panels)
    raster.check_holds(kind, finish[0], view.look, _MOST_PIXELS)
    last, ticks = raster.image_of(finish), _ticks(view, view.duration)
    frames = _frames(view, panels, last, len(ticks) - 1)
    if kind == "gif":
        palette = _palette(last, colours_of(view.look, finish[0].style))
        frames = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    times, file = [each * _TICK for each in ticks], io.BytesIO()
    settings = _WEBP if kind == "webp" else {}
    next(frames).save(
        file, kind, save_all=True, append_images=frames, duration=times, loop=0, **settings
    )
    return [file.getvalue()]


def _ticks(view: View, seconds: float) -> list[int]:
    """Return how long each frame lasts."""
    total = round(seconds * 1000 / _TICK)
    playing = max(_FEWEST_TICKS, round(total * (1 - SHARE_ON_THE_ANSWER)))
    count = min(
        max(len(replay.cells) for replay in view.replays) + 1,
        max(1, playing * _TICK * _FRAMES_A_SECOND // 1000),
        max(_FEWEST_FRAMES, _CELLS_TO_DRAW // view.model.tiling.count // len(view.replays)),
        _MOST_FRAMES,
    )
    starts = [playing * at // count for at in range(count + 1)]
    return [
        *(stop - start for start, stop in pairwise(starts)),
        max(_FEWEST_TICKS, total - playing),
    ]


class _Runner:
    """One panel while it plays: the colours of its cells, and the lines that lie over them."""

    def __init__(self, view: View, replay: Replay, panel: Panel) -> None:
        self.replay, self.model, self.panel, self.played = replay, view.model.copy(), panel, 0
        self.codes = bytearray(len(view.model.arms))
        self.painter = Painter(view.model, panel.picture.style, panel.picture.line_width)

    def advance(self, steps: int) -> None:
        steps = min(steps, len(self.replay.cells))
        changes.play(self.codes, self.replay.cells, self.replay.flips, self.played, steps)
        self.played = steps

    def colours(self) -> Panel:
        replay, codes, roles = self.replay, self.codes[:], {**TINTS, _HEAD: "head"}
        facts, key = cells(replay.explored(0, self.played), "explored"), {**replay.key, **_LATEST}
        if replay.builds:
            unmade = packed(self.painter.floor) & ~packed(codes.translate(NONZERO))
            codes = bytearray(unmade.to_bytes(len(codes), "little"))
            facts, key, roles = "", {}, {1: "rule", _HEAD: "head"}
        if self.played:
            codes[replay.cells[self.played - 1]] = _HEAD
        picture = self.panel.picture._replace(shapes=[*self.painter.filled(codes, roles)], art=())
        return Panel(self.panel.title, facts, key, picture)

    def lines(self, placed: Picture) -> Picture:
        """Return the walls or pipes so far, with the ends, the art and the labels on them."""
        if self.replay.builds:
            self.model.arms = self.codes
        finish = self.panel.picture
        signs = (
            each
            for each in finish.shapes
            if each.role == "paper" or (each.role == "ink" and isinstance(each, Mark | Patches))
        )
        shapes = [*self.painter.holes(), *self.painter.lines(self.model), *signs]
        labels = [each for each in finish.texts if isinstance(each, Label)]
        return placed._replace(shapes=shapes, art=finish.art, texts=labels, is_clear=True)


def _frames(
    view: View, panels: list[Panel], last: Image.Image, count: int
) -> Iterator[Image.Image]:
    """Smoothing is slow, so only the lines get it, and those of a search are drawn just once."""
    runners = [_Runner(view, *each) for each in zip(view.replays, panels, strict=False)]
    idle = [
        each._replace(picture=each.picture._replace(shapes=())) for each in panels[len(runners) :]
    ]
    longest, lines = max(len(replay.cells) for replay in view.replays), None
    for at in range(count):
        report("Drawing", at, count)
        steps = (longest + 1) * at // count
        for runner in runners:
            runner.advance(steps)
        pictures = side_by_side(view, [runner.colours() for runner in runners] + idle)
        if lines is None or view.replays[0].builds:
            over = zip(pictures, runners, strict=False)
            lines = raster.image_of([runner.lines(each) for each, runner in over]).convert("RGBA")
        frame = Image.alpha_composite(raster.image_of(pictures, False).convert("RGBA"), lines)
        for place, picture in enumerate(pictures):
            if place >= len(runners) or steps > len(view.replays[place].cells):
                box = _pixels_of(picture, panels[place])
                frame.paste(last.crop(box), box)
        yield frame.convert(last.mode)
    yield last


def _pixels_of(placed: Picture, panel: Panel) -> tuple[int, int, int, int]:
    box, zoom = panel.box.moved(placed.left, placed.top), placed.cell_size / UNIT
    left, top, right, bottom = (round(side * zoom) for side in box)
    return left, top, right, bottom


def _palette(sample: Image.Image, colours: dict[str, str]) -> Image.Image:
    """Return the exact colours of the roles, and others for smooth edges and clip art."""
    exact = [*{tuple(bytes.fromhex(colour[1:])): None for colour in colours.values()}]
    found = sample.quantize(256 - len(exact), Image.Quantize.FASTOCTREE).getpalette() or []
    blends = zip(found[0::3], found[1::3], found[2::3], strict=True)
    apart = [each for each in blends if all(dist(each, other) > _SAME_COLOUR for other in exact)]
    palette = Image.new("P", (1, 1))
    palette.putpalette([level for colour in exact + apart for level in colour])
    return palette
