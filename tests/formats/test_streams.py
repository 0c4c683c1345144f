"""Parting streams, however they were saved and however they arrive."""

import io
import json

import pytest
from helpers import BLOCKED, SMALL, saved
from hypothesis import given, settings
from hypothesis import strategies as st

from amazing import FormatError, Look, Maze, TooLargeError
from amazing.formats import streams
from amazing.support import files

MAZES = [Maze.parse(SMALL), Maze.parse(BLOCKED), Maze.generate(mask=["}}{", "#{ "], seed=1)]


class Trickle(io.RawIOBase):
    def __init__(self, data, size):
        self.rest, self.size = io.BytesIO(data), size

    def read(self, _):
        return self.rest.read(self.size)


def texts(format):
    return [saved(maze, format).decode() for maze in MAZES]


STREAMS = {
    "form feeds": "\f\n".join(texts("maze")),
    "spaces after": "\f  \n".join(texts("maze")),
    "around each": "\f\n" + "".join(f"Title\n{text}\n\f\n" for text in texts("maze")),
    "json": "".join(texts("json")),
    "json with marks": "".join("\ufeff" + text for text in texts("json")),
    "lines": "".join(texts("jsonl")),
    "no newlines": "".join(json.dumps(json.loads(text), sort_keys=True) for text in texts("json")),
    "json after glyphs": texts("maze")[0] + texts("json")[1] + texts("jsonl")[2],
    "titled lines": "# Data\n" + "".join(texts("jsonl")),
    "mixed": "\f\n".join([texts("json")[0], texts("maze")[1], texts("jsonl")[2]]),
}


@pytest.mark.parametrize("name", STREAMS)
@given(st.integers(1, 99), st.sampled_from(["\n", "\r\n"]), st.sampled_from(["utf-8", "utf-16"]))
def test_a_stream_gives_its_mazes_in_chunks_of_any_size(name, size, newline, encoding):
    data = STREAMS[name].replace("\n", newline).encode(encoding)
    assert list(Maze.load_all(Trickle(data, size))) == MAZES


@pytest.mark.parametrize("name", STREAMS)
def test_asking_for_one_of_several_is_an_error(name):
    with pytest.raises(FormatError, match="more than one maze"):
        Maze.load(io.StringIO(STREAMS[name]))
    with pytest.raises(FormatError, match="more than one maze"):
        Maze.parse(STREAMS[name])


def test_a_cut_or_foreign_line_spoils_only_itself():
    one, two, three = texts("jsonl")
    errors = []
    stream = io.StringIO(f"{one}{two[:60]}\nprose\n{two}oops\n{three}")
    assert list(Maze.load_all(stream, on_error=errors.append)) == MAZES
    assert [(error.source, error.line) for error in errors] == [("#2", 2), ("#4", 5)]


@pytest.mark.parametrize("size", [1, 50, 10_000])
def test_mazes_that_arrive_together_keep_their_order_names_and_lines(size):
    data, seen = "\f\n".join([SMALL, BLOCKED, "█═█═█\n", SMALL, SMALL]).encode(), []
    for maze in Maze.load_all(Trickle(data, size), on_error=seen.append):
        seen.append(maze.name)
    assert (seen[2].source, seen.pop(2).line, seen) == ("#3", 9, [None, "#2", "#4", "#5"])
    mazes = Maze.load_all(Trickle(data, size))
    assert [next(mazes), next(mazes)] == MAZES[:2]
    with pytest.raises(FormatError, match="#3:9"):
        next(mazes)


def test_a_first_line_that_lost_its_start_is_reported_and_the_rest_go_on():
    errors = []
    stream = io.StringIO("".join(texts("jsonl"))[20:])
    assert list(Maze.load_all(stream, on_error=errors.append)) == MAZES[1:]
    assert len(errors) == 1


def test_notes_after_a_lone_object_and_a_form_feed_in_a_picture_are_no_mazes():
    assert Maze.parse(texts("json")[0] + "Made on Monday.\n") == MAZES[0]
    picture = saved(MAZES[0], "png", look=Look("pixels"))
    assert Maze.parse(picture + b"\n\f\nmore") == Maze.parse(picture)


@pytest.mark.parametrize("fence", ["```", "```json"])
def test_nor_is_a_fence_round_an_object(fence):
    assert Maze.parse(f"{fence}\n{texts('json')[0]}```\n") == MAZES[0]


def test_the_limit_is_for_each_maze(monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 200)
    assert len(list(Maze.load_all(Trickle("\f\n".join([SMALL] * 50).encode(), 64)))) == 50
    with pytest.raises(TooLargeError):
        Maze.load(Trickle(SMALL.encode() * 50, 64))


CARVED = [Maze.generate(3, 4, algorithm="prim", seed=seed) for seed in range(3)]
FORMATS = ["maze", "json", "jsonl", "blocks", "ascii", "walls", "matrix", "hex"]
parts = st.builds(saved, st.sampled_from(CARVED), st.sampled_from(FORMATS))


def outcomes(data):
    errors = []
    return list(Maze.load_all(io.BytesIO(data), on_error=errors.append)), errors


@settings(max_examples=100)
@given(st.lists(st.tuples(parts, st.sampled_from([b"", b"\n", b"\f\n"])), min_size=2, max_size=4))
def test_mazes_that_are_joined_are_each_read_or_there_is_an_error(joined):
    mazes, errors = outcomes(b"".join(part + joint for part, joint in joined))
    assert errors or mazes == [Maze.parse(part) for part, _ in joined]


@settings(max_examples=100)
@given(st.sampled_from(["json", "jsonl", "maze"]), parts, st.data())
def test_a_maze_that_was_cut_is_not_passed_over(format, second, data):
    first = saved(CARVED[0], format) + b"\f\n" * (format == "maze")
    at = data.draw(st.integers(1, len(second.rstrip()) - 1))
    stream = data.draw(
        st.sampled_from([first + second[:at], second[at:] + b"\f\n" * (format == "maze") + first])
    )
    mazes, errors = outcomes(stream)
    assert len(mazes) + len(errors) >= 2


def test_a_long_list_on_many_lines_is_looked_at_once(monkeypatch):
    record = json.loads(texts("json")[0]) | {"labels": [{"a": "}{"}] * 2000}
    text, looked_at = json.dumps(record, indent=1), []
    peek = streams._Buffer.peek
    monkeypatch.setattr(
        streams._Buffer,
        "peek",
        lambda *given: looked_at.append(len(found := peek(*given))) or found,
    )
    assert len(list(Maze.load_all(io.StringIO(text * 2)))) == 2
    assert sum(looked_at) < 10 * len(text)
