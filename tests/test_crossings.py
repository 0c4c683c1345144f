"""Solving, walking, changing and saving mazes with crossings, against a reader of their glyphs."""

import copy
import json
import pickle

import networkx as nx
import pytest
from helpers import refused, run
from hypothesis import given
from woven import KNOT, follow, node_of, read_glyphs, woven_mazes

from amazing import CellError, FormatError, Look, Maze, OptionError, Under

WOVEN = Maze.generate(12, 14, weave=0.8, braid=0.3, seed=2)


def graph_and_ends(maze):
    return read_glyphs(str(maze)), (*maze.entrance, ""), {(*exit, "") for exit in maze.exits}


@given(woven_mazes())
def test_every_solver_keeps_to_its_passage(maze):
    graph, start, exits = graph_and_ends(maze)
    steps = nx.single_source_shortest_path_length(graph, start)
    shortest = min((steps[exit] for exit in exits if exit in steps), default=None)
    for name in ("spa", "astar", "fill", "dfs", "wall"):
        solution = maze.solve(name)
        if name != "wall":
            assert bool(solution) == (shortest is not None)
        if name in ("spa", "astar", "fill"):
            assert solution.length == shortest
        if solution:
            nodes = follow(graph, start, solution.directions)
            assert nodes[-1] in exits
            assert nodes == [node_of(maze, cell) for cell in solution.path]
            assert maze.walk(solution.directions)
    assert nx.is_path(graph, [node_of(maze, cell) for cell in maze.follow_wall().trail])
    assert {node_of(maze, cell): far for cell, far in maze.distances().items()} == steps
    assert {node_of(maze, cell) for cell in maze.coverage()} == set(steps)


@given(woven_mazes())
def test_the_measures_count_each_passage(maze):
    graph, start, exits = graph_and_ends(maze)
    measures = maze.measures()
    tips = {node for node, degree in graph.degree if degree == 1}
    assert measures.loops == len(nx.cycle_basis(graph))
    assert measures.dead_ends == len(tips - exits - {start})
    assert measures.reachable == len(nx.node_connected_component(graph, start)) / len(graph)
    assert (maze.confusion() is None) == (measures.length is None)


@given(woven_mazes())
def test_stepping_and_networkx_give_the_graph_of_the_glyphs(maze):
    expected = read_glyphs(str(maze))
    graph = maze.to_networkx()
    assert nx.utils.edges_equal(
        nx.relabel_nodes(graph, lambda cell: node_of(maze, cell)).edges, expected.edges
    )
    assert len(graph) == len(expected)
    for cell in graph:
        assert {maze.step(cell, way) for way in maze.directions(cell)} == set(graph[cell])


@given(woven_mazes())
def test_json_turning_and_copies_lose_nothing(maze):
    assert Maze.parse(maze.dumps("json")) == Maze.parse(maze.dumps("jsonl")) == maze
    assert (
        pickle.loads(pickle.dumps(maze)) == copy.deepcopy(maze) == maze.transform(90).transform(270)
    )
    turned = maze.transform(90)
    swapped = {"╪": "╫", "╫": "╪"}
    for row, col in maze.crossings:
        assert turned[col, maze.rows - 1 - row] == swapped[maze[row, col]]
        assert maze.transform("H")[row, maze.cols - 1 - col] == maze[row, col]
    assert turned.shortest_path().length == maze.shortest_path().length


def test_a_path_has_a_letter_for_each_time_it_enters_a_crossing():
    assert run("maze-solver-spa", stdin=KNOT).out == "Path: ESSWNEE (with length 7)\n"
    path = Maze.parse(KNOT).shortest_path().path
    assert (path[2], path[6]) == (Under(1, 1), (1, 1))
    assert Maze.parse(KNOT).walk("ESE").verdict == (
        "Wrong: step 3 turns E at 1,1, which is a crossing"
    )


def test_filling_fills_one_passage_and_leaves_the_other():
    filling = Maze.parse(" ╥ \n░╫█\n ╨ ").fill_dead_ends()
    assert set(filling.filled) == {(0, 1), (1, 1), (2, 1)}
    assert filling.path == [(1, 0), Under(1, 1), (1, 2)]


def test_the_wall_follower_goes_straight_and_says_when_it_misses_a_path():
    assert ": At [1,1]: ╪ (with directions: NS). Heading: S. Turning: A (S)" in (
        run("maze-solver-wall --verbose", stdin=KNOT).out
    )
    mazes = (Maze.generate(8, 8, weave=1, braid=1, seed=seed) for seed in range(99))
    missed = next(maze for maze in mazes if not maze.follow_wall())
    assert run("maze-solver-wall", stdin=str(missed), status=3).out == "lost\n"


def test_an_under_is_a_cell_of_its_own():
    maze, under = Maze.parse(KNOT), Under(1, 1)
    assert len({under, (1, 1), Under(1, 1)}) == 2
    assert (1, 1) != under == pickle.loads(pickle.dumps(under))
    assert (repr(under), tuple(under), maze.crossings) == ("Under(1, 1)", (1, 1), ((1, 1),))
    assert (maze.step(under, "E"), maze.step((1, 1), "S")) == (None, None)
    assert (maze.neighbour(under, "E"), maze.neighbour((0, 1), "S")) == ((1, 2), (1, 1))
    assert maze.shortest_path(under).directions == "SWNEE"
    assert len(list(maze)) == 9
    with pytest.raises(CellError, match="0,1 is no crossing"):
        maze.directions(Under(0, 1))


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (" ╥ \n░╪█\n ╨ ", "┿"),
        (" ╥ \n░╫█\n ╨ ", "╫"),
        (" ░ \n╞╪╡\n █ ", "╪"),
        (" ░ \n╞╫╡\n █ ", "╂"),
        (KNOT, "┿"),  # Both are taken, and ╋ would read as a junction.
    ],
)
def test_without_colour_a_bridge_that_is_taken_is_heavy_and_none_is_flipped(text, shown):
    maze = Maze.parse(text)
    path = maze.shortest_path().path
    assert maze.render(path, style="plain").split("\n")[1][1] == shown
    assert Maze.parse(maze.dumps(path=path)) == maze
    assert f"\x1b[42m{maze[1, 1]}" in maze.render(path)
    # A path of plain pairs, as from JSON, means the same passages.
    assert maze.render([cell[:] for cell in path], style="plain") == maze.render(
        path, style="plain"
    )


@pytest.mark.parametrize("flags", ["--show", "--show --coverage"])
def test_a_colourless_answer_reads_back_with_the_same_links(flags):
    out = run(f"maze-solver-spa {flags}", stdin=str(WOVEN), env={"NO_COLOR": "1"}).out
    assert set("┿╂") <= set(out)
    expected = read_glyphs(str(WOVEN)).edges
    assert nx.utils.edges_equal(read_glyphs(str(Maze.parse(out))).edges, expected)


def test_json_is_version_2_only_with_crossings():
    record = json.loads(Maze.parse(KNOT).dumps("json"))
    assert (record["version"], record["grid"], record["crossings"]) == (2, "square", [[1, 1, "EW"]])
    assert record["arms"][1] == [5, 15, 15]
    assert json.loads(Maze.generate(5, 5, weave=0).dumps("json"))["version"] == 1
    assert Maze.parse(WOVEN.dumps()) == WOVEN != Maze.parse(str(WOVEN).replace("╪", "╫"))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"crossings": None}, 'needs "crossings"'),
        ({"crossings": [[1, 1, "up"]]}, "entry 0"),
        ({"crossings": [[1, 1, "EW"], [1, 1, "NS"]]}, "listed twice"),
        ({"crossings": [[0, 1, "EW"]]}, "lacks some"),
        ({"crossings": [[7, 1, "EW"]]}, "off the grid"),
        ({"entrance": [1, 1]}, "is a crossing"),
    ],
)
def test_bad_crossings_in_json_are_refused(change, cause):
    record = json.loads(Maze.parse(KNOT).dumps("json")) | change
    assert cause in refused("maze-solver-spa", stdin=json.dumps(record))


@pytest.mark.parametrize("format", ["walls", "ascii", "blocks", "hex", "matrix", "csv"])
def test_formats_without_crossings_refuse_and_name_those_with(format):
    with pytest.raises(OptionError, match=r"can: maze, json, jsonl, html, svg, png, .*pdf"):
        WOVEN.dumps(format)


def test_pixels_and_arrays_refuse_too():
    assert "cannot hold this maze's crossings" in refused("maze-convert --to ascii", stdin=KNOT)
    for attempt in (WOVEN.to_array, lambda: WOVEN.dumps("png", look=Look("pixels"))):
        with pytest.raises(OptionError, match="cannot hold this maze's crossings"):
            attempt()


def test_an_end_is_never_a_crossing():
    maze = Maze.parse(KNOT)
    for attempt in (
        lambda: maze.move_ends((1, 1)),
        lambda: maze.move_ends(exit=Under(1, 1)),
        lambda: setattr(maze, "exits", [(1, 1)]),
        lambda: maze.__setitem__((0, 0), "╪"),
    ):
        with pytest.raises(CellError, match="crossing"):
            attempt()
    assert maze == Maze.parse(KNOT)
    for seed in range(30):
        maze.move_ends("centre" if seed % 2 else "edge", "random", seed=seed)
        assert (1, 1) not in (maze.entrance, *maze.exits)
    with pytest.raises(FormatError, match="a crossing in the corner cannot be an end"):
        Maze.parse("╪═╗\n╚═╝", "maze")


def test_a_crossing_can_be_placed_and_taken_away():
    maze = Maze.parse(KNOT.replace("╪", "╬"))
    before = maze.copy()
    maze[1, 1] = "╫"
    assert (maze.shortest_path().length, before.shortest_path().length) == (7, 3)
    assert maze.link((1, 0), "E") == Under(1, 1)
    with pytest.raises(CellError, match="needs all its arms"):
        maze.set_arm((1, 1), "N", False)
    maze[1, 1] = "╬"
    assert (maze, maze.crossings) == (before, ())


def test_a_crossing_on_the_edge_or_in_a_corner_can_be_tidied_away():
    maze = Maze.parse("█╪╪\n╞╫╡\n ╚█")
    assert str(maze.transform("180", corners=True)) == "█╗╗\n╞╫╡\n╚╪█"
    maze.remove_edge_exits()
    assert str(maze) == "█╦╗\n╞╫╡\n ╚█"


def test_glyphs_do_not_pretend_to_hold_a_wall_between_an_end_and_a_crossing():
    maze = Maze.parse(KNOT)
    maze.set_arm((1, 2), "W", False)
    assert not Maze.parse(maze.dumps("json")).traversable
    with pytest.raises(FormatError, match="a wall between an end and a crossing"):
        maze.dumps()
    with pytest.raises(FormatError, match="a wall between an end and a crossing"):
        maze.render()
