"""Characters as a reader sees them: an emoji is one, however many code points it takes."""

import re

_SELECTORS = "\ufe0e\ufe0f"
_MODIFIERS = f"{_SELECTORS}\u0300-\u036f\u20e3\U0001f3fb-\U0001f3ff"
_FLAG = "[\U0001f1e6-\U0001f1ff]"

CHARACTER = f"(?:{_FLAG}{{2}}|.)(?:[{_MODIFIERS}]|\u200d.)*+"
_JOINER = re.compile(f"[{_MODIFIERS}\u200d]|{_FLAG}")


def characters(text: str) -> str | list[str]:
    return text if text.isascii() or not _JOINER.search(text) else re.findall(CHARACTER, text)


def bare(character: str) -> str:
    """Drop the selectors that only say whether to draw an emoji in colour."""
    return re.sub(f"[{_SELECTORS}]", "", character)


def listed(names: str) -> list[str]:
    """Split an option's value into characters, or at commas, for tiles such as -1."""
    words = names.split(",")
    return [bare(each) for each in (words if len(words) > 1 and all(words) else characters(names))]
