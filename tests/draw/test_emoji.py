"""An emoji wherever clip art or a mask is taken."""

import io

import pytest
from books import carved, pdf_of
from helpers import refused, run, saved, write
from PIL import Image

from amazing import Look, Maze
from amazing.shape import emoji


def test_clip_art_is_black_lines_round_a_white_inside():
    face = emoji.drawn("🐭")
    assert face.getpixel((0, face.height - 1))[1] == 0
    assert face.getpixel((face.width // 2, face.height // 3)) == (255, 255)
    maze, look = carved(), Look(start_picture="🐭", background="#4060a0")
    for each, has_white in ((look, True), (look._replace(start_picture=None), False)):
        colours = (
            Image.open(io.BytesIO(saved(maze, "png", look=each))).convert("RGB").getcolors(9999)
        )
        assert any(count > 300 and rgb == (255,) * 3 for count, rgb in colours) == has_white


@pytest.mark.parametrize("animal", ["🐟", "🐭", "🐘"])
def test_a_mask_is_filled_even_where_its_outline_has_a_gap(animal):
    maze = Maze.generate(30, mask=animal, seed=1)
    assert 0.45 < len([cell for cell in maze if maze[cell] != " "]) / (maze.rows * maze.cols) < 0.8
    assert maze[maze.rows // 2, maze.cols // 2] != " "


def test_joined_emoji_are_one_picture_and_skin_tones_do_not_matter():
    astronaut = emoji.drawn("🧑\u200d🚀")
    assert astronaut.width < 1.3 * astronaut.height
    assert astronaut not in (emoji.drawn("🧑"), emoji.drawn("🇫🇷"))
    assert emoji.drawn("🧑🏽\u200d🚀") == astronaut
    assert emoji.drawn("❤\ufe0f") == emoji.drawn("❤")


def test_a_file_comes_first_and_words_are_no_emoji():
    assert all(map(emoji.is_emoji, ["🐭", "1\ufe0f\u20e3", "⭐"]))
    write("🐭", "")
    assert not any(map(emoji.is_emoji, ["🐭", "🐭.png", "ねこ", "1", ""]))


@pytest.mark.parametrize("option", ["--mask", "--exit-picture"])
@pytest.mark.parametrize("text", ["🐭🧀", "\u2500", "\u200d"])
def test_what_is_not_one_emoji_is_refused(option, text):
    assert "not a single emoji" in refused(f"mazemaker -b 9 -f a.svg {option} {text}")


def test_an_emoji_may_be_revealed():
    maze = Maze.parse(run("mazemaker --reveal 🐘 -b 30 --seed 1 --to json").out)
    assert maze.shortest_path().length > 250


@pytest.mark.filterwarnings("ignore:.*a shop wants at least")
@pytest.mark.parametrize("size", [2, 5, 40])
def test_it_is_sharp_enough_for_a_shop_on_the_largest_page(size):
    # A coarse picture would give a warning, which is an error here.
    look = Look(start_picture="🐟", exit_picture="▪")
    assert b"/Image" in pdf_of(
        [carved(size)], print=True, paper="8.5x11.69in", margin="7mm", look=look
    )
