"""Keeping a cell in view."""


def scrolled(offset: int, focus: int, shown: int, total: int) -> int:
    """Return the first row or column to show: the same, until the focus nears an edge."""
    margin = shown // 4
    offset = max(min(offset, focus - margin), focus + margin + 1 - shown)
    return max(0, min(offset, total - shown))
