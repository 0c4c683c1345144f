"""Driving the game and the editor through Textual's pilot, and reading their screens."""

import asyncio
from functools import wraps


def piloted(test):
    @wraps(test)
    def run():
        asyncio.run(test())

    return run


def board(app):
    lines = (app.board.render_line(y).text for y in range(app.board.size.height))
    return [line.strip() for line in lines if line.strip()]


def words(app):
    return f"{app.status.content} {app.message.content}"
