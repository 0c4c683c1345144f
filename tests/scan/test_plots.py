"""Maps and mazes as plots and games draw them: flat blocks, axes, grids and small marks."""

import cv2
import numpy as np
import pytest
from maps import PALETTES, any_map, drawn_map, in_axes, mapped, obstacles, pixels_of
from PIL import Image, ImageDraw
from spoiling import GREEN, RED, add_arrow, carved, drawn, saved

from amazing import FormatError, Maze

FIELD = obstacles("""
    ...#...... .....#.... .....#.... ..#..#.... #..#..#.#.
    ..#...#... .......... ##...#.... .....#.... .......#..
""")
CORNERS, ASTRIDE = ((0, 0), (9, 9)), ((2, 4), (2, 6))
MAZE = carved(7, 9, seed=3)
MAZE_ENDS = MAZE.entrance, *MAZE.exits


def with_gaps(maze):
    blocks = maze.to_array().astype(bool)
    blocks[0, 2 * maze.entrance[1] + 1] = blocks[-1, 2 * maze.exits[0][1] + 1] = False
    return blocks


@pytest.mark.parametrize("palette", PALETTES)
@pytest.mark.parametrize("marks", ["blocks", "dots"])
def test_no_obstacle_that_stands_apart_is_lost(marks, palette):
    assert mapped(drawn_map(FIELD, ASTRIDE, marks=marks, palette=palette)) == "right"


SEARCHES = {
    "vivid": ("black", "red", "purple", "orange", "turquoise"),
    "pale": ("gray", "#afeeee", "#98fb98", "#00dd00", "#ee4400"),
    "in its marks' hues": ("#282828", "#d46155", "#dceb71", "red", "#00ab1c"),
}


def searched(colours, rows):
    wall, search, answer, *marks = SEARCHES[colours]
    painted = {(row, col): search for row, col in np.argwhere(~FIELD) if row < rows}
    painted |= dict.fromkeys(Maze.from_array(FIELD, *ASTRIDE).shortest_path().path, answer)
    painted |= zip(ASTRIDE, marks, strict=True)
    style = {"palette": ("white", wall), "marks": None, "grid": "#cccccc", "has_axes": False}
    return drawn_map(FIELD, ASTRIDE, painted=painted, **style).file


@pytest.mark.parametrize("colours", SEARCHES)
@pytest.mark.parametrize("rows", [4, 7])
def test_among_the_colours_of_a_search_the_two_that_occur_once_are_the_ends(colours, rows):
    found = Maze.parse(searched(colours, rows))
    found.move_ends(*sorted([found.entrance, *found.exits]))
    assert found == Maze.from_array(FIELD, *ASTRIDE)


def test_where_a_search_has_become_the_ground_its_answer_is_still_no_wall():
    maze = Maze.from_array(FIELD, *ASTRIDE)
    style = {"palette": ("#40cee3", "#0c3547"), "marks": "dots", "grid": "#afd8f8"}
    painted = dict.fromkeys(maze.shortest_path().path, "#fffe6a")
    assert mapped(drawn_map(FIELD, ASTRIDE, painted=painted, **style)) == "right"


def test_where_a_search_leaves_too_little_floor_to_tell_it_from_wall_that_is_said():
    with pytest.raises(FormatError, match="which colour of these blocks is the wall"):
        Maze.parse(searched("vivid", 9))


def test_where_walls_are_few_a_grid_tells_the_size_of_the_blocks():
    walls = np.zeros((14, 39), bool)
    walls[5, 3:14] = walls[5:, 20] = True
    picture = drawn_map(walls, ((7, 2), (6, 30)), block=16, grid="#afd8f8", has_axes=False)
    assert mapped(picture) == "right"


def test_letters_are_the_ends():
    assert mapped(drawn_map(FIELD, CORNERS, marks="letters")) == "right"


def test_a_goal_that_is_walled_in_has_no_path():
    walls = FIELD.copy()
    walls[2:5, 4:7] = obstacles("### #.# ###")
    assert not Maze.parse(drawn_map(walls, ((0, 0), (3, 5)), marks="dots").file).traversable


@pytest.mark.parametrize("block", [20, 23.7])
@pytest.mark.parametrize("has_axes", [False, True])
def test_a_row_of_floor_along_an_edge_is_part_of_the_map(has_axes, block):
    walls = np.pad(FIELD, ((0, 1), (0, 1)))
    assert mapped(drawn_map(walls, CORNERS, has_axes=has_axes, block=block)) == "right"


@pytest.mark.parametrize("block", [20, 23.7])
def test_in_a_margin_a_map_reaches_to_its_marks(block):
    walls, ends = np.pad(FIELD, ((0, 1), (0, 1))), ((0, 0), (10, 10))
    picture = drawn_map(walls, ends, block=block, has_axes=False)
    page = np.pad(pixels_of(picture), ((180, 200), (200, 180), (0, 0)), constant_values=255)
    assert mapped(picture._replace(file=saved(page))) == "right"


def test_sharp_light_obstacles_are_the_walls():
    picture = drawn_map(FIELD, CORNERS, block=20, palette=PALETTES[3], has_axes=False)
    assert mapped(picture) == "right"


@pytest.mark.parametrize("grid", ["gray", "black"])
def test_a_grid_is_no_wall(grid):
    assert mapped(drawn_map(FIELD, CORNERS, grid=grid, has_axes=False)) == "right"


def test_what_a_search_painted_is_floor_although_it_outnumbers_the_walls():
    painted = [(tuple(at), "deepskyblue") for at in np.argwhere(~FIELD)[:50]]
    assert mapped(drawn_map(FIELD, CORNERS, painted=painted)) == "right"


def test_a_third_grey_may_be_wall_or_floor():
    painted = [((6, col), "gray") for col in range(10)]
    with pytest.raises(FormatError, match="the path depends on it"):
        Maze.parse(drawn_map(FIELD, CORNERS, painted=painted).file)


def test_where_either_colour_could_be_the_wall_neither_is_taken():
    walls = obstacles("..#...## ..#...## ##.##..# ##..#.## ..###... #..#..#. #.##.##. ###..#..")
    with pytest.raises(FormatError, match="which colour"):
        Maze.parse(drawn_map(walls, ((0, 1), (6, 7))).file)


def test_thin_walls_between_painted_cells_are_no_grid():
    page = drawn(MAZE, 24, 2, margin=1)
    for row, col in list(MAZE)[:30]:
        x, y = page.at(row, col)
        cell = page.pixels[y - 12 : y + 12, x - 12 : x + 12]
        np.minimum(cell, np.uint8([200, 200, 255]), out=cell)
    assert Maze.parse(saved(page.pixels)) == MAZE


def test_obstacles_of_which_no_two_touch_are_read():
    assert mapped(any_map(14000170)) == "right"


def test_no_random_map_is_misread():
    verdicts = [mapped(any_map(seed)) for seed in range(20)]
    assert "wrong" not in verdicts
    assert verdicts.count("right") >= 18


@pytest.mark.parametrize("palette", [PALETTES[0], PALETTES[4]])
def test_the_axes_close_no_gap_in_a_maze_of_blocks(palette):
    picture = drawn_map(with_gaps(MAZE), CORNERS, block=17.6, palette=palette, marks=None)
    assert Maze.parse(picture.file) == MAZE


def test_arrows_show_the_way_through_a_maze_of_blocks():
    page = drawn(MAZE, 23.4, 11.7, margin=3)
    add_arrow(page, (8.4, MAZE.exits[0][1]), (7.2, MAZE.exits[0][1]))
    assert Maze.parse(saved(page.pixels, "JPEG")).entrance == MAZE.exits[0]


@pytest.mark.parametrize("inset", [12, 24])
def test_the_axes_round_a_maze_of_lines_are_no_wall(inset):
    maze = carved(10, 10, seed=2)
    picture = Image.fromarray(drawn(maze, 36, 2, margin=0).pixels)
    assert Maze.parse(saved(np.array(in_axes(picture, inset)))) == maze


@pytest.mark.parametrize("marks", ["dots", "letters"])
def test_small_marks_in_large_cells_are_the_ends(marks):
    page = drawn(maze := carved(6, 6, seed=1), 70, 2, margin=0.5, gaps=False)
    pen = ImageDraw.Draw(picture := Image.fromarray(page.pixels))
    for end, colour, letter in zip((maze.entrance, *maze.exits), (GREEN, RED), "SE", strict=True):
        if marks == "dots":
            pen.circle(page.at(*end), 4.5, colour)
        else:
            pen.text(page.at(*end), letter, "black", anchor="mm", font_size=14)
    assert Maze.parse(saved(np.array(picture))) == maze


def test_a_title_bar_does_not_turn_light_walls_inside_out():
    blocks, ends = (
        MAZE.to_array().astype(bool),
        [(2 * row + 1, 2 * col + 1) for row, col in MAZE_ENDS],
    )
    picture = drawn_map(
        blocks, ends, block=24, palette=("black", "white"), grid="black", has_axes=False
    )
    window = np.pad(pixels_of(picture), ((72, 48), (48, 48), (0, 0)))
    window[:20] = 110, 150, 200
    assert Maze.parse(saved(window)) == MAZE


def test_long_bars_on_a_grid_are_obstacles():
    walls = np.zeros((30, 30), bool)
    for at in range(2, 28, 4):
        walls[at, at - 2 : at + 3] = walls[3 : 3 + at // 2, 29 - at] = True
    assert mapped(drawn_map(walls, ((0, 0), (29, 29)), grid="gray", has_axes=False)) == "right"


def test_a_few_blocks_that_are_all_two_high_are_still_squares():
    walls = obstacles("...#.... ...#.... .#....## .#....## ....#... ....#... ........ ........")
    assert mapped(drawn_map(walls, ((0, 0), (7, 7)), marks="dots")) == "right"


def test_of_two_plots_the_ends_choose_one():
    left, right = (pixels_of(drawn_map(each, CORNERS)) for each in (FIELD, FIELD.T))
    with pytest.raises(FormatError, match="two mazes") as refusal:
        Maze.parse(file := saved(np.hstack([left, right])))
    assert len(refusal.value.offers) == 2
    found = Maze.parse(file, start="459,70px", exit="672,283px")
    assert found == Maze.from_array(FIELD.T, *CORNERS)


def test_the_extremes_of_a_heat_map_are_no_marks():
    ramp = cv2.applyColorMap(np.arange(0, 256, 14, np.uint8)[None], cv2.COLORMAP_SPRING)[0]
    painted = [(at, (*ramp[sum(at)].tolist(),)) for at in map(tuple, np.argwhere(~FIELD))]
    with pytest.raises(FormatError, match="no marks"):
        Maze.parse(drawn_map(FIELD, CORNERS, marks=None, painted=painted).file)


def test_a_letter_outranks_the_colour_of_its_block():
    painted = [((0, 0), "salmon"), ((9, 9), "lightgreen")]
    found = Maze.parse(drawn_map(FIELD, CORNERS, marks="letters", painted=painted).file)
    assert (found.entrance, *found.exits) == CORNERS


def test_without_a_frame_a_path_may_go_round_the_outside():
    walls = FIELD.copy()
    walls[6] = True
    page = pixels_of(drawn_map(walls, CORNERS, has_axes=False))
    with pytest.raises(FormatError, match="no path was found"):
        Maze.parse(saved(np.pad(page, ((99, 99), (99, 99), (0, 0)), constant_values=255)))


def test_a_line_of_the_grid_across_one_obstacle_is_no_corridor():
    walls = obstacles("..... .#... .#... ..... ...#.")
    picture = drawn_map(walls[:4], ((0, 0), (3, 4)), block=28, grid="#ddd", has_axes=False)
    assert mapped(picture) == "right"


def test_a_chessboard_is_no_maze():
    with pytest.raises(FormatError):
        Maze.parse(saved((np.indices((160, 160)) // 20).sum(axis=0).astype("u1") % 2 * 255))


def test_thin_walls_on_a_chequered_floor_are_the_walls():
    pixels = drawn(MAZE, 30, 3, margin=0).pixels
    pixels[((np.indices(pixels.shape[:2]) - 1) // 30).sum(axis=0) % 2 > 0] //= np.uint8([1, 1, 2])
    assert Maze.parse(saved(pixels)) == MAZE


def test_an_answer_in_the_walls_own_ink_does_not_show_that_there_is_none():
    page = drawn(maze := Maze.generate(10, 10, difficulty=4, seed=4), 30, 2)
    line = [page.at(*cell) for cell in ((-0.5, 0), *maze.shortest_path().path, (9.5, 9))]
    cv2.polylines(page.pixels, [np.array(line)], False, (0, 0, 0), 2)
    start, exit = ("{},{}px".format(*page.at(*end)) for end in (maze.entrance, *maze.exits))
    with pytest.raises(FormatError, match="may hide it"):
        Maze.parse(saved(page.pixels), start=start, exit=exit)


def test_a_field_may_have_only_three_rows():
    walls = obstacles("..#....#.. .#..#...#. ....#.#...")
    assert mapped(drawn_map(walls, ((0, 0), (2, 9)), has_axes=False)) == "right"


def test_a_maze_of_blocks_with_no_outer_wall_is_read_block_for_block():
    walls = carved(12, 12, seed=1).to_array()[1:-1, 1:-1]
    assert mapped(drawn_map(walls, ((0, 0), (22, 22)), block=17.3, has_axes=False)) == "right"


def test_random_blocks_in_a_margin_are_no_maze_without_a_path():
    code = np.pad(np.random.default_rng(1).random((29, 29)) < 0.5, 2, constant_values=True)
    with pytest.raises(FormatError):
        Maze.parse(saved(code.repeat(12, 0).repeat(12, 1) * np.uint8(255)))


def test_rows_of_shelves_are_no_stretched_cells():
    walls = np.zeros((17, 25), bool)
    for row, col in np.ndindex(3, 8):
        walls[1 + 5 * row : 4 + 5 * row + col % 2, 1 + 3 * col] = True
    walls[4, 2] = walls[9, 6] = walls[15, 11] = True
    assert mapped(drawn_map(walls, ((0, 0), (16, 24)), block=17.3)) == "right"


def test_sharp_blocks_with_no_outer_wall_may_have_no_path():
    walls = carved(12, 12, seed=1).to_array()[1:-1, 1:-1]
    walls[11] = True
    found = Maze.parse(drawn_map(walls, CORNERS, block=10, has_axes=False, marks=None).file)
    assert (found.rows, found.traversable) == (23, False)


def test_sharp_blocks_between_posts_are_not_turned_inside_out_because_their_floor_is_in_pieces():
    walls, ends = np.ones((13, 13), bool), ((1, 1), (1, 5))
    walls[1::2, 1::2] = walls[1, 1:6] = walls[3:10, 7] = False
    assert mapped(drawn_map(walls, ends, block=10, has_axes=False)) == "right"


def with_filled_answer(maze, cell, wall, margin=0):
    """Return the picture, and its ends as pixels."""
    page, half = drawn(maze, cell, wall, margin=margin), (cell - wall) // 2
    middles = [page.at(*each) for each in maze.shortest_path().path]
    for x, y in middles:
        page.pixels[y - half : y + half, x - half : x + half] = (255, 0, 0)
    ends = {"start": "{},{}px".format(*middles[0]), "exit": "{},{}px".format(*middles[-1])}
    return saved(page.pixels), ends


@pytest.mark.parametrize("seed", [1, 71])
def test_an_answer_of_filled_cells_between_thin_walls_is_no_field(seed):
    file, ends = with_filled_answer(maze := carved(12, 12, seed), 22, 2)
    assert Maze.parse(file) == Maze.parse(file, **ends) == maze


def test_nor_is_one_that_has_as_much_paper_as_wall_between_its_cells():
    file, ends = with_filled_answer(maze := carved(6, 6, 57), 34, 4, margin=1)
    assert Maze.parse(file, **ends) == maze


def test_a_third_mark_beyond_an_answers_end_leaves_the_ends_unclear():
    painted = {(6, col): "yellow" for col in range(9)} | {(6, 9): "dodgerblue"}
    picture = drawn_map(FIELD, ((6, 0), (6, 8)), painted=painted, grid="#999999")
    with pytest.raises(FormatError, match="give start and exit"):
        Maze.parse(picture.file)
