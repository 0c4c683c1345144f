"""The place `edge`."""

import networkx as nx
import pytest
from helpers import graph_of, run

from amazing import Maze, OptionError


def border(first, last_row, last_col):
    rows, cols = range(first, last_row + 1), range(first, last_col + 1)
    return {(r, c) for r in rows for c in cols if r in (first, last_row) or c in (first, last_col)}


def moved_ends(maze, count=150):
    ends = set()
    for seed in range(count):
        maze.move_ends("edge", "edge", seed=seed)
        assert maze.entrance not in maze.exits
        ends |= {maze.entrance, *maze.exits}
    return ends


@pytest.mark.parametrize(("rows", "cols"), [(1, 2), (3, 3), (5, 1), (4, 6)])
def test_every_cell_of_the_border_is_drawn_and_no_other(rows, cols):
    mazes = [
        Maze.generate(rows, cols, algorithm="prim", start="edge", exit="edge", seed=seed)
        for seed in range(100)
    ]
    assert all(maze.entrance not in maze.exits for maze in mazes)
    assert {end for m in mazes for end in (m.entrance, *m.exits)} == border(0, rows - 1, cols - 1)


def test_a_rings_outer_wall_is_not_its_inner_one():
    maze = Maze.generate(21, 21, algorithm="prim", shape="ring", seed=1)
    ground = nx.grid_2d_graph(range(-1, 22), range(-1, 22))
    outside = nx.node_connected_component(nx.restricted_view(ground, graph_of(maze), []), (-1, -1))
    assert moved_ends(maze, 400) == nx.node_boundary(ground, outside)


def test_in_blocks_the_edge_is_just_inside_the_outer_wall():
    maze = Maze.parse(Maze.generate(6, 6, algorithm="wilson", seed=2).dumps("blocks"))
    assert moved_ends(maze, 300) == {cell for cell in border(1, 11, 11) if maze.arms(cell)}


def test_a_blank_on_the_border_of_a_roll_is_no_way_in():
    maze = Maze.generate(12, 12, scale=1, seed=4)
    on_border = {cell for cell in border(0, 11, 11) if maze.arms(cell)}
    assert len(on_border) < 40
    assert moved_ends(maze, 300) == on_border


def test_the_entrance_keeps_off_every_exit():
    maze = Maze.parse("░█\n██")
    for seed in range(20):
        maze.move_ends("edge", seed=seed)
        assert maze.entrance == (0, 0)
    with pytest.raises(OptionError, match="no cell on the outer wall"):
        Maze.generate(1, 1, exit="edge")


def test_the_command_takes_it_with_a_difficulty():
    maze = Maze.parse(run("mazemaker -a wilson --start centre --exit edge -d 3 --seed 1").out)
    assert maze.exits[0] in border(0, 24, 24)
    assert maze.difficulty == pytest.approx(3, abs=0.1)


@pytest.mark.parametrize("ends", [{"exit": "centre"}, {"start": (2, 2)}, {"exit": "farthest"}])
def test_an_end_that_moves_leaves_no_decoy_to_turn_walls_into_pipes(ends):
    carved = Maze.generate(7, 7, algorithm="wilson", seed=1)
    moved = Maze.parse(str(carved), **ends)
    carved.move_ends(**ends)
    assert moved.dumps("svg").split("<metadata")[0] == carved.dumps("svg").split("<metadata")[0]


def test_a_farthest_exit_does_not_move_onto_an_entrance_that_is_shut_in():
    maze = Maze.parse("█ ╔\n ╔╝\n ╚█", exit="farthest")
    assert (maze.exits, maze.traversable) == (((2, 2),), False)


def test_an_end_that_moves_in_a_roll_leaves_its_arms():
    maze = Maze.parse(str(Maze.generate(7, 7, seed=1)), exit="centre")
    assert maze[6, 6] == "╬"


def test_a_seed_is_forgotten_once_an_end_is_set_or_moved():
    set_anew, moved = (Maze.generate(5, 5, algorithm="prim", seed=7) for _ in range(2))
    assert set_anew.seed == 7
    set_anew.exits = [(2, 2)]
    moved.move_ends(start="centre")
    assert set_anew.seed is moved.seed is None
    assert "seed" not in set_anew.dumps("json")
