"""Mazes as programs draw them, in which either tone may be the floor."""

import io

import cv2
import numpy as np
import pytest
from gridless import dressed, judged
from maps import any_map, drawn_map, mapped, pixels_of
from PIL import Image, ImageDraw
from screenshots import BLUE, DARK, LIGHT, RED, any_screenshot, followed, screenshot, typed
from spoiling import add_dots, carved, drawn, saved, spoilt, verdict

from amazing import FormatError, Maze, MazeError

MAZE = carved(7, 9, seed=3)


@pytest.mark.parametrize("given", [False, True])
@pytest.mark.parametrize(
    "seed", [50, 327, 439], ids=["marks where walls would meet", "a long answer", "a thick rim"]
)
def test_the_walls_are_told_from_the_floor(seed, given):
    assert followed(any_screenshot(seed), given) == "right"


@pytest.mark.parametrize("given", [False, True])
def test_an_answer_in_dark_corridors_shows_them_to_be_the_floor(given):
    assert followed(any_screenshot(561071756), given) == "right"


@pytest.mark.parametrize("seed", [1034, 1106], ids=["black", "white"])
def test_floor_that_a_long_answer_leaves_bare_is_no_mark(seed):
    assert followed(any_screenshot(seed)) == "right"


@pytest.mark.parametrize("seed", [1188, 1545], ids=["where walls meet", "on blocks"])
def test_ends_that_are_given_on_an_answer_do_not_lie_in_the_walls(seed):
    assert followed(any_screenshot(seed), given=True) != "wrong"


@pytest.mark.parametrize("given", [False, True])
@pytest.mark.parametrize("seed", [730106, 730249, 1475])
def test_light_corridors_in_a_broad_dark_margin_are_the_floor(seed, given):
    assert followed(any_screenshot(seed), given) == "right"


@pytest.mark.parametrize("dark_floor", [False, True])
@pytest.mark.parametrize("wall", [3, 12])
def test_a_notch_in_a_margin_of_the_walls_tone_is_a_gap(wall, dark_floor):
    shot = screenshot(MAZE, wall=wall, corridor=16, dark_floor=dark_floor, margin=(40, "wall"),
                      marks="gaps", format="JPEG")  # fmt: skip
    assert Maze.parse(shot.file) == MAZE


@pytest.mark.parametrize("dark_floor", [False, True])
@pytest.mark.parametrize("margin", ["wall", "floor"])
def test_a_floor_that_is_cut_in_two_is_still_the_floor(margin, dark_floor):
    shot = screenshot(MAZE, dark_floor=dark_floor, margin=(30, margin), blocked=True, format="JPEG")
    assert followed(shot) == "right"


@pytest.mark.parametrize(
    ("tones", "ground"),
    [(((120, 200, 90), (139, 69, 19)), "white"), (((255, 245, 250), (250, 120, 170)), "#1e1e1e")],
)
def test_the_ground_of_a_plot_is_neither_wall_nor_floor(tones, ground):
    shot = screenshot(MAZE, tones=tones, margin=(50, ground), marks="gaps", format="JPEG")
    assert Maze.parse(shot.file) == MAZE


@pytest.mark.parametrize(
    ("tones", "grid", "format"),
    [((LIGHT, DARK), (128,) * 3, "PNG"), (((0, 0, 0), (33, 33, 255)), (200,) * 3, "JPEG")],
)
def test_a_grid_over_blocks_is_no_wall(tones, grid, format):
    shot = screenshot(
        MAZE, tones=tones, grid=grid, marks="gaps", margin=(9, "floor"), format=format
    )
    assert Maze.parse(shot.file) == MAZE


def test_walls_that_lie_on_the_lines_of_squared_paper_are_no_grid():
    pixels = drawn(MAZE, 20, 1, margin=8).pixels
    x, y = np.argwhere(pixels[..., 0] < 128).min(axis=0) % 20
    for lines in (pixels[x::20], pixels[:, y::20]):
        np.minimum(lines, 205, out=lines)
    assert Maze.parse(saved(pixels)) == MAZE


@pytest.mark.parametrize(
    ("characters", "tones"),
    [("###", (DARK, LIGHT)), ("XXX", (LIGHT, DARK)), (("+", "---", "|"), (DARK, LIGHT))],
)
def test_no_route_slips_between_the_characters_of_a_typed_maze(characters, tones):
    found = Maze.parse(typed(MAZE, characters, tones=tones))
    assert found == MAZE


def test_sharp_light_walls_are_not_a_margin_round_dark_ones():
    maze = Maze.generate(6, 3, algorithm="backtracker", seed=0)
    assert followed(screenshot(maze, dark_floor=True, marks="gaps")) == "right"


def test_paths_through_a_landscape_are_the_floor():
    tones = (245, 225, 170), (120, 190, 90)
    shot = screenshot(MAZE, tones=tones, wall=16, corridor=16, margin=(40, "wall"))
    pixels = np.array(Image.open(io.BytesIO(shot.file)))
    pixels[:20] = 150, 210, 250
    assert followed(shot._replace(file=saved(pixels, "JPEG")), given=True) == "right"


def test_the_ground_round_paths_is_no_row_of_cells():
    shot = screenshot(MAZE, wall=16, corridor=16, margin=(48, "wall"))
    pixels = np.array(Image.open(io.BytesIO(shot.file)))
    pixels[:20] = 150, 210, 250
    assert Maze.parse(saved(pixels, "JPEG")) == MAZE


def test_a_bar_beside_the_maze_is_not_its_panel():
    pixels = drawn(MAZE, 20, 2, margin=3).pixels
    pixels[5:35, 5:-5] = 70
    assert verdict(MAZE, saved(pixels)) == "exact"


@pytest.mark.parametrize("seed", [730246, 730277, 1025, 1528, 1597])
def test_walls_are_seen_in_and_beside_a_dark_answer(seed):
    assert followed(any_screenshot(seed)) == "right"


@pytest.mark.parametrize("seed", [730296, 84, 111, 991470, 552190])
def test_a_poorer_reading_does_not_overrule_a_doubt_under_an_answer(seed):
    assert followed(any_screenshot(seed, answer=True)) != "wrong"


@pytest.mark.parametrize("seed", [730195, 730225, 730212], ids=["ruled", "thin", "watermarked"])
def test_pencil_is_the_walls_and_no_tint_is(seed):
    assert judged(*dressed(seed), given=True) == "right"


def test_a_blur_of_colours_is_no_maze():
    blur = cv2.resize(np.random.default_rng(3).integers(256, size=(4, 4, 3), dtype="u1"), (99, 99))
    with pytest.raises(FormatError, match="no maze"):
        Maze.parse(saved(blur, "JPEG"))


def test_an_outer_wall_between_the_strokes_of_a_watermark_is_no_blot():
    assert judged(*dressed(561071733)) != "wrong"


@pytest.mark.parametrize("given", [False, True])
def test_a_margin_one_block_wide_is_not_the_outer_wall(given):
    assert followed(screenshot(MAZE, margin=(12, "floor"), marks="block"), given) == "right"


def test_marks_that_have_dark_all_round_them_show_it_to_be_the_floor():
    maze = Maze.generate(8, 8, algorithm="prim", seed=4, start=(2, 2), exit=(6, 5))
    shot = screenshot(maze, dark_floor=True, wall=15, corridor=18, margin=(50, "wall"))
    assert followed(shot) == "right"


def test_an_outer_wall_that_stands_apart_is_no_frame():
    """As in a micromouse course, only a stub by the start shows that it belongs."""
    inner, maze = carved(14, 14, seed=1), Maze(16, 16)
    for row, col in inner:
        for way in inner.directions((row, col)):
            maze.link((row + 1, col + 1), way)
    cell = (15, 0)
    for way in "N" * 15 + "E" * 15 + "S" * 15 + "W" * 14:
        cell = maze.link(cell, way)
    for end, way in ((15, 0), "N"), ((0, 5), "S"), ((7, 15), "W"), ((15, 9), "N"):
        maze.link(end, way)
    maze.move_ends((15, 0), (8, 8))
    page = drawn(maze, 24, 3, margin=0, gaps=False)
    start, exit = ("{},{}px".format(*page.at(*end)) for end in (maze.entrance, *maze.exits))
    found = Maze.parse(saved(page.pixels), start=start, exit=exit)
    assert found == maze


def test_the_strip_between_a_maze_and_a_bar_beside_it_is_no_path():
    page = drawn(carved(10, 10, seed=2), 24, 2, margin=3, gaps=False)
    cv2.rectangle(page.pixels, page.at(-0.5, 10.5), page.at(9.5, 10.8), (0, 0, 0), 2)
    with pytest.raises(FormatError, match="no marks or pair of gaps"):
        Maze.parse(saved(page.pixels))


@pytest.mark.parametrize("seed", [7042, 7063, 7068, 14000165])
def test_a_letter_or_an_eye_of_clip_art_is_no_ring_of_pipes(seed):
    assert judged(*dressed(seed)) == "right"


def test_nor_is_an_eye_that_is_narrower_than_the_walls():
    assert judged(*dressed(9124), given=True) == "right"


def test_nor_is_a_letter_that_no_pipe_leaves():
    assert judged(*dressed(568936718), given=True) == "right"


def test_nor_is_a_heading_beside_an_arrow():
    assert verdict(*spoilt(8009)) == "exact"


def test_a_straight_way_down_the_margin_of_ruled_paper_is_no_path():
    assert judged(*dressed(8112)) != "wrong"


def test_the_floor_that_a_long_answer_leaves_is_no_field_of_obstacles():
    assert followed(any_screenshot(9100065, grids=True), given=True) == "right"


@pytest.mark.parametrize("seed", [10000004, 10000170], ids=["dark floor", "light floor"])
def test_a_grid_whose_last_line_is_missing_holds_no_shape(seed):
    assert followed(any_screenshot(seed, grids=True)) == "right"


def test_cells_that_thin_walls_part_are_no_obstacles_beside_an_answer():
    assert followed(any_screenshot(10000102, grids=True)) == "right"


def test_pixels_do_not_overrule_a_doubt_under_a_short_answer():
    assert followed(any_screenshot(10000172, grids=True)) != "wrong"


def in_a_window(pixels):
    page = Image.new("RGB", (pixels.shape[1] + 8, len(pixels) + 35), "#f0f0f0")
    page.paste(Image.fromarray(pixels), (4, 31))
    pen = ImageDraw.Draw(page)
    pen.rectangle((0, 0, page.width - 1, page.height - 1), None, "#1883d7")
    pen.rectangle((8, 8, 22, 22), "#3a76b0")
    pen.text((30, 8), "Terminal", "black", font_size=12)
    pen.text((page.width - 60, 8), "_    O    X", "black", font_size=12)
    return np.array(page)


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
def test_a_windows_frame_is_no_wall(format):
    shown = np.array(Image.open(io.BytesIO(typed(MAZE, ("+", "---", "|"), tones=(DARK, LIGHT)))))
    assert Maze.parse(saved(in_a_window(shown), format, quality=90)) == MAZE


def test_a_field_in_a_window_ends_at_its_frame():
    field = any_map(0)
    field = drawn_map(field.walls, field.ends, block=16, grid="gray", has_axes=False)
    assert mapped(field._replace(file=saved(in_a_window(pixels_of(field))))) == "right"


def test_the_top_row_of_a_ruled_outer_wall_is_no_title_bar():
    walls, ends = MAZE.to_array(), [np.multiply(end, 2) + 1 for end in (MAZE.entrance, *MAZE.exits)]
    ruled = drawn_map(walls, [*map(tuple, ends)], block=50, grid="black", has_axes=False,
                      palette=("white", "#282828"))  # fmt: skip
    assert Maze.parse(ruled.file) == MAZE


def test_red_walls_are_seen_between_white_posts():
    page = drawn(maze := carved(14, 14, seed=1), 36, 4, inks=((255, 0, 0), (0, 0, 0)), margin=0.5)
    for post in np.ndindex(15, 15):
        x, y = page.at(*np.subtract(post, 0.5))
        page.pixels[y - 2 : y + 2, x - 2 : x + 2] = 255
    assert Maze.parse(saved(page.pixels)) == maze


def test_pellets_are_no_marks():
    page = drawn(MAZE, 30, 2, gaps=False)
    for cell in {*MAZE} - {MAZE.entrance, *MAZE.exits}:
        cv2.circle(page.pixels, page.at(*cell), 5, BLUE, -1)
    add_dots(page, MAZE)
    assert Maze.parse(saved(page.pixels)) == MAZE


def test_clip_art_of_two_colours_is_one_mark():
    page = drawn(MAZE, 40, 2, gaps=False)
    x, y = page.at(-0.5, MAZE.entrance[1])
    page.pixels[y - 2 : y + 2, x - 19 : x + 19] = 255
    for aside, colour in (-0.25, RED), (0.25, BLUE):
        cv2.circle(page.pixels, page.at(3, 4 + aside), 6, colour, -1)
    found = Maze.parse(saved(page.pixels))
    assert (found.entrance, *found.exits) == (MAZE.entrance, (3, 4))


def test_a_prompt_under_a_maze_of_blocks_does_not_turn_it_inside_out():
    walls = np.pad(MAZE.to_array().astype(bool), ((1, 2), (1, 4)))
    walls[2, 1] = walls[-4, -5] = False
    walls[-2, [2, 6, 9]] = True
    picture = drawn_map(walls, [(0, 0)] * 2, block=18.4, palette=("black", "white"), marks=None,
                        has_axes=False)  # fmt: skip
    found = Maze.parse(picture.file)
    assert (found.rows, found.cols, found.entrance, *found.exits) == (7, 9, (0, 0), (6, 8))


def test_two_sprites_in_a_closed_maze_are_its_ends():
    page, rng = drawn(MAZE, 50, 2, gaps=False), np.random.default_rng(1)
    for end in (MAZE.entrance, *MAZE.exits):
        for place in rng.integers(-12, 13, (14, 2)) + page.at(*end):
            cv2.circle(page.pixels, place.tolist(), 2, [RED, BLUE][place[0] % 2], -1)
    assert Maze.parse(saved(page.pixels)) == MAZE


def test_two_marks_in_neighbouring_cells_are_two():
    (maze := MAZE.copy()).move_ends((3, 4), (3, 5))
    add_dots(page := drawn(maze, 30, 2, gaps=False), maze)
    assert Maze.parse(saved(page.pixels)) == maze


def test_two_gaps_with_one_step_between_them_are_not_the_ends():
    page = drawn(MAZE, 30, 2, gaps=False)
    assert "S" in MAZE.directions((0, 0))
    for gap in (-0.5, 0), (1, -0.5):
        cv2.circle(page.pixels, page.at(*gap), 13, (255, 255, 255), -1)
    with pytest.raises(FormatError, match="no marks or pair of gaps"):
        Maze.parse(saved(page.pixels))


def test_the_ground_in_a_windows_outline_is_no_floor_of_a_map():
    walls = np.pad(any_map(0).walls[:7, :7], 1, constant_values=True)
    walls[1, 1] = walls[7, 7] = False
    field = drawn_map(walls, ((1, 1), (7, 7)), block=30, grid="black", has_axes=False,
                      palette=("white", "#404040"))  # fmt: skip
    page = np.pad(pixels_of(field), ((59, 59), (59, 59), (0, 0)), constant_values=238)
    page = cv2.copyMakeBorder(page, 1, 1, 1, 1, cv2.BORDER_CONSTANT, value=(24, 131, 215))
    assert mapped(field._replace(file=saved(page))) == "right"


def test_ends_on_bare_paper_do_not_make_a_corridor_of_a_drawing_between_them():
    pixels = np.full((600, 600, 3), 255, np.uint8)
    cv2.putText(pixels, "B is for Butterfly", (120, 50), 0, 1.2, (0, 0, 0), 3)
    for turn in (20, 75, 140):
        cv2.ellipse(pixels, ((300, 320), (380, 70), turn), (60, 60, 60), -1)
    with pytest.raises(MazeError):
        Maze.parse(saved(pixels), start="130,160px", exit="500,480px")


@pytest.mark.parametrize(("seed", "given"), [(14000158, False), (14000201, True)])
def test_no_wall_is_lost_between_two_stretches_of_a_dark_answer(seed, given):
    assert followed(any_screenshot(seed, grids=True), given) != "wrong"


def test_a_green_dot_on_an_answer_is_not_lost_in_its_blend_with_that():
    found = Maze.parse(any_screenshot(16000021, grids=True).file)
    assert (found.entrance, found.note) == ((5, 0), None)
