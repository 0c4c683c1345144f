"""Marble mazes, as trimesh reads them."""

import io
import os
from pathlib import Path

import numpy as np
import pytest
import trimesh
from helpers import refused, run, saved
from manifold3d import CrossSection, Manifold, Mesh

from amazing import Look, Maze

MARBLE, BASE = 16, 2
BLOCKED_SEED = next(at for at in range(99) if not Maze.generate(10, 10, seed=at).shortest_path())
MAZES = {
    "square": Maze.generate(5, 7, algorithm="wilson", seed=1),
    "one cell wide": Maze.generate(1, 2, algorithm="wilson", seed=1),
    "ring": Maze.generate(11, 11, shape="ring", seed=1),
    "hex": Maze.generate(7, grid="hex", shape="heart", seed=1),
    "triangle": Maze.generate(7, grid="triangle", shape="ring", seed=1),
    "polar": Maze.generate(6, grid="polar", seed=1),
    "rolled": Maze.generate(9, 9, ensure_traversable=True, seed=1),
    "islands": Maze.parse("█═╡   ╞═█"),
}


pytestmark = pytest.mark.filterwarnings("ignore:for a marble this maze is")


def mesh_of(maze, **look):
    return trimesh.load(io.BytesIO(saved(maze, "stl", look=Look(**look))), "stl")


def cut(mesh, height):
    """Return what is solid at a height."""
    return Manifold(Mesh(np.float32(mesh.vertices), np.uint32(mesh.faces))).slice(height)


def is_solid(section, x, y):
    return not (section ^ CrossSection.square((0.1, 0.1), True).translate((x, y))).is_empty()


@pytest.mark.parametrize("name", MAZES)
def test_it_is_one_watertight_solid_that_lies_flat_on_the_bed(name):
    mesh = mesh_of(MAZES[name])
    assert mesh.is_volume
    assert mesh.euler_number == 2  # One body, with no tunnel through it.
    assert mesh.bounds[0].tolist() == [0, 0, 0]
    assert mesh.extents[2] > BASE + MARBLE / 2


@pytest.mark.parametrize("name", ["square", "ring", "hex", "triangle", "polar"])
def test_a_marble_can_roll_to_every_cell(name):
    mesh = mesh_of(MAZES[name])
    passages = cut(mesh, 1) - cut(mesh, BASE + MARBLE / 2)

    def parts(marble):
        return [each for each in passages.offset(-marble / 2).decompose() if each.area() > 0.01]

    assert len(parts(MARBLE + 1)) == 1
    # It is no larger than it needs to be. A triangle's doorways are wider than its dead ends.
    assert len(parts(MARBLE + (14 if name == "triangle" else 3))) != 1


def test_seen_from_above_the_walls_are_the_mazes_and_not_their_mirror_image():
    maze = MAZES["square"]
    mesh = mesh_of(maze)
    assert mesh.extents == pytest.approx((142, 102, 12))
    walls, floor = cut(mesh, 11), cut(mesh, BASE - 0.1)
    steps = {"E": (10, 0), "N": (0, 10), "S": (0, -10), "W": (-10, 0)}
    for row, col in maze:
        x, y = 11 + 20 * col, 91 - 20 * row
        ways = {way for way, (dx, dy) in steps.items() if not is_solid(walls, x + dx, y + dy)}
        door = {maze.entrance: "N", maze.exits[0]: "S"}.get((row, col), "")
        assert ways == {*maze.directions((row, col)), *door}
        # A ring is cut in the floor at the entrance, and a square at the exit.
        marked = [not is_solid(floor, x + aside, y) for aside in (0, 4)]
        assert marked == [door == "S", bool(door)]


def test_a_hole_in_the_shape_is_filled_so_that_no_marble_is_lost_in_it():
    mesh = mesh_of(MAZES["ring"])
    assert is_solid(cut(mesh, 11), *mesh.centroid[:2])


@pytest.mark.parametrize("grid", ["square", "hex", "triangle", "polar"])
def test_with_no_size_given_it_fits_a_small_printer(grid):
    done = run(f"mazemaker --grid {grid} --seed 2 --to stl")
    assert done.err == ""
    assert 170 < trimesh.load(io.BytesIO(done.stdout), "stl").extents.max() <= 220


@pytest.mark.parametrize("format", ["stl", "tmx"])
def test_a_roll_to_be_played_has_a_path(format):
    for name, option in ("a", ""), ("b", "-e"):
        run(f"mazemaker -b 10 --seed {BLOCKED_SEED} {option} -o {name}.{format}")
    assert Path(f"a.{format}").read_bytes() == Path(f"b.{format}").read_bytes()


def test_a_maze_too_large_for_a_printer_is_said_to_be():
    said = [run(f"mazemaker -b {side} --to stl", process=True).err for side in (12, 13)]
    assert said[0] == ""
    assert "262mm long" in said[1]


def test_sizes_are_millimetres_with_or_without_the_unit():
    line = "mazemaker -a prim -b 4 --seed 1 --to stl"
    data = run(f"{line} --cell-size 1cm --line-width 1mm").stdout
    assert data == run(f"{line} --cell-size 10 --line-width 1").stdout
    assert trimesh.load(io.BytesIO(data), "stl").extents == pytest.approx((41, 41, 7))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--weave 1", "crossings"),
        ("-e --solution", "an answer"),
        ("--caption Hi", "--caption is for pictures"),
        ("--cell-size 10 --line-width 5.1", "at most 5mm"),
        ("-r 200 -c 201", "40,000 cells"),
    ],
)
def test_what_cannot_be_printed_is_refused(options, cause):
    assert cause in refused(f"mazemaker --seed 1 -o a.stl {options}")


def test_force_skips_the_seeds_of_solids_whose_size_was_left_to_us():
    for _ in range(2):
        run("mazemaker --grid polar --seed 1 --to stl --out-dir a --force")
    assert len({name.partition("seed")[2] for name in os.listdir("a")}) == 2
