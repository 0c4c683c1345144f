from itertools import groupby
from statistics import mean

import networkx as nx
import pytest
from helpers import ALGORITHMS, CARVERS, CLASSIC, graph_of, seeds
from hypothesis import given
from hypothesis import strategies as st

from amazing import DifficultyError, Maze


def length_of(maze):
    return nx.shortest_path_length(graph_of(maze), maze.entrance, maze.exits[0])


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@given(st.integers(5, 16), st.integers(5, 16), st.floats(0, 1), st.sampled_from([0, 0.5, 1]), seeds)
def test_every_length_up_to_sixty_percent_is_made_exactly(
    algorithm, rows, cols, share, braid, seed
):
    least = rows + cols - 2
    length = least + 2 * round(share * (0.6 * rows * cols - least) / 2)
    corners = {"start": "top-right", "exit": "bottom-left"} if seed % 2 else {}
    maze = Maze.generate(
        rows,
        cols,
        algorithm=algorithm,
        difficulty=length / least,
        braid=braid,
        seed=seed,
        **corners,
    )
    assert length_of(maze) == length
    if algorithm == "roll":
        assert set(str(maze)) <= CLASSIC
    elif not braid:
        assert nx.is_tree(graph_of(maze))


@pytest.mark.parametrize(("rows", "cols"), [(5, 5), (5, 600), (600, 5), (25, 25), (120, 120)])
def test_sixty_percent_works_on_strips_and_large_grids(rows, cols):
    least = rows + cols - 2
    length = least + 2 * int((0.6 * rows * cols - least) / 2 + 1)
    assert length_of(Maze.generate(rows, cols, difficulty=length / least, seed=1)) == length


@pytest.mark.parametrize(
    ("difficulty", "length"), [(1, 20), (1.04, 20), (1.05, 22), (1.15, 24), (2, 40)]
)
def test_ties_go_up(difficulty, length):
    assert length_of(Maze.generate(11, 11, difficulty=difficulty, seed=1)) == length


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@given(st.sampled_from(["heart", "star", "ring"]), st.floats(1, 5), seeds)
def test_a_shape_with_any_ends_is_exact_or_refused(algorithm, shape, difficulty, seed):
    options = {"algorithm": algorithm, "shape": shape, "start": "random", "exit": "random"}
    try:
        maze = Maze.generate(15, 15, difficulty=difficulty, seed=seed, **options)
    except DifficultyError as error:
        difficulty = error.nearest
        maze = Maze.generate(15, 15, difficulty=difficulty, seed=seed, **options)
    (row, col), (other_row, other_col) = maze.entrance, maze.exits[0]
    assert abs(length_of(maze) - difficulty * (abs(row - other_row) + abs(col - other_col))) <= 1


@pytest.mark.parametrize(
    ("options", "low", "high"),
    [
        ({"difficulty": 1e9}, 7.8, 13),
        ({"difficulty": 3, "rows": 1}, 1, 1),
        ({"difficulty": 5, "exit": (0, 1)}, 1, 1),
        ({"difficulty": 1, "mask": ["# #", "###"], "exit": (0, 2)}, 2, 2),
    ],
)
def test_a_refusal_names_the_nearest_value(options, low, high):
    with pytest.raises(DifficultyError, match="nearest") as refusal:
        Maze.generate(seed=1, **options)
    assert low <= refusal.value.nearest <= high
    assert str(refusal.value).endswith(f" {refusal.value.nearest:g}")


@pytest.mark.parametrize("difficulty", [1, 2, 4, 7.8])
def test_a_roll_still_looks_rolled(difficulty):
    made = [Maze.generate(difficulty=difficulty, seed=seed) for seed in range(20)]
    assert mean(str(maze).count(" ") for maze in made) <= 0.05 * 625
    assert mean(len(maze.coverage()) for maze in made) >= 0.75 * 625


@pytest.mark.parametrize(("size", "difficulty"), [(25, 2), (25, 4), (120, 2)])
def test_the_path_wanders_and_has_no_telltale_straights(size, difficulty):
    paths = [
        Maze.generate(size, size, difficulty=difficulty, seed=seed).shortest_path()
        for seed in range(10)
    ]
    quarters = [
        len({(2 * row // size, 2 * col // size) for row, col in each.path}) for each in paths
    ]
    assert mean(quarters) >= 3.8
    assert mean(max(len(list(run)) for _, run in groupby(each.directions)) for each in paths) < 10


@pytest.mark.parametrize("algorithm", CARVERS)
def test_false_branches_leave_every_part_of_the_path(algorithm):
    for seed in range(5):
        maze = Maze.generate(40, 40, algorithm=algorithm, difficulty=3, seed=seed)
        forks = [len(maze.directions(cell)) > 2 for cell in maze.shortest_path().path]
        assert all(sum(forks[at : at + 46]) >= 4 for at in range(0, 230, 46))
