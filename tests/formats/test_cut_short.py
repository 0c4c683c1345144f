"""Files that were cut short, run together or piped through Windows; and what writing loses."""

import json
import re
import tracemalloc
import warnings

import pytest
from helpers import SMALL, links_of, mazes, run, saved
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from amazing import FormatError, Maze, MazeError


def text_of(maze, format):
    return saved(maze, format).decode()


def with_gaps(text, wall):
    """Swap a drawing's marks for a gap above its first cell and one under its last."""
    lines = re.sub("[SE]", " ", text).split("\n")[:-1]
    lines[0] = lines[0].replace(lines[0][0] + wall, lines[0][0] + " " * len(wall), 1)
    lines[-1] = lines[-1][: -len(wall) - 1] + " " * len(wall) + lines[-1][-1]
    return "\n".join(lines) + "\n"


def underscores(maze):
    def cell(place):
        ways = maze.directions(place)
        return "_ "["S" in ways] + "| "["E" in ways]

    rows = ("|" + "".join(cell((row, col)) for col in range(maze.cols)) for row in range(maze.rows))
    return "\n".join([" _" * maze.cols, *rows, ""])


def moving_ai(maze):
    rows = text_of(maze, "blocks").translate(str.maketrans("# SE", "@..."))
    return f"type octile\nheight {2 * maze.rows + 1}\nwidth {2 * maze.cols + 1}\nmap\n{rows}"


def num(maze):
    return "".join(
        f"{x} {y} {' '.join('10'[way in maze.directions((3 - y, x))] for way in 'NESW')}\n"
        for x in range(4)
        for y in range(4)
    )


WRITERS = {
    **{
        format: lambda maze, format=format: text_of(maze, format)
        for format in ("maze", "walls", "ascii", "blocks", "json", "matrix", "csv", "hex")
    },
    "blocks with gaps": lambda maze: with_gaps(text_of(maze, "blocks"), "#"),
    "ascii with gaps": lambda maze: with_gaps(text_of(maze, "ascii"), "---"),
    "walls with gaps": lambda maze: with_gaps(text_of(maze, "walls"), "───"),
    "letters": lambda maze: text_of(maze, "blocks").translate(str.maketrans("# SE", "X.AB")),
    "doubled": lambda maze: re.sub("(.)", r"\1\1", text_of(maze, "blocks")),
    "list": lambda maze: json.dumps(text_of(maze, "blocks").split("\n")[:-1], indent=1),
    "underscores": underscores,
    "movingai": moving_ai,
    "num": num,
}


@pytest.mark.parametrize("format", WRITERS)
def test_no_prefix_gives_a_wrong_length_in_silence(format):
    for seed, exit in enumerate(["bottom-right", "1,2"]):
        maze = Maze.generate(4, 4, algorithm="backtracker", braid=seed / 2, exit=exit, seed=seed)
        text = WRITERS[format](maze)
        length = Maze.parse(text).shortest_path().length
        # The first few glyphs of a .maze are a whole maze, which nothing can tell.
        for stop in range(2, len(text)):
            try:
                cut = Maze.parse(text[:stop])
            except MazeError:
                continue
            assert cut.note or cut.shortest_path().length == length, text[:stop]


@pytest.mark.parametrize(
    "text",
    [
        "#######\n#S  E #\n##### #\n#  ",
        "#######\n#S#   #\n#   #E",
        "XXXXXXX\nXS  E X\nXXXX",
        "S....\n.###.\n..E",
        "0 0 0 1 0\n1 1 0 1 0\n0 0 0 0 0\n0 1",
        "0,0,0,1,0,0\n1,1,0,1,0,0\n0,0,0,0,0,0\n0,1",
        "┌───┬───┐\n│ S │   │\n│   ╵   │\n│     E │\n└─────",
        "+--+--+\n|S  E |\n+--+",
        " _ _ _\n|S E  |\n|_",
        "[[1, 1, 1], [2, 0, 3], [1, 1, 1], ",
    ],
)
def test_a_last_line_that_stops_early_is_refused(text):
    with pytest.raises(FormatError, match="cut short"):
        Maze.parse(text)


def test_an_exit_in_the_bottom_wall_is_said_unless_the_drawing_is_surely_whole():
    assert "exit was taken from a gap" in Maze.parse("# ###\n#   #\n### #").note
    assert Maze.parse("3 5\n# ###\n#   #\n### #").note is None
    assert Maze.parse("#####\n     \n#####").note is None
    assert Maze.parse("╶─────┐\n      │\n┌─╴ ╶─┘\n│      \n└─────╴").note is None


@pytest.mark.parametrize("text", ["S....\n.###.\n..#E.\n", "S.#.\n##.#\n..E.\n"])
def test_tiles_without_a_border_have_no_bottom_wall_to_be_broken(text):
    assert Maze.parse(text).note is None


def test_tiles_with_a_border_on_three_sides_may_be_cut():
    assert "bottom wall is broken" in Maze.parse("#######\n#S#E  #\n# ### #\n").note


def test_two_mazes_in_one_pipe_are_said():
    done = run("maze-solver-spa", stdin=SMALL.replace("█", "░", 1) + SMALL)
    assert done.out == "Path: EESSE (with length 5)\n"
    assert "no link crosses from row 2 to row 3, so this may be two mazes" in done.err
    assert Maze.parse("░═█\n║  \n█  ").note is None


@pytest.mark.parametrize(
    ("text", "path"),
    [
        ("#####\n#S# #\n# # #\n\n### #\n#E  #\n#####", "SSEESSWW"),
        ("XXXXX\nXSX X\nX X X\n\nXXX X\nXE  X\nXXXXX", "SSEESSWW"),
        ("#####\n#####\n\n#####\n#####", "EEEE"),
        ("+--+--+\n|S |  |\n+  +--+\n\n+--+  +\n|E    |\n+--+--+", "SESW"),
    ],
)
def test_an_empty_line_between_halves_is_an_open_row(text, path):
    maze = Maze.parse(text)
    assert maze.shortest_path().directions == path
    assert "as an open row" in maze.note


def test_an_ellipsis_is_a_note_but_a_row_of_dots_is_floor():
    drawing = "# # #\n#S#E#\n# # #\n#   #\n#####"
    assert Maze.parse(f"...\n{drawing}").shortest_path().length == 6
    assert Maze.parse(f".....\n{drawing}").rows == 6


def test_an_undefined_letter_in_a_moving_ai_map_is_a_stray():
    with pytest.raises(FormatError, match="6:2: stray character 'x'"):
        Maze.parse("type octile\nheight 2\nwidth 3\nmap\n.TW\n.x.\n")


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("format", ["maze", "walls"])
def test_glyphs_that_became_question_marks_name_the_cause(format, seed):
    text = text_of(Maze.generate(7, 9, seed=seed), format)
    with pytest.raises(FormatError, match="PowerShell"):
        Maze.parse(text.encode("ascii", "replace"))


@st.composite
def mazes_with_any_ends(draw):
    maze = draw(mazes(most=4))
    cells = st.sampled_from(list(maze))
    maze.move_ends(draw(cells))
    maze.exits = draw(st.lists(cells, min_size=1, max_size=3))
    return maze


def essence(maze, scale=1):
    """Return what a file must keep: how far each exit is, and each cell's links, margins aside."""
    distances = []
    for end in maze.exits:
        single = maze.copy()
        single.exits = [end]
        length = single.shortest_path().length
        distances.append(length and length * scale)
    return distances, len(links_of(maze)) * scale


@pytest.mark.parametrize(
    "format", ["shown", "maze", "walls", "ascii", "blocks", "json", "matrix", "hex"]
)
@settings(max_examples=80)
@given(mazes_with_any_ends())
def test_what_is_written_reads_back_or_the_loss_is_said(format, maze):
    assume(format != "shown" or maze.entrance not in maze.exits)  # One cell has one mark.
    with warnings.catch_warnings(record=True, action="always") as said:
        try:
            text = (
                maze.render(maze.shortest_path().path, style="plain")
                if format == "shown"
                else saved(maze, format)
            )
        except FormatError:
            return
    if not said:
        assert essence(Maze.parse(text)) == essence(maze, 1 + (format in ("blocks", "matrix")))


@pytest.mark.parametrize("style", ["ansi", "html"])
def test_coloured_output_reads_back_in_little_memory(style):
    maze = Maze.generate(300, 300, algorithm="prim", seed=1)
    data = maze.render(maze.shortest_path().path, blue=maze.coverage(), style=style).encode()
    assert Maze.parse(data) == maze
    tracemalloc.start()
    Maze.parse(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3 * len(data)
