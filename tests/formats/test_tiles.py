"""Grids of tiles as people type them: any characters, any packaging, and a legend inferred."""

import html
import json
import random
import re
import unicodedata
from contextlib import suppress
from itertools import product

import pytest
from helpers import mazes, refused, run, saved, write
from hypothesis import given, settings
from random_legends import options_of

from amazing import FormatError, Maze, OptionError

PLAN = """\
#########
#S#     #
# # ### #
#   #  E#
##### ###
#       #
#########"""
PATH = "SSEENNEEEESS"
OPEN_PLAN = "S#     \n # ### \n   #  E\n#### ##\n       "


def rows_of(legend, plan=PLAN):
    """Respell a plan, given the wall, the floor, the entrance and the exit."""
    tiles = dict(zip("# SE", legend, strict=True))
    return [[tiles[each] for each in line] for line in plan.split("\n")]


def typed(legend, separator="", plan=PLAN):
    return "".join(separator.join(row) + "\n" for row in rows_of(legend, plan))


def listed(legend, start="[", row="[{}],", stop="]", separator=", "):
    lines = ["    " + row.format(separator.join(each)) for each in rows_of(legend)]
    return "\n".join([start, *lines, stop])


def path_of(text, **options):
    return Maze.parse(text, **options).shortest_path().directions


FLOATS = [f"{value:.18e}" for value in (1, 0, 2, 3)]
KINDS = {
    "A and B": typed("# AB"),
    "lower case": typed("#.se"),
    "S and T": typed("X.ST"),
    "symbols": typed("# o*"),
    "one known mark": typed("# SX"),
    "E and X": typed("# EX"),
    "stars": typed("* SF"),
    "at signs": typed("@ kq"),
    "letters": typed("WPSE"),
    "dots for wall": typed(". SE"),
    "pluses and dashes": typed("+-SE"),
    "bars and underscores": typed("|_SE"),
    "shades": typed("█░SE"),
    "shaded wall": typed("▓ SE"),
    "hex digits": typed("F0AB"),
    "digits": typed("1023"),
    "zero for wall": typed("0123", " "),
    "spaced": typed("X SE", " "),
    "wide apart": typed("#.SE", "   "),
    "signed": typed([" 1", " 0", "-1", " 9"], " "),
    "commas": typed("10SE", ","),
    "commas and spaces": typed("10SE", ", "),
    "semicolons": typed("10SE", ";"),
    "tabs": typed("#.SE", "\t"),
    "empty fields": typed(["x", "", "S", "E"], ","),
    "quoted fields": typed(['"1"', '"0"', '"S"', '"E"'], ","),
    "spreadsheet margins": ",,,,,,,,,,\n" + re.sub("(?m)^(.+)$", r",\1,", typed("10SE", ",")),
    "an empty row": typed("10SE", ",").replace("\n", "\n,,,,,,,,\n", 1),
    "an empty line": typed("10SE", ";").replace("\n", "\n\n", 1),
    "exponents": typed(["1E+00", "0e0", "2.0", "3"], ","),
    "savetxt": "# a maze\n" + typed(FLOATS, " "),
    "words": typed(["wall", "path", "start", "stop"], " "),
    "emoji": typed("🧱🌿🐭🧀"),
    "selectors": typed(["⬛\ufe0f", "⬜", "🧙\u200d♂\ufe0f", "🏁"]),
    "emoji and blanks": typed(["🌲", "  ", "🐭", "🧀"]),
    "doubled": typed(["██", "  ", "S ", " E"]),
    "doubled marks": typed(["##", "..", "AA", "BB"]),
    "tripled": typed(["###", "   ", " S ", " E "]),
    "six wide": typed(["######", "      ", "  S   ", "  E   "]),
    "boxes for wall": typed(["[#]", "   ", " S ", " E "]),
    "dashes between": typed("10SE", " - "),
    "backslashes": typed("\\.SE", ","),
    "latex commands": typed(["\\#", " ", "S", "E"], " & ").replace("\n", " \\\\\n"),
    "blanks wide apart": typed("# SE", "  "),
    "latex": typed("1023", " & ").replace("\n", " \\\\\n"),
    "markdown": re.sub("(?m)^(.+)$", r"| \1 |", typed("# SE", " | ")).replace(
        "\n", "\n" + "|---" * 9 + "|\n", 1
    ),
    "brackets for wall": typed(["[]", "  ", "S ", "E "]),
    "size": "7 9\n" + typed("1023", " "),
    "size over digits": "9 7\n" + typed("1023"),
    "long string": 'maze = """' + typed("X SE").rstrip() + '"""',
    "framed title": f"{'*' * 40}\n*{'The maze':^38}*\n{'*' * 40}\n\n{typed('X SE')}",
    "python": listed("1023", "maze = [  # it's level (1)", "[{}],  # a row [x]"),
    "tuples": listed("1023", "MAZE = (", "({}),", ")"),
    "numpy": listed(["1.", "0.", "2.", "3."], "np.array([", stop="], dtype=np.float32)"),
    "numpy printed": listed("1023", row="[{}]", separator=" "),
    "c": listed("1023", "int maze[7][9] = {", "{{{}}}, /* row */", "};"),
    "java": listed(["'#'", "' '", "'S'", "'E'"], "char[][] m = {", "{{{}}}, // row", "};"),
    "booleans": listed(["True", "False", "'S'", "'E'"]),
    "rows printed": listed(["'#'", "' '", "'S'", "'E'"], "", "[{}]", ""),
    "strings": listed("# SE", "level = [", '"{}",', "]", ""),
    "strings on a line": repr(PLAN.split("\n")),
    "escapes": json.dumps(typed("█ SE").split("\n")[:-1]),
    "json object": json.dumps({"name": "one", "size": [7, 9], "grid": rows_of([1, 0, 2, 3])}),
    "json indented": json.dumps({"grid": rows_of("#.SE")}, indent=2),
    "program": listed("1023") + "\nWAYS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nprint(solve(m))",
}
SAVINGS = [
    str,
    lambda text: f"Maze no. 1\n\n```\n{text}\n```\nGood luck!\n",
    lambda text: f"Level 2\n{text}".replace("\n", "  \r\n").encode("utf-16"),
    lambda text: "".join(f"   {line}\n" for line in text.split("\n")),
]


@pytest.mark.parametrize("save", SAVINGS)
@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_is_the_same_maze(kind, save):
    maze = Maze.parse(save(KINDS[kind]))
    assert (maze.rows, maze.cols, maze.entrance, maze.exits) == (7, 9, (1, 1), ((3, 7),))
    assert maze.shortest_path().directions == PATH


def width(line):
    line = re.sub("\u200d.|\ufe0f", "", line.rstrip())
    return sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in line)


@pytest.mark.parametrize("kind", KINDS)
def test_the_answer_is_drawn_on_the_users_text(kind):
    maze = Maze.parse(KINDS[kind])
    path, bare = maze.shortest_path().path, maze.render()
    assert bare.strip() in KINDS[kind]
    coloured, page, plain = (maze.render(path, style=each) for each in ("ansi", "html", "plain"))
    assert coloured.count("\x1b[42m") >= len(path)
    assert page.count("<") == 2 * page.count("</span>")
    assert html.unescape(re.sub("<.*?>", "", page)) == re.sub(r"\x1b\[\d+m", "", coloured)
    if kind not in ("empty fields", "escapes"):
        assert [*map(width, plain.split("\n"))] == [*map(width, bare.split("\n"))]
    assert plain != bare
    assert path_of(coloured) == path_of(plain) == PATH


@pytest.mark.parametrize("separator", ["", " ", ","])
@pytest.mark.parametrize(("floor", "wall"), ["01", "10"])
def test_the_answer_on_an_unmarked_matrix_reads_back(separator, floor, wall):
    """Only one along the rim may fit both walls, and then the right one is offered."""
    rng, mazes = random.Random(separator), []
    for rows, cols, share in product(range(4, 10), range(4, 10), (0.1, 0.2, 0.3)):
        tiles = [floor, *rng.choices(wall + floor, [share, 1 - share], k=rows * cols - 2), floor]
        lines = (separator.join(tiles[at : at + cols]) for at in range(0, len(tiles), cols))
        with suppress(FormatError):
            mazes += [Maze.parse("\n".join(lines))] * (tiles.count(wall) > 2)
    mazes = [maze for maze in mazes if maze.entrance == (0, 0)]
    assert len(mazes) > 30
    for maze in mazes:
        path = maze.shortest_path().path
        shown = maze.render(path, red=() if path else maze.coverage(), style="plain")
        try:
            back = [Maze.parse(shown)]
        except FormatError as refusal:
            offers = refusal.offers if (0, maze.cols - 1) in path else ()
            back = [Maze.parse(shown, **options_of(offer)) for offer in offers]
        assert maze in back, shown


def test_an_answer_among_stars_is_not_drawn_in_stars():
    out = run("maze-solver-spa -s --color never", stdin="*****\n*A  *\n*** *\n*B  *\n*****").out
    assert out.split("\n")[1:-1] == ["*****", "*A••*", "***•*", "*B••*", "*****"]


@pytest.mark.parametrize("legend", ["# AB", "#.SE", "10SE", "X.SE", "1023", "⬛⬜SE"])
@pytest.mark.parametrize("strip", [str, str.rstrip])
def test_without_a_ring_convention_decides(legend, strip):
    lines = typed(legend, plan=OPEN_PLAN).split("\n")
    assert path_of("\n".join(map(strip, lines))) == PATH


def test_a_blank_side_of_an_open_grid_is_said():
    assert "margin" in Maze.parse("  S \n### \n  # \n E# ").note


def test_a_row_of_letters_is_no_word():
    assert Maze.parse("oohomEo\nxxoxxxo\nooooxoo\noxxoooS\nooooxxo").exits == ((0, 5),)


def test_a_row_that_holds_only_a_mark_is_a_row():
    assert path_of("A\n ## ##\n    #\n### #\n     B") == "EEESSSSEE"


@pytest.mark.parametrize(
    ("text", "format", "note"),
    [
        (typed("# SE"), "blocks", None),
        (typed("# AB"), "tiles", None),
        (typed("10sf", ","), "tiles", None),
        (typed("X AB"), "tiles", "read X as wall, A as the entrance, B as the exit"),
        (typed("01SE"), "tiles", "read 0 as wall, S as the entrance, E as the exit"),
        (typed("1032"), "tiles", "read 1 as wall, 2 as the entrance, 3 as the exit"),
        (typed("# *o"), "tiles", "read # as wall, * as the entrance, o as the exit"),
        (typed("% P."), "tiles", "read % as wall, P as the entrance, . as the exit"),
    ],
)
def test_what_is_not_conventional_is_said(text, format, note):
    assert (Maze.parse(text).format, Maze.parse(text).note) == (format, note)


@pytest.mark.parametrize(
    "level",
    [
        "#######\n#     #\n# $ . #\n#@$ . #\n#######",
        "######\n# .  #\n#*@  #\n#  $ #\n######",
        "#######\n#@$$..#\n# $ ..#\n##$####\n#######",
        "#####\n#@$.#\n#####",
    ],
    ids=["goals among blanks", "a box on its goal", "more goals than blanks", "no blanks"],
)
def test_a_sokoban_level_is_no_maze_without_saying(level):
    assert Maze.parse(level).note.startswith("read # as wall, @ as the entrance, $ as the exit")


def test_pacman():
    layout = typed("% P.").replace("%       %", "%G  o  G%")
    assert Maze.parse(layout).exits == ((3, 7),)
    with pytest.raises(FormatError, match="2 dots"):
        Maze.parse(layout.replace("o", "."))
    assert path_of(layout.replace("o", "."), marks="P.") == PATH


@pytest.mark.parametrize(
    ("before", "after", "order"),
    [
        ("9 7\n1 1\n7 3\n", "", "x,y from 0"),
        ("7 9\n", "1 1 3 7\n", "row,column from 0"),
        ("7 9\n", "2 2\n4 8\n", "row,column from 1"),
        ("start = (1, 1)\ngoal = (3, 7)\n", "", "row,column from 0"),
    ],
)
def test_ends_from_figures(before, after, order):
    maze = Maze.parse(before + typed("1000", " ") + after)
    assert (maze.entrance, maze.exits) == ((1, 1), ((3, 7),))
    assert order in maze.note


def test_the_note_names_no_mark_for_an_end_that_was_placed():
    assert Maze.parse(typed("X AB"), start=(5, 1)).note == "read X as wall, B as the exit"


def test_where_the_wall_is_clear_the_offers_are_of_ends():
    with pytest.raises(FormatError) as refusal:
        Maze.parse(typed("o K*").replace("o       o", "oX $$ ??o"))
    assert {offer.split()[1] for offer in refusal.value.offers} == {"o"}
    assert len(refusal.value.offers) == 3


def test_leetcode():
    text = "Input: maze = [[0,0,1],[1,0,0],[0,1,0]], start = [0,1], destination = [2,2]"
    assert path_of(text) == "SES"
    assert "true as wall" in Maze.parse("[[False, True], [False, False], [True, False]]").note
    assert Maze.parse("[[0,0,0],[0,1,0],[0,0,0]]").note.startswith("read 1 as wall;")
    assert path_of("[[0,0,0],[1,1,0],[1,1,0]]") == "EESS"
    assert path_of('[["+","+","."],[".",".","."],["+","+","."]]', start="1,0", exit="0,2") == "EEN"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0 1 1 0\n0 0 1 1\n1 0 0 1\n1 1 0 0".translate(str.maketrans("01", "kq")), "no maze here"),
        ("a,b,c,d\n0,0,0,1\n0,1,0,1\n1,0,0,0\n1,1,0,0\n", "this is a table"),
        (typed("# qz").replace("#       #", "#q     z#"), "2:2: 'q' may be an end"),
        (typed("1000", " ").replace("0 0 0 0 0 0 0", "0 0 0 0 0 0"), "6:1: this row has 8 tiles"),
        (listed("1023").replace("0, 0, 0, 0, 0, 0, 0", "0"), "this row has 3 tiles"),
        (listed("1023").replace("0, 0, 0, 0, 0, 0, 0", "0, " * 7 + "0"), "7:6: this row has 10"),
        (
            typed("X SE", " ").replace("X   X X X", "X   X|X X"),
            "3:10: stray character '|'",
        ),
        ("111111111\n121000001\n101011101\n10_", "4:4: the last line stops early"),
        (f"{typed('X SE')}\n{typed('X SE')}", "9:1: a second drawing"),
        (f"{listed('1023')}\n{listed('1023')}", "a second drawing"),
        ("9 9\n" + typed("1023", " "), "the header says 9"),
        ("7 9\n0 0 9 9\n" + typed("1000", " "), "not on the floor"),
        (listed("1000") + "\nstart = {x: 1, y: 1}\ngoal = {x: 3, y: 7}", "not on the floor"),
    ],
)
def test_what_is_unclear_or_damaged_is_refused(text, message):
    with pytest.raises(FormatError, match=re.escape(message)):
        Maze.parse(text)


def test_a_maze_with_no_path_keeps_its_reading():
    assert not Maze.parse(typed("01SE", plan=PLAN.replace("# # ### #", "### ### #"))).traversable


def test_the_user_settles_it():
    unclear = typed("XYkq", plan=OPEN_PLAN)
    assert path_of(unclear, wall="X", marks="kq") == PATH
    assert Maze.parse(unclear, wall="X", marks="qk").entrance == (2, 6)
    assert path_of(typed(["-1", "7", "a", "b"], " ", OPEN_PLAN), wall="-1") == PATH
    assert path_of(typed("#~SE").replace("#~~~~~~~#", "#TTTTTTT#"), wall="#T") == PATH
    twice = typed("# qz").replace("#       #", "#q     z#")
    assert path_of(twice, start="1,1", exit="3,7") == PATH
    with pytest.raises(FormatError, match="'Z', which is no tile"):
        Maze.parse(unclear, wall="Z")
    with pytest.raises(OptionError, match="two marks"):
        Maze.parse(unclear, wall="X", marks="k")


def test_the_commands_take_wall_and_marks():
    write("in/a.txt", typed("XYkq", plan=OPEN_PLAN))
    done = run("maze-solver-spa --wall X --marks kq in/a.txt")
    assert (done.out, done.err) == (f"Path: {PATH} (with length 12)\n", "")
    assert "traversable" in run("maze-solver-summary --wall X in/a.txt").out
    assert "--wall is for tiles" in refused("maze-solver-spa --from blocks --wall X in/a.txt")


def test_from_blocks_is_tiles_of_one_character_with_a_known_wall():
    assert Maze.parse(KINDS["doubled"], "blocks").cols == 18
    assert Maze.parse(typed("# AB"), "blocks") == Maze.parse(typed("# AB"))
    with pytest.raises(FormatError, match="no maze here in the format 'blocks'"):
        Maze.parse(typed("X AB"), "blocks")


POSTS = "+--+--+--+\n|S |     |\n+  +  +  +\n|     | E|\n+--+--+--+"


@pytest.mark.parametrize("marks", ["SE", "ab", "SF", "pg", "kq", "12"])
@pytest.mark.parametrize("post", "+*#.x")
def test_walls_take_the_same_marks_and_any_post(post, marks):
    maze = Maze.parse(POSTS.translate(str.maketrans("+SE", post + marks)))
    assert (maze.format, maze.shortest_path().directions) == ("walls", "SENES")
    shown = maze.render(maze.shortest_path().path, style="plain")
    assert shown.count(post) == 12
    assert path_of(shown) == "SENES"


@pytest.mark.parametrize(
    "text",
    [
        "+--+--+--+\na  |     |\n+  +  +  +\n|     |  b\n+--+--+--+",
        "+A +--+--+\n|  |     |\n+  +  +  +\n|     |  |\n+--+--+ B+",
        ".--.--.--.\n|s |     |\n:  :  :  :\n|     | f|\n'--'--'--'",
        " _ _ _\n|a|   |\n|_ _|b|",
    ],
)
def test_marks_in_gaps_and_mixed_posts(text):
    assert path_of(text) == "SENES"


@pytest.mark.parametrize("format", ["matrix", "csv"])
@settings(max_examples=60)
@given(mazes())
def test_a_matrix_reads_back_with_the_same_ends(format, maze):
    back = Maze.parse(saved(maze, format))
    assert (back.entrance, *back.exits) == tuple(
        (2 * row + 1, 2 * col + 1) for row, col in (maze.entrance, *maze.exits)
    )
    assert str(back) == str(Maze.parse(saved(maze, "blocks")))


def test_a_matrix_is_zeros_and_ones():
    assert run("maze-convert --to matrix", stdin="██").out == "1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n"
    for options in ("", "--to matrix"):
        run(f"maze-convert {options} -o a.csv", stdin="█░")
        with open("a.csv") as file:
            assert file.read() == "1,1,1,1,1\n1,3,0,2,1\n1,1,1,1,1\n"


@pytest.mark.parametrize("width", [2, 3, 4])
def test_our_own_wide_passages_are_not_wide_tiles(width):
    wide = f"--corridor-width {width} --wall-width {width}"
    maze = Maze.parse(run(f"mazemaker -r 3 -c 4 -a prim --seed 1 --to blocks {wide}").out)
    assert (maze.rows, maze.cols) == (7 * width, 9 * width)


@pytest.mark.parametrize(
    "text", ["##  S\n#### \n####E", "   #S\n## #\n##  E", "##..S\n####.\n####E"]
)
def test_an_odd_number_of_columns_is_not_doubled_tiles(text):
    maze = Maze.parse(text)
    assert (maze.cols, maze.shortest_path().directions) == (5, "SS")
