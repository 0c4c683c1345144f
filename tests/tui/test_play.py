"""The game."""

import re
from pathlib import Path

import pytest
from helpers import SMALL
from piloting import board, piloted, playing, words

from amazing import Maze
from amazing.tui.scenes import Pipes

KEYS = {"N": "up", "E": "d", "S": "j", "W": "left"}


def game(maze, **options):
    """Play in pipes; test_views.py has the walls."""
    return playing(maze, Pipes, **options)


@piloted
async def test_playing_to_the_exit():
    maze = Maze.generate(6, 8, difficulty=2, seed=1)
    app = game(maze)
    async with app.run_test() as pilot:
        await pilot.press("up")
        assert "No way" in words(app)
        await pilot.press(*(KEYS[way] for way in maze.shortest_path().directions))
        assert "out in 24 moves" in words(app)
        assert "shortest path takes 24" in words(app)


@piloted
async def test_running_undo_hint_and_the_overlay():
    app = game(Maze.parse(SMALL), shows_directions=True)
    async with app.run_test() as pilot:
        await pilot.press("shift+right")
        assert app.game.player == (0, 1)
        assert "open: → east ↓ south ← west" in words(app)
        await pilot.press("S")
        assert board(app) == ["░┳╗╥", "@┛║╨", "╚█"]
        await pilot.press("u", "question_mark")
        assert (app.game.player, app.game.moves) == ((0, 1), 1)
        assert "Go → east" in words(app)
        await pilot.press("down", "up", "L")
        assert "out in 7 moves" in words(app)
        assert board(app) == ["░┳┓╥", "╔┘┃╨", "┗@"]


@pytest.mark.parametrize(
    ("keys", "screen"),
    [
        ("ddss", ["░┳┓", "╠╬┫", "╚╩@"]),
        ("ssdd", ["░╦╗", "┣╬╣", "┗┻@"]),
        ("dasdsd", ["░┬╗", "┣╋╣", "╚┻@"]),
        ("sg", ["░╦╗", "@╋┫", "╚╩█"]),
        ("ssdwds", ["░╦╗", "┣┼┤", "┗┻@"]),
    ],
)
@piloted
async def test_a_way_that_is_as_short_as_any_is_not_called_a_detour(keys, screen):
    app = game(Maze.parse("░╦╗\n╠╬╣\n╚╩█"))
    async with app.run_test() as pilot:
        await pilot.press(*keys)
        assert board(app) == screen


@piloted
async def test_no_path_giving_up_saving_and_new_mazes():
    app = game(Maze.parse(SMALL), shows_trail=False)
    async with app.run_test() as pilot:
        await pilot.press("right", "right")
        assert board(app)[0] == "░╦@╥"
        await pilot.press("g")
        assert "gave up after 2 moves" in words(app)
        await pilot.press("ctrl+s", *"qn.maze", "enter")
        assert Path("qn.maze").read_text("utf-8") == SMALL
        for key, size in (("plus", (4, 5)), ("n", (4, 5)), ("minus", (3, 4))):
            await pilot.press(key)
            assert (app.game.maze.rows, app.game.maze.cols, app.game.moves) == (*size, 0)


@piloted
async def test_the_view_keeps_the_player_through_moves_and_resizes():
    app = game(Maze.parse("░" + "═" * 300 + "╦" + "═" * 300 + "█\n" + " " * 301 + "╨"))
    async with app.run_test() as pilot:
        await pilot.press("L", "h")
        assert app.game.player == (0, 300)
        assert "@" in board(app)[0]
        await pilot.resize_terminal(30, 15)
        await pilot.pause()
        assert "@" in board(app)[0]
        assert len(board(app)[0]) == 30


@pytest.mark.parametrize(("key", "status"), [("q", 0), ("C-c", 130)])
def test_a_piped_maze_is_played_from_the_keyboard(terminal, key, status):
    terminal.enter("mazemaker -r 1 -c 200 -e | maze-play")
    terminal.wait_for("give up")
    terminal.press("S-Right")
    terminal.wait_for("You are out in 199 moves", "@")
    terminal.press(key)
    terminal.assert_restored(status)


def test_the_first_screen_shows_the_whole_maze(terminal):
    terminal.enter("printf '█═╗\\n╔═╝\\n╚═█' | maze-play")
    terminal.wait_for("give up", "┏━━━━━━━━━━━┓", "┗━━━━━━━━━━━┛", "███")
    terminal.press("v")
    screen = re.sub(r"\x1b\[[\d;]*m", "", terminal.wait_for("give up", "╔═╝"))
    assert re.search(r" {30}@═╗\s+╔═╝\s+╚═█", screen)


@piloted
async def test_a_run_stops_at_an_exit_in_the_middle_of_a_passage():
    app = game(Maze.parse("░══█══╡"))
    async with app.run_test() as pilot:
        await pilot.press("shift+right")
        assert board(app) == ["░━━@══╡"]
        assert "out in 3 moves" in words(app)


@piloted
async def test_a_hint_shows_the_next_six_steps_until_the_next_key():
    app = game(Maze.parse("░═╦══════█\n  ╨"))
    async with app.run_test() as pilot:
        await pilot.press("question_mark")
        assert board(app) == ["@━┳━━━━══█", "╨"]
        await pilot.press("right")
        assert board(app) == ["░@╦══════█", "╨"]
