"""A new maze fits the terminal."""

import re

import pytest
from piloting import board, piloted

from amazing import Maze
from amazing.generate.recipe import Recipe
from amazing.tui.dealer import Dealer
from amazing.tui.playing import PlayApp, portions_of
from amazing.tui.scenes import Pipes, Walls


def fitted(size, **options):
    dealer = Dealer(Recipe(**options, ensure_traversable=True).checked(), fits=True)
    return PlayApp(dealer.fitted(portions_of(*size).board), dealer, shows_directions=True)


def size_of(app):
    return app.game.maze.rows, app.game.maze.cols


@pytest.mark.parametrize("algorithm", ["roll", "prim"])
@pytest.mark.parametrize("size", [(80, 24), (132, 43), (40, 30), (60, 12), (20, 8)], ids=str)
@piloted
async def test_both_ends_are_on_the_screen(size, algorithm):
    app = fitted(size, algorithm=algorithm)
    async with app.run_test(size=size):
        assert app.board.size[::-1] == portions_of(*size).board
        assert app.view.extent[0] <= app.board.size.height
        assert app.view.extent[1] <= app.board.size.width
        assert {"@", "█"} <= set("".join(board(app)))


@pytest.mark.parametrize(
    ("options", "size", "view"),
    [
        ({}, (19, 38), Pipes),
        ({"level": 3}, (9, 19), Walls),
        ({"level": 3, "shape": "circle"}, (9, 9), Walls),
        ({"algorithm": "prim", "mask": ["####", "#  #"]}, (2, 4), Walls),
        ({"algorithm": "prim", "mask": ["#" * 60] * 30}, (9, 18), Walls),
        ({"algorithm": "prim", "mask": ["#" * 160] * 20}, (10, 80), Pipes),
        ({"algorithm": "prim", "exit": (15, 30)}, (19, 38), Pipes),
        ({"algorithm": "prim", "exit": (24, 24)}, (25, 25), Walls),
    ],
)
def test_the_size_suits_the_options(options, size, view):
    app = fitted((80, 24), **options)
    assert (size_of(app), type(app.view)) == (size, view)


@pytest.mark.parametrize(
    ("word", "view"), [("Hi", Walls), ("Émile", Pipes), ("Christopher", Pipes)]
)
def test_a_word_fits_and_can_be_read(word, view):
    app = fitted((80, 24), algorithm="prim", text=word)
    assert isinstance(app.view, view)
    assert app.view.extent[0] <= 19
    assert app.view.extent[1] <= 80
    assert app.game.maze.rows >= 7


def test_a_fitted_word_is_carved_unless_a_roll_is_asked_for():
    assert fitted((80, 24), text="Hi\nMum").game.maze.measures().loops == 0
    assert isinstance(fitted((80, 24), text="Hi").view, Walls)
    assert isinstance(fitted((80, 24), text="Hi", algorithm="roll").view, Pipes)
    assert isinstance(fitted((80, 24), text="Hi", scale=7).view, Pipes)


@pytest.mark.parametrize("text", ["Hi", "Émile", "Hi\nMum"])
@piloted
async def test_words_shrink_grow_and_keep_their_size_when_told_to(text):
    app = fitted((80, 24), text=text)
    async with app.run_test() as pilot:
        sizes = [size_of(app)]
        for key in ("minus", "n", "plus"):
            await pilot.press(key)
            sizes.append(size_of(app))
        assert sizes[0] > sizes[1] == sizes[2] < sizes[3]


@pytest.mark.parametrize("size", [{}, {"rows": 9}, {"cols": 40}, {"rows": 9, "cols": 60}], ids=str)
def test_the_next_words_have_the_size_that_was_given(size):
    options = {"algorithm": "prim", "text": "Hi\nMum", **size}
    first = Maze.generate(**options)
    second = Dealer(Recipe(**options)).after(first, (19, 80)).maze
    assert (second.rows, second.cols) == (first.rows, first.cols)


@piloted
async def test_the_next_maze_follows_the_window_and_the_view_until_a_size_is_picked():
    app = fitted((80, 24), algorithm="prim")
    async with app.run_test() as pilot:
        await pilot.resize_terminal(101, 36)
        assert size_of(app) == (9, 19)
        await pilot.press("n")
        assert size_of(app) == (15, 25)
        await pilot.press("v", "n")
        assert size_of(app) == (31, 62)
        await pilot.press("minus", "n")
        assert size_of(app) == (25, 50)


@pytest.mark.parametrize("width", [30, 50, 80, 200])
def test_every_key_is_named_whole_where_there_is_room(width):
    lines = [re.sub(r"\[/?b?]", "", line) for line in portions_of(width, 40).keys]
    assert max(map(len, lines)) <= width - 2
    assert len("   ".join(lines).split("   ")) == 11


def test_the_command_fits_a_maze_unless_it_has_a_seed_or_a_size(terminal):
    for options, size in (("", "19×38"), ("-a prim", "9×19"), ("-r 30", "30×25")):
        terminal.enter(f"maze-play {options}")
        terminal.wait_for(size, "exit ↓" if "-r" in options else "█")
        terminal.press("q")
        terminal.assert_restored(0)
    terminal.enter("maze-play -a prim --seed 4")
    terminal.wait_for("25×25", "exit ↘")
    terminal.press("C-s")
    terminal.wait_for("Save as")
    terminal.press("Enter")
    terminal.wait_for("Saved")
    assert Maze.load("played.maze") == Maze.generate(algorithm="prim", seed=4)
