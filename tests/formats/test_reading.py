"""The .maze reader: files as people save them, and what it refuses."""

import codecs
import contextlib
import re

import pytest
from helpers import SMALL, mazes, saved, seeds
from hypothesis import given, settings
from hypothesis import strategies as st

from amazing import FormatError, Look, Maze, MazeError, TooLargeError

# With blanks at the start and end of rows, and a blank row.
CLEAN = " ╔░╗ \n╞╩═█ \n     \n ╥ ╞╡\n"


def each_line(change):
    return lambda text: "".join(change(line) + "\n" for line in text.splitlines())


LAYOUTS = [
    each_line(str.rstrip),
    each_line(lambda line: line + "  \t"),
    each_line(lambda line: "    " + line),
    each_line(lambda line: "\t" + line),
    lambda text: text.replace(" ", "\u00a0"),
    lambda text: f"\n \n{text}\n\n",
    lambda text: f"```text\n{text}```\n",
    lambda text: f"Année 2: # 3 - ░ to █\n{text}\nGood luck!\n",
    lambda text: f"Level 3\n═══════\n{text}\nNotes\n═════\nnone\n",
    lambda text: f"═════\nTitle\n═════\n\n{text}",
    lambda text: f"╔═══════╗\n║ Title ║\n╚═══════╝\n\n{text}",
    lambda text: f"Title\n\n═══════\n\n{text}\n──────────\nNotes\n",
    lambda text: f"═══════ Maze 1 ═══════\n\n{text}",
]
ENCODINGS = [
    str.encode,
    lambda text: text.encode("utf-8-sig"),
    lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    lambda text: text.encode("utf-32"),
    lambda text: text.replace("\u00a0", " ").encode("cp437"),
]


@settings(max_examples=200)
@given(
    st.lists(st.sampled_from(LAYOUTS[:5]), max_size=3, unique=True),
    st.sampled_from([str, *LAYOUTS[5:]]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["", "strip", "\x1a", "byte"]),
    st.sampled_from(ENCODINGS),
)
def test_any_way_of_saving_gives_the_clean_maze(layouts, notes, newline, ending, encode):
    text = CLEAN
    for layout in (*layouts, notes):
        text = layout(text)
    text = text.rstrip("\n") if ending == "strip" else text + "\x1a" * (ending == "\x1a")
    data = encode(text.replace("\n", newline)) + b"\x1a" * (ending == "byte")
    assert str(Maze.parse(data)) + "\n" == CLEAN


@given(mazes(), st.sampled_from(["ansi", "plain", "html"]), st.sampled_from(["No path", "yes"]))
def test_our_own_show_output_reads_back(maze, style, answer):
    shown = maze.render(maze.shortest_path().path, blue=maze.coverage(), style=style)
    assert Maze.parse(f"{answer}\n{shown}") == Maze.parse(str(maze))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("Title\n\n  █═╗\n  ╔x╝\n  ╚═█", "4:4: stray character 'x'"),
        ("█q═╗\n═══█", "1:2: stray character 'q'"),
        ("█═x═█", "1:3: stray character 'x'"),
        ("█═╗\n╔═╝\n╚═█x", "3:4: stray character 'x'"),
        ("╔═╗  <- the top row\n░ █", "1:6: stray character '<'"),
        (f"Maze 1\n{SMALL}\nMaze 2\n{SMALL}\n{SMALL}", "7:1: a third █"),
        ("░═╗\nhello\n╚═╝\n\n█═█", "2:1: stray character 'h'"),
        ("█═╗\nhello\n╚═█", "2:1: stray character 'h'"),
        ("\x1b[42m█\x1b[0m═?═█", "1:3: stray character '?'"),
        ("█═╗\n╔\t╝\n╚═█", r"2:2: stray character '\t'"),
        ("\t█═╗\n    ╚═█", r"1:1: stray character '\t'"),
        ("░═╗\n╔═╝\n", "1:1: an entrance ░ with no exit"),
        ("█═╗\n╔═╝\n", "1:1: an entrance █ with no exit"),
        (SMALL + "\n" + SMALL, "5:1: a third █"),
        ("░═█\n░═█", "2:1: a second entrance ░"),
        (SMALL.encode()[:-2], "3:4: the UTF-8 breaks off: was the file cut short"),
        (SMALL.encode("utf-16")[:-3], "cut short"),
        ("", "empty"),
        (" \n\n", "empty"),
        ("Title\n\n\t\n\t\n", "no maze here"),
        (bytes(range(256)), "binary"),
        ("Dear reader,\nnothing here.\n", "no maze here"),
    ],
)
def test_a_refusal_names_the_cause_and_the_place(data, message):
    with pytest.raises(FormatError, match=re.escape(message)):
        Maze.parse(data)


@pytest.mark.parametrize("glyph", ["═", "#"])
@pytest.mark.parametrize("order", [1, -1])
def test_one_long_row_over_many_short_ones_is_too_large(glyph, order):
    with pytest.raises(TooLargeError):
        Maze.parse("\n".join([glyph * 20_000, *[glyph] * 20_000][::order]))


@settings(max_examples=300)
@given(st.binary() | st.text('█░═║╔╝┌─│┘+-|_#.SE o:{"\t\r\n\x1b[m', max_size=40))
def test_any_bytes_give_a_maze_or_our_own_error(data):
    with contextlib.suppress(MazeError):
        maze = Maze.parse(data)
        assert maze.render(maze.shortest_path().path, blue=maze.coverage()).endswith("\n")


@settings(max_examples=300)
@given(st.sampled_from(["maze", "walls", "ascii", "blocks", "json", "png"]), seeds, st.data())
def test_a_damaged_file_gives_a_maze_or_our_own_error(format, seed, data):
    look = Look("pixels" if format == "png" else None)
    whole = saved(Maze.generate(3, 4, algorithm="prim", seed=seed), format, look=look)
    start = data.draw(st.integers(0, len(whole)))
    patch = data.draw(st.binary(max_size=2) | st.text(" \n+|-#S", max_size=2).map(str.encode))
    with contextlib.suppress(MazeError):
        maze = Maze.parse(whole[:start] + patch + whole[start + data.draw(st.integers(0, 40)) :])
        assert maze.render(maze.shortest_path().path, blue=maze.coverage()).endswith("\n")
