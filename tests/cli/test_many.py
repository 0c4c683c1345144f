"""Streams and many files, through the commands."""

import json
import os
import subprocess
from pathlib import Path
from unittest import mock

import pytest
from helpers import BLOCKED, SMALL, environment, refused, run, write

from amazing import Maze

SHORT = "█═█\n"
STREAM = f"{SMALL}\f\n{BLOCKED}\f\n{SHORT}"
LINES = ["Path: EESSE (with length 5)", "No path", "Path: EE (with length 2)"]


def folder(name):
    return [path.read_text("utf-8") for path in sorted(Path(name).iterdir())]


@pytest.mark.parametrize(("format", "between"), [("maze", "\f\n"), ("ascii", "\f\n"), ("json", "")])
def test_a_stream_holds_the_mazes_of_the_folder(format, between):
    line = f"mazemaker -a prim -b 5..9 -n 9 --seed 3 --to {format}"
    run(f"{line} --out-dir a")
    run(f"{line} -j 2 -f a.txt")
    assert run(line).out == Path("a.txt").read_text("utf-8") == between.join(folder("a"))
    assert [maze.rows for maze in Maze.load_all("a.txt")] == [5, 6, 6, 6, 7, 8, 8, 8, 9]


def test_a_data_set_is_our_json_a_line_with_paths_and_seeds():
    run("mazemaker -r 3 -c 4 -s 2 -n 20 --seed 1 --solution -f a.jsonl")
    lines = Path("a.jsonl").read_text("utf-8").splitlines()
    pretty = run("mazemaker -r 3 -c 4 -s 2 -n 20 --seed 1 --solution --to json").out
    records = list(map(json.loads, lines))
    assert records == json.loads("[" + pretty.replace("}\n{", "},{") + "]")
    for record in records:
        path = Maze.generate(**record["options"], seed=record["seed"]).shortest_path().path
        assert record["path"] == (list(map(list, path)) or None)
    assert {record["path"] is None for record in records} == {True, False}


def test_seed_and_options_survive_conversion_but_not_change():
    made = run("mazemaker -a prim -b 4 --seed 7 --to json").out
    again = json.loads(run("maze-convert --to json --solution", stdin=made).out)
    assert (again["seed"], again["options"]) == (7, {"algorithm": "prim", "rows": 4, "cols": 4})
    assert "seed" not in run("maze-convert --to json --start 1,1", stdin=made).out
    assert "seed" not in run("maze-transform --to json", stdin=made).out


def test_unique_finds_every_maze_there_is_and_refuses_one_more():
    line = "mazemaker -a wilson -r 2 -c 3 --seed 1 --unique"
    mazes = run(f"{line} -n 15").out.split("\f\n")
    assert len(set(mazes)) == 15
    run(f"{line} -n 15 -j 2 --out-dir a")
    assert folder("a") == mazes
    seed = sorted(os.listdir("a"))[-1].split("seed")[1].removesuffix(".maze")
    assert run(f"mazemaker -a wilson -r 2 -c 3 --seed {seed}").out == mazes[-1]
    assert "found only 15 different" in refused(f"{line} -n 16 -f b.maze")
    assert os.listdir() == ["a"]


def test_pictures_need_a_folder():
    assert "--out-dir" in refused("mazemaker -n 2 -f a.svg")
    assert "--out-dir" in refused("maze-convert -o a.png", stdin=STREAM)
    assert os.listdir() == []


def test_a_solver_names_its_results_only_for_several_files():
    write("d/a.maze", STREAM)
    write("b.txt", SHORT)
    assert run("maze-solver-spa d/a.maze", status=1).out.splitlines() == LINES
    names = ["d/a.maze", "d/a.maze#2", "d/a.maze#3", "b.txt"]
    assert run("maze-solver-spa d b.txt", status=1).out.splitlines() == [
        f"{name}:{line}" for name, line in zip(names, [*LINES, LINES[2]], strict=True)
    ]
    found = run("maze-solver-dfs --json", stdin=STREAM, status=1).out.splitlines()
    assert [json.loads(line)["file"] for line in found] == ["-", "-#2", "-#3"]
    assert run("maze-solver-wall b.txt nope b.txt", status=2).out == "b.txt:yes\n" * 2


def test_what_a_solver_shows_or_writes_reads_back_as_a_stream():
    shown = run("maze-solver-spa --show -o a.maze", stdin=STREAM, status=1).out
    assert run("maze-convert", stdin=shown).out == run("maze-convert a.maze").out == STREAM


def test_a_bad_maze_is_placed_in_the_stream_and_the_rest_go_on():
    done = run("maze-solver-spa", write("s", f"{SMALL}\f\n█═?█\n\f\nprose\n\f\n{SHORT}"), status=2)
    assert done.out.splitlines() == LINES[::2]
    places = [line.split(": ")[1] for line in done.err.splitlines()]
    assert places == ["s#2:5:3", "s#3:7"]


def test_a_stream_with_a_bad_maze_is_not_replaced_by_the_rest_of_itself():
    for content in (f"{SMALL}\f\nprose\n", f"{STREAM}\f\nprose\n\f\n{SHORT}"):
        write("s.maze", content)
        assert "left as it was" in run("maze-convert s.maze -o s.maze", status=2).err
        assert folder(".") == [content]


@pytest.mark.parametrize("command", ["maze-solver-spa", "maze-solver-summary", "maze-convert"])
@pytest.mark.parametrize("format", ["maze", "jsonl"])
def test_an_answer_comes_before_the_pipe_is_closed(command, format):
    piece = run(f"maze-convert --to {format}", stdin=SHORT).stdout + b"\f\n" * (format == "maze")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(["timeout", "60", command], env=environment(), **pipes) as process:
        process.stdin.write(piece)
        assert process.stdout.readline().decode() == run(command, stdin=SHORT).out


def test_a_reader_that_has_had_enough_ends_the_whole_pipe():
    line = "mazemaker -b 90 -n 1000000 | maze-solver-summary | head -3; echo ${PIPESTATUS[*]}"
    done = run("bash -c", line)
    assert (done.out.splitlines()[3:], done.err) == (["141 141 0"], "")


def test_the_summary_passes_on_the_mazes_that_it_chose():
    chosen = run("maze-solver-summary --sort length --top 2 --to maze", stdin=STREAM).out
    assert chosen == f"{SHORT}\f\n{SMALL}"
    ties = run("maze-solver-summary --sort size --names", stdin="\f\n".join([SHORT] * 11)).out
    assert ties.split()[-3:] == ["-#9", "-#10", "-#11"]
    run("maze-book -o a.html", stdin=chosen)
    assert Path("a.html").read_text("utf-8").count("<figure") == 2


def test_a_folder_is_converted_file_by_file_and_nothing_is_replaced_unasked():
    write("in/deep/s.maze", STREAM)
    write("in/a.maze", SHORT)
    run("maze-transform in R --out-dir out")
    names = {path.as_posix() for path in Path().glob("out/**/*.maze")}
    assert names == {"out/a.maze", "out/deep/s.maze", "out/deep/s#2.maze", "out/deep/s#3.maze"}
    assert Path("out/a.maze").read_text("utf-8") == "█\n║\n█\n"
    assert "--force" in refused("maze-convert in/a.maze --out-dir out")
    write("a.txt", SMALL)
    assert "same name" in refused("maze-convert in/a.maze a.txt --out-dir out --force")
    assert Path("out/a.maze").read_text("utf-8") == SHORT
    assert "operation must be one of" in refused("maze-transform in/a.maze 45")


def test_a_folder_named_like_an_operation_is_read_when_nothing_is_piped(terminal):
    write("d/a.maze", SHORT)
    assert run("maze-transform d", stdin=SMALL).out == run("maze-transform 180", stdin=SMALL).out
    terminal.enter("maze-transform d")
    terminal.wait_for("║")


def test_what_would_be_a_silent_surprise_is_said():
    os.mkdir("empty")
    assert "--glob" in refused("maze-solver-summary --check empty")
    assert "--glob" in run("maze-solver-summary empty", write("a.maze", SMALL)).err
    assert "--glob" in refused("maze-solver-spa empty")
    assert "needs --show" in run("maze-solver-spa --html", stdin=SMALL).err
    assert run("mazemaker -b 3 -o x.txt").err == ""


def test_a_blocked_roll_says_so_on_a_terminal_alone(terminal):
    line = "mazemaker -b 10 --seed 1"
    assert run(line).err == ""
    terminal.enter(line)
    terminal.wait_for("no path through this maze: -e")


def test_the_game_plays_a_stream_in_turn_and_the_editor_refuses_it(terminal):
    write("s.maze", f"{SHORT}\f\n{SMALL}")
    terminal.enter("cat s.maze | maze-play")
    terminal.wait_for("1×3")
    terminal.press("n")
    terminal.wait_for("3×4", "<stdin>#2")
    terminal.press("q")
    terminal.assert_restored(0)
    terminal.enter("maze-edit s.maze")
    terminal.wait_for("more than one maze")
    terminal.assert_restored(2)


def test_a_folder_never_replaces_what_is_being_read():
    write("w/a.json", run("maze-convert --to json", stdin=SHORT).out)
    write("w/a.maze", STREAM)
    done = run("maze-convert w --glob *.json --out-dir w --force", status=2)
    assert "being read" in done.err
    assert Path("w/a.maze").read_text("utf-8") == STREAM


def test_a_folders_json_lines_are_found_if_they_are_ours():
    run("mazemaker -a prim -b 4 -n 3 --to jsonl --out-dir set")
    Path("set/log.jsonl").write_text('{"loss": 0.5}\n')
    assert len(run("maze-solver-summary --csv set").out.splitlines()) == 1 + 3


def test_a_second_exit_that_is_off_one_maze_is_that_mazes_error():
    write("a.maze", SHORT)
    write("b.maze", SMALL)
    done = run("maze-solver-spa a.maze b.maze --exit 0,2 --exit 1,0", status=2)
    assert done.out == "b.maze:Path: EE (with length 2)\n"
    assert done.err.startswith("maze-solver-spa: a.maze: 1,0 is off the grid")


def test_a_blank_maze_in_the_editor_has_every_exit_that_was_given(monkeypatch):
    monkeypatch.setattr("amazing.cli.commands.maze_edit.keyboard", mock.Mock())
    monkeypatch.setattr("amazing.tui.editor.EditApp", app := mock.Mock())
    app().return_code = 0
    run("maze-edit -r 1 -c 5 --exit 0,2 --exit 0,4")
    assert app.call_args.args[0].exits == ((0, 2), (0, 4))
