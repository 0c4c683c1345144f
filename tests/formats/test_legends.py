"""The score at work: typed mazes are read, or offered, and never read wrongly."""

import re
from collections import Counter
from pathlib import Path

import pytest
from helpers import ROOT, refused, run, write
from random_legends import SHAPES, case_of, options_of, outcome

from amazing import FormatError, Maze

SAVINGS = [str, lambda text: f"Sheet four\n\n{text}\n\nThe end.\n".replace("\n", "\r\n")]


def samples(kind):
    """Return the text and the answer of each typed maze of a kind, under its name."""
    pattern = rf"(?ms)^=== {kind}: (.+?): ?(.*?)\n(.*?)(?=^=== |\Z)"
    found = re.findall(pattern, Path(__file__).with_name("typed_mazes.txt").read_text("utf-8"))
    return [pytest.param(text, answer, id=name) for name, answer, text in found]


def answers(maze):
    length = maze.shortest_path().length
    return ["{},{} {},{} {}".format(*maze.entrance, *exit, length or "-") for exit in maze.exits]


def offers_for(text):
    with pytest.raises(FormatError) as refusal:
        Maze.parse(text)
    return refusal.value.offers


@pytest.mark.parametrize("save", SAVINGS)
@pytest.mark.parametrize(("text", "answer"), samples("read"))
def test_a_clear_winner_is_read(text, answer, save):
    assert answer in answers(Maze.parse(save(text)))


@pytest.mark.parametrize(("text", "answer"), samples("offered"))
def test_in_doubt_the_right_reading_is_offered(text, answer):
    offered = [answers(Maze.parse(text, **options_of(offer))) for offer in offers_for(text)]
    assert len(offered) <= 3
    assert any(answer in each for each in offered)


@pytest.mark.parametrize(("text", "answer"), samples("refused"))
def test_prose_code_and_tables_are_refused(text, answer):
    with pytest.raises(FormatError, match=answer or None):
        Maze.parse(text)


@pytest.mark.parametrize("shape", SHAPES)
def test_random_legends_are_never_read_wrongly(shape):
    outcomes = Counter(outcome(case_of(shape, seed)) for seed in range(100))
    assert outcomes["wrong"] == 0
    assert outcomes["read"] >= 85
    assert outcomes["read"] + outcomes["offered"] >= 99


def test_a_ring_of_floor_is_not_read_inside_out():
    """With both marks on it, in tiles of no custom, it is just the same as a wall with doors."""
    cases = [case_of("ring of floor", seed) for seed in range(200)]
    outcomes = Counter(outcome(case) for case in cases if case.is_usual or not case.has_doors)
    assert (outcomes["wrong"], outcomes.total() > 160) == (0, True)
    assert outcomes["refused"] <= 1


@pytest.mark.parametrize(
    ("rows", "wall"),
    [
        ("kkSkkkk kqqqqqk kqkkkqk kqqqkqk kqkkkqk kqqqkqk kkkkEkk", "q"),
        ("kkkkkkk kqqqqqk kqkSkqk kqqqkqk kqkEkqk kqqqkqk kkkkkkk", "q"),
        ("FFFFFFF FHHHHHF FFFHFFF FHHHHHF FFFHFHF FHHHFHO FHFHFFF FHFHHHI FFFFFFF", "H"),
    ],
    ids=["where walls would meet", "inside walls", "against custom"],
)
def test_a_ring_is_doubted_where_its_marks_would_be_out_of_place(rows, wall):
    try:
        said = [Maze.parse(rows.replace(" ", "\n")).note]
    except FormatError as refusal:
        said = refusal.offers
    assert any(re.search(f"{wall} (as|is) wall", each) for each in said)


@pytest.mark.parametrize(
    ("text", "path"),
    [
        (",,,,,,\n,#,#,#,#,#,\n,#,S,#,E,#,\n,#,,#,,#,\n,,,,,,\n", "SSEENN"),
        (",,,,,,\n,#,#,#,#,#,\n,#,S,#,,#,\n,#,,#,#,#,\n,,,,,E,\n", "SSEEE"),
        (",,,,\n,S,#,E,\n,#,#,#,\n,,#,,\n,#,#,#,\n,,,,\n", "NEES"),
        (",,,,,,\n,S,,0,0,E,\n,0,,0,,,\n,0,0,0,,,\n,,,,,,\n", "SSEENNEE"),
    ],
    ids=["gaps", "an end outside", "over the top", "empty walls"],
)
def test_a_ring_of_empty_fields_is_read_rightly_or_offered(text, path):
    try:
        mazes = [Maze.parse(text)]
    except FormatError as refusal:
        mazes = [Maze.parse(text, **options_of(offer)) for offer in refusal.offers]
    assert path in [maze.shortest_path().directions for maze in mazes]


@pytest.mark.parametrize("margin", [" " * 9, ""])
@pytest.mark.parametrize(
    "rows",
    [["#####", "    #", "# # #", "# #  ", "#####"], ["..#..", ".....", "#.#.#", "..#..", "....."]],
)
def test_labels_beside_the_rows_mark_the_ends(rows, margin):
    lines = [margin + row for row in rows]
    lines[1], lines[3] = f" exit <- {rows[1]}", f"{lines[3]} <- start"
    maze = Maze.parse("\n".join(lines))
    assert (maze.cols, maze.entrance, maze.exits) == (5, (3, 4), ((1, 0),))


PLAN = ["#########", "#S#     #", "# # ### #", "#   #  E#", "##### ###", "#       #", "#########"]
BODIES = {
    "blocks": PLAN,
    "stars": [row.replace("#", "*") for row in PLAN],
    "doors": ["#######", "  #   #", "# # # #", "#   #  ", "#######"],
    "no ring": ["S#...#.", ".#.#...", "...#.#.", "##.#.#E"],
    "digits": ["1 0 1 1 1", "1 0 0 0 1", "1 1 1 0 1", "1 0 0 0 1", "1 0 1 1 1"],
    "underscores": [" _ _ _", "| |   |", "|_ _| |", "|_ _ _|"],
    "glyphs": ["█═╗", "╔═╝", "║  ", "╚═█"],
}


@pytest.mark.parametrize("body", BODIES)
@pytest.mark.parametrize(
    "gutter",
    ["# ", "// ", "> > ", " * ", "-- ", "; ", "% ", "#| ", "... ", "[INFO] ", "{:2}: ", "{:4}\t"],
)
def test_what_stands_before_every_row_is_no_column(gutter, body):
    lines = [(gutter.format(at) + row).rstrip() for at, row in enumerate(BODIES[body], 8)]
    assert Maze.parse("\n".join(lines)) == Maze.parse("\n".join(BODIES[body]))


@pytest.mark.parametrize("gutter", ["{}: ", "{:<2} ", "{:2} "])
def test_a_row_number_that_grows_a_digit_shifts_no_row(gutter):
    lines = [gutter.format(at) + row for at, row in enumerate(PLAN, 7)]
    assert Maze.parse("\n".join(lines)) == Maze.parse("\n".join(PLAN))


def test_the_line_breaks_of_a_web_page_are_no_columns():
    assert Maze.parse("<br>\n".join(PLAN)) == Maze.parse("\n".join(PLAN))


def test_a_wall_that_looks_like_a_comments_sign_stays():
    assert Maze.parse("\n".join(map(" ".join, PLAN))).cols == 9
    assert Maze.parse("# #####\n#   # #\n# #   #\n# #####").cols == 7
    assert Maze.parse("  *     *  \n      *   *\n* *        ").cols == 6


def test_with_no_ring_a_column_that_may_be_a_comments_sign_is_asked_about():
    text = "# S # . . .\n# . # . # .\n# . . . # .\n# # . # . E"
    with pytest.raises(FormatError, match="the # before each row may be a comment's, or a wall"):
        Maze.parse(text)
    assert Maze.parse(text, wall="#").entrance == (0, 1)


def test_an_error_behind_a_gutter_keeps_its_column():
    with pytest.raises(FormatError, match="2:4: stray character 'x'"):
        Maze.parse("# █═╗\n# ╔x╝\n# ╚═█")


def test_rows_that_are_commented_out_of_a_list_are_no_rows():
    text = "m = [\n[1,1,1,1],\n[2,0,0,1],\n" + "// [1,1,1,1],\n" * 3 + "[1,0,0,3],\n[1,1,1,1]]"
    assert Maze.parse(text).shortest_path().length == 4


@pytest.mark.parametrize("ink", "X*.ox+")
@pytest.mark.parametrize("ends", ["SE", "{0}{0}"])
def test_an_answer_that_is_drawn_in_is_floor(ink, ends):
    start, end = ends.format(ink)
    text = f"#######\n{start}~#~~~#\n#~#~#~#\n#~~~#~{end}\n# ### #\n#   # #\n#######"
    assert Maze.parse(text.replace("~", ink)).shortest_path().directions == "ESSEENNEESSE"


def test_a_line_that_leads_to_no_end_may_be_wall():
    text = "#########\n#S.X....#\n#..X....#\n#..X....#\n#..X...E#\n#.......#\n#########"
    assert any("X" in offer.partition("    #")[0] for offer in offers_for(text))


def test_the_two_letter_tiles_of_minigrid():
    maze = Maze.parse("WGWGWGWGWG\nWG>>WG  WG\nWG    GGWG\nWGWGWGWGWG")
    assert (maze.cols, maze.shortest_path().directions) == (5, "SEE")


def test_our_own_map_for_tiled_is_refused_for_what_it_is():
    Maze.generate(4, 4, seed=1).save("level.tmx")
    assert "a Tiled map is only written" in refused("maze-solver-spa level.tmx")


@pytest.mark.parametrize("spell", [str, repr])
def test_an_array_that_numpy_shortened_is_refused_as_that(spell):
    array = Maze.generate(20, 20, algorithm="prim", seed=1).to_array()
    assert "NumPy left out the middle" in refused("maze-solver-spa", stdin=spell(array))


def test_two_unmarked_mazes_with_nothing_between_are_refused():
    with pytest.raises(FormatError, match="5:1: a second drawing"):
        Maze.parse("#####\n#   #\n# # #\n#####\n" * 2)


def test_a_mark_in_a_corner_of_the_ring_stays_floor():
    assert Maze.parse("######k\n#...#.#\n#.#...#\n#####q#", start="0,6", exit="3,5").entrance == (
        0,
        6,
    )


def test_offers_are_lines_to_paste():
    write("a.txt", "#########\n#A.#...B#\n#....#.E#\n#########\n")
    first, *offers = run("maze-solver-spa a.txt", status=2).err.splitlines()
    assert first == "maze-solver-spa: a.txt: it is not clear where the ends are"
    assert offers[0] == "    --wall '#' --marks AE    # # is wall; from A to E"
    done = run(f"maze-solver-spa a.txt {offers[0].partition('    #')[0]}")
    assert ("length 9" in done.out, done.err) == (True, "")


def test_no_two_offers_have_the_same_flags():
    flags = [offer.partition("    #")[0] for offer in offers_for("..S#.\n##.#.\n.....")]
    assert len(set(flags)) == len(flags) == 3


def test_other_tiles_are_floor_and_the_note_names_them():
    note = Maze.parse("#######\n#S.K.K#\n#U###.#\n#..E..#\n#######").note
    assert note.endswith("E as the exit, K and U as floor, where only steps are counted")


def test_whether_the_ends_are_joined_is_no_evidence():
    """The same tiles are wall with the one door open, and with it shut."""
    plan = "qqqqqqq\nqSkqkkq\nqkk{}kkq\nqkkqkEq\nqqqqqqq"
    opened, shut = (Maze.parse(plan.format(door)) for door in "kq")
    assert (opened.traversable, shut.traversable, opened.note) == (True, False, shut.note)


def test_a_second_kind_of_wall_is_known_by_the_ring():
    text = "1,9,1,1,9,1,1\n9,2,1,0,0,0,9\n1,0,9,0,1,0,1\n1,0,0,0,9,3,1\n1,1,9,1,1,9,1"
    assert Maze.parse(text).shortest_path().directions == "SSEENNEESS"


@pytest.mark.parametrize("corner", ["", " "])
def test_an_empty_corner_is_no_end(corner):
    text = f"{corner},1,1,1,1\n1,0,1,0,1\n1,0,0,0,1\n1,1,1,1,1\n"
    assert Maze.parse(text).entrance == Maze.parse(" ####\n# # #\n#   #\n#### ").entrance == (1, 1)


def test_nor_is_the_empty_corner_of_an_array():
    maze = Maze.from_array([[0, 1, 1, 1, 1], [1, 0, 1, 0, 1], [1, 0, 0, 0, 1], [1, 1, 1, 1, 1]])
    assert (maze.entrance, maze.exits) == ((1, 1), ((2, 3),))


def test_blanks_round_an_outline_are_no_floor():
    maze = Maze.parse("  #####\n###...#\n#...#.#\n#.###.#\n### ###\n")
    assert (maze.entrance, maze.exits) == ((1, 3), ((3, 5),))


def test_a_corner_that_is_walled_off_is_not_taken():
    with pytest.raises(FormatError, match=r"first cell \(0,0\) is walled off"):
        Maze.parse(".#...\n#....\n..#..\n.....")
    with pytest.raises(FormatError, match=r"first cell \(1,1\) is walled off"):
        Maze.parse("#######\n# #   #\n##    #\n#     #\n#######")


@pytest.mark.parametrize("lone", ["S", "E", "k"])
def test_a_corner_is_not_taken_beside_a_lone_mark(lone):
    text = f"#######\n#..#..#\n#..{lone}..#\n#######"
    assert "--start" in offers_for(text)[0]
    assert Maze.parse(text, start="1,1", exit="1,5").shortest_path().length == 6


BLOCKS, DIGITS = "#####\n#S.E#\n#.#.#\n#####\n", "1 1 1 1\n2 0 0 1\n1 1 0 3\n1 1 1 1\n"
POSTS, GLYPHS = "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n", "█═╗\n╔═╝\n╚═█\n"
KINDS = [BLOCKS, DIGITS, POSTS, GLYPHS, "B93\nC6E\n\n0,0\n2,1\n", "[[1,1,1],[2,0,3],[1,1,1]]\n"]


@pytest.mark.parametrize("between", ["", "\n", "Second\n"])
@pytest.mark.parametrize("second", KINDS)
@pytest.mark.parametrize("first", KINDS)
def test_of_two_mazes_in_one_file_neither_is_read_alone(first, between, second):
    offers_for(first + between + second)


def test_nor_is_one_of_two_on_the_same_line():
    with pytest.raises(FormatError, match="a second matrix"):
        Maze.parse('{"a": [[1,1,1],[2,0,3],[1,1,1]], "b": [[1,2,1],[1,0,1],[1,3,1]]}')


@pytest.mark.parametrize(
    ("figures", "order", "exit"),
    [("0 0\n1 2", "row,column from 0", (1, 2)), ("1 1\n3 4", "row,column from 1", (2, 3))],
)
def test_a_headers_places_count_from_0_unless_only_1_fits(figures, order, exit):
    maze = Maze.parse(f"3 4\n{figures}\n....\n.#..\n..#.\n")
    assert (maze.entrance, maze.exits, order in maze.note) == ((0, 0), (exit,), True)


def test_places_that_fit_either_way_count_from_0_if_named_and_are_else_offered():
    grid = ".....\n....#\n#....\n"
    maze = Maze.parse(f"start = (1, 1)\ngoal = (2, 3)\n{grid}")
    assert (maze.entrance, maze.exits) == ((1, 1), ((2, 3),))
    with pytest.raises(FormatError, match="not clear where the ends are") as caught:
        Maze.parse(f"3 5\n1 1\n2 3\n{grid}")
    first, second, _ = caught.value.offers
    assert re.search("--start 1,1 --exit 2,3 .* from 0$", first)
    assert re.search("--start 0,0 --exit 1,2 .* from 1$", second)


def test_an_end_in_the_corner_of_a_wide_opening_shows_no_broken_wall():
    assert Maze.parse("#########\n#   #  B#\n### # ###\n#   #   #\nA      ##\n").note is None


def test_numbers_that_are_not_two_places_are_not_passed_over():
    with pytest.raises(FormatError, match="numbers"):
        Maze.parse("1 1\n1 3\n2 2\n#####\n#.#.#\n#...#\n#####")


def test_a_mark_that_hides_a_wall_is_refused_only_where_that_matters():
    with pytest.raises(FormatError, match="2:2: S hides whether there is a wall"):
        Maze.parse(" _ _ _\n|S _  |\n|E _ _|")
    assert Maze.parse(" _ _ _\n|S|   |\n|_ _|E|").shortest_path().directions == "SENES"


@pytest.mark.parametrize("control", ["\x1b]0;title\x07", "\x9b2J", "\x08"])
def test_show_passes_no_control_character_to_the_terminal(control):
    text = f"m = [[1, 1, 1, 1, 1],  # {control}\n     [2, 0, 0, 0, 3],\n     [1, 1, 1, 1, 1]]\n"
    out = run("maze-solver-spa --show --color never", stdin=text + "# A note.\n" * 30).out
    assert "[2, *, *, *, 3]" in out
    assert out.replace("\n", "").isprintable()


def test_a_maze_that_a_pipe_garbled_names_the_cause():
    with pytest.raises(FormatError, match="garbled"):
        Maze.parse(GLYPHS.encode().decode("cp437").encode("utf-16"))


def test_none_of_this_packages_source_is_read_as_a_maze():
    for path in sorted((ROOT / "amazing").glob("formats/[l-w]*.py")):
        with pytest.raises(FormatError):
            Maze.load(path)


@pytest.mark.parametrize(
    ("given", "ends"),
    [({"exit": "0,1"}, [(4, 3), (0, 1)]), ({"start": (4, 3)}, [(4, 3), (0, 1)])],
    ids=str,
)
def test_an_end_that_is_placed_in_one_gap_leaves_the_other_for_the_other_end(given, ends):
    maze = Maze.parse("# ###\n#   #\n# # #\n# # #\n### #\n", **given)
    assert [maze.entrance, *maze.exits] == ends


def test_an_exit_that_is_placed_in_the_only_gap_is_not_the_entrance_too():
    maze = Maze.parse("#####\n#   #\n# # #\n# #  \n#####\n", exit="3,4")
    assert maze.entrance == (1, 1)
    assert "the entrance is the first cell" in maze.note


@pytest.mark.parametrize("style", ["plain", "ansi"])
def test_ends_that_figures_gave_are_marked_where_the_answer_is_shown(style):
    maze = Maze.parse("5 7\n3 1\n1 5\n#######\n#   # #\n# # # #\n# #   #\n#######\n")
    assert Maze.parse(maze.render(maze.shortest_path(), style=style)) == maze


def test_a_gap_at_the_foot_of_a_side_wall_is_not_said_to_be_in_the_bottom_one():
    assert Maze.parse("+--+--+\n      |\n+--+  +\n|      \n+--+--+\n").note is None


def test_double_lines_with_no_marks_are_offered_first_as_walls():
    with pytest.raises(FormatError) as refusal:
        Maze.parse("═══╦═════╗\n   ║     ║\n║  ║  ║  ║\n║     ║   \n╚═════╩═══\n")
    assert refusal.value.offers == (
        "--from walls    # the lines are walls",
        "--from maze    # the lines are passages",
    )
