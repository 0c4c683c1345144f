"""Masks from pictures such as people download, and outlines that are filled."""

import json
import random
from itertools import product

import networkx as nx
import pytest
from helpers import graph_of, refused, run, write
from PIL import Image, ImageDraw

from amazing import FormatError, Maze, OptionError

CLEAR = (0, 0, 0, 0)
EARS = [[(30, 80), (34, 10), (90, 50)], [(170, 80), (166, 10), (110, 50)]]
HEAD = (20, 40, 180, 190)


def cat(fur="black", ground="white", eyes=None, eye=24, size=(200, 200)):
    """A cat's head, whose eyes are of the ground's colour unless they have their own."""
    picture = Image.new("RGBA", size, ground)
    pen = ImageDraw.Draw(picture)
    pen.ellipse(HEAD, fur)
    for ear in EARS:
        pen.polygon(ear, fur)
    for x in (60, 140 - eye) if eye else ():
        pen.ellipse((x, 90, x + eye, 90 + eye), eyes or ground)
    return picture


def outlined(inside="white", ground="white", gap=0):
    """The head in a black line, with a face drawn in, and a gap at its chin."""
    picture = Image.new("RGBA", (200, 200), ground)
    pen = ImageDraw.Draw(picture)
    pen.ellipse(HEAD, inside, "black", 3)
    pen.ellipse((60, 90, 80, 110), None, "black", 2)
    pen.ellipse((120, 90, 130, 100), "black")
    if gap:
        pen.rectangle((100 - gap // 2, 150, 100 + gap // 2, 199), ground)
    return picture


def disc():
    picture = Image.new("RGBA", (200, 200), "white")
    ImageDraw.Draw(picture).ellipse(HEAD, "black")
    return picture


def maze_of(picture, format="PNG", rows=30, fill=False, **saving):
    (picture.convert("RGB") if format == "JPEG" and picture.mode == "RGBA" else picture).save(
        "mask", format, compress_level=0, **saving
    )
    return Maze.generate(rows, algorithm="prim", mask="mask", fill=fill, seed=1)


def cells(maze):
    lines = enumerate(str(maze).split("\n"))
    return {(row, col) for row, line in lines for col, glyph in enumerate(line) if glyph != " "}


def likeness(maze, other):
    return len(cells(maze) & cells(other)) / len(cells(maze) | cells(other))


def count_holes(maze):
    blanks = set(product(range(-1, maze.rows + 1), range(-1, maze.cols + 1))) - cells(maze)
    graph = nx.Graph(
        ((row, col), other)
        for row, col in blanks
        for other in {(row, col), (row + 1, col), (row, col + 1)} & blanks
    )
    return nx.number_connected_components(graph) - 1


@pytest.mark.parametrize(
    "colours",
    [
        ("orange", "white"),
        ("yellow", "white"),
        ("#fff3e0", "white"),
        ("#ccc", "white"),
        ("orange", CLEAR),
        ("orange", CLEAR, "white"),
        ((255, 0, 0, 100), CLEAR),
        ("white", CLEAR),
        ("white", "skyblue"),
        ("yellow", "navy"),
        ("black", "green"),
        ("white", "navy"),
        ("white", "black"),
        ("black", "white", "yellow"),
        ("black", CLEAR, "white"),
    ],
)
def test_a_shape_gives_the_same_maze_in_any_colour(colours):
    maze = maze_of(cat(*colours))
    assert maze == maze_of(cat())
    assert count_holes(maze) == 2


@pytest.mark.parametrize("mode", ["RGB", "CMYK", "L"])
@pytest.mark.parametrize("fur", ["black", "orange"])
def test_a_poor_jpeg_on_its_side(mode, fur):
    exif = Image.Exif()
    exif[0x0112] = 6
    picture = cat(fur).convert("RGB").convert(mode).transpose(Image.Transpose.ROTATE_90)
    maze = maze_of(picture, "JPEG", quality=25, exif=exif)
    assert likeness(maze, maze_of(cat())) > 0.92
    assert count_holes(maze) == 2


@pytest.mark.parametrize("fur", ["black", "orange"])
def test_wide_margins_and_specks_are_left_out(fur):
    picture, dice = cat(fur, size=(600, 500)), random.Random(1)
    for _ in range(30):
        x, y = dice.randrange(210, 595), dice.randrange(495)
        ImageDraw.Draw(picture).rectangle((x, y, x + 1, y + 1), "black")
    assert maze_of(picture) == maze_of(cat())


@pytest.mark.parametrize("colours", [("orange", "white"), ("yellow", "navy"), ("white", CLEAR)])
@pytest.mark.parametrize("box", [(20, 10, 181, 191), (0, 0, 200, 150)])
def test_a_shape_may_touch_the_edges(colours, box):
    assert maze_of(cat(*colours).crop(box)) == maze_of(cat().crop(box))


def test_chequers_that_stand_for_transparency_are_ground():
    picture = Image.new("RGBA", (20, 20))
    picture.putdata([(255 - 51 * ((at + at // 20) % 2),) * 3 for at in range(400)])
    picture = picture.resize((200, 200), Image.Resampling.NEAREST)
    assert maze_of(Image.alpha_composite(picture, cat("orange", CLEAR))) == maze_of(cat())


def test_a_large_picture_is_read_alike():
    assert likeness(maze_of(cat("orange").resize((1200, 1200))), maze_of(cat())) > 0.95


@pytest.mark.parametrize("ground", ["white", CLEAR, "skyblue"])
def test_a_cartoon_is_taken_whole(ground):
    picture = outlined("orange", ground)
    ImageDraw.Draw(picture).ellipse((70, 130, 130, 170), "pink")
    assert maze_of(picture) == maze_of(disc())


def test_a_white_shape_with_dark_eyes_is_not_just_its_eyes():
    assert maze_of(cat("white", CLEAR, "black")) == maze_of(cat(eye=0))


def test_an_eye_is_one_hole_whatever_its_pupil():
    picture = cat("orange")
    for x in (66, 122):
        ImageDraw.Draw(picture).ellipse((x, 96, x + 12, 108), "black")
    assert maze_of(picture) == maze_of(cat())


@pytest.mark.parametrize("fur", ["black", "orange"])
@pytest.mark.parametrize("rows", range(16, 32, 3))
def test_small_eyes_stay_open(rows, fur):
    maze = maze_of(cat(fur, eye=10), rows=rows)
    assert count_holes(maze) == 2
    assert nx.is_tree(graph_of(maze))


def test_a_hole_that_lies_across_cells_opens_the_one_that_holds_most_of_it():
    picture = Image.new("RGB", (70, 70), "white")
    picture.paste("orange", (10, 10, 60, 60))
    picture.paste("white", (27, 33, 36, 42))
    blanks = {(row, col) for row in range(5) for col in range(5)} - cells(maze_of(picture, rows=5))
    assert blanks == {(2, 2)}


def test_a_maze_from_clip_art_is_made_again_from_its_json():
    cat("orange", eye=10).save("cat.png")
    text = run("mazemaker --mask cat.png -r 20 -a prim --to json").out
    record = json.loads(text)
    assert Maze.generate(**record["options"], seed=record["seed"]) == Maze.parse(text)


def on_a_card():
    picture = Image.new("RGBA", (700, 700), CLEAR)
    picture.paste(cat(size=(600, 600)), (50, 50))
    return picture


def test_a_card_within_a_clear_margin_is_the_ground():
    assert maze_of(on_a_card()) == maze_of(cat())


def test_a_shape_cut_so_closely_that_it_takes_most_of_the_border():
    picture = Image.new("L", (100, 100))
    picture.paste(255, (30, 0, 100, 70))
    assert cells(maze_of(picture, rows=10)) == {
        (row, col) for row in range(10) for col in range(10) if col < 3 or row >= 7
    }


@pytest.mark.parametrize("ground", ["white", CLEAR])
def test_lines_too_thin_for_a_maze_stand_for_what_they_enclose(ground):
    assert maze_of(outlined(ground, ground)) == maze_of(disc())
    assert likeness(maze_of(outlined(ground, ground, gap=8)), maze_of(disc())) > 0.97
    assert count_holes(maze_of(outlined(ground, ground), rows=151)) > 0


def test_a_thin_line_that_encloses_nothing_stays_whole():
    picture = Image.new("L", (200, 200), 255)
    ImageDraw.Draw(picture).line([(10, 10), (10, 189), (189, 189)], 0, 1)
    assert len(cells(maze_of(picture, rows=20))) == 20 + 19


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF"])
def test_every_kind_of_picture_is_told_from_text(format):
    assert likeness(maze_of(cat().convert("RGB"), format), maze_of(cat())) > 0.97


def test_a_drawing_in_lines_is_not_taken_for_a_typed_mask():
    write("cat.svg", '<?xml version="1.0"?>\n<svg width="9"/>')
    assert "cat.svg: an SVG or a PDF cannot be a mask" in refused("mazemaker --mask cat.svg")


def on_a_gradient():
    ground = Image.linear_gradient("L").resize((200, 200)).point(lambda level: level * 0.7)
    return Image.alpha_composite(ground.convert("RGBA"), cat("white", CLEAR))


def test_a_picture_with_no_plain_ground_is_refused():
    with pytest.raises(FormatError, match="no plain ground"):
        maze_of(on_a_gradient())


@pytest.mark.parametrize("colour", ["white", "orange", CLEAR])
def test_a_blank_picture_is_refused(colour):
    Image.new("RGBA", (40, 40), colour).save("blank.png")
    assert "blank.png: the picture has no shape" in refused("mazemaker --mask blank.png")


@pytest.mark.parametrize(("height", "rows"), [(200, 200), (201, 40)])
def test_with_no_size_a_small_picture_has_a_cell_a_pixel_and_a_large_one_40_rows(height, rows):
    picture = Image.new("L", (70, 250), 255)
    picture.paste(0, (10, 10, 60, 10 + height))
    picture.save("bar.png")
    done = run("mazemaker --mask bar.png")
    assert (Maze.parse(done.out).rows, done.err) == (rows, "")


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
@pytest.mark.parametrize("gap", [0, 2, 8])
def test_an_outline_is_filled_across_a_small_gap(gap, format):
    maze = maze_of(outlined(gap=gap), format, fill=True)
    assert likeness(maze, maze_of(disc())) > 0.97
    assert count_holes(maze) == 0


def test_filling_leaves_a_notch_open():
    picture = Image.new("RGB", (200, 200), "white")
    corners = [(10, 10), (190, 10), (190, 190), (104, 190), (104, 100), (96, 100), (96, 190)]
    ImageDraw.Draw(picture).polygon([*corners, (10, 190)], None, "red", 2)
    assert (80, 45) not in cells(maze := maze_of(picture, rows=90, fill=True))
    assert {(80, 20), (80, 70), (20, 45)} <= cells(maze)


@pytest.mark.parametrize("gap", [24, 90])
def test_an_open_outline_is_refused(gap):
    outlined(gap=gap).save("open.png")
    assert "open.png: --fill found no closed outline" in refused("mazemaker --mask open.png --fill")


def test_a_solid_shape_may_be_filled():
    assert maze_of(cat(), fill=True) == maze_of(cat(eye=0))


def test_a_typed_outline_is_filled():
    lines = ["  #", " # #", "#   #", " # #", "  #"]
    maze = Maze.generate(algorithm="prim", mask=lines, fill=True, seed=1)
    assert len(cells(maze)) == 13
    write("outline.txt", "\n".join(lines))
    assert Maze.parse(run("mazemaker -a prim --mask outline.txt --fill --seed 1").out) == maze
    with pytest.raises(FormatError, match="no closed outline"):
        Maze.generate(mask=["####", "#", "####"], fill=True)


def test_filling_needs_a_mask():
    assert "--fill needs --mask" in refused("mazemaker --fill --shape ring")
    with pytest.raises(OptionError, match="needs mask"):
        Maze.generate(fill=True)


@pytest.mark.parametrize(("alpha", "cells"), [(127, 75), (128, 100)])
def test_what_is_under_half_opaque_is_no_part_of_the_shape(alpha, cells):
    picture = Image.new("RGBA", (14, 14))
    picture.paste((0, 0, 0, 255), (2, 2, 12, 12))
    picture.paste((0, 0, 0, alpha), (7, 7, 12, 12))
    picture.save("shadow.png")
    assert len(Maze.generate(mask="shadow.png", seed=1).coverage()) == cells
