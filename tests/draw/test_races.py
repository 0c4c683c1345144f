"""Replays of the teaching solvers and generators, of a walk, and of anybody's trail."""

import pytest
from helpers import run
from seeing import Sight

from amazing import CellError, Look, Maze, OptionError

MAZE = Maze.generate(8, 8, algorithm="kruskal", seed=2)
PATH = MAZE.shortest_path()


def captions(page):
    return [each.split("\n") for each in page.locator("figcaption").all_inner_texts()]


def test_a_walk_races_our_solvers(visit):
    steps = PATH.directions[:3]
    line = f"maze-solver-spa --try {steps} --animate --versus astar --versus fill -o a.html"
    run(line, stdin=str(MAZE), status=1)
    page = visit("a.html", reduced_motion="reduce")
    page.locator("#scrubber").press("End")
    found = f"path of length {PATH.length}"
    assert captions(page) == [
        ["Your path", f"{MAZE.walk(steps).verdict}; 4 cells explored"],
        ["A*", f"{found}; {MAZE.a_star().explored} cells explored"],
        ["Dead-end filling", f"{found}; 64 cells explored"],
    ]
    walk, _, filling = Sight.all_on(page, MAZE)
    assert walk.cells_in("red") == set(PATH.path[:4])
    assert filling.cells_in("blue") == set(MAZE) - set(PATH.path)


def test_filling_turns_dead_ends_blue_and_then_searches_in_red(visit):
    MAZE.save("a.html", race=[MAZE.fill_dead_ends()], duration=5)
    page = visit("a.html", reduced_motion="reduce")
    page.locator("#scrubber").fill("64")
    sight = Sight.on_page(page, MAZE)
    assert sight.cells_in("blue") == set(MAZE) - set(PATH.path)
    assert sight.cells_in("red") == set(PATH.path[:-1])


def test_any_cells_can_race_under_a_name_that_stays_text(visit):
    trail = [(0, 0), (5, 5), (0, 0), (2, 7)]
    MAZE.save("a.html", race={"<i>Ada</i>": iter(trail), "ours": PATH, "idle": []}, duration=5)
    page = visit("a.html", reduced_motion="reduce")
    page.locator("#scrubber").fill("3")
    sight = Sight.all_on(page, MAZE)[0]
    assert (sight.cells_in("blue"), sight.cells_in("yellow")) == ({(5, 5)}, {(0, 0)})
    page.locator("#scrubber").press("End")
    assert captions(page)[0] == ["<i>Ada</i>", "does not end at an exit; 3 cells explored"]


def test_a_trail_must_be_cells_of_the_maze():
    with pytest.raises(CellError, match="8,0 is off the grid"):
        MAZE.dumps("html", race=[[(8, 0)]])
    with pytest.raises(OptionError, match=r"race=\[trail\]"):
        MAZE.dumps("html", race=PATH.path)


def test_a_walk_plays_in_the_terminal(terminal):
    MAZE.save("a.maze")
    terminal.enter(f"maze-solver-spa a.maze --try {PATH.directions} --animate --duration 0.5")
    terminal.wait_for_frames(["Your path: ", "\x1b[44m"], ["Right: the path is a shortest one"])
    terminal.assert_restored(0)


@pytest.mark.parametrize("algorithm", ["eller", "division", "sidewinder", "binary-tree"])
@pytest.mark.parametrize("options", [{}, {"rooms": 3}, {"start": (4, 4), "exit": (5, 4)}])
def test_the_replay_of_a_carving_ends_on_the_maze(algorithm, options):
    maze = Maze.generate(12, 12, algorithm=algorithm, seed=1, **options)
    replay, arms = maze._replay(None), bytearray(144)
    replay.play(arms, 0, len(replay.cells))
    assert arms == maze._model.arms


def test_a_race_keeps_what_each_explored_and_the_coverage_stands_beside_it(visit):
    run("maze-solver-astar --coverage --versus dfs --animate -o a.html", stdin=str(MAZE))
    page = visit("a.html", reduced_motion="reduce")
    page.locator("#scrubber").press("End")
    sights = Sight.all_on(page, MAZE)
    explored = [set(MAZE.a_star().trail), set(MAZE.depth_first().trail), set(MAZE)]
    assert [sight.cells_in("blue", 0.3, 0.3) for sight in sights] == explored
    assert captions(page)[2] == ["Coverage", "64 cells can be reached"]


def test_no_two_runners_have_one_title(visit):
    MAZE.save("a.html", race=[MAZE.follow_wall(True), MAZE.follow_wall(), PATH, PATH])
    assert [title for title, _ in captions(visit("a.html"))] == [
        "Wall follower, left hand",
        "Wall follower, right hand",
        "Breadth first (1)",
        "Breadth first (2)",
    ]


def test_the_terminal_ends_on_the_coverage(terminal):
    MAZE.save("a.maze")
    terminal.enter("maze-solver-astar a.maze --coverage --animate --duration 0.1")
    caption = f"A*: path of length {PATH.length}; 64 cells can be reached"
    terminal.wait_for_frames([caption, "\x1b[44m"])
    terminal.assert_restored(0)


def test_a_page_has_its_caption_once_over_a_race():
    page = MAZE.dumps("html", race=[PATH, MAZE.depth_first()], look=Look(caption="Ann <3 Bo"))
    assert (page.count("Ann &lt;3 Bo"), page.count("Ann &lt;3 Bo</h1>")) == (1, 1)
