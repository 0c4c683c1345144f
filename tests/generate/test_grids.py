"""Hexagons, triangles and rings, against networkx and a geometry of the tests' own."""

from collections import Counter
from itertools import pairwise, product
from math import dist
from statistics import median

import networkx as nx
import numpy as np
import pytest
from geometry import GRIDS, Layout
from helpers import CARVERS, refused, seeds
from hypothesis import given, settings
from hypothesis import strategies as st

from amazing import CellError, DifficultyError, Maze, OptionError, TooLargeError

PLACES = st.sampled_from([None, None, "centre", "top-right", "random", "edge"])
OUTLINES = [{}, {}, *({"shape": name} for name in ("heart", "ring", "hexagon", "triangle"))]
OUTLINES += [{"text": "Hi"}, {"mask": ["## #", "#   ", "  ##"]}]


@st.composite
def recipes(draw, grid):
    outline = {} if grid == "polar" else draw(st.sampled_from(OUTLINES))
    size = {"rows": draw(st.integers(5 if outline else 3, 8))}
    if grid != "polar" and not outline:
        size["cols"] = draw(st.integers(3, 12))
    start, exit = draw(st.tuples(PLACES, PLACES).filter(lambda pair: None in pair))
    return {"grid": grid, "start": start, "exit": exit, "seed": draw(seeds), **size, **outline}


def assert_sound(maze, perfect=True):
    layout = Layout(maze)
    assert all(layout.neighbours.has_edge(*link) for link in layout.links.edges)
    assert (nx.is_tree if perfect else nx.is_connected)(layout.links)
    return layout, nx.shortest_path_length(layout.links, maze.entrance, maze.exits[0])


@pytest.mark.parametrize(("grid", "algorithm"), list(product(GRIDS, CARVERS)))
@settings(max_examples=12)
@given(data=st.data())
def test_a_carving_is_perfect_and_as_long_as_asked(grid, algorithm, data):
    recipe = data.draw(recipes(grid)) | {"algorithm": algorithm}
    layout, _ = assert_sound(maze := Maze.generate(**recipe))
    if not {"shape", "text", "mask"} & recipe.keys():
        assert set(layout.links) == set(maze) == set(layout.neighbours)
    difficulty, braid = data.draw(st.sampled_from([1, 1.3, 2, 3])), data.draw(st.booleans())
    try:
        maze = Maze.generate(**recipe, difficulty=difficulty, braid=braid)
    except DifficultyError:
        return
    layout, length = assert_sound(maze, perfect=not braid)
    least = nx.shortest_path_length(layout.neighbours, maze.entrance, maze.exits[0])
    # Near the rim of a polar maze, as on triangles, every detour adds two steps.
    in_twos = grid == "triangle" or (
        grid == "polar" and min(maze.entrance[0], maze.exits[0][0]) > 1
    )
    assert abs(length - difficulty * least) <= (1 if in_twos else 0.5)


@pytest.mark.parametrize("grid", GRIDS)
def test_every_length_up_to_half_of_the_cells_can_be_made(grid):
    layout = Layout(maze := Maze.generate(5, 5 if grid == "polar" else 12, grid=grid))
    least = nx.shortest_path_length(layout.neighbours, maze.entrance, maze.exits[0])
    for length in range(least, len(layout.neighbours) // 2, 2 if grid == "triangle" else 1):
        size = (5, None) if grid == "polar" else (5, 12)
        maze = Maze.generate(*size, grid=grid, difficulty=length / least, seed=length)
        assert assert_sound(maze)[1] == length


@pytest.mark.parametrize("grid", GRIDS)
def test_levels_are_perfect_and_rise(grid):
    rows = {"hex": 11, "triangle": 9, "polar": 7}[grid]
    size = rows, None if grid == "polar" else 13
    easy = Maze.generate(*size, grid=grid, level=1, seed=1)
    hard = [Maze.generate(*size, grid=grid, level=5, seed=seed) for seed in range(5)]
    for maze in easy, *hard:
        assert_sound(maze)
    assert easy.confusion().wasted <= 5
    assert median(maze.confusion().wasted for maze in hard) >= len(list(easy)) / 6


@pytest.mark.parametrize(
    ("grid", "size", "trees"), [("hex", (2, 3), 55), ("triangle", (2, 5), 35), ("polar", (2,), 320)]
)
def test_wilson_gives_every_tree_evenly(grid, size, trees):
    mazes = (Maze.generate(*size, grid=grid, algorithm="wilson", seed=n) for n in range(20 * trees))
    counts = Counter(tuple(map(maze.directions, maze)) for maze in mazes)
    beside = nx.to_numpy_array(Layout(Maze.generate(*size, grid=grid)).neighbours)
    assert round(np.linalg.det((np.diag(beside.sum(0)) - beside)[1:, 1:])) == trees  # Kirchhoff.
    assert len(counts) == trees
    assert sum((count - 20) ** 2 / 20 for count in counts.values()) < trees + 4 * (2 * trees) ** 0.5


@pytest.mark.parametrize("grid", GRIDS)
@settings(max_examples=15)
@given(data=st.data())
def test_every_solver_and_measure_agrees_with_networkx(grid, data):
    maze = Maze.generate(**data.draw(recipes(grid)), braid=data.draw(st.sampled_from([0, 0.6])))
    layout, length = assert_sound(maze, perfect=False)
    graph, measures = layout.links, maze.measures()
    shortest = [maze.shortest_path(), maze.a_star(), maze.fill_dead_ends()]
    assert [solution.length for solution in shortest] == [length] * 3
    walkers = [maze.depth_first(), maze.depth_first(1), maze.follow_wall(), maze.follow_wall(True)]
    assert all(walkers if nx.is_tree(graph) else walkers[:2])
    for solution in filter(None, shortest + walkers):
        assert all(graph.has_edge(*step) for step in pairwise(solution.path))
        assert maze.walk(solution.directions.lower()).trail == solution.path
    assert all(graph.has_edge(*step) for each in walkers for step in pairwise(each.trail))
    least = nx.shortest_path_length(layout.neighbours, maze.entrance, maze.exits[0])
    assert measures.ratio == pytest.approx(length / least if least else 1)
    assert measures.loops == len(graph.edges) - len(graph) + 1
    ends = {maze.entrance, *maze.exits}
    assert measures.dead_ends == sum(count == 1 for cell, count in graph.degree if cell not in ends)
    assert maze.distances() == nx.single_source_shortest_path_length(graph, maze.entrance)
    assert nx.utils.edges_equal(maze.to_networkx().edges, graph.edges)
    assert Maze.parse(maze.dumps()) == Maze.parse(maze.dumps("jsonl")) == maze


@pytest.mark.parametrize("grid", GRIDS)
def test_the_least_steps_between_any_two_cells(grid):
    maze = Maze.generate(*((5,) if grid == "polar" else (5, 6)), grid=grid, seed=1)
    for start, steps in nx.all_pairs_shortest_path_length(Layout(maze).neighbours):
        for exit in list(maze)[::7]:
            maze.move_ends(start, exit)
            assert maze.measures().ratio * steps[exit] == pytest.approx(maze.shortest_path().length)


def test_directions_have_their_grids_names():
    hexagons, rings = Maze.generate(3, 3, grid="hex"), Maze.generate(4, grid="polar", seed=1)
    around = {way: hexagons.neighbour((1, 1), way) for way in ["NW", "NE", "E", "SW"]}
    assert around == {"NW": (0, 1), "NE": (0, 2), "E": (1, 2), "SW": (2, 1)}
    around = {way: rings.neighbour((1, 5), way) for way in ["IN", "CW", "CCW", "OUT2", "OUT"]}
    assert around == {"IN": (0, 0), "CW": (1, 0), "CCW": (1, 4), "OUT2": (2, 11), "OUT": None}
    assert Maze.generate(2, 2, grid="triangle").neighbour((0, 1), "S") is None
    cell = rings.entrance
    for direction in rings.shortest_path().directions.split():
        assert direction in rings.directions(cell).split()
        cell = rings.step(cell, direction)
    assert (rings.entrance, cell) == ((3, 0), (0, 0))
    rings.set_arm(*(rings.entrance, rings.shortest_path().directions.split()[0]), False)
    assert not Maze.parse(rings.dumps()).traversable
    assert (1, 6) not in rings
    with pytest.raises(CellError):
        rings.directions((1, 6))


def test_the_hand_stays_on_its_side():
    maze = Maze.generate(3, 3, grid="hex", start=(0, 1))
    for cell, direction in product(maze, ("E", "SE", "SW")):
        if maze.neighbour(cell, direction):
            maze.link(cell, direction)
    assert maze.follow_wall().directions == "W SE SW E E"
    assert maze.follow_wall(left=True).directions == "E SE SW"
    assert [turn for _, turn, _ in maze.follow_wall().turns()][1:3] == ["L", "R"]


@pytest.mark.parametrize("grid", GRIDS[:2])
def test_shapes_keep_their_proportions_and_straight_sides(grid):
    def outline(shape):
        layout = Layout(Maze.generate(21, grid=grid, shape=shape))
        inside = (sum(cell in layout.links for cell in cells) for cells in layout.sides.values())
        return layout, [
            point for point, count in zip(layout.sides, inside, strict=True) if count == 1
        ]

    rim = outline("circle")[1]
    middle = [(min(axis) + max(axis)) / 2 for axis in zip(*rim, strict=True)]
    radii = [dist(middle, point) for point in rim]
    assert max(radii) - min(radii) < 1.3
    for shape, corners in (("triangle", 3), ("hexagon", 6)):
        layout = outline(shape)[0]
        degrees = Counter(count for _, count in layout.neighbours.subgraph(layout.links).degree)
        if grid == "hex":  # Only a corner has fewer than the four neighbours of a straight side.
            assert (degrees[2] + degrees[3], degrees[5]) == (corners, 0)
        else:
            assert len(layout.links) == (21 * 21 if corners == 3 else 6 * 10 * 10)
            assert degrees[1] == (3 if corners == 3 else 0)


def test_the_cells_of_a_round_maze_are_about_equal():
    sizes = Layout(Maze.generate(30, grid="polar")).record["rings"]
    assert all(
        0.77 < 6.283 * (ring + 0.25) / size < 1.56 for ring, size in enumerate(sizes) if ring
    )


@pytest.mark.parametrize("options", [{"algorithm": "roll"}, {"algorithm": "eller"}, {"rooms": 1}])
def test_what_is_made_for_squares_is_refused(options):
    with pytest.raises(OptionError, match="only on the square grid, not on hex"):
        Maze.generate(grid="hex", **options)


@pytest.mark.parametrize(("grid", "shape"), [*product(GRIDS, [None]), ("hex", "heart")])
def test_a_size_past_the_limit_is_refused_at_once(grid, shape):
    with pytest.raises(TooLargeError, match="1,000,000"):
        Maze.generate(10**12, 10**12, grid=grid, shape=shape)


@pytest.mark.parametrize(
    ("exit", "difficulty", "length"),
    # The rim's cell is 6 steps off, and an odd path must go in 6 rings: it cannot be 9 long.
    [
        ("top-right", 1.5, 10),
        ("top-right", 1.45, 8),
        ("top-right", 2.5, 15),
        ("bottom-left", 1.5, 27),
    ],
)
def test_a_length_of_the_other_parity_is_found_far_from_the_rim(exit, difficulty, length):
    maze = Maze.generate(12, grid="polar", exit=exit, difficulty=difficulty, seed=1)
    assert assert_sound(maze)[1] == length


def test_ends_side_by_side_need_no_link_and_an_end_stays_in_its_shape():
    assert assert_sound(Maze.generate(8, 8, grid="hex", exit=(0, 1), difficulty=9, seed=1))[1] == 9
    with pytest.raises(CellError, match="outside the shape"):
        Maze.generate(10, grid="hex", shape="heart").move_ends((9, 0))


def test_a_wrong_step_is_told_in_the_grids_own_words():
    rings = Maze.generate(3, grid="polar", start=(1, 0), seed=1)
    rings.set_arm((1, 0), "IN", False)  # Braille, unlike glyphs, shows this wall without a warning.
    assert "the sides of 1,0 are CW, IN, CCW, OUT1, OUT2" in rings.walk("OUT").verdict
    message = refused("maze-solver-spa --try 'CCW INN'", stdin=rings.dumps())
    assert "'N' at character 7: a step is one of IN, CW" in message
    assert "braille" in refused("maze-solver-spa", stdin=str(rings))


@pytest.mark.parametrize("grid", GRIDS[:2])
def test_a_long_route_keeps_inside_its_shape(grid):
    shape = {"rows": 12, "grid": grid, "shape": "heart", "seed": 1}
    cells = set(Layout(Maze.generate(**shape)).links)
    assert set(assert_sound(Maze.generate(**shape, difficulty=3))[0].links) == cells
