"""A whole book from one TOML file."""

import os
import re
from pathlib import Path

import pytest
from books import carved, flag, texts_of
from helpers import refused, run, write

from amazing import Look, Maze, OptionError
from amazing.book.bookfile import BookFile
from amazing.book.design import Design
from amazing.book.volume import ornament
from amazing.generate.recipe import Recipe
from amazing.support.options import declared

HEAD = 'title = "Rain"\nseed = 7\n'
GARDEN = """
[[chapter]]
name = "Garden"
count = 4
box = "5..8"
level = "1..2.5"
grid = ["square", "hex"]
caption = ["Bee", "Rabbit", "Dog"]
"""
POND = '\n[[chapter]]\nname = "Pond"\ncount = 3\nbox = 4\nalgorithm = "prim"\n'


def chapters_of(text, **given):
    file = BookFile(write("b.toml", text), given)
    return {chapter.name: chapter.puzzles for chapter in next(file.editions())}


def level_of(puzzle):
    return puzzle.model.origin[1]["level"]


def arms_of(puzzles):
    return [bytes(puzzle.model.arms) for puzzle in puzzles]


def test_a_list_is_taken_in_turn_and_a_range_is_a_ramp():
    puzzles = chapters_of(HEAD + GARDEN)["Garden"]
    found = [(p.model.tiling.name, p.model.tiling.rows, level_of(p), p.caption) for p in puzzles]
    assert found == [
        ("square", 5, 1, "Bee"), ("hex", 6, 1.5, "Rabbit"),
        ("square", 7, 2, "Dog"), ("hex", 8, 2.5, "Bee"),
    ]  # fmt: skip


def test_a_chapter_overrides_the_top_of_the_file_and_a_flag_overrides_both():
    text = f'box = 9\ncaption = "Top"\n{GARDEN}\n[[chapter]]\nname = "Plain"'
    garden, (plain,) = chapters_of(text).values()
    assert (garden[0].caption, plain.caption, plain.model.tiling.rows) == ("Bee", "Top", 9)
    assert chapters_of(text, look=Look(caption="Flag"))["Garden"][0].caption == "Flag"
    write("b.toml", f'no-stars = true\nanswers = "none"\nprint = true\n{HEAD}{POND}')
    assert run("maze-book b.toml -o b.pdf --title Snow --no-print").err == ""
    pages = texts_of(Path("b.pdf").read_bytes())
    assert pages[0] == "Snow 3 mazes"
    assert "stars" not in "".join(pages)


def test_the_flags_for_ordering_override_the_file_too():
    write("b.toml", 'sort = "length"\ncount = 4\nbox = "5..8"')
    run("maze-book b.toml -o b.html --sort size --reverse")
    assert re.findall(r'"cols":(\d+)', Path("b.html").read_text("utf-8")) == list("8765")


def test_the_same_file_gives_the_same_book_in_the_library_too():
    write("b.toml", GARDEN)
    for name in ("pdf", "html"):
        run(f"maze-book b.toml -o one.{name}")
        Maze.save_book(Path("b.toml"), f"two.{name}")
        assert Path(f"one.{name}").read_bytes() == Path(f"two.{name}").read_bytes()
    run("maze-book b.toml -o two.pdf --seed 1")
    assert Path("one.pdf").read_bytes() != Path("two.pdf").read_bytes()


def test_adding_a_chapter_changes_no_others_puzzles():
    twin = GARDEN.replace("Garden", "Yard")
    alone, after = (chapters_of(HEAD + text) for text in (GARDEN, twin + POND + GARDEN))
    assert arms_of(alone["Garden"]) == arms_of(after["Garden"])


def tiny(name, count, seed=0):
    """There are only four such mazes."""
    keys = f'name = "{name}"\ncount = {count}\nseed = {seed}\nbox = 2\nalgorithm = "wilson"'
    return f"[[chapter]]\n{keys}\n"


def test_a_chapter_that_draws_anothers_puzzle_draws_again():
    alone = arms_of(chapters_of(tiny("Old", 2))["Old"])
    for seed in range(6):
        old, new = map(arms_of, chapters_of(tiny("Old", 2) + tiny("New", 2, seed)).values())
        assert (old, len({*old, *new})) == (alone, 4)


def test_no_puzzle_comes_twice():
    with pytest.raises(OptionError, match="chapter 'B': there are not so many different"):
        chapters_of(tiny("A", 2) + tiny("B", 3))
    for seed in range(4):  # A maze from a file keeps its place, wherever its chapter stands.
        carved(2, seed=seed).save("own.maze")
        made, own = chapters_of(
            tiny("A", 3) + '[[chapter]]\nname = "C"\nmazes = "own.maze"'
        ).values()
        assert len(set(arms_of([*made, *own]))) == 4
    with pytest.raises(OptionError, match=r"own.maze: this is the same maze as own.maze"):
        chapters_of('mazes = ["own.maze", "own.maze"]')


def test_an_opening_spells_as_its_chapters_puzzles_do_and_keeps_a_hidden_picture_secret():
    spelt, hidden = (chapters_of(keys)[""] for keys in ('spell = "CAT"', 'reveal = "star"'))
    opening = ornament(spelt, 1)
    assert [*filter(None, map(opening.model.labels.get, opening.path))] == [*"CAT"]
    assert ornament(hidden, 1).model.origin[1]["reveal"] == "?"


def test_a_roll_in_a_book_has_a_path():
    assert len(chapters_of("box = 12\nscale = 1\ncount = 5")[""]) == 5


def test_paths_are_relative_to_the_file():
    write("in/drawn/a.maze", f"{carved()}\n")
    write("in/c.txt", "Ours")
    write("in/shape.txt", "#####\n#####\n###\n")
    flag("in/a.png")
    text = 'copyright = "c.txt"\nouter-cover = "c.pdf"\nstart-picture = ["a.png", "🐝"]\n'
    text += '[[chapter]]\nname = "Own"\nmazes = ["drawn"]\n'
    write("in/b.toml", HEAD + text + '[[chapter]]\nname = "Cut"\nmask = "shape.txt"\ncount = 2')
    write("in/r.toml", 'reveal = "shape.txt"\nbox = 24')
    assert next(BookFile("in/r.toml", {}).editions())[0].puzzles[0].model.tiling.rows == 24
    run("maze-book in/b.toml -o b.pdf")
    assert texts_of(Path("b.pdf").read_bytes())[:2] == ["Rain 3 mazes, with answers", "Ours"]
    assert os.path.exists("in/c.pdf")


def test_a_chapter_is_read_and_sorted_as_by_the_flags():
    tiles = str.maketrans("#", "o")
    write("own/big.txt", "#######\n#a    #\n##### #\n#b    #\n#######\n".translate(tiles))
    write("own/small.txt", "#####\n#a  #\n### #\n#  b#\n#####\n".translate(tiles))
    keys = 'glob = "*.txt"\nfrom = "tiles"\nwall = "o"\nmarks = "ab"\ncaption = ["1", "2"]'
    for order, names in (("", ["big", "small"]), ("sort = 'length'", ["small", "big"])):
        puzzles = chapters_of(f'mazes = "own"\n{keys}\n{order}')[""]
        assert [Path(each.name).stem for each in puzzles] == names
        assert [each.caption for each in puzzles] == ["1", "2"]
    rows = [each.model.tiling.rows for each in chapters_of(GARDEN + "reverse = true")["Garden"]]
    assert rows == [8, 7, 6, 5]


def test_the_flags_for_reading_override_the_file():
    write("own/a.txt", "ooooo\noa  o\nooo o\no  bo\nooooo\n")
    write("b.toml", 'mazes = "own"\nglob = "*.no"\nfrom = "hex"\nwall = "x"\nmarks = "yz"')
    run("maze-book b.toml -o b.pdf --glob a.* --from tiles --wall o --marks ab")
    assert texts_of(Path("b.pdf").read_bytes())[0].startswith("Maze 1")


@pytest.mark.parametrize("floor", ["#S....#", "#k.q.z#"])
def test_advice_on_a_mazes_ends_can_be_pasted(floor):
    write("a.txt", f"#######\n{floor}\n#.###.#\n#######\n")
    said = run("maze-book a.txt -o b.pdf", status=2).err
    assert ("--exit" if "S" in floor else "--marks") in said
    run("maze-book a.txt -o b.pdf " + said.splitlines()[1].partition("    # ")[0])


def test_the_library_takes_any_key_as_an_argument():
    assert {each.model.tiling.rows for each in chapters_of(POND, box=6)["Pond"]} == {6}
    with pytest.raises(OptionError, match="did you mean title"):
        chapters_of(POND, titel="Rain")


def test_a_file_may_be_copied_from_a_web_page():
    assert len(chapters_of("```toml\nbox =\xa04\ncount = 2\n```\n")[""]) == 2


def test_a_chapter_may_have_its_own_number_to_a_page():
    write("b.toml", f'answers = "none"\n{POND}per-page = 4\n{GARDEN}')
    run("maze-book b.toml -o b.pdf")
    counts = (len(re.findall(r"Maze \d", page)) for page in texts_of(Path("b.pdf").read_bytes()))
    assert list(filter(None, counts)) == [3, 1, 1, 1, 1]


def test_every_declared_option_is_a_key():
    for options in (Design, Recipe):
        for field in declared(options):
            write("b.toml", f"{field.replace('_', '-')} = []")
            assert "cannot be an empty list" in refused("maze-book b.toml -o b.pdf")


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("levle = 2", "levle is no key of a book: did you mean level?"),
        ("start_picture = 'a'", "start_picture is no key of a book: did you mean start-picture?"),
        ("grid = ['hex', 'hexagon']", "grid cannot be 'hexagon': did you mean hex?"),
        ("per-page = 3", "per-page cannot be 3: did you mean 2?"),
        ("level = '1..5.5'\ncount = 2", "level must be from 1 to 5, not 5.5"),
        ("box = 'big'", "box: 'big' is not a whole number"),
        ("box = true", "box must be a whole number"),
        ("fill = 'yes'", "fill must be true or false"),
        ("count = [1, 2]", "count cannot be a list"),
        ("count = 10001", "count may be at most 10,000"),
        ("paper = 'a5'", "paper is for the whole book"),
        ("grid = 'hex'\nweave = 1", "weave"),
        ("mazes = ['none']", "none: no such file"),
        ("mazes = '.'\nlevel = 2", "level is for new mazes"),
        ("exit-picture = ['🐝', 'b.png']", "exit-picture b.png: no such file"),
        ("style = 'pixels'", "not for a book"),
        ("mask = '🐝🌻'", "not a single emoji"),
        ("line-color = 'bleu'", "line-color: 'bleu' is not a colour"),
    ],
)
def test_a_wrong_key_or_value_is_one_line_before_any_work(lines, message, monkeypatch):
    monkeypatch.delattr(BookFile, "editions")
    write("b.toml", f'{GARDEN}\n[[chapter]]\nname = "Last"\n{lines}')
    told = refused("maze-book b.toml -o b.pdf")
    assert told.startswith("maze-book: b.toml: chapter 'Last': ")
    assert message in told


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("title = Rain", "", "b.toml: this is not TOML: Invalid value (at line 1, column 9)"),
        ("title = “Rain”", "", "use straight quotes"),
        ("[chapter]\nname = 'A'", "", "start each chapter with the line [[chapter]]"),
        ("[[chapters]]\nname = 'A'", "", "start each chapter with the line [[chapter]]"),
        ("[[chapter]]\nbox = 4", "", "chapter 1: a chapter needs a name"),
        ("", "", "b.toml: the file asks for no mazes"),
        (POND + POND, "", "chapter 'Pond': a chapter needs a name of its own"),
        ("paper = 'a9'" + POND, "", "b.toml: paper 'a9' is not a4"),
        ("font = 'a.ttf'" + POND, "", "b.toml: a.ttf: no such file"),
        ("mazes = 'a'" + POND, "", "mazes is for a [[chapter]]"),
        (POND + POND.replace("Pond", " Pond"), "", "a name of its own"),
        (POND, "a.maze", "b.toml is a whole book"),
        (POND, "--chapters", "not for a book file"),
    ],
)
def test_a_file_that_is_no_book_is_refused(text, options, message):
    write("b.toml", text)
    assert message in refused(f"maze-book b.toml -o b.pdf {options}")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_windows_saves_it(encoding):
    text = f'title = "Les journées d’été"{POND}'.replace("\n", "\r\n")  # noqa: RUF001
    assert BookFile(write("b.toml", text.encode(encoding)), {}).design.title == text[9:27]


@pytest.mark.parametrize("victim", ["b.toml", "a.maze", "c.txt", "m.txt", "r.txt", "a.png"])
def test_no_file_that_the_book_reads_is_replaced(victim):
    carved().save("a.maze")
    write("c.txt", "Ours"), write("m.txt", "###\n###"), flag("a.png")
    chapters = "[[chapter]]\nname = 'A'\nmazes = 'a.maze'\n[[chapter]]\nname = 'B'\nmask = 'm.txt'"
    chapters += f"\n[[chapter]]\nname = 'C'\nreveal = '{write('r.txt', '##')}'"
    write("b.toml", f"copyright = 'c.txt'\nexit-picture = 'a.png'\n{chapters}")
    before = Path(victim).read_bytes()
    assert "write to another file" in refused(f"maze-book b.toml --to pdf -o {victim}")
    assert Path(victim).read_bytes() == before
