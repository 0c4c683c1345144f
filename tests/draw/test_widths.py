"""Widths and posts, in blocks, matrices and pixels."""

import numpy as np
import pytest
from helpers import refused, run, saved
from seeing import image_of

from amazing import Look, Maze, Tiles

MAZE = Maze.generate(5, 7, algorithm="wilson", seed=1)
PIXELS = Look(style="pixels")
WIDTHS = pytest.mark.parametrize(("wall", "corridor"), [(1, 2), (2, 1), (2, 2), (3, 4), (2, 6)])


def stretched(blocks, wall, corridor):
    for axis, count in enumerate(blocks.shape):
        blocks = blocks.repeat(np.resize([wall, corridor], count), axis)
    return blocks


def walls_in(text):
    return np.array([[tile == "#" for tile in line] for line in text.splitlines()])


@WIDTHS
def test_every_format_of_tiles_has_the_widths(wall, corridor):
    tiles, expected = Tiles(wall, corridor), stretched(MAZE.to_array(), wall, corridor)
    assert np.array_equal(MAZE.to_array(tiles), expected)
    assert np.array_equal(walls_in(MAZE.dumps("blocks", tiles=tiles)), expected)
    for format, comma in (("matrix", None), ("csv", ",")):
        lines = MAZE.dumps(format, tiles=tiles).splitlines()
        assert np.array_equal(np.loadtxt(lines, delimiter=comma), expected)
    dark = np.array(image_of(saved(MAZE, "png", look=PIXELS, tiles=tiles)))[..., 0] == 0
    assert np.array_equal(dark[wall:-wall, wall:-wall], expected[wall:-wall, wall:-wall])
    assert (dark != expected).sum() == 2 * wall * corridor  # A gap right through at each end.


@WIDTHS
@pytest.mark.parametrize("start", ["top-left", "centre"])
@pytest.mark.parametrize(
    "options", [{"format": "blocks"}, {"format": "matrix"}, {"format": "png", "look": PIXELS}]
)
def test_what_is_widened_reads_back_with_its_ends(wall, corridor, start, options):
    maze = Maze.generate(5, 7, algorithm="wilson", start=start, seed=1)
    read = Maze.parse(maze.dumps(tiles=Tiles(wall, corridor), **options))
    assert read.traversable
    # A reader may take a doubled tile for one.
    zoom = np.divide(maze.to_array(Tiles(wall, corridor)).shape, (read.rows, read.cols))
    cells = (np.array([read.entrance, *read.exits]) * zoom - wall) // (wall + corridor)
    assert np.array_equal(cells.clip(0, (4, 6)), [maze.entrance, *maze.exits])


def test_a_wide_answer_fills_its_corridor_and_each_end_has_one_mark():
    out = run("maze-convert --to blocks --corridor-width 3 --solution", stdin="░╦╡\n █ ").out
    assert out.splitlines() == [
        "#############",
        "#*******    #",
        "#*S*****    #",
        "#*******    #",
        "#####***#####",
        "#####***#####",
        "#####*E*#####",
        "#####***#####",
        "#############",
    ]


def test_only_a_post_that_no_wall_touches_is_left_out():
    maze = str(Maze.generate(20, 20, seed=1))
    kept = walls_in(run("maze-convert --to blocks", stdin=maze).out)
    bare = walls_in(run("maze-convert --to blocks --no-posts", stdin=maze).out)
    posts = ([y, x] for y in range(2, 40, 2) for x in range(2, 40, 2))
    lone = [[y, x] for y, x in posts if not kept[[y - 1, y + 1, y, y], [x, x, x - 1, x + 1]].any()]
    assert np.argwhere(kept != bare).tolist() == lone != []


def test_rooms_imply_no_posts():
    line = "mazemaker -a prim -b 9 --rooms 2 --seed 1"
    bare, glyphs = run(f"{line} --to blocks").out, run(line).out
    assert bare == run("maze-convert --to blocks --no-posts", stdin=glyphs).out
    assert bare == run("maze-convert --to blocks", stdin=run(f"{line} --to json").out).out
    maze = Maze.generate(9, 9, algorithm="prim", rooms=2, seed=1)
    assert np.array_equal(maze.to_array(), walls_in(bare))
    assert maze.to_array(Tiles(posts=True)).sum() > maze.to_array().sum()
    assert maze.dumps("png", look=PIXELS) != maze.dumps("png", look=PIXELS, tiles=Tiles(posts=True))


def test_a_batch_has_the_widths():
    run("mazemaker -a prim -b 3 -n 2 --to blocks --wall-width 2 --out-dir .")
    assert walls_in(run("bash -c 'cat 0002*'").out).shape == (11, 11)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--to blocks --wall-width 0", "--wall-width must be from 1 to 100, not 0"),
        ("--corridor-width 2", "--corridor-width is for blocks"),
        ("--corridor-width 2 -f a.png", "--corridor-width is for blocks"),
        ("--no-posts --to json", "--no-posts is for blocks"),
        ("-b 300 --to blocks --corridor-width 100", "use a smaller --corridor-width"),
    ],
)
def test_refusals(options, cause):
    assert cause in refused(f"mazemaker {options}")


LEVEL = "#S#####\n#   # #\n# ### #\n#     E\n#######\n"
FIELD = [[0, 0, 1, 0], [1, 0, 0, 0], [0, 1, 1, 0]]


def test_a_maze_of_tiles_is_written_tile_for_tile():
    level, walls = Maze.parse(LEVEL), walls_in(LEVEL)
    assert level.dumps("blocks") == LEVEL
    assert level.dumps("blocks", path=level.shortest_path()).splitlines()[3] == "#*****E"
    assert np.array_equal(level.to_array(), walls)
    assert level.dumps("csv").splitlines()[3] == "1,0,0,0,0,0,0"
    picture = saved(level, "png", look=PIXELS)
    assert np.array_equal(np.array(image_of(picture))[..., 0] == 0, walls)
    for file in (picture, level.dumps("csv"), level.dumps("matrix")):
        assert Maze.parse(file) == level


def test_an_open_field_gets_a_wall_only_where_its_floor_would_be_blank():
    field = Maze.from_array(FIELD)
    assert field.to_array().tolist() == FIELD
    assert field.dumps("matrix") == "0 0 1 0\n1 0 0 0\n0 1 1 0\n"
    assert field.dumps("blocks") == "######\n#S # #\n##   #\n# ##E#\n######\n"
    assert Maze.parse(saved(field, "png", look=PIXELS)).shortest_path().directions == "ESEES"


def test_a_matrix_marks_its_first_and_last_0_where_a_gap_would_pass_for_an_end():
    level = Maze.parse("#S###\n#   #\n# #  \n#   #\n###E#\n")
    assert level.dumps("matrix").split()[1::22] == ["2", "3"]


@WIDTHS
def test_tiles_between_posts_take_both_widths_and_others_the_larger(wall, corridor):
    tiles, larger = Tiles(wall, corridor), max(wall, corridor)
    assert np.array_equal(Maze.parse(LEVEL).to_array(tiles), stretched(walls_in(LEVEL), *tiles[:2]))
    field = stretched(np.array(FIELD), larger, larger)
    assert np.array_equal(Maze.from_array(FIELD).to_array(tiles), field)


def test_pixels_tell_which_two_of_three_gaps_are_the_ends():
    level = Maze.parse(LEVEL.replace("#######", "### ###"))
    assert Maze.parse(saved(level, "png", look=PIXELS)) == level


def test_the_old_scale_is_that_of_its_json():
    assert Maze.parse(Maze.parse(LEVEL).dumps("json")).to_array().shape == (11, 15)
