"""A book's chapters, contents, copyright page, rules and cover."""

import io
import re
from pathlib import Path

import pytest
from books import carved, cell_size_on, flag, kinds, pdf_of, texts_of
from fontTools.ttLib import TTFont
from helpers import refused, run, write
from pypdf import PdfReader
from seeing import colours_in, ink_of, pages_of

from amazing import Look, Maze, OptionError, Under
from amazing.book.volume import puzzle_of, rules_of
from amazing.draw.lettering import OWN_FONT


def folders(counts):
    for name, count in counts.items():
        for number in range(count):
            write(f"{name}/{number}.maze", f"{carved(5 + number)}\n")


def rows_of(contents):
    return re.findall(
        r"([A-Z][\w ]*?)(?: \.)+ (\d+)", re.sub(r"Mazes? \d+( to \d+)?", "", contents)
    )


def test_a_publishers_book():
    folders({"1-Easy": 2, "2-Very_Tricky": 9, "3-Fiendish": 4})
    write("c.txt", "Copyright © 2026 Zoë\r\n\r\nAll rights reserved.\r\n".encode("utf-16"))
    done = run(
        "maze-book 1-Easy 2-Very_Tricky/ 3-Fiendish --chapters --print --paper 8.5x11in "
        '--title "Rainy Day Mazes" --author "The Editors" --copyright c.txt -o book.pdf'
    )
    pages = texts_of(Path("book.pdf").read_bytes())
    assert (done.err, len(pages)) == ("", 28)
    assert pages[0] == "Rainy Day Mazes 15 mazes, with answers The Editors"
    assert pages[1] == "Copyright © 2026 Zoë All rights reserved."
    assert rows_of(pages[2].removeprefix("Contents")) == [
        ("How to play", "4"), ("Easy", "5"), ("Very Tricky", "9"), ("Fiendish", "19"),
        ("Answers", "25"),
    ]  # fmt: skip
    assert pages[3].startswith("How to play")
    assert [pages[at - 1] for at in (5, 8, 9, 19, 24)] == [
        "Chapter 1 Easy Mazes 1 to 2", "", "Chapter 2 Very Tricky Mazes 3 to 11",
        "Chapter 3 Fiendish Mazes 12 to 15", "",
    ]  # fmt: skip
    assert pages[24].startswith("Answers Answer 1 ")
    references = re.findall(r"(Maze|Answer) (\d+) (Answer|Maze) on page (\d+)", " ".join(pages))
    assert len(references) == 30
    for _, number, other, page in references:
        assert f"{other} {number} " in pages[int(page) - 1]
        assert re.search(rf" {page}\D*$", pages[int(page) - 1])


def test_long_contents_run_on_and_their_links_lead_to_the_chapters():
    pdf = pdf_of({f"Part {at}": [carved(3)] for at in range(25)}, paper="a5", how_to_play=False)
    pages, reader = texts_of(pdf), PdfReader(io.BytesIO(pdf))
    rows = [row for page in pages[:3] for row in rows_of(page.removeprefix("Contents"))]
    assert [name for name, _ in rows] == [*(f"Part {at}" for at in range(25)), "Answers"]
    assert all(name in pages[int(page) - 1] and int(page) % 2 for name, page in rows)
    links = [link["/Dest"][0] for page in reader.pages[:3] for link in page["/Annots"]]
    targets = [str(reader.get_page_number(link.get_object()) + 1) for link in links]
    assert targets[::2] == [page for _, page in rows]


def test_answers_alone_refer_to_the_pages_of_the_book_without_them():
    chapters = {"A": [carved(), carved()], "B": [carved()]}
    key, puzzles = (
        texts_of(pdf_of(chapters, title="T", answers=each)) for each in ("only", "none")
    )
    found = re.findall(r"Answer (\d) Maze on page (\d+)", key[1])
    assert (len(key), len(found)) == (2, 3)
    assert all(puzzles[int(page) - 1].startswith(f"Maze {number} ") for number, page in found)


def test_chapters_are_named_from_their_paths_and_sorted_apart():
    names = {
        "01_Big_ones": "Big ones", "2. Año": "Año", "3Hard": "Hard", "3D": "3D", "10x10": "10x10",
        "2026": "2026", "4-5x5": "5x5", "5.1-Parts": "Parts", "1.5x": "1.5x",
    }  # fmt: skip
    folders(dict.fromkeys(names, 2))
    write("9-last_one.maze.json", carved(4, grid="hex").dumps("json"))
    run("maze-book --chapters --sort size --reverse -o b.html", *names, "9-last_one.maze.json")
    page = Path("b.html").read_text("utf-8")
    assert re.findall(r'#chapter-\d+"><bdi>([^<]*)', page) == [*names.values(), "last one"]
    assert re.findall(r'"cols":(\d+)', page)[:4] == ["6", "5", "6", "5"]


@pytest.mark.parametrize(
    ("options", "notice", "message"),
    [
        ("1-A 2-A --chapters", "", "two chapters would be named 'A'"),
        ("--chapters", "", "a folder or a file for each chapter"),
        ("1-A --cover", "", "--cover needs --title"),
        ("1-A --answers none --answers-per-page 2", "", "cannot be used with"),
        ("1-A --author 迷", "", "--font"),
        ("1-A --names ''", "", "no such file"),
        ("1-A --copyright none.txt", "", "none.txt: no such file"),
        ("1-A --copyright c.txt", " \n", "c.txt: the copyright page is empty"),
        ("1-A --copyright c.txt", b"{\\rtf1 2026}", "not plain text"),
        ("1-A --copyright c.txt", "words\n" * 200, "too long for its place"),
    ],
    ids=range(10),
)
def test_parts_that_cannot_be_right_are_refused(options, notice, message):
    folders({"1-A": 1, "2-A": 1})
    write("c.txt", notice)
    assert message in refused(f"maze-book {options} -o b.pdf")
    assert not Path("b.pdf").exists()


@pytest.mark.parametrize("chapters", [{}, {"A": []}, {" ": [carved()]}])
def test_a_chapter_needs_a_name_and_mazes(chapters):
    with pytest.raises(OptionError):
        pdf_of(chapters)


def rules_for(*mazes, **options):
    return texts_of(pdf_of(mazes, how_to_play=True, **options))[0]


def test_how_to_play_explains_just_the_kinds_in_the_book():
    every = kinds()
    for heading, maze in every.items():
        page = rules_for(maze)
        found = {each for each in every if each in page}
        walls = {"Stay between the walls"} if heading != "Follow the lines" else set()
        assert found == {heading} | walls
    one, two, *_ = texts_of(pdf_of(every.values(), how_to_play=True, paper="a5"))
    assert all((one + two).count(heading) == 1 for heading in every)
    assert ("dead end" in one, "dead end" in two) == (False, True)


def test_how_to_play_names_just_the_marks_in_the_book():
    def named(*mazes, **options):
        words = ("points in", "points out", "the ring", "the square", "stub", "stars", "back.")
        page = rules_for(*mazes, **options)
        return [each for each in words if each in page]

    plain = {"stars": False, "answers": "none"}
    assert named(carved()) == ["points in", "points out", "stars", "back."]
    assert named(carved(start="centre"), **plain) == ["points out", "the ring"]
    assert named(carved(), look=Look(style="pipes"), **plain) == ["the ring", "the square"]
    assert named(kinds()["Follow the lines"], **plain) == ["the ring", "the square", "stub"]


def test_how_to_play_speaks_of_pictures_only_where_there_are_some():
    assert "Pictures" in rules_for(carved(), look=Look(exit_picture=flag("a.png")))
    assert "Pictures" not in rules_for(carved(), look=Look(caption="Go"))


def test_a_title_keeps_the_joiners_that_its_script_needs():
    Maze.save_book([carved()], page := io.StringIO(), "html", title=(title := "می\u200cروم"))
    assert f">{title}</h1>" in page.getvalue()


def test_labels_are_set_in_the_books_font_as_its_other_words_are():
    with TTFont(OWN_FONT) as font:
        font.getBestCmap().update({ord("大"): "A", ord("象"): "B"})
        for record in font["name"].names:  # ReportLab keeps one font of each name.
            record.string = "More"
        font.save("more.ttf")
    run("mazemaker -b 6 --seed 1 --spell 大象 -f a.json")
    assert "--font" in refused("maze-book a.json -o b.pdf")
    run("maze-book a.json -o b.pdf --font more.ttf")
    assert {"大", "象"} <= set(texts_of(Path("b.pdf").read_bytes())[0])


def test_the_example_of_bridges_goes_over_one_and_under_one():
    example = list(rules_of([puzzle_of("", kinds()["Bridges"]._model, Look())]))[-1]
    tiling = example.model.tiling
    crossed = [tiling.cell(cell) for cell in example.path if tiling.is_crossing(cell)]
    assert {isinstance(cell, Under) for cell in crossed} == {True, False}


def test_a_worksheet_has_its_title_on_its_one_page():
    options = {"title": "Monday", "author": "Class 2", "per_page": 2, "answers": "none"}
    two, three = [carved()] * 2, [carved()] * 3
    assert texts_of(pdf_of(two, **options)) == ["Monday Maze 1 Maze 2 Class 2"]
    assert texts_of(pdf_of(two, cover=True, **options))[0] == "Monday 2 mazes Class 2"
    assert len(texts_of(pdf_of(three, **options))) == 3
    assert [page[:11] for page in texts_of(pdf_of(three, cover=False, **options))] == [
        "Monday Maze"
    ] * 2


@pytest.mark.parametrize("count", [1, 2, 4, 6, 9, 12])
def test_answers_per_page(count):
    pages = texts_of(pdf_of([carved(3)] * 13, answers="only", answers_per_page=count))
    *full, last = (page.count("Maze on page") for page in pages)
    assert (set(full), sum(full) + last) == ({count}, 13)


def test_stars_can_be_left_out():
    write("a.maze", f"{carved()}\n")
    for option, has_stars in (("", True), ("--no-stars", False)):
        run(f"maze-book a.maze -o b.pdf {option}")
        run(f"maze-book a.maze -o b.html {option}")
        page = pages_of("b.pdf")[0]
        _, top, right, bottom = page.box_of("Maze 1")
        beside = ink_of(page.image.crop((right + 4, top, page.image.width, bottom)))
        assert bool(beside.getbbox()) == ("★" in Path("b.html").read_text("utf-8")) == has_stars


def test_captions_and_clip_art_are_on_the_puzzles_and_not_on_the_answers():
    look = Look(caption="Find <the> cheese", start_picture=flag("a.png"))
    pdf = pdf_of([carved()] * 2, per_page=2, look=look)
    assert [page.count("Find <the> cheese") for page in texts_of(pdf)] == [2, 0]
    puzzles, answers = pages_of(pdf)
    assert ["red" in colours_in(page.image) for page in (puzzles, answers)] == [True, False]
    above = puzzles.image.crop((0, 0, puzzles.image.width, puzzles.box_of("Find")[3]))
    assert "red" not in colours_in(above)


def test_two_puzzles_with_art_above_and_below_stand_side_by_side():
    def cell(**options):
        pdf = pdf_of([carved(8), carved(8, seed=2)], per_page=2, answers="none", **options)
        return cell_size_on(pdf)

    assert cell() > 11
    assert cell(title="Bees", look=Look(start_picture="🐝", exit_picture="🌻", caption="Fly")) > 7.5


def test_a_paper_with_no_unit_is_in_inches_if_it_is_too_small_for_millimetres():
    for paper, points in (("6x9", [432, 648]), ("127x254", [360, 720])):
        page = PdfReader(io.BytesIO(pdf_of([carved()], paper=paper))).pages[0]
        assert [round(side) for side in page.mediabox[2:]] == points
