"""The editor."""

import os
from pathlib import Path

import pytest
from helpers import BLOCKED, write
from piloting import board, piloted, words
from textual.events import MouseMove

from amazing import Maze
from amazing.tui import draft
from amazing.tui.editor import EditApp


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
async def test_a_click_moves_the_cursor_and_keys_draw_and_move_the_ends():
    app = EditApp(Maze(3, 4))
    async with app.run_test() as pilot:
        top, left = app.board.corner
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


def test_the_editor_will_not_save_over_a_title_unasked(terminal):
    terminal.enter("(echo Title; mazemaker -b 5) > a.maze; maze-edit a.maze")
    terminal.wait_for("toggle an arm")
    terminal.press("C-s")
    terminal.wait_for("Save as", "a-2.maze")


@piloted
async def test_a_drag_draws_a_passage_and_hovering_does_not():
    app = EditApp(Maze(3, 4))
    async with app.run_test() as pilot:
        top, left = app.board.corner

        async def move_to(row, col, button):
            # The pilot cannot move the mouse with a button held.
            x, y = app.board.region.x + col - left, app.board.region.y + row - top
            app.post_message(MouseMove(None, x, y, 0, 0, button, False, False, False))
            await pilot.pause()

        await move_to(1, 2, button=0)
        assert board(app) == ["S···", "····", "···█"]
        await pilot.mouse_down(app.board, offset=(-left, -top))
        for cell in ((0, 2), (1, 2), (1, 1), (2, 3)):
            await move_to(*cell, button=1)
        assert board(app) == ["░━┓·", "·┏┛·", "·┗━E"]
        assert "path 7" in words(app)


@piloted
async def test_saving_says_what_the_file_cannot_hold():
    app = EditApp(Maze(3, 6), "new.maze", in_place=True)
    async with app.run_test() as pilot:
        await pilot.press("down", "down", "O", "right", "O", "ctrl+s")
        assert "Not saved: a .maze file cannot hold a wall between two exits" in words(app)


@pytest.mark.parametrize("news", ["changed", "appeared"])
@piloted
async def test_a_file_that_another_wrote_meanwhile_is_not_replaced_unasked(news):
    maze = Maze.load(write("a.maze", BLOCKED)) if news == "changed" else Maze(2, 2)
    app = EditApp(maze, "a.maze", in_place=True)
    async with app.run_test() as pilot:
        theirs = write("a.maze", "█═█\n")
        await pilot.press("ctrl+s")
        assert f"a.maze has {news}" in app.screen.query_one("Static").content
        await pilot.press("n")
        assert theirs.read_text("utf-8") == "█═█\n"
        await pilot.press("ctrl+s", "y", "ctrl+s")
        assert not app.in_dialog
    assert Maze.load("a.maze") == maze


@pytest.mark.parametrize("spell", ["CAT", "7,14,21", "大象"])
@piloted
async def test_labels_stand_beside_their_glyphs_which_a_click_still_finds(spell):
    maze = Maze.generate(6, 6, spell=spell, seed=1)
    app = EditApp(maze)
    async with app.run_test() as pilot:
        width, (top, left) = 3 if spell == "CAT" else 4, app.board.corner
        for (row, col), text in maze.labels.items():
            seen = app.board.render_line(row - top).crop(col * width + 1 - left)
            assert seen.text.startswith(text)
        await pilot.click(app.board, offset=(col * width - left, row - top))
        assert f"at {row},{col}   arms: {maze.arms((row, col))}" in words(app)


def test_a_change_under_a_mark_is_undone_and_one_that_changes_nothing_is_no_step():
    edited = draft.Draft(Maze(3, 3))
    edited.cursor = 2, 2
    with edited.changing() as maze:
        maze.set_arm((2, 2), "N", True)
    with edited.changing() as maze:
        maze.move_ends(exit=(2, 2))
    edited.cursor = 2, 1
    edited.undo()
    assert (edited.cursor, edited.maze.arms((2, 2))) == ((2, 2), "")
    edited.undo(redo=True)
    assert edited.maze.arms((2, 2)) == "N"


@pytest.mark.parametrize(("cells_kept", "steps"), [(20 * 12, 12), (20, 10)])
def test_a_huge_maze_keeps_its_latest_changes_to_undo(monkeypatch, cells_kept, steps):
    monkeypatch.setattr(draft, "_CELLS_KEPT", cells_kept)
    edited = draft.Draft(Maze(1, 20))
    for _ in range(15):
        edited.draw("E")
    for _ in range(15):
        edited.undo()
    assert edited.solution.explored == 1 + 15 - steps
