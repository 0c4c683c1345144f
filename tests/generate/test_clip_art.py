"""Masks from pictures such as people download, and outlines that are filled."""

import json
import random
import warnings

import networkx as nx
import pytest
from helpers import graph_of, refused, run, write
from PIL import Image, ImageDraw

from amazing import FormatError, Maze, MazeWarning, OptionError
from amazing.generate.recipe import Recipe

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
        "mask", format, **saving
    )
    return Maze.generate(rows, algorithm="prim", mask="mask", fill=fill, seed=1)


def cells(maze):
    return set(graph_of(maze))


def likeness(maze, other):
    return len(cells(maze) & cells(other)) / len(cells(maze) | cells(other))


def count_holes(maze):
    blanks = nx.grid_2d_graph(range(-1, maze.rows + 1), range(-1, maze.cols + 1))
    blanks.remove_nodes_from(cells(maze))
    return nx.number_connected_components(blanks) - 1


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
    ],
)
def test_a_shape_gives_the_same_maze_in_any_colour(colours):
    maze = maze_of(cat(*colours))
    assert maze == maze_of(cat())
    assert count_holes(maze) == 2


def test_white_on_a_dark_colour_is_the_shape_and_that_is_said():
    with pytest.warns(MazeWarning, match="taken as the ground"):
        maze = maze_of(cat("white", "navy"))
    assert maze == maze_of(cat())


def test_white_on_black_is_a_hole_in_the_black_unless_it_is_filled():
    picture = cat("white", "black", eye=0)
    with pytest.warns(MazeWarning, match="fill takes the light shape"):
        maze = maze_of(picture, rows=50)
    levels = picture.convert("L").tobytes().translate(b"#" * 128 + b" " * 128).decode()
    dark = [levels[at : at + 200] for at in range(0, len(levels), 200)]
    assert maze == Maze.generate(50, algorithm="prim", mask=dark, seed=1)
    assert maze_of(picture, fill=True) == maze_of(cat(eye=0))


@pytest.mark.parametrize("mode", ["RGB", "CMYK", "L"])
@pytest.mark.parametrize("fur", ["black", "orange"])
def test_a_poor_jpeg_on_its_side(mode, fur):
    exif = Image.Exif()
    exif[0x0112] = 6
    picture = cat(fur).convert("RGB").convert(mode).transpose(Image.Transpose.ROTATE_90)
    maze = maze_of(picture, "JPEG", quality=25, exif=exif)
    assert likeness(maze, maze_of(cat())) > 0.93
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


@pytest.mark.parametrize("rows", range(16, 32, 3))
def test_small_eyes_stay_open(rows):
    maze = maze_of(cat("orange", eye=10), rows=rows)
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


def test_a_closed_eye_in_a_dark_mask_gets_a_size_that_opens_it():
    with pytest.warns(MazeWarning, match=r"try rows \d+ cols \d+") as said:
        assert count_holes(maze_of(cat(eye=14), rows=19)) < 2
    rows, cols = map(int, str(said[0].message).split()[-3::2])
    assert count_holes(Maze.generate(rows, cols, algorithm="prim", mask="mask")) == 2


def frame():
    picture = Image.new("RGB", (120, 90), "black")
    ImageDraw.Draw(picture).rectangle((20, 20, 99, 69), "white")
    return picture


def shadowed():
    picture = Image.new("RGBA", (200, 200), "white")
    ImageDraw.Draw(picture).ellipse((0, 160, 199, 199), "#ccc")
    return Image.alpha_composite(picture, cat(ground=CLEAR))


def on_a_card():
    picture = Image.new("RGBA", (700, 700), CLEAR)
    picture.paste(cat(size=(600, 600)), (50, 50))
    return picture


DARK = {
    "black": cat,
    "smooth": lambda: cat("navy", CLEAR).resize((130, 130)),
    "yellow eyes": lambda: cat(eyes="yellow"),
    "small eyes": lambda: cat(eye=6),
    "on cream": lambda: cat("red", "wheat"),
    "shadowed": shadowed,
    "on a card": on_a_card,
    "cropped": lambda: cat().crop((30, 60, 170, 170)),
    "outline": outlined,
    "white inside": lambda: outlined(ground=CLEAR),
    "frame": frame,
    "all dark": lambda: Image.new("L", (50, 40)),
}


@pytest.mark.parametrize("name", DARK)
def test_a_dark_shape_is_its_dark_pixels_as_in_every_release(name):
    picture = DARK[name]().convert("RGBA")
    grey = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("L")
    marks = "".join("#" if level < 128 else " " for level in grey.tobytes())
    lines = [marks[at : at + grey.width] for at in range(0, len(marks), grey.width)]
    with warnings.catch_warnings(action="ignore"):
        assert maze_of(picture) == Maze.generate(30, algorithm="prim", mask=lines, seed=1)


def test_half_clear_pixels_are_rounded_as_in_every_release():
    dice = random.Random(1)
    fringe = [(*dice.randbytes(3), dice.randrange(150, 256)) for _ in range(60 * 60)]
    picture = Image.new("RGBA", (200, 200), CLEAR)
    ImageDraw.Draw(picture).ellipse((0, 0, 199, 199), "black")
    picture.paste(Image.frombytes("RGBA", (60, 60), b"".join(map(bytes, fringe))), (70, 70))
    grey = Image.new("L", picture.size, 255)
    grey.paste(picture.convert("L"), mask=picture.getchannel("A"))
    picture.save("mask.png")
    dark = [level < 128 for level in grey.tobytes()]
    assert [each != " " for each in "".join(Recipe(mask="mask.png").checked().mask)] == dark


def on_a_gradient():
    ground = Image.linear_gradient("L").resize((200, 200)).point(lambda level: level * 0.7)
    return Image.alpha_composite(ground.convert("RGBA"), cat("white", CLEAR))


def bibbed():
    picture = cat(eye=0)
    ImageDraw.Draw(picture).ellipse((50, 80, 150, 170), "yellow")
    return picture


@pytest.mark.parametrize(
    ("picture", "advice"),
    [
        (outlined, "fill fills it"),
        (frame, "dark edge of the mask was taken as part of the shape"),
        (bibbed, "only the dark parts"),
        (on_a_gradient, "no plain ground"),
    ],
)
def test_a_doubtful_reading_is_stated(picture, advice):
    with pytest.warns(MazeWarning) as said:
        maze_of(picture())
    assert advice in str(said[0].message)


@pytest.mark.parametrize("colour", ["white", "orange", CLEAR])
def test_a_blank_picture_is_refused(colour):
    Image.new("RGBA", (40, 40), colour).save("blank.png")
    assert "blank.png: the picture has no shape" in refused("mazemaker --mask blank.png")


def test_a_large_mask_with_no_size_gets_advice():
    cat(eye=0).resize((60, 240)).save("cat.png")
    assert "-r 40 makes it smaller" in run("mazemaker --mask cat.png").err
    assert run("mazemaker --mask cat.png -r 40").err == ""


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


def test_filling_the_frame_round_a_page_is_stated():
    picture = outlined()
    ImageDraw.Draw(picture).rectangle((4, 4, 195, 195), None, "black", 2)
    with pytest.warns(MazeWarning, match="no frame"):
        maze_of(picture, "JPEG", fill=True)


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
    with pytest.raises(OptionError, match="needs a mask"):
        Maze.generate(fill=True)
