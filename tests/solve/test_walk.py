import json

import networkx as nx
import pytest
from helpers import BLOCKED, SMALL, graph_of, mazes, refused, run, write
from hypothesis import given
from hypothesis import strategies as st
from seeing import STEPS

from amazing import Maze, OptionError, TooLargeError


@given(mazes(most=4), st.text("NESW", max_size=5), st.booleans())
def test_a_walk_agrees_with_networkx(maze, steps, then_home):
    graph, trail = graph_of(maze), [maze.entrance]
    if then_home:
        steps += maze.shortest_path(maze.walk(steps).end).directions
    for way in steps:
        cell = trail[-1][0] + STEPS[way][1], trail[-1][1] + STEPS[way][0]
        if not graph.has_edge(trail[-1], cell):
            break
        trail.append(cell)
    walk, is_whole = maze.walk(steps), len(trail) > len(steps)
    assert (walk.trail, walk.end, walk.explored) == (trail, trail[-1], len(set(trail)))
    assert walk.blocked == (None if is_whole else len(trail))
    assert bool(walk) == (is_whole and trail[-1] in maze.exits)
    assert (walk.path, walk.directions) == ((trail, steps) if walk else ([], ""))
    lengths = nx.single_source_shortest_path_length(graph, maze.entrance)
    assert walk.shortest == min((lengths[e] for e in maze.exits if e in lengths), default=None)


@pytest.mark.parametrize(
    "text",
    [
        "eesse",
        "2E 2S 1E",
        "2e2sE0W",
        "E, E; S\r\nS\tE\n",
        "E-E-S -> S → E.",
        "['E', 'E', 'S', 'S', 'E']",
        "Path: EESSE (with length 5)\n",
        "a.maze#2:Path: EESSE (with length 5)",
        "RRDDR",
        "Right, right, then down, down and right.",
        "east east south south east",
        "**Answer:** `2right 2down right`",
        "→→↓↓→",
        "12. EESSE",
        "1) Go right 2 steps\n2) Go down 2 steps\n3) Go right",
        "Move 2 steps east, 2 south, then 1 step east",
        "R2 D2 R1",
        ["right", "E", "2S", "E"],
        Maze.parse(SMALL).shortest_path().path,
        "[[0, 0], [0, 1], [0, 2], [1, 2], [2, 2], [2, 3]]",
        json.dumps(
            [{"row": r, "col": c} for r, c in Maze.parse(SMALL).shortest_path().path], indent=1
        ),
        "(0,1) -> (0,2) -> (1,2) -> (2,2) -> (2,3)",
    ],
)
def test_spellings(text):
    assert Maze.parse(SMALL).walk(text).directions == "EESSE"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("down, rihgt", "'i' at character 8, in 'rihgt'"),
        ("EEX", "'X' at character 3"),
        ("right 2 down", "'2' at character 7"),
        ("E\N{LATIN SMALL LETTER LONG S}", "at character 2"),
        ("9" * 5000 + "E", "'9' at character 1"),
    ],
    ids=["misspelt", "letter", "count between", "look-alike", "endless count"],
)
def test_what_is_not_a_path_is_refused_with_its_place(text, cause):
    with pytest.raises(OptionError, match=cause):
        Maze.parse(SMALL).walk(text)


def test_a_huge_count_is_refused_before_it_is_spelt_out():
    with pytest.raises(TooLargeError, match="100,000,000 steps"):
        Maze.parse(SMALL).walk("999999999999E")


@pytest.mark.parametrize(
    ("path", "status", "verdict"),
    [
        ("EESSE", 0, "Right: the path is a shortest one, with length 5"),
        ("ESNESSE", 0, "Right: the path reaches the exit in 7 steps where 5 will do"),
        ("EES", 1, "Wrong: the path stops short at 1,2"),
        ("", 1, "Wrong: the path stops short at 0,0"),
        ("EESSEW", 1, "Wrong: the path stops short at 2,2"),
        ("EEE", 1, "Wrong: step 3 meets a wall, going E from 0,2"),
        ("0,0 0,1 1,2", 1, "Wrong: step 2 jumps from 0,1 to 1,2"),
        ("0,0 99,99", 1, "Wrong: step 1 jumps from 0,0 to 99,99"),
        ("0,0 0,1 0,2 0,3", 1, "Wrong: step 3 meets a wall, going E from 0,2"),
        ("No path", 1, "Wrong: there is a path"),
        ("N", 1, "Wrong: step 1 meets a wall, going N from 0,0"),
        ("EESSEE", 1, "Wrong: step 6 meets a wall, going E from 2,3"),
    ],
)
def test_verdicts(path, status, verdict):
    assert run("maze-solver-spa --try", path, stdin=SMALL, status=status).out == verdict + "\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_path_comes_from_a_file(encoding):
    write("answer", "2E 2S E\r\n".encode(encoding))
    assert "shortest" in run("maze-solver-spa --try @answer", stdin=SMALL).out


def test_a_solver_can_be_piped_in():
    write("a.maze", SMALL)
    run("bash -c", "maze-solver-dfs a.maze | maze-solver-spa a.maze --try @-")


def test_json_tells_how_far_the_walk_came():
    record = json.loads(run("maze-solver-spa --try EEE --json", stdin=SMALL, status=1).out)
    expected = {"found": False, "path": None, "end": [0, 2], "blocked": 3, "shortest": 5}
    assert record.items() >= expected.items()
    record = json.loads(run("maze-solver-spa --try E --json", stdin=BLOCKED, status=1).out)
    assert record["shortest"] is None


def test_the_walk_is_shown_green_if_right_and_red_if_wrong():
    out = run("maze-solver-spa --try ESNESSE --show --color never", stdin=SMALL).out
    assert out.split("\n", 1)[1] == "█┳┓╥\n╔┛┃╨\n  ┗█\n"
    out = run("maze-solver-spa --try ES --show", stdin=SMALL, status=1).out
    assert (out.count("\x1b[101m"), out.count("\x1b[42m")) == (3, 0)


def test_refusals():
    assert "nowhere: no such file" in refused("maze-solver-spa --try @nowhere", stdin=SMALL)
    assert "'\\x1b' at character 2" in refused("maze-solver-spa --try E\x1b", stdin=SMALL)
    assert "both" in refused("maze-solver-spa --try @-", stdin=SMALL)


@pytest.mark.parametrize("kind", ["-b 6", "-b 6 --weave 1", "--grid hex -b 4", "--grid polar -b 4"])
@pytest.mark.parametrize(
    "answering",
    ["maze-solver-dfs", "maze-solver-spa --json", "maze-convert --solution --to json"],
)
def test_each_answer_in_a_file_is_for_one_maze(kind, answering):
    run(f"mazemaker {kind} -n 6 --seed 1 -f s.jsonl")  # Some of the rolls have no path.
    status = int(answering != "maze-convert --solution --to json" and kind == "-b 6")
    write("answers", run(f"{answering} s.jsonl", status=status).out)
    done = run("maze-solver-spa s.jsonl --try @answers")
    assert [line[:5] for line in done.out.splitlines()] == ["Right"] * 6
    assert done.err == "maze-solver-spa: 6 of 6 right\n"


def test_an_answer_that_cannot_be_read_is_wrong_and_the_rest_go_on():
    write("s.maze", "\f\n".join([SMALL] * 5))
    write("answers", 'I give up\r\n\r\n{"path": "RRD\r\n{"path": ["2E", "2S", "E"]}\r\nEESSE')
    done = run("maze-solver-spa s.maze --try @answers", status=1)
    assert [line[:5] for line in done.out.splitlines()] == ["Wrong"] * 3 + ["Right"] * 2
    assert done.err.endswith(" 2 of 5 right\n")


@pytest.mark.parametrize("count", [1, 3])
def test_unequal_counts_are_refused_and_one_maze_may_have_a_path_on_many_lines(count):
    write("s.maze", f"{SMALL}\f\n{SMALL}")
    write("answers", "EESSE\n" * count)
    assert f"2 mazes, but has {count}" in refused("maze-solver-spa s.maze --try @answers")
    write("answers", "EESSE\n\nEESSE\n\n")
    run("maze-solver-spa s.maze --try @answers")
    write("answers", "EE\nSS\nE\n")
    run("maze-solver-spa --try @answers", stdin=SMALL)


@pytest.mark.parametrize(
    "answers",
    [
        "1. EESSE\n2. S\n3. RRDDR\n",
        "```text\nEESSE\nS\nRRDDR\n```\n",
        "EESSE\n\nRRDDR\n\n\n",
        json.dumps(["EESSE", None, ["R", "R", "D", "D", "R"]]),
        json.dumps([{"path": "EESSE"}, {}, {"path": "RRDDR"}], indent=1),
    ],
    ids=["numbered", "fenced", "one left out", "a list", "a list of objects"],
)
def test_answers_as_people_and_models_hand_them_in(answers):
    write("s.maze", "\f\n".join([SMALL] * 3))
    done = run("maze-solver-spa s.maze --try @-", stdin=answers, status=1)
    assert [line[:5] for line in done.out.splitlines()] == ["Right", "Wrong", "Right"]
