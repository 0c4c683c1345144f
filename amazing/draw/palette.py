"""A picture's colours: those that were chosen, and for the rest ones that stand out from them."""

from functools import cache
from math import dist

from .look import Look, parse_colour

# For each role, the usual colour and then others to fall back on. The usual ones differ as greys
# too, so they hold in black and white and for colour-blind readers.
_CANDIDATES = {
    "paper": ("#ffffff", "#15181c", "#808080"),
    "ink": ("#1a1a1a", "#e6e8eb", "#000000", "#ffffff", "#777777"),
    "path": ("#009e73", "#e69f00", "#cc79a7", "#0072b2"),
    "red": ("#f27a6e", "#c8402f", "#ffc9c2", "#6b1d14"),
    "blue": ("#c4e3f7", "#234f78", "#7fb8e6", "#10283d"),
    # A line that a reader traces, and a solver's latest step.
    "trace": ("#4d7cfe", "#e0529c", "#e69f00", "#009e73"),
    "head": ("#f5c400", "#e0529c", "#00b8d9"),
}
_PATH_ROUND_PIPES = ("#4fd1a5", "#0b8a66", "#e69f00", "#cc79a7")
# The share of ink in the paper of what is no passage, is not yet carved, or sets a path off.
_TINTS = {"ground": 0.25, "hole": 0.25, "rule": 0.19, "casing": 0}
# Thin lines need a contrast in brightness. Lines that were chosen may be fainter than our own.
_CONTRAST, _CHOSEN_CONTRAST = 3, 1.6
_DISTANCE = 60  # Between the levels of two areas that are easily told apart.


def colours_of(look: Look, style: str) -> dict[str, str]:
    return dict(_colours(look.line_color, look.path_color, look.background, style))


@cache  # A book asks for each maze, and a film for each frame.
def _colours(ink: str | None, path: str | None, paper: str | None, style: str) -> dict[str, str]:
    given = {"ink": ink, "path": path, "paper": paper}
    colours = {role: parse_colour(each) for role, each in given.items() if each and each != "none"}
    contrast = _CHOSEN_CONTRAST if "ink" in colours else _CONTRAST

    def clearness(role: str, colour: str) -> float:
        """Return 1 if it stands out from every colour so far, and else how nearly it does."""
        shares = [1.0]
        for other_role, other in colours.items():
            if "ink" in (role, other_role) and "path" not in (role, other_role):
                shares.append(_contrast(colour, other) / contrast)
            else:
                shares.append(dist(_levels(colour), _levels(other)) / _DISTANCE)
        return min(shares)

    for role, candidates in _CANDIDATES.items():
        if role not in colours:
            choices = _PATH_ROUND_PIPES if (role, style) == ("path", "pipes") else candidates
            colours[role] = max(choices, key=lambda colour: clearness(role, colour))
    return colours | {role: tint(colours, share) for role, share in _TINTS.items()}


def tint(colours: dict[str, str], share: float) -> str:
    """Return the paper with a share of ink in it."""
    pairs = zip(_levels(colours["paper"]), _levels(colours["ink"]), strict=True)
    return "#" + bytes(round(paper + (ink - paper) * share) for paper, ink in pairs).hex()


def for_paper(look: Look) -> Look:
    """Return a light look as it is, and a dark one on white, less the colours lost there."""
    if _contrast(colours_of(look, "walls")["paper"], "#ffffff") < _CHOSEN_CONTRAST:
        return look
    line, path = (
        each if each and _contrast(parse_colour(each), "#ffffff") >= _CHOSEN_CONTRAST else None
        for each in (look.line_color, look.path_color)
    )
    return look._replace(background="white", line_color=line, path_color=path)


def _levels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _contrast(one: str, other: str) -> float:
    """Return the ratio of two brightnesses, as the web's rules for accessibility reckon it."""
    darker, lighter = sorted(map(_brightness, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _brightness(colour: str) -> float:
    red, green, blue = (
        level / 255 / 12.92 if level <= 10 else ((level / 255 + 0.055) / 1.055) ** 2.4
        for level in _levels(colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
