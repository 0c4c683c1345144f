"""The pages' script and styles, and the font."""

import os


def path(name: str) -> str:
    return os.path.join(os.path.dirname(__file__), name)


def text(name: str) -> str:
    with open(path(name), encoding="utf-8") as file:
        return file.read()
