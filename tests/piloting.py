"""Driving the game and the editor through Textual's pilot, and reading their screens."""

import asyncio
from functools import wraps
from unittest import mock

from textual.app import active_app

from amazing.generate.recipe import Recipe
from amazing.tui.dealer import Deal, Dealer
from amazing.tui.playing import PlayApp


async def _until_idle(*_):
    """Textual sleeps 40 ms a key, and guesses. The event loop knows when it has no more to do."""
    await asyncio.sleep(0)
    while asyncio.get_running_loop()._ready:
        await asyncio.sleep(0)
    for screen in active_app.get().screen_stack:
        screen._on_timer_update()  # Draw now, and not at the next frame.


def piloted(test):
    @wraps(test)
    def run(**arguments):
        with mock.patch("textual.app.wait_for_idle", _until_idle):
            asyncio.run(test(**arguments))

    return run


def playing(maze, view=None, **options):
    dealer = Dealer(Recipe(algorithm="prim"))
    return PlayApp(Deal(maze, view) if view else dealer.deal(maze), dealer, **options)


def board(app):
    lines = (app.board.render_line(y).text for y in range(app.board.size.height))
    return [line.strip() for line in lines if line.strip()]


def picture(text):
    return [line.strip() for line in text.strip().splitlines()]


def words(app):
    return f"{app.status.content} {app.message.content}"
