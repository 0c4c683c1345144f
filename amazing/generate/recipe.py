"""What a maze is to be made from, and whether that makes sense."""

import os
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from ..errors import OptionError, one_of, option
from ..model.tiling import square_only
from ..model.tilings import GRIDS
from ..shape import DEFAULT_SIZE, SHAPES, Figure, Words, figure_named, names_a_mask, read_mask
from ..solve.ends import PLACES, Place, parse_place
from ..support.options import declare, declaring, in_range
from . import GENERATORS, Generator

DEFAULT_SCALE = 7
EASIEST, HARDEST = 1, 5
# For `ensure_traversable`: keep the maze that the seed gives, braid and all, if that has a path.
IMPLIED: Any = "implied"
LEVEL_ALGORITHM, CARVER = "prim", "backtracker"
_FORKING = "kruskal"  # Labels are for choosing by, and a backtracker leaves few choices.
_CARVERS = ", ".join(row.name for row in GENERATORS.values() if row.carves)
_WEAVERS = ", ".join(row.name for row in GENERATORS.values() if row.carves and not row.rectangular)
# Which of a recipe's `_traits` cannot go with which, and why.
_CLASHES = (
    ("scale", "carver", "{} means nothing with {}"),
    ("level rooms spell", "roll", "{} needs a carved maze, not a {}"),
    ("weave", "roll rectangular", f"{{}} works with {_WEAVERS}, not {{}}"),
    ("rectangular", "mask shape text", "{} needs a whole rectangle, so it cannot take {}"),
    ("rectangular", "difficulty level", "{} cannot be built around a route, so it cannot take {}"),
    ("mask", "shape text", "give only one of {} and {}"),
    ("shape", "text", "give only one of {} and {}"),
    ("weave", "rooms", "give only one of {} and {}"),
    ("weave", "spell", "{} leaves no room in its passages for the labels of {}"),
    ("rooms", "difficulty level", "{} would shorten the path that {} lays"),
    ("difficulty", "farthest", "{} needs both ends first, so neither can be {!r}"),
    ("mask shape text cols", "rings", "{} means nothing on the {} grid, which is its own shape"),
)
_FOR_SQUARES = ("reveal", "roll", "rectangular", "rooms", "weave")
_WITH_REVEAL = ("rows", "cols", "box", "reveal", "fill", "spell", "seed", "ensure_traversable")
_figure_named = lru_cache(maxsize=16)(figure_named)  # An emoji takes long to draw.


@declaring
class Recipe(NamedTuple):
    """The options of mazemaker and `Maze.generate`."""

    rows: int | None = declare("Rows. [default: box]", "-r N", least=1, ramps=True)
    cols: int | None = declare("Columns. [default: box]", "-c N", least=1, ramps=True)
    box: int | None = declare(
        f"Rows and columns, or a shape's height. [default: {DEFAULT_SIZE}]",
        "-b N",
        least=1,
        ramps=True,
    )
    grid: str = declare(
        f"The cells: {', '.join(GRIDS)}. Polar has --box rings. [default: square]",
        "NAME",
        choices=GRIDS,
        default="square",
    )
    algorithm: str | None = declare(
        f"roll (the default for a rectangle), or carve by {_CARVERS}.",
        "-a NAME",
        choices=GENERATORS,
    )
    scale: float | None = declare(
        f"In a roll, the weight of glyphs with three or four arms. [default: {DEFAULT_SCALE}]",
        "-s X",
        least=0,
    )
    ensure_traversable: bool = declare("Make sure that a roll has a path.", "-e")
    difficulty: float | None = declare(
        "Make the path X times as long as the least possible.", "-d X", least=1, ramps=True
    )
    level: float | None = declare(
        "Carve a maze this confusing: 1 for a small child, up to 5 for all the size allows.",
        "X",
        least=EASIEST,
        most=HARDEST,
        ramps=True,
    )
    braid: float = declare("Open this share of dead ends, 0 to 1.", "P", least=0, most=1, default=0)
    weave: float | None = declare(
        "Cross passages over and under this often, 0 to 1.", "P", least=0, most=1
    )
    rooms: int = declare("Leave N open rooms in a carved maze.", "N", least=0, default=0)
    start: Place | None = declare(
        f"The entrance: ROW,COL (from 0), {', '.join(PLACES)}.",
        "PLACE",
        heading="Its ends, shape and seed",
        parse=parse_place,
        words=PLACES,
    )
    exit: Place | None = declare(
        "The exit, given in the same way.", "PLACE", parse=parse_place, words=PLACES
    )
    # A path, a stream or a list of lines.
    mask: Any = declare("Take the shape of a text, a picture or an emoji.", "FILE")
    fill: bool = declare("Take all that the mask's outline encloses.")
    shape: str | None = declare(f"Take the shape of a {', '.join(SHAPES)}.", "NAME", choices=SHAPES)
    text: str | None = declare(
        r"Take the shape of words, --box cells tall; \n parts lines.", "WORDS"
    )
    # A name, or whatever a mask may be.
    reveal: Any = declare(
        "Hide a picture for the path to paint: a shape, a mask's file, an emoji or letters.",
        "SHAPE",
        words=SHAPES,
    )
    # A text, or a list of labels.
    spell: Any = declare(
        "Make the path pass a word's letters, or 1..9, or 7,14,21, in order.", "LABELS"
    )
    seed: int | None = declare("Make every random choice the same each time.", "N")

    @property
    def figure(self) -> Figure | None:
        figures = self.mask, self.shape, None if self.text is None else Words(self.text)
        return next((each for each in figures if each is not None), None)

    @property
    def is_sized(self) -> bool:
        """Whether it has a size, or a figure that gives one."""
        return any((self.rows, self.cols, self.box, self.figure, self.reveal))

    @property
    def hidden_figure(self) -> Figure | None:
        return _figure_named(self.reveal) if isinstance(self.reveal, str) else self.reveal

    @property
    def generator(self) -> Generator:
        """The algorithm's row. With none named, only a plain rectangle of squares is rolled."""
        if self.reveal is not None:  # It carves, though in a way of its own.
            return GENERATORS[CARVER]._replace(name="touring blocks")
        is_shaped = self.figure is not None and self.scale is None
        if self.level is not None and self.weave is None:
            usual = LEVEL_ALGORITHM
        elif self.spell is not None:
            usual = _FORKING
        elif is_shaped or self.rooms or self.weave is not None or self.grid != "square":
            usual = CARVER
        else:
            usual = "roll"
        name = usual if self.algorithm is None else self.algorithm
        one_of(option("algorithm"), name, GENERATORS)
        return GENERATORS[name]

    def to_be_solved(self) -> "Recipe":
        """Return the recipe for a maze that is handed to a person, and so must have a path."""
        is_sure = self.ensure_traversable or self.generator.carves
        return self if is_sure else self._replace(ensure_traversable=IMPLIED)

    def _given(self) -> dict[str, object]:
        usual = self._field_defaults
        named = ((name, value) for name, value in self._asdict().items() if value is not None)
        return {name: own for name, own in named if usual[name] is None or own != usual[name]}

    def options(self) -> dict[str, object]:
        """Return the algorithm and whatever differs from the defaults, the seed aside."""
        changed = self._replace(seed=None)._given()
        if self.mask is not None:
            changed["mask"] = self.mask.lines()
        if self.reveal is not None:
            is_name = isinstance(self.reveal, str)
            return changed | {"reveal": self.reveal if is_name else self.reveal.lines()}
        return {"algorithm": self.generator.name, **changed}

    def checked(self) -> "Recipe":
        """Return the recipe with its size settled, its mask read and its places parsed."""
        start, exit = (None if at is None else parse_place(at) for at in (self.start, self.exit))
        plain = in_range(self)._replace(start=start, exit=exit)
        plain._check()
        return plain._with_labels()._with_masks_read()._without_box()

    def _check(self) -> None:
        traits = self._traits()
        for name in filter(traits.__contains__, _FOR_SQUARES):
            square_only(self.grid, traits[name])
        for name in self._given() if "reveal" in traits else ():
            if name not in _WITH_REVEAL:
                cause = f"lays the whole maze and its ends, so it cannot take {option(name)}"
                raise OptionError(f"{option('reveal')} {cause}")
        for some, others, cause in _CLASHES:
            for one, other in product(some.split(), others.split()):
                if one in traits and other in traits:
                    raise OptionError(cause.format(traits[one], traits[other]))
        hides_mask = not isinstance(self.reveal, str | None) or names_a_mask(self.reveal or "")
        if self.fill and self.mask is None and not hides_mask:
            raise OptionError(f"{option('fill')} needs {option('mask')}, or a picture to reveal")

    def _traits(self) -> dict[str, str]:
        """Return the options given, and what else is so, each with its name in a message."""
        row = self.generator
        traits = {name: option(name) for name in self._given()}
        traits["carver" if row.carves else "roll"] = row.name
        if row.rectangular:
            traits["rectangular"] = row.name
        if not GRIDS[self.grid].has_columns:
            traits["rings"] = self.grid
        if self.cols == (self.rows or self.box):  # As a box would give.
            traits.pop("cols", None)
        if "farthest" in (self.start, self.exit):
            traits["farthest"] = "farthest"
        return traits

    def _without_box(self) -> "Recipe":
        # A figure keeps its proportions, so the box is its height.
        is_square = self.figure is None and GRIDS[self.grid].has_columns
        is_square = is_square and not isinstance(self.hidden_figure, Words)
        cols = self.cols or (self.box if is_square else None)
        return self._replace(rows=self.rows or self.box, cols=cols, box=None)

    def in_box(self, box: int) -> "Recipe":
        return self._replace(rows=None, cols=None, box=box)._without_box()

    def _with_labels(self) -> "Recipe":
        if self.spell is None:
            return self
        from .spell import box_for, labels_in

        labels = labels_in(self.spell)
        return self._replace(spell=labels, box=self.box if self.is_sized else box_for(labels))

    def _with_masks_read(self) -> "Recipe":
        mask, reveal, rows = self.mask, self.reveal, self.rows or self.box
        if mask is not None:
            mask = read_mask(mask, self.fill)
            rows = rows or (None if self.cols else mask.usual_rows)
        is_name = isinstance(reveal, str) and (reveal in SHAPES or not os.path.isfile(reveal))
        if reveal is not None and not is_name:
            reveal = read_mask(reveal, self.fill)
        return self._replace(mask=mask, reveal=reveal, rows=rows, fill=False)
