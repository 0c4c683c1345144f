"""Puzzles and their answers as pixels, for data sets."""

import io
from pathlib import Path

import pytest
from helpers import BLOCKED, run, saved
from PIL import Image
from seeing import colour_name, image_of

from amazing import Look, Maze, Tiles

PIXELS = Look("pixels")
AT_THE_EDGE = Maze.generate(5, 6, algorithm="wilson", braid=1, seed=1)
INSIDE = Maze.generate(5, 6, algorithm="wilson", braid=1, start=(3, 4), exit=(1, 1), seed=1)


def pixels_in(data, colour):
    image = Image.open(io.BytesIO(data)).convert("RGB")
    places = ((y, x) for y in range(image.height) for x in range(image.width))
    return {(y, x) for y, x in places if colour_name(image.getpixel((x, y))) == colour}


def blocks_along(path):
    pairs = zip([*path, *path[1:]], [*path, *path[:-1]], strict=True)
    return {(one[0] + other[0] + 1, one[1] + other[1] + 1) for one, other in pairs}


def test_an_answer_is_its_puzzle_with_the_path_in_blue_from_gap_to_gap():
    line = "maze-convert --style pixels --to png"
    puzzle, answer = (
        run(line + more, stdin=str(AT_THE_EDGE)).stdout for more in ("", " --solution")
    )
    assert Image.open(io.BytesIO(puzzle)).mode == "1"
    assert pixels_in(answer, "black") == pixels_in(puzzle, "black")
    path = list(AT_THE_EDGE.shortest_path().path)
    assert pixels_in(answer, "blue") == blocks_along(path) | {(0, 1), (10, 11)}


@pytest.mark.parametrize("is_solved", [False, True])
def test_inside_the_maze_the_entrance_is_green_and_an_exit_red(is_solved):
    path = list(INSIDE.shortest_path().path) * is_solved
    data = saved(INSIDE, "png", look=PIXELS, path=path)
    assert (pixels_in(data, "green"), pixels_in(data, "red")) == ({(7, 9)}, {(3, 3)})
    assert pixels_in(data, "blue") == blocks_along(path) - {(7, 9), (3, 3)}


@pytest.mark.parametrize("maze", [AT_THE_EDGE, INSIDE])
@pytest.mark.parametrize(("zoom", "tiles"), [(1, Tiles()), (4, Tiles()), (1, Tiles(1, 3))])
def test_an_answer_reads_back_as_its_puzzle(maze, zoom, tiles):
    options = {"look": Look("pixels", zoom), "tiles": tiles}
    puzzle = Maze.parse(saved(maze, "png", **options))
    answer = Maze.parse(saved(maze, "png", path=maze.shortest_path().path, **options))
    assert answer == puzzle
    assert (puzzle.to_array() == answer.to_array()).all()
    if tiles == Tiles():
        gaps = 2 * (maze is AT_THE_EDGE)
        assert answer.shortest_path().length == 2 * maze.shortest_path().length + gaps


def test_a_solver_that_finds_no_path_tints_what_it_reached():
    data = run("maze-solver-spa --style pixels --to png", stdin=BLOCKED, status=1).stdout
    assert pixels_in(data, "red") == {(1, 1), (1, 2), (1, 3), (2, 3), (3, 3)}


def test_the_pictures_of_a_stream_sort_in_its_order_and_a_lone_maze_keeps_its_name():
    run("mazemaker -a prim -b 3..14 -n 12 --seed 1 -f set.jsonl")
    AT_THE_EDGE.save("one.maze")
    run("maze-convert one.maze set.jsonl --style pixels --solution --out-dir out")
    lone, *names = sorted(Path("out").iterdir())
    assert (lone.name, names[0].name) == ("one.png", "set-000001.png")
    assert [image_of(name.read_bytes()).width for name in names] == [*range(7, 31, 2)]
