"""A maze whose path passes labels in order, while the wrong ways carry decoys."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from itertools import accumulate, chain, filterfalse

from ..errors import OptionError, option
from ..model import LONGEST_LABEL, Model, is_label
from ..solve import breadth_first
from ..support.memory import Ints
from ..support.rng import Random

Draft = Callable[[int | None, int], Model]  # From a box, if not the size given, and a seed.
Mouths = dict[int, list[int]]  # The cells beside the path, and which label is due at their forks.

_TO = r"(?:\.{2,3}|[-–])"
_COUNT = rf"([0-9]{{1,9}}){_TO}([0-9]{{1,9}})(?:\.\.([1-9][0-9]{{,8}}))?"
_ALPHABET = f"[a-z]{_TO}[a-z]|[A-Z]{_TO}[A-Z]"
_MOST_LABELS = 200
_DRAFTS, _DRAFTS_OF_A_BOX, _LEAST_CHOICE = 30, 4, 3
_REAL_WAY = 5  # So many cells get a decoy, however far apart the labels are.
_ALPHABETS = (
    "abcdefghijklmnopqrstuvwxyz",
    "αβγδεζηθικλμνξοπρστυφχψω",
    "абвгдежзиклмнопрстуфхцчшщюя",
)


def labels_in(words: str | Iterable[object]) -> tuple[str, ...]:
    """Take a word as its letters, unless commas part longer labels, or it counts, as 1..10 does."""
    if isinstance(words, str) and (ends := re.fullmatch(_COUNT, words)):
        words = _counted(int(ends[1]), int(ends[2]), int(ends[3] or 1))
    elif isinstance(words, str) and (ends := re.fullmatch(_ALPHABET, words)):
        words = map(chr, _counted(ord(ends[0][0]), ord(ends[0][-1]), 1))
    elif isinstance(words, str):
        text = unicodedata.normalize("NFC", words)
        parts = re.split("[,\uff0c]" + "| " * bool(re.fullmatch(r"[\d. ]+", text)), text)
        words = parts if parts[1:] else _letters(text)
    labels = tuple(filter(None, (str(each).strip() for each in words)))
    _check_count(len(labels))
    for label in labels:
        if not is_label(label):
            raise OptionError(f"a label is up to {LONGEST_LABEL} printable letters, not {label!r}")
    return labels


def _counted(first: int, last: int, step: int) -> range:
    _check_count(abs(last - first) // step + 1)
    return range(first, last + 1, step) or range(first, last - 1, -step)


def _check_count(count: int) -> None:
    if not 0 < count <= _MOST_LABELS:
        raise OptionError(f"{option('spell')} takes 1 to {_MOST_LABELS} labels, not {count}")


def _letters(word: str) -> list[str]:
    """Keep with a letter its accents, and with an emoji whatever is joined to it."""
    letters = [""]
    for each in word:
        is_joined = "\u200d" in (each, letters[-1][-1:]) or "\U0001f3fb" <= each <= "\U0001f3ff"
        if is_joined or unicodedata.category(each).startswith("M"):
            letters[-1] += each
        else:
            letters.append(each)
    return letters


def box_for(labels: tuple[str, ...]) -> int:
    """Return a size at which even a direct path has room, and the labels are close and large."""
    return max(8, min(len(labels) + 1, 10 + 3 * len(labels) // 5))


def spelling(labels: tuple[str, ...], draft: Draft, seed: int) -> Model:
    """Label the first draft that has room, starting with the maze that the seed gives anyway."""
    rng = Random(seed)
    for each in (seed, *(rng.seed() for _ in range(_DRAFTS))):
        if path := _roomy_path(model := draft(None, each), len(labels)):
            model.labels = _placed(model, path, labels, rng)
            return model
    cause = f"the maze has no room for {len(labels)} labels"
    box = model.tiling.rows
    largest = 2 * box + 4 * len(labels)
    while (box := box + 1 + box // 8) <= largest:
        drafts = (draft(box, rng.seed()) for _ in range(_DRAFTS_OF_A_BOX))
        if all(_roomy_path(model, len(labels)) for model in drafts):
            raise OptionError(f"{cause}: {option('box')} {box} would do")
    raise OptionError(f"{cause}: move its ends apart")


def _roomy_path(model: Model, count: int) -> Ints | None:
    """Return the path, if it has cells for the labels and some gaps, and leaves some for decoys."""
    path = breadth_first.path_of(model)
    is_long = 2 * (len(path) - 2) >= 3 * count
    return path if is_long and model.occupied().count(1) >= len(path) + count else None


def _placed(model: Model, path: Ints, labels: tuple[str, ...], rng: Random) -> dict[int, str]:
    """The last label is by the exit, or the forks beyond it would have nothing to go by."""
    stands, last = path[1:-1], len(labels) - 1
    cells = [stands[(2 * at * (len(stands) - 1) + last) // (2 * last)] for at in range(last)]
    placed = dict(zip([*cells, stands[-1]], labels, strict=True))
    passed = accumulate(cell in placed for cell in path)
    due = {cell: min(count, last) for cell, count in zip(path, passed, strict=True)}
    owed = 0.5  # Decoys, carried from one wrong way to the next.
    for way, mouths in _wrong_ways(model, due):
        owed += len(way) * len(labels) / len(stands)
        count = min(max(int(owed), len(way) >= _REAL_WAY), len(way))
        first = rng.below(min(3, len(way) // max(count, 1)))
        chosen = [way[first + at * len(way) // count] for at in range(count)]
        if sum(map(len, mouths.values())) > 1:  # It comes back, so the next label may lie that way.
            chosen = [*dict.fromkeys([*mouths, *chosen])][: max(count, len(mouths))]
        owed -= len(chosen)
        for at, cell in enumerate(chosen):
            expected = mouths.get(cell) or mouths[way[0]]
            like = labels[(expected[0] + at * (cell not in mouths)) % len(labels)]
            decoys = _decoys(like, labels, {labels[each] for each in expected})
            placed[cell] = decoys[rng.below(len(decoys))]
    return placed


def _wrong_ways(model: Model, due: dict[int, int]) -> Iterator[tuple[list[int], Mouths]]:
    """Yield the cells of each piece that hangs from the path, depth first, and its mouths."""
    seen = set(due)

    def onward(cell: int) -> list[int]:
        return model.tiling.toward(cell, model.arms[cell])

    for mouth in filterfalse(seen.__contains__, chain.from_iterable(map(onward, due))):
        way, mouths, stack = [], Mouths(), [mouth]
        seen.add(mouth)
        while stack:
            way.append(cell := stack.pop())
            for other in onward(cell):
                if other in due:
                    mouths.setdefault(cell, []).append(due[other])
                elif other not in seen:
                    seen.add(other)
                    stack.append(other)
        yield way, mouths


def _decoys(like: str, labels: tuple[str, ...], expected: set[str]) -> list[str]:
    """Return labels of the same kind as one: if it can be, none that the sequence has."""
    alike = _alike(like) or [*dict.fromkeys(labels)]
    strangers = [each for each in alike if each not in labels]
    if len(strangers) >= _LEAST_CHOICE:
        return strangers
    return [each for each in alike if each not in expected] or ["×"]


def _alike(label: str) -> list[str]:
    """Return near misses of a label's last number, or the other letters of its alphabet."""
    if found := re.fullmatch(r"(.*?)([0-9]+(?:\.[0-9]+)?)([^0-9]*)", label):
        before, digits, after = found.groups()
        places = len(digits.partition(".")[2])
        width = len(digits) if digits.startswith("0") else 1
        near = (Decimal(digits) + Decimal(by).scaleb(-places) for by in (-3, -2, -1, 1, 2, 3))
        texts = (f"{before}{each:0{width}f}{after}" for each in near if each > 0)
        return [*filter(is_label, texts)]
    plain = unicodedata.normalize("NFD", label)[0].lower()
    alphabet = next((each for each in _ALPHABETS if len(label) == 1 and plain in each), "")
    return [*(alphabet.upper() if label.isupper() else alphabet)]
