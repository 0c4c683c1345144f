"""From a maze and its highlights to text, pictures and pages."""

import os


def asset(name: str) -> str:
    """Return the path of one of the pages' scripts and styles, the font or the tileset."""
    return os.path.join(os.path.dirname(__file__), "assets", name)
