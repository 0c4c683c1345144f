"""What tiles usually stand for."""

from ...draw.terminal.drawing import FAINT, SPARE_INK, STRONG, WIDE_INK
from ...model.glyphs import HEAVY, LIGHT
from ..sketch import OPEN
from ..text.marks import ARROWS
from .sheet import BLOCK_WALLS

BLOCK_FLOOR = OPEN + "oO+~xX" + LIGHT + HEAVY

USUAL_WALLS = frozenset(BLOCK_WALLS + "1")
SURE_FLOOR = frozenset(" .")
USUAL_FLOOR = SURE_FLOOR | {"0"}
# These are never taken for the opposite, unless a ring round blanks or dots shows it.
LIKE_FLOOR = frozenset([*"□░⬜oO_-~,·", "false"])
LIKE_WALL = frozenset([*"■▓⬛🧱Xx1", "true"])
ANSWER = frozenset(STRONG + FAINT + SPARE_INK + WIDE_INK + ARROWS)
