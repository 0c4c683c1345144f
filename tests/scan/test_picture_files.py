"""Which reading a picture gets, places in pixels, the answer on the photo, and bad files."""

import io
import struct
import sys
import zlib
from pathlib import Path
from random import Random

import cv2
import numpy as np
import pytest
from helpers import refused, run
from PIL import Image
from spoiling import GREEN, RED, carved, drawn, photographed, saved, verdict, worksheet

from amazing import CellError, Look, Maze, OptionError

MAZE = carved(7, 9, seed=4)
BLOCKS = drawn(MAZE, cell=2, wall=1, margin=0).pixels
PAGE = drawn(MAZE, 20)


def magnified(pixels, zoom):
    return cv2.resize(pixels, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_NEAREST)


def on_its_side(pixels, format):
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(np.rot90(pixels), format, exif=exif)


@pytest.mark.parametrize("zoom", [1, 5])
def test_even_blocks_stay_blocks(zoom):
    maze = Maze.parse(saved(magnified(BLOCKS, zoom)))
    assert (maze.format, maze.rows, maze.cols) == ("picture", 15, 19)


@pytest.mark.parametrize("zoom", [1, 3])
@pytest.mark.parametrize(
    "recipe",
    [
        {"rows": 3, "cols": 3, "algorithm": "backtracker", "shape": "diamond"},
        {"rows": 7, "cols": 5, "algorithm": "backtracker", "shape": "diamond"},
        {"rows": 6, "cols": 2, "shape": "star"},
    ],
)
def test_our_own_blocks_are_read_as_blocks_however_few_or_sparse(recipe, zoom):
    look = Look(style="pixels", cell_size=zoom)
    for seed in range(4):
        file = io.BytesIO()
        Maze.generate(**recipe, seed=seed).save(file, "png", look=look)
        assert Maze.parse(file.getvalue()) == Maze.parse(file.getvalue(), "picture")


@pytest.mark.parametrize("zoom", [2.5, 4.3])
def test_blocks_scaled_by_a_fraction_are_scanned(zoom):
    assert verdict(MAZE, saved(magnified(BLOCKS, zoom))) == "exact"


def test_a_coloured_block_is_an_end_and_not_a_wall():
    pixels = BLOCKS.copy()
    pixels[0, 2 * MAZE.entrance[1] + 1], pixels[-1, 2 * MAZE.exits[0][1] + 1] = GREEN, RED
    assert verdict(MAZE, saved(pixels)) == "exact"


def test_either_reading_can_be_asked_for():
    file = saved(PAGE.pixels)
    assert Maze.parse(saved(BLOCKS), "scan") == MAZE
    assert Maze.parse(file, "picture").format == Maze.parse(file, start="3,3").format == "picture"
    assert Maze.parse(file, "scan", start="3,3").entrance == (3, 3)


def test_a_place_in_pixels():
    x, y = PAGE.at(5, 2)
    maze = Maze.parse(saved(PAGE.pixels), start=f"{x + 6},{y - 6}px")
    assert (maze.format, maze.entrance) == ("scan", (5, 2))
    with pytest.raises(CellError, match="outside the maze"):
        maze.move_ends(exit="2,2px")
    blocks = np.pad(magnified(BLOCKS, 4), ((8, 8), (20, 0), (0, 0)), constant_values=255)
    assert Maze.parse(saved(blocks), exit="33,13px").exits == ((1, 3),)
    with pytest.raises(OptionError, match="not read from a picture"):
        MAZE.copy().move_ends("2,2px")
    assert "not read from a picture" in refused("mazemaker --start 2,2px")


def test_the_answer_is_drawn_on_the_photo():
    page = worksheet(MAZE, 20, 2)
    marked = page.pixels.copy()
    line = np.array([page.at(*cell) for cell in MAZE.shortest_path().path])
    cv2.polylines(marked, [line], False, (255, 0, 255), 3)
    photo, expected = (photographed(each, Random(3)) for each in (page.pixels, marked))
    Path("photo.jpg").write_bytes(on_its_side(photo, "JPEG"))
    assert run("maze-solver-spa photo.jpg -o answer.jpg").err == ""
    with Image.open("answer.jpg", formats=["JPEG"]) as answer:
        red, green, _ = np.asarray(answer, int).transpose(2, 0, 1)
    is_path = (expected[..., 1] < 30) & (expected[..., 2] > 220)
    assert (green - red > 60)[is_path].mean() > 0.98
    assert (green - red > 60).sum() < 6 * is_path.sum()
    run("maze-solver-spa photo.jpg -o clean.png --style walls")
    with Image.open("clean.png") as clean:
        assert clean.size != photo.shape[1::-1]


def test_text_and_blocks_load_no_opencv_and_without_it_a_note_says_so():
    Path("blocks.png").write_bytes(saved(BLOCKS))
    Path("page.png").write_bytes(saved(PAGE.pixels))
    code = """if True:
        import sys
        from amazing import Maze
        Maze.parse("+-+-+\\n|S E|\\n+-+-+")
        assert not {"amazing.scan", "PIL"} & set(sys.modules)
        Maze.load("blocks.png")
        assert not {"cv2", "numpy"} & set(sys.modules)
        sys.modules["cv2"] = None
        print(Maze.load("page.png").note)
    """
    assert "read as blocks, since" in run("", sys.executable, "-c", code).out


def test_blocks_and_masks_are_upright_by_their_exif():
    assert Maze.parse(on_its_side(BLOCKS, "PNG")) == Maze.parse(saved(BLOCKS))
    Path("mask.png").write_bytes(
        on_its_side(np.pad(np.zeros((4, 9), "u1"), 1, constant_values=255), "PNG")
    )
    maze = Maze.generate(mask="mask.png", algorithm="prim")
    assert maze.rows < maze.cols


def test_a_16_bit_grey_may_be_transparent():
    file = io.BytesIO()
    deep = np.where(BLOCKS[..., 0] > 0, 300, 301).astype("u2")
    Image.fromarray(deep).save(file, "PNG", transparency=300)
    assert Maze.parse(file.getvalue()) == Maze.parse(saved(BLOCKS))


@pytest.mark.parametrize(("format", "tool"), [("svg", "rsvg-convert")])
def test_a_drawing_in_lines_is_refused_with_advice(format, tool):
    MAZE.save("drawing", format)
    assert tool in refused("maze-solver-spa drawing")
    assert tool in refused("mazemaker --mask drawing")


def test_a_huge_picture_is_refused_by_its_header():
    file = saved(BLOCKS)
    header = b"IHDR" + struct.pack(">II", 11_000, 10_000) + file[24:29]
    huge = file[:12] + header + struct.pack(">I", zlib.crc32(header)) + file[33:]
    assert "over the limit" in refused("maze-solver-spa", stdin=huge)


def test_a_picture_cut_short():
    assert "cut short" in refused("maze-solver-spa", stdin=saved(PAGE.pixels, "JPEG")[:2000])
