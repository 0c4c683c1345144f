"""A class set: a different sheet for each pupil."""

import re
from pathlib import Path

import pytest
from books import carved, texts_of
from helpers import refused, run, write
from seeing import pages_of

from amazing import FormatError
from amazing.book.roster import names_in

PUPILS = ["Ann Lee", "Zoë O'Neil", "Bo <b>"]


def stream_of(*seeds):
    return "\f\n".join(f"{carved(seed=seed)}\n" for seed in seeds)


@pytest.fixture(autouse=True)
def names():
    write("class.csv", "\n".join(PUPILS))


def test_each_pupil_has_a_sheet_and_the_key_has_their_names():
    line = "maze-book --names class.csv --title Monday --per-page 2 -o b.pdf"
    assert run(line, stdin=stream_of(*range(9))).err == ""
    *sheets, key = texts_of(Path("b.pdf").read_bytes())
    assert sheets == [
        f"Monday Name {name} Date Maze {2 * at + 1} Maze {2 * at + 2} {at + 1}"
        for at, name in enumerate(PUPILS)
    ]
    found = re.findall(r" (\D+) Maze \d on page (\d)", key.removeprefix("Answers"))
    assert found == [(name, str(at)) for at, name in enumerate(PUPILS, 1) for _ in range(2)]


def test_a_repeated_maze_does_not_count():
    told = refused("maze-book --names class.csv -o b.pdf", stdin=stream_of(1, 2, 1))
    assert "need 3 different mazes, and there are 2" in told


def test_a_book_file_is_gone_through_until_all_have_a_sheet():
    write("b.toml", 'names = "class.csv"\ncount = 2\nper-page = 2\nbox = 5\ncaption = ["A", "B"]')
    run("maze-book b.toml -o b.pdf --answers none")
    assert all(re.search(r"\d A Maze \d B", page) for page in texts_of(Path("b.pdf").read_bytes()))
    assert len({page.image.crop((0, 150, 595, 400)).tobytes() for page in pages_of("b.pdf")}) == 3


def test_a_web_page_names_the_pupils_as_text():
    run("maze-book --names class.csv -o b.html", stdin=stream_of(1, 2, 3))
    assert "<bdi>Bo &lt;b&gt;</bdi>" in Path("b.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("-o b.pdf --title T --cover", "has no --cover"),
        ("-o b.pdf --title T --outer-cover c.pdf", "has no --outer-cover"),
        ("-o class.csv --to pdf", "write to another file"),
    ],
)
def test_what_a_class_set_refuses(options, message):
    assert message in refused(f"maze-book --names class.csv {options}", stdin=stream_of(1, 2, 3))


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\n\n  Bo Wu \n",
        "Class 4B:\n1. Ann Lee\n2. Bo Wu",
        "Class 4B\n\x1b[32mAnn Lee\x1b[0m\nBo Wu\0",
        "- Ann Lee\n- Bo Wu",
        "1\tAnn Lee\n2\tBo Wu",
        "Ann Lee, Bo Wu",
        "Name\nAnn Lee\nBo Wu",
        "Students\nAnn Lee\nBo Wu",
        "Class 4B\n\nNo;Student name;Mark\n1;Ann Lee;7,5\n;;\n2;Bo Wu;8\n;Total;15,5",
        "Student,Parent name,Pupil's Name\n17,Jo Lee,Ann Lee\n18,Al Wu,Bo Wu",
        '"Last Name","First Name","Email"\n"Lee","Ann","a@b.c"\n"Wu","Bo",""',
        "Name\tSurname\nAnn\tLee\nBo\tWu",
        "No.,Pupil name,DOB\n1,Ann Lee,x\n2,Bo Wu,y\nTotal,2,",
        "Student,ID\n    Points Possible,\nAnn Lee,1\nBo Wu,2",
        "Legal Surname,Legal Forename,Preferred Forename\nLee,Ann,Annie\nWu,Bo,Bo",
        "Name;Vorname\nLee;Ann\nWu;Bo",
        "Full name,First name\nAnn Lee,Ann\nBo Wu,Bo",
        "| Name | Mark |\n| --- | --- |\n| Ann Lee | 1 |\n| Bo Wu | 2 |",
    ],
)
def test_names_are_read_as_people_save_them(text):
    assert names_in(text) == ["Ann Lee", "Bo Wu"]


def test_a_name_is_not_taken_for_a_heading_or_a_total():
    assert names_in("Ann\nGiven\nSum Ting\nAnn") == ["Ann", "Given", "Sum Ting", "Ann"]


@pytest.mark.parametrize("text", ["Lee, Ann\nWu, Bo", 'Name\n"Lee, Ann"\nWu, Bo'])
def test_a_comma_may_be_part_of_a_name(text):
    assert names_in(text) == ["Lee, Ann", "Wu, Bo"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,Set,Name,Set\nAnn,1,Bo,2", "several columns"),
        ("Boys,Girls\nBo,Ann", "several columns"),
        ("Name\n", "no names"),
        ("Who,Mark\nAnn,7\nBo,8", "which column"),
        ("A,B,C\nD,E,F", "which"),
    ],
)
def test_a_list_that_is_unclear_is_refused(text, message):
    with pytest.raises(FormatError, match=message):
        names_in(text)
