"""The manual is true: its examples run, and its generated parts are current."""

import re
import runpy
import shutil
import sys
from pathlib import Path

import pytest
from helpers import BIN, ROOT, SCRIPTS, run

BUILD = runpy.run_path(str(ROOT / "docs/build.py"))
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
INTERACTIVE = ("maze-play", "maze-edit")


def examples(page):
    return re.findall(r"(?ms)^```(sh|python)\n(.*?)^```", page.read_text("utf-8"))


@pytest.fixture
def checkout():
    shutil.copytree(ROOT / "mazes", "mazes")
    Path("bin").symlink_to(BIN)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if examples(page)], ids=lambda page: page.name
)
def test_examples_run(checkout, page):
    for language, code in examples(page):
        interpreter = ["bash", "-eo", "pipefail"] if language == "sh" else [sys.executable]
        run("", *interpreter, "-c", code)


@pytest.mark.parametrize("name", [name for name in SCRIPTS if name not in INTERACTIVE])
def test_help_examples_run(checkout, name):
    if name == "maze-book":
        run("mazemaker -a prim -n 3 --out-dir puzzles")
        Path("book.toml").write_text('title = "Mazes"\nmazes = "puzzles"')
        Path("class.csv").write_text("Ann\nBo")
    for line in run(f"{name} --help").out.split("Examples:\n")[1].splitlines():
        run("bash -o pipefail -c", line, status=int("-fail.maze" in line))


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
            assert re.search(f"(?mi)^#+ {heading.replace('-', '[- ]')}$", target.read_text("utf-8"))
