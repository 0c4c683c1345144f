"""The game and the editor, through Textual's pilot."""

import asyncio
import os
from functools import wraps
from pathlib import Path

from helpers import BLOCKED, SMALL, write

from amazing import Maze
from amazing.tui.edit import EditApp
from amazing.tui.play import PlayApp

KEYS = {"N": "up", "E": "d", "S": "j", "W": "left"}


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


def game(maze, **options):
    return PlayApp(maze, lambda rows, cols: Maze.generate(rows, cols, algorithm="prim"), **options)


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


@piloted
async def test_editing_until_there_is_a_path():
    app = EditApp(Maze.load(write("a.maze", BLOCKED)), "a.maze", in_place=True)
    async with app.run_test() as pilot:
        assert "no path: 3 of 9" in words(app)
        await pilot.press("right", "down", "s", "down", "1")
        assert "path 4, difficulty 1" in words(app)
        await pilot.press("u")
        assert "no path" in words(app)
        await pilot.press("r", "ctrl+s", "q")
    assert Path("a.maze").read_text("utf-8") == "█╗ \n ╣╔\n ╚█\n"


@piloted
async def test_the_mouse_moves_and_draws_and_the_ends_move():
    app = EditApp(Maze(3, 4))
    async with app.run_test() as pilot:
        top, left = app.board.cell_at(0, 0)
        await pilot.click(app.board, offset=(1 - left, 1 - top))
        await pilot.press("i", "J", "shift+right", "o")
        assert (app.draft.maze.entrance, app.draft.maze.exits) == ((1, 1), ((2, 2),))
        assert "path 2" in words(app)
        await pilot.press("O")
        assert "needs an exit" in words(app)
        await pilot.press("u", "u", "u", "u")
        assert not app.draft.unsaved


@piloted
async def test_quitting_asks_and_another_format_is_not_overwritten():
    drawing = "+-+-+-+\n|S   E|\n+-+-+-+\n"
    app = EditApp(Maze.load(write("a.maze", drawing)), "a.maze")
    async with app.run_test() as pilot:
        await pilot.press("right", "n", "ctrl+c")
        assert app.in_dialog
        await pilot.press("escape", "ctrl+s", *"a.maze", "enter", "n")
        assert os.listdir() == ["a.maze"]
        await pilot.press("q", "y", "enter")
    assert Path("a.maze").read_text("utf-8") == drawing
    assert Path("a-2.maze").read_text("utf-8") == "█╩█\n"
