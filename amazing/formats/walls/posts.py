"""Posts that are drawn with any character, as in `*---*` or `.--.`."""

import re

_WALL = re.compile(r"(?m)^[ \t]*+([^\s+o:\-\u2500-\u257f])(?: {1,9}\1)*+ ?-++ ?\1")
_NEARBY = 20_000


def odd_posts(text: str) -> set[str]:
    """Return the posts that are not the usual ones. Without a bar, dashes are floor or a rule."""
    if "|" not in text or "-" not in text:
        return set()
    ends = text if len(text) < _NEARBY else f"{text[:_NEARBY]}\n{text[-_NEARBY:]}"
    return set(_WALL.findall(ends))


def with_plain_posts(text: str) -> str:
    """Make a + of each post, but not of the same character where it stands in a cell."""
    if not (posts := re.escape("".join(odd_posts(text)))):
        return text
    lines = text.split("\n")
    beside_wall = re.compile(f"[{posts}](?= ?-)|(?<=-)[{posts}]|(?<=- )[{posts}]")
    columns = {found.start() for line in lines for found in beside_wall.finditer(line)}
    post = re.compile(f"[{posts}]")

    def plain(line: str) -> str:
        ends = (len(line) - len(line.lstrip()), len(line.rstrip()) - 1)
        return post.sub(
            lambda at: "+" if at.start() in columns or at.start() in ends else at[0], line
        )

    return "\n".join(plain(line) if "-" in line or "|" not in line else line for line in lines)
