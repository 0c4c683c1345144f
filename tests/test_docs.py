"""The manual is true: its examples run, and its generated parts are current."""

import io
import re
import runpy
import shutil
from contextlib import redirect_stdout
from pathlib import Path

import pytest
from helpers import ROOT, SCRIPTS, run
from pypdfium2 import PdfDocument

from amazing.formats import FORMATS, READERS

BUILD = runpy.run_path(str(ROOT / "docs/build.py"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
WRITTEN = [page for page in PAGES if page.name != "commands.md"]
INTERACTIVE = ("maze-play", "maze-edit")
SAMPLE_BOOK = "bin/maze-book mazes/rainy-day.toml -o inside.pdf --outer-cover cover.pdf\n"
# A command is one line, or a here-document, or a line with the indented ones that follow it.
COMMAND = re.compile(r"(?ms)^\S[^\n]*<<'END'$.*?^END$|^\S.*?(?=\n(?! |done))")


def blocks(page):
    """Return each block's language and code, and the output that is shown just after it."""
    fence = r"(?ms)^```(\w*)\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?"
    return [found.groups() for found in re.finditer(fence, page.read_text("utf-8"))]


def said_by(command, status=0):
    """Return the messages and output of a command. A plain pipe of ours runs in this process."""
    stages = [stage.strip().removeprefix("bin/") for stage in command.split(" | ")]
    if re.search(r"[$*;<]| >", command) or any(each.split()[0] not in SCRIPTS for each in stages):
        done = run("bash -eo pipefail -c", command, status=status)
        return done.err + done.out
    piped, messages = b"", ""
    for number, stage in enumerate(stages, 1):
        line = stage.replace("\\\n", "").partition("  # ")[0]
        done = run(line, stdin=piped, status=status if number == len(stages) else 0)
        piped, messages = done.stdout, messages + done.err
    return messages + done.out


def output_of(language, code):
    if language == "python":
        with redirect_stdout(io.StringIO()) as printed:
            exec(code, {})
        return printed.getvalue()
    return "".join(
        said_by(command, int(command.partition("# status ")[2] or 0))
        for command in COMMAND.findall(code)
    )


@pytest.fixture
def checkout(monkeypatch):
    shutil.copytree(ROOT / "mazes", "mazes")
    Path("docs").symlink_to(ROOT / "docs")
    monkeypatch.setenv("NO_COLOR", "1")  # The manual has none to show.


@pytest.mark.parametrize("page", WRITTEN, ids=lambda page: page.name)
def test_examples_run_and_print_what_is_shown(checkout, page):
    for language, code, shown in blocks(page):
        # Installing, testing and playing are written as `bash`, and have tests of their own.
        assert language in ("sh", "python") or (language, shown) == ("bash", None)
        if language != "bash" and code != SAMPLE_BOOK:
            output = output_of(language, code)
            assert shown in (None, output), output


def test_the_readmes_book_has_about_60_pages_and_rises_from_one_star_to_five(checkout):
    assert ("sh", SAMPLE_BOOK, None) in blocks(ROOT / "README.md")
    assert output_of("sh", SAMPLE_BOOK) == ""
    with PdfDocument("inside.pdf") as book:
        texts = [page.get_textpage().get_text_bounded() for page in book]
    stars = [row.count("★") for row in re.findall("[★☆]{5}", "".join(texts))]
    assert (round(len(texts), -1), stars[0]) == (60, 1)
    assert all(stars.count(count) >= 3 for count in range(1, 6))


@pytest.mark.parametrize("name", [name for name in SCRIPTS if name not in INTERACTIVE])
def test_help_examples_run(checkout, name):
    if name == "maze-book":
        run("mazemaker -a prim -n 3 --out-dir puzzles")
        Path("book.toml").write_text('title = "Mazes"\nmazes = "puzzles"')
        Path("class.csv").write_text("Ann\nBo")
    for line in run(f"{name} --help").out.split("Examples:\n")[1].splitlines():
        said_by(line, status=int("-fail.maze" in line))


@pytest.mark.parametrize("name", list(SCRIPTS))
def test_each_command_has_a_launcher_a_version_and_completion(name):
    assert f"launch {name} " in (ROOT / "bin" / name).read_text()
    assert re.fullmatch(
        rf"{name} [\d.]+ \((compiled|interpreted)\)\n", run(f"{name} --version").out
    )
    asking = {"COMP_WORDS": f"{name} --ver", "COMP_CWORD": "1"}
    asking[f"_{name}_COMPLETE".upper().replace("-", "_")] = "bash_complete"
    assert "plain,--version" in run(name, env=asking).out


def test_the_command_reference_is_current():
    assert (ROOT / "docs/commands.md").read_text("utf-8") == BUILD["reference"]()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for groups in re.findall(r'\]\(([^)]+)|src="([^"]+)', page.read_text("utf-8")):
        name, _, heading = "".join(groups).partition("#")
        target = page.parent / name if name else page
        assert target.exists()
        if heading:
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert heading in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in titles]


def test_each_format_is_in_the_table():
    rows = re.findall(r"(?m)^\|.*", (ROOT / "docs/formats.md").read_text("utf-8"))
    assert {*READERS, *FORMATS} <= set(re.findall(r"`(\w+)`", "".join(rows)))


def test_each_picture_is_shown():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    pictures = {path.name for path in (ROOT / "docs/images").iterdir()}
    assert pictures == set(re.findall(r"images/([\w.-]+)", text))
