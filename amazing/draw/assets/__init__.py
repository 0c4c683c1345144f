"""The pages' script and styles, and the font."""

import os


def path(name: str) -> str:
    return os.path.join(os.path.dirname(__file__), name)


def text(name: str) -> str:
    with open(path(name), encoding="utf-8") as file:
        return file.read()


def script(*names: str) -> str:
    """Return one element in which some scripts share their names with each other alone."""
    return f'<script type="module">\n{"".join(map(text, names))}</script>\n'
