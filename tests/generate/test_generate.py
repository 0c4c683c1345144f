from collections import Counter
from pathlib import Path

import networkx as nx
import pytest
from helpers import ALGORITHMS, CARVERS, CLASSIC, graph_of, run, seeds, write
from hypothesis import given
from hypothesis import strategies as st

from amazing import Maze, OptionError
from amazing.support import progress

sizes = st.integers(1, 9)
places = st.sampled_from([None, "top-right", "bottom-left", "centre", "random", "farthest"])
masks = st.lists(st.text("# ", max_size=8), max_size=8).filter(lambda rows: "#" in "".join(rows))


def chi_square(counts, expected):
    return sum((counts[key] - wanted) ** 2 / wanted for key, wanted in expected.items())


def generate_unless_the_ends_clash(*size, **options):
    try:
        return Maze.generate(*size, **options)
    except OptionError as error:
        if "same cell" not in str(error):
            raise
        return Maze.generate(*size, **options | {"exit": None})


@pytest.mark.parametrize("scale", [0.25, 1, 7, 100])
def test_glyph_frequencies_match_the_weights(scale):
    rows = str(Maze.generate(402, 402, scale=scale, seed=1)).split("\n")
    counts = Counter("".join(row[1:-1] for row in rows[1:-1]))
    weights = dict.fromkeys("╗═╝╔║╚", 1) | dict.fromkeys("╦╠╣╩╬", scale)
    expected = {glyph: 400**2 * weight / sum(weights.values()) for glyph, weight in weights.items()}
    assert chi_square(counts, expected) < 29.6  # One in a thousand, at 10 degrees of freedom.


def test_scale_zero_rolls_only_two_armed_glyphs():
    assert set(str(Maze.generate(300, 300, scale=0, seed=1))) == set("╗═╝╔║╚ █\n")


@given(sizes, sizes, seeds)
def test_generate_is_a_roll_without_its_edge_exits(rows, cols, seed):
    maze = Maze.roll(rows, cols, seed=seed)
    maze.remove_edge_exits()
    assert maze == Maze.generate(rows, cols, seed=seed)
    assert all(maze.neighbour(cell, way) for cell in maze for way in maze.arms(cell))


@given(sizes, sizes, st.sampled_from([0, 1, 7]), places, places, st.sampled_from([0, 1]), seeds)
def test_an_ensured_roll_is_classic_and_traversable(rows, cols, scale, start, exit, braid, seed):
    maze = generate_unless_the_ends_clash(
        rows,
        cols,
        scale=scale,
        ensure_traversable=True,
        start=start,
        exit=exit,
        braid=braid,
        seed=seed,
    )
    assert set(str(maze)) <= CLASSIC
    assert nx.has_path(graph_of(maze), maze.entrance, maze.exits[0])


def test_a_repair_opens_the_fewest_links():
    size = 230  # Too large to be rolled again.
    before = Maze.generate(size, size, scale=2, seed=3)
    after = Maze.generate(size, size, scale=2, seed=3, ensure_traversable=True)
    had, lattice = graph_of(before), nx.grid_2d_graph(size, size)

    def walls_crossed(graph):
        return nx.dijkstra_path_length(
            graph, (0, 0), (size - 1, size - 1), lambda a, b, _: int(not had.has_edge(a, b))
        )

    fewest = walls_crossed(lattice)
    assert walls_crossed(graph_of(after)) == fewest > 0
    assert sum(before[cell] != after[cell] for cell in after) <= 2 * fewest


@pytest.mark.parametrize("algorithm", CARVERS)
@given(sizes, sizes, places, places, seeds)
def test_a_carving_is_perfect(algorithm, rows, cols, start, exit, seed):
    maze = generate_unless_the_ends_clash(
        rows, cols, algorithm=algorithm, start=start, exit=exit, seed=seed
    )
    graph = graph_of(maze)
    assert len(graph) == rows * cols
    assert nx.is_tree(graph)


@pytest.mark.parametrize("algorithm", CARVERS)
@given(masks, places, places, seeds)
def test_a_carving_is_perfect_under_any_mask(algorithm, mask, start, exit, seed):
    maze = generate_unless_the_ends_clash(
        algorithm=algorithm, mask=mask, start=start, exit=exit, seed=seed
    )
    graph = graph_of(maze)
    assert len(graph) >= "".join(mask).count("#")
    assert nx.is_tree(graph)


@pytest.mark.parametrize("algorithm", CARVERS)
@given(seeds)
def test_ends_side_by_side_keep_a_carving_perfect(algorithm, seed):
    assert nx.is_tree(
        graph_of(Maze.generate(5, 5, algorithm=algorithm, start=(2, 2), exit=(2, 3), seed=seed))
    )


def test_wilson_gives_the_192_trees_of_three_by_three_evenly():
    trees = Counter(str(Maze.generate(3, 3, algorithm="wilson", seed=seed)) for seed in range(9600))
    assert len(trees) == 192
    assert chi_square(trees, dict.fromkeys(trees, 50)) < 257  # One in a thousand, at 191.


def test_wilson_gives_the_trees_of_two_rooms_and_a_neck_evenly():
    mask = ["### ##", "######"]  # 15 trees, times 4.
    trees = Counter(str(Maze.generate(mask=mask, algorithm="wilson", seed=n)) for n in range(3000))
    assert len(trees) == 60
    assert sum((count - 50) ** 2 / 50 for count in trees.values()) < 100  # Chi-squared, at 0.1%.


def test_wilsons_walks_do_not_stray_along_a_text(monkeypatch):
    tasks = []
    monkeypatch.setattr(progress, "listeners", [lambda task, *_: tasks.append(task)])
    maze = Maze.generate(12, algorithm="wilson", text="MAZE " * 120, seed=1)
    steps = tasks.count("Carving") * progress.TICK
    assert 0 < steps < 50 * len(maze.coverage())


def test_wilson_refuses_a_shape_only_for_a_long_strip_without_a_neck():
    with pytest.raises(OptionError, match="so long a strip"):
        Maze.generate(mask=["#" * 100_010] * 2, algorithm="wilson")
    assert Maze.generate(mask=["#" * 100_010, "## " * 33_000], algorithm="wilson").traversable


@pytest.mark.parametrize("more", ["", "--braid 1", "--exit farthest", "--braid 1 --mask box.txt"])
def test_a_picture_keeps_the_roll_that_its_seed_gives_if_that_has_a_path(more):
    write("box.txt", "#")
    for seed in range(8):
        line = f"mazemaker -a roll -b 6 -s 2 --seed {seed} {more}"
        plain, drawn = (Maze.parse(run(f"{line} --to {to}").out) for to in ("json", "svg"))
        assert drawn.traversable
        assert (drawn == plain) == plain.traversable


@pytest.mark.parametrize("size", [4, 25, 230])
def test_ensuring_a_path_keeps_a_roll_that_has_one(size):
    rolls = [Maze.generate(size, size, seed=seed) for seed in range(12)]
    assert {roll.traversable for roll in rolls} == {True, False}
    for roll in rolls:
        ensured = Maze.generate(size, size, ensure_traversable=True, seed=roll.seed)
        assert ensured.traversable
        assert (ensured == roll) == roll.traversable


@pytest.mark.parametrize("more", ["", "--braid 0.5", "--exit farthest"])
def test_a_picture_keeps_the_roll_of_a_seed_that_has_a_path(more):
    run(f"mazemaker -b 12 {more} -n 8 --seed 1 --to svg --out-dir pictures")
    for path in Path("pictures").iterdir():
        line = f"mazemaker -b 12 {more} --seed {path.stem.split('seed')[1]}"
        rolled, drawn = Maze.parse(run(line).out), Maze.load(path)
        assert drawn.traversable
        assert (drawn == rolled) == rolled.traversable
        assert run(f"{line} --to svg").stdout == path.read_bytes()


@pytest.mark.parametrize("algorithm", CARVERS)
@pytest.mark.parametrize("ends", [("centre", "farthest"), ("farthest", None), ("farthest",) * 2])
def test_a_full_braid_leaves_no_dead_end_where_an_end_has_moved_from(algorithm, ends):
    for seed in range(8):
        maze = Maze.generate(
            7, 7, algorithm=algorithm, braid=1, start=ends[0], exit=ends[1], seed=seed
        )
        assert maze.measures().dead_ends == 0


def test_wilson_carves_a_row_directly_and_refuses_a_long_strip():
    assert Maze.generate(1, 200_000, algorithm="wilson").traversable
    with pytest.raises(OptionError, match="kruskal"):
        Maze.generate(2, 200_000, algorithm="wilson")


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@given(seeds)
def test_farthest_is_the_farthest_in_the_file(algorithm, seed):
    maze = Maze.generate(
        8,
        8,
        algorithm=algorithm,
        ensure_traversable=True,
        start="centre",
        exit="farthest",
        seed=seed,
    )
    distances = nx.single_source_shortest_path_length(graph_of(maze), (4, 4))
    apart = [steps for (row, col), steps in distances.items() if abs(row - 4) + abs(col - 4) > 1]
    assert distances[maze.exits[0]] == max(apart)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("share", [0.25, 0.5, 1])
def test_braiding_opens_its_share_of_dead_ends(algorithm, share):
    before, after = (
        Maze.generate(30, 30, algorithm=algorithm, braid=braid, seed=2).measures()
        for braid in (0, share)
    )
    assert after.dead_ends == pytest.approx(before.dead_ends * (1 - share), abs=1.5)
    assert after.loops > before.loops


@pytest.mark.parametrize(
    "options",
    [
        {"algorithm": "prim", "scale": 7},
        {"scale": float("nan")},
        {"braid": 1.5},
        {"rows": 0},
        {"difficulty": 0.9},
        {"difficulty": 2, "exit": "farthest"},
        {"shape": "star", "text": "A"},
        {"text": "迷"},
        {"mask": [" "]},
        {"start": "1,1", "exit": (1, 1)},
        {"start": "middle"},
    ],
)
def test_nonsense_is_refused(options):
    with pytest.raises(OptionError):
        Maze.generate(**options)
