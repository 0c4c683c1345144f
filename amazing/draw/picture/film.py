"""A replay as an animated GIF or WebP."""

import io
from collections.abc import Iterable, Iterator
from math import dist

from ...errors import OptionError, needing_extra, option
from ...support.bytewise import ZERO, packed
from ...support.progress import report
from ..palette import colours_of
from ..replay import SHARE_ON_THE_ANSWER, Replay
from ..view import Highlights, View
from . import painter_of, picture_of, raster, sheet_of
from .geometry import Picture
from .painter import TINTS
from .words import as_panel

with needing_extra("pictures", "writing an animation"):
    from PIL import Image

_LONGEST = 600  # Seconds. No frame of a GIF lasts much longer.
_MOST_PIXELS = 4_000_000  # Of a frame, since the encoders hold them all.
_FEWEST_FRAMES, _MOST_FRAMES = 20, 200
_CELLS_TO_DRAW = 1_000_000  # In all frames, beyond which a large maze gets fewer.
# In milliseconds. A GIF counts in ticks, and a browser needs two for any frame.
_TICK, _BRIEFEST = 10, 70
_SAME_COLOUR = 12
# With no key frames, and some effort, each frame holds only what has changed.
_WEBP = {"lossless": True, "method": 4, "kmin": _MOST_FRAMES, "kmax": _MOST_FRAMES + 1}
_UNMADE, _HEAD = 1, 255  # Neither is the code of a tint.
_ROLES = {**TINTS, _UNMADE: "rule", _HEAD: "head"}


def write(kind: str, view: View) -> list[bytes]:
    """Play for the view's duration, the last of it on the finish, and then start again."""
    if not view.duration:
        return raster.write(kind, view)
    if view.duration > _LONGEST:
        raise OptionError(f"{option('duration')} is at most {_LONGEST} seconds in a {kind}")
    raster.check_holds(kind, sheet := sheet_of(view, "px"), view.look, _MOST_PIXELS)
    finish, steps = raster.image_of(sheet), max(len(replay.cells) for replay in view.replays) + 1
    affordable = _CELLS_TO_DRAW // view.model.tiling.count // len(view.replays)
    times = _times(view.duration, min(steps, max(_FEWEST_FRAMES, affordable), _MOST_FRAMES))
    stops = [steps * at // (len(times) - 1) for at in range(len(times) - 1)]
    frames = _frames(view, sheet, finish, stops)
    if kind == "gif":
        palette = _palette(finish, colours_of(view.look, sheet.style).values())
        frames = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    settings, file = _WEBP if kind == "webp" else {}, io.BytesIO()
    next(frames).save(
        file, kind, save_all=True, append_images=frames, duration=times, loop=0, **settings
    )
    return [file.getvalue()]


def _times(seconds: float, most: int) -> list[int]:
    """Return the milliseconds of each of at `most` so many frames, and then of the finish."""
    playing = 1000 * seconds * (1 - SHARE_ON_THE_ANSWER)
    each = max(_BRIEFEST, _TICK * int(playing / most / _TICK))
    count = max(1, min(most, int(playing / each)))
    return [each] * count + [max(2 * _TICK, _TICK * round(1000 * seconds / _TICK) - each * count)]


def _frames(
    view: View, sheet: Picture, finish: Image.Image, stops: list[int]
) -> Iterator[Image.Image]:
    """Each frame is the finish, with a panel pasted over it for each replay that still plays."""
    view = view._replace(look=view.look._replace(caption=None, cell_size=sheet.cell_size))
    plays = [_panels(view, replay, stops) for replay in view.replays]
    for at in range(len(stops)):
        report("Drawing", at, len(stops))
        frame = finish.copy()
        for play, inset in zip(plays, sheet.insets, strict=False):
            if panel := next(play, None):
                frame.paste(panel, raster.corner_of(sheet, inset))
        yield frame
    yield finish


def _panels(view: View, replay: Replay, stops: list[int]) -> Iterator[Image.Image]:
    """Smoothing is slow, so only the lines get it, and those of a search are drawn just once."""
    model, made, played, lines = view.model, view.model.copy(), 0, None
    made.arms = codes = bytearray(len(model.arms))
    bare = picture_of(model, Highlights(), view.look)
    painter = painter_of(model, view.look)
    for steps in (each for each in stops if each <= len(replay.cells)):
        replay.play(codes, played, played := steps)
        cells, facts, key = codes[:], replay.explored(steps), {**replay.key, "head": "Latest step"}
        if replay.builds:
            unmade = packed(painter.floor) & packed(codes.translate(ZERO))
            cells, facts, key = bytearray(unmade.to_bytes(len(codes), "little")), "", {}
            bare = picture_of(model, Highlights(), view.look, made=made)
        if replay.builds or not lines:
            lines = raster.image_of(as_panel(bare._replace(is_clear=True), "", "", {}))
        if steps:
            cells[replay.cells[steps - 1]] = _HEAD
        tints = bare._replace(shapes=[*painter.filled(cells, _ROLES)], art=(), texts=())
        under = raster.image_of(as_panel(tints, replay.title, facts, key), smooth=False)
        yield Image.alpha_composite(under.convert("RGBA"), lines.convert("RGBA"))


def _palette(sample: Image.Image, colours: Iterable[str]) -> Image.Image:
    """Return some exact colours, and others for smooth edges and clip art."""
    exact = [tuple(bytes.fromhex(colour[1:])) for colour in dict.fromkeys(colours)]
    found = sample.quantize(256 - len(exact), Image.Quantize.FASTOCTREE).getpalette() or []
    blends = zip(found[0::3], found[1::3], found[2::3], strict=True)
    apart = [each for each in blends if all(dist(each, other) > _SAME_COLOUR for other in exact)]
    palette = Image.new("P", (1, 1))
    palette.putpalette([level for colour in exact + apart for level in colour])
    return palette
