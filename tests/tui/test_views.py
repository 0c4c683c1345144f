"""What the game shows: walls or pipes, the marks on them, and the sign to the exit."""

import pytest
from helpers import SMALL
from piloting import board, picture, piloted, playing, words

from amazing import Maze
from amazing.tui.game import Game
from amazing.tui.scenes import Pipes, Walls

FORK = "░╦═╗\n╞╝╞█"


def drawn(view):
    lines, columns = view.extent
    return ["".join(view.paint((y, x))[0] for x in range(columns)) for y in range(lines)]


@piloted
async def test_walls_show_the_trail_a_hint_and_the_outcome():
    app = playing(Maze.parse(FORK))
    async with app.run_test() as pilot:
        await pilot.press("right", "down", "left", "u", "question_mark")
        assert board(app) == picture("""
            ┏━━━━━━━━━━━━━━━┓
            ┃░░░• → → → → ↓ ┃
            ┣━━━╸ ↑ ┏━━━╸ ↓ ┃
            ┃     @ ┃    ███┃
            ┗━━━━━━━┻━━━━━━━┛
        """)
        assert "Go ↑ north: the exit is 4 moves away" in words(app)
        await pilot.press("up", "right", "g")
        assert board(app) == picture("""
            ┏━━━━━━━━━━━━━━━┓
            ┃░░░● ● ● @ ○ ○ ┃
            ┣━━━╸ · ┏━━━╸ ○ ┃
            ┃     · ┃    ███┃
            ┗━━━━━━━┻━━━━━━━┛
        """)
        assert "○ where you missed it" in words(app)
        await pilot.press("v")
        assert board(app) == ["░┳@┓", "╞┘╞█"]
        assert "━ the shortest path" in words(app)


@piloted
async def test_decoys_open_as_pipes_and_a_chosen_view_lasts():
    app = playing(Maze.parse(SMALL))
    async with app.run_test() as pilot:
        assert board(app)[0] == "@╦╗╥"
        assert "[b]v[/] switch view" in app.keys.content
        await pilot.press("v", "v", "n")
        assert isinstance(app.view, Walls)
        await pilot.press("v", "n")
        assert isinstance(app.view, Pipes)


def test_a_trail_lies_only_where_one_walked_and_can_be_hidden():
    games = [Game(Maze.parse("░╗\n╠╣\n╨█"), shows_trail) for shows_trail in (True, False)]
    for game in games:
        for way in "ESW":
            game.move(way)
    assert drawn(Walls(games[0]))[1:4] == ["┃░░░• • ┃", "┃     • ┃", "┃ @ • • ┃"]
    assert "•" not in "".join(drawn(Walls(games[1])))


@pytest.mark.parametrize(
    "options", [{"shape": "ring"}, {"rooms": 2}, {"braid": 1}, {"algorithm": "roll"}], ids=str
)
def test_there_is_a_wall_just_where_one_cannot_step(options):
    maze = Maze.generate(11, 13, **{"algorithm": "prim", **options}, seed=2)
    lines = drawn(Walls(Game(maze)))
    sides = {"E": (0, 2), "N": (-1, 0), "S": (1, 0), "W": (0, -2)}
    for row, col in maze:
        around = {way: lines[2 * row + 1 + y][4 * col + 2 + x] for way, (y, x) in sides.items()}
        assert (lines[2 * row + 1][4 * col + 2] == "\u2571") == (maze[row, col] == " ")
        if maze[row, col] != " ":
            open_ways = "".join(way for way, seen in around.items() if seen == " ")
            assert open_ways == maze.directions((row, col))


@pytest.mark.parametrize("view", [Walls, Pipes])
@pytest.mark.parametrize(
    ("exit", "sign", "line"),
    [
        ((0, 0), "↖ exit", 0),
        ((0, 100), "exit ↑", 0),
        ((0, 199), "exit ↗", 0),
        ((199, 0), "↙ exit", -1),
        ((199, 199), "exit ↘", -1),
    ],
)
@piloted
async def test_a_sign_on_the_edge_points_to_an_exit_out_of_sight(view, exit, sign, line):
    app = playing(
        Maze.generate(200, 200, algorithm="sidewinder", start=(100, 100), exit=exit), view
    )
    async with app.run_test():
        text = app.board.render_line(line % app.board.size.height).text
        assert sign in text
        assert abs(text.index(sign) - 74 * exit[1] / 199) < 25


@piloted
async def test_the_sign_picks_the_nearest_open_exit_and_goes_when_one_is_seen():
    app = playing(
        Maze.parse("█" + "═" * 60 + "╦" + "═" * 60 + "░" + "═" * 200 + "█\n" + " " * 123 + "█")
    )
    async with app.run_test() as pilot:
        assert any(line.startswith("← exit") for line in board(app))
        await pilot.press("H", "H")
        assert "out in 122 moves" in words(app)
        assert "exit" not in "".join(board(app))
        await pilot.press("right")
        assert "@" not in "".join(board(app))


@pytest.mark.parametrize("size", [(30, 10), (12, 6), (6, 3), (1, 1)], ids=str)
@piloted
async def test_a_tiny_terminal_still_shows_the_player(size):
    app = playing(Maze.generate(30, 30, algorithm="prim", seed=1))
    async with app.run_test(size=size) as pilot:
        for key in ("question_mark", "v", "g", "v"):
            await pilot.press(key)
            await pilot.pause()
            assert "@" in "".join(board(app))
            assert "↘" in "".join(board(app)) or size[1] < 6 or app.view.extent[1] <= size[0]


@piloted
async def test_only_what_is_in_view_is_looked_at(monkeypatch):
    maze, asked = Maze.generate(200, 200, algorithm="sidewinder"), set()
    paint = Walls.paint
    monkeypatch.setattr(Walls, "paint", lambda self, at: asked.add(at) or paint(self, at))
    async with playing(maze).run_test() as pilot:
        await pilot.pause()
    assert 1500 < len(asked) <= 80 * 24


@piloted
async def test_without_colour_no_mark_is_dimmer_than_the_walls(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    app = playing(Maze.parse(FORK))
    async with app.run_test() as pilot:
        await pilot.press("right", "question_mark")
        strips = [app.board.render_line(y) for y in range(app.board.size.height)]
        assert len({piece.style.color for strip in strips for piece in strip}) == 1
        assert [piece.text for strip in strips for piece in strip if piece.style.reverse] == [" @ "]
