"""Driving the game and the editor through Textual's pilot, and reading their screens."""

import asyncio
from functools import wraps

from amazing.generate.recipe import Recipe
from amazing.tui.dealer import Deal, Dealer
from amazing.tui.playing import PlayApp


def piloted(test):
    @wraps(test)
    def run(**arguments):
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
