"""Tiled maps, as pytmx and Tiled read them."""

import os
import shutil
from pathlib import Path

import pytest
import pytmx
from helpers import refused, run, write
from PIL import Image
from seeing import image_of

from amazing import Maze, Tiles

MAZE = Maze.generate(4, 6, algorithm="wilson", start=(1, 2), seed=1)
HEART = Maze.generate(11, 11, shape="heart", seed=1)


def tiles_of(level, layer):
    return {(y, x) for x, y, number in level.get_layer_by_name(layer) if number}


def where(array, value):
    return {(y, x) for y, row in enumerate(array) for x, each in enumerate(row) if each == value}


@pytest.mark.parametrize("tiles", [Tiles(), Tiles(2, 3), Tiles(3, 1)])
def test_the_layers_are_the_floor_and_the_walls_at_the_widths_given(tiles):
    level, array = pytmx.TiledMap(MAZE.save("a.tmx", tiles=tiles)), MAZE.to_array(tiles)
    assert (level.height, level.width) == array.shape
    assert (tiles_of(level, "floor"), tiles_of(level, "walls")) == (
        where(array, 0),
        where(array, 1),
    )
    assert level.get_tile_properties(0, 0, 1)["collides"] is True
    assert image_of(Path(level.get_tile_image(0, 0, 1)[0]).read_bytes()).size == (32, 16)


def test_a_maze_of_tiles_keeps_its_tiles_and_the_places_of_its_ends():
    level = pytmx.TiledMap(Maze.parse("#####\n#S  #\n###E#\n").save("a.tmx"))
    assert tiles_of(level, "floor") == {(1, 1), (1, 2), (1, 3), (2, 3)}
    assert len(tiles_of(level, "walls")) == 11
    assert [(end.x, end.y) for end in level.objects] == [(16, 16), (48, 32)]


def test_each_end_is_an_object_that_covers_its_cell():
    maze = MAZE.copy()
    maze.exits = [(3, 5), (0, 0)]
    level = pytmx.TiledMap(maze.save("a.tmx", tiles=Tiles(2, 3)))
    assert [(each.name, each.x / 16, each.y / 16, each.width / 16) for each in level.objects] == [
        ("entrance", 12, 7, 3),
        ("exit", 2, 2, 3),
        ("exit", 27, 17, 3),
    ]


def test_a_shape_is_walled_all_round_with_nothing_outside():
    level = pytmx.TiledMap(HEART.save("a.tmx"))
    floor = tiles_of(level, "floor")
    around = {
        (y + down, x + right) for y, x in floor for down in (-1, 0, 1) for right in (-1, 0, 1)
    }
    assert floor == where(HEART.to_array(), 0)
    assert tiles_of(level, "walls") == around - floor
    assert (level.height - 1, 0) not in around


def test_the_thick_walls_of_a_maze_of_blocks_stay_solid():
    maze = Maze.parse("#######\nS     #\n##### #\n##### E\n#######\n")
    assert tiles_of(pytmx.TiledMap(maze.save("a.tmx")), "walls") == where(maze.to_array(), 1)


def test_a_map_that_goes_into_a_pipe_leaves_no_tileset():
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    MAZE.save("pipe", "tmx")
    assert os.read(reader, 5) == b"<?xml"
    os.close(reader)
    assert os.listdir() == ["pipe"]


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs Tiled")
def test_tiled_draws_it_with_its_tileset():
    Path("levels").mkdir()
    HEART.save("levels/a.tmx")
    run("tmxrasterizer --hide-layer ends levels/a.tmx a.png", env={"QT_QPA_PLATFORM": "offscreen"})
    image, array = Image.open("a.png").convert("LA"), HEART.to_array()
    seen = {
        at: image.getpixel((16 * at[1] + 4, 16 * at[0] + 4))
        for at in where(array, 0) | where(array, 1)
    }
    assert {at for at, (grey, alpha) in seen.items() if alpha and grey > 128} == where(array, 0)
    walls = {at for at, (grey, alpha) in seen.items() if alpha and grey < 128}
    assert walls == tiles_of(pytmx.TiledMap("levels/a.tmx"), "walls")


@pytest.mark.parametrize(
    "line",
    [
        "mazemaker -b 4 -o out/a.tmx",
        "mazemaker -b 4 -n 2 --to tmx --out-dir out",
        "maze-convert a.maze -o out/a.tmx",
        "maze-convert a.maze --to tmx --out-dir out",
    ],
)
def test_every_way_of_writing_adds_the_tileset_and_none_replaces_it(line):
    MAZE.save("a.maze")
    Path("out").mkdir()
    run(line)
    assert image_of(Path("out/amazing-tiles.png").read_bytes()).size == (32, 16)
    shutil.rmtree("out")
    repainted = write("out/amazing-tiles.png", "mine")
    run(line)
    assert repainted.read_text() == "mine"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--to tmx", "needs amazing-tiles.png beside it"),
        ("--grid hex -o a.tmx", "not square"),
        ("--weave 1 -o a.tmx", "crossings"),
        ("-e --solution -o a.tmx", "an answer"),
    ],
)
def test_what_a_map_cannot_hold_is_refused_and_leaves_no_file(options, cause):
    assert cause in refused(f"mazemaker --seed 1 {options}")
    assert not list(Path().iterdir())
