"""Crossings, in the game and in the editor."""

import os
from pathlib import Path

import pytest
from piloting import board, picture, piloted, playing, words

from amazing import Maze, Under
from amazing.tui.draft import Draft
from amazing.tui.editor import EditApp
from amazing.tui.game import Game
from amazing.tui.scenes import Pipes, Walls

LOOP = "░╗ \n╔╪█\n╚╝ "


def unhatched(app):
    return [line.replace("\u2571", " ").strip() for line in board(app)]


@piloted
async def test_walking_under_a_bridge_and_then_over_it():
    app = playing(Maze.parse(LOOP))
    async with app.run_test() as pilot:
        assert unhatched(app)[3] == "┃     ↔  ███┃"
        await pilot.press("right", "down", "right")
        assert "No way → east: you cannot turn under a bridge" in words(app)
        await pilot.press("question_mark")
        assert "Go ↓ south: the exit is 5 moves away" in words(app)
        assert unhatched(app) == picture("""
            ┏━━━━━━━┓
            ┃░░░• • ┃
            ┣━━━━═══┻━━━┓
            ┃ → →(@)→███┃
            ┃ ↑ ╺═══┳━━━┛
            ┃ ↑ ← ← ┃
            ┗━━━━━━━┛
        """)
        await pilot.press("J")
        assert "out in 7 moves" in words(app)
        assert "the shortest path takes 7" in words(app)
        assert unhatched(app)[2:5] == ["┣━━━━═══┻━━━┓", "┃ ● ● ● ● @ ┃", "┃ ● ╺═══┳━━━┛"]


@piloted
async def test_pipes_keep_the_thick_line_on_top_and_undo_goes_back_below():
    app = playing(Maze.parse(LOOP), Pipes)
    async with app.run_test() as pilot:
        await pilot.press("right", "down", "down", "u")
        assert (app.game.player, board(app)[1]) == (Under(1, 1), "╔╪█")
        assert app.view.paint((1, 1))[1].reverse
        assert "You are under a bridge" in words(app)
        await pilot.press("down", "left", "up")
        assert board(app) == ["░┓", "@╪█", "┗┛"]
        await pilot.press("right")
        assert board(app)[1] == "┏@█"
        assert "You are on a bridge" in words(app)
        await pilot.press("up")
        assert "cannot turn on a bridge" in words(app)
        await pilot.press("right")
        assert board(app)[1] == "┏┿@"


@pytest.mark.parametrize("seed", range(3))
def test_the_walls_can_be_walked_by_eye(seed):
    """Pass gaps and rails, never turn between two rails, and find the same distances."""
    maze = Maze.generate(9, 16, weave=1, braid=0.3, seed=seed)
    view, moves = Walls(Game(maze)), ((0, 2), (0, -2), (1, 0), (-1, 0))
    queue, steps = [((1, 2), None)], {((1, 2), None): 0}
    for (y, x), heading in queue:
        for down, across in [heading, (-heading[0], -heading[1])] if heading else moves:
            side, spot = view.paint((y + down, x + across))[0], (y + 2 * down, x + 2 * across)
            if side in "━┃":
                continue
            deck = view.paint(spot)[0]
            if deck in "↔↕" and (deck == "↔") == bool(down):
                assert side == ("═" if down else "║")
            place = spot, (abs(down), abs(across)) if deck in "↔↕" else None
            if place not in steps:
                steps[place] = steps[(y, x), heading] + 1
                queue.append(place)
    seen = sorted((y // 2, x // 4, count) for ((y, x), _), count in steps.items())
    assert len(maze.crossings) > 5
    assert seen == sorted((*cell, count) for cell, count in maze.distances().items())


def test_a_crossing_that_leads_nowhere_is_walled():
    view = Walls(Game(Maze.parse("░╗ \n ╪█")))
    assert [view.paint(spot)[0] for spot in ((2, 6), (4, 6), (3, 4), (3, 8))] == list("═━┃ ")


def test_the_command_weaves_a_maze_that_fits(terminal):
    terminal.enter("maze-play --weave 0.5")
    terminal.wait_for("9×19", "███", "go straight over or under")


@piloted
async def test_the_editor_places_turns_removes_and_restores_a_crossing():
    app = EditApp(Maze.parse(LOOP.replace("╪", "╬")))
    async with app.run_test() as pilot:
        await pilot.press("right", "down", "x")
        assert "path 7" in words(app)
        assert "east-west passage on top" in words(app)
        await pilot.press("X", "0")
        assert not app.draft.maze.crossings
        seen = []
        for key in "uuurr":
            await pilot.press(key)
            seen.append(app.draft.maze[1, 1])
        assert seen == list("╫╪╬╪╫")


@piloted
async def test_an_end_is_never_a_crossing_and_a_crossing_keeps_its_arms():
    app = EditApp(Maze.parse(LOOP))
    async with app.run_test() as pilot:
        await pilot.press("x")
        assert "cannot be a crossing" in words(app)
        await pilot.press("right", "down")
        for key in "ioOne":
            await pilot.press(key)
            assert ("no end can be" if key in "ioO" else "needs all its arms") in words(app)
        assert not app.draft.unsaved


def test_a_passage_is_drawn_straight_through_a_crossing_and_undone():
    draft = Draft(Maze(3, 3))
    with draft.changing() as maze:
        maze[1, 1] = "╪"
    draft.cursor = 0, 1
    for way in "SS":
        draft.draw(way)
    assert str(draft.maze) == "█╥ \n ╪ \n ╨█"
    for _ in range(3):
        draft.undo()
    assert not draft.unsaved


@piloted
async def test_a_format_without_crossings_refuses_and_the_work_is_kept():
    app = EditApp(Maze.parse(LOOP.replace("╪", "╬")))
    async with app.run_test() as pilot:
        await pilot.press("right", "down", "X", "q", "y", *"a.csv", "enter")
        assert "cannot hold this maze's crossings" in words(app)
        assert (os.listdir(), app.draft.unsaved, app.is_running) == ([], True, True)
        await pilot.press("ctrl+s", "enter")
    assert "╔╫█" in Path("edited.maze").read_text("utf-8")
