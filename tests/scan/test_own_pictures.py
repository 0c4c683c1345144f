"""Copies of our own pictures, which carry no maze, are read back as they were made, or refused."""

import io
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image
from spoiling import saved

from amazing import FormatError, Look, Maze

CHEESE = Path(__file__).parents[2] / "mazes/art/cheese.png"


def picture(maze, kind="PNG", style="walls", **look):
    file = io.BytesIO()
    maze.save(file, "png", look=Look(style=style, **look))
    return saved(np.array(Image.open(file).convert("RGB")), kind)


def wilson(*size, seed=1, **options):
    return Maze.generate(*size, algorithm="wilson", seed=seed, **options)


def with_exits(maze, *cells):
    maze._model.exits = tuple(row * maze.cols + col for row, col in sorted(cells))
    return maze


def essence(maze):
    """Return the links and ends, counted from the first row and column that are not blank."""
    links = {cell: set(maze.directions(cell)) for cell in maze if maze.directions(cell)}
    corner = np.min(list(links), axis=0)
    ends = [tuple(cell - corner) for cell in (maze.entrance, *maze.exits)]
    return {tuple(cell - corner): ways for cell, ways in links.items()}, ends


def assert_reads_back(maze, kind="PNG", **look):
    found = Maze.parse(picture(maze, kind, **look))
    assert essence(found) == essence(maze)
    assert found.note is None
    return found


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_the_head_of_an_arrow_is_no_wall(kind):
    found = assert_reads_back(wilson(24, 24, exit="centre"), kind)
    assert found.shortest_path().length == 36


def test_an_arrow_beside_the_steps_of_a_word_adds_no_cell():
    assert_reads_back(wilson(25, text="BO"))


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_shaded_hole_is_no_room(kind):
    assert_reads_back(wilson(12, 12, shape="ring"), kind)


def test_a_sealed_room_that_is_not_shaded_stays():
    maze = Maze.parse("█╦═╦╗\n╔╩╗╨║\n║╥╚╗║\n║╨╔╝║\n╚═╩╡█")
    assert maze.directions((2, 1))
    assert_reads_back(maze)


def test_a_slit_in_a_letter_is_no_corridor():
    assert_reads_back(wilson(10, text="S"))


def test_an_arrow_that_touches_a_wall_still_tells_the_entrance():
    maze = wilson(24, 24, shape="ring", start="edge", exit="edge", seed=63)
    assert_reads_back(with_exits(maze, *maze.exits, (0, 9)))


@pytest.mark.parametrize("start", [(0, 0), (2, 2)])
def test_exits_inside_and_in_the_outer_wall_all_count(start):
    assert_reads_back(with_exits(wilson(8, 8, start=start), (4, 5), (7, 1), (7, 7)))


def test_two_exits_side_by_side_are_not_an_answer_line():
    maze = wilson(8, 8)
    col = next(col for col in range(1, 6) if "E" in maze.directions((4, col)))
    assert_reads_back(with_exits(maze, (4, col), (4, col + 1), (7, 7)))


def test_art_in_a_cell_that_is_passed_over_gets_a_note():
    file = picture(with_exits(wilson(6, 6), (2, 3), (5, 5)), exit_picture=CHEESE)
    assert "from the gaps, not from a" in Maze.parse(file).note


def test_two_openings_side_by_side_are_two_exits():
    maze = wilson(8, 8)
    col = next(col for col in range(1, 6) if "E" in maze.directions((7, col)))
    assert_reads_back(with_exits(maze, (7, col), (7, col + 1)))


def test_art_in_a_cell_is_the_entrance_if_the_arrow_leads_out():
    assert_reads_back(wilson(6, 6, start="centre"), start_picture=CHEESE)


@pytest.mark.parametrize("cell_size", [12, 24])
def test_a_bridge_is_not_taken_for_a_junction(cell_size):
    maze = Maze.generate(8, 8, weave=0.3, seed=0)
    file = picture(maze, "JPEG", "pipes", cell_size=cell_size)
    with pytest.raises(FormatError, match=r"(bridge|wall) at \d+,\d+px"):
        Maze.parse(file, start="top-left", exit="bottom-right").dumps()


def test_a_junction_of_pipes_is_not_taken_for_a_bridge():
    maze = wilson(8, 8, braid=1)
    assert any(len(maze.directions(cell)) == 4 for cell in maze)
    assert_reads_back(maze, "JPEG", style="pipes")


def test_pipes_with_their_ends_given_are_not_taken_for_walls():
    maze = Maze.generate(5, 6, algorithm="backtracker", weave=0.4, seed=0)
    found = Maze.parse(picture(maze, "JPEG", "pipes"), start="top-left", exit="bottom-right")
    assert essence(found) == essence(maze)


@pytest.mark.parametrize("seed", [1, 2, 9])
def test_rolled_pipes_are_not_taken_for_walls(seed):
    assert_reads_back(Maze.generate(10, 10, seed=seed), "JPEG", style="pipes")


@pytest.mark.parametrize(
    "look",
    [
        {"caption": "Room 8: GOOD luck"},
        {"background": "#102040", "cell_size": 14},
        {"line_width": 2},
        {"start_picture": CHEESE, "exit_picture": CHEESE},
    ],
)
def test_the_ring_and_the_squares_of_pipes_are_their_ends(look):
    maze = with_exits(wilson(6, 9, start=(0, 4)), (3, 3), (5, 8))
    assert_reads_back(maze, "JPEG", style="pipes", **look)


def test_ends_may_be_given_on_pipes_that_have_art_beside_them():
    maze = wilson(6, 9)
    file = picture(maze, "JPEG", "pipes", start_picture=CHEESE, exit_picture=CHEESE)
    found = Maze.parse(file, start="50,90px", exit="242,210px")
    assert found.shortest_path().directions == maze.shortest_path().directions


def test_an_answer_under_pipes_is_no_pipe():
    maze, file = wilson(5, 8), io.BytesIO()
    maze.save(file, "jpeg", look=Look(style="pipes"), path=maze.shortest_path().path)
    assert essence(Maze.parse(file.getvalue())) == essence(maze)


@pytest.mark.parametrize("grid", ["hex", "triangle", "polar"])
def test_pipes_on_other_grids_are_followed_from_the_ring_to_the_square(grid):
    maze = wilson(5, grid=grid)
    file = picture(maze, "JPEG", "pipes")
    path, tones = Maze.parse(file).shortest_path().path, Image.open(io.BytesIO(file)).convert("L")
    tones = [tones.getpixel(cell[::-1]) for cell in path]
    # It starts in the ring's white hole, and is then on ink all the way.
    assert tones[0] > 128 > max(tones[12:])
    assert 0.7 < len(path) / 24 / maze.shortest_path().length < 1.6


@pytest.mark.parametrize("ends", [{}, {"start": "36,36px", "exit": "204,372px"}])
def test_a_sealed_entrance_beside_a_dent_does_not_move_across_its_wall(ends):
    maze = Maze.generate(15, 8, seed=91849)
    assert (maze.coverage(), maze[0, 1]) == ([(0, 0), (1, 0)], " ")
    found = Maze.parse(picture(maze, "JPEG"), **ends)
    assert (found.entrance, found.traversable) == ((0, 0), False)


@pytest.mark.parametrize(("size", "seed", "cell"), [((8, 8), 619711, 40), ((8, 4), 251255, 14)])
def test_ribbons_are_not_read_on_a_lattice_of_their_edges(size, seed, cell):
    maze = Maze.generate(*size, algorithm="backtracker", weave=0.4, seed=seed)
    pixels = np.array(Image.open(io.BytesIO(picture(maze, cell_size=cell))))
    with pytest.raises(FormatError):
        Maze.parse(saved(pixels, "JPEG", quality=85))


def test_the_outlines_of_ribbons_are_no_corridors():
    maze = Maze.generate(16, 10, algorithm="backtracker", weave=0.4, seed=367986)
    pixels = np.array(Image.open(io.BytesIO(picture(maze, cell_size=24))))
    with pytest.raises(FormatError):
        Maze.parse(saved(pixels), start="top-left", exit="bottom-right")


def test_no_route_leaks_between_small_ribbons_in_a_poorer_exposure():
    maze = Maze.generate(10, 11, weave=0.3, seed=71)
    pixels = np.array(Image.open(io.BytesIO(picture(maze, cell_size=16))))
    with pytest.raises(FormatError):
        Maze.parse(saved(pixels, "JPEG", quality=88), start="24,24px", exit="184,168px")


def test_one_of_many_spots_is_not_the_ring_of_pipes():
    maze = wilson(8, grid="hex")
    pixels = np.array(Image.open(io.BytesIO(picture(maze, style="pipes", cell_size=40))))
    layout = Maze.parse(maze.dumps("png", look=Look("pipes", 40)))._original.layout
    assert Maze.parse(saved(pixels)).traversable
    for cell in range(10, 54, 4):
        for radius, tone in (16, 26), (8, 255):
            cv2.circle(pixels, [*map(round, layout.middle(cell))], radius, (tone,) * 3, -1)
    with pytest.raises(FormatError):
        Maze.parse(saved(pixels))
