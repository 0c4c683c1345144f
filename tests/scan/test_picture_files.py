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

from amazing import CellError, FormatError, Look, Maze, OptionError
from amazing.support import images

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
        copy = saved(np.array(Image.open(file).convert("RGB")))
        assert Maze.parse(copy).dumps("matrix") == Maze.parse(file.getvalue(), "picture").dumps(
            "matrix"
        )


@pytest.mark.parametrize("zoom", [2.5, 4.3])
def test_blocks_scaled_by_a_fraction_are_scanned(zoom):
    assert verdict(MAZE, saved(magnified(BLOCKS, zoom))) == "exact"


def test_a_coloured_block_is_an_end_and_not_a_wall():
    pixels = BLOCKS.copy()
    pixels[11, 5], pixels[3, 13] = GREEN, RED
    maze = Maze.parse(saved(pixels))
    assert (maze.format, maze.entrance, maze.exits) == ("picture", (11, 5), ((3, 13),))
    assert maze.traversable


def test_light_blocks_on_a_dark_ground_are_the_walls():
    inverse = np.pad(~BLOCKS, ((3, 3), (3, 3), (0, 0)))
    assert Maze.parse(saved(inverse)) == Maze.parse(saved(BLOCKS))


@pytest.mark.parametrize("lines", [None, 0, 150])
def test_blocks_without_a_border_in_a_jpeg_and_under_grid_lines(lines):
    rows = [
        "..#.....",
        "#.#.###.",
        "#...#...",
        "#####.##",
        "..#...#.",
        "#.#.###.",
        "#.......",
        "###.#.#.",
    ]
    pixels = np.array([[[255 * (tile == ".")] * 3 for tile in row] for row in rows], "u1")
    pixels[0, 0], pixels[4, 0] = GREEN, RED
    pixels = magnified(pixels, 30)
    if lines is not None:
        pixels[::30] = pixels[:, ::30] = lines
    maze = Maze.parse(saved(pixels, "JPEG"))
    assert maze.shortest_path().directions == "ESSEENNEEEESSWWSSWWSSWWNNW"


def test_either_reading_can_be_asked_for():
    file = saved(PAGE.pixels)
    assert Maze.parse(saved(BLOCKS), "scan") == MAZE
    assert Maze.parse(file, "picture").format == "picture"


def test_row_and_col_are_always_a_cell():
    maze = Maze.parse(saved(PAGE.pixels), start="0,0", exit="6,8")
    assert (maze.format, maze.rows, maze.entrance, maze.exits) == ("scan", 7, (0, 0), ((6, 8),))
    with pytest.raises(CellError):
        Maze.parse(saved(PAGE.pixels), exit="7,8")


def test_a_place_in_pixels():
    x, y = PAGE.at(5, 2)
    maze = Maze.parse(saved(PAGE.pixels), start=f"{x + 6},{y - 6}px")
    assert (maze.format, maze.entrance) == ("scan", (5, 2))
    with pytest.raises(CellError, match="outside the maze"):
        maze.move_ends(exit="2,400px")
    blocks = np.pad(magnified(BLOCKS, 4), ((8, 8), (20, 0), (0, 0)), constant_values=255)
    assert Maze.parse(saved(blocks), exit="33,13px").exits == ((1, 3),)
    with pytest.raises(OptionError, match="not read from a picture"):
        MAZE.copy().move_ends("2,2px")
    assert "not read from a picture" in refused("mazemaker --start 2,2px")


@pytest.mark.parametrize("extension", ["png", "jpg", "webp", "gif", "bmp", "tif"])
def test_the_answer_is_saved_as_its_name_says(extension):
    Maze.parse(saved(magnified(BLOCKS, 9))).save(name := f"answer.{extension}", path=[(1, 1)])
    with Image.open(name) as answer:
        assert answer.format == Image.registered_extensions()[f".{extension}"]
        red, green, _ = answer.convert("RGB").getpixel((13, 13))
        assert (answer.size, green - red > 100) == ((171, 135), True)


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


def test_text_and_blocks_load_no_opencv_and_without_it_anything_else_is_refused():
    Path("blocks.png").write_bytes(saved(BLOCKS))
    Path("page.png").write_bytes(saved(PAGE.pixels))
    Maze.generate(4, grid="polar").save("ours.png")
    code = """if True:
        import sys
        from amazing import Maze
        Maze.parse("+-+-+\\n|S E|\\n+-+-+")
        assert not {"amazing.scan", "PIL"} & set(sys.modules)
        Maze.load("blocks.png")
        assert not {"cv2", "numpy"} & set(sys.modules)
        sys.modules["cv2"] = None
        assert Maze.load("ours.png").grid == "polar"
        try:
            Maze.load("page.png")
        except ImportError as error:
            print(error)
    """
    assert "needs the extra 'photos'" in run("", sys.executable, "-c", code).out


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


@pytest.mark.parametrize("format", ["PDF", "TIFF"])
def test_pages_are_a_stream(format):
    mazes = [MAZE, carved(5, 6, seed=1)]
    first, last = (Image.fromarray(drawn(maze, 20).pixels) for maze in mazes)
    first.save("pages", format, save_all=True, append_images=[Image.new("L", (99, 99), 255), last])
    done = run("maze-solver-spa pages", status=2)
    assert [line.split()[1] for line in done.out.splitlines()] == [
        maze.shortest_path().directions for maze in mazes
    ]
    assert "pages#2: there is no maze" in done.err
    with pytest.raises(FormatError):
        Maze.load("pages")


def test_a_pdf_that_is_damaged():
    assert "PDF is damaged" in refused("maze-solver-spa", stdin=b"%PDF-1.4 and no more")


def test_avif():
    assert verdict(MAZE, saved(PAGE.pixels, "AVIF")) == "exact"


def test_the_pictures_of_a_heic_are_a_stream():
    first, second = Maze.load_all(Path(__file__).with_name("two.heic"))
    assert (first, second) == (MAZE, MAZE.transform("H"))


def test_heic_is_turned_as_a_phone_says():
    assert Maze.load(Path(__file__).with_name("on-its-side.heic")) == MAZE


@pytest.mark.parametrize("format", ["GIF", "PNG", "WEBP"])
def test_an_animation_is_refused_and_not_read_by_its_first_frame(format):
    other = Image.fromarray(drawn(carved(7, 9, seed=1), 20).pixels)
    file = saved(PAGE.pixels, format, save_all=True, append_images=[other])
    assert "is an animation" in refused("maze-solver-spa", stdin=file)


def test_frames_that_are_all_alike_are_one_picture():
    page, dot = Image.fromarray(PAGE.pixels), Image.new("RGB", (1, 1), "white")
    file = saved(PAGE.pixels, "PNG", save_all=True, append_images=[page, dot], blend=[0, 1, 1])
    assert Image.open(io.BytesIO(file)).n_frames > 1
    assert Maze.parse(file) == MAZE


def test_a_huge_jpeg_is_decoded_smaller_and_keeps_its_own_pixels(monkeypatch):
    monkeypatch.setattr(images, "_LARGEST_JPEG", 100_000)
    monkeypatch.setattr(images, "MAX_PIXELS", 150_000)
    page = drawn(MAZE, 56, 6)
    file = on_its_side(page.pixels, "JPEG")
    assert images.decode(file).width == page.pixels.shape[1] // 2
    assert Maze.parse(file, start="{},{}px".format(*page.at(5, 7))).entrance == (5, 7)


def test_a_huge_picture_is_refused_by_its_header():
    file = saved(BLOCKS)
    header = b"IHDR" + struct.pack(">II", 11_000, 10_000) + file[24:29]
    huge = file[:12] + header + struct.pack(">I", zlib.crc32(header)) + file[33:]
    assert "over the limit" in refused("maze-solver-spa", stdin=huge)


def test_a_picture_cut_short():
    assert "cut short" in refused("maze-solver-spa", stdin=saved(PAGE.pixels, "JPEG")[:2000])


def test_pictures_that_cat_has_joined_are_a_stream():
    other = carved(5, 6, seed=1)
    joined = io.BytesIO(MAZE.dumps("png") + other.dumps("png"))
    assert [(maze.rows, maze.solve("bfs").solver) for maze in Maze.load_all(joined)] == [
        (7, "spa"),
        (5, "spa"),
    ]
